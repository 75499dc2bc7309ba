"""Ships exported from Foundry VTT: twodsix's `ship`, and the `spacecraft` of Mongoose's system."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from generator.importers.character.foundry.actor import body
from generator.importers.entries import foundry_documents
from generator.importers.ship.counts import capitalised, times
from generator.importers.ship.draft import ShipDraft
from generator.importers.ship.weapons import SIZES
from generator.importers.source import SourceFile
from generator.importers.values import (
    clean_text,
    is_true,
    maps_by_key,
    maps_in,
    to_int,
    value_at,
)
from generator.problems import Report
from generator.records.ship import ShipWeapon
from generator.sources.html import html_text
from generator.sources.tree import Fields, place_of

Item = dict[str, Any]

_MILLION = 10**6
_NUMBER = re.compile(r"\d{1,15}(?:\.\d{1,20})?(?:[eE][-+]?\d\d?)?")
_UNNAMED = re.compile(r"New (\w+)")
_TWODSIX_FIGURES = {
    "tl": "techLevel",
    "tons": "shipStats.mass.max",
    "hull points": "shipStats.hull.max",
    "armour": "shipStats.armor.max",
    "fuel": "shipStats.fuel.max",
    "Price (MCr)": "shipValue",
    "mortgage": "mortgageCost",
    "maintenance": "maintenanceCost",
}
# Mongoose's system stores no price, so it is added up as that system does. These hull options
# cost a share of the hull's own price, and these so many MCr a ton.
_HULL_SHARES = {"reinforced": "0.5", "light": "-0.25", "military": "0.25", "nonGravity": "-0.5"}
_HULL_SHARES |= dict.fromkeys(("doubleHull", "hamsterCage", "solarCoating"), "0")
_HULL_RATES = {"basicStealth": "0.04", "improvedStealth": "0.1", "enhancedStealth": "0.5"}
_HULL_RATES |= {"advancedStealth": "1", "radiationShielding": "0.025", "reflec": "0.1"}
_PRICED = ("hardware", "software", "weapon")
_BULKHEAD_RATE = Fraction(2, 100)
_STANDARD_DESIGN = Fraction(9, 10)
_NATURAL_ARMOUR = {"planetoid": 2, "buffered": 4}


def read_foundry(source: SourceFile, report: Report) -> Iterator[ShipDraft]:
    documents = list(foundry_documents(source))
    names = {clean_text(one.get("_id")): clean_text(one.get("name")) for one in documents}
    for actor in documents:
        kind, system = clean_text(actor.get("type")), body(actor)
        draft = ShipDraft(report, actor.place)
        if kind == "spacecraft" and isinstance(system.get("spacecraft"), dict):
            reader = _read_mongoose
        elif kind == "ship" and isinstance(value_at(system, "shipStats.mass"), dict):
            reader = _read_twodsix
        else:
            if kind == "ship" and "shipStats" in system:
                why = "it is a ship from a version of twodsix that kept no tons or drives"
                report.note(f'skipped "{clean_text(actor.get("name"))}": {why}', actor.place)
                source.take(actor)
            continue
        source.take(actor)
        draft.put("name", actor.get("name"))
        for key in ("description", "notes"):
            draft.put("notes", html_text(system.get(key)))
        try:
            reader(draft, actor, names)
        except ValueError as error:
            draft.error(f'the crew of "{draft.name}" {error}', actor.place)
        yield draft


def _number(tree: object, path: str) -> Fraction:
    text = clean_text(value_at(tree, path))
    return Fraction(text) if _NUMBER.fullmatch(text) else Fraction()


def _figure(value: Fraction) -> str:
    """With two decimals, so that it is not taken for thousands."""
    return str(value) if value.denominator == 1 else f"{float(value):.2f}"


def _quantity(item: Item) -> int:
    count = to_int(body(item).get("quantity"))
    return 1 if count is None else max(count, 0)


def _label(item: Item) -> str:
    return times(clean_text(item.get("name")), _quantity(item))


def _add_berths(draft: ShipDraft, item: Item) -> None:
    name = clean_text(item.get("name"))
    is_low = re.search(r"(?i)\blow\b|cryo", name) and "emergency" not in name.lower()
    is_stateroom = "stateroom" in name.lower()
    if is_low or is_stateroom:
        draft.add_berths("low_berths" if is_low else "staterooms", _quantity(item))
    if not re.fullmatch(r"(?i)(?:standard )?staterooms?|low berths?", name):
        draft.systems.append(_label(item))


def _read_twodsix(draft: ShipDraft, actor: Fields, names: Mapping[str, str]) -> None:
    """A figure that nobody has filled in is 0 there, and is not stated here."""
    system, items = body(actor), maps_in(actor.get("items"))
    for label, path in _TWODSIX_FIGURES.items():
        if clean_text(value := value_at(system, path)).strip("0.,"):
            draft.put(label, value)
    if "armour" not in draft.details and _number(system, "shipStats.armor.value"):
        draft.put("armour", value_at(system, "shipStats.armor.value"))
    if hold := _number(system, "weightStats.available") + _number(system, "weightStats.cargo"):
        is_overloaded = clean_text(value_at(system, "weightStats.available")).startswith("-")
        draft.put("cargo", "" if is_overloaded else _figure(hold))
    for key, drive in (("jump", "jDrive"), ("thrust", "mDrive")):
        if _number(system, f"shipStats.drives.{drive}.rating"):
            draft.put(key, value_at(system, f"shipStats.drives.{drive}.rating"))
    carried = []
    for item in items:
        if item.get("type") == "component" and body(item).get("subtype") != "cargo":
            _read_component(draft, item)
        elif item.get("type") != "ship_position" and not _UNNAMED.fullmatch(_name(item)):
            carried.append(_label(item))
    if (armour := clean_text(value_at(system, "shipStats.armor.name"))) not in draft.systems:
        draft.systems.append(armour)
    _read_twodsix_crew(draft, system, items, names)
    draft.add_note("Carried", carried)
    draft.add_note("Cargo", html_text(system.get("cargo")))
    draft.add_note("Finances", html_text(system.get("financeNotes") or system.get("finances")))


def _name(item: Item) -> str:
    return clean_text(item.get("name"))


def _read_component(draft: ShipDraft, item: Item) -> None:
    name, part = _name(item), body(item)
    subtype, rating = clean_text(part.get("subtype")), clean_text(part.get("rating"))
    drive = re.search(r"(?i)\b(?:(j)|m)(?:[- ]?drive|ump|an\w+)\b", name)
    if not _quantity(item):
        return
    if subtype == "armament":
        damage = clean_text(part.get("damage"))
        weapon = {
            "name": name,
            "mounts": str(_quantity(item)),
            "damage": damage.strip("0") and damage,
        }
        draft.put("weapons", [weapon | {"rating": rating}], place_of(item))
    elif subtype.startswith("accom"):  # it has been spelt in two ways
        _add_berths(draft, item)
    elif subtype == "drive" and drive:
        if (key := "jump" if drive[1] else "thrust") not in draft.details:
            draft.put(key, rating, place_of(item))
    elif subtype == "mount":
        draft.systems += [re.sub(r" #?\d+$", "", name)] * min(_quantity(item), 1000)
    elif unnamed := _UNNAMED.fullmatch(name):
        draft.systems.append(rating and f"{capitalised(unnamed[1])}: {rating}")
    elif subtype != "fuel" and name.lower() not in ("base hull", "hull", "bridge", "power plant"):
        draft.systems.append(f"{_label(item)} ({rating})" if rating else _label(item))


def _read_twodsix_crew(
    draft: ShipDraft, system: Item, items: list[Item], names: Mapping[str, str]
) -> None:
    crew, seated = system.get("crew"), system.get("shipPositionActorIds")
    for post, who in crew.items() if isinstance(crew, dict) else ():
        if clean_text(who):
            draft.crew.fill(clean_text(value_at(system, f"crewLabel.{post}")) or post, who)
    holders: dict[str, list[str]] = {}
    for actor, position in seated.items() if isinstance(seated, dict) else ():
        holders.setdefault(clean_text(position), []).append(names.get(actor, ""))
    for item in items:
        if item.get("type") == "ship_position" and not _UNNAMED.fullmatch(_name(item)):
            draft.crew.seat(_name(item), holders.get(clean_text(item.get("_id")), []), 1)


def _read_mongoose(draft: ShipDraft, actor: Fields, names: Mapping[str, str]) -> None:
    system, items = body(actor), maps_in(actor.get("items"))
    craft = system["spacecraft"]
    for label, key in (("class", "type"), ("tons", "dtons"), ("tl", "tl")):
        draft.put(label, craft.get(key))
    draft.put("hull points", value_at(system, "hits.max"))
    hardware: dict[str, list[Item]] = {}
    for item in items:
        if item.get("type") == "hardware":
            hardware.setdefault(clean_text(value_at(body(item), "hardware.system")), []).append(
                item
            )
    _read_ratings(draft, craft, hardware)
    options = clean_text(craft.get("hullOptions")).split()
    for word in filter(None, (clean_text(craft.get("configuration")), *options)):
        draft.systems.append(f"{re.sub('(?=[A-Z])', ' ', word).capitalize()} hull")
    by_id = {clean_text(item.get("_id")): item for item in items}
    mounted: set[str] = set()
    for kind, parts in hardware.items():
        for item in parts:
            if held := _held_by(item, by_id):
                mounted.update(held)
                _read_mount(draft, item, [(by_id[key], count) for key, count in held.items()])
            elif kind == "stateroom" or "low berth" in _name(item).lower():
                _add_berths(draft, item)
            elif kind not in ("j-drive", "m-drive", "fuel", "cargo"):
                draft.systems.append(_label(item))
    draft.systems += (_name(item) for item in items if item.get("type") == "software")
    others = (item for item in items if item.get("type") not in ("hardware", "software", "role"))
    carried = [_label(item) for item in others if clean_text(item.get("_id")) not in mounted]
    draft.add_note("Carried", carried)
    seats = maps_by_key(value_at(system, "crewed.crew"))
    holders: dict[str, list[str]] = {}
    for key, roles in seats.items():
        for role in roles:
            holders.setdefault(role, []).append(names.get(key, ""))
    for item in (item for item in items if item.get("type") == "role"):
        places = int(_number(body(item), "role.positions")) or 1
        draft.crew.seat(_name(item), holders.get(clean_text(item.get("_id")), []), places)
    _add_up_price(draft, craft, items, by_id)


def _read_ratings(draft: ShipDraft, craft: Item, hardware: Mapping[str, list[Item]]) -> None:
    """The hardware outranks the stored figures, which go stale until the sheet is opened."""

    def ratings(kind: str, each: bool = False) -> list[Fraction]:
        parts = hardware.get(kind, ())
        return [
            _number(body(one), "hardware.rating") * (_quantity(one) if each else 1) for one in parts
        ]

    natural = _NATURAL_ARMOUR.get(clean_text(craft.get("configuration")), 0)
    thrusts = [
        Fraction(rating // 2) if is_true(value_at(body(one), "hardware.concealedDrive")) else rating
        for one, rating in zip(hardware.get("m-drive", ()), ratings("m-drive"), strict=True)
    ]
    worked_out = {
        ("jump", "jdrive"): max(ratings("j-drive"), default=0),
        ("thrust", "mdrive"): max(thrusts, default=0),
        ("armour", "armour"): sum(ratings("armour")) + natural,
        ("fuel", "fuel.max"): sum(ratings("fuel", each=True)),
        ("cargo", "cargo"): sum(ratings("cargo", each=True)),
    }
    for (key, path), value in worked_out.items():
        draft.put(key, _figure(Fraction(value or _number(craft, path))))


def _held_by(mount: Item, by_id: Mapping[str, Item]) -> dict[str, int]:
    held = maps_by_key(value_at(body(mount), "hardware.weapons"))
    return {key: int(_number(one, "quantity")) or 1 for key, one in held.items() if key in by_id}


def _read_mount(draft: ShipDraft, mount: Item, held: list[tuple[Item, int]]) -> None:
    kind = clean_text(value_at(body(mount), "hardware.mount"))
    sizes = {f"turret{size}": f"{word} turret" for size, word in enumerate(SIZES, 1)}
    name = (sizes | {"fixed": "fixed mount"}).get(kind) or " ".join(kind.split(".")[::-1])
    for weapon, linked in held:
        damage = clean_text(value_at(body(weapon), "weapon.damage"))
        if _quantity(mount):
            draft.weapons.append(ShipWeapon(_name(weapon), damage, name, _quantity(mount), linked))


def _add_up_price(
    draft: ShipDraft, craft: Item, items: list[Item], by_id: Mapping[str, Item]
) -> None:
    """Its `cost` is only the hull's. Hardware is in MCr, and weapons and software in credits."""
    hull = _number(craft, "baseCost") or _number(craft, "cost")
    options = clean_text(craft.get("hullOptions")).split()
    unpriced = [one for one in options if one not in _HULL_SHARES | _HULL_RATES]
    why = f'its hull option "{unpriced[0]}"' if unpriced else "" if hull else "its hull"
    for item in items:
        cost = body(item).get("cost", "0")
        if item.get("type") in _PRICED and not _NUMBER.fullmatch(clean_text(cost)):
            why = why or f'its part "{_name(item)}"'
    if why:
        draft.report.warn(f'"{draft.name}" gets no price, since {why} has none', draft.place)
        return
    total = hull * (1 + sum(Fraction(_HULL_SHARES.get(one, 0)) for one in options))
    total += _number(craft, "dtons") * sum(Fraction(_HULL_RATES.get(one, 0)) for one in options)
    for item in items:
        part, cost = body(item), _number(body(item), "cost")
        if item.get("type") == "software":
            total += cost / _MILLION
        elif item.get("type") == "hardware":
            if value_at(part, "hardware.system") in ("fuel", "cargo"):
                cost = Fraction()
            for key, count in _held_by(item, by_id).items():
                cost += _number(body(by_id[key]), "cost") * count / _MILLION
            if is_true(value_at(part, "hardware.armouredBulkhead")):
                cost += _number(part, "hardware.tons") * _BULKHEAD_RATE
            total += cost * _quantity(item)
    discount = _STANDARD_DESIGN if is_true(craft.get("isStandardDesign")) else 1
    draft.put("price", f"Cr{round(total * discount * _MILLION)}")
