"""The designer's page in a browser."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.designer.designer import PATIENCE, Designer, page_texts

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def opened(browser, designer, width=1280):
    """The page must raise nothing, break no security policy and ask for nothing elsewhere."""
    faults, asked = [], []
    with browser.new_context(viewport={"width": width, "height": 900}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: asked.append(request.url))
        page.goto(designer.address)
        yield page
    assert faults == []
    assert all(url.removeprefix("blob:").startswith(designer.address) for url in asked)


def save(page):
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#saved")).to_have_text("Saved")


def downloaded(page):
    button = page.get_by_role("button", name="Download PDF")
    if page.context.browser.browser_type.name == "chromium":
        with page.expect_download() as waiting:
            button.click()
        assert waiting.value.suggested_filename.endswith(".pdf")
        return waiting.value.path().read_bytes()
    # Firefox does not tell Playwright of a download that a script starts.
    with page.expect_response("**/api/pdf") as waiting:
        button.click()
    return Designer(None, page.url).get("/api/pdf")


def printed(page):
    """The words of the PDF that Download gives."""
    return " ".join(page_texts(downloaded(page)))


def paste(page, text):
    # Firefox empties the data of a made-up event, so it is put on afterwards.
    script = """(text) => {
      const value = new DataTransfer();
      value.setData("text/plain", text);
      const event = new Event("paste", { bubbles: true, cancelable: true });
      Object.defineProperty(event, "clipboardData", { value });
      document.activeElement.dispatchEvent(event);
    }"""
    page.evaluate(script, text)


def drop(page, files):
    """`files` are texts by their names."""
    script = """(files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) {
        const type = name.endsWith(".svg") ? "image/svg+xml" : "";
        dataTransfer.items.add(new File([text], name, { type }));
      }
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(script, files)
