// Draws the controls that the server lists for the project or for this document.

import { edit, offer, upload } from "./api.js";
import { ask, editor } from "./dialogs.js";
import { element, icon, iconButton, redraw } from "./dom.js";

const OTHER_SIZE = "…";
const latest = new Map(); // by id: each control as the server last gave it
const unfolded = new Set();

/** Controls are rebuilt only when their options change, so that focus and typing are not disturbed. */
export function showControls(container, scope, controls) {
  const idOf = ({ setting }) => `${scope}-setting-${setting}`;
  const groups = Map.groupBy(controls, ({ group }) => group);
  const places = (members) => members.map((one) => element("div", { id: `${idOf(one)}-place` }));
  const folded = ([group, members]) =>
    element(
      "details",
      {
        open: unfolded.has(scope + group) && "",
        "data-group": group,
        ontoggle: ({ target }) => unfolded[target.open ? "add" : "delete"](scope + group),
      },
      element("summary", { "data-key": group }, group, element("span", { class: "own-count" })),
      element("div", { class: "controls" }, ...places(members)),
    );
  const focused = container.contains(document.activeElement) && document.activeElement.id;
  redraw(container, controls.map(({ setting, group }) => [setting, group]), () => [
    element("div", { class: "controls" }, ...places(groups.get("") ?? [])),
    ...[...groups].filter(([group]) => group).map(folded),
  ]);
  for (const control of controls) show(idOf(control), scope, control);
  if (focused && !container.contains(document.activeElement)) document.getElementById(focused)?.focus();
  for (const details of container.querySelectorAll("details")) {
    const own = groups.get(details.dataset.group).filter((control) => control.own).length;
    details.querySelector(".own-count").textContent = own ? `${own} own` : "";
  }
}

function show(id, scope, control) {
  latest.set(id, control);
  const { type, setting, label, options, value } = control;
  const place = document.getElementById(`${id}-place`);
  const change = (chosen) => ({ do: "choose", scope, setting, value: chosen });
  place.className = ["control", control.whole && "whole", control.inline && "inline", control.own && "own"].filter(Boolean).join(" ");
  redraw(place, [type, label, options, type === "pictures" && value], () => [
    ...BUILDERS[type](id, control, change),
    element("p", { class: "hint", id: `${id}-hint` }),
  ]);
  const except = control.except?.length ? `Set otherwise in: ${control.except.join(", ")}` : "";
  place.lastElementChild.textContent = except;

  const input = document.getElementById(id);
  if (type === "check") input.checked = value;
  else if (type === "ticks") for (const box of input.elements) box.checked = value.includes(box.value);
  else if (type !== "pictures" && !input.dataset.typing) input.value = value;
  if (type === "text") input.placeholder = control.placeholder;
  if (control.colour) place.querySelector("[type=color]").value = control.colour;
}

const described = (id) => ({ id, "data-key": id, "aria-describedby": `${id}-hint` });

/** The button shows only while the document has a value of its own. */
function heading(id, { label, own }, change) {
  const title = `Give up this document’s own ${label.toLowerCase()}`;
  const giveUp = () => {
    document.getElementById(id).focus();
    edit(change(""));
  };
  const button = element(
    "button",
    { type: "button", class: "give-up", title, onclick: giveUp },
    element("span", { "aria-hidden": "true" }, "Own"),
    element("span", { class: "unseen" }, title),
    icon("cross"),
  );
  return element("div", { class: "heading" }, element("label", { for: id }, label), own !== undefined && button);
}

function typed(id, control, change) {
  const { type, min, max } = control;
  const input = element("input", {
    ...described(id),
    ...(type === "number" ? { type, min, max } : { maxlength: 200 }),
    autocomplete: "off",
    oninput: () => (input.dataset.typing = "yes"),
    onblur: () => delete input.dataset.typing,
    onchange: () => {
      if (!input.dataset.typing) return;
      delete input.dataset.typing;
      edit(change(input.value.trim()));
    },
  });
  return [heading(id, control, change), input];
}

function menu(id, control, change) {
  const options = [...control.options, ...(control.other ? [[OTHER_SIZE, "Another size…"]] : [])];
  const select = element("select", described(id), ...options.map(([value, label]) => new Option(label, value)));
  select.onchange = () => {
    if (select.value !== OTHER_SIZE) return edit(change(select.value));
    select.value = latest.get(id).value;
    askForSize(control.label, change);
  };
  const picker =
    control.colour &&
    element("input", {
      type: "color",
      "aria-label": "Pick any accent",
      "data-key": `${id}-picker`,
      onchange: ({ target }) => edit(change(target.value)),
    });
  const more = control.upload ? chooser(id, control, change) : [picker];
  return [heading(id, control, change), element("div", { class: "abreast" }, select, ...more)];
}

function askForSize(title, change) {
  const input = element("input", { required: "", placeholder: "100x150mm or 4x6in", autocomplete: "off" });
  const body = [element("label", {}, "Width by height, with its unit", input)];
  editor({ title, body, className: "question", value: () => input.value, submit: () => offer(change(input.value.trim())) });
}

function check(id, { label }, change) {
  const box = element("input", { ...described(id), type: "checkbox" });
  box.onchange = async () => {
    const on = box.checked;
    const detail = "Its title, pictures and blocks go with it. Undo brings them back.";
    if (on || !latest.get(id).asks || (await ask("Take off the players’ side?", detail, "Take it off"))) edit(change(on));
    else box.checked = true;
  };
  return [element("label", { class: "tick" }, box, label)];
}

function ticks(id, { label, options }, change) {
  const box = ([value, name]) => {
    // The others keep their order, since commands that make one file take the first.
    const onchange = ({ target }) => {
      const others = latest.get(id).value.filter((one) => one !== value);
      latest.set(id, { ...latest.get(id), value: target.checked ? [...others, value] : others });
      edit(change(latest.get(id).value));
    };
    return element("label", { class: "tick" }, element("input", { type: "checkbox", value, "data-key": value, onchange }), name);
  };
  return [element("fieldset", described(id), element("legend", {}, label), ...options.map(box))];
}

function pictures(id, control, change) {
  const row = (name) =>
    element(
      "div",
      { class: "row" },
      element("span", {}, name),
      iconButton("cross", `Take off ${name}`, () => {
        document.getElementById(id).focus();
        edit(change(control.value.filter((other) => other !== name)));
      }),
    );
  const [button, input] = chooser(id, control, change);
  button.id = id;
  const rows = control.value.length ? control.value.map(row) : [element("span", { class: "hint" }, "None")];
  const list = element("div", { class: "pictures" }, ...rows);
  return [element("div", { class: "heading" }, control.label), element("div", { class: "abreast" }, list, button, input)];
}

function chooser(id, { setting }, change) {
  const input = element("input", { type: "file", accept: ".png,.jpg,.jpeg,.svg", hidden: "" });
  input.onchange = async () => {
    const [file] = input.files;
    if (file) edit({ do: "picture", use: setting, scope: change().scope, picture: await upload(file) });
    input.value = "";
  };
  const attributes = { type: "button", "data-key": `${id}-file`, onclick: () => input.click() };
  return [element("button", attributes, `Choose ${setting}…`), input];
}

const BUILDERS = { text: typed, number: typed, select: menu, check, ticks, pictures };
