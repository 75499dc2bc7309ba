// The search of blocks or of cards: what it hides, its order, and where it scrolls. It follows matching.js.

const toolbarHeight = () => document.querySelector(".toolbar")?.offsetHeight ?? 0;

function scrollToTop() {
  scrollTo(0, Math.min(scrollY, document.querySelector(".banner")?.offsetHeight ?? 0));
}

// Show a hit, with the top of what holds it if both fit above a phone's keyboard.
function reveal(hit, holder) {
  const frame = (hit.startContainer?.parentElement ?? hit).closest(".frame");
  const [inner, outer] = [hit, frame].map((each) => each.getBoundingClientRect());
  if (inner.left < outer.left || inner.right > outer.right) {
    frame.scrollBy(inner.left - outer.left - (outer.width - inner.width) / 2, 0);
  }
  scrollToTop();
  const [top, bottom] = [toolbarHeight() + 8, visualViewport.height - 8];
  const [found, whole] = [hit, holder].map((each) => each.getBoundingClientRect());
  if (found.top >= top && found.bottom <= bottom) return;
  const fits = found.bottom - whole.top <= bottom - top;
  scrollBy(0, fits ? whole.top - top : (found.top + found.bottom - top - bottom) / 2);
}

// It must be read while nothing is hidden by a search.
function searchable() {
  const shown = (selector, within) => all(selector, within).filter((each) => each.checkVisibility());
  const cards = all("main > .character:not(.copy)");
  const entries = (cards.length ? cards : shown("main .frame.block")).map((element) => {
    const masthead = element.closest("body.screen .page")?.querySelector(".frame.masthead");
    const heading = masthead && textOf(shown(".box.title", masthead));
    return { element, text: textOf(shown(".box", element)), masthead, heading };
  });
  const element = byId("calculator");
  const labels = "summary, label, legend, tbody th"; // and not its figures, which change
  return element ? [...entries, { element, text: textOf(all(labels, element)) }] : entries;
}

function startSearch() {
  const [field, main] = [byId("search"), document.querySelector("main")];
  let entries;

  field.addEventListener("input", (event) => {
    entries ??= searchable();
    const terms = termsOf(field.value);
    const found = entries
      .map((entry) => ({ ...entry, ...bestMatch(terms, entry.text, 0, entry.heading) }))
      .filter((entry) => entry.score)
      .sort((one, other) => other.score - one.score);

    main.classList.toggle("ranked", terms.length > 0);
    for (const { element, masthead } of entries) {
      element.classList.toggle("unmatched", terms.length > 0);
      masthead?.classList.remove("matched");
    }
    found.forEach(({ element, masthead, isHeaded }, rank) => {
      element.classList.remove("unmatched");
      element.style.setProperty("--rank", 2 * rank + 2);
      if (!isHeaded || masthead.matches(".matched")) return;
      masthead.classList.add("matched");
      masthead.style.setProperty("--rank", 2 * rank + 1);
    });
    for (const page of all("main > .page")) {
      const matches = page.querySelector(".frame.block:not(.piece, .unmatched)");
      page.classList.toggle("unmatched", terms.length > 0 && !matches);
    }
    byId("no-match").hidden = !terms.length || found.length > 0;

    const marks = CSS.highlights && new Highlight();
    if (field.value.trim().length > 1) for (const range of found.flatMap((each) => each.ranges)) marks?.add(range);
    CSS.highlights?.set("found", marks);
    const [first] = found;
    if (first && first.element.id !== "calculator") {
      const hit = new Range();
      hit.setStart(first.best.startContainer, first.best.startOffset);
      hit.setEnd(first.best.endContainer, first.best.endOffset);
      reveal(hit, first.isHeaded ? first.masthead : first.element);
    } else if (event.isTrusted) scrollToTop(); // or else it was cleared by a link, which is about to scroll
  });
}

function startSearchField() {
  const field = byId("search");

  function clear() {
    field.value = "";
    field.dispatchEvent(new Event("input"));
  }

  field.parentElement.hidden = false;
  const keepClear = () => (document.documentElement.style.scrollPaddingTop = `${toolbarHeight() + 8}px`);
  new ResizeObserver(keepClear).observe(field.closest(".toolbar") ?? field);
  for (const link of all(".toolbar a")) link.addEventListener("click", clear);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !document.querySelector("dialog[open]")) clear();
    if (event.key === "/" && event.target !== field) {
      event.preventDefault();
      field.select();
      field.focus();
    }
  });
}

