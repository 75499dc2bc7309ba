"""A star map and its key, as parts of a block: what stands in each hex, in finished words."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.hexes import Hex

Body = Literal["filled-disc", "open-disc", "scatter", "query"]
Badge = Literal[
    "star",
    "open-star",
    "ringed-star",
    "triangle",
    "open-triangle",
    "square",
    "open-square",
    "diamond",
    "open-diamond",
    "pentagon",
    "sparkle",
    "cross",
    "chevron",
    "gamma",
]
Ring = Literal["dashed-ring", "solid-ring", "dotted-ring"]  # amber, red and blue
RouteLine = Literal["line", "dashed-line"]
Symbol = Body | Badge | Ring | RouteLine | Literal["dot", "outline", "underline", "hex"]

HexContents = Literal["disc", "symbols", "codes"]  # each adds to the one before


class MapWorld(NamedTuple):
    hex: Hex
    name: str = ""
    body: Body = "open-disc"
    above: str = ""  # a letter over the body
    below: str = ""  # small print under the name
    badges: tuple[Badge, ...] = ()  # at its left
    has_dot: bool = False  # at its upper right
    code: str = ""  # small print at its right
    ring: Ring | None = None
    is_underlined: bool = False  # its name, which is then red too
    number: str = ""  # all that a `numbers` map prints
    key: str = ""  # of the card that a tap on it shows


class MapRoute(NamedTuple):
    """Either end may lie off the map."""

    start: Hex
    end: Hex
    line: RouteLine = "line"


class MapRegion(NamedTuple):
    """It may reach off the map, and is outlined only where it ends."""

    name: str
    hexes: frozenset[Hex]
    name_at: Hex | None = None  # where its file would have the name
    tint: int = 0  # which of the colours, so that it keeps one from page to page


class MapDivision(NamedTuple):
    """A lettered part of a larger map."""

    letter: str
    name: str
    hexes: frozenset[Hex]
    key: str = ""  # of the frame that a tap on it goes to


@dataclass(frozen=True)
class StarMap:
    """`labels` prints as much of each world as the size of a hex allows. `dots` is an overview,
    and `numbers` a small map whose worlds are named in a table."""

    hexes: tuple[Hex, ...]
    worlds: tuple[MapWorld, ...]
    routes: tuple[MapRoute, ...] = ()
    regions: tuple[MapRegion, ...] = ()
    divisions: tuple[MapDivision, ...] = ()
    centre: Hex | None = None  # picked out
    detail: Literal["labels", "dots", "numbers"] = "labels"
    description: str = ""  # for those who cannot see it


class KeyEntry(NamedTuple):
    symbol: Symbol | None
    meaning: str
    tint: int = 0  # of an outline
    needs: HexContents = "disc"  # a map with less in its hexes does not show it
    letters: str = ""  # which stand in place of a symbol


@dataclass(frozen=True)
class MapKey:
    entries: tuple[KeyEntry, ...]
    small: bool = False  # on a panel, whose type is far larger than a map's
