"""Actors exported from Foundry VTT. Each game system is told by the shape of its scores."""

from collections.abc import Iterator
from dataclasses import replace

from generator.importers.character.draft import Draft
from generator.importers.character.foundry import mongoose, twodsix
from generator.importers.character.foundry.actor import Actor, body, name_unapplied_effects
from generator.importers.values import clean_text, maps_in, value_at
from generator.problems import Report
from generator.sources.tree import Fields

_OTHER_SYSTEM = "it comes from a game system that refscreen cannot read"
_CHARACTER_TYPES = {"traveller", "npc", "creature", "robot", "animal"}


def is_document(record: Fields) -> bool:
    has_body = isinstance(record.get("system", record.get("data")), dict)
    is_stamped = (
        value_at(record, "_stats.coreVersion") is not None
    )  # a journal or table has no type
    return is_stamped or (
        "type" in record and (has_body or "_key" in record or "sorting" in record)
    )


def read_actor(record: Fields, report: Report) -> Iterator[Draft]:
    name, kind = clean_text(record.get("name")), clean_text(record.get("type"))
    actor = Actor(record, body(record), maps_in(record.get("items")))
    if clean_text(record.get("_key")).startswith("!folders!") or kind == "Actor":
        reason = "it is a folder"
    elif name.startswith("#[CF_tempEntity]"):
        reason = "it stands in for a folder"
    elif kind == "character":  # neither system has this type, though others share their keys
        reason = _OTHER_SYSTEM
    elif not kind:
        reason = "it is no actor"
    elif kind not in _CHARACTER_TYPES:
        reason = f'its type is "{kind}", which is no character'
    elif reader := next((one for one in (mongoose, twodsix) if one.recognises(actor)), None):
        draft = Draft(report, record.place, details={"name": name})
        actor = replace(actor, has_custom_effects=reader is twodsix)
        reader.read(actor, draft)
        name_unapplied_effects(actor, draft)
        if draft.scores:
            draft.warn_of_missing_scores()
        yield draft
        return
    else:
        reason = _OTHER_SYSTEM
    report.note(f'skipped "{name}": {reason}', record.place)
