"""What a variant declares, and what it gives back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic

from msgspec import Struct

from printkit.cards.card import Card, Face
from printkit.common.report import Problem
from printkit.decks.seats import Seat
from printkit.kit.toml_file import TomlFile
from printkit.layout.page import Paper
from printkit.saved.record import Moves
from printkit.sheets.face_view import Stat
from printkit.sheets.part import Part
from printkit.variants.map_editing import Paintable
from printkit.variants.setup import K, PriorState, SavedState, Setup, TableSizes


class Game(Struct, frozen=True):
    """One table's game: the manifest's facts, and the parts that do not depend on anyone's deck."""

    facts: Mapping[str, object]
    parts: Sequence[Part]
    # Those who are playing, in their chairs and liveries.
    seats: Sequence[Seat]
    tips: Sequence[Problem] = ()
    # What a second table would need, besides another print of the parts.
    tips_for_copies: Sequence[Problem] = ()
    # What the next build should start from. Only the shell saves it.
    saved_state: SavedState = {}
    # What people must move on the table to match it: "Take Serra Angel out of C3, and put in Air Elemental."
    moves: Moves = Moves()
    # What people should know before they make any such moves.
    about_moves: str = ""
    # Those that were fitted to the table, for the box to keep.
    sizes: Mapping[str, float] = {}
    # What the command did, as the record will name it.
    step: str = ""
    # Whether a build took play a step on, as by reading results. That stands, printed or not.
    is_play: bool = False
    # The state of play, for a shell that shows it.
    state: object = None
    # The playtest cards that it needs, in a game whose decks are not the players' own.
    playtest: Mapping[Card, int] | None = None


class Variant(Struct, Generic[K], frozen=True):
    title: str
    # Its keys.
    kit: type[K]
    # Every part that it can have, in the order that they are listed.
    parts: tuple[str, ...]
    tables: TableSizes
    play: Callable[[Setup[K]], Game]
    # The parts that are made from players' decks.
    deck_parts: Callable[[K, Sequence[Seat]], list[Part]] = lambda kit, seats: []
    # The key that files on the command line stand for, where they are not players' decks.
    file_key: str = ""
    # The kit with whatever follows from its other keys filled in, such as sizes fitted to `table` and the paper.
    # It is applied once, before anything else reads the kit.
    settled: Callable[[K, TomlFile, Paper, PriorState], K] = lambda kit, file, paper, past: kit
    # The seats with their decks' sets, in a game where pieces belong to decks.
    with_sets: Callable[[Setup[K], Sequence[Seat]], Sequence[Seat]] = lambda setup, seats: seats
    # The numbers that a playtest card carries.
    stats_of: Callable[[Face], tuple[Stat, ...]] = lambda face: ()
    # Whether there is anything to fit to a table.
    has_table: bool = True
    # Whether it takes the commands of `printkit campaign`.
    has_campaign: bool = False
    # Its map, if the browser can paint it.
    paintable: Paintable[K] | None = None

    def in_order(self, parts: Iterable[Part]) -> list[Part]:
        return sorted(parts, key=lambda part: self.parts.index(part.name))
