"""Rectangles, and ways to divide them."""

import math
from collections.abc import Iterable

from msgspec import Struct

Point = tuple[float, float]
# One step of a path, as an SVG letter and its numbers: M and L take (x, y), C (x1, y1, x2, y2, x, y), and Z none.
Step = tuple[str, tuple[float, ...]]


class Box(Struct, frozen=True, gc=False):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, cx: float, cy: float, w: float, h: float) -> "Box":
        return cls(cx - w / 2, cy - h / 2, w, h)

    @classmethod
    def spanning(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def middle(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def corners(self) -> list[Point]:
        """The four corners, clockwise from the top left."""
        return [(self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)]

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def within(self, other: "Box") -> "Box":
        """The part of this box that is inside `other`."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip cut off the top, and the rest of the box. The other `cut_` methods return the same pair."""
        return Box(self.x, self.y, self.w, height), Box(self.x, self.y + height + gap, self.w, self.h - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - height, self.w, height), Box(self.x, self.y, self.w, self.h - height - gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, width, self.h), Box(self.x + width + gap, self.y, self.w - width - gap, self.h)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - width, self.y, width, self.h), Box(self.x, self.y, self.w - width - gap, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.w - gap * (count - 1)) / count
        return [Box(self.x + i * (width + gap), self.y, width, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + i * (height + gap), self.w, height) for i in range(count)]

    def grid(self, across: int, down: int, gap: float = 0) -> list["Box"]:
        return [cell for row in self.rows(down, gap) for cell in row.columns(across, gap)]

    def fitted(self, w: float, h: float) -> "Box":
        """The largest centred box with the proportions w : h."""
        scale = min(self.w / w, self.h / h)
        return Box.around(self.cx, self.cy, w * scale, h * scale)


def extent(boxes: Iterable[Box]) -> Box:
    return Box.spanning(corner for box in boxes for corner in ((box.x, box.y), (box.right, box.bottom)))


def polar(radius: float, angle: float, centre: Point = (0, 0)) -> Point:
    """The point `angle` degrees clockwise from straight down, which is where the first seat is."""
    turn = math.radians(angle)
    return centre[0] - radius * math.sin(turn), centre[1] + radius * math.cos(turn)
