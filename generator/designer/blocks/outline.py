"""What the page lists of a screen or a cheat sheet: its blocks, its panels, and what to add."""

from functools import cache

from generator.designer.blocks.choices import title_of
from generator.designer.design import Json, LoadedProject
from generator.project import BlockRef, CustomBlock, Document
from generator.project.sectors import MapArea
from generator.project.selection import MAP
from generator.project.settings import HANDOUTS
from generator.records.world import worlds_among
from generator.rules import System, built_in_systems, load_system


def form(loaded: LoadedProject) -> Json:
    document = loaded.document
    if not (document and document.kind in HANDOUTS):
        return {"blocks": [], "arrangement": None}
    return {"blocks": _blocks(loaded, document), "arrangement": _arrangement(loaded, document)}


def has_worlds(loaded: LoadedProject) -> bool:
    files = loaded.settings.worlds or loaded.settings.record_files
    return bool(worlds_among(loaded.records_in(files)))


def _blocks(loaded: LoadedProject, document: Document) -> list[Json]:
    """Those in the document in their order, and then all that could be added."""
    system = document.system
    offered = {
        key: BlockRef(key, system)
        for key, spec in system.blocks.items()
        if spec.kind != "party" or document.records
    }
    if has_worlds(loaded):
        offered[MAP] = BlockRef(MAP, MapArea())
    offered |= {key: BlockRef(key, block) for key, block in loaded.project.custom_blocks.items()}
    for ref in document.blocks:
        offered.pop(ref.id, None)
        # A system's own block may be named as if it were borrowed.
        if ref.source is system and (twin := offered.get(ref.block_id)) and twin.source is system:
            del offered[ref.block_id]
    return [
        *({"on": True, "panel": ref.panel, **_row(ref, system)} for ref in document.blocks),
        *({"on": False, **_row(ref, system)} for ref in offered.values()),
    ]


def _row(ref: BlockRef, system: System) -> Json:
    source, lender = ref.source, ""
    if isinstance(source, CustomBlock):
        topic = "Your own"
    elif isinstance(source, MapArea):
        topic = "Worlds"
    elif source is system:
        topic = source.blocks[ref.block_id].topic
    else:
        topic = lender = source.name
    return {"id": ref.id, "title": title_of(ref), "topic": topic, "system": lender}


def _arrangement(loaded: LoadedProject, document: Document) -> Json:
    language, side = document.language, document.player_side
    titles = (panel.title for panel in loaded.settings.listed_panels)
    players = [_row(ref, document.system) for ref in side.blocks] if side else []
    return {
        "document": document.name,
        "kind": document.kind,
        "count": document.panels,
        "names": [title if isinstance(title, str) else language.own(title) for title in titles],
        "players": players if document.kind == "screen" else None,
        "lenders": [_lent(name) for name in built_in_systems() if name != document.system.id],
    }


@cache
def _lent(name: str) -> Json:
    system = load_system(name)
    blocks = {key: spec for key, spec in system.blocks.items() if spec.kind != "party"}
    return {
        "name": system.name,
        "blocks": [[f"{name}:{key}", spec.title] for key, spec in blocks.items()],
    }
