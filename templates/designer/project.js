// The Project tab: the settings that every document starts from, and the files that are used.

import { edit } from "./api.js";
import { showControls } from "./controls.js";
import { ask } from "./dialogs.js";
import { byId, element, redraw } from "./dom.js";

export function showProject({ projectControls, files }) {
  showControls(byId("project-controls"), "project", projectControls);
  const [missing, found] = [true, false].map((is) => files.filter((file) => file.missing === is));
  byId("project-tab").classList.toggle("troubled", missing.length > 0);
  redraw(byId("missing-files"), missing, () => missing.map(row));
  redraw(byId("files"), found, () => (found.length ? found.map(row) : [element("li", { class: "hint" }, "None.")]));
}

function row({ name, uses, owners, missing }) {
  const users = owners.includes("") ? "" : ` of ${owners.join(", ")}`;
  async function remove() {
    const stays = missing ? "" : " A saved file stays in the folder.";
    const detail = `What it holds is taken off every document.${stays} Undo brings it back.`;
    if (!(await ask(`Remove ${name} from the project?`, detail, "Remove"))) return;
    byId(missing ? "project-tab" : "files-heading").focus();
    edit({ do: "remove-file", file: name });
  }
  return element(
    "li",
    { class: missing ? "row missing" : "row" },
    element(
      "div",
      {},
      name,
      element("small", {}, missing && element("strong", {}, "Missing from the folder · "), uses.join(", ") + users),
    ),
    element("button", { class: "quiet", "aria-label": `Remove ${name}`, "data-key": name, onclick: remove }, "Remove"),
  );
}
