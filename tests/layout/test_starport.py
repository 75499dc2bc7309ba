"""Tabs, hues, figures within text, steps, scales and tracks, and how room is shared."""

from contextlib import suppress
from dataclasses import replace

import pytest
from pytest import approx

from generator.blocks import (
    SEPARATOR,
    Block,
    Cell,
    Column,
    Facts,
    Listing,
    Notes,
    Scale,
    Span,
    Stages,
    Steps,
    Tiles,
    Track,
    Tracks,
)
from generator.graphics import Path, Rectangle
from generator.problems import InputError
from generator.themes.colours import contrast
from tests.layout.boxes import (
    TEN_POINT,
    assert_sound,
    box,
    boxes,
    ems,
    frames,
    grid_block,
    lines,
    marks,
    screen,
    table,
    theme_of,
    words,
)
from tests.layout.test_boxes import broken

STARPORT = "extends: starport\n"
NAMES = ["Initiative", "Actions", "Attack", "Damage"]
STEPS = Steps((Column(), Column()), tuple((Cell(name), Cell(f"rule{name}")) for name in NAMES))


def page_of(*blocks, theme="", size="a4-landscape"):
    [page] = screen(*blocks, theme=STARPORT + TEN_POINT + theme, size=size, panels=1)
    assert_sound([page])
    return page


def with_role(page, role):
    return [placed for placed in boxes(page) if placed.box.role == role]


def styled(text):
    """The runs of a note that are not plain."""
    [line] = box(page_of(Block("b", "", (Notes((text,)),))), text).box.lines
    looks = ((run.text, "dice" if run.style.frame else run.style.colour) for run in line.runs)
    return {text: look for text, look in looks if look != "ink"}


def test_dice_are_framed_and_signed_dms_coloured():
    assert styled("Roll 2D+1, 1D×10, 2D−1D, 3d6*2 or D66 at DM −2 (+1 aiming), or -3") == {
        "2D+1": "dice",
        "1D×10": "dice",
        "2D−1D": "dice",
        "3d6*2": "dice",
        "D66": "dice",
        "−2": "minus",
        "+1": "plus",
        "-3": "minus",
    }


@pytest.mark.parametrize("text", ["Pilot-1 on 8+ at +0", "R2D2 and 7A2D99", "1-2 or +5% or -1.5"])
def test_other_signs_and_letters_are_left_plain(text):
    assert styled(text) == {}


def test_a_frame_goes_round_its_dice_and_clear_of_the_next_word():
    page = page_of(Block("b", "", (Notes(("2D rads",)),)))
    [(line, left, baseline)] = box(page, "2D rads").baselines()
    [frame] = [mark for mark in marks(page) if isinstance(mark, Path)]
    xs, ys = ([n for step in frame.steps for n in step.points[axis::2]] for axis in (0, 1))
    assert left < min(xs) < left + 1 and max(xs) < left + 10 * line.runs[0].width
    assert min(ys) < baseline - 7.5 and baseline + 1 < max(ys) < min(ys) + 11


def test_text_is_kerned():
    [line] = box(screen(Block("b", "", (Notes(("AVAST",)),)))[0], "AVAST").box.lines
    assert line.width == approx(ems("AVAST")) and line.width < sum(map(ems, "AVAST")) - 0.03


def test_one_short_word_is_not_left_alone_on_a_last_line():
    width = ems("The broker wants a large") + 0.2
    assert broken("The broker wants a large fee", width) == ["The broker wants a", "large fee"]
    assert broken("The broker wants a large consideration", width)[1] == "consideration"


def test_a_topic_gives_its_blocks_a_hue_and_an_icon():
    note = (Notes(("x",)),)
    blocks = [Block(topic, "T", note, topic_id=topic) for topic in ("combat", "bar-talk", "other")]
    page = page_of(*blocks, theme='topics: {Bar talk: {colour: "#123456", icon: beer}}')
    assert [frame.hue for frame in frames(page)] == ["#b3122b", "#123456", None]
    icons = [placed.box.shape for placed in with_role(page, "icon")]
    assert len(icons) == 2 and icons[0] != icons[1]


def test_a_theme_can_drop_hues_and_icons_but_not_a_blocks_own_icon():
    block = Block("cover", "T", (Notes(("x",)),), topic_id="combat")
    page = page_of(
        block, replace(block, icon="beer"), theme='icons: false\ncolours: {accent: "#00f"}'
    )
    assert [frame.hue for frame in frames(page)] == [None, None]
    assert len(with_role(page, "icon")) == 1


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("blocks: {cover: {icon: sheild}}", 'unknown icon "sheild"; did you mean "shield"'),
        ("topics: {combat: {colour: red}}", "a colour is written in quotes"),
        ("roles: {title: {shape: hex}}", 'the shape of "title" is box or tab'),
        ("roles: {note: {shape: hex}}", '"note" has no shape'),
    ],
)
def test_a_bad_icon_hue_or_shape_is_refused_at_its_line(setting, cause):
    with pytest.raises(InputError, match=f"own.yaml:2: .*{cause}"):
        theme_of(STARPORT + setting)


@pytest.mark.parametrize("base", ["starport", "dark", "large-print"])
def test_text_can_be_read_in_every_hue(base):
    theme = theme_of(f"extends: {base}")
    hues = [topic["colour"] for topic in theme.topics.values()]
    assert len(hues) > 10 and contrast("#000000", "#ffffff") == approx(21)
    for colours in map(theme.palette_with, [*hues, "#ffe800", "#000000"]):
        pairs = ("reversed", "band"), ("hue", "paper"), ("minus", "tint"), ("plus", "tint")
        assert min(contrast(colours[text], colours[fill]) for text, fill in pairs) >= 4.5
    assert min(contrast(c["ink"], c["shade-12"]) for c in map(theme.palette_with, hues)) >= 4.5


@pytest.mark.parametrize(
    "role", ["title: {colour: accent}", "title: {fill: none}", "masthead: {colour: ink}"]
)
def test_a_role_that_was_written_for_plain_pages_stays_legible(role):
    text = f"extends: large-print\nroles: {{{role}}}"
    [page] = screen(Block("b", "T", (Notes(("x",)),)), theme=text)
    colours = theme_of(text).palette
    for title in (placed.box for placed in with_role(page, "title")):
        assert contrast(colours[title.style.colour], colours[title.fill or "paper"]) > 4.5


def test_a_tab_is_as_wide_as_its_title_and_its_rule_as_the_block():
    page = page_of(Block("b", "Cover", (Notes(("x",)),)))
    [frame], title = frames(page), box(page, "Cover")
    bands = [
        m for m in marks(page) if isinstance(m, Rectangle) and m.fill == "band" and m.y >= frame.y
    ]
    assert [mark.width for mark in bands] == approx([title.width, frame.width])
    assert title.width < 10 * (title.box.lines[0].width + 1)


@pytest.mark.parametrize(("size", "across"), [("a4-landscape", True), ("7x20cm", False)])
def test_steps_run_across_where_they_can_and_are_numbered_in_order(size, across):
    page = page_of(Block("b", "", (STEPS,)), size=size)
    numbers, steps = with_role(page, "step-number"), with_role(page, "step")
    assert [each.box.text for each in numbers] == ["1", "2", "3", "4"]
    assert [each.box.text.split()[0] for each in steps] == NAMES
    assert all(
        n.right == approx(s.left) and n.top == s.top for n, s in zip(numbers, steps, strict=True)
    )
    assert len({each.top for each in steps}) == (1 if across else 4)


def test_steps_that_are_continued_go_on_counting():
    rows = tuple((Cell(), Cell(f"rule{n}")) for n in range(1, 61))
    pages = screen(Block("b", "T", (replace(STEPS, rows=rows),)), theme=STARPORT, size="a6")
    numbers = [each.box.text for page in pages for each in with_role(page, "step-number")]
    assert len(pages) > 1 and numbers == [str(n) for n in range(1, 61)]


@pytest.mark.parametrize(("size", "kind"), [("a4-landscape", "scale"), ("7x20cm", "table")])
def test_a_scale_has_each_figure_under_its_extent_or_else_is_a_table(size, kind):
    rows = tuple((Cell(f"extent{n}"), Cell(f"f{n}")) for n in range(7))
    page = page_of(Block("b", "", (Scale((Column(), Column()), rows),)), size=size)
    assert frames(page)[0].grids[0].kind == kind
    for n in range(7):
        extent, figure = box(page, f"extent{n}"), box(page, f"f{n}")
        assert extent.left == figure.left if kind == "scale" else extent.top == figure.top


@pytest.mark.parametrize(("count", "depth"), [(7, 1), (15, 1), (80, 4)])
def test_a_track_has_its_boxes_in_fives_and_two_strokes_for_each_ticked(count, depth):
    page = page_of(Block("b", "", (Tracks((Track("Hull", count, 3),)),)), size="10x20cm")
    [track] = with_role(page, "track")
    drawn = track.box.shape.graphic.marks
    squares = [mark for mark in drawn if isinstance(mark, Rectangle)]
    assert (len(squares), len(drawn)) == (count, count + 6)
    assert len({square.y for square in squares}) == depth
    assert squares[5].x - squares[4].x > 1.2 * (squares[4].x - squares[3].x)


def test_tables_on_one_panel_share_a_row_height():
    page = page_of(
        grid_block("a", 13, 7), grid_block("b", 3, 7), grid_block("c", 5, 7), size="a4-landscape"
    )
    rows = [row for frame in frames(page) for row in frame.grids[1].rows if not row.header]
    assert len({frame.x for frame in frames(page)}) > 1
    assert [row.height for row in rows] == approx([rows[0].height] * 21)


def test_the_pieces_of_a_table_share_their_widths():
    rows = [[f"r{n}", "Regina highport" if n == 3 else "x", "y"] for n in range(60)]
    page = page_of(Block("b", "T", (table(["A", "B", "C"], *rows),)))
    first, *others = (frame.grids[1].widths for frame in frames(page))
    assert others and all(widths == approx(first) for widths in others)


def test_tables_side_by_side_line_up_though_a_row_wraps():
    one = Block("a", "A", (table(["H"], ["two\nlines"], ["left"]),))
    other = Block("b", "B", (table(["H"], ["one"], ["right"]),), beside=True)
    page = page_of(one, other)
    assert len(lines(box(page, "two\nlines"))) == 2
    assert box(page, "left").top == approx(box(page, "right").top)


def test_a_topic_stays_on_one_panel_at_the_cost_of_some_size():
    blocks = [grid_block(name, 7, 9, topic="Long") for name in "abcd"]
    pages = screen(*blocks, grid_block("e", 2, 2, topic="Short"), theme=STARPORT, panels=2)
    assert [[frame.id for frame in frames(page)] for page in pages] == [list("abcd"), ["e"]]
    assert 11 <= pages[0].type_size < pages[1].type_size


def test_what_fits_only_without_tabs_and_bands_is_set_without_them():
    def one_panel(rows, theme):
        dice = Block("dice", "", (table([""] * 6, *[["2D"] * 6] * rows),))
        return screen(
            dice, Block("b", "T", (Notes(("2D " * 60,)),)), size="8x8cm", panels=1, theme=theme
        )

    def fits_classic(rows):
        with suppress(InputError):
            return one_panel(rows, "")

    most = max(filter(fits_classic, range(1, 12)))
    [page] = one_panel(most, STARPORT)
    assert words(page).count("2D") == 60 + 6 * most
    assert page.is_plain and not one_panel(1, STARPORT)[0].is_plain


def test_no_line_starts_with_a_sign_that_joins_two_terms():
    width = ems("A failed check costs 3") + 0.2
    assert broken("A failed check costs 3 + Effect in all", width)[1] == "3 + Effect in all"


def test_a_topic_is_divided_rather_than_leave_a_panel_blank():
    pages = screen(*(grid_block(name, 3, 2, topic="One") for name in "abc"), panels=3)
    assert [len(frames(page)) for page in pages] == [1, 1, 1]


def test_a_lone_figure_stays_with_the_word_after_it():
    width = ems("Take one action and 2") + 0.2
    assert broken("Take one action and 2 minor ones", width)[1] == "2 minor ones"


def test_optional_blocks_give_way_by_rank_and_not_by_order():
    blocks = [
        grid_block(name, 7, 3, optional=bool(rank), rank=rank)
        for name, rank in zip("abc", (0, 2, 1), strict=True)
    ]
    [page] = screen(*blocks, size="9x15cm", panels=1)
    assert [frame.id for frame in frames(page)] == ["a", "c"]


@pytest.mark.parametrize("kind", ["figure", "number"])
def test_a_house_rules_mark_moves_no_figure_out_of_line(kind):
    rows = ["Hard", "12", "Now"], ["Harder", "13\u202f◆", "Then"]
    page = page_of(
        Block("b", "", (table(["Task", Column("2D", kind), Column("When", "figure")], *rows),))
    )
    plain, marked = (next(box(page, row[1]).baselines())[1] for row in rows)
    assert marked == approx(plain, abs=0.3)


def test_a_house_rules_mark_is_small_and_clear_of_the_next_figure_in_a_narrow_table():
    dm = (Span("−2"), Span("\u202f◆", "accent"))
    columns = ["Skill", Column("DM", "figure"), Column("8+", "heat")]
    rows = ["word " * 12, "+4", "92"], ["Unskilled", Cell(dm), "17"]
    page = page_of(Block("b", "", (table(columns, *rows),)), size="7x20cm")
    marked = box(page, "−2\u202f◆")
    [(line, x, _)] = marked.baselines()
    assert line.runs[-1].style.scale < line.runs[0].style.scale
    assert marked.right - (x + line.width * marked.size) > 0.55 * marked.size
    assert next(box(page, "+4").baselines())[1] == approx(x, abs=0.3)


@pytest.mark.parametrize(
    ("text", "end"),
    [("See the manual p. 9 for more", "manual p."), ("Nach Handbuch S. 9 ff", "S.")],
)
def test_a_page_number_stays_with_its_p(text, end):
    width = ems(text[: text.index(end) + len(end)]) + 0.2
    assert not broken(text, width)[0].endswith(".")


@pytest.mark.parametrize("word", ["i", "w", "\u0438"])
def test_no_line_ends_in_a_slavic_word_of_one_letter(word):
    text = f"kot {word} " * 40 + "kot"
    set_lines = lines(box(page_of(Block("b", "", (Notes((text,)),)), size="7x20cm"), text))
    assert len(set_lines) > 4 and all(line.endswith("kot") for line in set_lines)


def test_two_lines_part_before_a_bracket_and_not_inside_it():
    text = "Pilote habile (vaisseaux spatiaux de ligne)"
    page = page_of(Block("b", "", (Notes((text,)),)), size="7x20cm")
    assert lines(box(page, text)) == ["Pilote habile", "(vaisseaux spatiaux de ligne)"]


def test_a_pair_takes_the_whole_width():
    blocks = grid_block("a", 4, 2), grid_block("b", 4, 2, beside=True), grid_block("c", 4, 2)
    first, second, third = frames(screen(*blocks, size="a4-landscape", panels=1)[0])
    assert first.y == second.y and third.y > first.y + first.height


@pytest.mark.parametrize("width", range(8, 14))
def test_no_title_is_hyphenated_to_stand_beside_another(width):
    named = replace(
        grid_block("b", 2, 1, beside=True), title="Incomprehensibilities", reference="p. 9"
    )
    page = page_of(grid_block("a", 2, 1), named, size=f"{width}x12cm")
    assert len(box(page, named.title).box.lines) == 1


def test_facts_under_a_row_of_steps_stand_in_one_row_of_tiles():
    steps = Steps(
        (Column(), Column()), ((Cell("Aim"), Cell("First")), (Cell("Fire"), Cell("Then")))
    )
    facts = Facts(steps.columns, tuple((Cell(f"Name{at}"), Cell("Some fact")) for at in range(5)))
    [frame] = frames(page_of(Block("b", "", (steps, facts))))
    [row] = frame.grids[-1].rows
    assert [(len(each.lines), each.fill) for each in row.boxes] == [(2, "stripe")] * 5
    assert sum(frame.grids[-1].widths) * frame.type_size == approx(frame.width)


def test_facts_are_a_list_where_steps_run_down_the_page():
    facts = Facts(STEPS.columns, ((Cell("Ties"), Cell("DEX")), (Cell("Move"), Cell("6"))))
    page = page_of(Block("b", "", (STEPS, facts)), size="7x20cm")
    assert [each.box.text.split() for each in with_role(page, "item")] == [
        ["Ties", "DEX"],
        ["Move", "6"],
    ]
    assert [len(each.box.lines) for each in with_role(page, "item")] == [1, 1]


def test_a_scales_limits_stand_at_a_tick_where_each_band_ends():
    names = ("Near", "A band with a name that asks for far more than a third " * 2, "Far")
    rows = tuple((Cell(names[n]), Cell(f"f{n}"), Cell(f"limit{n}")) for n in range(3))
    page = page_of(Block("b", "", (Scale((Column(),) * 3, rows),)))
    ticks = [mark for mark in marks(page) if isinstance(mark, Rectangle) and mark.fill == "ink"]
    assert [tick.x + tick.width for tick in ticks] == approx(
        [box(page, f"f{n}").right for n in range(3)]
    )
    for n, tick in enumerate(ticks):
        [(line, left, _)] = box(page, f"limit{n}").baselines()
        # The last would stand half outside its block.
        assert left + 10 * line.width * (1 if n == 2 else 0.5) == approx(tick.x + tick.width)


def test_a_stage_fills_its_share_of_the_pips():
    rows = tuple((Cell(chance=count / 3), Cell(f"stage{count}")) for count in (1, 2, 3))
    page = page_of(Block("b", "", (Stages((Column(), Column()), rows, 3),)))
    pips = (each.box.shape.graphic.marks for each in with_role(page, "dm"))
    filled = [[bool(pip.graphic.marks[0].fill) for pip in row] for row in pips]
    assert filled == [[True, False, False], [True, True, False], [True, True, True]]


@pytest.mark.parametrize(("size", "count"), [("a4-landscape", 1), ("7x20cm", 0)])
def test_a_masthead_has_hexes_only_in_the_room_that_its_words_leave(size, count):
    [page] = screen(grid_block("a", 2, 1), size=size, theme=STARPORT, subtitle="Rules")
    assert len(with_role(page, "halftone")) == count
    for hexes in with_role(page, "halftone"):
        [(line, left, _)], [(_, aside, _)] = (box(page, t).baselines() for t in ("Screen", "Rules"))
        x, _, width, _ = hexes.shape_area()
        assert left + line.width * hexes.size < x < x + width < aside


def test_a_list_of_many_columns_is_striped_down_them():
    page = page_of(Block("b", "", (Listing(tuple(f"item{n:02}" for n in range(42))),)))
    fills = {each.left: each.box.fill for each in with_role(page, "item")}
    assert len(fills) > 3 and list(fills.values())[:4] == [None, "stripe", None, "stripe"]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Attackers are at DM two; you lose your next actions", "Attackers are at DM two;"),
        ("Roll for range, as usual. Then add each of these", "Roll for range, as usual."),
        ("Hit, or miss and then lose all your next actions", "Hit, or miss and then lose all your"),
        ("Add the better of these to DEX DM at once", "Add the better of these to DEX DM"),
        ("Add the best of all these to DEX DM at once", "Add the best of all these to"),
    ],
)
def test_two_lines_part_where_the_sense_does(text, first):
    assert broken(text, ems("Add the best of all these to DEX") + 1.1)[0] == first


def test_a_longer_paragraph_has_no_short_line_in_its_middle():
    text = "Roll for the range at which it all starts, as ever, then add each of these at once"
    width = ems("Roll for the range at which it all") + 0.1
    assert broken(text, width)[1] == "starts, as ever, then add each"


def test_two_lines_part_between_phrases_and_not_inside_one():
    text = SEPARATOR.join(("Engineering toolkit", "Cutting torch", "A very loud scarf"))
    width = ems("Engineering toolkit · Cutting torch · A very lo")
    assert broken(text, width)[1] == "A very loud scarf"


def tiles_page(size, rule):
    rows = tuple((Cell(f"name{n}", key="bed"), Cell(rule)) for n in range(7))
    return page_of(Block("b", "", (Tiles(STEPS.columns, rows),)), size=size)


@pytest.mark.parametrize("size", ["12x20cm", "7x20cm"])
def test_tiles_that_would_be_much_taller_than_a_table_are_one(size):
    page = tiles_page(size, "one\ntwo\nthree")
    assert [grid.kind for grid in frames(page)[0].grids] == ["table"]
    assert [lines(each) for each in with_role(page, "text")[1::2]] == [["one two three"]] * 7


def test_tiles_get_their_whole_height_though_in_a_narrower_slot_they_are_a_shorter_table():
    rows = tuple((Cell(f"name{n}", key="bed"), Cell("a\nb\nc\nd")) for n in range(12))
    parts = (Tiles(STEPS.columns, rows),)
    page = page_of(Block("a", "", parts, panel=1), Block("b", "", (STEPS,), panel=1))
    assert [frame.grids[0].kind for frame in frames(page)] == ["tiles", "steps"]


@pytest.mark.parametrize(("size", "across"), [("a4-landscape", 4), ("17x20cm", 3)])
def test_tiles_stand_in_columns_and_fill_their_rows(size, across):
    page = tiles_page(size, "rule " * 9)
    [frame], tiles = frames(page), with_role(page, "step")
    assert [each.box.text.split()[0] for each in tiles] == [f"name{n}" for n in range(7)]
    assert [each.left for each in tiles] == approx([tiles[n % across].left for n in range(7)])
    assert len({each.top for each in tiles}) == -(-7 // across)
    assert tiles[-1].right == approx(frame.x + frame.width)
    assert all(each.box.shape for each in with_role(page, "step-number"))


def test_a_separator_is_left_out_at_the_end_of_a_line_but_a_typed_dot_is_not():
    text = SEPARATOR.join(("First", "second", "incomprehensibilities"))
    width = ems("First · second · incompre")
    assert broken(text, width) == [f"First{SEPARATOR}second", "incomprehensibilities"]
    assert "".join(broken(text.replace(SEPARATOR, " · "), width)).count("·") == 2
