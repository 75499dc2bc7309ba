"""What can be chosen for each setting, as values with their labels."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from generator.designer.design import Json, LoadedProject
from generator.designer.rewriting import read_tree
from generator.editions import theme_name
from generator.languages import built_in_languages, load_language
from generator.languages.catalogue import read_catalogue
from generator.paper.sizes import built_in_sizes
from generator.problems import InputError, Report
from generator.project.custom import title_from
from generator.project.sectors import sector_of
from generator.project.settings import HANDOUTS, Settings
from generator.records.world import Sector
from generator.rules import built_in_systems, load_system
from generator.sources.files import resolve_inside
from generator.themes import ThemeFile, built_in_themes

Menu = dict[str, str]
_PANEL_COUNTS = range(1, 9)
_YAML_FILES = ("[!.]*.y*ml", "[!.]*/[!.]*.y*ml")
_LARGEST_RULES = 500_000  # bytes; a larger file is a roster or a book of tables
_THEME_KEYS = {*ThemeFile.field_names()} - {"extends", "description", "blocks", "type", "topics"}
# Only a file with one of these words is worth parsing.
_TELLING_KEY = re.compile(rf"\b(extends|check|{'|'.join(_THEME_KEYS)})\W?\s*:".encode())


def fields(loaded: LoadedProject) -> Json:
    """The value in force for the document on show, and the options, of the usual settings."""
    document, settings, shared = loaded.document, loaded.settings, loaded.project.shared
    language = document.language.code if document else next(iter(settings.languages), "en")
    paper = loaded.edition.paper if loaded.edition else next(iter(settings.paper), "a4")
    theme = theme_name(settings, loaded.project.resources)
    found = {
        "document": _field(loaded.entry.name, {e.name: e.name for e in loaded.entries}),
        "system": _field(settings.system, systems(), [shared.system]),
        "language": _field(language, languages(loaded)),
        "theme": _field(theme, themes(), [shared.theme]),
        "paper": _field(paper, papers(loaded)),
    }
    found["language"]["built"], found["paper"]["built"] = settings.languages, settings.paper
    if loaded.entry.kind == "cards":
        return found | {"size": _field(settings.size or "poker", _sizes("card", "sheet"))}
    if loaded.entry.kind not in HANDOUTS:
        sizes = {"": "Fill the paper"} | _sizes("paper", "poster")
        return found | {"size": _field(settings.size or "", sizes)}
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
    return found | {
        "preset": _field(preset, presets if preset else usual | presets),
        "size": _field(settings.size or "", sizes),
        "panels": _field("" if panels in (None, "auto") else str(panels), counts),
    }


def _field(value: str, menu: Mapping[str, str], others: Iterable[str] = ()) -> Json:
    return {"value": value, "options": list(including(menu, *others, value).items())}


def including(menu: Mapping[str, str], *values: str) -> Menu:
    """A value that the project already has is always an option."""
    return {**menu, **{value: value for value in values if value not in menu}}


def as_in(menu: Mapping[str, str], value: str) -> str:
    """The option that a value means, whatever its letter case."""
    return next((key for key in menu if key.casefold() == value.casefold()), value)


def systems() -> Menu:
    return _built_in_systems() | _own_files("system")


def themes() -> Menu:
    return _built_in_themes() | _own_files("theme")


def languages(loaded: LoadedProject) -> Menu:
    menu = dict(_built_in_languages())
    for path in loaded.project.catalogues:
        with suppress(InputError):
            code = read_catalogue(path).code
            menu[code] = menu.get(code) or load_language(code, [path]).name
    return menu | {each.language.code: each.language.name for each in loaded.project.documents}


def papers(loaded: LoadedProject) -> Menu:
    return including(_sizes("paper"), *(each.paper for each in loaded.editions))


def sector(loaded: LoadedProject, settings: Settings) -> Sector | None:
    """That of a map or a run with these settings."""
    with loaded.design.reading(), suppress(InputError):
        records = loaded.project.resources.records(settings.worlds or settings.record_files)
        return sector_of(records, None, Report())
    return None


def worlds(sector: Sector) -> Menu:
    """In the order of their hexes. One goes by its name if that cannot be mistaken."""
    namesakes = Counter(world.name.casefold() for world in sector.worlds.values())
    menu = {}
    for at, world in sector.worlds.items():
        is_clear = namesakes[world.name.casefold()] == 1 and re.search(r"[^\d\s]", world.name)
        menu[world.name if is_clear else str(at)] = f"{world.name} {at}".strip()
    return menu


def subsectors(sector: Sector) -> Menu:
    letters = sorted({at.subsector for at in sector.worlds})
    return {one: f"{one} {sector.metadata.subsectors.get(one, '')}".strip() for one in letters}


def _own_files(kind: str) -> Menu:
    """The system or theme files in the folder and its subfolders, whether or not they are used."""
    menu = {}
    for path in sorted(path for pattern in _YAML_FILES for path in Path().glob(pattern)):
        if _kind_of(path) == kind and (file := path.as_posix()):
            name = _head(path).get("name")
            menu[file] = f"{name} ({file})" if name and isinstance(name, str) else file
    return menu


def _kind_of(path: Path, seen: tuple[Path, ...] = ()) -> str:
    head = _head(path)
    base = head.get("extends")
    if not isinstance(base, str):
        if "check" in head and "name" in head:
            return "system"
        return "theme" if _THEME_KEYS & head.keys() and "name" not in head else ""
    if base.lower() in _built_in_themes() and base.lower() in _built_in_systems():
        return "theme" if _THEME_KEYS & head.keys() or "description" in head else "system"
    if not Path(base).suffix:
        return "theme" if base.lower() in _built_in_themes() else "system"
    return "" if path.resolve() in seen else _kind_of(path.parent / base, (*seen, path.resolve()))


def _head(path: Path) -> Mapping[str, Any]:
    with suppress(OSError, InputError):
        status = resolve_inside(str(path), Path(), Path()).stat()
        if status.st_size <= _LARGEST_RULES and path.is_file():
            return _parsed(path.absolute(), status.st_mtime_ns, status.st_size)
    return {}


@lru_cache(maxsize=1024)
def _parsed(path: Path, *_version: int) -> Mapping[str, Any]:
    data = path.read_bytes()
    with suppress(InputError):
        tree = read_tree(data, path.name) if _TELLING_KEY.search(data) else None
        if isinstance(tree, dict):
            return {key: value if isinstance(value, str) else None for key, value in tree.items()}
    return {}


@cache
def _built_in_systems() -> Menu:
    return {name: load_system(name).name for name in built_in_systems()}


@cache
def _built_in_languages() -> Menu:
    return {code: load_language(code).name for code in built_in_languages()}


@cache
def _built_in_themes() -> Menu:
    return {theme.id: title_from(theme.id) for theme in built_in_themes()}


def _sizes(*kinds: str) -> Menu:
    return {s.id: s.label or title_from(s.id) for s in built_in_sizes() if s.kind in kinds}
