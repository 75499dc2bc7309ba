"""The lines of pasted text without their markup, and the label that each starts with."""

import csv
import re
from itertools import islice
from typing import NamedTuple

from generator.importers.character.pasted.scores import find_scores, find_upp
from generator.importers.character.scores import characteristic
from generator.importers.creature.vocabulary import key_for
from generator.importers.source import Passage
from generator.importers.values import clean_text

_RULE = re.compile(r"[-=_~+|:*,;\s\u2500-\u257f]*|```\w*")
_LEAD = re.compile(r"[\s>]*(?:(#{1,6}) +|[-*•+] +)?")
_MARKS = re.compile(r"\*+|__|`|\\(?=[-+.()#])")
_CELLS = re.compile(r"[\t|│]")
_AFTER_LABEL = re.compile(r" ?:\s*|\s+|$")
_SAVED_AS_CSV = re.compile(r'"?([^\W\d]{2,20})"?([,;])(?! )')
_LONGEST_LABEL = 3  # words


class Line(NamedTuple):
    first: int  # its index in the passage
    last: int  # with the rules below it
    text: str  # with tabs between its cells
    after_gap: bool
    heading: int  # 1 for the greatest, and 0 for a line that is none


def filled_lines(passage: Passage) -> list[Line]:
    lines: list[Line] = []
    after_gap = True
    for index, written in enumerate(passage.lines):
        if not _RULE.fullmatch(written):
            lead = _LEAD.match(written)
            assert lead
            cells = map(clean_text, _cells(_MARKS.sub("", written[lead.end() :])))
            text = "\t".join(filter(None, cells))
            lines.append(Line(index, index, text, after_gap, len(lead[1] or "")))
            after_gap = False
        elif written.strip(" \t,;") and lines and lines[-1].last == index - 1:
            lines[-1] = lines[-1]._replace(last=index)
            after_gap = "|" not in written and "+" not in written
        else:
            after_gap = True
    return lines


def _cells(text: str) -> list[str]:
    if (found := _SAVED_AS_CSV.match(text)) and key_for(found[1]):
        return split_cells(text, found[2])
    return _CELLS.split(text)


def split_cells(text: str, separators: str) -> list[str]:
    """At the first of the separators that it has."""
    separator = next((one for one in separators if one in text), "\t")
    return next(csv.reader([text[: csv.field_size_limit()]], delimiter=separator), [])


def split_label(text: str) -> tuple[str, str]:
    """A creature's label and what follows it, with or without a colon. Else no label."""
    ends = list(islice(_AFTER_LABEL.finditer(text[:60]), _LONGEST_LABEL))
    for end in reversed(ends):
        label = text[: end.start()]
        if label[-1:].isalpha() and ":" not in label and "(" not in label and key_for(label):
            return label, text[end.end() :].strip()
    return "", text


def shows_scores(text: str) -> bool:
    """A UPP, scores, or the headings over them."""
    if find_upp(text) or len(find_scores(text)[0]) > 2:
        return True
    words = re.split(r"[\s:,;]+", text[:200])
    is_one_a_line = len(words) <= 3 and words[0].isupper() and characteristic(words[0])
    return (
        bool(is_one_a_line) or sum(map(bool, map(characteristic, filter(str.isupper, words)))) > 2
    )
