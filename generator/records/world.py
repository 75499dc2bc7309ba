"""A world, whichever file it came from, and the sector that it lies in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from generator.hexes import Hex
from generator.problems import Report
from generator.records import ByName, Record

DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # no I or O, which look like figures
NEIGHBOURHOOD = 2  # parsecs

Zone = Literal["", "amber", "red", "blue"]


class Profile(NamedTuple):
    """A UWP taken apart. What is unknown is None, and nothing may be derived from it."""

    starport: str | None = None
    size: int | None = None
    atmosphere: int | None = None
    hydrographics: int | None = None
    population: int | None = None
    government: int | None = None
    law: int | None = None
    tl: int | None = None


# By the id of a column in a system's table, or the name of a figure that a cell quotes.
PROFILE_FIELDS = {name: name for name in Profile._fields[1:]} | {"levels": "tl"}


class Route(NamedTuple):
    start: Hex
    end: Hex
    is_dashed: bool = False
    is_secret: bool = False


class Border(NamedTuple):
    name: str
    hexes: frozenset[Hex]  # all that it encloses, and those of the next sector that it lists
    name_at: Hex | None = None
    is_secret: bool = False


@dataclass(frozen=True, eq=False)
class Metadata:
    """What a file says of its sector as a whole. Its worlds share one."""

    name: str = ""
    subsectors: Mapping[str, str] = field(default_factory=dict)  # names by letter
    routes: tuple[Route, ...] = ()
    borders: tuple[Border, ...] = ()
    allegiances: Mapping[str, str] = field(default_factory=dict)  # names by code
    credit: str = ""


@dataclass(frozen=True, slots=True)
class World(Record):
    """It may have no name, and no hex."""

    kind = "world"

    hex: Hex | None = None
    uwp: str = ""  # such as B566745-9, with ? for what is unknown
    bases: str = ""  # a letter for each, as the T5 formats have them
    base_code: str = ""  # the one letter that an older format has for them all
    zone: Zone = ""
    pbg: str = ""  # population multiplier, belts and gas giants, with ? for what is unknown
    remarks: tuple[str, ...] = ()  # as in its file, trade codes and all
    allegiance: str = ""
    stars: str = ""
    extras: tuple[tuple[str, str], ...] = ()  # further columns, each after its heading
    notes: str = ""  # the referee's
    metadata: Metadata = field(default=Metadata(), compare=False, repr=False)
    neighbours: tuple["World", ...] = field(default=(), compare=False, repr=False)  # nearest first

    @property
    def profile(self) -> Profile:
        starport, digits = self.uwp[:1], self.uwp[1:].replace("-", "")
        return Profile(starport if starport.isalpha() else None, *map(_digit, digits))

    @property
    def people(self) -> int | None:
        """None unless both the population and its multiplier are known."""
        population, multiplier = self.profile.population, _digit(self.pbg[:1])
        if population is None or multiplier is None:
            return None
        return int((multiplier or population > 0) * 10**population)

    @property
    def belts(self) -> int | None:
        return _digit(self.pbg[1:2])

    @property
    def gas_giants(self) -> int | None:
        return _digit(self.pbg[2:3])

    def among(self, others: ByName, report: Report) -> "World":
        if self.hex is None:
            return self
        here, lying = self.hex, others.grouped(World, _hex_of)
        # A world of no named sector amends the only one that there is, and is in none of several.
        is_one_sector = len(others.grouped(World, _sector_of).keys() - {""}) < 2
        near = sorted((at for at in here.within(NEIGHBOURHOOD) if at != here), key=here.distance)
        # A later world takes the place of an earlier, as it does on a map.
        found = {
            at: one
            for at in near
            for one in lying.get(at, ())
            if is_one_sector or _sector_of(one) == _sector_of(self)
        }
        unnamed = (one for one in (self, *found.values()) if not _sector_of(one))
        if len({one.place.file for one in unnamed if one.place}) > 1:
            report.note(
                "worlds in several files name no sector, so they are taken to be in the same one; "
                'if they are not, give each a "sector"'
            )
        return replace(self, neighbours=tuple(found.values()))

    def for_players(self) -> "World":
        known = (one.for_players() for one in self.neighbours if not one.is_secret)
        return replace(self, notes="", neighbours=tuple(known))


@dataclass(frozen=True)
class Sector:
    """The worlds of a map or a trade run, at most one in a hex."""

    metadata: Metadata
    worlds: Mapping[Hex, World]  # in order


def worlds_among(records: Iterable[Record]) -> list[World]:
    return [record for record in records if isinstance(record, World)]


def _hex_of(world: World) -> Hex | None:
    return world.hex


def _sector_of(world: World) -> str:
    return world.metadata.name.casefold()


def _digit(letter: str) -> int | None:
    return DIGITS.index(letter) if letter and letter in DIGITS else None
