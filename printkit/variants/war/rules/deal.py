"""The deal: the randomly drawn set-up that people sleeve and lay out, before any play."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from printkit.cards.card import Card
from printkit.variants.war.rules.campaign import Loan
from printkit.variants.war.rules.card_counts import Pile, together
from printkit.variants.war.rules.grid import Cell


class Ownership(Struct, frozen=True):
    """Who has which region. Mages stand only in their own player's regions, so a count says whose they are."""

    owners: dict[Cell, str]
    mages: Counter[Cell]

    def realm(self, player: str) -> set[Cell]:
        return {cell for cell, owner in self.owners.items() if owner == player}

    def camps(self, player: str) -> Counter[Cell]:
        return Counter({cell: self.mages[cell] for cell in sorted(self.realm(player)) if self.mages[cell]})

    def copied(self) -> "Ownership":
        return Ownership(dict(self.owners), Counter(self.mages))


class Deal(Struct, frozen=True):
    """A campaign's set-up before any play: its Top Lands, starting regions, Region decks and Spellbooks."""

    seed: int
    players: Sequence[str]
    lands: dict[Cell, Card]
    names: dict[Cell, str]
    start: Ownership
    # The Region decks and the Spellbooks, including hand-built ones.
    decks: dict[Cell, Pile]
    books: dict[str, Pile]
    loans: Sequence[Loan]
    # Copies already dealt that the dealer would now leave out. They stay while the collection lists them.
    tolerated: Pile

    def cards(self) -> Pile:
        return together((Counter(self.lands.values()), *self.decks.values(), *self.books.values()))
