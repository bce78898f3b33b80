"""The deal's sections of the record, in which regions, players and cards go by name so that people can read them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from printkit.cards.card import Card, write_in
from printkit.common import limits
from printkit.saved.record import damaged_record
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.campaign import Loan
from printkit.variants.war.rules.card_counts import Pile, by_name
from printkit.variants.war.rules.deal import Deal, Ownership
from printkit.variants.war.rules.grid import Cell, borders_of, cell_of, connected, region_id
from printkit.variants.war.rules.inputs import Inputs

SavedCount = Annotated[int, Meta(ge=0, le=limits.DECK_CARDS)]
NamedPile = dict[str, SavedCount]


class RequestedSetup(Struct, frozen=True):
    """What the kit asked for at the last build, where that cannot be told from the deal itself."""

    seed: int
    # A string for each row, with "." for a gap.
    outline: tuple[str, ...]
    collections: tuple[str, ...]
    start: str
    share: int
    mages: int
    owners: dict[str, str]
    eliminated: tuple[str, ...]
    spellbook_size: int | None


class SavedRegion(Struct, frozen=True):
    name: Annotated[str, Meta(pattern=r"\A[^\x00-\x1f]*\Z")]
    land: str


class SavedMap(Struct, frozen=True):
    seed: int
    regions: Annotated[dict[str, SavedRegion], Meta(min_length=1, max_length=limits.REGIONS)]


class SavedRealm(Struct, frozen=True):
    regions: list[str]
    mages: dict[str, Annotated[int, Meta(ge=0, le=limits.MAGES)]]


class SavedLoan(Struct, frozen=True):
    owner: str | None
    top_lands: dict[str, str]
    decks: dict[str, NamedPile]
    spellbooks: dict[str, NamedPile]


class SavedDeal(Struct, frozen=True):
    """The deal as it is saved: each field is a section of the record. The keys of `start` are in seat order."""

    map: SavedMap
    start: dict[str, SavedRealm]
    decks: dict[str, NamedPile] = {}
    spellbooks: dict[str, NamedPile] = {}
    loans: list[SavedLoan] = []
    dealt_by_older_rules: NamedPile = {}


class SavedDealReader:
    """Turns a record's names back into cards and cells, and refuses one that contradicts itself."""

    def __init__(self, setup: Setup[WarKit], inputs: Inputs, saved: SavedDeal) -> None:
        self._setup, self._saved = setup, saved
        lists = (
            *(collection.listing for collection in inputs.collections),
            *inputs.decks.values(),
            *inputs.spellbooks.values(),
        )
        self._cards = {line.card.name: line.card for deck in lists for line in deck.lines if line.card}
        try:
            self._cells = {id: cell_of(id) for id in saved.map.regions}
        except ValueError as error:
            raise damaged_record(setup.past.record, error) from error
        self.require(connected(set(self._cells.values()), borders_of(self._cells.values())), "its map is in pieces")

    def require(self, is_sound: bool, fault: str) -> None:
        if not is_sound:
            raise damaged_record(self._setup.past.record, fault)

    def cell(self, id: str) -> Cell:
        self.require(id in self._cells, f"{id[:20]!r} is not on its map")
        return self._cells[id]

    def player(self, name: str) -> str:
        self.require(name in self._saved.start, f"{name[:80]!r} is not one of its players")
        return name

    def card(self, name: str) -> Card:
        """The card of this name. An unknown name gives a stand-in that is in no collection, and so will be replaced."""
        if name not in self._cards:
            self._cards[name] = self._setup.library.find_locally([name])[name] or write_in(name)
        return self._cards[name]

    def pile(self, named: NamedPile) -> Pile:
        return Counter({self.card(name): count for name, count in named.items() if count})

    def holdings(self, realms: Mapping[str, SavedRealm]) -> Ownership:
        held = Ownership({}, Counter())
        for name, realm in realms.items():
            cells = dict.fromkeys(map(self.cell, realm.regions), self.player(name))
            self.require(held.owners.keys().isdisjoint(cells), "a region has two owners")
            self.require(set(realm.mages) <= set(realm.regions), "a Mage is outside its player's regions")
            held.owners.update(cells)
            held.mages.update({self.cell(id): count for id, count in realm.mages.items()})
        return held

    def dealt(self) -> Deal:
        saved, players = self._saved, list(self._saved.start)
        regions = dict(sorted((self.cell(id), region) for id, region in saved.map.regions.items()))
        loans = [
            Loan(
                loan.owner,
                {region_id(self.cell(id)): self.card(name) for id, name in loan.top_lands.items()},
                {region_id(self.cell(id)): self.pile(deck) for id, deck in loan.decks.items()},
                {players.index(self.player(name)): self.pile(book) for name, book in loan.spellbooks.items()},
            )
            for loan in saved.loans
        ]
        return Deal(
            saved.map.seed,
            players,
            {cell: self.card(region.land) for cell, region in regions.items()},
            {cell: region.name for cell, region in regions.items()},
            self.holdings(saved.start),
            {self.cell(id): self.pile(deck) for id, deck in saved.decks.items() if deck},
            {self.player(name): self.pile(book) for name, book in saved.spellbooks.items()},
            loans,
            self.pile(saved.dealt_by_older_rules),
        )


def saved_deal(dealt: Deal) -> SavedDeal:
    regions = {region_id(cell): SavedRegion(dealt.names[cell], land.name) for cell, land in dealt.lands.items()}
    loans = [
        SavedLoan(
            loan.owner,
            {id: land.name for id, land in loan.top_lands.items()},
            {id: by_name(deck) for id, deck in loan.decks.items()},
            {dealt.players[player]: by_name(book) for player, book in loan.spellbooks.items()},
        )
        for loan in dealt.loans
    ]
    return SavedDeal(
        SavedMap(dealt.seed, regions),
        saved_realms(dealt.start, dealt.players),
        by_region(dealt.decks),
        {name: by_name(dealt.books[name]) for name in dealt.players if name in dealt.books},
        loans,
        by_name(dealt.tolerated),
    )


def saved_realms(held: Ownership, players: Iterable[str]) -> dict[str, SavedRealm]:
    return {
        name: SavedRealm(
            [region_id(cell) for cell in sorted(held.realm(name))],
            {region_id(cell): count for cell, count in held.camps(name).items()},
        )
        for name in players
    }


def by_region(piles: Mapping[Cell, Pile]) -> dict[str, NamedPile]:
    return {region_id(cell): by_name(piles[cell]) for cell in sorted(piles) if piles[cell]}
