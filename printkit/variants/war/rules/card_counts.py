"""Piles of cards: a deck, a Spellbook, or a whole collection."""

from collections import Counter
from collections.abc import Callable, Iterable

from printkit.cards.card import Card
from printkit.variants.war.rules.grid import Cell

Pile = Counter[Card]
# A place that holds spells: a region's cell, or a player's name for their Spellbook.
SpellPlace = Cell | str


def together(piles: Iterable[Pile]) -> Pile:
    total: Pile = Counter()
    for pile in piles:
        total.update(pile)
    return total


def only(pile: Pile, is_wanted: Callable[[Card], object]) -> Pile:
    return Counter({card: count for card, count in pile.items() if is_wanted(card)})


def lands_in(pile: Pile) -> Pile:
    return only(pile, lambda card: card.front.is_a("Land"))


def in_name_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card.name)


def by_name(pile: Pile) -> dict[str, int]:
    return {card.name: pile[card] for card in in_name_order(pile)}
