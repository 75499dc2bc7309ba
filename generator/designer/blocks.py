"""Choosing, ordering and placing the blocks of a screen or a cheat sheet."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import Any

from pydantic import Field

from generator.designer.design import Design, Edit, Json, LoadedProject, OneLine, load_design
from generator.designer.project_file import set_for_document, set_panel_blocks, set_where_it_stands
from generator.designer.rewriting import rewrite_file
from generator.languages import load_language
from generator.problems import input_error, unknown
from generator.project import BlockRef, CustomBlock, Document
from generator.project.sectors import MapArea
from generator.project.settings import HANDOUTS, BlockEntry, Panel
from generator.sources.limits import PANELS

_NAMING_BLOCKS = {"blocks", "add", "remove", "pins", "preset", "player_side"}


class _Tick(Edit):
    block: OneLine
    on: bool

    def __call__(self, loaded: LoadedProject) -> Design:
        return (tick if self.on else untick)(loaded, self.block)


class _Move(Edit):
    block: OneLine
    position: int = Field(ge=0, le=1_000_000)

    def __call__(self, loaded: LoadedProject) -> Design:
        return move(loaded, self.block, self.position)


class _Pin(Edit):
    block: OneLine
    panel: Panel | None

    def __call__(self, loaded: LoadedProject) -> Design:
        return pin(loaded, self.block, self.panel)


EDITS: dict[str, type[Edit]] = {"tick": _Tick, "move": _Move, "pin": _Pin}


def form(loaded: LoadedProject) -> Json:
    document = loaded.document
    return {"blocks": _blocks(loaded, document) if document and document.kind in HANDOUTS else []}


def _blocks(loaded: LoadedProject, document: Document) -> list[Json]:
    """Those in the document in their order, and then all that could be added."""
    english, rows = load_language("en"), {}

    def row(source: Any, block_id: str) -> Json:
        if isinstance(source, CustomBlock):
            return {"title": english.own(source.title), "topic": "Your own"}
        if isinstance(source, MapArea):
            return {"title": "Map", "topic": "Worlds"}
        spec = source.blocks[block_id]
        topic = spec.topic if source is document.system else source.name
        return {"title": spec.title, "topic": topic}

    for key, spec in document.system.blocks.items():
        if spec.kind != "party" or document.records:
            rows[key] = row(document.system, key)
    rows |= {key: row(block, key) for key, block in loaded.project.custom_blocks.items()}
    chosen = [
        {"id": block.id, "on": True, "panel": block.panel, **row(block.source, block.block_id)}
        for block in document.blocks
    ]
    taken = set(loaded.block_ids)
    return chosen + [{"id": key, "on": False, **rows[key]} for key in rows if key not in taken]


def set_panel_count(loaded: LoadedProject, value: str) -> Design:
    """Lengthen or shorten a list of panels. The last takes the blocks of those that go."""
    if not (value.isdecimal() and 1 <= int(value) <= PANELS):
        raise input_error(f"this document lists its panels, so give from 1 to {PANELS} of them")
    count, lists, filled = int(value), _panel_lists(loaded), loaded.settings.panels_are_filled
    # One open panel among filled ones would bring in the preset.
    lists += [[] if filled else None for _ in range(count - len(lists))]
    lists, moved = lists[:count], [entry for each in lists[count:] for entry in each or ()]
    if moved:
        lists[-1] = [*(lists[-1] or ()), *moved]
    if filled or None in lists:
        return _with_panels(loaded, lists).design
    # With no open panel left, the other blocks stay only if they are named.
    listed = {entry.id for entry in loaded.settings.panel_blocks}
    others = [
        BlockEntry(id=ref.id, beside=ref.beside)
        for ref in loaded.valid_document.blocks
        if not (ref.optional or _is_among(ref, listed))
    ]
    keys = {"preset": "", "blocks": [], "add": _written(others), "remove": _removed_tables(loaded)}
    return set_for_document(_with_panels(loaded, lists), keys)


def _is_among(ref: BlockRef, names: Collection[str]) -> bool:
    return ref.id in names or (isinstance(ref.source, CustomBlock) and ref.source.whole in names)


def _removed_tables(loaded: LoadedProject) -> list[str]:
    """Those that `remove` takes from a file that a panel lists."""
    listed, own = {entry.id for entry in loaded.settings.panel_blocks}, loaded.project.custom_blocks
    return [name for name in loaded.settings.remove if name in own and own[name].whole in listed]


def _panel_lists(loaded: LoadedProject, without: str = "") -> list[list[BlockEntry] | None]:
    return [
        None if panel.blocks is None else [entry for entry in panel.blocks if entry.id != without]
        for panel in loaded.settings.listed_panels
    ]


def _with_panels(loaded: LoadedProject, lists: Iterable[list[BlockEntry] | None]) -> LoadedProject:
    written = [
        None if each is None else _written(e.model_copy(update={"panel": None}) for e in each)
        for each in lists
    ]
    return load_design(set_panel_blocks(loaded, written), whole=False)


def _is_on_a_panel(loaded: LoadedProject, block_id: str) -> bool:
    return any(entry.id == block_id for entry in loaded.settings.panel_blocks)


def change_system(loaded: LoadedProject, name: str, scope: str | None = None) -> Design:
    """Change it for the "document" or the "project".

    With no scope it is for the project, unless other documents name blocks that it might lack.
    """
    others = [e for e in loaded.entries if e is not loaded.entry and "system" not in e.keys]
    named = any(
        _NAMING_BLOCKS & set(e.keys) or isinstance(e.keys.get("panels"), list) for e in others
    )
    if scope == "project":
        design = rewrite_file(
            loaded.design, loaded.design.file, lambda tree: tree.update(system=name)
        )
        changed = load_design(design, whole=False)
    elif scope == "document" or named:
        changed = load_design(set_for_document(loaded, {"system": name}), whole=False)
    else:
        changed = load_design(set_where_it_stands(loaded, "system", name), whole=False)
    if not changed.report.failed or not changed.document or loaded.entry.kind not in HANDOUTS:
        return changed.design
    preset = changed.settings.preset or ""
    return start_over(changed, preset if preset in changed.document.system.presets else "")


def tick(loaded: LoadedProject, block_id: str) -> Design:
    known = [
        *loaded.valid_document.system.blocks,
        *loaded.project.custom_blocks,
        *loaded.settings.remove,
    ]
    if block_id not in known and ":" not in block_id:
        raise input_error(unknown("block", block_id, known))
    removed = [
        key
        for name in loaded.settings.remove
        for key in [k for k, own in loaded.project.custom_blocks.items() if own.whole == name]
        or [name]
    ]
    if block_id in removed:
        kept = [name for name in removed if name != block_id]
        loaded = load_design(set_for_document(loaded, {"remove": kept}), whole=False)
    if block_id in loaded.block_ids:
        return loaded.design
    key = "blocks" if loaded.settings.blocks and not loaded.settings.add else "add"
    entries = _written(getattr(loaded.settings, key), without=block_id)
    return set_for_document(loaded, {key: [*entries, block_id]})


def untick(loaded: LoadedProject, block_id: str) -> Design:
    settings = loaded.settings
    if loaded.block_ids == [block_id]:
        raise input_error("a document needs at least one block; tick another first")
    if _is_on_a_panel(loaded, block_id):
        loaded = _with_panels(loaded, _panel_lists(loaded, without=block_id))
    keys: dict[str, Any] = {}
    for key, entries in (("blocks", settings.blocks), ("add", settings.add)):
        # With its `blocks` emptied, a document would fall back to a preset.
        is_last = key == "blocks" and len(entries) == 1
        if any(entry.id == block_id for entry in entries) and not is_last:
            keys[key] = _written(entries, without=block_id)
    if block_id in settings.pins:
        keys["pins"] = {name: panel for name, panel in settings.pins.items() if name != block_id}
    if keys:
        loaded = load_design(set_for_document(loaded, keys), whole=False)
    if block_id not in loaded.block_ids:
        return loaded.design
    return set_for_document(loaded, {"remove": [*settings.remove, block_id]})


def move(loaded: LoadedProject, block_id: str, position: int) -> Design:
    """An order of one's own needs the whole list, which then replaces the preset."""
    order, settings = _chosen(loaded, block_id), loaded.settings
    old_pairs = set(pairwise(order))
    order.remove(block_id)
    order.insert(position, block_id)
    by_id = {block.id: block for block in loaded.valid_document.blocks}
    entries = [
        BlockEntry(
            id=name,
            panel=None if name in settings.pins else by_id[name].panel,
            beside=by_id[name].beside and (before, name) in old_pairs,
        )
        for before, name in pairwise(["", *order])
    ]
    # A block with a mistake in it is not loaded, but it is still wanted.
    wholes = (block.whole for block in loaded.project.custom_blocks.values())
    settled = {*order, *settings.remove, *wholes}
    entries += [entry for entry in (*settings.blocks, *settings.add) if entry.id not in settled]
    pins = {name: panel for name, panel in settings.pins.items() if name not in settings.remove}
    keys: dict[str, Any] = {"blocks": _written(entries), "pins": pins}
    keys |= {"add": [], "remove": []}
    if settings.panel_blocks or settings.panels_are_filled:
        lists, others = _dealt(loaded, entries, block_id, settled)
        listed = {entry.id for each in lists for entry in each or ()}
        keys["pins"] = {
            name: at for name, at in pins.items() if name not in listed and name in order
        }
        keys |= {"blocks": [], "blocks" if None in lists else "add": _written(others)}
    preset = loaded.valid_document.system.presets.get(settings.preset or "")
    if not (preset and preset.title):  # all that a preset still gives is its title
        keys["preset"] = ""
    # A preset can turn a screen into a sheet to hand round, which must not turn back.
    if loaded.valid_document.kind != loaded.entry.kind and not (
        settings.player_side or settings.wide
    ):
        keys["kind"] = loaded.valid_document.kind
    if settings.panel_blocks or settings.panels_are_filled:
        loaded = _with_panels(loaded, lists)
    return set_for_document(loaded, keys)


def _dealt(
    loaded: LoadedProject, entries: Sequence[BlockEntry], moved: str, settled: Collection[str]
) -> tuple[list[list[BlockEntry] | None], list[BlockEntry]]:
    """Blocks in their new order, as each panel's list and the rest.

    The one that was moved joins the list of the block before it, unless it is still by its own.
    """
    names, old = {entry.id for entry in loaded.settings.panel_blocks}, _panel_lists(loaded)
    panel_of = {
        ref.id: ref.panel
        for ref in loaded.valid_document.blocks
        if ref.panel and _is_among(ref, names) and ref.panel <= len(old)
    }
    at = [entry.id for entry in entries].index(moved)
    near = [panel_of.get(e.id) for e in entries[max(0, at - 1) : at + 2] if e.id != moved]
    if near and panel_of.get(moved) not in near:
        panel_of[moved] = near[0] or 0
    others = [entry for entry in entries if not panel_of.get(entry.id)]
    if moved in names and not panel_of[moved]:
        others = [e.model_copy(update={"panel": None}) if e.id == moved else e for e in others]
    lists: list[list[BlockEntry] | None] = []
    for number, before in enumerate(old, 1):
        here = [entry for entry in entries if panel_of.get(entry.id) == number]
        here += [entry for entry in before or () if entry.id not in settled]
        lists.append(None if before is None and others and not here else here)
    return lists, others


def pin(loaded: LoadedProject, block_id: str, panel: int | None) -> Design:
    _chosen(loaded, block_id)
    if _is_on_a_panel(loaded, block_id):
        lists = _panel_lists(loaded, without=block_id)
        target = lists[panel - 1] if panel and panel <= len(lists) else None
        if target is not None:
            target.append(BlockEntry(id=block_id))
            panel = None
        loaded = _with_panels(loaded, lists)
        if not loaded.document or block_id not in loaded.block_ids:
            added = [*_written(loaded.settings.add), block_id]
            loaded = load_design(set_for_document(loaded, {"add": added}), whole=False)
        if panel is None and block_id not in loaded.settings.pins:
            return loaded.design
    pins = {**loaded.settings.pins, block_id: panel}
    keys: dict[str, Any] = {"pins": {name: at for name, at in pins.items() if at}}
    for key, entries in (("blocks", loaded.settings.blocks), ("add", loaded.settings.add)):
        if any(entry.id == block_id and entry.panel for entry in entries):
            freed = (
                e.model_copy(update={"panel": None}) if e.id == block_id else e for e in entries
            )
            keys[key] = _written(freed)
    return set_for_document(loaded, keys)


def start_over(loaded: LoadedProject, preset: str) -> Design:
    """Take a preset's blocks as they come, and keep the user's own after them."""
    listed = (*loaded.settings.panel_blocks, *loaded.settings.blocks, *loaded.settings.add)
    if panels := loaded.settings.listed_panels:
        loaded = _with_panels(loaded, [None] * len(panels))
    own = [BlockEntry(id=entry.id) for entry in listed if entry.id in loaded.project.custom_blocks]
    keys = {"preset": preset, "blocks": [], "add": _written(own), "remove": [], "pins": {}}
    return set_for_document(loaded, keys)


def _chosen(loaded: LoadedProject, block_id: str) -> list[str]:
    ids = loaded.block_ids
    if block_id not in ids:
        raise input_error(f'the block "{block_id}" is not in this document')
    return ids


def _written(entries: Iterable[BlockEntry], without: str = "") -> Sequence[Any]:
    return [_entry(entry) for entry in entries if entry.id != without]


def _entry(entry: BlockEntry) -> Any:
    extras = {"panel": entry.panel, "beside": "true" if entry.beside else None}
    given = {key: value for key, value in extras.items() if value}
    return {"id": entry.id, **given} if given else entry.id
