"""The file that a new record goes into, and the document that shows a record."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from generator.designer.design import EMPTY_FILE, Design, LoadedProject, load_document
from generator.designer.mistakes import new_errors
from generator.designer.project_file import add_document, set_for_document, set_for_project
from generator.designer.records.files import covers, file_of, own_tree, title_of
from generator.importers import importer_of
from generator.project import Document
from generator.project.settings import RECORD_KEYS
from generator.records import Record
from generator.records.world import World


def _takes(loaded: LoadedProject, kind: str) -> bool:
    """Whether the document is a deck or a map that has room for this kind."""
    if loaded.entry.kind != "cards":
        return loaded.entry.kind in ("map", "trade") and kind == World.kind
    of = " ".join(loaded.settings.of).lower()
    return not of or kind in of or importer_of(kind).plural in of


def document_for(loaded: LoadedProject, kind: str) -> LoadedProject | None:
    """The project, turned to the document that a new record is for. None is for the project."""
    if _takes(loaded, kind):
        return loaded
    wanted = "map" if kind == World.kind else "cards"
    for entry in loaded.entries:
        other = replace(loaded, entry=entry, settings=loaded.settings_of(entry.name))
        is_open = entry.keys.keys().isdisjoint(("names", "tags"))
        if entry.kind == wanted and is_open and _takes(other, kind):
            return other
    return None


def file_for(loaded: LoadedProject, kind: str, wish: str = "") -> tuple[Design, str]:
    """One of ours that its document reads: the file wished for, another with this kind, or new."""
    document, plural = document_for(loaded, kind), importer_of(kind).plural
    settings = document.settings if document else loaded.project.shared
    is_deck = document and document.entry.kind == "cards"
    names = settings.worlds if kind == World.kind and not is_deck else []
    files = [
        file_of(one)
        for one in loaded.records_in(names or settings.record_files)
        if one.kind == kind
    ]
    for file in sorted(dict.fromkeys(reversed(files)), key=lambda file: file != wish):
        if plural in own_tree(loaded.design, file):
            return loaded.design, file
    key = plural if plural in RECORD_KEYS else RECORD_KEYS[0]
    if kind == World.kind and files and not settings.worlds:
        # Once `worlds` is given, maps look nowhere else.
        key = next(k for k in RECORD_KEYS for n in getattr(settings, k) if covers(n, files[0]))
    file = next(loaded.design.free_names(plural, ".yaml"))
    keys = {key: [*getattr(settings, key), file]}
    if document and document.entry.keys.keys() & (RECORD_KEYS if is_deck else [key]):
        design = set_for_document(document, keys)
    else:
        design = set_for_project(loaded, keys)
    return design.with_file(file, EMPTY_FILE), file


def pick_for_deck(deck: LoadedProject, design: Design, record: Record) -> Design:
    """A deck that picks its records, and not by a tag that this one has, gains its name."""
    tags, names = deck.settings.tags, deck.settings.names
    is_tagged = {tag.casefold() for tag in tags} & {tag.casefold() for tag in record.tags}
    if is_tagged or not (tags or names) or not record.name:
        return design
    names = list(dict.fromkeys((*names, record.name)))
    return set_for_document(replace(deck, design=design), {"names": names})


def _prints(document: Document, record: Record) -> bool:
    if document.kind == "cards":
        return any((one.place, one.name) == (record.place, record.name) for one in document.records)
    if document.kind != "map" or not document.sector or not isinstance(record, World):
        return False
    there = document.sector.worlds.get(record.hex) if record.hex else None
    return bool(there and there.place == record.place and record.hex in document.area.hexes)


def turn_to_record(loaded: LoadedProject, record: Record) -> Design:
    """Turn to a document that prints it, and make one if there is none."""
    design = replace(loaded.design, sought=title_of(record))
    printing = [one for one in loaded.project.documents if _prints(one, record)]
    printing.sort(key=lambda one: (one.name != loaded.entry.name, one.kind != "map"))
    if printing:
        return replace(design, document=printing[0].name)
    for keys in _documents_for(record):
        stem = "map" if keys["kind"] == "map" else importer_of(record.kind).plural
        name = loaded.free_document_name(stem, "-")
        made = add_document(replace(loaded, design=design), name, keys)
        tried = load_document(made, name, whole=False)
        if tried.document and _prints(tried.document, record) and not new_errors(loaded, tried):
            return tried.design.saying(f"No document printed it, so “{name}” is new.")
    return design


def _documents_for(record: Record) -> Iterator[dict[str, Any]]:
    """Of the project's files if that will do, and else of its own."""
    plural, files = importer_of(record.kind).plural, [file_of(record)]
    if isinstance(record, World) and record.hex:
        yield from ({"kind": "map"}, {"kind": "map", "worlds": files})
    deck = {"kind": "cards", "of": [plural]}
    yield from (deck, deck | {plural if plural in RECORD_KEYS else RECORD_KEYS[0]: files})
