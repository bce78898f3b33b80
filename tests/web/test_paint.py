"""The map painter: in a real browser, and what it asks of the variants."""

import json
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect
from support import players, write

from printkit.variants.registry import load_variant
from printkit.variants.setup import PriorState
from printkit.web.kit_folder import version_of

TACTICS = '# Friday\nvariant = "tactics"\n[map]\nsquare = "1in"  # small\n'
FIELD = TACTICS + "columns = 5\nrows = 4\n"
WAR = 'variant = "war"\n' + players("Ann", "Bo") + "[map]\ncolumns = 3\nrows = 2\n"
# Round the squares, for their numbers.
MARGIN = 22


@pytest.fixture
def painter(visit):
    def opened(text, **options):
        write("kit.toml", text)
        return saved(visit("kit.toml", "kits/kit.toml/map", **options))

    return opened


def saved(page):
    expect(page.locator("#board")).to_have_attribute("aria-busy", "false")
    return page


def kit_text():
    return Path("kit.toml").read_text(encoding="utf-8")


def keys(page):
    saved(page)
    return tomllib.loads(kit_text())["map"]


def rows(page):
    return [" ".join(row.split()) for row in keys(page)["layout"].splitlines()]


def point(page, row, column):
    box = page.locator("#squares").bounding_box()
    side = (box["width"] - 2 * MARGIN) / int(page.get_by_label("Columns").input_value())
    return box["x"] + MARGIN + (column + 0.5) * side, box["y"] + MARGIN + (row + 0.5) * side


def choose(page, name):
    page.locator("label", has=page.get_by_role("radio", name=name, exact=True)).click()


def drag(page, brush, first, *rest):
    choose(page, brush)
    page.mouse.move(*point(page, *first))
    page.mouse.down()
    for square in rest:
        page.mouse.move(*point(page, *square))
    page.mouse.up()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def resize(page, label, count):
    page.get_by_label(label).fill(str(count))
    page.keyboard.press("Enter")


def test_strokes_are_saved_printed_and_undone(painter, run):
    page = painter(FIELD)
    bare = page.locator("#page-picture img").get_attribute("src")
    drag(page, "Water", (1, 0), (1, 4))
    choose(page, "Fill")
    drag(page, "Forest", (0, 2))
    drag(page, "Start 1", (2, 0), (3, 3))
    painted = ["G G G G G", "U U U U U", ". . . . .", ". . . 1 ."]
    assert rows(page) == painted
    assert keys(page).keys() == {"square", "layout"}
    assert kit_text().startswith(TACTICS)
    expect(page.locator("#page-picture img")).not_to_have_attribute("src", bare)

    for _ in range(3):
        press(page, "Undo")
    saved(page)
    assert kit_text() == FIELD
    for _ in range(3):
        press(page, "Redo")
    assert rows(page) == painted
    run("build", "kit.toml", "--only", "planning-map", "--format", "pdf")
    manifest = json.loads(Path("output/kit/manifest.json").read_bytes())
    assert manifest["game"]["squares"] == [row.replace(" ", "") for row in painted]


def test_the_keyboard_alone_paints_a_mirrored_map_and_resizing_keeps_it_fair(painter):
    page = painter(FIELD)
    page.get_by_label("Mirror").press("Space")
    page.locator("#board").focus()
    strokes = ("r", "Shift+ArrowRight", "ArrowDown", "1", "Enter", "b", "End", "Space", "Control+z")
    for key in strokes:
        page.keyboard.press(key)
    assert rows(page) == ["R R . . .", ". 1 . . .", ". . . 2 .", ". . . R R"]
    expect(page.locator("#under-cursor")).to_have_text("5,3 · Open")
    resize(page, "Columns", 7)
    assert rows(page) == [". R R . . . .", ". . 1 . . . .", ". . . . 2 . .", ". . . . R R ."]


def test_a_finger_paints_on_a_phone(painter):
    page = painter(FIELD, has_touch=True, viewport={"width": 360, "height": 740})
    screen = page.context.new_cdp_session(page)

    def swipe(*squares):
        for kind, square in zip(("touchStart", "touchMove"), squares, strict=True):
            x, y = point(page, *square)
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe((3, 1), (0, 1))
    assert rows(page) == [". W . . ."] * 4
    choose(page, "Scroll")
    swipe((3, 3), (0, 3))
    assert rows(page) == [". W . . ."] * 4
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_walled_off_start_is_marked_on_its_square_and_outlives_a_reload(painter):
    page = painter(TACTICS + 'layout = "1 . .\\n. . .\\n. . 2"')
    drag(page, "Wall", (1, 2), (1, 1), (2, 1))
    assert rows(page) == ["1 . .", ". # #", ". # 2"]
    page.reload()
    expect(page.locator(".tag")).to_have_text("Start 2 is walled off")
    expect(page.locator("#square-faults path.problem")).to_have_attribute("d", "M2 2h1v1h-1z")
    expect(page.locator(".easel .faults")).to_contain_text("Open a way to it")
    drag(page, "Open", (1, 2))
    expect(page.locator(".tag, .faults .problem")).to_have_count(0)
    expect(page.locator("#page-picture")).to_be_visible()


def test_a_named_map_becomes_a_layout_and_each_random_map_is_another(painter):
    page = painter(TACTICS + 'layout = "? !"')
    expect(page.locator("#why")).to_contain_text('"?" is not a square')
    press(page, "High Pass")
    expect(page.get_by_label("Rows")).to_have_value("22")
    assert keys(page) == {"square": "1in", "name": "high-pass"}
    drag(page, "Start 9", (10, 7))
    assert set("".join(rows(page))) >= set("12349#")
    assert "name" not in keys(page)
    drawn = set()
    for _ in range(2):
        press(page, "Random")
        drawn.add(tuple(rows(page)))
    assert [len(each) for each in drawn] == [22, 22]


def test_a_recorded_random_map_is_the_one_that_is_painted_on(painter, run):
    text = TACTICS + 'terrain = "random"\ncolumns = 8\nrows = 8\n'
    build = ("build", "kit.toml", "--only", "planning-map", "--format", "pdf")
    write("kit.toml", text)
    run(*build)
    page = painter(text)
    expect(page.locator("#page-picture")).to_be_visible()
    with page.expect_request("**/preview?*"):
        run(*build, "--redraw")
    first, *rest = json.loads(Path("output/kit/manifest.json").read_bytes())["game"]["squares"]
    expect(page.locator("#alert")).to_be_hidden()
    drag(page, "Off the map", (0, 0))
    assert [row.replace(" ", "") for row in rows(page)] == ["-" + first[1:], *rest]


def test_a_war_is_painted_freely_until_it_is_dealt(painter, run):
    page = painter(WAR)
    drag(page, "Sea", (0, 1), (1, 1))
    expect(page.locator(".tag")).to_have_text("Cut off from the rest")
    drag(page, "White and blue", (1, 1))
    assert rows(page) == ["? . ?", "? WU ?"]
    run("build", "kit.toml", "--only", "overview", "--format", "pdf")
    regions = json.loads(Path("output/kit/manifest.json").read_bytes())["game"]["regions"]
    assert {region["id"]: region["colors"] for region in regions}["B2"] == ["W", "U"]

    dealt = kit_text()
    drag(page, "Forest", (1, 0))
    expect(page.get_by_role("dialog")).to_contain_text("new Top Land")
    press(page, "Keep the map")
    saved(page)
    drag(page, "Sea", (0, 0))
    expect(page.get_by_role("dialog")).to_contain_text("deals every deck afresh")
    press(page, "Keep the map")
    expect(page.locator("#under-cursor")).to_have_text("A1 · Any land")
    assert kit_text() == dealt
    drag(page, "Sea", (0, 0))
    press(page, "Change it")
    saved(page)
    drag(page, "Sea", (0, 2))
    assert rows(page) == [". . .", "? WU ?"]


def test_each_new_deal_is_warned_of_anew_and_a_war_in_play_keeps_its_map(painter, run):
    def dealt():
        run("build", "kit.toml", "--only", "overview", "--format", "pdf")
        regions = json.loads(Path("output/kit/manifest.json").read_bytes())["game"]["regions"]
        return [(region["id"], region["name"], region["land"]) for region in regions]

    def accept(words):
        expect(page.get_by_role("dialog")).to_contain_text(words)
        press(page, "Change it")
        saved(page)

    page = painter(WAR)
    dealt()
    drag(page, "Sea", (0, 0))
    accept("deals every deck afresh")
    dealt()
    drag(page, "Sea", (0, 1))
    accept("deals every deck afresh")
    dealt()
    press(page, "Undo")
    accept("deals every deck afresh")
    in_play = dealt()
    assert run("campaign", "end-turn", "kit.toml").exit_code == 0
    drag(page, "Sea", (1, 2))
    accept("the map on the table stays")
    assert dealt() == in_play


def test_a_mat_too_large_to_print_is_mended_by_its_squares_size_and_a_slow_save_loses_nothing(painter):
    page = painter(FIELD.replace("1in", "24in"))
    resize(page, "Columns", 9)
    expect(page.locator(".faults .problem")).to_contain_text("The mat would be")
    held = []
    page.route("**/map", lambda route: held.append(route), times=1)
    drag(page, "Water", (0, 0))
    drag(page, "Marsh", (0, 1))
    resize(page, "Side of a square", "30mm")
    held[0].continue_()
    assert (rows(page)[0], keys(page)["square"]) == ("U B . . . . . . .", "30mm")
    expect(page.locator(".faults .problem")).to_have_count(0)
    press(page, "Undo")
    expect(page.get_by_label("Side of a square")).to_have_value("24in")


def test_the_largest_map_is_painted_and_its_board_waits_to_be_asked_for(painter):
    page = painter(TACTICS.replace("1in", "3in") + "columns = 100\nrows = 100\n")
    choose(page, "Wide")
    drag(page, "Water", (50, 0), (50, 99))
    assert [row.count("U") for row in rows(page)] == [0] * 49 + [100] * 3 + [0] * 48
    expect(page.locator(".faults .problem")).to_have_count(0)
    press(page, "Check it and show the board")
    expect(page.locator(".faults .problem")).to_contain_text("The mat would be")


def test_a_kit_that_was_changed_elsewhere_is_not_painted_over(painter):
    page = painter(FIELD)
    write("kit.toml", FIELD + "# mine\n")
    drag(page, "Water", (0, 0))
    expect(saved(page).locator("#alert")).to_contain_text("changed outside this page")
    assert kit_text() == FIELD + "# mine\n"


@pytest.mark.parametrize(
    "change",
    [
        {"grid": [["X"]]},
        {"grid": [[".", "."], ["."]]},
        {"grid": [["."] * 101]},
        {"grid": []},
        {"grid": [['"""']]},
        {"ready": ["Atlantis", 5, 5]},
        {"ready": ["Random", 1, 1]},
        {"ready": ["Random", 101, 5]},
        {"text": "not a kit"},
        {},
    ],
)
def test_what_is_not_a_map_is_refused(client, change):
    write("kits/kit.toml", FIELD)
    seen = {"kit.toml": version_of(Path("kits/kit.toml").read_bytes())}
    assert client.post("/kits/kit.toml/map", json={**change, "seen": seen}).status_code == 422
    assert Path("kits/kit.toml").read_text(encoding="utf-8") == FIELD


def test_only_a_game_with_a_map_has_the_tab(client):
    for variant, has_map in (("tactics", True), ("war", True), ("zones", False)):
        write("kits/kit.toml", f'variant = "{variant}"')
        assert ('href="/kits/kit.toml/map"' in client.get("/kits/kit.toml/").text) == has_map
        assert client.get("/kits/kit.toml/map").status_code == (200 if has_map else 302)


def war_kit(**map_keys):
    kit = load_variant("war").kit
    return kit(variant="war", map=type(kit(variant="war").map)(**map_keys))


@given(st.data(), st.integers(1, 6))
def test_a_war_map_reads_back_as_it_was_written(data, columns):
    paintable = load_variant("war").paintable
    marks = st.sampled_from([*(brush.mark for brush in paintable.brushes), "WUB"])
    grid = tuple(data.draw(st.lists(st.tuples(*[marks] * columns), min_size=1, max_size=6)))
    assert paintable.read(war_kit(layout=paintable.write(grid)["layout"]), None, PriorState()) == grid


def test_a_war_warns_only_of_what_would_move():
    def dealt(*outline, **more):
        return PriorState("war", {"asked": {"outline": list(outline)}, **more})

    warning, pinned, wider = load_variant("war").paintable.warning, war_kit(layout="W ?"), war_kit(layout="W ? ?")
    assert warning(pinned, war_kit(layout="? ? ."), dealt("??")) == ""
    assert warning(pinned, wider, PriorState()) == ""
    assert warning(war_kit(shape="continent"), war_kit(shape="continent"), dealt("a continent of 10 by 8")) == ""
    assert "afresh" in warning(pinned, wider, dealt("??")) and warning(wider, pinned, dealt("??")) == ""
    assert "Play has begun" in warning(pinned, wider, dealt("??", play={}))
    # On an outline that is not the table's, a colour changes nothing either.
    assert "only for a new war" in warning(wider, war_kit(layout="W U ?"), dealt("??", play={}))
    assert "new Top Land" in warning(pinned, war_kit(layout="W U"), dealt("??", play={}))
