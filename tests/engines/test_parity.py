"""Both engines print the same pages: every shade, bar, rule and picture, as well as the words."""

import subprocess
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

import pytest
from PIL import Image, ImageChops, ImageColor

from generator import render_project
from tests.engines.pixels import SCALE, behind, images, mix, near, patches
from tests.engines.printers import LOGO
from tests.reading import Sheet, read

pytestmark = [pytest.mark.pango, pytest.mark.filterwarnings("error::generator.InputWarning")]

TINT = 3  # levels of 255 by which a colour may differ; the palest shade is 10 from white
SQUARE = 12  # pixels; a line across such a square counts, and a speck in it does not

FILES = {
    "refscreen.yaml": """
theme: theme.yaml
tables: tables.yaml
characters: party.yaml
documents:
  screen:
    kind: screen
    paper: 140x105mm
    panels: 2
    blocks: [task-difficulty, dice, rumours, map]
  cards: {kind: cards, sheet: single, size: 63.5x101.6mm}
""",
    "tables.yaml": """
blocks:
  rumours:
    roll: 2D
    columns: [2D, Rumour]
    rows: [[2, Bribes], [3-6, A scout is overdue], [7+, Fuel is dear]]
    list: [Pay the **broker**]
    lines: 2
  map: {image: map.png}
""",
    "party.yaml": """
characters:
  - name: Oda Marrowick
    upp: 778AB9
    skills: Broker 3
    weapons: [{name: Cutlass, damage: 3D, skill: Melee (blade)}]
""",
}
LAND, SEA = "#e0a020", "#208040"


class Page(NamedTuple):
    image: Image.Image
    sheet: Sheet


class Colours(NamedTuple):
    paper: str
    accent: str
    hairline: str
    odds: str
    bar: str
    muted: str


# Within a theme no two are alike, so that a mark on the page is known by its colour.
THEMES = {
    "classic": Colours("#ffffff", "#c0122c", "#c9cdd3", "#86bcd9", "#2f7fab", "#565b64"),
    "low-ink": Colours("#ffffff", "#200000", "#b4b4b4", "#86bcd9", "#000020", "#444444"),
    "dark": Colours("#14171c", "#ff7a85", "#3a404a", "#1d6089", "#58aede", "#aab1bc"),
}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """Makes a document once, and gives each page's image and words."""

    @cache
    def make(document, theme, engine, custom_css=False):
        folder = tmp_path_factory.mktemp("parity")
        for name, text in FILES.items():
            (folder / name).write_text(text)
        colours = ", ".join(f'{key}: "{each}"' for key, each in THEMES[theme]._asdict().items())
        (folder / "theme.yaml").write_text(
            # The usual gap beside a shade is about a pixel here, and may fall between two.
            f"extends: {theme}\ncolours: {{{colours}}}\nspacing: {{tile: 0.2}}\n"
        )
        picture = Image.new("RGB", (1500, 250), SEA)
        picture.paste(LAND, (0, 0, 500, 125))
        picture.save(folder / "map.png")
        if custom_css:
            (folder / "templates").mkdir()
            (folder / "templates" / "custom.css").write_text("/* nothing yet */\n")
        path = folder / "printed.pdf"
        path.write_bytes(render_project(folder, document, engine=engine).pdf)
        return [Page(*each) for each in zip(images(path), read(path), strict=True)]

    return make


def spread(image, pick):
    """Each pixel becomes the lightest, or the darkest, within three: an edge may move so far."""
    for across, down in (1, 0), (2, 0), (0, 1), (0, 2):
        before, after = (ImageChops.offset(image, way * across, way * down) for way in (-1, 1))
        image = pick(image, pick(before, after))
    return image


def strays(image, other):
    """How far each pixel lies outside the colours that the other image has near it."""
    lightest, darkest = spread(other, ImageChops.lighter), spread(other, ImageChops.darker)
    beyond = ImageChops.lighter(
        ImageChops.subtract(image, lightest), ImageChops.subtract(darkest, image)
    )
    # A hairline that straddles two pixels is half as strong. Even colour gets no such allowance.
    return ImageChops.subtract(beyond, ImageChops.subtract(lightest, darkest))


def difference(one, other):
    """The bounds, in points, of all that only one of two images shows; None if they agree."""
    assert one.size == other.size
    red, green, blue = ImageChops.lighter(strays(one, other), strays(other, one)).split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    shares = worst.point(lambda level: 255 * (level > TINT)).reduce(SQUARE)
    bounds = shares.point(lambda share: share >= 255 // SQUARE).getbbox()
    return bounds and tuple(edge * SQUARE / SCALE for edge in bounds)


def page_with(pages, word):
    [page] = [page for page in pages if word in page.sheet.text.split()]
    return page


def shades(page, colours):
    """The palest shade's cells: the chances of one in twelve or less."""
    found = patches(page.image, mix(colours.paper, colours.odds, 1 / 12))
    return [patch for patch in found if min(patch.width, patch.height) > 6]


def bars(page, colours):
    return [patch for patch in patches(page.image, colours.bar) if patch.width > 0.7]


def pencil_boxes(page, colours):
    return patches(page.image, colours.muted, least=15)


def tick_boxes(page, colours):
    """Those of the wound tracks, in whichever colour the theme outlines them."""
    end = next(word for word in reversed(page.sheet.words) if word["text"] == "END")
    start, middle = round((end["x1"] + 1) * SCALE), round((end["top"] + end["bottom"]) / 2 * SCALE)
    across = (page.image.getpixel((x, middle)) for x in range(start, page.image.width))
    pen = next(each for each in across if each != ImageColor.getrgb(colours.paper))
    found = patches(page.image, f"#{bytes(pen).hex()}", least=5.5)
    squares = (each for each in found if abs(each.width - each.height) < 0.6)
    return [each for each in squares if end["top"] - 3 < each.top < end["top"] + 30]


def hairlines(page, colours):
    return patches(page.image, colours.hairline, least=20)


@pytest.mark.parametrize("document", ["screen", "cards"])
@pytest.mark.parametrize(
    ("theme", "custom_css"),
    [("classic", False), ("low-ink", False), ("dark", False), ("classic", True)],
    ids=["classic", "low-ink", "dark", "custom-css"],
)
def test_the_engines_print_the_same_pages(printed, document, theme, custom_css):
    drawn = printed(document, theme, "reportlab")
    typeset = printed(document, theme, "weasyprint", custom_css=custom_css)
    pairs = zip(drawn, typeset, strict=True)
    found = [difference(one.image, other.image) for one, other in pairs]
    assert found == [None] * {"screen": 2, "cards": 1}[document]


@pytest.mark.parametrize("theme", THEMES)
def test_the_screens_compared_hold_every_kind_of_mark(printed, theme):
    colours, fills = THEMES[theme], theme != "low-ink"
    pages = printed("screen", theme, "reportlab")
    grid, table, chart = (page_with(pages, word) for word in ("Formidable", "Bribes", "exactly"))

    # Difficult, Very Difficult and Formidable each have a 3% and an 8%; Average has an 8%.
    assert len(shades(grid, colours)) == 7 * fills
    marked = behind(grid.image, grid.sheet.word("+2"))
    assert near(marked, colours.accent if fills else colours.paper)
    tab = behind(grid.image, grid.sheet.words[0])
    assert grid.sheet.words[0]["text"] == "1"
    assert near(tab, colours.accent if fills else colours.paper)

    every_bar = [bar for page in pages for bar in bars(page, colours)]
    assert len(every_bar) == 11 + 3
    assert {bar.solid for bar in every_bar if min(bar.width, bar.height) > 4} == {fills}
    floor = chart.sheet.word("exactly")["bottom"]
    columns = sorted(bar for bar in bars(chart, colours) if abs(bar.bottom - floor) < 5)
    ways = [6 * bar.height / columns[5].height for bar in columns]
    assert ways == pytest.approx([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], abs=0.15)

    last_word = table.sheet.word("broker")
    ruled = [
        line
        for line in hairlines(table, colours)
        if line.top > last_word["bottom"] and line.left < last_word["x0"] < line.right
    ]
    assert len(ruled) >= 2
    picture = page_with(pages, "Map").image
    [land], [sea] = patches(picture, LAND), patches(picture, SEA)
    assert (sea.width / land.width, sea.height / land.height) == pytest.approx((3, 2), abs=0.1)


@pytest.mark.parametrize("theme", THEMES)
def test_the_cards_compared_hold_boxes_shades_and_rules(printed, theme):
    colours, [card] = THEMES[theme], printed("cards", theme, "reportlab")
    assert [box.solid for box in pencil_boxes(card, colours)] == [False] * 3 * (theme == "classic")
    assert [box.solid for box in tick_boxes(card, colours)] == [False] * (7 + 7 + 8)
    # Unskilled and the cutlass at 8+, and 11+ and 12+ on the dice.
    assert len(shades(card, colours)) == 4 * (theme != "low-ink")
    assert len(hairlines(card, colours)) >= 5 * (theme != "dark")  # which has stripes


@pytest.mark.parametrize(
    ("theme", "document", "find"),
    [
        *product(["classic"], ["cards"], [shades, pencil_boxes, tick_boxes, hairlines]),
        *product(["dark"], ["cards"], [shades, tick_boxes]),
        *product(["classic", "dark"], ["screen"], [bars]),
    ],
)
def test_the_comparison_notices_the_smallest_mark_of_a_kind(printed, theme, document, find):
    colours = THEMES[theme]
    drawn = printed(document, theme, "reportlab")[-1]
    typeset = printed(document, theme, "weasyprint", custom_css=False)[-1]
    mark = min(find(drawn, colours), key=lambda patch: patch.width * patch.height)
    left, top, right, bottom = (round(edge * SCALE) for edge in mark[:4])
    spoilt = drawn.image.copy()
    # Only the mark's own colour goes, so that the figure on a shade stays.
    colour, paper = spoilt.getpixel((left + 1, top)), ImageColor.getrgb(colours.paper)
    for point in product(range(left, right), range(top, bottom)):
        if spoilt.getpixel(point) == colour:
            spoilt.putpixel(point, paper)
    area = (left - 30, top - 30, right + 30, bottom + 30)
    assert difference(drawn.image.crop(area), typeset.image.crop(area)) is None
    assert difference(spoilt.crop(area), typeset.image.crop(area))
    assert difference(typeset.image.crop(area), spoilt.crop(area))


# Starport's own shapes, from every printer.
COMBAT, TASKS, HEALTH, ENCOUNTERS = "#b3122b", "#1b5f96", "#1d7044", "#a35500"
INK, BANNER, STRIPE, PLUS = "#16181d", "#15181d", "#f0f2f4", "#0d6b3f"


@cache
def starport_pages(path):
    return [Page(*each) for each in zip(images(path), read(path), strict=True)]


def without_words(image, sheet):
    image = image.copy()
    for word in sheet.words:
        edges = word["x0"] - 1, word["top"] - 1, word["x1"] + 1, word["bottom"] + 1
        image.paste("#808080", [round(edge * SCALE) for edge in edges])
    return image


def around(word, found):
    """The patches that hold the middle of a word."""
    x, y = (word["x0"] + word["x1"]) / 2, (word["top"] + word["bottom"]) / 2
    return [each for each in found if each.left < x < each.right and each.top < y < each.bottom]


def beside(word, found):
    y = (word["top"] + word["bottom"]) / 2
    return sorted(each for each in found if each.top < y < each.bottom)


def colour_at(image, x, y):
    return "#" + bytes(image.getpixel((x, y))).hex()


def test_starport_is_the_same_from_every_printer(starport, printer):
    pairs = zip(*(starport_pages(starport(each)) for each in ("reportlab", printer)), strict=True)
    for drawn, other in pairs:
        pictures = drawn.image, other.image
        if printer == "chromium-css":  # which rounds lines to pixels; test_type.py has the words
            pictures = (without_words(each, drawn.sheet) for each in pictures)
        assert difference(*pictures) is None


def test_starport_has_tabs_with_icons_in_each_topics_hue(starport, printer):
    pages = starport_pages(starport(printer))
    titles = {"Boarding": COMBAT, "Range": TASKS, "Air": HEALTH, "Rumours": ENCOUNTERS}
    for title, hue in titles.items():
        image, sheet = page_with(pages, title)
        word = sheet.word(title)
        assert behind(image, word) == hue
        [tab] = around(word, patches(image, hue))
        icon = (tab.left + 1, tab.top + 1, word["x0"] - 1, word["bottom"] - 1)
        assert patches(image.crop([edge * SCALE for edge in icon]), "#ffffff"), title
        head, foot = (
            max(x for x in range(int(tab.right * SCALE)) if near(colour_at(image, x, y), hue))
            for y in (int(tab.top * SCALE) + 2, int(tab.bottom * SCALE) - 3 * SCALE)
        )
        assert 4 < (foot - head) / SCALE < 12  # the slant
    [logo] = patches(pages[0].image, LOGO)
    assert logo.width == pytest.approx(logo.height, abs=0.8)


def test_starport_has_steps_as_arrows_with_framed_dice_and_coloured_dms(starport, printer):
    image, sheet = starport_pages(starport(printer))[0]
    arrows = beside(sheet.word("Dock"), patches(image, mix("#ffffff", COMBAT, 0.125), least=50))
    assert len(arrows) == 3
    assert all(after.left < arrow.right for arrow, after in pairwise(arrows))  # point in tail
    assert [behind(image, sheet.word(number)) for number in "23"] == [COMBAT] * 2
    dice = sheet.word("2D")
    assert any(each.width > dice["width"] for each in around(dice, patches(image, INK)))
    for dm, colour in ("+1", PLUS), ("−2", COMBAT):
        figure = [sheet.word(dm)[edge] * SCALE for edge in ("x0", "top", "x1", "bottom")]
        assert patches(image.crop(figure), colour) and not patches(image.crop(figure), INK)


def test_starport_has_a_scale_that_darkens_and_tracks_to_tick(starport, printer):
    image, sheet = starport_pages(starport(printer))[1]
    bands = [ImageColor.getrgb(behind(image, sheet.word(dm))) for dm in ("+3", "+0", "−4")]
    assert sum(bands[0]) > sum(bands[1]) > sum(bands[2])
    assert all(blue > red for red, _, blue in bands)
    squares = [
        each for each in patches(image, INK, least=11.5) if abs(each.width - each.height) < 0.6
    ]
    for label, ticks in ("Tanks", [False] * 7), ("Hatch", [True, True, True, False]):
        middles = (
            (round((box.left + box.right) / 2 * SCALE), round((box.top + box.bottom) / 2 * SCALE))
            for box in beside(sheet.word(label), squares)
        )
        assert [colour_at(image, *middle) == INK for middle in middles] == ticks


def test_no_seam_shows_between_fills_or_rules(starport, printer, tmp_path):
    """Cairo smooths every edge, as most viewers do, so fills that only abut show a pale line."""
    path, scale = starport(printer), 3.3
    flags = "-png", "-singlefile", "-f", "2", "-r", str(72 * scale)
    subprocess.run(["pdftocairo", *flags, path, tmp_path / "page"], check=True)
    smooth = Image.open(tmp_path / "page.png").convert("RGB")
    image, sheet = starport_pages(path)[1]

    def unevenness(left, right, y):
        line = smooth.crop((left * scale, int(y * scale), right * scale, int(y * scale) + 1))
        return max(high - low for low, high in line.getextrema())

    [band] = around(sheet.word("Voyages"), patches(image, BANNER, within=0, least=300))
    assert unevenness(band.left + 1, band.right - 1, band.bottom - 1) <= 1
    [stripe] = around(sheet.word("Town"), patches(image, STRIPE, within=0, least=50))
    assert unevenness(stripe.left + 1, stripe.right - 1, stripe.top + 0.8) <= 1
    [tab] = around(sheet.word("Rumours"), patches(image, ENCOUNTERS))
    assert unevenness(tab.left + 1, sheet.word("Rumours")["x1"] + 2, tab.top + 0.8) <= 1
    assert unevenness(tab.left + 1, tab.right - 1, tab.bottom - 0.55) <= 1
