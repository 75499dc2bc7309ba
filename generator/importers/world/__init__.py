"""Worlds, from sector files and each other kind of file that referees keep them in."""

import re
from collections.abc import Iterator

from generator.importers import Importer, SourceFile
from generator.importers.world.foundry import read_actors
from generator.importers.world.own_file import WorldsFile, as_data, as_lists
from generator.importers.world.sector_file import read_sector_file
from generator.importers.world.structured import read_documents
from generator.problems import Report
from generator.records.world import World

_OWN_KEY = re.compile(r"""(?m)^["']?(?:worlds|sector|characters)["']? ?:""")


def read(source: SourceFile, report: Report) -> Iterator[World]:
    """Only text that has the keys of YAML is parsed as that, which would slow a sector."""
    may_be_yaml = source.lists_records or _OWN_KEY.search(source.text)
    if source.is_structured or (may_be_yaml and source.documents):
        yield from read_actors(source, report)
        yield from read_documents(source, report)
    else:
        yield from read_sector_file(source, report)


IMPORTER = Importer(
    kind=World.kind,
    plural="worlds",
    file_model=WorldsFile,
    read=read,
    expected="a UWP such as B566745-9",
    as_data=as_data,
    as_lists=as_lists,
    suffixes=(".tab", ".sec", ".t5col", ".t5tab", ".uwp"),
)
