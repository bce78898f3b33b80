"""Cards in the recorded deal that the dealer would now leave out. They are already sleeved, so they stay."""

from collections import Counter

from printkit.common.report import counted, listed_briefly
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.card_counts import Pile, only, together
from printkit.variants.war.rules.inputs import Inputs
from printkit.variants.war.rules.owned_collections import pooled
from printkit.variants.war.rules.stock import Stock


def put_back_tolerated(inputs: Inputs, tolerated: Pile, stock: Stock) -> Pile:
    """Add to `stock`, and return, the tolerated cards that a collection still lists and the kit does not exclude."""
    if not tolerated:
        return Counter()
    lines = (line for collection in inputs.collections for line in collection.listing.lines)
    listed = together(Counter({line.card: line.entry.count}) for line in lines if line.card)
    still_owned = (listed - dealable_cards(inputs)) & tolerated
    extra = only(still_owned, lambda card: inputs.exclusions.excluded.isdisjoint((card, card.barred)))
    stock.available.update(extra)
    return extra


def note_the_tolerated(setup: Setup[WarKit], cards: Pile) -> None:
    if cards:
        names = listed_briefly(sorted(card.name for card in cards), 8)
        setup.report.note(
            f"Kept {counted(cards.total(), 'card')} that would not be dealt afresh: {names}. "
            "To replace any, name it in deal.exclude.",
            setup.kit.only_collection,
        )


def dealable_cards(inputs: Inputs) -> Pile:
    owned = pooled(inputs.collections)
    return owned - inputs.exclusions.left_out(owned)
