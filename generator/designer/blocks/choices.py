"""The keys that choose and place a document's blocks, as one value to change and write back."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from generator.designer.design import Design, LoadedProject
from generator.designer.project_file import set_for_document, set_player_side
from generator.designer.rewriting import rewrite_file, styled
from generator.languages import load_language
from generator.project import BlockRef, CustomBlock
from generator.project.sectors import MapArea
from generator.project.settings import BlockEntry, PanelEntry, Settings

Entries = Sequence[BlockEntry]
_MOST_NAMED = 12


@dataclass(frozen=True)
class Choices:
    preset: str
    blocks: Entries
    add: Entries
    remove: Sequence[str]
    pins: Mapping[str, int]
    panels: Sequence[PanelEntry]  # if they are listed
    players: Entries

    @classmethod
    def of(cls, settings: Settings) -> "Choices":
        return cls(
            settings.preset or "",
            list(settings.blocks),
            list(settings.add),
            list(settings.remove),
            dict(settings.pins),
            list(settings.listed_panels),
            list(settings.player_side.blocks) if settings.player_side else [],
        )

    @property
    def lists(self) -> list[Entries | None]:
        return [panel.blocks for panel in self.panels]

    @property
    def are_filled(self) -> bool:
        return bool(self.panels) and None not in self.lists

    @property
    def is_own_list(self) -> bool:
        return bool(self.blocks) or self.are_filled

    @property
    def entries(self) -> Iterator[BlockEntry]:
        """Those of the referee's side."""
        for entries in (*self.lists, self.blocks, self.add):
            yield from entries or ()

    def with_lists(self, lists: Iterable[Entries | None]) -> "Choices":
        """A panel for each list. Those that stay keep their titles."""
        lists = list(lists)
        pairs = zip_longest((panel.title for panel in self.panels[: len(lists)]), lists)
        panels = [
            PanelEntry.model_construct(title=title or "", blocks=_unpinned(entries))
            for title, entries in pairs
        ]
        return replace(self, panels=panels)

    def without(self, *names: str) -> "Choices":
        """With no mention of these blocks, on either side."""
        return replace(
            self.with_lists(each and without(each, *names) for each in self.lists),
            blocks=without(self.blocks, *names),
            add=without(self.add, *names),
            remove=[name for name in self.remove if name not in names],
            pins={name: panel for name, panel in self.pins.items() if name not in names},
            players=without(self.players, *names),
        )


def _unpinned(entries: Entries | None) -> list[BlockEntry] | None:
    return None if entries is None else [e.model_copy(update={"panel": None}) for e in entries]


def without(entries: Iterable[BlockEntry], *names: str) -> list[BlockEntry]:
    """A block that stood beside one of these does not move up beside another."""
    kept, follows = [], False
    for entry in entries:
        if entry.id not in names:
            kept.append(entry.model_copy(update={"beside": False}) if follows else entry)
        follows = entry.id in names
    return kept


def write_choices(loaded: LoadedProject, new: Choices) -> Design:
    """Only what differs is written, so the rest keeps its style."""
    old = Choices.of(loaded.settings)
    keys = {key: value for key, value in _keys(new).items() if value != _keys(old)[key]}
    if old.panels and not new.panels:
        keys["panels"] = ""
    if keys:
        loaded = replace(loaded, design=set_for_document(loaded, keys))
    if new.panels and list(new.panels) != list(old.panels):
        loaded = replace(loaded, design=_with_panels(loaded, old.panels, new.panels))
    if list(new.players) == list(old.players):
        return loaded.design
    side = loaded.settings.player_side
    if new.players or (side and (side.title or side.artwork or side.panorama)):
        return set_player_side(loaded, {"blocks": _written(new.players)})
    return set_for_document(loaded, {"player-side": ""})


def _keys(choices: Choices) -> dict[str, Any]:
    return {
        "preset": choices.preset,
        "blocks": _written(choices.blocks),
        "remove": list(choices.remove),
        "add": _written(choices.add),
        "pins": dict(choices.pins),
    }


def _with_panels(
    loaded: LoadedProject, old: Sequence[PanelEntry], new: Sequence[PanelEntry]
) -> Design:
    def change(tree: Any) -> None:
        document = tree["documents"][loaded.entry.name]
        nodes = list(document.get("panels") or ()) if old else []
        panels = styled([], document.get("panels") if old else tree["documents"])
        rest = list(zip(old, nodes, strict=False))
        if len(new) < len(rest):  # a panel that went must not lend its style to the next
            rest = [pair for pair in rest if pair[0].title in (each.title for each in new)]
        for panel, (before, node) in zip_longest(new, rest[: len(new)], fillvalue=(None, "")):
            panels.append(_panel_node(panel, before, node))
        document["panels"] = panels

    # That first rewriting writes out a document that the file only implies.
    return rewrite_file(set_for_document(loaded, {}), loaded.design.file, change)


def _panel_node(panel: Any, before: PanelEntry | None, node: Any) -> Any:
    if isinstance(node, str) and isinstance(panel.title, str) and panel.blocks is None:
        return node if before and panel.title == before.title else str(panel.title) or styled({})
    fields, old = styled({}, node), node if isinstance(node, dict) else {}
    if panel.title:
        title = panel.title if isinstance(panel.title, str) else dict(panel.title)
        is_same = before and panel.title == before.title and "title" in old
        fields["title"] = old["title"] if is_same else styled(title, old.get("title"))
    if panel.blocks is not None:
        like = old.get("blocks") if panel.blocks else None
        fields["blocks"] = styled(_written(panel.blocks), like)
    return fields


def _written(entries: Iterable[BlockEntry]) -> list[Any]:
    return list(map(_entry, entries))


def _entry(entry: BlockEntry) -> Any:
    extras = {"panel": entry.panel, "beside": "true" if entry.beside else None}
    given = {key: value for key, value in extras.items() if value}
    return {"id": entry.id, **given} if given else entry.id


def title_of(ref: BlockRef) -> str:
    if isinstance(ref.source, CustomBlock):
        return load_language("en").own(ref.source.title)
    return "Map" if isinstance(ref.source, MapArea) else ref.source.blocks[ref.block_id].title


def quoted_titles(titles: Iterable[str]) -> str:
    """For a message. Titles hold commas, so each is in quotes."""
    quoted = [f"“{title}”" for title in dict.fromkeys(titles)]
    more = len(quoted) - _MOST_NAMED
    return ", ".join(quoted[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
