// The Import dialog, and whatever is pasted or dropped on the page.

import { offer, post, session, upload } from "./api.js";
import { editor, guarded } from "./dialogs.js";
import { byId, element, showProblems } from "./dom.js";

const dialog = byId("paste");
const form = dialog.querySelector("form");
const fields = form.elements;
const EXAMPLES = {
  table: "2D\tEncounter\n2-6\tA customs inspection\n7-9\tA broker with a job\n10-12\tAn old rival",
  characters: "Ilse Varakh  6A89C5  Age 34\nPilot (spacecraft)-2, Mechanic-0",
  sector: "Hex\tName\tUWP\n0405\tTavrel\tB564745-9",
};
const isXml = (file) => /\.xml$/i.test(file.name);
const isPicture = (file) => file.type.startsWith("image/") || /\.(png|jpe?g|svg)$/i.test(file.name);

function open(kind, { text = "", files = null } = {}) {
  if (!dialog.open) {
    form.reset();
    fields.kind.value = kind;
    fields.text.value = text;
    const shown = session.state?.form;
    byId("paste-deck").textContent = shown?.kind === "cards" ? `On “${shown.settings.document.value}”` : "As cards";
    dialog.showModal();
  }
  if (files) fields.file.files = listOf(files);
  showFields();
  (files ? fields.add : fields.text).focus();
}

function listOf(files) {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  return transfer.files;
}

function showFields() {
  const kind = fields.kind.value;
  for (const part of form.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== kind;
  fields.text.placeholder = EXAMPLES[kind];
  fields.text.parentElement.hidden = fields.file.files.length > 0;
  fields.text.required = !fields.file.files.length;
  showProblems(byId("paste-problems"), []);
}

form.oninput = showFields;
form.onsubmit = async (event) => {
  event.preventDefault();
  fields.add.disabled = true;
  const files = [...fields.file.files];
  const problems = await (fields.kind.value === "sector" ? sendSector(files) : sendEach(files));
  fields.add.disabled = false;
  showProblems(byId("paste-problems"), problems);
  if (!problems.length) dialog.close();
  session.show();
};

/** Only the files that are refused stay chosen. */
async function sendEach(files) {
  const [problems, refused] = [[], []];
  for (const file of files.length ? files : [null]) {
    const query = new URLSearchParams({ title: fields.title.value, file: file?.name ?? "", as: fields.as.value });
    if (fields.instead.checked) query.set("instead", "");
    const faults = await post(`${fields.kind.value}?${query}`, () => file ?? fields.text.value);
    problems.push(...faults);
    if (!faults.length) fields.instead.checked = false;
    else if (file) refused.push(file);
  }
  fields.file.files = listOf(refused);
  return problems;
}

async function sendSector(files) {
  const sectors = files.length ? files.filter((file) => !isXml(file)) : [new File([fields.text.value], "sector.txt")];
  const [metadata, ...more] = files.filter(isXml);
  if (sectors.length !== 1 || more.length) {
    return [{ severity: "error", message: "Choose one sector file, with its XML file if it has one." }];
  }
  const uploads = { sector: await upload(sectors[0]), metadata: metadata ? await upload(metadata) : null };
  return offer({ do: "add-sector", ...uploads, instead: fields.worlds.checked });
}

byId("add-table").onclick = () => open("table");
byId("add-characters").onclick = () => open("characters");
byId("cancel").onclick = guarded(dialog, () => Boolean(fields.text.value.trim() || fields.title.value.trim()));

/** Only the dialog's first choice, which the user may change. */
function likelyKind(text, name = "") {
  if (/\.(sec|tab|t5col|t5tab|uwp|xml)$/i.test(name)) return "sector";
  if (text.match(/\b\d{4}\b.*\b[A-EX][0-9A-Z]{6}-[0-9A-Z]\b/g)?.length > 1) return "sector";
  if (/^blocks:|"results"\s*:/m.test(text) || !byId("tables-pane").hidden) return "table";
  if (/^\s*[[{]/.test(text) || !byId("records-pane").hidden || session.state?.form?.kind === "cards") return "characters";
  return /\t|\|[ :]*--/.test(text) || /\.(csv|tsv|xlsx|zip)$/i.test(name) ? "table" : "characters";
}

async function usePicture(file) {
  const picture = await upload(file);
  const records = session.state?.form?.records ?? [];
  const portraits = element("optgroup", { label: "The portrait of" }, ...records.map(({ name }, at) => new Option(name, at)));
  const use = element("select", {}, new Option("The logo", "logo"), new Option("The players’ side of the screen", "panorama"));
  if (records.length) use.append(portraits);
  editor({
    title: "Use this picture",
    body: [element("img", { class: "dropped", src: picture.url, alt: file.name }), element("label", {}, "Use it as", use)],
    value: () => null,
    label: "Use it",
    submit() {
      const record = records[use.value];
      return offer(record ? { do: "portrait", record: record.id, picture } : { do: "picture", use: use.value, picture });
    },
  });
}

async function take(files) {
  const other = document.querySelector("dialog[open]:not(#paste)");
  const chooser = other?.querySelector("[type=file]");
  if (chooser) {
    chooser.files = listOf(files.slice(0, 1));
    for (const type of ["input", "change"]) chooser.dispatchEvent(new Event(type, { bubbles: true }));
  }
  if (other) return;
  const rest = files.filter((file) => !isPicture(file));
  if (rest.length) open(likelyKind(await rest[0].slice(0, 20_000).text(), rest[0].name), { files: rest });
  for (const file of files.filter(isPicture).reverse()) await usePicture(file);
}

document.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain");
  if (document.querySelector("dialog[open]") || event.target.matches?.("textarea, input:not([type=checkbox])")) return;
  event.preventDefault();
  // A spreadsheet offers a picture of its cells too.
  if (text.trim()) open(likelyKind(text), { text });
  else take([...event.clipboardData.files]);
});

function whenFilesAre(type, handle) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    handle(event);
  });
}

whenFilesAre("dragover", () => document.body.classList.add("dropping"));
whenFilesAre("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
whenFilesAre("drop", ({ dataTransfer: { files } }) => {
  document.body.classList.remove("dropping");
  take([...files]);
});
