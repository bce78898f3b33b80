"""Each order, the top cut and the points."""

import msgspec
import pytest
from event_desk import Event, changed, scored
from support import numbered

from printkit.common.report import PrintkitError
from printkit.event.rules.players import player_called
from printkit.event.status_view import EventState

NAMES = ["Ann", "Anna Bell", "Émile Roy", "Bo O'Neil", "Player 1", "Player 12"]


def refusal(event, verb, **fields):
    with pytest.raises(PrintkitError) as caught:
        event.do(verb, **fields)
    return str(caught.value)


@pytest.mark.parametrize(
    ("typed", "at"), [("ann", 0), ("anna", 1), ("annab", 1), ("em", 2), ("roy", 2), ("b", 3), ("onei", 3), ("1", 4)]
)
def test_a_name_by_its_first_letters(typed, at):
    assert player_called(typed, NAMES) == NAMES[at]


@pytest.mark.parametrize(("typed", "words"), [("an", "fits Ann and Anna Bell"), ("Zed", "Nobody"), ("", "Nobody")])
def test_a_name_is_never_guessed(typed, words):
    with pytest.raises(PrintkitError, match=words):
        player_called(typed, NAMES)


def test_a_result_is_replaced_only_by_a_correction():
    event = Event("ABCD", pairing="swiss")
    one, other = event.tables()[1]
    state = event.do("result", table=1, players=[other], score="1-2")
    assert event.plan.step == f"Round 1, table 1: {one} beat {other} 2–1." and not event.plan.parts
    assert state.rounds[0].out == [2] and msgspec.json.decode(msgspec.json.encode(state), type=EventState).round == 1
    assert "already has a result" in refusal(event, "result", table=1, score="0-2")
    assert "no result to correct" in refusal(event, "result", table=2, score="0-2", correction=True)
    assert "Nobody at table 2" in refusal(event, "result", table=2, players=[one])
    assert "no table 7" in refusal(event, "result", table=7, score="2-0")
    assert "cannot end 3-0" in refusal(event, "result", table=2, score="3-0")
    assert "waiting for table 2" in refusal(event, "pair")
    assert event.do("result", table=1, score="clear", correction=True).rounds[0].out == [1, 2]


@pytest.mark.parametrize(
    ("keys", "drew", "expected"),
    [({}, 4, [0] * 4), ({}, 3, [0] * 4), ({}, 2, [1, 1, 0, 0]), ({"draw_points": 1}, 4, [1] * 4)],
)
def test_agreeing_a_draw_at_a_larger_table_earns_less_than_playing(keys, drew, expected):
    event = Event("ABCD", "zones", **keys)
    event.do("result", table=1, players=list("ABCD"[:drew]), score="draw")
    assert list(event.points().values()) == expected


def test_points_are_keys():
    event = Event("ABCDE", pairing="swiss", win_points=5, draw_points=2, bye_points=4)
    event.do("result", table=1, score="1-1")
    assert list(event.finish().points().values()) == [5, 4, 2, 2, 0]


def test_coming_and_going():
    event = Event(numbered(7), pairing="swiss", rounds=4)
    [resting] = event.byes()
    event.do("add", name="Lee")
    assert set(event.tables()[4]) == {resting, "Lee"}
    event.do("result", table=1, score="2-0")
    first = event.tables()
    event.do("add", name="Max")
    event.do("drop", player="lee")
    assert event.tables() == first and "still needs its result" in event.notes
    status = {player.name: player.status for player in event.do("state").players}
    assert (status["Lee"], status["Max"]) == ("dropped", "joins later")
    event.finish().do("pair")
    assert event.seated() == sorted([*numbered(7), "Max"])
    event.do("back", player="lee")
    assert event.byes() == ["Lee"] and "already in" in refusal(event, "add", name="lee")


def test_a_drop_opens_another_table_rather_than_force_a_rematch():
    event = Event("ABCDEFG", pairing="swiss")
    event.results(["1,A,B,2-0", "1,C,D,2-0", "1,E,F,2-0", "1,G,bye,", "2,A,C,", "2,E,G,", "2,D,F,", "2,B,bye,"])
    before = event.build().tables()
    event.do("bye", player="b", cancel=True)
    event.do("drop", player="c")
    assert not event.repeats() and not event.byes() and len(changed(before, event.tables())) == 2


def test_a_bye_is_moved_or_awarded():
    event = Event(numbered(7), pairing="swiss")
    for at in (1, 2):
        before, [resting] = event.tables(), event.byes()
        event.do("bye", player=before[at][0])
        assert event.byes() == before[at][:1] and event.tables() == before | {at: [resting, before[at][1]]}
    event.do("bye", player="P3", round=2)
    event.finish().do("pair")
    assert event.byes() == ["P3"]


def test_a_bye_moves_only_within_a_team_where_teams_share_the_tables():
    event = Event(numbered(9), "allegiances")
    event.do("add", name="Lee")
    teams = event.record.saved_state["event"]["teams"]
    other = next(name for name, team in teams.items() if team != teams["Lee"])
    event.do("bye", player=other)
    assert other in event.build().byes()


def test_a_late_player_is_offered_the_teams_in_the_rosters_order():
    event = Event([f"P{at},{team}" for at, team in enumerate(["Wolves", "Owls", "Elks"] * 2)], "allegiances")
    with pytest.raises(PrintkitError, match="Choose Wolves, Owls or Elks"):
        event.do("add", name="Lee", team="Bats")


def test_a_rematch_made_by_hand_is_not_undone_by_another_repair():
    event = Event(numbered(12), pairing="swiss")
    one, other = event.tables()[1]
    event.finish().do("pair")
    event.do("swap", player=other, other=next(t[1 - t.index(one)] for t in event.tables().values() if one in t))
    before = event.tables()
    at = next(at for at, table in before.items() if one not in table)
    event.do("drop", player=before[at][0])
    assert changed(before, event.tables()) == [at]


def test_swapping_fixing_and_keeping_apart():
    event = Event(numbered(10), pairing="swiss", rounds=4)
    before = event.tables()
    (a, b), (c, d) = before[1], before[2]
    event.do("swap", player=a, other=c)
    assert event.tables() == before | {1: [c, b], 2: [a, d]}
    event.do("fix", player=a, table=5)
    assert event.tables() == before | {1: [c, b], 5: [a, d], 2: before[5]}
    before = event.tables()
    event.do("apart", player=a, other=d)
    assert len(changed(before, event.tables())) == 2 and "kept apart" in refusal(
        event, "swap", player=d, other=next(n for n in event.tables()[5] if n != a)
    )
    for _ in range(3):
        event.finish().do("pair")
    assert all(a in event.tables(n)[5] and d not in event.tables(n)[5] for n in range(1, 5))


def test_a_team_of_two_comes_and_goes_a_player_at_a_time():
    event = Event([f"P{n},T{n // 2}" for n in range(8)], "two-headed-giant", pairing="swiss")
    event.do("drop", player="P0")
    assert not {"P0", "P1"} & set(event.seated()) and "P1 sits out" in event.notes
    event.do("add", name="Sub", team="t0")
    assert any({"Sub", "P1"} <= set(table) for table in event.tables().values()) and not event.byes()


@pytest.mark.parametrize(
    ("count", "length"), [(8, 3), (9, 5), (32, 5), (33, 6), (128, 7), (129, 8), (226, 8), (227, 9), (410, 10)]
)
def test_rounds_before_a_cut(count, length):
    assert Event(numbered(count), cut=8).do("state").length == length


def after_the_swiss(count, cut, variant="tactics"):
    event = Event(numbered(count), variant, cut=cut, rounds=2)
    event.finish().do("pair")
    state = event.finish("2-1").do("pair")
    return event, [name for [name] in state.bracket.seeds]


@pytest.mark.parametrize("cut", [2, 4, 6, 8])
def test_the_cut_is_seeded_and_played_out(cut):
    event, seeds = after_the_swiss(11, cut)
    points = event.points()
    assert [points[name] for name in seeds] == sorted(points.values(), reverse=True)[:cut]
    size = 1 << (cut - 1).bit_length()
    assert {seeds.index(a) + seeds.index(b) for a, b in event.tables().values()} == {size - 1}
    assert sorted(event.byes()) == sorted(seeds[: size - cut])
    assert "needs a winner" in refusal(event, "result", table=1, score="1-1")
    while (state := event.finish("1-2").do("state")).next != "over":
        event.do("pair")
    champion = event.tables()[1][1]
    assert (state.players[0].name, state.players[0].status) == (champion, "champion") and event.points() == points
    rounds = event.build().plan.facts["event"]["rounds"]
    assert [round.get("cut") for round in rounds] == [None, None] + [True] * (size.bit_length() - 1)


def test_a_tie_at_the_line_is_settled_by_recorded_lots():
    through = set()
    for seed in range(6):
        event = Event(numbered(8), cut=2, rounds=1).build(seed=seed).finish()
        cut = event.do("pair").bracket
        assert len(cut.lots) == 4 and cut.seeds == cut.lots[:2] and "lots fell" in event.notes
        event.roster(reversed(numbered(8)))
        assert event.build(seed=seed + 1).do("state").bracket == cut
        through.add(tuple(sorted(cut.lots).index(side) for side in cut.seeds))
    assert len(through) > 2


def test_corrections_and_drops_in_the_cut():
    event, seeds = after_the_swiss(8, 4)
    event.do("result", players=[seeds[0]], score="0-2", round=2, correction=True)
    assert event.tables()[1] == [seeds[0], seeds[3]] and "pair --again" in event.notes
    event.finish().do("pair")
    event.do("result", table=1, score="0-2", round=3, correction=True)
    assert event.tables() == {1: [seeds[1], seeds[3]]} and event.moves
    event.finish()
    assert "To clear it first" in refusal(event, "result", table=1, score="2-0", round=3, correction=True)
    event.do("result", table=1, score="clear", correction=True)
    assert event.do("drop", player=seeds[1]).bracket.champion == (seeds[3],)


def test_a_cut_of_larger_tables():
    event, seeds = after_the_swiss(16, 10, "zones")
    assert [[seeds.index(name) + 1 for name in t] for t in event.tables().values()] == [[3, 6, 7, 10], [4, 5, 8, 9]]
    event.finish().do("pair")
    assert event.tables() == {1: seeds[:4]}
    with pytest.raises(PrintkitError, match="too few for a table"):
        Event(numbered(15), "star", cut=10)


def test_a_cut_can_be_played_from_the_results_file_alone():
    event, rows = Event(numbered(6), cut=4, rounds=2), []
    for number in range(1, 5):
        rows += scored(number, event.tables(number))
        event.results(rows)
        event.build()
    again = Event(numbered(6), cut=4, rounds=2, results="results.csv")
    assert again.do("state").bracket == event.do("state").bracket and again.plan.state.next == "over"
