"""Pair a round off by a least-cost matching, so that no early choice forces a rematch."""

from collections.abc import Callable, Sequence

from printkit.event.rules.lookahead import LARGEST_FIELD, keeping_rounds_open
from printkit.event.rules.rounds import History, Side

# Each is dearer than any sum of what comes after it.
_REMATCH, _SECOND_BYE = 10**18, 10**14
_NEARBY = 12


def pair_off(
    order: Sequence[Side], history: History, cost: Callable[[int, int], int], later: int = 0
) -> list[list[Side]]:
    """`cost` prices two places in `order`, where the place past the end is the bye. `later` rounds follow."""
    import networkx as nx

    count, reach = len(order), _NEARBY
    fewest_byes = min(map(history.byes, order))
    while True:
        # Far-apart players are tried only if near ones cannot avoid a rematch, which keeps a large field quick.
        costs = {
            (a, b): cost(a, b) + _REMATCH * history.meetings(order[a], order[b]) ** 2
            for a in range(count)
            for b in range(a + 1, min(count, a + 1 + reach))
        }
        for a in range(count * (count % 2)):
            costs[a, count] = cost(a, count) + _SECOND_BYE * (history.byes(order[a]) - fewest_byes)
        graph: nx.Graph[int] = nx.Graph()
        graph.add_weighted_edges_from((a, b, price) for (a, b), price in costs.items())
        pairs = sorted((min(pair), max(pair)) for pair in nx.min_weight_matching(graph))
        if reach >= count or all(costs[pair] < _SECOND_BYE for pair in pairs):
            break
        reach *= 4

    def is_fresh(a: int, b: int) -> bool:
        return not (history.byes(order[a]) if b == count else history.meetings(order[a], order[b]))

    if later and count <= LARGEST_FIELD:
        places = range(count + count % 2)
        fresh = [sum(1 << b for b in places if a != b and is_fresh(min(a, b), max(a, b))) for a in places]
        pairs = keeping_rounds_open(pairs, fresh, later, cost)
    return [[order[a], order[b]] for a, b in pairs if b < count]
