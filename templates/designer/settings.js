// This document's settings, the records of a deck, and the language and paper on show.

import { edit } from "./api.js";
import { showControls } from "./controls.js";
import { showDocuments } from "./documents.js";
import { byId, element, redraw } from "./dom.js";
import { showProject } from "./project.js";

export function showSettings(form) {
  showDocuments(form);
  showControls(byId("document-controls"), "document", form.documentControls);
  showProject(form);
  showView(form);
  byId("blocks").hidden = !["screen", "cheatsheet"].includes(form.kind);
  byId("cast").hidden = !form.deck;
  if (form.deck) showDeck(form.deck);
}

function showView({ settings, built }) {
  const unbuilt = [];
  for (const [setting, { value, options }] of [["languages", settings.language], ["paper", settings.paper]]) {
    const select = byId(`view-${setting}`);
    const group = (label, isBuilt) => {
      const members = options.filter(([one]) => built[setting].includes(one) === isBuilt);
      return members.length ? [element("optgroup", { label }, ...members.map(([one, name]) => new Option(name, one)))] : [];
    };
    redraw(select, [options, built[setting]], () => [...group("Built", true), ...group("Only to look at", false)]);
    select.value = value;
    select.disabled = !built[setting].length;
    select.onchange = () => edit({ do: "look", setting, value: select.value });
    if (!select.disabled && !built[setting].includes(value)) unbuilt.push(new Map(options).get(value));
  }
  const are = unbuilt.length > 1 ? "are" : "is";
  byId("unbuilt").textContent = unbuilt.length ? `Only a look: ${unbuilt.join(" and ")} ${are} not built` : "";
}

function showDeck({ files, kinds, tags, names, picked, count }) {
  const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
  showTicks(byId("deck-kinds"), "kind", kinds.length > 1 ? kinds : [], capitalised);
  showTicks(byId("deck-tags"), "tag", tags);
  showTicks(byId("names"), "name", names);
  byId("cast-count").textContent = count ? `${picked} of ${count}` : "";
  byId("deck-hint").textContent = [
    files.length && `This deck draws only on ${files.join(", ")}.`,
    !count && "It has no records. Add some on the Records tab, or see “Blank cards” under More settings.",
    count > names.length && `The first ${names.length} are listed.`,
  ].filter(Boolean).join(" ");
}

function showTicks(list, by, rows, named = String) {
  const row = ([value]) => {
    const onchange = ({ target }) => edit({ do: "include", by, value, on: target.checked });
    const box = element("input", { type: "checkbox", "data-key": value, onchange });
    return element("li", {}, element("label", { class: "tick" }, box, named(value)));
  };
  list.parentElement.hidden = !rows.length;
  redraw(list, rows.map(([value]) => value), () => rows.map(row));
  list.querySelectorAll("input").forEach((box, index) => (box.checked = rows[index][1]));
}
