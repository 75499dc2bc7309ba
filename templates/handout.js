// The search and the calculator. Every figure and word is already in the page: this only looks up.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// Letters and signs that Unicode does not take apart, as people type them.
const TYPED_AS = {
  ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ",
  "−": "-", "–": "-", "’": "'", "×": "x",
};

function fold(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "");
  return bare.replace(/[^ -~]/g, (letter) => TYPED_AS[letter] ?? letter);
}

// Folding can change the length of a text, so each folded letter remembers where it came from.
function* places(words, block) {
  const nodes = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  for (let node; (node = nodes.nextNode()); ) {
    const letters = node.data.split("").map(fold);
    const origins = letters.flatMap((folded, index) => Array(folded.length).fill(index));
    const text = letters.join("");
    for (const word of words) {
      for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
        const [startOffset, endOffset] = [origins[at], origins[at + word.length - 1] + 1];
        yield new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset });
      }
    }
  }
}

function highlight(words) {
  const found = new Highlight();
  for (const block of words.length ? all("main .frame.block:not(.unmatched)") : []) {
    for (const place of places(words, block)) found.add(place);
  }
  CSS.highlights.set("found", found);
}

function startSearch() {
  const field = byId("search");
  const blocks = [...all("main .frame.block"), byId("calculator")];
  // Unlike textContent, innerText keeps cells apart. It must be read while they are shown.
  const texts = blocks.map((block) => fold(block.innerText));

  field.addEventListener("input", () => {
    const words = fold(field.value).split(/\s+/).filter(Boolean);
    blocks.forEach((block, index) => {
      block.classList.toggle("unmatched", !words.every((word) => texts[index].includes(word)));
    });
    for (const page of all("main .page")) {
      const matches = !words.length || page.querySelector(".frame.block:not(.unmatched)");
      page.classList.toggle("unmatched", !matches);
    }
    byId("no-match").hidden = blocks.some((block) => !block.matches(".unmatched"));
    if (CSS.highlights) highlight(words.filter((word) => word.length > 1));
  });
}

function startSearchField() {
  const field = byId("search");

  function search(text) {
    field.value = text;
    field.dispatchEvent(new Event("input"));
  }

  field.parentElement.hidden = false;
  field.addEventListener("input", (event) => {
    if (!event.isTrusted) return; // it was cleared by a link, which is about to scroll
    scrollTo(0, Math.min(scrollY, document.querySelector(".banner").offsetHeight));
  });
  for (const link of all(".toolbar a")) link.addEventListener("click", () => search(""));
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !document.querySelector("dialog[open]")) search("");
    if (event.key === "/" && event.target !== field) {
      event.preventDefault();
      field.select();
      field.focus();
    }
  });
}

function startCalculator() {
  const { grids, rolls, answers, checks } = JSON.parse(byId("odds").textContent);
  const form = document.querySelector("#calculator form");
  const cells = all(".frame.block")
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
    for (const cell of cells) cell.ariaCurrent = cell.dataset.key === key ? "true" : null;
    byId("allowed").hidden = !check;
    byId("barred").hidden = Boolean(check);
    byId("usual-dice").hidden = !(form.elements.dice?.value && cells.some((cell) => cell.ariaCurrent));
  }

  function choose(cell) {
    const [, difficulty, dm] = cell.dataset.key.match(/(.*):(.*)/);
    form.reset();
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

if (byId("calculator")) {
  startCalculator();
  startSearch();
}
startSearchField();
