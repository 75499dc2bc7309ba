"""Reads the files that `tables` names: YAML, other files of tables, and folders or ZIPs of them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from generator.blocks import Picture
from generator.problems import InputError, Place, Report, input_error, unknown
from generator.project.books import (
    MOST_OFFERED,
    SUFFIXES,
    add_sheets,
    import_table_folder,
    too_many,
)
from generator.project.custom import (
    BLOCK_ID,
    BlockFields,
    BlockLibrary,
    CustomBlock,
    CustomTable,
    Origin,
    TablesFile,
    shape_fault,
    title_from,
)
from generator.project.file import NamedFile, locate_existing
from generator.project.grids import table_from_rows
from generator.project.table_files import FOUNDRY, YAML, FoundSheet, FoundTable, tables_in
from generator.sources.archives import folder_files, zip_files
from generator.sources.files import display_path, read_bytes, recording, resolve_inside
from generator.sources.images import read_picture
from generator.sources.json import check_json_size
from generator.sources.text import read_text
from generator.sources.tree import Fields, place_of
from generator.sources.validation import slug, valid_keys, validate
from generator.sources.yaml import read_yaml


def read_library(names: Iterable[str], root: Path, report: Report) -> BlockLibrary:
    library, names = BlockLibrary(), list(dict.fromkeys(names))
    for index, name in enumerate(names):
        library.reserved = {Path(later).stem for later in names[index + 1 :]}
        complete, library.complete = library.complete, False
        earlier = dict(library.blocks)
        with recording() as read:
            try:
                _import(name, locate_existing(name, root), library, report)
                library.complete = complete
            except InputError as error:
                report.add(*error.problems)
                library.unread[name] = error.problems
        for key in library.ids:
            library.origins.setdefault(key, Origin(name, None, library.unread.get(name, ())))
        new = [key for key, block in library.blocks.items() if block is not earlier.get(key)]
        library.inputs |= dict.fromkeys(new, read)
    return library


def picture(path: Path, named_at: Place | None) -> Picture:
    return Picture(*read_picture(path, named_at), place=named_at, file_name=path.name)


def _import(listed: str, source: NamedFile, library: BlockLibrary, report: Report) -> None:
    path, name = source.path, display_path(source.path)
    if path.is_dir():
        import_table_folder(folder_files(path, SUFFIXES), name, library)
    elif path.suffix.lower() == ".zip":
        import_table_folder(
            zip_files(read_bytes(path, source.named_at), name, SUFFIXES), name, library
        )
    elif path.suffix.lower() in (*YAML, ".json") and not _holds_roll_tables(source):
        _import_yaml(listed, source, library, report)
    else:
        library.faults.setdefault(path.stem, [])
        _import_whole_file(listed, source, library, report)


def _holds_roll_tables(source: NamedFile) -> bool:
    """Told by its keys alone, so that a fault is named by the reader of the right format."""
    text = read_text(source.path, source.named_at)
    if source.path.suffix.lower() == ".json":
        check_json_size(text, display_path(source.path))
    # Ours has "blocks" before any other such key; a RollTable's text and flags may have it after.
    text = re.sub(r"(?m)^ *#.*", "", text)
    keys = re.findall(r"""(?:^|[\s{,])["']?(blocks|replaces|results|name)["']?\s*:""", text)
    return "results" in keys and keys[0] not in ("blocks", "replaces")


def _import_whole_file(
    listed: str, source: NamedFile, library: BlockLibrary, report: Report
) -> None:
    path, name, suffix = source.path, display_path(source.path), source.path.suffix.lower()
    block = CustomBlock(path.stem, title_from(path.stem), Place(name, 1))
    if suffix in (".png", ".jpg", ".jpeg", ".svg"):
        library.put(replace(block, picture=picture(path, source.named_at)), report)
        library.offered.append(block.id)
        return
    if block.id in library.divided:
        raise input_error(f'the block id "{block.id}" is already used; rename one', block.place)
    first, *others = tables_in(read_bytes(path, source.named_at), name, suffix, report)
    ids = add_sheets(first, others, block, library, Report())
    if len(ids) > MOST_OFFERED and suffix in FOUNDRY:
        library.notes.append(too_many(len(ids), name))
        return
    for block_id in ids:
        report.add(*library.faults[block_id])
        library.origins.setdefault(block_id, Origin(listed, None, tuple(library.faults[block_id])))
        library.faults[block_id] = []
    library.offered += ids


def _import_yaml(listed: str, source: NamedFile, library: BlockLibrary, report: Report) -> None:
    tree = read_yaml(source.path, source.named_at)
    for key in tree:
        if key not in TablesFile.model_fields:
            report.error(unknown("key", key, ["blocks", "format", "replaces"]), place_of(key))
    replaces = validate(TablesFile, {"replaces": tree.get("replaces", [])}).replaces
    blocks = tree.get("blocks", Fields())
    if not isinstance(blocks, Fields) or not (blocks or replaces):
        message = 'a tables file needs "blocks:", with an id for each block indented below it'
        raise input_error(message, place_of(blocks) or tree.place)
    replaced = [block_id for block_id in dict.fromkeys(replaces) if block_id in library.origins]
    for block_id in replaced:
        library.replaced[block_id] = library.origins.pop(block_id).file, listed
        if block_id not in blocks:
            library.leave_out(block_id)
    for block_id, fields in blocks.items():
        library.faults.setdefault(block_id, [])
        found = Report()
        with found.catching():
            block = _block(block_id, fields, source, found)
            if block_id in replaced:  # it is chosen, and offered, wherever the other was
                whole = next((key for key, ids in library.divided.items() if block_id in ids), "")
                library.blocks[block_id], library.faults[block_id] = replace(block, whole=whole), []
            else:
                library.put(block, found)
                library.offered.append(block_id)
        report.add(*found.problems)
        library.origins.setdefault(block_id, Origin(listed, fields, tuple(found.problems)))


def _block(block_id: str, tree: object, source: NamedFile, report: Report) -> CustomBlock:
    place = place_of(block_id)
    if not re.fullmatch(BLOCK_ID, block_id):
        raise input_error(f'the block id "{block_id}" must be text with no ":" or ","', place)
    if not isinstance(tree, Fields):
        raise input_error(
            f'the block "{block_id}" must hold lines such as "title:" and "rows:"', place
        )
    fields = _valid_fields(tree, place, report)
    title, table, image = fields.title, None, None
    with report.catching():
        table, sheet_title = _table(fields, source, report)
        table, title = table and _with_roll_keys(table, fields, tree, report), title or sheet_title
    if fields.image:
        image = picture(_relative_to_file(fields.image, source), place_of(fields.image))
    return CustomBlock(
        str(block_id),
        title or title_from(block_id),
        place,
        reference=fields.reference,
        pages=fields.pages,
        topic=fields.topic,
        picture=image,
        table=table,
        items=tuple(fields.items),
        numbered=fields.numbered,
        notes=tuple(fields.notes),
        lines=fields.lines,
        icon=fields.icon,
        steps=tuple(fields.steps),
        scale=tuple(fields.scale),
        tracks=tuple(fields.tracks),
    )


def _valid_fields(tree: Fields, place: Place | None, report: Report) -> BlockFields:
    """Report the faulty keys and go on with the rest, whose ranges and files may be wrong too."""
    valid = valid_keys(BlockFields, tree, report)
    if len(valid) == len(tree) and (fault := shape_fault(set(tree))):
        report.error(fault, place)
    return validate(BlockFields, valid)


def _table(
    fields: BlockFields, source: NamedFile, report: Report
) -> tuple[CustomTable | None, str]:
    """A block's table, and the title above it if it comes from a file."""
    if fields.file:
        path = _relative_to_file(fields.file, source)
        data = read_bytes(path, place_of(fields.file))
        sheets = tables_in(data, display_path(path), path.suffix.lower(), report)
        table = _chosen(sheets, fields.sheet, Place(display_path(path)), report)
        return table.read(fields.roll, report), table.title
    if not fields.rows:
        return None, ""
    own = table_from_rows(fields.columns, fields.rows, fields.roll, fields.overlaps)
    if len(fields.groups) > len(own.columns):
        message = f"there are {len(fields.groups)} groups but only {len(own.columns)} columns"
        raise input_error(message, place_of(fields.groups[-1]))
    return replace(own, groups=tuple(fields.groups), notes=tuple(fields.small_print)), ""


def _with_roll_keys(
    table: CustomTable, fields: BlockFields, tree: Fields, report: Report
) -> CustomTable:
    """A table from a file may have found its own dice, so `roll` is not needed for these."""
    if table.roll:
        roll = replace(table.roll, chances=fields.chances, modified=fields.modified)
        return replace(table, roll=roll)
    if fields.modified and "roll" not in tree:
        report.error('"modified" needs "roll", to name the dice', place_of(tree["modified"]))
    return table


def _chosen(
    sheets: Sequence[FoundSheet], wanted: str | None, file: Place, report: Report
) -> FoundTable:
    """By the name of its sheet, its title, or failing that its heading."""
    named: dict[str, FoundTable] = {}
    for sheet in sheets:
        named.setdefault(sheet.name, sheet.tables[0])
    for table in (table for sheet in sheets for table in sheet.tables):
        name, number = table.title or table.subject, 1
        while named.setdefault(name, table) is not table:
            number += 1
            name = f"{table.title or table.subject} {number}".strip()
    named.pop("", None)
    if wanted:
        if found := [table for name, table in named.items() if slug(name) == slug(wanted)]:
            return found[0]
        raise input_error(unknown("sheet or table", wanted, named), place_of(wanted))
    first = sheets[0].tables[0]
    others = {id(table): name for name, table in reversed(named.items()) if table is not first}
    if names := ", ".join(f'"{name}"' for name in named if name in others.values()):
        message = f'only the first table is read, and not {names}; choose one with "sheet"'
        report.warn(message, file)
    return first


def _relative_to_file(name: str, source: NamedFile) -> Path:
    return resolve_inside(name, source.path.parent, source.root, place_of(name))
