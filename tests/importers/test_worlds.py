"""Worlds, from look-alikes of sector files, their metadata, pasted lines and Foundry's actors."""

import io
import json
import random
from pathlib import Path

import pytest
import yaml
from openpyxl import Workbook

from generator.sources.files import recording

KEYS = "name hex uwp bases zone pbg remarks allegiance stars"
WORLDS = [
    ("Tavrel", "0405", "B566745-9", "S", "amber", "302", ["Ag", "(Reed Folk)2"], "Lc", "G2 V"),
    ("New Öss 2", "0505", "C433543-8", "", "", "011", ["Ni", "Po"], "Na", "M1 V M3 V"),
    ("", "1012", "?311???-?", "NS", "red", "???", [], "", ""),
]
ROWS = [
    ["Hex", "Name", "UWP", "Bases", "Remarks", "Zone", "PBG", "Allegiance", "Stars"],
    ["0405", "Tavrel", "B566745-9", "S", "Ag (Reed Folk)2", "A", "302", "Lc", "G2 V"],
    ["0505", "New Öss 2", "C433543-8", "-", "Ni Po", "", "011", "Na", "M1 V M3 V"],
    ["1012", "?", "?311XXX-X", "NS", "", "R", "XXX", "--", ""],
]
COLUMNS = """\
Hex  Name      UWP       Remarks         B  Z PBG A  Stellar
---- --------- --------- --------------- -- - --- -- -------
0405 Tavrel    B566745-9 Ag (Reed Folk)2 S  A 302 Lc G2 V
0505 New Öss 2 C433543-8 Ni Po           -  - 011 Na M1 V M3 V
1012           ?311???-?                 NS R ??? --
"""
LEGACY = """\
@SUB-SECTOR: Ember Reach SECTOR: Ember
Tavrel....    0405 B566745-9  S Ag (Reed Folk)2 A  302 Lc G2 V
New Öss 20505 C433543-8    Ni, Po             011Na M1 V M3 V
$0405 0505 0 0
F-3           1012 ?311???-?  A                 R  ??? --
"""


def joined(separator, rows=ROWS):
    return "".join(f"{separator.join(row)}\n" for row in rows)


def workbook(**sheets):
    book, stream = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([int(cell) if cell.isdecimal() else cell for cell in row])
    book.save(stream)
    return stream.getvalue()


def picked(world, keys=KEYS):
    return tuple(world[key] for key in keys.split())


@pytest.fixture
def sector(refscreen):
    """What is known of a file's sector, as `records --yaml` writes it and reads it back."""

    def run(name="ember.tab"):
        result = refscreen("records", name, "--yaml")
        Path("again.yaml").write_text(result.stdout, "utf-8")
        assert refscreen("records", "again.yaml", "--yaml", "--strict").stdout == result.stdout
        return yaml.load(result.stdout, yaml.BaseLoader).get("sector"), result.stderr

    return run


def save(xml, name="ember.xml", worlds=None):
    Path("ember.tab").write_text(worlds or joined("\t"), "utf-8")
    Path(name).write_text(f'<?xml version="1.0"?>\n<Sector>{xml}</Sector>', "utf-8")


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (joined("\t"), "tabs.sec"),
        (joined("\t", [row[::-1] for row in ROWS]), "reversed.txt"),
        (joined(";").replace("\n", "\r\n"), "sheet.csv"),
        (joined(" | "), "table.md"),
        (COLUMNS, "columns.tab"),
        (LEGACY, "legacy.txt"),
        (LEGACY.replace(" ", "\u00a0"), "copied.txt"),
        (workbook(Ember=ROWS), "ember.xlsx"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_every_format_gives_the_same_worlds(records, content, name):
    found, said = records(content, name)
    assert (list(map(picked, found)), said) == (WORLDS, "")


@pytest.mark.parametrize(
    ("line", "keys", "expected"),
    [
        ("B566745-9", "name hex uwp", ("", None, "B566745-9")),
        ("B566745-9 Red Rock 0405 Ag", "name hex zone remarks", ("Red Rock", "0405", "", ["Ag"])),
        ("0302 B566745-9 La Paz Ag", "name remarks", ("La Paz", ["Ag"])),
        ("0405 District 268 B566745–9", "name hex", ("District 268", "0405")),
        ("Main-0101     0405 B566745-9", "name hex", ("Main-0101", "0405")),
        ("Tavrel (Far Ember 0405) B566745-9", "name hex sector", ("Tavrel", "0405", "Far Ember")),
        ("tavrel b566745-12", "uwp", ("B566745-C",)),
        ("Tavrel 0405 B566745 9", "uwp", ("B566745-9",)),
        ("Tavrel 0405 CAAAAFE-A", "uwp", ("CAAAAFE-A",)),
        ("0405 XXXXXXX-X", "uwp", ("???????-?",)),
        ("Tavrel 0405 X200000--", "uwp", ("X200000-?",)),
        ("Tavrel B566745-9 N S Ag, Amber zone", "bases zone remarks", ("NS", "amber", ["Ag"])),
        ("Tavrel 0405 B566745-9 G Ag R302Lc", "bases base-code zone", ("K", "G", "red")),
        ("Tavrel 0405 B566745-9  F             302 Lc", "bases zone", ("KM", "")),
        ("Tavrel 0405 B566745-9             F  302 Lc", "bases zone", ("", "red")),
        ("- **Tavrel** (B566745-9) has 300 farms", "pbg notes", ("", "has 300 farms")),
        ("tavrel b566745-9 ns ag a 302 lc g2 v", "bases zone stars", ("NS", "amber", "G2 V")),
        ("Tavrel B566745-9 Red, a dead world", "zone notes", ("red", "a dead world")),
        ("Tavrel B566745-9 Ag; GM: pirates hide here", "remarks bases", (["Ag"], "")),
        ("Name,UWP,Bases\nTavrel,=E123456-7,No", "uwp bases", ("E123456-7", "")),
        ("Tavrel B566745-9 Ag {secret}", "remarks tags", (["Ag"], ["secret"])),
        ("## Tavrel\n\n- **UWP:** B566745-9\n- **Hex:** 0405", "name hex", ("Tavrel", "0405")),
        ("Tavrel\nB566745-9\n  Wet.", "name notes", ("Tavrel", "Wet.")),
        ("Name: Tavrel\nUWP: B566745-9\nBases: Naval, way station", "name bases", ("Tavrel", "NW")),
        (
            "0405 Tavrel B566745-9 Ag { 1 } (A46+2) [1716] Bc NS A 302 8 LcDd G2 V",
            "bases zone allegiance stars remarks",
            ("NS", "amber", "LcDd", "G2 V", ["Ag"]),
        ),
        (
            "Name,Port,Size,Atm,Hyd,Pop,Gov,Law,TL,Gas giants,Ruler\nTavrel,B,5,10,6,7,4,,12,2,Ana",
            "uwp pbg extras",
            ("B5A674?-C", "??2", {"Ruler": "Ana"}),
        ),
        (
            "System,Name,UWP,Secret\nSun,Tavrel,B566745-9,yes",
            "name extras tags",
            ("Tavrel", {"System": "Sun"}, ["secret"]),
        ),
    ],
)
def test_worlds_as_people_type_them(records, line, keys, expected):
    [world], said = records(line)
    assert (picked(world, keys), said) == (expected, "")


@pytest.mark.parametrize(
    ("line", "key", "expected", "message"),
    [
        ("Tavrel B566745-9 A", "zone", "amber", ':1: warning: "A" may be a base or a zone'),
        ("Tavrel B566745-9 Ag G", "notes", "G", "may mean a gas giant or a green zone"),
        ("Tavrel B566745-9 Red dwarf primary", "zone", "", '"Red" may be a code'),
        ("Tavrel B566745-9 Pirate haven", "notes", "Pirate haven", '"Pirate" may be a code'),
        ("Tavrel B566745-9 Ni 300 miners", "notes", "300 miners", '"300" may be a code'),
        ("Tavrel 0405 B566745-9\nOss 0505 C 4 3 3 5 4 3 - 8", "hex", "0405", "skipped"),
        ("Tavrel 0405 B5667DI-9", "uwp", "B5667DI-9", ':1: note: "I" is no digit'),
        ("Tavrel 0405 BS00745-9", "uwp", "B?00745-9", '"S" in BS00745-9 is no size'),
        ("Tavrel 0405 B566745-9  r Ag   302 Lc", "bases", "", '"r" is no standard code'),
        ("Tavrel 3341 B566745-9", "notes", "Hex: 3341", "lies outside a sector"),
        ("Tavrel 0405 B566745-9\nOss 0505 C43354-8", "hex", "0405", ":2: warning: skipped"),
        ("Name,UWP,Zone\nTavrel,B566745-9,Z", "notes", "Zone: Z", ':2: warning: "Zone: Z" is not'),
        ("Hex\tName\tB\tUWP\n0405\tTavrel\tB566745-9", "uwp", "B566745-9", "out of line"),
    ],
)
def test_what_is_doubtful_is_named(records, line, key, expected, message):
    [world], said = records(line)
    assert world[key] == expected
    assert message in said


def test_the_later_line_of_a_repeated_hex_wins(records):
    found, said = records(joined("\t", [*ROWS, ["0405", "Vesk", "A867977-C"]]))
    assert [world["name"] for world in found] == ["New Öss 2", "", "Vesk"]
    assert "input.txt:5: note: hex 0405 is also on line 2" in said


def test_subsectors_that_are_each_numbered_from_0101_are_warned_of(records):
    _, said = records("".join(f"W{n} 010{n % 5 + 1} B566745-9\n" for n in range(10)))
    assert "warning: 5 of 10 worlds were replaced" in said


@pytest.mark.parametrize(
    "content",
    [
        "Sector,Hex,UWP\nEmber,0405,B566745-9\nAsh,0405,C433543-8\n",
        workbook(Ember=[ROWS[0], ROWS[1]], Ash=[ROWS[0], ROWS[1]]),
    ],
    ids=["column", "sheets"],
)
def test_several_sectors_may_use_one_hex(records, content):
    found, said = records(content, "all.xlsx" if isinstance(content, bytes) else "all.csv")
    assert [picked(one, "sector hex") for one in found] == [("Ember", "0405"), ("Ash", "0405")]
    assert not said


def test_nameless_sectors_stay_apart_in_our_yaml(refscreen):
    Path("maps").mkdir()
    Path("maps/one.sec").write_text("Tavrel 0405 B566745-9")
    Path("maps/two.tab").write_text("Oss 0405 C433543-8")
    refscreen("records", "maps", "-o", "both.yaml")
    found = json.loads(refscreen("records", "both.yaml", "--json", "--strict").stdout)
    assert [world["name"] for world in found] == ["Tavrel", "Oss"]


def test_a_whole_sector_reads_line_for_line(refscreen):
    chance = random.Random(4)
    hexes = [f"{column:02}{row:02}" for column in range(1, 33) for row in range(1, 41)]
    zones = {"A": "amber", "R": "red", " ": ""}
    lines, expected = [], []
    for at in hexes:
        uwp = "{}{}{}{}{}{}{}-{}".format(
            chance.choice("ABCDEX"), *chance.choices("0123456789A", k=7)
        )
        base, zone, pbg = chance.choice("NSR "), chance.choice("AR "), f"{chance.randrange(999):03}"
        lines.append(
            f"W{at:12} {at} {uwp}  {base} {chance.choice(['', 'Ag Ni']):15} {zone}  {pbg} Lc"
        )
        expected.append((at, uwp, base.strip(), zones[zone], pbg))
    found = json.loads(
        refscreen("records", "-", "--json", "--strict", stdin="\n".join(lines)).stdout
    )
    assert [picked(world, "hex uwp bases zone pbg") for world in found] == expected


def test_the_comments_of_a_download(sector):
    comments = (
        "# Name: Ember\n# Name: Zhedr (zh)\n# Credits: By somebody.\n# Author:    A. Reed\n"
        "# Source:    Reed's notes\n# Copyright: 2020 A. Reed\n# Subsector A: Ember Reach\n"
        '# Subsector B: \n# Alleg: Lc: "Lantern Compact"\n\n'
    )
    Path("ember.tab").write_text(comments + COLUMNS, "utf-8")
    assert sector()[0] == {
        "name": "Ember",
        "credit": "A. Reed; Reed's notes. © 2020 A. Reed",
        "subsectors": {"A": "Ember Reach"},
        "allegiances": {"Lc": "Lantern Compact"},
    }


def test_a_copyright_among_the_comments_is_the_credit(sector):
    Path("ember.tab").write_text("# Drawn at home.\n# Ember is copyright 2020 by Reed.\n" + COLUMNS)
    assert sector()[0]["credit"] == "Ember is copyright 2020 by Reed."


def test_the_metadata_beside_a_file(sector):
    save("""<Name Lang="zh">Zhedr</Name><Name>Ember</Name>
    <Credits><![CDATA[<b>Ember</b> is by Reed &amp; Sons.]]></Credits>
    <Stylesheet>route.Trade { color: red; style: dashed }</Stylesheet>
    <Subsectors><Subsector Index="A">Ember Reach</Subsector></Subsectors>
    <Routes><Route Start="0405" End="0505"/><Route Start="0505" End="1012" Type="Trade"/>
      <Route Start="0105" End="3005" EndOffsetX="-1" Style="Dashed"/>
      <Route Start="0501" StartOffsetY="1" End="0540" Type="Secret"/>
      <Route Start="0405" End="Oss"/></Routes>""")
    found, said = sector()
    assert picked(found, "name credit subsectors") == (
        "Ember",
        "Ember is by Reed & Sons.",
        {"A": "Ember Reach"},
    )
    assert found["routes"] == [
        {"through": ["0405", "0505"]},
        {"through": ["0505", "1012"], "dashed": "true"},
        {"through": ["0105", "-2/5"], "dashed": "true"},
        {"through": ["0541", "0540"], "tags": ["secret"]},
    ]
    assert 'ember.xml:9: warning: skipped the route from "0405" to "Oss"' in said


RING = "0504 0604 0605 0506 0405 0404"  # the six around 0505
EDGE = "0001 0101 0201 0202 0203 0104 0003 0002"


@pytest.mark.parametrize(
    ("element", "expected", "inside"),
    [
        (f'<Border Allegiance="Lc">{RING} 0504</Border>', {"name": "Compact"}, "0505"),
        (f'<Border Allegiance="Zz">{EDGE}</Border>', {"name": "Zz"}, "0102 0103"),
        (f'<Border Allegiance="Lc" ShowLabel="false">{RING}</Border>', {}, "0505"),
        (
            '<Border Label="Spur" Allegiance="Lc" LabelPosition="0202">0101 0201 0101</Border>',
            {"name": "Spur", "name-at": "0202"},
            "",
        ),
    ],
)
def test_a_border_holds_all_that_its_path_encloses(sector, element, expected, inside):
    names = '<Allegiances><Allegiance Code="Lc">Compact</Allegiance></Allegiances>'
    save(f"<Borders>{element}</Borders>{names}")
    path = element.partition(">")[2].partition("<")[0]
    assert sector()[0]["borders"] == [expected | {"hexes": sorted({*f"{path} {inside}".split()})}]


def test_a_renumbered_subsector_takes_its_own_name_and_routes(sector):
    xml = '<Subsectors><Subsector Index="A">Reach</Subsector><Subsector Index="F">Deep</Subsector>'
    routes = '</Subsectors><Routes><Route Start="1215" End="1315"/></Routes>'
    save(xml + routes, worlds="SS\tHex\tUWP\nF\t0405\tB566745-9\n")
    assert sector()[0] == {"subsectors": {"A": "Deep"}, "routes": [{"through": ["0405", "0505"]}]}


@pytest.mark.parametrize(
    ("file", "name", "is_read"),
    [("ember-metadata.xml", "Ash", 1), ("metadata.xml", "Ember", 1), ("metadata.xml", "Ash", 0)],
)
def test_metadata_under_another_name_must_be_this_sectors(sector, file, name, is_read):
    save(f"<Name>{name}</Name>", file)
    found, said = sector()
    assert found == ({"name": name} if is_read else None)
    assert ("it may describe another sector" in said) != is_read


def test_absent_metadata_is_an_input_all_the_same(refscreen):
    Path("ember.tab").write_text(COLUMNS, "utf-8")
    with recording() as inputs:
        refscreen("records", "ember.tab")
    assert Path("ember.xml").absolute() in inputs


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        ('<!DOCTYPE Sector [<!ENTITY a "b">]><Sector>&a;</Sector>', "ember.xml:1: a DOCTYPE"),
        ("<Sector>\n<Name>A & B</Name></Sector>", "ember.xml:2: not valid XML"),
        ("<Sector>" + "<a>" * 60, "nested deeper than the limit"),
        ("<Sector>" + "<a/>" * 20_000, "limit of 20,000 elements"),
        (f"<Sector><Borders>{'<Border/>' * 501}</Borders></Sector>", "limit of 500 borders"),
    ],
    ids=["entity", "ampersand", "depth", "elements", "borders"],
)
def test_bad_metadata_is_refused(records, xml, message):
    Path("ember.xml").write_text(xml)
    assert message in records(COLUMNS, "ember.tab", status=1)[1]


def test_metadata_may_not_be_a_link_out_of_the_folder(records, tmp_path):
    Path("inner").mkdir()
    Path("other.xml").write_text("<Sector/>")
    Path("inner/ember.xml").symlink_to(tmp_path / "other.xml")
    assert "lies outside" in records(COLUMNS, "inner/ember.tab", status=1)[1]


def test_metadata_named_as_a_file(refscreen):
    save("<Name>Ember</Name>")
    found = json.loads(refscreen("records", "ember.tab", "ember.xml", "--json", "--strict").stdout)
    assert [world["sector"] for world in found] == ["Ember"] * 3
    Path("ember.tab").unlink()
    assert "name the sector's own file" in refscreen("records", "ember.xml", status=1).stderr


OWN = """\
format: 1
worlds:
  - {name: Tavrel, hex: 405, uwp: B566745-9}
  - Oss 0505 C433543-8
"""


def test_our_own_routes_and_borders_name_worlds(sector, refscreen):
    more = """\
sector:
  routes: [[Tavrel, oss, 507], {through: [Oss, "3341"], dashed: true, tags: secret}]
  borders: [{name: Compact, hexes: [Tavrel, "0101"], tags: [secret]}]
characters: [{name: Ilse, upp: "777777"}]
"""
    Path("all.yaml").write_text(OWN + more)
    assert sector("all.yaml")[0] == {
        "routes": [
            {"through": ["0405", "0505"]},
            {"through": ["0505", "0507"]},
            {"through": ["0505", "3341"], "dashed": "true", "tags": ["secret"]},
        ],
        "borders": [{"name": "Compact", "tags": ["secret"], "hexes": ["0101", "0405"]}],
    }
    people = json.loads(refscreen("characters", "all.yaml", "--json", "--strict").stdout)
    assert [one["name"] for one in people] == ["Ilse"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("  - {name: Vesk, uwp: A86797-C}", "is not a UWP"),
        ("  - {name: Vesk, uwp: A867977-C, zonne: red}", 'did you mean "zone"'),
        ("  - {name: Vesk, uwp: A867977-C, hex: 4141}", "lies outside a sector"),
        ("sector: {routes: [[Tavrell, Oss]]}", 'did you mean "Tavrel"'),
        ("sector: {routes: [Tavrel, Oss]}", "a route is a list of two or more"),
        ("sector: {borders: [{name: Compact}]}", "a border needs its hexes"),
        ("sector: {subsectors: {Q: Deep}}", "is not a subsector's letter"),
    ],
)
def test_a_mistake_in_our_own_file_gets_its_line(records, line, message):
    _, said = records(OWN + line, "reach.yaml", status=1)
    assert "reach.yaml:5: " in said
    assert message in said


def test_foundry_worlds_of_both_systems(records):
    digits = {"size": 5, "atmosphere": 6, "hydrographics": 6, "population": 7, "government": 4}
    digits |= {"lawLevel": 5, "techLevel": 12}
    uwp = digits | {"port": "B", "zone": "Amber", "bases": "N, S", "codes": "Ag, Ri"}
    world = {"uwp": uwp, "location": {"sector": "Ember", "x": 4, "y": 5}, "extra": {"popDigit": 3}}
    star = {"datatype": "star", "spectralType": "G2", "luminosityClass": "V"}
    twodsix = {key: f"{value:X}" for key, value in digits.items()} | {
        "uwp": "X000000-0",
        "starport": "C",
        "coordinates": "Far Ember 0505",
        "features": ["scoutBase", "pirateBase", "gasGiant"],
        "travelZone": "none",
        "populationModifier": 2,
        "numPlanetoidBelts": 1,
        "numGasGiants": 0,
        "adventureHooks": "<p>A <b>strike</b>.</p>",
    }
    items = [{"name": "Sun", "type": "worlddata", "system": {"world": star}}]
    found, said = records(
        [
            {"name": "Tavrel", "type": "world", "system": {"world": world}, "items": items},
            {"name": "Oss", "type": "world", "system": twodsix},
        ],
        "export.json",
    )
    assert [picked(one, "name hex uwp bases zone pbg stars sector notes") for one in found] == [
        ("Tavrel", "0405", "B566745-C", "NS", "amber", "3??", "G2 V", "Ember", ""),
        ("Oss", "0505", "C566745-C", "SC", "", "21?", "", "Far Ember", "Hooks: A strike."),
    ]
    assert not said


@pytest.mark.parametrize(
    "text",
    [
        "Ilse Varakh 777777 Age 34\nTavrel 0405 B566745-9\nPilot-1\n",
        "Name: Ilse Varakh\nUPP: 777777\nHomeworld: Tavrel\nUWP: B566745-9\n",
        "Name,UPP,Hex,UWP\nIlse Varakh,777777,0405,B566745-9\n",
        '{"name": "Ilse Varakh", "upp": "777777", "worlds": [{"name": "T", "uwp": "B566745-9"}]}',
        "characters:\n  - {name: Ilse Varakh, upp: '777777', homeworld: Tavrel 0405 B566745-9}\n",
    ],
)
def test_a_characters_homeworld_stays_theirs(refscreen, text):
    Path("party.txt").write_text(text)
    [alone] = json.loads(refscreen("characters", "party.txt", "--json").stdout)
    [found] = json.loads(refscreen("records", "party.txt", "--json").stdout)
    assert found == {"kind": "character"} | alone
    assert "B566745-9" in json.dumps(found)


def test_a_paragraph_of_worlds_is_no_part_of_a_characters_notes(records):
    person = "Ilse 777777\nHomeworld: Kesh 0707 X300000-0\n"
    found, said = records(f"{person}\nTavrel 0405 B566745-9\nOss 0505 C433543-8\n")
    assert [one["name"] for one in found] == ["Ilse", "Tavrel", "Oss"]
    assert (found[0]["notes"], said) == ("", "")


@pytest.mark.parametrize("content", ["Name,Hex,UWP\n", "worlds: []\n"])
def test_an_empty_list_of_worlds_is_named_as_such(records, content):
    _, said = records(content, "empty.yaml" if "[" in content else "empty.csv", status=1)
    assert "worlds" in said and "character" not in said


def test_a_table_of_worlds_beside_other_records(records):
    found, _ = records(f"{joined(',')}\nName,UPP\nIlse,777777\n", "all.csv")
    assert [one["kind"] for one in found] == ["world"] * 3 + ["character"]
    found, _ = records(f"# Worlds\n{joined(' | ')}\n# Ilse\nUPP: 777777\n", "all.md")
    assert picked(found[-1], "kind name") == ("character", "Ilse")
    people = [{"name": "Ilse", "upp": "777777"}]
    found, _ = records({"worlds": [{"name": "Oss", "uwp": "C433543-8", "npcs": people}]}, "a.json")
    assert sorted(one["name"] for one in found) == ["Ilse", "Oss"]
    found, _ = records("Kind,Name,UWP,Tons,Hull\nworld,Oss,C433543-8,,\nship,Margin,,200,80\n")
    assert [picked(one, "kind name") for one in found] == [("world", "Oss"), ("ship", "Margin")]
