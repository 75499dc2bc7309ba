"""Starport's shapes on a screen, and the markup under them."""

from itertools import pairwise

import pytest
from PIL import Image

from tests.engines.printers import FILES, LOGO

MORE = """
  ranges:
    scale: [[Personal, +2], [Close, +1], [Short, +0], [Medium, -1], [Long, -2], [Very long, -3],
      [Distant, -4], [Orbital, -5], [Remote, -6], [Faraway, -7]]
  stores:
    tracks: [[Rations, 48]]
"""
BOUNDS = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
STYLE = "(each, name) => getComputedStyle(each)[name]"


@pytest.fixture(scope="module")
def screen(built, tmp_path_factory):
    def build(*flags):
        blocks = "--blocks", "boarding,range,air,rumours,ranges,stores"
        own = "--tables", folder / "tables.yaml", "--logo", folder / "logo.png"
        return built("screen", *own, *blocks, "--panels", "2", *flags)

    folder = tmp_path_factory.mktemp("look")
    (folder / "tables.yaml").write_text(FILES["tables.yaml"] + MORE)
    Image.new("RGB", (400, 400), LOGO).save(folder / "logo.png")
    Image.new("RGB", (3600, 900), "navy").save(folder / "sky.png")
    build.folder = folder
    return build


def bounds(page, selector):
    return page.locator(selector).evaluate_all(BOUNDS)


def test_steps_are_a_list_that_runs_across_only_where_it_has_room(built, visit):
    page = visit(built("screen"))
    steps = page.locator("[data-block=combat-round] ol").get_by_role("listitem")
    assert [text.split()[0] for text in steps.all_inner_texts()] == list("12345")
    for width, is_across in (1280, True), (768, True), (360, False):
        page.set_viewport_size({"width": width, "height": 800})
        for step, after in pairwise(steps.evaluate_all(BOUNDS)):
            assert (step["top"] == after["top"]) == is_across
            assert (step["left"] == after["left"]) != is_across
        assert ("polygon" in steps.last.evaluate(STYLE, "clipPath")) == is_across


def test_a_scale_is_a_table_whose_figures_keep_to_their_bands(screen, visit):
    page = visit(screen())
    scale = page.locator("[data-block=range]").get_by_role("table")
    assert scale.get_by_role("columnheader").all_inner_texts() == ["Near", "Middling", "Distant"]
    assert scale.get_by_role("cell").all_inner_texts() == ["+3", "+0", "−4"]
    for width, shared in (1280, "left"), (320, "top"):
        page.set_viewport_size({"width": width, "height": 800})
        bands, figures = (bounds(page, f"[data-block=ranges] .scale {at}") for at in ("th", "td"))
        assert [band[shared] for band in bands] == [figure[shared] for figure in figures]
        assert len({band[shared] for band in bands}) == 10


def test_a_tracks_boxes_are_labelled_and_wrap_in_fives(screen, visit):
    page = visit(screen(), width=320)
    hatch = page.get_by_role("img", name="Hatch 3/4")
    ticks = hatch.locator("i").evaluate_all(
        "(all) => all.map((box) => getComputedStyle(box).backgroundImage !== 'none')"
    )
    assert ticks == [True, True, True, False]
    boxes = page.get_by_role("img", name="Rations 0/48").locator("i").evaluate_all(BOUNDS)
    assert len(boxes) == 48
    assert all(box["width"] > 13 and box["right"] <= 320 for box in boxes)
    breaks = [at for at, (box, after) in enumerate(pairwise(boxes), 1) if after["y"] > box["y"]]
    assert breaks and all(at % 5 == 0 for at in breaks)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_tabs_have_their_hue_and_icon_and_end_with_their_text(screen, visit, scheme):
    page = visit(screen(), width=360, color_scheme=scheme)
    for block, hue in ("air", "rgb(29, 112, 68)"), ("rumours", "rgb(163, 85, 0)"):
        title = page.locator(f"[data-block={block}] h3")
        assert title.evaluate(STYLE, "backgroundColor") == hue
        assert "polygon" in title.evaluate(STYLE, "clipPath")
        [icon], [tab] = (bounds(page, f"[data-block={block}] {at}") for at in (".icon svg", "h3"))
        assert 12 < icon["height"] < tab["height"] and icon["right"] <= tab["left"] + 1
        assert tab["right"] < 150


def test_stripes_dice_and_dms_are_marked(screen, visit):
    page = visit(screen())
    rows = page.locator("[data-block=rumours] tbody tr")
    fills = rows.evaluate_all("(all) => all.map((row) => getComputedStyle(row).backgroundColor)")
    assert fills == ["rgba(0, 0, 0, 0)", "rgb(240, 242, 244)"] * 2
    assert len({cell["left"] for cell in bounds(page, "[data-block=rumours] .label")}) == 1
    steps = page.locator("[data-block=boarding]")
    assert steps.get_by_text("2D", exact=True).evaluate(STYLE, "borderTopWidth") == "1px"
    assert steps.get_by_text("+1", exact=True).evaluate(STYLE, "color") == "rgb(13, 107, 63)"
    assert steps.get_by_text("−2", exact=True).evaluate(STYLE, "color") == "rgb(179, 18, 43)"


def test_figures_are_of_one_width_in_the_tools_too(screen, visit):
    widths = """(each) => ["1111", "8080"].map((figures) => {
      each.innerHTML = `<span>${figures}</span>`;
      return each.firstChild.getBoundingClientRect().width;
    })"""
    page = visit(screen())
    for selector in "[data-block=rumours] td", "#roll", "legend":
        ones, others = page.locator(selector).first.evaluate(widths)
        assert ones == pytest.approx(others, abs=0.1), selector


def test_the_logo_shows_once(screen, visit):
    [logo] = bounds(visit(screen(), width=320), "img:visible")
    assert logo["width"] == pytest.approx(logo["height"], abs=1)


def test_a_panorama_shows_once_and_whole_under_the_players_title(screen, visit):
    side = "--player-title", "Spinward Nights", "--player-panorama", screen.folder / "sky.png"
    page = visit(screen(*side), width=360)
    for query in "hatch", "":
        page.fill("#search", query)
    [picture] = bounds(page, ".backdrop:visible")
    assert picture["width"] / picture["height"] == pytest.approx(4, abs=0.02)
    assert picture["right"] <= 360
    assert page.locator(".players h2:visible").all_inner_texts() == ["Spinward Nights"]


def test_classic_has_none_of_it(screen, visit):
    page = visit(screen("--theme", "classic"))
    shaped = (
        """(all) => all.filter((each) => getComputedStyle(each).clipPath.includes("polygon"))"""
    )
    assert page.locator("body *").evaluate_all(shaped) == []
    for selector in ".banner", "[data-block=rumours] h3", "tr:has-text('Pirates')":
        assert page.locator(selector).evaluate(STYLE, "backgroundColor") == "rgba(0, 0, 0, 0)"
