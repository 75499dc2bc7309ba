"""What a character brings to an attack with a weapon that the system's tables list."""

from typing import NamedTuple

from generator.compose.figures.character.rolls import held_score, physical_dm, score_now
from generator.importers.character.weapon_names import find_weapon
from generator.importers.character.weapon_skills import skill_for
from generator.records.character import Character, Weapon
from generator.rules import System
from generator.rules.weapons import ListedWeapon


class Attack(NamedTuple):
    listed: ListedWeapon
    level: int | None  # None where the character does not list the skill, which then counts as 0
    score: str  # the character's characteristic, if the weapon heeds one
    score_dm: int
    other_dm: int

    @property
    def dm(self) -> int:
        """Before range and armour."""
        return (self.level or 0) + self.score_dm + self.other_dm


def attack_of(character: Character, weapon: Weapon, system: System) -> Attack | None:
    """None if the tables do not know the weapon."""
    if not (found := find_weapon(weapon.name, system)):
        return None
    listed = found.listed
    skill = skill_for(character, weapon, listed, system)
    wanted = weapon.characteristic or listed.characteristic
    score = held_score(character, wanted, system) if wanted else None
    other = weapon.dm + found.dm + (skill.dm if skill else 0)
    if not score:
        return Attack(listed, skill.level if skill else None, "", 0, other)
    other += character.adjustments.get(score, 0) + physical_dm(character, score)
    score_dm = listed.score_dm(score_now(character, score))
    return Attack(listed, skill.level if skill else None, score, score_dm, other)
