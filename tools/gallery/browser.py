"""Pictures of the browser's page, with two sample decks on a kitchen table: making the kit, and then its box."""

import io
import shutil
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from printkit.web.server import serving


def screenshots(folder: Path) -> Iterator[tuple[str, Image.Image]]:
    with serving(None, folder, 0) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_viewport_size({"width": 1400, "height": 900})
        page.goto(server.address)
        page.click("[data-starter=tactics]")
        page.wait_for_selector("#sheets")
        _settle(page)
        page.get_by_role("button", name="Kitchen").click()
        _settle(page)
        for player in (1, 2):
            page.get_by_label(f"Try a sample for Deck of player {player}").click()
            _settle(page)
        page.evaluate("scrollTo(0, 0)")
        yield "browser", _picture(page)
        with page.expect_download():
            page.click("#get-everything")
        page.click("#mark-printed")
        page.get_by_role("link", name="your box").click()
        page.set_viewport_size({"width": 1400, "height": 640})
        for name in ("Grove Wardens", "Mat", "Aids"):
            page.locator("summary", has_text=name).click()
        page.evaluate("scrollTo(0, 0)")
        yield "box", _picture(page)


def _picture(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def _settle(page: Page) -> None:
    # The page waits for a pause in typing before it counts.
    page.wait_for_timeout(1000)
    page.wait_for_selector("#proof:not(.is-counting)")
    page.get_by_text("Laying out").wait_for(state="hidden")
    page.wait_for_function("() => [...document.images].every(image => image.complete || image.loading == 'lazy')")
