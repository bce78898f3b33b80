"""A campaign as it stands today: the map with its lands, owners and decks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from printkit.cards.card import Card
from printkit.variants.war.rules.card_counts import Pile, by_name, together
from printkit.variants.war.rules.grid import Borders, Cell, extent, region_id

EntryKind = Literal["move", "taken", "battle", "out", "spells", "turn", "note"]


class Region(Struct, frozen=True):
    cell: Cell
    name: str
    land: Card
    colors: str
    neighbors: tuple[str, ...]
    # The owner, as an index into the players.
    owner: int | None
    mages: int
    # The Region deck's permanents, which never leave the region.
    deck: Pile
    hand_built: bool
    # The instants and sorceries that fortify the region.
    spells: Pile
    # Whether the deck's cards are still in the collection, to be pulled when a battle first needs them.
    is_unpulled: bool = False

    @property
    def id(self) -> str:
        return region_id(self.cell)


class Loan(Struct, frozen=True):
    """What one of several pooled collections gives to the campaign."""

    # The collection's owner. None for the cards that no collection lists, such as unlimited basics.
    owner: str | None
    # The Top Lands and the Region decks' cards that are lent, by region id.
    top_lands: dict[str, Card]
    decks: dict[str, Pile]
    # The Spellbook cards that are lent, by index into the players.
    spellbooks: dict[int, Pile]

    def cards(self) -> Pile:
        return together((Counter(self.top_lands.values()), *self.decks.values(), *self.spellbooks.values()))

    def staying_in(self, region: str) -> Pile:
        """The cards that end the campaign where they began it: a region's permanents, and its Top Land."""
        cards = Counter(self.decks.get(region, {}))
        if region in self.top_lands:
            cards[self.top_lands[region]] += 1
        return cards

    def spells(self) -> Pile:
        """The spells that are lent. They pass between Spellbooks and regions in play, so can be found only by name."""
        return together(self.spellbooks.values())

    def facts(self, players: Sequence[str]) -> dict[str, object]:
        return {
            "owner": self.owner,
            "top_lands": {region: land.name for region, land in self.top_lands.items()},
            "decks": {region: by_name(deck) for region, deck in self.decks.items()},
            "spellbooks": {players[player]: by_name(book) for player, book in self.spellbooks.items()},
        }


class ChronicleEntry(Struct, frozen=True):
    """One entry of the chronicle, which is the campaign's history."""

    evening: int
    kind: EntryKind
    # The first sentence says what was done, and the rest what followed.
    sentences: tuple[str, ...]
    player: str = ""


class Campaign(Struct, frozen=True):
    players: Sequence[str]
    regions: Sequence[Region]
    borders: Borders
    opposed: Sequence[tuple[Cell, Cell]]
    spellbook_size: int
    # Each player's Spellbook as it is now, by index into the players.
    spellbooks: Mapping[int, Pile]
    # The Spellbooks as they were dealt, before play moved any spell.
    dealt_books: Mapping[int, Pile]
    hand_built_books: frozenset[int]
    # The strengths of the weakest and the strongest dealt deck, by the dealer's own rating.
    strength: tuple[float, float] | None
    # What each collection lends. Empty unless collections are pooled.
    loans: Sequence[Loan]
    # The seed that the map was drawn with. The kit's seed may have changed since.
    seed: int
    # How many regions each player started with.
    starting_sizes: Sequence[int]
    # The evening that is being played, or is next. 0 until play begins.
    evening: int
    # Whose turn it is, as an index into the players. None until someone has moved, and once the war is won.
    turn: int | None
    # By region id, the Mages that have moved or attacked this turn.
    acted: Mapping[str, int]
    winner: int | None
    chronicle: Sequence[ChronicleEntry]
    # Whether every Region deck and Top Land is pulled before the first turn.
    pulls_all: bool

    @property
    def rows(self) -> int:
        return extent(self.borders)[0]

    @property
    def columns(self) -> int:
        return extent(self.borders)[1]

    def first_piles(self) -> list[Pile]:
        """The piles of cards that are pulled from the collection before the first turn."""
        decks = [region.deck + Counter([region.land]) for region in self.regions if region.deck]
        return [pile for pile in (*self.dealt_books.values(), *(decks if self.pulls_all else ())) if pile]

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
                "deck": by_name(region.deck + region.spells),
                **({"spells": by_name(region.spells)} if self.evening else {}),
            }
            for region in self.regions
        ]
        facts: dict[str, object] = {
            "regions": regions,
            "opposed_borders": len(self.opposed),
            "spellbook_size": self.spellbook_size,
            "spellbooks": {self.players[player]: by_name(book) for player, book in sorted(self.spellbooks.items())},
            "deck_strength": self.strength and {"weakest": self.strength[0], "strongest": self.strength[1]},
        }
        if piles := self.first_piles():
            later = [region.id for region in self.regions if region.is_unpulled]
            facts["to_pull"] = {"cards": together(piles).total(), "piles": len(piles), "later": later}
        if self.loans:
            facts["loans"] = [loan.facts(self.players) for loan in self.loans]
        if self.evening:
            turn, winner = (None if player is None else self.players[player] for player in (self.turn, self.winner))
            facts["campaign"] = {"evening": self.evening, "turn": turn, "winner": winner}
        return facts


def spellbook_size(regions: int, players: int) -> int:
    """Regions ÷ players × 10, with halves rounded up."""
    return (20 * regions + players) // (2 * players)
