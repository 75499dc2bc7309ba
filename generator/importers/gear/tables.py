"""Tables of weapons, armour and equipment, laid out as the books have them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from generator.importers.belongings import is_somebodys_listing
from generator.importers.character.headings import is_header
from generator.importers.character.scores import characteristic
from generator.importers.character.vocabulary import field_for
from generator.importers.gear.draft import GearDraft
from generator.importers.gear.vocabulary import VOCABULARY, WORDS, key_for, weight
from generator.importers.kinds import is_label
from generator.importers.rows import Listing, tables
from generator.importers.source import Passage
from generator.importers.values import (
    as_text,
    clean_text,
    excerpt,
    filled_text,
    is_blank,
    normalise_key,
)
from generator.problems import Report
from generator.sources.tree import Fields

_OF_OTHERS = {"kind", "tons", "tonnage", "dtons", "hull", "jump", "thrust", "speed", "attack"}
_OF_OTHERS |= {"behaviour", "behavior", "robot", "ship", "vehicle"}
_OF_PEOPLE = {"upp", "career", "age", "gender", "homeworld", "rank", "terms", "species"}
_THINGS = WORDS | {"augment", "augmentation", "tool", "accessory", "drug", "software", "grenade"}
_TOTALS = {"total", "totals", "sum", "summe", "suma", "итого"}
_LONGEST_NAME = 60


def read_tables(passage: Passage, report: Report) -> Iterator[GearDraft]:
    if not VOCABULARY.may_mention("\n".join(passage.lines), "cost", "damage", "kg", "rads"):
        return
    for table in list(tables(passage, _is_gear_header, _is_other_header)):
        if table.records and not is_somebodys_listing(passage, table):
            passage.take(table.lines)
            for at, title in table.titles.items():
                report.note(f"skipped the title {excerpt(title)}", passage.place(at))
            yield from _read_table(table, report)


def _is_gear_header(cells: Sequence[str]) -> bool:
    return _name_column(tuple(filter(None, cells))) is not None


def _is_other_header(cells: Sequence[str]) -> bool:
    if any(map(str.isdecimal, "".join(cells))):
        return False
    return len({cell for cell in cells if field_for(cell) or is_label(cell)}) >= 2 or is_header(
        cells
    )


@lru_cache(maxsize=64)
def _name_column(labels: tuple[str, ...]) -> str | None:
    """The heading over the names, which a book gives as `Armour` or `Communicator`."""
    if any(len(label) > _LONGEST_NAME for label in labels):
        return None
    keys = list(map(key_for, labels))
    figures = set(filter(None, keys)) - {"name", "notes", "armour"}
    if len(figures) < 2 or "living" in keys or any(map(_is_of_another_kind, labels)):
        return None
    named = (label for label, key in zip(labels, keys, strict=True) if key == "name")
    name = next(named, labels[0] if keys[0] in (None, "armour", "notes", "category") else None)
    is_thing = normalise_key(name or "") in _THINGS
    has_figure = any(any(map(str.isdecimal, label)) for label in labels)
    return name if weight({"name", *figures}) >= (1 if is_thing else 2) and not has_figure else None


def _is_of_another_kind(label: str) -> bool:
    word = normalise_key(label.partition("(")[0])
    return word in _OF_OTHERS or field_for(word) in _OF_PEOPLE or bool(characteristic(word))


def _read_table(table: Listing, report: Report) -> Iterator[GearDraft]:
    """A row with no name is another model of the one above, and a lone cell heads a group."""
    heading, name, group = _name_column(table.labels), "", ""
    rows = [fields for fields, _ in table.records]
    units: Mapping[str, str] = rows.pop(0) if len(rows) > 1 and _is_units(rows[0], heading) else {}
    for row, below in zip(rows, [*rows[1:], None], strict=False):
        text = _lone_text(row)
        if text and below is not None and not _lone_text(below) and _is_name(text):
            group = text
            continue
        name = clean_text(row.get(heading or "")) or name
        if (text and not (_is_name(text) and heading in row)) or normalise_key(name) in _TOTALS:
            why = "it is no piece of gear"
            report.warn(f"skipped {excerpt(as_text(list(row.values())))}: {why}", row.place)
            name = ""
            continue
        draft = GearDraft(report, row.place, details={"name": name})
        for label, value in row.items():
            full = (
                f"{label} ({units[label].strip('()[]')})"
                if filled_text(units.get(label))
                else label
            )
            if label != heading and not draft.put(full, value):
                draft.add_note(full, value)
        draft.put("category", group)
        if not name:
            report.warn(f'this row has nothing under "{heading}", so it has no name', row.place)
        yield draft


def _is_units(row: Fields, heading: str | None) -> bool:
    """A second row of headings, such as `kg` and `Cr`."""
    cells = [clean_text(cell) for label, cell in row.items() if label != heading]
    is_unit = (len(cell) < 10 and not any(map(str.isdecimal, cell)) for cell in cells)
    return is_blank(row.get(heading or "")) and all(is_unit)


def _lone_text(row: Fields) -> str:
    """A heading that is merged across a sheet's columns may be repeated in each."""
    texts = {text for cell in row.values() if (text := clean_text(cell))}
    return texts.pop() if len(texts) == 1 else ""


def _is_name(text: str) -> bool:
    """Not a footnote."""
    return len(text) <= _LONGEST_NAME and text[0].isalpha() and not text.endswith(".")
