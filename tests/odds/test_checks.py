"""Odds against plain enumeration, with the rules written out again here."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from generator.odds import check_odds, skill_check, success_chance
from generator.rules import built_in_systems, load_system

EXAMPLES = Path(__file__).parents[2] / "examples"
MONGOOSE = ["simple", "easy", "routine", "average", "difficult", "very-difficult", "formidable"]
LADDER = "simple easy routine normal difficult challenging formidable unfeasible impossible"
TARGETS = {
    "mgt2": dict(zip(MONGOOSE, range(2, 15, 2), strict=True)),
    "mgt2-2022": dict(zip([*MONGOOSE, "impossible"], range(2, 17, 2), strict=True)),
    "cepheus": dict(zip(MONGOOSE, (8 - dm for dm in range(6, -7, -2)), strict=True)),
    "utp": dict(zip(LADDER.split(), range(3, 20, 2), strict=True)),
    "ugm": dict(zip(LADDER.split(), range(2, 19, 2), strict=True)),
}
ROLLS = {
    None: [sum(dice) for dice in product(range(1, 7), repeat=2)],
    "boon": [sum(dice) - min(dice) for dice in product(range(1, 7), repeat=3)],
    "bane": [sum(dice) - max(dice) for dice in product(range(1, 7), repeat=3)],
}


def outcome(system, natural, effect):
    if system in ("utp", "ugm") and natural == 2:
        return "fumble"
    word = "success" if effect >= 0 else "failure"
    if system == "ugm":
        return word
    if abs(effect) >= (2 if system == "utp" else 6):
        return f"exceptional-{word}"
    return f"marginal-{word}" if system.startswith("mgt2") and effect in (-1, 0) else word


@pytest.fixture
def odds(refscreen):
    return lambda *words: json.loads(refscreen("odds", *words, "--json").stdout)


@pytest.mark.parametrize("name", TARGETS)
def test_every_difficulty_and_dm(name):
    assert {*TARGETS, "classic"} == set(built_in_systems())  # test_throws.py has that one
    system = load_system(name)
    assert list(system.difficulties) == list(TARGETS[name])
    kinds = ROLLS if name.startswith("mgt2") else [None]
    for (step, target), dm, kind in product(TARGETS[name].items(), range(-10, 11), kinds):
        counts = Counter(outcome(name, roll, roll + dm - target) for roll in ROLLS[kind])
        expected = {key: Fraction(ways, len(ROLLS[kind])) for key, ways in counts.items()}
        found = check_odds(system, system.difficulty(step), dm, **({kind: True} if kind else {}))
        assert {key: p for key, p in found.outcomes.items() if p} == expected
        assert found.success == sum(p for key, p in expected.items() if "success" in key)


def test_the_ugm_bonus_for_every_score():
    system = load_system("ugm")
    for score, target in product(range(16), TARGETS["ugm"].values()):
        wins = sum(
            roll != 2 and roll + (2 if roll <= score - 10 else roll <= score) >= target
            for roll in ROLLS[None]
        )
        assert check_odds(system, target, characteristic=score).success == Fraction(wins, 36)


def test_the_json_shape(odds):
    assert odds("Average", "--dm", "1") == {
        "system": "mgt2",
        "difficulty": "average",
        "target": 8,
        "dm": 1,
        "success": "7/12",
        "outcomes": {
            "exceptional-failure": "0",
            "failure": "5/18",
            "marginal-failure": "5/36",
            "marginal-success": "1/6",
            "success": "5/12",
            "exceptional-success": "0",
        },
    }


@pytest.mark.parametrize(
    ("words", "difficulty", "target", "dm", "success"),
    [
        ("8+", "average", 8, 0, "5/12"),
        ("9", None, 9, 0, "5/18"),
        ("VERY_DIFFICULT --dm -1", "very-difficult", 12, -1, "0"),
        ("simple", "simple", 2, 0, "1"),
        ("average --boon --bane", "average", 8, 0, "5/12"),
        ("average --hasty", "average", 8, -2, "1/6"),
        ("average --cautious --characteristic 0", "average", 8, -1, "5/18"),
        ("average --characteristic 40", "average", 8, 3, "5/6"),
        ("Difficult --system cepheus --hasty", "difficult", 10, -1, "1/12"),
        ("simple --system cepheus --cautious --characteristic 0", "simple", 2, -1, "35/36"),
        ("formidable --system cepheus --characteristic 21", "formidable", 14, 5, "5/18"),
        ("D --system utp --hasty --cautious", "difficult", 11, 0, "1/12"),
        ("simple --system ugm --dm 10", "simple", 2, 10, "35/36"),
        ("standard --system ugm --hasty", "challenging", 12, 0, "1/36"),
        ("insane --system utp --hasty", "impossible", 19, 0, "0"),
        ("e --system utp --cautious", "simple", 3, 0, "35/36"),
        ("7 --system utp --hasty --characteristic 14", "difficult", 11, 2, "5/18"),
    ],
)
def test_flags(odds, words, difficulty, target, dm, success):
    found = odds(*words.split())
    keys = ("difficulty", "target", "dm", "success")
    assert [found[key] for key in keys] == [difficulty, target, dm, success]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simple --system utp --cautious", "cautious attempt is barred: Simple is already"),
        ("impossible --system ugm --hasty", "hasty attempt is barred: Impossible is already"),
        ("8 --system utp --hasty", "8 is not on the ladder"),
        ("routine --system utp --boon", "utp has no Boon rule"),
        ("routine --system cepheus --bane", "cepheus has no Bane rule"),
        ("avrage", 'did you mean "average"?'),
        ("8 --system mgt", 'did you mean "mgt2"?'),
    ],
)
def test_refusals(refscreen, words, cause):
    result = refscreen("odds", *words.split(), status=1)
    assert cause in result.stderr
    assert not result.stdout


def test_words_for_people(refscreen):
    assert "Chance of success: 58.3% (7/12)" in refscreen("odds", "8", "--dm", "+1").stdout


def test_d20_with_advantage(odds):
    for dm in (-10, 0, 4, 20):
        best = [max(dice) for dice in product(range(1, 21), repeat=2)]
        wins = sum(roll == 20 or (roll != 1 and roll + dm >= 15) for roll in best)
        found = odds("medium", "--boon", "--dm", dm, "--system", EXAMPLES / "d20/d20.yaml")
        assert Fraction(found["success"]) == Fraction(wins, 400)


def test_rolling_under(odds):
    rolls = [sum(dice) for dice in product(range(1, 7), repeat=3)]
    for dm in (-10, 0, 2, 20):
        wins = sum(roll <= 4 or (roll < 17 and roll <= 7 + dm) for roll in rolls)
        found = odds("hard", "--dm", dm, "--system", EXAMPLES / "roll-under/roll-under.yaml")
        assert (found["target"], Fraction(found["success"])) == (7, Fraction(wins, 216))


def test_unskilled_checks():
    mongoose, utp = load_system("mgt2"), load_system("utp")
    assert [skill_check(mongoose, None, 7, jack).dm for jack in range(5)] == [-3, -2, -1, 0, 0]
    assert success_chance(utp, utp.difficulty("routine"), skill_check(utp, None, 5)) == Fraction(
        1, 6
    )
    assert skill_check(load_system("ugm"), None, 7) is None
