// The documents' tabs, and adding, renaming, copying and deleting a document.

import { edit, offer, session } from "./api.js";
import { ask, editor } from "./dialogs.js";
import { byId, element, iconButton, redraw } from "./dom.js";
import { showPane } from "./panes.js";

const PURPOSES = {
  screen: "Panels to stand between you and the players",
  cheatsheet: "A page of rules to hand round",
  cards: "Characters, ships, creatures, worlds and gear",
  map: "A subsector, a neighbourhood or a whole sector",
  trade: "Passengers, freight and goods between two worlds",
};
const shown = () => session.state.form.settings.document.value;

export function showDocuments({ kind, documentKinds, settings }) {
  const { value, options } = settings.document;
  const tab = ([name]) =>
    element(
      "button",
      { "aria-current": String(name === value), "data-key": `tab ${name}`, onclick: () => edit({ do: "show", document: name }) },
      element("span", {}, name),
    );
  redraw(byId("document-tabs"), [value, options], () => {
    queueMicrotask(() => byId("documents").querySelector("[aria-current=true]").scrollIntoView({ block: "nearest" }));
    return options.map(tab);
  });
  byId("document-name").textContent = value;
  const label = documentKinds.find((one) => one.kind === kind)?.label ?? "";
  byId("document-kind").textContent = label.replace(" ", "").toLowerCase() === value.replace(" ", "").toLowerCase() ? "" : label;
}

async function offerAndShow(change) {
  const problems = await offer(change);
  if (!problems.length) showPane("document");
  return problems;
}

function add() {
  const kinds = session.state.form.documentKinds;
  const name = element("input", { maxlength: 100, autocomplete: "off" });
  const note = element("p", { class: "hint", "aria-live": "polite" });
  let chosen;
  function choose(one) {
    chosen = one;
    name.placeholder = one.name;
    note.textContent = one.note;
  }
  const choice = (one, index) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "kind", checked: !index && "", disabled: Boolean(one.lacks) && "", onchange: () => choose(one) }),
      element("strong", {}, one.label),
      element("span", {}, one.lacks || PURPOSES[one.kind]),
    );
  choose(kinds[0]);
  editor({
    title: "Add a document",
    body: [
      element("div", { class: "kinds", role: "radiogroup", "aria-label": "Kind of document" }, ...kinds.map(choice)),
      element("label", {}, "Name", name),
      note,
    ],
    label: "Add",
    value: () => name.value,
    submit: () => offerAndShow({ do: "add-document", kind: chosen.kind, name: name.value }),
  });
}

function askForName(action, label, first) {
  const name = element("input", { maxlength: 100, autocomplete: "off", value: first });
  const hint = element("p", { class: "hint" }, "It names the tab and the PDF file. What is printed at the top is the title.");
  editor({
    title: `${label} “${shown()}”`,
    body: [element("label", {}, "Name", name), hint],
    label,
    className: "question",
    value: () => name.value,
    submit: () => offerAndShow({ do: action, name: name.value }),
  });
  name.select();
}

async function remove() {
  const own = session.state.form.files.filter(({ owners }) => owners.length === 1 && owners[0] === shown());
  const detail = own.length
    ? `Its settings go, and files that only it uses leave the project: ${own.map(({ name }) => name).join(", ")}. Saved files stay in the folder.`
    : "Its settings go. Your tables, records and pictures stay.";
  if (await ask(`Delete “${shown()}”?`, detail, "Delete")) edit({ do: "delete-document" });
}

const whenLoaded = (action) => () => session.state?.form && action();
byId("add-document").onclick = whenLoaded(add);
byId("document-heading").append(
  iconButton("edit", "Rename this document", whenLoaded(() => askForName("rename-document", "Rename", shown()))),
  iconButton("copy", "Copy this document", whenLoaded(() => askForName("copy-document", "Copy", session.state.form.copyName))),
  iconButton("delete", "Delete this document", whenLoaded(remove)),
  iconButton("plus", "Add another document", whenLoaded(add)),
);
