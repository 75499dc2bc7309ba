"""The page, in each browser."""

from playwright.sync_api import expect

from tests.designer.designer import page_texts, serving
from tests.designer.page import opened


def test_an_empty_folder_becomes_the_screen_that_build_makes(any_browser, refscreen, tmp_path):
    with serving(tmp_path) as designer, opened(any_browser, designer) as page:
        page.get_by_role("checkbox", name="Radiation sources").click()
        page.get_by_role("button", name="Import tables").click()
        page.get_by_label("Table title").fill("Hafenfunde")
        page.get_by_label("Paste here").fill("2D\tFund\n2-6\tSchrott\n7-12\tEine Kiste Öl\n")
        page.get_by_role("button", name="Add", exact=True).click()
        expect(page.get_by_role("checkbox", name="Hafenfunde")).to_be_checked()
        page.get_by_label("Language").select_option(label="Deutsch")
        expect(page.locator("#pages")).to_have_attribute("data-name", "screen.de.a4.pdf")
        expect(page.locator("#advice")).to_contain_text("A4")
        expect(page.locator("#fills li").first).to_contain_text("% full")
        assert list(tmp_path.iterdir()) == []

        page.get_by_role("button", name="Save").click()
        expect(page.locator("#saved")).to_have_text("Saved")
        with page.expect_download() as waiting:
            page.get_by_role("button", name="Download PDF").click()
        name, downloaded = waiting.value.suggested_filename, waiting.value.path().read_bytes()

    refscreen("build", "--only", "screen", "--paper", "a4", "--format", "pdf")
    pages = page_texts(downloaded)
    assert pages == page_texts((tmp_path / "output" / name).read_bytes())
    assert all(words in " ".join(pages) for words in ("Eine Kiste Öl", "Hafenfunde", "2W6"))
    assert "remove: [radiation-sources]" in (tmp_path / "refscreen.yaml").read_text()


def test_blocks_by_keyboard_and_by_mouse(any_browser, designer):
    with opened(any_browser, designer) as page:
        chosen = page.locator("#block-lists ol label")
        page.get_by_label("Move Dock talk").focus()
        page.keyboard.press("ArrowUp")
        page.keyboard.press("ArrowUp")
        expect(chosen).to_have_text(["Dock talk", "Effect and outcome", "Boon and Bane"])
        expect(page.get_by_label("Move Dock talk")).to_be_focused()

        page.keyboard.press("/")
        page.keyboard.type("COVER")
        expect(page.locator(".block")).to_have_count(1)
        page.get_by_role("checkbox", name="Cover").press("Space")
        page.get_by_label("Pin Cover").select_option("1")
        page.get_by_label("Search blocks").clear()
        expect(page.get_by_label("Pin Cover")).to_have_class("pinned")

        above = {"x": 60, "y": 3}
        page.get_by_label("Move Cover").drag_to(page.locator(".block").first, target_position=above)
        expect(chosen.first).to_have_text("Cover adds armour")
        page.keyboard.press("Control+s")
        expect(page.locator("#saved")).to_have_text("Saved")
    assert "pins: {cover: 1}" in (designer.folder / "refscreen.yaml").read_text()


def test_cells_can_be_pasted_anywhere_and_a_refusal_shows_in_the_dialog(any_browser, designer):
    paste = """(text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }"""
    with opened(any_browser, designer) as page:
        expect(page.get_by_label("Pin Dock talk")).to_be_attached()
        page.evaluate(paste, "Item\tPrice\n")
        page.get_by_role("button", name="Add", exact=True).click()
        expect(page.locator("#paste-problems")).to_contain_text("table.tsv:1")
        expect(page.get_by_label("Paste here")).to_have_value("Item\tPrice\n")


def test_dropped_files_and_problems_stay_text(any_browser, designer):
    markup = "<img src=x onerror=alert(1)>"
    drop = """(text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "crew.yaml"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    with opened(any_browser, designer) as page:
        expect(page.locator("#pages img")).not_to_have_count(0)
        page.evaluate(drop, f"characters:\n  - {{name: '{markup}', upp: 777777}}\n")
        page.keyboard.press("Enter")
        expect(page.locator("#names")).to_have_text(markup)
        (designer.folder / "house.yaml").write_text(f"blocks:\n  rumours:\n    {markup}: 1\n")
        expect(page.locator("#problems .error").first).to_contain_text("house.yaml:3")
        expect(page.locator("#problems")).to_contain_text(markup)
        expect(page.locator("img[src=x]")).to_have_count(0)
        expect(page.locator("#pages img")).not_to_have_count(0)


def test_markdown_and_a_roll_table_can_be_pasted(any_browser, tmp_path):
    markdown = (
        "## Sky\n|1D|Sky|\n|-|-|\n|1-4|Clear|\n|5-6|Ash fall|\n\n"
        "## Sea\n|1D|Sea|\n|-|-|\n|1|Calm|\n|2-6|Heavy swell|\n"
    )
    roll_table = (
        '{"name": "Patrons", "formula": "1d4", "results": ['
        '{"text": "Exiled noble", "range": [1, 3]}, {"text": "Spy", "range": [4, 4]}]}'
    )
    with serving(tmp_path) as designer, opened(any_browser, designer) as page:
        for text, titles in ((markdown, ["Sky", "Sea"]), (roll_table, ["Patrons"])):
            page.get_by_role("button", name="Import tables").click()
            page.get_by_label("Paste here").fill(text)
            page.get_by_role("button", name="Add", exact=True).click()
            for title in titles:
                expect(page.get_by_role("checkbox", name=title, exact=True)).to_be_checked()
        page.get_by_role("button", name="Save").click()
        expect(page.locator("#saved")).to_have_text("Saved")
        with page.expect_download() as waiting:
            page.get_by_role("button", name="Download PDF").click()
        printed = " ".join(" ".join(page_texts(waiting.value.path().read_bytes())).split())
    assert all(row in printed for row in ("Ash fall 33%", "Heavy swell 83%", "Exiled noble 75%"))
