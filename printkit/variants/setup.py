"""What a variant's rules are given."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from printkit.cards.library import Library
from printkit.kit.model import Kit
from printkit.kit.toml_file import TomlFile
from printkit.reading.files import Files
from printkit.report import Report
from printkit.seats import Seat

K = TypeVar("K", bound=Kit)
# What a variant has drawn by lot, as plain JSON values.
Draws = Mapping[str, object]


class Setup(Struct, Generic[K], frozen=True):
    kit: K
    seats: Sequence[Seat]
    library: Library
    files: Files
    # The kit file, for naming the line of a key that is at fault.
    file: TomlFile
    # What the last build drew for this table.
    draws: Draws = {}

    @property
    def report(self) -> Report:
        return self.library.report


class Tables(Struct, frozen=True):
    """How many can sit down together."""

    sizes: range
    usual: int
    team_play: bool = False
    # Teams at each table, for a game that is only played in teams.
    teams: int = 0
