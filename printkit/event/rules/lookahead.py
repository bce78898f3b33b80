"""Looking ahead, since in a small field a pairing can force a rematch or a second bye in a later round."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

Pairs = list[tuple[int, int]]
# For each side's index, a bit mask of the sides that it has not met. The bye counts as one more side.
Fresh = Sequence[int]

# Limits on the search. Past any of them, the least-cost pairing stands.
LARGEST_FIELD = 20
_CANDIDATES = 12_000
_STEPS = 60_000


def keeping_rounds_open(best: Pairs, fresh: Fresh, later: int, cost: Callable[[int, int], int]) -> Pairs:
    """`best`, or else the cheapest pairing after which `later` more rounds can be paired with no repeat."""
    later = min(later, min(others.bit_count() for others in fresh) - 1)
    search = _Search()
    if later < 1 or search.can_play(_without(fresh, best), later):
        return best
    candidates = islice(search.pairings(fresh, (1 << len(fresh)) - 1), _CANDIDATES)
    by_cost = sorted(candidates, key=lambda pairs: sum(cost(a, b) for a, b in pairs))
    return next((pairs for pairs in by_cost if search.can_play(_without(fresh, pairs), later)), best)


class _Search:
    def __init__(self) -> None:
        self.steps = 0

    def can_play(self, fresh: Fresh, rounds: int) -> bool:
        # While everyone has half the field left to meet, a pairing with no repeat exists (Dirac's theorem).
        if not rounds or min(others.bit_count() for others in fresh) - rounds + 1 >= len(fresh) // 2:
            return True
        everyone = (1 << len(fresh)) - 1
        return any(self.can_play(_without(fresh, pairs), rounds - 1) for pairs in self.pairings(fresh, everyone))

    def pairings(self, fresh: Fresh, left: int) -> Iterator[Pairs]:
        self.steps += 1
        if not left:
            yield []
        elif self.steps < _STEPS:
            first = (left & -left).bit_length() - 1
            for other in range(first + 1, len(fresh)):
                if (fresh[first] & left) >> other & 1:
                    rest = self.pairings(fresh, left & ~(1 << first | 1 << other))
                    yield from ([(first, other), *pairs] for pairs in rest)


def _without(fresh: Fresh, pairs: Pairs) -> list[int]:
    left = list(fresh)
    for a, b in pairs:
        left[a] &= ~(1 << b)
        left[b] &= ~(1 << a)
    return left
