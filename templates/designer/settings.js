import { edit } from "./api.js";
import { byId, counted, element, redraw } from "./dom.js";

const selects = document.querySelectorAll("[data-setting]");
const set = (setting, value) => edit({ do: "set", setting, value });

for (const select of selects) select.onchange = () => set(select.dataset.setting, select.value);
byId("title").onchange = (event) => set("title", event.target.value.trim());

export function showSettings(form) {
  showDocuments(form.settings.document);
  for (const select of selects) {
    const field = form.settings[select.dataset.setting];
    select.parentElement.hidden = !field;
    if (!field) continue;
    redraw(select, field.options, () => field.options.map(([value, label]) => new Option(label, value)));
    select.value = field.value;
  }
  const title = byId("title");
  if (document.activeElement !== title) title.value = form.title;
  title.placeholder = form.title ? "" : form.printedTitle;

  const piece = { cards: "Card", screen: "Panel" }[form.kind] ?? "Page";
  byId("size-label").textContent = `${piece} size`;
  byId("panels-label").textContent = `${piece}s`;
  showBuilt(form.settings);
  showCast(form);
}

function showDocuments({ value, options }) {
  const tab = ([name]) =>
    element(
      "button",
      { "aria-current": String(name === value), "data-key": name, onclick: () => set("document", name) },
      name,
    );
  redraw(byId("documents"), [value, options], () => options.map(tab));
}

function showBuilt({ language, paper }) {
  const names = ({ built, options }) =>
    new Intl.ListFormat("en").format(built.map((value) => new Map(options).get(value) ?? value));
  const ways = [
    language.built.length > 1 && `in ${names(language)}`,
    paper.built.length > 1 && `on ${names(paper)}`,
  ].filter(Boolean);
  byId("built").hidden = !ways.length;
  byId("built").textContent = `This document is built ${ways.join(", ")}.`;
}

function showCast({ kind, characters, characterCount, castNoun }) {
  byId("blocks").hidden = !["screen", "cheatsheet"].includes(kind);
  byId("cast").hidden = kind !== "cards";
  byId("cast-heading").textContent = counted(characterCount, castNoun);
  const more = characterCount - characters.length;
  const names = more ? [...characters, `and ${more} more`] : characters;
  redraw(byId("names"), names, () => names.map((name) => element("li", {}, name)));
}
