"""A map in a browser: its search, and the card that a tap shows."""

import pytest

from generator.project import STARTER

WORLDS = STARTER / "worlds.yaml"


def listed(page):
    return page.locator('main th[data-key^="world-"]:visible').all_inner_texts()


@pytest.mark.parametrize("width", [390, 1280])
def test_a_tap_on_a_world_or_its_name_shows_its_card(visit, built, width):
    page = visit(built("map", WORLDS), width)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert not page.locator("dialog:visible").count()
    page.get_by_role("link", name="Tavrel").first.click()
    card = page.locator("dialog:visible")
    assert all(words in card.inner_text() for words in ("B566745-9", "Amber zone", "on strike"))
    card.get_by_role("button", name="Close").click()
    page.locator("th a", has_text="Keel").click()
    assert "B000652-C" in card.inner_text()
    page.keyboard.press("Escape")
    assert not card.count()


def test_a_card_shows_without_a_script(visit_in_chromium, built):
    page = visit_in_chromium(built("map", WORLDS), java_script_enabled=False)
    page.get_by_role("link", name="Tavrel").click()
    assert "B566745-9" in page.locator("dialog:visible").inner_text()


def test_the_search_finds_worlds_by_their_own_cards_and_lights_them(visit, built):
    page = visit(built("map", WORLDS))
    assert len(listed(page)) == 20
    page.fill("#search", "AMBER")
    assert listed(page) == ["Tavrel", "Nettle"]
    lit = page.locator(".map a.found").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    assert lit == ["#world-0405", "#world-0704"]
    page.fill("#search", "tavr")
    assert "Tavrel" in listed(page)
    page.fill("#search", "avrel")
    assert not listed(page)
    page.fill("#search", "zzz")
    assert page.locator("#no-match").is_visible()
    page.keyboard.press("Escape")
    assert len(listed(page)) == 20


def test_a_screens_map_opens_cards_too(visit, built):
    page = visit(built("screen", "--worlds", WORLDS, "--blocks", "map,task-difficulty"))
    page.fill("#search", "tavrel")
    assert page.locator("main .frame.block:visible").count() == 1
    page.locator(".map a.found").click()
    assert "B566745-9" in page.locator("dialog:visible").inner_text()


def test_names_do_not_print_as_links(visit_in_chromium, built):
    page = visit_in_chromium(built("map", WORLDS))
    page.emulate_media(media="print")
    look = "one => ['color', 'textDecorationLine'].map(key => getComputedStyle(one)[key])"
    link = page.locator("th a").first
    assert link.evaluate(look) == link.locator("..").evaluate(look)
