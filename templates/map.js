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
  let cards;

  function filter(event) {
    cards ??= all("dialog").map((card) => ({ key: card.id, text: textOf(all(OWN_TEXT, card)) }));
    const terms = termsOf(field.value);
    const scores = new Map(cards.map(({ key, text }) => [key, bestMatch(terms, text, START)?.score]));
    const matches = (key) => !terms.length || scores.get(key) > 0;
    for (const link of worldLinks) link.classList.toggle("found", terms.length > 0 && matches(keyOf(link)));
    if (byId("calculator")) return; // whose page has blocks to search instead
    for (const cell of all('th[data-key^="world-"]')) {
      cell.parentElement.classList.toggle("unmatched", !matches(cell.dataset.key));
    }
    for (const page of all("main > .page")) {
      const found = page.querySelector('.found, .block:not(.piece) tr:not(.unmatched) > [data-key^="world-"]');
      page.classList.toggle("unmatched", terms.length > 0 && !found);
    }
    byId("no-match").hidden = Boolean(document.querySelector("main > .page:not(.unmatched)"));
    const [best] = all(".map a.found").sort((one, other) => scores.get(keyOf(other)) - scores.get(keyOf(one)));
    if (best) reveal(best, best.closest(".page"));
    else if (event.isTrusted) scrollToTop();
  }

  field.addEventListener("input", filter);
}

startCards();
if (byId("search")) startMapSearch();
