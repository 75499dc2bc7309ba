"""Editing, copying and deleting records."""

from generator.designer.design import Edit, Json, LoadedProject
from generator.problems import input_error, unknown
from generator.records.character import characters_among

_MOST_NAMES = 100
EDITS: dict[str, type[Edit]] = {}


def form(loaded: LoadedProject) -> Json:
    records = loaded.document.records if loaded.document else ()
    return {
        "characters": [record.name for record in records[:_MOST_NAMES]],
        "characterCount": len(records),
        "castNoun": "character" if len(characters_among(records)) == len(records) else "record",
    }


def opened(loaded: LoadedProject, record_id: str) -> Json:
    raise input_error(unknown("record", record_id, []))
