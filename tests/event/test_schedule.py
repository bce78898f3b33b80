from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import facts, numbered, problems, write


def toml(variant, keys):
    return f'variant = "{variant}"\n[event]\nroster = "players.csv"\n' + "".join(
        f"{k} = {v}\n" for k, v in keys.items()
    )


def rounds(roster, variant="tactics", seed=1, **keys):
    write("players.csv", "name,team,joined,dropped\n" + "\n".join(roster))
    return facts(toml(variant, keys), seed=seed)["event"]["rounds"]


def meetings(schedule):
    return Counter(pair for round in schedule for table in round["tables"] for pair in combinations(sorted(table), 2))


def everyone(round):
    return sorted(name for seats in (*round["tables"], round["byes"]) for name in seats)


@given(st.integers(2, 21), st.integers(0, 99))
def test_two_a_table_is_a_true_round_robin(count, seed):
    schedule = rounds(numbered(count), seed=seed, rounds=count - 1 + count % 2)
    assert meetings(schedule) == Counter(combinations(sorted(numbered(count)), 2))
    assert all(everyone(round) == sorted(numbered(count)) for round in schedule)
    assert sorted(name for round in schedule for name in round["byes"]) == sorted(numbered(count)) * (count % 2)


@pytest.mark.parametrize(("count", "size", "length"), [(16, 4, 4), (16, 4, 5), (24, 4, 5), (9, 3, 4), (22, 4, 4)])
@pytest.mark.parametrize("seed", range(3))
def test_larger_tables_repeat_no_meeting(count, size, length, seed):
    schedule = rounds(numbered(count), "zones", seed, rounds=length, table_size=size)
    assert set(meetings(schedule).values()) == {1}
    assert all(everyone(round) == sorted(numbered(count)) for round in schedule)


def test_the_seed_decides():
    assert rounds(numbered(8), seed=1) == rounds(numbered(8), seed=1) != rounds(numbered(8), seed=2)


@pytest.mark.parametrize(("count", "sizes"), [(10, [4, 3, 3]), (9, [3, 3, 3]), (7, [4, 3]), (5, [3, 2])])
def test_zones_takes_uneven_tables(count, sizes):
    for round in rounds(numbered(count), "zones"):
        assert [len(table) for table in round["tables"]] == sizes and not round["byes"]


def test_zones_teams_sit_together_and_meet_every_other_team():
    schedule = rounds([f"P{n},T{n % 4}" for n in range(8)], "zones", table_size=4)
    assert all(int(t[0][1]) % 4 == int(t[1][1]) % 4 for round in schedule for t in round["tables"])
    assert len(meetings(schedule)) == 28


@pytest.mark.parametrize(("teams", "count"), [(3, 18), (3, 21), (6, 18), (7, 21)])
def test_allegiances_keeps_its_teams_and_seat_order(teams, count):
    team = {f"P{n}": f"T{n % teams}" for n in range(count)}
    for round in rounds([f"{name},{its}" for name, its in team.items()], "allegiances", rounds=3, table_size=9):
        assert everyone(round) == sorted(team)
        for table in round["tables"]:
            order = [team[name] for name in table]
            assert len(set(order)) == 3 and order == order[:3] * (len(table) // 3)


def test_allegiances_draws_teams_once_and_refuses_uneven_ones():
    first, second = rounds(numbered(18), "allegiances", rounds=2)
    assert (
        len({(name, seat % 3) for round in (first, second) for t in round["tables"] for seat, name in enumerate(t)})
        == 18
    )
    write("players.csv", "\n".join(numbered(19)))
    assert "18 or 21" in problems(toml("allegiances", {}))[0]
    assert "expected 6, 9" in problems(toml("allegiances", {"table_size": 4}))[0]


@pytest.mark.parametrize(("variant", "count"), [("tactics", 10), ("tactics", 9), ("zones", 20), ("allegiances", 18)])
def test_a_dropped_or_late_player_changes_no_earlier_round(variant, count):
    before = rounds(numbered(count), variant, rounds=4)
    after = rounds(["Late,,4", "P1,,,2", *numbered(count)[1:]], variant, rounds=4)
    assert after[:2] == before[:2]
    assert ["P1" in everyone(round) for round in after] == [True, True, False, False]
    assert ["Late" in everyone(round) for round in after] == [False, False, False, True]
    assert variant == "allegiances" or set(meetings(after).values()) == {1}


def test_a_round_robin_survives_a_drop():
    assert set(meetings(rounds(["P0,,,3", *numbered(19)], rounds=19)).values()) == {1}
