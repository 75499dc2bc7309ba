"""Actors of the twodsix Foundry system."""

import re

from generator.importers.character import equipment
from generator.importers.character.draft import Draft
from generator.importers.character.foundry.actor import (
    Actor,
    FoundryDocument,
    add_fields,
    add_gear,
    add_notes,
    add_score,
    adjust,
    body,
    in_use,
    leave_out,
)
from generator.importers.character.scores import HIGHEST_SCORE, characteristic
from generator.importers.character.skills import split_name
from generator.importers.values import (
    clean_text,
    filled_text,
    normalise_key,
    parse_credits,
    to_int,
    value_at,
)
from generator.records.character import HITS, NOTHING, PHYSICAL_CHECKS, SIX, Armour, Skill, Weapon

_SCORES = ("strength", "dexterity", "endurance", "intelligence", "education", "socialStanding")
# These are on every actor, whether or not its game uses them.
EXTRA_SCORES = {"PSI": "psionicStrength", "Stamina": "stamina", "Lifeblood": "lifeblood"}
EXTRA_SCORES |= {f"ALT{number}": f"alternative{number}" for number in (1, 2, 3)}
_DM_IN_FORMULA = re.compile(r"@characteristics\.(\w{1,30})\.mod")
_FIELDS = {"age": "age.value", "species": "species", "gender": "gender", "homeworld": "homeWorld"}
_NOTES = {"Contacts": "contacts", "Pension": "finances.pension", "Debt": "finances.debt"}
_ARMOUR = "primaryArmor.value"
_GEAR = {"armor", "augment", "career", "component", "computer", "consumable", "equipment", "junk"}
_GEAR |= {"psiAbility", "ship_position", "species", "spell", "storage", "tool", "trait"}


def recognises(actor: Actor) -> bool:
    is_animal = actor.document["type"] == "animal" and "hits" in actor.body
    return is_animal or bool(value_at(actor.body, "characteristics.strength.value") is not None)


def read(actor: Actor, draft: Draft) -> None:
    _add_scores(actor, draft)
    add_fields(draft, actor, _FIELDS)
    _add_cash(actor, draft)
    adjust(draft, PHYSICAL_CHECKS, actor.changed("conditions.encumberedEffect"))
    skills = {id(item): _skill(actor, draft, item) for item in actor.items_of("skills")}
    draft.skills += filter(None, skills.values())
    by_id = {clean_text(item.get("_id")): skills[id(item)] for item in actor.items_of("skills")}
    add_notes(draft, actor, "description", "bio", "notes", labelled=_NOTES)
    for item in actor.items:
        match clean_text(item.get("type")):
            case "weapon":
                draft.weapons.append(
                    read_weapon(item, by_id.get(clean_text(body(item).get("skill"))))
                )
            case "armor" if in_use(item):
                draft.armour.append(
                    Armour(clean_text(item.get("name")), clean_text(body(item).get("armor")))
                )
            case kind if kind != "skills":
                add_gear(draft, item, _GEAR)
    _add_up_armour(actor, draft)


def _add_scores(actor: Actor, draft: Draft) -> None:
    for name, key in zip(SIX, _SCORES, strict=True):
        path = f"characteristics.{key}"
        if (score := draft.checked_score(name, value_at(actor.body, f"{path}.value"))) is not None:
            score = actor.changed(f"{path}.value", score)
            add_score(draft, name, score, value_at(actor.body, f"{path}.damage"))
            # The DM that effects start from, under the system's default settings.
            dm = draft.details.get("current", {}).get(name, draft.scores[name]) // 3 - 2
            adjust(draft, name, actor.changed(f"{path}.mod", dm) - dm)
    for name, key in EXTRA_SCORES.items():
        path = f"characteristics.{key}.value"
        if (score := to_int(value_at(actor.body, path))) is not None:
            draft.optional_scores[name] = max(0, min(actor.changed(path, score), HIGHEST_SCORE))
    hits, left = (
        to_int(value_at(actor.body, "hits.max")),
        to_int(value_at(actor.body, "hits.value")),
    )
    if hits and (actor.document["type"] == "animal" or not draft.scores):
        draft.put("hits", str(hits))
        if left is not None and left < hits and not draft.scores:
            draft.wound(HITS, left)


def _add_cash(actor: Actor, draft: Draft) -> None:
    typed = parse_credits(filled_text(value_at(actor.body, "finances.cash")))
    number = to_int(value_at(actor.body, "financeValues.cash"))
    if cash := (typed if isinstance(typed, int) else None) or number or typed:
        draft.details["credits"] = cash


def _skill(actor: Actor, draft: Draft, item: FoundryDocument) -> Skill | None:
    title, level = clean_text(item.get("name")), to_int(body(item).get("value"))
    placeholder = clean_text(actor.body.get("untrainedSkill")) or None
    if (
        level is None
        or normalise_key(title) in ("", "untrained")
        or item.get("_id", "") == placeholder
    ):
        return None
    level = actor.changed(f"skills.{title}", level)
    if level < 0:
        return None
    named, dice = (clean_text(body(item).get(key)) for key in ("characteristic", "rolltype"))
    paired = characteristic(named) or ""
    if not paired and named.upper() not in ("", "NONE"):
        leave_out(draft, f"the characteristic {named} of {title}", item)
    if dice in ("Advantage", "Disadvantage"):
        leave_out(draft, f"the {dice.lower()} on {title}", item)
    return Skill(*split_name(title), min(level, 99), paired)


def read_weapon(item: FoundryDocument, skill: Skill | None) -> Weapon:
    details = body(item)
    traits = [
        f"{label} {value}"
        for label, key in (("ROF", "rateOfFire"), ("AP", "armorPiercing"))
        if (value := equipment.unless_zero(filled_text(details.get(key))))
    ]
    fallback = Skill(*split_name(clean_text(details.get("associatedSkillName"))))
    damage, has_dm = _DM_IN_FORMULA.subn(_dm_in_words, clean_text(details.get("damage")))
    return Weapon(
        name=clean_text(item.get("name")),
        damage=damage,
        range=equipment.unless_zero(clean_text(details.get("range"))),
        skill=(skill or fallback).title,
        dm=to_int(details.get("skillModifier")) or 0,
        magazine=equipment.unless_zero(clean_text(details.get("magazineSize"))),
        traits=", ".join(traits),
        adds="" if has_dm else NOTHING,  # the formula is all that Foundry rolls
    )


def _dm_in_words(found: re.Match[str]) -> str:
    return f"{characteristic(found[1]) or found[1]} DM"


def _add_up_armour(actor: Actor, draft: Draft) -> None:
    """A traveller's layers add, as they do by default. Others have only the stored total."""
    stored = to_int(value_at(actor.body, _ARMOUR)) or 0
    layers = [to_int(piece.protection) or 0 for piece in draft.armour]
    for piece in draft.armour:
        if piece.protection and to_int(piece.protection) is None:
            leave_out(draft, f'"{piece.name}" ({piece.protection}) from the total of armour')
    total = actor.changed(_ARMOUR, sum(layers))
    if stored and actor.document["type"] != "traveller":
        total = actor.changed(_ARMOUR, stored)
    elif not any(actor.items_of("armor")):
        total = max(stored, total)
    elif stored != total and stored == max(layers, default=0) != sum(layers):
        message = f"the layers of armour are added, though the stored total is {stored}"
        draft.report.note(message, draft.place)
    draft.armour += (
        Armour(effect.source, str(effect.amount) if effect.mode == "add" else "")
        for effect in actor.changes.get(normalise_key(_ARMOUR), [])
        if effect in actor.applied
    )
    if total > 0 and not draft.armour:
        draft.armour.append(Armour("", str(total)))
    if total > 0:
        draft.details["protection"] = str(total)
