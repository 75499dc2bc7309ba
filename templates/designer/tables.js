// The Tables tab, and the editor of one table.

import { edit, offer, open } from "./api.js";
import { ask, editor } from "./dialogs.js";
import { byId, element, icon, iconButton, redraw } from "./dom.js";
import { grid } from "./grid.js";

const BLANK = { title: "", roll: "", groups: [], columns: [], rows: [], "small-print": [], list: [], numbered: false, notes: [], lines: 0 };
const NEW = { fields: BLANK, languages: ["en"], kept: [] };
const DICE = /^\d*d\d*$/i;

const hint = (text) => element("p", { class: "hint" }, text);
const inWords = (names) => new Intl.ListFormat("en-GB").format(names);

const list = element("div", { class: "scroller" });
const create = element("button", { id: "new-table", onclick: () => showEditor("", NEW) }, icon("plus"), "New table");
byId("tables-pane").append(create, list);

export function showTables({ ownTables, unreadTables }) {
  redraw(list, [ownTables, unreadTables], () => [
    element("h2", {}, "Your tables"),
    element("ul", {}, ...ownTables.map(tableRow), ...unreadTables.map(unreadRow)),
    hint(ownTables.length ? "Tick a table under This document to print it there." : "None yet. Make one, or import a spreadsheet."),
  ]);
}

const named = (title, file, mistake) =>
  element("div", {}, element("span", {}, title), element("small", { class: Boolean(mistake) && "mistake" }, mistake ? `Has a mistake: ${mistake}` : file));

function tableRow({ id, title, file, mistake, editable }) {
  const change = async () => {
    const table = await open("tables", id);
    if (table) showEditor(id, table);
  };
  return element(
    "li",
    { class: "row" },
    named(title, file, mistake),
    editable && iconButton("edit", `Edit ${title}`, change),
    editable && iconButton("copy", `Copy ${title}`, () => edit({ do: "copy-table", id })),
    iconButton("delete", `Delete ${title}`, () => remove(id, title)),
  );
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
function inLanguage(languages) {
  const standard = (code) => code.toLowerCase().replaceAll("_", "-");
  const keyIn = (text) => languages.map((code) => Object.keys(text).find((key) => standard(key) === standard(code))).find(Boolean);
  const read = (text) => (typeof text === "string" ? text : text[keyIn(text)] || text.en || Object.values(text).find(Boolean) || "");
  function write(text, typed) {
    if (typed === read(text)) return text;
    return typeof text === "string" ? typed : { ...text, [keyIn(text) ?? languages[0]]: typed };
  }
  return { read, write };
}

function notices({ fields, language, kept, foreign, losesChances, mistake }) {
  const texts = [fields.title, fields.columns, fields.rows, fields["small-print"], fields.list, fields.notes].flat(2);
  return [
    mistake && `This has a mistake: ${mistake}.`,
    foreign && `This table comes from ${foreign}. When you press Done, it becomes refscreen’s own copy, which your documents print from then on. ${foreign} is not changed, and later changes to it will not reach this table.`,
    losesChances && "Its dice cannot be written here, so the copy has no chances.",
    texts.some((text) => typeof text !== "string") && `Translated text is shown and edited in ${language}. Its other languages are kept.`,
    kept.length && `Not shown here, but kept: its ${inWords(kept)}.`,
  ].filter(Boolean);
}

function showEditor(id, table) {
  const { fields } = table;
  const words = inLanguage(table.languages);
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
    const now = id && (await open("tables", id));
    const isStale = now && JSON.stringify(now.fields) !== JSON.stringify(fields);
    if (isStale && !(await ask("Overwrite the newer table?", "It was changed elsewhere after you opened it.", "Overwrite"))) {
      return [{ severity: "note", message: "Nothing was changed. Cancel, and open it again to see the newer table." }];
    }
    return offer({ do: "save-table", id, fields: value() });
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
