"""Whose copies are on the table, and which of them may stay when collections join, leave or change."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from printkit.cards.card import Card
from printkit.variants.war.rules.card_counts import Pile, only, together
from printkit.variants.war.rules.deal import Deal
from printkit.variants.war.rules.lending import LoanPlace, Shares, shares_of, whole_loan
from printkit.variants.war.rules.owned_collections import OwnedCollection, pooled

# A new collection that lists this share of a vanished collection's loan is taken to be that one, under another name.
_SAME_BOX = 0.9


class Lenders(Struct, frozen=True):
    """The lent copies on the table, split into those that may stay and those that must go back to their owners."""

    # For each collection, and last for what none lists: the copies that may stay where they are.
    standing: Sequence[Shares]
    # By their owner's name, the copies that must go back.
    recalled: Mapping[str, Shares]

    def recalled_from(self, place: LoanPlace) -> Pile:
        return together(shares.get(place, Counter()) for shares in self.recalled.values())


def lenders_of(old: Deal, sole_owner: str, collections: Sequence[OwnedCollection], free: Collection[Card]) -> Lenders:
    """Work out which of the old deal's copies may stay. If it was not pooled, `sole_owner` lent every card."""
    lent = {loan.owner: shares_of(loan) for loan in old.loans} or {sole_owner: shares_of(whole_loan(old))}
    standing: list[dict[LoanPlace, Pile]] = [{} for _ in range(len(collections) + 1)]
    listed, recalled = pooled(collections), {}
    for place, pile in lent.pop(None, {}).items():
        standing[-1][place] = only(pile, lambda card: card in free or not listed[card])
    unclaimed = [number for number, collection in enumerate(collections) if collection.owner not in lent]
    for owner, shares in lent.items():
        number = next((number for number, collection in enumerate(collections) if collection.owner == owner), None)
        if number is None and (number := _renamed(together(shares.values()), collections, unclaimed)) is not None:
            unclaimed.remove(number)
        left = Counter() if number is None else Counter(collections[number].cards)
        gone: dict[LoanPlace, Pile] = {}
        for place, pile in shares.items():
            staying = pile & left
            left.subtract(staying)
            gone[place] = pile - staying
            if number is not None:
                standing[number][place] = staying
            if not old.loans:
                # A deal from a single collection does not record which basics came from that collection.
                standing[-1][place] = only(gone[place], lambda card: card in free)
                gone[place] = only(gone[place], lambda card: listed[card] and card not in free)
        recalled[owner or "the old collection"] = gone
    return Lenders(standing, recalled)


def _renamed(lent: Pile, collections: Sequence[OwnedCollection], candidates: Sequence[int]) -> int | None:
    cards = only(lent, lambda card: not card.is_basic_land)
    shared = {number: (cards & collections[number].cards).total() for number in candidates}
    best = max(shared, key=shared.__getitem__, default=None)
    return best if best is not None and shared[best] >= _SAME_BOX * cards.total() else None
