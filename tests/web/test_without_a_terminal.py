"""Advice that can be followed in the page, and nothing done unawares."""

import ast
import html
import json
import re
import tomllib
import zipfile
from pathlib import Path

import pytest
from fake_scryfall import creature
from playwright.sync_api import expect
from support import ROOT, players, snapshot, texts, write

from printkit.common.report import Report
from printkit.pipeline.loading import Request, load
from printkit.reading.files import Files, template_data
from printkit.variants import STARTERS
from printkit.web.settings_form import grouped, settings_of

SMALL = 'variant = "tactics"\n[map]\ncolumns = 8\nrows = 8\nsquare = "1in"\n'
CHROME = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8,application/signed-exchange;v=b3;q=0.7"


def kit_file(name="kit.toml"):
    return tomllib.loads(Path(name).read_text(encoding="utf-8"))


def sheets(page):
    return int(page.locator("#proof:not(.is-counting) #sheets").inner_text().split()[0])


def pressed(page, name):
    """The count of sheets, once the button has done its work."""
    # A count that is still on its way would pass for the button's.
    expect(page.locator("#proof")).not_to_contain_class("is-counting")
    with page.expect_response("**/totals"):
        page.get_by_role("button", name=name).click()
    return sheets(page)


def zipped(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return zipfile.ZipFile(download.value.path()).namelist()


def test_a_table_is_one_click_and_a_tip_is_another(visit):
    page = visit("tactics")
    full = sheets(page)
    assert "--" not in page.locator(".tips").inner_text()
    assert pressed(page, "Kitchen") < full / 2
    assert kit_file("my-kit/tactics.toml")["table"] == "36x54in"
    expect(page.get_by_role("button", name="Kitchen")).to_have_attribute("aria-pressed", "true")
    assert pressed(page, "Kitchen") == full
    saving = int(re.search(r"0.25in saves (\d+)", page.locator(".tips").inner_text())[1])
    assert pressed(page, "Use 0.25in") == full - saving


def test_squares_too_large_for_the_table_are_fitted_in_one_click(visit):
    write("kit.toml", 'table = "80x120cm"\n' + SMALL.replace("1in", "5in"))
    pressed(visit("kit.toml"), "Fit them to the table")
    assert kit_file()["map"] == {"columns": 8, "rows": 8}


def test_a_small_collection_gets_a_map_that_it_can_fill_in_one_click(visit):
    starter = ROOT / "templates/starters/war"
    write("collection.csv", "\n".join((starter / "collection.csv").read_text().splitlines()[::2]))
    write("kit.toml", (starter / "war.toml").read_text())
    page = visit("kit.toml")
    expect(page.locator(".problem")).to_contain_text("It builds with any one of these changes")
    page.locator(".problem .offer").first.click()
    assert sheets(page) > 0


def test_every_card_is_fetched_in_one_click(visit, scryfall):
    write("a.txt", "4 Shock\n4 Forest\n1 Bala Ged Recovery\n")
    write("kit.toml", SMALL + players("Ann", "Bo", deck=["a.txt", ""]))
    faces = [creature("Bala Ged Recovery"), creature("Bala Ged Sanctuary")]
    scryfall.cards = [creature("Bala Ged Recovery // Bala Ged Sanctuary", layout="modal_dfc", card_faces=faces)]
    scryfall.faults = [404]
    page = visit("kit.toml")
    expect(page.locator(".note").last).to_contain_text("To fetch them, use “Fetch every card”")
    sheets(page)
    assert [request["path"] for request in scryfall.requests] == ["/cards/collection"]
    pressed(page, "Fetch every card")
    expect(page.locator(".note")).to_have_count(0)


def test_offline_nothing_is_fetched(client):
    assert "started offline" in client.post("/cards/sync").json["problems"][0]


# These are never reached from the page, or are printed on a sheet, or need a terminal.
TERMINAL_FILES = ("find_kit.py", "calibrate.py")
TERMINAL_ONLY = re.compile(r"printkit (init|calibrate|build tactics)|with: printkit event$|and build again\.$")


def test_only_a_remedy_names_a_command_or_an_option():
    folders = ("cards", "decks", "event", "kit", "publish", "reading", "sheets", "variants")
    paths = [path for folder in folders for path in (ROOT / "printkit" / folder).rglob("*.py")]
    found = []
    for path in (*paths, ROOT / "printkit/pipeline/stages.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        passed = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
        passed |= {id(part) for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
        remedies = (node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) in ("give", "run"))
        passed |= {
            id(inner) for node in remedies for action in (*node.args[1:], *node.keywords) for inner in ast.walk(action)
        }
        for node in (node for node in nodes if id(node) not in passed and path.name not in TERMINAL_FILES):
            parts = node.values if isinstance(node, ast.JoinedStr) else [node]
            words = [part.value if isinstance(part, ast.Constant) else 2 for part in parts]
            found.append("".join(map(str, words)))
    command = re.compile(r"(?<![\w-])(--[a-z]+|-o\b)|printkit (build|cards|event|campaign|undo|deck)\b")
    naming = [message for message in found if command.search(message) and not TERMINAL_ONLY.search(message)]
    assert len(found) > 1000 and naming == []


def test_a_removed_player_comes_back_as_they_were(visit):
    write("a.txt", "4 Shock\n")
    write("kit.toml", SMALL + players("Ann", "Bo", "Cy", deck=["a.txt", "", ""]))
    page, before = visit("kit.toml"), snapshot(".")
    page.get_by_label("Remove Ann").click()
    expect(page.locator("#removed")).to_contain_text("Ann is removed. a.txt stays in the folder.")
    expect(page.get_by_label("Deck of player 1", exact=True)).to_have_value("")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Deck of player 1", exact=True)).to_have_value("4 Shock\n")
    assert snapshot(".") == before
    page.get_by_label("Remove Cy").click()
    expect(page.locator("#removed")).to_contain_text("Cy is removed.")
    page.get_by_label("Paper", exact=True).select_option("a4")
    expect(page.locator("#removed")).to_be_hidden()


def test_a_list_that_arrives_a_line_at_a_time_is_saved_whole_and_seldom(visit):
    write("kit.toml", SMALL + players("Ann", "Bo"))
    page, saves = visit("kit.toml"), []
    sheets(page)
    page.on("request", lambda request: request.url.endswith("/typed") and saves.append(request))
    page.get_by_label("Deck of player 1", exact=True).fill("1 Shock\n" * 40)
    expect(page.locator(".count").first).to_have_text("40 cards")
    assert len(saves) < 5


def test_a_shops_files_and_pictures_can_be_had(visit):
    write("kit.toml", 'table = "90x140cm"\n' + SMALL + '[print]\nshop = "playmat"\ndpi = 72\n')
    page = visit("kit.toml")
    assert any(name.startswith("kit/playmat/") for name in zipped(page, "For the shop"))
    expect(page.get_by_role("alert")).to_contain_text("Read mat-playmat.txt first")
    assert "kit/png/rules-01.png" in zipped(page, "Every page as a picture")


def test_the_page_catches_up_with_printkit_printed(visit, run):
    write("kit.toml", SMALL)
    page = visit("kit.toml")
    sheets(page)
    run("build", "kit.toml", "--format", "pdf")
    run("printed", "kit.toml")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".since")).to_contain_text("All on paper")


def test_changes_that_need_both_sides_say_so(client, run):
    write("kits/kit.toml", SMALL)
    run("build", "kits/kit.toml", "-o", "kits/output/kit", "--format", "pdf")
    run("printed", "kits/kit.toml", "-o", "kits/output/kit")
    write("kits/kit.toml", SMALL + '[rules]\nhouse = ["No mulligans."]\n')
    assert "both sides" in client.get("/kits/kit.toml/totals").text.partition("for the whole kit")[0]


def test_every_setting_has_its_label_and_every_label_its_setting():
    form = template_data("web/settings.toml")
    labelled = {f"{table}.{key}".lstrip(".") for table in form for key in form[table]["labels"]}
    keys = set()
    for starter in STARTERS:
        settings = list(settings_of(load(Request(starter), Files(), Report()).variant.kit, lambda key: {}))
        assert sorted(each.key for group in grouped(settings).values() for each in group) == sorted(
            each.key for each in settings
        )
        keys |= {".".join(each.key) for each in settings}
    assert keys ^ labelled == {"variant", "paper", "table", "collection", "event.roster"}


def test_a_download_never_pairs_the_next_round(client, run):
    write("kits/players.txt", "Ann\nBo\nCy\nDi")
    write("kits/kit.toml", SMALL + '[event]\nroster = "players.txt"\npairing = "swiss"\nrounds = 2\n')

    def rounds():
        assert client.post("/kits/kit.toml/build", json={"file": "pairings.pdf", "only": ["pairings"]}).json["download"]
        return [key for key in json.loads(Path("kits/kit.record.json").read_bytes())["draws"] if "round" in key]

    assert "The first download pairs round 1" in client.get("/kits/kit.toml/totals").text
    assert rounds() == ["round 1"]
    for table in "12":
        run("event", "result", table, "2-0", "--kit", "kits/kit.toml", "-o", "kits/output/kit")
    assert "The first download" not in client.get("/kits/kit.toml/totals").text
    assert rounds() == ["round 1"] and "Round 2" not in " ".join(texts("kits/output/kit/pairings.pdf"))
    run("build", "kits/kit.toml", "-o", "kits/output/kit", "--only", "pairings", "--format", "pdf")
    assert rounds() == ["round 1", "round 2"]


@pytest.mark.parametrize("is_begun", [False, True])
def test_names_do_not_end_a_campaign(client, run, is_begun):
    write("kits/kit.toml", 'variant = "war"\n')
    page = client.get("/kits/kit.toml/event/setup").text
    seen = json.loads(html.unescape(re.search(r'data-seen="(.*?)"', page)[1]))
    if is_begun:
        run("campaign", "end-turn", "kits/kit.toml", "-o", "kits/output/kit")
    assert ("<textarea" in client.get("/kits/kit.toml/event/setup").text) != is_begun
    client.post("/kits/kit.toml/typed", json={"key": ["event", "roster"], "text": "Ann\nBo", "seen": seen})
    assert ("event" in kit_file("kits/kit.toml")) != is_begun


def test_a_browser_gets_an_error_as_a_page_and_a_script_as_data(client):
    assert "That cannot be shown" in client.get("/kits/none.toml/", headers={"Accept": CHROME}).text
    assert client.get("/kits/none.toml/", headers={"Accept": "*/*"}).json["problems"]
