"""Mongoose's table of a ship's parts, with its boxes for crew, hull points, costs and power."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.importers.rows import shows_scores
from generator.importers.ship.counts import counted
from generator.importers.ship.crew import is_post
from generator.importers.ship.draft import ShipDraft
from generator.importers.source import Passage
from generator.importers.values import clean_text, normalise_key
from generator.problems import Place, Report

_LONGEST_LINE = 1000
_LONGEST_TITLE = 60
_LINES_ABOVE = 60
_MOST_CELLS = 6
_HULL_ROW = re.compile(r"(?i)[\s|*\",;]{0,40}hull[\s|*\",;]{1,80}\d[\d, ]{0,9}[- ]?d?t(?:ons?)?\b")
_HEADER = re.compile(r"(?i)\btons\b.*\b(?:cost|price)\b")
_PART = re.compile(
    r"(?i)(hull|armou?r(?!ed)|[mjr][- ]drive|(?:manoeuvre|maneuver|jump|reaction) drive"
    r"|power plant|fuel(?: tanks?)?(?! (?:scoop|proc))|bridge|computer(?![/\d])|sensors"
    r"|weapons?|ammunition|screens|craft|systems|software|staterooms|common areas?"
    r"|cargo(?! (?:crane|airlock|scoop|net))|armou?red bulkheads|total(?: cost)?)\b:? ?(.*)"
)
_BOX = re.compile(
    r"(?i)(crew|hull(?: points)?|running costs|maintenance(?: cost)?|purchase (?:cost|price)"
    r"|power(?: requirements)?(?! plant)|total(?: cost)?)\b ?:? ?(.*)"
)
_POWER_USER = re.compile(r"(?i)basic ship systems|.*\bdrive|sensors|weapons|power")
_CLASS = re.compile(r"(?i)(?:class|type)(?:/type)?\b:? ?(.+)|small craft")
_FIGURE = re.compile(r"[-–—]+|(?:MCr ?)?\d[\d,.]*")
_RULE = re.compile(r"[-–—=|:+,;\s]*|```\w*")


class _Row(NamedTuple):
    part: str  # blank in a row that continues a part
    text: str
    figures: list[str]  # tons and cost, or as many of them as it has
    is_indented: bool
    beside: str  # a box's line, to its right


@dataclass
class _Layout:
    """Where the cells part, and how many of them are the table's own."""

    separator: str
    width: int | None = None

    def cells(self, line: str) -> list[str]:
        if self.separator == " ":
            cells = re.split(r"\t| {2,}", line.rstrip())
        elif self.separator in ",;":
            cells = next(csv.reader([line.replace("\r", "")], delimiter=self.separator), [])
        else:
            cells = (line.strip().removeprefix("|") if "|" in line else line).split(self.separator)
        return [clean_text(cell.replace("**", "").replace("<br>", ", ")) for cell in cells]

    def text(self, line: str) -> str:
        is_cut = self.separator not in ",;" or re.search(
            rf'"|{self.separator}(?![ \d]|$)|{self.separator}{{2}}', line
        )
        cells = self.cells(line) if is_cut else [clean_text(line)]
        return " ".join(filter(None, cells)).strip("#*_ ")

    def row(self, line: str) -> _Row:
        cells = self.cells(line)
        words, beside = list(filter(None, cells[: self.width])), cells[self.width or len(cells) :]
        is_cut = len(words) > 1 or len(cells) > 2
        words = words if is_cut else " ".join(words).split()
        figures: list[str] = []
        while len(figures) < 2 and words[1:] and _FIGURE.fullmatch(words[-1]):
            figures.insert(0, words.pop())
        if self.width and len(cells) >= self.width and len(figures) == 1 and cells[self.width - 1]:
            figures.insert(0, "-")
        text = " ".join(word for word in words if not _RULE.fullmatch(word))
        is_indented = (is_cut and not cells[0] and self.separator != " ") or line[:2] == "  "
        found = _PART.fullmatch(text)
        if found and is_cut and len(found[1]) < len(words[0].rstrip(":")):
            found = found if found[1].lower().startswith("total") else None  # as in "Fuel Bladder"
        part, text = (found[1], found[2]) if found else ("", text)
        return _Row(part, text, figures, is_indented, " ".join(filter(None, beside)))


def read_tables(passage: Passage, report: Report) -> Iterator[ShipDraft]:
    joined = Passage(passage.file, _with_rows_joined(passage.lines), passage.sheet)
    yield from _read_tables(joined, report)
    passage.take(joined.taken)


def _with_rows_joined(lines: list[str]) -> list[str]:
    """Text from a PDF may have one cell to a line. Each row then moves up to its first."""
    joined, start, cells = list(lines), None, list[str]()
    for at, line in enumerate(map(str.strip, lines)):
        if (
            start is None
            and line.lower() == "hull"
            and _HULL_ROW.match(" ".join(lines[at : at + 2]))
        ):
            start, cells = at, []
            header = " ".join(lines[max(0, at - 3) : at])
            if _HEADER.search(header) and header.startswith("TL"):
                joined[at - 3 : at] = [header, "", ""]
        if start is None:
            continue
        cells.append(line)
        if len(cells) > 2 and all(map(_FIGURE.fullmatch, cells[-2:])):
            named = _PART.fullmatch(cells[0])
            part = cells.pop(0) if named and not named[2] else ""
            row = "\t".join([part, " ".join(cells[:-2]), *cells[-2:]])
            joined[start : at + 1] = [row, *[""] * (at - start)]
            start, cells = at + 1, []
        elif len(cells) > _MOST_CELLS or (_BOX.fullmatch(line) and line.lower() != "hull"):
            start = None
    return joined


def _read_tables(passage: Passage, report: Report) -> Iterator[ShipDraft]:
    lines = passage.lines
    for start in [at for at, line in enumerate(lines) if _HULL_ROW.match(line)]:
        if not lines[start] or len(lines[start]) > _LONGEST_LINE:
            continue
        header = next((at for at in _filled_above(lines, start)), start)
        header = header if _HEADER.search(lines[header][:_LONGEST_LINE]) else start
        layout = _layout_of(lines[start], lines[header] if header < start else "")
        rows = dict(_rows_from(lines, start, layout))
        has_figures = header < start or (start in rows and len(rows[start].figures) == 2)
        if has_figures and sum(bool(row.part) for row in rows.values()) >= 3:
            yield _read_table(passage, header, rows, layout, report)


def _filled_above(lines: list[str], start: int) -> Iterator[int]:
    above = range(start - 1, max(-1, start - _LINES_ABOVE), -1)
    return (at for at in above if not _RULE.fullmatch(lines[at]))


def _layout_of(hull_row: str, header: str) -> _Layout:
    gap = re.split(r"(?i)hull|\d", hull_row, maxsplit=2)[1]
    layout = _Layout(next((mark for mark in "|\t;," if mark in gap), " "))
    cells = [] if layout.separator == " " else layout.cells(header)
    cost = next((at for at, cell in enumerate(cells) if re.match("(?i)cost|price", cell)), 0)
    # A pasted header may have lost its blank cells, and then tells nothing of the columns.
    row = layout.cells(hull_row)
    if cost >= 2 and len(row) > cost and _FIGURE.fullmatch(row[cost]):
        is_last = not any(map(_FIGURE.fullmatch, row[cost + 1 : cost + 2]))
        layout.width = cost + 1 if is_last else None
    return layout


def _rows_from(lines: list[str], start: int, layout: _Layout) -> Iterator[tuple[int, _Row]]:
    last = start - 1
    for at in range(start, len(lines)):
        if _RULE.fullmatch(line := lines[at]):
            continue
        if len(line) > _LONGEST_LINE or (at > start and _HULL_ROW.match(line)):
            return
        row = layout.row(line)
        is_next = at == last + 1
        is_box = _BOX.fullmatch(layout.text(line)) and not row.part.lower().startswith("total")
        if at > start and ((is_box and (row.part or row.text)) or _HEADER.search(line)):
            return
        if not (row.part or row.is_indented or len(row.figures) == 2):
            below = layout.row(lines[at + 1][:_LONGEST_LINE]) if at + 1 < len(lines) else None
            is_wrapped = below and below.figures and not _HULL_ROW.match(lines[at + 1])
            if not is_next or shows_scores(line) or not (row.figures or is_wrapped):
                return
        elif not (is_next or row.figures or row.part):
            return
        yield at, row
        last = at


@dataclass
class _Boxes:
    """Each has a heading, with its value after it or on the lines below."""

    values: dict[str, tuple[str, int]] = field(default_factory=dict)  # with the line's index
    box: str = ""

    def take(self, text: str, at: int, below: str = "") -> bool:
        """False for a line that is no box's."""
        found = _BOX.fullmatch(text)
        if found and (not found[2] or found[1].lower() == "crew" or re.search(r"\d", found[2])):
            self.box, text = normalise_key(found[1])[:4], found[2]
        elif not self._goes_on(text, below):
            return False
        if text and self.box != "runn":
            before, first = self.values.get(self.box, ("", at))
            is_figure = self.box == "powe" and _FIGURE.fullmatch(text)
            joint = " " if is_figure or before.endswith(",") or text[0] in "x×" else ", "
            self.values[self.box] = f"{before}{joint}{text}" if before else text, first
        return True

    def _goes_on(self, text: str, below: str) -> bool:
        before = self.values.get(self.box, ("", 0))[0]
        if shows_scores(text) or len(before) > _LONGEST_LINE:
            return False
        if self.box == "crew":
            return not before or before.endswith(",") or is_post(text.strip(",").split(", ")[-1])
        if self.box == "powe":
            has_figure = _FIGURE.fullmatch(text.rpartition(" ")[2]) and "," not in text
            is_title = _HEADER.search(below) or _CLASS.fullmatch(below)
            is_user = has_figure or _POWER_USER.fullmatch(text) or _FIGURE.fullmatch(below)
            return bool(is_user and not is_title)
        return bool(self.box and not before and re.search(r"\d", text))


def _take_boxes(passage: Passage, indexes: range, layout: _Layout, boxes: _Boxes) -> int:
    """Gives the index of the first line that is no box's."""
    filled = (at for at in indexes if not _RULE.fullmatch(passage.lines[at]))
    at = next(filled, None)
    while at is not None:
        line, following = passage.lines[at], next(filled, None)
        below = "" if following is None else layout.text(passage.lines[following][:_LONGEST_LINE])
        if len(line) > _LONGEST_LINE or _HULL_ROW.match(line) or _HEADER.search(line):
            return at
        if not boxes.take(layout.text(line), at, below):
            return at
        at = following
    return indexes.stop


def _read_table(
    passage: Passage, header: int, rows: dict[int, _Row], layout: _Layout, report: Report
) -> ShipDraft:
    lines, boxes, first = passage.lines, _Boxes(), header
    for at in _filled_above(lines, header):  # in Foundry the boxes come first
        if _BOX.fullmatch(layout.text(lines[at][:_LONGEST_LINE])):
            above = _Boxes()
            if _take_boxes(passage, range(at, header), layout, above) == header:
                boxes, first = above, at
    titles = _titles(passage, first, layout)
    draft = ShipDraft(report, passage.place(min(titles, default=first)))
    _read_titles(draft, [*titles.values()], passage)
    if header < min(rows):
        tl = re.search(r"\bTL[- ]?(\d{1,2})\b", lines[header])
        draft.put("tl", tl and tl[1], passage.place(header))
    beside = {header: layout.row(lines[header]).beside} | {at: r.beside for at, r in rows.items()}
    for at, text in beside.items():
        if text and not boxes.take(text, at):
            draft.unplaced(text, passage.place(at))
    stop = _take_boxes(passage, range(max(rows) + 1, len(lines)), layout, boxes)
    in_credits = re.search(r"(?i)\(cr\)", lines[header])
    _read_parts(draft, rows, passage, boxes, "" if in_credits else "MCr")
    _read_boxes(draft, boxes, passage)
    passage.take(range(min(titles, default=first), stop))
    return draft


def _titles(passage: Passage, below: int, layout: _Layout) -> dict[int, str]:
    """The name, and any class and description under it. They are taken only with a name."""
    found: dict[int, str] = {}
    for at in _filled_above(passage.lines, below):
        text = layout.text(passage.lines[at][:_LONGEST_LINE])
        if shows_scores(text) or len(passage.lines[at]) > _LONGEST_LINE:
            break
        found = {at: text} | found
        is_prose = len(text) > _LONGEST_TITLE or text.endswith(".")
        is_top = at == 0 or _RULE.fullmatch(passage.lines[at - 1])
        if is_top and not is_prose and not _CLASS.fullmatch(text):
            return found if not re.search(r"[a-z]-\d,|: ", text.removeprefix("Name: ")) else {}
    return {}


def _read_titles(draft: ShipDraft, titles: list[str], passage: Passage) -> None:
    name = titles[0] if titles else passage.sheet.name if passage.sheet else ""
    draft.put("name", name.removeprefix("Name: "))
    prose = []
    for text in titles[1:]:
        if found := _CLASS.fullmatch(text) if len(text) <= _LONGEST_TITLE else None:
            is_type = text[:4].lower() == "type" and len(found[1]) < 4
            draft.put("class", f"Type {found[1]}" if is_type else found[1] or text.capitalize())
        else:
            prose.append(text)
    draft.put("notes", " ".join(prose))


def _read_parts(
    draft: ShipDraft, rows: dict[int, _Row], passage: Passage, boxes: _Boxes, unit: str
) -> None:
    part, wrapped = "", ""
    for at, row in rows.items():
        part, place = row.part or part, passage.place(at)
        below = rows.get(at + 1)
        text = f"{wrapped} {row.text}".strip()
        is_wrapped = not row.figures and below and not below.part and not below.is_indented
        wrapped = text if is_wrapped and below and len(below.figures) == 2 else ""
        if part.lower().startswith("total"):
            cost = " ".join([text, *row.figures]).split()[-1:]
            if cost and not _RULE.fullmatch(cost[0]):
                total = unit + cost[0] if cost[0][0].isdecimal() else cost[0]
                boxes.values.setdefault("tota", (total, at))
        elif not wrapped and (text or row.figures):
            _read_part(draft, part, row._replace(text=text), place)


def _read_part(draft: ShipDraft, part: str, row: _Row, place: Place) -> None:
    key, text = draft.vocabulary.key_for(part), row.text
    tons = row.figures[0] if row.figures and not _RULE.fullmatch(row.figures[0]) else ""
    is_first = str(key).replace("-", "_") not in draft.details
    if key == "hull" and row.part:
        size, _, shape = text.partition(", ")
        draft.put("hull", size, place)
        draft.systems.append(shape and f"{shape} hull")
    elif key in ("armour", "jump", "thrust") and is_first and (row.part or re.search(r"\d", text)):
        draft.put(part, text or "?", place)
    elif key in ("fuel", "cargo") and is_first and (tons or re.fullmatch(r"[\d,.]+ tons", text)):
        draft.put(part, tons or text, place)
        draft.add_note(part, text if tons else "")
    elif key == "weapons":
        draft.put("weapons", text, place)
    elif key == "staterooms" or re.match(r"(?i)low berth", counted(text)[1]):
        _read_berths(draft, text, tons, place)
    elif key == "systems" and normalise_key(part) in (
        "computer",
        "sensors",
        "bridge",
        "powerplant",
    ):
        draft.put(part if row.part else "systems", [text] if text else "", place)
    elif key in ("fuel", "cargo") or not text:
        draft.systems.append(" ".join(filter(None, (text or part, tons and f"({tons} tons)"))))
    else:
        draft.systems.append(text)


def _read_berths(draft: ShipDraft, text: str, tons: str, place: Place) -> None:
    count, what = counted(text)
    is_low = what.lower().startswith("low")
    if re.search(r"(?i)emergency|barracks|brig|common|cabin space|bench|seat", what):
        draft.systems.append(text)
    elif count is None and (
        what.endswith("s") or (len(tons.partition(".")[0]) > 1 and tons != "10")
    ):
        draft.unplaced(f"{text or 'Staterooms'} ({tons} tons)", place, "does not say how many")
    else:
        draft.add_berths("low_berths" if is_low else "staterooms", 1 if count is None else count)
        if not re.fullmatch(r"(?i)(?:standard ?)?(?:staterooms?)?|low berths?", what):
            is_plain = is_low or "room" in text.lower()
            draft.systems.append(text if is_plain else f"Staterooms: {text}")


def _read_boxes(draft: ShipDraft, boxes: _Boxes, passage: Passage) -> None:
    """What is paid may be less than the total of the parts, by a standard design's discount."""
    labels = {"crew": "Crew", "hull": "Hull points", "main": "Maintenance", "purc": "Price"}
    values = {box: (text, passage.place(at)) for box, (text, at) in boxes.values.items()}
    for box, label in labels.items():
        if box in values:
            draft.put(label, *values[box])
    if "tota" in values and "purc" not in values:
        draft.put("Price", *values["tota"])
    elif "tota" in values and values["tota"][0] != values["purc"][0]:
        draft.add_note("Total of its parts", values["tota"][0])
    draft.add_note("Power", values.get("powe", ("",))[0])
