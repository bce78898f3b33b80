"""The war as it stands: who holds what, where the spells lie, and whose turn it is."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from printkit import limits
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.campaign import Deed, DeedKind, Pile, by_name
from printkit.variants.war.rules.dealt import Dealt, Holdings
from printkit.variants.war.rules.grid import Borders, Cell, borders_of, region_id
from printkit.variants.war.rules.saved import NamedPile, Reader, SavedCount, SavedRealm, by_region, saved_realms


class Position(Struct):
    borders: Borders
    names: dict[Cell, str]
    players: list[str]
    held: Holdings
    # A player whose Spellbook printkit was never told has none here.
    books: dict[str, Pile]
    spells: dict[Cell, Pile]
    # The Mages that have moved or attacked this turn, where they now stand.
    acted: Counter[Cell]
    # Every region that anyone has held.
    played: set[Cell]
    chronicle: list[Deed]
    evening: int = 1
    # None until someone moves.
    turn: str | None = None

    @classmethod
    def opening(cls, dealt: Dealt) -> "Position":
        books = {name: Counter(book) for name, book in dealt.books.items()}
        held, borders = dealt.start.copied(), borders_of(dealt.lands)
        return cls(borders, dealt.names, list(dealt.players), held, books, {}, Counter(), set(held.owners), [])

    @property
    def living(self) -> list[str]:
        owners = set(self.held.owners.values())
        return [name for name in self.players if name in owners]

    @property
    def winner(self) -> str | None:
        living = self.living
        return living[0] if len(living) == 1 else None

    def title(self, cell: Cell) -> str:
        return f"{self.names[cell]} ({region_id(cell)})"

    def ready(self, cell: Cell) -> int:
        return self.held.mages[cell] - self.acted[cell]

    def refuges(self, player: str, cell: Cell) -> list[Cell]:
        """Where the player's Mages may withdraw to from here, with the least exposed first."""
        owners = self.held.owners
        own = [other for other in self.borders[cell] if owners.get(other) == player]
        return sorted(own, key=lambda at: sum(owners.get(other, player) != player for other in self.borders[at]))

    def spell_places(self) -> dict[Cell | str, Pile]:
        places: list[tuple[Cell | str, Pile]] = [*sorted(self.spells.items()), *self.books.items()]
        return {place: Counter(pile) for place, pile in places}

    def hand_over(self, cell: Cell, player: str | None) -> None:
        """Any Mages that are still there leave the map."""
        self.held.owners.pop(cell, None)
        del self.held.mages[cell], self.acted[cell]
        if player:
            self.held.owners[cell] = player
        self.played.add(cell)

    def pass_turn(self) -> None:
        after, living = self.players.index(self.turn) + 1 if self.turn else 0, self.living
        self.turn = next((name for name in (*self.players[after:], *self.players) if name in living), None)
        self.acted.clear()

    def tell(self, kind: DeedKind, player: str, *sentences: str) -> None:
        self.chronicle.append(Deed(self.evening, kind, tuple(filter(None, sentences)), player))


class SavedPlay(Struct, frozen=True):
    evening: Annotated[int, Meta(ge=1, le=limits.EVENINGS)]
    turn: str | None
    realms: dict[str, SavedRealm]
    acted: dict[str, SavedCount]
    ever_held: list[str]


class SavedSpells(Struct, frozen=True):
    regions: dict[str, NamedPile]
    spellbooks: dict[str, NamedPile]


class SavedDeed(Struct, frozen=True):
    kind: DeedKind
    player: str
    sentences: Annotated[tuple[str, ...], Meta(min_length=1)]


def saved_position(position: Position) -> Iterator[tuple[str, object]]:
    """Sections of the record. Each evening has its own, since undo keeps a copy of each that an order changes."""
    acted = {region_id(cell): count for cell, count in sorted(position.acted.items()) if count}
    realms, played = saved_realms(position.held, position.players), list(map(region_id, sorted(position.played)))
    yield "play", SavedPlay(position.evening, position.turn, realms, acted, played)
    books = {name: by_name(position.books[name]) for name in position.players if name in position.books}
    yield "spells", SavedSpells(by_region(position.spells), books)
    evenings: dict[str, list[SavedDeed]] = {}
    for deed in position.chronicle:
        evenings.setdefault(f"evening {deed.evening}", []).append(SavedDeed(deed.kind, deed.player, deed.sentences))
    yield from evenings.items()


def recalled_position(setup: Setup[WarKit], reader: Reader, dealt: Dealt, discarded: bool) -> Position | None:
    if not (play := setup.recalled("play", SavedPlay, discarded)):
        return None
    position = Position.opening(dealt)
    position.evening, position.turn = play.evening, play.turn and reader.player(play.turn)
    position.held, position.played = reader.holdings(play.realms), set(map(reader.cell, play.ever_held))
    position.acted = Counter({reader.cell(id): count for id, count in play.acted.items()}) & position.held.mages
    if spells := setup.recalled("spells", SavedSpells, discarded):
        position.spells = {reader.cell(id): reader.pile(pile) for id, pile in spells.regions.items()}
        position.books = {reader.player(name): reader.pile(book) for name, book in spells.spellbooks.items()}
    for evening in range(1, play.evening + 1):
        deeds = setup.recalled(f"evening {evening}", list[SavedDeed], discarded) or []
        position.chronicle += [Deed(evening, deed.kind, deed.sentences, deed.player) for deed in deeds]
    return position
