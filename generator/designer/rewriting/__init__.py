"""Change a YAML file, and keep its comments, its style and every line that is not touched.

An edit alters a tree. Each part of that tree is then matched with the entry that it came from, and
written from that entry's own text. No YAML library does this: they lay out the whole file again.
"""

import codecs
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.designer.design import Design
from generator.designer.rewriting.block import BlockWriter
from generator.designer.rewriting.flow import FlowWriter
from generator.designer.rewriting.pairing import paired, with_replacements
from generator.designer.rewriting.spans import Source, Span
from generator.designer.rewriting.tree import List, Map, Matching, Text, as_text, editable, part_of
from generator.problems import InputError, LimitError, Place, Report, input_error
from generator.sources.files import read_bytes, resolve_inside
from generator.sources.text import decode
from generator.sources.yaml import clean_pasted_text, parse_yaml

_CONTENT = re.compile(r"(?m)^(?!---\s*$)[ \t]*[^#\s]")


def rewrite(data: bytes, name: str, change: Callable[[Map], None]) -> bytes:
    """Refuses, rather than give a file that would read as anything but the altered tree."""
    with Report().active():  # loading the project gives its warnings
        old = decode(data, name)
        source = _source(clean_pasted_text(old), name)
    tree = editable(source.root)
    change(tree)
    text, wanted = _written(source, tree)
    if text == source.text and wanted == source.root.value:
        return data
    comments = len(source.comments)
    for ending in (text,) if old.endswith("\n") or not old else (text[:-1], text):
        for result in _encoded(ending, old, data):
            try:
                if read_tree(result, name) == wanted and len(Source(text).comments) >= comments:
                    return result
            except LimitError:
                raise
            except InputError:
                continue
    message = (
        "the designer cannot make this change without altering something else in the file, "
        "so it has changed nothing; make this one in a text editor"
    )
    raise input_error(message, Place(name))


def rewrite_file(design: Design, name: str, change: Callable[[Any], None]) -> Design:
    """`change` is given the file's tree of maps, lists and text, to alter in place."""
    with design.reading():
        data = read_bytes(resolve_inside(name, Path(), Path()))
    return design.with_file(name, rewrite(data, name, change))


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def read_tree(data: bytes, name: str) -> Any:
    """As refscreen reads it: maps, lists and text."""
    with Report().active():  # loading the project gives its warnings
        return parse_yaml(decode(data, name), name)


def assign(node: Any, value: Any) -> None:
    """Make a map or a list in the tree equal to `value`, and touch only what differs."""
    if isinstance(node, list):
        old, new = list(node), part_of(value).value
        pairs = paired(part_of(old).value, new)
        for at, was in with_replacements(len(old), len(new), pairs).items():
            if isinstance(old[was], dict) and isinstance(new[at], dict):
                pairs[at] = was  # so that its keys keep their order
        items = [
            _assigned(old[pairs[at]], item) if at in pairs else styled(item)
            for at, item in enumerate(value)
        ]
        node.clear()
        node.extend(items)
        return
    value = {as_text(key): item for key, item in value.items()}
    for key in [key for key in node if key not in value]:
        del node[key]
    for key, item in value.items():
        node[key] = _assigned(node[key], item) if key in node else styled(item)


def _assigned(old: Any, new: Any) -> Any:
    if old == new:
        return old
    if any(isinstance(old, kind) and isinstance(new, kind) for kind in (dict, list)):
        assign(old, new)
        return old
    return styled(new)


def rename_key(node: Any, old: str, new: str) -> None:
    """The key keeps its place, its value and its comments."""
    if new == old:
        return
    if new in node:
        raise input_error(f'the name "{new}" is already in use; choose another')
    keys = list(node)
    at, renamed = keys.index(old), Text(new)
    vars(renamed).update(getattr(keys[at], "__dict__", {}))
    insert_key(node, at, renamed, node.pop(old))


def insert_key(node: Any, at: int, key: str, value: Any) -> None:
    """Add a key to a map, ahead of the one that is now at this place."""
    following = [(other, node.pop(other)) for other in list(node)[at:]]
    node[key] = value
    node.update(following)


def styled(value: Any, like: Any = None) -> Any:
    """A value to put in the tree: on one line if it is short, unless `like` had several."""
    if isinstance(value, list | tuple):
        node: Any = List(map(styled, value))
    elif isinstance(value, dict):
        node = Map({_text(key): styled(item) for key, item in value.items()})
    else:
        return _text(value)
    node.entry_number = getattr(value, "entry_number", None)
    node.wants_block = isinstance(like, Map | List) and like.wants_block
    return node


def one_to_a_line(value: Any) -> Any:
    """A map or a list to put in the tree, with a line for each entry however short it is."""
    return styled(value, like=Map())


def _text(value: Any) -> str:
    return value if isinstance(value, Text) else as_text(value)


def _source(text: str, name: str) -> Source:
    if not _CONTENT.search(text):
        text += "\n{}\n"
    tree = parse_yaml(text, name)
    if isinstance(tree, str):
        raise input_error('expected lines of the form "name: value"', tree.place)
    if text.endswith("\n"):
        return Source(text)
    source = Source(text + "\n")
    if source.root.value == tree:
        return source
    # The file ends inside a | text, to which the line break must add nothing.
    span = source.root
    while span.entries:
        span = span.entries[-1].span
    rest = re.sub(r"^(.\d?)[-+]?", r"\1-", text[span.body :])
    stripped = Source(f"{text[: span.body]}{rest}\n")
    return stripped if stripped.root.value == tree else Source(text.rstrip(" "))


def _written(source: Source, tree: Any) -> tuple[str, Any]:
    """The text, and what it should read as. Only writing shows which anchors no longer serve."""
    stale: set[Span] = set()
    aliased = {entry.span.target for entry in source.entries}
    while True:
        root, matching = part_of(tree), Matching(source, stale)
        matching.match(root)
        flow = FlowWriter(source, matching.taken, set(stale))
        text = BlockWriter(flow).file(root)
        found = flow.stale | (flow.unused & aliased)
        if found == stale:
            return text, root.value
        stale = found


def _encoded(text: str, old: str, data: bytes) -> Iterator[bytes]:
    """In the file's own encoding if that has the letters, and then in those that have all."""
    own = ["utf-8-sig"] if data.startswith(codecs.BOM_UTF8) else []
    line_end = "\r\n" if b"\r\n" in data or b"\r\0\n" in data else "\n"
    for encoding in ("utf-8", "cp1252", "cp1250", "cp1251", "utf-16"):
        with suppress(UnicodeError):
            if data.decode(encoding).replace("\r\n", "\n") == old:
                own.append(encoding)
                break
    for encoding in dict.fromkeys((*own, "utf-8", "utf-8-sig")):
        with suppress(UnicodeError):
            yield text.replace("\n", line_end).encode(encoding)
