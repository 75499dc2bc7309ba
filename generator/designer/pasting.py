"""Pasted or dropped tables and records become files of the project."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath

from generator.designer.design import Design, LoadedProject, load_design
from generator.designer.edits import tick
from generator.designer.rewriting import add_document, set_where_it_stands
from generator.problems import InputError, input_error
from generator.project.custom import title_from
from generator.project.settings import HANDOUTS
from generator.project.table_files import MARKDOWN
from generator.sources.sheets import read_sheets

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".zip", ".yaml", ".yml", ".json", ".jsonl", ".db", ".txt")
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # no file can have these names on Windows
# A whole book of tables is put in the list, to be ticked from.
_MOST_TICKED = 10
_LONGEST_STEM = 48


def add_table(loaded: LoadedProject, data: bytes, title: str, file_name: str) -> Design:
    """`file_name` is that of a dropped file, and empty for pasted text."""
    if loaded.entry.kind not in HANDOUTS:
        loaded = _showing(loaded, "screen")
    stem = _stem(title or PurePosixPath(file_name).stem, "table")
    suffix = _suffix(file_name, _pasted_suffix(data), MARKDOWN)
    # Its stem becomes its id, which would hide a block that has the same one.
    ids = {*loaded.project.custom_blocks, *loaded.valid_document.system.blocks}
    ids |= {block.whole for block in loaded.project.custom_blocks.values()}
    names = loaded.design.free_names(stem, suffix)
    name = next(name for name in names if name.removesuffix(suffix) not in ids)
    if title and not file_name and title != title_from(name.removesuffix(suffix)):
        data = _under_title(data, title, name)
    added = _listed(loaded, "tables", [*loaded.settings.tables, name], data)
    new = [key for key in added.project.custom_blocks if key not in loaded.project.custom_blocks]
    if not new:
        raise input_error("no table was found in this file")
    for block_id in new if len(new) <= _MOST_TICKED else ():
        added = load_design(tick(added, block_id))
    return added.design


def add_records(
    loaded: LoadedProject, key: str, data: bytes, file_name: str, as_cards: bool, instead: bool
) -> Design:
    """List a new file under `key`. `instead` takes the others out of the list; none is deleted."""
    if as_cards:
        loaded = _showing(loaded, "cards")
    elif loaded.entry.kind not in HANDOUTS:
        loaded = _showing(loaded, "screen")
    stem = _stem(PurePosixPath(file_name).stem, key)
    name = next(loaded.design.free_names(stem, _suffix(file_name, ".txt")))
    kept = [] if instead else getattr(loaded.settings, key)
    added = _listed(loaded, key, [*kept, name], data)
    if as_cards:
        return added.design
    parties = added.valid_document.system.party_blocks
    return tick(added, parties[0]) if parties else added.design


def _listed(loaded: LoadedProject, key: str, names: list[str], data: bytes) -> LoadedProject:
    """List the new file, which is the last of `names`. One with a mistake in it is refused."""
    added = load_design(set_where_it_stands(loaded, key, names).with_file(names[-1], data))
    own = [p for p in added.report.problems if p.place and p.place.file.startswith(names[-1])]
    if any(problem.severity == "error" for problem in own):
        raise InputError(*own)
    return added


def _showing(loaded: LoadedProject, kind: str) -> LoadedProject:
    """Turn to a document of this kind that leaves no record out, and make one if need be."""
    for entry in (loaded.entry, *loaded.entries):
        if entry.kind == kind and not {"names", "tags"} & set(entry.keys):
            return load_design(replace(loaded.design, document=entry.name))
    name, taken = kind, {entry.name.casefold() for entry in loaded.entries}
    while name in taken:
        name = f"more-{name}"
    return load_design(replace(add_document(loaded, name, {"kind": kind}), document=name))


def _stem(wish: str, otherwise: str) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", wish.lower()))[:_LONGEST_STEM].strip("-")
    return stem if stem and not _DEVICES.fullmatch(stem) else otherwise


def _suffix(file_name: str, otherwise: str, more: tuple[str, ...] = ()) -> str:
    suffix = PurePosixPath(file_name).suffix.lower()
    return suffix if suffix in (*_SUFFIXES, *more) else otherwise


def _pasted_suffix(data: bytes) -> str:
    if re.match(rb'[\s\[]*\{\s*"', data):
        return ".json"
    if any(
        b"|" in line and b"--" in line for line in data.splitlines() if not line.strip(b"|:- \t")
    ):
        return ".md"
    return ".tsv" if b"\t" in data else ".csv"


def _under_title(data: bytes, title: str, name: str) -> bytes:
    """Put the title on a line above the table, if it will then be read as one."""
    if name.endswith(".json"):
        return data
    if name.endswith(".md"):
        return "# {}\n\n".format(re.sub(r"([\\*_`\[#&])", r"\\\1", title)).encode() + data
    quoted = title.replace('"', '""')
    titled = f'"{quoted}"\n'.encode() + data
    with suppress(InputError):
        if read_sheets(titled, name)[0].title == title:
            return titled
    return data
