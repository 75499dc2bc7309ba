"""The sector that a document's worlds make, and the part of it that a map or a trade run names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter

from generator.blocks import SEPARATOR
from generator.hexes import SUBSECTORS, Hex, parse_hex, subsector_hexes
from generator.languages import Language
from generator.problems import Place, Report, input_error, unknown
from generator.project.settings import Settings
from generator.records import Record
from generator.records.world import NEIGHBOURHOOD, Metadata, Sector, World, worlds_among
from generator.sources.tree import place_of


@dataclass(frozen=True)
class MapArea:
    """One subsector, or all within `jump` of a hex, or with neither the whole sector."""

    subsector: str | None = None
    centre: Hex | None = None
    jump: int = NEIGHBOURHOOD
    poster: bool = False

    @property
    def is_whole(self) -> bool:
        return not (self.subsector or self.centre)

    @property
    def hexes(self) -> list[Hex]:
        """In order. What lies beyond the sector is unknown, and is not drawn as empty."""
        if self.centre:
            return [at for at in self.centre.within(self.jump) if at.in_sector]
        return sorted(at for one in self.subsector or SUBSECTORS for at in subsector_hexes(one))


@dataclass(frozen=True)
class TradeRun:
    origin: World
    destination: World
    parsecs: int
    dm: int = 0  # to the passenger and freight rolls
    broker: int = 0

    def title(self, language: Language) -> str:
        route = " → ".join(end.name or str(end.hex) for end in (self.origin, self.destination))
        return route + SEPARATOR + language.quantity(self.parsecs, "parsec")


def sector_of(records: Iterable[Record], place: Place | None, report: Report) -> Sector:
    """A later world takes the hex of an earlier, so that a referee's file can amend a download."""
    if not (worlds := worlds_among(records)):
        advice = 'name their files under "worlds"' if place else "name a sector file"
        raise input_error(f"there are no worlds; {advice}", place)
    named = {world.metadata.name: world for world in worlds if world.metadata.name}
    if len(named) > 1:
        (first, _), (second, world), *_ = named.items()
        message = f'the worlds are of two sectors, "{first}" and "{second}"; give one at a time'
        raise input_error(message, world.place)
    by_hex: dict[Hex, World] = {}
    for world in worlds:
        if world.hex is None:
            report.warn(f'"{world.name or world.uwp}" has no hex, so it is on no map', world.place)
            continue
        if earlier := by_hex.get(world.hex):
            report.note(
                f"this takes hex {world.hex} from the world at {earlier.place}", world.place
            )
        by_hex[world.hex] = world
    if not by_hex:
        raise input_error('no world has a hex, such as "0405"', worlds[0].place)
    metadata = _merged(list(dict.fromkeys(map(attrgetter("metadata"), worlds))))
    return Sector(metadata, dict(sorted(by_hex.items())))


def _merged(files: Sequence[Metadata]) -> Metadata:
    return Metadata(
        next(filter(None, (one.name for one in files)), ""),
        {letter: name for one in files for letter, name in one.subsectors.items()},
        tuple(dict.fromkeys(route for one in files for route in one.routes)),
        tuple(dict.fromkeys(border for one in files for border in one.borders)),
        {code: name for one in files for code, name in one.allegiances.items()},
        " ".join(dict.fromkeys(one.credit for one in files if one.credit)),
    )


def for_players(sector: Sector) -> Sector:
    """A route to a secret world would show where it lies, as would a border round it alone,
    or a remark such as O:0405, which gives the hex of a world's owner."""
    hidden = {at for at, world in sector.worlds.items() if world.is_secret}
    marks = tuple(f":{at}" for at in hidden)
    worlds = {
        at: replace(
            world.for_players(),
            remarks=tuple(one for one in world.remarks if not one.endswith(marks)),
        )
        for at, world in sector.worlds.items()
        if at not in hidden
    }
    routes = (one for one in sector.metadata.routes if hidden.isdisjoint((one.start, one.end)))
    borders = (
        border
        for border in sector.metadata.borders
        if hidden.isdisjoint(border.hexes) or not border.hexes.isdisjoint(worlds)
    )
    metadata = replace(
        sector.metadata,
        routes=tuple(route for route in routes if not route.is_secret),
        borders=tuple(border for border in borders if not border.is_secret),
    )
    return Sector(metadata, worlds)


def map_area(sector: Sector, settings: Settings) -> MapArea:
    if settings.subsector and settings.around:
        raise input_error('give "subsector" or "around", not both', place_of(settings.around))
    if settings.around:
        jump = NEIGHBOURHOOD if settings.jump is None else settings.jump
        return MapArea(centre=_hex_named(sector, settings.around), jump=jump)
    if settings.jump is not None:
        raise input_error('"jump" needs "around", which names the world at the centre')
    if settings.subsector:
        return MapArea(_subsector_named(sector, settings.subsector))
    letters = {at.subsector for at in sector.worlds}
    is_lone = len(letters) == 1 and not settings.poster
    return MapArea(letters.pop() if is_lone else None, poster=settings.poster)


def check_centre_is_known(sector: Sector, area: MapArea, place: Place | None) -> None:
    """For a map that the players see, which picks out its centre."""
    if area.centre and (world := sector.worlds.get(area.centre)) and world.is_secret:
        message = f"a players' map around hex {area.centre} would show where a secret world lies"
        raise input_error(f'{message}; choose another "around"', place)


def area_title(sector: Sector, area: MapArea, language: Language) -> str:
    if area.centre:
        world = sector.worlds.get(area.centre)
        name = (world and world.name) or str(area.centre)
        return language.text("Within jump {jump} of {world}", jump=area.jump, world=name)
    if not area.subsector:
        return sector.metadata.name or language.text("Sector")
    named = sector.metadata.subsectors.get(area.subsector)
    if not named and {at.subsector for at in sector.worlds} == {area.subsector}:
        named = sector.metadata.name
    return named or language.text("Subsector {letter}", letter=area.subsector)


def trade_run(sector: Sector, settings: Settings, place: Place | None) -> TradeRun:
    if not (settings.origin and settings.to):
        raise input_error('a trade run needs "from" and "to", each a hex or a name', place)
    start, end = (_hex_named(sector, name) for name in (settings.origin, settings.to))
    for at, name in ((start, settings.origin), (end, settings.to)):
        if at not in sector.worlds:
            raise input_error(f"there is no world in hex {at}", place_of(name))
    if start == end:
        raise input_error(f"the run starts and ends in hex {start}", place_of(settings.to))
    origin, destination = sector.worlds[start], sector.worlds[end]
    return TradeRun(origin, destination, start.distance(end), settings.dm, settings.broker)


def _hex_named(sector: Sector, name: str) -> Hex:
    """YAML and spreadsheets turn 0405 into 405."""
    wanted, place = name.strip().casefold(), place_of(name)
    found = [at for at, world in sector.worlds.items() if world.name.casefold() == wanted]
    if len(wanted) > 2 and (at := parse_hex(wanted.zfill(4))) and (at.in_sector or not found):
        if not at.in_sector:
            raise input_error(f"hex {at} is outside a sector, which runs from 0101 to 3240", place)
        return at
    if len(found) > 1:
        hexes = ", ".join(map(str, found[:8]))
        raise input_error(f'several worlds are named "{name}"; give a hex: {hexes}', place)
    if not found:
        names = (world.name for world in sector.worlds.values() if world.name)
        raise input_error(unknown("world", name, names), place)
    return found[0]


def _subsector_named(sector: Sector, name: str) -> str:
    wanted, names = name.strip().casefold(), sector.metadata.subsectors
    letters = {one.casefold(): letter for letter, one in names.items()}
    letters |= {letter.casefold(): letter for letter in SUBSECTORS}
    if wanted not in letters:
        raise input_error(
            unknown("subsector", name, (*names.values(), *SUBSECTORS)), place_of(name)
        )
    return letters[wanted]
