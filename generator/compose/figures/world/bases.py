"""A world's bases and travel zone, by letter and in words."""

from generator.languages import Language
from generator.records.world import World
from generator.rules import System


def base_letters(world: World, system: System) -> str:
    """As the T5 formats have them, with P for pirates."""
    own = {code.upper(): letters.upper() for code, letters in system.base_codes.items()}
    return own.get(world.base_code, world.bases)


def base_name(letter: str, language: Language) -> str:
    match letter:
        case "N" | "K":
            return language.text("Naval base")
        case "S":
            return language.text("Scout base")
        case "P":
            return language.text("Pirate base")
        case "W":
            return language.text("Way station")
        case "D":
            return language.text("Naval depot")
        case "M":
            return language.text("Military base")
        case "C":
            return language.text("Corsair base")
        case "V":
            return language.text("Exploration base")
        case "E":
            return language.text("Embassy")
        case "O":
            return language.text("Naval outpost")
        case "R":
            return language.text("Clan base")
        case "T":
            return language.text("Tlaukhu base")
    return language.text("Base {letter}", letter=letter)


def zone_name(zone: str, language: Language) -> str:
    """Nothing for a world that is in none."""
    match zone:
        case "amber":
            return language.text("Amber zone")
        case "red":
            return language.text("Red zone")
        case "blue":
            return language.text("Blue zone")
    return ""
