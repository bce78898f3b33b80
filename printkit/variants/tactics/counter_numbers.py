"""The numbers that tie cards and tokens to their counters. They are kept, since counters are already cut out."""

from collections.abc import Iterable, Mapping
from itertools import count

from msgspec import structs

from printkit.cards import names
from printkit.decks.deck import Deck
from printkit.decks.seats import DeckSet
from printkit.variants.tactics.counter_specs import can_be_on_mat, token_kinds


def numbered(own: DeckSet, deck: Deck | None) -> DeckSet:
    if not deck:
        return own
    # Basic lands have no numbers, since one is as good as another.
    cards = (card.name for card in deck.copies() if any(map(can_be_on_mat, card.faces)) and not card.is_basic_land)
    kinds, tokens = token_kinds(deck.copies()), dict[str, int]()
    # A token kind's key ends in T, or in G if it is given to an opponent. Each letter is numbered from 1.
    for letter in "TG":
        earlier = {key: number for key, number in own.tokens.items() if key.endswith(letter)}
        tokens |= extended(earlier, (kind.key for kind in kinds if kind.key.endswith(letter)))
    return structs.replace(own, numbers=extended(own.numbers, cards), tokens=tokens)


def extended(earlier: Mapping[str, int], keys: Iterable[str]) -> dict[str, int]:
    """`earlier`, plus the lowest free numbers for new keys, alphabetically. A key that has left keeps its number."""
    holders = {number: key for key, number in earlier.items()}
    kept = {key: number for number, key in holders.items()}
    free = (number for number in count(1) if number not in holders)
    return kept | {key: next(free) for key in sorted(set(keys) - kept.keys(), key=lambda key: (names.key(key), key))}
