"""What stands in a world's hex. Lengths are in row pitches, from the centre of the hex.

Lettering and symbols keep `INSET` inside the hex, and off the lane that runs level through the
body, on one side at least. A route can therefore always leave by the lane and go on along the
sides of hexes.
"""

from cmath import rect
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import pi, radians
from typing import NamedTuple

from generator.graphics import Circle, Mark, Placed, Stroke, line
from generator.hexes import Hex
from generator.layout.maps import symbols
from generator.layout.maps.geometry import Bounds, half_width
from generator.layout.maps.labels import (
    LEAST_TYPE,
    Label,
    hyphenations,
    measure,
    shortenings,
    sizes,
    stacked,
    wrappings,
)
from generator.layout.text import Typesetter
from generator.maps import MapWorld

INSET = 0.055
_LANE = 0.036  # on either side of its middle
_RING = 0.415
_RING_GAP = 0.055  # of paper, between a ring and lettering
_UNDER_BADGE = 0.04  # between a badge and the name below it
_BARE = 0.36  # how near a route may pass to a world that has no ring
_SPILL = 0.7  # how far a name may reach into empty hexes on either side
_LONE_NAME = 0.2  # its size, with no profile under it
_UNDERLINE = 0.2  # what it takes under a baseline, in ems


class Footprint(NamedTuple):
    """A world's marks, and the room that they take, in the whole map's row pitches."""

    world: MapWorld
    marks: tuple[Mark, ...]  # in points
    body: complex
    edge: float  # from the middle of the body to where its routes stop
    reach: float  # other routes stay this far from the centre of the hex
    boxes: tuple[Bounds, ...] = ()
    discs: tuple[tuple[complex, float], ...] = ()
    is_name_cut: bool = False


class _Plan(NamedTuple):
    """Where things stand in hexes that are at least `pitch` points tall."""

    pitch: float
    number: float | None  # its baseline; with none, there is no code either
    letter: float  # its baseline
    body: float
    radius: float
    name: float  # its size
    dot: complex
    badge: float  # its radius
    badges: tuple[complex, ...]  # those above the lane first
    has_small_print: bool = False


_FOUR = (-0.155 - 0.235j, -0.295 - 0.165j, -0.195 + 0.018j, -0.32 + 0.018j)
_THREE = (-0.175 - 0.285j, -0.195 - 0.035j, -0.33 - 0.035j)
_PLANS = (
    _Plan(41.0, -0.342, -0.178, -0.07, 0.086, 0.165, 0.175 - 0.25j, 0.052, _FOUR, True),
    _Plan(33.0, -0.342, -0.178, -0.07, 0.086, 0.18, 0.18 - 0.25j, 0.052, _FOUR),
    _Plan(18.0, None, -0.268, -0.135, 0.1, 0.21, 0.18 - 0.31j, 0.06, _THREE),
)
LEAST_LABELLED = _PLANS[-1].pitch
LEAST_NUMBERED = min(plan.pitch for plan in _PLANS if plan.number is not None)


class LabelledWorlds:
    """Sets worlds with all the lettering that a hex of `pitch` points has room for."""

    def __init__(self, typesetter: Typesetter, pitch: float) -> None:
        self.typesetter, self.pitch = typesetter, pitch
        self.plan = next(plan for plan in _PLANS if pitch >= plan.pitch)
        self.least = LEAST_TYPE / pitch
        self.scale: float = min(1.0, (55 / pitch) ** 0.1)  # type grows more slowly than the hex
        self.small = max(self.least, 0.1 * self.scale)
        self.ring_pen = max(0.026 * self.scale, 0.6 / pitch)

    def number(self, text: str) -> Label | None:
        if self.plan.number is None:
            return None
        words = measure(self.typesetter, text, "regular")
        return Label(words, self.plan.number * 1j, max(self.least, 0.12 * self.scale), "muted")

    def footprint(self, world: MapWorld, may_spill: bool, leads_to: Sequence[Hex]) -> Footprint:
        """Badges, the dot and the code move, to let routes out towards `leads_to`."""
        plan, pitch, centre = self.plan, self.pitch, world.hex.centre
        headings = [at.centre - centre for at in leads_to]
        left = [each for each in headings if each.real < 0]
        right = [each for each in headings if each.real > 0]
        slots, dot = plan.badges, plan.dot
        if _leave_the_lane_free(left) and len(world.badges) <= 2:
            slots = tuple(complex(-plan.radius - n * plan.badge, plan.body) for n in (2.1, 4.4))
        elif _leave_the_lane_free(right) and not world.code:
            dot = complex(dot.real + 0.02, plan.body)
        shapes = [
            (str(badge), at, plan.badge) for badge, at in zip(world.badges, slots, strict=False)
        ]
        shapes += [("dot", dot, 0.65 * plan.badge * self.scale)] * world.has_dot
        labels = list(self._round_the_body(world, _lean(right) > 0))
        lowest = max(
            plan.body + plan.radius + 0.03,
            *(label.bounds.bottom for label in labels),
            0.0 if plan.number is None else 0.04,
        )
        top = max([lowest + 0.018, *(at.imag + size + _UNDER_BADGE for _, at, size in shapes)])
        name, small_print = self._below(world, top, may_spill)
        boxes = [label.bounds for label in (*labels, *small_print)]
        boxes += [_with_underline(label, world.is_underlined) for label in name]

        marks: list[Mark] = []
        if world.ring:
            pen, arcs = self.ring_pen, _arcs(boxes, self.ring_pen / 2 + _RING_GAP)
            marks.append(symbols.ring(world.ring, centre * pitch, _RING * pitch, pen * pitch, arcs))
        radius = plan.radius * (1.05 if world.body == "scatter" else self.scale**0.5)
        for shape, at, size in ((world.body, plan.body * 1j, radius), *shapes):
            marks.append(_placed(shape, (centre + at) * pitch, size * pitch))
        for label in (*labels, *name, *small_print):
            marks += label.moved(centre).marks(pitch)
        if world.is_underlined:
            marks += [underline(label.moved(centre), pitch) for label in name]
        return Footprint(
            world,
            tuple(marks),
            centre + plan.body * 1j,
            _edge(world, radius),
            _RING + self.ring_pen / 2 if world.ring else _BARE,
            tuple(box.moved(centre) for box in boxes),
            tuple((centre + at, size) for _, at, size in shapes),
            name[-1].words.text.endswith("…") if name else bool(world.name.strip()),
        )

    def _round_the_body(self, world: MapWorld, code_high: bool) -> Iterator[Label]:
        plan, small = self.plan, self.small
        if number := self.number(str(world.hex)):
            yield number
        if world.above:
            words = measure(self.typesetter, world.above[:1], "bold")
            size = max(self.least, min(plan.name, 0.16 if number else 1) * self.scale)
            yield Label(words, plan.letter * 1j, size, "ink")
        start = plan.radius + 0.04
        if number and world.code:
            ways = (world.code, *shortenings(world.code[:8]))
            codes = (measure(self.typesetter, each, "regular") for each in ways)
            if code := next((each for each in codes if start + each.width * small <= 0.47), None):
                y = plan.body + _LANE + max(0.74, code.ascent) * small
                high = plan.body - _LANE - code.descent * small
                top, right = high - code.ascent * small, start + code.width * small
                if code_high and top > plan.dot.imag + plan.badge and right < 0.39:
                    y = high
                yield Label(code, complex(start + code.width * small / 2, y), small, "muted")

    def _below(
        self, world: MapWorld, top: float, may_spill: bool
    ) -> tuple[list[Label], list[Label]]:
        """The name, and the small print, which gives way before any of the name does."""
        text, is_underlined = " ".join(world.name.split()), world.is_underlined
        colour, leading = ("red-zone", 1.12) if is_underlined else ("ink", 1.0)
        below = world.below if self.plan.has_small_print else ""
        for lines, size, spills in self._ways(text, may_spill, bool(world.below)) if text else ():
            words = [measure(self.typesetter, each, "bold") for each in lines]
            name = stacked(words, max(top, 0.05) if spills else top, size, colour, leading)
            boxes = [_with_underline(label, is_underlined) for label in name]
            if all(_is_inside(box, spills) for box in boxes):
                small_print = self._small_print(below, boxes[-1].bottom, 0.335)
                if small_print or not below or size <= self.least:
                    return name, small_print
        return [], self._small_print(below, top, 0.2)

    def _small_print(self, text: str, top: float, baseline: float) -> list[Label]:
        """Whole, or not at all."""
        words = measure(self.typesetter, text, "regular")
        for size in sizes(0.128 * self.scale, self.small) if words.text else ():
            y = max(baseline, top + 0.03 + words.ascent * size)
            if _is_inside((label := Label(words, y * 1j, size, "ink")).bounds, False):
                return [label]
        return []

    def _ways(
        self, text: str, may_spill: bool, has_profile: bool
    ) -> Iterator[tuple[Sequence[str], float, bool]]:
        """Lines, their size and whether they may leave the hex, from the best way to the worst."""
        usual = self.plan.name if has_profile else max(self.plan.name, _LONE_NAME)
        least, most = self.least, max(self.least, usual * self.scale)
        fair = max(least, 0.76 * most)
        yield from (((text,), size, False) for size in sizes(most, fair))
        pairs = wrappings(text, 2)
        for size in sizes(fair, least):
            yield from ((lines, size, False) for lines in ((text,), *pairs))
        if may_spill:
            for size in sizes(fair, least):
                yield from ((lines, size, True) for lines in ((text,), *pairs))
        for lines in (*wrappings(text, 3), *hyphenations(self.typesetter, text)):
            yield lines, least, may_spill
        for shorter in shortenings(text):
            yield from ((lines, least, may_spill) for lines in ((shorter,), *wrappings(shorter, 2)))
        yield ("…",), least, may_spill


def dotted_world(world: MapWorld, pitch: float) -> Footprint:
    """For an overview. A capital is larger."""
    centre, radius = world.hex.centre, 0.22 if world.is_underlined else 0.165
    marks = [_placed(world.body, centre * pitch, radius * pitch)]
    if world.ring:
        marks.append(
            symbols.ring(world.ring, centre * pitch, 0.32 * pitch, 0.07 * pitch, [(0, 2 * pi)])
        )
    return Footprint(
        world, tuple(marks), centre, _edge(world, radius), 0.355 if world.ring else radius + 0.03
    )


def numbered_world(typesetter: Typesetter, world: MapWorld, pitch: float) -> Footprint:
    """A disc that holds its number. A belt's disc has an outline of rocks."""
    centre, radius, dot = world.hex.centre, 0.31, rect(0.44, -pi / 3)
    at, words = centre * pitch, measure(typesetter, world.number, "bold")
    size = max(min(0.44, 0.48 / (words.width or 1)), LEAST_TYPE / pitch)
    marks: list[Mark] = []
    if not world.number or words.width * size > 2 * radius or size > 0.7:
        marks.append(_placed(world.body, at, 0.8 * radius * pitch))
    else:
        is_wet, pen = world.body == "filled-disc", 0.035 * pitch
        if world.body == "scatter":
            marks.append(symbols.rocks(at, (radius - 0.02) * pitch, pen))
        else:
            stroke = Stroke(pen, "hairline" if world.body == "query" else "ink")
            fill = "water" if is_wet else "paper"
            marks.append(Circle(at.real, at.imag, radius * pitch - pen / 2, fill, stroke))
        colour = "paper" if is_wet else "ink"
        marks += Label(words, centre + 0.345j * size, size, colour).marks(pitch)
    if world.ring:
        gap = 0.36 * world.has_dot
        arcs = [(-pi / 3 + gap, 5 * pi / 3 - gap)]
        marks.append(symbols.ring(world.ring, at, 0.405 * pitch, 0.06 * pitch, arcs))
    if world.has_dot:
        marks.append(_placed("dot", at + dot * pitch, 0.065 * pitch))
    discs = ((centre + dot, 0.065),) * world.has_dot
    edge = radius if world.number else 0.8 * radius
    return Footprint(world, tuple(marks), centre, edge, 0.435 if world.ring else 0.35, (), discs)


def underline(label: Label, pitch: float) -> Mark:
    left, _, right, _ = label.bounds
    y, stroke = label.at.imag + 0.15 * label.size, Stroke(0.07 * label.size * pitch, label.colour)
    return line(left * pitch, y * pitch, right * pitch, y * pitch, stroke)


def _lean(headings: Iterable[complex]) -> int:
    """1 if routes leave only downwards, -1 if only upwards, and otherwise 0."""
    return sum({1 if each.imag > 0 else -1 for each in headings if each.imag})


def _leave_the_lane_free(headings: Sequence[complex]) -> bool:
    """Whether a route leaves upwards, and any other is steep enough to start under the name."""
    return any(each.imag < 0 for each in headings) and not any(
        0 <= each.imag < abs(each.real) for each in headings
    )


def _with_underline(label: Label, is_underlined: bool) -> Bounds:
    bounds = label.bounds
    if not is_underlined:
        return bounds
    return bounds._replace(bottom=max(bounds.bottom, label.at.imag + _UNDERLINE * label.size))


def _is_inside(bounds: Bounds, may_spill: bool) -> bool:
    room = half_width(max(-bounds.top, bounds.bottom), INSET)
    return bounds.right <= (_SPILL if may_spill and room else room)


def _edge(world: MapWorld, radius: float) -> float:
    """A route goes under the rim of a disc, but stops short of a body that would show it."""
    return radius * (0.95 if world.body.endswith("disc") else 1.7)


def _placed(shape: str, at: complex, radius: float) -> Mark:
    return Placed(at.real, at.imag, radius, symbols.symbol(shape))


def _arcs(boxes: Sequence[Bounds], clearance: float) -> list[tuple[float, float]]:
    """The two sides of a ring, alike, and as long as the lettering allows."""

    def is_free(angle: float) -> bool:
        at = rect(_RING, angle)
        near = (box for box in boxes if box.right > at.real - clearance)
        return all(box.distance(at) > clearance for box in near)  # nothing is wider on the left

    angles = (radians(degrees) for degrees in range(-66, 39, 2))
    longest = max((list(run) for free, run in groupby(angles, is_free) if free), key=len)
    return [(longest[0], longest[-1]), (pi - longest[0], pi - longest[-1])]
