"""Which map a kit asks for, and the size of its squares."""

from contextlib import suppress

import msgspec
from msgspec import Struct, structs

from printkit.common.report import PrintkitError, counted, did_you_mean, listed, quoted
from printkit.kit.lengths import Length, TableSize
from printkit.kit.toml_file import TomlFile
from printkit.layout.page import Paper
from printkit.reading.files import TEMPLATES, template_data
from printkit.variants.setup import PriorState, SavedState
from printkit.variants.tactics.kit import MatOptions, TacticsKit
from printkit.variants.tactics.mat.table_fit import fitted_square, spare_room
from printkit.variants.tactics.rules.random_map import FEWEST_SQUARES, random_squares
from printkit.variants.tactics.rules.squares import SquareError, Squares, coordinates, open_field, read_layout
from printkit.variants.tactics.rules.walkable_areas import check_starts, walled_off

_SOURCES = ("layout", "name", "terrain")


class NamedMap(Struct, frozen=True):
    """One of the maps that come with printkit, as read from templates/maps."""

    title: str
    about: str
    layout: str


class _DrawnMap(Struct, frozen=True):
    """A random map as it is kept in the saved state, with the seed and size that it was made for."""

    seed: int
    columns: int
    rows: int
    squares: Squares


def map_names() -> list[str]:
    return sorted(path.stem for path in (TEMPLATES / "maps").glob("*.toml"))


def named_map(name: str) -> NamedMap:
    return msgspec.convert(template_data(f"maps/{name}.toml"), NamedMap)


def with_derived_keys(kit: TacticsKit, file: TomlFile, paper: Paper, past: PriorState, players: int) -> TacticsKit:
    """The kit with its map resolved: a named map becomes a layout, which sets the size, and squares fit the table."""
    mat = _one_source(kit.map, file)
    if mat.name:
        mat = _named(mat, file)
    if mat.layout is not None:
        mat = _laid_out(mat, mat.layout, file)
    if mat.terrain == "random" and mat.columns * mat.rows < FEWEST_SQUARES:
        message = f"A random map needs at least {FEWEST_SQUARES} squares, to hold every terrain. Add columns or rows."
        file.problem(("map", "terrain"), message)
        mat = structs.replace(mat, terrain="none")
    if kit.table and table_decides(file):
        try:
            field, players = open_field(mat.columns, mat.rows), max(2, players)
            side = _printed_square(mat, kit.table, players, past) or fitted_square(
                field, kit, kit.table, players, paper
            )
            mat = structs.replace(mat, square=Length(side))
        except PrintkitError as error:
            file.problem(("table",), str(error))
    return structs.replace(kit, map=mat)


def fitted_size(kit: TacticsKit, file: TomlFile, players: int) -> dict[str, float]:
    """The square size fitted to the table. The box keeps it, so that the next kit for this table has the same mat."""
    if not (kit.table and table_decides(file)):
        return {}
    return {f"{_fitting(kit.map, kit.table)}{max(2, players)}": float(kit.map.square)}


def _printed_square(mat: MatOptions, table: TableSize, players: int, past: PriorState) -> float:
    """The square size of the box's mat for this table and player count; or else its largest that leaves room; or 0."""
    start, field = _fitting(mat, table), open_field(mat.columns, mat.rows)
    printed = (side for key, side in past.sizes.items() if key.startswith(start))
    fitting = (side for side in printed if spare_room(field, side, table, players) >= 0)
    return past.sizes.get(f"{start}{players}") or max(fitting, default=0)


def _fitting(mat: MatOptions, table: TableSize) -> str:
    return f"tactics {mat.columns}x{mat.rows} on {table.short:.0f}x{table.long:.0f} for "


def table_decides(file: TomlFile) -> bool:
    """Whether squares are fitted to the table: if `map.square` is unset, or only `table` is on the command line."""
    square = ("map", "square")
    return not file.gives(square) or (("table",) in file.overridden and square not in file.overridden)


def _one_source(mat: MatOptions, file: TomlFile) -> MatOptions:
    """The options with only one of `layout`, `name` and `terrain` set. The command line wins over the file."""
    given = [key for key in _SOURCES if getattr(mat, key) != getattr(MatOptions(), key)]
    chosen = [key for key in given if ("map", key) in file.overridden] or given
    if len(chosen) > 1:
        file.problem(("map", chosen[-1]), f"{listed(f'map.{key}' for key in chosen)} each give a map. Keep one.")
    return structs.replace(mat, **{key: getattr(MatOptions(), key) for key in given if key != chosen[0]})


def _named(mat: MatOptions, file: TomlFile) -> MatOptions:
    name, names = "-".join(mat.name.lower().replace("_", " ").split()), map_names()
    if name in names:
        return structs.replace(mat, name=name, layout=named_map(name).layout)
    hint = ' For a random map, write terrain = "random".' if name == "random" else did_you_mean(name, names)
    file.problem(("map", "name"), f"map.name = {quoted(mat.name)}: expected {listed(map(quoted, names), 'or')}.{hint}")
    return structs.replace(mat, name="")


def _laid_out(mat: MatOptions, layout: str, file: TomlFile) -> MatOptions:
    try:
        squares = read_layout(layout)
        check_starts(squares)
    except SquareError as error:
        if ("map", "layout") in file.overridden:
            file.report.problem(f"map.layout, {error}")
        else:
            file.report.problem(f"map.layout, {error}", file.path, _line_of(error.spot[0], layout, file))
        return structs.replace(mat, layout=None)
    size = {"columns": len(squares[0]), "rows": len(squares)}
    for key, count in size.items():
        if file.gives(("map", key)) and getattr(mat, key) != count:
            message = f"The map has {count} {key}, so map.{key} = {getattr(mat, key)} does nothing."
            file.report.note(message, file.path, file.line(("map", key)))
    if lost := walled_off(squares):
        which = f"{counted(len(lost), 'square')} of the map, such as {coordinates(squares, lost[0])}"
        file.report.note(f"No path leads to {which}. Nobody starts there.", file.path, file.line(("map", "layout")))
    return structs.replace(mat, **size)


def _line_of(row: int, layout: str, file: TomlFile) -> int | None:
    """The line of the kit file that holds a row; or that of the key, if the rows are not on lines of their own."""
    first, lines = file.line(("map", "layout")), file.text.split("\n")
    rows = [(at, text.strip()) for at, text in enumerate(layout.splitlines()) if text.strip()]
    if first is None or not rows:
        return first
    at, text = rows[row]
    # TOML drops a line break that follows the opening quotes.
    line = first + at + (1 if lines[first - 1].rstrip().endswith(('"""', "'''")) else 0)
    return line if text in "".join(lines[line - 1 : line]) else first


def squares_of(kit: TacticsKit, earlier: SavedState, discarded: SavedState) -> tuple[Squares, SavedState]:
    """The kit's map, and the state to save. A random map is kept while its seed and size stay the same."""
    mat = kit.map
    if mat.layout is not None:
        return read_layout(mat.layout), {}
    if mat.terrain != "random":
        return open_field(mat.columns, mat.rows), {}
    # The discarded map goes into the seed, so that a redraw gives a different map.
    seed = "".join((str(kit.seed), *(_kept(discarded.get("map"), kit) or ())))
    squares = _kept(earlier.get("map"), kit) or random_squares(mat.columns, mat.rows, seed)
    return squares, {"map": {"seed": kit.seed, "columns": mat.columns, "rows": mat.rows, "squares": list(squares)}}


def _kept(record: object, kit: TacticsKit) -> Squares | None:
    """The saved random map, or None if it is for another seed or size, or is invalid, since users may edit it."""
    with suppress(msgspec.ValidationError, SquareError):
        drawn = msgspec.convert(record, _DrawnMap)
        squares = read_layout("\n".join(drawn.squares))
        check_starts(squares)
        if (drawn.seed, len(squares[0]), len(squares)) == (kit.seed, kit.map.columns, kit.map.rows):
            return squares
    return None
