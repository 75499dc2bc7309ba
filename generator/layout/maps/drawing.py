"""A star map as one graphic."""

from generator.graphics import Graphic, Link, Mark, Path, Placed, Stroke
from generator.layout.maps.geometry import CORNERS, Bounds, around, closed_line
from generator.layout.maps.symbols import symbol
from generator.layout.text import Typesetter, lettering
from generator.maps import StarMap
from generator.themes.roles import Style


def extent(star_map: StarMap) -> Bounds:
    """In row pitches."""
    return around(at.centre + corner for at in star_map.hexes for corner in CORNERS).grown(0.04)


def map_graphic(typesetter: Typesetter, star_map: StarMap, width: float, height: float) -> Graphic:
    """In points, and as large as fits."""
    left, top, right, bottom = extent(star_map)
    pitch = min(width / (right - left), height / (bottom - top))
    outlines = {at: closed_line((at.centre + c for c in CORNERS), pitch) for at in star_map.hexes}
    steps = tuple(step for each in outlines.values() for step in each)
    marks: list[Mark] = [Path(steps, None, Stroke(0.4, "hairline"))]
    for world in star_map.worlds:
        at = world.hex.centre * pitch
        own: list[Mark] = [Placed(at.real, at.imag, 0.1 * pitch, symbol(world.body))]
        text = typesetter.measure(world.number or world.name[:8], Style("bold", 1, "muted"))
        x = at.real - text.natural * 0.075 * pitch
        own += lettering(text.line(0, len(text.text)), x, at.imag + 0.3 * pitch, 0.15 * pitch)
        area = tuple(outlines.get(world.hex, ()))
        marks += [Link(world.key, world.name, area, tuple(own))] if world.key else own
    inner = Placed(-left * pitch, -top * pitch, 1.0, Graphic(0, 0, tuple(marks)))
    return Graphic((right - left) * pitch, (bottom - top) * pitch, (inner,))
