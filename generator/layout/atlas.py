"""The pages of a map: the drawing, its key, and a table beside them that runs on if it must."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import count
from typing import NamedTuple

from generator.blocks import Atlas, Block, MapSheet
from generator.layout.block import BlockBox, HeightCorrections, LayoutContext
from generator.layout.boxes import TooNarrowError
from generator.layout.fragmentation import fragment, step_count
from generator.layout.maps import map_grid
from generator.layout.pages import Frame, Page, PageSetup
from generator.layout.panels import PanelFormat
from generator.layout.text import Typesetter, typesetter_for
from generator.paper.sizes import Size
from generator.problems import input_error

_TOPIC = "worlds"
_USUAL_SIDE = 612.0  # points; on a page with a longer short side, all type grows in step
_GUTTER, _GAP = 16.0, 7.0
_SIZE_STEP = 0.25
_BESIDE, _ABOVE = 0.52, 0.62  # the most of a page that its map takes: across, or else down
_KEY_SHARE = 0.45  # the most of its column that a key takes before it follows the table


class _Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def bottom(self) -> float:
        return self.y + self.height


def lay_out_atlas(atlas: Atlas, setup: PageSetup, corrections: HeightCorrections) -> list[Page]:
    typesetter = typesetter_for(setup.theme, setup.language, for_cards=False)
    try:
        return _pages(atlas, typesetter, corrections, setup.size, setup.bleed)
    except TooNarrowError as error:
        raise input_error("the map does not fit a page this small; choose a larger size") from error


@lru_cache(maxsize=2)  # a document's PDF and HTML have the same pages
def _pages(
    atlas: Atlas, typesetter: Typesetter, corrections: HeightCorrections, size: Size, bleed: float
) -> list[Page]:
    context = LayoutContext(typesetter, corrections, 0.0, cut_words=True, spread=200.0)
    scale = max(1.0, min(size.points) / _USUAL_SIDE)
    blank = PanelFormat(
        context, *size.points, "", "", atlas.credit, logo=atlas.logo, bleed=bleed, enlarged=scale
    )
    return [
        page
        for sheet in atlas.sheets
        for page in _Sheet(sheet, replace(blank, title=sheet.title, subtitle=sheet.aside)).pages()
    ]


@dataclass(frozen=True)
class _Sheet:
    sheet: MapSheet
    panel: PanelFormat

    @property
    def _context(self) -> LayoutContext:
        return self.panel.context

    @property
    def _room(self) -> _Area:
        return _Area(*self.panel.corner, *self.panel.room)

    @property
    def _sizes(self) -> list[float]:
        """The largest first."""
        least, target, most = self._context.typesetter.theme.type["cheatsheet"]
        most = min(most, target + 1)  # or a table would dwarf its map, and the next page's table
        growth = self.panel.enlarged ** (1 if self.sheet.listing else 0.5)  # or a key would shout
        least, most = (round(size * growth / _SIZE_STEP) for size in (least, most))
        return [_SIZE_STEP * step for step in range(most, least - 1, -1)]

    def pages(self) -> Iterator[Page]:
        sheet, key = self.sheet, Block("key", "", (self.sheet.key,), topic_id=_TOPIC)
        drawing, key_frame, rest = self._map_and_key(key, _ABOVE if sheet.listing else 1.0)
        flowing = [*sheet.listing] if key_frame else [*sheet.listing, key]
        later: list[list[Frame]] = []
        if whole := self._whole(flowing, rest):
            size, frames = whole
        else:
            if self._room.width <= self._room.height:  # with a second page, a map can have this one
                drawing, _, rest = self._map_and_key(key, 1.0)
            size = self._with_fewest_pages(flowing, rest)
            frames, *later = self._run_on(flowing, rest, size)
        yield self._page([drawing, *frames, *filter(None, [key_frame])], size)
        yield from (replace(self._page(each, size), continued=True) for each in later)

    def _page(self, frames: Sequence[Frame], size: float) -> Page:
        hue = self._context.typesetter.theme.hue(_TOPIC)
        return self.panel.page_of(frames, size, self.sheet.tab, hue)

    def _map_and_key(self, key: Block, down: float) -> tuple[Frame, Frame | None, _Area]:
        """With the room that they leave. A key that is too long for its place has no frame."""
        room, size = self._room, self._sizes[len(self._sizes) // 2]
        gutter, gap = _GUTTER * self.panel.enlarged, _GAP * self.panel.enlarged
        if room.width > room.height:
            drawing = self._map(room._replace(width=room.width * _BESIDE), size)
            left = drawing.x + drawing.width + gutter
            column = room._replace(x=left, width=room.x + room.width - left)
            frame = self._at_foot(key, column, size)
            if frame.height > column.height * (_KEY_SHARE if self.sheet.listing else 1):
                return drawing, None, column
            return drawing, frame, column._replace(height=frame.y - gap - column.y)
        frame = self._at_foot(key, room, size)
        has_place = frame.height < room.height * (1 - _ABOVE) * _KEY_SHARE
        height = frame.y - gap - room.y if has_place else room.height
        drawing = self._map(room._replace(height=min(height, down * room.height)), size)
        drawing = replace(drawing, x=room.x + (room.width - drawing.width) / 2)
        top = drawing.y + drawing.height + gap
        rest = room._replace(y=top, height=room.y + height - top)
        return drawing, frame if has_place else None, rest

    def _map(self, area: _Area, size: float) -> Frame:
        context, name = self._context, self.sheet.id
        tallest = area.height / size / context.correction_of(name)
        grid = map_grid(context.typesetter, self.sheet.map, area.width / size, tallest, size)
        box = context.stacked(name, sum(grid.widths), [grid], context.typesetter.theme.hue(_TOPIC))
        return box.frame(area.x, area.y, size)

    def _at_foot(self, block: Block, area: _Area, size: float) -> Frame:
        box = self._context.block(block, area.width / size)
        return box.frame(area.x, area.bottom - box.height * size, size)

    def _whole(self, blocks: list[Block], area: _Area) -> tuple[float, list[Frame]] | None:
        """The largest type at which all of them fit, if there is one."""
        sizes, footnote = self._sizes, self.sheet.footnote
        tries = [([*blocks, footnote], sizes[len(sizes) * 3 // 4])] if footnote else []
        for wanted, least in (*tries, (blocks, sizes[-1])):
            allowed = [size for size in sizes if size >= least]
            found = bisect_left(allowed, True, key=partial(self._fit, wanted, area))
            if found < len(allowed):
                return allowed[found], list(self._stack(wanted, area, allowed[found]))
        return None

    def _with_fewest_pages(self, blocks: list[Block], area: _Area) -> float:
        """The largest type that takes no more of them than the least does."""
        sizes = self._sizes
        fewest = len(self._run_on(blocks, area, sizes[-1]))

        def is_as_short(size: float) -> bool:
            try:
                return len(self._run_on(blocks, area, size)) <= fewest
            except TooNarrowError:
                return False

        return sizes[bisect_left(sizes, True, key=is_as_short)]

    def _fit(self, blocks: Sequence[Block], area: _Area, size: float) -> bool:
        try:
            frames = list(self._stack(blocks, area, size))
        except TooNarrowError:
            return False
        return not frames or frames[-1].y + frames[-1].height <= area.bottom

    def _stack(self, blocks: Sequence[Block], area: _Area, size: float) -> Iterator[Frame]:
        top = area.y
        for block in blocks:
            frame = self._context.block(block, area.width / size).frame(area.x, top, size)
            top += frame.height + size / 3
            yield frame

    def _run_on(self, blocks: list[Block], first: _Area, size: float) -> list[list[Frame]]:
        """The frames of each page."""
        pages: dict[int, list[Frame]] = {0: []}
        page, area, columns = 0, first, self._later_columns()
        for block in (*blocks, *filter(None, [self.sheet.footnote])):
            start = 0
            while start < step_count(block):
                stop, box = self._piece(block, start, area, size)
                if box:
                    pages.setdefault(page, []).append(frame := box.frame(area.x, area.y, size))
                    taken = frame.height + size / 3
                    area = area._replace(y=area.y + taken, height=area.height - taken)
                elif page and area.height == self._room.height:
                    raise TooNarrowError
                if (start := stop) < step_count(block):
                    page, area = next(columns)
        return list(pages.values())

    def _later_columns(self) -> Iterator[tuple[int, _Area]]:
        """Each with its page. A wide page has two, so that the eye can follow a row."""
        room, gutter = self._room, _GUTTER * self.panel.enlarged
        across = 2 if room.width > room.height else 1
        pitch = (room.width + gutter) / across
        for page in count(1):
            for column in range(across):
                yield page, room._replace(x=room.x + column * pitch, width=pitch - gutter)

    def _piece(
        self, block: Block, start: int, area: _Area, size: float
    ) -> tuple[int, BlockBox | None]:
        """As much of a block as fits, and the step at which that stops."""

        @cache
        def set_to(stop: int) -> BlockBox:
            piece = fragment(block, start, stop, self._context.typesetter.language)
            return self._context.block(piece, area.width / size)

        stops = range(start + 1, step_count(block) + 1)
        kept = bisect_left(stops, True, key=lambda stop: set_to(stop).height * size > area.height)
        return start + kept, set_to(start + kept) if kept else None
