"""Systems with throws and no ladder, against plain enumeration and rules written out again here."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from tests.reading import read

ROLLS = [sum(dice) for dice in product(range(1, 7), repeat=2)]
FOREIGN = r"Effect|[Dd]ifficult|Boon|Bane|Average|Routine|characteristic DM|Initiative"
ROLL_UNDER = "name: Under\ncheck: {dice: d20, roll: under}\nthrows: 8-12\n"


def chance(throw, dm):
    return Fraction(sum(roll + dm >= throw for roll in ROLLS), 36)


def printed(fraction):
    return {0: "—", 1: "✓"}.get(fraction) or str(int(fraction * 100 + Fraction(1, 2)))


def number(text):
    return int(text.replace("−", "-").strip("+≤ ◆\u00a0\u202f"))


@pytest.fixture
def table(refscreen):
    def shown(block, system="classic"):
        parts = json.loads(refscreen("show", block, "--system", system, "--json").stdout)["parts"]
        found = next(part for part in parts if part["kind"] == "table")
        return found["columns"], found["rows"]

    return shown


def system_file(text):
    Path("house.yaml").write_text(text, encoding="utf-8")
    return "house.yaml"


@pytest.mark.parametrize("dm", [-9, -4, 0, 1, 5])
def test_any_throw_has_odds(refscreen, dm):
    for throw in range(1, 19):
        said = refscreen("odds", f"{throw}+", "--dm", dm, "--system", "classic", "--json").stdout
        odds = json.loads(said)
        assert (odds["difficulty"], Fraction(odds["success"])) == (None, chance(throw, dm))
        assert list(odds["outcomes"]) == ["failure", "success"]


def test_a_named_difficulty_is_refused(refscreen):
    said = refscreen("odds", "average", "--system", "classic", status=1).stderr
    assert 'give a throw such as 8+, not "average"' in said


def test_a_characteristic_adds_nothing_and_says_so(refscreen):
    result = refscreen("odds", "8", "--characteristic", 12, "--system", "classic")
    assert "(5/12)" in result.stdout and "no general DM" in result.stderr


def test_the_grid(table):
    columns, rows = table("task-difficulty")
    dms = list(map(number, columns[1:]))
    assert dms == list(range(-4, 6))
    assert rows == [[f"{n}+", *(printed(chance(n, dm)) for dm in dms)] for n in range(3, 13)]


def test_reactions_keep_natural_rolls_and_stay_from_3_to_12(table):
    columns, rows = table("reactions")
    assert [row[0] for row in rows] == [str(total) for total in range(2, 13)]
    for at, dm in enumerate(map(number, columns[2:]), 2):
        totals = Counter(r if r in (2, 12) else min(max(r + dm, 3), 12) for r in ROLLS)
        assert [row[at] for row in rows] == [printed(Fraction(totals[n], 36)) for n in range(2, 13)]
    assert columns[2:] == ["−1", "+0", "+1"]


@pytest.mark.parametrize(("rules", "throw"), [("", 8), ("cards: {attack: 7+}", 7)])
def test_the_chance_to_hit_follows_its_rule(table, rules, throw):
    columns, [row] = table("hit-odds", system_file(f"extends: classic\n{rules}"))
    assert row[1:] == [printed(chance(throw, number(dm))) for dm in columns[1:]]
    assert ("◆" in row[0]) == bool(rules)


def test_the_throw_to_set_may_be_any(table):
    _, rows = table("pick-difficulty")
    assert rows[-1] == ["10%", "11+ 8%", "12+ 8%", "14+ 8%"]


@pytest.mark.parametrize(("block", "dm"), [("conversion", 2), ("conversion-expert", 5)])
def test_every_chance_on_the_conversion_sheet_has_its_throw(table, block, dm):
    columns, rows = table(block, "mgt2")
    assert columns[-1] == "Classic Traveller" and len(rows) > 8
    for row in rows:
        assert row[0].removesuffix("%") == printed(chance(number(row[-1]), dm))


@pytest.mark.parametrize("preset", ["core", "combat", "cheatsheet"])
def test_no_other_editions_term_is_printed(refscreen, preset):
    flags = ["--system", "classic", "--preset", preset, "--engine", "reportlab", "--strict"]
    refscreen("screen", *flags, "-o", "s.pdf")
    text = " ".join(sheet.text for sheet in read("s.pdf"))
    assert "1983 Starter Edition" in text
    assert re.findall(FOREIGN, text) == []


@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "pl", "ru"])
def test_the_screen_is_whole_and_in_large_type_in_every_language(refscreen, language):
    flags = f"--system classic --lang {language} --paper letter --engine reportlab --strict"
    result = refscreen("screen", *flags.split(), "-o", "s.pdf")
    pages, size = re.search(r"(\d+) pages, ([\d.]+) pt", result.stdout).groups()
    assert int(pages) == 4 and float(size) >= 10
    assert not result.stderr


def test_a_game_of_ones_own_needs_no_ladder(refscreen, table):
    system = system_file(ROLL_UNDER)
    columns, rows = table("task-difficulty", system)
    assert [row[0] for row in rows] == ["≤12", "≤11", "≤10", "≤9", "≤8"]
    for row in rows:
        assert row[1:] == [str(5 * (number(row[0]) + number(dm))) for dm in columns[1:]]
    for command in ("screen", "cheatsheet"):
        refscreen(command, "--system", system, "--engine", "reportlab", "--strict", "-o", "s.pdf")
        assert "ifficult" not in " ".join(sheet.text for sheet in read("s.pdf"))


@pytest.mark.parametrize(
    ("rules", "place", "cause"),
    [
        ("", "house.yaml:1", '"difficulties", or "throws"'),
        ("throws: 3+", "house.yaml:3", "up to 30 throws"),
        ("throws: 3-12\nhasty: {steps: 1}", "house.yaml:4", "steps need a ladder"),
        ("throws: 3-12\ncards: {attack: hard}", "house.yaml:4", "a throw such as 8+"),
    ],
)
def test_what_needs_a_ladder_says_so(refscreen, rules, place, cause):
    system = system_file(f"name: Mine\ncheck: {{dice: 2D}}\n{rules}\n")
    said = refscreen("odds", "8", "--system", system, status=1).stderr
    assert place in said and cause in said
