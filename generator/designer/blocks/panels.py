"""Naming, adding and removing panels, and putting a block on one while the others stay put."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from generator.designer.blocks.choices import (
    Choices,
    Entries,
    quoted_titles,
    title_of,
    write_choices,
)
from generator.designer.blocks.ordering import (
    as_own_list,
    faulty_entries,
    in_order,
    is_among,
    move,
    require_chosen,
)
from generator.designer.design import Design, LoadedProject, OneLine, load_design
from generator.designer.project_file import set_for_document
from generator.problems import input_error
from generator.project.settings import BlockEntry
from generator.sources.limits import PANELS
from generator.sources.validation import Model


class Shown(Model):
    """What the page's list shows. A block that is not named here goes wherever there is room."""

    panels: list[list[OneLine]] = Field(min_length=1, max_length=PANELS)
    unprinted: list[OneLine] = Field([])


def place(
    loaded: LoadedProject, shown: Shown, block_id: str, panel: int, before: str | None
) -> Design:
    """Put a block on a panel, ahead of another or else last."""
    order = require_chosen(loaded, block_id)
    _check_number(panel, len(shown.panels), loaded)
    unprinted = [name for name in shown.unprinted if name != block_id]
    if len(shown.panels) == 1 and not (
        loaded.settings.listed_panels or loaded.valid_document.preset_panels
    ):
        # Nothing can change panels, so the document stays free to grow.
        gone = _crowded_out(loaded, unprinted)
        fewer = set_for_document(loaded, {"remove": [*loaded.settings.remove, *gone]})
        order = [name for name in order if name not in (block_id, *gone)]
        at = order.index(before) if before in order else len(order)
        design = move(load_design(fewer, whole=False) if gone else loaded, block_id, at)
        return replace(design, said=_unticked(loaded, unprinted))
    panels = [[name for name in names if name != block_id] for names in shown.panels]
    names = panels[panel - 1]
    names.insert(names.index(before) if before in names else len(names), block_id)
    return fill_panels(loaded, Shown(panels=panels, unprinted=unprinted))


def fill_panels(loaded: LoadedProject, shown: Shown) -> Design:
    """Have every panel list the blocks that it is shown with."""
    return replace(
        write_choices(loaded, _filled(loaded, shown)), said=_unticked(loaded, shown.unprinted)
    )


def _filled(loaded: LoadedProject, shown: Shown) -> Choices:
    old, free = Choices.of(loaded.settings), dict.fromkeys(loaded.block_ids, True)
    if len(shown.panels) < len(old.panels):
        raise input_error("the panels have changed meanwhile; try again")
    lists: list[Entries] = []
    for at, names in enumerate(shown.panels):
        listed = (old.lists[at] if at < len(old.panels) else None) or ()
        here = [name for name in names if free.pop(name, False)]
        lists.append([*in_order(loaded, here), *faulty_entries(loaded, listed)])
    gone = _crowded_out(loaded, shown.unprinted)
    others = in_order(loaded, [name for name in free if name not in gone])
    others += faulty_entries(loaded, [*old.blocks, *old.add])
    return replace(as_own_list(loaded).with_lists(lists), add=others)


def _crowded_out(loaded: LoadedProject, unprinted: Sequence[str]) -> dict[str, str]:
    """With their titles. A list of one's own has no spare blocks, so these would no longer fit."""
    document = loaded.valid_document
    spare = (ref for ref in document.blocks if ref.optional or document.one_page)
    return {ref.id: title_of(ref) for ref in spare if ref.id in unprinted}


def _unticked(loaded: LoadedProject, unprinted: Sequence[str]) -> tuple[str, ...]:
    gone = _crowded_out(loaded, unprinted).values()
    return (
        (f"Unticked, as there was no room to print them: {quoted_titles(gone)}.",) if gone else ()
    )


def add_panel(loaded: LoadedProject, shown: Shown) -> Design:
    if len(shown.panels) == PANELS:
        raise input_error(f"a document can have at most {PANELS} {_panel_or_page(loaded)}s")
    return fill_panels(loaded, Shown(panels=[*shown.panels, []], unprinted=shown.unprinted))


def remove_panel(loaded: LoadedProject, shown: Shown, panel: int) -> Design:
    """Its blocks go wherever there is room."""
    _check_number(panel, len(shown.panels), loaded)
    if len(shown.panels) == 1:
        raise input_error(f"a document needs at least one {_panel_or_page(loaded)}")
    choices = _filled(loaded, shown)
    panels = list(choices.panels)
    entries = panels.pop(panel - 1).blocks or []
    design = write_choices(loaded, replace(choices, panels=panels, add=[*entries, *choices.add]))
    names = {entry.id for entry in entries}
    moved = [title_of(ref) for ref in loaded.valid_document.blocks if ref.id in names]
    piece = _panel_or_page(loaded)
    said = f"The blocks of that {piece} go where there is room: {quoted_titles(moved)}."
    return replace(design, said=(said,) * bool(moved) + _unticked(loaded, shown.unprinted))


def name_panel(loaded: LoadedProject, panel: int, name: str, count: int) -> Design:
    """A name with translations changes only in the language on show."""
    choices = Choices.of(loaded.settings)
    choices = choices.with_lists(choices.lists or [None] * count)
    _check_number(panel, len(choices.panels), loaded)
    panels, code = list(choices.panels), loaded.valid_document.language.code
    old, name = panels[panel - 1].title, name.strip()
    title = name if isinstance(old, str) else {k: v for k, v in {**old, code: name}.items() if v}
    panels[panel - 1] = panels[panel - 1].model_copy(update={"title": title or ""})
    if any(each.title or each.blocks is not None for each in panels):
        return write_choices(loaded, replace(choices, panels=panels))
    return set_for_document(loaded, {"panels": str(len(panels))})


def unpin_all(loaded: LoadedProject) -> Design:
    """Leave it to the layout again. The order and the panels' names stay."""
    old = Choices.of(loaded.settings)
    if not (old.is_own_list or loaded.settings.panel_blocks):
        add = [entry.model_copy(update={"panel": None}) for entry in old.add]
        # A pin may be all that brings a block in.
        freed = load_design(write_choices(loaded, replace(old, pins={}, add=add)), whole=False)
        lost = [name for name in loaded.block_ids if name not in freed.block_ids]
        return write_choices(loaded, replace(old, pins={}, add=[*add, *in_order(loaded, lost)]))
    blocks = [*in_order(loaded, loaded.block_ids), *faulty_entries(loaded, list(old.entries))]
    return write_choices(loaded, replace(names_only(as_own_list(loaded)), blocks=blocks))


def names_only(choices: Choices, least: int = 0) -> Choices:
    """With panels that list no blocks; and with no list of panels, if none has a name."""
    is_named = any(panel.title for panel in choices.panels)
    return choices.with_lists([None] * max(len(choices.panels), least) * is_named)


def set_panel_count(loaded: LoadedProject, value: str) -> Design:
    """Lengthen or shorten a list of panels. The last takes the blocks of those that go."""
    if not (value.isdecimal() and 1 <= int(value) <= PANELS):
        raise input_error(f"this document lists its panels, so give from 1 to {PANELS} of them")
    choices, count = Choices.of(loaded.settings), int(value)
    lists, filled = choices.lists, choices.are_filled
    # One open panel among filled ones would bring in the preset.
    lists += [[] if filled else None for _ in range(count - len(lists))]
    lists, moved = lists[:count], [entry for each in lists[count:] for entry in each or ()]
    if moved:
        lists[-1] = [*(lists[-1] or ()), *moved]
    choices = choices.with_lists(lists)
    if filled or None in lists:
        return write_choices(loaded, choices)
    # With no open panel left, the other blocks stay only if they are named.
    listed, own = {entry.id for entry in loaded.settings.panel_blocks}, loaded.project.custom_blocks
    others = [
        BlockEntry(id=ref.id, beside=ref.beside)
        for ref in loaded.valid_document.blocks
        if not (ref.optional or is_among(ref, listed))
    ]
    # `remove` may take a table from a file that a panel lists.
    remove = [name for name in choices.remove if name in own and own[name].whole in listed]
    return write_choices(loaded, replace(choices, preset="", blocks=[], add=others, remove=remove))


def _check_number(panel: int, count: int, loaded: LoadedProject) -> None:
    if panel > count:
        raise input_error(f"there is no {_panel_or_page(loaded)} {panel}; the last is {count}")


def _panel_or_page(loaded: LoadedProject) -> str:
    return "panel" if loaded.valid_document.kind == "screen" else "page"
