// What a search matches, and how well: words however they are accented, hyphenated or abbreviated.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// What a match is worth. Lesser things only break ties.
const [WHOLE, START, INSIDE] = [300, 200, 100];
const [IN_TITLE, IN_ORDER, AS_WRITTEN] = [8, 4, 2];

// Letters and signs that Unicode does not take apart, as people type them.
const TYPED_AS = {
  ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ", "\n": " ", "\xad": "",
  "−": "-", "–": "-", "‐": "-", "’": "'", "×": "x",
};
const [BEFORE, AFTER] = ["(?<![\\p{L}\\p{N}])", "(?![\\p{L}\\p{N}])"];
const JOINT = "[-.' ]{0,2}"; // first aid, first-aid and firstaid are one
const DIE = "[dwkдк]"; // as each language writes it
const IS_GERMAN = document.documentElement.lang.startsWith("de"); // where "ue" is typed for "ü"

function fold(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "");
  return bare.replace(/[^ -~]/g, (letter) => TYPED_AS[letter] ?? letter);
}

// The folded text of some boxes, and where each node's starts. No match runs from box to box.
function textOf(boxes) {
  const text = { folded: "", nodes: [] };
  for (const box of boxes) {
    const nodes = document.createTreeWalker(box, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    for (let node; (node = nodes.nextNode()); ) {
      if (node.data) {
        text.nodes.push({ node, start: text.folded.length });
        text.folded += fold(node.data);
      } else if (node.matches("br:not(.soft), text")) text.folded += " ";
    }
    text.folded += "\t";
  }
  return text;
}

// Folding can change the length of a text, so the letters before a place are folded again.
function rangeOf(text, { index, 0: found }) {
  function place(at) {
    const { node, start } = text.nodes.findLast((each) => each.start <= at);
    let offset = 0;
    for (let length = start; offset < node.length - 1; offset++) {
      if ((length += fold(node.data[offset]).length) > at) break;
    }
    return [node, offset];
  }
  const [[startContainer, startOffset], [endContainer, last]] = [index, index + found.length - 1].map(place);
  return new StaticRange({ startContainer, startOffset, endContainer, endOffset: last + 1 });
}

// A pattern for a folded word. A `loose` one finds it printed as several.
function spelling(word, loose) {
  const dice = word.match(new RegExp(`^(\\d*)${DIE}(\\d*)((?:[-+x].*)?)$`));
  if (dice && (dice[1] || dice[2])) {
    const [, count, sides, rest] = dice;
    const die = `${DIE}${["", "6"].includes(sides) ? "6?" : sides}(?![^\\P{L}x]|\\d)`;
    return `(?<!\\d)${["", "1"].includes(count) ? `(?:1|${BEFORE})` : count}${die}${spelling(rest, loose)}`;
  }
  const letters = [...word.replace(/(?<=\p{L})[-.']+(?=\p{L})/gu, " ")];
  const isLetter = (letter = "") => /\p{L}/u.test(letter);
  const patterns = letters.map((letter, at) => {
    const [before = "", after] = [letters[at - 1], letters.slice(at + 1).join("")];
    if (letter === " ") return JOINT;
    if (/\d[.,]\d/.test(before + letter + after[0])) return /^\d{3}$/.test(after) ? "[., ]?" : "[.,]";
    if (IS_GERMAN && /[aou]e/.test(before + letter)) return "";
    const own = IS_GERMAN && /[aou]/.test(letter) ? `${letter}e?` : letter.replace(/[$()*+.?[\\\]^{|}/]/, "\\$&");
    if (!before || before === " ") return own;
    if (/\d\d/.test(before + letter)) return /^\d\d(\d{3})*(?!\d)/.test(after) ? `[., ]?${own}` : own;
    return (isLetter(before) && isLetter(letter) ? (loose ? JOINT : "") : " ?") + own;
  });
  return patterns.join("");
}

// The ways to find one word of a search, the best first.
function termOf(word, alike = []) {
  const [strict, loose] = [spelling(word, false), spelling(word, true)];
  const start = /^[\p{L}\p{N}]/u.test(word) ? BEFORE : "";
  const end = /[\p{L}\p{N}]$/u.test(word) ? AFTER : "";
  const others = alike.map((other) => spelling(other, false));
  const stems = [...word].map((_, at) => word.slice(0, at)).filter((stem) => /^\p{L}{4,}$/u.test(stem));
  const ways = [
    [WHOLE, `${start}${loose}${end}`],
    [WHOLE - 20, others.length && `${BEFORE}(?:${others.join("|")})${AFTER}`],
    // Any short word would be found across two others: "ap" in "a pistol".
    [START, start + (word.length > 5 ? loose : strict)],
    [INSIDE, strict],
    // A word that is printed cut short, with a stop.
    [INSIDE - 20, stems.length && `${BEFORE}(?:${stems.join("|")})\\.`],
  ];
  return ways.filter(([, way]) => way).map(([worth, way]) => ({ worth, pattern: new RegExp(way, "gu") }));
}

function termsOf(query) {
  const bare = (word) => word.replace(/^["(«„“]+(?=\p{L})|(?<=[\p{L}\p{N}])[.,;:!?")»“”]+$|(?<=\p{L})-$/gu, "");
  let rest = fold(query).split(/\s+/).map(bare).join(" ");
  const terms = [];
  for (const group of fold(byId("search").dataset.alike ?? "").split(";")) {
    const names = group.split("=").map((name) => name.trim()).filter(Boolean);
    for (const name of names) {
      const pattern = new RegExp(`(?<!\\S)${spelling(name, true)}(?!\\S)`, "u");
      if (!pattern.test(rest)) continue;
      terms.push(termOf(name, names.filter((other) => other !== name)));
      rest = rest.replace(pattern, "");
    }
  }
  return [...terms, ...rest.split(" ").filter(Boolean).map((word) => termOf(word))];
}

// The best way in which a term is in a text, and every place where it is so.
function find(term, text) {
  for (const { worth, pattern } of term) {
    const places = [...text.folded.matchAll(pattern)].filter((place) => place[0]);
    if (places.length) return { worth, places, text };
  }
}

// Nothing, unless every term is worth the `least` in the text, or else in the `heading` over it.
function bestMatch(terms, text, least = 0, heading = undefined) {
  const hits = terms.map((term) => {
    const [own, above] = [find(term, text), heading && find(term, heading)];
    if (above) above.worth -= 40;
    return above && !(own?.worth > above.worth) ? above : own;
  });
  if (!hits.length || !hits.every((hit) => hit?.worth >= least)) return;
  const follows = (hit, before) =>
    hit.text === before.text &&
    before.places.some(({ index, 0: found }) => hit.places.some((at) => at.index === index + found.length + 1));
  let score = hits.reduce((sum, hit, at) => sum + hit.worth + (at && follows(hit, hits[at - 1]) ? IN_ORDER : 0), 0);
  const ranges = hits.flatMap((hit) => hit.places.map((place) => ({ range: rangeOf(hit.text, place), hit })));
  const titled = ranges.find(({ range, hit }) => hit.text === text && range.startContainer.parentElement.closest(".box.title"));
  const typed = byId("search").value.split(/\s+/);
  const same = ranges.find(({ range }) => typed.includes(range.startContainer.data.slice(range.startOffset, range.endOffset)));
  score += (titled ? IN_TITLE : 0) + (same ? AS_WRITTEN : 0);
  const best = (titled ?? same ?? ranges[0]).range;
  return { score, best, ranges: ranges.map(({ range }) => range), isHeaded: hits.some((hit) => hit.text !== text) };
}
