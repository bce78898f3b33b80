"""Pictures of the browser's screens: the games, making a kit and its box, the event desk and a campaign."""

import io
import shutil
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from printkit.web.server import serving

_GAP = 10


def screenshots(folder: Path) -> Iterator[tuple[str, Image.Image]]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for screens in (_making_a_kit, _event_desk, _campaign):
            (folder / screens.__name__).mkdir()
            with serving(None, folder / screens.__name__, 0) as server:
                page = browser.new_page(viewport={"width": 1400, "height": 900})
                page.goto(server.address)
                yield from screens(page)
                page.close()


def _making_a_kit(page: Page) -> Iterator[tuple[str, Image.Image]]:
    yield "games", _picture(page)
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


def _event_desk(page: Page) -> Iterator[tuple[str, Image.Image]]:
    page.set_viewport_size({"width": 1280, "height": 700})
    page.click("[data-starter=magic]")
    page.get_by_label("Players", exact=True).fill("\n".join(f"Player {number}" for number in range(1, 16)))
    page.keyboard.press("Tab")
    expect(page.locator("#outlook")).to_contain_text("15 players")
    page.get_by_role("button", name="Pair round 1").click()
    for still_out in (6, 5, 4):
        page.locator(".is-out [data-winner]").first.click()
        expect(page.locator(".is-out")).to_have_count(still_out)
    page.mouse.move(0, 0)
    desk = _picture(page)
    page.goto(page.url.partition("/event/")[0] + "/projector/")
    page.get_by_text("sits this round out").wait_for()
    both = Image.new("RGB", (desk.width * 2 + _GAP, desk.height), "grey")
    both.paste(desk, (0, 0))
    both.paste(_picture(page), (desk.width + _GAP, 0))
    yield "desk", both.resize((1800, round(1800 * both.height / both.width)), Image.Resampling.LANCZOS)


def _campaign(page: Page) -> Iterator[tuple[str, Image.Image]]:
    page.click("[data-starter=war]")
    page.get_by_role("button", name="Try a sample").click()
    _settle(page)
    page.get_by_role("link", name="Campaign", exact=True).click()
    for region in ("D2", "C2"):
        page.click(f"#region-{region}")
    expect(page.locator("#news")).to_contain_text("marker on C2")
    page.click("#region-C1")
    page.evaluate("scrollTo(0, 0)")
    yield "campaign", _picture(page)


def _picture(page: Page) -> Image.Image:
    page.wait_for_load_state("load")
    page.wait_for_timeout(500)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def _settle(page: Page) -> None:
    # The page waits for a pause in typing before it counts.
    page.wait_for_timeout(1000)
    page.wait_for_selector("#proof:not(.is-counting)")
    page.get_by_text("Laying out").wait_for(state="hidden")
    page.wait_for_function("() => [...document.images].every(image => image.complete || image.loading == 'lazy')")
