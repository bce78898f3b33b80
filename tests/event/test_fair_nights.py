"""Fresh lots, drops that leave no trace, and pods by the multiplayer addenda."""

import json
import shlex
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

import pytest
from event_desk import Event
from hypothesis import given
from hypothesis import strategies as st
from support import build, facts, numbered, players, write

from printkit.common.report import PrintkitError
from printkit.pipeline import loading


@pytest.fixture
def fresh_lots(monkeypatch):
    monkeypatch.setattr(loading, "fresh_seed", count(100).__next__)


def places(event):
    return {name: number for number, table in event.tables().items() for name in table}


def moved(before, after):
    return [name for name in before if name in after and before[name] != after[name]]


def test_no_two_kits_share_their_lots_unless_they_set_a_seed(fresh_lots):
    nights = [Event(numbered(9), pairing="swiss") for _ in range(4)]
    assert len({str(night.tables()) for night in nights}) == 4 and len({night.byes()[0] for night in nights}) > 1
    first = nights[-1].tables()
    assert nights[-1].build().tables() == first != nights[-1].build(redraw=True).tables()
    assert len({str(night.build(seed=7).tables()) for night in nights}) == 1


def test_fresh_lots_leave_a_random_map_as_it_is(fresh_lots):
    write("players.csv", "\n".join(numbered(4)))
    night = 'variant = "tactics"\n[map]\nterrain = "random"\n[event]\nroster = "players.csv"'
    assert facts(night)["game"]["squares"] == facts(night)["game"]["squares"] == facts(night, seed=1)["game"]["squares"]


def test_anyone_may_be_emperor(fresh_lots):
    at_events = {Event(numbered(6), "emperor").tables(1)[1][1] for _ in range(30)}
    kit = 'variant = "emperor"\n' + players(*numbered(6))
    at_home = {facts(kit)["game"]["seats"][1]["name"] for _ in range(30)}
    assert at_events == at_home == set(numbered(6))


def test_seats_that_were_drawn_stand_from_build_to_build(fresh_lots):
    kit = 'variant = "emperor"\n' + players(*numbered(6))
    assert build(kit, "seating").game["seats"] == build(kit, "seating").game["seats"]


@given(
    st.sampled_from([("magic", 1), ("commander", 1), ("zones", 1), ("two-headed-giant", 2)]),
    st.integers(5, 15),
    st.sampled_from(["swiss", "scheduled"]),
    st.integers(0, 2),
    st.booleans(),
    st.randoms(),
)
def test_a_drop_that_is_taken_back_leaves_no_trace(game, size, pairing, played, others_finish, random):
    variant, team = game
    event = Event(numbered(size * team), variant, pairing=pairing, rounds=4)
    for _ in range(played):
        event.finish("")
        if pairing == "swiss":
            event.do("pair")
    rounds, desk, name = event.rounds, event.record.saved_state["event"], random.choice(event.seated(played + 1))
    event.do("drop", player=name)
    now, posted = event.tables(played + 1), dict(enumerate(rounds[played]["tables"], 1))
    for number in [number for number in now if now[number] == posted.get(number)][: 1 if others_finish else 0]:
        event.do("result", table=number, players=now[number][:1])
    event.do("back", player=name)
    assert event.rounds == rounds and event.record.saved_state["event"] == desk


@pytest.mark.parametrize("size", [7, 10, 11, 14, 15, 19])
def test_a_drop_from_a_pod_of_three_moves_one_player(size):
    event = Event(numbered(size), "commander", pairing="swiss").finish("")
    event.do("pair")
    before = places(event)
    event.do("drop", player=next(table[0] for table in event.tables().values() if len(table) == 3))
    assert len(moved(before, places(event))) == 1


@pytest.mark.parametrize("reseat", [False, True])
def test_nobody_leaves_a_game_that_has_begun_unless_the_organiser_agrees(reseat):
    event = Event(numbered(12), "commander", pairing="swiss")
    event.do("result", table=1, players=event.tables()[1][:1])
    before = places(event)
    event.do("add", name="Lee", round=1, reseat=reseat)
    assert bool(moved(before, places(event))) == ("Lee" in places(event)) == reseat != ("--reseat" in event.notes)


@pytest.mark.parametrize("pairing", ["swiss", "scheduled"])
def test_pairing_again_gives_other_tables_and_keeps_a_chosen_bye(pairing):
    event = Event(numbered(7), pairing=pairing)
    chosen = event.tables(1)[1][0]
    event.do("bye", player=chosen)
    for _ in range(3):
        before = set(map(frozenset, event.tables(1).values()))
        event.do("pair", again=True)
        assert set(map(frozenset, event.tables(1).values())) != before and event.byes(1) == [chosen]


def test_a_correction_never_reaches_back_to_an_earlier_round_unasked():
    event = Event(numbered(12), pairing="swiss").finish()
    event.do("pair")
    with pytest.raises(PrintkitError, match="--round 1"):
        event.do("result", table=6, score="1-2", correction=True)
    assert event.do("result", table=6, score="1-2", correction=True, round=1)


@pytest.mark.parametrize("seed", range(6))
def test_nobody_is_paired_down_twice_while_others_could_be(seed):
    event, random, downs = Event(numbered(18), pairing="swiss", rounds=5).build(seed=seed), Random(seed), Counter()
    for number in range(1, 5):
        for table, seats in event.tables().items():
            event.do("result", table=table, players=[random.choice(seats)], score="2-0")
        points, met = event.points(), {frozenset(table) for round in event.rounds for table in round["tables"]}
        event.do("pair")
        opponents = {one: other for table in event.tables().values() for one, other in (table, table[::-1])}
        for name, other in opponents.items():
            if points[name] > points[other] and downs[name]:
                level = (each for each in opponents if points[each] == points[opponents[each]] == points[name])
                swaps = (
                    {frozenset((each, other)), frozenset((name, opponents[each]))} for each in level if not downs[each]
                )
                assert not any(met.isdisjoint(swap) for swap in swaps), (number, name)
        downs.update(name for name, other in opponents.items() if points[name] > points[other])


@pytest.mark.parametrize(
    ("variant", "size", "rounds", "promise"),
    [("commander", 8, 3, "Some will meet twice"), ("magic", 4, 5, "Some will"), ("magic", 17, 5, "Nobody meets twice")],
)
def test_no_false_promise_about_meetings(variant, size, rounds, promise):
    assert promise in Event(numbered(size), variant, pairing="swiss", rounds=rounds).plan.tips[0].message


@pytest.mark.parametrize(("cut", "pods", "byes"), [(7, [4], 3), (8, [3, 3], 2), (10, [4, 4], 2), (13, [4] * 3, 1)])
def test_a_cut_of_pods_ends_in_a_final_of_four(cut, pods, byes):
    event = Event(numbered(20), "commander", rounds=1, cut=cut).finish("")
    seeds = [side[0] for side in event.do("pair").bracket.seeds]
    assert (sorted(map(len, event.tables().values())), event.byes()) == (pods, seeds[:byes])
    event.finish("").do("pair")
    assert list(map(len, event.tables().values())) == [4]


def test_pods_have_their_own_floor_and_rounds_but_an_event_in_play_keeps_its_own():
    assert [Event(numbered(size), "commander", pairing="swiss").do("state").length for size in (12, 32, 64)] == [
        3,
        4,
        5,
    ]
    event = Event(numbered(64), "commander", pairing="swiss").finish("")
    assert min(player.tiebreakers[0] for player in event.do("state").players) == 0.2
    del event.record.saved_state["event"]["follows_addenda"]
    state = event.do("state")
    assert (state.length, min(player.tiebreakers[0] for player in state.players)) == (3, 0.33)


@pytest.mark.parametrize(
    ("variant", "size", "words"),
    [
        ("two-headed-giant", 8, ("play three more", "next change of life")),
        ("magic", 4, ("play five more", "next change of life")),
        ("commander", 8, ("highest seed",)),
    ],
)
def test_the_rule_at_time_in_the_cut(variant, size, words):
    write("players.csv", "\n".join(numbered(size)))
    kit = build(f'variant = "{variant}"\n[event]\nroster = "players.csv"\nrounds = 1\ncut = 4', "pairings", "packets")
    assert all(each in kit.text("pairings") + kit.text("packets") for each in words)


@pytest.fixture
def night(do):
    def built(variant, size):
        write("players.csv", "\n".join(numbered(size)))
        board = '[map]\ncolumns = 4\nrows = 4\nsquare = "1in"\n' if variant == "tactics" else ""
        write("kit.toml", f'variant = "{variant}"\n{board}[event]\nroster = "players.csv"\npairing = "swiss"')
        do("build kit.toml")

    return built


def test_a_late_players_counters_are_named_among_what_to_print(night, do):
    night("tactics", 3)
    assert "Lee's counters at the end of counters.pdf" in do("event add Lee")


def test_one_more_pod_is_one_more_table(night, do):
    night("commander", 16)
    said = do("event add Lee")
    assert "Set up 1 more table." in said and said.count("Set up") == 1


def test_a_percentage_is_rounded_once():
    event = Event(numbered(8), pairing="swiss").finish("2-1")
    assert {player.tiebreakers[1] for player in event.do("state").players} == {2 / 3, 1 / 3}


def test_a_name_that_is_not_utf_8_gets_a_message(night, run):
    night("magic", 4)
    before, result = Path("kit.record.json").read_bytes(), run(*shlex.split("event add L\udce9e"))
    assert result.exit_code == 1 and "UTF-8" in result.stderr
    assert json.loads(Path("kit.record.json").read_bytes()) == json.loads(before)
