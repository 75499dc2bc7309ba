"""The maps, rows and runs of labelled lines in a file that are records, each with its kind."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from weakref import WeakKeyDictionary

from generator.importers import all_importers, importer_of
from generator.importers.belongings import is_somebodys_listing, runs_on_from_somebody
from generator.importers.character.foundry import is_document
from generator.importers.character.structured import has_character, holds_records
from generator.importers.character.vocabulary import field_for
from generator.importers.kinds import (
    LONGEST_LABEL,
    PERSON,
    Kinds,
    evidence,
    has_scores,
    is_beyond_doubt,
    is_kind,
    is_label,
    is_name,
    kinds_shown,
    marked_as,
    sorted_out,
)
from generator.importers.labelled_lines import labelled_blocks
from generator.importers.rows import FILLER, MARKUP, Listing, record_tables, shows_scores
from generator.importers.source import Passage, SourceFile
from generator.importers.values import clean_text, excerpt, normalise_key
from generator.problems import InputError, LimitError, Place, Report, unknown
from generator.sources.tree import Fields, Items, Node, SheetCell, located_fields, place_of, scalar
from generator.sources.yaml import check_format

_GROUPS = {"stats", "statistics", "specs", "specifications", "details", "performance"}


@dataclass(frozen=True, eq=False)
class Entry:
    """A map, a row, a column or a run of labelled lines."""

    fields: Mapping[str, Node]
    place: Place
    kinds: Kinds
    is_own_format: bool = False  # in our own list, where a doubtful value is a mistake
    is_declared: bool = False  # and under "format: 1", where an unknown key is one too
    node: Node | None = None
    passage: Passage | None = None
    lines: Collection[int] = ()
    is_beside_party: bool = False  # whose file may keep anything, so a mistake must not stop it


@dataclass
class _Contents:
    entries: list[Entry] = field(default_factory=list)
    listings: list[tuple[Passage, Listing]] = field(default_factory=list)
    given: set[Place] = field(default_factory=set)  # of the entries that importers have asked for
    strays: list[Fields] = field(default_factory=list)  # columns among those of another kind


_CONTENTS = WeakKeyDictionary[
    SourceFile, _Contents
]()  # so that no parsed file outlives its reading


def entries_of(kind: str, source: SourceFile) -> Iterator[Entry]:
    """Each is taken out of the file. An importer reads its pasted layouts before it asks."""
    return _taken(source, [one for one in _contents(source).entries if one.kinds == (kind,)])


def foundry_documents(source: SourceFile) -> Iterator[Fields]:
    """Actors and items, but not an actor's own items. An importer takes those that it reads."""

    def within(node: Node) -> Iterator[Fields]:
        if isinstance(node, Fields) and is_document(node):
            yield node
        elif isinstance(node, Items | Fields):
            for inner in node.values() if isinstance(node, Fields) else node:
                yield from within(inner)

    if source.is_structured and _may_be_foundry(source.text):
        for document in source.documents:
            yield from within(document)


def _may_be_foundry(text: str) -> bool:
    return "type" in text and ("system" in text or "data" in text)


def refuse_unclear(source: SourceFile, report: Report) -> None:
    """Once every kind has taken its own. It also names what went with them, and is no record."""
    contents = _contents(source)
    for entry in _taken(source, [one for one in contents.entries if len(one.kinds) != 1]):
        _refuse(entry, report)
    for fields in contents.strays:
        why = "the other columns are of another kind; give it a table of its own"
        report.warn(f"skipped {_name_of(fields)}: {why}", fields.place)
    for passage, listing in contents.listings:
        if listing.records and _is_spent(passage, listing) and _gave(listing, contents):
            for at, title in listing.titles.items():
                report.note(f"skipped the title {excerpt(title)}", passage.place(at))
            for at, row in listing.totals.items():
                report.warn(f"skipped {excerpt(row)}: it is a row of totals", passage.place(at))
    for passage in source.passages:
        is_remark = ("\t" not in one.strip() and not shows_scores(one) for one in passage.lines)
        if passage.sheet and passage.taken and all(is_remark):
            name_unread_lines(passage, report)


def name_unread_lines(passage: Passage, report: Report) -> None:
    """Those beside its records, once it is clear that they hold no character either."""
    is_text = [not FILLER.fullmatch(line) for line in passage.lines] if passage.taken else []
    for is_unread, (first, *others) in groupby(range(len(is_text)), is_text.__getitem__):
        if is_unread:
            text = clean_text(passage.lines[first][:200]).strip(MARKUP + ",;")
            is_title = not others and len(text) < LONGEST_LABEL and not text.endswith(".")
            more = f" and {len(others)} more" if others else ""
            say = report.note if is_title else report.warn
            say(f"skipped the line {excerpt(text)}{more}: it is in no record", passage.place(first))
            passage.take([first, *others])


def _name_of(fields: Mapping[str, Node]) -> str:
    name = next((clean_text(value) for key, value in fields.items() if is_name(key)), "")
    return excerpt(name) if name else "this"


def _refuse(entry: Entry, report: Report) -> None:
    if not entry.kinds:
        mark = next(value for key, value in entry.fields.items() if is_kind(key))
        kinds = [importer.kind for importer in all_importers()]
        word = clean_text(mark)
        if word.lower() in kinds:
            message = f"a {word.lower()} needs {importer_of(word.lower()).expected}"
        else:
            message = unknown("kind", word, kinds)
        report.error(message, place_of(mark) or entry.place)
        return
    first = entry.kinds[0]
    *others, last = (kind if kind == "gear" else f"a {kind}" for kind in entry.kinds)
    is_row = entry.passage and isinstance(next(iter(entry.fields.values()), None), SheetCell)
    how = f'a column "Kind" that says {first}' if is_row else f'the line "kind: {first}"'
    message = f"it is unclear whether {_name_of(entry.fields)} is {', '.join(others)} or {last}"
    report.error(f"{message}; give it {how}, or whichever it is", entry.place)


def _taken(source: SourceFile, entries: list[Entry]) -> Iterator[Entry]:
    free = [one for one in entries if not one.passage or one.passage.taken.isdisjoint(one.lines)]
    _contents(source).given.update(entry.place for entry in free)
    for entry in free:
        if entry.passage:
            entry.passage.take(entry.lines)
        elif entry.node is not None:
            source.take(entry.node, but=_keys_of_people(entry.node))
        yield entry
    for passage, listing in _contents(source).listings if free else ():
        if listing.records and _is_spent(passage, listing):
            passage.take([*listing.heading_lines, *listing.titles, *listing.totals])


def _gave(listing: Listing, contents: _Contents) -> bool:
    """False if an importer read it as a layout of its own, and so has dealt with all its lines."""
    return any(fields.place in contents.given for fields, _ in listing.records)


def _is_spent(passage: Passage, listing: Listing) -> bool:
    return all(passage.taken.issuperset(lines) for _, lines in listing.records)


def _keys_of_people(node: Node) -> list[str]:
    """Those under which a crew or passengers stand, who are read as characters."""
    own = ("skills", "weapons", "characteristics", "current")
    pairs = node.items() if isinstance(node, Fields) else ()
    return [key for key, value in pairs if field_for(key) not in own and has_character(value)]


def _contents(source: SourceFile) -> _Contents:
    if source not in _CONTENTS:
        _CONTENTS[source] = _find_contents(source)
    return _CONTENTS[source]


def _find_contents(source: SourceFile) -> _Contents:
    """Labelled lines are YAML too, and are read as such once they have lists or maps in them."""
    contents = _Contents()
    for passage in filter(_may_list_records, source.passages):
        _add_listings(passage, contents)
    if source.sheets or source.has_lost:
        return contents
    try:
        documents = source.documents
    except InputError as error:
        if isinstance(error, LimitError) or source.lists_records or not contents.entries:
            raise
        return contents
    is_nested = source.is_structured or not contents.entries or any(map(_has_nesting, documents))
    entries = [
        entry for one in documents if is_nested for entry in _in_document(one, source.is_json)
    ]
    entries = [entry for entry in entries if not source.has_taken(entry.node)]
    is_party = any(isinstance(one, Fields) and "characters" in one for one in documents)
    return _Contents(entries) if entries or is_party else contents


def _may_list_records(passage: Passage) -> bool:
    """A cheap test, which spares most files of characters both scans."""
    if passage.sheet and marked_as(passage.sheet.name) not in (None, PERSON):
        return True
    words = set(re.findall(r"[^\W\d_]{1,30}", " ".join(set(" ".join(passage.lines).split()))))
    return any(
        (is_label(word) and not field_for(word)) or marked_as(word) not in (None, PERSON)
        for word in words
    )


def _has_nesting(document: Node) -> bool:
    """A list of lone pairs is no more than labelled lines with bullets."""
    if isinstance(document, Items):
        return any(isinstance(item, Fields) and len(item) > 1 for item in document)
    return holds_records(document)


def _in_document(document: Node, is_json: bool) -> Iterator[Entry]:
    plurals = {one.plural: one.kind for one in all_importers() if not one.takes_first}
    if not isinstance(document, Fields) or plurals.keys().isdisjoint(document):
        yield from _in_node(document, None, is_top=True)
        return
    is_declared = clean_text(document.get("format")).isdecimal()
    # A lone character has `gear` too, while a campaign has a name and lists of other kinds.
    is_campaign = any(key in plurals and field_for(key) is None for key in document)
    if has_scores(document) or (_is_named(document) and not is_campaign):
        yield from _in_node(document, None, is_top=True)
        return
    if is_declared:
        check_format(located_fields(document.place, document))
    is_own = is_declared or not (is_json or _is_named(document))
    is_beside_party = "characters" in document and not is_declared
    for key, value in document.items():
        if (kind := plurals.get(key)) and kind in evidence():
            yield from (
                replace(entry, is_beside_party=is_beside_party)
                for entry in _in_own_list(value, kind, is_declared, is_own)
                if not is_beside_party or any(map(is_label, entry.fields))
            )
        elif not kind:
            yield from _in_node(value, marked_as(key), is_top=False)
        elif kind == PERSON and not is_declared:
            yield from filter(_is_no_character, _in_node(value, None, is_top=False))


def _is_no_character(entry: Entry) -> bool:
    """What is listed with the characters is one, unless it is marked or beyond doubt."""
    is_marked = isinstance(entry.node, Fields) and any(map(is_kind, entry.node))
    return is_marked or is_beyond_doubt(entry.fields)


def _is_named(fields: Mapping[str, Node]) -> bool:
    return any(is_name(key) and isinstance(value, str) and value for key, value in fields.items())


def _in_own_list(node: Node, kind: str, is_declared: bool, is_own: bool) -> Iterator[Entry]:
    for name, item in _named_items(node):
        if isinstance(item, Fields) and is_document(item):
            continue
        if found := sorted_out(_labelled(item, name), listed_as=kind):
            yield Entry(found.fields, item.place, found.kinds, is_own, is_declared, item)


def _named_items(node: Node) -> Iterator[tuple[str, Node]]:
    """Those of a list, of a map from each name to its details, or the one that it is."""
    if isinstance(node, Items):
        yield from (("", item) for item in node)
    elif isinstance(node, Fields) and all(isinstance(item, Fields) for item in node.values()):
        yield from node.items()
    elif node:
        yield "", node


def _labelled(item: Node, name: str) -> dict[str, Node]:
    """Its values, named by the key that it stood under, and without its passengers."""
    if not isinstance(item, Fields):
        return {"name": item}
    fields: dict[str, Node] = {}
    for key, value in item.items():
        if normalise_key(key) in _GROUPS and _is_group(value, item):
            fields |= value
        elif is_label(key) or not isinstance(value, dict | list) or not has_character(value):
            fields[key] = value
    if name and not any(map(is_name, fields)):
        return {"name": scalar(name, place_of(name) or item.place), **fields}
    return fields


def _is_group(value: Node, outer: Fields) -> bool:
    """A ship's `stats` are its own figures, and no characteristics."""
    if not isinstance(value, Fields) or not outer.keys().isdisjoint(value):
        return False
    return not has_scores(value) and any(map(is_label, value))


def _in_node(node: Node, listed_as: str | None, is_top: bool, name: str = "") -> Iterator[Entry]:
    """Another program's file holds much else, so only at its top is an unclear map an error."""
    if isinstance(node, Items):
        for item in node:
            yield from _in_node(item, listed_as, is_top)
    elif isinstance(node, Fields) and not is_document(node):
        fields = _labelled(node, name)
        shown = kinds_shown(tuple(fields))
        is_listing = all(isinstance(value, Fields | Items) for value in node.values())
        # A list's name counts only beside figures, since `weapons` may be anybody's.
        hint = listed_as if listed_as in shown else None
        found = None if is_listing else sorted_out(fields, listed_as=hint)
        if found and (len(found.kinds) == 1 or (is_top and _is_named(fields))):
            is_written = "kind" in node and {"accent", "copies"} <= node.keys()  # by `--json`
            yield Entry(found.fields, node.place, found.kinds, is_written, node=node)
        elif is_listing or shown != (PERSON,):
            for key, value in node.items():
                marked = marked_as(key)
                yield from _in_node(value, marked or listed_as, False, "" if marked else key)


def _add_listings(passage: Passage, contents: _Contents) -> None:
    listings = list(record_tables(passage))
    covered = {index for table in listings for index in table.lines}
    for listing in (*listings, *labelled_blocks(passage, covered)):
        contents.listings.append((passage, listing))
        usual = _usual_kinds(passage, listing)
        # Pasted notes have labels of all sorts, so one that is unclear needs a "Name".
        is_named = any(map(is_name, listing.labels))
        entries = {
            at: Entry(found.fields, fields.place, found.kinds, passage=passage, lines=lines)
            for at, (fields, lines) in enumerate(listing.records)
            if (found := sorted_out(fields, usual)) and (len(found.kinds) == 1 or is_named)
        }
        is_sure = entries and (
            any(map(is_kind, listing.labels))
            or (is_beyond_doubt(listing.labels) and not runs_on_from_somebody(passage, listing))
        )
        if entries and not is_sure and is_somebodys_listing(passage, listing):
            continue
        if (
            entries and not listing.is_table
        ):  # columns share their lines, so one kind takes them all
            kinds = next(iter(entries.values())).kinds
            entries = {at: entry for at, entry in entries.items() if entry.kinds == kinds}
            records = enumerate(listing.records)
            contents.strays += (fields for at, (fields, _) in records if at not in entries)
        contents.entries += entries.values()


def _usual_kinds(passage: Passage, listing: Listing) -> Kinds:
    """By its headings, or else by its title or the name of its sheet."""
    usual = kinds_shown(listing.labels)
    titles = (*listing.titles.values(), passage.sheet.name if passage.sheet else "")
    marks = (marked_as(title) for title in titles if len(title) < LONGEST_LABEL)
    titled = next(filter(None, marks), None)
    return (titled,) if titled and len(usual) != 1 and not has_scores(listing.labels) else usual
