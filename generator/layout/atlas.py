"""The pages of a map: the drawing, its key, and a table beside them that runs on if it must."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import count
from math import inf
from typing import NamedTuple

from generator.blocks import Atlas, Block, MapSheet
from generator.layout.block import BlockBox, HeightCorrections, LayoutContext
from generator.layout.boxes import TooNarrowError
from generator.layout.fragmentation import fragment, step_count
from generator.layout.maps import entries_shown, map_grid
from generator.layout.pages import Frame, Page, PageSetup
from generator.layout.panels import PanelFormat
from generator.layout.text import Typesetter, typesetter_for
from generator.maps import KeyEntry, MapKey
from generator.paper.sizes import Size
from generator.problems import input_error

_TOPIC = "worlds"
_USUAL_SIDE = 612.0  # points; on a page with a longer short side, all type grows in step
_GUTTER, _GAP = 16.0, 7.0
_BETWEEN_BLOCKS = 0.7  # em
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


class _FirstPage(NamedTuple):
    map: Frame
    key: list[Frame]  # none, if it is too long for its place
    flowing: list[Block]
    rest: _Area  # where those start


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

    @property
    def _key_size(self) -> float:
        return self._sizes[len(self._sizes) // 2]

    @property
    def _spaces(self) -> tuple[float, float]:
        """Across and down."""
        return _GUTTER * self.panel.enlarged, _GAP * self.panel.enlarged

    def pages(self) -> Iterator[Page]:
        is_wide = self._room.width > self._room.height
        down = _ABOVE if self.sheet.listing else 1.0
        plan = self._key_beside() if is_wide else self._key_below(down)
        if is_wide and (together := self._in_one_column(plan)):
            yield together
            return
        later: list[list[Frame]] = []
        if whole := self._whole(plan.flowing, plan.rest):
            size, frames = whole
        else:
            if not is_wide:  # with a second page, a map can have this one
                plan = self._key_below(1.0)
            size = self._with_fewest_pages(plan.flowing, plan.rest)
            frames, *later = self._run_on(plan.flowing, plan.rest, size)
        yield self._page([plan.map, *frames, *plan.key], size)
        yield from (replace(self._page(each, size), continued=True) for each in later)

    def _in_one_column(self, plan: _FirstPage) -> Page | None:
        """Everything beside the map in one size of type, with the codes and the key at the foot."""
        sheet, sizes = self.sheet, self._sizes
        if not (sheet.listing and sheet.footnote):
            return None
        entries = entries_shown(sheet.key.entries, sheet.map, plan.map.width)
        blocks = [*sheet.listing, sheet.footnote, self._key_block("key", entries)]
        column = plan.rest._replace(height=self._room.height)
        allowed = sizes[: len(sizes) * 3 // 4 + 1]
        found = bisect_left(allowed, True, key=partial(self._fit, blocks, column))
        if found == len(allowed):
            return None
        size = allowed[found]
        frames = list(self._stack(blocks, column, size))
        spare = column.bottom - frames[-1].y - frames[-1].height
        # The gaps share a little spare room. The rest goes above the codes and the key.
        each_gap = min(spare / (len(frames) - 1), size)
        shifts = [*(each_gap * at for at in range(len(frames) - 2)), spare - each_gap, spare]
        moved = (replace(each, y=each.y + by) for each, by in zip(frames, shifts, strict=True))
        return self._page([plan.map, *moved], size)

    def _key_block(self, name: str, entries: Sequence[KeyEntry]) -> Block:
        title = self._context.typesetter.language.text_in("of a map", "Key")
        return Block(name, title, (MapKey(tuple(entries)),), topic_id=_TOPIC, icon="list")

    def _page(self, frames: Sequence[Frame], size: float) -> Page:
        hue = self._context.typesetter.theme.hue(_TOPIC)
        return self.panel.page_of(frames, size, self.sheet.tab, hue)

    def _key_beside(self) -> _FirstPage:
        room, (gutter, gap) = self._room, self._spaces
        drawing = self._map(room._replace(width=room.width * _BESIDE))
        drawing = replace(drawing, y=room.y + (room.height - drawing.height) / 2)
        left = drawing.x + drawing.width + gutter
        column = room._replace(x=left, width=room.x + room.width - left)
        tallest = column.height * (_KEY_SHARE if self.sheet.listing else 1)
        key, flowing = self._key(drawing.width, column, tallest)
        rest = column._replace(height=column.height - sum(each.height + gap for each in key))
        return _FirstPage(drawing, key, flowing, rest)

    def _key_below(self, down: float) -> _FirstPage:
        """`down` is the most of the page's height that the map may take."""
        room, (_, gap) = self._room, self._spaces
        longest, _ = self._key(inf, room, room.height * (1 - _ABOVE) * _KEY_SHARE)
        reserved = sum(each.height + gap for each in longest)
        drawing = self._map(room._replace(height=min(room.height - reserved, down * room.height)))
        drawing = replace(drawing, x=room.x + (room.width - drawing.width) / 2)
        key, flowing = self._key(drawing.width, room, reserved)
        top = drawing.y + drawing.height + gap
        bottom = room.bottom - sum(each.height + gap for each in key)
        return _FirstPage(drawing, key, flowing, room._replace(y=top, height=bottom - top))

    def _key(
        self, map_width: float, area: _Area, tallest: float
    ) -> tuple[list[Frame], list[Block]]:
        """What of it stands at the foot of an area, and the blocks that flow.

        If it is too long, its symbols stay with the map, and its codes follow the table.
        """
        entries = entries_shown(self.sheet.key.entries, self.sheet.map, map_width)
        symbols = [each for each in entries if each.needs != "codes"]
        for kept in (entries, symbols):
            box = self._context.block(self._key_block("key", kept), area.width / self._key_size)
            if (height := box.height * self._key_size) <= tallest:
                frame = box.frame(area.x, area.bottom - height, self._key_size)
                codes = [each for each in entries if each not in kept]
                return [frame], [
                    *self.sheet.listing,
                    *[self._key_block("codes", codes)] * bool(codes),
                ]
        return [], [*self.sheet.listing, self._key_block("key", entries)]

    def _map(self, area: _Area) -> Frame:
        context, name, size = self._context, self.sheet.id, self._key_size
        tallest = area.height / size / context.correction_of(name)
        grid = map_grid(context.typesetter, self.sheet.map, area.width / size, tallest, size)
        box = context.stacked(name, sum(grid.widths), [grid], context.typesetter.theme.hue(_TOPIC))
        return box.frame(area.x, area.y, size)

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
            top += frame.height + size * _BETWEEN_BLOCKS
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
                    taken = frame.height + size * _BETWEEN_BLOCKS
                    area = area._replace(y=area.y + taken, height=area.height - taken)
                elif page and area.height == self._room.height:
                    raise TooNarrowError
                if (start := stop) < step_count(block):
                    page, area = next(columns)
        return list(pages.values())

    def _later_columns(self) -> Iterator[tuple[int, _Area]]:
        """Each with its page. A wide page has two, so that the eye can follow a row."""
        room, (gutter, _) = self._room, self._spaces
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
