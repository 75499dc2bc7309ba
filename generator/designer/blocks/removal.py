"""Taking blocks that no longer exist out of a document, and leaving the rest as it was written."""

from collections.abc import Callable, Collection
from typing import Any

from generator.designer.rewriting import styled
from generator.project.settings import Settings, listed

IsGone = Callable[[str], bool]


def lists_only(settings: Settings, is_gone: IsGone) -> bool:
    """Whether the document has a list of its own, of which nothing would be left."""
    named = (*settings.blocks, *settings.add, *settings.panel_blocks)
    is_listed = bool(settings.blocks) or settings.panels_are_filled
    return is_listed and all(is_gone(e.id) or e.id in settings.remove for e in named)


def take_out(fields: Any, is_gone: IsGone, is_bare: bool, built_in: Collection[str] = ()) -> None:
    """From a document's map in the tree. One that `is_bare` goes back to the usual blocks."""
    had_list = bool(fields.get("blocks"))
    for key in ("blocks", "add"):
        _drop(fields, key, is_gone)
    # A system's block that the table stood in for must not come back unasked.
    _drop(fields, "remove", lambda name: is_gone(name) and name not in built_in)
    if is_bare:
        fields.pop("remove", None)
    if isinstance(pins := fields.get("pins"), dict) and any(map(is_gone, pins)):
        for name in [name for name in pins if is_gone(name)]:
            del pins[name]
        if not pins:
            del fields["pins"]
    if isinstance(side := fields.get("player-side"), dict):
        _drop(side, "blocks", is_gone)
    panels = fields.get("panels")
    panels = panels if isinstance(panels, list) else []
    for panel in (one for one in panels if isinstance(one, dict) and "blocks" in one):
        _drop(panel, "blocks", is_gone)
        if is_bare:
            panel.pop("blocks", None)
        elif "blocks" not in panel:
            panel["blocks"] = styled([])
    if had_list and "blocks" not in fields and not is_bare:  # or the preset would come back
        if "add" in fields:
            fields["blocks"] = fields.pop("add")
        else:
            for index, panel in enumerate(panels):
                if not isinstance(panel, dict):
                    panels[index] = styled({"title": panel, "blocks": []})
                elif "blocks" not in panel:
                    panel["blocks"] = styled([])


def _drop(fields: Any, key: str, is_gone: IsGone) -> None:
    if key not in fields:
        return
    entries = listed(fields[key])
    for index in reversed(range(len(entries))):
        entry = entries[index]
        if is_gone(str(entry.get("id") if isinstance(entry, dict) else entry)):
            del entries[index]
            # What stood beside it must not move up beside another.
            was_first = not (isinstance(entry, dict) and "beside" in entry)
            if was_first and index < len(entries) and isinstance(entries[index], dict):
                entries[index].pop("beside", None)
            if not entries:
                del fields[key]
