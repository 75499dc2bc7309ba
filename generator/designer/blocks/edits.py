"""The edits to the blocks of a screen or a cheat sheet, and ticking them on either side."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from generator.designer.blocks.choices import Choices, without, write
from generator.designer.blocks.ordering import chosen, move, pin
from generator.designer.blocks.outline import form, has_worlds
from generator.designer.blocks.panels import (
    Shown,
    add_panel,
    fix,
    name_panel,
    place,
    remove_panel,
    set_panel_count,
    unpin_all,
)
from generator.designer.blocks.systems import change_system, start_over
from generator.designer.design import (
    Design,
    Edit,
    LoadedProject,
    OneLine,
    SoughtBlock,
    load_design,
)
from generator.problems import InputError, input_error, unknown
from generator.project.selection import MAP
from generator.project.settings import HANDOUTS, BlockEntry, Panel

__all__ = ["EDITS", "change_system", "form", "set_panel_count", "start_over", "tick", "untick"]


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
                return replace(design, said=(*design.said, said))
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
            loaded = load_design(_off_players_side(loaded, self.block), whole=False)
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
            return _off_players_side(loaded, self.block)
        if self.shown:
            chosen(loaded, self.block)
            if len(self.shown.panels) > 1:
                printed = [name for name in self.shown.unprinted if name != self.block]
                shown = self.shown.model_copy(update={"unprinted": printed})
                loaded = load_design(fix(loaded, shown), whole=False)
            loaded = load_design(untick(loaded, self.block), whole=False)
        return _turned_to(self.block, _on_players_side(loaded, self.block, self.before), "players")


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


def tick(loaded: LoadedProject, block_id: str) -> Design:
    _check_known(loaded, block_id)
    removed = [
        key
        for name in loaded.settings.remove
        for key in [k for k, own in loaded.project.custom_blocks.items() if own.whole == name]
        or [name]
    ]
    if block_id in removed:
        kept = [name for name in removed if name != block_id]
        design = write(loaded, replace(Choices.of(loaded.settings), remove=kept))
        loaded = load_design(design, whole=False)
    if block_id in loaded.block_ids:
        return loaded.design
    old, entry = Choices.of(loaded.settings), BlockEntry(id=block_id)
    if old.blocks and not old.add:
        return write(loaded, replace(old, blocks=[*without(old.blocks, block_id), entry]))
    return write(loaded, replace(old, add=[*without(old.add, block_id), entry]))


def untick(loaded: LoadedProject, block_id: str) -> Design:
    if loaded.block_ids == [block_id]:
        raise input_error("a document needs at least one block; tick another first")
    old = Choices.of(loaded.settings)
    new = replace(
        old.with_lists(each and without(each, block_id) for each in old.lists),
        # With its `blocks` emptied, a document would fall back to a preset.
        blocks=without(old.blocks, block_id) or old.blocks,
        add=without(old.add, block_id),
        pins={name: panel for name, panel in old.pins.items() if name != block_id},
    )
    if new != old:
        loaded = load_design(write(loaded, new), whole=False)
    if block_id not in loaded.block_ids:
        return loaded.design
    return write(loaded, replace(Choices.of(loaded.settings), remove=[*old.remove, block_id]))


def _check_known(loaded: LoadedProject, block_id: str) -> None:
    system, own = loaded.valid_document.system, loaded.project.custom_blocks
    known = [*system.blocks, *own, *loaded.settings.remove]
    if block_id in known or ":" in block_id:
        return
    if block_id != MAP:
        raise input_error(unknown("block", block_id, known))
    if not has_worlds(loaded):
        raise input_error("a map needs worlds; import a sector file first")


def _on_players_side(loaded: LoadedProject, block_id: str, before: str | None) -> Design:
    if loaded.valid_document.kind != "screen":
        raise input_error("only a screen has a players' side")
    _check_known(loaded, block_id)
    old = _with_players_named(loaded)
    players = without(old.players, block_id)
    at = next((at for at, entry in enumerate(players) if entry.id == before), len(players))
    entry = next((each for each in old.players if each.id == block_id), BlockEntry(id=block_id))
    players.insert(at, entry.model_copy(update={"beside": False}))
    design = write(loaded, replace(old, players=players))
    added = load_design(design, whole=False)
    if added.report.failed and not loaded.report.failed:
        raise InputError(*added.report.problems)
    return design


def _off_players_side(loaded: LoadedProject, block_id: str) -> Design:
    old = _with_players_named(loaded)
    if all(entry.id != block_id for entry in old.players):
        raise input_error(f'the block "{block_id}" is not on the players\' side')
    return write(loaded, replace(old, players=without(old.players, block_id)))


def _with_players_named(loaded: LoadedProject) -> Choices:
    """Each by its own id, where the list names a whole file of tables."""
    old = Choices.of(loaded.settings)
    library = loaded.project.resources.library(loaded.settings.tables)
    players = [
        entry.model_copy(update={"id": library.paths.get(name, name)})
        for entry in old.players
        for name in library.meant_by(entry.id)
    ]
    return replace(old, players=players)
