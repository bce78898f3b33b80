"""Whose copy goes where, when collections are pooled. It follows the deal, and changes none of it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from printkit.cards.card import Card
from printkit.variants.war.rules.boxes import OwnedBox
from printkit.variants.war.rules.campaign import Loan, Pile, Region


def lend(
    boxes: Sequence[OwnedBox], regions: Sequence[Region], books: Mapping[int, Pile], free: Collection[Card]
) -> list[Loan]:
    """A loan for each owner, then one for what no collection lists. `free` cards may come from anywhere."""
    left = [Counter(box.cards) for box in boxes]
    loans = [Loan(owner, {}, {}, {}) for owner in (*(box.owner for box in boxes), None)]
    for region in regions:
        shares = _shares(region.deck + Counter([region.land]), left, free)
        top = next(number for number, share in enumerate(shares) if share[region.land])
        loans[top].top_lands[region.id] = region.land
        shares[top] -= Counter([region.land])
        for loan, share in zip(loans, shares, strict=True):
            if share:
                loan.decks[region.id] = share
    for player, book in sorted(books.items()):
        for loan, share in zip(loans, _shares(book, left, free), strict=True):
            if share:
                loan.spellbooks[player] = share
    return loans if loans[-1].cards() else loans[:-1]


def _shares(pile: Pile, left: list[Pile], free: Collection[Card]) -> list[Pile]:
    """Take a pile out of few boxes. Returns what each gives, and last what none of them has."""
    wanted = Counter(pile)
    shares: list[Pile] = [Counter() for _ in left]

    def offer(owner: int) -> tuple[int, int]:
        """An owner with cards that nobody else has is needed anyway, and so goes first."""
        held = {card: min(count, left[owner][card]) for card, count in wanted.items() if card not in free}
        alone = [card for card in held if held[card] and sum(1 for box in left if box[card]) == 1]
        return len(alone), sum(held.values())

    while any(offer(owner := max(range(len(left)), key=offer))):
        shares[owner] = wanted & left[owner]
        left[owner].subtract(shares[owner])
        wanted -= shares[owner]
    return [*shares, wanted]
