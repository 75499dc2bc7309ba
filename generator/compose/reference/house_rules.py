"""Composers put a plain mark after each changed value; here it gets its colour and legend."""

import re
from collections.abc import Iterable
from dataclasses import replace

from generator.blocks import (
    HOUSE_MARK,
    KEY_GAP,
    NBSP,
    Cell,
    Chart,
    Listing,
    Notes,
    Part,
    Span,
    Table,
    Text,
    plain,
    spans,
)
from generator.languages import Language


def with_legend(
    parts: tuple[Part, ...], language: Language, is_new: bool, as_stated: bool
) -> tuple[Part, ...]:
    """On the page the legend ends the small print, if there is any. As stated, it stands alone."""
    coloured = tuple(map(_coloured_part, parts))
    if coloured == parts and not is_new:
        return parts
    match coloured:
        case (*others, Notes((*earlier, last), small=True) as key) if not (
            as_stated or HOUSE_MARK in plain(last)
        ):
            ending = spans(last, " " if plain(last).endswith(".") else KEY_GAP, legend(language))
            return (*others, replace(key, paragraphs=(*earlier, ending)))
    return (*coloured, Notes((legend(language),), small=True))


def legend(language: Language) -> Text:
    return spans(Span(HOUSE_MARK.strip(), "accent"), NBSP, language.text("House rule"))


def _coloured_part(part: Part) -> Part:
    match part:
        case Table():
            columns = tuple(
                column._replace(heading=_coloured(column.heading), group=_coloured(column.group))
                for column in part.columns
            )
            return replace(part, columns=columns, rows=_coloured_rows(part.rows))
        case Chart():
            return replace(part, rows=_coloured_rows(part.rows))
        case Listing():
            return replace(part, items=tuple(map(_coloured, part.items)))
        case Notes():
            return replace(part, paragraphs=tuple(map(_coloured, part.paragraphs)))
    return part


def _coloured_rows(rows: Iterable[Iterable[Cell]]) -> tuple[tuple[Cell, ...], ...]:
    return tuple(tuple(cell._replace(text=_coloured(cell.text)) for cell in row) for row in rows)


def _coloured(text: Text) -> Text:
    if HOUSE_MARK not in plain(text):
        return text
    return tuple(
        Span(piece, "accent" if piece == HOUSE_MARK else span.emphasis)
        for span in spans(text)
        for piece in re.split(f"({HOUSE_MARK})", span.text)
        if piece
    )
