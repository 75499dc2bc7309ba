"""Pasted or dropped records become files of the project."""

from dataclasses import replace
from pathlib import PurePosixPath

from generator.designer.blocks import tick
from generator.designer.design import Design, LoadedProject, file_stem, load_design
from generator.designer.project_file import add_document, set_where_it_stands
from generator.problems import InputError
from generator.project.settings import HANDOUTS

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".zip", ".yaml", ".yml", ".json", ".jsonl", ".db", ".txt")


def add_records(
    loaded: LoadedProject, key: str, data: bytes, file_name: str, as_cards: bool, instead: bool
) -> Design:
    """List a new file under `key`. `instead` takes the others out of the list; none is deleted."""
    if as_cards:
        loaded = showing(loaded, "cards")
    elif loaded.entry.kind not in HANDOUTS:
        loaded = showing(loaded, "screen")
    stem = file_stem(PurePosixPath(file_name).stem, key)
    name = next(loaded.design.free_names(stem, file_suffix(file_name, ".txt")))
    kept = [] if instead else getattr(loaded.settings, key)
    added = listed(loaded, key, [*kept, name], data)
    if as_cards:
        return added.design
    parties = added.valid_document.system.party_blocks
    return tick(added, parties[0]) if parties else added.design


def listed(loaded: LoadedProject, key: str, names: list[str], data: bytes) -> LoadedProject:
    """List the new file, which is the last of `names`. One with a mistake in it is refused."""
    added = load_design(set_where_it_stands(loaded, key, names).with_file(names[-1], data))
    own = [p for p in added.report.problems if p.place and p.place.file.startswith(names[-1])]
    if any(problem.severity == "error" for problem in own):
        raise InputError(*own)
    return added


def showing(loaded: LoadedProject, kind: str) -> LoadedProject:
    """Turn to a document of this kind that leaves no record out, and make one if need be."""
    for entry in (loaded.entry, *loaded.entries):
        if entry.kind == kind and not {"names", "tags"} & set(entry.keys):
            return load_design(replace(loaded.design, document=entry.name))
    name, taken = kind, {entry.name.casefold() for entry in loaded.entries}
    while name in taken:
        name = f"more-{name}"
    return load_design(replace(add_document(loaded, name, {"kind": kind}), document=name))


def file_suffix(file_name: str, otherwise: str, more: tuple[str, ...] = ()) -> str:
    suffix = PurePosixPath(file_name).suffix.lower()
    return suffix if suffix in (*_SUFFIXES, *more) else otherwise
