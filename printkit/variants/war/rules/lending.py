"""Which owner's copy goes where, when collections are pooled. This is decided after the deal, and never alters it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from printkit.cards.card import Card
from printkit.variants.war.rules.campaign import Loan
from printkit.variants.war.rules.card_counts import Pile
from printkit.variants.war.rules.deal import Deal
from printkit.variants.war.rules.grid import region_id
from printkit.variants.war.rules.owned_collections import OwnedCollection

# Where lent cards go: a region's id (its deck and Top Land), or an index into the players (their Spellbook).
LoanPlace = str | int
Shares = Mapping[LoanPlace, Pile]


def shares_of(loan: Loan) -> dict[LoanPlace, Pile]:
    regions = {region: loan.staying_in(region) for region in (*loan.top_lands, *loan.decks)}
    return dict([*regions.items(), *loan.spellbooks.items()])


def whole_loan(dealt: Deal) -> Loan:
    """Every card of the deal, as if one owner had lent them all."""
    tops = {region_id(cell): land for cell, land in dealt.lands.items()}
    books = {player: dealt.books[name] for player, name in enumerate(dealt.players) if name in dealt.books}
    return Loan(None, tops, {region_id(cell): deck for cell, deck in dealt.decks.items()}, books)


def lend(
    collections: Sequence[OwnedCollection], dealt: Deal, free: Collection[Card], standing: Sequence[Shares] = ()
) -> list[Loan]:
    """A loan for each owner, then one for what no collection lists. `free` cards may come from anywhere.

    `standing` has, in that order, the copies that are already in place and may stay.
    """
    whole, left = whole_loan(dealt), [Counter(collection.cards) for collection in collections]
    loans = [Loan(owner, {}, {}, {}) for owner in (*(collection.owner for collection in collections), None)]
    wanted = {place: Counter(pile) for place, pile in shares_of(whole).items()}
    kept: dict[LoanPlace, list[Pile]] = {place: [Counter() for _ in loans] for place in wanted}
    for owner, its in enumerate(standing):
        for place in its.keys() & wanted.keys():
            kept[place][owner] = its[place] & wanted[place]
            wanted[place] -= kept[place][owner]
            if owner < len(left):
                left[owner].subtract(kept[place][owner])
    for place, pile in wanted.items():
        shares = [old + new for old, new in zip(kept[place], _taken_from(pile, left, free), strict=True)]
        if isinstance(place, str):
            land = whole.top_lands[place]
            top = next(number for number, share in enumerate(shares) if share[land])
            loans[top].top_lands[place] = land
            shares[top] -= Counter([land])
        for loan, share in zip(loans, shares, strict=True):
            if share and isinstance(place, str):
                loan.decks[place] = share
            elif share and isinstance(place, int):
                loan.spellbooks[place] = share
    return loans if loans[-1].cards() else loans[:-1]


def _taken_from(pile: Pile, left: list[Pile], free: Collection[Card]) -> list[Pile]:
    """Take a pile from few collections. Returns each collection's share, and last the cards that none has."""
    wanted = Counter(pile)
    shares: list[Pile] = [Counter() for _ in left]

    def offer(owner: int) -> tuple[int, int]:
        """Rank an owner as a lender. One with cards that nobody else has is needed anyway, and so goes first."""
        held = {card: min(count, left[owner][card]) for card, count in wanted.items() if card not in free}
        alone = [card for card in held if held[card] and sum(1 for collection in left if collection[card]) == 1]
        return len(alone), sum(held.values())

    while any(offer(owner := max(range(len(left)), key=offer))):
        shares[owner] = wanted & left[owner]
        left[owner].subtract(shares[owner])
        wanted -= shares[owner]
    return [*shares, wanted]
