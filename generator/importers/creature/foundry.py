"""Foundry's creatures and animals. They are read as characters first, and then as what they are."""

import re
from collections.abc import Iterator

from generator.importers import SourceFile
from generator.importers.character.draft import Draft
from generator.importers.character.foundry import mongoose, read_actor
from generator.importers.character.foundry.actor import Actor, body, leave_out
from generator.importers.creature.draft import IN_PLACE_OF, CreatureDraft
from generator.importers.entries import foundry_documents
from generator.importers.values import (
    as_text,
    clean_text,
    filled_text,
    maps_in,
    split_list,
    to_int,
    value_at,
)
from generator.problems import Report
from generator.records.character import HITS, SIX
from generator.sources.html import html_text

_TYPES = ("creature", "animal")
_SPEED_BANDS = "idle,very slow,slow,medium,high,fast,very fast,subsonic,supersonic,hypersonic"
_FLYER = re.compile(r"Flyer (\d)")
_RATED = re.compile(r"(\D+) \+?(-?\d\d?)")

# What a new twodsix animal starts with. Packs leave them in place, even on predators.
_UNSET_SCORE = 7
_UNSET_NICHE, _UNSET_SUBTYPE = "herbivore", "filter"
_UNSET_NUMBER, _UNSET_TERRAIN, _UNSET_REACTION = "1d6", "plains", ("9", "6")
_OTHER_HERBIVORES = ("grazer", "intermittent")
_MOVEMENTS = ("walk", "fly", "swim", "climb", "burrow")


def read_actors(source: SourceFile, report: Report) -> Iterator[CreatureDraft]:
    if not source.is_structured or not any(kind in source.text for kind in _TYPES):
        return
    for document in foundry_documents(source):
        if clean_text(document.get("type")) not in _TYPES:
            continue
        source.take(document)
        actor = Actor(document, body(document), maps_in(document.get("items")))
        for person in read_actor(document, report):
            draft = CreatureDraft(report, person.place, notes=person.notes)
            draft.body = person
            draft.details["name"] = person.details["name"]
            (_read_mongoose if mongoose.recognises(actor) else _read_twodsix)(actor, draft)
            _move_details(person, draft)
            yield draft


def _move_details(person: Draft, draft: CreatureDraft) -> None:
    """Whatever only a character has a field for goes into the notes."""
    details = person.details
    if "hits" in details:
        draft.details["hits"] = details.pop("hits")
    draft.put("armour", details.pop("protection", ""))
    draft.add_note("Armour", ", ".join(" ".join(one) for one in person.armour if one.name))
    draft.add_note("Gear", ", ".join(person.gear))
    for name, dm in details.pop("adjustments", {}).items():
        leave_out(draft.body, f"the DM of {dm:+} on {name} checks, which is in the notes")
        draft.add_note(f"DM on {name} checks", f"{dm:+}")
    for key in [key for key in details if key not in ("name", "current")]:
        draft.add_note(key, str(details.pop(key)))


def _read_mongoose(actor: Actor, draft: CreatureDraft) -> None:
    behaviour = html_text(actor.body.get("behaviour"))
    traits = mongoose.trait_names(actor.body.get("traits"))
    noted = (f"Behaviour: {as_text(behaviour)}", f"Traits: {traits}")
    draft.notes[:] = [note for note in draft.notes if note not in noted]
    words = (re.sub("(?<=[a-z])(?=[A-Z])", "-", word) for word in behaviour.split())
    draft.put("behaviour", ", ".join(word.strip(",") for word in words).capitalize())
    draft.put("traits", [_trait(trait) for trait in split_list(traits)])
    if size := to_int(actor.body.get("size")):
        draft.traits.append(f"{'Large' if size > 0 else 'Small'} ({size:+})")
    # The `value` beside it stays at 6, whatever the creature.
    draft.put("speed", value_at(actor.body, "speed.base") or value_at(actor.body, "speed.value"))
    if not any(actor.items_of("armour")) and "protection" not in draft.body.details:
        stored = to_int(value_at(actor.body, "armour.protection"))
        draft.put("armour", str(stored or ""))


def _trait(trait: str) -> str:
    """A flyer's number is a speed band, and any other is a rating."""
    if found := _FLYER.fullmatch(trait):
        return f"Flyer ({_SPEED_BANDS.split(',')[int(found[1])]})"
    if found := _RATED.fullmatch(trait):
        sign = "+" if "Metabolism" in trait else ""
        return f"{found[1]} ({int(found[2]):{sign}})"
    return trait.replace("Iu Vision", "IR/UV Vision")


def _read_twodsix(actor: Actor, draft: CreatureDraft) -> None:
    _name_scores(actor, draft)
    _add_movement(actor, draft)
    _add_habits(actor, draft)
    for item in actor.items_of("trait"):
        if (name := clean_text(item.get("name"))) in draft.body.gear:
            draft.body.gear.remove(name)
        draft.traits.append(name)
    told = as_text(draft.notes)
    for item in actor.items_of("trait", "weapon"):
        name, text = clean_text(item.get("name")), html_text(body(item).get("description"))
        if as_text(text) not in told and text.lower() != f"{name} attack".lower():
            draft.add_note(name, text)
    if not draft.put("size", size := filled_text(actor.body.get("size"))):
        draft.add_note("Size", size)
    draft.add_note("Morale DM", actor.body.get("moraleDM"))
    if second := to_int(value_at(actor.body, "secondaryArmor.value")):
        against = as_text(value_at(actor.body, "secondaryArmor.protectionTypes"))
        draft.add_note("Secondary armour", f"{second} {against}")


def _name_scores(actor: Actor, draft: CreatureDraft) -> None:
    """An export does not say which rules its world plays by, but its scores show it."""
    person, names = draft.body, dict(zip(SIX, SIX, strict=True)) | IN_PLACE_OF
    scores, hits = person.scores, person.details.get("hits")
    is_unset = [scores.get(name) == _UNSET_SCORE for name in SIX]
    if all(is_unset) and hits not in (None, 3 * _UNSET_SCORE):
        names = {}
        left = to_int(value_at(actor.body, "hits.value"))
        person.details["current"] = {HITS: left} if left is not None and left < hits else {}
    elif scores.get("DEX") == 0 and all(is_unset[3:]):
        # Cepheus Atom has two scores, and keeps the second in place of STR.
        names = {"END": "END", "STR": "Lifeblood"}
        if hits not in (None, total := sum(scores.get(name, 0) for name in names)):
            name = draft.details["name"]
            message = f'"{name}" has {hits} Hits, but its END and Lifeblood come to {total}'
            draft.report.warn(message, draft.place)
    person.scores = {new: scores[old] for old, new in names.items() if old in scores}
    wounds = person.details.get("current", {}).items()
    names[HITS] = HITS
    person.details["current"] = {names[old]: left for old, left in wounds if old in names}


def _add_movement(actor: Actor, draft: CreatureDraft) -> None:
    unit = filled_text(value_at(actor.body, "movement.units")) or "m"
    stated = {way: filled_text(value_at(actor.body, f"movement.{way}")) for way in _MOVEMENTS}
    speeds = {way: f"{text} {unit}" for way, text in stated.items() if text not in ("", "0")}
    if unit == "m":
        draft.put("speed", next(iter(speeds.values()), stated["walk"]))
    if unit != "m" or speeds.keys() - {"walk"}:
        draft.add_note("Speed", speeds)


def _add_habits(actor: Actor, draft: CreatureDraft) -> None:
    """Its niche, number, terrain and reactions, but for those that nobody has set."""
    paths = ("animalType.niche", "animalType.subtype", "numberAppearing", "location")
    niche, subtype, number, terrain, attack, flee = (
        filled_text(value_at(actor.body, path))
        for path in (*paths, "reaction.attack", "reaction.flee")
    )
    is_usual_reaction = (attack, flee) == _UNSET_REACTION
    unset = []
    for label, value, is_unset in (
        ("behaviour", niche, niche == _UNSET_NICHE and subtype not in _OTHER_HERBIVORES),
        ("behaviour", subtype, subtype == _UNSET_SUBTYPE),
        ("number appearing", number, number == _UNSET_NUMBER),
        ("terrain", terrain.capitalize(), terrain == _UNSET_TERRAIN),
        ("attacks on", attack, is_usual_reaction),
        ("flees on", flee, is_usual_reaction),
    ):
        if is_unset:
            unset.append(value if label == "behaviour" else f"{label} {value.lower()}")
        else:
            draft.put(label, value)
    if unset:
        why = "since every new animal starts with them"
        message = f'left out of "{draft.details["name"]}", {why}: {", ".join(unset)}'
        draft.report.note(message, draft.place)
