"""Changing the system or the preset of a document, with a word on what that takes away."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from generator.designer.blocks.choices import (
    Choices,
    Entries,
    quoted_titles,
    title_of,
    write_choices,
)
from generator.designer.blocks.panels import names_only
from generator.designer.design import Design, LoadedProject, load_design
from generator.designer.project_file import set_for_document, set_for_project, set_where_it_stands
from generator.project.custom import title_from
from generator.project.settings import HANDOUTS, BlockEntry
from generator.rules import System

_NAMING_BLOCKS = {"blocks", "add", "remove", "pins", "preset", "player_side"}


@dataclass(frozen=True)
class _SetAside:
    whole: Choices  # with what the present system lacks
    kept: Choices  # without it, as they were written
    titles: Mapping[str, str]  # of the blocks that it lacks


def change_system(loaded: LoadedProject, name: str, scope: str | None = None) -> Design:
    """Change it for the "document" or the "project".

    With no scope it is for the project, unless other documents name blocks that it might lack.
    """
    others = [e for e in loaded.entries if e is not loaded.entry and "system" not in e.keys]
    named = any(
        _NAMING_BLOCKS & set(e.keys) or isinstance(e.keys.get("panels"), list) for e in others
    )
    if scope == "project":
        design = set_for_project(loaded, {"system": name})
    elif scope == "document" or named:
        design = set_for_document(loaded, {"system": name})
    else:
        design = set_where_it_stands(loaded, "system", name)
    before = loaded if loaded.project.is_whole else load_design(loaded.design)
    after = load_design(design)
    pairs = zip(after.entries, before.project.entries, after.project.entries, strict=True)
    for entry, old, new in pairs:
        if entry.kind in HANDOUTS and new.documents and old.settings.system != new.settings.system:
            one = replace(after, design=design, entry=entry, settings=new.settings)
            former = old.documents[0].system if old.documents else None
            # House rules go by the name of the system that they extend.
            was = former.name if former and former.built_in else old.settings.system
            design = _fitted_to_system(one, former, was, new.documents[0].system)
    return design


def _fitted_to_system(
    loaded: LoadedProject, former: System | None, was: str, system: System
) -> Design:
    """Set aside what the system lacks, and bring back what it has."""
    name, present = loaded.entry.name, Choices.of(loaded.settings)
    aside: _SetAside = loaded.design.set_aside.get(name) or _SetAside(present, present, {})
    whole = _restored(aside, present)
    library = loaded.project.resources.library(loaded.settings.tables)
    titles = {key: spec.title for key, spec in (former.blocks if former else {}).items()}
    titles = {**titles, **aside.titles}
    known = {*system.blocks, *library.ids, *library.divided}
    lacking = {key: title for key, title in titles.items() if key not in known}
    kept = _without(whole, lacking, system)
    set_aside = {**loaded.design.set_aside, name: _SetAside(whole, kept, lacking)}

    def only_in(one: Choices, other: Choices) -> str:
        absent = [key for key in _named(one) if key not in _named(other)]
        blocks = quoted_titles(titles.get(key, key) for key in absent)
        preset = f"the preset {title_from(one.preset)}" if one.preset and not other.preset else ""
        return "; ".join(filter(None, (preset, blocks)))

    said = list(loaded.design.said)
    if gone := only_in(present, kept):
        said.append(
            f"Set aside from {name}, as not in {system.name}: {gone}. "
            f"Choose {was} again, before you stop the designer, and all is put back."
        )
    if back := only_in(kept, present):
        said.append(f"Put back in {name}: {back}.")
    return replace(write_choices(loaded, kept), set_aside=set_aside, said=tuple(said))


def _named(choices: Choices) -> list[str]:
    return [*(entry.id for entry in (*choices.entries, *choices.players)), *choices.pins]


def _without(whole: Choices, lacking: Collection[str], system: System) -> Choices:
    preset = whole.preset if whole.preset in system.presets else ""
    kept = replace(whole.without(*lacking), preset=preset)
    if kept.are_filled and not any(kept.entries):  # it must print something, so the preset
        return kept.with_lists([None] * len(kept.panels))
    return kept


def _restored(aside: _SetAside, present: Choices) -> Choices:
    """The present choices, which may have been edited since, with what was set aside."""
    whole, kept = aside.whole, aside.kept
    if present == kept:
        return whole
    absent = aside.titles.keys() - {entry.id for entry in present.entries}
    lists, unplaced = present.lists, list[BlockEntry]()
    for at, listed in enumerate(whole.lists):
        if at < len(lists) and (entries := lists[at]) is not None:
            lists[at] = _inserted(entries, listed or (), absent)
        else:
            unplaced += listed or ()
    blocks, add = present.blocks, _inserted(present.add, whole.add, absent)
    if blocks:
        blocks = _inserted(blocks, [*unplaced, *whole.blocks], absent)
    else:
        old = [*unplaced, *whole.blocks]
        for entry in (each for each in old if each.id in absent):
            number = _panel_for(entry, old, whole.pins, lists)
            if number:
                lists[number - 1] = _inserted(lists[number - 1] or (), old, {entry.id})
            else:
                add = [*add, entry.model_copy(update={"panel": None})]
    restored = replace(present.with_lists(lists), blocks=blocks, add=add)
    is_own, named = restored.is_own_list, {e.id for e in (*restored.blocks, *restored.add)}
    pins = {
        name: at
        for name, at in whole.pins.items()
        if name in absent and (name in named or not is_own) and at <= (len(lists) or at)
    }
    if is_own:  # what only a pin brought into the preset
        taken = {entry.id for entry in restored.entries}
        add = [*add, *(BlockEntry(id=name) for name in whole.pins if name in absent - taken)]
    return replace(
        restored,
        preset=present.preset or ("" if is_own else whole.preset),
        add=add,
        remove=[*present.remove, *(name for name in whole.remove if name in absent and not is_own)],
        pins={**present.pins, **pins},
        players=_inserted(present.players, whole.players, aside.titles),
    )


def _panel_for(
    entry: BlockEntry, old: Entries, pins: Mapping[str, int], lists: list[Entries | None]
) -> int | None:
    """In a list that has since been dealt out to the panels: its pin's, or its neighbour's."""
    pin = pins.get(entry.id, entry.panel)
    if pin and pin <= len(lists) and lists[pin - 1] is not None:
        return pin
    panels = {each.id: number for number, entries in enumerate(lists, 1) for each in entries or ()}
    at = old.index(entry)
    near = (*reversed(old[:at]), *old[at:])
    return next((panels[each.id] for each in near if each.id in panels), None)


def _inserted(entries: Entries, old: Entries, names: Collection[str]) -> list[BlockEntry]:
    """With these of the old entries, each after the nearest that it used to follow."""
    merged, at = list(entries), 0
    for entry in old:
        ids = [each.id for each in merged]
        if entry.id in ids:
            at = ids.index(entry.id) + 1
        elif entry.id in names:
            merged.insert(at, entry)
            at += 1
    return merged


def start_over(loaded: LoadedProject, preset: str) -> Design:
    """Take a preset's blocks as they come, and keep the user's own after them."""
    old, document, name = Choices.of(loaded.settings), loaded.document, loaded.entry.name
    own = [BlockEntry(id=e.id) for e in old.entries if e.id in loaded.project.custom_blocks]
    found = document.system.presets.get(preset) if document else None
    new = names_only(old, (found and found.panels) or 0)
    new = replace(new, preset=preset, blocks=[], add=own, remove=[], pins={})
    design = write_choices(loaded, new)
    if aside := design.set_aside.get(name):  # it belonged to the list that is replaced
        aside = _SetAside(replace(new, players=_restored(aside, old).players), new, aside.titles)
        design = replace(design, set_aside={**design.set_aside, name: aside})
    if not document or not (old.is_own_list or old.remove or old.pins or [*old.entries] != own):
        return design
    now = load_design(design, whole=False).document
    ids = {ref.id for ref in now.blocks} if now else set()
    gone = quoted_titles(title_of(ref) for ref in document.blocks if ref.id not in ids)
    replaced = "your own list of blocks" if old.is_own_list else "your ticks and pins"
    said = f"The {title_from(preset) if preset else 'standard'} preset replaced {replaced}"
    said += f", and leaves out {gone}" * bool(gone)
    return replace(design, said=(f"{said}. Undo brings back what you had.",))
