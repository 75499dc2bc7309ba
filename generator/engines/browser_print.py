"""Printing the HTML: the copies of each card, and the print settings that only a PDF honours."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.layout.pages import Page, PageSetup
from generator.layout.rejoining import records
from generator.paper.printing import NO_OFFSET, fit_grid, for_print_shop, paper_margin

# Copies are in the file, so that they print without a script. More would make it slow to open.
_MOST_COPIED_PAGES = 100


class PrintedPages(NamedTuple):
    """Pages are numbered from 1."""

    pages: Sequence[Page]
    copies: frozenset[int]  # the pages that only repeat a card, which a screen does not show
    to_copy: dict[int, int]  # how many more of a card the script is to make, by its first page


def with_copies(pages: Sequence[Page]) -> PrintedPages:
    """Each card, and then its copies."""
    cards = records(pages)
    extra = sum(page.copies - 1 for page in pages)
    if extra > _MOST_COPIED_PAGES:
        counts = {card.start + 1: pages[card.start].copies - 1 for card in cards}
        return PrintedPages(pages, frozenset(), counts)
    printed: list[Page] = []
    copies: set[int] = set()
    for card in cards:
        faces = pages[card.start : card.stop]
        start = len(printed) + 1
        printed += list(faces) * faces[0].copies
        copies.update(range(start + len(faces), len(printed) + 1))
    return PrintedPages(printed, frozenset(copies), {})


def settings_left_out(setup: PageSetup) -> Iterator[str]:
    """A browser prints one page to a sheet, at its cut size. These would need more."""
    kind, size, printing = setup.kind, setup.size, setup.printing
    if kind == "cheatsheet" and printing.up > 1:
        yield f"--up {printing.up}"
    if kind in ("screen", "cards") and printing.sheet not in (None, "single"):
        yield f"--sheet {printing.sheet}"
    if kind == "screen" and printing.wide:
        yield "--wide"
    if printing.bleed:
        yield "--bleed"
    if setup.two_sided:
        yield from ["--flip short"] * (printing.flip == "short")
        yield from ["--back-offset"] * (printing.back_offset != NO_OFFSET)
        yield from ["--backs-first"] * printing.backs_first
    margin = paper_margin(kind, size)
    fits = fit_grid(size, printing.paper, printing.bleed, margin, NO_OFFSET).places
    if kind != "cards" and not (fits or for_print_shop(kind, size, printing)):
        yield f"tiling on {printing.paper.name} paper"
