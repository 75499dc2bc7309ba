"""The best way to stand a run of blocks on one panel.

A run is cut in two, and the halves go one above the other or side by side, again and again.
Every such arrangement reads in order, and dynamic programming finds the shortest of them.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import accumulate, pairwise
from math import inf
from typing import NamedTuple

from generator.blocks import Block
from generator.layout.block import BlockBox, level_rows
from generator.layout.slots import PanelSlots, Piece

PieceRun = tuple[Piece, ...]

# Penalties: how many lines of height an arrangement would pay to avoid each fault.
_CONTINUATION = 8.0
_WRAPPED_LINE = 0.9
_GUTTER = 3.0
_CROOKED_GUTTER = 2.5
_NESTED = 4.0  # a band of columns within a column
_UNEVEN = 0.5
_SLACK = 0.5  # these four are for each line of height
_HOLE = 6.0
_LOOSE = 1.0  # a table in a slot far wider than it needs
_WIDEST_SPREAD = 1.5
_UNFILLED = 0.25
_STRETCHED = 1.15  # about how much taller rows may make an arrangement
_TIE = 0.02  # enough to choose between arrangements of one height
_UNEVEN_PAIR = 20.0
_NARROW_PAIR = 30.0  # beside a third block, it would not stand under the pairs above it
_UNEVEN_PIECES = 12.0  # of one table, in columns of different widths
WIDEST_GAP = 1.2  # what may be added between two blocks, so that columns end level
# How far penalties outweigh height. The strictest search may end too tall, so several are tried.
_PENALTY_WEIGHTS = (8.0, 2.0, 0.8, 0.3)
_GOOD_ENOUGH = 9.0  # a penalty that no further search is worth
_LONG_RUN = 9  # pieces; trying every arrangement of more would take too long


class Arrangement(NamedTuple):
    """One block, or two arrangements. `share` is the left one's units, if they stand abreast."""

    width: float
    height: float
    give: float  # how much taller it can stand with its rows as they are
    penalty: float
    content: "Callable[[], BlockBox] | tuple[Arrangement, Arrangement]"
    share: int = 0

    def end_width(self, end: int) -> float:
        """Of its first block if `end` is 0, or of its last if it is 1."""
        return self.width if callable(self.content) else self.content[end].end_width(end)

    def end_share(self, end: int) -> int:
        """Of its top band if `end` is 0, or of its bottom one if it is 1."""
        if self.share or callable(self.content):
            return self.share
        return self.content[end].end_share(end)


def _are_alike(one: Block, other: Block) -> bool:
    """The same block from two systems, or blocks that start with the same kind of part."""
    names = {block.id.rpartition(":")[2] for block in (one, other)}
    return len(names) == 1 or len({tuple(map(type, each.parts[:1])) for each in (one, other)}) == 1


class Arranger:
    def __init__(self, slots: PanelSlots) -> None:
        self.slots, self.height = slots, slots.height
        self.spacing = slots.context.typesetter.spacing
        self._best = cache(self._search)
        self._abreast = cache(self._search_abreast)
        self._cuts = cache(self._find_cuts)

    def shortest(self, run: PieceRun) -> Arrangement | None:
        return self._best(run, self.slots.units, 0.0)

    def least_cost(self, run: PieceRun) -> Arrangement | None:
        """Give up some height for fewer holes and continuations, as far as the panel allows."""
        found = []
        for weight in _PENALTY_WEIGHTS:
            if arrangement := self._best(run, self.slots.units, weight):
                found.append(arrangement)
                if arrangement.penalty < _GOOD_ENOUGH:
                    break
        return min(found, key=self.cost, default=None) or self.shortest(run)

    def cost(self, arrangement: Arrangement) -> float:
        unfilled = max(0.0, self.height - _STRETCHED * arrangement.height - arrangement.give)
        return arrangement.penalty + _UNFILLED * unfilled

    def _search(self, run: PieceRun, units: int, weight: float) -> Arrangement | None:
        if len(run) > 1 and not self.slots.might_hold(run, units):
            return None
        options = [*self._stacks(run, units, weight), *self._abreast(run, units, weight).values()]
        if run[0].block == run[-1].block and self.slots.might_stand(run, units):
            piece = Piece(run[0].block, run[0].start, run[-1].stop)
            if extent := self.slots.extent(piece, units):
                width, content = self.slots.width(units), partial(self.slots.set, piece, units)
                penalty = _WRAPPED_LINE * extent.wrapping
                penalty += (
                    _LOOSE * extent.height * max(0.0, 1 - _WIDEST_SPREAD * extent.width / width)
                )
                options.append(Arrangement(width, extent.height, extent.give, penalty, content))
        return self._cheapest(options, weight)

    def _cheapest(self, options: Iterable[Arrangement], weight: float) -> Arrangement | None:
        weight = weight or _TIE
        fitting = (option for option in options if option.height <= self.height + 1e-6)
        return min(fitting, key=lambda each: each.height + weight * each.penalty, default=None)

    def _find_cuts(self, run: PieceRun, abreast: bool) -> list[int]:
        """Blocks that ask to be side by side are parted only from each other, and only abreast."""
        joints = list(pairwise(run))
        together = all(
            one.block == other.block or self._paired(one, other) for one, other in joints
        )

        def allowed(one: Piece, other: Piece) -> bool:
            if self._paired(one, other):
                return abreast and together
            return abreast or one.block != other.block

        return [cut for cut, joint in enumerate(joints, 1) if allowed(*joint)]

    def _paired(self, before: Piece, after: Piece) -> bool:
        return before.block + 1 == after.block and self.slots.blocks[after.block].beside

    def _stacks(self, run: PieceRun, units: int, weight: float) -> Iterator[Arrangement]:
        cuts = self._cuts(run, abreast=False)
        # Any stack can be built up a band at a time, so a long run loses little by this.
        for cut in cuts if len(run) <= _LONG_RUN else dict.fromkeys((*cuts[:4], *cuts[-1:])):
            before, after = run[:cut], run[cut:]
            top = self._best(before, units, weight)
            if not (top and (bottom := self._best(after, units, weight))):
                continue
            crooked = 0 < top.end_share(1) != bottom.end_share(0) > 0
            nested = self._nested(units) * (bool(top.share) + bool(bottom.share))
            yield self._stacked(top, bottom, _CROOKED_GUTTER * crooked + nested)
            if crooked and weight and len(run) <= _LONG_RUN:
                yield from self._straightened(before, after, units, weight)

    def _straightened(
        self, before: PieceRun, after: PieceRun, units: int, weight: float
    ) -> Iterator[Arrangement]:
        """Two bands of columns, one over the other, with one gutter running through both."""
        uppers, lowers = (self._abreast(run, units, weight) for run in (before, after))
        for share in uppers:
            if share in lowers:
                yield self._stacked(uppers[share], lowers[share], 2 * self._nested(units))

    def _nested(self, units: int) -> float:
        return _NESTED * (units < self.slots.units)

    def _search_abreast(self, run: PieceRun, units: int, weight: float) -> dict[int, Arrangement]:
        """The best pair of columns for each share of the units that the left one might have."""
        cuts, long = self._cuts(run, abreast=True), len(run) > _LONG_RUN
        best, factor = {}, weight or _TIE
        for share in self.slots.shares(units) if cuts else ():
            if long and share not in (units / 4, units / 3, units / 2, units * 2 / 3):
                continue
            least = inf
            for cut in self._level_cuts(run, cuts, share / units) if long else cuts:
                # A pair costs more than either column, so most need not be looked at.
                left = self._best(run[:cut], share, weight)
                if not left or left.height + factor * left.penalty >= least:
                    continue
                right = self._best(run[cut:], units - share, weight)
                if not right or right.height + factor * right.penalty >= least:
                    continue
                pair = self._columns(left, right, run[cut - 1 : cut + 1], share, units)
                if (
                    cost := pair.height + factor * pair.penalty
                ) < least and pair.height <= self.height + 1e-6:
                    best[share], least = pair, cost
        return best

    def _level_cuts(self, run: PieceRun, cuts: list[int], part: float) -> list[int]:
        """The few cuts that leave about this part of the run's area on the left."""
        areas = list(accumulate(map(self.slots.share_of_panel, run)))
        return sorted(cuts, key=lambda cut: abs(areas[cut - 1] - part * areas[-1]))[:3]

    def _columns(
        self, left: Arrangement, right: Arrangement, joint: PieceRun, share: int, units: int
    ) -> Arrangement:
        """`joint` is the last piece on the left, and the first on the right."""
        before, after = joint
        is_pair = self._paired(before, after)
        are_alike = is_pair and _are_alike(*(self.slots.blocks[piece.block] for piece in joint))
        added = _GUTTER + (_UNEVEN_PAIR if are_alike else _UNEVEN) * abs(1 - 2 * share / units)
        added += _NARROW_PAIR * (is_pair and units < self.slots.units)
        if before.block == after.block:
            is_uneven = abs(left.end_width(1) - right.end_width(0)) > 0.01
            added += _CONTINUATION + _UNEVEN_PIECES * is_uneven
        elif is_pair and callable(left.content) and callable(right.content):
            blocks = level_rows(left.content(), right.content())
            left, right = (
                side._replace(height=block.height, content=partial(replace, block))
                for side, block in zip((left, right), blocks, strict=True)
            )
        return self._beside(left, right, share, added, is_pair)

    def _stacked(self, top: Arrangement, bottom: Arrangement, added: float) -> Arrangement:
        height = top.height + self.spacing.block + bottom.height
        added += top.penalty + bottom.penalty
        return Arrangement(
            top.width, height, top.give + WIDEST_GAP + bottom.give, added, (top, bottom)
        )

    def _beside(
        self, left: Arrangement, right: Arrangement, share: int, added: float, is_pair: bool
    ) -> Arrangement:
        short, tall = (left, right) if left.height < right.height else (right, left)
        width = left.width + self.spacing.gutter + right.width
        reach = short.height + short.give
        slack, hole = tall.height - short.height, max(0.0, tall.height - reach)
        # Squeezing the shorter of a pair would make its hole smaller, but the pair lopsided.
        part = max(short.width / width, 0.5 * is_pair)
        added += (_SLACK * slack + _HOLE * hole) * part
        added += left.penalty + right.penalty
        give = max(0.0, min(tall.give, reach - tall.height))
        return Arrangement(width, tall.height, give, added, (left, right), share)
