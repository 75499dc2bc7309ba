"""Write new values as a person would."""

import json
import re
import textwrap
from typing import Any

WIDTH = 100
_PLAIN = re.compile(r"""(?!\.\.\.|<<$|=$)(?:[^-?:,\[\]{}#&*!|>'"%@`\s]|-\w).*(?<![\s:])""")
_ENDS_PLAIN = re.compile(r": | #")
_ENDS_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}?]|:\W| #")
_UNSEEN = re.compile("[\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff]")


def on_one_line(text: str, in_flow: bool, quote: str = "") -> str:
    """With no quotes, unless it needs them or `quote` names some."""
    if not _UNSEEN.search(text):
        ends = _ENDS_PLAIN_IN_FLOW if in_flow else _ENDS_PLAIN
        if not quote and _PLAIN.fullmatch(text) and not ends.search(text):
            return text
        if quote == "'" or (not quote and ('"' in text or "\\" in text)):
            return "'" + text.replace("'", "''") + "'"
    quoted = json.dumps(text, ensure_ascii=False)
    return _UNSEEN.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)


def text_lines(value: Any, room: int, was_folded: bool) -> tuple[str, list[str]] | None:
    """The header and the lines of a | or > block, if one suits this value."""
    if _suits_lines(value):
        return "|" if value.endswith("\n") else "|-", value.removesuffix("\n").split("\n")
    if was_folded and isinstance(value, str) and len(value) > room and not _UNSEEN.search(value):
        lines = textwrap.wrap(value, max(room, 40), break_long_words=False, break_on_hyphens=False)
        if " ".join(lines) == value == value.strip():
            return ">-", lines
    return None


def _suits_lines(value: Any) -> bool:
    """Whether it is text of several lines that a | block holds, with nothing that is not seen."""
    return (
        isinstance(value, str)
        and "\n" in value
        and not value[0].isspace()
        and not value.endswith(("\n\n", " "))
        and " \n" not in value
        and not _UNSEEN.search(value.replace("\n", ""))
    )


def needs_lines(value: Any, room: int, is_item: bool) -> bool:
    """Whether a map or a list reads better with one entry to a line."""
    items = list(value.values()) if isinstance(value, dict) else value
    if _holds_lines(value):
        return True
    if isinstance(value, list):
        if is_item and all(isinstance(item, str) for item in items):
            return False  # a row
        if len(items) > 1 and not any(isinstance(item, str) for item in items):
            return True
    return _width(value) > room or any(
        needs_lines(item, room, False) for item in items if not isinstance(item, str)
    )


def _holds_lines(value: Any) -> bool:
    if isinstance(value, str):
        return _suits_lines(value)
    return any(map(_holds_lines, value.values() if isinstance(value, dict) else value))


def _width(value: Any) -> int:
    if isinstance(value, dict):
        return sum(len(key) + _width(item) + 4 for key, item in value.items())
    return len(value) if isinstance(value, str) else sum(_width(item) + 2 for item in value)
