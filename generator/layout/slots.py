"""The widths that a panel offers, and how tall each piece of a block stands in them."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from generator.blocks import Block, Facts, Listing, Picture, Scale, StatLine, Steps, Tiles, Tracks
from generator.layout.block import BlockBox, LayoutContext
from generator.layout.boxes import TooNarrowError
from generator.layout.fragmentation import fragment, is_prose
from generator.layout.pages import Grid
from generator.maps import MapKey, StarMap

_NARROWEST = 11.0
_OVERESTIMATE = 1.1  # pieces that close up may take less room than they do apart
_PROSE = ("notes", "list", "steps", "tiles")
# Known by part and not by grid: tiles may be a table in one slot, and taller tiles in a wider one.
_REFLOWING = (Facts, Listing, MapKey, Picture, StarMap, StatLine, Tiles, Tracks)
_BAND = 4.5  # the width that a scale has use for, for each of its bands
_RUN_DOWN = 12.0  # wrapped lines that are as bad as one row of a diagram set down the page
_DEEP_HEAD = 6.0  # as one in a head of two rows, which leaves a hole over the other columns
_SHRUNK = 3.0  # and as a map that is one em shorter than it could be


class Piece(NamedTuple):
    """Steps `start` to `stop` of one block. Neighbouring pieces that share a slot close up."""

    block: int
    start: int
    stop: int


class Extent(NamedTuple):
    height: float
    give: float
    body_height: float  # less the title and headers, which pieces that close up share
    wrapping: float  # how badly its titles and cells wrap, in lines
    width: float  # that it has use for
    is_shortest: bool  # no wider slot would make it shorter


def _wraps_in_two_row_head(grid: Grid) -> int:
    head = [row for row in grid.rows if row.header and grid.kind == "table"]
    return sum(any(len(box.lines) > 1 for box in row.boxes) for row in head) * (len(head) > 1)


def _maps_height(block: BlockBox) -> float:
    return sum(grid.height for grid in block.grids if grid.kind == "map")


class PanelSlots:
    """Lengths are in type sizes. A slot is a whole number of the panel's `units` wide."""

    def __init__(
        self,
        context: LayoutContext,
        blocks: Sequence[Block],
        width: float,
        height: float,
        units: int,
    ) -> None:
        self.context, self.blocks, self.height, self.units = context, blocks, height, units
        self._gutter = context.typesetter.spacing.gutter
        self._pitch = (width + self._gutter) / units
        self._fewest = next((n for n in range(1, units) if self.width(n) >= _NARROWEST), units)
        self._fragment = cache(self._cut)
        self.extent = cache(self._extent)
        self._area = cache(self._least_area)
        self.share_of_panel = cache(self._share_of_panel)

    def width(self, units: int) -> float:
        return self._pitch * units - self._gutter

    def shares(self, units: int) -> range:
        """The ways to divide a slot in two, as the units on the left."""
        return range(self._fewest, units - self._fewest + 1)

    def might_hold(self, pieces: Sequence[Piece], units: int) -> bool:
        """Whether their area is small enough. This rules out most runs unseen."""
        return sum(map(self._area, pieces)) <= _OVERESTIMATE * units * self.height

    def might_stand(self, pieces: Sequence[Piece], units: int) -> bool:
        """Whether pieces of one block, closed up, could be short enough for one slot."""
        extents = [self.extent(piece, units) for piece in pieces]
        return (
            sum(each.body_height if each else inf for each in extents)
            <= _OVERESTIMATE * self.height
        )

    def set(self, piece: Piece, units: int) -> BlockBox:
        return self.context.block(self._fragment(piece), self.width(units), units == self.units)

    def _share_of_panel(self, piece: Piece) -> float:
        area = min((units * each.height for units, each in self._extents(piece)), default=0.0)
        return area / (self.units * self.height)

    def _cut(self, piece: Piece) -> Block:
        language = self.context.typesetter.language
        return fragment(self.blocks[piece.block], piece.start, piece.stop, language)

    def _extent(self, piece: Piece, units: int) -> Extent | None:
        # A table soon stops getting shorter, which spares setting it in every wider slot.
        may_be_shortest = units > self._fewest and not is_prose(self.blocks[piece.block])
        narrower = self.extent(piece, units - 1) if may_be_shortest else None
        if narrower and narrower.is_shortest:
            return narrower
        try:
            block = self.set(piece, units)
        except TooNarrowError:
            return None
        rows = [(grid.kind, row) for grid in block.grids for row in grid.rows]
        depths = [(kind, max(len(box.lines) for box in row.boxes) - 1) for kind, row in rows]
        wrapped = [(kind, extra) for kind, extra in depths if extra > 0]
        # Steps and scales change their form with their width, and are best when they run across.
        diagrams = [part for part in self._fragment(piece).parts if isinstance(part, Steps | Scale)]
        across = any(
            grid.kind == "scale" or (grid.kind == "steps" and len(grid.rows) == 1)
            for grid in block.grids
        )
        down = 0 if across else sum(len(part.rows) for part in diagrams)
        is_strip = any(isinstance(part, Steps) for part in diagrams)
        down += 3 * (across and is_strip and units < self.units)  # best across the whole panel
        body = sum(row.height for kind, row in rows if kind != "title" and not row.header)
        reflows = any(isinstance(part, _REFLOWING) for part in self._fragment(piece).parts)
        wrapping = sum(0.2 * extra if kind in _PROSE else extra**1.5 for kind, extra in wrapped)
        wrapping += _DEEP_HEAD * sum(map(_wraps_in_two_row_head, block.grids))
        if drawn := _maps_height(block):
            wrapping += _SHRUNK * (_maps_height(self.set(piece, self.units)) - drawn)
        is_shortest = not (wrapped or reflows or diagrams)
        scales = (_BAND * len(part.rows) for part in diagrams if isinstance(part, Scale))
        width = min((block.width, *scales))
        return Extent(
            block.height, block.give, body, wrapping + _RUN_DOWN * down, width, is_shortest
        )

    def _extents(self, piece: Piece) -> Iterator[tuple[int, Extent]]:
        for units in (*self.shares(self.units), self.units):
            if extent := self.extent(piece, units):
                yield units, extent

    def _least_area(self, piece: Piece) -> float:
        return min((units * each.body_height for units, each in self._extents(piece)), default=0.0)
