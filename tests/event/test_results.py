"""Results as organisers write them, and rounds that are not whole."""

import datetime
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import build, facts, notes, numbered, problems, workbook, write

SWISS = 'variant = "tactics"\n[event]\nroster = "players.csv"\nresults = "results.csv"\nrounds = 5\n'
PODS = SWISS.replace("tactics", "zones")
SCORED = "round,player,opponent,result\n"


def event(results, roster="A\nB", toml=SWISS, seed=1):
    write("players.csv", roster)
    write("results.csv", results)
    return facts(toml, seed=seed)["event"]


def points(*arguments):
    return {row["name"]: row["points"] for row in event(*arguments)["standings"]}


def rows(number, round, score="2-0"):
    return "".join(f"{number},{one},{other},{score}\n" for one, other in round["tables"])


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ("round,player,opponent,draws,result\n1,A,B,0,2-1", (3, 0)),
        ("Round,Player,Opponent,Wins,Loses\n1,A,B,1,2", (0, 3)),
        ("Round,Player 1,Player 2,Score 1,Score 2,Winner\n1,A,B,1,2,b", (0, 3)),
        *((SCORED + f"1,A,B,{words}", (0, 3)) for words in ("B won 2-1-0", "L 1-2", "0-2 (loss)")),
        (SCORED + "1,A,B,1-1-0 Draw", (1, 1)),
        (SCORED + "1,A,B,2-1\n1,B,A,1-2", (3, 0)),
        *((SCORED + f"1,A,B,{word}", (1, 1)) for word in ("0-0", "ID", "draw", "1-1-1")),
        (SCORED + "1,A,B,Double loss", (0, 0)),
        *(
            (workbook(kind, ("Players", "Name\nA\nB"), ("Results", SCORED + "1,A,B,0-2")), (0, 3))
            for kind in ("xlsx", "xls", "ods")
        ),
    ],
)
def test_ways_to_write_a_result(results, expected):
    assert points(results) == dict(zip("AB", expected, strict=True))


@pytest.mark.parametrize(
    ("results", "words"),
    [
        ("round,player,opponent,wins,losses,result\n1,A,B,2,0,1-2", "results.csv:2: These disagree"),
        ("round,player,opponent,result,winner\n1,A,B,2-1,B", "results.csv:2: These disagree"),
        ("round,player,opponent,wins,result\n1,A,B,1,2-0", "results.csv:2: These disagree"),
        ("Round,Player,Opponent,Wins,Defeats\n1,A,B,1,2", '"Defeats", but need'),
        (SCORED + "1,A,B,9-2", "results.csv:2: A best of 3 cannot end 9-2"),
        (SCORED + "1,A,B,2-2", "cannot end 2-2"),
        (SCORED + "1,A,A,2-0", "another player"),
        (SCORED + "1,A,bye,0-2", "A bye cannot be a loss"),
        (SCORED + "1,A,B,2-1\n1,B,A,2-1", "results.csv:3: B already plays round 1"),
        *((SCORED + f"1,A,B,{date}", "into a date") for date in ("01-Feb", "2/1/2027", "2027-02-01", "46419")),
        *(
            (
                workbook(kind, ("A", [SCORED.strip().split(","), [1, "A", "B", datetime.date(2027, 2, 1)]])),
                "into a date",
            )
            for kind in ("xlsx", "xls", "ods")
        ),
    ],
)
def test_what_cannot_happen_is_refused_by_row(results, words):
    write("players.csv", "A\nB")
    write("results.csv", results)
    assert words in problems(SWISS)[0]


def test_a_longer_match_is_a_key():
    assert points(SCORED + "1,A,B,3-2", "A\nB", SWISS + "best_of = 5") == {"A": 3, "B": 0}


@pytest.mark.parametrize(
    ("teams", "outcomes", "expected"),
    [
        ("    ", "win,win,win,win", "cannot all win"),
        ("XXYY", "win,loss,win,loss", "A and C cannot all win"),
        ("    ", "win,draw,draw,loss", "not drawn"),
        ("    ", "loss,loss,loss,loss", "Nobody won"),
        ("XXYY", "win,win,loss,loss", [3, 3, 0, 0]),
        ("XXYY", ",,,win", [0, 0, 3, 3]),
        ("    ", "draw,draw,loss,loss", [1, 1, 0, 0]),
    ],
)
def test_larger_tables(teams, outcomes, expected):
    roster = "name,team\n" + "".join(f"{name},{team}\n" for name, team in zip("ABCD", teams, strict=True))
    results = "round,table,player,result\n" + "".join(
        f"1,1,{name},{outcome}\n" for name, outcome in zip("ABCD", outcomes.split(","), strict=True)
    )
    if isinstance(expected, list):
        assert points(results, roster, PODS) == dict(zip("ABCD", expected, strict=True))
    else:
        write("players.csv", roster)
        write("results.csv", results)
        [problem] = problems(PODS)
        assert problem.startswith("results.csv:2") and expected in problem and "rows 2, 3, 4 and 5" in problem


def test_a_column_that_is_not_read_is_named():
    event("round,player,opponent,result,Judge\n1,A,B,2-0,Z")
    assert 'Not read: "Judge"' in notes(SWISS)[0]


def test_a_lost_round_with_no_opponent_is_no_bye():
    results = SCORED + "1,A,B,2-0\n1,C,,0-2"
    assert points(results, "A\nB\nC") == {"A": 3, "B": 0, "C": 0}
    assert event(results, "A\nB\nC")["rounds"][0] == {"tables": [["A", "B"]], "byes": []}


def test_no_games_finished_still_earns_the_floor():
    assert [row["gw"] for row in event(SCORED + "1,A,B,0-0")["standings"]] == [0.33, 0.33]


@pytest.mark.parametrize(("cell", "left"), [("B", "ACD"), ("yes", "BCD"), ("both", "CD"), ("no", "ABCD")])
def test_a_drop_column_drops(cell, left):
    second = event(f"round,player,opponent,result,drop\n1,A,B,2-0,{cell}\n1,C,D,2-0,", "A\nB\nC\nD")["rounds"][1]
    assert "".join(sorted(name for seats in (*second["tables"], second["byes"]) for name in seats)) == left


def test_the_file_to_fill_keeps_all_that_was_entered():
    results = "round,player,opponent,result,drop\n1,A,B,dl,B\n1,C,D,ID,\n1,E,,0-2,\n1,F,bye,,yes\n3,A,bye,,"
    before = event(results, "\n".join("ABCDEF"))
    written = (build(SWISS, "standings").folder / "results-to-fill.csv").read_text(encoding="utf-8-sig")
    assert written.splitlines()[0].endswith(",drop") and "3,,A,bye" in written
    assert event(written, "\n".join("ABCDEF")) == before


@pytest.mark.parametrize("count", [6, 7])
@pytest.mark.parametrize("left_out", [0, 2])
def test_a_round_with_a_table_left_out_is_unfinished(count, left_out):
    roster = "\n".join(numbered(count))
    [first] = event(SCORED, roster)["rounds"]
    reported = {"tables": [table for at, table in enumerate(first["tables"]) if at != left_out]}
    after = event(SCORED + rows(1, reported), roster)
    assert after["rounds"] == [first]
    assert sum(row["points"] for row in after["standings"]) == 6 + 3 * len(first["byes"])
    assert "Round 1 is unfinished" in notes(SWISS)[0] and "join" not in notes(SWISS)[0].split(".")[1]
    assert "Round 1 of 5 is unfinished" in build(SWISS, "standings").text("standings")


def test_players_added_after_a_whole_round_join_the_next():
    [first] = event(SCORED, "\n".join(numbered(6)))["rounds"]
    same, second = event(SCORED + rows(1, first), "\n".join([*numbered(6), "X", "Y"]))["rounds"]
    assert same == first and len(second["tables"]) == 4


@pytest.mark.parametrize(("roster", "byes"), [("ABCDE", 1), ("ABCD", 2)])
@pytest.mark.parametrize("pairing", ["swiss", "scheduled"])
def test_a_bye_entered_before_the_round_is_awarded(roster, byes, pairing):
    for name in roster:
        first = event(SCORED + f"1,{name},bye", "\n".join(roster), SWISS + f'pairing = "{pairing}"')["rounds"][0]
        assert name in first["byes"] and len(first["byes"]) == byes


@pytest.mark.parametrize("pairing", ["swiss", "scheduled"])
def test_the_event_is_over_when_one_player_is_left(pairing):
    toml = SWISS + f'pairing = "{pairing}"'
    over = event(SCORED + "1,A,B,2-0\n1,C,D,2-1", "name,dropped\nA,\nB,1\nC,yes\nD,1", toml)
    assert len(over["rounds"]) == 1 and over["standings"][0]["name"] == "A"
    assert "Final standings" in build(toml, "standings").text("standings")


@settings(max_examples=40)
@given(st.integers(3, 10), st.integers(0, 999))
def test_a_small_field_can_play_everyone_with_no_rematch_or_second_bye(count, seed):
    length, random, results = count - 1 + count % 2, Random(seed), SCORED
    for number in range(1, length + 1):
        rounds = event(results, "\n".join(numbered(count)), SWISS.replace("= 5", f"= {length}"), seed)["rounds"]
        results += "".join(
            f"{number},{a},{b},{random.choice(['2-0', '1-2', '1-1'])}\n" for a, b in rounds[-1]["tables"]
        )
    assert set(Counter(frozenset(table) for round in rounds for table in round["tables"]).values()) == {1}
    assert len({name for round in rounds for name in round["byes"]}) == count * (count % 2)


@pytest.mark.parametrize(
    ("results", "words"),
    [
        (SCORED + "1,A,B,Won 1-2", "expected games such as 2-1"),
        ("round,player,opponent,winner\n1,A,B,Player 2", "the winner's name"),
        ("Round,Player 1,Player 2,Player 3,Winner\n1,A,B,C,A", "a row for each player"),
    ],
)
def test_a_result_is_never_half_read(results, words):
    write("players.csv", "A\nB\nC")
    write("results.csv", results)
    assert words in problems(SWISS)[0]


def test_a_bye_as_melee_words_it():
    assert points(SCORED + "1,A,B,2-0\n1,C,,C was awarded a bye", "A\nB\nC") == {"A": 3, "B": 0, "C": 3}
