"""A map's squares, and the text that `map.layout` writes them in."""

from collections.abc import Iterator

from printkit.common import limits
from printkit.common.report import counted, quoted

# One string a row, top row first, and one character a square.
Squares = tuple[str, ...]
# A square by its row from the top and its column from the left, both from 0.
MapSpot = tuple[int, int]

OPEN, BLOCKED, OFF = ".", "#", "-"
TERRAINS = "WUBRG"
STARTS = "123456789"
_EXPECTED = '"." for open ground, W, U, B, R or G for terrain, "#" for blocked, "-" for off the map, or 1 to 9'
# Undoes the substitutions that a word processor makes for dots and hyphens.
_RETYPED = str.maketrans({"…": "...", "·": ".", "–": "-", "−": "-"})


class SquareError(ValueError):
    """A mistake in a map's layout, with the square where it is."""

    def __init__(self, spot: MapSpot, cause: str) -> None:
        super().__init__(f"row {spot[0] + 1} from the top, column {spot[1] + 1}: {cause}")
        self.spot = spot


def read_layout(text: str) -> Squares:
    """The squares that a layout's text describes. Spaces, blank lines and case do not matter. Raises SquareError."""
    lines = ("".join(line.translate(_RETYPED).split()) for line in text.splitlines())
    rows = [line for line in lines if line]
    if not rows:
        raise SquareError((0, 0), 'there are no squares. Write a line for each row, such as ". . G #".')
    started = set()
    for row, line in enumerate(rows):
        for column, mark in enumerate(line):
            if max(row, column) >= limits.SQUARES:
                raise SquareError((row, column), f"the limit is {limits.SQUARES} squares a side.")
            if mark not in OPEN + BLOCKED + OFF + STARTS + TERRAINS + TERRAINS.lower():
                raise SquareError((row, column), f"{quoted(mark)} is not a square. Use {_EXPECTED} for a start.")
            if mark in started:
                raise SquareError((row, column), f"start {mark} is marked twice. Give each seat its own digit.")
            if mark in STARTS:
                started.add(mark)
    _check_widths([len(line) for line in rows])
    return tuple(line.upper() for line in rows)


def _check_widths(widths: list[int]) -> None:
    """Raise SquareError if the rows differ in width. The odd row out is blamed, even if it is the first."""
    usual = max(dict.fromkeys(widths), key=widths.count)
    for row, width in enumerate(widths):
        if width != usual:
            cause = f"this row has {counted(width, 'square')}, and row {widths.index(usual) + 1} has {usual}."
            raise SquareError((row, min(width, usual)), f'{cause} Make them equal, with "-" for what is off the map.')


def write_layout(squares: Squares) -> str:
    return "".join(" ".join(row) + "\n" for row in squares)


def open_field(columns: int, rows: int) -> Squares:
    return (OPEN * columns,) * rows


def spots(squares: Squares, marks: str) -> list[MapSpot]:
    """The squares that have any of these marks, in reading order."""
    return [(row, column) for row, line in enumerate(squares) for column, mark in enumerate(line) if mark in marks]


def has_any(squares: Squares, marks: str) -> bool:
    return any(mark in row for row in squares for mark in marks)


def mark_at(squares: Squares, spot: MapSpot) -> str:
    row, column = spot
    return squares[row][column] if 0 <= row < len(squares) and 0 <= column < len(squares[0]) else OFF


def beside(spot: MapSpot) -> Iterator[MapSpot]:
    """The four squares that share an edge with `spot`: above, right, below and left."""
    row, column = spot
    yield from ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1))


def starts_of(squares: Squares) -> dict[int, MapSpot]:
    """Each starting square, by its seat number, counted from 1."""
    return dict(sorted((int(mark_at(squares, spot)), spot) for spot in spots(squares, STARTS)))


def coordinates(squares: Squares, spot: MapSpot) -> str:
    """A square's coordinates as the mat prints them: column and row, from 1,1 at the bottom left."""
    return f"{spot[1] + 1},{len(squares) - spot[0]}"
