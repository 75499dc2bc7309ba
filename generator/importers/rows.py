"""Records set out in text or a sheet with a row each, under headings."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.importers.character.headings import is_header as heads_roster
from generator.importers.character.pasted.scores import find_scores, find_upp
from generator.importers.character.vocabulary import field_for
from generator.importers.kinds import PERSON, is_beyond_doubt, is_label, is_name, kinds_shown
from generator.importers.source import Passage
from generator.importers.values import clean_text
from generator.sources.delimited import delimited_rows
from generator.sources.tree import CellRow, Fields, Scalar, located_fields, scalar, sheet_cell

HeaderTest = Callable[[Sequence[str]], bool]

SEPARATORS = "\t;|,"
MARKUP = " \"'*`=#"
FILLER = re.compile(r"(?i)[-=+\s,;|:`\"]*|```\w+|\"?sep=.\"?[,;\t]*")
SPACES = "  "
_ALIGNED_CELL = re.compile(r"\S+(?: \S+)*")
_LONGEST_HEADER = 2000
_LONGEST_NAME = 60
_TITLES = 4
# A header has two cells of words that stand side by side.
_TWO_WORDS = re.compile(r"[^\W\d][\"*`)\].]{0,3} ?(?:[\t;|,]|  )[\s\t;|,\"*`=]{0,80}[^\W\d]")
_UNIT = re.compile(r"[(\[]\D{1,12}[)\]]|[^\d\s]{1,4}|d?tons|points|metres|meters|credits")
_TOTAL = re.compile(
    r"(?i)\W*(?:(?:grand|sub|fleet)[- ]?)?"
    r"(?:totals?|sum|average|summe|gesamt|suma|razem|итого|всего)\W*(?:\(.{0,20}\)\W*)?"
)


class Listing(NamedTuple):
    """A table or a block of labelled lines. Each record comes with the indexes of its lines."""

    labels: tuple[str, ...]
    records: Sequence[tuple[Fields, Collection[int]]]
    # These three go when all its records have been taken. The last two have their lines' text.
    heading_lines: Collection[int] = ()
    titles: Mapping[int, str] = {}
    totals: Mapping[int, str] = {}

    @property
    def is_table(self) -> bool:
        return bool(self.heading_lines)

    @property
    def lines(self) -> list[int]:
        rows = (index for _, lines in self.records for index in lines)
        return [*self.heading_lines, *self.titles, *self.totals, *rows]


def shows_scores(line: str) -> bool:
    return bool(find_upp(line) or len(find_scores(line)[0]) > 2)


def record_tables(passage: Passage) -> Iterator[Listing]:
    """Those of any kind, with their totals and the headings among their rows set apart."""
    for table in tables(passage, _is_header, heads_roster):
        records, titles, totals = [], dict(table.titles), {}
        for at, (fields, lines) in enumerate(table.records, 1):
            first, text = min(lines), ", ".join(fields.values())
            if len(fields) > 1 and _is_total(fields, table, is_last=1 < at == len(table.records)):
                totals[first] = text
            elif len(fields) == 1 and (_follows_gap(passage.lines, first) or text[:1] in "#/"):
                titles[first] = text
            else:
                records.append((fields, lines))
        yield table._replace(records=records, titles=titles, totals=totals)


def tables(passage: Passage, is_header: HeaderTest, ends: HeaderTest) -> Iterator[Listing]:
    """Each runs to the next header, or to a row that `ends` it, or to text below a gap."""
    lines = enumerate(passage.lines)
    headers = {at: mark for at, line in lines if (mark := _separator(line, is_header))}
    floor = 0
    for start, stop in pairwise([*headers, len(passage.lines)]):
        rows = _rows(passage, range(start, stop), headers[start])
        table = _table(passage, rows, range(floor, stop), headers[start], ends)
        floor = max(table.lines) + 1
        yield table


def _separator(line: str, is_header: HeaderTest) -> str:
    """What parts its cells, if it is a header."""
    if len(line) < _LONGEST_HEADER and _TWO_WORDS.search(line):
        for separator in (*SEPARATORS, SPACES):
            if separator in line and is_header(
                [one.strip(MARKUP) for one in line.split(separator)]
            ):
                return separator
    return ""


def _is_header(cells: Sequence[str]) -> bool:
    words = [cell for cell in cells if cell and not cell[0].isdecimal()]
    labels = tuple(filter(is_label, words))
    if len(labels) < max(2, len(words) / 3):
        return False
    if any(is_label(label) and cell[:1].isdecimal() for label, cell in pairwise(cells)):
        return False  # labels, each beside its value
    if not any(map(is_name, labels)):
        return is_beyond_doubt(labels)
    others = [label for label in labels if not (is_name(label) or field_for(label))]
    return bool(others) or kinds_shown(labels) not in ((), (PERSON,))


def _rows(passage: Passage, span: range, separator: str) -> Iterator[CellRow]:
    """Only their filled cells."""
    if sheet := passage.sheet:
        first, stop = (bisect_left(sheet.rows, at, key=_index) for at in (span.start, span.stop))
        rows = (row for row in sheet.rows[first:stop] if _index(row) not in passage.taken)
        return filter(None, ([cell for cell in row if cell] for row in rows))
    if separator == SPACES:
        return _aligned_rows(passage, span)
    text = "\n".join(passage.lines[span.start : span.stop])
    return filter(None, delimited_rows(text, passage.file, separator, span.start + 1))


def _aligned_rows(passage: Passage, span: range) -> Iterator[CellRow]:
    """A row with blanks in it is read by where its cells stand under the headings."""
    headings = [cell.span() for cell in _ALIGNED_CELL.finditer(passage.lines[span.start])]
    for at in (at for at in span if not FILLER.fullmatch(passage.lines[at])):
        cells = list(_ALIGNED_CELL.finditer(passage.lines[at]))
        row, column = [], 0
        for cell in cells:
            if len(cells) < len(headings):
                shared = [
                    min(end, cell.end()) - max(start, cell.start()) for start, end in headings
                ]
                column = max(column, shared.index(max(shared)))
            column += 1
            row.append(sheet_cell(cell[0], passage.place(at), at + 1, column))
        yield row


def _index(row: CellRow) -> int:
    return (row[0].place.line or 1) - 1


def _table(
    passage: Passage, rows: Iterator[CellRow], room: range, separator: str, ends: HeaderTest
) -> Listing:
    """`room` runs from the end of the table above to the next header."""
    header, lines = next(rows), passage.lines
    labels, top = _labels(header), _index(header)
    body, stop = list[CellRow](), room.stop
    for row in rows:
        is_next = ends(row) or (bool(body) and _heads_other_table(lines, row, body[-1]))
        if is_next or _is_text(lines, row, lines[top], separator, room.stop):
            stop = _index(row)
            break
        if not body and _is_units(row, header):
            for cell in row:
                label = labels[cell.column]
                labels[cell.column] = scalar(f"{label} ({cell.strip('()[]')})", label.place)
        else:
            body.append(row)
    titles = _titles(lines, range(top - 1, room.start - 1, -1), separator, len(header))
    starts = [*map(_index, body), stop]
    records = [
        (_fields(labels, row), range(*span))
        for row, span in zip(body, pairwise(starts), strict=True)
        if not FILLER.fullmatch(lines[span[0]])
    ]
    return Listing(tuple(labels.values()), records, range(top, starts[0]), titles)


def _follows_gap(lines: list[str], index: int) -> bool:
    return bool(FILLER.fullmatch(lines[index - 1])) and "---" not in lines[index - 1]


def _is_units(row: CellRow, header: CellRow) -> bool:
    """A second row of headings, such as `t` and `MCr`, which has nothing under the names."""
    columns = {cell.column for cell in header[1:] if not is_name(cell)}
    return all(cell.column in columns and _UNIT.fullmatch(cell) for cell in row)


def _heads_other_table(lines: list[str], row: CellRow, above: CellRow) -> bool:
    """Words alone, where the row above has figures."""
    if not all(cell[0].isalpha() and not re.search(r"\d", cell) for cell in row):
        return False
    figures = {cell.column for cell in above[1:] if cell[0].isdecimal()}
    is_apart = _follows_gap(lines, _index(row)) or is_name(row[0])
    return is_apart and any(cell.column in figures for cell in row[1:])


def _is_text(lines: list[str], row: CellRow, header: str, separator: str, limit: int) -> bool:
    """Whether the table has ended. A lone cell over further rows is only a heading among them."""
    at, width = _index(row), _width(header, separator)
    if separator == "|":
        return "|" not in lines[at]
    if _width(lines[at], separator) >= width and len(row) > 1:
        return False
    if len(row) > 1:
        has_figures = any(cell[:1].isdecimal() for cell in row[1:])
        is_apart = _follows_gap(lines, at)
        return shows_scores(row[0]) or (is_apart and (shows_scores(lines[at]) or not has_figures))
    if shows_scores(row[0]) or len(row[0]) > _LONGEST_NAME or ": " in row[0]:
        return True
    below = range(at + 1, min(limit, at + _TITLES))
    following = next((lines[one] for one in below if not FILLER.fullmatch(lines[one])), "")
    if not following:
        return _follows_gap(lines, at) or limit < len(lines) or row[0].endswith(".")
    is_row = 2 * _width(following, separator) > width and re.search(
        r"(?:[\t;,]|  ) ?\"?\d", following
    )
    return _follows_gap(lines, at) and not is_row


def _width(line: str, separator: str) -> int:
    return len(_ALIGNED_CELL.findall(line)) if separator == SPACES else line.count(separator) + 1


def _is_total(row: Fields, table: Listing, is_last: bool) -> bool:
    if _TOTAL.fullmatch(next(iter(row.values()))[:_LONGEST_NAME]):
        return True
    is_nameless = is_last and any(map(is_name, table.labels)) and not any(map(is_name, row))
    return is_nameless and all(re.fullmatch(r"\D{0,4}[\d., ]+", cell) for cell in row.values())


def _titles(lines: list[str], above: range, separator: str, width: int) -> dict[int, str]:
    """Short lines over a table, by index, if they reach up to the top, a gap or another table."""
    found: dict[int, str] = {}
    for index in above[: 2 * _TITLES]:
        if FILLER.fullmatch(line := lines[index]):
            if found:
                return found
            continue
        cells = list(filter(None, (cell.strip(MARKUP) for cell in line.split(separator))))
        if len(cells) >= width or len(found) == _TITLES or shows_scores(line):
            return {}
        if heads_roster(cells):
            return {}
        found[index] = " ".join(cells)
        if len(found) > 1 and sum(is_label(one.partition(":")[0]) for one in found.values()) > 1:
            return {}  # they are another record's labelled lines
    return found if len(above) <= 2 * _TITLES else {}


def _labels(header: CellRow) -> dict[int, Scalar]:
    """By column. A space keeps a second heading apart from one that is spelt the same."""
    labels: dict[int, Scalar] = {}
    for cell in header:
        label = clean_text(cell).strip("*`# ") or clean_text(cell)
        while label in labels.values():
            label += " "
        labels[cell.column] = scalar(label, cell.place)
    return labels


def _fields(labels: dict[int, Scalar], row: CellRow) -> Fields:
    """A cell under no heading gets a label of spaces, and so goes to the notes."""
    cells: dict[str, Scalar] = {
        labels[one.column]: _unmarked(one) for one in row if one.column in labels
    }
    if strays := [cell for cell in row if cell.column not in labels]:
        cells[" "] = scalar(", ".join(strays), row[0].place)
    return located_fields(row[0].place, cells)


def _unmarked(cell: Scalar) -> Scalar:
    is_bold = len(cell) > 4 and cell[:2] == cell[-2:] == "**"
    return scalar(cell[2:-2], cell.place) if is_bold else cell
