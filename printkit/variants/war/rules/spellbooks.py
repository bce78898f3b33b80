"""Deal Spellbooks that are equal in size, and alike in colours and costs."""

from collections import Counter
from itertools import chain, zip_longest
from random import Random

from printkit.cards.card import Card
from printkit.cards.mana import castable
from printkit.variants.war.rules.card_counts import Pile, only
from printkit.variants.war.rules.dealer import spread_out


def deal_spellbooks(available: Pile, books: int, size: int, map_colors: str, random: Random) -> list[Pile]:
    """Deal `books` Spellbooks of `size` cards. With too few spells they are smaller, but still equal."""
    spells = only(available, lambda card: card.front.is_spell and castable(card.front.cost, map_colors))
    by_color: dict[str, list[Card]] = {}
    for card in spread_out(spells, random):
        by_color.setdefault(card.front.colors if len(card.front.colors) == 1 else "other", []).append(card)
    # One of each colour in turn, so that the colours are as even as the collection allows.
    evenly = filter(None, chain.from_iterable(zip_longest(*(by_color[color] for color in sorted(by_color)))))
    chosen = list(evenly)[: min(size, spells.total() // books) * books]
    chosen.sort(key=lambda card: (len(card.front.colors), card.front.colors, card.front.mana_value, card.name))
    piles: list[Pile] = [Counter() for _ in range(books)]
    costs = [0] * books
    held: list[Counter[str]] = [Counter() for _ in range(books)]
    for start in range(0, len(chosen), books):
        waiting = list(range(books))
        for card in sorted(chosen[start : start + books], key=lambda card: -card.front.mana_value):
            book = min(waiting, key=lambda book: (held[book][card.front.colors], costs[book]))
            waiting.remove(book)
            piles[book][card] += 1
            held[book][card.front.colors] += 1
            costs[book] += card.front.mana_value
    return piles
