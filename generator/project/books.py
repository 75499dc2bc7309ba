"""Many tables and their ids: the sheets of a file, and the files of a folder or ZIP."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from generator.problems import InputError, Place, Problem, Report
from generator.project.custom import BlockLibrary, CustomBlock, title_from
from generator.project.table_files import (
    FOUNDRY,
    MARKDOWN,
    SPREADSHEETS,
    FoundSheet,
    markdown_tables,
    roll_tables,
    tables_in,
)
from generator.sources.archives import Member
from generator.sources.sheets import read_sheets
from generator.sources.text import decode
from generator.sources.validation import slug

MOST_OFFERED = 12
SUFFIXES = (*SPREADSHEETS, *MARKDOWN, *FOUNDRY)
_CHAPTER = re.compile(r"^\d+[-_ ]+")
_MOST_NAMED = 3
_LONGEST_ID = 48


def add_sheets(
    first: FoundSheet,
    others: Sequence[FoundSheet],
    whole: CustomBlock,
    library: BlockLibrary,
    found: Report,
) -> list[str]:
    """Give the ids on the first sheet. The others may be no tables, so they wait to be chosen."""
    further = []
    for sheet in others:  # a sheet's id comes before those of the tables on another
        block_id = library.free_id(f"{whole.id}-{slug(sheet.name) or 'sheet'}")
        library.faults[block_id] = []
        further.append(CustomBlock(block_id, sheet.name, sheet.tables[0].place))
    ids = _add_sheet(first, whole, library, found)
    for sheet, block in zip(others, further, strict=True):
        _add_sheet(sheet, block, library, Report())
    if names := ", ".join(block.id for block in further):
        is_cover = not any(block_id in library.blocks for block_id in ids)
        ids, verdict = ([], "holds no table") if is_cover else (ids, "is the table")
        message = f"its first sheet {verdict}; the others can be chosen as {names}"
        file = whole.place and Place(whole.place.file)
        library.notes.append(Problem(message, file, "warning" if is_cover else "note"))
    return ids


def _add_sheet(
    sheet: FoundSheet, whole: CustomBlock, library: BlockLibrary, found: Report
) -> list[str]:
    """Add a sheet's tables, and give their ids. Several are also chosen all at once, as `whole`.

    A table's faults, with those `found` in its file, are told only once it is chosen.
    """
    ids, titles = [], Counter(table.title for table in sheet.tables)
    for table in sheet.tables:
        block = replace(whole, title=table.title or whole.title)
        if len(sheet.tables) > 1:
            title = table.title
            if not title or titles[title] > 1:
                title = ": ".join(filter(None, (title, table.subject))) or str(whole.title)
            ending = slug(title)[:_LONGEST_ID].strip("-") or "table"
            block_id = library.free_id(f"{whole.id}-{ending}")
            block = replace(whole, id=block_id, title=title, place=table.place, whole=whole.id)
        faults = Report(problems=list(found.problems))
        with faults.catching():
            library.put(replace(block, table=table.read(None, faults)), faults)
        library.faults[block.id] = faults.problems
        ids.append(block.id)
    if len(ids) > 1:
        library.faults.pop(whole.id, None)
        library.divided[whole.id] = ids
    return ids


def too_many(count: int, name: str) -> Problem:
    message = (
        f"its {count} tables are too many to add unasked; choose among them by id,"
        f' from "refscreen list blocks --tables {name}"'
    )
    return Problem(message, Place(name), "note")


def import_table_folder(members: Iterable[Member], name: str, library: BlockLibrary) -> None:
    """Spreadsheets come first, so that a stray document never changes their ids or hides them."""
    spreadsheets: dict[PurePosixPath, Member] = {}
    documents: list[Member] = []
    pages: dict[PurePosixPath, str] = {}
    for member in members:
        path = member.path
        if path.name == "index.csv" and b"table_path" in member.data[:200].replace(b"\0", b""):
            pages |= _page_index(member, path.parent)
        elif path.suffix.lower() in SPREADSHEETS:
            spreadsheets[path] = member
        else:
            documents.append(member)
    ids = _import_spreadsheets(spreadsheets, pages, library)
    more = _import_documents(documents, name, library)
    if not spreadsheets and not more:
        message = "there are no CSV, TSV or XLSX files in here, nor Markdown tables or RollTables"
        notes = (note for note in library.notes if note.place and note.place.file.startswith(name))
        raise InputError(Problem(message, Place(name)), *notes)
    if len(spreadsheets) + len(more) <= MOST_OFFERED:
        library.offered += [*ids, *more]
    elif len(spreadsheets) <= MOST_OFFERED:
        library.offered += ids
        library.notes.append(too_many(len(more), name))
    else:
        library.notes.append(too_many(len(ids) + len(more), name))


def _import_spreadsheets(
    members: Mapping[PurePosixPath, Member],
    pages: Mapping[PurePosixPath, str],
    library: BlockLibrary,
) -> list[str]:
    wholes = _ids(sorted(members), [*library.ids, *library.divided, *library.replaced])
    library.faults |= {block_id: [] for block_id in wholes.values()}
    ids = []
    for path, block_id in wholes.items():
        member, report = members[path], Report()
        library.paths |= dict.fromkeys((str(path), str(path.with_suffix(""))), block_id)
        whole = CustomBlock(
            block_id, _title(path), Place(member.name, 1), pages=pages.get(path, "")
        )
        try:
            first, *others = tables_in(member.data, member.name, path.suffix.lower(), report)
        except InputError as error:
            library.faults[block_id] = list(error.problems)
            ids.append(block_id)
            continue
        ids += add_sheets(first, others, whole, library, report)
    return ids


def _import_documents(members: Sequence[Member], name: str, library: BlockLibrary) -> list[str]:
    """Markdown and JSON need not hold tables, so a file with none is only mentioned."""
    ids, skipped = [], []
    for member in members:
        path, report, suffix = member.path, Report(), member.path.suffix.lower()
        try:
            with report.active():
                tables = (
                    markdown_tables(decode(member.data, member.name), member.name, report)
                    if suffix in MARKDOWN
                    else roll_tables(member.data, member.name, suffix)
                )
        except InputError as error:
            library.notes.append(_skipped(error.problems[0]))
            continue
        if not tables:
            skipped.append(str(path))
            continue
        # Foundry names a table's file with a random id.
        stem = slug(tables[0].title) if suffix in FOUNDRY and len(tables) == 1 else ""
        block_id = library.free_id(stem or path.stem)
        for alias in (path, path.with_suffix("")):
            if str(alias) not in library.faults:
                library.paths.setdefault(str(alias), block_id)
        whole = CustomBlock(block_id, _title(path), Place(member.name, 1))
        for table_id in _add_sheet(FoundSheet("", tables), whole, library, report):
            if table_id in library.blocks:
                ids.append(table_id)
            else:
                library.notes.append(_skipped(library.faults[table_id][-1]))
    if skipped:
        names = ", ".join(skipped[:_MOST_NAMED]) + ", …" * (len(skipped) > _MOST_NAMED)
        library.notes.append(Problem(f"no table was found in {names}", Place(name), "note"))
    return ids


def _skipped(fault: Problem) -> Problem:
    return Problem(f"skipped: {fault.message}", fault.place, "note")


def _page_index(member: Member, folder: PurePosixPath) -> dict[PurePosixPath, str]:
    """The pages that each table came from."""
    header, *rows = read_sheets(member.data, member.name)[0].rows
    entries = [dict(zip(map(str, header), row, strict=True)) for row in rows]
    return {
        folder / entry["table_path"].replace("\\", "/"): entry["pages"].replace(";", ", ")
        for entry in entries
        if "table_path" in entry and "pages" in entry
    }


def _ids(paths: Sequence[PurePosixPath], taken: Sequence[str]) -> dict[PurePosixPath, str]:
    """Each file's stem, with as many of its folders in front as make it the only one."""
    ids = {path: path.stem for path in paths}
    for depth in range(1, max(len(path.parts) for path in paths) if paths else 0):
        uses = Counter([*ids.values(), *taken])
        for path in paths:
            if uses[ids[path]] > 1:
                folders = [_CHAPTER.sub("", folder) for folder in path.parent.parts[-depth:]]
                ids[path] = "-".join((*folders, path.stem))
    uses = Counter(taken)
    for path, block_id in ids.items():
        uses[block_id] += 1
        if uses[block_id] > 1:
            ids[path] = f"{block_id}-{uses[block_id]}"
    return ids


def _title(path: PurePosixPath) -> str:
    """Below a chapter, "sources" or "sizes" means little without its folder."""
    title, folder = title_from(path.stem), path.parent.name
    nested = len(path.parts) > 2 and not _CHAPTER.match(folder)
    if nested and title_from(folder).casefold() not in title.casefold():
        return title_from(f"{folder} {path.stem}")
    return title
