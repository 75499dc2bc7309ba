"""Damaged input gives characters or located problems, and never a traceback."""

import json
import random

import pytest

from generator.compose.cards import compose_card
from generator.compose.figures import Deck
from generator.importers import SourceFile
from generator.importers.character import read_drafts
from generator.languages import load_language
from generator.problems import Report
from generator.rules import load_system
from generator.sources.files import TABLES_DATA

TEXTS = [
    "Odo Brisk\t9A7B68-4\tAge 42\nNavy (4 terms)\tCr12,500\nAdmin-1, Zero-G-1\nBlade (2D), Comm\n",
    "## Tam\n|STR|DEX|END|\n|-|-|-|\n|6 (+0)|B|8|\n**Skills:** Drive(wheel) 1 /(mole) 2\n"
    "[Pilot]\n  - Spacecraft: 2\nLevel 0: Admin\nArmour: Cloth (+8)\nCash: 300 TAS (1)\nHits: 9\n",
    'Name,UPP,Skills,Medic\nTam,6B84C5,"Pilot-2, Recon-0",1\n',
    "Guard::Tam Reyl:6B84C5:F:44:Brawling-1,Blade-2\nGuard::Oona:759884:F:35:Gambling-1\n",
    "characters:\n  - name: Tam\n    upp: 6B84C5\n    skills: {Medic: 1}\n    current: {END: 1}\n"
    "    weapons: [{name: Rifle, damage: 3D, range: 20}]\n    accent: red\n",
]
PIECES = [*"\n\t:,-()[]|#*\"'/ 0A²٣†", "STR", "777777", "Skills:", "Name:", "9" * 30, "\n\n", "Cr"]
EFFECT = [{"changes": [{"key": "system.primaryArmor.value", "mode": 1, "value": 2}]}]
ITEMS = [
    {"_id": "a", "type": kind, "name": "x", "effects": EFFECT, "system": body}
    for kind, body in {
        "weapon": {"skill": "a", "weapon": {"skill": "melee.blade", "traits": "ap 1"}},
        "skills": {"value": 1, "characteristic": "DEX"},
        "armour": {"armour": {"protection": 1, "form": "natural"}},
        "armor": {"armor": 1},
    }.items()
]
SKILLS = {"melee": {"trained": True, "specialities": {"blade": {"value": 1}}}}
RECORDS = [
    {"name": "A", "type": "npc", "items": ITEMS, "system": {"characteristics": scores} | more}
    for scores, more in (
        ({"STR": {"value": 7}}, {"skills": SKILLS}),
        ({"strength": {"value": 7}}, {}),
    )
] + [
    {"crew": [{"stats": {"str": 7}, "skills": SKILLS, "careers": ITEMS, "gear": ITEMS, "hits": 3}]}
]
VALUES = [None, [], {}, "", -1, 1.5, True, "x", [[1]], {"": {"": 1}}, "9" * 5000, "\ud800", "<![x"]


def survives(text):
    report = Report()
    system = load_system("mgt2", TABLES_DATA, TABLES_DATA)
    with report.catching():
        for draft in read_drafts(SourceFile(text.encode(), "input"), report):
            compose_card(draft.finish(), Deck(system, ENGLISH, roomy=False))
    assert all(problem.place and problem.place.line for problem in report.problems), text


ENGLISH = load_language("en")


@pytest.mark.parametrize("seed", range(len(TEXTS)))
def test_damaged_text(seed):
    chance = random.Random(seed)
    for _ in range(200):
        text = TEXTS[seed]
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(PIECES) + text[at + chance.choice((0, 0, 1, 7)) :]
        survives(text)


def damaged(node, chance):
    if chance.random() < 0.06:
        return chance.choice(VALUES)
    if isinstance(node, dict):
        return {key: damaged(value, chance) for key, value in node.items()}
    return [damaged(item, chance) for item in node] if isinstance(node, list) else node


@pytest.mark.parametrize("seed", range(len(RECORDS)))
def test_values_of_the_wrong_shape(seed):
    chance = random.Random(seed)
    for _ in range(150):
        survives(json.dumps(damaged(RECORDS[seed], chance)))


@pytest.mark.parametrize("piece", [" ", "a", "a ", "(", "1", "1,", "a-1", "\t", "STR ", "a:", "> "])
@pytest.mark.parametrize("label", ["", "Skills: ", "Weapons: 2D ", "Armour: "])
def test_very_long_lines(piece, label):
    survives(f"Tam 777777\n{label}x{piece * (6000 // len(piece))}x\n")
