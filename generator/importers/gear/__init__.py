"""Weapons, armour and other gear, from each kind of file that referees keep them in."""

from collections.abc import Iterator
from itertools import chain

from generator.importers import Evidence, Importer, SourceFile
from generator.importers.gear.draft import GearDraft
from generator.importers.gear.foundry import read_items
from generator.importers.gear.own_file import GearFile, as_data
from generator.importers.gear.tables import read_tables
from generator.importers.gear.vocabulary import WORDS, key_for, weight
from generator.importers.labelled import drafts_of
from generator.problems import Report
from generator.records.gear import Gear


def read(source: SourceFile, report: Report) -> Iterator[Gear]:
    listed = (draft for passage in source.passages for draft in read_tables(passage, report))
    labelled = drafts_of(Gear.kind, GearDraft, source, report)
    for draft in chain(read_items(source, report), listed, labelled):
        yield draft.finish(source)


IMPORTER = Importer(
    kind=Gear.kind,
    plural="gear",
    file_model=GearFile,
    read=read,
    evidence=Evidence(WORDS, key_for, weight),
    as_data=as_data,
)
