"""Fills any roundish outline as countryside: a tint and terrain motifs for each of its colours."""

import math
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from random import Random

from printkit.art.coast import Square, Trace, wandering
from printkit.art.colors import mana_color
from printkit.art.curves import smooth
from printkit.art.terrain import scatter
from printkit.drawing.box import Box, Point
from printkit.drawing.shapes import polyline
from printkit.layout.painter import Painter

# For each terrain, its motifs' size as a share of the size asked for, and their density.
_GROWTH = {"W": (0.92, 0.8), "U": (1, 0.85), "B": (0.92, 0.72), "R": (1.4, 1), "G": (1, 0.7), "C": (1, 1)}
_SPARING = 0.6
# The least size of wheat and reed motifs. Any smaller, their strokes run together.
_FINEST = {"W": 18, "B": 17}
# A square's rim is split into eighths, clockwise from east. Each entry of _MEETINGS is the step to a neighbour,
# one of the square's own eighths, and the neighbour's eighth that it meets.
_EIGHTHS, _SWEEPS = 8, 4
_MEETINGS = (
    *(((0, 1), 7, 4), ((0, 1), 0, 3), ((1, 0), 1, 6), ((1, 0), 2, 5)),
    *(((0, -1), 3, 0), ((0, -1), 4, 7), ((-1, 0), 5, 2), ((-1, 0), 6, 1)),
)


def facings(colors: Mapping[Square, str], random: Random) -> dict[Square, float]:
    """Each country's `facing`, chosen so that its forests, ranges and waters run on into its neighbours'."""
    turned = {square: random.randrange(_EIGHTHS) for square in colors}

    def color_at(square: Square, eighth: int, turn: int) -> str:
        return colors[square][int(((eighth - turn) % _EIGHTHS + 0.5) / _EIGHTHS * len(colors[square]))]

    def agreement(square: Square, beside: Sequence[tuple[int, str]], turn: int) -> int:
        return sum(1 for eighth, color in beside if color_at(square, eighth, turn) == color)

    for _ in range(_SWEEPS):
        for row, column in colors:
            beside = [
                (own, color_at(other, theirs, turned[other]))
                for (down, across), own, theirs in _MEETINGS
                if (other := (row + down, column + across)) in colors
            ]
            matches = [agreement((row, column), beside, turn) for turn in range(_EIGHTHS)]
            turned[row, column] = random.choice([turn for turn, count in enumerate(matches) if count == max(matches)])
    return {square: turn / _EIGHTHS for square, turn in turned.items()}


class TerrainArea:
    """An outline to fill with terrain. Its colours are pie slices about `middle`, so that each reaches the rim.

    Every colour then shows round whatever is laid on the area.
    """

    def __init__(self, outline: Trace, middle: Point, colors: str, random: Random, facing: float = 0.25) -> None:
        """The first slice starts at `facing`, in turns clockwise from east. By default it is the left one."""
        self._outline, self._middle, self._colors, self._random = outline, middle, colors, random
        self.box = Box.spanning(outline)
        self._start = (facing + random.uniform(-0.04, 0.04)) * math.tau
        self._rim = sorted((self._turn(point), math.dist(point, middle), at) for at, point in enumerate(outline))

    def wash(self, painter: Painter, tint: str, gutter: float = 0) -> None:
        """Tints each slice in its colour, leaving a bare strip `gutter` wide inside the outline."""
        if painter.spares_ink:
            return
        (x, y), count = self._middle, len(self._colors)
        pulls = [1 - gutter / math.dist(point, self._middle) for point in self._outline]
        inner = [(x + (a - x) * pull, y + (b - y) * pull) for (a, b), pull in zip(self._outline, pulls, strict=True)]
        painter.path(polyline(inner, closed=True), f"{mana_color(self._colors[0])}/{tint}")
        cuts = [self._nearest(number / count)[2] for number in range(count)]
        spokes = [wandering(inner[cut], (x, y), math.dist(inner[cut], (x, y)) / 6, self._random, 2) for cut in cuts]
        # Each slice covers all that is left, and the next is laid over it.
        for number in range(1, count):
            length = (cuts[0] - cuts[number]) % len(inner)
            arc = [inner[(cuts[number] + step) % len(inner)] for step in range(length + 1)]
            steps = (*polyline(arc), *smooth((*spokes[0], *spokes[number][-2::-1]))[1:], ("Z", ()))
            painter.path(steps, f"{mana_color(self._colors[number])}/{tint}")

    def plant(self, painter: Painter, size: float, clearings: Sequence[Box] = ()) -> None:
        """Draws motifs about `size` wide, in clumps, and none in `clearings`."""
        thinning = _SPARING if painter.spares_ink else 1
        for number, terrain in enumerate(self._colors):
            share, density = _GROWTH[terrain]
            wide = max(size * share, _FINEST.get(terrain, 0))
            allowed = self._fertile(number, wide, clearings)
            scatter(painter, terrain, self.box, wide, self._random, allowed, density * thinning)

    def _fertile(self, number: int, size: float, clearings: Sequence[Box]) -> Callable[[Point], bool]:
        kept = [(box.x, box.y, box.right, box.bottom) for box in (each.inset(-size * 0.4) for each in clearings)]
        across, down = self._random.uniform(0, math.tau), self._random.uniform(0, math.tau)

        def allowed(at: Point) -> bool:
            (x, y), turn = at, self._turn(at)
            return (
                int(turn * len(self._colors)) == number
                and math.dist(at, self._middle) + size * 0.8 < self._nearest(turn)[1]
                and math.sin(x / size * 1.1 + across) * math.sin(y / size * 1.2 + down) < 0.62
                and not any(left < x < right and top < y < bottom for left, top, right, bottom in kept)
            )

        return allowed

    def _turn(self, point: Point) -> float:
        """How far round `point` is from the start of the first slice, from 0 to 1."""
        return (math.atan2(point[1] - self._middle[1], point[0] - self._middle[0]) - self._start) / math.tau % 1

    def _nearest(self, turn: float) -> tuple[float, float, int]:
        return self._rim[bisect_left(self._rim, (turn,)) % len(self._rim)]
