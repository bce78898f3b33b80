"""Playtest cards, pictures and fetching every card, in a real browser and against a stand-in for Scryfall."""

import tomllib
from pathlib import Path

import pytest
from fake_pictures import path_of, picture, printing
from fake_scryfall import creature
from invented_layouts import LAYOUTS
from playwright.sync_api import expect
from support import players, texts, write

KIT = 'variant = "playtest"\n' + players("Ann", deck=["deck.txt"])


def downloaded(page):
    with page.expect_download() as download:
        page.locator("#jobs [data-build]").first.click()
    return Path(download.value.path())


def test_a_deck_is_pasted_pictured_and_given_another_printing(visit, scryfall):
    usual, other = (printing(scryfall, creature("Loud Elk"), set, "7") for set in ("aaa", "bbb"))
    page = visit()
    page.get_by_role("button", name="Playtest cards").click()
    page.get_by_label("Deck of player 1", exact=True).fill("3 Loud Elk")
    expect(page.locator("#stage h3")).to_have_text("Playtest cards")
    page.get_by_label("Real pictures").check()
    page.get_by_role("link", name="Pictures", exact=True).click()
    page.get_by_role("link", name="Loud Elk").click()
    expect(page.get_by_role("button", name="Aaa")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".printings img").last).to_have_js_property("naturalWidth", 146)
    page.get_by_role("button", name="Bbb").dblclick()
    expect(page.get_by_role("button", name="Use the list's printing")).to_be_visible()
    kit = Path("my-kit/playtest.toml")
    assert tomllib.loads(kit.read_text(encoding="utf-8"))["cards"]["printings"] == {"Loud Elk": "BBB 7"}
    page.get_by_role("link", name="Make and print").click()
    data = downloaded(page).read_bytes()
    assert picture(path_of(other)) in data and picture(path_of(usual)) not in data
    page.get_by_role("link", name="Pictures", exact=True).click()
    page.get_by_role("button", name="Use the list's printing").click()
    expect(page.locator(".printings small")).to_have_text("Aaa, 7")


def test_every_layout_is_previewed_and_each_failure_is_named(client, scryfall):
    cards = [printing(scryfall, card) for card in LAYOUTS.values()]
    scryfall.picture_faults = {path_of(cards[0]): 403, path_of(cards[1]): b"junk", path_of(cards[2]): "cut"}
    cards[3]["image_status"] = "placeholder"
    write("kits/deck.txt", "".join(f"1 {card['name']}\n" for card in cards))
    write("kits/kit.toml", KIT + "[cards]\npictures = true")
    client.application.extensions["session"].offline = False
    shown = client.get("/kits/kit.toml/preview").text
    assert [card["name"] in shown for card in cards] == [True] * 4 + [False] * (len(cards) - 4)
    assert client.get("/kits/kit.toml/pages/playtest/1.jpg").data.startswith(b"\xff\xd8")
    assert client.get("/kits/kit.toml/pictures").text.count("<img") >= len(cards) - 1
    scryfall.faults = [403]
    assert "not available" in client.get("/kits/kit.toml/pictures/choices?card=Deckhand").json["problems"][0]
    assert client.get("/pictures/not-an-id.jpg").status_code == 404


def test_an_unknown_name_is_looked_up_as_it_is_typed(visit, scryfall):
    scryfall.cards = [creature("Loud Elk", text="An invented line.")]
    write("deck.txt", "1 Plains")
    page = visit(str(write("kit.toml", KIT)))
    page.get_by_label("Deck of player 1", exact=True).fill("9 Loud Elk")
    expect(page.locator("#sheets")).to_have_text("2 sheets")
    assert "An invented line." in texts(downloaded(page))[0]


@pytest.mark.parametrize("fault", [None, 403, "cut"])
def test_fetch_every_card_fills_in_missing_text_or_says_why_not(visit, scryfall, fault):
    write("deck.txt", "1 Serra Angel")
    page = visit(str(write("kit.toml", KIT)))
    button = page.get_by_role("button", name="Fetch every card")
    expect(button).to_be_visible()
    scryfall.cards = [creature("Serra Angel", text="An invented line.")]
    scryfall.faults = [None, fault]
    button.click()
    if fault:
        expect(page.get_by_role("alert")).to_contain_text("Scryfall")
        expect(button).to_be_visible()
    else:
        expect(button).to_be_hidden()
        assert "An invented line." in texts(downloaded(page))[0]
