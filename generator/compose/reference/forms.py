"""A system's table as it is set on the page: DMs first, numbered steps, tiles or a scale."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.blocks import (
    HOUSE_MARK,
    KEY_GAP,
    NBSP,
    SEPARATOR,
    Cell,
    Column,
    Facts,
    Notes,
    Part,
    Scale,
    Span,
    Steps,
    Table,
    Text,
    Tiles,
    plain,
    spans,
)
from generator.compose.reference.formatter import SystemFormatter
from generator.rules.blocks import TableSpec

_NAME_AND_RULE = (Column(kind="label"), Column())
COLON = re.compile(r"\s?: ")
_SEMICOLON = re.compile(r"\s?; (?![^()]*\))")  # but not one inside brackets
_TWO_CLAUSES = re.compile(r"^([^,;]{1,26}[,;]) ([^,;]{1,26})$")  # short enough for a line each
_MOST_WIDE_STEPS = 4  # any more must wrap, and do so best between clauses
_FRACTIONS = {"1/2": "½", "1/4": "¼", "3/4": "¾"}
_FRACTION = re.compile(rf"(?<![\d/])(?<!\d[.,])({'|'.join(_FRACTIONS)})(?![\d/]|[.,]\d)")


def in_form(spec: TableSpec, stated: Table, formatter: SystemFormatter) -> Iterator[Part]:
    rows = {
        key: cells
        for key, cells in zip(spec.rows, stated.rows, strict=True)
        if not _is_outdated(spec, key, formatter)
    }
    if spec.form == "steps":
        yield from _steps(spec, rows)
    elif spec.form == "tiles":
        yield Tiles(_NAME_AND_RULE, tuple(_tile(spec, row, stated, rows[row]) for row in rows))
    elif spec.form == "scale":
        yield _bands(replace(stated, rows=tuple(rows.values())))
    else:
        table = replace(stated, rows=tuple(rows.values()))
        if spec.form == "dms":
            table = _dms_first(spec, table, formatter)
        if "headings" in spec.omit:
            table = replace(table, columns=tuple(Column(kind=one.kind) for one in table.columns))
        yield table


def steps(rows: Iterable[tuple[Text, Text]]) -> Steps:
    return Steps(_NAME_AND_RULE, tuple((Cell(name), Cell(rule)) for name, rule in rows))


def scale(bands: Iterable[tuple[Text, Text]]) -> Scale:
    columns = (Column(kind="label"), Column(kind="figure"))
    return Scale(columns, tuple((Cell(_with_fractions(band)), Cell(dm)) for band, dm in bands))


def with_rule(table: Table, sentences: list[str], formatter: SystemFormatter) -> tuple[Part, ...]:
    """On the page a rule leads the table that follows from it."""
    if not sentences:
        return (table,)
    rule = Notes((" ".join(sentences),), small=formatter.as_stated, leads=not formatter.as_stated)
    return (table, rule) if formatter.as_stated else (rule, table)


def run_together(parts: Iterable[Part]) -> Iterator[Part]:
    """Small print under one block is one paragraph, so that short notes share a line."""
    waiting: list[Text] = []
    for part in (*parts, None):
        if isinstance(part, Notes) and part.small:
            waiting += filter(plain, part.paragraphs)
            continue
        if waiting:
            yield Notes((_sentences(waiting),), small=True)
            waiting = []
        if part:
            yield part


def is_sentence(text: Text) -> bool:
    return plain(text).rstrip(HOUSE_MARK).endswith((".", "!", "?"))


def _sentences(texts: list[Text]) -> Text:
    ends = (" " if is_sentence(text) else KEY_GAP for text in texts)
    pieces = [piece for pair in zip(texts, ends, strict=True) for piece in pair][:-1]
    for at in range(2, len(pieces), 2):
        if plain(pieces[at]).startswith("†"):  # it must be found from its mark
            pieces[at - 1] = "\n"
    return spans(*pieces)


def _is_outdated(spec: TableSpec, row: str, formatter: SystemFormatter) -> bool:
    """Whether a published row sums up a block that house rules have reworded or removed."""
    system, other = formatter.system, spec.repeats.get(row)
    if not other or not system.base or other not in system.base.blocks:
        return False
    if system.is_house_rule("blocks", formatter.block, "cells", row):
        return False
    paths = ("items",), ("ladder",), ("text",), ("cells", row)
    return any(system.is_house_rule("blocks", other, *path) for path in paths)


def _steps(spec: TableSpec, rows: dict[str, tuple[Cell, ...]]) -> Iterator[Part]:
    named = {
        key: (cells[0].text if len(cells) > 1 else "", cells[-1].text)
        for key, cells in rows.items()
        if plain(cells[-1].text) or not spec.cells[key].get(list(spec.columns)[-1])
    }
    numbered = [named[key] for key in dict.fromkeys(spec.steps or named) if key in named]
    if numbered:
        is_narrow = len(numbered) > _MOST_WIDE_STEPS
        yield steps((name, _in_clauses(rule) if is_narrow else rule) for name, rule in numbered)
    if others := [each for key, each in named.items() if spec.steps and key not in spec.steps]:
        yield Facts(_NAME_AND_RULE, steps(others).rows)


def _in_clauses(rule: Text) -> Text:
    return _TWO_CLAUSES.sub(r"\1\n\2", rule) if isinstance(rule, str) else rule


def _tile(spec: TableSpec, row: str, stated: Table, cells: tuple[Cell, ...]) -> tuple[Cell, Cell]:
    """Figures follow the name. The rule leads, up to its semicolon, and all else is listed."""
    name, conditions = cells[0].text, []
    between = list(zip(spec.columns.values(), stated.columns, cells, strict=True))[1:-1]
    for column, printed, cell in between:
        text = plain(cell.text)
        if text.removesuffix(HOUSE_MARK) in ("", "—"):
            is_marked = text.endswith(HOUSE_MARK) and not plain(name).endswith(HOUSE_MARK)
            name = spans(name, HOUSE_MARK * is_marked)
        elif column.type in ("text", "term"):
            conditions += _SEMICOLON.split(text)
        else:  # a quantity's unit says what it is
            heading = f"{plain(printed.heading)} " * (column.type != "quantity")
            name = spans(name, Span(SEPARATOR + heading + text, "regular"))
    rule, *others = _SEMICOLON.split(plain(cells[-1].text))
    listed = "".join(f"\n•{NBSP}{_capitalised(each)}" for each in (*conditions, *others))
    return Cell(name, key=spec.icons.get(row, "")), Cell(spans(Span(rule, "strong"), listed))


def _capitalised(text: str) -> str:
    """Unless it starts with a word like pH, or with a letter like ß that has no capital."""
    first = text[:1].upper()
    return first + text[1:] if len(first) == 1 and text.partition(" ")[0].islower() else text


def _dms_first(spec: TableSpec, table: Table, formatter: SystemFormatter) -> Table:
    at = 0
    for column in spec.columns.values():
        if column.type == "dm":
            break
        at += 1 + len({"range", "mean"} & set(column.odds)) * ("odds" not in spec.omit)
    order = (at, *(index for index in range(len(table.columns)) if index != at))
    dm, *others = (table.columns[index] for index in order)
    columns = (
        dm._replace(kind="dm"),
        *(column._replace(kind="text") if column.kind == "label" else column for column in others),
    )
    rows = (tuple(row[index] for index in order) for row in table.rows)
    return Table(columns, tuple(_mark_last(_with_words_last(row, formatter)) for row in rows))


def _mark_last(row: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """A house rule's mark follows the label, so that the DMs still line up."""
    dm, *rest = row
    if not (rest and plain(dm.text).endswith(HOUSE_MARK)):
        return row
    label = (
        rest[-1].text
        if plain(rest[-1].text).endswith(HOUSE_MARK)
        else spans(rest[-1].text, HOUSE_MARK)
    )
    return (dm._replace(text=plain(dm.text).removesuffix(HOUSE_MARK)), *rest[:-1], Cell(label))


def _with_words_last(row: tuple[Cell, ...], formatter: SystemFormatter) -> tuple[Cell, ...]:
    """A DM in words would widen its column, so X stands for it there."""
    words = re.fullmatch(r"([+−])\s(.+)", plain(row[0].text))
    if not words or len(row) < 2 or not isinstance(label := row[1].text, str):
        return row
    text = formatter.language.text("{situation}: {dm}", situation=label, dm=words[2])
    return (Cell(spans(Span(f"{words[1]}X", "strong"))), Cell(text), *row[2:])


def _bands(table: Table) -> Table:
    """Limits, written as `Name: limit`, are ticked off. With no ticks they need a heading."""
    bands = scale((band.text, figure.text) for band, figure in table.rows)
    parted = [COLON.split(plain(band.text), maxsplit=1) for band, _ in bands.rows]
    if (sorts := set(map(len, parted))) != {2}:
        return table if 2 in sorts else bands
    rows = (
        (Cell(name), figure, Cell(limit))
        for (name, limit), (_, figure) in zip(parted, bands.rows, strict=True)
    )
    return Scale((*bands.columns, Column("≤")), tuple(rows))


def _with_fractions(text: Text) -> Text:
    if not isinstance(text, str):
        return text
    return _FRACTION.sub(lambda found: _FRACTIONS[found[0]], text)
