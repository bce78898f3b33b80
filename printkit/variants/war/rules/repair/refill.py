"""Bring piles of cards back to their sizes from a changed collection, putting in as few cards as possible."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial
from typing import Generic, NamedTuple, Protocol, TypeVar

from printkit.cards.card import Card
from printkit.variants.war.rules.card_counts import Pile, in_name_order, only, together
from printkit.variants.war.rules.network_flow import Network

P = TypeVar("P", bound=Hashable)
P_contra = TypeVar("P_contra", contravariant=True)
# The cost of putting a new card in a pile, next to a cost of 1 for keeping a copy where another pile was preferred.
_PUT_IN = 1000


class Preference(NamedTuple):
    """Two sort keys for cards, best first: one that is the same for all the cards of a kind, and one to settle ties."""

    of_kind: Callable[[Card], tuple[float, ...]]
    of_card: Callable[[Card], tuple[float, ...]]


class ReplacementRanking(Protocol[P_contra]):
    """Says which cards a pile may hold, which it should gain next, and which it can best spare."""

    def fits(self, card: Card, place: P_contra) -> bool: ...

    def kind(self, card: Card) -> Hashable:
        """A key that groups alike cards. Cards of one kind must fit the same places."""

    def preference(self, place: P_contra, pile: Pile, lost: Card | None) -> Preference:
        """How to rank candidates for the pile's next card, which may be replacing the card `lost`."""

    def least_needed(self, place: P_contra, pile: Pile) -> Card: ...


def over_used(
    held: Mapping[P, Pile], sizes: Mapping[P, int], available: Pile, first: Mapping[P, Pile]
) -> dict[P, Pile]:
    """The copies that must leave each pile because `available` has too few. Those in `first` go before any others."""
    leaving: dict[P, Pile] = {place: Counter() for place in held}
    excess = {card: n - available[card] for card, n in together(held.values()).items() if n > available[card]}
    holders: dict[Card, list[P]] = {card: [] for card in in_name_order(excess)}
    for place, pile in held.items():
        for card in pile.keys() & excess.keys():
            holders[card].append(place)

    def readiness(place: P, card: Card) -> tuple[int, ...]:
        gone, left = leaving[place], held[place][card] - leaving[place][card]
        is_first = place in first and first[place][card] > gone[card]
        return left > 0, is_first, held[place].total() - gone.total() > sizes[place], bool(gone), left

    for card, places in holders.items():
        for _ in range(excess[card]):
            leaving[max(places, key=lambda place: readiness(place, card))][card] += 1
    return leaving


def refill(
    held: Mapping[P, Pile],
    sizes: Mapping[P, int],
    available: Pile,
    ranking: ReplacementRanking[P],
    first: Mapping[P, Pile],
) -> dict[P, Pile]:
    """Brings the piles to `sizes` from `available`, which includes held cards. Raises NotEnoughCards if it cannot."""
    legal = {place: only(pile, partial(ranking.fits, place=place)) for place, pile in held.items()}
    leaving = over_used(legal, sizes, available, first)
    kept = {place: pile - leaving[place] for place, pile in legal.items()}
    for place, pile in kept.items():
        for _ in range(pile.total() - sizes[place]):
            pile -= Counter([ranking.least_needed(place, pile)])
    if all(pile.total() == sizes[place] for place, pile in kept.items()):
        return kept
    # Filling only the gaps is the least that can be done, and nearly always works.
    filler = _Filler(held, kept, available, ranking)
    if filler.fill(sizes):
        return filler.piles
    return _by_flow(held, legal, kept, sizes, available, ranking)


class _Filler(Generic[P]):
    def __init__(
        self, held: Mapping[P, Pile], kept: Mapping[P, Pile], available: Pile, ranking: ReplacementRanking[P]
    ) -> None:
        self.piles, self._ranking = {place: Counter(pile) for place, pile in kept.items()}, ranking
        self._lost = {place: in_name_order((held[place] - pile).elements()) for place, pile in kept.items()}
        self._spare: dict[Hashable, Pile] = {}
        spare = available - together(kept.values())
        for card in in_name_order(spare):
            self._spare.setdefault(ranking.kind(card), Counter())[card] = spare[card]

    def fill(self, sizes: Mapping[P, int]) -> bool:
        """Add a card to each short pile in turn, so that none gets all the best. False if a pile cannot be filled."""
        short = list(self.piles)
        while short := [place for place in short if self.piles[place].total() < sizes[place]]:
            if not all(self.put_in(place, self._spare) for place in short):
                return False
        return True

    def put_in(self, place: P, kinds: Iterable[Hashable]) -> bool:
        samples = {kind: next(iter(self._spare[kind])) for kind in kinds if self._spare.get(kind)}
        preference = self._ranking.preference(
            place, self.piles[place], self._lost[place].pop() if self._lost[place] else None
        )
        ranks = {kind: preference.of_kind(card) for kind, card in samples.items() if self._ranking.fits(card, place)}
        if not ranks:
            return False
        best = min(ranks.values())
        card = min(
            (card for kind in ranks if ranks[kind] == best for card in self._spare[kind]), key=preference.of_card
        )
        spare = self._spare[self._ranking.kind(card)]
        spare[card] -= 1
        if not spare[card]:
            del spare[card]
        self.piles[place][card] += 1
        return True


def _by_flow(
    held: Mapping[P, Pile],
    legal: Mapping[P, Pile],
    preferred: Mapping[P, Pile],
    sizes: Mapping[P, int],
    available: Pile,
    ranking: ReplacementRanking[P],
) -> dict[P, Pile]:
    """Fill the piles by a network flow, so that a pile that can use no spare gets a card from one that can."""
    samples = {ranking.kind(card): card for card in in_name_order(available)}
    groups: dict[tuple[P, ...], list[Hashable]] = {}
    for kind, card in samples.items():
        groups.setdefault(tuple(place for place in held if ranking.fits(card, place)), []).append(kind)
    group_of = {kind: number for number, kinds in enumerate(groups.values()) for kind in kinds}
    network, in_use = Network(), together(legal.values())
    unused: Counter[int] = Counter()
    for card in in_name_order(available):
        if in_use[card]:
            network.stock(card, available[card])
            network.route(card, ("group", group_of[ranking.kind(card)]), [], 0)
        else:
            unused[group_of[ranking.kind(card)]] += available[card]
    for number, places in enumerate(groups):
        network.stock(("group", number), unused[number])
        for place in places:
            network.route(("group", number), ("pile", place), [], _PUT_IN)
    for place, pile in legal.items():
        network.demand(("pile", place), sizes[place])
        for card in in_name_order(pile.keys() & available.keys()):
            best = preferred[place][card]
            network.route(card, ("pile", place), [(best, 0), (pile[card] - best, 1)])
    flow = network.solve()
    kept = {place: +Counter({card: flow[card, ("pile", place)] for card in pile}) for place, pile in legal.items()}
    filler = _Filler(held, kept, available, ranking)
    for number, (places, kinds) in enumerate(groups.items()):
        for place in places:
            for _ in range(flow[("group", number), ("pile", place)]):
                filler.put_in(place, kinds)
    return filler.piles
