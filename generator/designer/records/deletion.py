"""Deleting records, and taking out of the project what then has nothing left to print."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from generator.designer.blocks.choices import Choices
from generator.designer.blocks.removal import lists_only, take_out
from generator.designer.design import Design, LoadedProject, load_design, load_document
from generator.designer.mistakes import new_errors
from generator.designer.project_file import (
    add_document,
    delete_document,
    documents_in,
    names_in,
    put_names,
)
from generator.designer.records.entries import entry_of
from generator.designer.records.files import Listed, own_tree, relisted
from generator.designer.records.mentions import Change, with_mentions, with_routes
from generator.designer.records.writing import rewrite_entry
from generator.designer.rewriting import rewrite_file, styled
from generator.importers import all_importers, importer_of
from generator.problems import InputError
from generator.project.selection import MAP
from generator.project.settings import HANDOUTS, RECORD_KEYS, Settings
from generator.records import Record, select
from generator.records.world import worlds_among


def without_records(loaded: LoadedProject, records: Sequence[Listed]) -> Design:
    """They are in files of our own. One that has nothing left is no longer listed."""
    design = loaded.design
    emptied: dict[str, list[str]] = {}
    for file in dict.fromkeys(one.file for one in records):
        tree, own = own_tree(design, file), [one for one in records if one.file == file]
        left = {one.plural: len(tree[one.plural]) for one in all_importers() if one.plural in tree}
        places: dict[str, list[int]] = {}
        for entry in (entry_of(design, one, tree) for one in own):
            assert entry.at is not None
            places.setdefault(importer_of(entry.kind).plural, []).append(entry.at)
        if sum(map(len, places.values())) == sum(left.values()):
            emptied[file] = []
            continue
        design = with_routes(design, file, [Change(one.record, None) for one in own])
        for plural, indexes in places.items():
            if len(indexes) == left[plural]:
                design = _without_list(design, file, plural)
                continue
            for at in sorted(indexes, reverse=True):
                design = rewrite_entry(design, file, plural, at, lambda items, at: items.pop(at))
    if emptied:
        design = relisted(design, emptied)
    return with_mentions(loaded, design, [Change(one.record, None) for one in records])


def _without_list(design: Design, file: str, plural: str) -> Design:
    """Nor what stands beside it, as a sector does beside its worlds."""
    model = next(one.file_model for one in all_importers() if one.plural == plural)

    def change(tree: Any) -> None:
        for key in model.model_fields.keys() - {"format"}:
            tree.pop(key, None)

    return rewrite_file(design, file, change)


def without_empty_parts(
    before: LoadedProject, design: Design, blocks: Sequence[str] = ()
) -> Design:
    """After a deletion: take out what has nothing left to print, and these `blocks`."""
    loaded = load_design(design)
    if not new_errors(before, loaded) and not blocks:
        return design
    design = _without_stale_names(loaded, blocks)
    for entry in loaded.entries if new_errors(before, load_design(design)) else ():
        alone = load_document(design, entry.name, whole=False)
        if not new_errors(before, alone):
            continue
        if len(alone.entries) == 1:  # a project must have a document
            name = "screen" if entry.name != "screen" else "new-screen"
            alone = replace(alone, design=add_document(alone, name, {"kind": "screen"}))
        design = replace(delete_document(alone), document=design.document)
        design = design.saying(f"The document “{entry.name}” had nothing left, and is removed.")
    if errors := new_errors(before, load_design(design)):
        raise InputError(*errors)
    return design


def _without_stale_names(loaded: LoadedProject, blocks: Sequence[str]) -> Design:
    """A deck's last name or tag stays, since without any it would print every record."""
    said: list[str] = []

    def change(tree: Any) -> None:
        for name, keys in documents_in(tree).items():
            settings = loaded.settings_of(name)
            records = loaded.records_in(settings.record_files)
            if keys.get("kind") in HANDOUTS:
                gone = [*blocks, *([] if worlds_among(records) else [MAP])]
                parties = [
                    one for each in loaded.project.documents for one in each.system.party_blocks
                ]
                if _without_blocks(keys, settings, gone + ([] if settings.characters else parties)):
                    said.append(f"“{name}” has lost the blocks that had nothing left.")
                continue
            picks = {key: names_in(keys.get(key)) for key in ("names", "tags")}
            live = {key: [one for one in picks[key] if _picks(records, key, one)] for key in picks}
            if any(live.values()):
                for key in (key for key in live if live[key] != picks[key]):
                    put_names(keys, key, live[key])
            elif settings.blank and _fails(loaded, name):
                for key in (*picks, "of", *RECORD_KEYS):
                    keys.pop(key, None)
                keys["characters"] = styled([])
                said.append(f"“{name}” now has only its blank cards.")

    return rewrite_file(loaded.design, loaded.design.file, change).saying(*said)


def _fails(loaded: LoadedProject, document: str) -> bool:
    return load_document(loaded.design, document, whole=False).report.failed


def _picks(records: Sequence[Record], key: str, wanted: str) -> bool:
    with suppress(InputError):
        return bool(select(records, **{key: [wanted]}))
    return False


def _without_blocks(keys: Any, settings: Settings, gone: Sequence[str]) -> bool:
    """Whether the document had any, on either side."""

    def is_gone(name: str) -> bool:
        return name.rpartition(":")[2] in gone  # a borrowed block has its system before its id

    # Panels that are all left empty stay so, and the document is then removed.
    take_out(keys, is_gone, is_bare=bool(settings.blocks) and lists_only(settings, is_gone))
    had = Choices.of(settings)
    return any(is_gone(entry.id) for entry in (*had.entries, *had.players))
