"""The worlds in text or a sheet, joined to what its comments and the XML beside it say."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath

from generator.hexes import SUBSECTORS, subsector_hexes
from generator.importers import SourceFile
from generator.importers.rows import FILLER
from generator.importers.source import Passage
from generator.importers.values import normalise_key
from generator.importers.world.draft import WorldDraft
from generator.importers.world.lines import COMMENT, UWP
from generator.importers.world.metadata import as_first_subsector, from_comments, from_xml_beside
from generator.importers.world.pasted import headed_subsectors, read_pasted
from generator.importers.world.sectors import by_sector, with_metadata
from generator.importers.world.tables import read_tables
from generator.problems import Place, Report
from generator.records.world import Metadata, World

_LISTED = re.compile(rf"(?:[0-9]{{4}} {{1,9}}|[\t,;])(?:{UWP.pattern})")
_METADATA = re.compile(r"\s*(?:<[?!][^>]{0,2000}>\s*){0,20}<Sectors?[\s>/]")


def read_sector_file(source: SourceFile, report: Report) -> Iterator[World]:
    if _METADATA.match(source.text):
        _skip_metadata(source, report)
        return
    drafts: list[WorldDraft] = []
    comments: list[str] = []
    for passage in source.passages:
        found = [*read_tables(passage, report), *read_pasted(source, passage, report)]
        if found:
            comments += (*headed_subsectors(passage, found), *_take_comments(passage, report))
            drafts += sorted(found, key=lambda draft: draft.place)
    _part_sheets(drafts, source)
    if drafts:
        yield from _in_sectors(drafts, comments, source, report)


def _part_sheets(drafts: Sequence[WorldDraft], source: SourceFile) -> None:
    """Sheets that use the same hexes are different sectors, and each is named by its tab."""
    hexes = {(one.place.file, one.details["hex"]) for one in drafts if "hex" in one.details}
    if len({at for _, at in hexes}) < len(hexes):
        names = {sheet.place.file: sheet.name for sheet in source.sheets}
        for draft in drafts:
            draft.sector = draft.sector or names[draft.place.file]


def _skip_metadata(source: SourceFile, report: Report) -> None:
    stem = PurePath(source.name).stem
    is_joined = "metadata" in stem or any(
        file.stem == stem and file.suffix.lower() != ".xml" for file in source.folder.iterdir()
    )
    what = "this is a sector's metadata, which has no worlds"
    how = f'name the sector\'s own file, such as "{stem}.tab", and this is read from beside it'
    say = report.note if is_joined else report.error
    say(f"{what}; {how}", Place(source.name, 1))
    source.passages[0].take(range(len(source.passages[0].lines)))


def _take_comments(passage: Passage, report: Report) -> list[str]:
    """One that stands over text which is left may be the heading of another record."""
    comments: dict[int, str] = {}
    is_over_text = False
    for at, line in reversed(list(enumerate(passage.lines))):
        if not COMMENT.match(line):
            is_over_text = at not in passage.taken and (is_over_text or not FILLER.fullmatch(line))
        elif not is_over_text or ":" in line:
            comments[at] = line
    comments = dict(sorted(comments.items()))
    for at in (at for at, line in comments.items() if _LISTED.search(line[:200])):
        mark = comments[at].strip()[0]
        report.note(
            f'skipped this line: it has a UWP, but "{mark}" makes it a comment', passage.place(at)
        )
    passage.take(comments)
    return list(comments.values())


def _in_sectors(
    drafts: Sequence[WorldDraft], comments: Sequence[str], source: SourceFile, report: Report
) -> Iterator[World]:
    named = {draft.sector for draft in drafts} - {""}
    for draft in drafts if len(named) == 1 else ():
        draft.sector = min(named)
    described = from_comments(comments)
    known_as = described.names | set(map(normalise_key, named))
    with report.catching():
        described = from_xml_beside(source, known_as, described.metadata, report) or described
    sectors = by_sector(drafts, source, report)
    for name, worlds in sectors.items():
        metadata = described.metadata
        if len(sectors) > 1 and normalise_key(name) not in described.names:
            metadata = Metadata(name, allegiances=metadata.allegiances, credit=metadata.credit)
        metadata = replace(metadata, name=metadata.name or name)
        letters = {draft.subsector for draft in drafts} if len(sectors) == 1 else set()
        yield from with_metadata(worlds, _renumbered(metadata, worlds, letters, report))


def _renumbered(
    metadata: Metadata, worlds: Sequence[World], letters: set[str], report: Report
) -> Metadata:
    """A download of one subsector may be numbered 0101 to 0810, wherever it lies."""
    hexes = {world.hex for world in worlds if world.hex}
    if {at.subsector for at in hexes} != {SUBSECTORS[0]}:
        return metadata
    if len(letters) == 1 and (letter := min(letters)) in tuple(SUBSECTORS[1:]):
        return as_first_subsector(metadata, letter, subsector_hexes(letter)[0])
    ends = {at for route in metadata.routes for at in route[:2]} & set(subsector_hexes("A"))
    if 2 * len(ends - hexes) > len(ends) > 3:
        what = "most routes in the metadata miss these worlds"
        advice = "if they were renumbered from another subsector, download the whole sector"
        report.warn(f"{what}; {advice}", worlds[0].place)
    return metadata
