"""The title on the players' side, alone on a panel or on a plate, and the plates under blocks."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from generator.blocks import Picture
from generator.graphics import Mark, Rectangle, Stroke, polygon, rectangle
from generator.layout.block import BlockBox
from generator.layout.boxes import TooNarrowError, empty_box, natural_width, row_of, text_box
from generator.layout.mastheads import PAGE_MARGIN
from generator.layout.pages import Box, Frame, Grid, Page, Shape
from generator.layout.panels import PanelFormat, title_too_large
from generator.layout.player_side.star_chart import Area
from generator.layout.text import Typesetter
from generator.themes.roles import RoleStyle

_LEAST_TITLE = 16  # points
_PLATE_SHARE, _INKED_SHARE = 0.26, 0.138  # of the panel; a filled plate must be light on ink
_LOGO_SHARE = 0.22  # of the panel's height
_KEYLINE = 3.0  # of paper, which parts a plate from a picture of its own colour


class Foreground(NamedTuple):
    """What stands on one panel, over the chart or the panorama."""

    page: Page
    taken: tuple[Area, ...] = ()  # the plate, then any masthead


def plain_cover(panels: PanelFormat) -> Page:
    """The title alone, as large as stands on the panel without a cut word."""
    role, width = panels.context.typesetter.roles["cover"], panels.inner_width
    for size, block in _settings(panels, role, (panels.height - 2 * PAGE_MARGIN) * width / 6):
        if (top := (panels.height - block.height * size) / 2) >= PAGE_MARGIN:
            frame = block.frame(PAGE_MARGIN, top, size, role="masthead")
            return bare_page(panels, (frame,), size)
    raise title_too_large()


def plated_cover(panels: PanelFormat, level: float, share: float = 1.0) -> Foreground:
    """The title on a plate, under the logo, at a `level` from 0 at the top to 1 at the foot.

    `share` is of the area that it usually takes.
    """
    role = panels.context.typesetter.roles["cover"]
    is_inked = role.fill and not panels.context.typesetter.theme.is_dark
    most = share * (_INKED_SHARE if is_inked else _PLATE_SHARE) * panels.width * panels.height
    bare = role._replace(fill=None, rule=None)
    room = panels.height - 2 * PAGE_MARGIN
    for size, block in _settings(panels, bare, most, is_even=True):
        [box] = block.grids[0].rows[0].boxes
        text = max((line.width for line in box.lines), default=0.0)
        wide = min(panels.inner_width, (text + 2 * max(role.inset, 0.6)) * size)
        tall = (block.height + (role.rule.thickness if role.rule else 0.0)) * size
        if tall <= room and (wide * tall <= most or size == _LEAST_TITLE):
            break
    else:
        raise title_too_large()
    crest = min(share**0.5 * _LOGO_SHARE * panels.height, room - tall) if panels.logo else 0.0
    top = PAGE_MARGIN + (room - tall - crest) * level
    area = Area((panels.width - wide) / 2, top + crest, wide, tall)
    frames = [block.frame(PAGE_MARGIN, area.y, size, role="masthead")]
    marks = list(_title_plate(panels, area, role, size))
    if panels.logo and crest > 7 * _KEYLINE:
        frame, badge = _crest(panels, panels.logo, top, crest - 6 * _KEYLINE)
        frames, marks = [frame, *frames], [*badge, *marks]
    page = replace(bare_page(panels, tuple(frames), size), backdrop=tuple(marks))
    return Foreground(page, (area._replace(y=top, height=crest + tall),))


def bare_page(panels: PanelFormat, frames: tuple[Frame, ...], type_size: float) -> Page:
    """With no masthead."""
    return Page(panels.title, panels.side, panels.width, panels.height, frames, type_size)


def paper_plate(panels: PanelFormat, area: Area, padding: float) -> Mark:
    """On which blocks are legible, whatever lies behind."""
    corners = _corners(panels, area.grown(padding), 1.25 * padding)
    return polygon(*corners, fill="paper", stroke=Stroke(1.2, "bar"))


def _settings(
    panels: PanelFormat, role: RoleStyle, area: float, is_even: bool = False
) -> Iterator[tuple[int, BlockBox]]:
    """The title at each size, from the largest at which its letters take no more than `area`."""
    typesetter = panels.context.typesetter
    width, words = panels.inner_width, panels.title.split() or [""]
    widest = max(1.0, *(natural_width(typesetter, role, word) for word in words))
    natural = max(1.0, natural_width(typesetter, role, panels.title))
    largest = min(panels.height / 6, 0.9 * width / widest, (area / natural) ** 0.5)
    for size in range(max(_LEAST_TITLE, int(largest)), _LEAST_TITLE - 1, -1):
        with suppress(TooNarrowError):
            box = text_box(typesetter, "title", role, panels.title, 0.92 * width / size, "center")
            if is_even and len(box.lines) > 1:
                box = _evened(typesetter, role, box, width / size)
            grid = Grid("masthead", (width / size,), (row_of(typesetter, [box]),))
            yield size, panels.context.stacked("cover", width / size, [grid])


def _evened(typesetter: Typesetter, role: RoleStyle, box: Box, width: float) -> Box:
    """In the narrowest measure that takes no more lines, and cuts no more words."""
    ends = [line.end for line in box.lines]
    for share in range(88, 40, -4):
        with suppress(TooNarrowError):
            narrower = text_box(typesetter, "title", role, box.text, width * share / 100, "center")
            if [line.end for line in narrower.lines] == ends:
                box = narrower
    return box


def _title_plate(panels: PanelFormat, area: Area, role: RoleStyle, size: float) -> Iterator[Mark]:
    corner = 0.42 * size
    yield polygon(
        *_corners(panels, area, corner), fill="paper", stroke=Stroke(2 * _KEYLINE, "paper")
    )
    outline = None if role.fill else Stroke(1.2, "ink")
    yield polygon(*_corners(panels, area, corner), fill=role.fill or "paper", stroke=outline)
    if rule := role.rule:
        thick = rule.thickness * size
        yield Rectangle(area.x, area.y + area.height - thick, area.width, thick, rule.colour)


def _corners(panels: PanelFormat, area: Area, cut: float) -> list[tuple[float, float]]:
    """A plate has the outline of the theme's mastheads."""
    cut *= panels.context.typesetter.roles["masthead"].shape == "cut"
    (left, top), right, bottom = area[:2], area.x + area.width, area.y + area.height
    return [(left, top), (right - cut, top), (right, top + cut), (right, bottom), (left, bottom)]


def _crest(panels: PanelFormat, logo: Picture, top: float, tall: float) -> tuple[Frame, list[Mark]]:
    """The logo in a hex, which is drawn out sideways for a wide one."""
    typesetter, point = panels.context.typesetter, tall / 12**0.5
    scale = min(0.68 * tall / logo.height, 0.5 * panels.inner_width / logo.width)
    wide, high = logo.width * scale, logo.height * scale
    flat, middle = max(point, wide / 2 - 0.1 * point), panels.width / 2
    half = ((flat, 0), (flat + point, tall / 2), (flat, tall))
    corners = [(middle + side * x, top + y) for side in (1, -1) for x, y in half[::side]]
    ground = typesetter.theme.under_pictures or "paper"
    badge: list[Mark] = [
        polygon(*corners, fill=None, stroke=Stroke(2 * _KEYLINE, "paper")),
        polygon(*corners, fill=ground, stroke=Stroke(1.6, "ink")),
    ]
    size, role = _LEAST_TITLE, typesetter.roles["cover"]
    shape = Shape(rectangle(wide / size, high / size, None, None), logo)
    box = empty_box(
        typesetter, "logo", role._replace(fill=None, rule=None, padding=0, inset=0), shape
    )
    grid = Grid("masthead", (shape.width,), (row_of(typesetter, [box]),))
    block = panels.context.stacked("logo", shape.width, [grid])
    return block.frame(middle - wide / 2, top + (tall - high) / 2, size, role="masthead"), badge
