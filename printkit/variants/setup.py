"""What a variant's rules are given."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from printkit.cards.library import Library
from printkit.common.report import Report
from printkit.decks.seats import DeckSet, Seat
from printkit.kit.model import Kit
from printkit.kit.toml_file import TomlFile
from printkit.reading.files import Files
from printkit.saved.record import Options, damaged_record

T = TypeVar("T")
K = TypeVar("K", bound=Kit)
# What a variant has drawn by lot, as plain JSON values.
SavedState = Mapping[str, object]


class PriorState(Struct, frozen=True):
    """What a command starts from."""

    # The variant that the draws were made for.
    variant: str = ""
    saved_state: SavedState = {}
    options: Options = {}
    record: Path | None = None
    folder: Path | None = None
    # The forms in that folder that someone has written in.
    filled_in: frozenset[str] = frozenset()
    # The `paper_key` that the kit was first printed with.
    paper: str = ""
    # What the box has: its sets by id, and the sizes that its boards were fitted to.
    sets: Mapping[str, DeckSet] = {}
    sizes: Mapping[str, float] = {}
    # Those that the folder's other kits have been given, which may be on their way to the box.
    sets_of_other_kits: Callable[[], Mapping[str, DeckSet]] = dict


class StatusCommand(Struct, frozen=True):
    """The command that every game takes: it asks for nothing but how things stand."""


class Setup(Struct, Generic[K], frozen=True):
    kit: K
    seats: Sequence[Seat]
    library: Library
    files: Files
    # The kit file, for naming the line of a key that is at fault.
    file: TomlFile
    # What the last build drew for this table.
    saved_state: SavedState = {}
    # When a fresh draw is asked for, this is the old state: what was played in it must stay.
    discarded: SavedState = {}
    past: PriorState = PriorState()
    # What a command asks for, as a value that the variant or the event knows: a result, a move.
    command: object = None
    # Whether nothing will be drawn. The game may then leave out its parts, and the decks that they need.
    records_only: bool = False
    # For lots between people that are not drawn yet. None where the kit sets its own seed.
    fresh_seed: int | None = None

    def seed_for_lots(self, recorded: int | None) -> int:
        """The kit's own; or else the one that they were drawn by, until a redraw."""
        if self.fresh_seed is None:
            return self.kit.seed
        return self.fresh_seed if recorded is None or self.discarded else recorded

    @property
    def recorded(self) -> SavedState:
        """What the last build left, even if a fresh draw is asked for."""
        return self.saved_state or self.discarded

    def saved_section(self, key: str, kind: type[T], discarded: bool = False) -> T | None:
        """One section of the draws, if it is there."""
        section = (self.discarded if discarded else self.saved_state).get(key)
        try:
            return None if section is None else msgspec.convert(section, kind, str_keys=True)
        except msgspec.ValidationError as error:
            raise damaged_record(self.past.record, error) from error

    @property
    def report(self) -> Report:
        return self.library.report


class TableSizes(Struct, frozen=True):
    """How many can sit down together."""

    sizes: range
    usual: int
    team_play: bool = False
    # Teams at each table, for a game that is only played in teams.
    teams: int = 0
    # Or the players in each team, where teams are all of one size and sit side by side.
    team_size: int = 0
    # The fewest that an event puts at a table. The rest join other tables, or have byes. With none, any will do.
    fewest: int = 0
    # Whether an event's tables can do without the game's parts.
    are_bare: bool = False
    # Whether teammates take their turn together.
    share_turns: bool = False
