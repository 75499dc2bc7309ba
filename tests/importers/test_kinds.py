"""Telling each record's kind, and finding records in plain tables, labelled lines and maps."""

import json
from pathlib import Path

import pytest

from tests.importers.test_roster import workbook

HEADER = ["Name", "Tons", "Jump", "Price (MCr)"]
GULL, TERN = ["Gull", "200", "2", "52.2"], ["Tern", "100", "1", "30"]
FLEET = [("Gull", 200, 2, 52_200_000, ""), ("Tern", 100, 1, 30_000_000, "")]
ROSTER = [["Name", "UPP", "Skills"], ["Odo Brisk", "9A7B68", "Pilot-2"]]
ODO = "Odo Brisk    9A7B68    Age 42\nAdmin-1, Pilot-2"
LINES = "Name: Gull\nTons: 200\nJump: 2\nPrice: MCr52.2"
TERN_LINES = "Name: Tern\nTons: 100\nJump: 1\nPrice: MCr30"


def ships(found):
    keys = ("name", "tons", "jump", "price", "notes")
    return [tuple(one[key] for key in keys) for one in found if one["kind"] == "ship"]


def kinds(found):
    return [(one["kind"], one["name"]) for one in found]


def joined(rows, separator=","):
    return "\n".join(map(separator.join, rows))


def padded(rows):
    return joined([*row, *[""] * (4 - len(row))] for row in rows)


WRITERS = {
    "fleet.csv": joined,
    "padded.csv": padded,
    "semicolons.csv": lambda rows: joined(rows, ";"),
    "fleet.tsv": lambda rows: joined(rows, "\t"),
    "aligned.txt": lambda rows: "\n".join("".join(f"{c:14}" for c in r).rstrip() for r in rows),
    "fleet.xlsx": lambda rows: workbook(Sheet1=rows),
}
TABLES = {
    "plain": ([HEADER, GULL, TERN], ""),
    "title": ([["Our fleet"], [], HEADER, GULL, TERN], 'note: skipped the title "Our fleet"'),
    "units": ([[*HEADER[:3], "Price"], ["", "t", "pc", "MCr"], GULL, TERN], ""),
    "gaps": ([[], HEADER, [], GULL, [], [], TERN, []], ""),
    "totals": ([HEADER, GULL, TERN, ["Total", "300", "", "82.2"]], "it is a row of totals"),
    "bare totals": ([HEADER, GULL, TERN, ["", "300", "", "82.2"]], "it is a row of totals"),
    "repeated": ([HEADER, GULL, HEADER, TERN], ""),
    "stacked": ([HEADER, GULL, ["Scouts"], HEADER[::-1], TERN[::-1]], 'title "Scouts"'),
    "grouped": ([HEADER, GULL, [], ["Scouts"], TERN], 'title "Scouts"'),
    "footnote": ([HEADER, GULL, TERN, [], ["All prices are new."]], "All prices are new."),
    "other table": ([HEADER, GULL, TERN, [], ["Debt", "Owed"], ["Bank", "9"]], "skipped"),
    "columns": (list(zip(HEADER, GULL, TERN, strict=True)), ""),
}


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("layout", TABLES)
def test_a_table_of_ships(records, layout, name):
    rows, expected = TABLES[layout]
    found, said = records(WRITERS[name](rows), name)
    assert (ships(found), len(found)) == (FLEET, 2)
    assert expected in said if expected else not said


@pytest.mark.parametrize("name", [name for name in WRITERS if name != "aligned.txt"])
@pytest.mark.parametrize("roster_first", [True, False])
def test_a_roster_and_a_fleet_in_one_sheet(records, name, roster_first):
    fleet = [HEADER, GULL, TERN]
    found, said = records(
        WRITERS[name]([*ROSTER, [], *fleet] if roster_first else [*fleet, [], *ROSTER]), name
    )
    [odo] = [one for one in found if one["kind"] == "character"]
    assert (ships(found), odo["name"], odo["notes"], said) == (FLEET, "Odo Brisk", "", "")
    assert (found[0] is odo) == roster_first


@pytest.mark.parametrize(
    "rows",
    [
        [*ROSTER, [], ["Cargo", "Tons", "Price"], ["Ore", "12", "9000"]],
        [*ROSTER, ["Cargo", "Price", "Buyer"], ["Ore", "9000", "Hale"]],
        [[*ROSTER[0], "", "Cargo", "Tons"], [*ROSTER[1], "", "Ore", "12"], [*[""] * 4, "Tea", "1"]],
    ],
)
def test_a_manifest_by_a_roster_is_no_ship(records, rows):
    assert kinds(records(joined(rows), "crew.csv")[0]) == [("character", "Odo Brisk")]


def test_a_markdown_table_between_characters(records):
    rows = [HEADER, ["---"] * 4, ["**Gull**", *GULL[1:]], TERN]
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    found, _ = records(f"{ODO}\n\n## Ships\n\n{table}\n\n{ODO}", "notes.md")
    assert ships(found) == FLEET
    assert [(one["name"], one["notes"]) for one in found[::3]] == [("Odo Brisk", "")] * 2


def test_a_kind_column(records):
    text = "Kind,Name,UPP,Tons,Cost\nship,Gull,,200,\ncharacter,Odo,9A7B68,,\ngear,Rope,,,5\n"
    found, _ = records(text, "all.csv")
    assert kinds(found) == [("ship", "Gull"), ("character", "Odo"), ("gear", "Rope")]


def test_a_sheets_name_tells_its_kind(records):
    found, _ = records(workbook(Crew=ROSTER, Ships=[["Name", "TL"], ["Gull", 12]]), "all.xlsx")
    assert kinds(found) == [("character", "Odo Brisk"), ("ship", "Gull")]


def test_an_unknown_row_among_columns_stays_with_each_ship(records):
    found, _ = records("Name,Gull,Tern\nTons,200,100\nJump,2,1\nHome port,Oss,Tavrel\n", "f.csv")
    assert [one["notes"] for one in found] == ["Home port: Oss", "Home port: Tavrel"]


def test_a_column_of_another_kind_is_named(records):
    found, said = records("Name,Gull,Odo\nTons,200,\nJump,2,\nUPP,,9A7B68\n", "f.csv")
    assert kinds(found) == [("ship", "Gull")]
    assert 'warning: skipped "Odo"' in said


@pytest.mark.parametrize(
    "text",
    [
        f"{LINES}\n\n{TERN_LINES}",
        f"{LINES}\n{TERN_LINES}",
        f"{LINES}\n{TERN_LINES}".replace("\n", "\n\n"),
        f"{LINES}\n{TERN_LINES}".replace("Name: ", ""),
        f"{LINES}\n{TERN_LINES}".lower().replace("gull", "Gull").replace("tern", "Tern"),
        "## Gull\n\n- **Tons:** 200\n- **Jump:** 2\n- **Price:** MCr52.2\n\n"
        "## Tern\n\n- Tons: 100\n- Jump: 1\n- Price: MCr30",
        "Gull\nTons: 200, Jump: 2, Price: MCr52.2\n\nTern\nTons: 100  Jump: 1  Price: MCr30",
        "Name,Gull,Tons,200\nJump,2,Price,MCr52.2\n\nName,Tern,Tons,100\nJump,1,Price,MCr30",
        "Gull\nTons 200\nJump-2\nPrice MCr52.2\n\nTern\nTons 100\nJump 1\nPrice MCr30",
        ",Gull,Tern\nTons,200,100\nJump,2,1\nPrice,MCr52.2,MCr30",
        "# Gull\n\n| Stat | Value |\n|---|---|\n| Tons | 200 |\n| Jump | 2 |\n| MCr | 52.2 |\n\n"
        "# Tern\n\n| | |\n|---|---|\n| Tons | 100 |\n| Jump | 1 |\n| MCr | 30 |",
    ],
    ids=range(11),
)
def test_labelled_lines(records, text):
    found, said = records(text)
    assert (ships(found), len(found), said) == (FLEET, 2, "")


def test_lists_under_a_label(records):
    lists = "Weapon: Beam laser\nCrew:\n- Pilot: Ilse\n- Engineer: Odo\nSystems:\n* Lab\n* Brig"
    [ship], said = records(f"{LINES}\n{lists}")
    assert (ship["crew"], ship["systems"]) == (
        {"pilot": "Ilse", "engineer": "Odo"},
        ["Lab", "Brig"],
    )
    assert (ship["weapons"], said) == ([{"name": "Beam laser"}], "")


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("person", [ODO, "Name: Odo Brisk\nUPP: 9A7B68\nSkills: Admin-1, Pilot-2"])
def test_labelled_ships_between_characters(records, gap, person):
    found, said = records(gap.join([person, LINES, person, TERN_LINES]))
    assert (ships(found), said) == (FLEET, "")
    assert [(one["name"], len(one["skills"]), one["notes"]) for one in found[::2]] == [
        ("Odo Brisk", 2, "")
    ] * 2


def test_a_characters_ship_is_no_record(records):
    [odo], _ = records("Name: Odo\nUPP: 9A7B68\nShip: Gull\nCargo: wine\nSkills: Pilot-2")
    assert (odo["kind"], len(odo["skills"])) == ("character", 1)


FLAT = {"name": "Gull", "tons": 200, "jump": 2, "price": "MCr52.2"}


@pytest.mark.parametrize(
    "tree",
    [
        FLAT,
        [FLAT],
        FLAT | {"type": "ship"},
        {"ships": {"Gull": {"tons": 200, "jump": 2, "price": "MCr52.2"}}},
        {"campaign": {"assets": [FLAT]}},
        {"name": "The Long Way", "ships": [FLAT]},
        {"name": "Gull", "stats": {"tons": 200, "jump": 2, "price": "MCr52.2"}},
    ],
)
def test_a_map_with_tons_and_jump_is_a_ship(records, tree):
    found, _ = records(tree, "ship.json")
    assert (ships(found), len(found)) == (FLEET[:1], 1)


@pytest.mark.parametrize(
    "more", ["hits: 80", "skills: Gunner 1", "age: 40", "role: trader", "type: npc"]
)
def test_a_flat_file_with_tons_and_jump_is_never_a_person(records, more):
    found, _ = records(f"name: Gull\ntons: 200\njump: 2\n{more}\n", "gull.yaml")
    assert kinds(found) == [("ship", "Gull")]


@pytest.mark.parametrize("wrap", [lambda ship: {"party": {"ship": ship}}, lambda s: {"ships": [s]}])
def test_a_crew_and_passengers_inside_their_ship(records, wrap):
    ilse = {"name": "Ilse", "role": "Pilot", "upp": "6A89C5"}
    ship = FLAT | {"crew": [ilse], "passengers": [{"name": "Odo", "upp": "9A7B68"}]}
    found, said = records(wrap(ship), "party.json")
    assert kinds(found) == [("ship", "Gull"), ("character", "Ilse"), ("character", "Odo")]
    assert (found[0]["crew"], found[0]["notes"], said) == ({"pilot": "Ilse"}, "", "")


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.yaml", "name: Gull\ntons: 200\n", 'a.yaml:1: it is unclear whether "Gull" is'),
        ("a.yaml", "name: Gull\ntons: 200\n", 'give it the line "kind: ship"'),
        ("a.csv", "Name,Tons\nGull,200\n", "a.csv:2"),
        ("a.csv", "Name,Tons\nGull,200\n", 'a column "Kind" that says ship'),
        ("a.yaml", "name: Gull\ntons: 200\njump: 2\nupp: 9A7B68\n", "a ship or a character"),
        ("a.yaml", "kind: shp\nname: Gull\n", '"ship"'),
        ("a.txt", "ships:\n  - name: Gull\n    tons: [200\n    jump: 2\n", "a.txt:"),
    ],
)
def test_an_unclear_record_is_refused_with_how_to_mark_it(records, name, content, expected):
    assert expected in records(content, name, status=1)[1]


def test_a_mark_settles_it(records):
    found, _ = records("kind: ship\nname: Gull\ntons: 200\n", "a.yaml")
    assert kinds(found) == [("ship", "Gull")]


@pytest.mark.parametrize(
    "text",
    [
        LINES,
        joined([HEADER, GULL]),
        json.dumps(FLAT),
        "ships:\n  - name: Gull\n    tons: 200\n    jump: 2\n    price: MCr52.2\n",
        "name: Gull\ntons: 200\njump: 2\nprice: MCr52.2\ncrew: {pilot: Ilse}\n",
    ],
    ids=range(5),
)
def test_standard_input(refscreen, text):
    result = refscreen("records", "-", "--json", "--strict", stdin=text)
    assert ships(json.loads(result.stdout)) == FLEET[:1]


def test_a_folder_of_several_kinds(refscreen):
    Path("all").mkdir()
    for name, text in {"a.json": json.dumps(FLAT), "b.txt": ODO, "c.md": TERN_LINES}.items():
        Path("all", name).write_text(text)
    found = json.loads(refscreen("records", "all", "--json", "--strict").stdout)
    assert kinds(found) == [("ship", "Gull"), ("character", "Odo Brisk"), ("ship", "Tern")]


def test_text_that_is_no_records_is_named(records):
    _, said = records(f"{LINES}\n\nThe broker wants an answer by Friday.")
    assert 'input.txt:6: warning: skipped the line "The broker' in said


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Ann  777777\nShip: Tern\nTons: 200\nJump: 1\nSkills: Pilot-1\nCash: 500\n"),
        ("a.csv", "Name,UPP,Skills,Ship,Tons,Jump\nAnn,777777,Pilot-1,Tern,200,1\n"),
        ("a.yaml", "characters: [{name: Ann, upp: 777777, skills: Pilot 1}]\ngear: {Ann: Tern}\n"),
    ],
)
def test_what_a_character_owns_takes_nothing_from_them(records, name, text):
    [ann], said = records(text, name)
    assert (ann["kind"], ann["name"], ann["skills"][0]["name"]) == ("character", "Ann", "Pilot")
    assert "Tern" in ann["notes"] + said


def test_a_doubtful_ship_does_not_stop_a_party_that_states_no_format(records):
    text = "characters: [{name: Ann, upp: 777777}]\nships: [{name: Tern, price: 52}]\n"
    (_, ship), said = records(text, "a.yaml")
    assert (ship["price"], ship["notes"]) == (None, "price: 52") and "a.yaml:2: warning" in said
