"""The files that a project and its documents name, and taking one out of them all."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.designer.blocks.choices import Choices, quoted_titles, write_choices
from generator.designer.blocks.systems import change_system
from generator.designer.design import Design, Edit, Json, LoadedProject, OneLine, load_design
from generator.designer.project_file import (
    set_for_document,
    set_for_project,
    set_player_side,
)
from generator.designer.settings import decks, menus
from generator.problems import InputError, input_error, unknown
from generator.project.custom import title_from
from generator.project.file import Keys, locate_existing
from generator.project.selection import MAP
from generator.project.settings import HANDOUTS, RECORD_KEYS, Shared

_USES = {
    "system": "system",
    "theme": "theme",
    "logo": "logo",
    "tables": "tables",
    **{key: key for key in RECORD_KEYS},
    "catalogues": "translations",
    "panorama": "panorama",
    "artwork": "artwork",
}
_ON_PLAYER_SIDE = ("panorama", "artwork")


class RemoveFile(Edit):
    file: OneLine

    def __call__(self, loaded: LoadedProject) -> Design:
        return remove_file(loaded, self.file)


def form(loaded: LoadedProject) -> list[Json]:
    rows: dict[str, Json] = {}
    with loaded.design.reading():
        for owner, keys in _owners(loaded):
            for key, name in _named(keys):
                new = {"name": name, "uses": [], "owners": [], "missing": _is_missing(name)}
                row = rows.setdefault(name, new)
                row["uses"] = list(dict.fromkeys((*row["uses"], _USES[key])))
                row["owners"] = list(dict.fromkeys((*row["owners"], owner)))
    return list(rows.values())


def remove_file(loaded: LoadedProject, file: str) -> Design:
    """Nothing is deleted. What the documents picked from the file goes with it."""
    uses = [
        (owner, keys, key)
        for owner, keys in _owners(loaded)
        for key, name in _named(keys)
        if name == file
    ]
    if not uses:
        raise input_error(unknown("file", file, (row["name"] for row in form(loaded))))
    design, said = loaded.design, [f"{file} is no longer part of the project."]
    for owner, keys, key in uses:
        shown = _showing(design, owner)
        old = _given(keys)[key]
        rest = {key: [name for name in old if name != file] if isinstance(old, list) else ""}
        if key == "system":
            name, scope = ("", "document") if owner else (Shared().system, "project")
            design = change_system(shown, name, scope)
            said += design.said
        elif key in _ON_PLAYER_SIDE:
            design = set_player_side(shown, rest)
        else:
            design = (set_for_document if owner else set_for_project)(shown, rest)
    if any(key in ("tables", *RECORD_KEYS) for _, _, key in uses):
        for entry in load_design(design, whole=False).entries:
            shown = _showing(design, entry.name)
            if shown.report.failed and entry.kind == "cards":
                design = _with_what_is_left(shown, said)
            elif shown.report.failed and entry.kind in HANDOUTS:
                design = _without_lost_blocks(shown, said)
            elif entry.kind in ("map", "trade") and not _has_worlds(shown):
                said.append(f"“{entry.name}” has no worlds left: add some, or delete it.")
            own = next((keys for owner, keys, _ in uses if owner == entry.name), {})
            if entry.kind == "cards" and _has_records(own) and not _has_records(entry.keys):
                said.append(f"“{entry.name}” now draws on the project’s records.")
    return replace(design, document=loaded.design.document, said=tuple(said))


def _showing(design: Design, document: str) -> LoadedProject:
    return load_design(replace(design, document=document, said=()), whole=False)


def _has_records(keys: Keys) -> bool:
    return any(map(keys.get, RECORD_KEYS))


def _with_what_is_left(deck: LoadedProject, said: list[str]) -> Design:
    keys: dict[str, Any] = {}
    if not (deck.settings.record_files or deck.settings.blank):
        keys = {"blank": str(decks.FIRST_BLANK_CARDS)}
        said.append(f"“{deck.entry.name}” has no records left, so it has blank cards.")
    elif not _any_missing(deck):
        keys = decks.still_found(deck)
    return set_for_document(deck, keys) if keys else deck.design


def _without_lost_blocks(handout: LoadedProject, said: list[str]) -> Design:
    settings, resources = handout.settings, handout.project.resources
    with handout.design.reading():
        library, system = resources.library(settings.tables), resources.system(settings.system)
    if not (system and library.complete):  # another file that cannot be read may hold them
        return handout.design
    known = {*library.ids, *library.divided, *library.paths, *system.blocks}
    known -= set() if settings.characters else {*system.party_blocks}
    known |= {MAP} if _has_worlds(handout) else set()
    old = Choices.of(settings)
    names = (*(entry.id for entry in (*old.entries, *old.players)), *old.pins, *old.remove)
    lost = [name for name in dict.fromkeys(names) if name not in known and ":" not in name]
    if not lost:
        return handout.design
    said.append(
        f"Taken off “{handout.entry.name}” with it: {quoted_titles(map(title_from, lost))}."
    )
    return write_choices(handout, old.without(*lost))


def _has_worlds(loaded: LoadedProject) -> bool:
    return bool(menus.sector(loaded, loaded.settings) or _any_missing(loaded))


def _any_missing(loaded: LoadedProject) -> bool:
    """Then what seems lost may yet come back."""
    with loaded.design.reading():
        return any(map(_is_missing, loaded.settings.record_files))


def _owners(loaded: LoadedProject) -> Iterator[tuple[str, Keys]]:
    """The project, which has no name, and then each document."""
    shared = loaded.project.shared
    yield "", {key: getattr(shared, key) for key in shared.model_fields_set}
    yield from ((entry.name, entry.keys) for entry in loaded.entries)


def _given(keys: Keys) -> Mapping[str, Any]:
    side = keys.get("player_side")
    return {**keys, **({key: getattr(side, key) for key in _ON_PLAYER_SIDE} if side else {})}


def _named(keys: Keys) -> Iterator[tuple[str, str]]:
    given = _given(keys)
    for key in _USES:
        value = given.get(key) or []
        for name in value if isinstance(value, list) else [value]:
            if key not in ("system", "theme") or Path(name).suffix:
                yield key, name


def _is_missing(name: str) -> bool:
    with suppress(InputError):
        return not locate_existing(name, Path())
    return True
