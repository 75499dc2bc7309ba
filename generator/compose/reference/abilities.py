"""Blocks about a character's characteristics, skills and specialities."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from generator.blocks import (
    HOUSE_MARK,
    Cell,
    Column,
    Listing,
    Notes,
    Part,
    Span,
    Table,
    Text,
    plain,
    spans,
    unglossed,
)
from generator.compose.reference.formatter import SystemFormatter, range_text
from generator.compose.reference.forms import scale
from generator.dice import Range
from generator.odds import score_dm
from generator.rules import SkillSpec, System
from generator.rules.block_kinds import BandsSpec, PlainSpec
from generator.rules.mechanics import Bonus

_USUAL_TOP_SCORE = 15


def characteristic_dms(spec: BandsSpec, formatter: SystemFormatter) -> Iterator[Part]:
    system, language = formatter.system, formatter.language
    dms = {
        range_text(band, language): language.signed(dm) + _mark(band, dm, system)
        for band, dm in _bands(system).items()
    }
    if dms and spec.form == "scale" and not formatter.as_stated:
        yield scale(dms.items())
    elif dms:
        yield Table(
            (Column(language.text("Score"), "label"), *(Column(band, "figure") for band in dms)),
            ((Cell(language.text("DM")), *map(Cell, dms.values())),),
        )
    if formula := system.characteristic_formula:
        figures = {"divisor": formula.divide_by, "add": language.signed(formula.add)}
        if formula.add:
            rule = language.text("DM = score ÷ {divisor}, rounded down, {add}.", **figures)
        else:
            rule = language.text("DM = score ÷ {divisor}, rounded down.", **figures)
        yield Notes((rule,), small=True)
    if system.characteristic_bonus:
        yield _bonus_table(system.characteristic_bonus, formatter)


def _bands(system: System) -> dict[Range, int]:
    formula = system.characteristic_formula
    if not formula:
        return system.characteristic_dms
    top = (_USUAL_TOP_SCORE // formula.divide_by + 1) * formula.divide_by
    runs = groupby(range(top), key=lambda score: score_dm(system, score) or 0)
    return {Range(run[0], run[-1]): dm for dm, scores in runs if (run := list(scores))}


def _mark(band: Range, dm: int, system: System) -> str:
    if system.base is None:
        return ""
    low = band.low or 0
    scores = (low, low + 1 if band.high is None else band.high)
    published = system.base.characteristic_dms
    # A band that gave up scores to a neighbour has moved as much as the neighbour has.
    edges = (edge for old in published if published[old] == dm for edge in (old.low, old.high))
    heirs = {score_dm(system, edge) for edge in edges if edge is not None} - {dm}
    has_moved = band not in published and not heirs.isdisjoint(published.values())
    return (
        HOUSE_MARK
        if has_moved or any(score_dm(system.base, score) != dm for score in scores)
        else ""
    )


def _bonus_table(bonus: Bonus, formatter: SystemFormatter) -> Table:
    language, path = formatter.language, "characteristic_bonus"
    rows = [
        (
            language.text("Any"),
            language.text("At or below the score"),
            language.signed(bonus.dm) + formatter.mark(path, "dm"),
        )
    ]
    for scores, high in bonus.high_scores.items():
        dm = language.text("{dm} instead", dm=language.signed(high.dm))
        mark = formatter.mark(path, "high_scores", scores)
        rows.append((range_text(scores, language), range_text(high.natural, language), dm + mark))
    headings = language.text("Score"), language.text("Natural roll"), language.text("DM")
    # On the page it runs across, as the other systems' characteristic DMs do.
    (first, *others), *body = (
        (headings, *rows) if formatter.as_stated else zip(headings, *rows, strict=True)
    )
    kind: Literal["text", "figure"] = "text" if formatter.as_stated else "figure"
    return Table(
        (Column(first, "label"), *(Column(heading, kind) for heading in others)),
        tuple(tuple(map(Cell, row)) for row in body),
    )


def skills(spec: PlainSpec, formatter: SystemFormatter) -> Iterator[Part]:
    language = formatter.language
    items = [_skill(name, skill, formatter) for name, skill in formatter.system.skills.items()]
    if items:
        yield Listing(tuple(sorted(items, key=lambda item: language.sort_key(plain(item)))))
    has_specialities = any(skill.specialities for skill in formatter.system.skills.values())
    legend = [
        language.text("* has specialities") if has_specialities else "",
        language.text("Small letters: the usual characteristic")
        if formatter.system.pairings
        else "",
    ]
    if any(legend):
        yield Notes((" · ".join(filter(None, legend)),), small=True)


def _skill(name: str, skill: SkillSpec, formatter: SystemFormatter) -> Text:
    system = formatter.system
    usual = system.characteristics_for(name)
    paired = " " + unglossed(formatter.term(usual[0], "characteristic")) if usual else ""
    is_house_pairing = system.base is not None and system.base.characteristics_for(name) != usual
    return spans(
        formatter.term(skill.name, "skill"),
        Span("*" if skill.specialities else "", "accent"),
        Span(paired, "muted"),
        HOUSE_MARK if is_house_pairing else formatter.mark("skills", name),
    )


def specialities(spec: PlainSpec, formatter: SystemFormatter) -> Iterator[Part]:
    language = formatter.language
    skills = [skill for skill in formatter.system.skills.values() if skill.specialities]
    if not skills:
        return

    def in_order(text: Text) -> tuple[str, str]:
        return language.sort_key(plain(text))

    def row(skill: SkillSpec) -> tuple[Cell, Cell]:
        names = sorted(
            (formatter.term(name, "speciality") for name in skill.specialities), key=in_order
        )
        listed = [part for name in names for part in (", ", name)][1:]
        mark = formatter.mark("skills", skill.name)
        return Cell(formatter.term(skill.name, "skill")), Cell(spans(*listed, mark))

    yield Table(
        (Column(language.text("Skill"), "label"), Column(language.text("Specialities"))),
        tuple(sorted(map(row, skills), key=lambda cells: in_order(cells[0].text))),
    )
    if apart := [plain(formatter.term(s.name, "skill")) for s in skills if not s.shares_level]:
        rule = language.text(
            "One speciality gives the skill’s others at level 0, except in {skills}.",
            skills=language.join(apart),
        )
    else:
        rule = language.text("One speciality gives the skill’s others at level 0.")
    yield Notes((rule,), small=True)
