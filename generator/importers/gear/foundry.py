"""Items of both Foundry systems, exported alone or in a pack. Each is told by its keys."""

import re
from collections.abc import Iterator

from generator.importers import SourceFile
from generator.importers.character.draft import Draft
from generator.importers.character.foundry import mongoose, twodsix
from generator.importers.character.foundry.actor import Actor, FoundryDocument, body
from generator.importers.entries import foundry_documents
from generator.importers.gear.draft import GearDraft
from generator.importers.values import (
    as_text,
    clean_text,
    filled_text,
    is_true,
    maps_in,
    to_int,
    value_at,
)
from generator.problems import Report
from generator.records.character import Weapon
from generator.sources.html import html_text

_MONGOOSE_TYPES = {"weapon", "armour", "item", "augment", "software"}
_TWODSIX_TYPES = {"weapon", "armor", "equipment", "augment", "tool", "consumable", "computer"}
_TWODSIX_TYPES |= {"junk", "storage"}
_CATEGORIES = {"armor": "Armour", "item": "Equipment"}
_UNSET = {"", "0", "false", "none", "null", "?", "nothing", "standard", "other", "generic"}
_UNSET |= {"traveller", "item description"}

_NOBODY = Actor({}, {}, [])
_HARMLESS = 9  # mgt2e's legality is the highest law level that allows an item
_MONGOOSE_NOTES = {
    "Minimum range": "weapon.minRange",
    "Scale": "weapon.scale",
    "Damage type": "weapon.damageType",
    "Parry bonus": "weapon.parryBonus",
    "Adds to damage": "weapon.damageBonus",
    "Slots": "armour.slots",
    "Duration": "armour.duration",
    "Bandwidth": "software.bandwidth",
}
_MONGOOSE_TRAITS = {
    "Archaic": "armour.archaic",
    "Ablative": "armour.ablat",
    "Powered": "armour.powered",
    "Layered": "armour.layered",
    "Psi": "armour.psi",
}
_TWODSIX_NOTES = {
    "Damage type": "damageType",
    "Damage bonus": "damageBonus",
    "Bonus damage": "bonusDamage",
    "DM in melee": "meleeRangeModifier",
    "Parry": "parryAV",
    "Counts as": "armorType",
    "DM to be hit": "armorDM",
    "Location": "auglocation",
    "Bonus": "bonus",
    "Holds": "max",
    "Processing": "processingPower",
    "Bandwidth": "bandwidth",
    "Reference": "docReference",
}
_TWODSIX_TRAITS = {
    "Recoil": "recoil",
    "Double Tap": "doubleTap",
    "Single Action": "isSingleAction",
    "Shield": "isShield",
    "Powered": "isPowered",
}
_HANDLING = re.compile(r"(\w{3}) (\d\d?)/([-+]?\d) (\d\d?)/([-+]?\d)")
# Under Classic rules a weapon's range band is its own name, and that pack weighs in grams.
_CLASSIC_MELEE = re.compile(
    "hands|claws|teeth|horns|hooves|stinger|thrasher|club|dagger|blade|foil|cutlass|sword"
    "|broadsword|bayonet|spear|halberd|pike|cudgel"
)
_CLASSIC_GUNS = re.compile(
    "(?:body|auto)Pistol|revolver|carbine|rifle|autoRifle|shotgun|submachinegun|laser[A-Z].*"
)
_TOO_HEAVY = {"weapon": 200, "armor": 1000}  # to be kilograms


def read_items(source: SourceFile, report: Report) -> Iterator[GearDraft]:
    for item in foundry_documents(source):
        name, kind, details = clean_text(item.get("name")), _type(item), body(item)
        if name.startswith("#[CF_tempEntity]"):
            continue
        draft = GearDraft(report, item.place, details={"name": name})
        if kind in _TWODSIX_TYPES and "techLevel" in details:
            _read_twodsix(item, draft)
        elif not _is_mongoose(kind, details):
            continue
        elif _is_for_a_ship(kind, details):
            source.take(item)
            report.note(f'skipped "{name}": it is part of a ship', item.place)
            continue
        else:
            _read_mongoose(item, draft)
        source.take(item)
        draft.details["category"] = _CATEGORIES.get(kind, kind.capitalize())
        if (to_int(details.get("quantity")) or 1) > 1:
            draft.add_note("Quantity", details["quantity"])
        _add_effects(item, draft)
        yield draft


def _type(item: FoundryDocument) -> str:
    return clean_text(item.get("type"))


def _is_mongoose(kind: str, details: FoundryDocument) -> bool:
    """An unofficial system has the same types, with their figures elsewhere."""
    has_part = kind in ("item", "augment") or isinstance(details.get(kind), dict)
    return kind in _MONGOOSE_TYPES and has_part and {"tl", "cost"} <= details.keys()


def _is_for_a_ship(kind: str, details: FoundryDocument) -> bool:
    if kind == "software":
        return _stated(details, "software.class") != "personal"
    return _stated(details, "weapon.scale") == "spacecraft"


def _stated(details: FoundryDocument, path: str) -> str:
    """Blank if it is what a new item starts with."""
    text = as_text(value_at(details, path))
    return "" if text.lower() in _UNSET or to_int(text) == 0 else text


def _put(draft: GearDraft, details: FoundryDocument, paths: dict[str, str]) -> None:
    for key, path in paths.items():
        if _stated(details, path):
            draft.put(key, value_at(details, path))


def _put_tech_level(draft: GearDraft, stored: object) -> None:
    """Items start at TL 0, so that is believed only of one that somebody has priced."""
    if to_int(stored) != 0 or "cost" in draft.details:
        draft.put("tl", stored)


def _put_weapon(draft: GearDraft, weapon: Weapon) -> None:
    draft.put("damage", "" if weapon.damage == "0" else weapon.damage)
    for key in ("magazine", "skill", "traits"):
        draft.put(key, getattr(weapon, key))
    draft.put("dm", str(weapon.dm))


def _add_remarks(
    draft: GearDraft, details: FoundryDocument, traits: dict[str, str], notes: dict[str, str]
) -> None:
    told = as_text(draft.traits).lower()
    flags = (name for name, path in traits.items() if is_true(value_at(details, path)))
    draft.traits += (name for name in flags if name.lower() not in told)
    texts = (html_text(details.get(key)) for key in ("description", "notes"))
    draft.notes += (text for text in texts if text.lower() not in _UNSET)
    for label, path in notes.items():
        draft.add_note(label, _stated(details, path))


def _add_effects(item: FoundryDocument, draft: GearDraft) -> None:
    """What an augment does to whoever has it."""
    for effect in maps_in(item.get("effects")):
        changes = Actor({"effects": [effect]}, {}, [], has_custom_effects=True).changes
        for change in (one for group in changes.values() for one in group):
            what = change.path.removeprefix("characteristics.").removesuffix(".value")
            draft.add_note("Effect", f"{what.replace('.', ' ')}, {change.mode} {change.written}")


def _read_mongoose(item: FoundryDocument, draft: GearDraft) -> None:
    details = body(item)
    _put(draft, details, {"cost": "cost", "kg": "weight", "rads": "armour.rad"})
    _put_tech_level(draft, details.get("tl"))
    if (allowed := to_int(details.get("legality"))) is not None and allowed < _HARMLESS:
        draft.put("legality", str(allowed + 1))
    if _type(item) == "weapon":
        weapon = _mongoose_weapon(details, draft)
        _put_weapon(draft, weapon)
        draft.put("range", weapon.range or ("melee" if weapon.skill.startswith("Melee") else ""))
        _put(draft, details, {"magazine-cost": "weapon.magazineCost"})
    if _type(item) == "armour":
        _put_mongoose_armour(details, draft)
    _add_remarks(draft, details, _MONGOOSE_TRAITS, _MONGOOSE_NOTES)


def _mongoose_weapon(details: FoundryDocument, draft: GearDraft) -> Weapon:
    """A gun may still have the skill that every new weapon starts with."""
    nobody = Draft(draft.report, draft.place)
    weapon = mongoose.read_weapon(_NOBODY, nobody, "", details["weapon"])
    if weapon.characteristic not in ("", "DEX"):
        draft.add_note("Attacks with", weapon.characteristic)
    is_unset = weapon.range and value_at(details, "weapon.skill") == "melee.unarmed"
    return weapon._replace(skill="") if is_unset else weapon


def _put_mongoose_armour(details: FoundryDocument, draft: GearDraft) -> None:
    """Its other protection adds to the first."""
    first = filled_text(value_at(details, "armour.protection")) or "0"
    extra, against = (_stated(details, f"armour.other{key}") for key in ("Protection", "Types"))
    if extra and against and first.isdecimal() and extra.isdecimal():
        first += (
            f", {int(first[:6]) + int(extra[:6])} against {_kinds(re.findall('[^ ,]+', against))}"
        )
    elif extra:
        draft.add_note("Other protection", f"+{extra} {against}")
    draft.put("protection", first)
    draft.put("skill", mongoose.skill_title(_NOBODY, value_at(details, "armour.skill")))


def _kinds(damage_types: list[str]) -> str:
    *others, last = ("lasers" if kind == "laser" else kind for kind in damage_types)
    return f"{', '.join(others)} and {last}" if others else last


def _read_twodsix(item: FoundryDocument, draft: GearDraft) -> None:
    details = body(item)
    _put(draft, details, {"cost": "price", "legality": "lawLevel", "traits": "features"})
    _put(draft, details, {"magazine-cost": "magazineCost", "rads": "radiationProtection.value"})
    _put_tech_level(draft, details.get("techLevel"))
    _put_mass(item, draft)
    weapon = twodsix.read_weapon(item, None)
    if _type(item) == "weapon":
        # Most packs keep a magazine's size under `ammo`.
        _put_weapon(draft, weapon._replace(magazine=weapon.magazine or _stated(details, "ammo")))
        draft.put("range", _stated(details, "range") or _range_band(_stated(details, "rangeBand")))
    else:
        _put_weapon(draft, Weapon("", skill=weapon.skill, dm=weapon.dm, traits=weapon.traits))
    if _type(item) == "armor":
        _put_twodsix_armour(details, draft)
    _add_remarks(draft, details, _TWODSIX_TRAITS, _TWODSIX_NOTES)
    if not html_text(details.get("description")):
        draft.notes.insert(0, html_text(details.get("shortdescr")))
    draft.add_note("Handling", _handling(_stated(details, "handlingModifiers")))


def _put_mass(item: FoundryDocument, draft: GearDraft) -> None:
    stated, band = _stated(body(item), "weight"), clean_text(body(item).get("rangeBand"))
    is_classic = _CLASSIC_MELEE.fullmatch(band) or _CLASSIC_GUNS.fullmatch(band)
    limit = _TOO_HEAVY.get(_type(item)) if is_classic or _type(item) == "armor" else None
    if limit and (to_int(stated) or 0) >= limit:
        name = draft.details["name"]
        draft.report.note(f'the weight of "{name}", {stated}, is read as grams', draft.place)
        stated += " g"
    draft.put("kg", stated)


def _range_band(band: str) -> str:
    if _CLASSIC_MELEE.fullmatch(band):
        return "melee"
    return re.sub("(?<=[a-z])[A-Z]", lambda capital: f" {capital[0].lower()}", band)


def _put_twodsix_armour(details: FoundryDocument, draft: GearDraft) -> None:
    """Packs store a book's second figure as it is printed. One that is no higher must add."""
    first, second = _stated(details, "armor") or "0", _stated(details, "secondaryArmor.value")
    against = re.findall("[^ ;]+", as_text(value_at(details, "secondaryArmor.protectionTypes")))
    if second and against:
        usual, other = to_int(first) or 0, to_int(second) or 0
        total = usual + other if 0 < other <= usual else second
        draft.put("protection", f"{first}, {total} against {_kinds(against)}")
        if first != "0":
            draft.add_note("Protection", f"stored as {first} and {second}, which Foundry adds up")
    else:
        draft.put("protection", f"{first}/{second}" if second else first)


def _handling(text: str) -> str:
    """`STR 6/-2 11/+2` in words."""
    if not (found := _HANDLING.fullmatch(text)):
        return text
    score, low, penalty, high, bonus = found.groups()
    ends = ((penalty, f"{low} or less"), (bonus, f"{high} or more"))
    return ", ".join(f"DM {int(dm):+} with {score} {end}" for dm, end in ends if int(dm))
