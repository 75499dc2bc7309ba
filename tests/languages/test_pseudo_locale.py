"""The pseudo-locale has no plain letter, so any that is printed has bypassed the catalogue."""

import json
import re
from html.parser import HTMLParser
from itertools import pairwise
from pathlib import Path

import pytest

from generator.compose.reference import joins, system_block
from generator.languages import load_language
from generator.languages.placeholders import pseudo_translation
from generator.rules import built_in_systems, load_system
from tests.reading import MARGIN, read

SYSTEMS = {name: load_system(name, Path(), Path()) for name in built_in_systems()}
PRESETS = [
    (preset.kind, name, key) for name, one in SYSTEMS.items() for key, preset in one.presets.items()
]
# What a user typed is left alone, so these have Greek for all that is not a game term.
PARTY = [
    {
        "name": "Ζωή",
        "upp": "6A89C5-7",
        "terms": 4,
        "age": 34,
        "skills": "Pilot (spacecraft) 2, Gun Combat (slug) 1, Jack-of-all-Trades 1",
        "weapons": [
            {"name": "Όπλο", "damage": "3D", "range": 10, "skill": "Gun Combat", "magazine": 15},
            {"name": "Ξίφος", "range": "melee", "skill": "Melee (blade)", "traits": "Stun, AP 5"},
        ],
        "armour": 8,
        "current": {"END": 3},
        "gear": ["Σχοινί"],
        "credits": 12500,
        "notes": "Χρέη",
    },
    {"name": "Λύκος", "hits": 21, "current": {"Hits": 9}, "skills": "Recon 2", "credits": 5},
]
WORLDS = [
    {"name": "Άλφα", "hex": "0405", "uwp": "B566745-9", "bases": "N", "zone": "A", "pbg": "302"},
    {"name": "Βήτα", "hex": "0505", "uwp": "?3?????-?", "tags": "secret", "notes": "Χρέη"},
    {"name": "Γάμμα", "hex": "0905", "uwp": "A000978-9", "zone": "R"},
]
OTHERS = {
    "cards": "cards party.yaml",
    "folded cards": "cards party.yaml --sheet fold --system cepheus",
    "sheets": "cards party.yaml --size half-page --system utp",
    "blank cards": "cards --blank 1",
    "blank sheets": "cards --blank 1 --size full-page",
    "party": "screen --blocks dice --party party.yaml --player-blocks effect",
    "map": "map worlds.yaml",
    "world cards": "cards worlds.yaml",
    "world sheets": "cards worlds.yaml --size half-page --system cepheus",
    "trade": "trade worlds.yaml 0405 0905 --system mgt2-2022 --dm 1",
    "wide sheet": "screen --blocks dice,effect --panels 2 --wide",
}


@pytest.fixture(autouse=True)
def _party(tmp_path):
    text = json.dumps({"characters": PARTY}, ensure_ascii=False)
    (tmp_path / "party.yaml").write_text(text, "utf-8")
    (tmp_path / "worlds.yaml").write_text(json.dumps({"worlds": WORLDS}), "utf-8")


def english(text):
    """Plain words, but for codes such as 6A89C5, paper names, flags and keys."""
    return re.findall(
        r"(?<![\w-])[A-Za-z]{2,}(?!\d)", re.sub(r"--flip\s\w+|back-\s?offset", "", text)
    )


def assert_disguised_and_whole(pdf, margin=MARGIN - 1):
    sheets = read(pdf)
    text = " ".join(sheet.text for sheet in sheets)
    assert text.count("é") > 10
    assert english(text) == []
    for sheet in sheets:
        assert (sheet.overlaps(), sheet.outside(margin)) == ([], [])
    return text


@pytest.mark.parametrize(("kind", "system", "preset"), PRESETS)
def test_every_preset(refscreen, kind, system, preset):
    chosen = "--system", system, "--preset", preset
    refscreen(kind, *chosen, "--lang", "qps", "--engine", "reportlab", "-o", "out.pdf")
    printed = re.sub(r"[-\s]", "", assert_disguised_and_whole("out.pdf")).casefold()
    rules, language = SYSTEMS[system], load_language("qps")
    keys = rules.presets[preset].blocks
    chains = {one: other for one, other in pairwise(keys) if joins(rules, one, other)}
    blocks = [
        system_block(rules, key, language, chains=chains.get(key, ""))
        for key in keys
        if key not in chains.values()
    ]
    words = set(re.findall(r"[^\W\d_A-Za-z]+", repr([(one.title, one.parts) for one in blocks])))
    assert len(words) > 10
    assert [word for word in words if word.casefold() not in printed] == []


@pytest.mark.parametrize("command", OTHERS.values(), ids=OTHERS)
def test_every_other_document(refscreen, command):
    refscreen(*command.split(), "--lang", "qps", "--engine", "reportlab", "-o", "out.pdf")
    assert_disguised_and_whole("out.pdf", margin=4 * 72 / 25.4)


def test_tiles_and_their_labels(refscreen):
    arguments = "--blocks", "task-difficulty", "--size", "a3", "--engine", "reportlab"
    refscreen("screen", *arguments, "--lang", "qps", "-o", "out.pdf")
    joining = pseudo_translation(
        "Cut through the crosses, then lay them on those of the next tile."
    )
    tiles = read("out.pdf")
    assert len(tiles) == 4
    for tile in tiles:
        assert english(tile.text) == []
        # A tile holds the whole panel, so only its label is meant to be all on the paper.
        on_paper = (word["text"] for word in tile.words if 0 < word["x0"] < word["x1"] < tile.width)
        assert joining in " ".join(on_paper)


def test_the_calibration_page(refscreen):
    refscreen("calibrate", "--lang", "qps", "-o", "out.pdf")
    assert_disguised_and_whole("out.pdf")


class Wording(HTMLParser):
    """All that a page shows or has read aloud, with the calculator's ready answers."""

    def __init__(self):
        super().__init__()
        self.words = []

    def handle_starttag(self, tag, attributes):
        self.attributes = dict(attributes)
        spoken = "aria-label", "placeholder", "title", "alt"
        self.words += filter(None, map(self.attributes.get, spoken))

    def handle_data(self, data):
        if self.lasttag not in ("style", "script"):
            self.words.append(data)
        elif self.attributes.get("id") == "odds" and data.strip():
            odds = json.loads(data)
            self.words += (roll for _, roll in odds["rolls"])
            self.words += (caption for _, caption, _ in odds["answers"])


@pytest.mark.parametrize("command", ["screen", "cheatsheet --system utp", "cards party.yaml"])
def test_the_html_and_its_tools(refscreen, command):
    refscreen(*command.split(), "--lang", "qps", "-o", "out.html")
    page = Wording()
    page.feed(Path("out.html").read_text("utf-8"))
    text = " ".join(page.words)
    assert text.count("é") > 10
    assert english(text) == []
