"""Putting a block into a document and taking it out, on the referee's side or the players'."""

from dataclasses import replace

from generator.designer.blocks.choices import Choices, without, write_choices
from generator.designer.blocks.outline import has_worlds
from generator.designer.design import Design, LoadedProject, load_design
from generator.designer.mistakes import refuse_if_broken
from generator.problems import input_error, unknown
from generator.project.selection import MAP
from generator.project.settings import BlockEntry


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
        design = write_choices(loaded, replace(Choices.of(loaded.settings), remove=kept))
        loaded = load_design(design, whole=False)
    if block_id in loaded.block_ids:
        return loaded.design
    old, entry = Choices.of(loaded.settings), BlockEntry(id=block_id)
    if old.blocks and not old.add:
        return write_choices(loaded, replace(old, blocks=[*without(old.blocks, block_id), entry]))
    return write_choices(loaded, replace(old, add=[*without(old.add, block_id), entry]))


def untick(loaded: LoadedProject, block_id: str) -> Design:
    if loaded.block_ids == [block_id]:
        raise input_error("a document needs at least one block; tick another first")
    old = Choices.of(loaded.settings)
    new = replace(old.without(block_id), remove=old.remove, players=old.players)
    # With its `blocks` emptied, a document would fall back to a preset.
    new = replace(new, blocks=new.blocks or old.blocks)
    if new != old:
        loaded = load_design(write_choices(loaded, new), whole=False)
    if block_id not in loaded.block_ids:
        return loaded.design
    return write_choices(
        loaded, replace(Choices.of(loaded.settings), remove=[*old.remove, block_id])
    )


def show_to_players(loaded: LoadedProject, block_id: str, before: str | None) -> Design:
    if loaded.valid_document.kind != "screen":
        raise input_error("only a screen has a players' side")
    _check_known(loaded, block_id)
    old = _with_players_named(loaded)
    players = without(old.players, block_id)
    at = next((at for at, entry in enumerate(players) if entry.id == before), len(players))
    entry = next((each for each in old.players if each.id == block_id), BlockEntry(id=block_id))
    players.insert(at, entry.model_copy(update={"beside": False}))
    design = write_choices(loaded, replace(old, players=players))
    refuse_if_broken(loaded, load_design(design, whole=False))
    return design


def hide_from_players(loaded: LoadedProject, block_id: str) -> Design:
    old = _with_players_named(loaded)
    if all(entry.id != block_id for entry in old.players):
        raise input_error(f'the block "{block_id}" is not on the players\' side')
    return write_choices(loaded, replace(old, players=without(old.players, block_id)))


def _check_known(loaded: LoadedProject, block_id: str) -> None:
    system, own = loaded.valid_document.system, loaded.project.custom_blocks
    known = [*system.blocks, *own, *loaded.settings.remove]
    if block_id in known or ":" in block_id:
        return
    if block_id != MAP:
        raise input_error(unknown("block", block_id, known))
    if not has_worlds(loaded):
        raise input_error("a map needs worlds; import a sector file first")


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
