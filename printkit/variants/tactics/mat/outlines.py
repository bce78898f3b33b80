"""The outline of a patch of squares, straight or rounded to look natural. Points are in squares, across and down."""

import math
from collections.abc import Collection

from printkit.drawing.box import Point
from printkit.drawing.outlines import subdivided, with_neighbours
from printkit.variants.tactics.rules.squares import BLOCKED, OFF, MapSpot, Squares, mark_at, spots
from printkit.variants.tactics.rules.walkable_areas import PASSABLE

Loop = list[Point]
# The points to a square's side, and the passes of smoothing.
# More passes round the corners further, which makes it harder to tell which terrain a square has.
_DETAIL, _ROUNDING = 4, 5


def loops(patch: Collection[MapSpot]) -> list[Loop]:
    """A patch's outlines, through each grid corner, with the patch on the right: clockwise, except round holes."""
    edges: set[tuple[Point, Point]] = set()
    for row, column in patch:
        for dx, dy, x, y in ((1, 0, 0, 0), (0, 1, 1, 0), (-1, 0, 1, 1), (0, -1, 0, 1)):
            if (row - dx, column + dy) not in patch:
                edges.add(((column + x, row + y), (dx, dy)))
    found = []
    for first in sorted(edges):
        loop, (at, way) = [], first
        while (at, way) in edges:
            edges.remove((at, way))
            loop.append(at)
            at = at[0] + way[0], at[1] + way[1]
            # Trying the right turn first separates squares that touch only at a corner.
            turns = ((-way[1], way[0]), way, (way[1], -way[0]))
            way = next(turn for turn in turns if (at, turn) in edges or (at, turn) == first)
        if loop:
            found.append(loop)
    return found


def map_edges(squares: Squares) -> list[Loop]:
    return loops(set(spots(squares, PASSABLE + BLOCKED)))


def widened(loop: Loop, by: float) -> Loop:
    """The corners of a straight-sided loop, moved outward by `by` squares."""
    return [
        (x + (cy - ay) * by, y - (cx - ax) * by)
        for (ax, ay), (x, y), (cx, cy) in with_neighbours(loop)
        if ax != cx and ay != cy
    ]


def natural(loop: Loop, squares: Squares) -> Loop:
    """The loop, rounded and wavy except along the map's edge. Neighbours wave alike, so they share a border."""
    points = subdivided(loop, _DETAIL)
    fixed = [is_on_edge(point, squares) for point in points]
    for _ in range(_ROUNDING):
        points = [
            b if stays else ((a[0] + 2 * b[0] + c[0]) / 4, (a[1] + 2 * b[1] + c[1]) / 4)
            for stays, (a, b, c) in zip(fixed, with_neighbours(points), strict=True)
        ]
    return [
        (x, y) if stays else (x + _wander(x, y), y + _wander(y + 7, x + 3))
        for stays, (x, y) in zip(fixed, points, strict=True)
    ]


def is_on_edge(point: Point, squares: Squares) -> bool:
    columns, rows = ({math.floor(number), math.ceil(number) - 1} for number in point)
    return any(mark_at(squares, (row, column)) == OFF for row in rows for column in columns)


def _wander(along: float, across: float) -> float:
    slow, quick = math.sin(across * 2.3 + along * 0.9), math.sin(across * 5.9 - along * 1.7 + 1)
    return 0.055 * slow + 0.03 * quick + 0.012 * math.sin(across * 10.3 + along * 3.1)
