"""What a variant declares if its map can be painted in the browser. One map editor serves every variant."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, Literal

from msgspec import Struct

from printkit.kit.toml_file import TomlFile
from printkit.variants.setup import K, PriorState

# A map as one mark (a short code such as "." or "WU") for each square, top row first.
MarkGrid = tuple[tuple[str, ...], ...]
# Keys of the kit's [map], each with its new value, or None to remove it.
MapKeys = Mapping[str, object]


class Brush(Struct, frozen=True):
    """A tool of the map editor, which paints one mark on squares."""

    mark: str
    name: str
    # The heading that the brush is listed under.
    group: str
    # How the editor draws the mark. A "terrain" mark is made of Magic's colour letters.
    look: Literal["ground", "unknown", "terrain", "wall", "void", "sea", "star"]
    # The keyboard shortcut that selects the brush.
    key: str = ""
    # Whether a map may have this mark only once, so that painting it again moves it.
    once: bool = False
    # For a `once` mark, the mark that mirrored painting puts on the opposite square.
    twin: str = ""


class ReadyMap(Struct, frozen=True):
    """A map to start from."""

    title: str
    about: str
    # A small example of the map, shown as its preview.
    sample: MarkGrid
    # Returns the map's keys, given the editor's current columns and rows and a fresh seed. Raises PrintkitError.
    keys: Callable[[int, int, int], MapKeys]


class SquareFault(Struct, frozen=True):
    """A short warning shown on the map itself. A build's problems and notes give the details."""

    words: str
    # The squares at fault, as (row, column) from 0 at the top left. The words are shown by the first square.
    squares: Sequence[tuple[int, int]]
    is_note: bool = False


class EditableMap(Struct, Generic[K], frozen=True):
    """What the map editor needs in order to read, paint, check and save one variant's map."""

    # The part that shows the map.
    part: str
    brushes: Sequence[Brush]
    # The mark of a new square.
    blank: str
    # Returns the kit's current map, whichever keys describe it. Raises PrintkitError if its layout cannot be read.
    read: Callable[[K, TomlFile, PriorState], MarkGrid]
    write: Callable[[MarkGrid], MapKeys]
    faults: Callable[[K, MarkGrid], Sequence[SquareFault]]
    ready_maps: Callable[[], Sequence[ReadyMap]]
    # Returns a column's name. A square's name is this followed by its row's number.
    column_name: Callable[[int], str]
    # The key of [map] that sets a square's side. The editor offers it so that a large map can be made to fit.
    side_key: str = "square"
    rows_count_upward: bool = False
    # Whether the editor offers mirrored painting, because a map that is the same after a half turn is fair.
    mirrors: bool = False
    # Returns what changing the first kit to the second would cost a group that has set the game up. Empty if nothing.
    warning: Callable[[K, K, PriorState], str] = lambda before, after, past: ""
