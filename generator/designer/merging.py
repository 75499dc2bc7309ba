"""Join the page's changes to a file with those that another program made to it meanwhile."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any, Literal

from generator.designer.rewriting import is_yaml, read_tree, rewrite, styled
from generator.designer.rewriting.pairing import (
    Pairs,
    frozen,
    gaps,
    name_of,
    paired,
    with_replacements,
)
from generator.problems import InputError

Side = Literal["page", "disk"]
Keys = tuple[str, ...]
Items = dict[Hashable, Any]  # those of a list, by labels that hold on both sides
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
    if disk == base:
        return page
    try:
        if base is not None and is_yaml(name):
            before, ours, theirs = (read_tree(data, name) for data in (base, page, disk))
            if type(ours) is type(theirs):
                merge = _Merge(wins)
                tree = merge.values(before, ours, theirs, ())
                if merge.clashes:
                    raise ClashError(*filter(None, dict.fromkeys(merge.clashes)))
                # Lines keep the page's own layout too, as where Undo brings back a deleted entry.
                with suppress(InputError):
                    lines = _merged_lines(base, page, disk)
                    if lines and _in_order(read_tree(lines, name)) == _in_order(tree):
                        return lines
                return rewrite(disk, name, lambda old: _fill(old, styled(tree)))
    except InputError:
        pass  # what cannot be read cannot be compared
    if wins is None:
        raise ClashError
    return page if wins == "page" else disk


def _merged_lines(base: bytes, page: bytes, disk: bytes) -> bytes | None:
    """None if the two sides changed lines that touch."""
    old, *sides = (data.splitlines(keepends=True) for data in (base, page, disk))
    changes = sorted(
        (start, end, new[first:last])
        for new in sides
        for kind, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes()
        if kind != "equal"
    )
    if any(end >= start for (_, end, _), (start, _, _) in pairwise(changes)):
        return None
    for start, end, lines in reversed(changes):
        old[start:end] = lines
    return b"".join(old)


def _in_order(node: Any) -> Any:
    """Equal only if the keys stand in the same order."""
    if isinstance(node, dict):
        return tuple((key, _in_order(value)) for key, value in node.items())
    return list(map(_in_order, node)) if isinstance(node, list) else node


def _fill(node: Any, value: Any) -> None:
    """Unlike `assign`, this takes the order of the keys too."""
    node.clear()
    (node.update if isinstance(node, dict) else node.extend)(value)


@dataclass
class _Merge:
    wins: Side | None
    clashes: list[str] = field(default_factory=list)

    def clash(self, page: Any, disk: Any, path: Keys) -> Any:
        if self.wins is None:
            self.clashes.append(" > ".join(path))
        return page if self.wins == "page" else disk

    def values(self, base: Any, page: Any, disk: Any, path: Keys, is_row: bool = False) -> Any:
        # Maps whose keys have moved are equal, but their reprs are not.
        if any(page == other and repr(page) == repr(other) for other in (base, disk)):
            return disk
        if disk == base and (repr(disk) == repr(base) or type(disk) is not type(page)):
            return page
        if isinstance(page, dict) and isinstance(disk, dict):
            return self.maps(base if isinstance(base, dict) else {}, page, disk, path)
        if isinstance(page, list) and isinstance(disk, list):
            base = base if isinstance(base, list) else [] if base in (_ABSENT, "") else [base]
            if not is_row:
                return self.lists(base, page, disk, path)
            if len(base) == len(page) == len(disk):  # a cell is known by its place alone
                cells = enumerate(zip(base, page, disk, strict=True), 1)
                return [self.values(*three, (*path, str(n))) for n, three in cells]
        return disk if page == base else self.clash(page, disk, path)

    def maps(self, base: Any, page: Any, disk: Any, path: Keys) -> Any:
        if _misplaces_cells(base, page, disk) or _misplaces_cells(base, disk, page):
            chosen = self.clash(page, disk, (*path, "rows"))
            cells = {key: chosen[key] for key in ("columns", "rows") if key in chosen}
            page, disk = page | cells, disk | cells
        for old, new in _renames(base, page, disk).items():
            base, disk = _renamed(base, old, new), _renamed(disk, old, new)
        for old, new in _renames(base, disk, page).items():
            base, page = _renamed(base, old, new), _renamed(page, old, new)
        values = {}
        for key in _order(list(base), list(page), list(disk)):
            before, ours, theirs = (side.get(key, _ABSENT) for side in (base, page, disk))
            values[key] = self.values(before, ours, theirs, (*path, key), path[-1:] == ("rows",))
        return {key: value for key, value in values.items() if value is not _ABSENT}

    def lists(self, base: list[Any], page: list[Any], disk: list[Any], path: Keys) -> Any:
        page_pairs, disk_pairs = paired(base, page), paired(base, disk)
        ours, our_unsure = _labelled(base, page, page_pairs)
        theirs, their_unsure = _labelled(base, disk, disk_pairs)
        unsure = our_unsure | their_unsure
        gone = set(range(len(base))) - ours.keys() - theirs.keys()
        if gone & unsure and page != disk:
            return self.clash(page, disk, path)  # one side may have edited what both seem to remove
        before: Items = dict(enumerate(base))
        _drop_doubles(before, ours, theirs)
        _drop_doubles(before, theirs, ours)
        shared = [label for label in before if label in ours and label in theirs]
        orders = [_among(list(side), shared) for side in (ours, theirs)]
        if shared not in orders and orders[0] != orders[1]:
            winner, loser = self.clash((ours, theirs), (theirs, ours), path)
            order = _order([], list(loser), list(winner))
        else:
            order = _order(list(before), list(ours), list(theirs))
        items = []
        for number, label in enumerate(order, 1):
            old, our, their = (side.get(label, _ABSENT) for side in (before, ours, theirs))
            name = name_of(their if old is _ABSENT else old)
            place = (*path, name if isinstance(name, str) and name else str(number))
            is_replaced = isinstance(old, dict) and label in unsure
            if is_replaced and old != our != their != old:
                items.append(self.clash(our, their, place))
            else:
                items.append(self.values(old, our, their, place, is_row=True))
        return [item for item in items if item is not _ABSENT]


def _labelled(base: list[Any], side: list[Any], pairs: Pairs) -> tuple[Items, set[int]]:
    """The items by their places in `base`, and the places that may hold something else now.

    A new item is labelled by its name or value, so that one added on both sides is added once.
    """
    unsure = {was for olds, _ in gaps(len(base), len(side), pairs) for was in olds}
    pairs = with_replacements(len(base), len(side), pairs)
    seen: dict[Hashable, int] = defaultdict(int)
    items: Items = {}
    for at, item in enumerate(side):
        if at in pairs:
            items[pairs[at]] = item
        else:
            name = name_of(item) or frozen(item)
            seen[name] += 1
            items[name, seen[name]] = item
    return items, unsure


def _drop_doubles(base: Items, side: Items, other: Items) -> None:
    """What `side` added is not needed if `other` changed an old item to the same."""
    changed = {frozen(other[at]) for at in other if at in base and other[at] != base[at]}
    for label in [label for label in side if label not in base and label not in other]:
        if frozen(side[label]) in changed:
            del side[label]


def _among(labels: Sequence[Any], others: Sequence[Any]) -> list[Any]:
    wanted = set(others)
    return [label for label in labels if label in wanted]


def _order(base: Sequence[Any], page: Sequence[Any], disk: Sequence[Any]) -> list[Any]:
    """That of the side that moved things. What only the other has stays before what followed it."""
    has_moved = _among(page, base) != _among(base, page)
    leading, other = (page, disk) if has_moved else (disk, page)
    known, before = set(leading), {}
    run: list[Any] = []
    for label in other:
        if label in known:
            before[label], run = run, []
        else:
            run.append(label)
    return [one for label in leading for one in (*before.get(label, ()), label)] + run


def _renames(base: Any, side: Any, other: Any) -> dict[str, str]:
    """The keys that `side` alone has renamed, so that the other's edits can follow them."""
    new = {
        frozen(value): key
        for key, value in side.items()
        if key not in base and key not in other and isinstance(value, dict)
    }
    gone = [key for key in base if key not in side and key in other]
    return {key: name for key in gone if (name := new.pop(frozen(base[key]), None)) is not None}


def _renamed(fields: Any, old: str, new: str) -> Any:
    return {new if key == old else key: value for key, value in fields.items()}


def _misplaces_cells(base: Any, side: Any, other: Any) -> bool:
    """Whether one side changed a table's rows, while the other added, moved or cut a column."""
    old, new = base.get("columns"), side.get("columns")
    if not isinstance(old, list) or not isinstance(new, list):
        return False
    if other.get("rows") in (base.get("rows"), side.get("rows")) and other.get("columns") in (
        old,
        new,
    ):
        return False
    return len(old) != len(new) or any(at != was for at, was in paired(old, new).items())
