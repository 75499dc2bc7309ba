"""Write settings and documents into the project file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from generator.designer.design import Design, LoadedProject
from generator.designer.rewriting import insert_key, one_to_a_line, rename_key, rewrite_file, styled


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

    def change(tree: Any) -> None:
        document = _document(tree, loaded)
        old = document.get("player-side", "")
        side = old if isinstance(old, dict) else styled({"title": old} if old else {})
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
    def change(tree: Any) -> None:
        documents = _documents(tree, loaded)
        after = list(documents).index(loaded.entry.name) + 1
        insert_key(documents, after, name, documents[loaded.entry.name])

    return _rewritten(loaded, change)


def rename_document(loaded: LoadedProject, name: str) -> Design:
    old = loaded.entry.name
    return _rewritten(loaded, lambda tree: rename_key(_documents(tree, loaded), old, name))


def delete_document(loaded: LoadedProject) -> Design:
    return _rewritten(loaded, lambda tree: _documents(tree, loaded).pop(loaded.entry.name))


def change_file_lists(
    design: Design, keys: Sequence[str], change: Callable[[list[str]], list[str]]
) -> Design:
    """Change the lists of files under these keys, in the project and in every document."""

    def change_all(tree: Any) -> None:
        for fields in (tree, *documents_in(tree).values()):
            for key in filter(fields.__contains__, keys):
                if (new := change(old := names_in(fields[key]))) != old:
                    # A document with no list of its own would take the project's.
                    put_names(fields, key, new, keep_empty=fields is not tree)

    return rewrite_file(design, design.file, change_all)


def documents_in(tree: Any) -> dict[str, Any]:
    """Those that are written out as maps."""
    documents = tree.get("documents") or {}
    return {name: keys for name, keys in documents.items() if isinstance(keys, dict)}


def names_in(value: Any) -> list[Any]:
    """One name may stand for a list of one."""
    return list(value) if isinstance(value, list) else [value] if value else []


def put_names(keys: Any, key: str, names: list[Any], keep_empty: bool = False) -> None:
    """In the style that the key had. With no names it is removed, unless `keep_empty`."""
    old = keys.get(key)
    if len(names) == 1 and old and isinstance(old, str):
        keys[key] = names[0]
    elif names or keep_empty:
        keys[key] = styled([], old if names else None)
        keys[key].extend(names)
    else:
        keys.pop(key, None)


def _rewritten(loaded: LoadedProject, change: Callable[[Any], None]) -> Design:
    return rewrite_file(loaded.design, loaded.design.file, change)


def _documents(tree: Any, loaded: LoadedProject) -> Any:
    """A file that leaves its documents implied gets them written out."""
    if not tree.get("documents"):
        implied = {entry.name: one_to_a_line({"kind": entry.kind}) for entry in loaded.entries}
        tree["documents"] = one_to_a_line({})
        tree["documents"].update(implied)
    return tree["documents"]


def _document(tree: Any, loaded: LoadedProject) -> Any:
    documents, name = _documents(tree, loaded), loaded.entry.name
    if not isinstance(documents[name], dict):
        documents[name] = one_to_a_line({})
    return documents[name]


def _put(fields: Any, keys: Mapping[str, Any]) -> None:
    for key, value in keys.items():
        old = fields.get(key)
        if isinstance(value, list) and len(value) == 1 and old and isinstance(old, str):
            fields[key] = styled(value[0])
        elif value:
            # A long list of blocks reads best with one to a line.
            like = old or (one_to_a_line([]) if key == "blocks" else None)
            written = value.value if isinstance(value, Empty) else value
            if key in fields or "documents" not in fields:
                fields[key] = styled(written, like)
            else:
                insert_key(fields, list(fields).index("documents"), key, styled(written))
        else:
            fields.pop(key, None)
