"""Adding, renaming, copying and deleting documents."""

from generator.designer.design import Edit, Json, LoadedProject

EDITS: dict[str, type[Edit]] = {}


def form(loaded: LoadedProject) -> Json:
    return {}
