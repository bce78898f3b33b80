"""Draws the squares of a grid as countries, with irregular borders, a coast round them all and ripples in the sea."""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise
from random import Random

from msgspec import Struct

from printkit.art.curves import smooth
from printkit.drawing.box import Point
from printkit.drawing.shapes import polyline
from printkit.layout.painter import Painter

# A square's row and column. A corner of the grid is named after the square below and right of it.
Square = tuple[int, int]
Trace = tuple[Point, ...]

# A square's edges, clockwise from the top: the step to the neighbour, and to the two corners that the edge joins.
_EDGES = (((-1, 0), (0, 0), (0, 1)), ((0, 1), (0, 1), (1, 1)), ((1, 0), (1, 1), (1, 0)), ((0, -1), (1, 0), (0, 0)))
# A shore leaves its corner no more steeply than this, so that two shores of one bay never cross.
_STEEPEST = 0.7
# Each ripple's distance from the shore, as a share of the farthest.
_RIPPLES = (1, 0.62, 0.34, 0.14)


class CoastShape(Struct, frozen=True):
    """The settings that shape borders and coasts. `side` is the side of a grid square."""

    side: float
    # How far a border may stray from its grid line: across, then down.
    sway: tuple[float, float]
    # How far a coast may run out to sea. Up to a third of `side`, lakes and straits stay open.
    reach: float
    seed: int = 0
    # A border has 2 ** detail segments, and a shore four times as many.
    detail: int = 4
    # The grid's top left.
    origin: Point = (0, 0)


class LandOutlines(Struct, frozen=True):
    """A map's outlines, borders and shores. Two countries share a border exactly if their squares share an edge."""

    # Each country's outline, clockwise.
    outlines: dict[Square, Trace]
    # Each border, by the squares on its two sides in sorted order.
    borders: dict[tuple[Square, Square], Trace]
    shores: list[Trace]


def _ragged(random: Random, detail: int, roughness: float = 0.56) -> list[float]:
    """2 ** detail + 1 heights that start and end at 0, with smaller bumps upon larger. Most lie within ±1."""
    heights, swing = [0.0, 0.0], 1.0
    for _ in range(detail):
        middles = [(a + b) / 2 + (2 * random.random() - 1) * swing for a, b in pairwise(heights)]
        heights = [height for pair in zip(heights, middles, strict=False) for height in pair] + [0.0]
        swing *= roughness
    return heights


def wandering(start: Point, end: Point, sway: float, random: Random, detail: int = 4) -> Trace:
    """A line between any two points, which strays less than `sway` from the straight one."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    aside, last = sway / (math.hypot(dx, dy) or 1), 2**detail
    shifts = (math.tanh(height) * aside for height in _ragged(random, detail))
    return tuple((x + dx * at / last - dy * shift, y + dy * at / last + dx * shift) for at, shift in enumerate(shifts))


def shape_land(squares: Collection[Square], shaping: CoastShape) -> LandOutlines:
    """The outlines for `squares`. A line depends only on the seed and the squares it touches, so changes stay local."""
    land, present = LandOutlines({}, {}, []), set(squares)
    for square in sorted(present):
        outline: list[Point] = []
        for step, *ends in _EDGES:
            other, first, second = ((square[0] + down, square[1] + across) for down, across in (step, *ends))
            if (other, square) in land.borders:
                line = land.borders[other, square][::-1]
            else:
                random = Random(f"{shaping.seed} {first} {second}")
                start, end = (_corner(corner, square, present, shaping) for corner in (first, second))
                if other in present:
                    line = land.borders[square, other] = _border(start, end, first, step, random, shaping)
                else:
                    land.shores.append(line := _shore(start, end, first, step, random, shaping))
            outline += line[:-1]
        land.outlines[square] = tuple(outline)
    return land


def paint_ripples(painter: Painter, shores: Sequence[Trace], spread: float, water: str) -> None:
    """Paints ripples off the shores. Paint the land afterwards, to hide their inner halves. `water` is the open sea."""
    coarse = [smooth(shore[:: max(1, len(shore) // 8)]) for shore in shores]
    finer = [polyline(shore[::2]) for shore in shores]
    fills = (water, water, "sea/field", "sea/field")
    for share, fill in list(zip(_RIPPLES, fills, strict=True))[1 if painter.spares_ink else 0 :]:
        # A wide stroke with a narrower one over it leaves a line at an even distance from any shore.
        for paint, width in (("sea/half", 2 * spread * share + min(1, spread / 20)), (fill, 2 * spread * share)):
            for steps in coarse if share > 0.5 else finer:
                painter.path(steps, None, paint, width)


def paint_shores(painter: Painter, shores: Sequence[Trace], weight: float) -> None:
    for shore in shores:
        painter.path(polyline(shore), None, "ink", weight)


def paint_border(painter: Painter, line: Trace, weight: float) -> None:
    painter.path(polyline(line), None, "accent", weight, (weight * 5, weight * 2.2, 0.01, weight * 2.2))


def paint_barrier(painter: Painter, line: Trace, swing: float) -> None:
    """Paints a border as a warning zigzag, which stands out in black and white too."""
    is_level = abs(line[-1][0] - line[0][0]) > abs(line[-1][1] - line[0][1])
    teeth, points = max(4, round(math.dist(line[0], line[-1]) / swing / 1.7)), [line[0]]
    for tooth in range(1, teeth):
        at, part = divmod(tooth * (len(line) - 1) / teeth, 1)
        (ax, ay), (bx, by), shift = line[int(at)], line[int(at) + 1], swing if tooth % 2 else -swing
        x, y = ax + (bx - ax) * part, ay + (by - ay) * part
        points.append((x, y + shift) if is_level else (x + shift, y))
    points.append(line[-1])
    painter.path(polyline(points), None, "paper", swing * 1.5)
    painter.line(points, "alert", max(1, swing * 0.6))


def _corner(corner: Square, square: Square, present: Collection[Square], shaping: CoastShape) -> Point:
    (row, column), side, random = corner, shaping.side, Random(f"{shaping.seed} {corner}")
    signs = [(x, y) for x in (-1, 1) for y in (-1, 1) if (row + min(y, 0), column + min(x, 0)) in present]
    seaward = -sum(x for x, _ in signs), -sum(y for _, y in signs)
    if len(signs) == 2 and seaward == (0, 0):
        # Squares that touch only at this corner draw back from it, so that water shows between them.
        shift = [
            sway * (1 if own == at else -1)
            for sway, own, at in zip(shaping.sway, square[::-1], corner[::-1], strict=True)
        ]
    elif len(signs) == 3:
        # Two borders end at the head of a bay. Were it moved out, they would seem to join diagonal squares.
        shift = [0, 0]
    else:
        # A cape is kept short, which rounds the land's square corners off.
        out = shaping.reach * (random.uniform(0.04, 0.16) if len(signs) == 1 else random.uniform(0.12, 0.8))
        shift = [
            math.copysign(out, way) if way else sway * random.uniform(-0.7, 0.7)
            for way, sway in zip(seaward, shaping.sway, strict=True)
        ]
    return shaping.origin[0] + column * side + shift[0], shaping.origin[1] + row * side + shift[1]


def _border(start: Point, end: Point, corner: Square, step: Square, random: Random, shaping: CoastShape) -> Trace:
    """The line of a border. It stays beside its own grid line, even where one end is out on a headland."""
    axis = 1 if step[0] else 0
    grid, sway, last = shaping.origin[axis] + corner[1 - axis] * shaping.side, shaping.sway[axis], 2**shaping.detail
    points = [start]
    for at, height in enumerate(_ragged(random, shaping.detail, 0.72)[1:-1], 1):
        point = [a + (b - a) * at / last for a, b in zip(start, end, strict=True)]
        point[axis] = grid + sway * math.tanh((point[axis] - grid) / sway + height * 1.2)
        points.append((point[0], point[1]))
    return (*points, end)


def _shore(start: Point, end: Point, corner: Square, step: Square, random: Random, shaping: CoastShape) -> Trace:
    axis = 1 if step[0] else 0
    grid, outward, detail = shaping.origin[axis] + corner[1 - axis] * shaping.side, step[1 - axis], shaping.detail + 2
    length, last = abs(end[1 - axis] - start[1 - axis]), 2**detail
    points, drift = [start], _ragged(random, detail, 0.8)
    for at, height in enumerate(_ragged(random, detail, 0.62)[1:-1], 1):
        point = [a + (b - a) * at / last for a, b in zip(start, end, strict=True)]
        level, ease = (point[axis] - grid) * outward, min(at, last - at) / last
        wanted = shaping.reach * (1 + math.tanh(1.6 * (level / shaping.reach - 0.4) + 0.25 + height * 1.5)) / 2
        slack = ease * length * _STEEPEST
        point[axis] = grid + outward * min(max(wanted, level - slack), level + slack)
        point[1 - axis] += math.tanh(drift[at]) * length / last * 0.45
        points.append((point[0], point[1]))
    return (*points, end)
