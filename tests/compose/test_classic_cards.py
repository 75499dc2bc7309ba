"""Cards under Classic, and attacks under UTP and UGM, against dice counted afresh."""

import json
import re
from fractions import Fraction
from itertools import product
from pathlib import Path
from textwrap import dedent

import pytest

from tests.reading import read

# Name; DMs against armour; DMs by range; dice; required score and DM, advantageous score and DM.
MATRIX = """
Hands; 1 -1 -4 -4 0 -1 -6; 2 1; 1; 6 -2 9 1
Claws; 3 0 0 1 -1 -3 -7; 1 2; 2;
Teeth; 2 1 -1 0 -2 -4 -7; 2 0; 2;
Horns; 2 1 0 -1 2 -2 -5; -1 1; 2;
Hooves; 3 3 2 2 3 2 -6; -1 2; 2;
Stinger; 4 3 0 1 2 0 -6; 4 2; 3;
Thrasher; 7 7 4 4 7 4 0; 5 1; 2;
Club; 0 0 -2 -3 0 -2 -7; 1 2; 2; 5 -4 8 2
Dagger; 0 -1 -4 -4 0 -2 -7; 1 2; 2; 4 -2 8 2
Blade; 1 0 -4 -4 1 -3 -5; 1 1; 2; 5 -2 9 1
Foil; 2 0 -4 -3 2 -2 -8; -1 0; 1; 5 -1 10 1
Cutlass; 4 3 -2 -3 4 -2 -6; -4 2; 3; 7 -2 11 2
Sword; 3 3 -3 -3 3 -2 -6; -2 1; 2; 6 -2 10 1
Broadsword; 5 5 1 0 5 1 -4; -8 3; 4; 8 -4 12 2
Bayonet; 2 1 0 -1 2 -2 -6; -1 2; 3; 5 -2 9 2
Spear; 1 0 -2 -2 -1 -3 -6; -2 1; 2; 5 -1 9 2
Halberd; 4 3 -2 -3 4 -2 -5; 0 1; 3; 6 -2 10 2
Pike; 1 0 -2 -2 -1 -3 -6; -4 4; 3; 7 -3 10 2
Cudgel; 0 0 -2 -3 0 -2 -7; 0 0; 2; 5 -1 8 2
Body pistol; 0 0 -2 -4 -4 -2 -7; 2 1 -6; 3; 8 -3 11 1
Automatic pistol; 1 1 -1 -3 1 -1 -5; 1 2 -4 -6; 3; 7 -2 10 1
Revolver; 1 1 -1 -3 1 -1 -5; 1 2 -3 -5; 3; 7 -2 9 1
Carbine; 2 2 0 -3 2 -1 -5; -4 1 -2 -4 -5; 3; 5 -1 9 1
Rifle; 3 3 0 -3 2 1 -5; -4 1 0 -1 -3; 3; 6 -2 8 1
Automatic rifle; 6 6 2 -1 6 3 -3; -8 0 2 1 -2; 3; 7 -2 10 2
Shotgun; 5 5 -1 -3 5 2 -5; -8 1 3 -6; 4; 4 -1 9 1
Submachinegun; 5 5 0 -3 5 2 -4; -4 3 3 -3 -9; 3; 6 -2 9 2
Laser carbine; 2 2 1 1 -8 -7 -6; -2 1 1 1 0; 4; 6 -3 10 2
Laser rifle; 3 3 2 2 -8 -7 -6; -4 2 2 2 1; 5; 7 -3 11 2
"""
WEAPONS = {
    name: [list(map(int, part.split())) for part in parts]
    for name, *parts in (line.split(";") for line in MATRIX.strip().splitlines())
}
ARMOURS = ("Nil", "Jack", "Mesh", "Cloth", "Refl.", "Abl.", "Cbt")
ROLLS = [sum(dice) for dice in product(range(1, 7), repeat=2)]


def percent(count):
    return {0: "—", 36: "✓"}.get(count) or str(int(Fraction(100 * count, 36) + Fraction(1, 2)))


def chance(dm, target=8):
    return percent(sum(roll + dm >= target for roll in ROLLS))


def signed(*dms):
    return " ".join(f"{dm:+}" for dm in dms).replace("-", "−")


def by_range(name, own):
    """Each range's DM, and under it the chance against no armour."""
    armours, ranges, *_ = WEAPONS[name]
    return " ".join(f"{signed(own + dm)} {chance(own + dm + armours[0])}" for dm in ranges)


def has_row(face, name, own):
    return f" {by_range(name, own)} " in face


@pytest.fixture
def faces(refscreen):
    """The text of each face. What the command said is left in `faces.said`."""

    def run(text, flags="", system="classic", rules=None, status=0, name="party.yaml"):
        Path(name).write_text(dedent(text) if isinstance(text, str) else json.dumps(text), "utf-8")
        if rules:
            Path(system := "rules.yaml").write_text(f"extends: classic\n{dedent(rules)}", "utf-8")
        words = f"cards {name} --system {system} --engine reportlab --sheet single {flags}"
        run.said = refscreen(*words.split(), "-o", "cards.pdf", status=status).stderr
        pages = [] if status else read("cards.pdf")
        assert not any(page.overlaps() or page.outside(5) for page in pages)
        return [" ".join(page.text.replace("\u202f", " ").split()) for page in pages]

    return run


def one(weapons, skills="Pilot-1", upp="777777", **keys):
    return {
        "characters": [{"name": "Ana", "upp": upp, "skills": skills, "weapons": weapons} | keys]
    }


def test_every_weapon_at_every_range_on_both_sides_of_both_scores(faces):
    cases, characters = [], []
    for name, (_, ranges, _, scores) in WEAPONS.items():
        low, penalty, high, bonus = scores or (2, 0, 15, 0)
        edges = (low - 1, penalty), (low, 0), (high - 1, 0), (high, bonus)
        for level, (score, dm) in enumerate(edges):
            # The other score is at the far end, so that reading the wrong one shows.
            used, other = f"{score:X}", "F" if level < 2 else "1"
            upp = (other + used if len(ranges) > 2 else used + other) + "7777"
            characters += one([name], f"{name}-{level}", upp)["characters"]
            cases.append((name, level + dm))
    fronts = faces({"characters": characters}, "--strict")[::2]
    assert len(fronts) == 29 * 4
    for (name, own), front in zip(cases, fronts, strict=True):
        armours, _, (dice,), _ = WEAPONS[name]
        skill = r"skill \d(, \w+ [+−]\d)?"
        label = f"{name} ({dice}D {skill}|{skill} {dice}D) "
        assert re.search(f"{label}{re.escape(by_range(name, own))} Armour", front), front
        assert f"{' '.join(ARMOURS)} {name} {signed(*armours)}" in front


def test_a_gear_card_has_every_range_against_every_armour(faces):
    fronts = faces({"gear": [{"name": name} for name in WEAPONS]})
    for (armours, ranges, (dice,), scores), front in zip(WEAPONS.values(), fronts, strict=True):
        assert f"Damage {dice}D" in front and f"DM {signed(*ranges)}" in front
        for kind, dm in zip(ARMOURS, armours, strict=True):
            assert f"{kind} {signed(dm)} {' '.join(chance(dm + at) for at in ranges)}" in front
        if scores:
            low, penalty, high, bonus = scores
            assert f"≤{low - 1}: {signed(penalty)}, {high}+: {signed(bonus)}" in front


def test_a_carried_weapons_card_counts_its_owner(faces):
    front, *_ = faces(one(["Rifle"], "Rifle-2", "787777"), "--carried --of gear")
    assert f"Cloth −3 {' '.join(chance(3 - 3 + at) for at in (-4, 1, 0, -1, -3))}" in front
    assert "Ana: skill 2, DEX +1." in front


@pytest.mark.parametrize(
    ("written", "skill", "name"),
    [
        ("Auto Rifle", "Automatic Rifle", "Automatic rifle"),
        ("smg", "Submachine Gun", "Submachinegun"),
        ("Sub-machine gun", "SMG", "Submachinegun"),
        ("AUTOPISTOL", "Auto Pistol", "Automatic pistol"),
        ("Laser Rifles", "laser rifle", "Laser rifle"),
        ("2 daggers", "Blade Combat (dagger)", "Dagger"),
        ("Rifle (TL 5)", "Gun Combat (Rifle)", "Rifle"),
        ("Rifle (laser)", "Laser Rifle", "Laser rifle"),
        ("Bess (as carbine)", "Carbine", "Carbine"),
        ("Schrotflinte", "Shotgun", "Shotgun"),
        ("Fists", "Brawling", "Hands"),
    ],
)
def test_a_weapon_and_its_skill_are_known_as_people_type_them(faces, written, skill, name):
    front, *_ = faces(one([written], f"{skill}-2, Sword-3"))
    assert has_row(front, name, 2), front


def test_another_weapons_skill_does_not_count(faces):
    front, *_ = faces(one(["Rifle"], "Laser Rifle-3, Auto Rifle-2, Gun Combat-1"))
    assert has_row(front, "Rifle", 0) and "skill 0" in front


def test_a_files_own_damage_dm_and_wounds_count(faces):
    rifle = {"name": "Rifle", "damage": "4D", "dm": -5}
    front, *_ = faces(one([rifle], upp="797777", current={"DEX": 5}))
    assert "Rifle 4D" in front and has_row(front, "Rifle", -5 - 2)


@pytest.mark.parametrize("name", ["Gauss rifle", "Rifle (gauss)", "Pistol"])
def test_an_unknown_weapon_has_only_what_its_file_says(faces, name):
    weapon = {"name": name, "damage": "4D", "range": "600 m", "traits": "Silent"}
    front, *_ = faces(one([weapon], "Rifle-2"))
    assert f"Weapon Damage {name} 600 m · Silent 4D Skill" in front


@pytest.mark.parametrize("service", ["Age 38 5 terms Cr1,200", ""])
def test_a_stat_blocks_possessions_hold_its_weapons(faces, service):
    text = f"Ana Voss 797777 {service}\nCutlass-1, SMG-2, Pilot-2\nCutlass, SMG, Low passage\n"
    front, back = faces(text, "--strict", name="ana.txt")
    assert has_row(front, "Cutlass", 1) and has_row(front, "Submachinegun", 2 + 2)
    assert "Low passage" in back


def test_a_skill_keeps_its_name_and_takes_no_characteristic(faces):
    front, *_ = faces(one([], "Medical-2, Gunnery-1", "FFFFFF", armour="Cloth +5"))
    for skill, level in (("Medical", 2), ("Gunnery", 1)):
        chances = " ".join(chance(level, target) for target in (6, 8, 10))
        assert f"{skill} {level} +{level} {chances}" in front
    assert "15 15 15 15 15 15 STR DEX END" in front and "Armour Cloth STR" in front


def test_a_creature_attacks_with_the_animals_rows(faces):
    front, *_ = faces("creatures: [{name: Pouncer, hits: 12, weapons: [Claws, Bite, As pike]}]")
    assert all(has_row(front, name, 0) for name in ("Claws", "Teeth", "Pike"))


@pytest.mark.parametrize("kind", ["characters", "creatures"])
def test_what_a_file_says_of_a_listed_weapon_is_kept(faces, kind):
    sting = {"name": "Stinger", "range": "2 m", "traits": "Poison"}
    text = " ".join(faces({kind: [{"name": "Wasp", "hits": 3, "weapons": [sting]}]}))
    assert has_row(text, "Stinger", 0) and "2 m · Poison" in text


def test_a_house_rule_on_a_cell_shows_on_the_card_and_the_screen(faces, refscreen):
    rules = "blocks: {melee-weapons: {rows: {dagger: {short: -1, mesh: -2, damage: 1D}}}}"
    front, *_ = faces(one(["Dagger"]), rules=rules)
    assert f"Dagger skill 0 1D ◆ +1 {chance(1)} −1 ◆ {chance(-1)}" in front
    assert "Dagger +0 −1 −2 ◆ −4" in front and "house rule" in front.lower()
    shown = refscreen("show", "melee-weapons", "--system", "rules.yaml").output
    (row,) = (" ".join(line.split()) for line in shown.splitlines() if "Dagger" in line)
    assert "+1 −1 ◆ 1D ◆" in row and "*" not in row


def test_house_rules_add_a_weapon_and_remove_a_table(faces):
    rules = """
        blocks:
          melee-weapons: null
          guns: {rows: {gauss: {weapon: Gauss rifle, none: +1, medium: +2, damage: 4D}}}
    """
    front, *_ = faces(one(["Gauss rifle", "Dagger"], "Gauss Rifle-1"), rules=rules)
    assert f"Gauss rifle skill 1 4D ◆ +3 ◆ {chance(4)} Dagger ◆ Armour" in front


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("blocks: {guns: {rows: {rifle: {long: {text: far}}}}}", '"long" must be a whole number'),
        ("blocks: {guns: {rows: {rifle: {required: null}}}}", 'both "required" and "required-dm"'),
        ("blocks: {guns: {rows: {bow: {weapon: Bow, short: +1}}}}", 'DM under "none"'),
        ("cards: {weapons: {ranges: [close, shrot]}}", '"shrot"'),
        ("cards: {weapons: {tables: {gnus: DEX}}}", '"gnus"'),
        ("cards: {weapons: {aliases: {rilfe: [Gun]}}}", '"rilfe"'),
    ],
)
def test_a_table_that_cards_cannot_read_is_refused(faces, rules, cause):
    faces(one(["Rifle"]), rules=rules, status=1)
    assert "rules.yaml:2" in faces.said and cause in faces.said


EVERY_KIND = """
characters:
  - {name: Ana, upp: 9B7777, skills: "SMG-2, Pilot-1", armour: Cloth +5,
     weapons: [SMG, Automatic pistol, Broadsword, Laser carbine]}
creatures: [{name: Pouncer, hits: 12, weapons: [Claws]}]
gear: [{name: Rifle, damage: 3D, range: 200 m}]
ships: [{name: Tern, tons: 200, jump: 1, crew: {pilot: Ana, medic: Ana}}]
"""


@pytest.mark.parametrize("size", ["poker", "tarot", "half-page", "full-page"])
def test_no_card_has_a_term_of_another_edition(faces, size):
    text = " ".join(faces(EVERY_KIND, f"--size {size} --blank 1"))
    assert f"Pilot Ana +1 {chance(1)}" in text and has_row(text, "Broadsword", 0)
    foreign = r"(?i)effect|boon|average|difficult|to drop|unskilled|protection|special|study"
    assert not re.search(foreign, text)


@pytest.mark.parametrize(("lang", "name"), [("de", "Breitschwert"), ("ru", "Палаш")])
def test_weapons_are_translated(faces, lang, name):
    assert name in faces(EVERY_KIND, f"--lang {lang} --strict")[0]


def test_without_odds_a_row_keeps_its_dms(faces):
    front, *_ = faces(one(["Rifle"], "Rifle-1"), "--no-odds")
    assert "Rifle 3D skill 1 −3 +2 +1 +0 −2 Armour" in front and "%" not in front


def test_the_party_block_names_armour(refscreen):
    Path("party.yaml").write_text(EVERY_KIND.partition("creatures")[0], "utf-8")
    words = "screen --system classic --blocks party --party party.yaml --engine reportlab -o s.pdf"
    refscreen(*words.split())
    assert "Ana 9 11 7 7 7 7 Cloth SMG 2, Pilot 1" in " ".join(read("s.pdf")[0].text.split())


@pytest.mark.parametrize("dex", [4, 7, 10])
@pytest.mark.parametrize(("system", "targets"), [("utp", (3, 7, 11)), ("ugm", (6, 8, 10))])
def test_with_no_difficulty_for_attacks_a_weapon_has_the_cards_usual_ones(
    faces, system, targets, dex
):
    def row(level, score):
        dm = level + (score // 5 if system == "utp" else 0)
        totals = [roll + dm + (system == "ugm" and roll <= score) for roll in ROLLS]
        totals.remove(min(totals))  # a natural 2 is a fumble
        counts = (sum(total >= target for total in totals) for target in targets)
        return f"{dm:+} {' '.join(map(percent, counts))}"

    party = one(["Carbine 3D"], "Gun Combat (slug) 1", f"7{dex:X}7777")
    party["creatures"] = [{"name": "Cat", "hits": 5, "skills": "Melee 2", "weapons": "Claws 1D"}]
    character, gear, creature = faces(party, "--carried --back plain", system)[::2]
    assert f"Carbine 3D {row(1, dex)}" in character
    assert f"To hit {row(1, dex)}" in gear
    assert f"Claws 1D {row(2, 0)}" in creature


@pytest.mark.parametrize(
    ("skills", "weapons", "advice"),
    [
        ("Blade Cbt-1, Pistol-1", "Revolver, Cutlass", '"Revolver-1" or "Cutlass-1"'),
        ("Gun Combat-2", "Rifle, Carbine", '"Rifle-2"'),
    ],
)
def test_a_skill_in_a_class_of_weapons_is_warned_of_once(faces, skills, weapons, advice):
    front, *_ = faces(f"Bo 777777\n{skills}\nWeapons: {weapons}\n", name="bo.txt")
    assert front.count("skill 0") == 2 and faces.said.count("warning") == 1
    assert "bo.txt:1" in faces.said and advice in " ".join(faces.said.split())


@pytest.mark.parametrize("skills", ["Gun Combat-1, Rifle-1", "Gun Cbt (carbine)-1", "Blade Cbt-1"])
def test_a_skill_that_no_weapon_misses_is_not_warned_of(faces, skills):
    faces(one(["Rifle"], skills), "--strict")
    assert "warning" not in faces.said


@pytest.mark.parametrize(
    ("written", "name", "dm"),
    [("Laser Rifle +1", "Laser rifle", 1), ("Dagger −1", "Dagger", -1), ("Foil (-2)", "Foil", -2)],
)
def test_a_signed_number_after_a_weapon_is_a_dm(faces, written, name, dm):
    assert has_row(faces(one([written]), "--strict")[0], name, dm)


def test_a_weapon_written_like_a_skill_is_warned_of(faces):
    front, *_ = faces(one(["Rifle-1"], "Rifle-1"))
    assert has_row(front, "Rifle", 1) and "warning" in faces.said and '"Rifle-1"' in faces.said


def test_an_animals_weapons_take_dms_and_come_in_pairs(faces):
    front, *_ = faces("creatures: [{name: Elk, hits: 9, weapons: [Teeth-1, Hooves and horns]}]")
    assert has_row(front, "Teeth", -1) and has_row(front, "Hooves", 0)
    assert has_row(front, "Horns", 0) and "warning" not in faces.said


def test_an_unknown_weapon_is_noted(faces):
    faces(one(["Sword and board"]), "--strict")
    assert "party.yaml:1" in faces.said and '"Sword and board"' in faces.said


def test_carried_cards_are_the_weapons_on_the_characters_card(faces):
    party = one(["Dagger -1", "Dagger"], armour="Mesh", gear=["Rifle", "Reflec", "Rope"])
    assert "Armour Mesh, Reflec" in faces(party)[0]
    cards = faces(party, "--carried --of gear")
    assert [card.split()[0] for card in cards] == ["Dagger", "Dagger", "Rifle"]
    assert f"DM {signed(0, 1)}" in cards[0] and f"DM {signed(1, 2)}" in cards[1]


def test_armour_gear_and_classes_of_skill_are_translated(faces):
    party = one([], "Blade Combat-1, Gun Combat-1", armour="Cloth armor", gear=["Rifle", "Reflec"])
    text = " ".join(faces(party, "--lang ru"))
    assert "Тканевая, Отражающая" in text and not re.search("Rifle|Reflec|Cloth|Combat", text)


@pytest.mark.parametrize("system", ["utp", "ugm"])
@pytest.mark.parametrize(
    ("weapon", "skill"),
    [("Submachine Gun", "SMG"), ("Cutlass", "Blade Cbt"), ("Automatic Rifle", "Auto Rifle")],
)
def test_a_shortened_skill_serves_its_weapon(faces, system, weapon, skill):
    front, *_ = faces(one([f"{weapon} 3D"], f"{skill}-2", "444777"), system=system)
    assert re.search(r"3D \+2 \S+ \S+ \S+ Skill", front), front


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 6])
def test_the_front_explains_its_chances_and_says_if_skills_follow(faces, count):
    weapons = ["Rifle", "Cutlass", "Revolver", "Dagger", "Shotgun", "Foil"][:count]
    front, back = faces(one(weapons, "Pilot-3, Medical-2, Tactics-1", armour="Mesh"))
    assert "% against no armour" in front
    assert f"{' '.join(ARMOURS)} Rifle" in front or count > 4  # five fill it
    before_skills = f"{front} {back}".partition("Pilot")[0]
    assert all(f"{name} {signed(*WEAPONS[name][0])}" in before_skills for name in weapons)
    assert ("Tactics" in front) != ("More follows" in front)


def test_a_post_stands_under_the_name_of_one_with_no_career(faces):
    text = "Bridge\n======\nAna Voss 777777\nPilot-1\n\nDrives\n======\nBo Lee 777777\nMedical-1\n"
    ana, bo = (face for face in faces(text, name="crew.txt") if "STR" in face)
    assert "Bridge" in ana.partition("STR")[0] and "Drives" in bo.partition("STR")[0]
