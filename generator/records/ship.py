"""A ship, whichever file it came from. What the file does not state is None."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.problems import Report
from generator.records import Amount, ByName, Record
from generator.records.character import Character


class ShipWeapon(NamedTuple):
    name: str
    damage: str = ""
    mount: str = ""
    mounts: int = 1  # how many like it the ship has
    linked: int = 1  # how many of these weapons are on each mount
    gunner: str = ""  # in place of the crew's
    dm: int | None = None  # in place of the system's for this weapon


class Post(NamedTuple):
    """One place in the crew. It has no name if the file only says that it must be filled."""

    post: str
    name: str = ""


@dataclass(frozen=True, slots=True)
class Ship(Record):
    kind = "ship"

    ship_class: str = ""
    tons: Amount | None = None
    tl: int | None = None
    hull: int | None = None  # its points
    structure: int | None = None
    armour: int | None = None
    jump: int | None = None
    thrust: int | None = None
    fuel: Amount | None = None  # tons
    cargo: Amount | None = None  # tons
    staterooms: int | None = None
    low_berths: int | None = None
    price: int | None = None  # credits
    weapons: tuple[ShipWeapon, ...] = ()
    crew: tuple[Post, ...] = ()
    crew_size: int | None = None
    systems: tuple[str, ...] = ()  # other fittings, software and small craft
    notes: str = ""
    aboard: tuple[tuple[str, Character], ...] = ()  # by the names in `crew` and `weapons`

    def among(self, others: ByName, report: Report) -> "Ship":
        names = (*(post.name for post in self.crew), *(one.gunner for one in self.weapons))
        found = {name: others.find(Character, name, self.place, report) for name in names}
        return replace(self, aboard=tuple((name, one) for name, one in found.items() if one))
