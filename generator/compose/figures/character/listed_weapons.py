"""What a character brings to an attack with a weapon that the system's tables list."""

from typing import NamedTuple

from generator.compose.figures.character.rolls import held_score, physical_dm, score_now
from generator.compose.figures.character.weapon_names import find_weapon
from generator.importers.character.skills import split_name
from generator.importers.character.vocabulary import match_name
from generator.importers.values import normalise_key
from generator.records.character import Character, Skill, Weapon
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


def carried_weapons(character: Character, system: System) -> tuple[Weapon, ...]:
    """Its weapons, then those among its gear, which a reader could not tell by name alone."""
    rows = {
        found.listed.row for one in character.weapons if (found := find_weapon(one.name, system))
    }
    more = []
    for item in character.gear:
        if (found := find_weapon(item, system)) and found.listed.row not in rows:
            rows.add(found.listed.row)
            more.append(Weapon(item))
    return (*character.weapons, *more)


def attack_of(character: Character, weapon: Weapon, system: System) -> Attack | None:
    """None if the tables do not know the weapon."""
    if not (found := find_weapon(weapon.name, system)):
        return None
    listed = found.listed
    skill = _skill_for(character, weapon, listed, system)
    wanted = weapon.characteristic or listed.characteristic
    score = held_score(character, wanted, system) if wanted else None
    other = weapon.dm + (skill.dm if skill else 0)
    if not score:
        return Attack(listed, skill.level if skill else None, "", 0, other)
    other += character.adjustments.get(score, 0) + physical_dm(character, score)
    score_dm = listed.score_dm(score_now(character, score))
    return Attack(listed, skill.level if skill else None, score, score_dm, other)


def _skill_for(
    character: Character, weapon: Weapon, listed: ListedWeapon, system: System
) -> Skill | None:
    """The one that the file names, or else the best that goes by the weapon's name."""

    def is_among(skill: Skill, names: tuple[str, ...]) -> bool:
        return any(
            match_name(skill.name, [name], "skill")
            and normalise_key(part or "") == normalise_key(skill.speciality or "")
            for name, part in map(split_name, names)
        )

    def serves(skill: Skill) -> bool:
        """`Rifle`, or `Gun Combat (rifle)`."""
        named = find_weapon(skill.title, system) or find_weapon(skill.speciality or "", system)
        others = system.cards.weapons.skills.get(listed.row, ()) if system.cards.weapons else ()
        return bool(named and named.listed.row == listed.row) or is_among(skill, others)

    stated = [one for one in character.skills if weapon.skill and is_among(one, (weapon.skill,))]
    held = stated or filter(serves, character.skills)
    return max(held, key=lambda skill: skill.level + skill.dm, default=None)
