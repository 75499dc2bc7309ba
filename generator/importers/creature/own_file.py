"""Our own file of creatures: its shape, for editors and for checking keys, and its writer."""

from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import Field

from generator.importers.character.party_file import SkillEntry, WeaponEntry
from generator.importers.draft import RecordEntry
from generator.importers.forms import Form
from generator.importers.writing import OneLine, filled_fields, plain_data
from generator.records.creature import Creature
from generator.sources.validation import Model

_Figure = str | float | None


class CreatureEntry(RecordEntry):
    form: ClassVar = Form(
        ("hits speed armour pack kg", "behaviour terrain traits", "weapons skills", "tags notes"),
        scores=("STR", "DEX", "END", "INT", "Instinct", "Pack"),
        headings={"current": ("Score", "Left")},
    )

    hits: _Figure = None
    two_part_hits: str | None = Field(
        None, title="Two-part hits", description='To unconscious, then to dead: "12/5".'
    )
    speed: _Figure = Field(None, description="Metres.")
    armour: _Figure = None
    armour_name: str = Field("", description='Its kind, with any DM: "Mesh-1".')
    upp: _Figure = Field(None, description="Its last two digits are Instinct and Pack.")
    characteristics: dict[str, int | str] = Field({}, description="In place of, or beside, Hits.")
    current: dict[str, int] = Field({}, title="Wounds", description="What wounds have left.")
    skills: str | list[str | SkillEntry | dict[str, int]] | dict[str, int] = ""
    weapons: str | list[str | WeaponEntry] = Field("", title="Attacks")
    traits: str | list[str] = ""
    behaviour: str = Field("", description='Such as "Carnivore, pouncer".')
    pack: _Figure = Field(None, title="Appearing", description="Dice, or a number.")
    kg: _Figure = Field(None, title="Mass", description="Kilograms.")
    terrain: str = ""
    attacks_on: _Figure = Field(None, description="This roll or more. Left out: by its behaviour.")
    flees_on: _Figure = Field(None, description="This roll or less. Left out: by its behaviour.")


class CreatureFile(Model):
    """Creatures, for cards."""

    format: Literal[1] = 1
    creatures: list[CreatureEntry] = Field(min_length=1)


def as_data(creature: Creature, folder: Path) -> dict[str, Any]:
    skills = [OneLine(filled_fields(skill, "speciality", "level")) for skill in creature.skills]
    data = plain_data(creature, CreatureEntry, folder) | {"skills": skills}
    data["two-part-hits"] = "/".join(map(str, creature.two_part_hits or ())) or None
    del data["upp"]  # the characteristics say it all
    return data
