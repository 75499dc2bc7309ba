"""Worlds, from sector files and each other kind of file that referees keep them in."""

from generator.importers import Importer
from generator.records.world import World
from generator.sources.validation import Model

IMPORTER = Importer(kind=World.kind, plural="worlds", file_model=Model, read=lambda *_: iter(()))
