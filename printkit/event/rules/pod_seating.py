"""Seat larger tables so that as few meetings repeat as a tabu search can find."""

from collections.abc import Callable, Sequence
from itertools import accumulate, combinations
from random import Random

from printkit.event.rules.rounds import History, Round, Side
from printkit.event.rules.table_allocation import Field

# Roughly how many swaps to weigh before settling for the best seating so far.
_EFFORT = 250_000
_Tables = list[list[int]]


def mixed_rounds(
    field: Field, count: int, history: History, random: Random, apart: Callable[[Side, Side], float] | None = None
) -> list[Round]:
    """Seats `count` rounds. The first starts from the lanes' own order, with byes from their ends.

    `apart` is a cost under 1 for seating two sides together. It decides between seatings with equally few repeats.
    """
    sides = [side for lane in field.lanes for side in lane]
    lane_of = [index for index, lane in enumerate(field.lanes) for _ in lane]
    rounds = _staggered(field, [history.byes(side) for side in sides], count)
    met = [[history.meetings(a, b) + (apart(a, b) if apart else 0) for b in sides] for a in sides]
    seated = []
    for tables in _search(rounds, met, lane_of) if len(field.shares) > 1 else rounds:
        in_turn = [sorted(table, key=lambda side: (lane_of[side], random.random())) for table in tables]
        seated.append(field.round([[sides[side] for side in table] for table in in_turn]))
    return seated


def _staggered(field: Field, byes: list[int], count: int) -> list[_Tables]:
    """Seatings to search from: each round, seat n moves n tables on. A prime number of tables gives no repeats."""
    rounds = []
    for number in range(count):
        tables: _Tables = [[] for _ in field.shares]
        first = 0
        for index, lane in enumerate(field.lanes):
            members = range(first, first + len(lane))
            first = members.stop
            resting = sorted(members, key=lambda side: (byes[side], -side))[: len(lane) - sum(field.shares)]
            for side in resting:
                byes[side] += 1
            playing = [side for side in members if side not in resting]
            starts = [0, *accumulate(field.shares)]
            for seat in range(field.shares[0]):
                column = [playing[starts[table] + seat] for table, share in enumerate(field.shares) if seat < share]
                for table, side in enumerate(column):
                    tables[(table + number * (seat + index * field.shares[0])) % len(column)].append(side)
        rounds.append(tables)
    return rounds


def _search(rounds: list[_Tables], met: list[list[float]], lane_of: Sequence[int]) -> list[_Tables]:
    """The best seatings found. A meeting costs as many as the pair has had, so repeats are few and evenly spread."""
    # The seed decides who stands for which number. It stays out of the search, so that every seed does as well.
    random, cost = Random(0), 0.0
    for table in (table for tables in rounds for table in tables):
        for a, b in combinations(table, 2):
            cost += met[a][b]
            met[a][b] = met[b][a] = met[a][b] + 1

    def change(side: int, old: list[int], new: list[int], other: int) -> float:
        row = met[side]
        return sum([row[x] for x in new if x != other]) - sum([row[x] - 1 for x in old if x != side])

    def count_meetings(side: int, table: list[int], more: int) -> None:
        for other in table:
            met[side][other] = met[other][side] = met[side][other] + more

    best, least = [[list(table) for table in tables] for tables in rounds], cost
    barred: dict[tuple[int, int], int] = {}
    effort = step = 0
    while effort < _EFFORT * 4 // max(4, len(rounds[0][0])):
        step += 1
        repeats = [
            (number, table, side)
            for number, tables in enumerate(rounds)
            for table in tables
            for side in table
            if any(met[side][other] >= 2 for other in table if other != side)
        ]
        if not repeats:
            break
        effort += len(rounds) * len(met) // 2
        swaps = []
        for number, mine, a in random.sample(repeats, min(len(repeats), 12)):
            effort += len(met)
            for theirs in rounds[number]:
                if theirs is mine:
                    continue
                for b in theirs:
                    if lane_of[a] == lane_of[b]:
                        delta = change(a, mine, theirs, b) + change(b, theirs, mine, a)
                        free = max(barred.get((number, a), 0), barred.get((number, b), 0)) < step
                        if free or cost + delta < least - 1e-9:
                            swaps.append((delta, random.random(), number, a, b, mine, theirs))
        if not swaps:
            continue
        delta, _, number, a, b, mine, theirs = min(swaps)
        for side, table in ((a, mine), (b, theirs)):
            table.remove(side)
            count_meetings(side, table, -1)
        for side, table in ((a, theirs), (b, mine)):
            count_meetings(side, table, 1)
            table.append(side)
            barred[number, side] = step + random.randint(1, 3 + step % 7)
        if (cost := cost + delta) < least - 1e-9:
            best, least = [[list(table) for table in tables] for tables in rounds], cost
    return best
