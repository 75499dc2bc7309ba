// A map's search, and the card that a tap on a world shows. It follows handout.js.

const keyOf = (link) => link.getAttribute("href").slice(1);
const OWN_TEXT = '.frame:not([data-block^="neighbours"], .credit) .box';
const worldLinks = all('.map a[href^="#world-"]');

function startCards() {
  function show(event, key) {
    const target = byId(key) ?? document.querySelector(`[data-block="${key}"]`);
    if (!target) return;
    event.preventDefault();
    if (target.showModal) target.showModal();
    else target.closest(".page").scrollIntoView();
  }

  for (const link of all(".map a")) link.addEventListener("click", (event) => show(event, keyOf(link)));
  for (const cell of all('th[data-key^="world-"], th[data-key^="map-"]')) {
    const link = Object.assign(document.createElement("a"), { href: `#${cell.dataset.key}` });
    link.append(...cell.childNodes);
    link.addEventListener("click", (event) => show(event, cell.dataset.key));
    cell.append(link);
  }
  for (const card of all("dialog")) {
    // What lies round a dialog counts as part of it, and its contents cover all the rest.
    card.addEventListener("click", (event) => event.target === card && card.close());
  }
}

// A world is found by all that its card says of it, so "amber" and "naval" find some too.
// Words match from their start, or "red" would find a world named Alfred.
function startMapSearch() {
  const field = byId("search");
  const wordsIn = (text) => fold(text).split(/[^\p{L}\p{N}]+/u).filter(Boolean);
  const textOf = (card) => all(OWN_TEXT, card).map((box) => box.textContent).join(" ");
  let texts;

  function filter() {
    texts ??= new Map(all("dialog").map((card) => [card.id, wordsIn(textOf(card))]));
    const words = wordsIn(field.value);
    const matches = (key) => words.every((word) => texts.get(key)?.some((own) => own.startsWith(word)));
    for (const link of worldLinks) link.classList.toggle("found", words.length > 0 && matches(keyOf(link)));
    if (byId("calculator")) return; // whose page has blocks to search instead
    for (const cell of all('th[data-key^="world-"]')) {
      cell.parentElement.classList.toggle("unmatched", !matches(cell.dataset.key));
    }
    for (const page of all("main > .page")) {
      const found = page.querySelector('.found, tr:not(.unmatched) > [data-key^="world-"]');
      page.classList.toggle("unmatched", words.length > 0 && !found);
    }
    byId("no-match").hidden = Boolean(document.querySelector("main > .page:not(.unmatched)"));
  }

  field.addEventListener("input", filter);
}

startCards();
startMapSearch();
