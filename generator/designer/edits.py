"""The parts of the designer: the edits that the page may send, and what its controls show."""

import json

from pydantic import ValidationError

from generator.designer import documents
from generator.designer.blocks import edits as blocks
from generator.designer.design import Edit, Json, LoadedProject
from generator.designer.pasting import AddSector
from generator.designer.records import edits as records
from generator.designer.settings import edits as settings
from generator.designer.tables import edits as tables
from generator.problems import input_error, unknown

_PARTS = (settings, documents, blocks, tables, records)
EDITS: dict[str, type[Edit]] = {name: edit for one in _PARTS for name, edit in one.EDITS.items()}
EDITS["add-sector"] = AddSector


def read_edit(data: bytes) -> Edit:
    try:
        fields = json.loads(data)
        name = fields.pop("do", None) if isinstance(fields, dict) else None
        if not isinstance(name, str) or name not in EDITS:
            raise ValueError(unknown("edit", str(name), EDITS))
        return EDITS[name].model_validate(fields)
    except ValidationError as error:
        raise input_error(f"this edit cannot be made: {error.errors()[0]['msg']}") from error
    except (ValueError, RecursionError) as error:
        raise input_error(f"this edit cannot be made: {error}") from error


def form(loaded: LoadedProject) -> Json:
    return {key: value for part in _PARTS for key, value in part.form(loaded).items()}
