"""Tell what a user's file adds from what it meant to change but misspelt.

An entry that cannot stand alone is an error. One that can, but looks like a slip, is a warning.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from typing import Any

from generator.problems import Problem, unknown
from generator.rules.merging import Layer, branch, cells_by_column
from generator.rules.values import PLACEHOLDER
from generator.sources.files import TABLES_DATA
from generator.sources.tree import Fields, located_fields, place_of
from generator.sources.validation import slug
from generator.sources.yaml import read_yaml

# A new entry needs one key of each group.
_NEEDS: dict[str, tuple[str, list[tuple[str, ...]]]] = {
    "difficulties": ("difficulty", [("target", "dm")]),
    "outcomes": ("outcome", [("effect", "natural")]),
    "yardsticks": ("yardstick", [("dm",)]),
    "skills": ("skill", []),
    "presets": ("preset", [("blocks",)]),
    "blocks": ("block", [("title",), ("rows", "items", "text", "kind", "notes")]),
}
_COMPUTED_FROM = ("most_rows", "piercing_effect", "piercing_damage", "unconscious")
_SLIP, _LIKE = 0.85, 0.6


@dataclass
class LaterIds:
    """Blocks and presets that a built-in system gained after users could add theirs by that id.

    Each id is a pair: its section, and its key there.
    """

    untouched: set[tuple[str, str]] = field(default_factory=set)  # by any of the user's files
    taken: set[tuple[str, str]] = field(default_factory=set)  # for an entry of the user's own

    def find(self, tree: Fields, system_id: str) -> None:
        for section, first in _first_ids().get(system_id, {}).items():
            self.untouched |= {(section, key) for key in branch(tree, section) if key not in first}

    def give_way(self, tree: Fields, written: Fields) -> Fields:
        """The inherited tree, less each of these that a user's file states in full."""
        tree = located_fields(tree.place, tree)
        for section, key in sorted(self.untouched):
            stated = {slug(name): entry for name, entry in branch(written, section).items()}
            if key not in stated:
                continue
            self.untouched.remove((section, key))
            if _stands_alone(section, stated[key]) and key in branch(tree, section):
                if key in branch(written, section):  # if spelt otherwise, this one is just removed
                    self.taken.add((section, key))
                others = {name: entry for name, entry in tree[section].items() if name != key}
                tree[section] = located_fields(tree[section].place, others)
        return tree


@cache
def _first_ids() -> Fields:
    return read_yaml(TABLES_DATA / "first-ids.yaml")


def _stands_alone(section: str, entry: object) -> bool:
    """An entry that says `replace`, either way, knows of the inherited one."""
    if not isinstance(entry, dict) or "replace" in entry:
        return False
    is_part_of_table = ("rows" in entry) != ("columns" in entry)
    needs = _NEEDS[section][1]
    return not is_part_of_table and not any(entry.keys().isdisjoint(keys) for keys in needs)


@dataclass(frozen=True)
class _Addition:
    kind: str
    key: str
    labels: dict[str, str]  # what each inherited id prints as
    written: Collection[str]  # the ids beside it in its file

    def meant(self, label: str = "") -> str | None:
        """The inherited id that this one is a slip for, unless its own label bears it out."""
        key, named = slug(self.key), slug(label)
        stated = set(map(slug, self.written))
        others = {old: slug(text) for old, text in self.labels.items() if slug(old) not in stated}
        printed = list(map(slug, self.labels.values()))
        for old, text in others.items():
            if text and text in (key, named) and printed.count(text) == 1:
                return old
        if f"-{key}-" in f"-{named}-":
            return None
        return next((old for old in others if _is_slip(key, slug(old))), None)

    def likeliest(self) -> str | None:
        names = {slug(name): old for old, text in self.labels.items() for name in (text, old)}
        close = get_close_matches(slug(self.key), names, 1, _LIKE)
        within = (old for old in self.labels if f"-{slug(old)}-" in f"-{slug(self.key)}-")
        return self.meant() or (names[close[0]] if close else next(within, None))

    def problem(self, advice: str, is_error: bool, meant: str | None = None) -> Problem:
        if meant := meant or self.likeliest():
            message = f'unknown {self.kind} "{self.key}"; did you mean "{meant}"?'
        else:
            message = f"{unknown(self.kind, self.key, self.labels)}."
        severity: Any = "error" if is_error else "warning"
        return Problem(f"{message} {advice}", place_of(self.key), severity)

    def doubt(self, label: str = "") -> Problem | None:
        if not (meant := self.meant(label)):
            return None
        return self.problem(f'It was added beside "{meant}"; if so meant, rename it.', False, meant)


def misspelt_ids(layers: Sequence[Layer], tree: dict[str, Any], later: LaterIds) -> list[Problem]:
    """Entries in error are taken out of the merged `tree`, so that each is reported once."""
    problems = []
    for layer in layers:
        for path, addition, problem in list(_judged(layer, tree)):
            if problem and problem.severity == "error":
                problems.append(problem)
                del branch(tree, *path)[addition.key]
            elif problem and (*path, addition.meant()) not in later.untouched:
                problems.append(problem)
    return problems


_Judged = Iterator[tuple[tuple[str, ...], _Addition, Problem | None]]


def _judged(layer: Layer, tree: dict[str, Any]) -> _Judged:
    def added(kind: str, label: str, *path: str) -> Iterator[tuple[_Addition, Any]]:
        before, now = branch(layer.before, *path), branch(tree, *path)
        written = branch(layer.written, *path)
        after = branch(layer.after, *path)
        columns = branch(layer.before, *path[:-1], "columns")
        labels = {
            old: _text(cells_by_column(entry, columns).get(label))
            for old, entry in before.items()
            if old in after
        }
        for key in written if labels else ():
            if key in after and key in now and key not in before:
                yield _Addition(kind, key, labels, written), now[key]

    for section, (kind, needs) in _NEEDS.items():
        for new, entry in added(kind, "name", section):
            if isinstance(entry, dict):
                yield (section,), new, _entry_problem(new, entry, needs)
    for new, _ in added("pairing", "", "pairings"):
        yield ("pairings",), new, _pairing_problem(new, tree)
    for name in branch(layer.before, "blocks"):
        if not (branch(layer.written, "blocks", name) and (block := branch(tree, "blocks", name))):
            continue
        at, columns = ("blocks", name), branch(block, "columns")
        rows = {key: cells_by_column(row, columns) for key, row in branch(block, "rows").items()}
        for new, row in added("row", next(iter(columns), ""), *at, "rows"):
            if columns and not isinstance(row, str):
                yield (*at, "rows"), new, _row_problem(new, rows, list(columns))
        for new, column in added("column", "heading", *at, "columns"):
            if not any(new.key in row for row in rows.values()):
                is_error = bool(new.meant()) or "heading" not in column
                advice = "No row has a cell for it; a new column needs one, even if empty."
                yield (*at, "columns"), new, new.problem(advice, is_error)
        for new, _ in added("value", "", *at, "values"):
            if new.key not in (*PLACEHOLDER.findall(str(block)), *_COMPUTED_FROM):
                advice = f"Nothing in this block quotes {{{new.key}}}."
                yield (*at, "values"), new, new.problem(advice, bool(new.meant()))
        for part, kind, other in (("text", "paragraph", "notes"), ("notes", "note", "text")):
            elsewhere = branch(layer.before, *at, other).keys() & branch(block, other).keys()
            for key in branch(layer.written, *at, part):
                is_new = key in branch(block, part) and key not in branch(layer.before, *at, part)
                if is_new and not key.isdecimal() and key in elsewhere:
                    new = _Addition(kind, key, {}, ())
                    yield (*at, part), new, new.problem(f'That id is under "{other}".', False)
            for new, _ in added(kind, "", *at, part):
                yield (*at, part), new, new.doubt()


def _entry_problem(
    new: _Addition, entry: dict[str, Any], needs: Sequence[Sequence[str]]
) -> Problem | None:
    if lacking := next((keys for keys in needs if entry.keys().isdisjoint(keys)), None):
        if not new.likeliest():
            return None  # validation says what it lacks
        return new.problem(f'A new {new.kind} needs "{lacking[0]}".', True)
    if "name" not in entry and new.kind in ("difficulty", "outcome", "skill"):
        if not (meant := new.meant()):
            return None
        is_close = _likeness(meant, new.key.lower()) >= _SLIP
        is_error = is_close and (new.kind == "difficulty" or "effect" in entry)
        return new.problem('To add a new one, give it a "name".', is_error)
    return new.doubt(_text(entry.get("name")))


def _pairing_problem(new: _Addition, tree: dict[str, Any]) -> Problem | None:
    """A pairing may be for a skill that the system does not list, as a psionic talent's is."""
    names = []
    for name, skill in branch(tree, "skills").items():
        listed = skill.get("specialities", ()) if isinstance(skill, dict) else ()
        names += [name, *(f"{name} ({_text(speciality).lower()})" for speciality in listed)]
    if slug(new.key) in map(slug, names):
        return None
    labels = dict.fromkeys(names, "") | new.labels
    if meant := _Addition(new.kind, new.key, labels, new.written).meant():
        return new.problem('If it is a skill of its own, list it under "skills".', False, meant)
    return None


def _row_problem(
    new: _Addition, rows: dict[str, dict[str, Any]], columns: list[str]
) -> Problem | None:
    """A row needs its first cell, and is in doubt without one that every other row has."""
    row, others = rows[new.key], [rows[old] for old in new.labels if old in rows]
    lacking = [key for key in columns if key not in row and all(key in old for old in others)]
    if not lacking:
        return new.doubt(_text(row.get(columns[0])))
    advice = "A new row needs " + " and ".join(f'"{key}"' for key in lacking) + "."
    if columns[0] in lacking or new.meant():
        return new.problem(advice, True)
    return new.problem(advice, False) if len(row) == 1 or new.likeliest() else None


def _is_slip(typed: str, known: str) -> bool:
    """Nearly the same letters, or one wrong, or two swapped. Numbered ids are a series."""
    if re.findall(r"\d+", typed) != re.findall(r"\d+", known):
        return False
    if len(typed) == len(known) > 2:
        wrong = sum(one != other for one, other in zip(typed, known, strict=True))
        if wrong == 1 or (wrong == 2 and sorted(typed) == sorted(known)):
            return True
    words = zip(typed.split("-"), known.split("-"), strict=False)
    if typed.count("-") == known.count("-") and any(_likeness(*pair) < _LIKE for pair in words):
        return False  # another word altogether, as in attack-dms and attack-odds
    return _likeness(typed, known) >= _SLIP


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()


def _text(node: object) -> str:
    return node if isinstance(node, str) else ""
