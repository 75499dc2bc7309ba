"""A map's key: each symbol beside its meaning, in columns."""

from math import ceil, pi

from generator.graphics import Graphic, Mark, Path, Placed, Rectangle, Stroke, line
from generator.layout.boxes import empty_box, natural_width, row_of, text_box
from generator.layout.maps import symbols
from generator.layout.maps.geometry import closed_line
from generator.layout.pages import Box, Grid, Shape
from generator.layout.text import Typesetter, lettering
from generator.maps import KeyEntry, MapKey
from generator.themes.roles import Style

_WIDTH, _HEIGHT = 1.3, 0.95  # of the room for a symbol
_BESIDE, _GUTTER = 0.3, 0.9
_WIDEST_MEANING = 0.45  # of the key; a longer one has a row to itself


def key_grid(typesetter: Typesetter, key: MapKey, width: float) -> Grid:
    """Entries read across. A long one spans columns, so that it does not widen them all."""
    role = typesetter.roles["footnote"]
    role = role._replace(type=role.type._replace(colour="ink"), fill=None, rule=None, inset=0.0)
    role = role._replace(padding=0.06)
    hang = min(_WIDTH + _BESIDE, width / 2)
    needs = [
        hang + natural_width(typesetter, role, entry.meaning) + _GUTTER for entry in key.entries
    ]
    count = len(needs)
    for across in range(max(1, count), 0, -1):
        rooms = [max(needs[column::across], default=0.0) for column in range(across)]
        if sum(rooms) <= width + _GUTTER:
            break
    rooms = [room + (width - sum(rooms)) / across for room in rooms]

    def boxes(index: int) -> tuple[Box, Box]:
        entry = key.entries[index] if index < count else KeyEntry(None, "")
        shape = Shape(_sample(typesetter, entry)) if entry.symbol else None
        return (
            empty_box(typesetter, "symbol", role, shape, "left"),
            text_box(typesetter, "meaning", role, entry.meaning, rooms[index % across] - hang),
        )

    rows = (
        row_of(typesetter, [box for at in range(across) for box in boxes(row * across + at)])
        for row in range(ceil(count / across))
    )
    widths = tuple(part for room in rooms for part in (hang, room - hang))
    return Grid("key", widths, tuple(rows), gap=0.3)


def _sample(typesetter: Typesetter, entry: KeyEntry) -> Graphic:
    x, y = _WIDTH / 2, _HEIGHT / 2
    marks: list[Mark]
    match entry.symbol:
        case "dashed-ring" | "solid-ring" | "dotted-ring":
            marks = [symbols.ring(entry.symbol, complex(x, y), 0.4, 0.1, [(0, 2 * pi)])]
        case "line" | "dashed-line":
            stroke = symbols.route_stroke(entry.symbol, 0.17)
            marks = [line(0.09, y, _WIDTH - 0.09, y, stroke)]
        case "outline":
            box = Rectangle(0.08, 0.12, _WIDTH - 0.16, _HEIGHT - 0.24)
            corners = (0, box.width, complex(box.width, box.height), box.height * 1j)
            steps = tuple(closed_line(complex(box.x, box.y) + corner for corner in corners))
            tint = f"{symbols.region_colour(entry.tint)}-tint" if typesetter.theme.fills else None
            marks = [Path(steps, tint)] if tint else []
            marks += [Path(steps, None, each) for each in symbols.region_strokes(entry.tint, 0.09)]
        case "underline":
            measured = typesetter.measure("Aa", Style("bold", 1.0, "red-zone"))
            size = min(0.8, _WIDTH / measured.natural)
            half = measured.natural * size / 2
            marks = [*lettering(measured.line(0, 2), x - half, 0.7, size)]
            marks.append(line(x - half, 0.85, x + half, 0.85, Stroke(0.06, "red-zone")))
        case name:
            marks = [Placed(x, y, 0.2 if name == "dot" else 0.4, symbols.symbol(name))]
    return Graphic(_WIDTH, _HEIGHT, tuple(marks))
