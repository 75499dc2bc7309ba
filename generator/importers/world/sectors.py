"""A file's worlds sorted into their sectors, with one world to a hex."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from generator.importers import SourceFile
from generator.importers.world.draft import WorldDraft
from generator.problems import Report
from generator.records.world import Metadata, World

_FEW = 3


def by_sector(
    drafts: Sequence[WorldDraft], source: SourceFile, report: Report
) -> dict[str, list[World]]:
    """By name. Of two worlds in a hex the later is kept, as Traveller Map keeps it."""
    names: dict[str, str] = {}
    sectors: dict[str, dict[object, World]] = {}
    for index, draft in enumerate(drafts):
        name = names.setdefault(draft.sector.casefold(), draft.sector)
        world, worlds = draft.finish(source), sectors.setdefault(name, {})
        if earlier := worlds.pop(world.hex, None):
            lost = f"{earlier.name} {earlier.uwp}".strip()
            line = earlier.place.line if earlier.place else None
            message = f'hex {world.hex} is also on line {line}; this line replaces "{lost}"'
            report.note(message, world.place)
        worlds[world.hex or index] = world
    lost_count = len(drafts) - sum(map(len, sectors.values()))
    if lost_count > _FEW and 2 * lost_count >= len(drafts) - lost_count:
        advice = "if each subsector is numbered from 0101, give each a file of its own"
        what = f"{lost_count} of {len(drafts)} worlds were replaced by later ones in their hexes"
        report.warn(f"{what}; {advice}", drafts[0].place)
    return {name: list(worlds.values()) for name, worlds in sectors.items()}


def with_metadata(worlds: Iterable[World], metadata: Metadata) -> Iterator[World]:
    return (replace(world, metadata=metadata) for world in worlds)
