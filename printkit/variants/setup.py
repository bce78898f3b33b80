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
# What a variant keeps between builds, such as its random deal and the state of play, as plain JSON values.
SavedState = Mapping[str, object]


class PriorState(Struct, frozen=True):
    """What earlier runs left for a command to start from: the record, the output folder and the box."""

    # The variant that the saved state belongs to.
    variant: str = ""
    saved_state: SavedState = {}
    options: Options = {}
    record: Path | None = None
    folder: Path | None = None
    # The names of the forms in the output folder that someone has written in.
    filled_in: frozenset[str] = frozenset()
    # The `paper_key` that the kit was first printed with.
    paper: str = ""
    # From the box: its deck sets by id, and the sizes that its boards were fitted to.
    sets: Mapping[str, DeckSet] = {}
    sizes: Mapping[str, float] = {}
    # Returns the deck sets given to the folder's other kits, which may not be in the box yet.
    sets_of_other_kits: Callable[[], Mapping[str, DeckSet]] = dict


class StatusCommand(Struct, frozen=True):
    """The command that every game takes: it reports the state of play and changes nothing."""


class Setup(Struct, Generic[K], frozen=True):
    """All that a variant's rules are given for one table: the kit, the players, the saved state and any command."""

    kit: K
    seats: Sequence[Seat]
    library: Library
    files: Files
    # The kit file, for naming the line of a key that is at fault.
    file: TomlFile
    # The state that the last build saved for this table.
    saved_state: SavedState = {}
    # When a redraw is asked for, the old saved state is here instead, since what was already played must be kept.
    discarded: SavedState = {}
    past: PriorState = PriorState()
    # The command to carry out, such as a result or a move, as a value that the variant or the event knows.
    command: object = None
    # Whether no sheets will be drawn. The game may then leave out its parts, and the decks that they need.
    records_only: bool = False
    # A new seed for random draws between people, such as for seats. None where the kit sets its own seed.
    fresh_seed: int | None = None

    def seed_for_lots(self, recorded: int | None) -> int:
        """The seed for draws between people: the kit's if it sets one, else the `recorded` one until a redraw."""
        if self.fresh_seed is None:
            return self.kit.seed
        return self.fresh_seed if recorded is None or self.discarded else recorded

    @property
    def recorded(self) -> SavedState:
        """The state that the last build saved, even if a redraw is asked for."""
        return self.saved_state or self.discarded

    def saved_section(self, key: str, kind: type[T], discarded: bool = False) -> T | None:
        """One section of the saved state (or of the discarded one) as a `kind`, or None if it is absent."""
        section = (self.discarded if discarded else self.saved_state).get(key)
        try:
            return None if section is None else msgspec.convert(section, kind, str_keys=True)
        except msgspec.ValidationError as error:
            raise damaged_record(self.past.record, error) from error

    @property
    def report(self) -> Report:
        return self.library.report


class TableSizes(Struct, frozen=True):
    """How many players a game takes at one table, and how an event may seat them."""

    sizes: range
    usual: int
    team_play: bool = False
    # Teams at each table, for a game that is only played in teams.
    teams: int = 0
    # The players in each team, where teams are all of one size and sit side by side.
    team_size: int = 0
    # The fewest players that an event puts at a table; any left over join other tables or have byes. 0 is no limit.
    fewest: int = 0
    # Whether an event's tables can do without the game's parts.
    parts_optional: bool = False
    # Whether teammates take their turn together.
    share_turns: bool = False
