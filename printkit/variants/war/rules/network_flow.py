"""Whether a collection can fill the map, and how many of each kind of card go where. Both are network flows.

networkx is imported only when a flow is needed, since most rebuilds need none and it is slow to load.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple, TypeVar

K = TypeVar("K", bound=Hashable)
_SOURCE, _SINK = "source", "sink"


class Shortage(NamedTuple):
    """How many more cards are needed by a group of decks that compete for the same ones."""

    cards: int
    # The colours of the Top Lands whose decks go short.
    colors: tuple[str, ...]


def shortages(stock: Mapping[K, int], wanted: Mapping[str, int], fits: Callable[[K, str], bool]) -> list[Shortage]:
    """What `stock` lacks to meet `wanted`, for each group of decks that compete for cards. Empty if it is enough."""
    import networkx as nx

    graph: nx.DiGraph[Hashable] = nx.DiGraph()
    graph.add_nodes_from((_SOURCE, _SINK))
    for colors, count in wanted.items():
        graph.add_edge(_SOURCE, ("deck", colors), capacity=count)
    for kind, count in stock.items():
        graph.add_edge(("kind", kind), _SINK, capacity=count)
        graph.add_edges_from((("deck", colors), ("kind", kind)) for colors in wanted if fits(kind, colors))
    _, flow = nx.maximum_flow(graph, _SOURCE, _SINK, flow_func=nx.flow.edmonds_karp)
    unmet = {colors: short for colors, count in wanted.items() if (short := count - flow[_SOURCE]["deck", colors])}
    # A short deck is helped by more cards for any deck that holds cards it could use.
    helps: nx.DiGraph[str] = nx.DiGraph()
    helps.add_nodes_from(wanted)
    for kind in stock if unmet else ():
        users = [colors for colors in wanted if fits(kind, colors)]
        helps.add_edges_from((a, b) for a in users for b in users if flow["deck", b]["kind", kind])
    starved = helps.subgraph(set(unmet).union(*(nx.descendants(helps, colors) for colors in unmet)))
    found = [
        Shortage(sum(unmet.get(c, 0) for c in part), tuple(sorted(part)))
        for part in nx.weakly_connected_components(starved)
    ]
    return sorted(found, reverse=True)


class NotEnoughCards(Exception):
    """The stock cannot meet the demand."""


class Network:
    """A least-cost flow from stock to decks. Costs that rise with each card share what is scarce evenly."""

    def __init__(self) -> None:
        import networkx as nx

        self._graph: nx.MultiDiGraph[Hashable] = nx.MultiDiGraph()
        self._graph.add_node(_SOURCE, demand=0)

    def stock(self, node: Hashable, count: int) -> None:
        self._graph.add_edge(_SOURCE, node, capacity=count)

    def demand(self, node: Hashable, count: int) -> None:
        self._graph.add_node(node, demand=count)
        self._graph.nodes[_SOURCE]["demand"] -= count

    def route(self, start: Hashable, end: Hashable, tiers: Sequence[tuple[int, int]], rest: int | None = None) -> None:
        """Let cards flow from `start` to `end`. A tier is (cards, cost of each); `rest` is the cost of each beyond."""
        for capacity, cost in tiers:
            self._graph.add_edge(start, end, capacity=capacity, weight=cost)
        if rest is not None:
            self._graph.add_edge(start, end, weight=rest)

    def solve(self) -> Counter[tuple[Hashable, Hashable]]:
        import networkx as nx

        try:
            _, flow = nx.network_simplex(self._graph)
        except nx.NetworkXUnfeasible as error:
            raise NotEnoughCards from error
        return Counter({(a, b): sum(arcs.values()) for a, ends in flow.items() for b, arcs in ends.items()})
