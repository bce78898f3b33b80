"""The screens for making, mending and printing, in a real browser."""

import json
import tomllib
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import expect
from support import players, snapshot, texts, workbook, write

DECK = "4 Lightning Bolt\n4 Serra Angel\n20 Mountain\n"
KIT = '# Friday\nvariant = "tactics"  # the game\n[map]\ncolumns = 8\nrows = 8\nsquare = "1in"\n'


@pytest.fixture
def page(visit):
    write("a.txt", DECK)
    write("kit.toml", KIT + players("Ann", "Bo", deck=["a.txt", ""]))
    return counted(visit("kit.toml"))


def counted(page):
    expect(page.locator("#proof:not(.is-counting) #sheets")).to_be_visible()
    return page


def deck(page, number):
    return page.get_by_label(f"Deck of player {number}", exact=True)


def downloaded(page, selector):
    with page.expect_download() as download:
        page.locator(selector).first.click()
    return download.value.path()


def choose(page, number, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.get_by_label(f"Choose a file for Deck of player {number}").set_input_files(file)


def kit_file(name="kit.toml"):
    return tomllib.loads(Path(name).read_text(encoding="utf-8"))


def test_a_first_kit_takes_three_steps(visit, run):
    page = visit(locale="de-DE")
    page.get_by_role("button", name="Tactics 2 or more").click()
    deck(page, 1).fill(DECK)
    expect(page.locator(".count").first).to_have_text("28 cards")
    page.get_by_label("Table", exact=True).fill("90x140cm")
    page.keyboard.press("Enter")
    page.wait_for_function("() => !document.querySelector('.is-counting')")
    page.reload()
    promised = int(counted(page).locator("#jobs button").first.inner_text().split()[1])
    job = pypdfium2.PdfDocument(downloaded(page, "#jobs button"))
    assert len(job) == promised
    assert sorted(map(round, job[0].get_size())) == [595, 842]
    assert Path("my-kit/north.txt").read_text() == DECK
    board = json.loads(Path("my-kit/output/tactics/manifest.json").read_bytes())["game"]["board"]
    assert min(board.values()) < 90 / 2.54 * 72
    assert run("check", "my-kit/tactics.toml").exit_code == 0


def test_a_bad_line_is_marked_and_mended_in_one_click(page):
    deck(page, 1).fill("4 Lightning Bolt\n4 Serra Angl\n20 Mountain\n")
    expect(page.locator(".marks .problem")).to_have_count(1)
    mark, box = page.locator(".marks .problem").bounding_box(), deck(page, 1).bounding_box()
    assert (mark["y"] - box["y"]) // mark["height"] == 1
    page.get_by_role("button", name="Use Serra Angel").click()
    expect(counted(page).locator(".problem")).to_have_count(0)
    assert Path("a.txt").read_text() == DECK


def test_a_mended_name_with_a_comma_stays_one_cell(page):
    deck(page, 1).fill("Count,Name\n1,Jace the Mind Sculpter\n20,Island\n")
    page.get_by_role("button", name="Use Jace, the Mind Sculptor").click()
    expect(page.locator(".count").first).to_have_text("21 cards")
    assert '1,"Jace, the Mind Sculptor"' in Path("a.txt").read_text()


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n" + bytes(range(256)), b"milk\neggs\nbread\ntea\n", b""])
def test_a_wrong_file_replaces_nothing(page, data):
    before = snapshot(".")
    choose(page, 1, "a.txt", data)
    expect(page.locator(".refusal")).to_contain_text("Nothing was replaced")
    expect(deck(page, 1)).to_have_value(DECK)
    assert snapshot(".") == before


def test_a_dropped_file_is_saved_beside_the_old_one(page):
    drop = "() => { const t = new DataTransfer(); t.items.add(new File(['7 Shock'], 'a.txt')); return t }"
    deck(page, 1).dispatch_event("drop", {"dataTransfer": page.evaluate_handle(drop)})
    expect(deck(page, 1)).to_have_value("7 Shock")
    choose(page, 2, "b.xlsx", workbook("xlsx", ("Deck", "Count,Name\n9,Island")))
    expect(page.locator(".count")).to_have_text(["7 cards", "9 cards"])
    assert [player["deck"] for player in kit_file()["players"]] == ["a-2.txt", "b.xlsx"]
    assert Path("a.txt").read_text() == DECK


def test_the_preview_follows_an_edit_and_writes_no_record(page):
    deck(page, 2).fill("1 Giant Spider\n")
    expect(page.locator(".count").last).to_have_text("1 card")
    assert "Giant Spider" in page.request.get(page.locator("#page-picture").evaluate("link => link.href")).text()
    assert page.locator("#stage img").evaluate("img => img.naturalWidth") > 600
    assert sorted(snapshot(".")) == ["a.txt", "bo.txt", "kit.toml"]


def test_after_printing_only_the_changes_are_offered(page, run):
    assert "kit/manifest.json" in zipfile.ZipFile(downloaded(page, "#get-everything")).namelist()
    page.get_by_role("button", name="I have printed it").click()
    expect(page.locator(".since")).to_contain_text("All on paper")
    assert "it is all in the box" in run("build", "kit.toml").stderr
    deck(page, 1).fill(DECK + "1 Air Elemental\n")
    expect(page.locator(".since")).to_contain_text("Air Elemental")
    expect(page.locator("#mark-printed")).to_have_count(0)
    changes = texts(downloaded(page, "#get-changes"))
    expect(page.locator(".since")).to_contain_text(f"{len(changes)} sheets")
    assert "Air Elemental" in " ".join(changes[1:])
    page.get_by_role("button", name="I have printed it").click()
    expect(page.locator(".since")).to_contain_text("All on paper")


def test_only_what_was_downloaded_is_ever_marked(page):
    downloaded(page, "#jobs [data-build] >> nth=0")
    page.locator("#proof:not(.is-counting) #mark-printed").click()
    expect(page.locator(".since")).to_contain_text("still to print")
    expect(page.locator("#mark-printed")).to_have_count(0)
    before = Path("printkit-box.json").read_bytes()
    assert page.evaluate("""() => fetch("printed", {method: "POST"}).then(answer => answer.status)""") == 200
    assert Path("printkit-box.json").read_bytes() == before


def test_a_mark_is_undone_where_it_was_made_and_can_be_made_again(page):
    deck(page, 1).fill(DECK + "1 Air Elemental\n")
    downloaded(page, "#jobs [data-build] >> nth=0")
    page.locator("#proof:not(.is-counting) #mark-printed").click()
    expect(page.locator(".since")).to_contain_text("still to print")
    marked = json.loads(Path("printkit-box.json").read_text())["pieces"]
    page.locator("#alert").get_by_role("button", name="Undo").dblclick()
    expect(page.locator(".since")).to_have_count(0)
    assert json.loads(Path("printkit-box.json").read_text())["pieces"] == []
    expect(deck(page, 1)).to_have_value(DECK + "1 Air Elemental\n")
    page.locator("#proof:not(.is-counting) #mark-printed").click()
    expect(page.locator(".since")).to_contain_text("still to print")
    assert json.loads(Path("printkit-box.json").read_text())["pieces"] == marked


def test_the_undo_of_a_mark_takes_back_no_later_change_to_the_box(page, run):
    downloaded(page, "#get-everything")
    page.locator("#proof:not(.is-counting) #mark-printed").click()
    expect(page.locator(".since")).to_contain_text("All on paper")
    assert run("box", "lost", "rules").exit_code == 0
    before = Path("printkit-box.json").read_bytes()
    page.locator("#alert").get_by_role("button", name="Undo").click()
    expect(page.locator("#alert")).to_contain_text("nothing was undone")
    assert Path("printkit-box.json").read_bytes() == before


def test_a_download_can_be_marked_after_the_kit_is_edited(visit):
    write("a.txt", "9 Island\n9 Swamp")
    write("kit.toml", 'variant = "playtest"\n' + players("Ann", deck=["a.txt"]))
    page = visit("kit.toml")
    downloaded(page, "#jobs [data-build] >> nth=0")
    deck(page, 1).fill("9 Island\n9 Swamp\n9 Forest")
    expect(page.locator("#sheets")).to_have_text("4 sheets")
    page.locator("#proof:not(.is-counting) #mark-printed").click()
    expect(page.locator(".since")).to_contain_text("2 sheets still to print")


def test_settings_come_from_the_types_and_keep_the_comments(page):
    expect(page.get_by_label("Backs")).to_be_hidden()
    page.get_by_text("More settings").click()
    page.locator("summary", has_text="Cards").click()
    page.get_by_label("Backs").check()
    page.locator("summary", has_text="The board").click()
    page.get_by_label("Rows").fill("1000")
    page.keyboard.press("Tab")
    expect(page.locator(".field", has=page.get_by_label("Rows"))).to_contain_text("within the limits")
    page.get_by_label("Rows").fill("9")
    page.keyboard.press("Tab")
    expect(page.locator(".problem")).to_have_count(0)
    assert (kit_file()["map"]["rows"], kit_file()["cards"]) == (9, {"backs": True})
    assert Path("kit.toml").read_text().startswith('# Friday\nvariant = "tactics"  # the game\n')


def test_a_switch_that_is_unset_is_not_shown_as_off(visit):
    write("a.txt", "1 Opt\n20 Island")
    write("kit.toml", 'variant = "playtest"\n' + players("Ann", deck=["a.txt"]))
    page = visit("kit.toml")
    expect(page.locator("#sheets")).to_have_text("3 sheets")
    expect(page.get_by_label("Include basic lands")).to_have_value("")
    page.get_by_label("Include basic lands").select_option("no")
    expect(page.locator("#sheets")).to_have_text("1 sheet")
    assert kit_file()["cards"] == {"basic_lands": False}
    page.reload()
    expect(page.get_by_label("Include basic lands")).to_have_value("no")


def test_players_come_and_go_by_keyboard_at_a_phones_width(visit):
    write("kit.toml", KIT + players("Ann", "Bo"))
    page = counted(visit("kit.toml", viewport={"width": 360, "height": 700}))
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.id") == "add-player":
            break
    page.keyboard.press("Enter")
    expect(page.get_by_label("Name of player 3")).to_be_focused()
    page.keyboard.type("Cy\t")
    page.get_by_label("Remove Ann").press("Enter")
    expect(page.get_by_label("Name of player 2")).to_have_value("Cy")
    assert kit_file()["players"] == [{"name": "Bo"}, {"name": "Cy"}]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_an_edit_made_elsewhere_is_announced_and_not_overwritten(page, visit):
    other = visit("kit.toml")
    deck(other, 1).fill("4 Shock\n")
    expect(page.get_by_role("alert")).to_contain_text("a.txt changed outside this page")
    deck(page, 1).fill("4 Giant Growth\n")
    expect(page.get_by_role("alert")).to_contain_text("this edit was not saved")
    assert Path("a.txt").read_text() == "4 Shock\n"
    page.get_by_role("button", name="Load the newer version").click()
    expect(deck(page, 1)).to_have_value("4 Shock\n")


def test_a_broken_kit_file_is_mended_in_its_own_text(visit):
    write("kit.toml", "variant = tactics\n")
    page = visit("kit.toml")
    expect(page.locator(".faults .problem")).to_contain_text("not valid TOML")
    page.get_by_label("Kit file").fill(KIT)
    counted(page)
    assert Path("kit.toml").read_text() == KIT


def test_users_text_stays_text(visit):
    markup = '</textarea><img src=x onerror="alert(1)">{{7*7}}'
    write("a.txt", f"4 Shock\n1 {markup}\n")
    write("kit.toml", f"title = {json.dumps(markup)}\n" + KIT + players(markup, "Bo", deck=["a.txt", ""]))
    page = visit("kit.toml")
    expect(page.locator(".faults .problem")).to_contain_text("<img src=x")
    expect(page.locator("h1")).to_have_text(markup)
    expect(page.get_by_label("Name of player 1")).to_have_value(markup)
    assert page.locator("img[src=x]").count() == 0


def test_collections_are_pooled_and_left_out_again(visit):
    page = visit("war")
    page.get_by_role("button", name="Try a sample").click()
    page.get_by_text("Pool another collection").click()
    file = {"name": "bo.csv", "mimeType": "text/csv", "buffer": b"Count,Name\n4,Serra Angel\n"}
    page.get_by_label("Choose a file for Collection 2").set_input_files(file)
    expect(page.get_by_role("button", name="Leave out")).to_have_count(2)
    assert kit_file("my-kit/war.toml")["collection"] == ["collection.csv", "bo.csv"]
    page.get_by_role("button", name="Leave out").last.click()
    expect(counted(page).get_by_role("button", name="Leave out")).to_have_count(1)
    assert kit_file("my-kit/war.toml")["collection"] == ["collection.csv"]


@pytest.mark.parametrize("starter", ["tactics", "magic"])
def test_going_back_and_choosing_again_starts_no_second_kit(visit, starter):
    page = visit()
    for _ in range(2):
        page.locator(f"[data-starter={starter}]").first.click()
        expect(page.locator("#inputs")).to_be_visible()
        page.go_back()
    assert len(list(Path().rglob("*.toml"))) == 1


def test_a_second_kit_keeps_the_first_ones_paper_and_units(visit):
    write("kit.toml", KIT.replace("[map]", 'paper = "a4"\n[map]'))
    page = visit("kit.toml", "games")
    page.locator("[data-starter=zones]").click()
    expect(page.locator(".table-choices")).to_contain_text("90×140 cm")


def test_a_problem_below_the_fold_has_a_signpost_and_no_fetch_is_offered_offline(visit):
    write("a.txt", DECK)
    write("b.txt", "4 Brand New Wyvern")
    write("kit.toml", KIT + players("Ann", "Bo", "Cy", "Di", deck=["a.txt", "b.txt", "", ""]))
    page = visit("kit.toml", viewport={"width": 1280, "height": 800})
    signpost = page.get_by_role("button", name="Mend: Deck of player 2")
    expect(signpost).to_be_in_viewport()
    expect(page.locator(".signpost")).to_contain_text("Brand New Wyvern")
    signpost.click()
    expect(page.locator(".list-box .problem").first).to_be_in_viewport()
    expect(page.get_by_role("button", name="Fetch every card")).to_have_count(0)
    assert deck(page, 4).bounding_box()["height"] > 100


def test_large_text_breaks_no_word_on_a_button(visit):
    page = visit(viewport={"width": 390, "height": 800})
    page.evaluate("document.documentElement.style.fontSize = '32px'")
    broken = """() => [...document.querySelectorAll("button, button *, .button")].flatMap((button) =>
        [...button.childNodes].filter((node) => node.nodeType === 3).flatMap((node) =>
            [...node.data.matchAll(/[A-Za-z]+/g)].filter((word) => {
                const range = new Range();
                range.setStart(node, word.index);
                range.setEnd(node, word.index + word[0].length);
                return range.getClientRects().length > 1;
            }).map((word) => word[0])))"""
    assert page.evaluate(broken) == []
    assert page.locator("button").evaluate_all("all => all.filter((each) => each.scrollWidth > each.clientWidth)") == []
