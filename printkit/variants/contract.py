"""What a variant declares (`Variant`), and what its rules give back (`Game`)."""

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
from printkit.variants.map_editing import EditableMap
from printkit.variants.setup import K, PriorState, SavedState, Setup, TableSizes


class Game(Struct, frozen=True):
    """One table's game: the manifest's facts, and the parts that do not depend on anyone's deck."""

    facts: Mapping[str, object]
    parts: Sequence[Part]
    # The players who take part, each with their place at the table and their livery.
    seats: Sequence[Seat]
    tips: Sequence[Problem] = ()
    # What a second table would need, besides another print of the parts.
    tips_for_copies: Sequence[Problem] = ()
    # The state that the next build starts from. The caller saves it; a variant never does.
    saved_state: SavedState = {}
    # What people must move on the table to match that state: "Take Serra Angel out of C3, and put in Air Elemental."
    moves: Moves = Moves()
    # What people should know before they make any such moves.
    about_moves: str = ""
    # The sizes that were fitted to the table, for the box to keep.
    sizes: Mapping[str, float] = {}
    # What the command did, as the record will name it.
    step: str = ""
    # Whether a build advanced play, as by reading results. Such a step is kept, whether or not it is printed.
    is_play: bool = False
    # The state of play, for the terminal or the browser to show.
    state: object = None
    # The playtest cards that the game needs, where its decks are not the players' own.
    playtest: Mapping[Card, int] | None = None


class Variant(Struct, Generic[K], frozen=True):
    """One kind of game: the keys of its kit file, its parts, and the functions that apply its rules."""

    title: str
    # The class that declares the keys of the variant's kit file.
    kit: type[K]
    # The name of every part that the variant can print, in the order in which parts are listed.
    parts: tuple[str, ...]
    tables: TableSizes
    play: Callable[[Setup[K]], Game]
    # The parts that are made from players' decks.
    deck_parts: Callable[[K, Sequence[Seat]], list[Part]] = lambda kit, seats: []
    # The kit key that files on the command line are given to, where they are not players' decks.
    file_key: str = ""
    # Returns the kit with its derived values filled in, such as sizes fitted to `table`, the paper and the number of
    # players at a table. It is applied once, before anything else reads the kit.
    with_derived_keys: Callable[[K, TomlFile, Paper, PriorState, int], K] = lambda kit, file, paper, past, players: kit
    # Returns the seats with each deck's `DeckSet` attached, in a game where pieces belong to decks.
    with_sets: Callable[[Setup[K], Sequence[Seat]], Sequence[Seat]] = lambda setup, seats: seats
    # The numbers that a playtest card carries.
    stats_of: Callable[[Face], tuple[Stat, ...]] = lambda face: ()
    # Whether there is anything to fit to a table.
    has_table: bool = True
    # Whether the variant takes the commands of `printkit campaign`.
    has_campaign: bool = False
    # How the browser's map editor handles the variant's map. None if there is no map to edit.
    paintable: EditableMap[K] | None = None

    def in_order(self, parts: Iterable[Part]) -> list[Part]:
        """The parts in the order of `self.parts`. A part that is not listed there comes last."""
        places = {name: at for at, name in enumerate(self.parts)}
        return sorted(parts, key=lambda part: places.get(part.name, len(places)))
