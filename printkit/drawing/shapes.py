"""The shapes that every sheet is made of. The PDF and SVG writers serialise these and nothing else."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from printkit.drawing.box import Box, Point, Step
from printkit.drawing.fonts import Font

Color = str  # "#rrggbb"
BLACK, WHITE = "#000000", "#ffffff"


class Style(Struct, frozen=True, gc=False):
    """How a shape is filled and outlined. `round` gives its line round corners and ends."""

    fill: Color | None = None
    stroke: Color | None = None
    width: float = 0.5
    dash: tuple[float, ...] = ()
    round: bool = False


class Rect(Struct, frozen=True, gc=False):
    box: Box
    style: Style
    radius: float = 0


class Circle(Struct, frozen=True, gc=False):
    x: float
    y: float
    radius: float
    style: Style


class Path(Struct, frozen=True, gc=False):
    steps: tuple[Step, ...]
    style: Style


class Glyphs(Struct, frozen=True, gc=False):
    """One line of text, placed by the left end of its baseline, and turned clockwise about that point."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    color: Color
    angle: float = 0


class Image(Struct, frozen=True):
    box: Box
    # The bytes of a PNG or JPEG file.
    data: bytes


class Group(Struct, frozen=True, gc=False):
    """Shapes that are clipped, then scaled, turned clockwise, and moved to (x, y)."""

    shapes: tuple["Shape", ...]
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: tuple[float, float] = (1, 1)
    clip: Rect | None = None

    @property
    def matrix(self) -> tuple[float, float, float, float, float, float]:
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        sx, sy = self.scale
        return cos * sx, sin * sx, -sin * sy, cos * sy, self.x, self.y


class Stamp(Struct, frozen=True, eq=False):
    """Shapes that repeat. An output file need hold each Stamp object only once, however often it is placed."""

    shapes: tuple["Shape", ...]


class FitProblem(Struct, frozen=True):
    """A marker among the shapes for something that did not fit or has no font. It draws nothing."""

    kind: Literal["shortened", "overflow", "no font"]
    text: str
    # The characters that no font has.
    lacking: str = ""


Shape = Rect | Circle | Path | Glyphs | Image | Group | Stamp | FitProblem


class Drawing(Struct, frozen=True, gc=False):
    """Shapes with a size: a card, a counter, a paragraph, a board."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    # False if anything in the drawing was shortened or overflows.
    fits: bool = True

    def stamped(self) -> "Drawing":
        return Drawing(self.width, self.height, (Stamp(self.shapes),), self.fits)


EMPTY = Drawing(0, 0, ())


def placed(drawing: Drawing, x: float, y: float) -> tuple[Shape, ...]:
    return (Group(drawing.shapes, x, y),) if drawing.shapes and (x or y) else drawing.shapes


def stacked(drawings: Sequence[Drawing], width: float, gap: float = 0) -> Drawing:
    shapes: list[Shape] = []
    y, fits = 0.0, True
    for drawing in drawings:
        shapes += placed(drawing, 0, y)
        y, fits = y + drawing.height + gap, fits and drawing.fits
    return Drawing(width, max(0, y - gap), tuple(shapes), fits)


def polyline(points: Iterable[Point], closed: bool = False) -> tuple[Step, ...]:
    steps: list[Step] = [("L" if i else "M", point) for i, point in enumerate(points)]
    return (*steps, ("Z", ())) if closed else tuple(steps)


def polylines(lines: Iterable[Iterable[Point]]) -> tuple[Step, ...]:
    return tuple(step for line in lines for step in polyline(line))


def bounds(shape: Shape) -> Box:
    """A bounding box for the shape, which may be larger than its ink."""
    match shape:
        case Glyphs():
            width = shape.font.width(shape.text) * shape.size
            turned = Group((), shape.x, shape.y, shape.angle)
            return _transformed(Box(0, -shape.size, width, shape.size * 1.3), turned)
        case Rect():
            return shape.box.inset(-shape.style.width)
        case Circle():
            return Box.around(shape.x, shape.y, 2 * shape.radius, 2 * shape.radius).inset(-shape.style.width)
        case Path():
            numbers = [number for _, step in shape.steps for number in step]
            return _span(numbers[::2], numbers[1::2]).inset(-2 * shape.style.width)
        case Image():
            return shape.box
        case Group():
            return _transformed(shape.clip.box if shape.clip else _union(shape.shapes), shape)
        case Stamp():
            return _union(shape.shapes)
        case FitProblem():
            return Box(0, 0, 0, 0)


def fit_problems_in(shapes: Iterable[Shape], seen: set[int]) -> list[FitProblem]:
    """The fit problems among `shapes`, including text that no font has.

    `seen` holds the ids of the groups already searched, which are skipped. This search adds to it.
    """
    found: dict[FitProblem, None] = {}
    waiting = [tuple(shapes)]
    for group in waiting:
        for shape in group:
            if isinstance(shape, Glyphs):
                if not shape.text.isascii() and (lacking := shape.font.lacking(shape.text)):
                    found[FitProblem("no font", shape.text, lacking)] = None
            elif isinstance(shape, (Group, Stamp)):
                if id(shape.shapes) not in seen:
                    seen.add(id(shape.shapes))
                    waiting.append(shape.shapes)
            elif isinstance(shape, FitProblem):
                found[shape] = None
    return list(found)


def _span(xs: Sequence[float], ys: Sequence[float]) -> Box:
    left, top = min(xs, default=0), min(ys, default=0)
    return Box(left, top, max(xs, default=0) - left, max(ys, default=0) - top)


def _union(shapes: Iterable[Shape]) -> Box:
    boxes = [bounds(shape) for shape in shapes]
    return _span([x for box in boxes for x in (box.x, box.right)], [y for box in boxes for y in (box.y, box.bottom)])


def _transformed(box: Box, group: Group) -> Box:
    a, b, c, d, e, f = group.matrix
    x, y = box.middle
    return Box.around(
        a * x + c * y + e, b * x + d * y + f, abs(a * box.w) + abs(c * box.h), abs(b * box.w) + abs(d * box.h)
    )
