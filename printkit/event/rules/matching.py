"""Pair a round off by a least-cost matching, so that no early choice forces a rematch."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from printkit.event.rules.lookahead import LARGEST_FIELD, keeping_rounds_open
from printkit.event.rules.rounds import History, Side

# The costs of a rematch and of a second bye. Each outweighs any sum of the smaller costs.
_REMATCH, _SECOND_BYE = 10**18, 10**14
_NEARBY = 12


def pair_off(
    order: Sequence[Side], history: History, cost: Callable[[int, int], int], later: int = 0
) -> list[list[Side]]:
    """The cheapest pairs. `cost` takes two indices of `order`, with len(order) for the bye. `later` rounds follow."""
    count, reach = len(order), _NEARBY
    fewest_byes = min(map(history.byes, order))
    while True:
        # Far-apart players are tried only if near ones cannot avoid a rematch, which keeps a large field quick.
        costs = {
            (a, b): cost(a, b) + _REMATCH * met**2
            for a in range(count)
            for b, met in _candidates(order, a, reach, history)
        }
        if count % 2:
            for a in range(count):
                costs[a, count] = cost(a, count) + _SECOND_BYE * (history.byes(order[a]) - fewest_byes)
        pairs = _cheapest(costs, count + count % 2)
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


def _candidates(order: Sequence[Side], place: int, reach: int, history: History) -> Iterator[tuple[int, int]]:
    """The indices of the next side and of the next `reach` that this side has not met, each with their meetings."""
    fresh = 0
    for other in range(place + 1, len(order)):
        met = history.meetings(order[place], order[other])
        if not met or other == place + 1 or reach >= len(order):
            yield other, met
        if not met and (fresh := fresh + 1) == reach:
            return


def _cheapest(costs: Mapping[tuple[int, int], int], places: int) -> list[tuple[int, int]]:
    import rustworkx

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(places))
    dearest = max(costs.values(), default=0) + 1
    for (a, b), price in costs.items():
        # The low bits settle ties, so that the answer does not rest on the library's order of search.
        tie_break = (a * 7919 + b * 104_729) ** 3 % 8_388_593
        graph.add_edge(a, b, ((dearest - price) << 32) + tie_break)
    return sorted((min(pair), max(pair)) for pair in rustworkx.max_weight_matching(graph, True, int))
