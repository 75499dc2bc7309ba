"""Write the altered tree, from the file's own lines wherever they still hold."""

import re

from generator.designer.rewriting.flow import FlowWriter
from generator.designer.rewriting.spans import Entry, Source, Span
from generator.designer.rewriting.tree import Part
from generator.designer.rewriting.values import WIDTH, needs_lines, on_one_line, text_lines

# A line with a NUL marks the end of a | or > text, at its indent, until what follows is known.
_TEXT_END = re.compile(r"(?m)^( *)\0(\+?)\n((?: *\n)*)( *(?=#))?")
_COMMENT_LINES = re.compile(r"(?:[ \t]*(?:#.*)?\n)*")


class BlockWriter:
    def __init__(self, flow: FlowWriter) -> None:
        self.flow, self.source, self.text = flow, flow.source, flow.source.text
        self.step, self.dash = _indents(flow.source)

    def file(self, root: Part) -> str:
        span, text = self.source.root, self.text
        if span.style == "block":
            first = span.entries[0]
            column = self.source.column(first.start)
            lines = self._entries(root, span.entries, column)
            empty = "" if root.parts else f"{root.value}\n"
            written = text[: first.top] + lines + empty + text[span.end :]
        elif self.flow.keeps(root, span):
            written = text[: span.start] + self.flow.kept(root, span, 2) + text[span.end :]
        else:
            left = self.flow.comments_left(Entry(None, span, 0, True, end=len(text)), 0)
            lines = self._entries(root, [], 0) or f"{root.value}\n"
            written = "".join(map(self._alone, left)) + lines
        return _TEXT_END.sub(_after_text, written)

    def _entries(self, part: Part, entries: list[Entry], column: int) -> str:
        spaced = len(entries) > 1 and all(self.text[entry.top] == "\n" for entry in entries[1:])
        like = entries[-1].span if entries else None
        lines: list[str] = []
        for item in self.flow.with_deleted(part, entries):
            if isinstance(item, Entry):
                if self.source.comments_in(item.top, item.end):
                    lines.append(self._above(item))
                    lines += map(self._alone, self.flow.comments_left(item, item.start))
                elif item.key and item is not entries[-1] and self.text[item.end] != "\n":
                    lines.append(self._above(item))  # the rest of its paragraph stays apart
            elif item.entry and not item.entry.in_flow:
                old_column = self.source.column(item.entry.start)
                written = self._above(item.entry) + self._old(item, item.entry, old_column)
                lines.append(_shifted(written, column - old_column))
                like = item.entry.span
            else:
                is_spaced = spaced and bool(lines) and bool(item.parts)
                lines.append("\n" * is_spaced + self._new(item, column, like))
        return "".join(lines)

    def _above(self, entry: Entry) -> str:
        return self.text[entry.top : self.source.line_start(entry.start)]

    def _alone(self, comment: int) -> str:
        line = self.source.rest_of_line(self.source.line_start(comment))
        return " " * _indent(line) + self.source.rest_of_line(comment) + "\n"

    def _old(self, part: Part, entry: Entry, column: int) -> str:
        span, text, flow = entry.span, self.text, self.flow
        if part.key == entry.name and flow.is_untouched(part, span):
            return " " * column + text[entry.start : entry.end]
        if not flow.keeps(part, span) or self._has_outgrown(part, span, column):
            return self._new(part, column, span)
        head, at = " " * column, entry.start
        if entry.key:
            head, at = head + text[at : entry.key.start] + flow.key(part, False), entry.key.end
        if span.style == "block":
            first = span.entries[0]
            lines = self._entries(part, span.entries, self.source.column(first.start))
            flow.note_anchor(part, span)
            head += text[at : first.top]
            lines = head + lines if head.endswith("\n") else _after_dash(head, lines)
            return lines + text[span.end : entry.end]
        line = head + text[at : span.start] + flow.kept(part, span, column + self.step)
        line_end = text.index("\n", span.end)
        comments = self.source.comments_in(span.end, line_end)
        old_line = text[self.source.line_start(span.end) : span.end]
        if span.style in "|>":
            line += "\n" + self._text_end(span, column)
        elif comments and len(line.rpartition("\n")[2]) != len(old_line):
            line = self._commented(line, comments[0])
        else:
            line += text[span.end : line_end]
        return line + text[line_end : entry.end]

    def _text_end(self, span: Span, column: int) -> str:
        header, *lines = self.text[span.body : span.end].split("\n")
        indent = min((_indent(line) for line in lines if line.strip()), default=0)
        if not indent or re.match(r".[-+]?\d", header):
            indent = column + 1
        return " " * indent + "\0" + "+" * ("+" in header[:3])

    def _has_outgrown(self, part: Part, span: Span, column: int) -> bool:
        """Whether a value on one line has gained more entries than suit a line."""
        return (
            span.style == "flow"
            and span.stands_alone
            and len(part.parts) > len(span.entries)
            and self.source.line_start(span.end) <= span.start
            and self.source.column(span.end) <= WIDTH
            and any(item.parts for item in part.parts)
            and len(self.flow.new(part, column, False)) + self.source.column(span.start) > WIDTH
        )

    def _new(self, part: Part, column: int, like: Span | None) -> str:
        """An entry written afresh, with the comments of the one that it stands for."""
        source, entry = self.source, part.entry
        self.flow.note_rewritten(part)
        left, comment = [], None
        if entry:
            left = self.flow.comments_left(entry, entry.top if entry.in_flow else entry.start)
            comment = next((at for at in left if not source.starts_line(at)), None)
        margin = " " * column
        head = margin + ("-" if part.key is None else self.flow.key(part, False) + ":")
        above = "".join(
            f"{margin}{source.rest_of_line(at)}\n" for at in left if entry and at < entry.start
        )
        below = "".join(self._alone(at) for at in left if entry and entry.start <= at != comment)
        return above + self._new_value(part, head, column, like, comment) + below

    def _new_value(
        self, part: Part, head: str, column: int, like: Span | None, comment: int | None
    ) -> str:
        value = part.value
        old = part.entry.span if part.entry else None
        margin = " " * (column + self.step)
        if block := text_lines(value, WIDTH - len(margin), bool(old and old.style == ">")):
            sign, lines = block
            header = self._commented(f"{head} {sign}", comment)
            words = "".join(f"{margin}{line}\n" if line else "\n" for line in lines)
            return f"{header}\n{words}{margin}\0\n"
        if part.parts and self._takes_lines(part, len(head), like):
            if part.key is not None:
                indent = column + (self.dash if isinstance(value, list) else self.step)
                return self._commented(head, comment) + "\n" + self._entries(part, [], indent)
            above = "" if comment is None else f"{head[:-1]}{self.source.rest_of_line(comment)}\n"
            return above + _after_dash(head + " ", self._entries(part, [], column + 2))
        words = self.flow.new(part, column + self.step, False)
        if comment and words == value and self.text[comment + 1].isdigit():
            words = on_one_line(value, False, '"')  # or the reader warns that #2 may be part of it
        if old and old.start < old.end and part.entry and not part.entry.in_flow:
            before = self.text[self.source.line_start(old.start) : old.start]
            head = before[:-1] if before.rstrip() == head else head  # values set in a column
        return self._commented(f"{head} {words}", comment) + "\n"

    def _takes_lines(self, part: Part, column: int, like: Span | None) -> bool:
        if part.wants_block or any(map(self._has_comments, part.parts)):
            return True
        room = WIDTH - column
        if part.key is None and like and type(like.value) is type(part.value):
            if like.style == "block":
                return True
            room = max(room, like.end - like.start + 20)
        return needs_lines(part.value, room, part.key is None)

    def _has_comments(self, part: Part) -> bool:
        if part.entry and self.source.comments_in(part.entry.top, part.entry.end):
            return True
        return any(map(self._has_comments, part.parts))

    def _commented(self, line: str, comment: int | None) -> str:
        if comment is None:
            return line
        room = self.source.spaces_before(comment)
        if room > 4 or self.source.is_aligned(comment):
            room = self.source.column(comment) - len(line.rpartition("\n")[2])
        words = self.source.rest_of_line(comment)
        least = 1 if room == 1 and re.match(r"# (?!\d|of )", words) else 2
        return line + " " * max(room, least) + words


def _indents(source: Source) -> tuple[int, int]:
    """How far the file sets a map, and a list, in from its key."""
    found: dict[type, int] = {}
    for entry in source.entries:
        if entry.key and entry.span.style == "block":
            step = source.column(entry.span.entries[0].start) - source.column(entry.start)
            found.setdefault(type(entry.span.value), step)
    step = found.get(dict) or max(2, found.get(list, 2))
    return step, found.get(list, step)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _shifted(lines: str, by: int) -> str:
    if by > 0:
        return re.sub(r"(?m)^(?=.)", " " * by, lines)
    return re.sub(rf"(?m)^ {{1,{-by}}}", "", lines) if by else lines


def _after_dash(head: str, lines: str) -> str:
    """Start the first entry on the dash's line. The comments above it go above the dash."""
    found = _COMMENT_LINES.match(lines)
    end = found.end() if found else 0
    return _shifted(lines[:end], _indent(head) - len(head)) + head + lines[end + len(head) :]


def _after_text(found: re.Match[str]) -> str:
    """Keep blank lines and a comment from being read as more of the text above them."""
    indent, keeps_blank_lines, blank, before_comment = found.groups("")
    blank = "" if keeps_blank_lines else "\n" * blank.count("\n")
    is_inside = len(before_comment) >= len(indent)
    return blank + (indent[:-2] if is_inside else before_comment)
