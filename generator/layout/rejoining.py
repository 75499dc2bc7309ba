"""Blocks that paper divides between columns or pages, set again in one piece for a screen."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from math import inf
from typing import NamedTuple

from generator.blocks import Atlas, Block, Handout
from generator.layout import Content
from generator.layout.block import BlockBox, LayoutContext
from generator.layout.boxes import TooNarrowError
from generator.layout.cards.blocks import cached_block
from generator.layout.pages import Frame, Page
from generator.layout.text import Typesetter
from generator.maps import StarMap

Rejoined = dict[tuple[int, int], tuple[Frame, ...]]
"""What a screen shows in place of each piece, by the numbers of its page and its frame, from 1.

That is the whole block for a first piece, and nothing for the others.
"""


class _Piece(NamedTuple):
    page: int
    number: int
    frame: Frame


def records(pages: Sequence[Page]) -> list[range]:
    """The indexes of each card's or map's pages."""
    starts = [at for at, page in enumerate(pages) if not page.continued]
    return [range(*ends) for ends in pairwise((*starts, len(pages)))]


def rejoin(
    content: Content, pages: Sequence[Page], copies: Collection[int], typesetter: Typesetter
) -> Rejoined:
    """`copies` are the numbers of the pages that only repeat a card."""
    on_card, rejoined = not isinstance(content, Handout | Atlas), Rejoined()
    for blocks, indexes in _runs(content, pages, copies):
        by_id: dict[str, list[_Piece]] = {}
        for at in indexes:
            for number, frame in enumerate(pages[at].frames, 1):
                if frame.role == "block":
                    by_id.setdefault(frame.id, []).append(_Piece(at + 1, number, frame))
        for name, pieces in by_id.items():
            own = [block for block in blocks if block.id == name]
            first = pieces[0].frame
            if _is_divided(own, pieces, on_card):
                # An untitled block that follows another on a card has no frame of its own.
                own += [each for each in blocks if each.under == name and each.id not in by_id]
                tallest = pages[indexes[0]].height / first.type_size
                context = LayoutContext(typesetter, (), tallest, spread=inf, on_card=on_card)
                width = max(piece.frame.width for piece in pieces) / first.type_size
                wholes = [_set(context, each, width).grids for each in own]
            elif len(pieces) > 1 and isinstance(content, Atlas):  # its key, which layout made
                wholes = [(*first.grids, *(piece.frame.grids[-1] for piece in pieces[1:]))]
            else:
                continue
            rejoined |= {(piece.page, piece.number): () for piece in pieces}
            rejoined[pieces[0].page, pieces[0].number] = tuple(
                replace(first, grids=each) for each in wholes
            )
    return rejoined


def _runs(
    content: Content, pages: Sequence[Page], copies: Collection[int]
) -> Iterator[tuple[Sequence[Block], Sequence[int]]]:
    """Blocks, with the indexes of the pages that they may run across."""
    if isinstance(content, Handout):
        behind = content.player_side.blocks if content.player_side else ()
        for side, blocks in ("front", content.blocks), ("players", behind):
            yield blocks, [at for at, page in enumerate(pages) if page.side == side]
    elif isinstance(content, Atlas):
        for sheet, indexes in zip(content.sheets, records(pages), strict=True):
            yield (*sheet.listing, *filter(None, [sheet.footnote])), indexes
    else:
        originals = (each for each in records(pages) if each.start + 1 not in copies)
        for card, indexes in zip(content, originals, strict=True):
            yield (*card.front, *card.back), indexes


def _is_divided(blocks: Sequence[Block], pieces: Sequence[_Piece], on_card: bool) -> bool:
    if on_card and any(isinstance(part, StarMap) for block in blocks for part in block.parts):
        return pieces[0].page != pieces[-1].page  # a table beside a map has a frame to itself
    needed = sum(not (block.optional or block.under) for block in blocks)
    return bool(blocks) and len(pieces) > max(1, needed)


def _set(context: LayoutContext, block: Block, width: float) -> BlockBox:
    """A browser breaks the lines again, so any width that holds the block will do."""
    has_map = any(isinstance(part, StarMap) for part in block.parts)
    set_in = cached_block if context.on_card and not has_map else LayoutContext.block
    with suppress(TooNarrowError):
        return set_in(context, block, width)
    return set_in(replace(context, cut_words=True), block, 4 * width)
