"""Cards, regions and places as messages name them."""

from collections.abc import Iterable, Mapping, Sequence

from printkit.cards.card import Card
from printkit.report import listed
from printkit.variants.war.rules.campaign import Pile
from printkit.variants.war.rules.grid import Cell, region_id


def copies_of(card: Card, count: int) -> str:
    return card.name if count == 1 else f"{count} {card.name}"


def card_list(names: Sequence[str]) -> str:
    """Semicolons part them where a name holds a comma of its own."""
    return "; ".join(names) if any("," in name for name in names) else listed(names)


def pile_words(pile: Pile) -> str:
    return card_list([copies_of(card, pile[card]) for card in sorted(pile, key=lambda card: card.name)])


def region_list(cells: Iterable[Cell], last: str = "and") -> str:
    """With their counts, if they have any."""
    counts = cells if isinstance(cells, Mapping) else dict.fromkeys(cells, 1)
    return listed((region_id(c) if counts[c] == 1 else f"{region_id(c)} (×{counts[c]})" for c in sorted(counts)), last)


def place_title(place: Cell | str) -> str:
    """A region, or a player's Spellbook."""
    return f"{place}'s Spellbook" if isinstance(place, str) else region_id(place)
