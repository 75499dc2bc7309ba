"""Reordering and pinning one block, where the layout is left to place the others."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from generator.designer.blocks.choices import Choices, Entries, without, write_choices
from generator.designer.design import Design, LoadedProject, load_design
from generator.problems import input_error
from generator.project import BlockRef, CustomBlock
from generator.project.settings import BlockEntry


def move(loaded: LoadedProject, block_id: str, position: int) -> Design:
    """An order of one's own needs the whole list, which then replaces the preset."""
    order, settings = require_chosen(loaded, block_id), loaded.settings
    order.remove(block_id)
    order.insert(position, block_id)
    pinned = {ref.id: ref.panel for ref in loaded.valid_document.blocks}
    entries = [
        entry.model_copy(update={"panel": None if entry.id in settings.pins else pinned[entry.id]})
        for entry in in_order(loaded, order)
    ]
    entries += faulty_entries(loaded, (*settings.blocks, *settings.add))
    pins = {name: panel for name, panel in settings.pins.items() if name not in settings.remove}
    choices = replace(as_own_list(loaded), blocks=entries, pins=pins)
    if settings.panel_blocks or settings.panels_are_filled:
        lists, others = _split_by_panel(loaded, entries, block_id)
        listed = {entry.id for each in lists for entry in each or ()}
        pins = {name: at for name, at in pins.items() if name not in listed and name in order}
        blocks, add = (others, []) if None in lists else ([], others)
        choices = replace(choices.with_lists(lists), blocks=blocks, add=add, pins=pins)
    elif loaded.valid_document.kind != loaded.entry.kind and settings.panels in (None, 1):
        # A preset has made this screen a handout, which `blocks` would undo.
        choices = replace(choices.with_lists([entries]), blocks=[], pins={})
    return write_choices(loaded, choices)


def as_own_list(loaded: LoadedProject) -> Choices:
    """With no blocks but the panels'. A preset stays for its title, and to keep a handout one."""
    choices = Choices.of(loaded.settings)
    preset = loaded.valid_document.system.presets.get(choices.preset)
    name = choices.preset if preset and preset.title else ""
    return replace(choices, preset=name, blocks=[], add=[], remove=[], pins={})


def in_order(loaded: LoadedProject, order: Sequence[str]) -> list[BlockEntry]:
    """A block stays beside another only while it follows that one."""
    pairs = {(one.id, ref.id) for one, ref in pairwise(loaded.valid_document.blocks) if ref.beside}
    return [BlockEntry(id=pair[1], beside=pair in pairs) for pair in pairwise(["", *order])]


def faulty_entries(loaded: LoadedProject, entries: Entries) -> list[BlockEntry]:
    """A block with a mistake in it is not loaded, but it is still wanted."""
    wholes = (block.whole for block in loaded.project.custom_blocks.values())
    paths = loaded.project.resources.library(loaded.settings.tables).paths
    settled = {*loaded.block_ids, *loaded.settings.remove, *wholes}
    return [entry for entry in entries if paths.get(entry.id, entry.id) not in settled]


def is_among(ref: BlockRef, names: Collection[str]) -> bool:
    return ref.id in names or (isinstance(ref.source, CustomBlock) and ref.source.whole in names)


def _split_by_panel(
    loaded: LoadedProject, entries: Entries, moved: str
) -> tuple[list[Entries | None], list[BlockEntry]]:
    """Blocks in their new order, as each panel's list and the rest.

    The one that was moved joins the list of the block before it, unless it is still by its own.
    """
    names = {entry.id for entry in loaded.settings.panel_blocks}
    old = Choices.of(loaded.settings).lists
    panel_of = {
        ref.id: ref.panel
        for ref in loaded.valid_document.blocks
        if ref.panel and is_among(ref, names) and ref.panel <= len(old)
    }
    at = [entry.id for entry in entries].index(moved)
    near = [panel_of.get(e.id) for e in entries[max(0, at - 1) : at + 2] if e.id != moved]
    if near and panel_of.get(moved) not in near:
        panel_of[moved] = near[0] or 0
    others = [entry for entry in entries if not panel_of.get(entry.id)]
    if moved in names and not panel_of[moved]:
        others = _unpinned(others, moved)
    lists: list[Entries | None] = []
    for number, before in enumerate(old, 1):
        here = [entry for entry in entries if panel_of.get(entry.id) == number]
        here += faulty_entries(loaded, before or ())
        lists.append(None if before is None and others and not here else here)
    return lists, others


def pin(loaded: LoadedProject, block_id: str, panel: int | None) -> Design:
    require_chosen(loaded, block_id)
    if any(entry.id == block_id for entry in loaded.settings.panel_blocks):
        choices = Choices.of(loaded.settings)
        lists = [each and without(each, block_id) for each in choices.lists]
        if panel and panel <= len(lists) and (target := lists[panel - 1]) is not None:
            lists[panel - 1], panel = [*target, BlockEntry(id=block_id)], None
        loaded = load_design(write_choices(loaded, choices.with_lists(lists)), whole=False)
    choices = Choices.of(loaded.settings)
    if not loaded.document or block_id not in loaded.block_ids:
        choices = replace(choices, add=[*choices.add, BlockEntry(id=block_id)])
    pins = {name: at for name, at in {**choices.pins, block_id: panel}.items() if at}
    blocks, add = _unpinned(choices.blocks, block_id), _unpinned(choices.add, block_id)
    return write_choices(loaded, replace(choices, pins=pins, blocks=blocks, add=add))


def _unpinned(entries: Entries, block_id: str) -> list[BlockEntry]:
    return [e.model_copy(update={"panel": None}) if e.id == block_id else e for e in entries]


def require_chosen(loaded: LoadedProject, block_id: str) -> list[str]:
    """The ids of the document's blocks, of which this must be one."""
    ids = loaded.block_ids
    if block_id not in ids:
        raise input_error(f'the block "{block_id}" is not in this document')
    return ids
