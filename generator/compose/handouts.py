"""A screen or a cheat sheet: the chosen blocks, a title and the credits."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from generator.blocks import Block, Handout, PlayerSide, spans
from generator.compose.custom import custom_block
from generator.compose.figures.character.party import party_block
from generator.compose.maps import map_blocks
from generator.compose.reference import credit_line, joins, system_block, system_name
from generator.dice import Range
from generator.languages import Language
from generator.problems import Report
from generator.project import BlockRef, CustomBlock, Document, PlayerSideSelection
from generator.project.sectors import MapArea, check_centre_is_known, for_players
from generator.rules import System


def compose_handout(document: Document, report: Report) -> Handout:
    language, side = document.language, document.player_side
    front = _systems(document.blocks) or [document.system]
    credited = _systems((*document.blocks, *(side.blocks if side else ()))) or front
    surveyors = document.sector.metadata.credit if document.sector else ""
    return Handout(
        document.name,
        "screen" if document.kind == "screen" else "cheatsheet",
        document.title,
        " · ".join(system_name(system, language) for system in front),
        " ".join(
            filter(None, (surveyors, _credit(credit_line(one, language) for one in credited)))
        ),
        _blocks(document.blocks, document, report),
        _player_side(side, document, report) if side else None,
        document.panels,
        document.preset_panels,
        tuple(str(language.own(title)).strip() for title in document.panel_titles),
        document.logo,
        document.ruled_notes,
        document.closed_panels,
    )


def _player_side(side: PlayerSideSelection, document: Document, report: Report) -> PlayerSide:
    title = str(document.language.own(side.title))
    if document.sector:
        for ref in side.blocks:
            if isinstance(ref.source, MapArea):
                check_centre_is_known(document.sector, ref.source, ref.place)
        document = replace(document, sector=for_players(document.sector), blocks=())
    return PlayerSide(title, side.artwork, _blocks(side.blocks, document, report), side.panorama)


def _credit(lines: Iterable[str]) -> str:
    """Several systems' credits on one line, with what they share said once."""
    sentences = (sentence for line in lines for sentence in re.split(r"(?<=\.) ", line))
    return " ".join(dict.fromkeys(filter(None, sentences)))


def _systems(refs: Iterable[BlockRef]) -> list[System]:
    sources = (ref.source for ref in refs)
    return list({s.id: s for s in sources if isinstance(s, System)}.values())


def _blocks(refs: Sequence[BlockRef], document: Document, report: Report) -> tuple[Block, ...]:
    blocks, pages = list[Block](), _page_references(refs, document.language)
    chains = {one.id: other for one, other in pairwise(refs) if _are_one_table(one, other)}
    for at, ref in enumerate(refs):
        if ref in chains.values():
            continue
        if isinstance(ref.source, MapArea):
            drawn, *key = map_blocks(document, ref.source, is_front=ref in document.blocks)
            own = replace(drawn, beside=ref.beside), *key
            blocks += (replace(block, panel=ref.panel, place=ref.place) for block in own)
            continue
        with report.catching():
            is_compared = any(_are_counterparts(ref, other) for other in refs)
            block = _block(ref, pages.get(ref.id, ""), document, is_compared, chains.get(ref.id))
            if any(_are_counterparts(ref, earlier) for earlier in refs[:at]):
                block = replace(block, topic_id="comparison")
            blocks.append(
                replace(
                    block,
                    id=ref.id,
                    panel=ref.panel or block.panel,
                    beside=ref.beside,
                    optional=ref.optional,
                    rank=ref.rank,
                    place=ref.place or block.place,
                )
            )
    return tuple(blocks)


def _are_one_table(one: BlockRef, other: BlockRef) -> bool:
    """Unless the second has been given a place of its own."""
    if one.source is not other.source or not isinstance(one.source, System):
        return False
    is_placed = other.beside or other.panel != one.panel or other.optional != one.optional
    return not is_placed and joins(one.source, one.block_id, other.block_id)


def _are_counterparts(one: BlockRef, other: BlockRef) -> bool:
    """The same block from two systems, which a reader must not take for each other."""
    return one.block_id == other.block_id and len(_systems((one, other))) == 2


def _block(
    ref: BlockRef, pages: str, document: Document, is_compared: bool, chains: BlockRef | None
) -> Block:
    """Blocks that are compared have one title, so the tab names the system that lends it."""
    source, language = ref.source, document.language
    if isinstance(source, CustomBlock):
        return custom_block(source, language)
    assert isinstance(source, System)
    if ref.block_id in source.party_blocks:
        block = party_block(document.records, source, language)
    else:
        block = system_block(
            source, ref.block_id, language, chains=chains.block_id if chains else ""
        )
    lender = "" if ref.id == ref.block_id else system_name(source, language)
    if lender and is_compared:
        return replace(block, title=spans(f"{lender} · ", block.title), reference=pages)
    return replace(block, reference=" · ".join(filter(None, (lender, pages))))


def _page_references(refs: Iterable[BlockRef], language: Language) -> dict[str, str]:
    """By block: the pages of its whole topic in one book, for the first that is sure to print."""
    topics: dict[tuple[str, str], list[BlockRef]] = {}
    pages: dict[tuple[str, str], list[Range]] = {}
    for ref in refs:
        if isinstance(ref.source, System):
            key = ref.source.id, ref.topic_id or f":{ref.id}"
            topics.setdefault(key, []).append(ref)
            if found := ref.source.pages.get(ref.block_id):
                pages.setdefault(key, []).append(found)
    return {
        min(topics[key], key=lambda ref: ref.optional).id: _merged_pages(found, language)
        for key, found in pages.items()
    }


def _merged_pages(pages: Iterable[Range], language: Language) -> str:
    runs: list[list[int]] = []
    for first, last in sorted((p.low or p.high or 0, p.high or p.low or 0) for p in pages):
        if runs and first <= runs[-1][1] + 1:
            runs[-1][1] = max(last, runs[-1][1])
        else:
            runs.append([first, last])
    if len(runs) > 1:
        listed = ", ".join(f"{low}–{high}" if low < high else str(low) for low, high in runs)
        return language.text("pp. {pages}", pages=listed)
    [[first, last]] = runs
    if first == last:
        return language.text("p. {page}", page=first)
    return language.text("pp. {first}–{last}", first=first, last=last)
