"""The edits to the blocks of a screen or a cheat sheet."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from generator.designer.blocks.ordering import move, pin, require_chosen
from generator.designer.blocks.outline import form
from generator.designer.blocks.panels import (
    Shown,
    add_panel,
    fill_panels,
    name_panel,
    place,
    remove_panel,
    unpin_all,
)
from generator.designer.blocks.ticking import hide_from_players, show_to_players, tick, untick
from generator.designer.design import (
    Design,
    Edit,
    LoadedProject,
    OneLine,
    SoughtBlock,
    load_design,
)
from generator.problems import input_error
from generator.project.settings import HANDOUTS, Panel

__all__ = ["EDITS", "form"]


class _BlockEdit(Edit):
    def __call__(self, loaded: LoadedProject) -> Design:
        document = loaded.valid_document
        if document.kind not in HANDOUTS:
            raise input_error("only a screen or a cheat sheet has blocks and panels")
        design = self.made(loaded)
        # A handout with no title of its own cannot be told from a screen once it is rearranged.
        if document.kind != loaded.entry.kind:
            now = load_design(design, whole=False).document
            if now and now.kind != document.kind:
                said = "With its blocks rearranged, this is laid out as a screen again."
                return design.saying(said)
        return design

    def made(self, loaded: LoadedProject) -> Design:
        raise NotImplementedError


class _Tick(_BlockEdit):
    block: OneLine
    on: bool

    def made(self, loaded: LoadedProject) -> Design:
        if self.on:
            return _turned_to(self.block, tick(loaded, self.block))
        return untick(loaded, self.block)


class _Move(_BlockEdit):
    block: OneLine
    position: int = Field(ge=0, le=1_000_000)

    def made(self, loaded: LoadedProject) -> Design:
        return _turned_to(self.block, move(loaded, self.block, self.position))


class _Pin(_BlockEdit):
    block: OneLine
    panel: Panel | None

    def made(self, loaded: LoadedProject) -> Design:
        return _turned_to(self.block, pin(loaded, self.block, self.panel))


class _Place(_BlockEdit):
    block: OneLine
    panel: Panel
    before: OneLine | None = None
    shown: Shown
    from_players: bool = False

    def made(self, loaded: LoadedProject) -> Design:
        if self.from_players:
            loaded = load_design(hide_from_players(loaded, self.block), whole=False)
            loaded = load_design(tick(loaded, self.block), whole=False)
        design = place(loaded, self.shown, self.block, self.panel, self.before)
        return _turned_to(self.block, design)


class _ShowPlayers(_BlockEdit):
    """With `shown`, the block leaves the referee's side."""

    block: OneLine
    on: bool = True
    before: OneLine | None = None
    shown: Shown | None = None

    def made(self, loaded: LoadedProject) -> Design:
        if not self.on:
            return hide_from_players(loaded, self.block)
        if self.shown:
            require_chosen(loaded, self.block)
            if len(self.shown.panels) > 1:
                printed = [name for name in self.shown.unprinted if name != self.block]
                shown = self.shown.model_copy(update={"unprinted": printed})
                loaded = load_design(fill_panels(loaded, shown), whole=False)
            loaded = load_design(untick(loaded, self.block), whole=False)
        return _turned_to(self.block, show_to_players(loaded, self.block, self.before), "players")


class _NamePanel(_BlockEdit):
    panel: Panel
    name: OneLine
    count: Panel  # how many the page shows, should they not be listed yet

    def made(self, loaded: LoadedProject) -> Design:
        return replace(name_panel(loaded, self.panel, self.name, self.count), sought=self.name)


class _AddPanel(_BlockEdit):
    shown: Shown

    def made(self, loaded: LoadedProject) -> Design:
        return add_panel(loaded, self.shown)


class _RemovePanel(_BlockEdit):
    panel: Panel
    shown: Shown

    def made(self, loaded: LoadedProject) -> Design:
        return remove_panel(loaded, self.shown, self.panel)


class _UnpinAll(_BlockEdit):
    def made(self, loaded: LoadedProject) -> Design:
        return unpin_all(loaded)


EDITS: dict[str, type[Edit]] = {
    "tick": _Tick,
    "move": _Move,
    "pin": _Pin,
    "place": _Place,
    "show-players": _ShowPlayers,
    "name-panel": _NamePanel,
    "add-panel": _AddPanel,
    "remove-panel": _RemovePanel,
    "unpin-all": _UnpinAll,
}


def _turned_to(
    block_id: str, design: Design, side: Literal["front", "players"] = "front"
) -> Design:
    return replace(design, sought=SoughtBlock(block_id, side))
