"""The settings of the project and of a document: their options, and changes to them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal

from generator.designer.blocks import change_system, set_panel_count, start_over
from generator.designer.design import Design, Edit, Json, LoadedProject, OneLine, load_design
from generator.designer.pictures import Upload, with_picture
from generator.designer.project_file import (
    set_for_document,
    set_for_project,
    set_player_side,
    set_where_it_stands,
)
from generator.editions import theme_name
from generator.languages import built_in_languages, load_language
from generator.paper.sizes import built_in_sizes
from generator.problems import InputError, Report, input_error, unknown
from generator.project import load_shared
from generator.project.custom import title_from
from generator.project.settings import HANDOUTS
from generator.rules import built_in_systems, load_system
from generator.themes import built_in_themes

Setting = Literal[
    "document", "title", "system", "preset", "language", "theme", "paper", "size", "panels"
]
_PANEL_COUNTS = range(1, 9)


class _Set(Edit):
    setting: Setting
    value: OneLine

    def __call__(self, loaded: LoadedProject) -> Design:
        return choose(loaded, self.setting, self.value)


class _Picture(Edit):
    use: Literal["logo", "panorama"]
    picture: Upload

    def __call__(self, loaded: LoadedProject) -> Design:
        design, name = with_picture(loaded.design, self.picture)
        if self.use == "logo":
            return set_for_project(replace(loaded, design=design), {"logo": name})
        screens = [one.name for one in (loaded.entry, *loaded.entries) if one.kind == "screen"]
        if not screens:
            raise input_error("a panorama goes on the back of a screen; add a screen first")
        shown = load_design(replace(design, document=screens[0]), whole=False)
        return set_player_side(shown, {"panorama": name, "artwork": ""})


EDITS: dict[str, type[Edit]] = {"set": _Set, "picture": _Picture}


def choose(loaded: LoadedProject, setting: Setting, value: str) -> Design:
    match setting:
        case "document":
            names = [entry.name for entry in loaded.entries]
            if value not in names:
                raise input_error(unknown("document", value, names))
            return replace(loaded.design, document=value)
        case "language":
            return replace(_among(loaded, "languages", value), language=value)
        case "paper":
            return replace(_among(loaded, "paper", value), paper=value)
        case "system":
            return change_system(loaded, value)
        case "preset":
            return start_over(loaded, value)
        case "title":
            return set_where_it_stands(loaded, "title", _title(loaded, value))
        case "theme":
            return set_where_it_stands(loaded, "theme", value)
        case "panels" if loaded.settings.listed_panels:
            return set_panel_count(loaded, value)
    return set_for_document(loaded, {setting: value})


def _among(loaded: LoadedProject, key: str, value: str) -> Design:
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


def _title(loaded: LoadedProject, text: str) -> str | dict[str, str]:
    """A title with translations changes only in the language on show."""
    title = loaded.settings.title
    return text if isinstance(title, str) else {**title, loaded.valid_document.language.code: text}


def form(loaded: LoadedProject) -> Json:
    document = loaded.document
    return {
        "kind": loaded.entry.kind,
        "title": document.language.own(loaded.settings.title) if document else "",
        "printedTitle": document.title if document else "",
        "settings": _settings(loaded),
    }


def _settings(loaded: LoadedProject) -> Json:
    document, settings, shared = loaded.document, loaded.settings, loaded.project.settings[0]
    language = document.language.code if document else next(iter(settings.languages), "en")
    paper = loaded.edition.paper if loaded.edition else next(iter(settings.paper), "a4")
    languages = [each.language for each in loaded.project.documents]
    fields = {
        "document": _field(loaded.entry.name, {e.name: e.name for e in loaded.entries}),
        "system": _field(settings.system, _systems(), [shared.system]),
        "language": _field(language, _languages() | {each.code: each.name for each in languages}),
        "theme": _field(theme_name(settings, loaded.project.resources), _themes(), [shared.theme]),
        "paper": _field(paper, _sizes("paper"), [each.paper for each in loaded.editions]),
    }
    fields["language"]["built"], fields["paper"]["built"] = settings.languages, settings.paper
    if loaded.entry.kind == "cards":
        return fields | {"size": _field(settings.size or "poker", _sizes("card", "sheet"))}
    if loaded.entry.kind not in HANDOUTS:
        sizes = {"": "Fill the paper"} | _sizes("paper", "poster")
        return fields | {"size": _field(settings.size or "", sizes)}
    presets = {key: title_from(key) for key in document.system.presets} if document else {}
    is_own = settings.blocks or settings.panels_are_filled
    usual = {"": "Your own list" if is_own else "Standard"}
    preset = "" if is_own else settings.preset or ""
    sizes = {"": "Fill the paper"} | _sizes("paper", "panel")
    if loaded.entry.kind == "screen":
        upright = {f"{key}-portrait": f"{name} upright" for key, name in _sizes("paper").items()}
        sizes |= upright
    counts = {str(count): str(count) for count in _PANEL_COUNTS}
    if not settings.listed_panels:
        counts = {"": "Automatic"} | counts
    panels = len(settings.listed_panels) or settings.panels
    return fields | {
        "preset": _field(preset, presets if preset else usual | presets),
        "size": _field(settings.size or "", sizes),
        "panels": _field("" if panels in (None, "auto") else str(panels), counts),
    }


def _field(value: str, labels: Mapping[str, str], others: Iterable[str] = ()) -> Json:
    """The project's own values, such as a theme file, are options too."""
    options = {**labels, **{name: name for name in (*others, value) if name not in labels}}
    return {"value": value, "options": list(options.items())}


@cache
def _systems() -> dict[str, str]:
    return {name: load_system(name).name for name in built_in_systems()}


@cache
def _languages() -> dict[str, str]:
    return {code: load_language(code).name for code in built_in_languages()}


@cache
def _themes() -> dict[str, str]:
    return {theme.id: title_from(theme.id) for theme in built_in_themes()}


def _sizes(*kinds: str) -> dict[str, str]:
    return {s.id: s.label or title_from(s.id) for s in built_in_sizes() if s.kind in kinds}
