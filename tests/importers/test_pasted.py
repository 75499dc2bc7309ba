"""Pasted text. Every character here is invented, in the layout of some real generator."""

import pytest


def test_universal_format_with_traits_and_gear(read):
    [one] = read(
        "Sir Odo Brisk\t9A7B68-4\tAge 42\n"
        "Navy (4 terms), Drifter (2 terms)\tCr12,500\n"
        "Admin-1, Zero-G-1, Jack of All Trades-2, Vacc Suit-10, Gambling-0\n"
        "Low-light vision\n"
        "Mid passage (x2), Hand computer (Computer/0, worn)\n"
    )
    assert (one.name, one.upp, one.age, one.credits) == ("Sir Odo Brisk", "9A7B68-4", 42, 12500)
    assert (one.career, one.terms) == ("Navy (4), Drifter (2)", "6")
    assert one.characteristics["PSI"] == 4
    assert one.skills == {
        "Admin": 1, "Zero-G": 1, "Jack of All Trades": 2, "Vacc Suit": 10, "Gambling": 0
    }  # fmt: skip
    assert one.gear == ["Mid passage (x2)", "Hand computer (Computer/0, worn)"]
    assert (one.notes, one.said) == ("Low-light vision", "")


def test_paragraphs_inside_a_character_and_a_dead_one(read):
    living, dead = read("""
        Merchant 4th Officer Pell Umber    485763    Age 26
        2 terms                        Cr20,000

        Skills: Bribery-1, Zero G-1

        Benefits: Low Passage, Blade

        Service History:
        Rolled attributes: 475762
        Starting scores: STR 4, DEX 7, END 5
        Attempted to enlist in Merchants.
        Term 1 age 22
        Learned Bribery-1
        Retired to A788899-C with 123456 to his name.

        † Scout Wren Tallow    7B6A54    Age 22
        1 term

        Service History:
        Death in service.
    """)
    assert (living.name, living.upp) == ("Merchant 4th Officer Pell Umber", "485763")
    assert (living.age, living.terms, living.credits) == (26, "2", 20000)
    assert living.skills == {"Bribery": 1, "Zero G": 1}
    assert living.gear == ["Low Passage", "Blade"]
    assert "Learned Bribery-1\nRetired to A788899-C" in living.notes
    assert (dead.name, dead.skills, dead.credits) == ("† Scout Wren Tallow", {}, None)
    assert living.said == ""


def test_skills_divided_by_spaces(read):
    first, second = read("""
        CPL Mira Voss        655686 [F] Age: 27
        Army (2 terms)
        GunCbt-1 Leadership-2 Vehicle-1
        PVT Ode Larkin       7B4A46 [M] Age: 22
        Marines (1 terms)
        JoT-1
    """)
    assert (first.name, first.gender, first.age, first.career) == ("CPL Mira Voss", "F", 27, "Army")
    assert first.skills == {"GunCbt": 1, "Leadership": 2, "Vehicle": 1}
    assert second.skills == {"JoT": 1}


def test_departments_and_labelled_lines(read):
    first, second = read("""
        The Idle Hour
        =============

        Bridge
        ======
        Juno Pike [F] A8C579
        Appearence: Tall, grey hair.
        Pilot-1
        Plot: A debt

        Engineering
        ===========
        Abel Stroud [M] 987985
        Enginnering-1
    """)
    assert (first.name, first.skills) == ("Juno Pike", {"Pilot": 1})
    assert first.notes == "The Idle Hour · Bridge\nAppearence: Tall, grey hair.\nPlot: A debt"
    assert second.skills == {"Enginnering": 1}
    assert second.notes == "The Idle Hour · Engineering"
    assert second.said == ""


def test_age_before_the_upp_and_cash_before_benefits(read):
    [one] = read("""
        Knight PO2 Corin Yew Male Age: 34 867A9B Navy: 4
        Cropped red hair pale skin
        GunCbt-1 Leader-1
        Cash: 30000 HighPsg (1) TAS (1)
    """)
    assert (one.name, one.age, one.upp) == ("Knight PO2 Corin Yew", 34, "867A9B")
    assert (one.career, one.credits) == ("Navy: 4", 30000)
    assert one.skills == {"GunCbt": 1, "Leader": 1}
    assert one.gear == ["HighPsg (1)", "TAS (1)"]
    assert one.notes == "Cropped red hair pale skin"
    assert one.said.startswith('input.txt:2: warning: "Cropped red hair')


def test_skills_lined_up_in_columns(read):
    [one] = read("""
        Hask Orrin      77A865
        Belter   4.5 terms   Age 36   Cr1,200
        Prospecting-2      Vacc Suit-3      Ship's Boat-1
        Demolitions-1      Air/Raft-0
    """)
    assert (one.career, one.terms, one.age, one.credits) == ("Belter", "4.5", 36, 1200)
    assert one.skills == {
        "Prospecting": 2, "Vacc Suit": 3, "Ship's Boat": 1, "Demolitions": 1, "Air/Raft": 0
    }  # fmt: skip


def test_markdown_with_a_upp_a_table_and_no_name(read):
    [one] = read("""
        # Character

        **Name:**

        **UPP:** 7A6B85

        | Str | Dex | End | Int | Edu | Soc |
        | --- | --- | --- | --- | --- | --- |
        | 7 | A | 6 | B | 8 | 5 |

        **Age:** 30

        **Skills:** Pilot-2, Fame 4, Wound Badges 2
    """)
    assert (one.name, one.upp, one.age, one.skills) == ("", "7A6B85", 30, {"Pilot": 2})
    assert one.notes == "Fame 4\nWound Badges 2"


@pytest.mark.parametrize(
    "scores",
    [
        "STR 6, DEX 11, END 8, INT 4, EDU 12, SOC 5",
        "STR: 6\nDEX: 11\nEND: 8\nINT: 4\nEDU: 12\nSOC: 5",
        "STR 6 (+0) DEX 11 (+1) END 8 (0) INT 4 (-1) EDU 12 (+2) SOC 5 (−1)",
        "Str 6/+0 Dex B/+1 End 8/+0 Int 4/-1 Edu C/+2 Soc 5/-1",
        "Strength: 6\nDexterity: 11\nEndurance: 8\nIntellect: 4\nEducation: 12\nSocial_status: 5",
        "**STR** 6 · **DEX** 11 · **END** 8 · **INT** 4 · **EDU** 12 · **SOC** 5",
        "STR 6 INT 4\nDEX 11 EDU 12\nEND 8 SOC 5",
        "STR DEX END INT EDU SOC\n6   11  8   4   12  5\n+0  +1  +0  -1  +2  -1",
        "|STR|DEX|END|INT|EDU|SOC|\n|:-:|:-:|-|-|-|-|\n|6 (+0)|11 (+1)|8|4 (-1)|12|5|",
        "┌───┬───┐\n│STR│DEX│END│INT│EDU│SOC│\n├───┼───┤\n│ 6 │11 │ 8 │ 4 │12 │ 5 │\n└───┴───┘",
        "|Stat|Score|DM|\n|-|-|-|\n|STR|6|0|\n|DEX|11|+1|\n|END|8|0|\n|INT|4|-1|\n|EDU|12|+2|\n|SOC|5|-1|",
        "- STR: 6\n- DEX: B\n- END: 8\n- INT: 4\n- EDU: C\n- SOC: 5",
        "Characteristics: STR 6, DEX 11, END 8, INT 4, EDU 12, SOC 5",
        "STR-6 DEX-11 END-8 INT-4 EDU-12 SOC-5",
        "UPP: 6B84C5",
        "Stats: 6B84C5",
        "UPP: 6 B 8 4 C 5",
        "STR +0 (6) DEX +1 (11) END +0 (8) INT -1 (4) EDU +2 (12) SOC -1 (5)",
        "CHARACTERISTICS   MODIFIERS\nSTR: 6 [ ]  DM: 0\nDEX: 11 [+]   DM: +1\nEND: 8 [ ]   DM: 0\n"
        "INT: 4 [ ]   DM: -1\nEDU: 12 [+]   DM: +2\nSOC: 5 [ ]   DM: -1",
        "| |STR|DEX|END|INT|EDU|SOC|PSI|\n|Base|6|11|8|4|12|5|-|\n|DM|0|+1|0|-1|+2|-1| |",
        "6B84C5",
    ],
)
@pytest.mark.parametrize("name", ["{}", "## {}\n", "Name: {}"])
def test_scores_in_every_layout(read, scores, name):
    names = ["Tam Reyl", "Oona Birch"]
    text = "\n".join(f"{name.format(one)}\n{scores}\nSkills: Medic 2, Recon 0\n" for one in names)
    found = [
        (one.name, one.upp, one.skills, one.notes + one.career, one.said) for one in read(text)
    ]
    assert found == [(one, "6B84C5", {"Medic": 2, "Recon": 0}, "", "") for one in names]


@pytest.mark.parametrize(
    ("text", "skills"),
    [
        ("Broker-3, Vacc Suit: 2", {"Broker": 3, "Vacc Suit": 2}),
        ("Pilot-1Gunnery-2", {"Pilot": 1, "Gunnery": 2}),
        ("Pilot-1:Gunnery-2", {"Pilot": 1, "Gunnery": 2}),
        ("Pilot–1 · Medic 0.", {"Pilot": 1, "Medic": 0}),
        ("Athletics(dex) 1 Engineer (J-drive) 2", {"Athletics (dex)": 1, "Engineer (J-drive)": 2}),
        ("Drive(wheel) 1 /(mole) 2", {"Drive (wheel)": 1, "Drive (mole)": 2}),
        ("Drive (wheel 1, mole 2)", {"Drive (wheel)": 1, "Drive (mole)": 2}),
        ("Science-1 (physics), Medic-2", {"Science (physics)": 1, "Medic": 2}),
        ("Medic 1\nLevel 0: Admin, Vacc Suit", {"Medic": 1, "Admin": 0, "Vacc Suit": 0}),
        ("Admin 1, Gun\nCombat (slug) 2", {"Admin": 1, "Gun Combat (slug)": 2}),
        ("\n- Medic: 1\n- Profession: 2", {"Medic": 1, "Profession": 2}),
        ("\n[Pilot]\n  Spacecraft: 2\nMedic: 1", {"Pilot (Spacecraft)": 2, "Medic": 1}),
        ("\n(Pilot)\nSpacecraft: 2\nMedic: 1", {"Pilot (Spacecraft)": 2, "Medic": 1}),
        ("\nPilot 0\n  (spacecraft) 2", {"Pilot": 0, "Pilot (spacecraft)": 2}),
        ("\n| Skill | Level |\n|---|---|\n| Medic | 2 |\n| Recon | 0 |", {"Medic": 2, "Recon": 0}),
        ("\n- Gun Combat\n  - Slug 2\n- Medic 1", {"Gun Combat (Slug)": 2, "Medic": 1}),
        ("\n- Melee 0\n  - Blade 2", {"Melee": 0, "Melee (Blade)": 2}),
        ("ACV-2, Career: Citizen-3, Art-1", {"ACV": 2, "Career (Citizen)": 3, "Art": 1}),
        ("Admin: 1, Profession: 2", {"Admin": 1, "Profession": 2}),
        ("[[Medic]]-1, [Recon](rules/recon.md)-2", {"Medic": 1, "Recon": 2}),
        ("\n|Skill|Speciality|Level|\n|Art|Holo|1|\n|Medic||2|", {"Art (Holo)": 1, "Medic": 2}),
        ("\n|Skill|Level|\n|Admin|--|\n|Medic|-3|\n|Recon|0|", {"Recon": 0}),
        ("Gun Combat: Slug 1, Медицина 2", {"Gun Combat (Slug)": 1, "Медицина": 2}),
    ],
)
def test_skills_in_every_spelling(read, text, skills):
    [one] = read(f"Tam Reyl 6B84C5\nSkills: {text}\n")
    assert (one.skills, one.notes) == (skills, "")


@pytest.mark.parametrize("parent", ["", "(Athletics)\n"])
def test_athletics_after_the_real_scores(read, parent):
    scores = "Strength: 9\nDexterity: 8\nEndurance: 7\nIntellect: 6\nEducation: 5\nSocial: 4\n"
    block = f"{scores}Skills:\n{parent}  Strength: 1\n  Endurance: 2\nMedic: 1\n"
    first, second = read(f"Name: Tam\n{block}\nName: Oona\n{block}")
    assert first.upp == second.upp == "987654"
    assert first.skills == {"Athletics (Strength)": 1, "Athletics (Endurance)": 2, "Medic": 1}


def test_right_aligned_sections(read):
    scores = "Strength: 9\nDexterity: 8\nEndurance: 7\nIntelligence: 6\nEducation: 5\nSocial: 4"
    [one] = read(
        f"Description\n===\n    Name: Tam\n     Age: 37 (Peak)\n\nStats\n===\n{scores}\n\n"
        "Skills\n===\n     Recon: 1\n Vacc Suit: 2\n"
        "[Athletics]\n  - Dexterity: 0\n   - Strength: 1\n"
        "[Heavy Weapons]\n - Man Portable: 1\n\nStuff\n===\n  Implant: 3\n\n"
        "Credits\n===\n  Total: 35000\n\nCareer: Agent\n===\n  Title: Sergeant\n"
    )
    assert (one.name, one.age, one.upp, one.credits) == ("Tam", 37, "987654", 35000)
    assert (one.gear, one.career, one.rank) == (["Implant ×3"], "Agent", "Sergeant")
    assert one.said == 'input.txt:1: note: skipped "Description": it belongs to no character\n'
    assert one.skills == {
        "Recon": 1, "Vacc Suit": 2, "Athletics (Dexterity)": 0, "Athletics (Strength)": 1,
        "Heavy Weapons (Man Portable)": 1,
    }  # fmt: skip


def test_a_name_two_lines_above_a_labelled_upp(read):
    block = (
        "Female Belter, age 30\nUPP: 847a79 [7.5]\nCareer Path: Drifter\nSkills: Art 0\nSeed: 1\n"
    )
    first, second = read(f"Reyl, Tam\n{block}\nBirch, Oona\n{block}")
    assert (first.name, second.name, second.upp) == ("Reyl, Tam", "Birch, Oona", "847A79")
    assert (second.age, second.career, second.skills) == (30, "Belter, Drifter", {"Art": 0})


def test_a_grid_of_scores_beside_the_skills(read):
    [one] = read("""
        CAPTAIN ILO FERRANT
        SPECIES Human
        STR 7 INT 9 SKILLS Admin 1, Gun
        DEX 8 EDU 10 Combat (slug) 2, Pilot
        END 6 SOC 11 (spacecraft) 1
        WEAPONS Laser Pistol (3D, 20 m, Zero-G), Blade (2D)
        ARMOUR Cloth (+8)
    """)
    assert (one.name, one.upp, one.species) == ("CAPTAIN ILO FERRANT", "7869AB", "Human")
    assert one.skills == {"Admin": 1, "Gun Combat (slug)": 2, "Pilot (spacecraft)": 1}
    assert one.weapons == [
        {"name": "Laser Pistol", "damage": "3D", "range": "20 m", "traits": "Zero-G"},
        {"name": "Blade", "damage": "2D"},
    ]
    assert one.armour == [{"name": "Cloth", "protection": "8"}]


def test_aliens_and_animals(read):
    hiver, beast = read("""
        Name: Six Of Ours
        STR 5, DEX 7, END 7, INT 11, EDU 12, RES 9

        Name: Dune strider
        Hits: 24
        Skills: Melee (natural) 1
        Attacks: Kick (2D+1)
    """)
    assert hiver.characteristics == {"STR": 5, "DEX": 7, "END": 7, "INT": 11, "EDU": 12, "RES": 9}
    assert (beast.hits, beast.characteristics, beast.weapons[0]["damage"]) == (24, {}, "2D+1")


@pytest.mark.parametrize(
    "scores",
    [
        "STA 6, GES 11, KON 8, INT 4, BIL 12, SOZ 5",
        "FOR 6, DEX 11, END 8, INT 4, ÉDU 12, SOC 5",
        "FUE 6, DES 11, RES 8, INT 4, EDU 12, SOC 5",
    ],
)
def test_characteristics_in_other_languages(read, scores):
    [one] = read(f"Tam Reyl\n{scores}\n")
    assert one.characteristics == {"STR": 6, "DEX": 11, "END": 8, "INT": 4, "EDU": 12, "SOC": 5}


@pytest.mark.parametrize(
    "line",
    [
        "Homeworld: Mire C639422-B",
        "Born on Mire A788899-C",
        "Cash: 494654",
        "Cr 494654",
        "Savings 494654",
        "He still owes 494654 to a broker.",
        "It was all a FACADE",
        "Autopistol 3D-3",
        "Computer/0",
        "TAS (1)",
    ],
)
def test_what_only_looks_like_a_upp_or_a_skill(read, line):
    [one] = read(f"Tam Reyl 6B84C5\nMedic-1\n{line}\n")
    assert (one.upp, one.skills) == ("6B84C5", {"Medic": 1})
    assert line.split()[-1].strip("()") in str(one.record)


def test_all_on_one_line(read):
    [one] = read("Tara Oake, UPP 8A7965, Age 34, Cr 5000. Broker-2, Pilot-1\n")
    assert (one.name, one.age, one.credits) == ("Tara Oake", 34, 5000)
    assert one.skills == {"Broker": 2, "Pilot": 1}


def test_missing_scores_are_named(read):
    [one] = read("Tam\nSTR 6, DEX 7, END 8, INT 7\n")
    assert one.said == "input.txt:1: warning: no score is given for EDU, SOC\n"


def test_a_skill_named_like_a_score(read):
    [one] = read("Tam Reyl 6B84C5\nPsionics-1\n")
    assert (one.upp, one.skills) == ("6B84C5", {"Psionics": 1})


def test_two_suffixes(read):
    [one] = read("Tam Reyl 6B84C5-7-9\n")
    assert list(one.characteristics.items())[6:] == [("CHA", 7), ("PSI", 9)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ann 777777\n\nTam Reyl 6B84C Age 30\n", 'input.txt:3: "6B84C" is not a UPP'),
        ("Tam Reyl 6B84O5 Age 30\n", "other than I and O"),
        ("Tam\nSTR: 6\nDEX: high\nEND: 8\n", 'input.txt:3: DEX "high" is not a score'),
        ("Tam\nSTR 6, DEX ?, END 8, INT 7\n", 'input.txt:2: DEX "?" is not a score'),
        ("Tam 6B84C5\nSTR 7, DEX 11, END 8\n", "input.txt:2: STR is given twice, as 6 and as 7"),
        ("Tam\nSTR 6, DEX high, END 8, INT 7\n", 'input.txt:2: DEX "high" is not a score'),
        ("Name: Tam\nAge: 30\n", "input.txt:1: no character found"),
        ("Dear all,\nno game on Friday.\n", "input.txt:1: no character found"),
        ("  \n", "input.txt:1: the file is empty"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\x01\x02", "binary file"),
    ],
)
def test_doubt_is_an_error_with_its_line(read, text, message):
    assert message in read(text, status=1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_standard_input_in_any_encoding(refscreen, encoding):
    text = "Zoë Müller\t6B84C5\tAge 30\r\nScout (3 terms)\r\nMedic-1\r\n"
    shown = refscreen("characters", "-", stdin=text.encode(encoding)).stdout
    assert shown.startswith("Zoë Müller  6B84C5  (<stdin>:1)")
    assert "Medic 1" in shown
