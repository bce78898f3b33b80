import csv
import io
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import build, facts, numbered, problems, write

from printkit.event.rules.results import Result
from printkit.event.rules.score_parsing import Score
from printkit.event.rules.standings import Points, standings

SWISS = 'variant = "tactics"\n[event]\nroster = "players.csv"\nresults = "results.csv"\nrounds = 5\n'
HEADER = "round,player,opponent,wins,losses,draws\n"


def event(roster, results, seed=1):
    write("players.csv", roster)
    write("results.csv", HEADER + results)
    return facts(SWISS, seed=seed)["event"]


@settings(max_examples=20)
@given(st.integers(8, 33), st.integers(0, 99))
def test_a_whole_event_has_no_rematch_or_second_bye(count, seed):
    random, results, earlier = Random(seed), "", []
    for number in range(1, 6):
        *played, current = event("\n".join(numbered(count)), results, seed)["rounds"]
        assert played == earlier
        earlier.append(current)
        for one, other in current["tables"]:
            results += f"{number},{one},{other},{random.choice(['2,0', '1,2', '0,2', '1,1,1'])}\n"
        results += "".join(f"{number},{name},bye\n" for name in current["byes"])
    assert set(Counter(frozenset(table) for round in earlier for table in round["tables"]).values()) == {1}
    assert len({name for round in earlier for name in round["byes"]}) == 5 * (count % 2)


def test_like_points_meet_and_the_lowest_gets_the_bye():
    first = "1,A,B,2,0\n1,C,D,2,1\n1,E,F,2,0\n1,G,H,1,1\n1,I,,\n"
    second = event("\n".join("ABCDEFGHI"), first)["rounds"][1]
    assert [set(table) <= set("ACEI") for table in second["tables"]] == [True, True, False, False]
    assert second["byes"][0] in "BDF"


def test_a_matching_is_found_where_pairing_from_the_top_would_force_a_rematch():
    results = "1,A,C,2,0\n1,B,D,2,0\n1,E,F,1,1\n2,A,E,2,0\n2,B,F,2,0\n2,C,D,1,1\n3,A,D,2,0\n3,B,E,2,0\n3,C,F,1,1\n"
    rounds = event("\n".join("ABCDEF"), results)["rounds"]
    assert len({frozenset(table) for round in rounds for table in round["tables"]}) == 12


def test_tiebreakers():
    rows = event("A\nB\nC\nD\nE", "1,A,B,2,0\n1,C,D,2,1\n1,E,bye\n2,A,C,1,1,1\n2,E,B,0,2\n2,D,bye\n")["standings"]
    assert [(row["name"], row["points"]) for row in rows] == [("A", 4), ("C", 4), ("D", 3), ("B", 3), ("E", 3)]
    # A met B (3 of 6 match points, 6 of 12 game points) and C (4 of 6, 10 of 18), and took 10 of 15 game points.
    assert (rows[0]["omw"], rows[0]["gw"], rows[0]["ogw"]) == pytest.approx((7 / 12, 2 / 3, 19 / 36), abs=1e-4)
    assert event("A\nB", "1,A,B,2,0")["standings"][0]["omw"] == 0.33


def test_a_dropped_or_late_player_changes_no_earlier_round():
    first, second = event("name,dropped\nLate\nA\nB,yes\nC\nD", "1,A,B,2,0\n1,C,D,2,0")["rounds"]
    assert first == {"tables": [["A", "B"], ["C", "D"]], "byes": []}
    assert sorted(map(sorted, second["tables"])) == [["A", "C"], ["D", "Late"]]


@pytest.mark.parametrize(
    "form", ["Round;Player 1;Player 2;Result\n1; a ;B;2-0", "round,player,opponent,winner\nR1,B,A,a"]
)
def test_other_ways_to_write_a_result(form):
    write("players.csv", "A\nB")
    write("results.csv", form)
    assert [(row["name"], row["points"]) for row in facts(SWISS)["event"]["standings"]] == [("A", 3), ("B", 0)]


@pytest.mark.parametrize(
    ("results", "words"),
    [
        ("1,Anne,Bob,2,0", 'results.csv:2: "Anne" is not on the roster. Did you mean "Ann"?'),
        ("1,Ann,Bob,2,0\n1,Ann,Cy,2,0", "results.csv:3: Ann already plays round 1"),
        ("1,Ann,Bob,two,0", 'wins = "two"'),
        ("2,Ann,Bob,2,0\n2,Cy,Di,2,0", "Round 1 has no results"),
    ],
)
def test_clear_errors(results, words):
    write("players.csv", "Ann\nBob\nCy\nDi")
    write("results.csv", HEADER + results)
    assert words in problems(SWISS)[0]


@pytest.mark.parametrize(("variant", "count"), [("tactics", 7), ("zones", 16)])
def test_the_file_to_fill_in_reads_back(variant, count):
    write("players.csv", "\n".join(["=1+1", *numbered(count - 1)]))
    toml = f'variant = "{variant}"\n[event]\nroster = "players.csv"\npairing = "swiss"\n'
    kit = build(toml, "standings")
    header, *rows = csv.reader(io.StringIO((kit.folder / "results-to-fill.csv").read_text(encoding="utf-8-sig")))
    assert not any(cell.startswith("=") for row in rows for cell in row)
    for at, row in enumerate(row for row in rows if row[1]):
        row[4 if variant == "tactics" else 3 :] = (
            ["2", "1", "0"] if variant == "tactics" else ["loss" if at % 4 else "win"]
        )
    write("results.csv", "\n".join(map(",".join, [header, *rows])))
    after = build(toml + 'results = "results.csv"', "standings", "pairings")
    first, second = after.manifest["event"]["rounds"]
    assert first == kit.manifest["event"]["rounds"][0]
    assert set(
        Counter(p for r in (first, second) for t in r["tables"] for p in combinations(sorted(t), 2)).values()
    ) == {1}
    assert "After round 1" in after.text("standings") and after.text("pairings").startswith("Round 2")


def pairings(names):
    if not names:
        yield []
    for other in names[1:]:
        yield from ([(names[0], other), *rest] for rest in pairings([name for name in names[1:] if name != other]))


@pytest.mark.parametrize("seed", range(12))
def test_two_small_gaps_in_points_are_preferred_to_one_wide_one(seed):
    random, names, results = Random(seed), list("ABCDEFGHIJ"), ""
    for number in range(1, 5):
        for one, other in event("\n".join(names), results, seed)["rounds"][-1]["tables"]:
            results += f"{number},{one},{other},{random.choice(['2,0', '0,2', '1,1,1'])}\n"
    state = event("\n".join(names), results, seed)
    points, (*played, last) = {row["name"]: row["points"] for row in state["standings"]}, state["rounds"]
    met = {frozenset(table) for round in played for table in round["tables"]}

    def spread(tables):
        return sum((points[one] - points[other]) ** 2 for one, other in tables)

    assert spread(last["tables"]) == min(
        spread(each) for each in pairings(names) if met.isdisjoint(map(frozenset, each))
    )


def test_a_teammate_is_no_opponent():
    teams, table = (
        {"A": "Red", "B": "Red", "C": "Blue", "D": "Blue"},
        {"A": "win", "B": "win", "C": "loss", "D": "loss"},
    )
    results = [Result(1, "1", name, Score(outcome)) for name, outcome in table.items()]
    rows = standings(teams, results, Points(3, 1, 3), {})
    assert {row.name: float(row.tiebreakers[0]) for row in rows} == {"A": 0.33, "B": 0.33, "C": 1, "D": 1}
