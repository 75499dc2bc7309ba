"""The labels of a creature's figures, what they show, and the words for its behaviour."""

import re
from collections.abc import Collection
from functools import lru_cache

from generator.importers.labelled import Vocabulary

VOCABULARY = Vocabulary(
    {
        "name": "animal creature beast animal-name creature-name tier kreatur nom nombre criatura "
        "nazwa zwierzę stworzenie название имя животное существо",
        "hits": "hit-points hp treffer trefferpunkte points-de-vie pv impactos puntos-de-vida "
        "trafienia punkty-życia хиты здоровье",
        "two-part-hits": "",
        "speed": "move movement spd geschwindigkeit bewegung vitesse velocidad szybkość prędkość "
        "скорость",
        "armour": "armor natural-armour natural-armor panzerung rüstung armure armadura pancerz "
        "броня",
        "armour-name": "armor-name",
        "characteristics": "upp stats attributes attribute caractéristiques atributos cechy "
        "характеристики",
        "current": "",
        "instinct": "instinkt instinto instynkt инстинкт",
        "skills": "fertigkeiten compétences habilidades umiejętności навыки",
        "weapons": "attacks attack natural-weapons angriffe waffen attaques armes ataques armas "
        "ataki broń атаки оружие",
        "traits": "trait merkmale eigenschaften rasgos właściwości особенности черты",
        "behaviour": "behavior behaviours behaviors subtype diet niche verhalten comportement "
        "comportamiento zachowanie поведение",
        "pack": "number-appearing no-appearing appearing app pack-size herd rudel meute manada "
        "stado стая",
        "kg": "mass weight wgt gewicht masse poids peso masa waga вес масса кг",
        "terrain": "habitat environment gelände lebensraum terreno teren siedlisko местность",
        "attacks-on": "attack-on to-attack greift-an attaque-sur ataca atakuje нападает",
        "flees-on": "flee-on to-flee flee flees flieht fuit huye ucieka убегает",
    }
)
# A robot's stat block is a creature's, but for these.
_MACHINES = Vocabulary({"machine": "robot drone tl tech-level"})

DIETS = {diet[0].upper(): diet for diet in ("carnivore", "herbivore", "omnivore", "scavenger")}
_SUBTYPES = {"carrion-eater", "chaser", "eater", "filter", "gatherer", "grazer", "hijacker"}
_SUBTYPES |= {"hunter", "intermittent", "intimidator", "killer", "pouncer", "reducer", "siren"}
_SUBTYPES |= {"trapper"}


@lru_cache(maxsize=4096)
def key_for(label: str) -> str | None:
    return VOCABULARY.key_for(label) or _MACHINES.key_for(label)


def weight(keys: Collection[str]) -> int:
    """A person may have Hits too, so they need something beside them. Nobody has Instinct."""
    if "machine" in keys:
        return 0
    if "instinct" in keys and "pack" in keys:
        return 3
    own = {"hits", "speed", "behaviour", "pack", "attacks-on", "flees-on"}.intersection(keys)
    is_encounter_row = {"kg", "hits", "armour"}.issubset(keys)
    return 2 if len(own) >= 2 or is_encounter_row else 0


def usual_behaviour(text: str) -> str:
    """`Eater (Omnivore)` or `Eater (O)` as `Omnivore, eater`. Blank if it has any other word."""
    spelt = re.sub(r"\(([CHOS])\)", lambda found: f" {DIETS[found[1]]}", text)
    joined = re.sub("carrion[- ]?eater", "carrion-eater", spelt.lower())
    words = dict.fromkeys(filter(None, re.split(r"[\s,;/().]+", joined)))
    diets = [word for word in words if word in DIETS.values()]
    subtypes = [word for word in words if word in _SUBTYPES]
    return ", ".join([*diets, *subtypes]).capitalize() if {*diets, *subtypes} == {*words} else ""
