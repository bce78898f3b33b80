"""Whatever replaces or removes a user's work in the page can be taken back, and touches no other kit."""

import json
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support import ROOT, players, snapshot, write

SMALL = 'variant = "tactics"\n[map]\ncolumns = 8\nrows = 8\nsquare = "1in"\n'
TWO = SMALL + players("Ann", "Bo", deck=["a.txt", ""])
DECK = "4 Lightning Bolt\n4 Serra Angel\n20 Mountain\n"
STARTER = ROOT / "templates/starters/war"


def keys(name="kit.toml"):
    return tomllib.loads(Path(name).read_text(encoding="utf-8"))


def first_deck(kit="kit.toml"):
    name = keys(kit)["players"][0].get("deck")
    return name and Path(name).read_text(encoding="utf-8")


def box(page):
    return page.get_by_label("Deck of player 1", exact=True)


def holds(page, cards):
    expect(page.locator(".count").first).to_have_text(f"{cards} cards")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def paste(page, text):
    box(page).select_text()
    with page.expect_response("**/typed"):
        page.keyboard.insert_text(text) if text else page.keyboard.press("Delete")


def drop(page, text, name="deck.txt"):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Choose a file for Deck of player 1").set_input_files(file)


def try_a_sample(page):
    page.get_by_label("Try a sample for Deck of player 1").click()


@pytest.fixture
def war():
    write("collection.csv", (STARTER / "collection.csv").read_text())
    write("kit.toml", (STARTER / "war.toml").read_text())


@pytest.mark.parametrize("typed", ["60 Island\n", ""], ids=["pasted", "cleared"])
@pytest.mark.parametrize("fill", [lambda p: drop(p, DECK), try_a_sample], ids=["file", "sample"])
def test_one_kits_edit_never_changes_anothers_deck(visit, fill, typed):
    for name in ("one.toml", "two.toml"):
        write(name, SMALL + players("Ann", "Bo"))
        page = visit("one.toml", f"kits/{name}/")
        fill(page)
        expect(box(page)).not_to_have_value("")
    before = first_deck("one.toml")
    assert before == first_deck("two.toml")
    paste(page, typed)
    assert (first_deck("one.toml"), first_deck("two.toml")) == (before, typed or None)


def test_undo_after_a_mend_brings_the_typo_back(visit):
    write("a.txt", DECK)
    write("kit.toml", TWO)
    page, typo = visit("kit.toml"), "4 Lightnig Bolt\n56 Mountain\n"
    paste(page, typo)
    press(page, "Use Lightning Bolt")
    holds(page, 60)
    box(page).press("Control+z")
    expect(box(page)).to_have_value(typo)
    assert first_deck() == typo
    box(page).press("Control+z")
    expect(box(page)).to_have_value(DECK)
    assert first_deck() == DECK


@pytest.mark.parametrize(
    ("line", "button", "mended"),
    [
        ("4Goldspan Dragon", "Goldspan Dragon", "4 Goldspan Dragon"),
        ("2O Mountain", "Mountain", "20 Mountain"),
        ("3 Goldspan  Dragn", "Goldspan Dragon", "3 Goldspan Dragon"),
    ],
)
def test_a_mended_line_keeps_its_count(visit, line, button, mended):
    write("a.txt", f"{line}\n30 Island\n")
    write("kit.toml", TWO)
    page = visit("kit.toml")
    page.locator(".mend", has_text=button).first.click()
    holds(page, 30 + int(mended.split()[0]))
    assert first_deck() == f"{mended}\n30 Island\n"


def test_printing_one_card_blank_still_catches_a_typo(visit):
    write("a.txt", own := DECK + "1 Zzyzx the Homemade\n")
    write("kit.toml", TWO)
    page = visit("kit.toml")
    press(page, "Print it blank, to write in")
    holds(page, 29)
    paste(page, own + "4 Giant Grwoth\n")
    expect(page.locator("li.problem")).to_contain_text("Giant Grwoth")


def test_a_smaller_map_can_be_undone(visit):
    write("collection.csv", "\n".join((STARTER / "collection.csv").read_text().splitlines()[::2]))
    layout = '[map]\nlayout = """\n? ? ? ?\n? G ? ?\n? ? ? ?\n"""\n'
    write("kit.toml", painted := 'variant = "war"\ncollection = "collection.csv"\n' + players("Ann", "Bo") + layout)
    page = visit("kit.toml")
    page.get_by_role("button", name="A smaller map").click()
    expect(page.locator("#sheets")).to_be_visible()
    assert Path("kit.toml").read_text() != painted
    page.locator("#removed button").click()
    expect(page.get_by_role("button", name="A smaller map")).to_be_visible()
    assert Path("kit.toml").read_text() == painted


@pytest.mark.parametrize("replace", [paste, drop])
def test_a_list_that_replaced_a_deck_can_be_undone_and_redone(visit, replace):
    write("a.txt", DECK)
    write("kit.toml", TWO)
    page = visit("kit.toml")
    replace(page, "60 Island\n")
    expect(page.locator("#removed")).to_contain_text("is replaced")
    page.reload()
    press(page, "Undo")
    holds(page, 28)
    assert first_deck() == DECK
    press(page, "Redo")
    holds(page, 60)
    assert first_deck() == "60 Island\n"


def test_a_double_click_on_undo_takes_back_one_step(war, visit, run):
    for _ in range(2):
        run("campaign", "end-turn", "kit.toml")
    page = visit("kit.toml", "kits/kit.toml/campaign/")
    steps = len(json.loads(Path("kit.record.json").read_bytes())["steps"])
    with page.expect_response("**/undo"):
        page.dblclick("#undo", delay=300)
    expect(page.locator("#turn")).to_contain_text("South’s turn")
    press(page, "Redo")
    expect(page.locator("#news")).to_contain_text("Redone")
    record = json.loads(Path("kit.record.json").read_bytes())
    assert (len(record["steps"]), record["undone"]) == (steps, [])


def test_a_house_rule_outlasts_a_reload(visit):
    write("kit.toml", SMALL)
    page = visit("kit.toml")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true; })")
    page.get_by_label("Your rules").press_sequentially("No mulligans.")
    with page.expect_response("**/edits"):
        page.reload()
    expect(page.get_by_label("Your rules")).to_have_value("No mulligans.")
    assert keys()["rules"]["house"] == ["No mulligans."]


def test_a_kit_with_a_slip_of_syntax_is_listed_for_repair(visit):
    write("kit.toml", SMALL)
    page = visit("kit.toml", "kits/kit.toml/file")
    with page.expect_response("**/typed"):
        page.locator("textarea").fill(SMALL.replace("[map]", "[map"))
    page.get_by_role("link", name="printkit").click()
    page.get_by_role("link", name="Needs repair").click()
    expect(page.locator("li.problem")).to_contain_text("Line 2")
    press(page, "Undo")
    expect(page.locator("textarea")).to_have_value(SMALL)


@pytest.mark.parametrize("has_its_list", [True, False])
def test_a_brought_kit_never_takes_another_kits_deck(visit, has_its_list):
    write("a.txt", DECK)
    write("kit.toml", TWO)
    page, before = visit("kit.toml", "games"), snapshot(".")
    files = {"theirs.toml": TWO} | ({"a.txt": "60 Island\n"} if has_its_list else {})
    page.locator("#brought input").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in files.items()]
    )
    expect(box(page)).to_have_value("60 Island\n" if has_its_list else "")
    paste(page, "40 Forest\n")
    assert first_deck("theirs.toml") == "40 Forest\n"
    assert before.items() <= snapshot(".").items()


def test_a_server_that_is_down_is_reported_in_front_of_any_dialog(war, visit):
    page = visit("kit.toml", "kits/kit.toml/campaign/")
    press(page, "Move spells")
    page.get_by_label("From", exact=True).select_option("South")
    page.get_by_label("To", exact=True).select_option("North")
    page.route("**/campaign/**", lambda route: route.abort())
    page.get_by_label("Or all that are there").check()
    press(page, "Record it")
    expect(page.locator("#dialog #alert")).to_contain_text("printkit is not answering")
    for button in ("Move spells", "See what to print"):
        page = visit("kit.toml", "kits/kit.toml/campaign/")
        page.route("**/campaign/**", lambda route: route.abort())
        press(page, button)
        expect(page.get_by_role("alert")).to_contain_text("printkit is not answering")
