"""A finished set-up: the map with its lands, owners and decks."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from printkit.cards.card import Card
from printkit.variants.war.rules.grid import Borders, Cell, region_id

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


class Loan(Struct, frozen=True):
    """What one of several pooled collections gives to the campaign."""

    # None for the cards that no collection lists, such as unlimited basics.
    owner: str | None
    # By region id.
    top_lands: dict[str, Card]
    decks: dict[str, Pile]
    # By index into the players.
    spellbooks: dict[int, Pile]

    def cards(self) -> Pile:
        return sum((*self.decks.values(), *self.spellbooks.values()), Counter(self.top_lands.values()))

    def staying_in(self, region: str) -> Pile:
        """The cards that end the campaign where they began it: a region's permanents, and its Top Land."""
        cards = Counter(self.decks.get(region, {}))
        if region in self.top_lands:
            cards[self.top_lands[region]] += 1
        return cards

    def spells(self) -> Pile:
        """These pass between Spellbooks and regions in play, so they can be found only by name."""
        return sum(self.spellbooks.values(), Counter())

    def facts(self, players: Sequence[str]) -> dict[str, object]:
        return {
            "owner": self.owner,
            "top_lands": {region: land.name for region, land in self.top_lands.items()},
            "decks": {region: _by_name(deck) for region, deck in self.decks.items()},
            "spellbooks": {players[player]: _by_name(book) for player, book in self.spellbooks.items()},
        }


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
    # Empty unless collections are pooled.
    loans: Sequence[Loan]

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
        facts: dict[str, object] = {
            "regions": regions,
            "opposed_borders": len(self.opposed),
            "spellbook_size": self.spellbook_size,
            "spellbooks": {self.players[player]: _by_name(book) for player, book in sorted(self.spellbooks.items())},
            "deck_strength": self.strength and {"weakest": self.strength[0], "strongest": self.strength[1]},
        }
        if self.loans:
            facts["loans"] = [loan.facts(self.players) for loan in self.loans]
        return facts


def spellbook_size(regions: int, players: int) -> int:
    """Regions ÷ players × 10, with halves rounded up."""
    return (20 * regions + players) // (2 * players)


def _by_name(pile: Pile) -> dict[str, int]:
    return {card.name: pile[card] for card in sorted(pile, key=lambda card: card.name)}
