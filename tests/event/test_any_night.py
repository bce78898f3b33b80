"""Random edits and commands: the event stays legal, and nothing moves without need."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from event_desk import Event, changed, scored
from hypothesis import settings
from support import numbered

from printkit.common.report import PrintkitError

SEEDS = range(2 if settings().derandomize else 12)
# The sizes of table that each may have.
GAMES = {"tactics": {2}, "zones": {2, 3, 4}, "star": {5}, "allegiances": {6, 9, 12, 15}, "two-headed-giant": {4}}


def meddle(event, names, random):
    """One thing that an organiser might do. Returns its name."""
    state = event.do("state")
    one, other = random.sample([player.name for player in state.players], 2)
    table = random.choice(state.rounds[state.round - 1].tables)
    new = f"N{random.getrandbits(24)}"
    commands = {
        "result": {"table": table.number, "players": [random.choice(table.players)]},
        "pair": {"again": random.random() < 0.1},
        "add": {"name": new},
        "drop": {"player": one},
        "back": {"player": next((player.name for player in state.players if player.status == "dropped"), one)},
        "bye": {"player": one},
        "swap": {"player": one, "other": other},
        "fix": {"player": one, "table": table.number},
        "apart": {"player": one, "other": other},
    }
    verb = random.choice([*commands, "result", "finish", "finish", "correct", "sort", "enrol", "strike"])
    if verb in commands:
        event.do(verb, **commands[verb])
    elif verb == "correct":
        event.do("result", players=[one], correction=True, round=random.randint(1, state.round))
    elif verb == "finish":
        event.finish().do("pair")
    else:
        edited = {"sort": random.sample(names, len(names)), "enrol": [*names, new], "strike": names[1:]}[verb]
        event.roster(edited)
        try:
            event.do("state")
        except PrintkitError:
            event.roster(names)
            raise
        names[:] = edited
    return verb


@pytest.mark.parametrize("pairing", ["swiss", "scheduled"])
@pytest.mark.parametrize("variant", GAMES)
@pytest.mark.parametrize("seed", SEEDS)
def test_any_night_stays_legal_and_still(variant, pairing, seed):
    random = Random(seed)
    names = numbered(random.choice([12, 18] if variant in ("allegiances", "two-headed-giant") else range(12, 20)))
    cut = {"tactics": 4, "zones": 4, "star": 5, "two-headed-giant": 2}.get(variant, 0)
    event = Event(names, variant, pairing=pairing, rounds=3, cut=cut)
    for _ in range(20):
        before, verb = event.do("state"), "refused"
        with suppress(PrintkitError):
            verb = meddle(event, names, random)
        moves, record = event.moves, event.record
        after = event.do("state")
        assert event.record.saved_state == record.saved_state, f"a second look after {verb} changes nothing"
        check_legal(after, GAMES[variant], variant)
        if verb not in ("pair", "finish", "refused"):
            check_still(before, after, verb, moves, variant)


def check_legal(state, sizes, variant):
    for round in state.rounds:
        everyone = [*round.byes, *(name for table in round.tables for name in table.players)]
        assert len(set(everyone)) == len(everyone) and {len(table.players) for table in round.tables} <= sizes
    round = state.rounds[state.round - 1]
    if not round.cut and len(round.out) == len(round.tables):
        everyone = {*round.byes, *(name for table in round.tables for name in table.players)}
        playing = {player.name for player in state.players if player.status == "playing"}
        assert everyone <= playing if variant == "two-headed-giant" else everyone == playing
        if variant == "tactics":
            assert len(set(round.byes) - set(state.awarded.get(round.number, ()))) <= 1
        if variant in ("tactics", "zones"):
            assert not [pair for pair in state.apart for table in round.tables if set(pair) <= set(table.players)]


def check_still(before, after, verb, moves, variant):
    for old, new in zip(before.rounds, after.rounds, strict=False):
        was, now = ({table.number: list(table.players) for table in round.tables} for round in (old, new))
        different = changed(was, now)
        assert not [table for table in old.tables if table.outcomes and table.number in different]
        assert not different or any(move.startswith(f"Round {old.number}") for move in moves)
        if verb in ("sort", "result") or (verb == "correct" and not old.cut):
            assert not different
        elif variant == "tactics" and old.number == before.round:
            # Its own table, and one more to avoid a rematch or a second bye.
            assert len([table for table in was.values() if set(table) not in map(set, now.values())]) <= 2


@pytest.mark.parametrize("count", range(10, 18))
@pytest.mark.parametrize("seed", SEEDS)
def test_any_edit_of_the_files_leaves_no_rematch_and_moves_only_those_it_must(count, seed):
    random, names, rows, dropped = Random(seed), numbered(count), [], {}
    event = Event(names, pairing="swiss", rounds=4)
    for number in range(1, 4):
        rows += [row[:-3] + random.choice(["2-0", "1-2", "1-1"]) for row in scored(number, event.tables())]
        event.results(rows)
        paired = event.build().tables()
        at = random.randrange(len(rows))
        rows[at] = rows[at][:-3] + "0-2"
        event.results(random.sample(rows, len(rows)))
        assert event.build().tables() == paired
        at = random.choice(list(paired))
        (leaving, left), resting = paired[at], event.byes()
        met = any({left, *resting} == set(table) for round in event.rounds for table in round["tables"])
        rested = not resting and any(left in round["byes"] for round in event.rounds)
        dropped[leaving] = number
        event.roster(f"{name},,,{dropped.get(name, '')}" for name in random.sample(names, count))
        different = changed(paired, event.build().tables())
        assert len(different) == 2 if met or rested else different == [at]
    assert not event.repeats()
    assert max(Counter(name for round in event.rounds for name in round["byes"]).values(), default=0) <= 1
    earned = sum(2 if row.endswith("1-1") else 3 for row in rows) + 3 * sum(len(event.byes(n)) for n in (1, 2, 3))
    assert sum(event.points().values()) == earned
