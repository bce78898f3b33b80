"""Outlines, from points or from SVG's path letters."""

import re
from collections.abc import Sequence

from printkit.drawing.box import Point, Step


def parsed(outline: str) -> tuple[Step, ...]:
    """The steps of SVG path data that uses only M, L, C and Z, each with absolute numbers."""
    steps = re.findall(r"([MLCZ])([^MLCZ]*)", outline)
    return tuple((letter, tuple(map(float, numbers.split()))) for letter, numbers in steps)


def curve_to(start: Point, via: Point, end: Point) -> Step:
    """The step that curves from `start` to `end`, pulled towards `via`."""
    near, far = (((x + 2 * via[0]) / 3, (y + 2 * via[1]) / 3) for x, y in (start, end))
    return "C", (*near, *far, *end)


def stroke(start: Point, via: Point, end: Point) -> tuple[Step, Step]:
    return ("M", start), curve_to(start, via, end)


def smooth(points: Sequence[Point], closed: bool = False) -> tuple[Step, ...]:
    """A curve through every point."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    steps: list[Step] = [("M", points[0])]
    for (ax, ay), (bx, by), (cx, cy), (dx, dy) in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        steps.append(("C", (bx + (cx - ax) / 6, by + (cy - ay) / 6, cx - (dx - bx) / 6, cy - (dy - by) / 6, cx, cy)))
    return (*steps, ("Z", ())) if closed else tuple(steps)
