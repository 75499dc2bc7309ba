"""Lines, columns, rows and marks, against font metrics and arithmetic."""

from itertools import pairwise

import pytest
from pytest import approx

from generator.blocks import Block, Cell, Chart, Column, Listing, Notes, Ruled, Span
from generator.graphics import Rectangle
from tests.layout.boxes import (
    CELL,
    HAIRLINE,
    LEADING,
    MARGIN,
    ROW,
    TEN_POINT,
    box,
    boxes,
    ems,
    frames,
    lines,
    marks,
    screen,
    shapes,
    table,
)


def panel(*parts, width=20.0, title=""):
    """One block in 10 pt type, on a panel with this many ems between its margins."""
    size = f"{width * 10 + 2 * MARGIN:.4f}x600pt"
    [page] = screen(Block("b", title, parts), size=size, theme=TEN_POINT, panels=1)
    return page


def broken(text, width):
    [placed] = [
        each for each in boxes(panel(Notes((text,)), width=width)) if each.box.role == "note"
    ]
    return lines(placed)


def test_a_line_takes_every_word_that_fits_and_no_more():
    text = "The broker at the highport wants a fee"
    edge = ems("The broker at the highport")
    assert broken(text, edge + 0.01) == ["The broker at the highport", "wants a fee"]
    assert broken(text, edge - 0.01) == ["The broker at the", "highport wants a fee"]


@pytest.mark.parametrize(
    ("joint", "expected"),
    [
        ("-", ["Fuel for the long-", "range scout"]),
        ("/", ["Fuel for the long/", "range scout"]),
        ("\u2011", ["Fuel for the", "long-range scout"]),
        ("\u00a0", ["Fuel for the", "long\u00a0range scout"]),
        ("\n", ["Fuel for the long", "range scout"]),
    ],
)
def test_where_a_line_may_end(joint, expected):
    assert broken(f"Fuel for the long{joint}range scout", ems("Fuel for the long-ran")) == expected


def test_only_a_word_wider_than_a_line_is_hyphenated():
    width = ems("internationalization") - 0.01
    assert broken("internationalization", width) == ["internationaliza-", "tion"]
    assert broken("The internationalization", width + 0.02) == ["The", "internationalization"]


def test_a_word_with_no_syllables_is_cut_with_no_hyphen():
    assert broken("0" * 50, ems("0" * 20) + 0.01) == ["0" * 20, "0" * 20, "0" * 10]


def test_each_emphasis_is_measured_in_its_own_face_and_size():
    text = (Span("Pay "), Span("now ", "strong"), Span("or later", "muted"))
    [line] = box(panel(Notes((text,))), "Pay now or later").box.lines
    widths = [ems("Pay "), ems("now ", "bold"), 0.89 * ems("or later")]
    assert [run.width for run in line.runs] == approx(widths)


def test_lines_are_a_leading_apart_and_start_at_the_margin():
    placed = box(panel(Notes(("one\ntwo\nthree",))), "one\ntwo\nthree")
    _, starts, baselines = zip(*placed.baselines(), strict=True)
    assert starts == approx([MARGIN] * 3)
    assert [low - high for high, low in pairwise(baselines)] == approx([11.7, 11.7])


def test_spare_width_is_shared_by_the_kind_of_column():
    # A label gets little of it, so that its text is near.
    columns = [Column("", "label"), Column("", "text"), Column("", "number")]
    [grid] = frames(panel(table(columns, ["Regina", "Highport", "1200"])))[0].grids
    needs = [ems("Regina", "bold") + CELL, ems("Highport") + 2 * CELL, ems("1200") + 2 * CELL]
    share = (20 - sum(needs)) / (0.28 + 1.6 + 0.4)
    assert grid.widths == approx(
        [needs[0] + 0.28 * share, needs[1] + 1.6 * share, needs[2] + 0.4 * share], abs=1e-4
    )


def test_text_stands_left_figures_in_the_middle_and_numbers_right():
    columns = [Column("", kind) for kind in ("label", "text", "figure", "number")]
    page = panel(table(columns, ["A", "B", "7", "12"]))
    label, text, figure, number = (box(page, each) for each in ("A", "B", "7", "12"))
    starts = [next(each.baselines())[1] for each in (label, text, figure, number)]
    middle = (figure.left + figure.right) / 2 - 5 * ems("7")
    right = MARGIN + 200 - 10 * (CELL + ems("12"))
    assert starts == approx([MARGIN, text.left + 10 * CELL, middle, right], abs=1e-3)


def test_prose_wraps_before_a_short_cell_does():
    prose = "the broker is overdue and the port is closed"
    page = panel(table(["", ""], ["2 days", prose]), width=14)
    assert box(page, "2 days").right - MARGIN == approx(10 * (ems("2 days") + CELL))
    assert (len(lines(box(page, "2 days"))), len(lines(box(page, prose)))) == (1, 2)


def test_a_row_is_as_tall_as_its_lines_padding_and_rule():
    page = panel(table(["Port"], ["one"], ["two\nlines"]))
    # The panel has room to spare, so rows take all of their stretch.
    around = 2 * ROW + HAIRLINE
    assert [row.height for row in frames(page)[0].grids[0].rows] == approx(
        [
            0.89 * LEADING + around + 0.3,
            LEADING + around + 0.5,
            2 * LEADING + around + 0.5,
        ]
    )


def test_heat_columns_are_alike_and_shaded_in_twelfths():
    chances = {"a": 0, "bbbb": 0.001, "c": 0.5, "d": 1}
    columns = [Column("", "heat")] * 4
    page = panel(table(columns, [Cell(*each) for each in chances.items()]))
    assert frames(page)[0].grids[0].widths == approx([5] * 4, abs=1e-4)
    tiles = {m.fill: m for m in marks(page) if isinstance(m, Rectangle) and "shade" in m.fill}
    assert set(tiles) == {"shade-1", "shade-6", "shade-12"}
    row = box(page, "c")
    gap = 10 * 0.09 / 2
    assert tiles["shade-6"][:4] == approx(
        (MARGIN + 100 + gap, row.top + gap, 50 - 2 * gap, 10 * row.row.height - 2 * gap), abs=1e-3
    )


def test_bars_with_room_for_it_are_drawn_to_one_scale():
    for chances in (0.1, 0.2), (0.1, 0.4):
        page = panel(table(["", Column("", "bar")], *(["x", Cell("1", each)] for each in chances)))
        assert [width for _, _, width, _ in shapes(page)] == approx([90 * c for c in chances])


def test_bars_start_level_and_are_as_long_as_their_chances():
    rows = [
        ["x" * 20, Cell(text, n / 12)] for text, n in (("3", 1), ("100", 12), ("0", 0), ("17", 6))
    ]
    page = panel(table(["", Column("", "bar")], *rows))
    lefts, _, lengths, heights = zip(*shapes(page), strict=True)
    start = box(page, "100").left + 10 * (ems("100") + 2 * CELL)
    longest = MARGIN + 200 - 10 * CELL - start
    assert (lefts, heights) == (approx([start] * 3), approx([8] * 3))
    assert lengths == approx([longest / 12, longest, longest / 2], abs=1e-3)


def test_a_charts_bars_stand_on_one_line_and_are_as_tall_as_their_chances():
    bars = tuple(Cell(str(ways), ways / 9) for ways in (1, 2, 3))
    page = panel(Chart("%", bars, ((Cell("Roll"), Cell("a"), Cell("b"), Cell("c")),)))
    _, tops, _, heights = zip(*shapes(page), strict=True)
    assert [each / heights[0] for each in heights] == approx([1, 2, 3])
    assert [sum(each) for each in zip(tops, heights, strict=True)] == approx(
        [tops[0] + heights[0]] * 3
    )


def test_a_rows_rule_is_one_rectangle_with_no_seam():
    page = panel(table(["", "", ""], ["a", "b", "c"], ["d", "e", "f"]))
    floors = [each.top + 10 * each.row.height for each in (box(page, "a"), box(page, "d"))]
    rules = [m[:4] for m in marks(page) if m.fill == "hairline" and m.y < floors[1]]
    assert rules == [approx((MARGIN, floor - 0.4, 200, 0.4), abs=1e-3) for floor in floors]


def test_a_list_runs_down_each_column_in_turn():
    page = panel(Listing(tuple("abcdefghi")), width=15.1)
    lefts = [box(page, letter).left - MARGIN for letter in "abcdefghi"]
    assert lefts == approx([0] * 3 + [151 / 3] * 3 + [302 / 3] * 3, abs=1e-3)
    assert box(page, "a").top == box(page, "d").top < box(page, "b").top


def test_lines_to_write_on_are_evenly_spaced():
    [grid] = frames(panel(Ruled(3)))[0].grids
    assert [row.height for row in grid.rows] == approx([1.9 + 0.7] * 3)
