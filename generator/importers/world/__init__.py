"""Worlds, from sector files and each other kind of file that referees keep them in."""

from collections.abc import Iterator

from generator.importers import Importer, SourceFile
from generator.importers.world.lines import COMMENT
from generator.importers.world.own_file import WorldsFile, as_data, as_lists
from generator.importers.world.sectors import by_sector, with_metadata
from generator.importers.world.structured import read_documents
from generator.importers.world.tables import read_tables
from generator.problems import Report
from generator.records.world import Metadata, World


def read(source: SourceFile, report: Report) -> Iterator[World]:
    for passage in source.passages:
        drafts = list(read_tables(passage, report))
        if drafts:
            passage.take([at for at, line in enumerate(passage.lines) if COMMENT.match(line)])
        for name, worlds in by_sector(drafts, source, report).items():
            yield from with_metadata(worlds, Metadata(name))
    if not source.has_lost:
        yield from read_documents(source, report)


IMPORTER = Importer(
    kind=World.kind,
    plural="worlds",
    file_model=WorldsFile,
    read=read,
    as_data=as_data,
    as_lists=as_lists,
    suffixes=(".tab", ".sec", ".t5col", ".t5tab", ".uwp"),
)
