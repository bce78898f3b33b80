"""A finished set-up: the map with its lands, owners and decks."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from printkit.cards.card import Card
from printkit.variants.war.grid import Borders, Cell, region_id

Pile = Counter[Card]


class Region(Struct, frozen=True):
    cell: Cell
    name: str
    land: Card
    colors: str
    neighbors: tuple[str, ...]
    # An index into the players.
    owner: int | None
    mages: int
    deck: Pile
    hand_built: bool

    @property
    def id(self) -> str:
        return region_id(self.cell)


class Campaign(Struct, frozen=True):
    players: Sequence[str]
    regions: Sequence[Region]
    borders: Borders
    opposed: Sequence[tuple[Cell, Cell]]
    spellbook_size: int
    # By index into the players.
    spellbooks: Mapping[int, Pile]
    hand_built_books: frozenset[int]
    # The weakest and the strongest dealt deck, by the dealer's own rating.
    strength: tuple[float, float] | None

    @property
    def rows(self) -> int:
        return max(row for row, _ in self.borders) + 1

    @property
    def columns(self) -> int:
        return max(column for _, column in self.borders) + 1

    def facts(self) -> dict[str, object]:
        regions = [
            {
                "id": region.id,
                "name": region.name,
                "row": region.cell[0] + 1,
                "column": region.cell[1] + 1,
                "land": region.land.name,
                "colors": list(region.colors),
                "neighbors": list(region.neighbors),
                "owner": None if region.owner is None else self.players[region.owner],
                "mages": region.mages,
                "deck": _by_name(region.deck),
            }
            for region in self.regions
        ]
        return {
            "regions": regions,
            "opposed_borders": len(self.opposed),
            "spellbook_size": self.spellbook_size,
            "spellbooks": {self.players[player]: _by_name(book) for player, book in sorted(self.spellbooks.items())},
            "deck_strength": self.strength and {"weakest": self.strength[0], "strongest": self.strength[1]},
        }


def spellbook_size(regions: int, players: int) -> int:
    """Regions ÷ players × 10, with halves rounded up."""
    return (20 * regions + players) // (2 * players)


def _by_name(pile: Pile) -> dict[str, int]:
    return {card.name: pile[card] for card in sorted(pile, key=lambda card: card.name)}
