"""Blocks about what an attack does, and about recovering from it."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from generator.blocks import Cell, Column, Part, Table
from generator.compose.reference.formatter import SystemFormatter, chance_cell
from generator.compose.reference.tables import footnote, missing_figure_error, read_number, read_row
from generator.dice import Dice, mean
from generator.odds import Attempt, score_dm
from generator.odds.amounts import (
    Piercing,
    at_least,
    damage_chances,
    first_aid_chances,
    waking_chances,
)
from generator.odds.checks import successful_effects
from generator.problems import input_error
from generator.rules.block_kinds import AttackSpec, HitSpec, RecoverySpec
from generator.rules.values import Value

_MEDIC_DMS = (-3, -1, 0, 1, 2, 3, 4, 5)
_END_SCORES = range(12)
_WAKING_CHECKS = 6


def hit_odds(spec: HitSpec, formatter: SystemFormatter) -> Iterator[Part]:
    system, language = formatter.system, formatter.language
    step = system.attack_difficulty or system.usual_difficulty
    dms = (Column(language.signed(dm), "heat") for dm in spec.dms)
    chances = (formatter.success(step, Attempt(dm)) for dm in spec.dms)
    paths = ("check",), ("cards", "attack"), ("difficulties", step.id, "target")
    mark = max(formatter.mark(*path) for path in paths)
    yield Table((Column(language.text("DM"), "label"), *dms), ((Cell("%" + mark), *chances),))


def attack_odds(spec: AttackSpec, formatter: SystemFormatter) -> Iterator[Part]:
    system, language = formatter.system, formatter.language
    if (step := system.attack_difficulty) is None:
        message = f'the block "{formatter.block}" needs an "attack" difficulty under "cards"'
        raise input_error(message, formatter.system.places.get(formatter.block))
    rules = system.blocks[spec.reads].values
    drop = spec.target_score * read_number(formatter, spec.reads, rules, "unconscious")
    piercing = Piercing(
        read_number(formatter, spec.reads, rules, "piercing_effect", 0),
        read_number(formatter, spec.reads, rules, "piercing_damage", 0),
    )
    hits = successful_effects(system, step, Attempt(system.typical.dm))

    def results(dice: Dice) -> Iterator[Cell]:
        wounds = [damage_chances(hits, dice, armour, piercing) for armour in spec.armour]
        yield from (Cell(_mean_text(mean(chances), formatter)) for chances in wounds if spec.means)
        yield from (chance_cell(at_least(chances, drop), language) for chances in wounds)

    dms = (Column(language.signed(dm), "heat", marked=dm == system.typical.dm) for dm in spec.dms)
    to_hit = Cell(language.text("% to hit {target}", target=formatter.target(step)))
    if spec.dms:
        yield Table(
            (Column(language.text("DM"), "label"), *dms),
            ((to_hit, *(formatter.success(step, Attempt(dm)) for dm in spec.dms)),),
        )
    armours = [language.number(armour) for armour in spec.armour]
    means, drops = formatter.text("Mean damage, by armour"), formatter.text("% to drop, by armour")
    yield Table(
        (
            Column(language.text_in("weapon", "Damage"), "label"),
            *(Column(armour, "figure", means) for armour in armours if spec.means),
            *(Column(armour, "heat", drops) for armour in armours),
        ),
        tuple((Cell(formatter.dice(dice)), *results(dice)) for dice in spec.damage),
    )
    note = language.text(
        "One attack at DM {dm}, misses included. An unhurt target with STR, DEX and END {score} "
        "drops at {damage} damage.",
        dm=language.signed(system.typical.dm),
        score=spec.target_score,
        damage=drop,
    )
    yield footnote(note, formatter, spec.reads)


def first_aid_odds(spec: RecoverySpec, formatter: SystemFormatter) -> Iterator[Part]:
    system, language = formatter.system, formatter.language
    rule, step = read_row(formatter, spec.reads, spec.row), system.difficulty(spec.difficulty)
    times = read_number(formatter, spec.reads, rule, "times", 1)
    minimum = read_number(formatter, spec.reads, rule, "minimum", 0)
    healed = [first_aid_chances(system, step, dm, times, minimum) for dm in _MEDIC_DMS]
    helps = (chance_cell(at_least(chances, 1), language) for chances in healed)
    means = (Cell(_mean_text(mean(chances), formatter)) for chances in healed)
    yield Table(
        (
            Column(language.text("Medic’s DM"), "label"),
            *(Column(language.signed(dm), "heat") for dm in _MEDIC_DMS),
        ),
        ((Cell(language.text("% to heal")), *helps), (Cell(language.text("Mean points")), *means)),
    )
    note = language.text(
        "One check at {target}; a failure heals none.", target=formatter.target(step)
    )
    yield footnote(note, formatter, spec.reads)


def waking_odds(spec: RecoverySpec, formatter: SystemFormatter) -> Iterator[Part]:
    system, language = formatter.system, formatter.language
    rule, step = read_row(formatter, spec.reads, spec.row), system.difficulty(spec.difficulty)
    retry, time = read_number(formatter, spec.reads, rule, "retry", 0), rule.get("time")
    if not isinstance(time, Value):
        raise missing_figure_error(formatter, spec.reads, f'a "time" in its row "{spec.row}"')
    group = language.text("% awake after this many checks")
    dms = sorted({score_dm(system, score) or 0 for score in _END_SCORES})

    def awake(dm: int) -> Iterator[Cell]:
        chances = islice(waking_chances(system, step, dm, retry), _WAKING_CHECKS)
        return (chance_cell(chance, language) for chance in chances)

    yield Table(
        (
            Column(language.text("END DM"), "label"),
            *(Column(language.number(n + 1), "heat", group) for n in range(_WAKING_CHECKS)),
        ),
        tuple((Cell(language.signed(dm)), *awake(dm)) for dm in dms),
    )
    note = language.text(
        "Each check is at {target} and takes {time}.",
        target=formatter.target(step),
        time=formatter.value(time),
    )
    yield footnote(note, formatter, spec.reads)


def _mean_text(points: Fraction, formatter: SystemFormatter) -> str:
    """Only what can never happen prints as 0."""
    if 0 < points < Fraction(1, 20):
        return "<" + formatter.language.number(Fraction(1, 10), 1)
    return formatter.language.number(points, 1 if points else 0)
