from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from support import program

from printkit.web.app import create_app
from printkit.web.server import serving

# Only a limit on waiting: a busy machine must not fail a test.
PATIENCE_MS = 60_000


@pytest.fixture(scope="package")
def browser():
    path = program("chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """Serves a kit from the test's folder, and opens it. Any script error, or request elsewhere, fails the test."""
    faults, addresses = [], {}
    with ExitStack() as stack:

        def opened(kit=None, path="", **options):
            if kit not in addresses:
                addresses[kit] = stack.enter_context(serving(kit, Path.cwd(), 0)).address
            address = addresses[kit]
            context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}, "locale": "en-US", **options})
            stack.callback(context.close)
            context.set_default_timeout(PATIENCE_MS)
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("request", lambda r: r.url.startswith((address, "data:", "blob:")) or faults.append(r.url))
            context.on("response", lambda r: r.status < 500 or faults.append(r.url))
            context.on("console", lambda m: "Content Security" not in m.text or faults.append(m.text))
            page = context.new_page()
            page.goto(address + path)
            return page

        yield opened
    assert faults == []


@pytest.fixture
def client():
    """The server of the folder "kits", as its own page would call it."""
    Path("kits").mkdir(exist_ok=True)
    own = create_app(Path("kits")).test_client()
    own.environ_base["HTTP_ORIGIN"] = "http://localhost"
    return own
