"""Which part of a board goes on which sheet."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable

from msgspec import Struct, structs

from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.drawing.box import Box
from printkit.drawing.shapes import Path, Shape, Stamp, bounds
from printkit.layout.page import Paper

_SLACK = 1e-6

# A path that would repeat more steps than this over its tiles becomes a Stamp, so that it is written once.
_WORTH_A_STAMP = 100


class Tiling(Struct, frozen=True):
    """A board split over sheets, in reading order.

    Each sheet owns the board between two cuts, and shows `overlap` more of it to the right and below.
    """

    paper: Paper
    x_cuts: tuple[float, ...]
    y_cuts: tuple[float, ...]
    overlap: float
    # Places in the grid that the board does not reach, which are not printed.
    blank: tuple[int, ...] = ()

    @property
    def across(self) -> int:
        return len(self.x_cuts) - 1

    @property
    def down(self) -> int:
        return len(self.y_cuts) - 1

    @property
    def count(self) -> int:
        return self.across * self.down - len(self.blank)

    @property
    def numbers(self) -> dict[int, int]:
        """The number that is printed on the sheet at each place in the grid."""
        printed = sorted(set(range(self.across * self.down)) - set(self.blank))
        return {index: number for number, index in enumerate(printed, 1)}

    def owned(self, index: int) -> Box:
        row, column = divmod(index, self.across)
        x, y = self.x_cuts[column], self.y_cuts[row]
        return Box(x, y, self.x_cuts[column + 1] - x, self.y_cuts[row + 1] - y)

    def shown(self, index: int) -> Box:
        box = self.owned(index)
        right, bottom = min(box.right + self.overlap, self.x_cuts[-1]), min(box.bottom + self.overlap, self.y_cuts[-1])
        return Box(box.x, box.y, right - box.x, bottom - box.y)

    def neighbours(self, index: int) -> dict[str, int]:
        row, column = divmod(index, self.across)
        sides = {
            "left": (column > 0, index - 1),
            "above": (row > 0, index - self.across),
            "right": (column < self.across - 1, index + 1),
            "below": (row < self.down - 1, index + self.across),
        }
        return {side: other for side, (exists, other) in sides.items() if exists and other not in self.blank}

    def shapes_by_tile(self, shapes: Iterable[Shape]) -> list[list[Shape]]:
        """For each sheet, the shapes that reach it, so that no sheet carries the whole board."""
        sheets: list[list[Shape]] = [[] for _ in range(self.across * self.down)]
        for shape in shapes:
            box = bounds(shape)
            rows, columns = self._reached(self.y_cuts, box.y, box.bottom), self._reached(self.x_cuts, box.x, box.right)
            if isinstance(shape, Path) and len(shape.steps) * (len(rows) * len(columns) - 1) > _WORTH_A_STAMP:
                shape = Stamp((shape,))
            for row in rows:
                for column in columns:
                    sheets[row * self.across + column].append(shape)
        return sheets

    def _reached(self, cuts: tuple[float, ...], start: float, end: float) -> range:
        return range(max(0, bisect_right(cuts, start - self.overlap) - 1), min(len(cuts) - 1, bisect_left(cuts, end)))


def tile(
    width: float,
    height: float,
    paper: Paper,
    overlap: float,
    cell: float | None = None,
    frame: float = 0,
    reaches: Callable[[Box], bool] | None = None,
) -> Tiling:
    """The tiling with the fewest sheets, upright if that is no worse.

    With `cell`, seams follow a grid of that size, which starts `frame` in from the edge. For a board that is not
    a rectangle, `reaches` says whether any of it lies in a box.
    """
    tilings = (_tiling(width, height, sheet, overlap, cell, frame) for sheet in (paper, paper.turned()))
    options = list(filter(None, tilings))
    if not options:
        raise PrintkitError(
            "One square, with the margins and overlap, does not fit this paper, so seams cannot follow the grid. "
            "Use larger paper or smaller squares, or turn cut_on_grid off."
        )
    if reaches and min(option.count for option in options) <= 2 * limits.TILES:
        options = [
            structs.replace(option, blank=tuple(index for index in option.numbers if not reaches(option.owned(index))))
            for option in options
        ]
    best = min(options, key=lambda option: option.count)
    if best.count > limits.TILES:
        raise PrintkitError(
            f"This board would take {best.count:,} sheets, and the limit is {limits.TILES} tiles. "
            "Make it smaller, or use larger paper."
        )
    return best


def snug_scale(width: float, height: float, paper: Paper, overlap: float, least: float = 0.92) -> float:
    """For a board whose size is free: the largest scale, from 1 down to `least`, that takes the fewest sheets."""

    def sheets(scale: float) -> float:
        tilings = (_tiling(width * scale, height * scale, sheet, overlap, None) for sheet in (paper, paper.turned()))
        return min((tiling.count for tiling in tilings if tiling), default=math.inf)

    # Each scale at which a side just fills a whole number of sheets.
    filled = (
        (room + count * (room - overlap)) / side
        for side in (width, height)
        for room in paper.usable
        if room > overlap
        for count in range(int(side / (room - overlap)) + 1)
    )
    return min([1, *sorted((scale for scale in filled if least <= scale < 1), reverse=True)], key=sheets)


def strips(width: float, height: float, roll: float, margin: float, overlap: float) -> Tiling:
    """Full-length strips of roll paper, run in the direction that uses least of it."""
    down, along = Paper(roll, height + 2 * margin, margin, margin), Paper(width + 2 * margin, roll, margin, margin)
    options = [option for sheet in (down, along) if (option := _tiling(width, height, sheet, overlap, None))]
    if not options:
        raise PrintkitError("The roll is too narrow for these margins and this overlap. Make them smaller.")
    return min(options, key=lambda option: option.count * option.paper.width * option.paper.height)


def _tiling(
    width: float, height: float, paper: Paper, overlap: float, cell: float | None, frame: float = 0
) -> Tiling | None:
    x_cuts = _cuts(width, paper.usable[0], overlap, cell, frame)
    y_cuts = _cuts(height, paper.usable[1], overlap, cell, frame)
    return Tiling(paper, x_cuts, y_cuts, overlap) if x_cuts and y_cuts else None


def _cuts(length: float, window: float, overlap: float, cell: float | None, frame: float) -> tuple[float, ...]:
    cuts = [0.0]
    # The last sheet needs no overlap, so it may use the whole printable length.
    while length - cuts[-1] > window + _SLACK:
        seam = cuts[-1] + window - overlap
        if cell:
            seam = frame + math.floor((seam - frame) / cell + _SLACK) * cell
        if seam - cuts[-1] < 1:
            return ()
        cuts.append(seam)
    return *cuts, length
