"""What heads a card's face, and what stands at its foot: the name, the portrait and the tag."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.blocks import Block, Card, Notes, Picture, Text, plain
from generator.graphics import (
    HEX_HEIGHT,
    Graphic,
    Mark,
    Placed,
    Rectangle,
    Stroke,
    hexagon,
    polygon,
    rectangle,
)
from generator.icons import SIDE, icon
from generator.layout.boxes import empty_box, natural_width, row_of, shape_box, text_box
from generator.layout.cards.format import CardFormat
from generator.layout.mastheads import MM, card_masthead
from generator.layout.pages import Box, Frame, Grid, Shape
from generator.layout.titles import icon_graphic
from generator.themes.roles import RoleStyle, Style

# A band reaches this far past the text, and so stops 2 mm short of a cut that may be 1 mm off.
_OVERHANG = 1.3 * MM
# In multiples of the deck's type size: on a card, and on a sheet.
_NAME = (1.5, 2.1)
_EMBLEM = (2.75, 3.6)
_PORTRAIT = (3.8, 6.2)
_PAD = (0.36, 0.6)
_CORNER = (0.9, 1.5)
_BESIDE_EMBLEM = 0.6
_PORTRAIT_SHARE = 0.117  # of a tall card's height
_FOOT_LINES = 2


class Head(NamedTuple):
    """In points from the card's top left corner."""

    frames: tuple[Frame, ...]
    backdrop: tuple[Mark, ...]
    bottom: float  # where the blocks may start
    has_subtitle: bool = False


class Foot(NamedTuple):
    row: Grid
    height: float  # in points
    holds_block: bool


def head(deck: CardFormat, card: Card, tag: str, is_first: bool) -> Head:
    return (_band if deck.is_banded else _ruled_head)(deck, card, tag, is_first)


def _ruled_head(deck: CardFormat, card: Card, tag: str, is_first: bool) -> Head:
    """The name and the tag over a rule, beside any portrait."""
    typesetter, roles, margin = deck.typesetter, deck.typesetter.roles, deck.margin
    frames, left, tall = [], 0.0, 0.0
    if card.portrait and is_first:
        shape = _cropped(card.portrait, _PORTRAIT[deck.is_sheet] * deck.head_scale * 0.85, deck)
        frames.append(_emblem_frame(deck, shape, _bare(roles["picture"]), margin, margin))
        left, tall = (shape.width + _BESIDE_EMBLEM) * deck.size, shape.height * deck.size
    width, full = deck.inner_width - left, deck.size * (2.2 if deck.is_sheet else 1.55)
    tag_room = (
        max(natural_width(typesetter, roles["tag"], each) for each in (card.tag, "88/88")) + 0.3
    )
    # A long name gives up some size before it takes a second line.
    fitting = width / (natural_width(typesetter, roles["name"], card.title) + tag_room)
    size = max(min(full, int(fitting * 4) / 4), full * 0.8)
    context = deck.context(deck.settings[0])
    block = card_masthead(context, card.title, tag, tag_room, width / size, 1.0)
    # The name is on every face, so one that runs to many lines is set as small as the body.
    if block.height * size > deck.height / 3:
        block = card_masthead(context, card.title, tag, tag_room, width / size, deck.least / size)
    bottom = margin + max(block.height * size, tall)
    frames.append(block.frame(margin + left, bottom - block.height * size, size, role="masthead"))
    return Head(tuple(frames), (), bottom + full * 0.2)


def _band(deck: CardFormat, card: Card, tag: str, is_first: bool) -> Head:
    typesetter, size, sheet = deck.typesetter, deck.size, deck.is_sheet
    role = typesetter.roles["name"]
    ground, pad = _bare(role)._replace(fill=role.fill), _PAD[sheet] * size
    edge = _edge(deck)
    left, top = max(deck.margin, edge + pad * bool(role.fill)), edge + pad
    emblem = _emblem(deck, card) if is_first else None
    # A portrait stands on the band's rule, which leaves the blocks more room.
    sunk = pad / size if emblem and emblem.picture and role.fill else 0.0
    left = top if sunk else left
    beside = emblem.width + _BESIDE_EMBLEM if emblem else 0.0
    corner = _CORNER[sheet] * size
    width = (deck.width - edge - corner - left) / size - beside
    grids = [_name_grid(deck, card, tag, ground, width, is_first)]
    if has_subtitle := is_first and bool(plain(card.subtitle)):
        style = Style("regular", 1.0 if sheet else max(0.9, deck.least / size), _quiet(role))
        box = text_box(typesetter, "note", ground._replace(type=style), card.subtitle, width)
        if has_subtitle := len(box.lines) <= 3:
            grids.append(Grid("notes", (width,), (row_of(typesetter, [box]),)))
    words = sum(grid.height for grid in grids)
    height = max(words, emblem.height - sunk if emblem else 0.0)
    frames = [
        _frame(deck, "masthead", grids, left + beside * size, top + (height - words) * size / 2)
    ]
    if emblem:
        if sunk:  # the words may have made the band deeper
            emblem = emblem._replace(graphic=_ground(deck, emblem.width, height + sunk))
        y = top + (height + sunk - emblem.height) * size / 2
        frames.append(_emblem_frame(deck, emblem, ground, left, y))
    bottom = top + height * size + pad
    rule = role.rule.thickness * _NAME[sheet] * size if role.rule else 0.0
    marks = tuple(_band_marks(deck, role, bottom, rule))
    return Head(tuple(frames), marks, bottom + rule + pad * 0.9, has_subtitle)


def _band_marks(deck: CardFormat, role: RoleStyle, bottom: float, rule: float) -> Iterator[Mark]:
    """To the edge of any bleed, or else inset, with a corner cut off."""
    edge = -deck.bleed or _edge(deck)
    right, cut = deck.width - edge, 0.0 if deck.bleed else _CORNER[deck.is_sheet] * deck.size
    if role.fill:
        low = bottom + rule / 2  # under the rule, so that no seam shows
        corners = (edge, edge), (right - cut, edge), (right, edge + cut), (right, low), (edge, low)
        yield polygon(*corners, fill=role.fill)
    if role.rule:
        yield Rectangle(edge, bottom, right - edge, rule, role.rule.colour)


def _name_grid(
    deck: CardFormat, card: Card, tag: str, ground: RoleStyle, width: float, is_first: bool
) -> Grid:
    typesetter = deck.typesetter
    if not card.title and card.tag:
        return _name_field(deck, card.tag, ground, width, is_first)
    aside = typesetter.roles["tag"]._replace(fill=ground.fill, rule=None, padding=0.0, inset=0.0)
    aside = aside._replace(
        type=_scaled(aside.type, _tag_scale(deck, is_first))._replace(colour=_quiet(ground))
    )
    tag = "" if is_first and not deck.is_sheet else tag  # it is in the foot
    tags = () if is_first and not tag else (card.tag, "88/88")
    room = min(
        width * 0.45,
        max((natural_width(typesetter, aside, each) + 0.5 for each in tags), default=0),
    )
    full = _NAME[deck.is_sheet] * deck.head_scale * (1.0 if is_first else 0.8)
    # A long name gives up some size before it takes a second line, and more before a third.
    fitting = (width - room) / max(1.0, natural_width(typesetter, ground, card.title))
    scale = min(full, int(fitting * 20) / 20)
    if scale < full * 0.75:
        scale = max(min(full * 0.75, int(fitting * 32) / 20), deck.least / deck.size)
    style = ground.type._replace(face="bold") if _is_very_long(deck, card.title) else ground.type
    name = ground._replace(type=_scaled(style, scale))
    boxes = [text_box(typesetter, "title", name, card.title, width - room)]
    if room:
        boxes.append(text_box(typesetter, "tag", aside, tag, room, "right"))
    return Grid("masthead", (width - room, room)[: len(boxes)], (row_of(typesetter, boxes),))


def _is_very_long(deck: CardFormat, name: str) -> bool:
    """Such a name is on every face, so it takes a narrower type and the room of the icon."""
    natural = natural_width(deck.typesetter, _bare(deck.typesetter.roles["name"]), name)
    return natural * deck.least > 3 * deck.inner_width


def _name_field(
    deck: CardFormat, label: str, ground: RoleStyle, width: float, is_first: bool
) -> Grid:
    """No pencil shows on a dark band, so a card with no name has a strip of paper for one."""
    typesetter = deck.typesetter
    role = ground._replace(type=Style("bold", 1.0, _quiet(ground)))
    room = min(width / 2, natural_width(typesetter, role, label) + 0.5)
    pen = None if ground.fill else Stroke(0.06, "muted")
    field = rectangle(width - room, 2.3 if is_first else 1.6, "paper" if ground.fill else None, pen)
    boxes = (
        text_box(typesetter, "tag", role, label, room),
        shape_box(typesetter, "title", ground, field),
    )
    return Grid("masthead", (room, width - room), (row_of(typesetter, boxes),))


def _emblem_frame(deck: CardFormat, shape: Shape, ground: RoleStyle, x: float, y: float) -> Frame:
    row = row_of(deck.typesetter, [empty_box(deck.typesetter, "picture", ground, shape)])
    return _frame(deck, "portrait", [Grid("picture", (shape.width,), (row,))], x, y)


def _emblem(deck: CardFormat, card: Card) -> Shape | None:
    """The portrait, or else the icon of the card's kind in a hex."""
    if card.portrait:
        share = _PORTRAIT_SHARE * deck.height / deck.size * (not deck.is_sheet)
        side = max(_PORTRAIT[deck.is_sheet], min(share, _PORTRAIT[1]))
        return _cropped(card.portrait, side * deck.head_scale, deck)
    name = "" if _is_very_long(deck, card.title) else deck.typesetter.theme.icon(card.kind)
    return (
        Shape(_icon_in_hex(deck, name, _EMBLEM[deck.is_sheet] * deck.head_scale / HEX_HEIGHT))
        if name
        else None
    )


@lru_cache(maxsize=16)
def _icon_in_hex(deck: CardFormat, name: str, width: float) -> Graphic:
    role = deck.typesetter.roles["tab"]
    pen = None if role.fill else Stroke(width / 36, role.type.colour)
    hex_, side = hexagon(width, role.fill, pen), width * 0.56
    drawing = Placed(
        (width - side) / 2, (hex_.height - side) / 2, side / SIDE, icon(name, role.type.colour)
    )
    return hex_._replace(marks=(*hex_.marks, drawing))


def _cropped(picture: Picture, side: float, deck: CardFormat) -> Shape:
    """Upright if the picture is, so that less of a head is cut off. It has a light ground."""
    width = side * min(1.0, max(0.8, picture.width / picture.height))
    return Shape(_ground(deck, width, side), picture)


def _ground(deck: CardFormat, width: float, height: float) -> Graphic:
    return rectangle(width, height, deck.typesetter.theme.under_pictures or "paper", None)


def foot(deck: CardFormat, card: Card) -> Foot | None:
    """The tag, and opposite it the card's foot block if that is short."""
    if deck.is_sheet or not deck.is_banded:
        return None
    typesetter, width = deck.typesetter, deck.inner_width / deck.size
    role = typesetter.roles["tag"]
    role = _bare(role)._replace(type=_scaled(role.type, _tag_scale(deck, True)), fill=role.fill)
    tag = card.tag if card.title else ""
    room = min(width, natural_width(typesetter, role, tag) + 0.6) if tag else 0.0
    ground = role._replace(type=Style(colour=role.type.colour))
    cells = _foot_block(deck, card.foot, ground, width - room, bool(tag)) if card.foot else []
    holds_block, left = bool(cells), width - sum(wide for _, wide in cells)
    if tag:
        cells = [(text_box(typesetter, "tag", role, tag, left), left), *cells]
    if not cells:
        return None
    row = row_of(typesetter, (box for box, _ in cells))
    grid = Grid("masthead", tuple(wide for _, wide in cells), (row,))
    return Foot(grid, row.height * deck.size, holds_block)


@lru_cache(maxsize=256)
def _foot_block(
    deck: CardFormat, block: Block, role: RoleStyle, room: float, is_right: bool
) -> list[tuple[Box, float]]:
    text: Text
    match block:
        case Block(title="", reference="", parts=(Notes((text,)),)) if room > 6:
            pass
        case _:
            return []
    typesetter, cells = deck.typesetter, []
    if name := block.icon or typesetter.theme.icon("", block.id):
        drawing = icon_graphic(name, "hue", 1.05)
        drawing = drawing._replace(width=drawing.width + 0.25)
        cells.append((shape_box(typesetter, "icon", role, drawing), drawing.width))
        room -= drawing.width
    box = text_box(typesetter, "note", role, text, room)
    used = max((line.width for line in box.lines), default=0.0) + 0.02 if is_right else room
    return [*cells, (box, min(room, used))] if len(box.lines) <= _FOOT_LINES else []


def foot_top(deck: CardFormat, foot: Foot, credit: float) -> float:
    """Of its tint, which takes in a credit of this height."""
    return deck.height - deck.margin - credit - foot.height - _PAD[0] * deck.size * 0.8


def foot_frame(deck: CardFormat, foot: Foot, credit: float) -> tuple[Frame, tuple[Mark, ...]]:
    top, fill = foot_top(deck, foot, credit), deck.typesetter.roles["tag"].fill
    frame = _frame(
        deck, "foot", [foot.row], deck.margin, deck.height - deck.margin - credit - foot.height
    )
    x = -deck.bleed or _edge(deck)
    if not fill:
        return frame, (Rectangle(x, top, deck.width - 2 * x, 0.5, "ink"),)
    right, bottom = deck.width - x, deck.height - x
    return frame, (Rectangle(x, top, right - x, bottom - top, fill),)


def _edge(deck: CardFormat) -> float:
    """How far a band keeps from the cut when there is no bleed."""
    return deck.margin - (0.0 if deck.is_sheet else _OVERHANG)


def _tag_scale(deck: CardFormat, is_first: bool) -> float:
    return _NAME[deck.is_sheet] * (1.0 if is_first else 0.88)


def _quiet(role: RoleStyle) -> str:
    """The colour of what stands beside the name."""
    colour = role.type.colour
    return {"banner-text": "banner-muted"}.get(colour, colour) if role.fill else "muted"


def _scaled(style: Style, scale: float) -> Style:
    return style._replace(scale=style.scale * scale)


@lru_cache(maxsize=64)
def _bare(role: RoleStyle) -> RoleStyle:
    return role._replace(fill=None, rule=None, padding=0.0, inset=0.0)


def _frame(deck: CardFormat, name: str, grids: list[Grid], x: float, y: float) -> Frame:
    size, height = deck.size, sum(grid.height for grid in grids)
    return Frame(
        name, x, y, sum(grids[0].widths) * size, height * size, size, tuple(grids), "masthead"
    )
