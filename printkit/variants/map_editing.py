"""What a variant declares if its map can be painted. One painter serves them all, and knows no game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, Literal

from msgspec import Struct

from printkit.kit.toml_file import TomlFile
from printkit.variants.setup import K, PriorState

# A mark for each square, top row first.
MarkGrid = tuple[tuple[str, ...], ...]
# Keys of the kit's [map], each with its new value, or None to remove it.
MapKeys = Mapping[str, object]


class Brush(Struct, frozen=True):
    mark: str
    name: str
    # The heading that it stands under.
    group: str
    # A "terrain" mark is made of Magic's colour letters.
    look: Literal["ground", "unknown", "terrain", "wall", "void", "sea", "star"]
    # The key that picks it up.
    key: str = ""
    # Whether the map has it only once, so that painting it moves it.
    once: bool = False
    # What the mirror paints for such a mark.
    twin: str = ""


class ReadyMap(Struct, frozen=True):
    """A map to start from."""

    title: str
    about: str
    # A small picture of it.
    sample: MarkGrid
    # From the columns and rows that the painter has now, and a fresh seed. Raises PrintkitError.
    keys: Callable[[int, int, int], MapKeys]


class SquareFault(Struct, frozen=True):
    """A few words to show on the map itself. A build's problems and notes say the rest."""

    words: str
    # By row and column, from 0 at the top left. The words stand by the first.
    squares: Sequence[tuple[int, int]]
    is_note: bool = False


class Paintable(Struct, Generic[K], frozen=True):
    # The part that shows the map.
    part: str
    brushes: Sequence[Brush]
    # The mark of a new square.
    blank: str
    # The map that the kit has now, however it asks for it. Raises PrintkitError if its layout cannot be read.
    read: Callable[[K, TomlFile, PriorState], MarkGrid]
    write: Callable[[MarkGrid], MapKeys]
    faults: Callable[[K, MarkGrid], Sequence[SquareFault]]
    ready_maps: Callable[[], Sequence[ReadyMap]]
    # A square is called by this name of its column, and then its row's number.
    column_name: Callable[[int], str]
    # The key of [map] for the side of a square, without which a large map could not be made to fit.
    side_key: str = "square"
    rows_count_upward: bool = False
    # Whether a map is fair if it is the same when turned half round.
    mirrors: bool = False
    # What going from the first kit to the second would cost those who have set the game up. Empty if nothing.
    warning: Callable[[K, K, PriorState], str] = lambda before, after, past: ""
