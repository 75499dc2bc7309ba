"""CSV and its kin, whatever separates the cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice
from typing import TYPE_CHECKING

from generator.problems import Place, input_error
from generator.sources.limits import SHEET_CELLS
from generator.sources.tree import CellRow, sheet_cell

if TYPE_CHECKING:
    from _csv import Reader

# The less often one turns up inside a cell, the sooner it wins a tie.
_SEPARATORS = "\t;|,:"
_DECLARED = re.compile(r'(?i)"?sep=([^"\n])"?[,;\t ]*$')
_MARKDOWN_RULE = re.compile(r"[\s|:]*---[-\s|:]*")
_FENCE = re.compile(r"```\w*")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_MONTH = (
    "(?:jan|janv|feb|févr|mar|mär|mrz|mars|apr|avr|abr|may|mai|maj|jun|juin|jul|juil|aug|août|ago"
    "|sep|sept|oct|okt|nov|dec|dez|déc|dic|ene|sty|lut|kwi|cze|lip|sie|wrz|paź|lis|gru"
    r"|янв|фев|мар|апр|май|июн|июл|авг|сен|окт|ноя|дек)\.?"
)
_SHORT_DATE = re.compile(rf"(?i)\d\d?(?:-|\. ?){_MONTH}(?:-\d\d(?:\d\d)?)?|{_MONTH}-\d\d")


def delimited_rows(
    text: str, name: str, separator: str = "", first_line: int = 1
) -> Iterator[CellRow]:
    if text.count("\n") > SHEET_CELLS:
        raise input_error(f"more than the limit of {SHEET_CELLS:,} lines", Place(name))
    lines = ["\n" if _FENCE.fullmatch(line) else f"{line}\n" for line in text.split("\n")]
    declared = _DECLARED.match(lines[0])
    separator = declared[1] if declared else separator or sniff_separator(lines)
    records = _records(lines, separator, name, 1 if declared else 0, first_line)
    for row, (line, texts) in enumerate(records, 1):
        if separator == "|" and _MARKDOWN_RULE.fullmatch(lines[line - 1]):
            continue
        place = Place(name, line + first_line - 1)
        cells = ((column, _unwrap(text.strip())) for column, text in enumerate(texts, 1) if text)
        yield [
            sheet_cell(text, place, row, column, bool(_SHORT_DATE.fullmatch(text)))
            for column, text in cells
            if text
        ]


def sniff_separator(lines: list[str]) -> str:
    """The one that splits the most rows, most evenly. `csv.Sniffer` is misled by ragged rows."""
    sample = [line[:10_000] for line in islice(filter(str.strip, lines), 100)]
    scores = {separator: _score(sample, separator) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best][0] > 0 else ","


def _score(sample: list[str], separator: str) -> tuple[int, int, int]:
    try:
        widths = [len(row) for row in _reader(sample, separator, strict=False)]
    except csv.Error:
        return 0, 0, 0
    body = list(dropwhile(lambda width: width == 1, widths))
    split = Counter(width for width in body if width > 1)
    if not split or 2 * split.total() < len(widths):
        return (1 if split and separator == "\t" else 0), 0, 0  # a tab is never prose
    width, even = split.most_common(1)[0]
    if separator == ":" and widths[0] == 1 and width == 2:  # one column of prose
        return 0, 0, 0
    return 2 * split.total() - len(body), even, width


def _reader(lines: Iterable[str], separator: str, strict: bool) -> "Reader":
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=strict)


def _records(
    lines: list[str], separator: str, name: str, start: int, first_line: int
) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line that it starts on."""
    while start < len(lines):
        reader = _reader(map(lines.__getitem__, range(start, len(lines))), separator, strict=True)
        offset = start
        try:
            for texts in reader:
                yield start + 1, texts
                start = offset + reader.line_num
        except csv.Error:
            place = Place(name, start + first_line)
            _refuse_long_cell(lines[start : offset + reader.line_num], separator, place)
            yield start + 1, _typed_by_hand(lines[start], separator, place)
            start += 1


def _refuse_long_cell(lines: list[str], separator: str, place: Place) -> None:
    """A lenient reader takes any quotes, so it fails only on the size of a cell."""
    try:
        list(_reader(lines, separator, strict=False))
    except csv.Error as error:
        message = f"a cell is longer than the limit of {csv.field_size_limit():,} characters"
        raise input_error(f"{message}; is a quote left open?", place) from error


def _typed_by_hand(line: str, separator: str, place: Place) -> list[str]:
    """Read a line whose quotes are part of its text, as in `"Lucky" Jim`."""
    if line.count('"') % 2:
        raise input_error('a quote (") is opened on this line and never closed', place)
    mark = re.escape(separator)
    cells = re.findall(rf' *(?:"((?:[^"]|"")*+)" *|([^{mark}]*)){mark}', line[:-1] + separator)
    return [quoted.replace('""', '"') or bare for quoted, bare in cells]


def _unwrap(text: str) -> str:
    """Exporters write ="007" to keep a spreadsheet from reading it as a number."""
    return found[1] if text[:1] == "=" and (found := _KEPT_AS_TEXT.fullmatch(text)) else text
