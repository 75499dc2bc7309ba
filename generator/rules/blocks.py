"""What every block has, and tables of typed cells whose figures are checked and computed with."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from generator.dice import Dice, Range, parse_dice, parse_range, range_faults
from generator.icons import icon_name
from generator.languages.notation import UNITS
from generator.problems import unknown
from generator.rules.values import (
    PLACEHOLDER,
    Codes,
    DiceField,
    Value,
    ValueField,
    as_ranges,
    parse_codes,
    parse_dm,
    parse_value,
)
from generator.sources.limits import TABLE_ROWS
from generator.sources.validation import Model

Fault = tuple[tuple[str | int, ...], str]
"""A path of keys, and what is wrong there."""

CODE_CONTEXT = "trade code letters"
End = Literal["departure", "arrival"]


class BaseBlockSpec(Model):
    title: str
    topic: str = Field("", description="Blocks with one topic stay together and name their panel.")
    icon: Annotated[str, AfterValidator(icon_name)] | None = Field(
        None, description="A Lucide icon, in place of the theme's."
    )
    source: str = Field("", description="Where the facts come from. Not printed.")
    text: dict[str, str] = Field({}, description="Paragraphs under the block, by name.")
    notes: dict[str, str] = Field({}, description="Small print under the block, by name.")
    lead: tuple[str, ...] = Field((), description="Text and notes that stand above it instead.")
    values: dict[str, ValueField] = Field({}, description="Figures for {placeholders}.")
    checks: dict[str, str] = Field(
        {}, description="By placeholder: the difficulty whose target it prints."
    )

    def messages(self) -> list[tuple[str | None, str]]:
        """Its wording, each with the context in which it is translated."""
        words = (self.title, self.topic, *self.text.values(), *self.notes.values())
        return [(None, message) for message in words]

    def faults(self, known: set[str]) -> Iterator[Fault]:
        """Placeholders that are neither among its values nor in `known`."""
        for key in ("text", "notes"):
            for name, message in getattr(self, key).items():
                yield from unknown_placeholders(message, known | set(self.values), (key, name))
        for index, name in enumerate(self.lead):
            if name not in (paragraphs := [*self.text, *self.notes]):
                yield ("lead", index), unknown("paragraph", name, paragraphs)
        for index, item in enumerate(getattr(self, "items", ())):
            yield from unknown_placeholders(item, known | set(self.values), ("items", index))


def unknown_placeholders(
    message: str, known: set[str], path: tuple[str | int, ...]
) -> Iterator[Fault]:
    for name in PLACEHOLDER.findall(message):
        if name not in known:
            yield path, unknown("placeholder", name, sorted(known))


RowCells = dict[str, Value | str]
"""Cells by column id, then the figures for their placeholders. A str is wording."""


class ColumnSpec(Model):
    heading: str = ""
    type: Literal["text", "term", "dm", "dice", "range", "number", "quantity", "codes"] = "text"
    unit: str | None = Field(None, description="For figures that name no unit of their own.")
    context: str | None = Field(None, description="In which a term is translated.")
    group: str = ""
    align: Literal["centre", "right"] = Field("centre", description="For a column of figures.")
    odds: tuple[Literal["range", "mean", "aside"], ...] = Field(
        (), description="Added beside dice."
    )


class TableSpec(BaseBlockSpec):
    kind: Literal["table"]
    roll: DiceField | None = Field(None, description="The first column is this roll.")
    other_rolls: tuple[DiceField, ...] = Field((), description="More dice to give chances for.")
    modified: bool = Field(False, description="DMs apply, so say that the chances are at DM +0.")
    columns: dict[str, ColumnSpec] = Field(min_length=1)
    rows: dict[str, Any] = Field(min_length=1, max_length=TABLE_ROWS)
    form: Literal["table", "dms", "steps", "scale", "tiles"] = Field(
        "table", description="How it is set on the page."
    )
    omit: tuple[Literal["headings", "odds"], ...] = Field((), description="Left off the page.")
    steps: tuple[str, ...] = Field(
        (), description="The rows that are numbered, in order. The others are listed beneath."
    )
    icons: dict[str, Annotated[str, AfterValidator(icon_name)]] = Field(
        {}, description="By row: the Lucide icon on its tile."
    )
    ends: tuple[End, ...] = Field((), description="The worlds of a trade run whose DMs count.")
    repeats: dict[str, str] = Field(
        {}, description="By row: the block that it sums up. Reword that, and the row is left out."
    )

    @cached_property
    def cells(self) -> dict[str, RowCells]:
        """Every row, by id, with its figures parsed."""
        return {
            row: {key: self._read(key, cell) for key, cell in self._written(row).items()}
            for row in self.rows
        }

    def column(self, key: str) -> dict[str, Value]:
        """The figures under one key, by row id. Rows with none there are left out."""
        found = {row: cells.get(key) for row, cells in self.cells.items()}
        return {row: cell for row, cell in found.items() if isinstance(cell, Value)}

    @property
    def bands(self) -> list[Range]:
        """The ranges of the first column."""
        amounts = (value.amount for value in self.column(next(iter(self.columns))).values())
        return [amount for amount in amounts if isinstance(amount, Range)]

    def messages(self) -> list[tuple[str | None, str]]:
        found = super().messages()
        for key, column in self.columns.items():
            found += [(None, column.heading), (None, column.group)]
            for cell in (row.get(key) for row in self.cells.values()):
                if isinstance(cell, Codes):
                    found += [(CODE_CONTEXT, code) for code in cell.dms]
                elif isinstance(cell, str):
                    found.append((column.context, cell))
        return found

    def faults(self, known: set[str]) -> Iterator[Fault]:
        yield from super().faults(known)
        for key, column in self.columns.items():
            if column.unit and column.unit not in UNITS:
                yield ("columns", key, "unit"), unknown("unit", column.unit, UNITS)
            yield from unknown_placeholders(
                column.heading, known | set(self.values), ("columns", key)
            )
        in_rows = [fault for row in self.rows for fault in self._row_faults(row, known)]
        yield from in_rows or self._band_faults()
        yield from self._form_faults()

    def _form_faults(self) -> Iterator[Fault]:
        if self.kind != "table" and (self.form != "table" or self.omit):
            key = "omit" if self.omit else "form"
            yield (key,), f'a block of kind "{self.kind}" is always set as a whole table'
        elif self.form == "dms" and all(one.type != "dm" for one in self.columns.values()):
            yield ("form",), 'the form "dms" needs a column of type "dm"'
        elif self.form == "scale" and len(self.columns) != 2:
            yield ("form",), "a scale needs two columns: each band, and its figure"
        elif self.form == "steps" and len(self.columns) > 2:
            yield ("form",), "steps have up to two columns: a name and a rule"
        elif self.form == "tiles" and (len(self.columns) < 2 or self.roll):
            yield ("form",), "tiles need a name first, a rule last, and no roll"
        for index, row in enumerate(self.steps):
            if row not in self.rows:
                yield ("steps", index), unknown("row", row, self.rows)
        for key, by_row in (("repeats", self.repeats), ("icons", self.icons)):
            for row in by_row.keys() - self.rows.keys():
                yield (key, row), unknown("row", row, self.rows)

    def _written(self, row: str) -> dict[str, Any]:
        cells = self.rows[row]
        return cells if isinstance(cells, dict) else dict(zip(self.columns, cells, strict=False))

    def _read(self, key: str, cell: Any) -> Value | str:
        if isinstance(cell, dict) and list(cell) == ["text"] and isinstance(cell["text"], str):
            return str(cell["text"])
        if not isinstance(cell, str):
            raise ValueError('a cell holds one value; put quotes around text with ", " or {')
        several = as_ranges(cell) if "," in cell else None
        if key not in self.columns:
            return several or parse_value(cell)
        column = self.columns[key]
        if several and column.type == "range" and key != next(iter(self.columns)):
            return several
        if self.roll and key == next(iter(self.columns)):
            return Value(parse_range(cell, self.roll))
        if column.type == "codes" and cell:
            return parse_codes(cell)
        if column.type in ("text", "term") or not cell or PLACEHOLDER.search(cell):
            return str(cell)
        return _figure(cell, column)

    def _row_faults(self, row: str, known: set[str]) -> Iterator[Fault]:
        written = self.rows[row]
        if isinstance(written, str) or (
            isinstance(written, list) and len(written) > len(self.columns)
        ):
            yield ("rows", row), f"a row is a list of up to {len(self.columns)} cells, or a map"
            return
        cells = self._written(row)
        used = PLACEHOLDER.findall(" ".join(map(str, cells.values())))
        for key, cell in cells.items():
            path = ("rows", row, key)
            if key not in self.columns and key not in used:
                yield path, unknown("column", key, [*self.columns, *used])
                continue
            try:
                if isinstance(read := self._read(key, cell), str):
                    figures = set(cells) - set(self.columns)
                    yield from unknown_placeholders(read, known | set(self.values) | figures, path)
            except ValueError as error:
                yield path, str(error)

    def _band_faults(self) -> Iterator[Fault]:
        key, column = next(iter(self.columns.items()))
        if not self.roll and column.type != "range":
            return
        rows = list(self.column(key))
        if self.roll and (missing := [row for row in self.rows if row not in rows]):
            yield ("rows", missing[0]), f"this row needs a range of {self.roll} in its first column"
            return
        for index, message in range_faults(self.bands, self.roll.chances if self.roll else None):
            yield ("rows", rows[index], key), message


def _figure(cell: str, column: ColumnSpec) -> Value:
    if column.type == "dm":
        return Value(Fraction(parse_dm(cell)), signed=True)
    if column.type == "range":
        return Value(parse_range(cell), column.unit, signed=cell[0] == "+")
    if column.type == "dice":
        return Value(parse_dice(cell), column.unit)
    value = parse_value(cell, column.unit)
    if column.type == "number" and isinstance(value.amount, Dice | Range):
        raise ValueError(f'"{cell}" is not a number')
    return replace(value, signed=cell[0] == "+")
