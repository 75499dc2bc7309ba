"""Adding, editing, renaming and deleting a project's own tables."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath

from generator.designer.blocks.ticking import tick
from generator.designer.design import (
    Design,
    Edit,
    Json,
    LoadedProject,
    OneLine,
    file_stem,
    load_design,
)
from generator.designer.mistakes import refuse_if_broken
from generator.designer.pasting import file_suffix, list_new_file
from generator.designer.printable import refuse_unprintable
from generator.designer.tables.fields import TableFields, edited, fields_of, keeps_chances
from generator.designer.tables.sources import (
    OwnTable,
    free_id,
    libraries,
    own_table,
    own_tables,
    relisted,
    taken_ids,
    with_copy,
    with_keys,
    with_new_table,
    without_table,
)
from generator.designer.tables.uses import (
    left_bare,
    names_of,
    on_a_handout,
    shown_in_preview,
    unknown_names,
    uses,
    without_names,
)
from generator.languages import Language, load_language
from generator.languages.conventions import fallbacks
from generator.problems import InputError, Report, input_error, unknown
from generator.project.custom import CustomBlock, title_from
from generator.project.settings import Wording, untranslated
from generator.project.table_files import MARKDOWN
from generator.sources.sheets import read_sheets

# A whole book of tables is put in the list, to be ticked from.
_MOST_TICKED = 10
_KEPT = {"image": "picture", "steps": "steps", "scale": "scale", "tracks": "boxes to tick"}
_KEPT |= {"groups": "headings above its columns"}


class _SaveTable(Edit):
    id: OneLine = ""  # blank for a new one
    fields: TableFields

    def __call__(self, loaded: LoadedProject) -> Design:
        table = own_table(loaded, self.id) if self.id else None
        keys = edited(table.keys() if table else {}, self.fields)
        if table:
            design, table_id = with_keys(loaded, table, keys), self.id.partition(":")[0]
        else:
            loaded, table_id = on_a_handout(loaded), free_id(loaded, untranslated(keys["title"]))
            design = with_new_table(loaded, table_id, keys)
        after = _checked_and_shown(design, loaded, table_id, table)
        refuse_unprintable(_texts(self.fields.as_block(), after), after)
        return after.design


class _CopyTable(Edit):
    id: OneLine

    def __call__(self, loaded: LoadedProject) -> Design:
        table = own_table(loaded, self.id)
        if mistake := _mistake(table, loaded):
            raise input_error(f"mend this table before copying it: {mistake}")
        keys, loaded = table.keys(), on_a_handout(loaded)
        titles = {untranslated(one.title) for one in own_tables(loaded).values()}
        title, number = _numbered(keys["title"], 2), 2
        while untranslated(title) in titles:
            title = _numbered(keys["title"], number := number + 1)
        table_id = free_id(loaded, untranslated(title))
        design = with_copy(loaded, table, table_id, keys | {"title": title})
        return _checked_and_shown(design, loaded, table_id, None).design


class _DeleteTable(Edit):
    id: OneLine

    def __call__(self, loaded: LoadedProject) -> Design:
        table = own_table(loaded, self.id)
        design = without_names(loaded, without_table(loaded, table), names_of(loaded, table))
        refuse_if_broken(loaded, load_design(design))
        title, where = _as_edited(table.title, loaded), ", ".join(uses(loaded, table))
        said = f'Deleted "{title}"{where and f", and took it off {where}"}.'
        return replace(design, said=(said,))


class _RemoveTableFile(Edit):
    file: OneLine

    def __call__(self, loaded: LoadedProject) -> Design:
        if self.file not in (files := _unread(loaded)):
            raise input_error(unknown("unreadable file", self.file, files))
        design = relisted(loaded.design, self.file, [])
        design = without_names(loaded, design, unknown_names(loaded, self.file))
        return replace(design, said=(f"Took {self.file} out of the project.",))


EDITS: dict[str, type[Edit]] = {
    "save-table": _SaveTable,
    "copy-table": _CopyTable,
    "delete-table": _DeleteTable,
    "remove-table-file": _RemoveTableFile,
}


def form(loaded: LoadedProject) -> Json:
    tables = [
        {
            "id": key,
            "title": _as_edited(table.title, loaded),
            "printedTitle": _in_language(table.title, loaded),
            "file": table.origin.file,
            "mistake": _mistake(table, loaded),
            "editable": table.is_editable,
        }
        for key, table in own_tables(loaded).items()
    ]
    unread = [{"file": file, "mistake": why} for file, why in _unread(loaded).items()]
    return {"ownTables": tables, "unreadTables": unread}


def opened(loaded: LoadedProject, table_id: str) -> Json:
    """What the editor shows, and what deleting the table would do."""
    table, language = own_table(loaded, table_id), _language(loaded)
    keys = table.keys() if table.is_editable else {}
    cells = table.block.table if table.block and table.foreign_file else None
    fields = fields_of(keys)
    originals = (untranslated(text) for _, text in fields.as_block().texts())
    return {
        "fields": fields.model_dump(by_alias=True),
        "catalogue": {text: own for text in originals if (own := language.own(text)) != text},
        "languages": fallbacks(language.code),
        "language": language.name,
        "kept": [name for key, name in _KEPT.items() if key in keys],
        "foreign": table.foreign_file,
        "losesChances": bool(cells and not keeps_chances(cells)),
        "mistake": _mistake(table, loaded),
        "uses": uses(loaded, table),
        "bare": left_bare(loaded, names_of(loaded, table)),
    }


def _language(loaded: LoadedProject) -> Language:
    return loaded.document.language if loaded.document else load_language("en")


def _in_language(text: Wording, loaded: LoadedProject) -> str:
    with Report().active():  # the preview tells of missing translations
        return str(_language(loaded).own(text))


def _as_edited(text: Wording, loaded: LoadedProject) -> str:
    """Plain text is edited as it was written, even where a catalogue translates it."""
    return str(text) if isinstance(text, str) else _in_language(text, loaded)


def _texts(block: CustomBlock, loaded: LoadedProject, of: str = "") -> Iterator[tuple[str, str]]:
    for label, text in block.texts():
        if not (isinstance(text, str) and text.isascii()):
            yield _in_language(text, loaded), label + of


def _mistake(table: OwnTable, loaded: LoadedProject) -> str:
    problems = table.errors
    try:
        refuse_unprintable(_texts(table.block, loaded) if table.block else (), loaded)
    except InputError as error:
        problems += error.problems
    return problems[0].message if problems else ""


def _unread(loaded: LoadedProject) -> dict[str, str]:
    """The listed files that gave no table at all, and why."""
    return {
        str(file): problems[0].message
        for library in libraries(loaded)
        for file, problems in library.unread.items()
        if all(origin.file != file for origin in library.origins.values())
    }


def _numbered(title: Wording, number: int) -> Wording:
    if isinstance(title, str):
        return f"{title} {number}"
    return {code: text and f"{text} {number}" for code, text in title.items()}


def _checked_and_shown(
    design: Design, before: LoadedProject, table_id: str, old: OwnTable | None
) -> LoadedProject:
    after = load_design(design)
    refuse_if_broken(before, after)
    tables = [table for table in own_tables(after).values() if table.id == table_id]
    table = next((one for one in tables if old and one.origin.file == old.origin.file), tables[0])
    return shown_in_preview(after, table, is_new=old is None)


def add_table(loaded: LoadedProject, data: bytes, title: str, file_name: str) -> Design:
    """`file_name` is that of a dropped file, and empty for pasted text."""
    loaded, file_title = on_a_handout(loaded), PurePosixPath(file_name).stem
    stem = file_stem(title or file_title, "table")
    suffix = file_suffix(file_name, _pasted_suffix(data), MARKDOWN)
    # Its stem becomes its id, which would hide a block that has the same one.
    ids, names = taken_ids(loaded), loaded.design.free_names(stem, suffix)
    name = next(name for name in names if name.removesuffix(suffix) not in ids)
    stand_in = title_from(name.removesuffix(suffix))
    if title and not file_name and title != stand_in:
        data = _under_title(data, title, name)
    added = list_new_file(loaded, "tables", [*loaded.settings.tables, name], data)
    new = {k: t for k, t in own_tables(added).items() if t.origin.file == name and t.block}
    if not new:
        raise input_error("no table was found in this file")
    untitled = [key for key, table in new.items() if table.title == stand_in]
    # A file's name that is written as words is a title too.
    wanted = title or (file_title if untitled and " " in file_title else "")
    said: tuple[str, ...] = ()
    if wanted and not any(table.title == wanted for table in new.values()):
        if untitled or len(new) == 1:
            added, said = _retitled(added, new[(untitled or list(new))[0]], wanted)
        else:
            said = (f"The file has {len(new)} tables, so each keeps its own title.",)
    first, design = own_table(added, next(iter(new))), added.design
    if len(new) > _MOST_TICKED:
        return replace(design, said=(f"Added {len(new)} tables; tick those that you want.",))
    for key in new:
        block = own_table(added, key).block
        assert block
        of = f' of "{_in_language(block.title, added)}"' * (len(new) > 1)
        refuse_unprintable(_texts(block, added, of), added)
        if block.id not in added.block_ids:
            added = load_design(tick(added, block.id))
    return replace(added.design, said=said, sought=_in_language(first.title, added))


def _retitled(
    loaded: LoadedProject, table: OwnTable, title: str
) -> tuple[LoadedProject, tuple[str, ...]]:
    """Where its own format has no place for the title, it becomes a table in refscreen's."""
    cells = table.block.table if table.block and table.origin.written is None else None
    if not table.is_editable or (cells and not keeps_chances(cells)):
        return loaded, ("The table keeps the title that it has in its file.",)
    return load_design(with_keys(loaded, table, table.keys() | {"title": title})), ()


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
