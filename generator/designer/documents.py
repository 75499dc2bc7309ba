"""Adding, renaming, copying and deleting documents, and turning to one."""

import re
from dataclasses import replace
from typing import Any

from generator.compose.trade import trade_sheet
from generator.designer.design import Design, Edit, Json, LoadedProject, OneLine
from generator.designer.mistakes import checked
from generator.designer.project_file import (
    add_document,
    copy_document,
    delete_document,
    rename_document,
)
from generator.designer.settings import decks, menus
from generator.problems import InputError, Report, input_error, unknown
from generator.project.settings import DOCUMENT_NAME, Kind
from generator.records.world import Sector

_NAMES: dict[Kind, str] = {
    "screen": "Screen",
    "cheatsheet": "Cheat sheet",
    "cards": "Cards",
    "map": "Map",
    "trade": "Trade run",
}
_LONGEST_WISH = 96  # which leaves room for a number within a name's 100 letters
_HOW_TO_ADD_WORLDS = "Add worlds on the Records tab, or drop a sector file on this page."
_NO_RECORDS = (
    "The project has no records yet, so this deck starts with blank cards. "
    "Add characters, ships, creatures or gear on the Records tab."
)


class _Show(Edit):
    document: OneLine

    def __call__(self, loaded: LoadedProject) -> Design:
        return show(loaded, self.document)


class _Add(Edit):
    kind: Kind
    name: OneLine = ""

    def __call__(self, loaded: LoadedProject) -> Design:
        name = _valid_name(
            loaded, self.name.strip() or loaded.free_document_name(_NAMES[self.kind])
        )
        keys = _first_keys(loaded, self.kind)
        design = add_document(loaded, name, {"kind": self.kind, **keys})
        added = checked(loaded, replace(design, document=name))
        if self.kind == "trade" and added.document:
            try:
                trade_sheet(added.document, Report())
            except InputError as error:
                message = f"{added.document.system.name} has no rules for a trade run."
                raise input_error(f"{message} Choose another system on the Project tab.") from error
        return replace(added.design, said=(_NO_RECORDS,) if "blank" in keys else ())


class _Copy(Edit):
    name: OneLine = ""

    def __call__(self, loaded: LoadedProject) -> Design:
        old = loaded.entry.name
        name = _valid_name(
            loaded, self.name.strip() or loaded.free_document_name(old[:_LONGEST_WISH])
        )
        return replace(copy_document(loaded, name), document=name)


class _Rename(Edit):
    name: OneLine

    def __call__(self, loaded: LoadedProject) -> Design:
        old = loaded.entry.name
        name = _valid_name(loaded, self.name.strip(), old)
        if name == old:
            return loaded.design
        aside = {name if key == old else key: kept for key, kept in loaded.design.set_aside.items()}
        return replace(rename_document(loaded, name), document=name, set_aside=aside)


class _Delete(Edit):
    def __call__(self, loaded: LoadedProject) -> Design:
        old, at = loaded.entry.name, loaded.entries.index(loaded.entry)
        if not (others := [entry.name for entry in loaded.entries if entry.name != old]):
            raise input_error("a project needs at least one document; add another first")
        return replace(
            delete_document(loaded),
            document=others[min(at, len(others) - 1)],
            set_aside={key: kept for key, kept in loaded.design.set_aside.items() if key != old},
            said=(f"“{old}” is deleted. Undo brings it back.",),
        )


EDITS: dict[str, type[Edit]] = {
    "show": _Show,
    "add-document": _Add,
    "copy-document": _Copy,
    "rename-document": _Rename,
    "delete-document": _Delete,
}


def form(loaded: LoadedProject) -> Json:
    worlds = len(sector.worlds) if (sector := _worlds(loaded)[0]) else 0
    has_records = bool(loaded.project.shared.record_files)
    return {
        "documentKinds": [
            {
                "kind": kind,
                "label": label,
                "name": loaded.free_document_name(label),
                "lacks": _lacking(kind, worlds),
                "note": _NO_RECORDS if kind == "cards" and not has_records else "",
            }
            for kind, label in _NAMES.items()
        ],
        "copyName": loaded.free_document_name(loaded.entry.name[:_LONGEST_WISH]),
    }


def show(loaded: LoadedProject, name: str) -> Design:
    names = [entry.name for entry in loaded.entries]
    if name not in names:
        raise input_error(unknown("document", name, names))
    return replace(loaded.design, document=name)


def _first_keys(loaded: LoadedProject, kind: Kind) -> dict[str, Any]:
    """What a new document needs in order to build."""
    if kind == "cards":
        return _first_deck(loaded)
    if kind not in ("map", "trade"):
        return {}
    sector, keys = _worlds(loaded)
    if lack := _lacking(kind, len(sector.worlds) if sector else 0):
        raise input_error(lack)
    if kind == "map" or not sector:
        return keys
    names = dict(zip(sector.worlds, menus.worlds(sector), strict=True))
    start, *others = sorted(names, key=lambda at: sector.worlds[at].is_secret)
    end = min(others, key=lambda at: (sector.worlds[at].is_secret, start.distance(at)))
    return keys | {"from": names[start], "to": names[end]}


def _first_deck(loaded: LoadedProject) -> dict[str, Any]:
    kinds = {record.kind for record in loaded.records_in(loaded.project.shared.record_files)}
    if not kinds:
        return {"blank": str(decks.FIRST_BLANK_CARDS)}
    return {"of": decks.all_but_worlds()} if kinds > {"world"} else {}


def _worlds(loaded: LoadedProject) -> tuple[Sector | None, dict[str, Any]]:
    """The project's, or else those of a document, with the key that names them."""
    shared, *own = loaded.project.settings
    if sector := menus.sector(loaded, shared):
        return sector, {}
    for settings in own:
        if settings.worlds and (sector := menus.sector(loaded, settings)):
            return sector, {"worlds": list(settings.worlds)}
    return None, {}


def _lacking(kind: Kind, worlds: int) -> str:
    if kind == "map" and not worlds:
        return f"A map needs worlds with hexes, and the project has none. {_HOW_TO_ADD_WORLDS}"
    if kind == "trade" and worlds < 2:
        has = "only one" if worlds else "none"
        return f"A run needs two worlds with hexes, and the project has {has}. {_HOW_TO_ADD_WORLDS}"
    return ""


def _valid_name(loaded: LoadedProject, name: str, own: str = "") -> str:
    if not name:
        raise input_error("Give the document a name.")
    if not re.fullmatch(DOCUMENT_NAME, name):
        raise input_error(
            "The name is also that of the PDF file, so keep it to 100 letters, "
            'with no dot at the start and none of / \\ : * ? " < > |'
        )
    for entry in loaded.entries:
        if entry.name != own and entry.name.casefold() == name.casefold():
            raise input_error(f"There is already a document called “{entry.name}”.")
    return name
