// A grid of cells to type in or paste into. It holds `rows`, of which the first may be headings.

import { element, icon } from "./dom.js";

const CELL = /"((?:[^"]|"")*)"(?=[\t\n]|$)|[^\t\n]*/y;

/** The cells of a range that a spreadsheet copied. It quotes those with a line break, tab or quote. */
export function cellsIn(copied) {
  const text = copied.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const rows = [[]];
  for (let at = 0; at <= text.length; at += 1) {
    CELL.lastIndex = at;
    const [whole, quoted] = CELL.exec(text);
    rows.at(-1).push(/["\t\n]/.test(quoted ?? "") ? quoted.replaceAll('""', '"') : whole);
    at += whole.length;
    if (text[at] === "\n") rows.push([]);
  }
  return rows;
}

/**
 * With `noun`, such as "Item", it is one column with no heading. `groups` go with their columns, unseen.
 * `words.read(cell)` gives a cell's text, and `words.write(cell, text)` the cell with new text.
 */
export function grid({ rows, groups = [], noun = "", words, onpaste = () => {} }) {
  const top = noun ? 0 : 1; // the first row that is no heading
  const kind = noun.toLowerCase() || "row";
  const history = [];
  let typingIn = null;
  let tabbedFrom = null;

  const body = element("tbody", {});
  const button = (label, onclick, picture = "plus") =>
    element("button", { type: "button", class: "quiet", onclick }, icon(picture), label);
  const undoButton = button("Undo", undo, "undo");
  const root = element(
    "div",
    { class: noun ? "grid lines" : "grid" },
    element("div", { class: "cells" }, element("table", { role: "presentation" }, body)),
    element(
      "div",
      { class: "more" },
      button(`Add ${kind}`, () => change(() => insertRow(rows.length), rows.length, 0)),
      top && button("Add column", () => change(() => insertColumn(width()), 0, width())),
      undoButton,
    ),
  );

  const width = () => rows[0].length;
  const insertRow = (y) => rows.splice(y, 0, Array(width()).fill(""));
  const move = (list, from, to) => list.splice(to, 0, ...list.splice(from, 1));
  const eachLine = (alter) => [groups, ...rows].forEach(alter);

  function insertColumn(x) {
    const isInGroup = x > 0 && JSON.stringify(groups[x - 1]) === JSON.stringify(groups[x]);
    groups.splice(x, 0, (isInGroup && groups[x]) || "");
    for (const row of rows) row.splice(x, 0, "");
  }

  function remember(y, x) {
    history.push({ rows: rows.map((row) => [...row]), groups: [...groups], y, x });
    undoButton.hidden = false;
  }

  function change(alter, y, x) {
    remember(y, x);
    alter();
    if (rows.length === top) insertRow(top);
    refresh(y, x);
  }

  function undo() {
    const last = history.pop();
    if (!last) return;
    ({ rows, groups } = last);
    refresh(last.y, last.x);
  }

  function refresh(y, x) {
    draw();
    focus(Math.min(y, rows.length - 1), Math.min(x, width() - 1));
    root.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Row -1 and column -1 are the buttons that open the menus. */
  function focus(y, x) {
    const control = body.children[y + top]?.children[x + 1]?.querySelector("textarea, button");
    control?.focus();
    control?.select?.();
    return Boolean(control);
  }

  function draw() {
    typingIn = null;
    undoButton.hidden = !history.length;
    const handles = top && element("tr", {}, element("th", {}), ...rows[0].map((_, x) => handle(-1, x)));
    const lines = rows.map((row, y) =>
      element(
        "tr",
        { class: y < top && "headings" },
        y < top ? element("th", {}) : handle(y, -1),
        ...row.map((_, x) => cell(y, x)),
      ),
    );
    body.replaceChildren(...(handles ? [handles] : []), ...lines);
  }

  function cell(y, x) {
    const name = noun ? `${noun} ${y + 1}` : y ? `Row ${y}, column ${x + 1}` : `Heading ${x + 1}`;
    const text = words.read(rows[y][x]);
    const input = element("textarea", { rows: 1, cols: 1, "aria-label": name, placeholder: y < top && name });
    input.value = text;
    // The box holds an unseen copy of the text, which gives the cell its size.
    const box = element("div", { "data-text": text }, input);
    const before = rows[y][x];
    input.oninput = () => {
      if (typingIn !== input) remember(y, x);
      typingIn = input;
      rows[y][x] = words.write(before, input.value);
      box.dataset.text = input.value;
    };
    input.onpointerdown = () => (tabbedFrom = null);
    input.onkeydown = (event) => onKey(event, y, x);
    input.onpaste = (event) => paste(event, y, x);
    return element("td", {}, box);
  }

  function onKey(event, y, x) {
    const { key, target } = event;
    if (event.isComposing || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (key === "z") undo();
      else if (key === "Enter") root.closest("form").requestSubmit();
      else return;
      return event.preventDefault();
    }
    if (key === "Tab") tabbedFrom = event.shiftKey || x === width() - 1 ? null : (tabbedFrom ?? x);
    if (event.shiftKey) return;
    const { selectionStart: start = 0, selectionEnd: end = 0, value } = target;
    const isAll = start === 0 && end === value.length;
    if (key === "Tab" && target.select) {
      if (!(x + 1 < width() ? focus(y, x + 1) : focus(y + 1, 0))) return;
    } else if (key === "Enter" && target.select) {
      const column = tabbedFrom ?? x;
      tabbedFrom = null;
      if (!focus(y + 1, column)) change(() => insertRow(y + 1), y + 1, column);
    } else if (key === "F2" && target.select) target.setSelectionRange(value.length, value.length);
    else {
      const step = {
        ArrowLeft: (isAll || end === 0) && [y, x - 1],
        ArrowRight: (isAll || start === value.length) && [y, x + 1],
        ArrowUp: (isAll || !value.slice(0, start).includes("\n")) && [y - 1, x],
        ArrowDown: (isAll || !value.slice(end).includes("\n")) && [y + 1, x],
      }[key];
      if (!step || !focus(...step)) return;
      tabbedFrom = null;
    }
    event.preventDefault();
  }

  function paste(event, y, x) {
    event.stopPropagation();
    const copied = event.clipboardData.getData("text/plain");
    if (!/[\t\n]/.test(copied) || noun === "Note") return;
    event.preventDefault();
    const range = cellsIn(copied).map((cells) => (noun ? [cells.join(" ")] : cells));
    const fill = () =>
      range.forEach((cells, down) => {
        if (y + down === rows.length) insertRow(rows.length);
        while (width() < x + cells.length) insertColumn(width());
        const row = rows[y + down];
        cells.forEach((text, across) => (row[x + across] = words.write(row[x + across], text)));
      });
    change(fill, y, x);
    onpaste();
  }

  function handle(y, x) {
    const label = y < 0 ? `Column ${x + 1}` : `${noun || "Row"} ${y + 1 - top}`;
    const attributes = { type: "button", tabindex: -1, "aria-haspopup": "menu" };
    const name = `Insert, move or delete ${label.toLowerCase()}`;
    const opener = element("button", { ...attributes, "aria-label": name, title: name }, `${y < 0 ? x + 1 : y + 1 - top}`);
    opener.onclick = () => menu(opener, y < 0 ? columnActions(x) : rowActions(y));
    opener.onkeydown = (event) => onKey(event, y, x);
    return element("th", {}, opener);
  }

  const rowActions = (y) => ({
    "Insert above": () => change(() => insertRow(y), y, 0),
    "Insert below": () => change(() => insertRow(y + 1), y + 1, 0),
    "Move up": y > top && (() => change(() => move(rows, y, y - 1), y - 1, -1)),
    "Move down": y < rows.length - 1 && (() => change(() => move(rows, y, y + 1), y + 1, -1)),
    [`Delete ${kind}`]: () => change(() => rows.splice(y, 1), y, 0),
  });

  function columnActions(x) {
    const moveTo = (to) => () => {
      change(() => eachLine((line) => move(line, x, to)), 0, to);
      focus(-1, to);
    };
    return {
      "Insert left": () => change(() => insertColumn(x), 0, x),
      "Insert right": () => change(() => insertColumn(x + 1), 0, x + 1),
      "Move left": x > 0 && moveTo(x - 1),
      "Move right": x < width() - 1 && moveTo(x + 1),
      "Delete column": width() > 1 && (() => change(() => eachLine((line) => line.splice(x, 1)), 0, x)),
    };
  }

  groups = rows[0].map((_, x) => groups[x] ?? "");
  draw();
  return { root, value: () => ({ rows, groups }) };
}

/** It shuts when focus leaves it, which each of its actions brings about. */
function menu(opener, actions) {
  const items = Object.entries(actions)
    .filter(([, action]) => action)
    .map(([label, onclick]) => element("button", { type: "button", role: "menuitem", class: "quiet", onclick }, label));
  const list = element("div", { class: "grid-menu", role: "menu", "aria-label": opener.title }, ...items);
  list.onmousedown = (event) => event.preventDefault(); // Safari would take focus from a button that is clicked
  list.addEventListener("focusout", (event) => list.contains(event.relatedTarget) || setTimeout(() => list.remove()));
  list.onkeydown = (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) items.at((items.indexOf(event.target) + step) % items.length).focus();
    else if (event.key === "Escape" || event.key === "Tab") opener.focus();
    else return;
    event.preventDefault();
  };
  opener.closest("dialog").append(list);
  const { left, bottom } = opener.getBoundingClientRect();
  list.style.left = `${Math.min(left, innerWidth - list.offsetWidth - 8)}px`;
  list.style.top = `${Math.min(bottom + 2, innerHeight - list.offsetHeight - 8)}px`;
  items[0].focus();
}
