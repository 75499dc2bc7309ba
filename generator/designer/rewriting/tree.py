"""The tree that an edit alters, and how the altered tree answers to the file's entries."""

import unicodedata
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from generator.designer.rewriting.pairing import (
    Pairs,
    frozen,
    name_of,
    paired,
    with_replacements,
)
from generator.designer.rewriting.spans import Entry, Source, Span


class Map(dict[str, Any]):
    """A map in the tree. One that is made by hand is written with a key to a line."""

    wants_block = True
    entry_number: int | None = None


class List(list[Any]):
    wants_block = True
    entry_number: int | None = None


class Text(str):
    """A key or an item that knows its entry, even among others that are equal to it."""

    entry_number: int


@dataclass(eq=False, slots=True)
class Part:
    """An item or a key of the altered tree."""

    key: str | None
    value: Any  # plain maps, lists and text
    parts: list["Part"]
    wants_block: bool = False
    entry_number: int | None = None  # as its key or its value remembers
    entry: Entry | None = None


def editable(span: Span, number: int | None = None) -> Any:
    """Aliases become copies and << is expanded, so that a change to one place changes no other."""
    span = span.target or span
    if isinstance(span.value, str):
        return _marked(span.value, number)
    node: Map | List
    if isinstance(span.value, list):
        node = List(editable(entry.span, entry.number) for entry in span.entries)
    else:
        node = Map()
        for entry in span.entries:
            if entry.name != "<<":
                node[_marked(str(entry.name), entry.number)] = editable(entry.span)
        for entry in span.entries:
            if entry.name == "<<":
                parents = editable(entry.span)
                for parent in parents if isinstance(parents, list) else [parents]:
                    for key, value in parent.items():
                        node.setdefault(str(key), value)
    node.entry_number, node.wants_block = number, span.style == "block"
    return node


def _marked(text: str, number: int | None) -> str:
    if number is None:
        return text
    marked = Text(text)
    marked.entry_number = number
    return marked


def as_text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else unicodedata.normalize("NFC", str(value))


def part_of(node: Any, key: Any = None) -> Part:
    value: Any
    if isinstance(node, dict):
        parts = [part_of(item, name) for name, item in node.items()]
        value = {part.key: part.value for part in parts}
    elif isinstance(node, list | tuple):
        parts = [part_of(item) for item in node]
        value = [part.value for part in parts]
    else:
        parts, value = [], as_text(node)
    wants_block = isinstance(node, Map | List) and node.wants_block
    number = getattr(node if key is None else key, "entry_number", None)
    return Part(None if key is None else as_text(key), value, parts, wants_block, number)


@dataclass
class Matching:
    """Gives each part the entry that it came from. `stale` values are not to be used again."""

    source: Source
    stale: set[Span]
    taken: set[Entry] = field(default_factory=set)
    _lists: list[tuple[Part, Span, Pairs]] = field(default_factory=list)

    def match(self, root: Part) -> None:
        self._match_within(root, self.source.root)
        while self._lists:
            self._follow_moves(root)
            lists, self._lists = self._lists, []
            for part, span, pairs in lists:
                for at, was in with_replacements(len(span.entries), len(part.parts), pairs).items():
                    self._give(part.parts[at], span.entries[was])
        self._follow_moves(root)

    def _give(self, part: Part, entry: Entry) -> None:
        if not part.entry and entry not in self.taken:
            part.entry = entry
            self.taken.add(entry)
            self._match_within(part, entry.span)

    def _match_within(self, part: Part, span: Span) -> None:
        if not span.entries or type(part.value) is not type(span.value) or span.style == "pair":
            return
        if isinstance(part.value, dict):
            self._match_keys(part, span)
            return
        places = {entry.number: at for at, entry in enumerate(span.entries)}
        known = {
            at: places.pop(item.entry_number)
            for at, item in enumerate(part.parts)
            if item.entry_number in places
        }
        pairs = paired(span.value, part.value, known)
        for at, was in pairs.items():
            self._give(part.parts[at], span.entries[was])
        if len(pairs) < len(part.parts):
            self._lists.append((part, span, pairs))

    def _match_keys(self, part: Part, span: Span) -> None:
        by_name = {entry.name: entry for entry in span.entries}
        by_number = {entry.number: entry for entry in span.entries}
        for item in part.parts:
            if item.entry_number in by_number:
                self._give(item, by_number[item.entry_number])
        for item in part.parts:
            if item.key in by_name and item.key != "<<":
                self._give(item, by_name[item.key])
        merge = by_name.pop("<<", None)
        if merge and merge.span not in self.stale and span.inherited.keys() <= part.value.keys():
            part.parts = [
                item
                for item in part.parts
                if item.entry or item.value != span.inherited.get(str(item.key))
            ]
            parents = part_of(merge.span.value, "<<")
            part.parts.insert(span.entries.index(merge), parents)
            self._give(parents, merge)
        # A map or a list that is much like one whose key has gone was renamed.
        left = [e for e in by_name.values() if e.span.entries and e not in self.taken]
        new = [item for item in part.parts if item.parts and not item.entry]
        for at, was in paired([e.span.value for e in left], [item.value for item in new]).items():
            self._give(new[at], left[was])

    def _follow_moves(self, root: Part) -> None:
        """An item that left one list for another takes its comments along."""
        left: dict[Hashable, list[Entry]] = defaultdict(list)
        for entry in self.source.entries:
            is_free = not entry.key and entry not in self.taken
            if is_free and self.source.comments_in(entry.top, entry.end):
                left[name_of(entry.span.value) or frozen(entry.span.value)].append(entry)
        waiting = root.parts[::-1] if left else []
        while waiting:
            part = waiting.pop()
            if part.key is None and not part.entry:
                entries = left.get(name_of(part.value) or frozen(part.value), [])
                for entry in sorted(entries, key=lambda e: e.number != part.entry_number):
                    if not self._holds_taken(entry):
                        self._give(part, entry)
            waiting += part.parts[::-1]

    def _holds_taken(self, entry: Entry) -> bool:
        return any(inner in self.taken or self._holds_taken(inner) for inner in entry.span.entries)
