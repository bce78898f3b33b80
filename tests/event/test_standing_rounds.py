"""What has been paired stands, whatever happens to the kit's files."""

import hashlib
import json
from pathlib import Path

import pytest
from event_desk import Event, changed, scored
from support import build, numbered, write

import printkit
from printkit.common.report import PrintkitError
from printkit.reading.files import TEMPLATES

SWISS = 'variant = "tactics"\n[event]\nroster = "players.csv"\npairing = "swiss"\n'


def test_a_corrected_score_leaves_the_next_round():
    event = Event(numbered(16), pairing="swiss")
    rows = scored(1, event.tables())
    event.results(rows)
    second = event.build().tables(2)
    event.results([rows[0].replace("2-0", "0-2"), *rows[1:]])
    assert event.build().tables(2) == second and not event.moves
    assert "results.csv:2: This row takes the place of" in event.notes
    assert event.points()[event.tables(1)[1][1]] == 3


@pytest.mark.parametrize("pairing", ["swiss", "scheduled"])
@pytest.mark.parametrize(("variant", "count"), [("tactics", 12), ("tactics", 11), ("zones", 15)])
def test_a_change_of_roster_changes_only_the_tables_that_must(variant, count, pairing):
    names = numbered(count)
    event = Event(names, variant, pairing=pairing, rounds=3)
    record, first = event.record, event.tables(1)
    event.roster(sorted(names, reverse=True))
    assert event.build().record is record
    event.roster(["Late", *names])
    assert len(changed(first, event.build().tables(1))) == (0 if count == 12 else 1)
    assert "Late" in event.seated(1) and "Late" in event.moves[0]
    for gone in ([], [f"{first[2][0]},,,0"]):
        event.record = record
        event.roster([name for name in names if name != first[2][0]] + gone)
        assert changed(first, event.build().tables(1)) == [2] and first[2][0] not in event.seated(1)


def test_an_emptied_table_renumbers_no_other():
    event = Event(numbered(8), pairing="swiss")
    first = event.tables()
    event.do("drop", player=first[2][0])
    assert event.moves == [f"Round 1: {first[2][1]} has a bye.", "Round 1: table 2 is not used."]
    [round] = event.build().plan.facts["event"]["rounds"]
    assert round["numbers"] == [1, 4, 3] and round["tables"] == [first[1], first[4], first[3]]


def test_a_schedule_stands_when_results_are_named():
    event = Event(numbered(8), rounds=3)
    drawn = event.rounds
    event.results(scored(1, event.tables(1)))
    assert event.build().rounds == drawn and event.plan.facts["event"]["pairing"] == "scheduled"


@pytest.mark.parametrize("count", [6, 8, 12])
def test_tables_as_played_stand_and_later_rounds_avoid_them(count):
    event = Event(numbered(count), rounds=5)
    a, b = event.tables(2)[1]
    rest = [[name for name in table if name not in (a, b)] for table in event.tables(1).values()]
    played = [[a, b], [table[0] for table in rest if len(table) == 1], *(table for table in rest if len(table) == 2)]
    event.results(scored(1, dict(enumerate(played))))
    assert sorted(event.build().tables(1).values()) == sorted(played)
    assert not event.repeats() and len(event.rounds) == 5 and event.moves[0].startswith("Round 2")
    assert sum(event.points().values()) == 3 * len(played)


def test_larger_tables_as_played_stand_too():
    event = Event(numbered(16), "zones", rounds=2)
    tables, (a, b) = event.tables(1), event.tables(2)[1][:2]
    mine, theirs = (next(table for table in tables.values() if name in table) for name in (a, b))
    other = next(name for name in mine if name != a)
    traded = {b: other, other: b}
    rows = [f"1,{at},{traded.get(n, n)},{'loss' if s else 'win'}" for at, t in tables.items() for s, n in enumerate(t)]
    event.results(rows, "round,table,player,result")
    assert any({a, b} <= set(table) for table in event.build().tables(1).values()) and theirs != mine
    assert not event.repeats()


@pytest.mark.parametrize("was_paired", [False, True])
def test_unscored_rows_are_the_next_rounds_tables(was_paired):
    event = Event("ABCDEF", pairing="swiss")
    played = ["1,A,B,2-0", "1,C,D,2-0", "1,E,F,2-0"]
    if was_paired:
        event.results(played)
        event.build()
    event.results([*played, "2,A,D,", "2,C,F,"])
    assert sorted(map(sorted, event.build().tables(2).values())) == [["A", "D"], ["B", "E"], ["C", "F"]]


@pytest.mark.parametrize("keys", ["", 'results = "out/results-to-fill.csv"'])
def test_the_form_is_used_where_it_lies(keys):
    write("players.csv", "A\nB\nC\nD")
    form = build(SWISS + keys, "standings").folder / "results-to-fill.csv"
    for number in (1, 2):
        filled = form.read_bytes().replace(b",,,,", b",2,1,0,")
        form.write_bytes(filled)
        event = build(SWISS + keys, "standings").manifest["event"]
        assert event["standings"][0]["points"] == 3 * number and len(event["rounds"]) == 2
    assert build(SWISS + keys, "standings").manifest["event"] == event
    assert Path("out/results-to-fill-yours-1.csv").read_bytes().count(b",2,1,0,") == 2


def test_another_seed_draws_afresh_only_before_play():
    event = Event(numbered(12), rounds=3)
    first = event.rounds
    second = event.build(seed=2).rounds
    assert second != first and "afresh" in event.moves[0]
    event.do("result", table=1, score="2-0")
    assert event.rounds == second, "an order never redraws, whatever the kit's seed"
    assert event.build(seed=3).rounds == second and "--redraw" in event.notes
    third = event.build(seed=3, redraw=True).rounds
    assert third[0] == second[0] and third[1:] != second[1:] and not event.repeats()
    assert sum(event.points().values()) == 3


def test_drawn_teams_stand():
    names = numbered(9)
    event = Event(names, "allegiances")
    teams = event.record.saved_state["event"]["teams"]
    event.roster([*reversed(names[1:]), "Late"])
    assert event.build().record.saved_state["event"]["teams"] == {n: teams[n] for n in names[1:]} | {
        "Late": teams["P1"]
    }


def test_pieces_keep_their_colours_when_the_roster_is_sorted():
    event = Event("ABCD", "magic")
    event.roster("EDBA")
    assert {seat.name: seat.livery for seat in event.build().plan.seats} == {"A": 0, "B": 1, "E": 2, "D": 3}


def test_a_file_and_an_order_never_disagree_in_silence():
    event = Event("AB", pairing="swiss", rounds=1)
    event.results(["1,A,B,2-0"])
    event.build().do("result", players=["b"], score="2-1", correction=True)
    for _ in range(2):
        assert event.points() == {"B": 3, "A": 0}
        assert "results.csv:2: This row is out of date" in event.notes and "B beat A 2–1" in event.notes
    event.results(["1,A,B,1-1"])
    assert event.points() == {"A": 1, "B": 1} and "takes the place of" in event.notes
    event.results([])
    assert event.points() == {"A": 0, "B": 0} and "no longer has" in event.notes


def test_a_player_with_results_is_not_lost_to_a_change_of_spelling():
    event = Event(["Jhon", "B"], pairing="swiss", rounds=2)
    event.do("result", players=["jh"])
    event.roster(["John", "b"])
    with pytest.raises(PrintkitError, match='event rename "Jhon" "John"'):
        event.build()
    event.do("rename", player="jh", name="john")
    assert event.points() == {"John": 3, "b": 0}


def test_a_folder_from_before_records_gives_its_rounds():
    rounds = [
        {"tables": [["A", "E"], ["C", "B"]], "byes": ["D"]},
        {"tables": [["D", "B"], ["A", "C"]], "byes": ["E"]},
    ]
    released = {"variant": "tactics", "title": "Tactics", "parts": {}, "game": {}}
    write(
        "out/manifest.json", json.dumps(released | {"event": {"pairing": "swiss", "rounds": rounds, "standings": []}})
    )
    digest = hashlib.sha256(Path("out/manifest.json").read_bytes()).hexdigest()
    write("out/.printkit.json", json.dumps({"files": {"manifest.json": [digest]}, "parts": {}, "previews": {}}))
    write("players.csv", "A\nB\nC\nD\nE")
    write("results.csv", "round,player,opponent,wins,losses\n1,A,E,2,0\n1,C,B,2,1\n1,D,bye")
    assert build(SWISS + 'results = "results.csv"', "pairings").manifest["event"]["rounds"] == rounds


def test_the_record_of_an_event_version_1():
    draws = {
        "event": {"seed": 1, "swiss": True, "added": {"E": {}}, "attendance": {"E": {"1": False, "2": True}}},
        "round 1": {"tables": [["A", "B"], ["C", "D"]], "byes": [], "numbers": [1, 3]},
        "results 1": {"A": "win 2-1-0", "B": "loss 1-2-0", "C": "draw", "D": "draw"},
    }
    write("players.csv", "A\nB\nC\nD")
    record = {"version": 1, "variant": "tactics", "draws": draws, "last_number": 1, "steps": []}
    write("kit.record.json", json.dumps(record))
    event = build(SWISS, "pairings").manifest["event"]
    assert [row["points"] for row in event["standings"]] == [3, 1, 1, 0, 0] and len(event["rounds"][1]["byes"]) == 1
    for damage in ({"results 1": {"A": "won?"}}, {"round 1": {"tables": [["A", "A"]], "byes": []}}):
        write("other.record.json", json.dumps(record | {"draws": draws | damage}))
        Path("printkit-box.json").unlink(missing_ok=True)
        with pytest.raises(PrintkitError, match="The record is damaged"):
            printkit.build(write("other.toml", SWISS), only=["pairings"])


def test_each_tables_own_draws_stand_once_play_has_begun():
    event = Event(numbered(9), "allegiances")
    tables = event.record.saved_state["event tables"]
    assert tables["kinds"][0]["draws"] and tables["kinds"][0]["copies"] == 1
    event.do("result", players=["P1"])
    assert event.build(seed=5).record.saved_state["event tables"] == tables


def test_a_war_magic_tables_deal_stands_when_the_collection_grows():
    collection = (TEMPLATES / "starters/war/collection.csv").read_text(encoding="utf-8")
    write("players.csv", "A\nB\nC\nD")
    toml = 'variant = "war"\ncollection = "box.csv"\n[map]\nrows = 3\ncolumns = 4\n[event]\nroster = "players.csv"'
    write("box.csv", collection)
    regions = build(toml, "pairings").game["regions"]
    head, *rows = collection.splitlines()
    write("box.csv", "\n".join([head, *reversed(rows), rows[40]]))
    assert build(toml, "pairings").game["regions"] == regions
