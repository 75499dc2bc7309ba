"""Finding a weapon in a system's tables by the name that someone typed."""

import re
from functools import lru_cache
from typing import NamedTuple

from generator.importers.character.vocabulary import match_name
from generator.importers.values import normalise_key
from generator.rules import System
from generator.rules.weapons import ListedWeapon, listed_weapons

# A count, or a remark with a figure in it. Other words may make it another weapon: Gauss rifle.
_NAME = re.compile(
    r"(?i)(?P<before>(?:\d{1,3} ?[x×]? |(?:an?|as|one|two|three) ))?(?P<name>.+?)"
    r"(?P<after> ?[x×] ?\d{1,3}| ?\([^()]*\d[^()]*\))?\.?"
)
_COUNTS_AS = re.compile(r"(?i).+\(as (.+)\)")
_TURNED = re.compile(r"(.+?) ?\((.+)\)")


class NamedWeapon(NamedTuple):
    """The name as written is its three pieces of text."""

    listed: ListedWeapon
    before: str
    name: str
    after: str


@lru_cache(maxsize=4096)
def find_weapon(written: str, system: System) -> NamedWeapon | None:
    if not system.cards.weapons or len(written) > 200:
        return None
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
