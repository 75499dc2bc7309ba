"""A world's derived figures: the `odds` of templates/cards/world.jinja."""

from generator.compose.figures.world.codes import trade_codes
from generator.records.world import World
from generator.rules import System


def lists(world: World, system: System) -> dict[str, list[str]]:
    return {"trade-codes": trade_codes(world, system)}
