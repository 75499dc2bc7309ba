"""Names that have no place of their own, and stand wherever there is room for them.

Those are the names of regions and divisions, and of worlds on an overview.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from generator.hexes import COLUMN_PITCH, Hex
from generator.layout.maps.geometry import (
    Bounds,
    Nearby,
    around,
    between,
    half_width,
    hex_at,
    square,
)
from generator.layout.maps.labels import LEAST_TYPE, Label, measure, stacked, wrappings
from generator.layout.maps.symbols import region_colour
from generator.layout.maps.worlds import Footprint
from generator.layout.text import Typesetter
from generator.maps import MapDivision, MapRegion

_SPOTS = (0, 0.25j, -0.25j, 0.5j, COLUMN_PITCH / 2, -COLUMN_PITCH / 2)  # in each hex
_BETWEEN_NUMBERS = (-0.12j, 0.38j)  # where a line misses the hex numbers of every column
_MOST_SPOTS = 700
_LARGE_REGION = 500.0**2  # square points, which only a poster has
_SPACING = 0.14  # of a region's capitals, in ems
_APART = 0.1  # how much further a world's name is from other dots than from its own
_BREAKS = _NOTHING, _BORDERS, _ROUTES = range(3)  # what a name may break, from the least harm


class _Caption(NamedTuple):
    """Centred on the origin."""

    labels: list[Label]
    bounds: Bounds  # with the room that it keeps round it


_Try = tuple[_Caption, Sequence[complex], int]  # where it might stand, and what it may break


class Captions:
    def __init__(
        self,
        typesetter: Typesetter,
        pitch: float,
        hexes: Collection[Hex],
        worlds: Iterable[Footprint],
    ) -> None:
        self.typesetter, self.pitch, self.hexes = typesetter, pitch, hexes
        self.gaps = Nearby[Bounds]()  # where the grid and borders are broken
        self.lettering = Nearby[Bounds]()
        self._discs = Nearby[tuple[complex, float]]()
        self._lines = Nearby[tuple[complex, complex, int]]()
        self._peopled = set()
        for world in worlds:
            self._peopled.add(world.world.hex)
            centre = world.world.hex.centre
            for box in world.boxes:
                self.lettering.add(grown := box.grown(0.02), grown)
                if box.right > half_width(box.bottom - centre.imag, 0) + centre.real:
                    self.gaps.add(grown, grown)  # a name that reaches into the next hexes
            for disc in ((centre, world.reach), *world.discs):
                self._discs.add(square(*disc), disc)

    def keep_off(self, line: Sequence[complex], is_route: bool) -> None:
        for one, other in pairwise(line):
            self._lines.add(between(one, other), (one, other, _ROUTES if is_route else _BORDERS))

    def is_free(self, bounds: Bounds, may_break: int = _NOTHING) -> bool:
        lines = self._lines.near(bounds)
        return not (
            any(bounds.distance(at) < radius for at, radius in self._discs.near(bounds))
            or any(bounds.overlaps(box) for box in self.lettering.near(bounds))
            or any(kind > may_break and bounds.crossing(one, other) for one, other, kind in lines)
        )

    def world(self, footprint: Footprint) -> list[Label]:
        """Next to its dot, and plainly further from any other."""
        world, centre = footprint.world, footprint.body
        colour = "red-zone" if world.is_underlined else "ink"
        words = measure(self.typesetter, world.name, "bold")
        words = words._replace(descent=max(words.descent, 0.2 * world.is_underlined))
        size = max(0.3 if world.is_underlined else 0.0, LEAST_TYPE / self.pitch)
        caption = _centred(stacked([words], 0, size, colour), 0.05)
        (_, _, half, depth), reach = caption.bounds, footprint.reach + 0.01
        across, down, shift = half + reach, (depth + reach) * 1j, max(0.0, half - 0.4)
        offsets = [down, -down, across, -across]
        offsets += [x + y for x in (shift, -shift) for y in (down, -down)]

        def is_its_own(spot: complex) -> bool:
            bounds = caption.bounds.moved(spot)
            others = self._discs.near(bounds.grown(_APART))
            return all(at == centre or bounds.distance(at) > r + _APART for at, r in others)

        spots = list(filter(is_its_own, (centre + offset for offset in offsets)))
        return self._first(((caption, spots, each) for each in _BREAKS), self.hexes)

    def division(self, division: MapDivision, may_break_lines: bool) -> list[Label]:
        """As near its top left corner as may be, and only its letter if there is no more room."""
        hexes, letter, name = division.hexes.intersection(self.hexes), *division[:2]
        corner = around(each.centre for each in hexes).corners[0]
        most = max(0.24, 5.75 / self.pitch)
        captions = [[f"{letter} · {name}"]] if name else []
        captions += [[f"{letter} · {first}", second] for first, second in wrappings(name, 2)[:1]]

        def tries(texts: list[list[str]]) -> Iterator[_Try]:
            for may_break in _BREAKS if may_break_lines else (_NOTHING,):
                for size in (most, max(0.7 * most, LEAST_TYPE / self.pitch)):
                    for lines in texts:
                        words = [measure(self.typesetter, each, "heading") for each in lines]
                        caption = _centred(stacked(words, 0, size, "hue", 1.1), 0.12)
                        yield caption, spots, may_break

        spots = self._spots(hexes, corner + 1)
        return self._first(chain(tries(captions), tries([[letter]])), hexes)

    def region(self, region: MapRegion, hexes: frozenset[Hex]) -> list[Label]:
        """Within these of its hexes, as large as fits, and near where its file has it."""
        wanted = [region.name_at] if region.name_at and region.name_at in hexes else sorted(hexes)
        middle = sum(each.centre for each in wanted) / len(wanted)
        spots = self._spots(hexes, middle)
        level = (at.centre + spot for at in sorted(hexes) for spot in _BETWEEN_NUMBERS)
        near = sorted(level, key=lambda spot: abs(spot - middle))[: 2 if region.name_at else 24]
        text, least = " ".join(region.name.upper().split()), LEAST_TYPE / self.pitch
        is_large = len(hexes) * self.pitch**2 > _LARGE_REGION
        shares = (1.8, 1.35) * is_large + (1, 0.8, 0.62)
        usual = max(min(0.19, 14 / self.pitch), 5.5 / self.pitch)
        ways = [way for lines in range(1, 5) for way in wrappings(text, lines)[:1]]

        def tries() -> Iterator[_Try]:
            for size in dict.fromkeys(max(least, usual * share) for share in shares):
                for lines in ways:
                    words = [measure(self.typesetter, each, "bold", _SPACING) for each in lines]
                    labels = stacked(words, 0, size, region_colour(region.tint), 1.2)
                    yield _centred(labels, 0.25), near * (len(lines) == 1) + spots, _NOTHING

        return self._first(tries(), hexes)

    def _spots(self, hexes: Collection[Hex], target: complex) -> list[complex]:
        def every() -> Iterator[complex]:
            for at in sorted(hexes):
                yield from (at.centre + spot for spot in _SPOTS[3 * (at in self._peopled) :])

        return sorted(every(), key=lambda spot: abs(spot - target))[:_MOST_SPOTS]

    def _first(self, tries: Iterable[_Try], within: Collection[Hex]) -> list[Label]:
        """Place the first that has room."""
        for caption, spots, may_break in tries:
            for spot in spots:
                bounds = caption.bounds.moved(spot)
                if self.is_free(bounds, may_break) and _lies_in(bounds, within):
                    self.lettering.add(bounds, bounds)
                    self.gaps.add(bounds, bounds)
                    return [label.moved(spot) for label in caption.labels]
        return []


def _centred(labels: list[Label], margin: float) -> _Caption:
    """`margin` is in its own ems, and is beside the room that half a line's thickness needs."""
    bounds = around(corner for label in labels for corner in label.bounds.corners)
    shift = -0.5j * (bounds.top + bounds.bottom)
    grown = bounds.moved(shift).grown(margin * labels[0].size + 0.04)
    return _Caption([label.moved(shift) for label in labels], grown)


def _lies_in(bounds: Bounds, hexes: Collection[Hex]) -> bool:
    left, top, right, bottom = bounds
    steps = int((right - left) / 0.3) + 1
    across = (left + (right - left) * step / steps for step in range(steps + 1))
    return all(hex_at(complex(x, y)) in hexes for x in across for y in (top, bottom))
