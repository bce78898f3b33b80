"""Hills as an old survey shows them: rings of short strokes that run downhill. They are only scenery."""

import math
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from random import Random

from printkit.art.curves import smooth
from printkit.drawing.box import Point, Step
from printkit.layout.elements import Canvas, Paint
from printkit.layout.painter import Painter
from printkit.variants.tactics.mat.battlefield import Battlefield
from printkit.variants.tactics.rules.squares import MapSpot

# The radius that a hill is drawn at before it is scaled, and the number of different hill shapes.
_HILL, _SHAPES = 100.0, 5
# The number of points on one contour.
_STEPS = 144
# The hills' radii, in squares. The largest are placed first, so that they find room.
_RADII = (3.2, 2.5, 1.9, 1.4)


def scenery_ink(painter: Painter) -> Paint:
    """The colour of scenery. In black and white it is grey, so that the grid stands out from it."""
    return "muted/half" if painter.spares_ink else "parchment"


def spots_within(centre: Point, radius: float) -> set[MapSpot]:
    def gaps(middle: float) -> dict[int, float]:
        near = range(math.floor(middle - radius), math.ceil(middle + radius))
        return {at: max(0, abs(at + 0.5 - middle) - 0.5) for at in near}

    (columns, rows), reach = map(gaps, centre), radius * 0.76
    return {
        (row, column)
        for row, down in rows.items()
        for column, across in columns.items()
        if math.hypot(across, down) < reach
    }


def paint_hills(painter: Painter, field: Battlefield, free: set[MapSpot], random: Random) -> set[MapSpot]:
    """Paint hills on some of the `free` squares, and return the squares that they cover."""
    covered: set[MapSpot] = set()
    for radius in _RADII:
        wanted, places = math.ceil(len(free) / 130), sorted(free)
        for row, column in random.sample(places, min(len(places), 100 * wanted)):
            centre = column + random.random(), row + random.random()
            is_inside = radius <= min(*centre, field.columns - centre[0], field.rows - centre[1])
            if wanted and is_inside and (under := spots_within(centre, radius)) <= free and not under & covered:
                hill = Canvas(_paint_hill, (random.randrange(_SHAPES), radius), 1, 1, repeats=True)
                painter.stamp(hill, field.at(centre), radius * field.side / _HILL, random.random() < 0.5)
                covered |= under
                wanted -= 1
    return covered


def _hill_shape(random: Random) -> Callable[[float, float], Point]:
    """A random hill, as a function from a bearing and a contour's share of the full size to a point.

    The hill narrows to a ridge, and its spurs fade towards the top.
    """
    lie, phases = random.uniform(0, math.pi), [random.uniform(0, math.tau) for _ in range(4)]
    bend = random.choice((-1, 1)) * random.uniform(0.15, 0.35)

    @cache
    def spurs(turn: float) -> float:
        waves = zip((2, 3, 5, 8), (0.06, 0.1, 0.075, 0.03), phases, strict=True)
        return sum(depth * math.sin(count * turn + phase) for count, depth, phase in waves)

    def at(turn: float, share: float) -> Point:
        radius = 0.86 + spurs(turn) * share**0.5
        x, y = radius * math.cos(turn) * (0.3 + 0.7 * share), radius * math.sin(turn) * 0.72 * share
        y += bend * (x * x - 0.3)
        return _HILL * (x * math.cos(lie) - y * math.sin(lie)), _HILL * (x * math.sin(lie) + y * math.cos(lie))

    return at


def _paint_hill(painter: Painter, variant: int, radius: float) -> None:
    """Paint one hill. Its strokes are evenly spaced on the mat whatever its size, and heavier away from the light."""
    random = Random(variant)
    at, count = _hill_shape(random), round(radius * 1.6)
    rings = [1 - 0.8 * ring / count for ring in range(count + 1)]
    if not painter.spares_ink:
        for share, tint in ((1, "wash"), (rings[-2], "field"), (rings[-1], "faint")):
            painter.path(
                smooth([at(step * math.tau / 48, share) for step in range(48)], closed=True), f"parchment/{tint}"
            )
    spacing, strokes = (11 if painter.spares_ink else 6.5) / radius, list[Step]()
    contours = [[at(step * math.tau / _STEPS, share) for step in range(_STEPS + 1)] for share in rings]
    for low, (feet, tops) in zip(rings, pairwise(contours), strict=False):
        width = (1.4 - low * 0.6) * (0.9 if painter.spares_ink else 1) / radius
        ahead = spacing
        for (ax, ay), (bx, by), (fx, fy) in zip(tops, tops[1:], feet, strict=False):
            stride = math.hypot(bx - ax, by - ay)
            dx, dy = (by - ay) / stride, (ax - bx) / stride
            slope, half = (fx - ax) * dx + (fy - ay) * dy, (0.85 + 0.25 * (dx + dy)) * width
            while ahead <= stride:
                x, y, length = ax - dy * ahead, ay + dx * ahead, slope * random.uniform(0.75, 0.98)
                tip = x + dx * length, y + dy * length
                strokes += ("M", (x - dy * half, y + dx * half)), ("L", tip), ("L", (x + dy * half, y - dx * half))
                ahead += spacing
            ahead -= stride
    painter.path(strokes, scenery_ink(painter))
