"""The file and the decks that a new record goes into, and the document that shows a record."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from generator.designer.design import EMPTY_FILE, Design, LoadedProject, load_document
from generator.designer.mistakes import new_errors
from generator.designer.project_file import add_document, set_for_document, set_for_project
from generator.designer.records.files import covers, file_of, own_tree, title_of
from generator.importers import importer_of
from generator.problems import InputError
from generator.project import Document
from generator.project.settings import RECORD_KEYS
from generator.records import Record, select
from generator.records.world import World


def _takes(loaded: LoadedProject, kind: str) -> bool:
    """Whether the document is a deck or a map that has room for this kind."""
    if loaded.entry.kind != "cards":
        return loaded.entry.kind in ("map", "trade") and kind == World.kind
    if loaded.settings.names or loaded.settings.tags:
        return any(one.kind == kind for one in _cards_of(loaded, loaded.entry.name))
    of = " ".join(loaded.settings.of).lower()
    return not of or kind in of or importer_of(kind).plural in of


def _cards_of(loaded: LoadedProject, name: str) -> list[Record]:
    decks = (one for one in loaded.project.documents if (one.name, one.kind) == (name, "cards"))
    return [record for deck in decks for record in deck.records]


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


def file_for(loaded: LoadedProject, kind: str) -> tuple[Design, str]:
    """One of ours that its document reads: the last with this kind, or a new one."""
    document, plural = document_for(loaded, kind), importer_of(kind).plural
    settings = document.settings if document else loaded.project.shared
    is_deck = document and document.entry.kind == "cards"
    names = settings.worlds if kind == World.kind and not is_deck else []
    files = [
        file_of(one)
        for one in loaded.records_in(names or settings.record_files)
        if one.kind == kind
    ]
    for file in dict.fromkeys(reversed(files)):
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


def pick_new(loaded: LoadedProject, design: Design, record: Record) -> Design:
    """The deck on show, if it picks its records and holds this kind, gains it unless secret."""
    settings = loaded.settings
    if not (settings.names or settings.tags) or not _takes(loaded, record.kind):
        return design
    if _is_picked([record], record, tags=settings.tags):
        is_left_out = record.is_secret and settings.players
        words = f"{title_of(record)} is on the deck “{loaded.entry.name}”, which picks it by tag."
        return design if is_left_out else design.saying(words)
    if record.is_secret:
        return design.saying(
            f"{title_of(record)} is secret, so it is not added to the deck “{loaded.entry.name}”."
        )
    return _with_name(design, loaded.entry.name, record)


def pick_copy(loaded: LoadedProject, design: Design, original: Record, copy: Record) -> Design:
    """Each deck that names the original gains the copy, unless only the copy is secret."""
    if copy.is_secret and not original.is_secret:
        return design
    for entry in loaded.entries:
        settings, cards = loaded.settings_of(entry.name), _cards_of(loaded, entry.name)
        is_named = _is_picked(cards, original, names=settings.names)
        if is_named and not _is_picked([*cards, copy], copy, settings.names, settings.tags):
            design = _with_name(design, entry.name, copy)
    return design


def _is_picked(
    records: Sequence[Record], record: Record, names: Sequence[str] = (), tags: Sequence[str] = ()
) -> bool:
    picked: list[Record] = []
    for picks in (*(([name], []) for name in names), *(([], [tag]) for tag in tags)):
        with suppress(InputError):  # one name or tag that matches nothing
            picked += select(records, *picks)
    return any((one.place, one.name) == (record.place, record.name) for one in picked)


def _with_name(design: Design, name: str, record: Record) -> Design:
    if not record.name:
        return design
    deck = load_document(design, name, whole=False)
    names = list(dict.fromkeys((*deck.settings.names, record.name)))
    design = replace(set_for_document(deck, {"names": names}), document=design.document)
    return design.saying(f"{record.name} is added to the deck “{name}”.")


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
