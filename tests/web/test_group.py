"""The group's kits, decks and box, in a real browser."""

import shutil
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support import ROOT, numbered, players, texts, write
from war_table import listing, shoebox

KITCHEN = 'variant = "tactics"\npaper = "a4"\ntable = "75x120cm"\n'
BURN = (
    "4 Goblin Guide\n4 Mogg Fanatic\n4 Ball Lightning\n4 Keldon Marauders\n10 Lightning Bolt\n10 Shock\n24 Mountain\n"
)


def sheets(page):
    return int(page.locator("#proof:not(.is-counting) #sheets").inner_text().split()[0])


def counts(page, number):
    expect(page.locator("#proof:not(.is-counting) #sheets")).to_have_text(f"{number} sheet{'' if number == 1 else 's'}")


def download(page, button):
    with page.expect_download() as file:
        page.locator(button).click()
    return texts(file.value.path())


def mark(page):
    page.locator("#proof:not(.is-counting) #mark-printed").click()
    expect(page.get_by_role("alert")).to_contain_text("Now in the box")


@pytest.fixture
def first_evening(run):
    for name in ("north", "south"):
        shutil.copy(ROOT / f"templates/starters/tactics/{name}.txt", ".")
    write("first.toml", KITCHEN + players("Ann", "Bo", deck=["north.txt", "south.txt"]))
    run("build", "first.toml", "--format", "pdf")
    run("printed", "first.toml")


def test_printed_decks_are_chosen_in_one_click_and_a_new_one_takes_four_sheets(first_evening, visit):
    page = visit("first.toml", "games")
    expect(page.locator(".kits")).to_contain_text("Ann and Bo")
    page.get_by_role("button", name="Storm Coast").click()
    page.get_by_label("Your decks, for player 2").get_by_role("button", name="Grove Wardens").click()
    counts(page, 0)
    page.get_by_label("Deck of player 2", exact=True).fill(BURN)
    expect(page.locator(".since")).to_contain_text("still to print")
    assert sheets(page) == len(download(page, "#get-changes")) <= 4
    mark(page)
    counts(page, 0)


def test_an_edit_of_a_shared_list_is_still_the_same_deck(first_evening, visit):
    page = visit("first.toml", "games")
    page.get_by_label("Copy for next time: first.toml").click()
    counts(page, 0)
    north = Path("north.txt").read_text()
    page.get_by_label("Deck of player 1", exact=True).fill(north.replace("Grizzly Bears", "Air Elemental"))
    counts(page, 2)
    assert Path("north.txt").read_text() == north


def test_only_what_was_downloaded_goes_in_the_box(visit):
    write("kit.toml", KITCHEN)
    page = visit("kit.toml")
    whole, mat = sheets(page), len(download(page, "#get-mat"))
    mark(page)
    expect(page.locator(".since")).to_contain_text("still to print")
    assert 0 < sheets(page) <= whole - mat and "the mat" not in page.locator(".since").inner_text()


def test_a_store_copies_its_night_for_next_week(visit, run):
    write("players.txt", "\n".join(numbered(17)))
    write("night.toml", 'variant = "tactics"\n[event]\nroster = "players.txt"\npairing = "swiss"\n')
    run("build", "night.toml", "--paper", "a4", "--table", "75x120cm", "--format", "pdf")
    run("event", "result", 1, "2-0")
    page = visit("night.toml", "kits/night.toml/")
    assert sheets(page) <= 160
    for button in page.locator("#jobs [id^=get-print-]").all():
        download(page, f"[id='{button.get_attribute('id')}']")
    mark(page)
    page.goto(page.url.replace("kits/night.toml/", "games"))
    expect(page.locator(".kits")).to_contain_text("17 players")
    page.get_by_label("Copy for next time: night.toml").click()
    page.get_by_role("link", name="Make and print").click()
    assert 0 < sheets(page) <= 8 and tomllib.loads(Path("night-2.toml").read_text())["table"] == "75x120cm"
    assert not Path("night-2.record.json").exists()


def test_ordinary_magic_for_seventeen_takes_eight_sheets_at_most(visit):
    page = visit(locale="de-DE")
    page.get_by_role("button", name="A Magic night").click()
    page.get_by_label("Players", exact=True).fill("\n".join(numbered(17)))
    expect(page.locator("#outlook")).to_contain_text("17 players")
    page.get_by_role("link", name="Make and print").click()
    assert sheets(page) <= 8


def test_a_kit_is_put_away_and_brought_back(first_evening, visit):
    page = visit("first.toml", "games")
    page.get_by_label("Put away first.toml").click()
    page.get_by_text("1 kit put away").click()
    page.get_by_label("Bring back first.toml").click()
    expect(page.get_by_label("Put away first.toml")).to_be_visible()


def test_a_lost_counter_is_asked_for_again_until_that_is_undone(first_evening, visit):
    box, kit = visit("first.toml", "box"), visit("first.toml")
    box.locator("summary", has_text="Grove Wardens").click()
    box.get_by_label("Lost: Forest counter").dblclick()
    expect(box.get_by_role("alert")).to_contain_text("1 of its")
    kit.reload()
    counts(kit, 1)
    assert download(kit, "#get-changes")[0].count("Forest") == 1
    box.get_by_role("button", name="Undo").click()
    expect(box.get_by_role("alert")).to_contain_text("Undone")
    kit.reload()
    counts(kit, 0)


def test_a_part_that_is_owned_already_is_not_asked_for(visit):
    write("kit.toml", KITCHEN)
    page = visit("kit.toml")
    whole = sheets(page)
    page.get_by_text("We already own some of this").click()
    page.get_by_role("button", name="Put in the box").click()
    expect(page.locator(".since")).to_contain_text("still to print")
    assert 0 < sheets(page) <= whole - 13


def test_a_war_says_what_to_pull_now_and_for_a_battle(visit):
    write("mine.csv", listing(shoebox(1, 1200)))
    keys = 'variant = "war"\npaper = "a4"\ntable = "90x160cm"\ncollection = "mine.csv"\n'
    write("war.toml", keys + '[map]\ncolumns = 6\nrows = 4\nstart = "all"\n' + players("Ann", "Bo", "Cy", "Di"))
    page = visit("war.toml")
    expect(page.locator(".tips")).to_contain_text("pull 240 cards into 4 piles")
    expect(page.locator(".map-sizes tr", has_text="6 × 4")).to_contain_text("240")
    page.get_by_role("link", name="Campaign").click()
    for region in page.locator(".region:not([data-mages='0'])").all():
        region.click()
        if (targets := page.locator(".region:has(.tag:visible)", has_text="Attack")).count():
            break
        region.click()
    targets.first.click()
    expect(page.locator("dialog .to-pull")).to_have_count(2)
    expect(page.locator("dialog .to-pull").first).to_contain_text("30 cards")
