"""What stands on a page besides its blocks: the masthead, the credit and space for notes."""

from functools import lru_cache

from generator.blocks import Block, Picture, Ruled, Text
from generator.graphics import (
    HEX_HEIGHT,
    Graphic,
    Mark,
    Placed,
    Rectangle,
    hexagon,
    polygon,
    rectangle,
)
from generator.layout.block import BlockBox, LayoutContext
from generator.layout.boxes import (
    SEAM,
    empty_box,
    hex_box,
    natural_width,
    row_of,
    shape_box,
    text_box,
)
from generator.layout.pages import Box, Frame, Grid, Shape
from generator.layout.parts import ruled_grid, ruled_pitch, with_coloured_mark
from generator.layout.text import Typesetter
from generator.themes.roles import RoleStyle

MM = 72 / 25.4
PAGE_MARGIN = 8 * MM
CREDIT_SIZE = 6.0
_AFTER_TAB = 0.35
_CORNER = 0.7
_HALFTONE_ROWS, _HALFTONE_COLUMNS = 3, (13, 19, 25)
_AROUND_HALFTONE = 0.3
_HEX = 1.62  # across, in the number's own ems


def panel_masthead(
    context: LayoutContext,
    title: Text,
    aside: Text,
    number: str,
    width: float,
    scale: float = 1.0,
    *,
    logo: Picture | None = None,
    bleeds: bool = False,
) -> BlockBox:
    """The panel's number in a tab, then its title. One em is the title's size."""
    typesetter, roles = context.typesetter, context.typesetter.roles
    role, right = _scaled(roles["masthead"], scale), 0.0
    tall = typesetter.spacing.leading * roles["masthead"].type.scale + 2 * role.padding
    is_cut = role.shape == "cut" and role.fill is not None and not bleeds
    cells = [_tab(typesetter, number, role)] if number else []
    ends = [_logo(typesetter, logo, role, tall, width)] if logo else []
    if ends and bleeds and role.fill:  # which then runs on behind it
        ends.insert(0, (empty_box(typesetter, "gap", role._replace(inset=0.0)), _AFTER_TAB))
    room = width - sum(wide for _, wide in (*cells, *ends)) - _CORNER * is_cut
    left = _AFTER_TAB if number or is_cut else 0.0
    after_title = room - left - natural_width(typesetter, role, title)
    if aside:
        widest = max(room * 0.42, after_title - 0.01)
        right = min(natural_width(typesetter, roles["aside"], aside) + 0.6, widest)
    box = text_box(typesetter, "title", role, title, room - right - left)
    cells.append((box._replace(inset=role.inset + left), room - right))
    spare = after_title - right - 2 * _AROUND_HALFTONE
    inner = tall - 2 * role.padding
    fitting = [n for n in _HALFTONE_COLUMNS if _halftone(n, inner).width <= spare]
    if fitting and role.fill and typesetter.theme.backdrop == "star-chart":
        hexes = _halftone(max(fitting), inner)
        wide = hexes.width + _AROUND_HALFTONE
        cells[-1] = cells[-1][0], room - right - wide
        cells.append((shape_box(typesetter, "halftone", role, hexes)._replace(align="left"), wide))
    if aside:
        cells.append((text_box(typesetter, "aside", roles["aside"], aside, right, "right"), right))
    row = row_of(typesetter, (box for box, _ in cells), least_scale=roles["masthead"].type.scale)
    if is_cut:
        ends.insert(0, (_cut_corner(typesetter, role, row.height - row.rule), _CORNER))
    boxes, widths = zip(*cells, *ends, strict=True)
    grid = Grid("masthead", widths, (row._replace(boxes=boxes),))
    return context.stacked("masthead", width, [grid])


def _tab(typesetter: Typesetter, number: str, ground: RoleStyle) -> tuple[Box, float]:
    role = typesetter.roles["tab"]
    if role.shape != "hex":
        width = (0.75 + 0.55 * len(number)) * role.type.scale + 2 * role.inset
        return text_box(typesetter, "tab", role, number, width, "center"), width
    across = _HEX * role.type.scale
    width = across + 2 * _AFTER_TAB * bool(ground.fill)
    if len(number) > 2:  # too long for a hex
        width, across = width + role.type.scale * 0.6 * (len(number) - 2), 0.0
    box = hex_box(typesetter, "tab", role._replace(padding=0.0), number, width, across)
    return box._replace(fill=ground.fill, rule=ground.rule), width


@lru_cache(maxsize=64)
def _halftone(columns: int, height: float) -> Graphic:
    """Hexes in the panel's hue, which grow from dots on the left to a full grid."""
    pitch, marks = height / _HALFTONE_ROWS, list[Mark]()
    for column in range(columns):
        cell = hexagon(pitch / HEX_HEIGHT * (0.15 + 0.72 * column / (columns - 1)), "band")
        x = (0.75 * column + 0.5) * pitch / HEX_HEIGHT - cell.width / 2
        for row in range(_HALFTONE_ROWS - column % 2):
            y = (row + 0.5 + column % 2 / 2) * pitch - cell.height / 2
            marks.append(Placed(x, y, 1.0, cell))
    return Graphic((0.75 * columns + 0.25) * pitch / HEX_HEIGHT, height, tuple(marks))


def _cut_corner(typesetter: Typesetter, role: RoleStyle, height: float) -> Box:
    """The paper is drawn over the fill, which then has no seam."""
    right, down = _CORNER + SEAM, min(height, _CORNER) + SEAM
    cut = polygon((-SEAM, -SEAM), (right, -SEAM), (right, down), fill="paper")
    return shape_box(typesetter, "corner", role, Graphic(_CORNER, height, (cut,)))


def _logo(
    typesetter: Typesetter, logo: Picture, role: RoleStyle, tall: float, width: float
) -> tuple[Box, float]:
    """It stands on the paper, since most are drawn for white."""
    scale = min((tall - 0.1) / logo.height, width / 5 / logo.width)
    ground = typesetter.theme.under_pictures
    shape = Shape(rectangle(logo.width * scale, logo.height * scale, ground, None), logo)
    bare = role._replace(fill=None, padding=0.0, inset=0.0)
    return empty_box(typesetter, "logo", bare, shape, "right"), shape.width + _AFTER_TAB


def masthead_bleed(frame: Frame, page_width: float, bleed: float) -> tuple[Mark, ...]:
    """A masthead's fill and rule, carried on past the top and the sides of the page."""
    row, size = frame.grids[0].rows[0], frame.type_size
    box, bottom = next(box for box in row.boxes if box.role == "title"), frame.y + row.height * size
    if not (bleed and box.fill):
        return ()
    across = page_width + 2 * bleed
    marks = [Rectangle(-bleed, -bleed, across, bottom + bleed - row.rule * size, box.fill)]
    if row.boxes[-1].role == "logo":  # which hangs from the top edge on a strip of paper
        wide, side = frame.grids[0].widths[-1] * size, _AFTER_TAB * size
        left = frame.x + frame.width - wide
        marks.append(marks[0]._replace(x=left, width=wide + side, fill="paper"))
    if box.rule:
        marks.append(
            Rectangle(-bleed, bottom - row.rule * size, across, row.rule * size, box.rule.colour)
        )
    return tuple(marks)


def card_masthead(
    context: LayoutContext, title: str, tag: str, tag_room: float, width: float, scale: float
) -> BlockBox:
    typesetter, roles = context.typesetter, context.typesetter.roles
    boxes = [
        text_box(typesetter, "title", _scaled(roles["name"], scale), title, width - tag_room),
        text_box(typesetter, "tag", roles["tag"], tag, tag_room, "right"),
    ]
    row = row_of(typesetter, boxes, anchor="bottom")
    return context.stacked(
        "masthead", width, [Grid("masthead", (width - tag_room, tag_room), (row,))]
    )


def _scaled(role: RoleStyle, scale: float) -> RoleStyle:
    return role._replace(type=role.type._replace(scale=role.type.scale * scale))


def credit_frame(
    context: LayoutContext, credit: str, x: float, bottom: float, width: float
) -> Frame:
    typesetter, room = context.typesetter, width / CREDIT_SIZE
    box = text_box(
        typesetter, "credit", typesetter.roles["credit"], with_coloured_mark(credit), room
    )
    grid = Grid("notes", (room,), (row_of(typesetter, [box]),))
    block = context.stacked("credit", room, [grid] if credit else [])
    return block.frame(x, bottom - block.height * CREDIT_SIZE, CREDIT_SIZE, role="credit")


def least_notes(context: LayoutContext) -> float:
    """Any less room is better left blank than ruled."""
    return 3 * ruled_pitch(context.typesetter) + 1.5


@lru_cache(maxsize=64)  # every column of every card asks
def notes_heading(context: LayoutContext, width: float, titled: bool = True) -> BlockBox:
    title = context.typesetter.language.text("Notes") if titled else ""
    icon = context.typesetter.theme.icon("", "notes")
    return context.block(Block("spare-room", title, (), icon=icon), width)


def notes_space(
    context: LayoutContext, width: float, height: float, titled: bool = True
) -> BlockBox:
    """Ruled lines that fill exactly the room that is left."""
    heading = notes_heading(context, width, titled)
    room = height / context.correction_of(heading.id) - sum(grid.height for grid in heading.grids)
    pitch = ruled_pitch(context.typesetter)
    if titled and room < pitch:
        return notes_space(context, width, height, titled=False)
    lines = max(1, int(room / pitch))
    ruled = ruled_grid(context.typesetter, Ruled(lines), width, room / lines)
    return context.stacked(heading.id, width, [*heading.grids, ruled])
