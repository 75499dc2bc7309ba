"""Change a YAML file, and keep its comments, key order and style.

ruamel.yaml rewrites the content. The comments are lifted off first and put back by line, because
it would delete those that follow a deleted key, and add new keys below the next section's.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver

from generator.designer.design import Design
from generator.problems import Place, Report, input_error
from generator.sources.files import read_bytes, resolve_inside
from generator.sources.text import decode
from generator.sources.yaml import clean_pasted_text, parse_yaml

_KEY = re.compile(r"(?m)^( +)[^-\s]")
_FIRST_ITEM = re.compile(r"(?m)^( *)\S.*:\n( *)- ")


class _Line(NamedTuple):
    above: tuple[str, ...]  # blank lines and whole-line comments
    content: str
    comment: str  # with the spaces before it


class _AllText(VersionedResolver):
    """Scalars stay text, as they do for refscreen's reader, so `007` is not rewritten as 7."""

    @property
    def versioned_resolver(self) -> dict[str, Any]:
        return {}


def rewrite(data: bytes, name: str, change: Callable[[CommentedMap], None]) -> bytes:
    try:
        lines, below = _split(clean_pasted_text(decode(data, name)))
        content = "".join(f"{line.content}\n" for line in lines)
        writer, stream = _writer(content), StringIO()
        tree = writer.load(content)
        change(tree)
        writer.dump(tree, stream)
    except (YAMLError, yaml.YAMLError) as error:
        message = "the designer cannot rewrite this file; save it as plain YAML with no tabs"
        raise input_error(message, Place(name)) from error
    merged = (*_annotated(lines, stream.getvalue().split("\n")[:-1]), *below, "")
    return ("\r\n" if b"\r\n" in data else "\n").join(merged).encode()


def read_tree(data: bytes, name: str) -> Any:
    """As refscreen reads it: maps, lists and text."""
    with Report().active():  # loading the project gives its warnings
        return parse_yaml(decode(data, name), name)


def assign(node: Any, value: Any) -> None:
    """Make a map in the tree equal to `value`, and touch only what differs."""
    for key in [key for key in node if key not in value]:
        del node[key]
    for key, new in value.items():
        if isinstance(node.get(key), dict) and isinstance(new, dict):
            assign(node[key], new)
        elif key not in node or node[key] != new:
            node[key] = styled(new, node.get(key))


def rename_key(node: Any, old: str, new: str) -> None:
    """The key keeps its place, its value and its comments."""
    if new != old:
        node.insert(list(node).index(old), new, node[old])
        del node[old]


def rewrite_file(design: Design, name: str, change: Callable[[Any], None]) -> Design:
    """`change` is given the file's tree of maps, lists and text, to alter in place."""
    with design.reading():
        data = read_bytes(resolve_inside(name, Path(), Path()))
    return design.with_file(name, rewrite(data, name, change))


def styled(value: Any, like: Any = None) -> Any:
    """A value to put in the tree: on one line, unless it replaces one that had several."""
    if isinstance(value, list):
        node: Any = CommentedSeq(map(styled, value))
    elif isinstance(value, dict):
        node = CommentedMap({str(key): styled(item) for key, item in value.items()})
    else:
        return str(value)
    if isinstance(like, CommentedSeq | CommentedMap) and not like.fa.flow_style():
        node.fa.set_block_style()
    else:
        node.fa.set_flow_style()
    return node


def _writer(content: str) -> YAML:
    writer = YAML()
    writer.Resolver = _AllText
    writer.preserve_quotes, writer.width = True, 4096
    writer.explicit_start = content.startswith("---")
    key, item = _KEY.search(content), _FIRST_ITEM.search(content)
    step = len(key[1]) if key else 2
    dash = max(0, len(item[2]) - len(item[1])) if item else step
    writer.indent(mapping=step, sequence=dash + 2, offset=dash)
    return writer


def _split(text: str) -> tuple[list[_Line], list[str]]:
    """The lines that have content, and what follows the last of them."""
    hidden = list(text)  # with scalars masked, since a # inside one starts no comment
    inside: set[int] = set()  # the lines within a scalar, where even a blank one is content
    for token in yaml.scan(text):
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            hidden[start:end] = re.sub(r"[^\n]", "x", text[start:end])
            inside.update(range(token.start_mark.line + 1, token.end_mark.line))
    lines: list[_Line] = []
    above: list[str] = []
    masks = "".join(hidden).split("\n")
    for number, (line, mask) in enumerate(zip(text.split("\n"), masks, strict=True)):
        end = len(mask.partition("#")[0].rstrip())
        if end or number in inside:
            lines.append(_Line(tuple(above), line[:end], line[end:].rstrip()))
            above = []
        else:
            above.append(line)
    return lines, above[:-1] if above[-1:] == [""] else above


def _annotated(old: Sequence[_Line], new: Sequence[str]) -> Iterator[str]:
    """The new lines, each with the comments of the old line that it came from."""
    origins, orphans = _match(old, new)
    for index, content in enumerate(new):
        for line in orphans.get(index, ()):
            yield from _comments_alone(line)
        origin = origins.get(index, _Line((), content, ""))
        comment = origin.comment.lstrip()
        column = len(origin.content + origin.comment) - len(comment)
        yield from origin.above
        yield f"{content.ljust(column - 1)} {comment}" if comment else content
    for line in orphans.get(len(new), ()):
        yield from _comments_alone(line)


def _match(
    old: Sequence[_Line], new: Sequence[str]
) -> tuple[dict[int, _Line], dict[int, list[_Line]]]:
    """By new line: the old line that it stands for, and the deleted ones that stood above it."""
    origins: dict[int, _Line] = {}
    orphans: dict[int, list[_Line]] = {}
    steps = SequenceMatcher(None, [line.content for line in old], new, False).get_opcodes()
    changed = [n for tag, _, _, start, end in steps if tag != "equal" for n in range(start, end)]
    for tag, first, last, start, end in steps:
        if tag == "equal":
            origins |= zip(range(start, end), old[first:last], strict=True)
            continue
        for line in old[first:last]:
            moved = (n for n in changed if new[n].strip() == line.content.strip())
            edited = (n for n in range(start, end) if _key(new[n]) == _key(line.content))
            heir = next((n for n in (*moved, *edited) if n not in origins), None)
            if heir is None:
                orphans.setdefault(start, []).append(line)
            else:
                origins[heir] = line
    return origins, orphans


def _key(content: str) -> str:
    return content.partition(":")[0].strip()


def _comments_alone(line: _Line) -> Iterator[str]:
    yield from line.above
    if line.comment:
        yield " " * (len(line.content) - len(line.content.lstrip())) + line.comment.lstrip()
