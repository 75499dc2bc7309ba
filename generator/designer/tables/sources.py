"""Which file each of the project's tables is in, and the changes to those files."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path, PurePosixPath
from typing import Any

from generator.designer.design import (
    EMPTY_FILE,
    Design,
    Json,
    LoadedProject,
    errors_among,
    file_stem,
    numbered,
)
from generator.designer.pasting import list_new_file
from generator.designer.project_file import documents_in, names_in
from generator.designer.rewriting import rewrite_file, styled
from generator.designer.tables.fields import in_order, keys_of, write_block
from generator.problems import InputError, Problem, input_error, unknown
from generator.project.custom import BlockLibrary, CustomBlock, Origin, title_from
from generator.project.settings import Wording
from generator.sources.files import resolve_inside
from generator.sources.text import read_text


@dataclass(frozen=True)
class OwnTable:
    id: str
    origin: Origin
    library: BlockLibrary

    @property
    def block(self) -> CustomBlock | None:
        return self.library.blocks.get(self.id)

    @property
    def title(self) -> Wording:
        return self.block.title if self.block else title_from(self.id)

    @property
    def errors(self) -> list[Problem]:
        problems = (*self.origin.problems, *self.library.faults.get(self.id, ()))
        return errors_among(problems)

    @property
    def written(self) -> Json:
        return dict(self.origin.written) if isinstance(self.origin.written, dict) else {}

    @property
    def foreign_file(self) -> str:
        """The file that holds its cells, if that is not in refscreen's own format."""
        if self.origin.written is None:
            return self.origin.file
        return str(self.written.get("file", ""))

    @property
    def is_editable(self) -> bool:
        return not self.foreign_file or bool(self.block and self.block.table)

    def keys(self) -> Json:
        """As it is, or would be, written in a tables file with its cells in it."""
        if not self.is_editable:
            raise InputError(*self.errors or [Problem("a picture has no cells to edit")])
        keys = {key: value for key, value in self.written.items() if key not in ("file", "sheet")}
        if self.foreign_file and self.block:
            keys = keys_of(self.block) | keys
        return keys | {"title": keys.get("title") or str(self.title)}


def libraries(loaded: LoadedProject) -> list[BlockLibrary]:
    """A document may list tables of its own. That of the one on show comes first."""
    lists = dict.fromkeys(tuple(one.tables) for one in (loaded.settings, *loaded.project.settings))
    return [loaded.project.resources.library(names) for names in lists]


def own_tables(loaded: LoadedProject) -> dict[str, OwnTable]:
    """By id; or by id and file, where two documents have different tables of one id."""
    tables: dict[str, OwnTable] = {}
    for library in libraries(loaded):
        for table_id in library.ids:
            table = OwnTable(str(table_id), library.origins[table_id], library)
            if tables.setdefault(table.id, table).origin.file != table.origin.file:
                tables.setdefault(f"{table.id}:{table.origin.file}", table)
    return tables


def own_table(loaded: LoadedProject, key: str) -> OwnTable:
    tables = own_tables(loaded)
    if key not in tables:
        raise input_error(unknown("table", key, tables))
    return tables[key]


def taken_ids(loaded: LoadedProject) -> set[str]:
    """A table with one of these would hide another block."""
    ids = {"map", *(key for one in loaded.project.documents for key in one.system.blocks)}
    for library in libraries(loaded):
        ids |= {*library.ids, *library.divided, *library.replaced}
    return ids


def free_id(loaded: LoadedProject, title: str) -> str:
    stem, taken = file_stem(title, "table"), taken_ids(loaded)
    return next(key for key in numbered(stem) if key not in taken)


def with_new_table(loaded: LoadedProject, table_id: str, keys: Json) -> Design:
    name = next(loaded.design.free_names(table_id, ".yaml"))
    data = _put(loaded.design.with_file(name, EMPTY_FILE), name, table_id, {}, keys).unsaved[name]
    return list_new_file(loaded, "tables", [*loaded.settings.tables, name], data).design


def with_copy(loaded: LoadedProject, table: OwnTable, table_id: str, keys: Json) -> Design:
    """Beside the first if it can be, as a picture is named from its file's folder."""
    if table.origin.written is None:
        return with_new_table(loaded, table_id, keys)
    return _put(loaded.design, table.origin.file, table_id, {}, keys)


def with_keys(loaded: LoadedProject, table: OwnTable, keys: Json) -> Design:
    """A file in another format is never written to."""
    design, file = loaded.design, table.origin.file
    if table.origin.written is not None:
        if keys == table.keys() and not table.foreign_file:
            return design
        if "title" not in table.written and not table.foreign_file and keys["title"] == table.title:
            keys = {key: value for key, value in keys.items() if key != "title"}
        return _put(design, file, table.id, table.written, keys)
    if _is_alone(table) and not _is_in_a_folder(table):
        name = next(design.free_names(file_stem(PurePosixPath(file).stem, "table"), ".yaml"))
        design = relisted(design.with_file(name, EMPTY_FILE), file, [name])
    else:
        design, name = _replacing(loaded, table)
    return _put(design, name, table.id, {}, keys)


def without_table(loaded: LoadedProject, table: OwnTable) -> Design:
    file, replaced = table.origin.file, table.library.replaced
    if table.origin.written is None:
        files = {file, *(second for first, second in replaced.values() if first == file)}
        others = [key for key, one in table.library.origins.items() if one.file in files]
        others.remove(table.id)
        if others:
            return _replacing(loaded, table)[0]
        return reduce(lambda design, name: relisted(design, name, []), files, loaded.design)
    if _is_alone(table) and file not in (second for _, second in replaced.values()):
        return relisted(loaded.design, file, [])

    def change(tree: Any) -> None:
        del tree["blocks"][table.id]
        if not tree["blocks"]:
            del tree["blocks"]

    return _changed(loaded.design, file, change)


def relisted(design: Design, file: str, files: Sequence[str]) -> Design:
    """Put `files` in its place in every `tables`. An empty list stays, or a document inherits."""

    def change(tree: Any) -> None:
        for fields in (tree, *documents_in(tree).values()):
            if file in (names := names_in(old := fields.get("tables"))):
                more = [new for new in files if new == file or new not in names]
                at = names.index(file)
                new = [*names[:at], *more, *(name for name in names[at:] if name != file)]
                fields["tables"] = styled(new, old if new else None)

    return rewrite_file(design, design.file, change)


def _is_alone(table: OwnTable) -> bool:
    return sum(one.file == table.origin.file for one in table.library.origins.values()) == 1


def _is_in_a_folder(table: OwnTable) -> bool:
    """Or was one of several: either way, documents may know it by another name."""
    library = table.library
    return table.id in library.paths.values() or any(
        table.id in ids for ids in library.divided.values()
    )


def _replacing(loaded: LoadedProject, table: OwnTable) -> tuple[Design, str]:
    """Name it under `replaces` in a file listed after its own, which is still read."""
    design, file = loaded.design, table.origin.file
    name = dict(table.library.replaced.values()).get(file)
    if name is None:
        stem = file_stem(PurePosixPath(file).stem, "tables")
        name = next(design.free_names(f"{stem}-edited", ".yaml"))
        design = design.with_file(name, EMPTY_FILE)

    def change(tree: Any) -> None:
        old = tree.get("replaces", "")
        tree["replaces"] = styled([*names_in(old), table.id], old)

    return relisted(_changed(design, name, change), file, [file, name]), name


def _put(design: Design, file: str, table_id: str, before: Json, after: Json) -> Design:
    def change(tree: Any) -> None:
        if "blocks" not in tree:
            tree["blocks"] = {}
        blocks = tree["blocks"]
        node = blocks.get(table_id)
        if not isinstance(node, dict):
            node = {}
        write_block(node, before, in_order(after))
        blocks[table_id] = node

    return _changed(design, file, change)


def _changed(design: Design, file: str, change: Callable[[Any], None]) -> Design:
    name = PurePosixPath(file.replace("\\", "/")).as_posix()
    if name.lower().endswith(".json"):
        with design.reading():
            text = read_text(resolve_inside(name, Path(), Path()))
        try:
            tree = json.loads(text, parse_float=str)
        except ValueError:
            return rewrite_file(design, name, change)
        change(tree)
        return design.with_file(name, json.dumps(tree, indent=2, ensure_ascii=False).encode())
    return rewrite_file(design, name, change)
