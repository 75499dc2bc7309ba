"""Join the page's changes to a file with those that another program made to it meanwhile."""

from typing import Any, Literal

from generator.designer.rewriting import assign, read_tree, rewrite
from generator.problems import InputError

Side = Literal["page", "disk"]
_ABSENT = object()


class ClashError(Exception):
    """Its `keys` were changed on both sides. It has none if the file clashes as a whole."""

    def __init__(self, *keys: str) -> None:
        super().__init__(*keys)
        self.keys = keys


def merged(name: str, base: bytes | None, page: bytes, disk: bytes, wins: Side | None) -> bytes:
    """The file on disk, with its comments, and the changes that turned `base` into `page`."""
    if page in (base, disk):
        return disk
    try:
        if base is not None and name.lower().endswith((".yaml", ".yml")):
            clashes: list[str] = []
            trees = (read_tree(data, name) for data in (base, page, disk))
            tree = _joined(*trees, (), wins, clashes)  # type: ignore[call-arg]
            if clashes:
                raise ClashError(*clashes)
            return rewrite(disk, name, lambda old: assign(old, tree))
    except InputError:
        pass  # what cannot be read cannot be compared
    if wins is None:
        raise ClashError
    return page if wins == "page" else disk


def _joined(
    base: Any, page: Any, disk: Any, path: tuple[str, ...], wins: Side | None, clashes: list[str]
) -> Any:
    if page in (base, disk):
        return disk
    if disk == base:
        return page
    if isinstance(page, dict) and isinstance(disk, dict):
        base = base if isinstance(base, dict) else {}
        values = {
            key: _joined(
                base.get(key, _ABSENT),
                page.get(key, _ABSENT),
                disk.get(key, _ABSENT),
                (*path, key),
                wins,
                clashes,
            )
            for key in {**disk, **page}
        }
        return {key: value for key, value in values.items() if value is not _ABSENT}
    if isinstance(page, list) and isinstance(disk, list):
        base = base if isinstance(base, list) else [] if base is _ABSENT else [base]
        if (items := _replayed(base, page, disk) or _replayed(base, disk, page)) is not None:
            return items
        if len(base) == len(page) == len(disk) and all(map(_are_one_item, base, page, disk)):
            places = enumerate(zip(base, page, disk, strict=True), 1)
            return [_joined(*three, (*path, str(n)), wins, clashes) for n, three in places]
    if wins is None:
        clashes.append(" > ".join(path))
    return page if wins == "page" else disk


def _replayed(base: list[Any], changed: list[Any], other: list[Any]) -> list[Any] | None:
    """`other`, with what `changed` adds and removes. None if that would lose or double a change."""
    if any(side.count(item) > 1 for side in (base, changed, other) for item in side):
        return None
    if [item for item in changed if item in base] != [item for item in base if item in changed]:
        return None
    removed = [item for item in base if item not in changed]
    has_new = any(item not in base for item in (*changed, *other))
    if has_new and any(item not in other for item in removed):
        return None  # one side may have edited the item that both seem to remove
    items = [item for item in other if item not in removed]
    for at, item in enumerate(changed):
        if item not in base and item not in items:
            following = next((one for one in changed[at:] if one in items), None)
            items.insert(len(items) if following is None else items.index(following), item)
    return items


def _are_one_item(base: Any, page: Any, disk: Any) -> bool:
    """Whether both sides have edited this item in place, if at all, and not moved it away."""

    def is_edit(item: Any) -> bool:
        if isinstance(base, dict) and isinstance(item, dict):
            return any(item.get(key) == value for key, value in base.items())
        if isinstance(base, list) and isinstance(item, list):
            return any(old == new for old, new in zip(base, item, strict=False))
        return bool(item == base)

    return is_edit(page) and is_edit(disk)
