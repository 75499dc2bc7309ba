"""Write settings and documents into the project file."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ruamel.yaml.comments import CommentedMap

from generator.designer.design import Design, LoadedProject
from generator.designer.rewriting import rename_key, rewrite_file, styled


@dataclass(frozen=True)
class Empty:
    """An empty value that is written, as `logo: ""` is, and does not remove its key."""

    value: Any


def set_for_document(loaded: LoadedProject, keys: Mapping[str, Any]) -> Design:
    """An empty value removes its key."""
    return _rewritten(loaded, lambda tree: _put(_document(tree, loaded), keys))


def set_for_project(loaded: LoadedProject, keys: Mapping[str, Any]) -> Design:
    return _rewritten(loaded, lambda tree: _put(tree, keys))


def set_player_side(loaded: LoadedProject, keys: Mapping[str, Any]) -> Design:
    """Change these keys of the players' side, which is added if there is none."""

    def change(tree: CommentedMap) -> None:
        document = _document(tree, loaded)
        old = _merged(document).get("player-side", "")
        side = _copied(old) if isinstance(old, dict) else styled({"title": old} if old else {})
        _put(side, keys)
        document["player-side"] = side

    return _rewritten(loaded, change)


def set_where_it_stands(loaded: LoadedProject, key: str, value: Any) -> Design:
    """For the whole project, unless this document has a value of its own."""
    if key in loaded.entry.keys:
        return set_for_document(loaded, {key: value})
    return set_for_project(loaded, {key: value})


def add_document(loaded: LoadedProject, name: str, keys: Mapping[str, Any]) -> Design:
    return _rewritten(loaded, lambda tree: _put(_documents(tree, loaded), {name: keys}))


def copy_document(loaded: LoadedProject, name: str) -> Design:
    def change(tree: CommentedMap) -> None:
        documents = _documents(tree, loaded)
        after = list(documents).index(loaded.entry.name) + 1
        documents.insert(after, name, _copied(documents[loaded.entry.name]))

    return _rewritten(loaded, change)


def rename_document(loaded: LoadedProject, name: str) -> Design:
    old = loaded.entry.name
    return _rewritten(loaded, lambda tree: rename_key(_documents(tree, loaded), old, name))


def delete_document(loaded: LoadedProject) -> Design:
    return _rewritten(loaded, lambda tree: _documents(tree, loaded).pop(loaded.entry.name))


def _copied(node: Any) -> Any:
    """In the same style, but sharing nothing, so that it is not written as an alias."""
    if isinstance(node, str):
        return node
    if isinstance(node, list):
        copy = styled([], node)
        copy.extend(map(_copied, node))
    else:
        copy = styled({}, node)
        copy.update((key, _copied(value)) for key, value in _merged(node).items())
    return copy


def _merged(fields: Mapping[str, Any]) -> dict[str, Any]:
    """With the keys that `<<` brings in."""
    bases = fields.get("<<", [])
    merged: dict[str, Any] = {}
    for base in reversed(bases) if isinstance(bases, list) else [bases]:
        merged |= _merged(base) if isinstance(base, dict) else {}
    return merged | {key: value for key, value in fields.items() if key != "<<"}


def _rewritten(loaded: LoadedProject, change: Callable[[CommentedMap], None]) -> Design:
    return rewrite_file(loaded.design, loaded.design.file, change)


def _documents(tree: CommentedMap, loaded: LoadedProject) -> Any:
    """A file that leaves its documents implied gets them written out."""
    if not tree.get("documents"):
        implied = {entry.name: CommentedMap(kind=entry.kind) for entry in loaded.entries}
        tree["documents"] = CommentedMap(implied)
    return tree["documents"]


def _document(tree: CommentedMap, loaded: LoadedProject) -> Any:
    documents, name = _documents(tree, loaded), loaded.entry.name
    if not isinstance(documents[name], CommentedMap):
        documents[name] = CommentedMap()
    # An alias is the same object as its anchor, so a change to one would change both.
    if _times_held(documents[name], documents) > 1:
        documents[name] = CommentedMap(documents[name].items())
    return documents[name]


def _times_held(wanted: Any, node: Any) -> int:
    if node is wanted or not isinstance(node, dict | list):
        return int(node is wanted)
    children = node.values() if isinstance(node, dict) else node
    return sum(_times_held(wanted, child) for child in children)


def _put(fields: CommentedMap, keys: Mapping[str, Any]) -> None:
    for key, value in keys.items():
        old = fields.get(key)
        if isinstance(value, list) and len(value) == 1 and old and isinstance(old, str):
            fields[key] = styled(value[0])
        elif value or ("<<" in fields and isinstance(value, list | dict)):
            # A long list of blocks reads best with one to a line.
            like = old or (CommentedMap() if key == "blocks" else None)
            written = value.value if isinstance(value, Empty) else value
            if key in fields or "documents" not in fields:
                fields[key] = styled(written, like)
            else:
                fields.insert(list(fields).index("documents"), key, styled(written))
        else:
            fields.pop(key, None)
            if key in (merged := _merged(fields)):  # only without `<<` can it be given up
                del fields["<<"]
                fields.update((k, _copied(v)) for k, v in merged.items() if k not in (key, *fields))
