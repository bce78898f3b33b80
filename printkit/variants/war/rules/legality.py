"""The rules for hand-built Region decks and Spellbooks. A two-faced card goes by its front."""

from collections.abc import Iterator

from printkit.cards.card import COLOR_NAMES, Card
from printkit.common.report import counted, listed
from printkit.variants.war.kit import DealOptions
from printkit.variants.war.rules.card_counts import Pile, lands_in, only

# The card at fault, if one is, and the reason.
Fault = tuple[Card | None, str]


def color_words(colors: str, last: str = "and") -> str:
    return listed(map(COLOR_NAMES.get, colors), last)


def deck_faults(deck: Pile, region: str, top_land: Card, deal: DealOptions) -> Iterator[Fault]:
    known = only(deck, lambda card: not card.front.missing)
    lands = lands_in(known).total()
    if deck.total() != deal.deck_size:
        yield None, f"The deck for {region} has {counted(deck.total(), 'card')}, and needs exactly {deal.deck_size}."
    if lands != deal.lands:
        yield None, f"The deck for {region} has {counted(lands, 'land')}, and every deck needs exactly {deal.lands}."
    for card in known:
        if not card.front.is_permanent:
            yield card, f"{card.name} is not a permanent, so it cannot be in the Region deck for {region}."
        elif extra := "".join(color for color in card.front.makes if color not in top_land.front.makes):
            yield (
                card,
                f"{card.name} makes {color_words(extra)} mana, which {region}'s Top Land, {top_land.name}, cannot.",
            )


def spellbook_faults(book: Pile, player: str) -> Iterator[Fault]:
    for card in book:
        if not card.front.is_spell and not card.front.missing:
            yield card, f"{card.name} is not an instant or sorcery, so it cannot be in {player}'s Spellbook."
