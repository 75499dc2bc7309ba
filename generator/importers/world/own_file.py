"""Our own file of worlds: its shape, for editors and for checking keys, and its writer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any, ClassVar, Literal

from pydantic import Field

from generator.hexes import Hex, parse_hex
from generator.importers.draft import RecordEntry
from generator.importers.forms import Form
from generator.importers.writing import OneLine, portrait_path, without_blanks
from generator.records.world import Border, Metadata, Route, World
from generator.sources.validation import Model

_Text = str | float
_Tags = _Text | list[_Text]


class WorldEntry(RecordEntry):
    form: ClassVar = Form(
        ("hex uwp zone", "bases pbg allegiance", "remarks tags notes"),
        headings={"extras": ("Heading", "Value")},
    )

    name: _Text = ""
    hex: str | int | None = Field(None, description='Column, then row, such as "0405".')
    uwp: str = Field("", description="Such as B566745-9, with ? for an unknown digit.")
    bases: str | list[str] = Field("", description="Letters such as NS, or words such as naval.")
    base_code: str | int = Field("", description="The one letter of an older sector file.")
    zone: str = Field("", description="amber, red, blue or green.")
    pbg: str | int = Field("", description="Population multiplier, belts and gas giants.")
    remarks: str | list[_Text] = ""
    allegiance: _Text = ""
    stars: str = ""
    extras: dict[str, _Text] = Field({}, description="Further values, each under its heading.")
    sector: _Text = Field("", description="Its sector's name, in a file that has several.")


class RouteEntry(Model):
    through: list[_Text] = Field(min_length=2, description="Worlds' names, or hexes.")
    dashed: bool = False
    tags: _Tags = ""


class BorderEntry(Model):
    name: _Text = ""
    hexes: list[_Text] = Field(min_length=1, description="All of them, as hexes or worlds' names.")
    name_at: _Text = Field("", description="The hex in which its name is printed.")
    tags: _Tags = ""


class SectorEntry(Model):
    name: _Text = ""
    credit: _Text = Field("", description="Printed at the foot of each map.")
    subsectors: dict[str, _Text] = Field({}, description="Names, by the letters A to P.")
    allegiances: dict[str, _Text] = Field({}, description="Names, by their codes.")
    routes: list[list[_Text] | RouteEntry] = Field([], description="Each is a chain of stops.")
    borders: list[BorderEntry] = Field([], description="Those of states and of regions.")


class WorldsFile(Model):
    """Worlds, for cards, maps and trade runs."""

    format: Literal[1] = 1
    sector: SectorEntry | list[SectorEntry] | _Text = ""
    worlds: list[WorldEntry | str] = Field(min_length=1)


def as_data(world: World, folder: Path) -> dict[str, Any]:
    return {
        "name": world.name,
        "hex": str(world.hex) if world.hex else None,
        "uwp": world.uwp,
        "bases": world.bases,
        "base-code": world.base_code,
        "zone": world.zone,
        "pbg": world.pbg,
        "remarks": list(world.remarks),
        "allegiance": world.allegiance,
        "stars": world.stars,
        "extras": OneLine(world.extras),
        "sector": world.metadata.name,
        "notes": world.notes,
        "portrait": portrait_path(world, folder),
        "accent": world.accent,
        "copies": world.copies,
        "tags": list(world.tags),
    }


def as_lists(worlds: Sequence[World], folder: Path) -> dict[str, Any]:
    """Each world names its sector only where there are several."""
    sectors = _named_apart(worlds)
    entries = [
        as_data(one, folder) | {"sector": sectors[one.metadata].name if len(sectors) > 1 else ""}
        for one in worlds
    ]
    described = list(map(_sector_entry, sectors.values()))
    lists = {"sector": described[0] if len(described) == 1 else described}
    return without_blanks(lists | {"worlds": list(map(without_blanks, entries))})


def _named_apart(worlds: Sequence[World]) -> dict[Metadata, Metadata]:
    """Two sectors of one name, or of none, would read back as one, and share their hexes."""
    files = {one.metadata: PurePath(one.place.file if one.place else "").stem for one in worlds}
    sectors: dict[Metadata, Metadata] = {}
    names: set[str] = set()
    for number, (sector, file) in enumerate(files.items(), 1):
        is_taken = sector.name.casefold() in names
        name = f"{sector.name} ({file} {number})".strip() if is_taken else sector.name
        sectors[sector] = replace(sector, name=name)
        names.add(name.casefold())
    return sectors


def _sector_entry(sector: Metadata) -> dict[str, Any]:
    entry = {
        "name": sector.name,
        "credit": sector.credit,
        "subsectors": dict(sector.subsectors),
        "allegiances": dict(sector.allegiances),
        "routes": list(map(_route_entry, sector.routes)),
        "borders": list(map(_border_entry, sector.borders)),
    }
    return {key: value for key, value in entry.items() if value}


def _route_entry(route: Route) -> OneLine:
    through = list(_written((route.start, route.end)))
    entry = {"through": through, "dashed": route.is_dashed, "tags": ["secret"] * route.is_secret}
    return OneLine({key: value for key, value in entry.items() if value})


def _border_entry(border: Border) -> OneLine:
    entry = {
        "name": border.name,
        "name-at": "".join(_written([border.name_at] if border.name_at else [])),
        "tags": ["secret"] * border.is_secret,
        "hexes": list(_written(sorted(border.hexes))),
    }
    return OneLine({key: value for key, value in entry.items() if value})


def _written(hexes: Sequence[Hex]) -> Iterator[str]:
    """One far outside the sector has no four digits."""
    return (str(at) if parse_hex(str(at)) == at else f"{at.column}/{at.row}" for at in hexes)
