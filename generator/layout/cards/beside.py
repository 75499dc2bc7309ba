"""A small map with its table at its right.

While a card is fitted the two are one block, in which the table's gap is negative and takes it up
to the top of the map. On the page each has a frame of its own.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from generator.blocks import Block, MapTable, Table
from generator.layout.block import BlockBox, LayoutContext
from generator.layout.boxes import TooNarrowError
from generator.layout.columns import column_widths
from generator.layout.pages import Frame, Grid
from generator.maps import StarMap

# In ems. The map gives up some of its width to spare the table's names from wrapping.
_NARROWEST_MAP, _WIDEST_MAP = 7.2, 9.6
_BETWEEN = 0.4
_LEAST_UNDER_MAP = 9.0  # any less, and what follows the table is easier to read at full width


def map_beside_table(
    context: LayoutContext,
    block: Block,
    width: float,
    set_block: Callable[[LayoutContext, Block, float], BlockBox],
) -> BlockBox | None:
    """None unless the block begins with such a pair, and there is room for both."""
    match block.parts:
        case (StarMap() as star_map, MapTable() as table, *others):
            pass
        case _:
            return None

    def grids(part: StarMap | Table, room: float) -> tuple[Grid, ...]:
        return set_block(context, Block(block.id, "", (part,)), room).grids

    asked = column_widths(context.typesetter, table)
    spare = width - _BETWEEN - sum(column.natural for column in asked)
    across = min(_WIDEST_MAP, max(_NARROWEST_MAP, spare))
    if width - _BETWEEN - across < sum(column.least for column in asked):
        return None
    try:
        [drawing], [rows] = grids(star_map, across), grids(table, width - _BETWEEN - across)
    except TooNarrowError:
        return None
    title = context.block(replace(block, parts=()), width)
    left, below = [drawing], context.block(Block(block.id, "", tuple(others)), width).grids
    if rows.height > drawing.height + _LEAST_UNDER_MAP:
        with suppress(TooNarrowError):
            under_map = context.block(Block(block.id, "", tuple(others)), across, False).grids
            if _height([drawing, *under_map]) <= rows.height + _height(below):
                left, below = [drawing, *under_map], ()
    short = max(0.0, _height(left) - drawing.gap - (rows.height - rows.gap))
    lowered = short / 2 if len(left) == 1 else 0.0  # to the middle of the map
    # Only a table that sets the height of the block may stretch.
    left, rows = list(map(_rigid, left)), _rigid(rows) if short or len(left) > 1 else rows
    rows = rows._replace(gap=drawing.gap - _height(left) + lowered)
    space = Grid("space", (width,), (), gap=short - lowered)
    return context.stacked(block.id, width, [*title.grids, *left, rows, space, *below], title.hue)


def _height(grids: Iterable[Grid]) -> float:
    return sum(grid.height for grid in grids)


def _rigid(grid: Grid) -> Grid:
    return grid._replace(rows=tuple(row._replace(stretch=0.0) for row in grid.rows))


def parted_frames(frame: Frame) -> list[Frame]:
    """The frame itself, unless a table in it stands beside a map."""
    kinds = [grid.kind for grid in frame.grids]
    if "space" not in kinds:
        return [frame]
    grids, size = frame.grids, frame.type_size
    first, table = kinds.index("map"), kinds.index("space") - 1

    def piece(own: tuple[Grid, ...], x: float, down: float) -> Frame:
        width, height = sum(own[0].widths) * size, _height(own) * size
        return replace(frame, x=x, y=frame.y + down * size, width=width, height=height, grids=own)

    rows = grids[table]
    right = frame.x + frame.width - sum(rows.widths) * size
    pieces = (
        (grids[:first], frame.x, 0.0),
        (grids[first:table], frame.x, _height(grids[:first])),
        ((rows._replace(gap=0.0),), right, _height(grids[:table]) + rows.gap),
        (grids[table + 2 :], frame.x, _height(grids[: table + 2])),
    )
    return [piece(*each) for each in pieces if each[0]]
