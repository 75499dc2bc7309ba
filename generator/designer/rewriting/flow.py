"""Write the values that stand within a line: text, aliases, and whatever is between brackets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from generator.designer.rewriting.spans import Entry, Source, Span
from generator.designer.rewriting.tree import Part
from generator.designer.rewriting.values import WIDTH, on_one_line

# After text with no quotes, the reader would warn that such a comment may be part of the text.
_DOUBTFUL = re.compile(r" #\S| +#\d| # (?:\d|of )")


@dataclass
class FlowWriter:
    source: Source
    taken: set[Entry]
    stale: set[Span]  # it adds those that it finds it had better not have used
    anchors: dict[str | None, Any] = field(default_factory=dict)  # as written so far
    unused: set[Span] = field(default_factory=set)  # anchored text that no alias names

    def keeps(self, part: Part, span: Span) -> bool:
        """Whether the old text of a value can serve, with changes to its entries at most."""
        if span in self.stale:
            return False
        if span.style == "alias":
            return bool(self.anchors.get(span.anchor) == part.value)
        if span.style != "pair" and span.entries and part.parts:
            return type(span.value) is type(part.value)
        if span.style == "pair" and not span.stands_alone:
            return False
        return bool(span.value == part.value)

    def is_untouched(self, part: Part, span: Span) -> bool:
        if not span.stands_alone or part.value != span.value:
            return False
        return len(part.parts) == len(span.entries) and all(
            item.entry is entry and item.key == entry.name and self.is_untouched(item, entry.span)
            for item, entry in zip(part.parts, span.entries, strict=True)
        )

    def note_anchor(self, part: Part, span: Span) -> None:
        if span.target:
            self.unused.discard(span.target)
        elif span.anchor:
            self.anchors[span.anchor] = part.value
            if span.style == "plain" and " " in span.value:
                self.unused.add(span)

    def note_rewritten(self, part: Part) -> None:
        """Where << can no longer name its parent, plain keys read better."""
        if part.key == "<<" and part.entry:
            self.stale.add(part.entry.span)

    def comments_left(self, entry: Entry, start: int) -> list[int]:
        """Those of an entry, but for any that its own entries take with them."""
        found = self.source.comments_in(start, entry.end)
        waiting = list(entry.span.entries) if found else []
        gone: set[int] = set()
        while waiting:
            inner = waiting.pop()
            if inner in self.taken:
                gone.update(self.source.comments_in(inner.top, inner.end))
            else:
                waiting += inner.span.entries
        return [at for at in found if at not in gone]

    def with_deleted(self, part: Part, entries: list[Entry]) -> Iterator[Part | Entry]:
        """The parts, each followed by the deleted entries that followed it."""
        staying = {item.entry for item in part.parts}
        deleted: dict[Entry | None, list[Entry]] = {}
        before = None
        for entry in entries:
            if entry in staying:
                before = entry
            elif entry not in self.taken:
                deleted.setdefault(before, []).append(entry)
        yield from deleted.pop(None, ())
        for item in part.parts:
            yield item
            yield from deleted.get(item.entry, ())

    def key(self, part: Part, in_flow: bool) -> str:
        old = part.entry.key if part.entry else None
        if old and old.value == part.key and part.entry and part.entry.in_flow >= in_flow:
            return self.source.text[old.start : old.end]
        return on_one_line(str(part.key), in_flow)

    def kept(self, part: Part, span: Span, indent: int) -> str:
        if span.style != "flow" or not span.entries or self.is_untouched(part, span):
            text = self.source.text[span.start : span.end]
        else:
            text = self._bracketed(part, span, indent)
        self.note_anchor(part, span)
        return text

    def new(self, part: Part, indent: int, in_flow: bool) -> str:
        if not isinstance(part.value, str):
            return self._bracketed(part, None, indent)
        quote = ""
        if old := part.entry and part.entry.span:
            is_doubtful = _DOUBTFUL.match(self.source.text, old.end)
            quote = old.style if old.style in "'\"" else '"' if is_doubtful else ""
        return on_one_line(part.value, in_flow, quote)

    def _entry(self, part: Part, indent: int) -> tuple[str, bool]:
        """Its text, and whether that has every comment from within the old one."""
        entry, text = part.entry, self.source.text
        key = "" if part.key is None else self.key(part, True)
        if entry and entry.in_flow and self.keeps(part, entry.span):
            colon = text[entry.key.end : entry.span.start] if entry.key else ""
            if colon.endswith(":") and key[-1] not in "'\"":
                colon += " "  # only a key in quotes can do without
            return key + colon + self.kept(part, entry.span, indent), True
        self.note_rewritten(part)
        is_whole = not entry or not self.source.comments_in(entry.start, entry.span.end)
        value = self.new(part, indent, True)
        return f"{key}: {value}" if key else value, is_whole

    def _comments(self, entry: Entry | None, is_whole: bool) -> tuple[list[str], str]:
        """Those to go above an entry, and the one to end its line, with the spaces before it."""
        if not entry:
            return [], ""
        source = self.source
        if is_whole:
            found = source.comments_in(entry.top, entry.start)
            found += source.comments_in(entry.span.end, entry.end)
        else:
            found = self.comments_left(entry, entry.top)
        last = next((at for at in found if not source.starts_line(at)), None)
        above = [source.rest_of_line(at) for at in found if at != last]
        if last is None:
            return above, ""
        return above, " " * max(1, source.spaces_before(last)) + source.rest_of_line(last)

    def _bracketed(self, part: Part, span: Span | None, indent: int) -> str:
        """Neighbours that stay neighbours keep all that was between them."""
        source, text = self.source, self.source.text
        entries = span.entries if span else []
        breaks = {entry for entry in entries if text[entry.top] == "\n"}
        if breaks:
            indent = source.column(min(entry.start for entry in breaks))
        one_to_a_line = bool(breaks) and breaks.issuperset(entries[1:])
        following = dict(zip(entries, [*entries[1:], None], strict=False))
        margin, brackets = "\n" + " " * indent, "{}" if isinstance(part.value, dict) else "[]"
        opening = text[span.start : entries[0].top] if span else brackets[0]
        pieces = [opening]
        last: Entry | None = None  # the entry just written, if its old surroundings can follow it
        above: list[str] = []
        comment, must_break, count, column = "", "#" in opening, 0, indent
        for item in self.with_deleted(part, entries):
            if isinstance(item, Entry):
                above += map(source.rest_of_line, self.comments_left(item, item.top))
                must_break |= item in breaks
                last = None
                continue
            words, is_whole = self._entry(item, indent)
            entry = item.entry
            own_above, own_comment = self._comments(entry, is_whole)
            is_next = following[last] is entry if last else not (count or above) and entry in breaks
            if entry and is_whole and is_next and (last or entry is entries[0]):
                gap = text[last.span.end if last else entry.top : entry.start]
            else:
                above += own_above
                if count:
                    must_break |= one_to_a_line or entry in breaks
                    must_break |= bool(breaks) and column + len(words) + 3 > WIDTH
                else:
                    must_break |= bool(entries) and entries[0] in breaks
                gap = "," * bool(count) + comment + "".join(margin + line for line in above)
                gap += margin if must_break or comment or above else " " * bool(count)
            pieces += gap, words
            _, line_break, line = (gap + words).rpartition("\n")
            column = len(line) + (0 if line_break else column)
            last = entry if is_whole and entry in following else None
            above, comment, must_break, count = [], own_comment, False, count + 1
        if span and last is entries[-1]:
            return "".join(pieces) + text[last.span.end : span.end]
        ending = self._ending(span, comment, above, margin)
        return "".join(pieces) + ending + brackets[1]

    def _ending(self, span: Span | None, comment: str, below: list[str], margin: str) -> str:
        """What goes between a new last entry and the closing bracket."""
        source, has_comma, space = self.source, False, ""
        if span:
            last = span.entries[-1]
            below = below + list(map(source.rest_of_line, source.comments_in(last.end, span.end)))
            has_comma = source.text[last.span.end : span.end].lstrip().startswith(",")
            if source.starts_line(span.end - 1):
                space = "\n" + " " * source.column(span.end - 1)
            elif source.text[span.end - 2] == " ":
                space = " "
        if (comment or below) and "\n" not in space:
            space = margin
        comma = "," if has_comma or _DOUBTFUL.match(comment) else ""
        return comma + comment + "".join(margin + line for line in below) + space
