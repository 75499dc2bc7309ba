"""Where each value, entry and comment stands in the text of a YAML file."""

import re
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass, field
from typing import Any

import yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ENDS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)
_SPACE = re.compile(r"(?:\s|#.*)*")
_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s,\]}]*(?:\s|#.*)*)*")
_COMMENT = re.compile(r"#.*")
_COLON = re.compile(r"(?: *: ?)?")


@dataclass(eq=False, slots=True)
class Span:
    """One value. `start` is before its anchor and tag, and `body` is after them."""

    start: int
    body: int
    end: int
    value: Any  # as it is read, with aliases followed
    style: str  # plain, ', ", |, >, alias, flow, block, or pair for the a: b in [a: b]
    anchor: str | None = None  # for an alias, the one that it names
    target: "Span | None" = None  # of an alias
    entries: list["Entry"] = field(default_factory=list)
    inherited: dict[str, Any] = field(default_factory=dict)  # through <<
    stands_alone: bool = True  # its text means the same wherever it is put


@dataclass(eq=False, slots=True)
class Entry:
    """An item, or a key with its value. From `top` to `end` it takes in its comments."""

    key: Span | None
    span: Span
    start: int
    in_flow: bool
    top: int = 0
    end: int = 0
    number: int = 0  # in the file

    @property
    def name(self) -> str | None:
        return self.key.value if self.key else None


class Source:
    """Of valid YAML that holds one map or list, and ends with a line break."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.entries: list[Entry] = []
        self.comments: list[int] = []
        self._anchors: dict[str, Span] = {}
        self._read_to = 0
        self._events = yaml.parse(text, _LOADER)
        first = next(e for e in self._events if isinstance(e, yaml.CollectionStartEvent))
        self.root = self._span(first)
        self._pass_over(len(text), len(text))
        if self.root.style == "block":
            entry = self.root.entries[0]
            entry.top = self.line_start(entry.start)  # what is above is about the whole file

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def column(self, at: int) -> int:
        return at - self.line_start(at)

    def starts_line(self, at: int) -> bool:
        return not self.text[self.line_start(at) : at].strip()

    def spaces_before(self, at: int) -> int:
        return self.column(at) - len(self.text[self.line_start(at) : at].rstrip())

    def is_aligned(self, comment: int) -> bool:
        """Whether it stands in a column with the comment before it or after it."""
        at = bisect_left(self.comments, comment)
        near = self.comments[max(0, at - 1) : at + 2]
        return sum(self.column(other) == self.column(comment) for other in near) > 1

    def rest_of_line(self, at: int) -> str:
        return self.text[at : self.text.index("\n", at)]

    def comments_in(self, start: int, end: int) -> list[int]:
        return self.comments[bisect_left(self.comments, start) : bisect_left(self.comments, end)]

    def _after(self, pattern: re.Pattern[str], at: int) -> int:
        found = pattern.match(self.text, at)
        return found.end() if found else at

    def _pass_over(self, start: int, end: int) -> None:
        """Note the comments before a text. A # inside it starts none."""
        self.comments += (m.start() for m in _COMMENT.finditer(self.text, self._read_to, start))
        self._read_to = max(self._read_to, end)

    def _span(self, event: Any) -> Span:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            target = self._anchors[str(event.anchor)]
            span = Span(start, start, end, target.value, "alias", event.anchor, target)
            span.stands_alone = False
            return span
        body = start
        if event.anchor or event.tag:
            body = min(end, self._after(_ANCHOR_AND_TAG, start))
        span = Span(start, body, end, "", "plain", event.anchor)
        if isinstance(event, yaml.ScalarEvent):
            self._read_text(span, event)
        else:
            self._read_entries(span, event)
        if event.anchor:
            self._anchors[event.anchor] = span
            span.stands_alone = False
        return span

    def _read_text(self, span: Span, event: Any) -> None:
        span.value, span.style = unicodedata.normalize("NFC", event.value), event.style or "plain"
        words = span.body
        if span.style in "|>":
            words = self.text.index("\n", span.body)
            lines = self.text[span.body : span.end]
            keeps_blank_lines = "+" in lines[:3].partition("\n")[0]
            span.end = span.body + len(lines[:-1] if keeps_blank_lines else lines.rstrip("\n"))
            span.stands_alone = False
        if span.end > span.body:
            self._pass_over(words, span.end)

    def _read_entries(self, span: Span, opening: Any) -> None:
        is_map, in_flow = isinstance(opening, yaml.MappingStartEvent), bool(opening.flow_style)
        at = self._after(_ANCHOR_AND_TAG, span.start) if span.body > span.start else span.start
        event: Any
        while type(event := next(self._events)) not in _ENDS:
            key = self._span(event) if is_map else None
            value = self._span(next(self._events) if key else event)
            if key and in_flow and value.start == value.end:
                value.start = value.body = value.end = self._after(_COLON, key.end)
            entry = Entry(key, value, (key or value).start, in_flow, number=len(self.entries))
            if not in_flow:
                entry.start = min(entry.start, self._after(_SPACE, at))
                at = self._take_lines(entry, span)
            self.entries.append(entry)
            span.entries.append(entry)
        parts = (part for entry in span.entries for part in (entry.key, entry.span) if part)
        span.stands_alone = all(part.stands_alone for part in parts)
        if not in_flow:
            span.style, span.end = "block", at
        elif event.end_mark.index == event.start_mark.index:
            span.style, span.end = "pair", span.entries[-1].span.end
        else:
            span.style, span.end = "flow", event.end_mark.index
        if in_flow:
            self._share_gaps(span)
        if not is_map:
            span.value = [entry.span.value for entry in span.entries]
            return
        span.value = {entry.name: entry.span.value for entry in span.entries}
        parents = span.value.pop("<<", [])
        for parent in parents if isinstance(parents, list) else [parents]:
            span.inherited |= {k: v for k, v in parent.items() if k not in span.inherited}
        span.value |= {k: v for k, v in span.inherited.items() if k not in span.value}

    def _take_lines(self, entry: Entry, parent: Span) -> int:
        """An entry has the comments above it, and those below that are indented further."""
        text, value = self.text, entry.span
        if parent.entries:
            entry.top = parent.entries[-1].end
        elif self.starts_line(entry.start):
            entry.top = self.line_start(entry.start)
            while entry.top and _is_blank_or_comment(text, self.line_start(entry.top - 1)):
                entry.top = self.line_start(entry.top - 1)
        else:
            entry.top = entry.start
        at = entry.end = value.end if value.style == "block" else text.index("\n", value.end) + 1
        column = self.column(entry.start)
        while at < len(text) and _is_blank_or_comment(text, at):
            line = self.rest_of_line(at)
            at += len(line) + 1
            if line.strip():
                if line.index("#") <= column:
                    break
                entry.end = at
        return entry.end

    def _share_gaps(self, span: Span) -> None:
        """Between brackets, an entry has the rest of its last line, and the lines above it."""
        at = span.body
        for entry in span.entries:
            found = self.text.find("\n", at, entry.start)
            entry.top, at = entry.start if found < 0 else found, entry.span.end
        for entry, following in zip(span.entries, span.entries[1:], strict=False):
            entry.end = following.top
        if span.entries:
            span.entries[-1].end = max(at, self.text.find("\n", at, span.end))


def _is_blank_or_comment(text: str, line_start: int) -> bool:
    return text[line_start : text.index("\n", line_start)].lstrip()[:1] in ("", "#")
