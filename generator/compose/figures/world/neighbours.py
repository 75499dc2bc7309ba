"""The worlds within a short jump of one, as a small map and as the table that names them."""

from generator.blocks import Cell, Column, Span, Table, Text, spans
from generator.languages import Language
from generator.maps import Body, MapWorld, StarMap
from generator.records.world import NEIGHBOURHOOD, Profile, World

_HOLDS_WATER = {*range(2, 10), 13, 14, 15}  # atmospheres


def body_of(profile: Profile) -> Body:
    if profile.size == 0:
        return "scatter"
    air, water = profile.atmosphere, profile.hydrographics
    if water == 0 or (air is not None and air not in _HOLDS_WATER):
        return "open-disc"
    return "query" if air is None or water is None else "filled-disc"


def neighbours_title(language: Language) -> str:
    return language.text("Within jump {parsecs}", parsecs=NEIGHBOURHOOD)


def neighbours_map(world: World, language: Language) -> StarMap | None:
    """It stops at the edge of the sector, since what lies beyond is unknown and not empty."""
    if not (here := world.hex) or not world.neighbours:
        return None
    numbered = [
        MapWorld(one.hex, one.name, number=str(number))
        for number, one in enumerate(world.neighbours, 1)
        if one.hex
    ]
    worlds = (MapWorld(here, world.name, body_of(world.profile)), *numbered)
    taken = {one.hex for one in worlds}
    hexes = tuple(at for at in here.within(NEIGHBOURHOOD) if at.in_sector or at in taken)
    return StarMap(
        hexes, worlds, centre=here, detail="numbers", description=neighbours_title(language)
    )


def neighbours_table(world: World, language: Language, with_profiles: bool) -> Table | None:
    if not (here := world.hex) or not world.neighbours:
        return None
    port = language.text("Profile") if with_profiles else language.text_in("world’s digit", "Port")
    columns = (
        Column(kind="dm"),
        Column(language.text("World")),
        Column(language.text_in("short for parsecs", "pc"), "figure"),
        Column(port, "text" if with_profiles else "figure"),
        Column(language.text_in("short for gas giants", "Gas"), "figure"),
    )
    rows = (
        (
            spans(Span(str(number), "strong")),
            _name(one, language),
            str(here.distance(one.hex or here)),
            (one.uwp if with_profiles else one.profile.starport) or "?",
            "?" if one.gas_giants is None else str(one.gas_giants or "—"),
        )
        for number, one in enumerate(world.neighbours, 1)
    )
    return Table(columns, tuple(tuple(map(Cell, row)) for row in rows))


def _name(world: World, language: Language) -> Text:
    zones = {
        "amber": language.text_in("trade code letters", "Amber"),
        "red": language.text_in("trade code letters", "Red"),
        "blue": language.text_in("trade code letters", "Blue"),
    }
    zone = zones.get(world.zone, "")
    return spans(world.name or str(world.hex), zone and " ", Span(zone and f"({zone})", "strong"))
