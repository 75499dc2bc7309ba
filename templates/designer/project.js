// The Project tab: the settings that every document starts from, and the files that are used.

import { edit } from "./api.js";
import { showControls } from "./controls.js";
import { ask } from "./dialogs.js";
import { byId, element, redraw } from "./dom.js";

export function showProject({ projectControls, files }) {
  showControls(byId("project-controls"), "project", projectControls);
  byId("project-tab").classList.toggle("troubled", files.some((file) => file.missing));
  redraw(byId("files"), files, () => (files.length ? files.map(row) : [element("li", { class: "hint" }, "None yet.")]));
}

function row({ name, uses, owners, missing }) {
  const users = owners.includes("") ? "" : ` of ${owners.join(", ")}`;
  async function remove() {
    const stays = missing ? "" : " A saved file stays in the folder.";
    const detail = `What it holds is taken off every document.${stays} Undo brings it back.`;
    if (!(await ask(`Remove ${name} from the project?`, detail, "Remove"))) return;
    byId("files-heading").focus();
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
