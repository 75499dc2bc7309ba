"""World cards and trade codes, against criteria and arithmetic that are written out here."""

import json
import re
from itertools import product
from math import ceil, sqrt
from pathlib import Path
from random import Random

import pytest

from generator.blocks import Block, MapTable, Notes
from generator.compose.figures.world.codes import other_remarks, trade_codes, undecided_codes
from generator.hexes import Hex
from generator.maps import MapWorld, StarMap
from generator.records.world import World
from generator.rules import load_system
from tests.layout.boxes import card, table
from tests.reading import read

HEX = "0123456789ABCDEFGH"
TAVREL = (
    '{name: Tavrel, hex: "0405", uwp: B574745-9, bases: NS, zone: amber, pbg: "312", stars: G2 V,'
    " remarks: Ag Ri Cp, allegiance: Ho, extras: {Moons: two}, notes: The warden takes bribes.}"
)
SECTOR = (
    "sector: {name: Hollow Span, credit: Drawn by Ann Other., allegiances: {Ho: Hollow League}}"
)
RINGS = {  # round 0505, an odd column
    1: "0404 0405 0504 0506 0604 0605",
    2: "0304 0305 0306 0403 0406 0503 0507 0603 0606 0704 0705 0706",
}


def shared_codes(size, air, water, people, government, law, tl):
    return {
        "Ag": 4 <= air <= 9 and 4 <= water <= 8 and 5 <= people <= 7,
        "As": size == air == water == 0,
        "Ba": people == government == law == 0,
        "Fl": air >= 10 and water >= 1,
        "Hi": people >= 9,
        "Ht": tl >= 12,
        "Ic": air <= 1 and water >= 1,
        "Lo": 1 <= people <= 3,
        "Na": air <= 3 and water <= 3 and people >= 6,
        "Ni": 4 <= people <= 6,
        "Po": 2 <= air <= 5 and water <= 3,
        "Va": air == 0,
    }


def cepheus_codes(size, air, water, people, government, law, tl):
    return {
        "De": air >= 2 and water == 0,
        "Ga": air in (5, 6, 8) and 4 <= water <= 9 and 4 <= people <= 8,
        "In": air in (0, 1, 2, 4, 7, 9) and people >= 9,
        "Lt": tl <= 5,
        "Ri": air in (6, 8) and 6 <= people <= 8,
        "Wa": water == 10,
    }


def mongoose_codes(size, air, water, people, government, law, tl):
    return {
        "De": 2 <= air <= 9 and water == 0,
        "Ga": 6 <= size <= 8 and air in (5, 6, 8) and 5 <= water <= 7,
        "In": air in (0, 1, 2, 4, 7, 9, 10, 11, 12) and people >= 9,
        "Lt": people >= 1 and tl <= 5,
        "Ri": air in (6, 8) and 6 <= people <= 8 and 4 <= government <= 9,
        "Wa": (3 <= air <= 9 or air >= 13) and water >= 10,
    }


CRITERIA = {"cepheus": cepheus_codes, "mgt2": mongoose_codes, "mgt2-2022": mongoose_codes}


def expected_codes(system, digits):
    found = shared_codes(*digits) | CRITERIA[system](*digits)
    return sorted(code for code, applies in found.items() if applies)


def uwp(digits):
    letters = "".join("?" if digit is None else HEX[digit] for digit in digits)
    return f"C{letters[:6]}-{letters[6]}"


def profiles():
    """Every atmosphere, water and population, each with other digits on both sides of a limit."""
    random = Random(1)
    for air, water, people in product(range(16), range(12), range(12)):
        yield 0, air, water, people, 0, 0, random.choice((5, 6, 11, 12))
        size, government = random.randrange(11), random.choice((0, 3, 4, 9, 10))
        yield size, air, water, people, government, random.randrange(3), random.randrange(16)


@pytest.fixture
def faces(refscreen):
    """The text of each face."""

    def run(*worlds, flags="", rules=None, head=""):
        lines = "".join(f"  - {world}\n" for world in worlds)
        Path("worlds.yaml").write_text(f"{head}\nworlds:\n{lines}", "utf-8")
        if rules:
            Path("rules.yaml").write_text(rules, "utf-8")
            flags += " --system rules.yaml"
        refscreen(*f"cards worlds.yaml --engine reportlab --sheet single -o c.pdf {flags}".split())
        pages = read("c.pdf")
        assert not any(page.overlaps() or page.outside(5) for page in pages)
        # A dot between phrases is left out where a line ends.
        return [" ".join(page.text.replace("·", " ").split()) for page in pages]

    return run


@pytest.fixture
def listed_codes(refscreen):
    def run(uwps, system):
        worlds = [{"name": f"World {at}", "uwp": each} for at, each in enumerate(uwps)]
        Path("worlds.json").write_text(json.dumps({"worlds": worlds}))
        found = refscreen("records", "worlds.json", "--system", system, "--json").stdout
        return [world["trade-codes"] for world in json.loads(found)]

    return run


def rules_file(text):
    Path("rules.yaml").write_text(text, "utf-8")
    return "rules.yaml"


@pytest.mark.parametrize("system", CRITERIA)
def test_trade_codes_follow_the_systems_criteria(listed_codes, system):
    cases = list(profiles())
    expected = [expected_codes(system, digits) for digits in cases]
    assert len({code for codes in expected for code in codes}) == 18
    assert listed_codes(map(uwp, cases), system) == expected


@pytest.mark.parametrize("system", ["cepheus", "mgt2"])
def test_a_code_that_hangs_on_an_unknown_digit_is_undecided(system):
    random, rules, undecided = Random(2), load_system(system), set()
    for digits in random.sample(list(profiles()), 300):
        at = random.randrange(7)
        filled = ((*digits[:at], digit, *digits[at + 1 :]) for digit in range(16))
        possible = [set(expected_codes(system, each)) for each in filled]
        world = World("", uwp=uwp((*digits[:at], None, *digits[at + 1 :])))
        certain = set.intersection(*possible)
        assert set(trade_codes(world, rules)) == certain
        assert set(undecided_codes(world, rules)) == set.union(*possible) - certain
        undecided |= set(undecided_codes(world, rules))
    assert len(undecided) > 12


def test_remarks_keep_all_but_the_codes_that_are_settled():
    world = World("", uwp="B574?45-9", remarks=("Ag", "Va", "Cp", "(Some Race)2"))
    assert other_remarks(world, load_system("mgt2")) == ["Ag", "Cp", "(Some Race)2"]
    assert other_remarks(world, load_system("utp")) == list(world.remarks)


@pytest.mark.parametrize(
    ("change", "profile", "before", "after"),
    [
        ('rows: {ri: {atmosphere: "5-6, 8"}}', "C858845-9", [], ["Ri"]),
        ('rows: {ri: {government: "2, 4-9"}}', "C868825-9", [], ["Ri"]),
        ("rows: {ht: {levels: 9+}}", "C858845-9", [], ["Ht"]),
        ("values: {law: 0-5}", "C858005-9", [], ["Ba"]),
        ("rows: {ri: null}", "C868845-9", ["Ri"], []),
        ("rows: {bg: [Bg, Big, 8+]}", "C858845-9", [], ["Bg"]),
        ("rows: {cp: [Cp, Capital]}", "C858845-9", [], []),
        # As a file from release 1 would have them.
        ('rows: {ri: {atmosphere: {text: "5–6, 8"}}}', "C858845-9", [], ["Ri"]),
        ("rows: {ba: {other: Nobody home}}", "C858000-9", ["Ba"], []),
    ],
)
def test_a_house_rule_changes_the_codes(listed_codes, change, profile, before, after):
    rules = rules_file(f"extends: mgt2\nblocks:\n  trade-codes: {{{change}}}")
    assert listed_codes([profile], "mgt2") == [before]
    assert listed_codes([profile], rules) == [after]


def test_a_changed_criterion_is_printed_as_it_is_computed(refscreen):
    change = '{rows: {ri: {atmosphere: "5-6, 8"}}, values: {law: 0-5}}'
    rules = rules_file(f"extends: mgt2\nblocks:\n  trade-codes: {change}")
    shown = " ".join(refscreen("show", "trade-codes", "--system", rules).stdout.split())
    assert "5–6, 8 ◆" in shown and "Gov. 0, law 0–5 ◆" in shown


def test_the_front_has_the_profile_in_words_and_the_back_the_rest(faces):
    front, back = faces(TAVREL, head=SECTOR)
    for words in (
        "Tavrel Hollow Span 0405",
        "Port Size Atm Hyd Pop Gov Law TL B 5 7 4 7 4 5 9",
        "Amber zone",
        "Port Good Fuel: Refined Bases Naval base Scout base",
        "Surface 8,000 km 0.45 G 36–45% water",
        "Air Standard, tainted Needs: Filter",
        "People 30,000,000 Representative democracy Tech TL 9 Pre-stellar",
        "Trade Ag Agricultural Banned Concealable weapons Mesh",
        "B574745-9 2 gas giants",
    ):
        assert words in front
    assert "Belts 1 Stars G2 V Allegiance Hollow League Remarks Cp Moons two" in back
    assert "The warden takes bribes." in back
    assert (front + back).count("Drawn by Ann Other.") == 1


@pytest.mark.parametrize("size", ["poker", "half-page"])
def test_bans_add_up_with_the_law_level(faces, size):
    ladder = ["WMD", "Portable energy", "Heavy weapons", "submachine guns", "Concealable"]
    ladder += ["Firearms but", "Shotguns", "Blades", "outside the home"]
    worlds = (f"{{name: Law, uwp: C55574{HEX[law]}-8}}" for law in range(12))
    fronts = faces(*worlds, flags=f"--system cepheus --size {size}")
    assert len(fronts) == 12
    for law, front in enumerate(fronts):
        assert [ban for ban in ladder if ban in front] == (ladder[:law] if law < 10 else [])
        assert ("All weapons" in front) == (law >= 10)
        assert ("Banned Nothing" in front) == (law == 0)


def test_a_house_ruled_ban_is_not_lost_under_a_total_one(faces):
    rules = "extends: mgt2\nblocks: {law-level: {rows: {2: {banned: Drones}}}}"
    [front] = faces("{name: Strict, uwp: C55574A-8}", rules=rules)
    assert "All weapons" in front and "Drones ◆" in front and "◆ house rule" in front.lower()


def times(kilometres, gravity=10, rounded=round):
    minutes = (rounded(2 * sqrt(kilometres * 1000 / (g * gravity)) / 60) for g in range(1, 7))
    return [f"{each // 60}:{each % 60:02}" for each in minutes]


@pytest.mark.parametrize("system", ["cepheus", "mgt2"])
def test_times_to_the_jump_point(faces, system):
    worlds = (f"{{name: Rock, uwp: C{HEX[size]}00000-0}}" for size in range(11))
    belt, *others = faces(*worlds, flags=f"--system {system}")
    for size, front in enumerate(others, 1):
        assert re.findall(r"\d+:\d\d", front) == times(size * 160_000)
    bounded = [f"≤{time}" for time in times(100_000, rounded=ceil)]
    assert re.findall(r"≤?\d+:\d\d", belt) == (bounded if system == "mgt2" else times(80_000))


@pytest.mark.parametrize(
    ("system", "change", "expected"),
    [
        ("cepheus", "jump: {values: {limit: 50}}", times(400_000)),
        ("mgt2", "jump-dms: {rows: {close: {limit: 50}}}", times(400_000)),
        ("mgt2", "travel-times: {gravity: 20}", times(800_000, 20)),
        ("mgt2", "world-size: {rows: {5: {diameter: 9000}}}", times(900_000)),
    ],
)
def test_a_house_rule_changes_the_times(faces, system, change, expected):
    front, _ = faces(TAVREL, rules=f"extends: {system}\nblocks: {{{change}}}")
    assert re.findall(r"\d+:\d\d", front) == expected
    assert "h:min ◆" in front


def test_nothing_is_derived_from_an_unknown_digit(faces):
    [front] = faces('{uwp: "??1????-?"}')
    assert front.startswith("Unnamed") and "? ? 1 ? ? ? ? ?" in front
    assert (
        "Port Unknown Surface Size: unknown Hydrographics: unknown Air Trace Needs: Vacc suit "
        "People Unknown Tech Unknown Trade Unknown Banned Unknown"
    ) in front
    assert "Jump point" not in front and "gas giant" not in front


def test_a_digit_past_its_table_gets_no_words(faces):
    [front] = faces('{hex: "0101", uwp: FCGB5H0-H}', flags="--system cepheus")
    assert front.startswith("0101") and "Jump point" not in front
    assert (
        "Port Code F Surface Size C Hydrographics B Air Code G People 100,000+ Government H "
        "Tech TL 17 Trade"
    ) in front


def test_an_uninhabited_world_bans_nothing(faces):
    [front] = faces('{name: Empty, uwp: X300007-0, pbg: "000"}')
    assert "No fuel" in front and "People Uninhabited" in front and "Banned Nothing" in front
    assert "Shotguns" not in front and "No gas giant" in front


@pytest.mark.parametrize(
    ("system", "bases"), [("cepheus", "Scout base Pirate base"), ("mgt2", "Naval base")]
)
def test_a_base_code_means_what_the_system_says(refscreen, system, bases):
    Path("old.sec").write_text("Tavrel        0405 B574745-9  G Ag             302 Na\n")
    refscreen("cards", "old.sec", "--system", system, "--engine", "reportlab", "-o", "c.pdf")
    assert f"Bases {bases} Surface" in " ".join(read("c.pdf")[0].text.replace("·", " ").split())


@pytest.mark.parametrize(
    "rules",
    [
        "extends: utp",
        "extends: ugm",
        "extends: utp\nblocks: {starports: {title: Fees, columns: [Port, Fee], rows: [[B, Dear]]}}",
    ],
)
def test_a_system_without_world_tables_prints_what_the_file_says(faces, rules):
    text = " ".join(faces(TAVREL, rules=rules))
    assert "Amber zone Bases Naval base Scout base People 30,000,000 Tech TL 9" in text
    assert "Remarks Ag Ri Cp" in text and "Banned" not in text and "Dear" not in text


@pytest.mark.parametrize("theme", ["starport", "classic", "low-ink"])
def test_eighteen_neighbours_fit_one_card(faces, theme):
    places = [(at, parsecs) for parsecs, ring in RINGS.items() for at in ring.split()]
    others = [
        f'{{name: Port {at}, hex: "{at}", uwp: {"ABCDEX"[n % 6]}555555-5, pbg: "10{n % 4 + 1}"}}'
        for n, (at, _) in enumerate(places)
    ]
    others[0] = others[0].replace("}", ", zone: red}")
    centre = TAVREL.replace("0405", "0505").replace("745-9", "748-9")
    far = '{name: Yonder, hex: "0508", uwp: A555555-5}'
    front, back = faces(centre, far, *others, head=SECTOR, flags=f"--name Tavrel --theme {theme}")
    assert "Battle dress" in front and times(800_000)[0] in front
    for n, (at, parsecs) in enumerate(places):
        zone = " (Red)" * (n == 0)
        assert f" {n + 1} Port {at}{zone} {parsecs} {'ABCDEX'[n % 6]} {n % 4 + 1} " in back
    assert "Yonder" not in back and "bribes" in back


@pytest.mark.parametrize(
    ("flags", "is_for_players"),
    [
        ("", False),
        ("--players", True),
        ("--size half-page", True),
        ("--size full-page", True),
        ("--size half-page --no-players", False),
    ],
)
def test_a_handout_keeps_the_referees_secrets(faces, flags, is_for_players):
    hidden = '{name: Hideout, hex: "0404", uwp: X100100-A, tags: secret}'
    known = '{name: Oss, hex: "0505", uwp: C200788-C}'
    text = " ".join(faces(TAVREL, hidden, known, flags=f"--name Tavrel {flags}"))
    assert ("bribes" in text, "Hideout" in text) == (not is_for_players,) * 2
    assert f"{1 if is_for_players else 2} Oss 1 C" in text


@pytest.mark.parametrize("flag", ["--name Hide", "--tag den"])
def test_a_secret_world_that_is_asked_for_is_not_swapped_for_another(refscreen, flag):
    hidden = "{name: Hide, uwp: X100100-A, tags: [secret, den]}"
    Path("w.yaml").write_text(f"worlds: [{hidden}, {{name: Hideaway, uwp: C200788-C}}]")
    said = refscreen(*f"cards w.yaml --players {flag} -o c.pdf".split(), status=1).stderr
    assert 'w.yaml:1: "Hide" is tagged secret' in said


@pytest.mark.parametrize(("sectors", "is_near"), [(["Ash"], True), (["Ash", "Ember"], False)])
def test_a_world_of_no_sector_lies_in_the_only_one(faces, sectors, is_near):
    others = [f'{{name: {one}ton, hex: "0505", uwp: C200788-C, sector: {one}}}' for one in sectors]
    text = " ".join(faces(TAVREL, *others, flags="--name Tavrel"))
    assert ("Ashton" in text, "Emberton" in text) == (is_near, False)


@pytest.mark.parametrize(
    ("files", "is_noted"),
    [("ash.yaml ember.yaml", True), ("both.yaml", False), ("ash.yaml named.yaml", False)],
)
def test_taking_two_files_for_one_sector_is_noted_once(refscreen, files, is_noted):
    ashton = '{name: Ashton, hex: "0404", uwp: C200788-C}'
    emberton = '{name: Emberton, hex: "0505", uwp: C200788-C}'
    Path("ash.yaml").write_text(f"worlds: [{ashton}]")
    Path("ember.yaml").write_text(f"worlds: [{emberton}]")
    Path("named.yaml").write_text(f"sector: {{name: Ember}}\nworlds: [{emberton}]")
    Path("both.yaml").write_text(f"worlds: [{ashton}, {emberton}]")
    result = refscreen("cards", *files.split(), "--engine", "reportlab", "--strict", "-o", "c.pdf")
    assert result.stderr.count("taken to be in the same one") == is_noted


def test_a_sheet_heads_its_ruled_lines_once(faces):
    [text] = faces("{name: Oss, uwp: X000000-0, pbg: 100}", flags="--size half-page")
    assert text.count("Notes") == 1 and "Belts 0" in text


def test_a_card_counts_belts_only_if_there_are_any(faces):
    assert "Belts" not in " ".join(faces("{name: Oss, uwp: C200788-C, pbg: 100}"))


@pytest.mark.parametrize("rows", [1, 8, 18, 60])
def test_a_table_stands_beside_its_map_and_clear_of_all_else(rows):
    centre = Hex(5, 5)
    star_map = StarMap(tuple(centre.within(2)), (MapWorld(centre),), detail="numbers")
    listed = table(["World", "pc"], *([f"Name{n}", "1"] for n in range(rows)))
    parts = star_map, MapTable(listed.columns, listed.rows), Notes(("Some words",))
    pages = card([Block("near", "Near", parts), Block("last", "", (Notes(("End",)),))])
    frames = [frame for frame in pages[0].frames if frame.role == "block"]
    [drawing], [first] = ([f for f in frames if f.grids[0].kind == k] for k in ("map", "table"))
    assert drawing.x + drawing.width < first.x and first.y < drawing.y + drawing.height
    for one, other in product(frames, repeat=2):
        is_above, is_left = one.y + one.height <= other.y + 0.01, one.x + one.width <= other.x
        assert frames.index(one) >= frames.index(other) or is_above or is_left
    grids = [grid for page in pages for frame in page.frames for grid in frame.grids]
    texts = [row.boxes[0].text for grid in grids for row in grid.rows]
    assert [text for text in texts if text[:4] == "Name"] == [f"Name{n}" for n in range(rows)]
    assert texts.count("Some words") == texts.count("End") == 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("{{ star_map(odds.facts) }}", "star_map needs a world's odds.map"),
        ("{{ star_map(odds.map, 'Oss') }}", "what stands beside a map is a table"),
        ("{% call section() %}{{ warning('Hot') }}{% endcall %}", "cannot stand inside a section"),
    ],
)
def test_a_templates_mistake_is_named(refscreen, call, cause):
    Path("templates/cards").mkdir(parents=True)
    Path("templates/cards/world.jinja").write_text(f"\n{call}\n")
    Path("worlds.yaml").write_text(f"worlds: [{TAVREL}]")
    Path("refscreen.yaml").write_text("worlds: [worlds.yaml]\ndocuments: {deck: {kind: cards}}")
    said = refscreen("cards", "--engine", "reportlab", "-o", "c.pdf", status=1).stderr
    assert "world.jinja:2" in said and cause in said
