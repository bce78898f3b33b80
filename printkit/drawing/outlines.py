"""Geometry of line segments and closed outlines."""

import math
from collections.abc import Iterator, Sequence

from printkit.drawing.box import Point


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def towards(start: Point, end: Point, distance: float) -> Point:
    return between(start, end, distance / (math.dist(start, end) or 1))


def sides(loop: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(loop, [*loop[1:], loop[0]], strict=True)


def with_neighbours(loop: Sequence[Point]) -> Iterator[tuple[Point, Point, Point]]:
    """Each point of a closed outline, as (previous point, point, next point)."""
    return zip([loop[-1], *loop[:-1]], loop, [*loop[1:], loop[0]], strict=True)


def subdivided(loop: Sequence[Point], parts: int) -> list[Point]:
    return [between(start, end, step / parts) for start, end in sides(loop) for step in range(parts)]


def inward(loop: Sequence[Point], depth: float) -> list[Point]:
    """A smooth clockwise outline, moved inwards by `depth`."""
    moved = []
    for (ax, ay), (x, y), (cx, cy) in with_neighbours(loop):
        share = depth / (math.hypot(cx - ax, cy - ay) or 1)
        moved.append((x - (cy - ay) * share, y + (cx - ax) * share))
    return moved
