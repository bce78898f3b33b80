"""Seats that were drawn by lot stay put."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import numbered, players, write

from printkit.common.report import Report
from printkit.pipeline.loading import Request
from printkit.pipeline.stages import plan
from printkit.reading.files import Files
from printkit.variants.setup import PriorState


def draw(names, last=None, variant="allegiances", seed=1, redraw=False, **keys):
    path = write("kit.toml", f'variant = "{variant}"\nseed = {seed}\n' + players(*names, **keys))
    past = PriorState(variant, json.loads(json.dumps(last.saved_state)) if last else {})
    return plan(Request(str(path), redraw=redraw), Files(), Report(), past)


def order(planned):
    return [row["name"] for row in planned.facts["game"]["seats"]]


def test_a_seed_gives_the_seats_that_the_first_release_drew():
    assert order(draw(numbered(9))) == ["P3", "P1", "P8", "P2", "P4", "P7", "P9", "P5", "P6"]


@pytest.mark.parametrize("variant", ["allegiances", "emperor"])
@given(st.permutations(numbered(9)))
def test_reordering_moves_nobody(variant, names):
    first = draw(numbered(9), variant=variant)
    second = draw(names, first, variant)
    assert (second.facts, second.moves.forward) == (first.facts, [])


def test_renamed_players_keep_their_own_seats():
    first = draw(numbered(9))
    new = {"P2": "Two", "P5": "Five", "P7": "Seven"}
    second = draw([new.get(name, name) for name in numbered(9)], first)
    assert order(second) == [new.get(name, name) for name in order(first)]
    assert (
        len(second.moves.forward) == 3
        and f"Seat {order(first).index('P2') + 1} is now Two, in place of P2." in second.moves.forward
    )


@pytest.mark.parametrize("variant", ["allegiances", "emperor"])
def test_new_players_take_the_new_seats(variant):
    first = draw(numbered(9), variant=variant)
    second = draw(["N1", "N2", *numbered(9), "N3"], first, variant)
    assert order(second)[:9] == order(first)
    assert [move.split(",")[0][3:] for move in second.moves.forward] == [
        "takes seat 10",
        "takes seat 11",
        "takes seat 12",
    ]


@given(st.sets(st.sampled_from(numbered(12)), min_size=3, max_size=3))
def test_when_players_leave_only_those_in_the_lost_seats_move(gone):
    first = draw(numbered(12))
    second = draw([name for name in numbered(12) if name not in gone], first)
    assert all(was == now or was in gone for was, now in zip(order(first), order(second), strict=False))
    assert sum(1 for move in second.moves.forward if " moves " in move) == len(set(order(first)[9:]) - gone)
    assert sum(1 for move in second.moves.forward if " leaves " in move) == 3


def test_naming_a_drawn_team_moves_nobody():
    first = draw(numbered(9))
    named = {row["name"]: f"Clan {row['team']}" for row in first.facts["game"]["seats"]}
    second = draw(numbered(9), first, team=[named[name] for name in numbered(9)])
    assert order(second) == order(first) == order(draw(numbered(9), second, team=[named[n] for n in numbered(9)]))


def test_another_seed_or_a_redraw_draws_afresh():
    first = draw(numbered(9))
    assert order(draw(numbered(9), first, seed=2)) == order(draw(numbered(9), seed=2)) != order(first)
    backwards = numbered(9)[::-1]
    again = draw(backwards, first, redraw=True)
    assert order(again) == order(draw(backwards)) != order(first) and again.moves.forward


def test_where_no_lot_was_drawn_the_kit_decides():
    first = draw(numbered(6), variant="emperor", team="XXXYYY")
    second = draw(["P2", "P1", *numbered(6)[2:]], first, "emperor", team="XXXYYY")
    assert second.moves.forward == ["P2 moves from seat 2 to seat 1.", "P1 moves from seat 1 to seat 2."]
