"""The page in a real browser: how soon an edit or a result shows, and whether edits use up memory."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

# From the paste to the first frame that has the new page's picture, by the browser's own clock.
PASTE = """async (box, text) => {
  const before = document.querySelector("#stage img").src, started = performance.now();
  box.value = text;
  box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
  do await new Promise(requestAnimationFrame); while (document.querySelector("#stage img").src === before);
  await new Promise(requestAnimationFrame);
  return (performance.now() - started) / 1000;
}"""
# From the click to the first frame that has the table's result.
CLICK = """async (button) => {
  const row = button.closest("li").id, started = performance.now();
  button.click();
  await new Promise((done) => {
    const watcher = new MutationObserver(() => document.querySelector(`#${row}.is-in`) && done(watcher.disconnect()));
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return (performance.now() - started) / 1000;
}"""


class Served:
    def __init__(self, page: Page, server: subprocess.Popen[str]) -> None:
        self.page, self._server = page, server

    def settle(self) -> None:
        self.page.locator("#proof:not(.is-counting) #sheets").wait_for()

    def edit_deck(self, turn: int) -> float:
        """Seconds until the preview shows one card swapped for another."""
        deck, spare = (Path(name).read_text(encoding="utf-8").splitlines() for name in ("ann.txt", "cards-540.txt"))
        self.settle()
        box = self.page.get_by_label("Deck of player 1", exact=True)
        seconds: float = box.evaluate(PASTE, "\n".join([*deck[:-1], spare[turn]]))
        self.settle()
        return seconds

    def enter_result(self, table: int) -> float:
        """Seconds until the desk shows it."""
        self.page.wait_for_timeout(500)
        seconds: float = self.page.locator(f"#table-{table} [data-winner]").first.evaluate(CLICK)
        return seconds

    def mib(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self._server.pid)])) / 1024


@contextmanager
def served(kit: str, screen: str = "") -> Iterator[Served]:
    command = [sys.executable, "-m", "printkit", "web", kit, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().strip()
            with sync_playwright() as playwright:
                page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
                page.goto(f"{address}kits/{Path(kit).name}/{screen}")
                yield Served(page, server)
        finally:
            server.terminate()


def main() -> None:
    with served("duel.toml") as duel:
        edits = [duel.edit_deck(turn) for turn in range(20)]
        early = duel.mib()
        edits += [duel.edit_deck(turn) for turn in range(20, 220)]
        late = duel.mib()
    with served("night-64/kit.toml", "event/") as desk:
        results = (median(desk.enter_result(table) for table in range(1, 33)), desk.mib())
    print(json.dumps([(median(edits), late), results, (early, late)]))


if __name__ == "__main__":
    main()
