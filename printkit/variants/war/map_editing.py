"""War Magic's side of the browser's map editor: reading, checking and writing the outline and pinned colours."""

from collections.abc import Mapping
from functools import partial
from itertools import combinations
from random import Random
from typing import get_args

from printkit.art.terrain import NAMES
from printkit.cards.card import COLORS
from printkit.common.report import PrintkitError
from printkit.kit.toml_file import TomlFile
from printkit.variants.map_editing import Brush, EditableMap, MapKeys, MarkGrid, ReadyMap, SquareFault
from printkit.variants.setup import PriorState
from printkit.variants.war.kit import Coastline, WarKit
from printkit.variants.war.rules.grid import (
    Cell,
    LayoutError,
    borders_of,
    column_letters,
    distances,
    extent,
    parse_layout,
    region_id,
    shape_cells,
)
from printkit.variants.war.rules.legality import color_words
from printkit.variants.war.rules.saved_campaign import outline_of

_GAP, _FREE = ".", "?"
_NO_MAP = dict.fromkeys(("layout", "shape", "columns", "rows"))
_REDEAL = (
    "This kit is already dealt. With this change, the next download draws the whole map and deals every deck afresh, "
    "so all that you have printed and sorted must be done again."
)
_IN_PLAY = "Play has begun, so the map on the table stays. This outline and its colours are only for a new war."
_REPAIR = (
    "This kit is already dealt. A region that changes colour gets a new Top Land and deck, which may take cards from "
    "other decks. The page will list what to move."
)


def _pair(first: str, second: str) -> Brush:
    is_allied = COLORS.index(second) - COLORS.index(first) in (1, len(COLORS) - 1)
    group = "Allied colours" if is_allied else "Enemy colours"
    return Brush(first + second, color_words(first + second).capitalize(), group, "terrain")


_BRUSHES = (
    Brush(_GAP, "Sea", "Outline", "sea", _GAP),
    Brush(_FREE, "Any land", "Outline", "unknown", _FREE),
    *(Brush(color, NAMES[color].capitalize(), "One colour", "terrain", color) for color in COLORS),
    *sorted((_pair(*pair) for pair in combinations(COLORS, 2)), key=lambda brush: brush.group),
)


def _grid(regions: Mapping[Cell, str], columns: int, rows: int) -> MarkGrid:
    return tuple(tuple(regions.get((row, column), _GAP) or _FREE for column in range(columns)) for row in range(rows))


def _shaped(shape: Coastline, columns: int, rows: int, seed: int) -> MarkGrid:
    return _grid(dict.fromkeys(shape_cells(shape, rows, columns, Random(seed)), ""), columns, rows)


def _marks(kit: WarKit) -> MarkGrid:
    map = kit.map
    if not map.has_layout:
        return _shaped(map.shape, map.columns, map.rows, kit.seed)
    regions = parse_layout(map.layout)
    # Sea at the right and the bottom is kept, as room to paint in.
    squares = parse_layout(map.layout.replace(_GAP, _FREE)) or [(0, 0)]
    rows, columns = extent(squares)
    return _grid(regions, columns, rows)


def _read(kit: WarKit, file: TomlFile, past: PriorState) -> MarkGrid:
    try:
        return _marks(kit)
    except LayoutError as error:
        raise PrintkitError(f"map.layout has {error}.") from error


def _write(grid: MarkGrid) -> MapKeys:
    width = max(len(mark) for row in grid for mark in row)
    return _NO_MAP | {"layout": "".join(" ".join(mark.ljust(width) for mark in row).rstrip() + "\n" for row in grid)}


def _squares(grid: MarkGrid) -> dict[Cell, str]:
    return {(row, column): mark for row, marks in enumerate(grid) for column, mark in enumerate(marks)}


def _regions(grid: MarkGrid) -> dict[Cell, str]:
    return {cell: mark for cell, mark in _squares(grid).items() if mark != _GAP}


def _faults(kit: WarKit, grid: MarkGrid) -> list[SquareFault]:
    regions, pinned = _regions(grid), {written.strip().upper() for written in kit.regions}
    sunk = (cell for cell in _squares(grid) if cell not in regions and region_id(cell) in pinned)
    faults = [SquareFault(f"The kit file fixes {region_id(cell)}", [cell]) for cell in sunk]
    borders, left, islands = borders_of(regions), set(regions), []
    while left:
        islands.append(distances([min(left)], borders))
        left.difference_update(islands[-1])
    apart = [cell for island in sorted(islands, key=len, reverse=True)[1:] for cell in island]
    return [*faults, SquareFault("Cut off from the rest", apart)] if apart else faults


def _ready_maps() -> list[ReadyMap]:
    shapes = (shape for shape in get_args(Coastline) if shape != "continent")
    return [
        *(ReadyMap(it.capitalize(), "At this size.", _shaped(it, 9, 7, 1), partial(_shape, it)) for it in shapes),
        ReadyMap("Random", "Another continent of this size, each time.", _shaped("continent", 9, 7, 1), _continent),
    ]


def _shape(shape: Coastline, columns: int, rows: int, seed: int) -> MapKeys:
    return _NO_MAP | {"shape": shape, "columns": columns, "rows": rows}


def _continent(columns: int, rows: int, seed: int) -> MapKeys:
    return _write(_shaped("continent", columns, rows, seed))


def _warning(before: WarKit, after: WarKit, past: PriorState) -> str:
    """What the edit would cost a dealt kit. Its outline is compared with the one dealt, not with that of `before`."""
    old, new, asked = _regions_of(before), _regions_of(after), past.saved_state.get("asked")
    if not (new and isinstance(asked, dict)):
        return ""
    if list(outline_of(after.map, new)) != asked.get("outline"):
        return _IN_PLAY if "play" in past.saved_state else _REDEAL
    return _REPAIR if any(mark not in (_FREE, old.get(cell)) for cell, mark in new.items()) else ""


def _regions_of(kit: WarKit) -> dict[Cell, str]:
    try:
        return _regions(_marks(kit))
    except LayoutError:
        return {}


PAINTABLE = EditableMap("map", _BRUSHES, _FREE, _read, _write, _faults, _ready_maps, column_letters, warning=_warning)
