"""Our own character file: its shape, for editors and for checking keys, and its writer."""

from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from generator.importers.character.scores import HIGHEST_SCORE
from generator.importers.character.sheet_keys import SHEET_KEYS, SheetKeys, written_sheet_keys
from generator.importers.character.skills import parse_skills
from generator.importers.draft import MOST_COPIES, TAGS_HINT
from generator.importers.forms import Form
from generator.importers.writing import OneLine, filled_fields, portrait_path, without_blanks
from generator.records.character import SIX, Character, Skill, upp
from generator.sources.validation import Model

_Level = Annotated[int, Field(ge=0, le=99)]
_Score = Annotated[int, Field(ge=0, le=HIGHEST_SCORE)] | Annotated[str, Field(pattern=r"^\w{1,2}$")]
_Count = Annotated[int, Field(ge=0)]
_Text = str | float
_UPP = r"^[0-9A-HJ-NP-Za-hj-np-z]{6}(-[0-9A-HJ-NP-Za-hj-np-z]){0,2}$"


class SkillEntry(Model):
    form: ClassVar = Form(("name speciality level",))

    name: str = Field(title="Skill")
    speciality: str | None = None
    level: _Level
    characteristic: str = Field("", description="In place of the system's usual pairing.")
    dm: int = Field(0, description="A standing bonus, added to the level.")

    def shortest(self) -> str | dict[str, Any]:
        return skill_entry(Skill(**dict(self)))


class WeaponEntry(Model):
    form: ClassVar = Form(("name damage range traits",))

    name: str = Field(title="Weapon")
    damage: _Text = Field("", examples=["3D-3"])
    range: _Text = Field("", description="A bare number is metres.")
    skill: str = Field("", description="Left out, the weapon's name suggests it.")
    characteristic: str = ""
    dm: int = Field(0, description="Added to the attack.")
    magazine: _Text = ""
    traits: str | list[str] = ""
    adds: str = Field("", title="Damage adds", description='A characteristic, or "nothing".')


class ArmourEntry(Model):
    name: str = Field("", title="Armour")
    protection: _Text = ""


class CharacterEntry(SheetKeys):
    form: ClassVar = Form(
        (
            "career rank terms age species",
            "characteristics skills weapons armour gear",
            "credits tags notes",
        ),
        scores=SIX,
        lists=("gear",),
        headings={
            "current": ("Score", "Left"),
            "adjustments": ("Score", "DM"),
            "ammunition": ("Weapon", "Rounds"),
        },
    )

    name: _Text
    upp: Annotated[str, Field(pattern=_UPP)] | int | None = None
    characteristics: dict[str, _Score] = Field({}, description="In place of, or beside, the UPP.")
    hits: _Count | None = Field(None, description="For animals and robots.")
    current: dict[str, int] = Field({}, title="Wounds", description="What is left of each score.")
    adjustments: dict[str, int] = Field({}, description='Added to a DM, or to "physical" checks.')
    career: _Text = ""
    rank: _Text = ""
    terms: _Text = ""
    age: _Count | None = None
    species: str = ""
    gender: str = ""
    homeworld: _Text = ""
    skills: str | list[str | SkillEntry | dict[str, _Level]] | dict[str, _Level] = ""
    weapons: str | list[str | WeaponEntry] = ""
    armour: _Text | ArmourEntry | list[str | ArmourEntry] = ""
    protection: _Text = Field(
        "", title="Total protection", description="Of all the armour together."
    )
    gear: str | list[_Text] = ""
    credits: _Text = ""
    notes: _Text | list[_Text] = ""
    portrait: str = Field("", description="A PNG, JPEG or SVG file.")
    accent: str = Field("", title="Card colour", description='Such as teal or "#1f6f8b".')
    copies: int = Field(1, ge=1, le=MOST_COPIES, title="Copies to print")
    tags: _Text | list[_Text] = Field("", description=TAGS_HINT)


class PartyFile(Model):
    """Characters for cards and for the party block."""

    format: Literal[1] = 1
    characters: list[CharacterEntry] = Field(min_length=1)


def as_record(character: Character, folder: Path) -> dict[str, Any]:
    """Every field as plain data, with the portrait's path as seen from `folder`."""
    keys = (key for key in CharacterEntry.model_fields if key not in ("upp", *SHEET_KEYS))
    return {key: getattr(character, key, None) for key in keys} | {
        "skills": [filled_fields(skill, "speciality", "level") for skill in character.skills],
        "weapons": [filled_fields(weapon, "damage") for weapon in character.weapons],
        "armour": [filled_fields(piece) for piece in character.armour],
        "gear": list(character.gear),
        "tags": list(character.tags),
        "portrait": portrait_path(character, folder),
        **written_sheet_keys(character),
    }


def as_data(character: Character, folder: Path) -> dict[str, Any]:
    return as_record(character, folder) | {"upp": upp(character.characteristics)}


def as_entry(character: Character, folder: Path) -> dict[str, Any]:
    entry = as_record(character, folder) | {
        "characteristics": OneLine(character.characteristics),
        "current": OneLine(character.current),
        "adjustments": OneLine(character.adjustments),
        "skills": [skill_entry(skill) for skill in character.skills],
        "weapons": [OneLine(filled_fields(weapon)) for weapon in character.weapons],
        "armour": [OneLine(filled_fields(piece)) for piece in character.armour],
        "copies": character.copies if character.copies > 1 else None,
    }
    return without_blanks(entry)


def skill_entry(skill: Skill) -> str | dict[str, Any]:
    text = f"{skill.title} {skill.level}"
    return text if list(parse_skills(text)) == [skill] else OneLine(filled_fields(skill, "level"))
