"""A round, and what earlier rounds mean for the next."""

from collections import Counter
from collections.abc import Iterable
from itertools import permutations

from msgspec import Struct

# Players who are always seated together: one player, or one team.
Side = tuple[str, ...]


class Round(Struct, frozen=True):
    # Each table's players, in seat order.
    tables: list[list[str]]
    byes: list[str]


class History:
    def __init__(self, rounds: Iterable[Round]) -> None:
        self._met: Counter[tuple[str, ...]] = Counter()
        self._byes: Counter[str] = Counter()
        for round in rounds:
            self.add(round)

    def add(self, round: Round) -> None:
        self._byes.update(round.byes)
        for table in round.tables:
            self._met.update(permutations(table, 2))

    def meetings(self, one: Side, other: Side) -> int:
        return max(self._met[a, b] for a in one for b in other)

    def byes(self, side: Side) -> int:
        return max(self._byes[name] for name in side)
