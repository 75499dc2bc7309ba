"""Write settings, documents and panels into the project file."""

from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from ruamel.yaml.comments import CommentedMap

from generator.designer.design import Design, LoadedProject
from generator.designer.rewriting import rewrite_file, styled


def set_for_document(loaded: LoadedProject, keys: Mapping[str, Any]) -> Design:
    """An empty value removes its key."""
    return _rewritten(loaded, lambda tree: _put(_document(tree, loaded), keys))


def set_where_it_stands(loaded: LoadedProject, key: str, value: Any) -> Design:
    """For the whole project, unless this document has a value of its own."""
    if key in loaded.entry.keys:
        return set_for_document(loaded, {key: value})
    return _rewritten(loaded, lambda tree: _put(tree, {key: value}))


def set_panel_blocks(loaded: LoadedProject, lists: Sequence[Sequence[Any] | None]) -> Design:
    """Give the document a panel for each list, and keep their titles. None removes a list."""

    def change(tree: CommentedMap) -> None:
        document = _document(tree, loaded)
        old = document["panels"]
        # Built afresh, since another document may share these nodes through an alias.
        panels = styled([], old)
        for panel, blocks in zip_longest(old[: len(lists)], lists, fillvalue=""):
            panels.append(_with_blocks(panel, blocks))
        document["panels"] = panels

    return _rewritten(loaded, change)


def _with_blocks(panel: Any, blocks: Any) -> Any:
    if isinstance(panel, str):
        if panel and blocks is None:
            return panel
        panel = styled({"title": panel} if panel else {})
    copy = styled({}, panel)
    copy.update(panel.items())
    if blocks is None:
        copy.pop("blocks", None)
    else:
        copy["blocks"] = styled(list(blocks), panel.get("blocks") if blocks else None)
    return copy


def add_document(loaded: LoadedProject, name: str, keys: Mapping[str, Any]) -> Design:
    return _rewritten(loaded, lambda tree: _put(_documents(tree, loaded), {name: keys}))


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
    if sum(other is documents[name] for other in documents.values()) > 1:
        documents[name] = CommentedMap(documents[name].items())
    return documents[name]


def _put(fields: CommentedMap, keys: Mapping[str, Any]) -> None:
    for key, value in keys.items():
        old = fields.get(key)
        if isinstance(value, list) and len(value) == 1 and old and isinstance(old, str):
            fields[key] = styled(value[0])
        elif value or ("<<" in fields and isinstance(value, list | dict)):
            # A long list of blocks reads best with one to a line.
            like = old or (CommentedMap() if key == "blocks" else None)
            if key in fields or "documents" not in fields:
                fields[key] = styled(value, like)
            else:
                fields.insert(list(fields).index("documents"), key, styled(value))
        elif key in fields:
            del fields[key]
