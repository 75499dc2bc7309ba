"""Bands, feet, logos and plain backs keep clear of a card's blocks, at any size."""

from dataclasses import replace

import pytest

from generator.blocks import Block, Notes, Picture, Ruled
from tests.layout.boxes import MM, assert_once_each, assert_sound, card, frames, grid_block, words

FACE = Picture(b"", "image/png", 3000, 2000)
ARMOUR = Block("armour", "", (Notes(("Cloth",)),))
SIZES = ["poker", "bridge", "poker-landscape", "tarot", "4x6", "a5", "a4-landscape"]


@pytest.mark.parametrize("plain_back", [None, "The Long Title of a Deck"])
@pytest.mark.parametrize("theme", ["starport", "classic", "low-ink", "large-print"])
@pytest.mark.parametrize("size", SIZES)
def test_everything_is_set_once_and_apart(size, theme, plain_back):
    pages = card(
        [ARMOUR, grid_block("f", 40, 2)],
        [grid_block("b", 6, 2)],
        size,
        f"extends: {theme}",
        title="Maximiliana Theodora Featherstonehaugh",
        kind="character",
        portrait=FACE,
        logo=FACE,
        foot=ARMOUR,
        plain_back=plain_back,
    )
    assert_once_each(pages, ["Cloth", *(f"f{row}c1" for row in range(40)), "b5c1"])
    assert [page.side for page in pages] == ["front", "back"] * (len(pages) // 2)
    named = [[frame.id for frame in frames(page, "masthead")] for page in pages]
    assert ["portrait" in ids for ids in named] == [True] + [False] * (len(pages) - 1)
    assert ["logo" in ids for ids in named] == [False, True] * (len(pages) // 2)
    assert_sound(pages, 3 * MM)


def test_armour_too_long_for_the_foot_stays_among_the_blocks():
    long = Block("armour", "", (Notes(("layer " * 30,)),))
    for block, is_in_foot in (ARMOUR, True), (long, False):
        front, _ = card([block], theme="extends: starport", foot=block)
        assert [frame.id for frame in frames(front)] == ["armour"] * (not is_in_foot)
        assert set(block.parts[0].paragraphs[0].split()) <= set(words(front))


def test_lines_to_write_on_cost_no_further_card():
    lines = Block("gear", "Gear", (Ruled(12),))
    assert len(card([grid_block("f", 12, 2)], [lines], two_sided=False)) == 1
    assert "Gear" in words(card([grid_block("f", 12, 2)], [lines])[1])


@pytest.mark.parametrize("back", [Block("gear", "Gear", ()), Block("notes", "Notes", ())])
def test_the_lines_that_fill_a_back_are_headed_once(back):
    back = replace(back, parts=(Notes(("Rope",)),))
    _, page = card([ARMOUR], [back], theme="extends: starport")
    assert frames(page, "spare")
    assert words(page).count("Notes") == 1
    assert_sound([page], 3 * MM)


def test_a_footnote_stays_close_under_its_table_though_other_blocks_spread():
    key = Block("key", "", (Notes(("Small print",), small=True),))
    blocks = [grid_block("a", 3, 2), grid_block("b", 3, 2), key]
    first, second, note = frames(card(blocks, theme="extends: starport")[0])
    assert second.y > first.y + first.height + 2
    assert note.y == pytest.approx(second.y + second.height)
