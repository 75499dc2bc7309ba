"""Which of a card's blocks go in which column of which face, and in what size of type."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from generator.blocks import Block, Notes, Table
from generator.layout.block import BlockBox, LayoutContext
from generator.layout.boxes import TooNarrowError
from generator.layout.cards.blocks import cached_block, run_in
from generator.layout.cards.format import CardFormat, Setting
from generator.layout.fragmentation import fragment, step_count
from generator.layout.pages import Grid
from generator.sources.limits import CARD_SIDES

BlockColumn = list[BlockBox]

_FEWEST_LEFT_BEHIND = 2  # rows; a lone one under its header is not worth the repeated header
_TITLE = 1.5  # its height
_LOOK_AHEAD = 256  # steps; setting all that is left for every column would take quadratic time


class NoRoomError(Exception):
    """The blocks need more columns than they were allowed, or one step is taller than a column."""


class OutOfColumnsError(NoRoomError):
    """More columns might have done."""


class TooManySidesError(NoRoomError):
    """One record would run on past the limit."""


def used_height(column: BlockColumn, gap: float) -> float:
    """The height that a further block would start at."""
    return sum(block.height + gap for block in column)


def fill_columns(
    context: LayoutContext,
    blocks: Sequence[Block],
    width: float,
    heights: Sequence[float],
    gap: float,
    columns: list[BlockColumn],
    front_columns: int = 0,
) -> None:
    """Add to `columns`, which have these heights. Raises NoRoomError when they run out.

    A table cut at the end of the `front_columns` says so, or it would look complete.
    """
    for block in blocks:
        start, steps = 0, step_count(block)
        while start < steps:
            room = heights[len(columns) - 1] - used_height(columns[-1], gap)
            end = _stop_to_try(context, block, start, steps, width, room)
            rest = _set(context, block, start, end, width)
            if rest.height <= room + 1e-6:
                columns[-1].append(rest)
                break
            if len(columns) == len(heights):
                raise OutOfColumnsError
            is_table = any(isinstance(part, Table) for part in block.parts)
            ends_front = len(columns) == front_columns
            mark = _more_follows(context, width) if is_table and ends_front else ()
            room -= sum(grid.height for grid in mark) * context.correction_of(block.id)
            if piece := _first_rows(context, block, rest, end - start, room):
                stop = end - len(rest.grids[-1].rows) + len(piece.grids[-1].rows)
            else:
                stop = _last_that_fits(context, block, start, end, width, room)
            if stop - start >= (_FEWEST_LEFT_BEHIND if columns[-1] else 1):
                piece = piece or _set(context, block, start, stop, width)
                grids = [*piece.grids, *mark]
                columns[-1].append(context.stacked(piece.id, piece.width, grids, piece.hue))
                start = stop
            elif not columns[-1] and room >= max(heights[len(columns) :]):
                raise NoRoomError
            columns.append([])


def _more_follows(context: LayoutContext, width: float) -> tuple[Grid, ...]:
    words = context.typesetter.language.text("More follows")
    mark = cached_block(context, Block("", "", (Notes((f"{words} →",), small=True),)), width)
    return tuple(grid._replace(gap=0.0) for grid in mark.grids)  # so it costs one row at most


def _set(context: LayoutContext, block: Block, start: int, stop: int, width: float) -> BlockBox:
    try:
        return cached_block(
            context, fragment(block, start, stop, context.typesetter.language), width
        )
    except TooNarrowError as error:
        raise NoRoomError from error


def _stop_to_try(
    context: LayoutContext, block: Block, start: int, steps: int, width: float, room: float
) -> int:
    """The block's end, or a step short of it that already overflows the room."""
    end = start + _LOOK_AHEAD
    while end < steps and _set(context, block, start, end, width).height <= room + 1e-6:
        end += end - start
    return min(end, steps)


def _first_rows(
    context: LayoutContext, block: Block, whole: BlockBox, steps: int, room: float
) -> BlockBox | None:
    """What fits of a lone table. Its pieces share their widths, so none need be set again."""
    if [type(part) for part in block.parts] != [Table] or context.corrections:
        return None
    *title, grid = whole.grids
    height, count = whole.height, len(grid.rows)
    while height > room and count > len(grid.rows) - steps:
        count -= 1
        height -= grid.rows[count].height
    piece = grid._replace(rows=grid.rows[:count])
    return context.stacked(whole.id, whole.width, [*title, piece], whole.hue)


def _last_that_fits(
    context: LayoutContext, block: Block, start: int, steps: int, width: float, room: float
) -> int:
    def overflows(stop: int) -> bool:
        return _set(context, block, start, stop, width).height > room

    return start + bisect_left(range(start + 1, steps), True, key=overflows)


def balanced(columns: list[BlockColumn], count: int, gap: float) -> list[BlockColumn]:
    """Make up `count` columns by halving the last, as evenly as whole blocks allow."""
    while len(columns) < count:
        last = columns[-1]
        halves = ((last[:cut], last[cut:]) for cut in range(len(last), -1, -1))
        evenest = min(halves, key=lambda pair: max(used_height(each, gap) for each in pair))
        columns = [*columns[:-1], *evenest]
    return columns


@dataclass(frozen=True)
class CardFace:
    setting: Setting
    columns: list[BlockColumn]


class Rooms(NamedTuple):
    """The height for blocks, in points, on the first face, on a further front and on a back."""

    usual: tuple[float, ...]
    last: tuple[float, ...]  # on the face that has the credit

    def of(self, count: int, two_sided: bool) -> list[float]:
        *sorts, last = 0, *(2 if two_sided and index % 2 else 1 for index in range(1, count))
        return [*(self.usual[sort] for sort in sorts), self.last[last]]


@dataclass(frozen=True)
class FaceFitter:
    """Takes as few cards as will do, and keeps to the deck's type size if that needs no more."""

    deck: CardFormat
    rooms: Rooms
    two_sided: bool
    front: Sequence[Block]
    back: Sequence[Block]

    def hold(self) -> list[CardFace]:
        """Raises NoRoomError if no number of faces would do."""
        sides = 2 if self.two_sided else 1
        if faces := self._best(sides):
            return faces
        try:
            least = len(self._fill(self.deck.settings[-1], CARD_SIDES, False, False, pad=False))
        except OutOfColumnsError as error:
            raise TooManySidesError from error
        needed = least + least % sides
        # Titles that run in may save a card, and the credit may take the last of the room.
        for count in (needed - sides, needed, needed + sides):
            if count > sides and (faces := self._best(count)):
                return faces
        raise NoRoomError

    def _best(self, count: int) -> list[CardFace] | None:
        """A front that is enough to play from, and a back that starts there, outrank size."""
        usual, *tighter = self.deck.settings
        # On one face, the back's blocks start a column of their own if that costs nothing.
        has_columns = not self.two_sided and self.deck.columns > 1
        if has_columns and (faces := self._attempt(usual, count, parted=True, playable=True)):
            return faces
        wishes = [(self.two_sided, True), (self.two_sided, False), (False, False)]
        for parted, playable in dict.fromkeys(wishes) if count > 1 else wishes[-1:]:
            attempt = partial(self._attempt, count=count, parted=parted, playable=playable)
            if faces := attempt(usual):
                runs_on = parted or (count > 1 and not has_columns)
                return (runs_on and self._with_whole_front(faces, count)) or faces
            if tightest := attempt(tighter[-1]):
                likely = self._likely(tighter[:-1], tightest, count)
                return next(filter(None, map(attempt, likely)), tightest)
        return None

    def _with_whole_front(self, faces: list[CardFace], count: int) -> list[CardFace] | None:
        """In the same type with closer rows, if then the last few need not go to the back."""
        deck, closer, gap = self.deck, self.deck.settings[1], self.deck.typesetter.spacing.block
        width, room = deck.column_width / closer.size, self.rooms.usual[0] / closer.size
        try:
            whole = [
                cached_block(deck.context(faces[0].setting), each, width) for each in self.front
            ]
        except TooNarrowError:
            return None
        saved = 2 * (deck.typesetter.spacing.row - deck.typesetter.closer.spacing.row)
        for kept in (whole, whole[: self._essential]):
            height = used_height(kept, gap) - gap - saved * _rows([kept], "table")
            if _has_more([kept], faces[0].columns) and height <= room * deck.columns:
                found = self._attempt(closer, count, parted=True, playable=True)
                return found if found and _has_more(found[0].columns, faces[0].columns) else None
        return None

    def _likely(self, settings: list[Setting], faces: list[CardFace], count: int) -> list[Setting]:
        """Larger type only wraps more, so the height at the least size rules out most others."""
        columns = (column for face in faces for column in face.columns)
        height = sum(block.height for column in columns for block in column)
        height -= _TITLE * len(self.back)  # which larger type may run in
        room = self.deck.columns * sum(self.rooms.of(count, self.two_sided))
        return [setting for setting in settings if setting.size * height <= room]

    def _attempt(
        self, setting: Setting, count: int, parted: bool, playable: bool
    ) -> list[CardFace] | None:
        try:
            return self._fill(setting, count, parted, playable)
        except NoRoomError:
            return None

    def _fill(
        self, setting: Setting, count: int, parted: bool, playable: bool, pad: bool = True
    ) -> list[CardFace]:
        """With `parted`, the back's blocks keep off the front. With `playable`, the front holds
        all its blocks up to its last long one, and the start of that."""
        deck, across, gap = self.deck, self.deck.columns, self.deck.typesetter.spacing.block
        context, width = deck.context(setting), deck.column_width / setting.size
        rooms = self.rooms.of(count, self.two_sided)
        heights = [room / setting.size for room in rooms for _ in range(across)]
        columns: list[BlockColumn] = [[]]
        fill_columns(context, self.front, width, heights, gap, columns, across)
        if playable and sum(map(len, columns[:across])) < self._essential:
            raise NoRoomError
        own = across if self.two_sided else across - 1
        if parted and len(columns) <= own and (self.two_sided or self.back):
            columns = [*balanced(columns, own, gap), []]
        saved = [list(column) for column in columns]
        try:
            fill_columns(context, self.back, width, heights, gap, columns)
        except NoRoomError:
            if not setting.tight or deck.is_sheet:
                raise
            columns = saved
            fill_columns(context, list(map(run_in, self.back)), width, heights, gap, columns)
        faces = [columns[first : first + across] for first in range(0, len(columns), across)]
        faces += [[[]]] * (count - len(faces) if pad else 0)
        return [CardFace(setting, balanced(face, across, gap)) for face in faces]

    @cached_property
    def _essential(self) -> int:
        blocks = enumerate(self.front, 1)
        return max((at for at, one in blocks if one.essential or step_count(one) > 1), default=0)


def _has_more(one: list[BlockColumn], other: list[BlockColumn]) -> bool:
    """Tables count apart, since a cut one ends in a line that says so."""
    return any(_rows(one, kind) > _rows(other, kind) for kind in ("", "table"))


def _rows(columns: list[BlockColumn], kind: str = "") -> int:
    grids = (grid for column in columns for box in column for grid in box.grids)
    return sum(len(grid.rows) for grid in grids if kind in ("", grid.kind))
