"""The labels of a piece of gear's figures, and what they show."""

from collections.abc import Collection
from functools import lru_cache

from generator.importers.labelled import Vocabulary

WORDS = frozenset(["gear", "equipment", "item", "items", "weapon", "weapons", "armour", "armor"])

VOCABULARY = Vocabulary(
    {
        "name": "item weapon item-name weapon-name gegenstand waffe nom objet arme nombre objeto "
        "arma nazwa przedmiot название предмет",
        "category": "type group kategorie typ catégorie categoría tipo kategoria категория тип",
        "tl": "tech-level tech technology-level techstufe nt pt ту",
        "cost": "price kosten preis prix coût precio coste cena koszt цена стоимость",
        "kg": "mass weight wgt wt weight-kg mass-kg gewicht masse poids peso masa waga вес масса "
        "кг",
        "legality": "ll law-level law banned-at illegal-at legalität légalité legalidad legalność "
        "легальность",
        "damage": "dmg dam schaden dégâts daño obrażenia урон",
        "range": "rng reichweite portée alcance zasięg дальность",
        "magazine": "mag magazine-size rounds ammo shots magazin chargeur cargador magazynek "
        "магазин",
        "magazine-cost": "mag-cost ammo-cost power-pack-cost magazine-price magazinkosten",
        "skill": "required-skill skill-required fertigkeit compétence habilidad umiejętność навык",
        "dm": "attack-dm attack-bonus to-hit",
        "traits": "trait features merkmale eigenschaften rasgos właściwości особенности",
        "protection": "ar armour-rating armor-rating armour-value armor-value schutz protección "
        "ochrona защита",
        "rads": "rad radiation radiation-protection strahlung radiación promieniowanie радиация",
        "owner": "carried-by holder besitzer propriétaire dueño właściciel владелец",
    }
)
# Creatures, robots and people have a mass and do damage too. "Armour" may label a name.
_OTHERS = Vocabulary({"living": "hits hit-points hp skills", "armour": "armor"})


@lru_cache(maxsize=4096)
def key_for(label: str) -> str | None:
    return VOCABULARY.key_for(label) or _OTHERS.key_for(label)


def weight(keys: Collection[str]) -> int:
    """A ship has a TL and a price too."""
    own = {"kg", "damage", "range", "magazine", "protection", "legality"}.intersection(keys)
    shared = {"tl", "cost"}.intersection(keys)
    is_named = "name" in keys or ("armour" in keys and "protection" in keys)
    if "living" in keys or not is_named or own | shared == {"kg", "range"}:
        return 0  # a row of a Foundry roll table has a weight and a range
    return 2 if own and len(own | shared) >= 2 else min(1, len(own | shared))
