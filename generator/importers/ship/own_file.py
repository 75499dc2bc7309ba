"""Our own file of ships: its shape, for editors and for checking keys, and its writer."""

from decimal import Decimal
from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import Field

from generator.importers.draft import RecordEntry
from generator.importers.forms import Form
from generator.importers.ship.crew import is_plain_name
from generator.importers.writing import OneLine, plain_data, without_blanks
from generator.records.ship import Ship
from generator.sources.validation import Model

_Figure = str | float | None


class ShipWeaponEntry(Model):
    form: ClassVar = Form(("name mount mounts linked",), naming={"gunner": "character"})

    name: str = Field(title="Weapon", examples=["Beam laser"])
    damage: str | float = Field("", description="Left out: the system's, for this weapon.")
    mount: str = Field("", description="Such as single turret.")
    mounts: int = Field(1, ge=1, description="How many like it the ship has.")
    linked: int = Field(1, ge=1, description="How many of these weapons are on each mount.")
    gunner: str = Field("", description="A character's name, in place of the crew's gunner.")
    dm: int | None = Field(None, description="To hit, in place of the system's for this weapon.")


class ShipEntry(RecordEntry):
    form: ClassVar = Form(
        (
            "class tons tl price",
            "jump thrust hull armour",
            "fuel cargo staterooms low-berths",
            "weapons crew systems",
            "tags notes",
        ),
        lists=("systems",),
        headings={"crew": ("Post", "Who, or how many")},
        naming={"crew": "character"},
    )

    ship_class: str = Field("", alias="class")
    tons: _Figure = None
    tl: _Figure = None
    hull: _Figure = Field(None, description="Points. Left out: from its tons.")
    structure: _Figure = None
    armour: _Figure = None
    jump: _Figure = None
    thrust: _Figure = None
    fuel: _Figure = Field(None, description="Tons.")
    cargo: _Figure = Field(None, description="Tons.")
    staterooms: _Figure = None
    low_berths: _Figure = None
    price: _Figure = Field(None, description="Credits, or as in MCr52.2.")
    weapons: str | list[str | ShipWeaponEntry] = ""
    crew: dict[str, str | int | list[str] | None] | list[str] | str | int = Field(
        {}, description="By post, a character's name or how many it needs."
    )
    crew_size: _Figure = Field(None, description="Left out: those named in its crew.")
    systems: str | list[str] = Field("", description="Other fittings, software and small craft.")


class ShipFile(Model):
    """Ships, for cards and sheets."""

    format: Literal[1] = 1
    ships: list[ShipEntry] = Field(min_length=1)


def as_data(ship: Ship, folder: Path) -> dict[str, Any]:
    posts: dict[str, list[str]] = {}
    for post, name in ship.crew:
        posts.setdefault(post, []).append(name)
    crew = OneLine({post: _holders(names) for post, names in posts.items()})
    return plain_data(ship, ShipEntry, folder) | {"crew": crew}


def _holders(names: list[str]) -> int | str | list[str]:
    if not any(names):
        return len(names)
    return names[0] if len(names) == 1 and is_plain_name(names[0]) else names


def as_entry(ship: Ship, folder: Path) -> dict[str, Any]:
    """The price is written as people write it."""
    entry = as_data(ship, folder)
    if ship.price is not None:
        entry["price"] = f"MCr{Decimal(ship.price).scaleb(-6).normalize():f}"
    return without_blanks(entry)
