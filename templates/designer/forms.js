// A record's form, from the controls that the server makes of its schema. No kind is known here.

import { upload } from "./api.js";
import { element, icon, iconButton } from "./dom.js";

const LONG_HINT = 34;
let count = 0;

/** Each builder gives `{ node, read }`, and `read` gives a value of the shape that it was given. */
const builders = { text, long: text, tick, list, rows, pairs: rows, group, scores };

export function recordForm({ controls, values, suggests, portrait: url }, records) {
  const names = [...new Set(controls.flatMap((one) => [one, ...one.columns]).map((one) => one.naming).filter(Boolean))];
  const choices = names.map((kind) =>
    element("datalist", { id: `names-of-${kind}` }, ...records.filter((one) => one.kind === kind).map((one) => new Option(one.name))),
  );
  const built = (control, value) => (control.shape === "picture" ? portrait(value, url) : builders[control.shape](control, value));
  const fields = controls.map((control) => ({ control, ...built(control, suggests[control.key] ?? values[control.key]) }));
  // Compared as the controls give them, since an input drops the line breaks of a text.
  const first = Object.fromEntries(fields.map(({ control: { key }, read }) => [key, key in suggests ? null : JSON.stringify(read())]));

  const picture = fields.find(({ control }) => control.shape === "picture");
  const name = fields.find(({ control }) => control.key === "name");
  const groups = Map.groupBy(fields.filter((one) => one !== picture && one !== name), ({ control }) => control.group);
  const grid = (group) => element("div", { class: "fields" }, ...(groups.get(group) ?? []).map(({ node }) => node));
  const [top, ...usual] = [...groups.keys()].filter((group) => group !== null).map(grid);
  const rare = groups.get(null) ?? [];
  const filled = rare.filter(({ control }) => Object.keys(values[control.key]).length).map(({ control }) => control.label);
  const summary = element("summary", {}, "More", element("span", { class: "hint" }, (filled.length ? filled : rare.map(({ control }) => control.label)).join(", ")));
  name?.node.classList.add("name");

  return {
    parts: [
      element("div", { class: "head" }, picture?.node, element("div", {}, name?.node, top)),
      ...usual,
      rare.length && element("details", {}, summary, grid(null)),
      ...choices,
    ],
    focus: () => name?.node.querySelector("input").focus(),
    changes() {
      const entered = fields.map(({ control, read }) => [control.key, read()]);
      const changed = entered.filter(([key, value]) => JSON.stringify(value) !== first[key]);
      return { values: Object.fromEntries(changed), picture: picture?.chosen() };
    },
    /** A problem's `file` is the label of its control. */
    mark(problems) {
      const faulty = fields.filter(({ control }) => problems.some(({ file }) => file === control.label));
      for (const field of fields) field.node.classList.toggle("faulty", faulty.includes(field));
      for (const { node } of faulty) node.closest("details")?.setAttribute("open", "");
      const row = /^row (\d+)/.exec(problems[0]?.message)?.[1] ?? 1;
      const typedIn = [...(faulty[0]?.node.querySelectorAll("li") ?? [])].filter((item) => [...item.querySelectorAll("input")].some((one) => one.value.trim()));
      (typedIn[row - 1] ?? faulty[0]?.node)?.querySelector("input:not([hidden]), textarea")?.focus();
    },
  };
}

function input(control, value, attributes = {}) {
  const list = control.naming ? `names-of-${control.naming}` : false;
  const made = element(control.shape === "long" ? "textarea" : "input", { autocomplete: "off", list, placeholder: control.example, ...attributes });
  made.value = value ?? "";
  return made;
}

function text(control, value) {
  const hint = control.hint && element("span", { class: "hint", id: `hint-${++count}` }, control.hint);
  const box = input(control, value, { "aria-describedby": hint ? hint.id : false, rows: control.shape === "long" && 3 });
  const width = control.shape === "long" ? "whole" : control.many || control.hint.length > LONG_HINT ? "double" : "";
  return { node: element("div", { class: `field ${width}` }, element("label", {}, control.label, box), hint), read: () => box.value };
}

function tick(control, value) {
  const box = element("input", { type: "checkbox", checked: /^(true|yes|on|1)$/i.test(value) && "" });
  return { node: element("label", { class: "field tick" }, box, control.label), read: () => String(box.checked) };
}

const fieldset = ({ label, hint }, className, ...children) =>
  element("fieldset", { class: className }, element("legend", {}, label, hint && element("span", { class: "hint" }, hint)), ...children);

const addButton = (label, words, onclick) => element("button", { type: "button", class: "quiet add", "aria-label": label, onclick }, icon("plus"), words);

const filledIn = (pairs) => Object.fromEntries(pairs.filter(([, value]) => value.trim()));

function group(control, value) {
  const cells = control.columns.map((column) => [column.key, text(column, value[column.key])]);
  return {
    node: fieldset(control, "whole", element("div", { class: "fields" }, ...cells.map(([, { node }]) => node))),
    read: () => filledIn(cells.map(([key, { read }]) => [key, read()])),
  };
}

function scores(control, value) {
  const boxes = [];
  const add = addButton("Add another score", "Other", () => box("").querySelector("input").focus());
  const line = element("div", { class: "scores" }, add);
  function box(name) {
    const score = input({ example: "" }, value[name], { "aria-label": name || "Its score" });
    const heading = !name && input({ example: "PSI" }, "", { "aria-label": "Name of the score", class: "heading" });
    boxes.push(() => [name || heading.value, score.value]);
    return line.insertBefore(element(name ? "label" : "div", {}, name || heading, score), add);
  }
  new Set([...control.columns.map(({ key }) => key), ...Object.keys(value)]).forEach(box);
  return { node: fieldset(control, "whole", line), read: () => filledIn(boxes.map((read) => read())) };
}

function list(control, value) {
  const column = { key: "item", label: control.label, group: 0, example: "" };
  const { node, read } = rows({ ...control, columns: [column] }, value.map((item) => ({ item })));
  return { node, read: () => read().map(({ item }) => item) };
}

/** A row shows its usual columns, and the others behind its own button. */
function rows(control, value) {
  const usual = control.columns.filter((column) => column.group !== null);
  const rare = control.columns.filter((column) => column.group === null);
  const readers = new Map();
  const items = element("ul", {});
  const width = (column) => (column.whole ? "narrow" : column === usual[0] ? "first" : false);
  const headings = usual.length > 1 && element("div", { class: "headings", "aria-hidden": "true" }, ...usual.map((one) => element("span", { class: width(one) }, one.label)));
  const add = addButton(`Add to ${control.label}`, "Add", () => row({}).querySelector("input").focus());

  function row(cells) {
    const boxes = usual.map((column) => {
      const start = column.whole && column.required ? "0" : "";
      return [column.key, input(column, cells[column.key] ?? start, { class: width(column), "data-label": usual.length > 1 ? column.label : "" }), start];
    });
    const others = rare.map((column) => [column.key, text(column, cells[column.key])]);
    const folded = element("div", { class: "fields", hidden: "" }, ...others.map(([, { node }]) => node));
    const hasMore = rare.some(({ key }) => cells[key]);
    const more = element("button", { type: "button", class: `small more ${hasMore ? "filled" : ""}`, "aria-expanded": "false", "data-label": "More" }, "•••");
    more.onclick = () => {
      folded.hidden = !folded.hidden;
      more.setAttribute("aria-expanded", !folded.hidden);
    };
    const remove = iconButton("cross", "Remove", () => {
      item.remove();
      number();
      add.focus();
    });
    remove.dataset.label = "Remove";
    const item = element("li", {}, element("div", { class: "cells" }, ...boxes.map(([, box]) => box), rare.length && more, remove), folded);
    readers.set(item, () => {
      const entered = filledIn([...boxes.map(([key, box]) => [key, box.value]), ...others.map(([key, { read }]) => [key, read()])]);
      const isUntouched = Object.entries(entered).every(([key, typed]) => boxes.some(([its, , start]) => its === key && start === typed));
      return isUntouched ? null : entered;
    });
    items.append(item);
    number();
    return item;
  }

  function number() {
    [...items.children].forEach((item, at) => {
      for (const one of item.querySelectorAll("[data-label]")) {
        one.setAttribute("aria-label", [`${control.label} ${at + 1}`, one.dataset.label].filter(Boolean).join(": "));
      }
    });
    if (headings) headings.hidden = !items.children.length;
  }

  value.forEach(row);
  number();
  const size = usual.length > 2 ? "whole" : "half";
  return {
    node: fieldset(control, `rows ${size} ${rare.length ? "has-more" : ""}`, headings, items, add),
    read: () => [...items.children].map((item) => readers.get(item)()).filter(Boolean),
  };
}

function portrait(path, url) {
  let picture;
  const image = element("img", { alt: "The portrait" });
  const blank = element("span", { class: "hint" }, "No portrait");
  const file = element("input", { type: "file", accept: "image/png,image/jpeg,image/svg+xml", hidden: "", "aria-label": "Portrait file" });
  const choose = element("button", { type: "button", onclick: () => file.click() });
  const remove = iconButton("delete", "Remove the portrait", () => {
    [path, picture] = [""];
    show(null);
    choose.focus();
  });
  function show(source) {
    if (source) image.src = source;
    image.hidden = !source;
    blank.hidden = Boolean(source);
    remove.hidden = !source && !path;
    choose.textContent = source ? "Replace" : "Choose";
    choose.setAttribute("aria-label", source ? "Replace the portrait" : "Choose a portrait");
  }
  file.onchange = async () => {
    if (!file.files.length) return;
    picture = await upload(file.files[0]);
    file.value = "";
    show(picture.url);
  };
  show(url);
  return {
    node: element("div", { class: "portrait" }, element("div", { class: "frame" }, image, blank), element("div", {}, choose, remove), file),
    read: () => path,
    chosen: () => picture,
  };
}
