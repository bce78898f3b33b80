"""What the pipeline gives a variant, and what it expects back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from printkit.cards.library import Library
from printkit.kit.convert import Source
from printkit.kit.model import Kit
from printkit.report import Report
from printkit.seats import Seat
from printkit.sheets.deck_cards import CardStyle
from printkit.sheets.press import Part

K = TypeVar("K", bound=Kit)


class Setup(Struct, Generic[K], frozen=True):
    kit: K
    seats: Sequence[Seat]
    library: Library
    # The kit file, for naming the line of a key that is at fault.
    source: Source

    @property
    def report(self) -> Report:
        return self.library.report


class Game(Struct, frozen=True):
    """One table's game: the manifest's facts, and the parts that do not depend on anyone's deck."""

    facts: Mapping[str, object]
    parts: Sequence[Part]
    tips: Sequence[str] = ()


class Tables(Struct, frozen=True):
    """How many can sit down together."""

    sizes: range
    usual: int
    team_play: bool = False
    # Teams at each table, for a game that is only played in teams.
    teams: int = 0


class Variant(Struct, Generic[K], frozen=True):
    title: str
    kit: type[K]
    tables: Tables
    prepare: Callable[[Setup[K]], Game]
    # What stat cards say, and the parts that are made from players' decks.
    card_style: Callable[[K], CardStyle] | None = None
    deck_parts: Callable[[K, Sequence[Seat]], list[Part]] = lambda kit, seats: []
    # The key, a list of files, that those on the command line stand for, where they are not players' decks.
    file_key: str = ""
