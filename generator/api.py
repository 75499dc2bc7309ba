"""The public API. What it returns may gain fields, but never lose or change one."""

import json
import os
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal

from generator import importers, odds, pipeline, rules
from generator.editions import Edition, load_edition, load_editions
from generator.importers.character import IMPORTER
from generator.problems import InputError, Problem, Report, input_error, unknown
from generator.project import find_project
from generator.project.settings import KINDS
from generator.records import character as model
from generator.sources.files import DEFAULT_THEME, naming_unusable_paths
from generator.sources.text import reading_as


class InputWarning(UserWarning):
    """Something worth mending that did not stop the work."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


@dataclass(frozen=True, kw_only=True)
class Difficulty:
    id: str
    name: str
    target: int


@dataclass(frozen=True, kw_only=True)
class System:
    """A game system, as `load_system` gives it."""

    id: str
    name: str
    difficulties: tuple[Difficulty, ...]  # from the easiest
    blocks: tuple[str, ...]
    presets: tuple[str, ...]
    _source: str = field(repr=False)
    _rules: rules.System = field(repr=False, compare=False)


@dataclass(frozen=True, kw_only=True)
class Odds:
    """A check as it is finally rolled, after any hasty or cautious shift."""

    difficulty: str | None
    target: int
    dm: int
    success: Fraction
    outcomes: Mapping[str, Fraction] = field(hash=False)  # from the worst


@dataclass(frozen=True, kw_only=True)
class Skill:
    name: str
    speciality: str | None
    level: int


@dataclass(frozen=True, kw_only=True)
class Weapon:
    name: str
    damage: str
    range: str
    skill: str


@dataclass(frozen=True, kw_only=True)
class Character:
    name: str
    characteristics: Mapping[str, int] = field(hash=False)
    hits: int | None
    career: str
    age: int | None
    skills: tuple[Skill, ...]
    weapons: tuple[Weapon, ...]
    gear: tuple[str, ...]
    notes: str
    tags: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Record:
    """A character, a creature, a ship, a world or a piece of gear."""

    kind: str
    name: str
    tags: tuple[str, ...]
    details: Mapping[str, Any] = field(hash=False)  # under the keys of its kind's files


@dataclass(frozen=True, kw_only=True)
class Rendered:
    """A finished document. The formats that were not asked for are empty."""

    pdf: bytes = field(repr=False)
    html: str = field(repr=False)
    pngs: tuple[bytes, ...] = field(repr=False)
    pages: int
    advice: str  # how to print it


StrPath = str | os.PathLike[str]
Paths = StrPath | Iterable[StrPath]
Format = Literal["pdf", "html", "png"]
Encodings = str | Iterable[str]
Engine = Literal["auto", "weasyprint", "reportlab"]

_FORMATS = ("pdf", "html", "png")


def load_system(system: StrPath = "mgt2", *, encoding: Encodings = ()) -> System:
    """A built-in system by its id, or a system file."""
    name = os.fspath(system)
    with _reporting(encoding):
        loaded = rules.load_system(name)
    ladder = loaded.difficulties.values()
    return System(
        id=loaded.id,
        name=str(loaded.name),
        difficulties=tuple(
            Difficulty(id=str(step.id), name=str(step.name), target=step.target) for step in ladder
        ),
        blocks=tuple(map(str, loaded.blocks)),
        presets=tuple(map(str, loaded.presets)),
        _source=loaded.id if loaded.built_in else str(Path(name).absolute()),
        _rules=loaded,
    )


def check_odds(
    difficulty: str | int,
    *,
    system: System | StrPath = "mgt2",
    dm: int = 0,
    boon: bool = False,
    bane: bool = False,
    hasty: bool = False,
    cautious: bool = False,
    characteristic: int | None = None,
    encoding: Encodings = (),
) -> Odds:
    """The exact chances of one check, at a named difficulty or a target such as 8."""
    loaded = (
        system if isinstance(system, System) else load_system(system, encoding=encoding)
    )._rules
    step = odds.difficulty_or_target(loaded, str(difficulty))
    circumstances = {"boon": boon, "bane": bane, "hasty": hasty, "cautious": cautious}
    found = odds.check_odds(loaded, step, dm, characteristic=characteristic, **circumstances)
    return Odds(
        difficulty=str(found.difficulty.id) if found.difficulty else None,
        target=found.target,
        dm=found.dm,
        success=found.success,
        outcomes={str(key): chance for key, chance in found.outcomes.items()},
    )


def read_characters(files: Paths, *, encoding: Encodings = ()) -> list[Character]:
    """Everyone in these files or folders, whatever their formats."""
    with _reporting(encoding) as report:
        found = importers.read_records(list(map(Path, _listed(files))), report, None, [IMPORTER])
    return list(map(_public, model.characters_among(found)))


def read_records(files: Paths, *, encoding: Encodings = ()) -> list[Record]:
    """Every record in these files or folders, of any kind."""
    with _reporting(encoding) as report:
        found = importers.read_records(list(map(Path, _listed(files))), report)
    # Through JSON, so that no text keeps its file and line.
    described = (json.dumps(importers.importer_of(one.kind).as_data(one, Path())) for one in found)
    return [
        Record(kind=one.kind, name=data["name"], tags=tuple(map(str, one.tags)), details=data)
        for one, data in zip(found, map(json.loads, described), strict=True)
    ]


def render(
    kind: Literal["screen", "cheatsheet", "cards", "map", "trade"],
    *,
    formats: Format | Collection[Format] = "pdf",
    system: System | StrPath = "mgt2",
    language: str = "en",
    paper: str = "a4",
    theme: StrPath = DEFAULT_THEME,
    engine: Engine = "auto",
    title: str | None = None,
    size: str | None = None,
    preset: str | None = None,
    blocks: str | Iterable[str] = (),
    panels: int | Literal["auto"] | Sequence[str | Mapping[str, object]] | None = None,
    tables: Paths = (),
    characters: Paths = (),
    ships: Paths = (),
    creatures: Paths = (),
    gear: Paths = (),
    worlds: Paths = (),
    of: str | Iterable[str] = (),
    carried: bool = False,
    sheet: Literal["duplex", "fronts", "fold", "single"] | None = None,
    logo: StrPath | None = None,
    notes: bool = False,
    player_panorama: StrPath | None = None,
    odds: bool = True,
    back: Literal["data", "plain"] = "data",
    subsector: str | None = None,
    around: str | None = None,
    jump: int | None = None,
    poster: bool = False,
    players: bool | None = None,
    origin: str | None = None,
    destination: str | None = None,
    dm: int = 0,
    broker: int = 0,
    encoding: Encodings = (),
) -> Rendered:
    """Make one document from these settings alone. No project file is read, and nothing written."""
    if kind not in KINDS:
        raise input_error(unknown("kind", kind, KINDS))
    if player_panorama and kind != "screen":
        raise input_error("only a screen has a players' side for a panorama")
    settings = {
        "system": system._source if isinstance(system, System) else os.fspath(system),
        "theme": os.fspath(theme),
        "blocks": _listed(blocks),
        "tables": _listed(tables),
        "characters": _listed(characters),
        "ships": _listed(ships),
        "creatures": _listed(creatures),
        "gear": _listed(gear),
        "worlds": _listed(worlds),
        "of": _listed(of),
        "carried": carried,
        "languages": language,
        "paper": paper,
        "engine": engine,
        "title": title,
        "size": size,
        "preset": preset,
        "panels": panels,
        "sheet": sheet,
        "logo": logo and os.fspath(logo),
        "notes": notes,
        "player_side": {"panorama": os.fspath(player_panorama)} if player_panorama else None,
        "odds": odds,
        "back": back,
        "subsector": subsector,
        "around": around,
        "jump": jump,
        "poster": poster,
        "players": players,
        "origin": origin,
        "to": destination,
        "dm": dm,
        "broker": broker,
    }
    with _reporting(encoding) as report:
        return _rendered(load_edition(kind, settings, report), formats, report)


def render_project(
    project: StrPath,
    document: str,
    *,
    formats: Format | Collection[Format] = "pdf",
    language: str | None = None,
    paper: str | None = None,
    engine: Engine | None = None,
    encoding: Encodings = (),
) -> Rendered:
    """Make one document of a project, by default in its first language and on its first paper."""
    settings = {"languages": language, "paper": paper, "engine": engine}
    with _reporting(encoding) as report:
        loaded = load_editions(find_project(Path(project)), report, settings, [document])
        report.stop_if_failed()
        return _rendered(loaded[0], formats, report)


@contextmanager
def _reporting(encoding: Encodings) -> Iterator[Report]:
    """Raise all the errors together, or else pass on the warnings and guesses."""
    report = Report()
    with reading_as(_listed(encoding)), report.active(), report.catching(), naming_unusable_paths():
        yield report
    report.stop_if_failed()
    for problem in report.problems:
        if problem.severity == "warning":
            warnings.warn(InputWarning(problem), stacklevel=4)
        elif problem.is_guess:  # no InputWarning, which a program may have made an error
            warnings.warn(str(problem), UnicodeWarning, stacklevel=4)


def _listed(given: Paths) -> tuple[str, ...]:
    several: Iterable[StrPath] = [given] if isinstance(given, str | os.PathLike) else given
    return tuple(os.fspath(each) for each in several)


def _rendered(edition: Edition, formats: str | Collection[str], report: Report) -> Rendered:
    wanted = _listed(formats) or ("",)
    if strange := [name for name in wanted if name not in _FORMATS]:
        raise InputError(*(Problem(unknown("format", name, _FORMATS)) for name in strange))
    rendered = pipeline.render(edition, wanted, report)
    report.warn_of_untranslated()
    return Rendered(
        pdf=rendered.pdf or b"",
        html=rendered.html or "",
        pngs=rendered.pngs,
        pages=rendered.pages,
        advice=rendered.advice,
    )


def _public(one: model.Character) -> Character:
    """`str` turns text that knows its file and line into plain text."""
    return Character(
        name=str(one.name),
        characteristics={str(name): score for name, score in one.characteristics.items()},
        hits=one.hits,
        career=str(one.career),
        age=one.age,
        skills=tuple(
            Skill(name=str(s.name), speciality=s.speciality and str(s.speciality), level=s.level)
            for s in one.skills
        ),
        weapons=tuple(
            Weapon(name=str(w.name), damage=str(w.damage), range=str(w.range), skill=str(w.skill))
            for w in one.weapons
        ),
        gear=tuple(map(str, one.gear)),
        notes=str(one.notes),
        tags=tuple(map(str, one.tags)),
    )
