"""Worlds in rows under headings: the T5 tab and column formats, CSV and sheets."""

import re
from collections.abc import Iterator
from itertools import pairwise

from generator.importers.rows import FILLER, MARKUP, SEPARATORS, shows_scores
from generator.importers.source import Passage
from generator.importers.values import clean_text, excerpt
from generator.importers.world.draft import WorldDraft
from generator.importers.world.lines import COMMENT, UWP, read_line
from generator.importers.world.vocabulary import are_a_worlds, key_for
from generator.problems import Report
from generator.sources.delimited import delimited_rows

Row = tuple[int, dict[int, str]]
"""The index of its first line, and its cells by column."""

_HEADER = re.compile(r"(?i)uwp|profile|port\b.*\batm")
_RULER = re.compile(r" *-+(?: +-+)+ *")
_ALIGNED = " "
_LONGEST_HEADER = 2000


def read_tables(passage: Passage, report: Report) -> Iterator[WorldDraft]:
    lines = passage.lines
    headers = {at: mark for at in range(len(lines)) if (mark := _separator(lines, at))}
    for start, stop in pairwise([*headers, len(lines)]):
        yield from _read_table(passage, range(start, stop), headers[start], report)


def _separator(lines: list[str], at: int) -> str:
    """What parts its cells, if this line heads a table of worlds."""
    line = lines[at]
    if len(line) > _LONGEST_HEADER or not _HEADER.search(line) or UWP.search(line):
        return ""
    if COMMENT.match(line) and not re.match(r"#[\t;,]", line):
        return ""
    for separator in (one for one in SEPARATORS if one in line):
        if are_a_worlds([cell.strip(MARKUP) for cell in line.split(separator)]):
            return separator
    is_ruled = at + 1 < len(lines) and _RULER.fullmatch(lines[at + 1])
    return _ALIGNED if is_ruled and are_a_worlds(line.split()) else ""


def _read_table(
    passage: Passage, span: range, separator: str, report: Report
) -> Iterator[WorldDraft]:
    """It ends where a gap, or a line with scores, is followed by something that is no world."""
    rows, lines = _rows(passage, span, separator), passage.lines
    labels = _labels(next(rows)[1])
    body, stop = list[Row](), span.stop
    for at, cells in rows:
        is_world = UWP.search(lines[at]) or (len(cells) > 2 and any(map(str.isdigit, lines[at])))
        is_apart = bool(body) and not lines[at - 1].strip(" \t,;")
        if not UWP.search(lines[at]) and (shows_scores(lines[at]) or (is_apart and not is_world)):
            if len(cells) > 1 or not any(map(UWP.search, lines[at : min(at + 3, stop)])):
                stop = at
                break
        body.append((at, cells))
    has_uwps = "uwp" not in map(key_for, labels.values()) or any(
        UWP.search(lines[at]) or "?" in lines[at] for at, _ in body
    )
    if not (body and has_uwps):
        return
    for at, cells in body:
        if draft := _read_row(passage, at, labels, cells, report):
            yield draft
    passage.take(at for at in range(span.start, stop) if not _is_comment(lines[at]))


def _read_row(
    passage: Passage, at: int, labels: dict[int, str], cells: dict[int, str], report: Report
) -> WorldDraft | None:
    line, place = passage.lines[at], passage.place(at)
    fields = {labels[column]: cell for column, cell in cells.items() if column in labels}
    values = {key_for(label): cell for label, cell in fields.items()}
    if not UWP.fullmatch(values.get("uwp", "")) and (
        draft := _out_of_line(line, values, passage, at, report)
    ):
        return draft
    if len(cells) < 2 and "uwp" not in values:
        report.warn(f"skipped {excerpt(line)}: it has no UWP", place)
        return None
    draft = WorldDraft(report, place).put_all(fields)
    if "uwp" not in values and "starport" not in values:
        report.warn("this row has no UWP, so nothing is known of its world", place)
    if strays := [cell for column, cell in cells.items() if column not in labels]:
        draft.unplaced(", ".join(strays), place, "stands under no heading")
    return draft


def _out_of_line(
    line: str, values: dict[str | None, str], passage: Passage, at: int, report: Report
) -> WorldDraft | None:
    """A row whose UWP is not under its heading is read as if it had been pasted."""
    if "starport" in values or not UWP.search(line):
        return None
    place = passage.place(at)
    if draft := read_line(line, place, report):
        report.warn("this row is out of line with its headings; check how it was read", place)
        draft.sector = values.get("sector", "") if "\t" in line else ""
    return draft


def _is_comment(line: str) -> bool:
    """A world's name may begin as a comment does, but then a cell of its own holds the UWP."""
    return bool(COMMENT.match(line)) and not re.match(r"[#$@]\w[^\t,;]*[\t,;].*\w{7}-\w", line[:0])


def _labels(header: dict[int, str]) -> dict[int, str]:
    """A space keeps a second heading apart from one that is spelt the same."""
    labels: dict[int, str] = {}
    for column, cell in header.items():
        label = cell.strip(MARKUP) or cell
        while label in labels.values():
            label += " "
        labels[column] = label
    return labels


def _rows(passage: Passage, span: range, separator: str) -> Iterator[Row]:
    """The header and the rows, with only their filled cells."""
    lines = passage.lines
    filled = [
        at
        for at in span
        if at == span.start or not (FILLER.fullmatch(lines[at]) or _is_comment(lines[at]))
    ]
    if passage.sheet:
        wanted = set(filled)
        rows = ((row[0].row - 1, row) for row in passage.sheet.rows if row[0].row - 1 in wanted)
        return ((at, {cell.column: cell for cell in row if cell}) for at, row in rows)
    if separator == _ALIGNED:
        starts = [run.start() for run in re.finditer("-+", lines[span.start + 1])]
        return ((at, _aligned_cells(lines[at], starts)) for at in filled)
    if separator == "\t" and not any(re.search(r'(?:^|\t)"', lines[at]) for at in span):
        return ((at, _filled(lines[at].split("\t"))) for at in filled)
    wanted = set(filled)
    text = "\n".join(
        "" if at not in wanted and _is_comment(lines[at]) else lines[at] for at in span
    )
    parsed = filter(None, delimited_rows(text, passage.file, separator, span.start + 1))
    rows = (((row[0].place.line or 1) - 1, row) for row in parsed)
    return ((at, {cell.column: cell for cell in row}) for at, row in rows if at in wanted)


def _aligned_cells(line: str, starts: list[int]) -> dict[int, str]:
    """A row with a word that runs from one column into the next is left in one piece."""
    if any(len(line[at - 1 : at + 1].strip()) == 2 for at in starts[1:]):
        return {0: line.strip()}
    return _filled([line[start:stop] for start, stop in pairwise([0, *starts[1:], None])])


def _filled(cells: list[str]) -> dict[int, str]:
    return {column: text for column, cell in enumerate(cells) if (text := clean_text(cell))}
