"""Finds every letter that no font has, since layout itself stops at the first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import cast, get_args

from generator.blocks import Atlas, Block, Card, Cell, Handout, Picture, Span, Text, plain
from generator.graphics import Font
from generator.layout.text import lacking, no_font_has
from generator.problems import Place, Problem
from generator.themes import Theme
from generator.themes.fonts import Face

_NOT_PRINTED = {"id", "name", "place", "topic_id", "icon", "kind", "sources"}


def fonts_of(theme: Theme) -> set[Font]:
    return {font for face in get_args(Face) for font in theme.fonts(face)}


def missing_letters(content: Handout | Atlas | Sequence[Card], theme: Theme) -> list[Problem]:
    """One problem for each place in the user's files that has such letters."""
    fonts = fonts_of(theme)
    found: dict[Place | None, dict[str, str]] = defaultdict(dict)
    for text, place in _texts(content, None):
        for letter in lacking(text, fonts):
            found[place].setdefault(letter, text)
    if isinstance(content, Atlas):
        # A world's name is in its hex, its row and its neighbours' rows, but on one line of a file.
        for letter, text in found.pop(None, {}).items():
            sources = [(typed, at) for typed, at in content.sources if letter in typed]
            for typed, place in sources or [(text, None)]:
                found[place][letter] = typed
    return [Problem(no_font_has(letters), place) for place, letters in found.items()]


def repeats(problem: Problem, missing: Sequence[Problem]) -> bool:
    """Layout's own error is placed where the block is named, which is not where the letter is."""
    return bool(missing) and problem.message.startswith("no font has ")


def _texts(printed: object, place: Place | None) -> Iterator[tuple[str, Place | None]]:
    """All the text in a handout, a card or any part of one, with the nearest place that has it."""
    if isinstance(printed, Block | Card):
        place = printed.place or place
    if isinstance(printed, Block) and printed.sources:
        # A user's own block is named in one file and typed in another.
        yield from printed.sources
        typed = {letter for text, _ in printed.sources for letter in text}
        for text, _ in _texts(replace(printed, sources=()), None):
            if not typed.issuperset(letter for letter in text if not letter.isascii()):
                yield text.translate(dict.fromkeys(map(ord, typed))), place
        return
    match printed:
        case Picture():
            pass
        case str():
            yield printed, place
        case Cell():
            yield plain(printed.text), place
        case (Span(), *_):
            yield plain(cast(Text, printed)), place
        case [*parts]:
            for part in parts:
                yield from _texts(part, place)
        case _ if is_dataclass(printed):
            for field in fields(printed):
                if field.name not in _NOT_PRINTED:
                    yield from _texts(getattr(printed, field.name), place)
