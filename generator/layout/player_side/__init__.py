"""The side of a screen that the players see: its artwork, its blocks and its title."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from generator.blocks import Block, Picture, PlayerSide
from generator.graphics import Mark, Rectangle
from generator.layout.fitting import Fitter, Panel
from generator.layout.mastheads import PAGE_MARGIN
from generator.layout.pages import Frame, Page, covering
from generator.layout.panels import PanelFormat
from generator.layout.placing import place_panel
from generator.layout.player_side.covers import (
    Foreground,
    bare_page,
    paper_plate,
    plain_cover,
    plated_cover,
)
from generator.layout.player_side.star_chart import Area, star_chart
from generator.maps import StarMap
from generator.problems import input_error
from generator.themes.theme import TypeRange

_PADDING = 13.0  # points between a plate's edge and what stands on it
_LEAST_PADDING = 4.0  # which keeps a plate's outline within a printer's reach
_CLEARING = 10.0
_NARROWER = (0.5, 0.62, 0.75)  # shares of a panel's width, for blocks that do not need it all
_LOOSER = 1.15  # than blocks at their least height
_NEARLY_FULL = 0.8
_MOST_CROPPED = 0.06  # of artwork that is near enough to the panel's shape to fill it


class PlayerPanels:
    """Artwork takes the middle panels, blocks the outer ones, and the title any left over.

    Over a panorama or a star chart they stand on plates, and the title is printed once.
    """

    def __init__(self, side: PlayerSide, referees: PanelFormat) -> None:
        self.side, title = side, side.title or referees.title
        self.panels = replace(referees, title=title, subtitle="", credit="", side="players")
        self.theme = referees.context.typesetter.theme
        # Blocks of one topic may part, so that there is one at either end. Those abreast may not.
        runs = list(accumulate(not block.beside for block in side.blocks))
        self.runs = len(set(runs))
        self.blocks = [
            replace(block, panel=None, topic=str(run) if runs.count(run) > 1 else "")
            for block, run in zip(side.blocks, runs, strict=True)
        ]
        self.sizes = self.theme.type["players"]
        self.fitter = self.panels.fitter(self.blocks, self.sizes) if self.blocks else None
        self.for_blocks = self.fitter.fewest_panels() if self.fitter else 0
        self.fewest = len(side.artwork) + self.for_blocks

    def pages(self, count: int) -> list[Page]:
        side, fitter = self.side, self.fitter
        free = count - len(side.artwork)
        if free < bool(fitter) or (fitter and free < self.for_blocks and not fitter.fits(free)):
            raise input_error(
                f"the player side does not fit {count} panel{'s' * (count > 1)}. "
                f"{self.fewest} panels would do; or drop a picture or a block",
                side.artwork[-1].place if side.artwork else None,
            )
        wanted = min(free, max(self.for_blocks, min(2, self.runs)))  # one at either end
        if side.panorama or self.theme.backdrop != "none":
            # A panel for the title is worth more than blocks at both ends.
            wanted -= wanted == free > self.for_blocks
            return self._over_backdrop(self._foregrounds(wanted, free - wanted))
        panels = self.panels
        middle = [self._plain_artwork(picture) for picture in side.artwork]
        outer = panels.pages(fitter, wanted, by_topic=False) if fitter else []
        covers = [plain_cover(panels)] * (free - len(outer))
        outer, middle = (outer, covers + middle) if outer else (covers, middle)
        half = (len(outer) + 1) // 2
        return [*outer[:half], *middle, *outer[half:]]

    def _plain_artwork(self, picture: Picture) -> Page:
        panels, titled = self.panels, bool(self.side.title)
        if not titled and (page := self._to_the_bleed(picture)):
            return page
        frame, _ = self._artwork(picture, self._room(titled))
        page = panels.page_of([frame], frame.type_size)
        return page if titled else bare_page(panels, (frame,), frame.type_size)

    def _foregrounds(self, for_blocks: int, spare: int) -> list[Foreground]:
        """The title has the spare panel nearest the middle, or else heads the middle panel."""
        side, panels = self.side, self.panels
        left, right = (for_blocks + 1) // 2, for_blocks // 2
        before = (spare + 1) // 2 if right == left else spare // 2
        kinds = ["blocks"] * left + ["spare"] * before + ["artwork"] * len(side.artwork)
        kinds += ["spare"] * (spare - before) + ["blocks"] * right
        titled = min(
            range(len(kinds)),
            key=lambda at: (kinds[at] != "spare", abs(2 * at + 1 - len(kinds))),
        )
        # As on a plain side, art that has no title of its own is left to speak for itself.
        if not side.title and (side.panorama or not (spare or for_blocks)):
            titled = -1
        headed = kinds[titled] if titled >= 0 else ""
        pictures = iter(side.artwork)
        blocks = self._blocks(for_blocks, headed == "blocks", titled)
        foregrounds = []
        for at, kind in enumerate(kinds):
            if kind == "blocks":
                foregrounds.append(next(blocks))
            elif kind == "artwork":
                foregrounds.append(self._plated_artwork(next(pictures), at == titled))
            elif at == titled and side.panorama:  # clear of the middle of the picture
                foregrounds.append(plated_cover(panels, 0.95, 0.6))
            elif at == titled and spare == 1:  # which leaves room for a drawing below
                foregrounds.append(plated_cover(panels, 0.15, 0.85))
            elif at == titled:
                foregrounds.append(plated_cover(panels, 0.46))
            else:
                foregrounds.append(Foreground(bare_page(panels, (), self.sizes.least)))
        return foregrounds

    def _over_backdrop(self, foregrounds: Sequence[Foreground]) -> list[Page]:
        panels, pages = self.panels, [each.page for each in foregrounds]
        if self.side.panorama:
            whole = Area(0, 0, panels.width * len(pages), panels.height).grown(panels.bleed)
            art = covering(self.side.panorama, *whole)
            return [
                replace(page, artwork=page.artwork or art._replace(x=art.x - at * panels.width))
                for at, page in enumerate(pages)
            ]
        rule = panels.context.typesetter.roles["cover"].rule
        parts = star_chart(
            self.theme,
            rule.colour if rule else "hue",
            panels.title,
            (panels.width, panels.height),
            [each.taken for each in foregrounds],
        )
        return [
            replace(page, backdrop=(part, *page.backdrop)) if self._shows_round(taken) else page
            for (page, taken), part in zip(foregrounds, parts, strict=True)
        ]

    def _shows_round(self, taken: Sequence[Area]) -> bool:
        """Whether more than a sliver of the chart would, which might be taken for dirt."""
        if not taken:
            return True
        spare = max(
            self.panels.width - taken[0].width,
            self.panels.height - sum(each.height for each in taken),
        )
        return spare > PAGE_MARGIN * (1 if self.panels.bleed else 5)

    def _room(self, under_masthead: bool) -> Area:
        panels = self.panels
        if under_masthead:
            return Area(*panels.corner, *panels.room)
        return Area(0, 0, panels.width, panels.height).grown(-PAGE_MARGIN)

    def _on_plate(
        self, frames: Sequence[Frame], area: Area, size: float, headed: bool
    ) -> Foreground:
        panels = self.panels
        clear = min(area.x, panels.width - area.x - area.width) - PAGE_MARGIN
        padding = _PADDING if clear > _PADDING - 0.01 else _LEAST_PADDING
        plate = area.grown(padding)
        ground: tuple[Mark, ...] = (paper_plate(panels, area, padding),) if frames else ()
        if ground and not (self.side.panorama or panels.bleed):  # or stubs of the chart show
            ground = (Rectangle(*plate.grown(_CLEARING), "paper"), *ground)
        if not headed:
            page = replace(bare_page(panels, tuple(frames), size), backdrop=ground)
            return Foreground(page, (plate,))
        page = panels.page_of(frames, size)
        top = Area(page.frames[0].x, page.frames[0].y, page.frames[0].width, page.frames[0].height)
        page = replace(page, backdrop=(*ground, Rectangle(*top.grown(3), "paper"), *page.backdrop))
        return Foreground(page, (plate, top))

    def _blocks(self, count: int, headed: bool, titled: int) -> Iterator[Foreground]:
        """Plates give up their padding rather than fail to hold what a plain side holds."""
        for room in (self._room(headed).grown(-_PADDING), self._room(headed), self._room(True)):
            fitter = self._fitter(self.blocks, room, self.sizes)
            if min(room[2:]) > 0 and not fitter.cut_words and fitter.fits(count):
                break
        fitted = fitter.fit(count)
        held = Counter(index for panel in fitted for index in panel.indexes)
        for at, panel in enumerate(fitted):
            size, area = panel.type_size, room
            if not panel.arrangement:
                yield self._on_plate((), area._replace(height=0), size, headed and at == titled)
                continue
            blocks = [fitter.blocks[n] for n in panel.indexes]
            is_whole = all(held[index] == 1 for index in panel.indexes)
            if is_whole and any(isinstance(part, StarMap) for one in blocks for part in one.parts):
                # Larger type would go to its key, and take room from the map.
                size = min(size, self.sizes.target + 2)
                [panel] = self._fitter(blocks, room, TypeRange(size, size, size)).fit(1)
            elif is_whole:
                panel, width = self._narrowest(panel, blocks, room)
                is_right = at >= (count + 1) // 2
                area = room._replace(x=room.x + (room.width - width) * is_right, width=width)
            assert panel.arrangement
            if (height := panel.arrangement.height * size * _LOOSER) < _NEARLY_FULL * room.height:
                area = area._replace(height=height)
            frames = place_panel(
                fitter.context(size), panel.arrangement, area[:2], area[2:], size, False
            )
            used = max(frame.y + frame.height for frame in frames) - area.y
            # A plate of full width keeps its height, unless the chart has room to show below.
            if used < (0.93 if area.width < room.width else _NEARLY_FULL) * room.height:
                area = area._replace(height=used)
            yield self._on_plate(frames, area, size, headed and at == titled)

    def _narrowest(self, panel: Panel, blocks: Sequence[Block], room: Area) -> tuple[Panel, float]:
        """The panel in a lesser width, if its blocks then cover much less of what is behind."""
        assert panel.arrangement
        best, width, size = panel, room.width, panel.type_size
        least = 0.85 * panel.arrangement.height
        has_picture = any(isinstance(part, Picture) for one in blocks for part in one.parts)
        for share in () if has_picture else _NARROWER:  # a map is read from across the table
            narrow = room._replace(width=room.width * share)
            fitter = self._fitter(blocks, narrow, TypeRange(size, size, size))
            if not fitter.cut_words and fitter.fits(1):
                [found] = fitter.fit(1)
                if found.arrangement and (covered := found.arrangement.height * share) < least:
                    best, width, least = found, narrow.width, covered
        return best, width

    def _fitter(self, blocks: Sequence[Block], room: Area, sizes: TypeRange) -> Fitter:
        context = self.panels.context
        return Fitter(context.typesetter, context.corrections, blocks, room[2:], sizes)

    def _plated_artwork(self, picture: Picture, headed: bool) -> Foreground:
        if not headed and (page := self._to_the_bleed(picture)):
            return Foreground(page, (Area(0, 0, page.width, page.height),))
        room = self._room(headed).grown(-_PADDING)
        frame, area = self._artwork(picture, room)
        if area.width * area.height > _NEARLY_FULL * room.width * room.height:
            area = room  # so that its plate lines up with those on other panels
        return self._on_plate([frame], area, frame.type_size, headed)

    def _to_the_bleed(self, picture: Picture) -> Page | None:
        """Other artwork is never cropped, as it may be a map."""
        panels = self.panels
        whole = Area(0, 0, panels.width, panels.height).grown(panels.bleed)
        art = covering(picture, *whole)
        shown = whole.width * whole.height / (art.width * art.height)
        if not panels.bleed or shown < 1 - _MOST_CROPPED:
            return None
        return replace(bare_page(panels, (), self.sizes.least), artwork=art)

    def _artwork(self, picture: Picture, room: Area) -> tuple[Frame, Area]:
        """Its frame, and the part of that which it covers."""
        size = 16.0
        tallest = room.height / size - 0.3
        context = replace(self.panels.context, tallest_picture=tallest, is_artwork=True)
        block = context.block(Block("artwork", "", (picture,)), room.width / size)
        top = room.y + (room.height - (block.height + block.stretch) * size) / 2
        frame = block.frame(room.x, top, size, block.stretch)
        [(_, width)] = frame.pictures()
        return frame, Area(room.x + (room.width - width) / 2, top, width, frame.height)
