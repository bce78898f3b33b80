"""Any roundish outline filled as country: a wash and drawn terrain for each of its colours."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from random import Random

from printkit.art.coast import Trace, wandering
from printkit.art.colors import mana_color
from printkit.art.pen import smooth
from printkit.art.terrain import scatter
from printkit.drawing.box import Box, Point
from printkit.drawing.shapes import polyline
from printkit.layout.easel import Easel

# Each terrain's motifs, as a share of the size asked for, and how thickly they stand.
_GROWTH = {"W": (0.92, 0.8), "U": (1, 0.85), "B": (0.92, 0.8), "R": (1.4, 1), "G": (0.95, 0.85), "C": (1, 1)}
_SPARING = 0.6


class Country:
    """Its colours are slices about `middle`, so each reaches the rim and shows round whatever lies on it."""

    def __init__(self, outline: Trace, middle: Point, colors: str, random: Random) -> None:
        self._outline, self._middle, self._colors, self._random = outline, middle, colors, random
        xs, ys = zip(*outline, strict=True)
        self.box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        # The first slice starts near the foot, which puts the colours left to right in their order.
        self._start = math.pi / 2 + random.uniform(-0.75, 0.75)
        self._rim = sorted((self._turn(point), math.dist(point, middle), at) for at, point in enumerate(outline))

    def wash(self, easel: Easel, tint: str, gutter: float = 0) -> None:
        """`gutter` is left bare inside the outline."""
        if easel.spares_ink:
            return
        (x, y), count = self._middle, len(self._colors)
        pulls = [1 - gutter / math.dist(point, self._middle) for point in self._outline]
        inner = [(x + (a - x) * pull, y + (b - y) * pull) for (a, b), pull in zip(self._outline, pulls, strict=True)]
        easel.path(polyline(inner, closed=True), f"{mana_color(self._colors[0])}/{tint}")
        cuts = [self._nearest(number / count)[2] for number in range(count)]
        spokes = [wandering(inner[cut], (x, y), math.dist(inner[cut], (x, y)) / 6, self._random, 2) for cut in cuts]
        # Each slice covers all that is left, and the next is laid over it.
        for number in range(1, count):
            length = (cuts[0] - cuts[number]) % len(inner)
            arc = [inner[(cuts[number] + step) % len(inner)] for step in range(length + 1)]
            steps = (*polyline(arc), *smooth((*spokes[0], *spokes[number][-2::-1]))[1:], ("Z", ()))
            easel.path(steps, f"{mana_color(self._colors[number])}/{tint}")

    def plant(self, easel: Easel, size: float, clearings: Sequence[Box] = ()) -> None:
        """Motifs about `size` wide, in drifts, and none in a clearing."""
        thinning = _SPARING if easel.spares_ink else 1
        for number, terrain in enumerate(self._colors):
            share, density = _GROWTH[terrain]
            allowed = self._fertile(number, size * share, clearings)
            scatter(easel, terrain, self.box, size * share, self._random, allowed, density * thinning)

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
        """How far round from the start of the first slice, from 0 to 1."""
        return (math.atan2(point[1] - self._middle[1], point[0] - self._middle[0]) - self._start) / math.tau % 1

    def _nearest(self, turn: float) -> tuple[float, float, int]:
        return self._rim[bisect_left(self._rim, (turn,)) % len(self._rim)]
