"""The starter's records and tables, for as long as they are as they came."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from generator.designer.design import Design, Edit, LoadedProject
from generator.designer.project_file import change_file_lists, put_names
from generator.designer.records.deletion import without_empty_parts, without_records
from generator.designer.records.entries import entry_of
from generator.designer.records.files import Listed, all_records, own_tree
from generator.designer.rewriting import read_tree, rewrite_file
from generator.importers import all_importers
from generator.problems import InputError, input_error
from generator.project import FILE_NAME, STARTER
from generator.sources.files import read_bytes


class RemoveExamples(Edit):
    def __call__(self, loaded: LoadedProject) -> Design:
        records, tables = example_records(loaded, all_records(loaded)), example_tables(loaded)
        if not records and not tables:
            raise input_error("none of the starter's examples is left")
        design = without_records(loaded, records)
        others = [one for one in all_records(loaded) if one not in records]
        for file in _files_of_worlds(records) & _files_of_worlds(others):
            design = _without_sector(design, file)
        for file in dict.fromkeys(tables.values()):
            design = _without_tables(design, file, [key for key in tables if tables[key] == file])
        design = design.saying("The examples are removed. Undo brings them back.")
        return without_empty_parts(loaded, design, list(tables))


@cache
def _starter() -> dict[str, Any]:
    """The keys of all its files, but for the project's."""
    files = (file for file in sorted(STARTER.glob("*.yaml")) if file.name != FILE_NAME)
    trees = (read_tree(file.read_bytes(), file.name) for file in files)
    return {key: value for tree in trees for key, value in tree.items()}


def example_records(loaded: LoadedProject, listed: list[Listed]) -> list[Listed]:
    examples = {
        (importer.kind, entry["name"]): entry
        for importer in all_importers()
        for entry in _starter().get(importer.plural, ())
    }
    namesakes = [one for one in listed if (one.record.kind, one.record.name) in examples]
    trees = {file: own_tree(loaded.design, file) for file in {one.file for one in namesakes}}
    entries = ((one, entry_of(loaded.design, one, trees[one.file])) for one in namesakes)
    return [
        one
        for one, entry in entries
        if entry.at is not None
        and _comparable(entry.written) == _comparable(examples[entry.kind, one.record.name])
    ]


def _comparable(entry: dict[str, Any]) -> dict[str, Any]:
    """The starter's folder of portraits takes another name where one has that already."""
    return entry | {"portrait": str(entry.get("portrait", "")).partition("/")[2:]}


def example_tables(loaded: LoadedProject) -> dict[str, str]:
    """The file of each, by its id."""
    found = {}
    for key, example in _starter()["blocks"].items():
        block = loaded.project.custom_blocks.get(key)
        if (
            block
            and block.place
            and _blocks_in(loaded.design, block.place.file).get(key) == example
        ):
            found[str(key)] = block.place.file
    return found


def _blocks_in(design: Design, file: str) -> dict[str, Any]:
    with suppress(InputError), design.reading():
        tree = read_tree(read_bytes(Path(file)), file) if file.endswith(".yaml") else None
        if isinstance(tree, dict) and isinstance(blocks := tree.get("blocks"), dict):
            return blocks
    return {}


def _without_tables(design: Design, file: str, ids: list[str]) -> Design:
    def take_out(tree: Any) -> None:
        for key in ids:
            del tree["blocks"][key]

    if _blocks_in(design, file).keys() == set(ids) and "/" not in file:
        return change_file_lists(design, ["tables"], lambda old: [n for n in old if n != file])
    return rewrite_file(design, file, take_out)


def _without_sector(design: Design, file: str) -> Design:
    """The referee's own worlds are not left inside the example's borders, or under its name."""
    example = _starter()["sector"]
    with design.reading() as project:
        is_named = any(
            name.encode() in read_bytes(project) for name in example["subsectors"].values()
        )

    def change(tree: Any) -> None:
        sector = tree["sector"]
        borders = [one for one in sector.get("borders", ()) if one not in example["borders"]]
        put_names(sector, "borders", borders)
        if sector.get("subsectors") == example["subsectors"] and not is_named:
            del sector["subsectors"]
        if not sector:
            del tree["sector"]

    has_sector = isinstance(own_tree(design, file).get("sector"), dict)
    return rewrite_file(design, file, change) if has_sector else design


def _files_of_worlds(listed: list[Listed]) -> set[str]:
    return {one.file for one in listed if one.record.kind == "world"}
