"""Creatures, from look-alikes of the files that referees keep them in."""

import json
import time

import pytest
from click.testing import CliRunner

from generator.cli import main

KICK = {"name": "Kick", "damage": "2D"}
SPIT = {"name": "Spit", "damage": "1D+1"}
PERSON = "Odo Brisk    9A7B68    Age 42\nAdmin-1, Pilot-2\n"


def levels(creature):
    return {(one["name"], one["speciality"]): one["level"] for one in creature["skills"]}


def own(*lines):
    return "creatures:\n  - name: Strider\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("line", "key", "expected"),
    [
        ("speed: 6 m", "speed", 6),
        ("move: 4,5m", "speed", 4.5),
        ("speed: 6 m (swims 12 m)", "speed", 6),
        ("hp: 18", "hits", 18),
        ("hits: 5/18", "current", {"Hits": 5}),
        ("armor: +2", "armour", 2),
        ("armour: Scales (3)", "armour", 3),
        ("armour: 1D+1", "armour", "1D+1"),
        ("traits: [Armour (+2), Alarm]", "armour", 2),
        ("traits: [Armour (+2), Alarm, Large (+1)]", "traits", "Alarm, Large (+1)"),
        ("attacks-on: 9+", "attacks-on", 9),
        ("attack: 9+", "attacks-on", 9),
        ("flees-on: 5-", "flees-on", 5),
        ("weight: 1,600 kg", "kg", 1600),
        ("size: 25kg", "kg", 25),
        ("number appearing: 2D", "pack", "2D"),
        ("behaviour: Pouncer (Carnivore)", "behaviour", "Carnivore, pouncer"),
        ("behaviour: carrion eater / scavenger", "behaviour", "Scavenger, carrion-eater"),
        ("behaviour: Shy of Vargr", "behaviour", "Shy of Vargr"),
        ("attacks: Kick (2D) and Spit (1D+1)", "weapons", [KICK, SPIT]),
        ("attacks: Nip (1)", "weapons", [{"name": "Nip", "damage": "1"}]),
        ("Geschwindigkeit: 9 m", "speed", 9),
        ("vitesse: 9 mètres", "speed", 9),
        ("ataques: Kick (2D)", "weapons", [KICK]),
        ("pancerz: 4", "armour", 4),
        ("скорость: 9 м", "speed", 9),
    ],
)
def test_values_as_people_type_them(records, line, key, expected):
    [one], said = records(own(line), "beasts.yaml")
    assert (one[key], said) == (expected, "")


def test_a_upp_ends_in_instinct_and_pack(records):
    [one], _ = records(own("upp: 7B61A3"), "beasts.yaml")
    scores = {"STR": 7, "DEX": 11, "END": 6, "INT": 1, "Instinct": 10, "Pack": 3}
    assert one["characteristics"] == scores


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("speed: 40 km/h", "is not a number"),
        ("hits: lots", "is not a number"),
        ("flees-on: 9+", "is not a roll such as 5-"),
        ("armour: thick", "is not one rating of armour"),
        ("upp: 7B61", "is not a UPP"),
        ("skills: sneaky", "is not a skill and level"),
        ("weapons: [{name: Kick, damge: 2D}]", 'unknown key "damge"'),
    ],
)
def test_a_mistake_in_our_own_file_gets_its_line(records, line, cause):
    _, said = records("format: 1\n" + own(line), "beasts.yaml", status=1)
    assert "beasts.yaml:4" in said and cause in said


def test_a_spreadsheet_loses_nothing(records):
    (strider, mite), said = records(
        "Name;Hits;Speed;Type;Subtype;Attacks;Lair\n"
        "Strider;24;4,5;Herbivore;Grazer;Kick (2D);Dunes\nMite;2;quick;;;;\n",
        "beasts.csv",
    )
    assert (strider["speed"], strider["behaviour"]) == (4.5, "Herbivore, grazer")
    assert strider["notes"] == "Lair: Dunes"
    assert (mite["speed"], mite["notes"]) == (None, "Speed: quick")
    assert "beasts.csv:3" in said


REST = "Skills{0}Recon 1, Survival 2\nAttacks{0}Kick (2D), Spit (1D+1)\n"
REST += "Traits{0}Armour (+3), Large (+1)\nBehaviour{0}Herbivore, Grazer\n"
BLOCKS = {
    "tabs": "Animal\tHits\tSpeed\nDune Strider\t24\t6 m\n" + REST.format("\t"),
    "a further column": "Animal\tHits\tSpeed\tArmour\nDune Strider\t24\t6 m\t3\n"
    + REST.format("\t"),
    "spaces": "ANIMAL HITS SPEED\nDune Strider 24 6 m\n" + REST.format(" "),
    "columns": "Animal         Hits   Speed\nDune Strider   24     6m\n" + REST.format("     "),
    "a value a line": "Animal\nHits\nSpeed\nDune Strider\n24\n6 m\n" + REST.format("\n"),
    "each below its label": "Animal\nDune Strider\nHits\n24\nSpeed\n6 m\n" + REST.format("\n"),
    "under its name": "Dune Strider\nHits 24 Speed 6 m\n" + REST.format(" "),
    "two headings": "Dune Strider\nHITS SPEED\n24 6 m\n" + REST.format(" "),
    "colons": "Name: Dune Strider\nHits: 24\nSpeed: 6 m\n" + REST.format(": "),
    "a Markdown table": "## Dune Strider\n\n| Animal | Hits | Speed |\n|---|---|---|\n"
    "| Dune Strider | 24 | 6 m |\n"
    + "".join(f"| **{line} | |\n" for line in REST.format("** | ").splitlines()),
    "Markdown labels": "## Dune Strider\n\n**Hits:** 24\n\n**Speed:** 6 m\n\n"
    + "".join(f"**{line}\n\n" for line in REST.format(":** ").splitlines()),
    "saved as CSV": "Animal,Hits,Speed\nDune Strider,24,6 m\n"
    + "".join(f'{line}",\n' for line in REST.format(',"').splitlines()),
    "broken lines": "Animal Hits Speed\nDune Strider 24 6 m\n"
    + REST.format(" ").replace(", S", ",\nS").replace("Large ", "Large\n"),
}


@pytest.mark.parametrize("layout", BLOCKS)
def test_mongooses_block(records, layout):
    [one], said = records(BLOCKS[layout])
    assert (one["kind"], one["name"], said) == ("creature", "Dune Strider", "")
    assert (one["hits"], one["speed"], one["armour"]) == (24, 6, 3)
    assert levels(one) == {("Recon", None): 1, ("Survival", None): 2}
    assert one["weapons"] == [KICK, SPIT]
    assert (one["traits"], one["behaviour"], one["notes"]) == (
        "Large (+1)",
        "Herbivore, grazer",
        "",
    )


@pytest.mark.parametrize("layout", BLOCKS)
def test_blocks_among_people_keep_their_own_prose(records, layout):
    block, prose = BLOCKS[layout], "It sleeps standing, with its back to the wind."
    other = block.replace("Dune Strider", "Salt Runner")
    found, said = records(f"{PERSON}\n{block}\n{prose}\n\n{other}\n{PERSON}")
    names = ["Odo Brisk", "Dune Strider", "Salt Runner", "Odo Brisk"]
    assert ([one["name"] for one in found], said) == (names, "")
    assert [one["notes"] for one in found] == ["", prose, "", ""]
    assert found[0] == found[3]


def test_prose_between_a_name_and_its_block(records):
    [one], said = records("# Dune Strider\n\nIt walks by night.\n\n" + BLOCKS["spaces"])
    assert (one["notes"], said) == ("It walks by night.", "")


def test_scores_in_a_block(records):
    [one], _ = records("Animal Hits Speed\nMite 2 1 m\nSTR 1 DEX 9 END 2\nSkills Recon 1\n")
    assert (one["characteristics"], one["notes"]) == ({"STR": 1, "DEX": 9, "END": 2}, "")


def test_rows_under_one_heading(records):
    found, _ = records("Animal Hits Speed\nMk 2 Hound 24 6 m\nSkills Recon 1\nMite 2 1 m\n")
    assert [(one["name"], one["hits"], len(one["skills"])) for one in found] == [
        ("Mk 2 Hound", 24, 1),
        ("Mite", 2, 0),
    ]


def test_a_block_without_its_figures_is_an_error(records):
    _, said = records("Animal Hits Speed\nDune Strider many\nSkills Recon 1\n", status=1)
    assert "input.txt:2" in said and "is not a name, Hits and Speed" in said


@pytest.mark.parametrize(
    "text",
    [
        "Robot Hits Speed TL\nLoader 20 4m 11\nSkills Mechanic 1\n",
        "Robot\nHits\nSpeed\nLoader\n20\n4m\nSkills\nMechanic 1\n",
        "Name: Loader\nHits: 20\nSpeed: 4 m\nTL: 11\nSkills: Mechanic 1\n",
        "Name: Loader\nType: Robot\nHits: 20\nSpeed: 4 m\nSkills: Mechanic 1\n",
        "Name: Tam\nHits: 21\nSpeed: 6 m\nCareer: Scout\nSkills: Recon 1\n",
        "Tam\nHits 21 Speed 6 m\nSTR 7 DEX 7 END 7 INT 7 EDU 7 SOC 7\n",
        "Tam 777777\nPilot-1\nHits 21 Speed 6 m\n",
        "Tam 777777\nPilot-1\n\nHits: 21\nSpeed: 6 m\n",
        "## Tam\nSTR 7 DEX 7 END 7 INT 7 EDU 7 SOC 7\n\n### In a fight\nHits: 21\nSpeed: 6 m\n",
        "characters:\n  - name: Rex\n    hits: 12\n    speed: 9\n    behaviour: Loyal\n",
    ],
)
def test_robots_and_people_stay_characters(records, read, text):
    found, _ = records(text)
    assert found == [{"kind": "character"} | one.record for one in read(text)]


LINES = """\
1,600kg Grazer (Herbivore), Open Plains Walker, K4L19C, #App: 3d6
Athletics-0, Melee(Natural Weapons)-1, Survival-2
Horns (3d6), Hooves (2d6); Hide (2); Speed: 12m
"""


def test_cepheuss_lines(records):
    [one], said = records(f"Plodder\n{LINES}It follows the rains.\n")
    assert (one["name"], one["kg"], one["pack"], said) == ("Plodder", 1600, "3d6", "")
    assert (one["behaviour"], one["terrain"]) == ("Herbivore, grazer", "Open Plains")
    assert list(one["characteristics"].values()) == [19, 4, 20, 1, 9, 12]
    assert list(one["characteristics"])[4:] == ["Instinct", "Pack"]
    assert levels(one)["Melee", "Natural Weapons"] == 1
    assert [weapon["damage"] for weapon in one["weapons"]] == ["3d6", "2d6"]
    assert (one["armour"], one["speed"], one["traits"]) == (2, 12, "Walker")
    assert one["notes"] == "Armour: Hide\nIt follows the rains."


def test_cepheuss_lines_with_and_without_names(records):
    found, said = records(f"{PERSON}{LINES}{LINES}Plodder\n{LINES}{PERSON}")
    names = ["Odo Brisk", "1,600kg Grazer", "1,600kg Grazer", "Plodder", "Odo Brisk"]
    assert ([one["name"] for one in found], said) == (names, "")
    assert found[0] == found[4] and found[1] == found[2]


def test_a_faulty_upp_in_cepheuss_lines(records):
    _, said = records("Plodder\n" + LINES.replace("K4L19C", "K4L19"), status=1)
    assert "input.txt:2" in said and "is not a UPP" in said


def test_an_encounter_table(records):
    [one], _ = records(
        "2D6\t#App\tSize\tSubtype\tMove\tUPP\tWeapons\tArmor\n"
        "2\t1D6\t50kg\tChaser (C)\tW 15m\t8A7164\tTeeth (2d6)\tFur (1)\n"
    )
    assert (one["name"], one["behaviour"]) == ("50kg Chaser", "Carnivore, chaser")
    assert (one["kg"], one["speed"], one["armour"], one["pack"]) == (50, 15, 1, "1D6")
    assert "2D6: 2" in one["notes"]


def item(kind, name, **system):
    return {"name": name, "type": kind, "system": system}


def test_mongooses_foundry_creature(records):
    actor = item(
        "creature",
        "Gale hawk",
        hits={"value": 21, "max": 8, "damage": 3},
        speed={"base": 3, "value": 6},
        size=-1,
        behaviour=" scavenger  carrionEater ",
        traits="flyer 2, iuVision, slowMetabolism -1, fastMetabolism 2",
        description="<p>Rides storms.</p>",
        skills={"recon": {"trained": True, "value": "2"}},
    ) | {
        "items": [
            item("weapon", "Beak", damage="9d6", weapon={"damage": "1D6", "traits": "ap 1"}),
            item("armour", "Quills", armour={"protection": 2, "form": "natural"}),
            item("item", "Leg ring"),
        ]
    }
    [one], said = records(actor, "hawk.json")
    assert (one["kind"], one["hits"], one["current"]) == ("creature", 8, {"Hits": 5})
    assert (one["speed"], one["armour"], said) == (3, 2, "")
    assert one["behaviour"] == "Scavenger, carrion-eater"
    assert one["traits"] == (
        "Flyer (slow), IR/UV Vision, Slow Metabolism (-1), Fast Metabolism (+2), Small (-1)"
    )
    assert one["weapons"] == [{"name": "Beak", "damage": "1D6", "traits": "AP 1"}]
    assert one["notes"] == "Rides storms.\nArmour: Quills 2\nGear: Leg ring"


def animal(scores, hits, kind="animal", **system):
    names = ("strength", "dexterity", "endurance", "intelligence", "education", "socialStanding")
    stored = {name: {"value": score} for name, score in zip(names, scores, strict=True)}
    unset = {
        "characteristics": stored | {"lifeblood": {"value": 14}},
        "hits": {"value": hits, "max": hits},
        "animalType": {"niche": "herbivore", "subtype": "filter"},
        "numberAppearing": "1d6",
        "reaction": {"attack": 9, "flee": 6},
        "location": "plains",
        "movement": {"walk": 10, "fly": 0, "units": "m"},
        "primaryArmor": {"value": 3},
    }
    return item(kind, "Mire cat", **unset | system)


def test_twodsixs_defaults_are_not_facts(records):
    actor = animal((18, 0, 9, 7, 7, 7), 27, species="Mutant") | {
        "items": [item("trait", "Night eyes", description="Sees in the dark.")]
    }
    [one], said = records(actor, "cat.json")
    assert one["characteristics"] == {"END": 9, "Lifeblood": 18}
    assert (one["behaviour"], one["pack"], one["terrain"]) == ("", "", "")
    assert (one["attacks-on"], one["flees-on"]) == (None, None)
    assert (one["speed"], one["armour"], one["traits"]) == (10, 3, "Night eyes")
    assert one["notes"] == "Night eyes: Sees in the dark.\nSpecies: Mutant"
    assert "herbivore, filter" in said and "warning" not in said


def test_a_twodsix_animal_that_somebody_filled_in(records):
    actor = animal(
        (9, 12, 8, 1, 10, 4),
        29,
        animalType={"niche": "carnivore", "subtype": "pouncer"},
        numberAppearing="1d3",
        reaction={"attack": 5, "flee": 6},
        location="swamp",
        movement={"walk": 0, "swim": 8, "units": "m"},
        size="50 kg",
    )
    [one], said = records(actor, "cat.json")
    assert (one["characteristics"]["Instinct"], one["characteristics"]["Pack"]) == (10, 4)
    assert (one["behaviour"], one["pack"], one["terrain"]) == ("Carnivore, pouncer", "1d3", "Swamp")
    assert (one["attacks-on"], one["flees-on"], one["kg"], one["speed"]) == (5, 6, 50, 8)
    assert (one["notes"], said) == ("Speed: swim 8 m", "")


def test_a_twodsix_animal_with_only_hits(records):
    [one], _ = records(animal([7] * 6, 40), "cat.json")
    assert (one["hits"], one["characteristics"]) == (40, {})


def test_a_foundry_robot_stays_a_character(records):
    found, _ = records([animal([8] * 6, 24, "robot"), animal([8] * 6, 24)], "world.json")
    assert [one["kind"] for one in found] == ["character", "creature"]


@pytest.mark.parametrize("piece", ["1 ", "1kg ", "(", " ", "Hits ", "a, ", "\nHits", "\nAnimal x"])
def test_long_runs_are_read_quickly(refscreen, tmp_path, piece):
    run = piece * 5000
    text = f"Animal Hits Speed\nX 1 1\nTraits {run}\nSpeed {run}\n\n1{run} #App"
    (tmp_path / "long.txt").write_text(text)
    started = time.process_time()
    CliRunner().invoke(main, ["records", "long.txt"], catch_exceptions=False)
    assert time.process_time() - started < 10


def test_words_after_the_headings_do_not_make_a_person_of_it(records):
    [creature], _ = records("Animal\tHits\tSpeed on land\nStrider\t18\t9 m\nSkills\tMelee 1\n")
    assert (creature["kind"], creature["hits"], creature["speed"]) == ("creature", 18, 9)


def test_an_export_in_a_code_fence_is_read_as_it_is_without(records):
    export = json.dumps(animal([7] * 6, 12), indent=1)
    [fenced], _ = records(f"```json\n{export}\n```\n")
    assert (fenced["kind"], [fenced]) == ("creature", records(export)[0])


@pytest.mark.parametrize(
    "text",
    [
        "Name,Hits,Speed,Skills,Weapons\nGuard,14,6,Gun Combat 2,Rifle (3D)\n",
        "Guard\nHits: 14\nSpeed: 6 m\nSkills: Gun Combat 2\n",
        "- {name: Guard, hits: 14, behaviour: cowardly, skills: Gun Combat 2}\n",
    ],
)
def test_whatever_can_fire_a_gun_is_no_creature(records, text):
    [guard], _ = records(text)
    assert (guard["kind"], guard["name"], guard["hits"]) == ("character", "Guard", 14)
