"""Changes to the settings of the project and of a document, and to what the preview shows."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from generator.designer.blocks.panels import set_panel_count
from generator.designer.blocks.systems import change_system, start_over
from generator.designer.design import (
    Design,
    Edit,
    Json,
    LoadedProject,
    OneLine,
    load_document,
)
from generator.designer.documents import show
from generator.designer.mistakes import checked
from generator.designer.pictures import Upload, with_picture
from generator.designer.project_file import (
    Empty,
    set_for_document,
    set_for_project,
    set_player_side,
    set_where_it_stands,
)
from generator.designer.settings import decks, files, menus
from generator.designer.settings.controls import NO_LOGO, Controls
from generator.problems import InputError, Report, input_error, unknown
from generator.project import load_shared
from generator.project.settings import NO_ACCENT, Wording

Setting = Literal[
    "document", "title", "system", "preset", "language", "theme", "paper", "size", "panels"
]
Scope = Literal["document", "project"]
Value = bool | OneLine | list[OneLine]
_ON_SHOW = {"languages": "language", "paper": "paper"}  # the Design's field for each setting
# A map shows one area, so each of these takes the place of the others.
_AREAS = {"subsector": ("around", "jump", "poster"), "around": ("subsector", "poster")}
_AREAS["poster"] = ("subsector", "around", "jump")


class _Set(Edit):
    setting: Setting
    value: OneLine

    def __call__(self, loaded: LoadedProject) -> Design:
        return replace(_set_where_it_fits(loaded, self.setting, self.value), unbuilt={})


class _Choose(Edit):
    """A blank value gives up a document's own, or returns the project to the default."""

    scope: Scope
    setting: OneLine
    value: Value

    def __call__(self, loaded: LoadedProject) -> Design:
        controls = Controls(loaded, menus.fields(loaded))
        offered = controls.of_project() if self.scope == "project" else controls.of_document()
        types = {control["setting"]: control["type"] for control in offered}
        if self.setting not in types:
            raise input_error(unknown("setting", self.setting, types))
        wanted = {"check": bool, "ticks": list, "pictures": list}.get(types[self.setting], str)
        if not isinstance(self.value, wanted):
            words = {bool: "true or false", list: "a list", str: "text"}[wanted]
            raise input_error(f'the value of "{self.setting}" must be {words}')
        if self.setting == "system":
            return change_system(loaded, str(self.value), self.scope)
        change = _for_project if self.scope == "project" else _for_document
        design = checked(loaded, change(loaded, self.setting, self.value)).design
        return _showing_choice(loaded, design, self.setting, self.value)


class _Look(Edit):
    setting: Literal["languages", "paper"]
    value: OneLine

    def __call__(self, loaded: LoadedProject) -> Design:
        menu = (menus.papers if self.setting == "paper" else menus.languages)(loaded)
        if self.value not in menu:
            raise input_error(unknown(_ON_SHOW[self.setting], self.value, menu))
        design = _on_show(loaded.design, self.setting, self.value)
        if self.value in _built(loaded)[self.setting]:
            return design
        return replace(design, unbuilt={**design.unbuilt, self.setting: self.value})


class _Picture(Edit):
    use: Literal["logo", "panorama", "artwork"]
    picture: Upload
    scope: Scope = "project"  # of a logo

    def __call__(self, loaded: LoadedProject) -> Design:
        design, name = with_picture(loaded.design, self.picture)
        if self.use == "logo":
            write = set_for_project if self.scope == "project" else set_for_document
            own = loaded.entry.keys.get("logo", "")
            old = loaded.project.shared.logo if self.scope == "project" else own
            return _in_place_of(write(replace(loaded, design=design), {"logo": name}), [old])
        screens = [one.name for one in (loaded.entry, *loaded.entries) if one.kind == "screen"]
        if not screens:
            raise input_error("this picture goes on the back of a screen; add a screen first")
        shown = load_document(design, screens[0], whole=False)
        side = shown.settings.player_side
        artwork, panorama = (side.artwork, side.panorama or "") if side else ([], "")
        if self.use == "panorama":
            design = set_player_side(shown, {"panorama": name, "artwork": ""})
            return _in_place_of(design, [panorama, *artwork])
        design = set_player_side(shown, {"artwork": [*artwork, name], "panorama": ""})
        return _in_place_of(design, [panorama])


EDITS: dict[str, type[Edit]] = {
    "set": _Set,
    "choose": _Choose,
    "look": _Look,
    "picture": _Picture,
    "include": decks.Include,
    "remove-file": files.RemoveFile,
}


def form(loaded: LoadedProject) -> Json:
    document, fields = loaded.document, menus.fields(loaded)
    controls = Controls(loaded, fields)
    return {
        "kind": loaded.entry.kind,
        "title": document.language.own(loaded.settings.title) if document else "",
        "printedTitle": document.title if document else "",
        "settings": fields,
        "documentControls": controls.of_document(),
        "projectControls": controls.of_project(),
        "built": _built(loaded),
        "deck": decks.form(loaded),
        "files": files.form(loaded),
    }


def _built(loaded: LoadedProject) -> dict[str, list[str]]:
    editions = [each for each in loaded.editions if each.document.name == loaded.entry.name]
    return {
        "languages": list(dict.fromkeys(each.document.language.code for each in editions)),
        "paper": list(dict.fromkeys(each.paper for each in editions)),
    }


def _for_project(loaded: LoadedProject, setting: str, value: Any) -> Design:
    match setting, value:
        case "title", _:
            value = _reworded(loaded, loaded.project.shared.title, value)
        case "languages" | "paper", []:
            noun = _ON_SHOW[setting]
            raise input_error(f"a project needs at least one {noun}; tick another first")
        case "logo", _:
            value = next(iter(value), "")
        case "bilingual", _:
            value = "true" * value
        case ("bleed", "0mm") | ("flip", "long"):
            value = ""
        case "accent", _ if value == NO_ACCENT:
            value = ""
    return set_for_project(loaded, {setting: value})


def _for_document(loaded: LoadedProject, setting: str, value: Any) -> Design:
    settings, side = loaded.settings, loaded.settings.player_side
    keys: dict[str, Any] = {setting: "true" * value if isinstance(value, bool) else value}
    match setting, value:
        case "preset", _:
            return start_over(loaded, value)
        case "panels", _ if settings.listed_panels:
            return set_panel_count(loaded, value)
        case "player-side", True:
            return set_player_side(loaded, {})
        case "player-title", _ if side:
            return set_player_side(loaded, {"title": _reworded(loaded, side.title, value)})
        case "panorama", _:
            return set_player_side(loaded, {setting: next(iter(value), "")})
        case "artwork", _:
            return set_player_side(loaded, keys)
        case "player-side", False:
            keys["sheet"] = ""
        case "title", "" if not isinstance(loaded.entry.keys.get("title", ""), str):
            said = "This document’s own title is gone in every language. Undo brings it back."
            return replace(set_for_document(loaded, keys), said=(said,))
        case "title", _:
            keys[setting] = _reworded(loaded, loaded.entry.keys.get("title", ""), value)
        case "languages" | "paper", _:
            keys[setting] = value.split(",") if value else []
        case "logo", _ if value == NO_LOGO:
            keys[setting] = Empty("")
        case "odds", _:
            keys[setting] = "" if value else "false"
        case "blank" | "dm" | "broker", "0":
            keys[setting] = ""
        case "only-blanks", _:
            blank = settings.blank or decks.FIRST_BLANK_CARDS
            keys = {"characters": Empty([]), "blank": str(blank)} if value else {"characters": ""}
        case "from", _ if value == settings.to:
            keys["to"] = settings.origin
        case "to", _ if value == settings.origin:
            keys["from"] = settings.to
        case "around", "":
            keys["jump"] = ""
        case _ if value and setting in _AREAS:
            keys |= dict.fromkeys(_AREAS[setting], "")
    return set_for_document(loaded, keys)


def _showing_choice(loaded: LoadedProject, design: Design, setting: str, value: Any) -> Design:
    """Turn the preview to what was just chosen."""
    if setting == "player-title":
        return replace(design, sought=value)
    if setting not in _ON_SHOW:
        return design
    if isinstance(value, list):
        before = [one.casefold() for one in getattr(loaded.project.shared, setting)]
        value = next((one for one in reversed(value) if one.casefold() not in before), "")
    return _on_show(design, setting, value)


def _on_show(design: Design, setting: str, value: str) -> Design:
    design = replace(design, unbuilt={k: v for k, v in design.unbuilt.items() if k != setting})
    return replace(design, paper=value) if setting == "paper" else replace(design, language=value)


def _in_place_of(design: Design, pictures: list[str]) -> Design:
    old = ", ".join(filter(None, pictures))
    return replace(design, said=(f"This picture takes the place of {old}.",) if old else ())


def _reworded(loaded: LoadedProject, old: Wording, text: str) -> str | Mapping[str, str]:
    """Words with translations change only in the language on show."""
    if isinstance(old, str):
        return text
    words = {**old, loaded.valid_document.language.code: text}
    return {code: one for code, one in words.items() if one}


def _set_where_it_fits(loaded: LoadedProject, setting: Setting, value: str) -> Design:
    """With no scope: for the project, unless the setting is the document's own."""
    match setting:
        case "document":
            return show(loaded, value)
        case "language":
            return replace(_with_built(loaded, "languages", value), language=value)
        case "paper":
            return replace(_with_built(loaded, "paper", value), paper=value)
        case "system":
            return change_system(loaded, value)
        case "preset":
            return start_over(loaded, value)
        case "title":
            title = _reworded(loaded, loaded.settings.title, value)
            return set_where_it_stands(loaded, "title", title)
        case "theme":
            return set_where_it_stands(loaded, "theme", value)
        case "panels" if loaded.settings.listed_panels:
            return set_panel_count(loaded, value)
    return set_for_document(loaded, {setting: value})


def _with_built(loaded: LoadedProject, key: str, value: str) -> Design:
    """Replace a project's one language or paper. Where it builds several, none is dropped."""
    listed: list[str] = getattr(loaded.settings, key)
    if value.casefold() in map(str.casefold, listed):
        return loaded.design
    if len(listed) < 2:
        return set_where_it_stands(loaded, key, [value])
    # One that was only tried out here makes way for the next.
    saved = _saved(loaded, key)
    tried = len(listed) > 2 and listed[-1] not in saved and key not in loaded.entry.keys
    return set_where_it_stands(loaded, key, [*(listed[:-1] if tried else listed), value])


def _saved(loaded: LoadedProject, key: str) -> list[str]:
    with suppress(InputError):
        return list(getattr(load_shared(Path(loaded.design.file), {}, Report()), key))
    return []
