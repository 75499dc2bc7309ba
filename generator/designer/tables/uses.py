"""The documents that print or name a table: showing it in one, and taking it out of all."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from generator.designer.blocks.removal import IsGone, lists_only, take_out
from generator.designer.blocks.ticking import tick
from generator.designer.design import Design, LoadedProject, load_design, load_document
from generator.designer.pasting import turn_to_kind
from generator.designer.project_file import documents_in
from generator.designer.rewriting import rewrite_file
from generator.designer.tables.sources import OwnTable
from generator.project import Document
from generator.project.custom import BlockLibrary
from generator.project.settings import HANDOUTS, Settings


def handouts(loaded: LoadedProject) -> Iterator[tuple[str, Settings, BlockLibrary]]:
    for entry, settings in zip(loaded.entries, loaded.project.settings[1:], strict=True):
        if entry.kind in HANDOUTS:
            yield entry.name, settings, loaded.project.resources.library(settings.tables)


def _having(loaded: LoadedProject, table: OwnTable) -> Iterator[tuple[str, Settings, BlockLibrary]]:
    for name, settings, library in handouts(loaded):
        if (origin := library.origins.get(table.id)) and origin.file == table.origin.file:
            yield name, settings, library


def _document(loaded: LoadedProject, name: str) -> Document | None:
    return next((one for one in loaded.project.documents if one.name == name), None)


def _prints(document: Document | None, table_id: str) -> bool:
    side = document.player_side.blocks if document and document.player_side else ()
    return bool(document and any(ref.id == table_id for ref in (*document.blocks, *side)))


def on_a_handout(loaded: LoadedProject) -> LoadedProject:
    """The screen or sheet on show, or else the first."""
    if loaded.entry.kind in HANDOUTS:
        return loaded
    for name, _, _ in handouts(loaded):
        return load_document(loaded.design, name)
    return turn_to_kind(loaded, "screen")


def shown_in_preview(loaded: LoadedProject, table: OwnTable, is_new: bool) -> LoadedProject:
    """An edited table is added to a document only if none prints it yet."""
    names = sorted((name for name, _, _ in _having(loaded, table)), key=loaded.entry.name.__ne__)
    printing = [name for name in names if _prints(_document(loaded, name), table.id)]
    if not names or not table.block:
        return loaded
    name = names[0] if is_new or not printing else printing[0]
    if name != loaded.entry.name:
        loaded = load_document(loaded.design, name)
    if loaded.document and name not in printing:
        loaded = load_design(tick(loaded, table.id))
    title = loaded.document.language.own(table.title) if loaded.document else ""
    return replace(loaded, design=replace(loaded.design, sought=str(title)))


def uses(loaded: LoadedProject, table: OwnTable) -> list[str]:
    """Each document that has it, and where, as in "screen (panel 2, players' side)"."""
    found = []
    for name, settings, library in _having(loaded, table):

        def has(entries: Any, library: BlockLibrary = library) -> bool:
            ids = (getattr(entry, "id", entry) for entry in entries)
            return any(table.id in _meant(library, one) for one in ids)

        panels = enumerate(settings.listed_panels, 1)
        where = [f"panel {number}" for number, panel in panels if has(panel.blocks or ())]
        pins = {entry.id: entry.panel for entry in (*settings.blocks, *settings.add)}
        pins |= settings.pins
        where += [f"pinned to panel {at}" for key, at in pins.items() if at and has([key])]
        if settings.player_side and has(settings.player_side.blocks):
            where.append("players’ side")
        if where or has(pins) or _prints(_document(loaded, name), table.id):
            found.append(f"{name} ({', '.join(where)})" if where else name)
    return found


def _meant(library: BlockLibrary, name: str) -> list[str]:
    return [library.paths.get(one, one) for one in library.meant_by(name)]


def names_of(loaded: LoadedProject, table: OwnTable) -> dict[str, IsGone]:
    """By document, whether a name in it stands for this table and no other."""

    def test(library: BlockLibrary) -> IsGone:
        return lambda name: _meant(library, name) in ([table.id], [])

    return {name: test(library) for name, _, library in _having(loaded, table)}


def unknown_names(loaded: LoadedProject, file: str) -> dict[str, IsGone]:
    """The same for a file that cannot be read: it must have held what nothing else does."""

    def test(library: BlockLibrary, document: Document) -> IsGone:
        known = {"map", *document.system.blocks, *library.ids, *library.divided, *library.paths}
        return lambda name: name not in known and ":" not in name

    return {
        name: test(library, document)
        for name, _, library in handouts(loaded)
        if list(library.unread) == [file] and (document := _document(loaded, name))
    }


def left_bare(loaded: LoadedProject, gone: dict[str, IsGone]) -> list[str]:
    """The documents that list nothing else, and so go back to the usual blocks."""
    return [
        name for name, one, _ in handouts(loaded) if name in gone and lists_only(one, gone[name])
    ]


def without_names(loaded: LoadedProject, design: Design, gone: dict[str, IsGone]) -> Design:
    bare = left_bare(loaded, gone)

    def change(tree: Any) -> None:
        for name, fields in documents_in(tree).items():
            if name in gone:
                document = _document(loaded, name)
                built_in = document.system.blocks if document else ()
                take_out(fields, gone[name], name in bare, built_in)

    return rewrite_file(design, design.file, change)
