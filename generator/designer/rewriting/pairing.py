"""Tell which item of an edited list was which item of the old one."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from typing import Any

Pairs = dict[int, int]  # from the place of a new item to that of the old
_NAMING_KEYS = ("id", "name", "title")
_REACH = 20  # how far to look for the edited form of an item, which bounds the time


def frozen(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((key, frozen(item)) for key, item in value.items())
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def name_of(item: Any) -> Hashable:
    """`effect` and `{id: effect, panel: 2}` are one thing. Rows have no name."""
    if isinstance(item, dict):
        return next((frozen(item[key]) for key in _NAMING_KEYS if key in item), None)
    return item if isinstance(item, str) else None


def paired(old: Sequence[Any], new: Sequence[Any], known: Pairs | None = None) -> Pairs:
    """The items that are equal, or have one name, or are much alike and in the same place."""
    pairs = dict(known or {})
    if len(pairs) < min(len(old), len(new)):
        _pair_runs(old, new, pairs)
        _pair_by(frozen, old, new, pairs)
        _pair_by(name_of, old, new, pairs)
        _pair_alike(old, new, pairs)
    return pairs


def gaps(old_count: int, new_count: int, pairs: Pairs) -> list[tuple[list[int], list[int]]]:
    """Each run of unpaired new items, after the unpaired old ones that stood in its place."""
    taken, runs, before = set(pairs.values()), defaultdict(list), -1
    for at in range(new_count):
        if at in pairs:
            before = pairs[at]
        else:
            runs[before].append(at)
    found = []
    for before, run in runs.items():
        end = next((at for at in range(before + 1, old_count) if at in taken), old_count)
        found.append((list(range(before + 1, end)), run))
    return found


def with_replacements(old_count: int, new_count: int, pairs: Pairs) -> Pairs:
    """Also pair the items that took the place of as many others."""
    even = (gap for gap in gaps(old_count, new_count, pairs) if len(gap[0]) == len(gap[1]))
    return pairs | {at: was for olds, news in even for was, at in zip(olds, news, strict=True)}


def _unpaired(old: Sequence[Any], new: Sequence[Any], pairs: Pairs) -> tuple[list[int], list[int]]:
    taken = set(pairs.values())
    olds = [at for at in range(len(old)) if at not in taken]
    return olds, [at for at in range(len(new)) if at not in pairs]


def _pair_runs(old: Sequence[Any], new: Sequence[Any], pairs: Pairs) -> None:
    """Equal items are told apart by their neighbours."""
    olds, news = map(deque, _unpaired(old, new, pairs))
    if len(olds) == len(news):
        same = {at: was for was, at in zip(olds, news, strict=True) if old[was] == new[at]}
        edited = [(was, at) for was, at in zip(olds, news, strict=True) if at not in same]
        lost = {frozen(old[was]) for was, _ in edited}
        if not any(frozen(new[at]) in lost for _, at in edited):  # so nothing has moved
            pairs |= same
            return
    while olds and news and old[olds[0]] == new[news[0]]:
        pairs[news.popleft()] = olds.popleft()
    while olds and news and old[olds[-1]] == new[news[-1]]:
        pairs[news.pop()] = olds.pop()
    before, after = list(olds), list(news)
    matcher = SequenceMatcher(
        None, [frozen(old[n]) for n in before], [frozen(new[n]) for n in after]
    )
    for was, at, size in matcher.get_matching_blocks():
        pairs.update(zip(after[at : at + size], before[was : was + size], strict=True))


def _pair_by(
    key: Callable[[Any], Hashable], old: Sequence[Any], new: Sequence[Any], pairs: Pairs
) -> None:
    olds, news = _unpaired(old, new, pairs)
    waiting: dict[Hashable, deque[int]] = defaultdict(deque)
    for was in olds:
        waiting[key(old[was])].append(was)
    waiting.pop(None, None)
    for at in news:
        if queue := waiting.get(key(new[at])):
            pairs[at] = queue.popleft()


def _pair_alike(old: Sequence[Any], new: Sequence[Any], pairs: Pairs) -> None:
    for olds, news in gaps(len(old), len(new), pairs):
        old_parts, new_parts = [_parts(old[n]) for n in olds], [_parts(new[n]) for n in news]
        scores = [
            (
                -len(parts & old_parts[was]) / max(len(parts), len(old_parts[was])),
                abs(was - at),
                was,
                at,
            )
            for at, parts in enumerate(new_parts)
            for was in range(max(0, at - _REACH), min(len(olds), at + _REACH))
            if parts & old_parts[was]
        ]
        taken = set()
        for score, _, was, at in sorted(scores):
            if score <= -0.5 and was not in taken and news[at] not in pairs:
                pairs[news[at]] = olds[was]
                taken.add(was)


def _parts(item: Any) -> set[Hashable]:
    if isinstance(item, dict):
        return {(key, frozen(value)) for key, value in item.items()}
    return set(map(frozen, item)) if isinstance(item, list) else set()
