"""What the page's controls show: each setting with its options, and the blocks."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from generator.designer.design import LoadedProject
from generator.editions import theme_name
from generator.languages import built_in_languages, load_language
from generator.paper.sizes import built_in_sizes
from generator.project import CustomBlock, Document
from generator.project.custom import title_from
from generator.project.sectors import MapArea
from generator.project.settings import HANDOUTS
from generator.records.character import characters_among
from generator.rules import built_in_systems, load_system
from generator.themes import built_in_themes

Json = dict[str, Any]

_PANEL_COUNTS = range(1, 9)
_MOST_NAMES = 100


def form(loaded: LoadedProject) -> Json:
    document, settings = loaded.document, loaded.settings
    title = document.language.own(settings.title) if document else ""
    records = document.records if document else ()
    return {
        "kind": loaded.entry.kind,
        "title": title,
        "printedTitle": document.title if document else "",
        "settings": _settings(loaded),
        "blocks": _blocks(loaded, document) if document and document.kind in HANDOUTS else [],
        "characters": [record.name for record in records[:_MOST_NAMES]],
        "characterCount": len(records),
        "castNoun": "character" if len(characters_among(records)) == len(records) else "record",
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


def _blocks(loaded: LoadedProject, document: Document) -> list[Json]:
    """Those in the document in their order, and then all that could be added."""
    english, rows = load_language("en"), {}

    def row(source: Any, block_id: str) -> Json:
        if isinstance(source, CustomBlock):
            return {"title": english.own(source.title), "topic": "Your own"}
        if isinstance(source, MapArea):
            return {"title": "Map", "topic": "Worlds"}
        spec = source.blocks[block_id]
        topic = spec.topic if source is document.system else source.name
        return {"title": spec.title, "topic": topic}

    for key, spec in document.system.blocks.items():
        if spec.kind != "party" or document.records:
            rows[key] = row(document.system, key)
    rows |= {key: row(block, key) for key, block in loaded.project.custom_blocks.items()}
    chosen = [
        {"id": block.id, "on": True, "panel": block.panel, **row(block.source, block.block_id)}
        for block in document.blocks
    ]
    taken = set(loaded.block_ids)
    return chosen + [{"id": key, "on": False, **rows[key]} for key in rows if key not in taken]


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
