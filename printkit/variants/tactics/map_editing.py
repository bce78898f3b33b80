"""The Tactics mat in the map editor: its brushes, checks and ready-made maps."""

from functools import partial

from printkit.art.terrain import NAMES
from printkit.common.report import PrintkitError
from printkit.kit.toml_file import TomlFile
from printkit.sheets.part import paper_of
from printkit.variants.map_editing import Brush, EditableMap, MapKeys, MarkGrid, ReadyMap, SquareFault
from printkit.variants.setup import PriorState
from printkit.variants.tactics.kit import TacticsKit
from printkit.variants.tactics.map_choice import map_names, named_map, squares_of, with_derived_keys
from printkit.variants.tactics.rules.random_map import FEWEST_SQUARES, random_squares
from printkit.variants.tactics.rules.squares import (
    BLOCKED,
    OFF,
    OPEN,
    STARTS,
    TERRAINS,
    SquareError,
    Squares,
    open_field,
    read_layout,
    starts_of,
    write_layout,
)
from printkit.variants.tactics.rules.walkable_areas import walled_off

_NO_MAP = dict.fromkeys(("layout", "name", "terrain", "columns", "rows"))
_TWINS = dict(zip("12345678", "21436587", strict=True))
_BRUSHES = (
    *(Brush(mark, NAMES[mark].capitalize(), "Terrain", "terrain", mark) for mark in TERRAINS),
    Brush(OPEN, "Open", "Ground", "ground", OPEN),
    Brush(BLOCKED, "Wall", "Ground", "wall", BLOCKED),
    Brush(OFF, "Off the map", "Ground", "void", OFF),
    *(Brush(seat, f"Start {seat}", "Starts", "star", seat, once=True, twin=_TWINS.get(seat, "")) for seat in STARTS),
)


def _grid(squares: Squares) -> MarkGrid:
    return tuple(map(tuple, squares))


def _squares(grid: MarkGrid) -> Squares:
    return tuple(map("".join, grid))


def _read(kit: TacticsKit, file: TomlFile, past: PriorState) -> MarkGrid:
    # `with_derived_keys` would drop a faulty layout, which the map editor must show so that it can be mended.
    if kit.map.layout is None:
        kit = with_derived_keys(kit, file, paper_of(kit), past, len(kit.players))
    try:
        return _grid(squares_of(kit, past.saved_state, {})[0])
    except SquareError as error:
        raise PrintkitError(f"map.layout, {error}") from error


def _write(grid: MarkGrid) -> MapKeys:
    return _NO_MAP | {"layout": write_layout(_squares(grid))}


def _faults(kit: TacticsKit, grid: MarkGrid) -> list[SquareFault]:
    squares = _squares(grid)
    lost = walled_off(squares)
    starts = starts_of(squares).items()
    faults = [SquareFault(f"Start {seat} is walled off", [spot]) for seat, spot in starts if spot in lost]
    return [*faults, SquareFault("No path leads here", lost, is_note=True)] if lost else []


def _ready_maps() -> list[ReadyMap]:
    named = ((name, named_map(name)) for name in map_names())
    return [
        *(ReadyMap(it.title, it.about, _grid(read_layout(it.layout)), partial(_named, name)) for name, it in named),
        ReadyMap("Random", "Another map of this size, each time.", _grid(random_squares(16, 16, 1)), _random),
        ReadyMap("Bare mat", "Open ground of this size.", _grid(open_field(8, 8)), _bare),
    ]


def _named(name: str, columns: int, rows: int, seed: int) -> MapKeys:
    return _NO_MAP | {"name": name}


def _random(columns: int, rows: int, seed: int) -> MapKeys:
    """The keys for a random map. It is written as a layout, since a new `seed` would also redraw seats and pairings."""
    if columns * rows < FEWEST_SQUARES:
        raise PrintkitError(f"A random map needs at least {FEWEST_SQUARES} squares. Add columns or rows.")
    return _write(_grid(random_squares(columns, rows, seed)))


def _bare(columns: int, rows: int, seed: int) -> MapKeys:
    return _NO_MAP | {"columns": columns, "rows": rows}


PAINTABLE = EditableMap(
    "mat",
    _BRUSHES,
    OPEN,
    _read,
    _write,
    _faults,
    _ready_maps,
    column_name=lambda column: str(column + 1),
    rows_count_upward=True,
    mirrors=True,
)
