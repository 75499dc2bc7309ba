"""A new kind of record needs a model, an importer, its figures and a template, and no more."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.reading import read

MODEL = """
from dataclasses import dataclass
from generator.records import Record

@dataclass(frozen=True, slots=True)
class Toy(Record):
    kind = "toy"
    hits: int = 0
"""
IMPORTER = """
from pydantic import BaseModel
from generator.importers import Importer
from generator.records.toy import Toy
from generator.sources.yaml import parse_yaml

class ToyEntry(BaseModel):
    name: str
    hits: int
    tags: tuple[str, ...] = ()
    copies: int = 1

class ToyFile(BaseModel):
    toys: list[ToyEntry]

def read(source, report):
    if source.name.endswith(".yaml"):
        for entry in parse_yaml(source.data.decode(), source.name).get("toys", ()):
            yield Toy(**ToyEntry(**entry).model_dump(), place=entry.place)

IMPORTER = Importer("toy", "toys", ToyFile, read)
"""
FIGURES = """
from dataclasses import dataclass
from generator.compose.figures import Figures

@dataclass(frozen=True)
class ToyFigures(Figures):
    half: int

def figures(toy, deck):
    return ToyFigures("Toy credit", toy.hits // 2)
"""
PROGRAM = """
import json, sys
import generator.compose.figures, generator.importers, generator.records
for package in (generator.records, generator.importers, generator.compose.figures):
    package.__path__.append(f"{sys.argv[1]}/{package.__name__.rpartition('.')[2]}")
from click.testing import CliRunner
from generator.cli import main
for words in sys.argv[2:]:
    result = CliRunner().invoke(main, words.split(), catch_exceptions=False)
    print(json.dumps([result.exit_code, result.stdout, result.stderr]))
"""
FILES = {
    "code/records/toy.py": MODEL,
    "code/importers/toy.py": IMPORTER,
    "code/figures/toy.py": FIGURES,
    "templates/cards/toy.jinja": '{{ note("Breaks at " ~ odds.half ~ " of " ~ record.hits) }}',
    "refscreen.yaml": """
        engine: reportlab
        characters: [mixed.yaml, toys.yaml, npcs.txt]
        documents:
          deck: {kind: cards, sheet: single}
          sheet: {kind: cheatsheet, blocks: [party]}
    """,
    # Hits alone would make a character of a toy, if the character's importer looked at it.
    "mixed.yaml": """
        format: 1
        characters: [{name: Ilse, upp: 6A89C5, tags: [crew]}]
        toys: [{name: Kite, hits: 8, tags: [crew]}]
    """,
    "toys.yaml": "toys: [{name: Drum, hits: 6, copies: 3}]",
    "npcs.txt": "Odo Brisk 9A7B68\nAdmin-1",
}
COMMANDS = {
    "build": "build --strict",
    "name": "cards --strict --sheet single --name drum --name Odo -o name.pdf",
    "tag": "cards --strict --sheet single --tag crew -o tag.pdf",
    "characters": "characters mixed.yaml --json",
    "schema": "schema toys",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """The project's folder, and what each command printed."""
    folder = tmp_path_factory.mktemp("toys")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    command = [sys.executable, "-c", PROGRAM, folder / "code", *COMMANDS.values()]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    results = dict(zip(COMMANDS, map(json.loads, done.stdout.splitlines()), strict=True))
    for status, _, said in results.values():
        assert status == 0 and "skipped" not in said, said
    return Path(folder), {name: printed for name, (_, printed, _) in results.items()}


def names(file):
    return [face.words[0]["text"] for face in read(file)]


def test_a_mixed_deck_is_built(run):
    deck = run[0] / "output/deck.en.a4.pdf"
    assert names(deck) == ["Ilse", "Kite", "Drum", "Drum", "Drum", "Odo"]
    assert read(deck)[1].text == "Kite Breaks at 4 of 8 Notes Toy credit"
    assert "Breaks at 3 of 6" in (run[0] / "output/deck.en.html").read_text("utf-8")


def test_names_and_tags_choose_among_all_kinds(run):
    assert names(run[0] / "name.pdf") == ["Drum", "Drum", "Drum", "Odo"]
    assert names(run[0] / "tag.pdf") == ["Ilse", "Kite"]


def test_what_is_for_characters_takes_only_characters(run):
    party = read(run[0] / "output/sheet.en.a4.pdf")[0].text
    assert "Ilse" in party and "Kite" not in party
    assert [one["name"] for one in json.loads(run[1]["characters"])] == ["Ilse"]


def test_the_kind_has_a_schema(run):
    assert set(json.loads(run[1]["schema"])["properties"]) == {"toys", "format"}
