"""A round's tables and byes, and the history of meetings that later pairings take into account."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

# Players who are always seated together: one player, or one team.
Side = tuple[str, ...]

# Two players who are kept apart count as having met this often, which no real pair has.
APART = 100


class Round(Struct, frozen=True, omit_defaults=True):
    # Each table's players, in seat order.
    tables: list[list[str]]
    byes: list[str]
    # Whether this is a round of the top cut.
    cut: bool = False
    # The tables' numbers, where they are not 1, 2, 3 and so on: nobody moves up because another table has emptied.
    numbers: list[int] = []

    def numbered(self) -> dict[int, list[str]]:
        return dict(zip(self.numbers or range(1, len(self.tables) + 1), self.tables, strict=True))

    def places(self) -> dict[str, int]:
        """Each seated player's table number."""
        return {name: number for number, table in self.numbered().items() for name in table}

    def everyone(self) -> list[str]:
        return [name for seats in (*self.tables, self.byes) for name in seats]


def round_of(tables: Mapping[int, list[str]], byes: Iterable[str], cut: bool = False) -> Round:
    numbers = sorted(tables)
    has_gaps = numbers != list(range(1, len(numbers) + 1))
    return Round([tables[number] for number in numbers], list(byes), cut, numbers if has_gaps else [])


def are_duels(rounds: Iterable[Round]) -> bool:
    return all(len(table) == 2 for round in rounds for table in round.tables)


def free_number(taken: Iterable[int], wanted: Iterable[int] = ()) -> int:
    """The first table number in `wanted` that is not taken, or else the lowest free number."""
    used = set(taken)
    return next(number for number in (*wanted, *range(1, len(used) + 2)) if number and number not in used)


class History:
    """How often players have met each other and had byes."""

    def __init__(self, rounds: Iterable[Round], apart: Iterable[Sequence[str]] = ()) -> None:
        # Everyone has "met" themselves once for each round that they sat at a table.
        self._met: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._byes: Counter[str] = Counter()
        for round in rounds:
            self.add(round)
        for one, other in apart:
            self._met[one][other] = self._met[other][one] = APART

    def add(self, round: Round) -> None:
        self._byes.update(round.byes)
        for table in round.tables:
            for name in table:
                met = self._met[name]
                for other in table:
                    met[other] = met.get(other, 0) + 1

    def meetings(self, one: Side, other: Side) -> int:
        if len(one) == len(other) == 1:
            return self._met[one[0]].get(other[0], 0)
        return max(self._met[a][b] for a in one for b in other)

    def byes(self, side: Side) -> int:
        return max(self._byes[name] for name in side)
