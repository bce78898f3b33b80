"""What the mat shows, and how large it is. Column 1, row 1 is at the bottom left, as on a graph."""

import math
from collections.abc import Callable
from random import Random

from msgspec import Struct, structs

from printkit.common.report import PrintkitError
from printkit.drawing.box import Box, Point
from printkit.kit.lengths import INCH
from printkit.kit.model import Kit
from printkit.layout.elements import Picture
from printkit.layout.page import Paper
from printkit.layout.tiles import Tiling, tile
from printkit.sheets.part import paper_of
from printkit.variants.tactics.rules.squares import OFF, MapSpot, Squares, has_any

# The squares between one heavy grid line and the next. Heavy lines make counting quick.
BLOCK = 5
# The width of a frame that holds the row and column numbers: as a share of a square, and its least and most.
_FRAME_SHARE, _NARROWEST, _WIDEST = 0.42, 0.22 * INCH, 1.1 * INCH


class Battlefield(Struct, frozen=True):
    """A map as it is drawn on a mat: its squares, the side of one in points, and its frame, title and background."""

    squares: Squares
    side: float
    # The width of the frame round the grid. If it is narrow, the row and column numbers go in the edge squares.
    frame: float = 0
    title: str = ""
    background: Picture | None = None

    @property
    def columns(self) -> int:
        return len(self.squares[0])

    @property
    def rows(self) -> int:
        return len(self.squares)

    @property
    def size(self) -> tuple[float, float]:
        return self.columns * self.side + 2 * self.frame, self.rows * self.side + 2 * self.frame

    @property
    def grid(self) -> Box:
        return Box(self.frame, self.frame, self.columns * self.side, self.rows * self.side)

    @property
    def pen(self) -> float:
        """The width of an ordinary line."""
        return min(1.1, max(0.4, self.side / 130))

    @property
    def rim(self) -> float:
        """The width of the chequered bar round the grid."""
        return min(9, max(2, self.side * 0.045))

    @property
    def is_small(self) -> bool:
        """Whether a square has room for only one motif."""
        return self.side < 0.6 * INCH

    @property
    def frame_has_numbers(self) -> bool:
        return self.frame >= max(_NARROWEST, min(self.side * 0.2, _WIDEST / 2))

    def at(self, point: Point) -> Point:
        """A position on the mat in points, from one in squares across and down."""
        return self.frame + point[0] * self.side, self.frame + point[1] * self.side

    def square(self, spot: MapSpot) -> Box:
        return Box(*self.at((spot[1], spot[0])), self.side, self.side)

    def reach(self) -> Callable[[Box], bool] | None:
        """A test of whether a box holds any of the map or its frame; None if no square is off the map."""

        def reaches(box: Box) -> bool:
            def span(start: float, end: float) -> slice:
                first = math.floor((start - 2 * self.frame) / self.side + 1e-6)
                return slice(max(0, first), math.ceil(end / self.side - 1e-6))

            return any(row[span(box.x, box.right)].strip(OFF) for row in self.squares[span(box.y, box.bottom)])

        return reaches if has_any(self.squares, OFF) else None


def widest_frame(side: float) -> float:
    return min(_WIDEST, max(_NARROWEST, side * _FRAME_SHARE))


def framed(field: Battlefield, kit: Kit, most: float = math.inf) -> Battlefield:
    """The battlefield with the widest frame, up to `most`, that costs no extra sheet."""
    widest = min(most, widest_frame(field.side))
    if has_any(field.squares, OFF):
        # The frames on the two sides of a gap must not meet.
        widest = min(widest, field.side * _FRAME_SHARE)
    bare = sheet_count(field, kit)
    widths = [widest - step * INCH / 32 for step in range(math.ceil(widest * 32 / INCH))]
    wide = (option for width in widths if (option := structs.replace(field, frame=width)).frame_has_numbers)
    options = [*wide, *([structs.replace(field, frame=field.rim)] if field.rim <= most else [])]
    return next((option for option in options if bare and sheet_count(option, kit) == bare), field)


def tiling(field: Battlefield, kit: Kit, paper: Paper) -> Tiling:
    cell = field.side if kit.print.cut_on_grid else None
    return tile(*field.size, paper, kit.print.overlap, cell, field.frame, field.reach())


def sheet_count(field: Battlefield, kit: Kit) -> int | None:
    """How many sheets the mat is printed on, or None if it cannot be tiled."""
    try:
        return tiling(field, kit, paper_of(kit)).count
    except PrintkitError:
        return None


def random_at(spot: MapSpot) -> Random:
    """A random generator for one square, so that editing a square leaves the others' scenery as it was."""
    return Random(spot[0] * 1009 + spot[1])


def dotted(number: int) -> str:
    """The number as text, with a dot after 6 and 9, which look alike from across the table."""
    return f"{number}." if number in (6, 9) else str(number)
