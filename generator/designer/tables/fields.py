"""A user's own block as the editor shows it, and back to the keys of a tables file."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from generator.designer.design import Json, OneLine
from generator.designer.rewriting import insert_key, styled
from generator.designer.rewriting.tree import Map
from generator.languages import built_in_languages, load_language
from generator.problems import InputError, Place, Problem, input_error
from generator.project.custom import CONTENT_KEYS, CustomBlock, CustomTable
from generator.project.grids import table_from_rows
from generator.project.settings import LANGUAGE_CODE, Wording, Words, listed, untranslated
from generator.sources.limits import RULED_LINES
from generator.sources.tree import located_fields, scalar
from generator.sources.validation import Model

_OF_A_TABLE = ("roll", "chances", "modified", "overlaps", "groups", "columns", "small-print")
_MOST_PROBLEMS = 10


class TableFields(Model):
    """What the editor shows. Text with translations travels whole, so it moves with its row."""

    title: Words = ""
    roll: OneLine = ""
    groups: list[Words] = Field([])
    columns: list[Words] = Field([])
    rows: list[list[Words]] = Field([])
    small_print: list[Words] = Field([])
    items: list[Words] = Field([], alias="list")
    numbered: bool = False
    notes: list[Words] = Field([])
    lines: Annotated[int, Field(ge=0, le=RULED_LINES)] = 0

    def as_block(self) -> CustomBlock:
        """Unchecked, for the sake of its texts."""
        rows = tuple(map(tuple, self.rows))
        table = CustomTable(tuple(self.columns), rows, None, tuple(self.small_print))
        items, notes = tuple(self.items), tuple(self.notes)
        return CustomBlock("", self.title, None, table=table, items=items, notes=notes)


def fields_of(keys: Mapping[str, Any]) -> TableFields:
    """Keys with mistakes in them are shown too, as near as can be, to be mended."""

    def texts(value: Any) -> list[Wording]:
        return [_as_text(one) for one in listed(value)]

    rows, columns = [*map(texts, listed(keys.get("rows", "")))], texts(keys.get("columns", ""))
    width, lines = max(map(len, (columns, *rows))), str(keys.get("lines", ""))
    return TableFields(
        title=_as_text(keys.get("title", "")),
        roll=" ".join(untranslated(_as_text(keys.get("roll", ""))).split())[:100],
        groups=_padded(texts(keys.get("groups", "")), width),
        columns=_padded(columns, width),
        rows=[_padded(row, width) for row in rows],
        small_print=texts(keys.get("small-print", "")),
        items=texts(keys.get("list", "")),
        numbered=_is_true(keys.get("numbered")),
        notes=texts(keys.get("notes", "")),
        lines=min(int(lines), RULED_LINES) if lines.isdecimal() else 0,
    )


def _as_text(value: Any) -> Wording:
    if isinstance(value, dict):
        codes = all(re.fullmatch(LANGUAGE_CODE, key) for key in value)
        if value and codes and all(isinstance(text, str) for text in value.values()):
            return {str(code): str(text) for code, text in value.items()}
        return ", ".join(f"{key}: {untranslated(_as_text(one))}" for key, one in value.items())
    if isinstance(value, list):
        return f"[{', '.join(untranslated(_as_text(one)) for one in value)}]"
    return str(value)


def _is_true(value: Any) -> bool:
    return str(value).lower() in ("true", "yes", "on", "1")


def _padded(cells: Sequence[Any], width: int) -> list[Any]:
    return [*cells, *[""] * (width - len(cells))][:width]


def keys_of(block: CustomBlock) -> Json:
    """The keys that print a table from another program's file just as that file does."""
    table = block.table
    assert table, "a picture is not edited"
    columns, roll = list(table.columns), table.roll
    if table.are_results:
        columns[-1] = {code: load_language(code).text("Result") for code in built_in_languages()}
    keys: Json = {"title": _as_text(block.title), "pages": str(block.pages)}
    if roll and keeps_chances(table):
        keys |= {"roll": str(roll.dice), "overlaps": "" if _rolls_alike(table, False) else "true"}
    elif roll and not columns[roll.column]:
        columns[roll.column] = str(roll.dice)
    keys |= {
        "groups": [*map(_as_text, table.groups)] if any(table.groups) else [],
        "columns": [*map(_as_text, columns)],
        "rows": [[*map(_as_text, row)] for row in table.rows],
        "small-print": [*map(_as_text, table.notes)],
    }
    return {key: value for key, value in keys.items() if value}


def keeps_chances(table: CustomTable) -> bool:
    """Foundry's one die of 66 sides, for one, would be read here as D66."""
    return not table.roll or _rolls_alike(table, True)


def _rolls_alike(table: CustomTable, overlaps: bool) -> bool:
    assert table.roll
    with suppress(InputError):
        again = table_from_rows(table.columns, table.rows, str(table.roll.dice), overlaps).roll
        return bool(again) and again == replace(table.roll, chances=True, modified=None)
    return False


def edited(keys: Mapping[str, Any], fields: TableFields) -> Json:
    """The block's keys after an edit. A mistake is refused, and named by its row."""
    if not untranslated(fields.title).strip():
        raise input_error("Title: give the table a title")
    new = {**keys, "title": fields.title, **_grid(fields)}
    for key, texts in (
        ("small-print", fields.small_print),
        ("list", fields.items),
        ("notes", fields.notes),
    ):
        new[key] = [text for text in texts if untranslated(text).strip()]
    if not new["rows"]:
        if new["columns"] or new["roll"] or new["small-print"]:
            raise input_error("Row 1: the table needs at least one row under its headings")
        new |= dict.fromkeys(_OF_A_TABLE, "")
    if not new["roll"]:
        new |= {"modified": "", "overlaps": ""}
    if not new["list"] or fields.numbered != fields_of(keys).numbered:
        new["numbered"] = "true" if fields.numbered and new["list"] else ""
    new["lines"] = str(fields.lines or "")
    new = {key: value for key, value in new.items() if value}
    if new.keys().isdisjoint(CONTENT_KEYS):
        raise input_error("there is nothing to print yet; fill in a row, an item or a note")
    if "rows" in new:
        _check_rows(new)
    return new


def _grid(fields: TableFields) -> Json:
    """Without the empty rows and columns at its ends."""
    lines = [fields.columns, *fields.rows]
    used = [(y, x) for y, line in enumerate(lines) for x, cell in enumerate(line) if cell]
    width = max((x + 1 for _, x in used), default=0)
    height = max((y + 1 for y, _ in used), default=1)
    columns, *rows = (_padded(line, width) for line in lines[:height])
    groups = _padded(fields.groups, width)
    return {
        "roll": fields.roll.strip(),
        "groups": groups if any(groups) else [],
        "columns": columns if any(columns) else [],
        "rows": rows,
    }


def _check_rows(keys: Json) -> None:
    def placed(text: Wording, label: str) -> Wording:
        at = Place(label)
        return scalar(text, at) if isinstance(text, str) else located_fields(at, dict(text))

    rows = [[placed(cell, f"Row {y}") for cell in row] for y, row in enumerate(keys["rows"], 1)]
    roll = scalar(keys.get("roll", ""), Place("Roll"))
    overlaps = _is_true(keys.get("overlaps"))
    try:
        table_from_rows(keys.get("columns", ()), rows, roll, overlaps)
    except InputError as error:
        problems = error.problems[:_MOST_PROBLEMS]
        raise InputError(*(Problem(f"{one.place}: {one.message}") for one in problems)) from error


def write_block(node: Any, before: Mapping[str, Any], after: Json) -> None:
    """Alter a block in a file's tree. Rows that are as they were stay as they were written."""
    for key in before.keys() - after.keys():
        node.pop(key, None)
    for key, value in after.items():
        old = node.get(key)
        if key in before and value in (before[key], [before[key]]):
            continue
        if key in ("rows", "list", "notes", "small-print"):
            value = _lines(value, old)
        else:
            value = styled(value, old)
        following = [other for other in list(after)[list(after).index(key) :] if other in node]
        if key in node or not following or not isinstance(node, Map):  # JSON takes it last
            node[key] = value
        else:
            insert_key(node, list(node).index(following[0]), key, value)


def in_order(keys: Json) -> Json:
    """With the title first, and what heads the rows before them."""
    order = ["title", "roll", "groups", "columns", "rows", "small-print", "list", "numbered"]
    return {key: keys[key] for key in (*order, *keys) if key in keys}


def _lines(values: Sequence[Any], old: Any) -> Any:
    """A line that is unchanged is the old one itself, so that it keeps its style and comments."""

    def content(value: Any) -> str:
        cells = list(value) if isinstance(value, list) else [value]
        while cells[-1:] == [""]:
            cells.pop()
        return json.dumps([isinstance(value, list), cells], default=str)

    earlier = list(old) if isinstance(old, list) else []
    width = max((len(value) for value in values if isinstance(value, list)), default=0)
    unused: dict[str, list[Any]] = {}
    for line in earlier:
        if not isinstance(line, list) or len(line) <= width:
            unused.setdefault(content(line), []).append(line)
    lines = styled([], old) if earlier else []
    for index, value in enumerate(values):
        same, like = unused.get(content(value)), earlier[index] if index < len(earlier) else None
        lines.append(same.pop(0) if same else styled(value, like))
    return lines
