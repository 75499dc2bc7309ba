// The Tables tab, and the editor of one table.

import { edit, offer, open } from "./api.js";
import { ask, editor } from "./dialogs.js";
import { byId, element, icon, iconButton, redraw } from "./dom.js";
import { grid } from "./grid.js";

const BLANK = { title: "", roll: "", groups: [], columns: [], rows: [], "small-print": [], list: [], numbered: false, notes: [], lines: 0 };
const NEW = { fields: BLANK, languages: ["en"], catalogue: {}, kept: [] };
const DICE = /^\d*d\d*$/i;
const MOST_QUOTED = 3;

const hint = (text) => element("p", { class: "hint" }, text);
const inWords = (names) => new Intl.ListFormat("en-GB").format(names);

const list = element("div", { class: "scroller" });
const create = element("button", { id: "new-table", onclick: () => showEditor("", NEW) }, icon("plus"), "New table");
byId("tables-pane").append(create, list);

// The second half of a double click would press the button again, or whatever has opened over it.
let beganOnButton = false;
function ignoreSecondClick(event) {
  if (event.detail < 2) beganOnButton = Boolean(event.target.closest?.("#tables-pane button"));
  else if (beganOnButton) {
    event.preventDefault();
    event.stopPropagation();
  }
}
for (const type of ["mousedown", "click"]) document.addEventListener(type, ignoreSecondClick, true);

export function showTables({ ownTables, unreadTables }) {
  redraw(list, [ownTables, unreadTables], () => [
    element("h2", {}, "Your tables"),
    element("ul", {}, ...ownTables.map(tableRow), ...unreadTables.map(unreadRow)),
    hint(ownTables.length ? "Tick a table under This document to print it there." : "None yet. Make one, or import a spreadsheet."),
  ]);
}

const named = (title, file, mistake) =>
  element("div", {}, element("span", {}, title), element("small", { class: Boolean(mistake) && "mistake" }, mistake ? `Has a mistake: ${mistake}` : file));

function tableRow({ id, title, printedTitle, file, mistake, editable }) {
  const change = async () => {
    const table = await open("tables", id);
    if (table) showEditor(id, table);
  };
  return element(
    "li",
    { class: "row" },
    named(title, printedTitle === title ? file : `${file}, translated as “${printedTitle}”`, mistake),
    editable && iconButton("edit", `Edit ${title}`, change),
    editable && iconButton("copy", `Copy ${title}`, () => copy(id)),
    iconButton("delete", `Delete ${title}`, () => remove(id, title)),
  );
}

/** Not every browser counts clicks or taps, so one that comes while its copy is being made is dropped too. */
const copying = new Set();
async function copy(id) {
  if (copying.has(id)) return;
  copying.add(id);
  await edit({ do: "copy-table", id }).finally(() => copying.delete(id));
}

function unreadRow({ file, mistake }) {
  async function takeOut() {
    const detail = "Its tables are taken off every document. If the file is still there, it is not deleted.";
    if (!(await ask(`Take ${file} out of the project?`, detail, "Take it out"))) return;
    await edit({ do: "remove-table-file", file });
    create.focus();
  }
  return element("li", { class: "row" }, named(file, "", mistake), iconButton("delete", `Remove ${file}`, takeOut));
}

async function remove(id, title) {
  const table = await open("tables", id);
  if (!table) return;
  const detail = [
    table.uses.length ? `It is taken off ${inWords(table.uses)}.` : "No document prints it.",
    table.bare.length && `With nothing else on it, ${inWords(table.bare)} goes back to the usual blocks.`,
    table.foreign && `${table.foreign} itself is not changed.`,
  ];
  if (!(await ask(`Delete “${title}”?`, detail.filter(Boolean).join(" "), "Delete"))) return;
  await edit({ do: "delete-table", id });
  create.focus();
}

/** Text is plain, or a map of language to text, of which only the language on show is changed. */
function inLanguage({ languages, catalogue }) {
  const standard = (code) => code.toLowerCase().replaceAll("_", "-");
  const keyIn = (text) => languages.map((code) => Object.keys(text).find((key) => standard(key) === standard(code))).find(Boolean);
  // A blank language prints as another one, so an emptied text keeps the others only until Done.
  const emptied = new WeakSet();
  function read(text) {
    if (typeof text === "string") return text;
    if (emptied.has(text)) return "";
    const original = text.en || Object.values(text).find(Boolean) || "";
    return text[keyIn(text)] || (Object.hasOwn(catalogue, original) ? catalogue[original] : original);
  }
  function write(text, typed) {
    if (typed === read(text)) return text;
    if (typeof text === "string") return typed;
    const written = { ...text, [keyIn(text) ?? languages[0]]: typed };
    if (!typed.trim()) emptied.add(written);
    return written;
  }
  return { read, write, isEmptied: (text) => emptied.has(text) };
}

const textsIn = (fields) => [fields.title, fields.columns, fields.rows, fields["small-print"], fields.list, fields.notes].flat(2);

/** Resolves to whether these texts may lose the languages that they still have. */
function mayEmpty(texts) {
  const lost = texts.flatMap(Object.values).filter((text) => text.trim());
  const quoted = lost.slice(0, MOST_QUOTED).map((text) => `“${text}”`);
  if (lost.length > MOST_QUOTED) quoted.push(`${lost.length - MOST_QUOTED} more`);
  const detail = `What you emptied has text in another language, which would print in its place. This also deletes ${inWords(quoted)}.`;
  return !lost.length || ask("Empty it in every language?", detail, "Empty it", "Keep editing");
}

function notices({ fields, language, catalogue, kept, foreign, losesChances, mistake }) {
  const texts = textsIn(fields);
  const hasOriginals = texts.some((text) => typeof text === "string" && Object.hasOwn(catalogue, text));
  return [
    mistake && `This has a mistake: ${mistake}.`,
    hasOriginals && `This is the original text, which a catalogue (a .po file) translates into ${language}. A change here changes the original, for every language, and changed text will need translating again.`,
    foreign && `This table comes from ${foreign}. When you press Done, it becomes refscreen’s own copy, which your documents print from then on. ${foreign} is not changed, and later changes to it will not reach this table.`,
    losesChances && "Its dice cannot be written here, so the copy has no chances.",
    texts.some((text) => typeof text !== "string") && `${hasOriginals ? "Text that the table itself translates" : "Translated text"} is shown and edited in ${language}. Its other languages are kept.`,
    kept.length && `Not shown here, but kept: its ${inWords(kept)}.`,
  ].filter(Boolean);
}

function showEditor(id, table) {
  const { fields } = table;
  const words = inLanguage(table);
  const title = element("input", { value: words.read(fields.title), maxlength: 200, autocomplete: "off", autofocus: "" });
  const roll = element("input", { value: fields.roll, maxlength: 100, autocomplete: "off", placeholder: "None, or 1D, 2D, D66…" });
  const numbered = element("input", { type: "checkbox", checked: fields.numbered && "" });
  const ruled = element("input", { type: "number", min: 0, max: 100, value: fields.lines });

  const rows = fields.columns.length ? [fields.columns, ...fields.rows] : Array(4).fill(["", ""]);
  const cells = grid({ rows: rows.map((row) => [...row]), groups: fields.groups, words, onpaste: guessRoll });
  const column = (key, noun) => grid({ rows: (fields[key].length ? fields[key] : [""]).map((text) => [text]), noun, words });
  const lists = { "small-print": column("small-print", "Small print"), list: column("list", "Item"), notes: column("notes", "Note") };

  function guessRoll() {
    const heading = words.read(cells.value().rows[0][0]).trim();
    if (!id && !roll.value && heading.length > 1 && DICE.test(heading)) roll.value = heading;
  }

  function value() {
    const { rows: [columns, ...rows], groups } = cells.value();
    const texts = Object.entries(lists).map(([key, one]) => [key, one.value().rows.flat()]);
    const options = { roll: roll.value, numbered: numbered.checked, lines: Number(ruled.value) };
    return { title: words.write(fields.title, title.value), groups, columns, rows, ...Object.fromEntries(texts), ...options };
  }

  async function submit() {
    const entered = value();
    // An empty title is refused, so it loses nothing.
    if (!words.isEmptied(entered.title) && !(await mayEmpty(textsIn(entered).filter(words.isEmptied)))) {
      return [{ severity: "note", message: "Nothing was changed. To keep the other languages, put text back where you emptied it." }];
    }
    const now = id && (await open("tables", id));
    const isStale = now && JSON.stringify(now.fields) !== JSON.stringify(fields);
    if (isStale && !(await ask("Overwrite the newer table?", "It was changed elsewhere after you opened it.", "Overwrite"))) {
      return [{ severity: "note", message: "Nothing was changed. Cancel, and open it again to see the newer table." }];
    }
    const blanked = JSON.stringify(entered, (_, text) => (words.isEmptied(text) ? "" : text));
    return offer({ do: "save-table", id, fields: JSON.parse(blanked) });
  }

  const part = (name, isOpen, ...children) => element("details", { open: Boolean(isOpen) && "" }, element("summary", {}, name), ...children);
  const said = notices(table);
  editor({
    title: id ? "Edit table" : "New table",
    className: "wide table-editor",
    value,
    submit,
    body: [
      said.length && element("div", { class: "told" }, ...said.map((text) => element("p", {}, text))),
      element("div", { class: "names" }, element("label", {}, "Title", title), element("label", {}, "Roll", roll)),
      part(
        "Table",
        !id || fields.columns.length,
        hint("Type, or paste from a spreadsheet at any cell. With a roll, the first column holds its ranges, such as 2-6 and 7+."),
        cells.root,
        hint("A row’s or column’s number moves or deletes it; the arrow keys reach it too. Shift+Enter breaks a line."),
      ),
      fields["small-print"].length && part("Small print under the table", true, lists["small-print"].root),
      part("List", fields.list.length, lists.list.root, element("label", { class: "beside" }, numbered, "Number the items")),
      part(
        "Notes",
        fields.notes.length || fields.lines,
        lists.notes.root,
        hint("In a list or a note, **bold** and *italic* print that way."),
        element("label", { class: "beside" }, ruled, "Ruled lines to write on"),
      ),
    ],
  });
}
