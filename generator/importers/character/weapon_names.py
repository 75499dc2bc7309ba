"""Finding a weapon or an armour in a system's tables by the name that someone typed."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from generator.importers.character.vocabulary import match_name
from generator.importers.values import normalise_key
from generator.rules import System, built_in_systems, load_system
from generator.rules.weapons import ListedArmour, ListedWeapon, listed_armours, listed_weapons
from generator.sources.files import TABLES_DATA

# A count, or a remark with a figure in it. Other words may make it another weapon: Gauss rifle.
_NAME = re.compile(
    r"(?i)(?P<before>(?:\d{1,3} ?[x×]? |(?:an?|as|one|two|three) ))?(?P<name>.+?)"
    r"(?P<after> ?[x×] ?\d{1,3}| ?\([^()]*\d[^()]*\))?\.?"
)
_COUNTS_AS = re.compile(r"(?i).+\(as (.+)\)")
_TURNED = re.compile(r"(.+?) ?\((.+)\)")
_SIGNED = re.compile(r"(.*?[^\s(])( ?[-+−–] ?\d{1,2}| ?\([-+−–]\d{1,2}\))")
_WORD_FOR_ARMOUR = re.compile(r"(?i) armou?r$")


class NamedWeapon(NamedTuple):
    """The name as written is its four pieces of text."""

    listed: ListedWeapon
    before: str
    name: str
    after: str
    signed: str = ""  # a DM to hit, as in `Teeth+1`

    @property
    def dm(self) -> int:
        size = int("".join(filter(str.isdecimal, self.signed)) or 0)
        return size if "+" in self.signed else -size

    @property
    def looks_like_skill(self) -> bool:
        """`Rifle-1`, as against `Rifle -1` or `Rifle−1`."""
        return self.signed.startswith(("-", "–"))


@lru_cache(maxsize=4096)
def find_weapon(written: str, system: System) -> NamedWeapon | None:
    if not system.cards.weapons or len(written) > 200:
        return None
    if (found := _SIGNED.fullmatch(written)) and not _by_name(written, system):
        weapon = _unsigned(found[1], system)
        return weapon._replace(signed=found[2]) if weapon else None
    return _unsigned(written, system)


def is_known_weapon(written: str) -> bool:
    """For a reader, which is not told the system: whether any built-in one finds it."""
    found = (find_weapon(written, system) for system in _built_in_systems())
    return any(weapon and not weapon.looks_like_skill for weapon in found)


@cache
def _built_in_systems() -> list[System]:
    return [load_system(one, TABLES_DATA, TABLES_DATA) for one in built_in_systems()]


@lru_cache(maxsize=4096)
def find_armour(written: str, system: System) -> ListedArmour | None:
    """With or without the word for armour, and in any built-in language."""
    bare = _WORD_FOR_ARMOUR.sub("", written)
    for one in listed_armours(system):
        names = one.name, _WORD_FOR_ARMOUR.sub("", one.name)
        if match_name(bare, names, one.context or ""):
            return one
    return None


def _unsigned(written: str, system: System) -> NamedWeapon | None:
    if listed := _by_name(written, system):
        return NamedWeapon(listed, "", written, "")
    if (found := _COUNTS_AS.fullmatch(written)) and (listed := _by_name(found[1], system)):
        return NamedWeapon(listed, written[: found.start(1)], found[1], ")")
    if (found := _TURNED.fullmatch(written)) and (listed := _by_name(found[2] + found[1], system)):
        return NamedWeapon(listed, "", written, "")
    if (found := _NAME.fullmatch(written)) and (listed := _by_name(found["name"], system)):
        return NamedWeapon(listed, found["before"] or "", found["name"], found["after"] or "")
    return None


def _by_name(name: str, system: System) -> ListedWeapon | None:
    """In the singular or the plural, and in any built-in language."""
    names, key = _names(system), normalise_key(name)
    if found := names.get(key) or names.get(key.removesuffix("s")) or names.get(f"{key}s"):
        return found
    weapons = listed_weapons(system).values()
    for context in dict.fromkeys(one.context for one in weapons if one.context):
        if english := match_name(name, (one.name for one in weapons), context):
            return names[normalise_key(english)]
    return None


@lru_cache(maxsize=16)
def _names(system: System) -> dict[str, ListedWeapon]:
    """A weapon's own name outranks another's alias."""
    weapons, rules = listed_weapons(system), system.cards.weapons
    aliases = rules.aliases if rules else {}
    pairs = (
        *((alias, one) for row, one in weapons.items() for alias in (*aliases.get(row, ()), row)),
        *((one.name, one) for one in weapons.values()),
    )
    return {key: one for name, one in pairs if (key := normalise_key(name))}
