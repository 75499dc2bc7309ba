"""Cut guides, fold lines, alignment marks and labels. None of them crosses a page's text."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf

from generator.engines.paint_pdf import graphics_pdf
from generator.graphics import Graphic, Stroke, line
from generator.imposition.sides import POINTS_PER_MM, Area, Guide, Side, bounds, printable
from generator.languages import Language
from generator.layout.text import Typesetter, lettering, typesetter_for
from generator.sources.files import BASE_THEME, TEMPLATES
from generator.themes import Theme, load_theme
from generator.themes.roles import Style

HAIRLINE = 0.12
REACH = 5.0  # How far a guide runs out from the block of cards, where there is room.
ARM = 1.5  # How far it runs along a card's edge.
LABEL_HEIGHT = 5
_LABEL_SIZE = 8 / POINTS_PER_MM
_DASH = 1
_SLACK = 1e-6

Interval = tuple[float, float]


# The guides' grey shows on white paper and on a dark background alike.
PALETTE = {"ink": "#000000", "guide": "#737373"}


def plain_typesetter(language: Language) -> Typesetter:
    """What imposition prints itself is in the built-in face, whatever the theme."""
    return typesetter_for(_plain_theme(), language, for_cards=False)


@cache
def _plain_theme() -> Theme:
    return load_theme(BASE_THEME, TEMPLATES, TEMPLATES)


def graphics_in_mm(graphics: Sequence[Graphic]) -> bytes:
    """A PDF with a page for each."""
    return graphics_pdf(graphics, PALETTE, POINTS_PER_MM, _plain_theme().fonts("regular")[0])


def guides_graphic(guides: Sequence[Guide], paper: Area) -> Graphic:
    solid, top = Stroke(HAIRLINE, "guide"), paper.height
    marks = (
        line(x1, top - y1, x2, top - y2, solid._replace(dash=_DASH) if dashed else solid)
        for x1, y1, x2, y2, dashed in guides
    )
    return Graphic(paper.width, paper.height, tuple(marks))


def label_graphic(side: Side, language: Language) -> Graphic:
    """At the sheet's foot, as many phrases as there are glyphs and room for. The advice has all."""
    typesetter, area = plain_typesetter(language), printable(side.paper)
    known = typesetter.fonts("regular")[0].advances.keys()
    phrases = [words for words in side.label if set(words) <= known]
    room = (area.width - 4) / _LABEL_SIZE
    while phrases[1:] and typesetter.measure(" · ".join(phrases), Style()).natural > room:
        phrases.pop()
    _, [label] = typesetter.set(" · ".join(phrases), Style(), inf)
    x, y = (side.paper.width - label.width * _LABEL_SIZE) / 2, side.paper.height - area.bottom - 2.5
    return Graphic(side.paper.width, side.paper.height, tuple(lettering(label, x, y, _LABEL_SIZE)))


def cut_guides(trims: Sequence[Area], area: Area, bleed: float) -> tuple[Guide, ...]:
    """Mark every corner, since marks at the sheet's edge alone are gone after the first cut."""
    block = bounds(trims)
    inward = 0 if bleed >= ARM or len(trims) == 1 else ARM
    across, up = (area.left, area.right), (area.bottom, area.top)
    lines = []
    for trim in trims:
        sides, ends = (trim.left, trim.right), (trim.bottom, trim.top)
        for x in _reachable(sides, across):
            arms = _arms(ends, (block.bottom, block.top), up, inward, bleed)
            lines += [Guide(x, start, x, end) for start, end in arms]
        for y in _reachable(ends, up):
            arms = _arms(sides, (block.left, block.right), across, inward, bleed)
            lines += [Guide(start, y, end, y) for start, end in arms]
    return tuple(dict.fromkeys(lines))


def _reachable(cuts: Interval, limits: Interval) -> Iterator[float]:
    """The cuts that a printer can mark. One on the very limit moves in by half a hairline."""
    low, high = limits
    for cut in cuts:
        if low - _SLACK <= cut <= high + _SLACK:
            yield round(min(max(cut, low + HAIRLINE / 2), high - HAIRLINE / 2), 4)


def _arms(
    edge: Interval, block: Interval, limits: Interval, inward: float, bleed: float
) -> Iterator[Interval]:
    """The stretch of guide at each end of an edge."""
    for corner, outermost, limit, way in zip(edge, block, limits, (-1, 1), strict=True):
        outward = bleed + REACH if abs(corner - outermost) < _SLACK else max(bleed, ARM)
        room = (limit - corner) * way
        tip = min(outward, room)
        shortest = ARM if room > -_SLACK else REACH
        root = min(-inward, tip - shortest)
        start, end = sorted(round(corner + way * distance, 4) for distance in (root, tip))
        yield start, end


def fold_line(first: Area, second: Area) -> Guide:
    """A dashed line along the edge that two areas share."""
    return Guide(
        max(first.left, second.left),
        max(first.bottom, second.bottom),
        min(first.right, second.right),
        min(first.top, second.top),
        dashed=True,
    )


def cross(x: float, y: float, arm: float) -> tuple[Guide, Guide]:
    return Guide(x - arm, y, x + arm, y), Guide(x, y - arm, x, y + arm)
