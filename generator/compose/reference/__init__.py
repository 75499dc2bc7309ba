"""The blocks of a game system, in one language, with their odds worked out."""

from collections.abc import Callable, Iterable
from typing import Any

from generator.blocks import Block, Notes, Part, spans
from generator.compose.reference import (
    abilities,
    contests,
    difficulties,
    durations,
    rolls,
    starships,
    tables,
    wounds,
)
from generator.compose.reference.formatter import SystemFormatter
from generator.compose.reference.forms import run_together
from generator.compose.reference.house_rules import with_legend
from generator.compose.reference.rolls import dice_table
from generator.languages import Language
from generator.problems import input_error, unknown
from generator.rules import System
from generator.rules.block_kinds import BandsSpec
from generator.sources.validation import slug

__all__ = ["credit_line", "dice_table", "joins", "system_block", "system_name"]

COMPOSERS: dict[str, Callable[[Any, SystemFormatter], Iterable[Part]]] = {
    "table": tables.table,
    "list": tables.listing,
    "notes": lambda spec, formatter: (),
    "characteristic-dms": abilities.characteristic_dms,
    "skills": abilities.skills,
    "difficulty-grid": difficulties.difficulty_grid,
    "shifts": difficulties.shifts,
    "pick-difficulty": difficulties.pick_difficulty,
    "check-steps": rolls.check_steps,
    "how-to-roll": rolls.how_to_roll,
    "effect": rolls.effect,
    "task-chains": rolls.task_chains,
    "outcome-split": rolls.outcome_split,
    "dice-chart": rolls.dice_chart,
    "boon-bane": rolls.boon_bane,
    "task-time": rolls.task_time,
    "conversion": difficulties.conversion,
    "specialities": abilities.specialities,
    "opposed-odds": contests.opposed_odds,
    "assist-odds": contests.assist_odds,
    "pace-odds": contests.pace_odds,
    "hit-odds": wounds.hit_odds,
    "attack-odds": wounds.attack_odds,
    "first-aid-odds": wounds.first_aid_odds,
    "waking-odds": wounds.waking_odds,
    "encounter-odds": tables.encounter_odds,
    "range-odds": starships.range_odds,
    "jump-odds": starships.jump_odds,
    "price-odds": starships.price_odds,
    "throws": tables.throws,
    "modified-roll": tables.modified_roll,
    "radiation-odds": durations.radiation_odds,
    "travel-times": durations.travel_times,
}


def system_block(
    system: System,
    block_id: str,
    language: Language,
    as_stated: bool = False,
    chains: str = "",
) -> Block:
    """Set for the page, or `as_stated`: with every column in its written order, for programs.

    `chains` is the id of a block that `joins` this one.
    """
    if block_id not in system.blocks:
        raise input_error(unknown("block", block_id, system.blocks))
    spec = system.blocks[block_id]
    formatter = SystemFormatter(system, language, block_id, as_stated, bool(chains))
    title = formatter.term(spec.title)
    if chains:
        title = spans(title, " · ", formatter.term(system.blocks[chains].title))
    if spec.kind not in COMPOSERS:
        raise input_error(f'the block "{block_id}" needs characters; give --party FILE')
    lead = () if as_stated else spec.lead
    texts = _paragraphs("text", spec.text, formatter)
    notes = _paragraphs("notes", spec.notes, formatter)
    above = [each.pop(name) for name in lead for each in (texts, notes) if name in each]
    parts = [
        *([Notes(tuple(above), leads=True)] if above else []),
        *COMPOSERS[spec.kind](spec, formatter),
        *(Notes(tuple(each.values()), small=each is notes) for each in (texts, notes) if each),
    ]
    if not parts:
        message = f'the block "{block_id}" has nothing to print in {system.id}'
        raise input_error(message, system.places.get(block_id))
    if not as_stated and spec.kind not in ("notes", "conversion"):
        parts = [*run_together(parts)]
    return Block(
        block_id,
        title,
        with_legend(tuple(parts), language, formatter.is_new_block, as_stated)
        if system.base
        else tuple(parts),
        _page_reference(system, block_id, language),
        formatter.translate(spec.topic),
        topic_id=slug(spec.topic),
        icon=spec.icon or "",
    )


def joins(system: System, block_id: str, next_id: str) -> bool:
    """A bare scale of chain DMs has the bands of the Effect table, and can be a column of it."""
    effect, chains = system.blocks[block_id], system.blocks[next_id]
    is_scale = isinstance(chains, BandsSpec) and chains.form == "scale"
    is_bare = is_scale and not (chains.text or chains.notes)
    return (effect.kind, chains.kind) == ("effect", "task-chains") and is_bare


def _paragraphs(key: str, written: dict[str, str], formatter: SystemFormatter) -> dict[str, str]:
    return {
        name: text + formatter.mark("blocks", formatter.block, key, name)
        for name, message in written.items()
        if (text := formatter.translate(message)) or not message
    }


def system_name(system: System, language: Language) -> str:
    return SystemFormatter(system, language).translate(system.name)


def credit_line(system: System, language: Language) -> str:
    return SystemFormatter(system, language).translate(system.credit)


def _page_reference(system: System, block_id: str, language: Language) -> str:
    pages = system.pages.get(block_id)
    if pages is None:
        return ""
    if pages.low is None or pages.high is None or pages.low == pages.high:
        return language.text("p. {page}", page=pages.low or pages.high)
    return language.text("pp. {first}–{last}", first=pages.low, last=pages.high)
