"""Writes a record's entry into its file, and leaves the rest as it was written."""

import re
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from generator.designer.design import Design
from generator.designer.records.entries import Entry, Keys
from generator.designer.rewriting import assign, read_tree, rewrite, rewrite_file, styled
from generator.importers import importer_of
from generator.importers.character.sheet_keys import SHEET_KEYS
from generator.problems import InputError
from generator.sources.files import read_bytes
from generator.sources.text import decode

_ITEM = re.compile(r" *- ")
_ALIAS = re.compile(r"(?m)(?:^ *-|[:,\[{]) *[&*]\w")


def rewrite_entry(
    design: Design, file: str, plural: str, at: int, change: Callable[[Any, int], None]
) -> Design:
    """`change` is given a list, and the place in it of the entry `at`.

    Where it can be, that entry is rewritten alone: the others keep every byte, and cost no time.
    """
    with design.reading():
        data = read_bytes(Path(file))
    tree, text = read_tree(data, file), decode(data, file)
    lines = text.replace("\r\n", "\n").split("\n")
    span = None if _ALIAS.search(text) else _lines_of(tree, plural, at, lines)
    if span is None:
        return rewrite_file(design, file, lambda whole: change(whole[plural], at))
    part = "\n".join([f"{plural}:", *lines[span], ""])
    changed = rewrite(part.encode(), file, lambda whole: change(whole[plural], 0)).decode()
    head, *written = changed.split("\n")[:-1]
    lines[span] = [] if head.endswith("[]") else written
    if head.endswith("[]") and not any(map(str.strip, lines[span.start - 1 : span.start + 1])):
        del lines[span.start - 1]  # of the two blank lines that stood round it
    return design.with_file(file, ("\r\n" if b"\r\n" in data else "\n").join(lines).encode())


def _lines_of(tree: Any, plural: str, at: int, lines: list[str]) -> slice | None:
    """Without the comments below it, which are the next entry's."""
    start = tree[plural][at].place.line - 1
    later = (node.place.line - 1 for node in (*tree[plural][at + 1 : at + 2], *tree))
    end = min((line for line in later if line > start), default=len(lines))
    if end > len(lines) or not _ITEM.match(lines[start]):
        return None
    while not lines[end - 1].strip() or lines[end - 1].lstrip().startswith("#"):
        end -= 1
    with suppress(InputError):
        if read_tree("\n".join([*lines[start:end], ""]).encode(), "") == [tree[plural][at]]:
            return slice(start, end)
    return None


def with_entry(design: Design, entry: Entry, written: Keys, is_new: bool = False) -> Design:
    """Write it over the entry, or else after it. With no place, it starts its kind's list."""
    plural = importer_of(entry.kind).plural

    def change(items: Any, at: int) -> None:
        if is_new or not isinstance(items[at], dict):
            node = styled({}, items[at] if isinstance(items[at], dict) else None)
            items[at + is_new : at + 1] = [node]
            _assign(node, written)
        else:
            _assign(items[at], written)

    def start(tree: Any) -> None:
        tree[plural] = styled([], CommentedMap())
        tree[plural].append(CommentedMap())
        _assign(tree[plural][0], written)

    if entry.at is None:
        return rewrite_file(design, entry.file, start)
    design = rewrite_entry(design, entry.file, plural, entry.at, change)
    if not entry.is_declared and SHEET_KEYS & (written.keys() - entry.written.keys()):
        return rewrite_file(design, entry.file, lambda tree: tree.insert(0, "format", "1"))
    return design


def _assign(node: Any, written: Keys) -> None:
    """Lists and maps are built afresh, since another entry may share them through an alias."""
    inherited = _inherited(node)
    for key in [key for key in node if key not in (*written, "<<")]:
        del node[key]
    for key, value in (dict.fromkeys(inherited, "") | written).items():
        old = node.get(key, inherited.get(key))
        if old == value:
            continue
        is_block = not node.fa.flow_style()
        if isinstance(value, str) and "\n" in value:
            node[key] = (LiteralScalarString if is_block else DoubleQuotedScalarString)(value)
        elif isinstance(value, list):
            is_long = is_block and old is None and any(isinstance(one, dict) for one in value)
            items = old if isinstance(old, list) else []
            node[key] = styled([], CommentedMap() if is_long else old)
            for at, one in enumerate(value):
                like = items[at] if at < len(items) else None
                node[key].append(
                    deepcopy(items[items.index(one)]) if one in items else styled(one, like)
                )
        elif isinstance(value, dict) and isinstance(old, dict):
            node[key] = styled({}, old)
            node[key].update(deepcopy(dict(old)))
            assign(node[key], value)
        else:
            node[key] = styled(value)


def _inherited(node: Any) -> Keys:
    bases = node.get("<<", [])
    merged: Keys = {}
    for base in reversed(bases) if isinstance(bases, list) else [bases]:
        merged |= _inherited(base) | {key: base[key] for key in base if key != "<<"}
    return merged
