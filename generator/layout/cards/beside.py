"""A small map with its table at its right.

While a card is fitted the two are one block, in which the table's gap is negative and takes it up
to the top of the map. On the page each has a frame of its own.
"""

from collections.abc import Callable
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
    around = context.block(replace(block, parts=tuple(others)), width)
    title = around.grids[: bool(block.title or block.reference)]
    # A short table stands level with the middle of the map.
    short = max(0.0, drawing.height - drawing.gap - (rows.height - rows.gap))
    if short:  # so it cannot stretch past the map's foot
        rows = rows._replace(rows=tuple(row._replace(stretch=0.0) for row in rows.rows))
    rows = rows._replace(gap=drawing.gap - drawing.height + short / 2)
    under = Grid("space", (width,), (), gap=short / 2)
    stack = [*title, drawing, rows, under, *around.grids[len(title) :]]
    return context.stacked(block.id, width, stack, around.hue)


def parted_frames(frame: Frame) -> list[Frame]:
    """The frame itself, unless a table in it stands beside a map."""
    kinds = [grid.kind for grid in frame.grids]
    if "space" not in kinds:
        return [frame]
    at, size = kinds.index("space") - 2, frame.type_size
    *above, drawing, rows, _ = frame.grids[: at + 3]

    def piece(grids: tuple[Grid, ...], x: float, down: float) -> Frame:
        width, height = sum(grids[0].widths), sum(grid.height for grid in grids)
        y = frame.y + down * size
        return replace(frame, x=x, y=y, width=width * size, height=height * size, grids=grids)

    top = sum(grid.height for grid in above)
    right = frame.x + frame.width - sum(rows.widths) * size
    pieces = (
        (tuple(above), frame.x, 0.0),
        ((drawing,), frame.x, top),
        ((rows._replace(gap=0.0),), right, top + drawing.height + rows.gap),
        (frame.grids[at + 3 :], frame.x, sum(grid.height for grid in frame.grids[: at + 3])),
    )
    return [piece(*each) for each in pieces if each[0]]
