"""A line joins a character only on evidence that it is theirs, and no word is dropped."""

import random
import re

import pytest

from generator.importers import SourceFile
from generator.importers.character import read_drafts
from generator.problems import Report

SEVENS = "STR 7 DEX 7 END 7 INT 7 EDU 7 SOC 7"


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"Odo 777777\nPilot-1\nIlse {upp}\nMedic-3"
            for upp in ("6 10 8 9 12 5", "[6/A/8/9/C/5]", "6, 10, 8, 9, 12, 5", "6a89c5")
        ),
        "Odo 777777 Pilot-1; Ilse 6A89C5 Medic-3",
        "Odo (UPP 777777) Pilot-1 and Ilse (UPP 6A89C5) Medic-3",
        f"Odo: {SEVENS} Pilot-1; Ilse: STR 6 DEX 10 END 8 INT 9 EDU 12 SOC 5 Medic-3",
        "|Name|UPP|Pilot|\n|-|-|-|\n|Odo|777777|1|\n\n"
        "\x1b[1m|Name|Medic|UPP|\x1b[0m\n|-|-|-|\n|Ilse|3|6A89C5|",
        "Odo 777777      Ilse 6A89C5\n\nPilot-1         Medic-3",
        "Odo\t777777\tIlse\t6A89C5\nPilot-1\t\tMedic-3",
        "Name: Odo      Name: Ilse\nUPP: 777777    UPP: 6A89C5\nSkills: Pilot 1   Skills: Medic 3",
        "Odo                  Ilse\nSTR 7 DEX 7 END 7    STR 6 DEX 10 END 8\n"
        "INT 7 EDU 7 SOC 7    INT 9 EDU 12 SOC 5\nPilot 1              Medic 3",
        "Name\nUPP\nSkills\nOdo\n777777\nPilot-1\nIlse\n6A89C5\nMedic-3",
        "|Name|UPP|\n|-|-|\n|Odo|777777|\n\nSkills: Pilot 1\n\n"
        "|Name|Ilse|\n|-|-|\n|UPP|6A89C5|\n\nSkills: Medic 3",
        f"## Odo\n{SEVENS}\nPilot 1\n\n## Others\n\n|Name|UPP|Medic|\n|-|-|-|\n|Ilse|6A89C5|3|",
        "|Name|UPP|Pilot|\n|-|-|-|\n|Odo|777777|1|\n\n## Ilse\nUPP: 6A89C5\n\n- Medic 3",
    ],
)
def test_two_characters_stay_apart(read, text):
    found = read(text)
    assert [(one.name, one.upp, one.skills, one.notes) for one in found] == [
        ("Odo", "777777", {"Pilot": 1}, ""),
        ("Ilse", "6A89C5", {"Medic": 3}, ""),
    ]
    assert "warning" not in found[0].said


@pytest.mark.parametrize(
    "other",
    [
        "\nIlse Varakh S6 D10 E8 I9 Ed12 So5, Age 30\nMedic-3",
        "Ilse Varakh 6A8-9C5\nMedic-3",
        "Ilse Varakh, Age 30\nMedic-3",
        "\nIlse Varakh\nScout (2 terms)\nSkills: Medic-3",
        "\nIlse Varakh: ex-navy\nMedic-3",
        "Ilse (Str7/Dx7)\nSkills: Medic 3",
        "Her sister is a doctor.\nMedic-3",
        "\nGuards (2): Recon-1, Medic-3",
        "\n## The ship\nAge: 40\nSkills: Medic 3",
        "\n### His dog\nAge: 3\nSkills: Medic 3",
        "\nRole\tWho\tLevel\nDoctor\tJun / Tam\tRecon 1 / Medic 3",
        "\n|Skill|Jun|Tam|\n|-|-|-|\n|Medic|3|1|",
        "\n|Skill|Level|Who|\n|-|-|-|\n|Medic|3|Tam|",
        "Tam has Medic 3",
    ],
)
def test_what_is_somebody_elses_is_quoted(read, other):
    [one] = read(f"## Odo\n{SEVENS}\nPilot-1\n{other}\n")
    assert (one.skills, one.age, one.career) == ({"Pilot": 1}, None, "")
    assert re.search(r'warning: .*".*Medic[- ]3', one.said)


@pytest.mark.parametrize(
    "top", ["## The Crew\n\n", "## Chapter 2: The Docks\n", "STARPORT REGULARS\n", "# Smugglers\n"]
)
def test_a_heading_above_the_name(read, top):
    [one] = read(f"{top}Odo Brisk\n{SEVENS}\n")
    assert (one.name, one.notes) == ("Odo Brisk", "")


def test_a_description_below_the_name(read):
    [one] = read(f"## Odo\n**Retired Scout**\n{SEVENS}\n")
    assert (one.name, one.notes) == ("Odo", "Retired Scout")


@pytest.mark.parametrize(
    "scores",
    [
        "STR 7 DEX 8 END 6 INT 9 EDU 10 SOC 11",
        "STR 7 (+0) DEX 8 (+0) END 6 (+0) INT 9 (+1) EDU 10 (+1) SOC 11 (+1)",
        "STR DEX END INT EDU SOC 7 8 6 9 10 11 +0 +0 +0 +1 +1 +1",
    ],
)
def test_one_cell_to_a_line(read, scores):
    [one] = read(f"Odo {scores} Age 34 Skills Admin 1 Xenology 2".replace(" ", "\n"))
    assert (one.name, one.upp, one.age, one.said) == ("Odo", "7869AB", 34, "")
    assert one.skills == {"Admin": 1, "Xenology": 2}


def test_a_robot_with_one_cell_to_a_line(read):
    [one] = read("Robot\nHits\nSpeed\nDock Loader\n20\n4m\nSkills\nMechanic 1\n")
    assert (one.name, one.hits, one.skills, one.said) == ("Dock Loader", 20, {"Mechanic": 1}, "")


def test_a_word_among_the_scores_is_no_career(read):
    [one] = read("Odo\nSTR 7 DEX 7 limps END 7 INT 7 EDU 7 SOC 7\n")
    assert (one.career, one.notes) == ("", "limps")


def test_broken_words_and_wrapped_lists(read):
    [one] = read(
        "Odo 777777\nSkills: Engineer (j-\ndrive) 1, Jack-\nof-all-Trades 1, Pilot-\n2\n"
        "Equipment: Auto-\nriﬂe (3D-\n3), Cloth\n(+8), medical\nkit\n"
    )
    assert one.skills == {"Engineer (j-drive)": 1, "Jack-of-all-Trades": 1, "Pilot": 2}
    assert one.weapons == [{"name": "Autorifle", "damage": "3D-3"}]
    assert (one.gear, one.armour[0]["protection"], one.said) == (["medical kit"], "8", "")


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("Navy (2 terms)\nScout (3 terms)", {"career": "Navy (2), Scout (3)", "terms": "5"}),
        ("Navy (3 terms), Scout (2 terms)\nAge 38, 5 terms", {"terms": "5"}),
        ("Cash: 12 500, 3 ship shares", {"credits": 12500, "gear": ["3 ship shares"]}),
        ("Terms: 4\nCareer: Navy 2 terms", {"career": "Navy (2)", "terms": "4"}),
        ("Navy (1 term) Pension Cr4,000 Cr900", {"credits": 900, "notes": "Pension Cr4,000"}),
        ("Cash: Cr50, debt Cr20", {"credits": 50, "notes": "Money: Cr50, debt Cr20"}),
        ("Navy (3 terms) 1 250 000", {"credits": 1250000, "career": "Navy"}),
        ("Age 34 12\u202f500 Cr", {"credits": 12500, "age": 34}),
        ("Species: Human Height: 2 m  Age: 30", {"species": "Human", "age": 30}),
        ("Skills: Art 1. Quirk: hums", {"skills": {"Art": 1}, "notes": "Quirk: hums"}),
        ("Daughter: Mia, age 7", {"age": None, "notes": "Daughter: Mia, age 7"}),
        ("Age: 34\nAge: 7", {"age": 34, "notes": "Age 7"}),
        ("Pilot 1, Cabin 12, Xenology 2", {"skills": {"Pilot": 1, "Xenology": 2}}),
        ("Skills: Art 1, Allies 2\nHangar 7", {"skills": {"Art": 1}}),
        ("Rifle 1, Cutlass 2", {"skills": {"Rifle": 1, "Cutlass": 2}}),
        ("Skills: Pilot -1, Admin -3", {"skills": {"Pilot": 1, "Admin": 3}}),
        ("Skills: Pilot 1, Medic -1, Admin -3", {"skills": {"Pilot": 1}}),
        ("Pilot +1 Medic −3 Admin +0", {"skills": {"Pilot": 1, "Admin": 0}}),
        ("Skills:\n- Pilot: 1\n- Medic: -3", {"skills": {"Pilot": 1}}),
    ],
)
def test_fields(read, text, fields):
    [one] = read(f"Odo 777777\n{text}\n")
    assert {key: getattr(one, key) for key in fields} == fields


# Each @ becomes a word that stands nowhere else in the text.
LINES = [
    *("@ @ 777777", "@ 6A89C5 Age 30 @", "@ 6-10-8-9-12-5", "@ 777777    @ 888888", "Name: @"),
    *("@", "@ @", "**@**", "# @", "## @", "### @", "@\n===", "> @ says @.", "1. @", "- @", "", ""),
    *(SEVENS, f"@: {SEVENS} (@)", "STR 7 (@) DEX 8 @ END 9", "UPP: 777777 @", "Hits 9 @", "STR\n7"),
    *("Skills: @ 1, Pilot (@) 2", "Skills:", "@-1, @-2", "Pilot +1, @ -3", "[@]", "@:", "@ 4"),
    *("Gear: @, @ (2D, @)", "Weapons:", "Armour: @ +8", "Cash: 500 @", "Cash: Cr5, @ Cr9", "Age"),
    *("Role: @. @: @", "@: @  Age: 30", "@ (2 terms) Cr500", "Age: 30 (@)", "Notes: @", "History"),
    *("@\t@\t@", "@    @", "@ Hits Speed\n@ 20 @", "STR DEX END INT EDU SOC\n@ 7 7 7 7 7 7"),
    "\n|@|@|\n|-|-|\n|@|@ 2|\n",
    "\n|Name|UPP|@|\n|-|-|-|\n|@|777777|@|\n|@|888888|@|\n",
    "\n|Skill|Level|@|\n|-|-|-|\n|@|1|@|\n|@|-3|@|\n",
    "\n|Weapon|Damage|@|\n|-|-|-|\n|@|2D|@|\n",
    "\n|@|STR|DEX|END|\n|-|-|-|-|\n|@|7|7|7|\n",
    "\n|@|Value|\n|-|-|\n|Age|30|\n|@|@|\n",
]


@pytest.mark.parametrize("seed", range(4))
def test_every_word_ends_in_a_field_the_notes_or_a_message(seed):
    chance, read_whole = random.Random(seed), 0
    for _ in range(150):
        first, *pieces = "\n".join(["@ 777777", *chance.choices(LINES, k=6)]).split("@")
        words = [f"Zq{chr(97 + at // 26)}{chr(97 + at % 26)}x" for at in range(len(pieces))]
        text = first + "".join(map(str.__add__, words, pieces))
        report, characters = Report(), []
        with report.catching():
            characters = [
                draft.finish() for draft in read_drafts(SourceFile(text.encode(), "input"), report)
            ]
        if not report.failed:
            read_whole += 1
            kept = f"{characters} {[problem.message for problem in report.problems]}"
            assert [word for word in words if word not in kept] == [], text
    assert read_whole > 75
