"""The event desk and the projector, in a real browser and as their scripts call the server."""

import html
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support import LONG_NAME, numbered, snapshot, texts, write

from printkit.event.clock import RoundClock
from printkit.event.rules.score_parsing import impossible, parse_score, usual_draw, usual_wins

NAMES = ["Ann", "Bo", "Cy", "Di", "<b>Ed</b>", LONG_NAME]
DESK, DESK_PAGE, WALL = "/kits/kit.toml/event/", "kits/kit.toml/event/", "kits/kit.toml/projector/"


def record(path="kits/kit.record.json"):
    return json.loads(Path(path).read_text(encoding="utf-8"))["draws"]


@pytest.fixture
def paired(run):
    """Pairs round 1 from the terminal, and returns a way to give other commands."""

    def command(*words):
        result = run("event", *words, "--kit", "kits/kit.toml", "-o", "kits/output/kit")
        assert result.exit_code == 0, result.output

    def pair(names=NAMES, keys="rounds = 2", variant="tactics"):
        write("kits/players.txt", "\n".join(names))
        write("kits/kit.toml", f'variant = "{variant}"\n[event]\nroster = "players.txt"\npairing = "swiss"\n{keys}')
        run("build", "kits/kit.toml", "-o", "kits/output/kit", "--only", "pairings", "--format", "pdf")
        return command

    return pair


class Screen:
    """A desk that stays as it was last answered, until it looks again."""

    def __init__(self, client):
        self.client = client
        self.look()

    def look(self):
        answer = self.client.get(f"{DESK}view").json
        self.seen, self.html = answer["saved"], answer["html"]

    def post(self, address, status=200, **fields):
        answer = self.client.post(DESK + address, json={"seen": self.seen, **fields})
        assert answer.status_code == status, answer.json
        if "html" in answer.json:
            self.seen, self.html = answer.json["saved"], answer.json["html"]
        return " ".join(answer.json.get("problems", ()))

    def result(self, table, score, status=200):
        written = re.search(rf'id="table-{table}".*?data-result="(.*?)"', self.html)[1]
        return self.post("command", status, command=json.loads(html.unescape(written)) | {"score": score})


def finish_the_round(page):
    expect(page.locator(".is-out").first).to_be_visible()
    for left in reversed(range(page.locator(".is-out").count())):
        page.locator(".is-out [data-winner]").first.click()
        expect(page.locator(".is-out")).to_have_count(left)


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return " ".join(" ".join(texts(download.value.path())).split())


def fill_in(page, button, *answers):
    page.get_by_role("button", name=button, exact=True).click()
    for field, answer in enumerate(answers):
        page.locator("dialog[open] input").nth(field).fill(answer)
    with page.expect_response("**/command?*") as answer:
        page.locator("dialog[open] .closing button").first.click()
    if "question" in answer.value.json():
        page.get_by_role("button", name="Move them").click()
    expect(page.locator("dialog")).to_be_hidden()


def test_a_night_from_pasted_names_to_a_champion(visit):
    page, saved = visit(), "my-kit/tournament.record.json"
    page.get_by_role("button", name="An event night").click()
    page.get_by_label("Players", exact=True).fill("\n".join(NAMES))
    page.get_by_label("Rounds").fill("1")
    page.get_by_label("Top cut").fill("2")
    page.keyboard.press("Tab")
    expect(page.locator("#outlook")).to_contain_text("6 players, 3 tables, 1 round, and then a top 2")
    assert not Path(saved).exists()
    page.get_by_role("button", name="Pair round 1").click()
    assert "<b>Ed</b>" in downloaded(page, "Pairings")
    one, other = record(saved)["round 1"]["tables"][1]
    page.get_by_role("button", name=f"{other} wins 2–1").click()
    expect(page.locator("#news")).to_contain_text(f"table 2: {other} beat {one} 2–1")
    assert record(saved)["results 1"] == {one: "loss 1-2-0", other: "win 2-1-0"}
    page.get_by_label("Change the result of table 2").click()
    page.get_by_role("button", name="Clear the result").click()
    expect(page.locator("#round")).to_contain_text("3 of 3 tables out")
    finish_the_round(page)
    assert "After round 1 of 1" in downloaded(page, "↓ Standings")
    assert "round 2" not in record(saved)
    page.get_by_role("button", name="Make the top 2").click()
    expect(page.locator("#round h2")).to_have_text("Final")
    expect(page.get_by_label("Table 1 draws")).to_have_count(0)
    finish_the_round(page)
    page.locator("#pane-bracket").click()
    expect(page.locator(".champion")).to_have_text(record(saved)["round 2"]["tables"][0][0])


def test_a_player_who_is_out_of_the_cut_is_marked(client, paired):
    command = paired(keys="rounds = 1\ncut = 4")
    for words in (*(("result", table, "2-0") for table in "123"), ("pair",)):
        command(*words)
    html = client.get(f"{DESK}view?pane=standings").json["html"]
    assert html.count("<i>out of the cut</i>") == html.count('class="is-gone"') == 2


def held_view(page, action):
    """The next view is fetched at once, and reaches the page only when what this returns is called."""
    held = []
    page.route("**/view?*", lambda route: held.append((route, route.fetch())), times=1)
    action()
    while not held:
        page.wait_for_timeout(20)
    route, answer = held[0]
    return lambda: route.fulfill(response=answer)


def test_the_desks_own_download_is_no_change_from_outside(visit, paired):
    paired(NAMES[:4])
    page = visit("kits/kit.toml", DESK_PAGE)
    finish_the_round(page)
    held_view(page, lambda: downloaded(page, "↓ Standings"))
    page.get_by_role("button", name="Pair round 2").click()
    expect(page.locator("#round h2")).to_contain_text("Round 2")


def test_a_slow_view_never_takes_a_result_off_the_screen(visit, paired):
    paired(NAMES[:4])
    page = visit("kits/kit.toml", DESK_PAGE)
    release = held_view(page, page.locator("#pane-tables").click)
    page.locator(".is-out [data-winner]").first.click()
    expect(page.locator(".is-out")).to_have_count(1)
    # Otherwise the page would put itself right at its next look at the files.
    page.route("**/changed", lambda route: route.fulfill(json={}))
    with page.expect_response("**/view?*") as late:
        release()
    late.value.finished()
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.locator(".is-out").count() == 1


def test_any_kit_becomes_an_event_and_stops_being_one(visit):
    write("kits/kit.toml", text := 'variant = "commander"\n')
    page = visit("kits/kit.toml")
    page.get_by_role("link", name="Event").click()
    names = page.get_by_label("Players", exact=True)
    names.fill("Ann")
    expect(page.locator(".faults .problem")).to_be_visible()
    names.fill("")
    expect(page.get_by_label("Rounds")).to_be_disabled()
    assert Path("kits/kit.toml").read_text().strip() == text.strip()
    names.fill("\n".join(numbered(8)))
    page.get_by_role("button", name="Pair round 1").click()
    page.get_by_label("Table 2 draws").click()
    pod = record()["round 1"]["tables"][0]
    page.get_by_role("button", name=f"{pod[2]} won").click()
    expect(page.locator("#pair")).to_be_visible()
    assert [record()["results 1"][name] for name in pod] == ["loss", "loss", "win", "loss"]
    assert record()["event"]["swiss"]


def test_players_come_go_and_move(visit, paired):
    paired()
    page = visit("kits/kit.toml", DESK_PAGE, viewport={"width": 360, "height": 740})
    fill_in(page, "Add", "Lee Park")
    expect(page.locator("#news")).to_contain_text("Lee Park has a bye")
    fill_in(page, "Give a bye", "ann")
    assert record()["round 1"]["byes"] == ["Ann"]
    fill_in(page, "Swap", "ann", "bo")
    assert record()["round 1"]["byes"] == ["Bo"]
    fill_in(page, "Drop", "bo")
    assert record()["round 1"]["byes"] == []
    fill_in(page, "Bring back", "bo")
    fill_in(page, "Fix a table", "cy", "2")
    assert "Cy" in record()["round 1"]["tables"][1]
    fill_in(page, "Keep apart", "cy", "di")
    fill_in(page, "Pair again")
    fill_in(page, "Rename", "cy", "Cy Okafor")
    assert record()["event"]["fixed"] == {"Cy Okafor": 2}
    assert Path("kits/players.txt").read_text(encoding="utf-8").split("\n")[2] == "Cy Okafor"
    page.get_by_label("Cancel: Cy Okafor and Di are kept apart").click()
    expect(page.locator(".arrangements li")).to_have_count(1)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".arrangements li")).to_have_count(2)
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_label("Name", exact=True).fill("ann")
    page.keyboard.press("Enter")
    refusal = ["Ann is already in the event. After a drop, use “Bring back”.", "Bring back"]
    expect(page.locator("dialog .faults li")).to_have_text(refusal)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_undo_after_rename_brings_the_old_name_back_and_play_goes_on(visit, paired):
    paired(NAMES[:4])
    page, roster = visit("kits/kit.toml", DESK_PAGE), Path("kits/players.txt").read_bytes()
    fill_in(page, "Rename", "cy", "Cy Okafor")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#news")).to_contain_text("Undone")
    assert Path("kits/players.txt").read_bytes() == roster
    finish_the_round(page)
    assert sorted(record()["results 1"]) == NAMES[:4]
    expect(visit("kits/kit.toml", WALL).get_by_text("Cy", exact=True).first).to_be_visible()


def test_a_command_that_moves_people_at_another_table_asks_first(visit, paired):
    paired(numbered(7), variant="commander")
    page, before = visit("kits/kit.toml", DESK_PAGE), record()
    page.get_by_role("button", name="Drop", exact=True).click()
    page.get_by_label("Player", exact=True).fill(before["round 1"]["tables"][1][0])
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("This moves people at other tables")
    assert record() == before
    page.get_by_role("button", name="Move them").click()
    expect(page.locator("#news")).to_contain_text("drops")
    fill_in(page, "Bring back", before["round 1"]["tables"][1][0])
    assert record()["round 1"] == before["round 1"]


def test_in_the_last_round_the_forms_choose_a_round_that_exists(visit, paired):
    paired(NAMES[:4], "rounds = 1")("result", "1", "2-0")
    page = visit("kits/kit.toml", DESK_PAGE)
    for button in ("Add", "Drop"):
        page.get_by_role("button", name=button, exact=True).click()
        expect(page.locator("#command-round option")).to_have_text(["Round 1, which is under way"])
        page.get_by_role("button", name="Cancel").click()


def test_a_round_that_is_undone_and_paired_anew_has_a_full_clock(visit, paired):
    paired(NAMES[:4])
    page = visit("kits/kit.toml", DESK_PAGE)
    finish_the_round(page)
    for is_again in (False, True):
        page.get_by_role("button", name="Pair round 2").click()
        expect(page.locator("#round h2")).to_contain_text("Round 2")
        expect(page.locator("#clock-run")).to_have_text("Start")
        if not is_again:
            page.click("#clock-run")
            expect(page.locator("#clock-run")).to_have_text("Pause")
            page.get_by_role("button", name="Undo").click()


def test_a_pods_other_result_with_nobody_ticked_asks(visit, paired):
    paired(NAMES[:4], variant="commander")
    page = visit("kits/kit.toml", DESK_PAGE)
    page.get_by_text("Other…").click()
    page.get_by_role("button", name="Record").click()
    expect(page.locator("dialog .faults")).to_contain_text("Tick the players who drew")
    assert "results 1" not in record()


def test_a_slip_is_entered_by_keyboard_alone(visit, paired):
    paired(numbered(40))
    page = visit("kits/kit.toml", DESK_PAGE)
    page.wait_for_selector("#get-pairings")
    page.keyboard.type("/1")
    expect(page.locator("[data-table]:visible")).to_have_count(1)
    for key in ("2", "Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#find")).to_have_value("")
    expect(page.locator("#find")).to_be_focused()
    assert record()["results 1"][record()["round 1"]["tables"][11][0]] == "win 2-1-0"
    page.get_by_label("Only tables out").check()
    expect(page.locator("[data-table]:visible")).to_have_count(19)


def test_once_it_is_printed_only_the_changes_are_offered(visit, paired):
    paired()
    page = visit("kits/kit.toml", DESK_PAGE)
    downloaded(page, "Result slips")
    page.get_by_role("button", name="I have printed").click()
    assert "Result slip" not in downloaded(page, "This round’s paper")
    page.get_by_role("button", name="I have printed").click()
    expect(page.locator("#paper")).to_contain_text("All on paper")
    finish_the_round(page)
    page.get_by_role("button", name="Pair round 2").click()
    expect(page.locator("#round h2")).to_contain_text("Round 2")
    assert "Round 2" in downloaded(page, "What has changed")
    page.get_by_role("button", name="I have printed").click()
    expect(page.locator("#paper")).to_contain_text("All on paper")


def test_the_projector_follows_the_desk_and_the_commands(visit, paired):
    command = paired(NAMES[:4], "rounds = 2\nminutes = 30")
    desk, wall = visit("kits/kit.toml", DESK_PAGE), visit("kits/kit.toml", WALL)
    expect(wall.locator(".roll b")).to_have_text(NAMES[:4])
    desk.get_by_label("Add a minute").click()
    expect(wall.get_by_role("timer")).to_have_text("31:00")
    steps = Path("kits/kit.record.json").read_bytes()
    desk.get_by_role("button", name="Start").click()
    expect(wall.get_by_role("timer")).to_contain_text("30:")
    desk.get_by_role("button", name="Pause").click()
    expect(desk.get_by_role("timer")).to_contain_text("paused")
    # Another server, as after a restart.
    expect(visit("kits", WALL).get_by_role("timer")).to_have_text(
        desk.get_by_role("timer").inner_text().replace("\n", " ")
    )
    assert Path("kits/kit.record.json").read_bytes() == steps
    for table in "12":
        command("result", table, "2-0")
    expect(wall.locator("#wall-head")).to_contain_text("Standings")
    desk.get_by_role("button", name="Pair round 2").click()
    expect(wall.get_by_role("timer")).to_have_text("30:00")


def test_the_projector_pages_through_every_name(visit, paired):
    paired(names := numbered(110))
    wall = visit("kits/kit.toml", WALL)
    wall.clock.install()
    wall.reload()
    expect(wall.locator("#page-number")).to_contain_text("page 1 of")
    shown = []
    for page in range(int(wall.locator("#page-number").inner_text().split()[-1])):
        expect(wall.locator("#page-number")).to_contain_text(f"page {page + 1} of")
        shown += wall.locator(".roll b:visible").all_inner_texts()
        assert wall.locator("#wall").evaluate("wall => wall.scrollHeight <= wall.clientHeight + 1")
        wall.clock.fast_forward(8_500)
    assert shown == sorted(names)


@pytest.mark.parametrize("others", [2, 30, 100])
def test_the_projector_cuts_no_name_short(visit, paired, others):
    paired(["Alexandra Montgomery", "Alexandra Montgomery-Featherstonehaugh", f"A{LONG_NAME[1:]}", *numbered(others)])
    wall = visit("kits/kit.toml", WALL)
    wall.evaluate("document.fonts.ready")
    expect(wall.locator(".roll b:visible", has_text="Featherstonehaugh")).to_have_attribute("style", re.compile("em"))
    spilt = "b => b.scrollWidth > b.clientWidth || b.parentNode.offsetHeight > b.closest('li').offsetHeight + 2"
    assert wall.locator(".roll b:visible").evaluate_all(f"all => all.filter({spilt}).map(b => b.textContent)") == []


def test_two_desks_enter_different_tables_but_never_overwrite(client, paired):
    paired()
    one, other, late = Screen(client), Screen(client), Screen(client)
    one.result(1, "2-0")
    other.result(2, "2-1")
    assert "has changed, so that was not entered" in late.result(1, "0-2", 422)
    late.look()
    other.result(1, "1-1")
    assert "drew 1–1" in late.result(1, "0-2", 422)
    assert sorted(record()["results 1"].values()) == ["draw 1-1-0", "draw 1-1-0", "loss 1-2-0", "win 2-1-0"]


def test_a_stale_screen_changes_nothing(client, paired):
    command = paired()
    stale = Screen(client)
    tables = record()["round 1"]["tables"]
    command("swap", tables[0][0], tables[1][0])
    stale.result(1, "2-0", 422)
    for table in "123":
        command("result", table, "2-0")
    command("pair")
    before = snapshot("kits")
    stale.result(3, "2-1", 422)
    stale.post("command", 409, command={"do": "drop", "player": "Ann"})
    stale.post("undo", 409)
    stale.post("clock", 409, action="start", round=1)
    assert snapshot("kits") == before


def test_the_room_stays_in_its_round_while_an_old_result_is_missing(client, paired):
    command = paired()
    for words in (*(("result", table, "2-0") for table in "123"), ("pair",), ("correct", "1", "clear", "--round", "1")):
        command(*words)
    assert "Round 2" in client.get(f"/{WALL}view").json["html"]
    assert "This is round 1. The room is in round 2." in Screen(client).html


def test_a_name_that_left_the_roster_is_mended_from_the_desk(client, paired):
    paired()("result", "ann", "2-0")
    write("kits/players.txt", "\n".join(["Anne", *NAMES[1:]]))
    desk = Screen(client)
    assert "use “Rename”" in desk.html
    assert client.get(f"{DESK}forms/rename").status_code == 200
    desk.post("command", command={"do": "rename", "player": "Ann", "name": "Anne"})
    before = snapshot("kits")
    desk.post("command", 422, command={"do": "rename", "player": "Anne", "name": "Bo"})
    assert record()["results 1"]["Anne"] == "win 2-0-0"
    assert snapshot("kits") == before


def test_another_file_in_the_clocks_place_is_left_alone(client, paired):
    paired()
    write("kits/kit.clock.json", '{"mine": 1}')
    assert "Move it away" in Screen(client).post("clock", 422, action="start", round=1)
    assert json.loads(Path("kits/kit.clock.json").read_text()) == {"mine": 1}


def test_the_clock_counts_only_while_it_runs():
    clock = RoundClock(1)
    for action, now in (("start", 100), ("start", 130), ("pause", 160), ("pause", 500), ("add", 600), ("add", 601)):
        clock = clock.after(action, now)
    assert (clock.left_when_started(50), clock.started) == (51 * 60, None)
    assert clock.after("reset", 700).left_when_started(50) == clock.in_round(2, 0).left_when_started(50) == 50 * 60


@pytest.mark.parametrize("best_of", range(1, 10))
def test_every_score_on_a_button_can_happen(best_of):
    scores = [parse_score(score) for score in (*usual_wins(best_of), usual_draw(best_of))]
    assert [score.outcome for score in scores] == ["win"] * ((best_of + 1) // 2) + ["draw"]
    assert not any(impossible(score, best_of) for score in scores)
