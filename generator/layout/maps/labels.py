"""Lines of lettering on a map, each with the bounds of its ink. Lengths are in row pitches."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from generator.graphics import Font, Lettering
from generator.layout.maps.geometry import Bounds
from generator.layout.text import Typesetter
from generator.themes.fonts import Face, ink_heights
from generator.themes.roles import Style

LEAST_TYPE = 4.5  # points
_LONGEST = 80  # letters; no hex has room for more
_MOST_BREAKS = 12
_BREAK = re.compile(r"(?<=\S) (?=\S)|(?<=\w[-/])(?=\w)")


class Words(NamedTuple):
    """One line, measured in its own ems."""

    text: str
    runs: tuple[tuple[str, Font, float], ...]  # each with where it starts
    width: float
    ascent: float
    descent: float
    spacing: float


class Label(NamedTuple):
    words: Words
    at: complex  # the middle of its baseline
    size: float
    colour: str

    @property
    def bounds(self) -> Bounds:
        words, at, size, _ = self
        x, y, half = at.real, at.imag, words.width * size / 2
        return Bounds(x - half, y - words.ascent * size, x + half, y + words.descent * size)

    def moved(self, by: complex) -> "Label":
        return Label(self.words, self.at + by, self.size, self.colour)

    def marks(self, pitch: float) -> Iterator[Lettering]:
        words, at, size, colour = self
        for text, font, start in words.runs:
            x = at.real + (start - words.width / 2) * size
            yield Lettering(
                x * pitch, at.imag * pitch, text, font, size * pitch, colour, words.spacing
            )


@lru_cache(maxsize=8192)
def measure(typesetter: Typesetter, text: str, face: Face, spacing: float = 0.0) -> Words:
    # In ink, a name such as "2D" would be styled as dice.
    measured = typesetter.measure(" ".join(text.split()), Style(face, 1.0, "muted"))
    runs, width, heights = [], 0.0, []
    for run in measured.line(0, len(measured.text)).runs:
        runs.append((run.text, run.font, width))
        width += run.width / run.style.scale + spacing * len(run.text)
        heights += [ink_heights(run.font, letter) for letter in run.text]
    ascent, descent = map(max, zip((0.0, 0.0), *heights, strict=True))
    return Words(measured.text, tuple(runs), max(0.0, width - spacing), ascent, descent, spacing)


def wrappings(text: str, lines: int) -> list[tuple[str, ...]]:
    """The ways to set it on so many lines without cutting a word, the most even first."""
    breaks = [found.end() for found in _BREAK.finditer(text)][:_MOST_BREAKS]
    ways = (
        tuple(text[start:stop].strip() for start, stop in pairwise((0, *cuts, None)))
        for cuts in combinations(breaks, lines - 1)
    )
    return sorted(ways, key=lambda way: max(map(len, way)))[:3]


def hyphenations(typesetter: Typesetter, text: str) -> list[tuple[str, ...]]:
    """The ways to set it on two lines by cutting a word: at a syllable if it can, and evenly."""
    syllables = set()
    for word in re.finditer(r"[^\W\d]{6,45}", text[:_LONGEST]):
        at = word.start()
        for syllable in typesetter.language.syllables(word[0].lower()):
            syllables.add(at := at + len(syllable))
    cuts = [at for at in range(3, min(len(text), _LONGEST) - 2) if text[at - 2 : at + 2].isalpha()]
    cuts.sort(key=lambda at: abs(at - 0.55 * len(text)) + 3 * (at not in syllables))
    return [(f"{text[:at]}-", text[at:]) for at in cuts[:8]]


def shortenings(text: str) -> Iterator[str]:
    """Ever less of its start."""
    for length in range(min(len(text) - 1, _LONGEST), 0, -1):
        if text[length - 1] != " ":
            yield f"{text[:length]}…"


def stacked(
    lines: Sequence[Words], top: float, size: float, colour: str, leading: float = 1.0
) -> list[Label]:
    """Centred on x = 0, with no ink above `top`. An accent may push a line further down."""
    labels, baseline = [], top + size * (0.74 - leading)
    for words in lines:
        baseline = max(baseline + leading * size, top + words.ascent * size)
        labels.append(Label(words, baseline * 1j, size, colour))
        top = baseline + (words.descent + 0.06) * size
    return labels


def sizes(most: float, least: float) -> Iterator[float]:
    """From one down to the other, in steps too small to notice."""
    while most > least:
        yield most
        most *= 0.95
    yield least
