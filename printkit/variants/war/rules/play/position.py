"""The war as it stands: who holds what, where the spells lie, and whose turn it is."""

from collections import Counter

from msgspec import Struct

from printkit.variants.war.rules.campaign import ChronicleEntry, EntryKind
from printkit.variants.war.rules.card_counts import Pile, SpellPlace
from printkit.variants.war.rules.deal import Deal, Ownership
from printkit.variants.war.rules.grid import Borders, Cell, borders_of, region_id


class Position(Struct):
    """The state of play, which commands change in place."""

    borders: Borders
    names: dict[Cell, str]
    players: list[str]
    held: Ownership
    # Each player's Spellbook, by their name. A player has no entry if printkit was never told what is in theirs.
    books: dict[str, Pile]
    spells: dict[Cell, Pile]
    # The Mages that have moved or attacked this turn, counted by the region where they now stand.
    acted: Counter[Cell]
    # Every region that anyone has held.
    played: set[Cell]
    chronicle: list[ChronicleEntry]
    evening: int = 1
    # The player whose turn it is. None until someone moves.
    turn: str | None = None
    # The regions whose decks have been in a battle, and so have been pulled from the collection.
    fought: frozenset[Cell] = frozenset()

    @classmethod
    def opening(cls, dealt: Deal) -> "Position":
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

        def exposure(refuge: Cell) -> int:
            return sum(1 for other in self.borders[refuge] if owners.get(other) not in (None, player))

        return sorted(own, key=exposure)

    def spell_places(self) -> dict[SpellPlace, Pile]:
        places: list[tuple[SpellPlace, Pile]] = [*sorted(self.spells.items()), *self.books.items()]
        return {place: Counter(pile) for place, pile in places}

    def hand_over(self, cell: Cell, player: str | None) -> None:
        """Give the region to `player`, or to nobody. Any Mages that are still there leave the map."""
        self.held.owners.pop(cell, None)
        del self.held.mages[cell], self.acted[cell]
        if player:
            self.held.owners[cell] = player
        self.played.add(cell)

    def pass_turn(self) -> None:
        after = self.players.index(self.turn) + 1 if self.turn else 0
        living = self.living
        self.turn = next((name for name in (*self.players[after:], *self.players) if name in living), None)
        self.acted.clear()

    def add_entry(self, kind: EntryKind, player: str, *sentences: str) -> None:
        self.chronicle.append(ChronicleEntry(self.evening, kind, tuple(filter(None, sentences)), player))
