"""Which blocks a screen or cheat sheet holds: a list or a preset, plus and minus some."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise

from generator.problems import Place, Report, input_error, unknown
from generator.project.custom import BlockLibrary, CustomBlock
from generator.project.document import BlockRef
from generator.project.panel_lists import panel_entries, report_clashes
from generator.project.resources import ResourceLoader
from generator.project.sectors import MapArea
from generator.project.settings import BlockEntry, Kind, Settings
from generator.rules import System, built_in_systems
from generator.sources.tree import place_of

_DEFAULT_PRESETS = {"screen": "core", "cheatsheet": "cheatsheet"}
MAP = "map"  # the id of the block
_LARGEST_PARTY = 12  # More characters than this are a roster, which goes on no screen unasked.


@dataclass(frozen=True)
class Selection:
    kind: Kind
    blocks: tuple[BlockRef, ...] = ()
    panels: int | None = None
    preset_panels: int | None = None
    title: str = ""  # a preset's
    one_page: bool = False


@dataclass(frozen=True)
class BlockFinder:
    """Finds blocks by name. Without a system it still reports the names that none has."""

    system: System | None
    library: BlockLibrary
    has_party: bool
    party_size: int
    resources: ResourceLoader
    map_area: Callable[[Place | None], MapArea]  # reads the worlds, should a map be asked for

    @property
    def report(self) -> Report:
        return self.resources.report

    def all(self, entries: Iterable[BlockEntry]) -> list[BlockRef]:
        chosen: dict[str, BlockRef] = {}
        for entry in entries:
            with self.report.catching():
                for ref in filter(None, map(self.one, self.library.meant_by(entry.id))):
                    place = place_of(entry.id)
                    if ref.id in chosen:
                        raise input_error(f'the block "{entry.id}" is listed twice', place)
                    chosen[ref.id] = replace(
                        ref, panel=entry.panel, beside=entry.beside, place=place
                    )
        return list(chosen.values())

    def one(self, name: str) -> BlockRef | None:
        """None where the fault is in the block's own file, and is reported there."""
        place, custom_id = place_of(name), self.library.paths.get(name, name)
        if custom_id in self.library.ids:
            self.report.add(*self.library.faults.get(custom_id, ()))
            custom = self.library.blocks.get(custom_id)
            return BlockRef(custom.id, custom, place=place) if custom else None
        system_id, _, block_id = name.rpartition(":")
        system = self.resources.source_system(system_id, place) if system_id else self.system
        if system is None or block_id not in system.blocks:
            if name == MAP:
                return BlockRef(MAP, self.map_area(place), place=place)
            self._report_unknown(name, system, place)
            return None
        if block_id in system.party_blocks and not self.has_party:
            advice = 'name their files under "characters"' if place else "give --party FILE"
            raise input_error(f'the block "{name}" needs characters; {advice}', place)
        return BlockRef(str(name), system, place=place)

    def _report_unknown(self, name: str, system: System | None, place: Place | None) -> None:
        if system and ":" in name:
            ids = [f"{name.rpartition(':')[0]}:{block_id}" for block_id in system.blocks]
            raise input_error(unknown("block", name, ids), place)
        built_in_ids = {
            block_id: f"{system_id}:{block_id}"
            for system_id in reversed(built_in_systems())
            for block_id in self.resources.source_system(system_id, None).blocks
        }
        ids = [*self.library.ids, *(system.blocks if system else built_in_ids)]
        if name in built_in_ids:
            if system:
                raise input_error(
                    f'unknown block "{name}"; did you mean "{built_in_ids[name]}"?', place
                )
        # A file that could not be read may hold it, so then report only a likely typo.
        elif (system and self.library.complete) or get_close_matches(name, ids, cutoff=0.8):
            raise input_error(unknown("block", name, ids), place)


def select_blocks(
    kind: Kind, settings: Settings, document_keys: set[str], finder: BlockFinder
) -> Selection:
    """`document_keys` holds the keys that were set for this document, not for the project."""
    placed = finder.all(panel_entries(settings, finder.report))
    if settings.blocks or settings.panels_are_filled:
        start = _listed_blocks(kind, settings, placed, finder)
        added = finder.all(settings.add)
        blocks = _merged(start.blocks, added)
    else:
        start = _preset(kind, settings.preset, finder)
        added = finder.all(settings.add)
        blocks = _merged(_with_tables_and_party(start, settings, document_keys, finder), added)
        blocks += _only_pinned([*placed, *blocks], settings, finder)
        blocks = _gathered(blocks, start.blocks)
    report_clashes(
        placed, (*(start.blocks if settings.blocks else ()), *added), settings, finder.report
    )
    taken = {ref.id for ref in placed}
    taken |= {ref.source.whole for ref in placed if isinstance(ref.source, CustomBlock)}
    blocks = [*placed, *_without(blocks, taken)]
    edited = _pinned_and_removed(blocks, settings, finder)
    panels = settings.panels if isinstance(settings.panels, int) else None
    panels = len(settings.listed_panels) or panels
    # A preset's count is for its own blocks, and for no party of unknown length.
    is_unchanged = tuple(edited) == start.blocks and not settings.panels
    usual = start.preset_panels if is_unchanged and not any(map(_uses_party, edited)) else None
    one_page = usual == 1 and settings.up > 1 and not settings.preset
    return replace(
        start, blocks=tuple(edited), panels=panels, preset_panels=usual, one_page=one_page
    )


def _listed_blocks(
    kind: Kind, settings: Settings, placed: Sequence[BlockRef], finder: BlockFinder
) -> Selection:
    """A list that rearranges a preset keeps its title, and listed pages keep a handout one."""
    blocks, name = tuple(finder.all(settings.blocks)), settings.preset
    preset = finder.system.presets.get(name) if finder.system and name else None
    if preset and preset.title and any(ref.id in preset.blocks for ref in (*blocks, *placed)):
        # A screen with its own `blocks` has always been a screen, whatever its preset.
        is_screen = settings.blocks or settings.player_side or settings.wide
        is_handout = preset.kind == "cheatsheet" and not is_screen
        return Selection(preset.kind if is_handout else kind, blocks, title=preset.title)
    if name:
        key = "blocks" if settings.blocks else "panels"
        message = f'"{key}" replaces the preset "{name}"; "add" would extend it'
        finder.report.note(message, place_of(name))
    return Selection(kind, blocks)


def _preset(kind: Kind, name: str | None, finder: BlockFinder) -> Selection:
    system, name = finder.system, name or _DEFAULT_PRESETS[kind]
    if system is None:
        return Selection(kind)
    if name not in system.presets:
        finder.report.error(unknown("preset", name, system.presets), place_of(name))
        return Selection(kind)
    preset, blocks = system.presets[name], []
    panels: int | None
    for block_id in preset.blocks:
        system_id = block_id.rpartition(":")[0]
        source = finder.resources.source_system(system_id, None) if system_id else system
        beside, spare = block_id in preset.beside, block_id in preset.spare
        rank = preset.spare.index(block_id) if spare else 0
        ref = BlockRef(block_id, source, beside=beside, optional=spare, rank=rank)
        if finder.has_party or not _uses_party(ref):
            blocks.append(ref)
    if preset.kind == "cheatsheet":
        kind, panels = preset.kind, preset.panels or 1
    else:
        panels = preset.panels if kind == "screen" else None
    return Selection(kind, tuple(blocks), preset_panels=panels, title=preset.title)


def _with_tables_and_party(
    start: Selection, settings: Settings, document_keys: set[str], finder: BlockFinder
) -> list[BlockRef]:
    """Add tables and a party given for this document; a plain screen takes the project's too."""
    blocks, system = list(start.blocks), finder.system
    takes_all = start.kind == "screen" and not settings.preset
    if takes_all or "tables" in document_keys:
        finder.report.add(*finder.library.notes)
        blocks = _merged(blocks, filter(None, map(finder.one, finder.library.offered)))
    is_wanted = "characters" in document_keys or (takes_all and finder.party_size <= _LARGEST_PARTY)
    if system and finder.has_party and is_wanted:
        blocks = _merged(blocks, (BlockRef(name, system) for name in system.party_blocks))
    return blocks


def _merged(blocks: Sequence[BlockRef], more: Iterable[BlockRef]) -> list[BlockRef]:
    """A block takes the place of one with its id, and so do the tables of a file with that id."""
    places = {ref.id: {ref.id: ref} for ref in blocks}
    for ref in more:
        whole = ref.source.whole if isinstance(ref.source, CustomBlock) else ""
        place = places.setdefault(whole if whole in places else ref.id, {})
        place.pop(whole, None)
        place[ref.id] = ref
    return [ref for place in places.values() for ref in place.values()]


def _only_pinned(
    blocks: Sequence[BlockRef], settings: Settings, finder: BlockFinder
) -> list[BlockRef]:
    """A preset may lose a block that a project pins, so a pin adds one of the system's."""
    system, present = finder.system, {*(ref.id for ref in blocks), *finder.library.divided}
    if system is None:
        return []
    absent = (name for name in settings.pins if name in system.blocks and name not in present)
    return [BlockRef(str(name), system) for name in absent if name not in system.party_blocks]


def _gathered(blocks: Sequence[BlockRef], preset: Sequence[BlockRef]) -> list[BlockRef]:
    """Move each block that follows the preset's to the end of its topic."""
    runs: list[list[BlockRef]] = []  # each of blocks that stand abreast, and so move together
    for ref in blocks:
        if ref.beside and runs:
            runs[-1].append(ref)
        else:
            runs.append([ref])
    fixed = {ref.id for ref in preset}
    gathered: list[list[list[BlockRef]]] = []
    last_of: dict[str, list[list[BlockRef]]] = {}  # by topic
    for run in runs:
        first = run[0]
        whole = first.source.whole if isinstance(first.source, CustomBlock) else ""
        if first.topic_id in last_of and fixed.isdisjoint((first.id, whole)):
            last_of[first.topic_id].append(run)
        else:
            gathered.append([run])
            last_of |= {ref.topic_id: gathered[-1] for ref in run if ref.topic_id}
    return [ref for group in gathered for run in group for ref in run]


def _without(blocks: Sequence[BlockRef], ids: Collection[str]) -> list[BlockRef]:
    """A block that stood beside one of these does not move up beside another."""
    return [
        replace(ref, beside=False) if before and before.id in ids else ref
        for before, ref in pairwise([None, *blocks])
        if ref and ref.id not in ids
    ]


def _pinned_and_removed(
    blocks: Sequence[BlockRef], settings: Settings, finder: BlockFinder
) -> list[BlockRef]:
    by_id, library = {ref.id: ref for ref in blocks}, finder.library
    entries = (*settings.blocks, *settings.add, *settings.panel_blocks)
    listed = [*by_id, *(entry.id for entry in entries)]
    # Presets change, so it is no mistake to remove a block that one has already lost.
    from_preset = not (settings.blocks or settings.panels_are_filled)
    lost = finder.system.blocks if finder.system and from_preset else ()
    for name in (*settings.pins, *settings.remove):
        # A party is absent whenever there are no characters, which is no mistake.
        if blocks and name not in (*listed, *lost, "party", *library.divided):
            finder.report.error(unknown("block", name, listed), place_of(name))
    for name, panel in settings.pins.items():
        for block_id in filter(by_id.__contains__, (name, *library.meant_by(name))):
            ref, place = by_id[block_id], place_of(name)
            by_id[block_id] = replace(ref, panel=panel, place=place, optional=False)
    removed = {each for name in settings.remove for each in (name, *library.meant_by(name))}
    return [ref for ref in by_id.values() if ref.id not in removed]


def _uses_party(ref: BlockRef) -> bool:
    return isinstance(ref.source, System) and ref.block_id in ref.source.party_blocks
