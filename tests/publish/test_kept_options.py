"""Slips of the hand lose nothing: forgotten options, deleted output, and a record that disagrees with the paper."""

import csv
import io
import json
import shlex
import shutil
from pathlib import Path

import pytest
from support import snapshot, texts, write
from war_table import listing, shoebox

import printkit

NIGHT = """variant = "tactics"
[map]
columns = 4
rows = 4
square = "1in"
[event]
roster = "names.txt"
pairing = "swiss"
"""
OUT, RECORD = Path("output/night"), Path("night.record.json")
FORM = OUT / "results-to-fill.csv"


@pytest.fixture
def refused(run):
    """Runs a command that must stop with every file as it was, and returns what it said."""

    def one(line):
        before, result = snapshot("."), run(*shlex.split(line))
        assert result.exit_code == 1 and snapshot(".") == before, (line, result.output)
        return " ".join(result.stderr.split())

    return one


@pytest.fixture
def night():
    write("night.toml", NIGHT)
    write("names.txt", "Ann\nBo\nCy\nDi\n")


@pytest.fixture
def mid_event(night, do):
    do("build night.toml", "printed night.toml", "event result 1 2-0")


@pytest.fixture
def war(do):
    write("mine.csv", listing(shoebox(1, 200)))
    do("build war mine.csv", "printed war")
    return manifest("war")["game"]


def manifest(name="night"):
    return json.loads(Path("output", name, "manifest.json").read_bytes())


def tables():
    return [round["tables"] for round in manifest()["event"]["rounds"]]


def points(do):
    do("event standings")
    return {row["name"]: row["points"] for row in manifest()["event"]["standings"]}


def decks(game):
    return [(region["name"], region["land"], region["deck"]) for region in game["regions"]], game["spellbooks"]


def test_a_campaign_keeps_its_collection(do, war):
    assert "goes on with mine.csv" in do("campaign end-turn war", "build war")
    assert decks(manifest("war")["game"]) == decks(war)
    do("build war mine.csv")
    assert decks(manifest("war")["game"]) == decks(war)


def test_a_campaign_outlives_its_output_folder(do, war):
    do("campaign end-turn war")
    shutil.rmtree("output")
    assert "South's turn ended" in do("campaign end-turn war")
    assert decks(manifest("war")["game"]) == decks(war)


def test_a_swap_outlives_a_forgotten_seed(night, do):
    do("build night.toml --seed 7")
    [[[one, _], [other, _]]] = tables()
    do(f"event swap {one} {other}", "printed night.toml")
    swapped = tables()
    for line in ("build night.toml", "build night.toml --seed 7"):
        do(line)
        assert tables() == swapped and swapped[0][0][0] == other and not (OUT / "changes.pdf").exists()


@pytest.mark.parametrize(
    "slip", [lambda: None, lambda: shutil.rmtree("output"), lambda: write(OUT / ".printkit.json", "{")]
)
def test_an_event_keeps_its_rounds_and_cut(night, do, slip):
    do("build night.toml --set event.rounds=2 --set event.cut=4", "event result 1 2-0")
    slip()
    assert "2 rounds, and then a top 4" in do("build night.toml")


def test_python_starts_from_the_same_options_and_forget_drops_them(night, do):
    do("build night.toml --set event.rounds=1 --paper a4", "printed night.toml")
    assert "A4" in printkit.build("night.toml", format="pdf", settings={"title": "New"}).parts["slips"].paper
    assert "Letter" in printkit.build("night.toml", format="pdf", forget=True).parts["slips"].paper


def test_an_option_or_an_edit_of_the_kit_replaces_its_own_value_only(night, do):
    do("build night.toml --set event.rounds=2 --paper a4", "printed night.toml")
    said = do("build night.toml --set event.rounds=3")
    assert "3 rounds" in said and "A4" in said
    write("night.toml", NIGHT + "rounds = 1\n")
    said = do("build night.toml")
    assert "takes the place of --set event.rounds=2" in said and "1 round" in said and "A4" in said


def test_a_kit_that_is_not_in_use_depends_only_on_what_it_is_given(night, do):
    assert "A4" not in do("build night.toml --paper a4", "build night.toml")


@pytest.mark.parametrize("later", ["", "--paper letter", "--paper a3"])
def test_nothing_is_new_without_the_options_or_on_other_paper(do, later):
    do("build tactics --table 75x120cm --paper a4", "printed tactics", f"build tactics {later}")
    assert manifest("tactics")["changes"] == {"parts": [], "pieces": []}
    assert not Path("output/tactics/changes.pdf").exists()


def test_a_build_that_was_never_printed_does_not_spoil_the_next(do, war):
    whole = Path("mine.csv").read_text()
    write("mine.csv", listing(shoebox(2, 400)))
    do("build war")
    assert decks(manifest("war")["game"]) != decks(war)
    write("mine.csv", whole)
    do("build war")
    assert decks(manifest("war")["game"]) == decks(war) and not Path("output/war/changes.pdf").exists()


def test_undoing_a_printed_repair_lists_the_cards_to_move_back(do, war):
    box = shoebox(1, 200)
    gone = next(name for name in war["regions"][0]["deck"] if name in box and "," not in name)
    write("mine.csv", listing({**box, gone: 0}))
    assert f"Take {gone} out of A1" in do("build war")
    do("printed war", "undo war")
    write("mine.csv", listing(box))
    do("build war")
    moves = texts("output/war/changes.pdf")[0].split("Move, in this order")[1].split("Throw away")[0]
    assert f"out of A1, and put in {gone}" in moves and decks(manifest("war")["game"]) == decks(war)


def test_a_renamed_kit_names_the_record_beside_it(mid_event, do, refused):
    Path("night.toml").rename("friday.toml")
    for line in ("build friday.toml", "event result 2 2-0 -k friday.toml"):
        assert "night.record.json" in refused(line)
    RECORD.rename("friday.record.json")
    assert "waiting for table 2" in do("build friday.toml", "event status -k friday.toml")
    assert manifest("friday")["changes"]["parts"] == ["standings"]


def test_a_new_kit_beside_an_abandoned_record_starts_once_it_is_told_to(mid_event, do):
    Path("night.toml").rename("friday.toml")
    said = do("build friday.toml --redraw", "build friday.toml", "event status -k friday.toml")
    assert "waiting for tables 1 and 2" in said


@pytest.mark.parametrize("has_output", [True, False])
@pytest.mark.parametrize("is_deleted", [True, False])
def test_a_record_that_is_behind_the_paper_replaces_nothing(mid_event, do, refused, is_deleted, has_output):
    older = RECORD.read_bytes()
    do("event result 2 2-0", "event pair", "printed night.toml")
    write(FORM, FORM.read_text() + "my notes\n")
    RECORD.unlink() if is_deleted else write(RECORD, older)
    if not has_output:
        shutil.rmtree("output")
    for line in ("build night.toml", "event result 2 0-2", "printed night.toml", "undo night.toml"):
        assert "behind the paper" in refused(line)


def test_an_older_record_is_told_even_after_an_undo_and_may_be_trusted(mid_event, do, refused):
    older = RECORD.read_bytes()
    do("event result 2 2-0", "undo night.toml")
    write(RECORD, older)
    assert "--trust-record" in refused("build night.toml")
    assert "waiting for table 2" in do("build night.toml --trust-record", "event status")


@pytest.mark.parametrize("stop", [PermissionError(13, "Permission denied"), KeyboardInterrupt()])
def test_an_order_whose_sheets_fail_says_what_was_recorded(mid_event, do, run, monkeypatch, stop):
    do("event result 2 2-0")
    before, real, stops = snapshot(OUT), Path.replace, [stop]

    def replace(source, target):
        if stops and OUT / "pairings.pdf" in (source, Path(target)):
            raise stops.pop()
        return real(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    result = run("event", "pair")
    said = " ".join(result.stderr.split())
    assert result.exit_code != 0 and "This is recorded" in said and "Round 2" in said and "build night.toml" in said
    assert snapshot(OUT) == before
    do("build night.toml")
    assert "Round 2" in texts(OUT / "pairings.pdf")[0]


def test_two_names_are_corrected_on_the_roster_at_once(mid_event, do):
    do("event result 2 2-0")
    before = points(do)
    write("names.txt", "Anne\nBob\nCy\nDi\n")
    do("event rename Ann Anne", "event rename Bo Bob")
    assert points(do) == {{"Ann": "Anne", "Bo": "Bob"}.get(name, name): own for name, own in before.items()}


def scored(form, table, wins, losses):
    rows, filled = list(csv.DictReader(io.StringIO(form))), io.StringIO()
    rows[table - 1] |= {"wins": wins, "losses": losses}
    writer = csv.DictWriter(filled, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return filled.getvalue()


def test_only_the_edited_rows_of_an_older_form_count(mid_event, do):
    do("build night.toml")
    [[[first, second], [third, fourth]]], older = tables(), FORM.read_text(encoding="utf-8-sig")
    do("event correct 1 0-2", "build night.toml")
    write(FORM, scored(older, 2, 2, 0))
    do("build night.toml")
    found = points(do)
    assert (found[first], found[second], found[third], found[fourth]) == (0, 3, 3, 0)


def test_another_results_file_leaves_the_earlier_round_standing(night, do):
    do("build night.toml")
    for number in (1, 2):
        rows = "".join(f"{number},{one},{other},2-0\n" for one, other in tables()[number - 1])
        write(f"round{number}.csv", "round,player,opponent,result\n" + rows)
        write("night.toml", NIGHT + f'rounds = 3\nresults = "round{number}.csv"\n')
        do("build night.toml")
    assert sorted(points(do).values()) == [0, 3, 3, 6]


def test_looking_at_the_standings_takes_nothing_away(night, do):
    write("night.toml", NIGHT.replace("swiss", "scheduled"))
    do("build night.toml", "printed night.toml", "event result 1 2-0", "event result 2 2-0")
    before = {path.name for path in OUT.glob("*.pdf")}
    do("event standings")
    assert before <= {path.name for path in OUT.glob("*.pdf")} and "Round 2" in texts(OUT / "pairings.pdf")[0]


def test_a_kit_file_copied_from_a_starter_does_not_take_its_war(do, war):
    do("campaign end-turn war", "init war .")
    assert '"has_begun": false' in do("campaign status war.toml --json")
    assert '"turn": "South"' in do("campaign status war --json")


@pytest.mark.parametrize(("content", "words"), [("{", "damaged"), ('{"version": 99}', "newer printkit")])
def test_a_damaged_or_newer_box_is_refused_and_left(mid_event, refused, content, words):
    write("printkit-box.json", content)
    assert words in refused("build night.toml") and words in refused("event result 2 2-0")


def test_without_the_box_play_is_kept(mid_event, do):
    Path("printkit-box.json").unlink()
    assert "waiting for table 2" in do("build night.toml", "event status")


def test_status_says_when_it_shows_a_build_that_is_not_on_the_table(do, war):
    assert "not marked as printed" in do("build war --seed 9", "campaign status war")
    assert "not marked" not in do("undo war", "campaign status war")
