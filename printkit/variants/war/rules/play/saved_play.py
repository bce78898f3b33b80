"""Writing the state of play to the record, and reading it back."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from printkit.common import limits
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.campaign import ChronicleEntry, EntryKind
from printkit.variants.war.rules.card_counts import by_name
from printkit.variants.war.rules.deal import Deal
from printkit.variants.war.rules.grid import region_id
from printkit.variants.war.rules.play.position import Position
from printkit.variants.war.rules.saved_deal import (
    NamedPile,
    SavedCount,
    SavedDealReader,
    SavedRealm,
    by_region,
    saved_realms,
)


class SavedPlay(Struct, frozen=True):
    evening: Annotated[int, Meta(ge=1, le=limits.EVENINGS)]
    turn: str | None
    realms: dict[str, SavedRealm]
    acted: dict[str, SavedCount]
    ever_held: list[str]


class SavedSpells(Struct, frozen=True):
    regions: dict[str, NamedPile]
    spellbooks: dict[str, NamedPile]


class SavedEntry(Struct, frozen=True):
    kind: EntryKind
    player: str
    sentences: Annotated[tuple[str, ...], Meta(min_length=1)]


def saved_position(position: Position) -> Iterator[tuple[str, object]]:
    """The position as record sections. Each evening has its own, as undo copies each one that a command changes."""
    acted = {region_id(cell): count for cell, count in sorted(position.acted.items()) if count}
    realms, played = saved_realms(position.held, position.players), list(map(region_id, sorted(position.played)))
    yield "play", SavedPlay(position.evening, position.turn, realms, acted, played)
    books = {name: by_name(position.books[name]) for name in position.players if name in position.books}
    yield "spells", SavedSpells(by_region(position.spells), books)
    if position.fought:
        yield "fought", list(map(region_id, sorted(position.fought)))
    evenings: dict[str, list[SavedEntry]] = {}
    for entry in position.chronicle:
        evenings.setdefault(f"evening {entry.evening}", []).append(
            SavedEntry(entry.kind, entry.player, entry.sentences)
        )
    yield from evenings.items()


def recalled_position(setup: Setup[WarKit], reader: SavedDealReader, dealt: Deal, discarded: bool) -> Position | None:
    if not (play := setup.saved_section("play", SavedPlay, discarded)):
        return None
    position = Position.opening(dealt)
    position.evening, position.turn = play.evening, play.turn and reader.player(play.turn)
    position.held, position.played = reader.holdings(play.realms), set(map(reader.cell, play.ever_held))
    position.acted = Counter({reader.cell(id): count for id, count in play.acted.items()}) & position.held.mages
    position.fought = frozenset(map(reader.cell, setup.saved_section("fought", list[str], discarded) or ()))
    if spells := setup.saved_section("spells", SavedSpells, discarded):
        position.spells = {reader.cell(id): reader.pile(pile) for id, pile in spells.regions.items()}
        position.books = {reader.player(name): reader.pile(book) for name, book in spells.spellbooks.items()}
    for evening in range(1, play.evening + 1):
        entries = setup.saved_section(f"evening {evening}", list[SavedEntry], discarded) or []
        position.chronicle += [ChronicleEntry(evening, entry.kind, entry.sentences, entry.player) for entry in entries]
    return position
