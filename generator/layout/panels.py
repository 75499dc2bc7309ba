"""A run of panels with their mastheads and credits: a screen's side, or a cheat sheet."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import mode
from typing import Literal

from generator.blocks import Block, Picture
from generator.layout.block import BlockBox, LayoutContext
from generator.layout.boxes import TooNarrowError
from generator.layout.fitting import Fitter
from generator.layout.mastheads import (
    PAGE_MARGIN,
    credit_frame,
    masthead_bleed,
    panel_masthead,
)
from generator.layout.pages import Frame, Page
from generator.layout.placing import place_panel
from generator.problems import InputError, input_error
from generator.themes.theme import TypeRange

_UNDER_MASTHEAD = 8.0
_OVER_CREDIT = 6.0
_LEAST_ROOM = 60.0


def title_too_large() -> InputError:
    cause = "the title fills a panel this small"
    return input_error(f"the blocks do not fit: {cause}; choose a larger size")


def _topics(blocks: Sequence[Block]) -> str:
    """A name for their panel, if most of them have a topic."""
    topics = [block.topic for block in blocks if block.topic]
    return " · ".join(dict.fromkeys(topics)) if 2 * len(topics) >= len(blocks) else ""


@dataclass(frozen=True)
class PanelFormat:
    """The fixed parts of each panel, and the room that they leave. Lengths are in points."""

    context: LayoutContext
    width: float
    height: float
    title: str
    subtitle: str
    credit: str
    side: Literal["front", "players"] = "front"
    logo: Picture | None = None
    bleed: float = 0.0
    enlarged: float = 1.0  # the title, on a page as large as a poster

    @property
    def inner_width(self) -> float:
        return self.width - 2 * PAGE_MARGIN

    @cached_property
    def title_size(self) -> float:
        usual = 34.0 if self.side == "players" else 20.0
        return max(16.0, min(usual * self.enlarged, self.width / 24, self.height / 15))

    @cached_property
    def corner(self) -> tuple[float, float]:
        try:
            masthead = self._masthead(self.title, self.subtitle, "88" * (self.side == "front"))
        except TooNarrowError as error:
            raise title_too_large() from error
        return PAGE_MARGIN, PAGE_MARGIN + masthead.height * self.title_size + _UNDER_MASTHEAD

    @cached_property
    def room(self) -> tuple[float, float]:
        if self.inner_width > _LEAST_ROOM:
            height = self._credit.y - _OVER_CREDIT * bool(self.credit) - self.corner[1]
            if height > _LEAST_ROOM:
                return self.inner_width, height
        raise title_too_large()

    def fitter(
        self, blocks: Sequence[Block], sizes: TypeRange, closed: frozenset[int] = frozenset()
    ) -> Fitter:
        return Fitter(
            self.context.typesetter, self.context.corrections, blocks, self.room, sizes, closed
        )

    def pages(
        self,
        fitter: Fitter,
        count: int,
        by_topic: bool,
        titles: Sequence[str] = (),
        notes: bool = False,
    ) -> list[Page]:
        """A panel with no title among `titles` may be named `by_topic`."""
        pages = []
        for number, panel in enumerate(fitter.fit(count, enlarged=by_topic and not notes), 1):
            tab, size = str(number) if count > 1 and self.side == "front" else "", panel.type_size
            blocks = [fitter.blocks[index] for index in panel.indexes]
            named = titles[number - 1] if number <= len(titles) else ""
            title, masthead = self._heading(named or _topics(blocks) * by_topic, tab, bool(named))
            if blocks:
                topic = mode(block.topic_id for block in blocks)
                masthead = replace(masthead, hue=self.context.typesetter.theme.hue(topic))
            frames = place_panel(
                fitter.context(size), panel.arrangement, self.corner, self.room, size, notes
            )
            fill = panel.arrangement.height * size / self.room[1] if panel.arrangement else 0.0
            pages.append(self._page(title, masthead, frames, size, fill))
        return pages

    def page_of(
        self, frames: Sequence[Frame], type_size: float, tab: str = "", hue: str | None = None
    ) -> Page:
        title, masthead = self._heading("", tab)
        return self._page(title, replace(masthead, hue=hue), frames, type_size, 1.0)

    def _page(
        self, title: str, masthead: BlockBox, frames: Sequence[Frame], type_size: float, fill: float
    ) -> Page:
        top = masthead.frame(PAGE_MARGIN, PAGE_MARGIN, self.title_size, role="masthead")
        every = (top, *frames, self._credit) if self.credit else (top, *frames)
        page = Page(title, self.side, self.width, self.height, every, type_size, fill)
        backdrop = masthead_bleed(top, self.width, self.bleed)
        return replace(page, band=masthead.hue, backdrop=backdrop) if backdrop else page

    def _heading(self, title: str, tab: str, is_named: bool = False) -> tuple[str, BlockBox]:
        """A panel's own title, if it has one that fits the masthead, or else the document's."""
        aside = " · ".join(dict.fromkeys(filter(None, (self.title, self.subtitle))))
        kept = self.corner[1] - PAGE_MARGIN - _UNDER_MASTHEAD
        tries = [(scale, aside) for scale in (1.0, 0.85, 0.7)] + [(0.7, ""), (0.5, "")] * is_named
        for scale, beside in tries if title else ():
            with suppress(TooNarrowError):
                masthead = self._masthead(title, beside, tab, scale)
                if masthead.height * self.title_size <= kept + 0.01:
                    return title, masthead
        if is_named:
            raise input_error(
                f'the panel title "{title[:60]}" is too long for its panel; shorten it'
            )
        return self.title, self._masthead(self.title, self.subtitle, tab)

    def _masthead(self, title: str, aside: str, tab: str, scale: float = 1.0) -> BlockBox:
        width = self.inner_width / self.title_size
        return panel_masthead(
            self.context, title, aside, tab, width, scale, logo=self.logo, bleeds=bool(self.bleed)
        )

    @cached_property
    def _credit(self) -> Frame:
        bottom = self.height - PAGE_MARGIN
        return credit_frame(self.context, self.credit, PAGE_MARGIN, bottom, self.inner_width)
