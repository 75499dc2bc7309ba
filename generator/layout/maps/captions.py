"""Names that have no place of their own, and stand wherever there is room for them.

Those are the names of regions and divisions, and of worlds on an overview.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.hexes import COLUMN_PITCH, Hex
from generator.layout.maps.geometry import Bounds, Nearby, around, between, hex_at, square
from generator.layout.maps.labels import LEAST_TYPE, Label, measure, stacked, wrappings
from generator.layout.maps.symbols import region_colour
from generator.layout.maps.worlds import Footprint
from generator.layout.text import Typesetter
from generator.maps import MapDivision, MapRegion

_SPOTS = (0, 0.25j, -0.25j, 0.5j, COLUMN_PITCH / 2, -COLUMN_PITCH / 2)  # in each hex
_MOST_SPOTS = 700
_SPACING = 0.14  # of a region's capitals, in ems
_NEAR_CORNER = 3.0


class _Caption(NamedTuple):
    """Centred on the origin."""

    labels: list[Label]
    bounds: Bounds  # with the room that it keeps round it


class Captions:
    def __init__(
        self,
        typesetter: Typesetter,
        pitch: float,
        hexes: Collection[Hex],
        worlds: Iterable[Footprint],
    ) -> None:
        self.typesetter, self.pitch, self.hexes = typesetter, pitch, hexes
        self.gaps = Nearby[Bounds]()  # where lines are to be broken
        self._boxes = Nearby[Bounds]()
        self._discs = Nearby[tuple[complex, float]]()
        self._lines = Nearby[tuple[complex, complex]]()
        self._peopled = set()
        for world in worlds:
            self._peopled.add(world.world.hex)
            for box in world.boxes:
                self._boxes.add(box, box)
            for disc in ((world.world.hex.centre, world.reach), *world.discs):
                self._discs.add(square(*disc), disc)

    def keep_off(self, line: Sequence[complex]) -> None:
        for one, other in pairwise(line):
            self._lines.add(between(one, other), (one, other))

    def is_free(self, bounds: Bounds, may_break_lines: bool = False) -> bool:
        return not (
            any(bounds.distance(at) < radius for at, radius in self._discs.near(bounds))
            or any(bounds.overlaps(box) for box in self._boxes.near(bounds))
            or not (may_break_lines or self._misses_lines(bounds))
        )

    def world(self, footprint: Footprint) -> list[Label]:
        """Next to its dot."""
        world = footprint.world
        colour = "red-zone" if world.is_underlined else "ink"
        words = measure(self.typesetter, world.name, "bold")
        words = words._replace(descent=max(words.descent, 0.2 * world.is_underlined))
        caption = _centred(stacked([words], 0, max(0.3, 4.8 / self.pitch), colour), 0.08)
        half, reach = complex(*caption.bounds[2:]), footprint.reach + 0.01
        across, down = half.real + reach, (half.imag + reach) * 1j
        shift = max(0.0, half.real - 0.4)
        offsets = (down, -down, across, -across)
        offsets += tuple(y + x for x in (shift, -shift) for y in (down, -down))  # type: ignore[assignment]
        spots = [world.hex.centre + offset for offset in offsets]
        return self._place(caption, spots, self.hexes) or self._place(
            caption, spots, self.hexes, True
        )

    def division(self, division: MapDivision) -> list[Label]:
        """As near its top left corner as may be, and only its letter if there is no more room."""
        hexes = division.hexes.intersection(self.hexes)
        corner = around(each.centre for each in hexes).corners[0]
        most = max(0.24, 6.5 / self.pitch)
        whole = f"{division.letter} · {division.name}" if division.name else division.letter
        least = max(0.7 * most, LEAST_TYPE / self.pitch)
        ways = [((whole,), most), ((whole,), least)]
        ways += [(lines, least) for lines in wrappings(whole.replace(" · ", "·"), 2)[:1]]
        ways += [((division.letter,), most), ((division.letter,), least)]
        for lines, size in ways:
            words = [
                measure(self.typesetter, each.replace("·", " · "), "heading") for each in lines
            ]
            caption = _centred(stacked(words, 0, size, "hue", 1.1), 0.15)
            target = corner + caption.bounds.right
            spots = self._spots(hexes, target)
            near = [spot for spot in spots if abs(spot - target) < _NEAR_CORNER]
            is_overview = self.pitch * 0.24 < LEAST_TYPE
            tries = (
                ((near, False), (near, True), (spots, True)) if is_overview else ((spots, False),)
            )
            for some, may_break_lines in tries:
                if labels := self._place(caption, some, hexes, may_break_lines):
                    return labels
        return []

    def region(self, region: MapRegion, hexes: frozenset[Hex]) -> list[Label]:
        """Within these of its hexes, as large as will fit, and near where its file would have it."""
        middle = sum(each.centre for each in sorted(hexes)) / len(hexes)
        spots = self._spots(hexes, region.name_at.centre if region.name_at in hexes else middle)  # type: ignore[union-attr]
        text, least = " ".join(region.name.upper().split()), LEAST_TYPE / self.pitch
        most = max(min(0.19, 14 / self.pitch), 5.5 / self.pitch)
        ways = [way for lines in range(1, 5) for way in wrappings(text, lines)[:1]]
        for size in dict.fromkeys(max(least, most * share) for share in (1, 0.8, 0.62)):
            for lines in ways:
                words = [measure(self.typesetter, each, "bold", _SPACING) for each in lines]
                caption = _centred(stacked(words, 0, size, region_colour(region.tint), 1.2), 0.3)
                if labels := self._place(caption, spots, hexes):
                    return labels
        return []

    def _spots(self, hexes: Collection[Hex], target: complex) -> list[complex]:
        def every() -> Iterator[complex]:
            for at in sorted(hexes):
                yield from (at.centre + spot for spot in _SPOTS[3 * (at in self._peopled) :])

        return sorted(every(), key=lambda spot: abs(spot - target))[:_MOST_SPOTS]

    def _place(
        self,
        caption: _Caption,
        spots: Iterable[complex],
        within: Collection[Hex],
        may_break_lines: bool = False,
    ) -> list[Label]:
        for spot in spots:
            bounds = caption.bounds.moved(spot)
            if self.is_free(bounds, may_break_lines) and _lies_in(bounds, within):
                self._boxes.add(bounds, bounds)
                self.gaps.add(bounds, bounds)
                return [label.moved(spot) for label in caption.labels]
        return []

    def _misses_lines(self, bounds: Bounds) -> bool:
        return not any(bounds.crossing(*line) for line in self._lines.near(bounds))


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
