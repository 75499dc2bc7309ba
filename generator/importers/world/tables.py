"""Worlds in rows under headings: the T5 tab and column formats, CSV and sheets."""

import re
from collections.abc import Iterator
from itertools import pairwise

from generator.importers.kinds import is_kind, marked_as
from generator.importers.rows import FILLER, MARKUP, SEPARATORS, shows_scores
from generator.importers.source import Passage
from generator.importers.values import clean_text, excerpt
from generator.importers.world.draft import WorldDraft
from generator.importers.world.lines import COMMENT, UWP, plain, read_line
from generator.importers.world.vocabulary import are_a_worlds, key_for
from generator.problems import Report
from generator.records.world import World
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
    line = plain(lines[at])
    if len(line) > _LONGEST_HEADER or not _HEADER.search(line) or UWP.search(line):
        return ""
    if COMMENT.match(line) and not re.match(r"#[\t;,]", line):
        return ""
    for separator in (one for one in SEPARATORS if one in line):
        labels = [cell.strip(MARKUP) for cell in line.split(separator)]
        if are_a_worlds(labels) or (any(map(is_kind, labels)) and "uwp" in map(key_for, labels)):
            return separator
    is_ruled = at + 1 < len(lines) and _RULER.fullmatch(plain(lines[at + 1]))
    return _ALIGNED if is_ruled and are_a_worlds(line.split()) else ""


def _read_table(
    passage: Passage, span: range, separator: str, report: Report
) -> Iterator[WorldDraft]:
    """Rows that a "Kind" column gives to other records stay, and so do their headings."""
    lines = passage.lines
    (_, header), *rows = _rows(passage, span, separator)
    labels = _labels(header)
    stop = next((at for at, cells in rows if _ends_table(lines, at, cells, rows[0][0])), span.stop)
    body = [(at, cells) for at, cells in rows if at < stop]
    has_uwps = "uwp" not in map(key_for, labels.values()) or any(
        UWP.search(lines[at]) or "??" in lines[at] for at, _ in body
    )
    if not rows and "hex" in map(key_for, labels.values()):
        report.note("no worlds are listed under these headings", passage.place(span.start))
    elif not (body and has_uwps):
        return
    mark = next((column for column, label in labels.items() if is_kind(label)), None)
    usual = World.kind if are_a_worlds(labels.values()) else ""
    own = {at for at, cells in body if mark is None or _is_marked(cells.get(mark, usual), usual)}
    for at, cells in body:
        if at in own and (draft := _read_row(passage, at, labels, cells, report)):
            yield draft
    lost = range(span.start, stop) if len(own) == len(body) else own
    passage.take([at for at in lost if not COMMENT.match(lines[at]) or at == span.start])


def _is_marked(mark: str, usual: str) -> bool:
    """A table of worlds may have kinds of its own, such as "moon"."""
    return mark.lower() == World.kind or (bool(usual) and marked_as(mark) is None)


def _ends_table(lines: list[str], at: int, cells: dict[int, str], first: int) -> bool:
    """Scores end it, and so does text below a gap, unless that only heads further worlds."""
    if UWP.search(lines[at]):
        return False
    if len(cells) < 2 and any(map(UWP.search, lines[at : at + 3])):
        return False
    is_row = len(cells) > 2 and any(map(str.isdigit, lines[at]))
    is_apart = at > first and not lines[at - 1].strip(" \t,;")
    return (is_apart and not is_row) or ((is_apart or not is_row) and shows_scores(lines[at]))


def _read_row(
    passage: Passage, at: int, labels: dict[int, str], cells: dict[int, str], report: Report
) -> WorldDraft | None:
    line, place = passage.lines[at], passage.place(at)
    fields = {labels[column]: cell for column, cell in cells.items() if column in labels}
    values = {key_for(label): cell for label, cell in fields.items()}
    has_profile = "uwp" in values or "starport" in values
    is_in_line = "starport" in values or UWP.fullmatch(values.get("uwp", ""))
    if not is_in_line and not UWP.search(values.get("uwp", "")) and UWP.search(line):
        draft = read_line(line, place, report)
        report.warn("this row is out of line with its headings; check how it was read", place)
        return draft
    if len(cells) < 2 and not has_profile:
        report.warn(f"skipped {excerpt(line)}: it has no UWP", place)
        return None
    draft = WorldDraft(report, place).put_all(fields)
    if not has_profile:
        report.warn("this row has no UWP, so nothing is known of its world", place)
    if strays := [cell for column, cell in cells.items() if column not in labels]:
        draft.unplaced(", ".join(strays), place, "stands under no heading")
    return draft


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
        if at == span.start or not (FILLER.fullmatch(lines[at]) or COMMENT.match(lines[at]))
    ]
    wanted = set(filled)
    if passage.sheet:
        by_line = ((row[0].row - 1, row) for row in passage.sheet.rows)
        return (
            (at, {one.column: one for one in row if one}) for at, row in by_line if at in wanted
        )
    if separator == _ALIGNED:
        starts = [run.start() for run in re.finditer("-+", lines[span.start + 1])]
        return ((at, _aligned_cells(plain(lines[at]), starts)) for at in filled)
    if separator == "\t" and not any(re.search(r'(?:^|\t)"', lines[at]) for at in span):
        return ((at, _filled(lines[at].split("\t"))) for at in filled)
    text = "\n".join(
        "" if at not in wanted and COMMENT.match(lines[at]) else lines[at] for at in span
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
