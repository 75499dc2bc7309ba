"""The conventional symbols that a world is drawn with, and what a map's key says of them."""

import re
from collections.abc import Iterator, Sequence

from generator.compose.figures.world.bases import base_letters, base_name, zone_name
from generator.compose.figures.world.neighbours import body_of
from generator.languages import Language
from generator.maps import Badge, Body, KeyEntry, MapWorld, Ring, StarMap
from generator.records.world import World
from generator.rules import System

_BASES: dict[str, Badge] = {
    "N": "star",
    "K": "open-star",
    "S": "triangle",
    "W": "open-triangle",
    "D": "square",
    "M": "sparkle",
    "C": "cross",
    "P": "pentagon",
    "V": "chevron",
    "E": "diamond",
    "R": "open-diamond",
    "T": "ringed-star",
}
_OTHER_BASE: Badge = "open-square"
_RINGS: dict[str, Ring] = {"amber": "dashed-ring", "red": "solid-ring", "blue": "dotted-ring"}
_CAPITALS = {"Cp", "Cs", "Cx"}
_RESEARCH = re.compile("Rs[A-Z]?")
_BILLIONS = 9


def card_key(world: World) -> str:
    return f"world-{world.hex}"


def map_world(world: World, system: System) -> MapWorld:
    assert world.hex
    profile = world.profile
    badges = [_BASES.get(letter, _OTHER_BASE) for letter in base_letters(world, system)]
    if any(map(_RESEARCH.fullmatch, world.remarks)):
        badges.append("gamma")
    return MapWorld(
        world.hex,
        world.name.upper() if has_billions(world) else world.name,
        body_of(profile),
        profile.starport or "",
        world.uwp if any(digit is not None for digit in profile) else "",
        tuple(dict.fromkeys(badges)),
        bool(world.gas_giants),
        world.allegiance,
        _RINGS.get(world.zone),
        not _CAPITALS.isdisjoint(world.remarks),
        key=card_key(world),
    )


def key_entries(
    star_map: StarMap, worlds: Sequence[World], system: System, language: Language, has_table: bool
) -> Iterator[KeyEntry]:
    """For just the symbols that its worlds are drawn with, and their letters in a table."""
    drawn = star_map.worlds
    bodies: dict[Body, str] = {
        "filled-disc": language.text("Water"),
        "open-disc": language.text("No water"),
        "scatter": language.text("Asteroid belt"),
        "query": language.text("Unknown"),
    }
    shown = {one.body for one in drawn} | {one.ring for one in drawn}
    yield from (KeyEntry(body, meaning) for body, meaning in bodies.items() if body in shown)
    if any(one.has_dot for one in drawn):
        yield KeyEntry("dot", language.text("Gas giant"), needs="symbols")
    yield from _bases(worlds, system, language, has_table)
    if any("gamma" in one.badges for one in drawn):
        yield KeyEntry("gamma", language.text("Research station"), needs="symbols")
    rings = _RINGS.items()
    yield from (KeyEntry(ring, zone_name(zone, language)) for zone, ring in rings if ring in shown)
    if any(one.is_underlined for one in drawn):
        remarks = capital_remarks(worlds) * has_table
        yield KeyEntry("underline", _with_letters(language.text("Capital"), remarks))
    if any(one.above for one in drawn) and worlds:
        yield KeyEntry(None, language.text("Starport"), needs="symbols", letters="A–X")
    if any(world.name and has_billions(world) for world in worlds):
        sample = language.text_in("sample of a name in capitals", "AA")
        yield KeyEntry(None, language.text("A billion people or more"), letters=sample)


def capital_remarks(worlds: Sequence[World]) -> list[str]:
    return sorted(_CAPITALS.intersection(each for world in worlds for each in world.remarks))


def _with_letters(meaning: str, letters: Sequence[str]) -> str:
    return f"{meaning} ({', '.join(letters)})" if letters else meaning


def _bases(
    worlds: Sequence[World], system: System, language: Language, has_table: bool
) -> Iterator[KeyEntry]:
    letters = {letter for world in worlds for letter in base_letters(world, system)}
    for letter in filter(letters.__contains__, _BASES):
        is_second_navy = letter == "K" and "N" in letters
        name = language.text("Other naval base") if is_second_navy else base_name(letter, language)
        yield KeyEntry(_BASES[letter], _with_letters(name, letter * has_table), needs="symbols")
    if others := sorted(letters - _BASES.keys()):
        names = ", ".join(base_name(letter, language) for letter in others)
        yield KeyEntry(_OTHER_BASE, names, needs="symbols")


def has_billions(world: World) -> bool:
    return (world.profile.population or 0) >= _BILLIONS
