"""Gear, from look-alikes of the books' tables and of Foundry's items."""

import io
import json

import pytest
from openpyxl import Workbook


def own(*lines):
    return "gear:\n  - name: Holdout\n" + "".join(f"    {line}\n" for line in lines)


def picked(record, keys):
    return tuple(record[key] for key in keys.split())


@pytest.mark.parametrize(
    ("line", "key", "expected"),
    [
        ("price: Cr200", "cost", 200),
        ("weight: 250 g", "kg", 0.25),
        ("tl: TL6", "tl", 6),
        ("tl: C", "tl", 12),
        ("protection: +5", "protection", "5"),
        ("armour: +5", "protection", "5"),
        ("protection: +3, +8 against lasers", "protection", "3, 8 against lasers"),
        ("protection: 1D + 2", "protection", "1D + 2"),
        ("damage: 3D–3", "damage", "3D-3"),
        ("range: Melee", "range", "melee"),
        ("range: 10", "range", "10 m"),
        ("range: 1,200m", "range", "1200 m"),
        ("range: 5km", "range", "5 km"),
        ("range: 50/200", "range", "50/200 m"),
        ("range: 30 ft", "range", "30 ft"),
        ("range: ranged (rifle)", "range", "ranged (rifle)"),
        ("dm: -2", "dm", -2),
        ("dm: DM+1", "dm", 1),
        ("magazine: 15 rounds", "magazine", 15),
        ("law level: 6+", "legality", "6"),
        ("legality: Licensed", "legality", "Licensed"),
        ("traits: [Auto 2, Zero-G]", "traits", "Auto 2, Zero-G"),
        ("Schaden: 2W6", "damage", "2W6"),
        ("portée: 20 mètres", "range", "20 m"),
        ("precio: 300 créditos", "cost", 300),
        ("waga: 1,5 kg", "kg", 1.5),
        ("цена: 200 кр", "cost", 200),
    ],
)
def test_values_as_people_type_them(records, line, key, expected):
    [one], said = records(own(line), "kit.yaml")
    assert (one[key], said) == (expected, "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [("dm: high", "is not a DM"), ("range: -5", "less than 0"), ("tl: 6-8", "is not a number")],
)
def test_a_mistake_in_our_own_file_gets_its_line(records, line, cause):
    _, said = records(own(line), "kit.yaml", status=1)
    assert "kit.yaml:3" in said and cause in said


WEAPONS = [
    ["Weapon", "TL", "Range", "Damage", "Kg", "Cost", "Magazine", "Magazine Cost", "Traits"],
    ["Pistols"],
    ["Holdout", "7", "5", "2D-1", "—", "Cr150", "4", "Cr5", "—"],
    ["", "10", "10", "2D", "0.25", "Cr1,200", "6", "Cr10", "Zero-G, AP 1"],
    [],
    ["Blades"],
    ["Cleaver", "2", "Melee", "2D+1", "1.5", "Cr40", "-", "-", "Bulky"],
]
ARMOUR = [
    ["Armour", "Protection", "TL", "Rad", "Kg", "Cost", "Required Skill"],
    ["Quilt coat", "+2", "3", "—", "4", "Cr80", "None"],
    ["Hard suit", "+9", "11", "70", "20", "Cr14,000", "Vacc Suit 1"],
]


def saved(form, *sheets):
    if form == "xlsx":
        book, data = Workbook(), io.BytesIO()
        for rows in sheets:
            sheet = book.create_sheet()
            for row in rows:
                sheet.append(row)
        book.save(data)
        return data.getvalue()
    lines = []
    for header, *rows in sheets:
        padded = [header, *(row + [""] * (len(header) - len(row)) for row in rows)]
        if form == "md":
            padded = [header, ["---"] * len(header), *filter(any, padded[1:])]
            lines += [f"| {' | '.join(row)} |" for row in padded]
        elif form == "csv":
            lines += [",".join(f'"{c}"' if "," in c else c for c in row) for row in padded]
        else:
            lines += map("\t".join, padded)
        lines.append("")
    return "\n".join(lines)


@pytest.mark.parametrize("form", ["csv", "tsv", "md", "xlsx"])
def test_mongooses_tables(records, form):
    found, said = records(saved(form, WEAPONS, ARMOUR), f"kit.{form}")
    keys = "name category tl range damage kg cost magazine magazine-cost traits"
    assert [picked(one, keys) for one in found[:3]] == [
        ("Holdout", "Pistols", 7, "5 m", "2D-1", None, 150, 4, 5, ""),
        ("Holdout", "Pistols", 10, "10 m", "2D", 0.25, 1200, 6, 10, "Zero-G, AP 1"),
        ("Cleaver", "Blades", 2, "melee", "2D+1", 1.5, 40, None, None, "Bulky"),
    ]
    assert [picked(one, "name category protection rads cost skill") for one in found[3:]] == [
        ("Quilt coat", "", "2", None, 80, ""),
        ("Hard suit", "", "9", 70, 14000, "Vacc Suit 1"),
    ]
    assert said == ""


def test_cepheuss_table(records):
    (gun, bow), said = records(
        "Weapon;TL;Cost;Wgt;RoF;Range;Dmg;Type;Recoil;LL\n"
        "Scrub gun;6;Cr900;3.5kg;1/4;ranged (rifle);3D6;P;Yes;6\n"
        "Sling;0;Cr1;50g;1;ranged (thrown);1D6;B/P;No;—\n",
        "guns.csv",
    )
    assert picked(gun, "kg range legality traits") == (
        3.5,
        "ranged (rifle)",
        "6",
        "ROF 1/4, Recoil",
    )
    assert picked(gun, "category notes") == ("", "Damage type: piercing")
    assert picked(bow, "tl kg legality traits") == (0, 0.05, "", "ROF 1")
    assert said == ""


def test_a_first_column_of_any_name(records):
    [one], _ = records("Communicator,TL,Cost (kCr),Weight (g)\nEar bead,10,1.5,20\n", "kit.csv")
    assert picked(one, "name cost kg") == ("Ear bead", 1500, 0.02)


def test_a_row_of_units(records):
    [one], said = records("Item,TL,Cost,Mass\n,,kCr,g\nEar bead,10,2,20\n", "kit.csv")
    assert (*picked(one, "name cost kg"), said) == ("Ear bead", 2000, 0.02, "")


def test_armour_may_label_a_name(records):
    [one], _ = records("Armour: Quilt coat\nProtection: +2\nTL: 3\n")
    assert picked(one, "kind name protection") == ("gear", "Quilt coat", "2")


def test_a_table_loses_nothing(records):
    [one], said = records(
        "Item,TL,Cost,Maker\nRope,1,Cr5 a metre,Hale\n* Sold by the coil.\nTotal,,5,\n", "kit.csv"
    )
    assert picked(one, "cost notes") == (None, "Cost: Cr5 a metre\nMaker: Hale")
    assert "kit.csv:2" in said and "Sold by the coil" in said and "Total" in said


def test_labelled_lines(records):
    [one], said = records("Holdout\nTL: 7\nDamage: 2D-1\nRange: 5 m\nCost: Cr150\n")
    assert (*picked(one, "kind name damage cost"), said) == ("gear", "Holdout", "2D-1", 150, "")


SCORES = "STR 6, DEX 11, END 8, INT 4, EDU 12, SOC 5"
TABLE = "| Weapon | TL | Range | Damage |\n|---|---|---|---|\n| Carbine | 6 | 150 m | 3D |\n"


@pytest.mark.parametrize(
    "text",
    [
        f"## Tam\n{SCORES}\n\n{TABLE}",
        f"## Tam\n{SCORES}\n\n### Weapons\n\n{TABLE.replace('Weapon', 'Name')}",
        "Tam 6B84C5\nPilot-1\n\nWeapon: Carbine\nDamage: 3D\nRange: 150 m\n",
        "Name,Tam\nSTR,6\nDEX,11\nEND,8\nINT,4\nEDU,12\nSOC,5\n\nWeapon,Damage,TL\nCarbine,3D,6\n",
        "Name: Tam\nSkills: Pilot 1\n\nWeapon: Carbine\nDamage: 3D\nRange: 150 m\n",
        "Name,Skills,Weapon,Damage,Range\nTam,Pilot-1,Carbine,3D,150 m\n",
    ],
)
def test_a_characters_own_weapons_stay_theirs(records, read, text):
    [one], _ = records(text)
    assert one == {"kind": "character"} | read(text)[0].record


@pytest.mark.parametrize(
    "text",
    [
        f"## Tam\n{SCORES}\n\n# For sale\n\n{TABLE}",
        "Name,UPP\nTam,6B84C5\n\nWeapon,Damage,TL\nCarbine,3D,6\n",
        "Tam 6B84C5\nPilot-1\n\nName: Carbine\nDamage: 3D\nRange: 150 m\n",
    ],
)
def test_gear_that_is_set_apart_from_them(records, text):
    found, _ = records(text)
    assert [picked(one, "kind name") for one in found] == [
        ("character", "Tam"),
        ("gear", "Carbine"),
    ]


def item(kind, name="Thing", **system):
    return {"_id": name, "name": name, "type": kind, "system": system}


def mongoose(kind, **system):
    return item(kind, **{"tl": 9, "cost": "500", "weight": 2, "legality": 9} | system)


def twodsix(kind, **system):
    return item(kind, **{"techLevel": 9, "price": 500, "weight": 2} | system)


def test_mongooses_weapon(records):
    weapon = {"range": 200, "damage": "4D6", "magazine": 30, "magazineCost": 25, "attackBonus": -1}
    weapon |= {"skill": "guncombat.energy", "traits": "zeroG, ap 2", "damageType": "laser"}
    [one], said = records(mongoose("weapon", weapon=weapon, description="<p>Hums.</p>"), "a.json")
    assert picked(one, "category tl cost kg range damage") == ("Weapon", 9, 500, 2, "200 m", "4D6")
    assert picked(one, "magazine magazine-cost dm") == (30, 25, -1)
    assert picked(one, "skill traits") == ("Gun Combat (energy)", "Zero-G, AP 2")
    assert (one["notes"], said) == ("Hums.\nDamage type: laser", "")


@pytest.mark.parametrize(("allowed_to", "banned_at"), [(0, "1"), ("5", "6"), (8, "9"), (9, "")])
def test_mongooses_legality_is_the_last_level_that_allows_it(records, allowed_to, banned_at):
    [one], _ = records(mongoose("item", legality=allowed_to), "a.json")
    assert one["legality"] == banned_at


def test_mongooses_armour(records):
    armour = {"protection": 2, "otherProtection": 6, "otherTypes": "laser", "rad": 20}
    [one], _ = records(mongoose("armour", armour=armour | {"skill": "vaccsuit"}), "a.json")
    assert picked(one, "protection rads skill") == ("2, 8 against lasers", 20, "Vacc Suit")


def test_twodsixs_weapon(records):
    weapon = twodsix(
        "weapon",
        damage="3d6",
        range="0",
        rangeBand="assaultWeapon",
        magazineSize=0,
        ammo=30,
        lawLevel="4",
        rateOfFire="1/4",
        recoil=True,
        associatedSkillName="Gun Combat",
        handlingModifiers="STR 6/-2 11/+2",
    )
    [one], said = records(weapon, "a.json")
    assert picked(one, "range magazine legality") == ("assault weapon", 30, "4")
    assert (*picked(one, "skill traits"), said) == ("Gun Combat", "ROF 1/4, Recoil", "")
    assert one["notes"] == "Handling: DM -2 with STR 6 or less, DM +2 with STR 11 or more"


@pytest.mark.parametrize(
    ("kind", "system", "key", "expected"),
    [
        ("weapon", {"weight": 3500, "rangeBand": "carbine"}, "kg", 3.5),
        ("weapon", {"weight": 2.5, "rangeBand": "carbine"}, "kg", 2.5),
        ("weapon", {"weight": 300, "rangeBand": "veryLong"}, "kg", 300),
        ("armor", {"weight": 2000}, "kg", 2),
        ("equipment", {"weight": 4000}, "kg", 4000),
        ("weapon", {"lawLevel": "0"}, "legality", ""),
        ("tool", {"techLevel": 0, "price": 0}, "tl", None),
        ("tool", {"techLevel": 0, "price": 5}, "tl", 0),
        (
            "armor",
            {"armor": 3, "secondaryArmor": {"value": 8, "protectionTypes": ["laser"]}},
            "protection",
            "3, 8 against lasers",
        ),
        (
            "armor",
            {"armor": 6, "secondaryArmor": {"value": 2, "protectionTypes": ["fire", "melee"]}},
            "protection",
            "6, 8 against fire and melee",
        ),
    ],
)
def test_twodsixs_traps(records, kind, system, key, expected):
    [one], _ = records(twodsix(kind, **system), "a.json")
    assert one[key] == expected


def test_a_pack_keeps_only_its_gear(records):
    change = {"key": "system.characteristics.strength.value", "mode": 2, "value": "1"}
    items = [
        twodsix("augment", name="Sinew") | {"effects": [{"changes": [change]}]},
        twodsix("consumable", name="Cell"),
        item("skills", "Pilot", value=0),
        twodsix("trait", name="Lucky"),
        twodsix("component", name="Bridge"),
        mongoose("weapon", name="Barbette", weapon={"scale": "spacecraft"}),
        item("weapon", "Longsword", price=15, weight=3),
    ]
    found, said = records("\n".join(map(json.dumps, items)), "items.db")
    assert [one["name"] for one in found] == ["Sinew", "Cell"]
    assert found[0]["notes"] == "Effect: strength, add 1"
    assert all(f'skipped "{one["name"]}"' in said for one in items[2:])


def test_a_dash_in_a_row_of_units_is_no_unit(records):
    [one], said = records("Weapon,Damage,Kg,Cost\n-,-,-,Cr\nPike,3D,0.5,40\n", "kit.csv")
    assert (one["kg"], one["cost"], one["notes"]) == (0.5, 40, "") and "warning" not in said


@pytest.mark.parametrize("table", ["Weapon,Damage,Kg\n", "TL,Damage,Kg\n7,2D,1\n"])
def test_a_table_with_no_names_or_no_rows_says_what_it_needs(records, table):
    _, said = records(table, "kit.csv", status=1)
    assert 'needs a "Name" column, and rows under its headings' in said
