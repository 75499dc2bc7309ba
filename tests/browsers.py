"""A page in either browser."""

from contextlib import contextmanager


@contextmanager
def new_page(browser, **settings):
    """In a context of its own, which is done with afterwards."""
    context = browser.new_context(**settings)
    page = context.new_page()
    try:
        yield page
    finally:
        if browser.browser_type.name == "chromium":
            context.close()
        else:
            # Closing waits for every page, and Firefox may never report the end of one that it
            # made for printing. Its contexts go when it does.
            page.goto("about:blank")
