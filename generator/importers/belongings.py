"""Which lines of a file are a character's own: their weapons are not gear in its own right."""

import re
from functools import lru_cache
from itertools import groupby

from generator.importers.character.headings import is_header
from generator.importers.character.pasted.scores import find_scores, find_upp
from generator.importers.character.scores import characteristic
from generator.importers.character.vocabulary import field_for
from generator.importers.rows import Listing
from generator.importers.source import Passage

_CELLS = re.compile(r"[\t;|,:]")
_MARKUP = ' "*_`>-'
_HEADING = re.compile(r" {0,3}(#{1,6}) ")
_USUAL_HEADING = 2  # for a character who stands under none
_SURE_SCORES = 3


def is_somebodys_listing(passage: Passage, listing: Listing) -> bool:
    """A line such as "Name: Autopistol" starts a record of its own, and so does a roster."""
    is_named = "name" in map(field_for, listing.labels)
    if is_named and (not listing.is_table or is_header(listing.labels)):
        return False
    return any(min(lines) in _owned_lines(passage) for _, lines in listing.records[:1])


def runs_on_from_somebody(passage: Passage, listing: Listing) -> bool:
    """Labelled lines with no gap or heading above them, such as those of a character's ship."""
    first = min(listing.lines)
    is_parted = _HEADING.match(passage.lines[first]) or not passage.lines[first - 1].strip("-= \t")
    return not (listing.is_table or is_parted) and first - 1 in _owned_lines(passage)


@lru_cache(maxsize=4)
def _owned_lines(passage: Passage) -> frozenset[int]:
    """From a stat block on, up to a heading greater than its own. A roster's rows own no more."""
    owned: list[int] = []
    heading, owners_heading, scores = _USUAL_HEADING, 0, set[str]()
    for _, group in groupby(enumerate(passage.lines), lambda pair: bool(pair[1].strip("\t ,;"))):
        is_roster = False
        for index, line in group:
            if found := _HEADING.match(line):
                heading = len(found[1])
                owners_heading = 0 if heading < owners_heading else owners_heading
            if not owners_heading and not is_roster:
                cells = [cell.strip(_MARKUP) for cell in _CELLS.split(line[:2000])]
                is_roster = is_header(cells) and "name" in map(field_for, cells)
                scores.update(filter(None, (characteristic(cell[:20]) for cell in cells)))
                if is_roster:
                    scores.clear()
                elif len(scores) >= _SURE_SCORES or _shows_a_person(line, cells):
                    owners_heading, scores = heading, set()
            if owners_heading:
                owned.append(index)
    # A form may have its weapons beside or above its scores.
    return frozenset(range(len(passage.lines)) if owned and passage.sheet else owned)


def _shows_a_person(line: str, cells: list[str]) -> bool:
    text = line.replace("*", "").strip(_MARKUP + "#")
    if find_upp(text) or find_scores(text)[0]:
        return True
    return any(field_for(cell) in ("upp", "career", "skills") for cell in cells[:2]) or (
        sum(characteristic(word) is not None for word in text[:200].split()) >= _SURE_SCORES
    )
