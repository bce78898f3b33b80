"""The campaign's screen, in a real browser, against the record that the commands use."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support import ROOT, players, texts, write

PAGE = "kits/kit.toml/campaign/"
MARKUP = "<b>Bo</b> & " + "o" * 68


@pytest.fixture
def status(run):
    return lambda: json.loads(run("campaign", "status", "kit.toml", "--json").stdout)


@pytest.fixture
def war():
    """The starter: North has C1, D1 and D2, and South has A2, A3 and B3, with a Mage in each."""
    starter = ROOT / "templates/starters/war"
    write("collection.csv", (starter / "collection.csv").read_text())
    write("kit.toml", (starter / "war.toml").read_text())


def region(state, id):
    return next(each for each in state["regions"] if each["id"] == id)


def click(page, *ids):
    for id in ids:
        page.click(f"#region-{id}")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def says(page, text):
    expect(page.locator("#news")).to_contain_text(text)


def test_an_evening_by_mouse_is_what_the_commands_see(war, visit, status):
    page = visit("kit.toml", PAGE)
    expect(page.locator("#undo")).to_be_disabled()
    click(page, "C1")
    lit = {
        each.get_attribute("data-region"): each.inner_text() for each in page.locator(".region:has(.tag:visible)").all()
    }
    assert {id: re.search("Move|Take|Attack", text)[0] for id, text in lit.items()} == {
        "B1": "Take",
        "C2": "Take",
        "D1": "Move",
    }
    press(page, "Fortify")
    press(page, "Record it")
    expect(page.locator("#dialog .faults")).to_contain_text("Name the spells")
    assert not Path("kit.record.json").exists()
    page.get_by_role("searchbox").fill("incin")
    page.keyboard.press("Enter")
    page.get_by_label("Copies of Incinerate").select_option("2")
    press(page, "Record it")
    says(page, "Move 2 Incinerate from North's Spellbook to C1's deck.Mark C1 as fortified.")
    assert region(status(), "C1")["spells"] == {"Incinerate": 2}
    expect(page.locator("#undo")).to_be_enabled()

    click(page, "D2", "C2")
    says(page, "Move North's Mage from D2 to C2.Put North's marker on C2.")
    click(page, "C2")
    expect(page.locator("#card-C2")).to_contain_text("already moved or attacked")
    page.dblclick("#end-turn")
    says(page, "South is next")
    click(page, "B3", "B2")
    says(page, "South took")
    for following in ("North", "South"):
        press(page, "End turn")
        says(page, f"{following} is next")

    before = status()
    click(page, "B2", "C2")
    page.get_by_label("The attacker won").check()
    page.locator("[name=withdraw]:enabled").select_option("D2")
    page.locator("summary:visible", has_text="captured").click()
    page.get_by_role("checkbox", name="Blaze").check()
    press(page, "Record the battle")
    says(page, "Put South's marker on C2, in place of North's.")
    after = status()
    assert [region(after, "C2")[key] for key in ("owner", "spells")] == ["South", {"Blaze": 1}]
    assert region(after, "D2")["mages"] == 1
    expect(page.locator("#chronicle li").first).to_contain_text("South won")
    press(page, "Undo")
    says(page, "Move Blaze from C2's deck to North's Spellbook.Take the fortified marker off C2.")
    assert status() == before
    press(page, "End evening")
    expect(page.locator("#turn")).to_contain_text("Evening 2")
    assert not Path("output").exists()


def test_only_the_changed_sheets_are_offered(war, visit, run):
    run("build", "kit.toml", "--format", "pdf")
    run("printed", "kit.toml")
    page = visit("kit.toml", PAGE)
    press(page, "See what to print")
    expect(page.locator("#paper")).to_contain_text("All on paper")
    click(page, "C1", "B1")
    says(page, "North took")
    press(page, "See what to print")
    expect(page.locator("#paper")).to_contain_text("new since you printed")
    expect(page.locator("#mark-printed")).to_have_count(0)
    with page.expect_download() as download:
        press(page, "Download the changes")
    pages = texts(download.value.path())
    assert any("North took" in text for text in pages) and len(pages) <= 3
    press(page, "I have printed it")
    expect(page.locator("#paper")).to_contain_text("All on paper")
    page.locator("#alert").get_by_role("button", name="Undo").click()
    expect(page.locator("#paper")).to_contain_text("new since you printed")
    assert "North took" in page.locator("#undo").get_attribute("title")


def test_the_screen_follows_the_commands_and_refuses_a_stale_command(war, visit, run, status):
    page = visit("kit.toml", PAGE)
    run("campaign", "attack", "kit.toml", "C1", "B1")
    expect(page.locator("#region-B1")).to_have_attribute("data-mages", "1")
    page.route("**/changed", lambda route: route.fulfill(json={}))
    run("campaign", "end-turn", "kit.toml")
    press(page, "End turn")
    expect(page.locator("#alert")).to_contain_text("This is how it now stands")
    expect(page.locator("#turn")).to_contain_text("South’s turn")
    assert status()["turn"] == "South"


def test_a_pending_repair_is_settled_in_one_click(war, visit, run, status):
    run("campaign", "attack", "kit.toml", "C1", "B1")
    write("collection.csv", re.sub(r"\d+,Blaze\n", "", Path("collection.csv").read_text()))
    page = visit("kit.toml", PAGE)
    expect(page.locator("#repairs")).to_contain_text("Blaze")
    press(page, "End turn")
    expect(page.locator("#alert")).to_contain_text("accept the changes")
    press(page, "Accept the changes")
    says(page, "Blaze")
    press(page, "End turn")
    says(page, "South is next")
    assert status()["turn"] == "South"


def test_setting_the_map_and_moving_spells_down_to_a_winner(war, visit, status):
    page = visit("kit.toml", PAGE)
    press(page, "Set the map")
    click(page, "A2", "A3", "B3")
    page.get_by_label("Add a Mage").check()
    click(page, "A2")
    press(page, "Save the map")
    expect(page.locator("#setting .faults")).to_contain_text("from 0 to 3 Mages")
    page.get_by_label("Remove a Mage").check()
    click(page, "D1")
    press(page, "Save the map")
    expect(page.locator("#turn")).to_contain_text("North has won the war")
    assert status()["players"][0]["mages"] == {"A2": 1, "C1": 1, "D2": 1}
    press(page, "Move spells")
    page.get_by_label("From", exact=True).select_option("South")
    page.get_by_label("To", exact=True).select_option("North")
    page.get_by_label("Or all that are there").check()
    press(page, "Record it")
    says(page, "Move all 60 spells from South's Spellbook to North's Spellbook.")
    assert status()["players"][1]["spellbook"] == {}


def test_eighty_regions_on_a_phone_by_touch_and_by_keyboard(visit, status):
    write("kit.toml", 'variant = "war"\n[map]\ncolumns = 10\nrows = 8\nstart = "one"\n' + players(MARKUP, "Ann"))
    page = visit("kit.toml", PAGE, viewport={"width": 360, "height": 740}, has_touch=True)
    expect(page.locator("#atlas-unlettered")).not_to_have_js_property("naturalWidth", 0)
    boxes = page.eval_on_selector_all(".region", "all => all.map(each => each.getBoundingClientRect().toJSON())")
    assert len(boxes) == 80 and all(box["width"] >= 24 and 0 <= box["left"] < box["right"] <= 360 for box in boxes)
    camp = next(iter(status()["players"][0]["mages"]))
    first, second = (
        each["target"] for each in next(c for c in status()["choices"] if c["region"] == camp)["attacks"][:2]
    )
    page.tap(f"#region-{camp}")
    press(page, "Fortify")
    page.locator("#dialog textarea").fill("2 Shock\n")
    press(page, "Record it")
    says(page, "Put 2 Shock in")
    page.tap(f"#region-{camp}")
    page.tap(f"#region-{first}")
    says(page, f"{MARKUP} took")
    page.focus(f"#region-{camp}")
    page.keyboard.press("Enter")
    here, there = region(status(), camp), region(status(), second)
    keys = {(-1, 0): "Up", (1, 0): "Down", (0, -1): "Left", (0, 1): "Right"}
    page.keyboard.press(f"Arrow{keys[there['row'] - here['row'], there['column'] - here['column']]}")
    page.keyboard.press("Enter")
    says(page, f"marker on {second}")
    expect(page.locator(f"#region-{second}")).to_be_focused()
    assert status()["players"][0]["mages"] == {camp: 1, first: 1, second: 1}
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_other_kits_have_no_campaign_and_a_faulty_one_says_why(client):
    write("kits/kit.toml", 'variant = "zones"\n')
    assert client.get(f"/{PAGE}").status_code == 404
    assert ">Campaign<" not in client.get("/kits/kit.toml/").text
    write("kits/kit.toml", 'variant = "war"\ncollection = "gone.csv"\n')
    assert "gone.csv" in client.get(f"/{PAGE}").text
    answer = client.post(f"/{PAGE}command", json={"seen": {}, "command": {"command": "surrender"}})
    assert answer.status_code == 422 and "surrender" in answer.text


def test_a_region_that_is_painted_back_keeps_its_mages(war, visit, status):
    page, before = visit("kit.toml", PAGE), status()["players"]
    press(page, "Set the map")
    click(page, "A2")
    page.locator("#setting").get_by_label("South").check()
    click(page, "A2", "B2")
    press(page, "Save the map")
    expect(page.locator("#setting")).to_be_hidden()
    assert [each["mages"] for each in status()["players"]] == [each["mages"] for each in before]


@pytest.mark.parametrize(("pile", "in_the_book"), [("(C2)", 1), ("Spellbook", 0)])
def test_a_spell_is_captured_from_the_pile_that_was_ticked(war, visit, run, status, pile, in_the_book):
    commands = ("attack D2 C2", "end-turn", "attack B3 B2", "end-turn", "fortify C2 incinerate", "end-turn")
    for verb, *words in map(str.split, commands):
        assert run("campaign", verb, "kit.toml", *words).exit_code == 0
    page = visit("kit.toml", PAGE)
    click(page, "B2", "C2")
    page.get_by_label("The attacker won").check()
    page.locator("summary:visible", has_text="captured").click()
    page.locator(".pile:visible", has_text=pile).get_by_role("checkbox", name="Incinerate").check()
    press(page, "Record the battle")
    says(page, "South won")
    assert status()["players"][0]["spellbook"].get("Incinerate", 0) == in_the_book
