from contextlib import chdir, contextmanager
from functools import cache

import pytest
from click.testing import CliRunner
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from generator.cli import main
from tests.conftest import find_firefox


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The file that a command line makes, built once for all the tests that ask for it."""

    @cache
    def build(*arguments, suffix=".html"):
        folder = tmp_path_factory.mktemp("built")
        path = folder / f"document{suffix}"
        words = [*map(str, arguments), "--engine", "reportlab", "--jobs", "1", "-o", str(path)]
        with chdir(folder):
            result = CliRunner().invoke(main, words, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return path

    return build


@pytest.fixture(scope="module")
def dark_firefox(playwright):
    """WebDriver BiDi cannot emulate dark mode, so this one is started in it."""
    with playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=find_firefox(),
        firefox_user_prefs={"layout.css.prefers-color-scheme.content-override": 0},
    ) as one:
        yield one


def load(page, address):
    """Firefox now and then never says that a page is ready, and `evaluate` would wait for ever."""
    is_ready = "() => (document.body.offsetHeight, document.fonts.status === 'loaded')"
    page.goto(address)
    if page.context.browser.browser_type.name == "chromium":
        page.evaluate("document.fonts.ready")
        return
    try:
        page.wait_for_function(is_ready, polling=20)
    except PlaywrightTimeout:
        page.goto(address)
        page.wait_for_function(is_ready, polling=20)


@contextmanager
def visiting(browser, request):
    """Open a file. The test fails if the page asks for anything else or logs any fault."""
    contexts, faults = [], []

    def open_page(path, width=1280, color_scheme="light", **settings):
        chosen = browser
        if browser.browser_type.name == "chromium":
            settings["color_scheme"] = color_scheme
        else:
            settings["color_scheme"] = "null"
            chosen = request.getfixturevalue("dark_firefox") if color_scheme == "dark" else browser
        context = chosen.new_context(viewport={"width": width, "height": 800}, **settings)
        contexts.append(context)
        page, address = context.new_page(), path.resolve().as_uri()
        page.set_default_timeout(20_000)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "request",
            lambda sent: sent.url.startswith((address, "data:")) or faults.append(sent.url),
        )
        load(page, address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(any_browser, request):
    with visiting(any_browser, request) as open_page:
        yield open_page


@pytest.fixture
def visit_in_chromium(browser, request):
    """For what WebDriver BiDi cannot do: emulate print, or turn scripts off."""
    with visiting(browser, request) as open_page:
        yield open_page
