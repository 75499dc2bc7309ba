"""Notes, lists, charts, scores, pictures and ruled space as grids of boxes."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from generator.blocks import (
    HOUSE_MARK,
    Chart,
    Listing,
    Notes,
    Picture,
    Ruled,
    Span,
    Stat,
    StatLine,
    Text,
    spans,
)
from generator.graphics import rectangle
from generator.layout.boxes import (
    ROW_STRETCH,
    TooNarrowError,
    empty_box,
    hex_box,
    natural_width,
    rectangle_shape,
    row_of,
    striped,
    text_box,
)
from generator.layout.columns import ColumnWidths, share_width
from generator.layout.pages import Box, Grid, Row, Shape
from generator.layout.text import Typesetter
from generator.themes.roles import RoleStyle

_NARROWEST_LIST = 5.0
_LIST_GUTTER = 0.7
_CHART_HEIGHT = 3.5
_PICTURE_SIDE = 16.0  # of a square with the area that a picture gets at the least
_NARROWEST_SCORE = 2.75
_SCORES_ALWAYS_ABREAST = 6
_HEX = 2.1  # across, in the score's own ems
_BETWEEN_HEXES = 0.3


def with_coloured_mark(text: Text) -> Text:
    """A legend's mark has the colour that it has in the tables."""
    mark = HOUSE_MARK.strip()
    if isinstance(text, str) and text.startswith(mark):
        return spans(Span(mark, "accent"), text[1:])
    return text


def notes_grid(typesetter: Typesetter, notes: Notes, width: float) -> Grid:
    role = typesetter.roles["footnote" if notes.small else "lead" if notes.leads else "note"]
    boxes = (
        text_box(typesetter, "note", role, with_coloured_mark(text), width)
        for text in notes.paragraphs
    )
    rows = (row_of(typesetter, [box], stretch=0.15 if notes.small else 0.6) for box in boxes)
    hangs = notes.leads and role.fill  # from the title's rule
    return Grid("notes", (width,), tuple(rows), gap=0.2 if notes.small else 0.0 if hangs else 0.1)


def listing_grid(typesetter: Typesetter, listing: Listing, width: float) -> Grid:
    """Items run down each column in turn, in as many columns as the widest item allows."""
    space, count = typesetter.spacing.cell, len(listing.items)
    numbers = range(listing.start, listing.start + count)
    marks = {"none": [], "bullet": ["•"] * count, "number": [f"{each}." for each in numbers]}
    markers, role, mark_role = (
        marks[listing.marker],
        typesetter.roles["item"],
        typesetter.roles["marker"],
    )
    if markers:  # which part the items, so that no rule is needed
        role, mark_role = role._replace(rule=None), mark_role._replace(rule=None)
        space = max(0.0, space - role.inset - mark_role.inset)
        role = role._replace(inset=role.inset / 4)
    hang = max(
        (natural_width(typesetter, mark_role, mark) + space for mark in markers), default=0.0
    )
    naturals = [natural_width(typesetter, role, item) + hang + space for item in listing.items]
    depth, widths = _list_columns(naturals, width, 5 if markers else 7)

    def boxes(index: int, room: float) -> list[Box]:
        item = listing.items[index] if index < count else ""
        text = text_box(typesetter, "item", role, item, room - hang - space)
        if not markers:
            return [text]
        mark = markers[index] if index < count else ""
        return [text_box(typesetter, "marker", mark_role, mark, hang), text]

    rows = (
        row_of(
            typesetter,
            [box for at, room in enumerate(widths) for box in boxes(at * depth + line, room)],
            anchor="top",
            stretch=ROW_STRETCH,
        )
        for line in range(depth)
    )
    hanging = [part for room in widths for part in (hang, room - hang)]
    grid = Grid("list", tuple(hanging if markers else widths), tuple(rows))
    if markers or len(widths) == 1:
        return grid if markers else striped(typesetter, grid)
    return _striped_down(typesetter, grid) if len(widths) > 2 and depth > 2 else grid


def _striped_down(typesetter: Typesetter, grid: Grid) -> Grid:
    """Stripes across would lead the eye over columns that are read downwards."""
    fills = (None, typesetter.roles["stripe"].fill)

    def filled(row: Row) -> Row:
        boxes = (box._replace(fill=box.fill or fills[at % 2]) for at, box in enumerate(row.boxes))
        return row._replace(boxes=tuple(boxes))

    return grid._replace(rows=tuple(map(filled, grid.rows)), gap=0.2 * bool(fills[1]))


def _list_columns(naturals: list[float], width: float, many: int) -> tuple[int, list[float]]:
    """How many items of these widths go in each column, and the width of each column.

    So `many` items or more stand at least three deep, or they would seem to read across.
    """
    count = len(naturals)
    for across in range(min(count, max(1, int(width / _NARROWEST_LIST))), 0, -1):
        depth = ceil(count / across)
        needs = [max(naturals[first : first + depth]) for first in range(0, count, depth)]
        fits = sum(needs) + _LIST_GUTTER * (len(needs) - 1) <= width
        if fits and (depth > 2 or count < many):
            break
    even = width / len(needs)
    if max(needs) <= even:
        return depth, [even] * len(needs)
    return depth, [need + even - sum(needs) / len(needs) for need in needs]


def chart_grid(typesetter: Typesetter, chart: Chart, width: float, cut_words: bool) -> Grid:
    roles, space = typesetter.roles, typesetter.spacing.cell
    axis, body, heading = roles["axis"], roles["chart"], roles["header"].type
    first_row, sides = body._replace(type=roles["label"].type), 2 * max(axis.inset, body.inset)
    if heading.colour in typesetter.reversed_colours:  # it has no header's fill to stand on here
        heading = heading._replace(colour=axis.type.colour)
    headings = [
        typesetter.measure(text, heading)
        for text in (chart.heading, *(row[0].text for row in chart.rows))
    ]
    figures = [*chart.bars, *(cell for row in chart.rows for cell in row[1:])]
    least = max(each.least for each in headings) + space + sides
    natural = max(each.natural for each in headings) + space + sides
    styles = (first_row.type, axis.type, body.type)
    column = max(
        typesetter.measure(cell.text, style).natural for cell in figures for style in styles
    )
    bar = roles["bar-shape"]
    column += 1.5 * space + sides + 2 * bar.inset
    asked = [ColumnWidths(column, column, column, column, 1.0)] * len(chart.bars)
    labels = ColumnWidths(least, natural, natural, natural, 0.2)
    first, *widths = share_width([labels, *asked], width, cut_words)

    def label(text: Text, role: RoleStyle) -> Box:
        return text_box(typesetter, "label", role._replace(type=heading), text, first - space)

    def figure(text: Text, role: RoleStyle, room: float, shape: Shape | None = None) -> Box:
        return text_box(typesetter, "figure", role, text, room, "center", shape)

    tallest = max(cell.chance or 0.0 for cell in chart.bars) or 1.0
    bars = [label(chart.heading, axis)]
    for cell, room in zip(chart.bars, widths, strict=True):
        share = (cell.chance or 0.0) / tallest
        across = max(0.1, room - 2 * (axis.inset + bar.inset)) * 0.8
        shape = rectangle_shape(bar, across, max(0.1, share * _CHART_HEIGHT), share)
        bars.append(figure(cell.text, axis, room, shape if share else None))
    rows = [row_of(typesetter, bars, least_scale=1.0, anchor="bottom", stretch=_CHART_HEIGHT)]
    for index, (name, *cells) in enumerate(chart.rows):
        role = body if index else first_row
        boxes = [figure(cell.text, role, room) for cell, room in zip(cells, widths, strict=True)]
        rows.append(row_of(typesetter, [label(name.text, role), *boxes], stretch=ROW_STRETCH))
    return Grid("chart", (first, *widths), tuple(rows), gap=0.2)


def stats_grid(typesetter: Typesetter, line: StatLine, width: float, cut_words: bool) -> Grid:
    """Scores side by side, on further rows when there are too many for one."""
    count, role = len(line.stats), typesetter.roles["score"]
    widest = max([natural_width(typesetter, role, _score(role, stat)) for stat in line.stats]) + 0.1
    label, pencil = typesetter.roles["stat"], typesetter.roles["pencil"]
    least = _NARROWEST_SCORE * max(1.0, label.type.scale) + 2 * max(label.inset, pencil.inset)
    if line.abreast:
        least = max(natural_width(typesetter, label, stat.label) for stat in line.stats)
    most = max(1, int(width / max(widest, least)))
    if most < min(count, _SCORES_ALWAYS_ABREAST) and not cut_words:
        raise TooNarrowError
    depth = ceil(count / most)
    across = ceil(count / depth)
    stats = line.stats + (Stat("", ""),) * (depth * across - count)
    room = width / across
    lines = (stats[first : first + across] for first in range(0, count, across))
    rows = tuple(row for each in lines for row in _stat_rows(typesetter, each, room))
    return Grid("stats", (room,) * across, rows)


def _stat_rows(typesetter: Typesetter, stats: tuple[Stat, ...], room: float) -> Iterator[Row]:
    labels, scores, details, pencils = zip(
        *(_stat_boxes(typesetter, stat, room) for stat in stats), strict=True
    )
    yield row_of(typesetter, labels, anchor="bottom", header=True)
    in_hexes = typesetter.roles["score"].shape == "hex"
    if in_hexes or any(stat.value for stat in stats):
        yield row_of(typesetter, scores, stretch=0.3 * (not in_hexes))
    if in_hexes and any(stat.detail for stat in stats):
        yield row_of(typesetter, details)
    if any(stat.pencil_box for stat in stats):
        yield row_of(typesetter, pencils, stretch=0.8)


@lru_cache(maxsize=4096)
def _stat_boxes(typesetter: Typesetter, stat: Stat, room: float) -> tuple[Box, Box, Box, Box]:
    roles, pencil = typesetter.roles, typesetter.roles["pencil"]
    outline = rectangle_shape(
        pencil, max(0.5, min(room - 0.5 - 2 * pencil.inset, 5.0)), pencil.type.scale, growth=1.0
    )
    around = pencil._replace(fill=None, rule=None)
    detail = roles["label" if stat.value else "stat"]._replace(
        padding=0.0, inset=0.0, fill=None, rule=None
    )
    return (
        text_box(typesetter, "stat", roles["stat"], stat.label, room, "center"),
        _score_box(typesetter, stat, room),
        text_box(typesetter, "detail", detail, stat.detail, room, "center"),
        empty_box(typesetter, "pencil", around, outline if stat.pencil_box else None),
    )


def _score_box(typesetter: Typesetter, stat: Stat, room: float) -> Box:
    role = typesetter.roles["score"]
    across = min(room - _BETWEEN_HEXES, _HEX * role.type.scale)
    if role.shape != "hex":
        return text_box(typesetter, "score", role, _score(role, stat), room, "center")
    if not stat.value and not role.rule:  # an outline invites a pencil
        role = role._replace(rule=typesetter.roles["pencil"].rule)
    if (stat.label or stat.value) and natural_width(typesetter, role, stat.value) < 0.85 * across:
        return hex_box(typesetter, "score", role, stat.value, room, across)
    return text_box(
        typesetter, "score", role._replace(fill=None, rule=None), stat.value, room, "center"
    )


@lru_cache(maxsize=1024)
def _score(role: RoleStyle, stat: Stat) -> Text:
    """A hex has no room for the detail, which then stands under it."""
    if role.shape == "hex" or not stat.detail:
        return stat.value
    return spans(stat.value, Span(f"\u202f{stat.detail}", "muted"))


def picture_grid(
    typesetter: Typesetter, picture: Picture, width: float, tallest: float, ground: str | None
) -> Grid:
    """`ground` is the colour that shows through it."""
    role, aspect = typesetter.roles["picture"], picture.height / picture.width
    around = 2 * role.padding + (role.rule.thickness if role.rule else 0.0)
    full = min(max(0.5, width - 2 * role.inset) * aspect, max(0.5, tallest - around))
    height = min(full, _PICTURE_SIDE * aspect**0.5)
    shape = Shape(rectangle(height / aspect, height, ground, None), picture, growth=1.0)
    row = row_of(typesetter, [empty_box(typesetter, "picture", role, shape)], stretch=full - height)
    return Grid("picture", (width,), (row,), gap=0.3)


def picture_least_width(picture: Picture) -> float:
    return float(_PICTURE_SIDE * (picture.width / picture.height) ** 0.5)


def ruled_pitch(typesetter: Typesetter) -> float:
    """From one line to write on to the next."""
    role = typesetter.roles["ruled"]
    return max(role.type.scale, role.rule.thickness if role.rule else 0.0) + 2 * role.padding


def ruled_grid(
    typesetter: Typesetter, ruled: Ruled, width: float, pitch: float | None = None
) -> Grid:
    role = typesetter.roles["ruled"]
    box, rule = empty_box(typesetter, "ruled", role), role.rule.thickness if role.rule else 0.0
    row = Row((box,), pitch or ruled_pitch(typesetter), 0.0, rule=rule, stretch=0.7)
    return Grid("ruled", (width,), (row,) * ruled.lines)
