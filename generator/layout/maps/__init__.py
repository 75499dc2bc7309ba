"""Star maps and their keys: as graphics, and as grids that can stand in any block."""

from functools import lru_cache

from generator.graphics import Graphic, Placed
from generator.layout.boxes import TooNarrowError, row_of, shape_box
from generator.layout.maps.drawing import extent, map_graphic
from generator.layout.maps.key import key_grid
from generator.layout.pages import Grid
from generator.layout.text import Typesetter
from generator.maps import StarMap

__all__ = ["key_grid", "map_graphic", "map_grid", "map_part"]

# The height of a hex in a block, in ems: the least that a slot must allow, and the most it gets.
_PITCHES = {"labels": (3.6, 6.0), "dots": (0.9, 1.6), "numbers": (1.7, 2.1)}


def map_grid(
    typesetter: Typesetter, star_map: StarMap, width: float, tallest: float, type_size: float
) -> Grid:
    """Lengths are in ems of `type_size` points."""
    drawn = _drawn(typesetter, star_map, width * type_size, tallest * type_size)
    scaled = Placed(0, 0, 1 / type_size, drawn)
    graphic = Graphic(drawn.width / type_size, drawn.height / type_size, (scaled,))
    ground = typesetter.roles["picture"]._replace(fill=None, rule=None)
    box = shape_box(typesetter, "map", ground, graphic)
    return Grid("map", (width,), (row_of(typesetter, [box]),))


def map_part(
    typesetter: Typesetter,
    star_map: StarMap,
    width: float,
    tallest: float,
    type_size: float,
    widest: bool,
) -> Grid:
    """A map in a block. Raises TooNarrowError if a wider slot would make it easier to read."""
    left, top, right, bottom = extent(star_map)
    least, most = _PITCHES[star_map.detail]
    most = min(most, tallest / (bottom - top))
    pitch = min(most, width / (right - left))
    if pitch < min(least, most) and not widest:
        raise TooNarrowError
    grid = map_grid(typesetter, star_map, width, pitch * (bottom - top), type_size)
    return grid._replace(gap=0.3)


_drawn = lru_cache(maxsize=32)(map_graphic)
