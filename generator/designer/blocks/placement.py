"""Where the layout put a document's blocks, for the page's list and for turning to one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from generator.designer.design import SoughtBlock
from generator.project import BlockRef, Document
from generator.rules import System

if TYPE_CHECKING:
    from generator.pipeline import PanelContents


@dataclass(frozen=True)
class Placement:
    """Of the referee's side. A block that runs on is on several panels."""

    document: str
    titles: tuple[str, ...]  # as printed
    blocks: tuple[tuple[str, ...], ...]
    unprinted: tuple[str, ...]  # for want of room


def placement(document: Document, panels: Sequence["PanelContents"]) -> Placement:
    front, joined = [panel for panel in panels if panel.side == "front"], _joined(document.blocks)
    blocks = tuple(
        tuple(ref.id for ref in document.blocks if {ref.id, joined.get(ref.id)} & on.blocks.keys())
        for on in front
    )
    printed = {name for names in blocks for name in names}
    unprinted = tuple(ref.id for ref in document.blocks if ref.id not in printed)
    return Placement(document.name, tuple(panel.title for panel in front), blocks, unprinted)


def words_beside(
    sought: SoughtBlock, document: Document, panels: Sequence["PanelContents"]
) -> list[str]:
    """The titles on a block's panel, since its own may be a word that other pages have too."""
    side = document.player_side
    refs = side.blocks if sought.side == "players" and side else document.blocks
    names = {sought.id, _joined(refs).get(sought.id)}
    for panel in panels:
        if panel.side == sought.side and names & panel.blocks.keys():
            return [panel.title, *panel.blocks.values()]
    return []


def _joined(refs: Sequence[BlockRef]) -> dict[str, str]:
    """The blocks that are printed as a column of the one before, each with that one."""
    from generator.compose.reference import joins

    return {
        ref.id: before.id
        for before, ref in pairwise(refs)
        if isinstance(ref.source, System)
        and ref.source is before.source
        and (ref.panel, ref.optional, ref.beside) == (before.panel, before.optional, False)
        and joins(ref.source, before.block_id, ref.block_id)
    }
