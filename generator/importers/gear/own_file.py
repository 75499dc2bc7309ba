"""Our own file of gear: its shape, for editors and for checking keys, and its writer."""

from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import Field

from generator.importers.draft import RecordEntry
from generator.importers.forms import Form
from generator.importers.writing import plain_data
from generator.records.gear import Gear
from generator.sources.validation import Model

_Figure = str | float | None


class GearEntry(RecordEntry):
    form: ClassVar = Form(
        ("category tl cost kg", "damage range magazine protection", "traits owner", "tags notes"),
        naming={"owner": "character"},
    )

    category: str = ""
    tl: _Figure = None
    cost: _Figure = Field(None, description="Credits.")
    kg: _Figure = Field(None, title="Mass", description="Kilograms.")
    legality: _Figure = Field(None, description="The law level that bans it, or words.")
    damage: _Figure = Field(None, examples=["3D-3"])
    range: _Figure = Field(None, description="A bare number is metres.")
    magazine: _Figure = None
    magazine_cost: _Figure = None
    skill: str = Field("", description="Left out, the weapon's name suggests it.")
    dm: int = Field(0, description="Added to the attack.")
    traits: str | list[str] = ""
    protection: _Figure = None
    rads: _Figure = Field(None, description="The radiation that it stops.")
    owner: str = Field("", description="A character, whose DM the odds then use.")


class GearFile(Model):
    """Weapons, armour and other gear, for cards."""

    format: Literal[1] = 1
    gear: list[GearEntry] = Field(min_length=1)


def as_data(gear: Gear, folder: Path) -> dict[str, Any]:
    return plain_data(gear, GearEntry, folder)
