"""Keeps whatever names a record working, when the record changes or goes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from generator.designer.design import Design, LoadedProject
from generator.designer.project_file import documents_in, names_in, put_names
from generator.designer.records.entries import changed_keys, changes_in, entry_of
from generator.designer.records.files import (
    Listed,
    all_records,
    as_listed,
    data_of,
    own_tree,
    read_file,
    title_of,
)
from generator.designer.records.forms import Control, controls_of, form_values
from generator.designer.records.writing import with_entry
from generator.designer.rewriting import read_tree, rewrite_file, styled
from generator.hexes import parse_hex
from generator.problems import InputError, Report
from generator.records import ByName, Record, select
from generator.records.world import World, worlds_among
from generator.sources.files import read_bytes

_Follow = Callable[[str, str], str]  # from a name and its kind to the name that it must become


@dataclass(frozen=True)
class Change:
    old: Record | None  # None if it is new
    new: Record | None  # None if it is deleted


def _changed_world(
    name: Any, changes: Sequence[Change], by_hex: bool = True
) -> tuple[World, Any] | None:
    """The changed world that a name or a hex meant, and what names it now, if anything does."""
    text = str(name).strip().casefold()
    for change in changes:
        old, new = change.old, change.new
        if not isinstance(old, World):
            continue
        there = new if isinstance(new, World) and new.hex else None
        if old.name and text == old.name.casefold():
            is_same = there and there.name == old.name
            return old, name if is_same else there and (there.name or str(there.hex))
        if by_hex and old.hex and len(text) > 2 and parse_hex(text.zfill(4)) == old.hex:
            return old, name if there and there.hex == old.hex else there and str(there.hex)
    return None


def with_routes(design: Design, file: str, changes: Sequence[Change]) -> Design:
    """A route is cut at a world that has gone, since joining its neighbours would invent a leg."""
    said: list[str] = []

    def stop(name: Any) -> Any:
        world, successor = _changed_world(name, changes) or (None, name)
        if world and not successor:
            said.append(f"The routes to {title_of(world)} are gone.")
        return successor

    def hex_of(name: Any) -> Any:
        world, successor = _changed_world(name, changes, by_hex=False) or (None, name)
        return successor or (world and str(world.hex))

    def pieces(route: Any) -> Iterator[Any]:
        stops = route.get("through", ()) if isinstance(route, dict) else route
        if (followed := list(map(stop, stops))) == list(stops):
            yield route
            return
        for is_there, run in groupby(followed, bool):
            if len(chain := list(run)) > 1 and is_there:
                yield styled(
                    {**route, "through": chain} if isinstance(route, dict) else chain, route
                )

    def change(tree: Any) -> None:
        for sector in (one for one in names_in(tree.get("sector")) if isinstance(one, dict)):
            old = names_in(sector.get("routes"))
            if (routes := [piece for route in old for piece in pieces(route)]) != old:
                put_names(sector, "routes", routes)
            for border in (one for one in names_in(sector.get("borders")) if isinstance(one, dict)):
                for key in ("hexes", "name-at"):
                    if (hexes := list(map(hex_of, old := names_in(border.get(key))))) != old:
                        put_names(border, key, hexes)

    # Rewriting a whole sector is slow, so it is first tried on the tree as read.
    trial = own_tree(design, file)
    before = repr(trial.get("sector"))
    change(trial)
    if repr(trial.get("sector")) == before:
        return design
    design = rewrite_file(design, file, change)
    return design.saying(*(said if len(changes) == 1 else ()))


def with_mentions(before: LoadedProject, design: Design, changes: Sequence[Change]) -> Design:
    """Have crews, owners and documents name the same records as they did before."""
    design = _with_other_records(before, design, changes)
    said: list[str] = []

    def change(tree: Any) -> None:
        for name, keys in documents_in(tree).items():
            if keys.get("names") and (now := _deck_names(before, name, changes)):
                put_names(keys, "names", now)
            for key in filter(keys.get, ("around", "from", "to")):
                if _has_changed_world(before, name, changes) and (
                    found := _changed_world(keys[key], changes)
                ):
                    world, successor = found
                    if not successor and key == "around" and world.hex:
                        said.append(f"“{name}” is now centred on the empty hex {world.hex}.")
                        successor = str(world.hex)
                    keys[key] = successor or keys[key]

    trial = _project_tree(design)
    as_it_was = repr(trial)
    change(trial)
    return (
        rewrite_file(design, design.file, change).saying(*said)
        if repr(trial) != as_it_was
        else design
    )


def _project_tree(design: Design) -> Any:
    with design.reading() as file:
        return read_tree(read_bytes(file), design.file)


def _has_changed_world(loaded: LoadedProject, document: str, changes: Sequence[Change]) -> bool:
    """Another map may have another sector, with a world of the same name or hex."""
    settings = loaded.settings_of(document)
    worlds = worlds_among(loaded.records_in(settings.worlds or settings.record_files))
    return any(change.old is not None and change.old in worlds for change in changes)


def _deck_names(before: LoadedProject, deck: str, changes: Sequence[Change]) -> list[str]:
    settings = before.settings_of(deck)
    records, names = before.records_in(settings.record_files), []
    for name in map(str, settings.names):
        found: list[Record] = []
        with suppress(InputError):
            found = select(records, [name])
        successors = [_now(one, changes) for one in found]
        lost = [
            one.name for one in successors if one and name.casefold() not in one.name.casefold()
        ]
        is_dead = found and len(lost) == len(list(filter(None, successors)))
        names += [name] * (not is_dead) + list(filter(None, lost))
    return list(dict.fromkeys(names))


def _now(record: Record, changes: Sequence[Change]) -> Record | None:
    is_it = (one for one in changes if one.old == record and one.old.place == record.place)
    return next((one.new for one in is_it), record)


def _with_other_records(before: LoadedProject, design: Design, changes: Sequence[Change]) -> Design:
    """A word of a name is enough for a crew, so even a new record can make one unclear."""
    listed = all_records(before)
    records = [one.record for one in listed]
    added = [one.new for one in changes if one.new and not one.old]
    then = ByName(records)
    now = ByName([*filter(None, (_now(one, changes) for one in records)), *added])
    models = {one.kind: type(one) for one in records}
    gone: list[str] = []

    def followed(name: str, kind: str) -> str:
        meant = then.find(models[kind], name, None, Report()) if kind in models else None
        successor = meant and _now(meant, changes)
        if meant and not successor:
            gone.append(name)
        is_lost = successor and now.find(models[kind], name, None, Report()) is not successor
        return successor.name if successor and is_lost else name

    for one in (one for one in listed if _naming(one.record.kind)):
        if holder := _now(one.record, changes):
            data = data_of(holder)
            values = form_values(holder.kind, data, data)
            if any(
                _renamed(c, values[c.key], followed) != values[c.key] for c in _naming(holder.kind)
            ):
                design = _with_names(design, replace(one, record=holder), followed)
            if names := ", ".join(dict.fromkeys(gone)):
                design = design.saying(f"{one.title} still names {names}, who now gives no DM.")
            gone.clear()
    return design


def _naming(kind: str) -> list[Control]:
    controls = controls_of(kind).values()
    return [one for one in controls if one.naming or any(cell.naming for cell in one.columns)]


def _renamed(control: Control, value: Any, followed: _Follow) -> Any:
    if isinstance(value, str):
        return followed(value, control.naming) if control.naming else value
    columns = {column.key: column for column in control.columns}
    return [{key: _renamed(columns[key], row[key], followed) for key in row} for row in value]


def _with_names(design: Design, listed: Listed, followed: _Follow) -> Design:
    fresh = (one for one in as_listed(read_file(design, listed.file)[0]) if one.id == listed.id)
    found = next(fresh, None)
    entry = entry_of(design, found) if found else None
    if entry and entry.at is not None:
        old = entry.values
        values = {one.key: _renamed(one, old[one.key], followed) for one in _naming(entry.kind)}
        with suppress(InputError):
            if changes := changes_in(entry, values):
                return with_entry(design, entry, changed_keys(design, entry, changes))
    what = f"{listed.title} has a name that no longer fits, and {listed.file} is left as it is"
    return design.saying(f"{what}. Edit {listed.title} to mend that.")
