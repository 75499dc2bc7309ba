// The calculator, and the copies of cards. Every figure and word is already in the page: this only
// looks up. It follows search.js.

function startCalculator() {
  const { grids, rolls, answers, checks } = JSON.parse(byId("odds").textContent);
  const form = document.querySelector("#calculator form");
  const cells = all(".frame.block:not(.piece)")
    .filter((frame) => grids.includes(frame.dataset.block))
    .flatMap((frame) => all("[data-key]", frame));

  // The checks are listed in the order of the controls' options, the last changing fastest.
  function chosenCheck() {
    const position = all(".control", form).reduce((before, control) => {
      const options = all("option, input", control);
      return before * options.length + options.findIndex((option) => option.matches(":checked"));
    }, 0);
    return checks[position];
  }

  function show() {
    const check = chosenCheck();
    const [key, roll] = check ? rolls[check[0]] : [];
    const [chance, caption, outcomes] = check ? answers[check[1]] : ["", "", []];
    for (const [id, text] of Object.entries({ chance, caption, roll })) byId(id).textContent = text;
    all("#outcomes td").forEach((cell, index) => {
      const [figure, share] = outcomes[index] ?? ["", 0];
      cell.textContent = figure;
      cell.style.setProperty("--share", share);
    });
    const chosen = `${byId("difficulty").value}:${byId("dm").value}`; // before haste or caution
    for (const cell of cells) {
      cell.ariaCurrent = cell.dataset.key === key ? "true" : null;
      cell.classList.toggle("chosen", cell.dataset.key === chosen);
    }
    byId("allowed").hidden = !check;
    byId("barred").hidden = Boolean(check);
    byId("usual-dice").hidden = !(form.elements.dice?.value && cells.some((cell) => cell.ariaCurrent));
  }

  function choose(cell) {
    const [, difficulty, dm] = cell.dataset.key.match(/(.*):(.*)/);
    byId("difficulty").value = difficulty;
    byId("dm").value = dm;
    show();
  }

  for (const cell of cells) cell.addEventListener("click", () => choose(cell));
  form.addEventListener("change", show);
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("calculator").hidden = false;
  show();
}

// Copies that were too many to put in the file.
function addCopies() {
  for (const card of all("[data-copies]")) {
    const count = Number(card.dataset.copies);
    delete card.dataset.copies;
    const copy = card.cloneNode(true);
    copy.classList.add("copy");
    for (const each of all("[id]", copy)) each.removeAttribute("id");
    card.after(...Array.from({ length: count }, () => copy.cloneNode(true)));
  }
}

addEventListener("beforeprint", addCopies);
if (byId("calculator")) startCalculator();
if (byId("search")) {
  startSearchField();
  if (!document.querySelector("body.map dialog")) startSearch();
}
