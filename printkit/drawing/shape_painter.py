"""A painter that collects basic shapes: rectangles, circles, paths, arrows and pictures."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from printkit.drawing.box import Box, Point, Step
from printkit.drawing.shapes import Circle, Color, Drawing, Group, Image, Path, Rect, Shape, Style, polyline, polylines


def arrow_head(width: float) -> float:
    """The length of the arrowhead on a line of this width."""
    return 2.5 + width * 2.2


class ShapePainter:
    def __init__(self, width: float, height: float, palette: Mapping[str, Color]) -> None:
        """The drawing methods take colours by their names in `palette`."""
        self._palette = palette
        self.box = Box(0, 0, width, height)
        self.shapes: list[Shape] = []

    def rect(
        self, box: Box, fill: Color | None = None, stroke: Color | None = None, width: float = 0.5, radius: float = 0
    ) -> None:
        self.shapes.append(Rect(box, self._style(fill, stroke, width), radius))

    def circle(
        self, centre: Point, radius: float, fill: Color | None = None, stroke: Color | None = None, width: float = 0.5
    ) -> None:
        self.shapes.append(Circle(centre[0], centre[1], radius, self._style(fill, stroke, width)))

    def polygon(
        self,
        points: Iterable[Point],
        fill: Color | None = None,
        stroke: Color | None = None,
        width: float = 0.5,
        dash: tuple[float, ...] = (),
    ) -> None:
        self.shapes.append(Path(polyline(points, closed=True), self._style(fill, stroke, width, dash, not dash)))

    def path(
        self,
        steps: Iterable[Step],
        fill: Color | None = None,
        stroke: Color | None = None,
        width: float = 0.5,
        dash: tuple[float, ...] = (),
    ) -> None:
        """Draws a path with round corners and ends."""
        self.shapes.append(Path(tuple(steps), self._style(fill, stroke, width, dash, True)))

    def line(self, points: Iterable[Point], color: Color, width: float = 0.5, dash: tuple[float, ...] = ()) -> None:
        self.lines([points], color, width, dash)

    def lines(
        self, lines: Iterable[Iterable[Point]], color: Color, width: float = 0.5, dash: tuple[float, ...] = ()
    ) -> None:
        if steps := polylines(lines):
            self.shapes.append(Path(steps, self._style(None, color, width, dash)))

    def grid(self, box: Box, across: int, down: int, color: Color, width: float = 0.3) -> None:
        xs = [box.x + box.w * i / across for i in range(across + 1)]
        ys = [box.y + box.h * i / down for i in range(down + 1)]
        self.lines(
            [[(x, box.y), (x, box.bottom)] for x in xs] + [[(box.x, y), (box.right, y)] for y in ys], color, width
        )

    def arrow(self, points: Sequence[Point], color: Color, width: float = 1, dash: tuple[float, ...] = ()) -> None:
        (x0, y0), (x, y) = points[-2:]
        length, head = math.hypot(x - x0, y - y0) or 1, arrow_head(width)
        dx, dy = (x - x0) / length * head, (y - y0) / length * head
        self.line([*points[:-1], (x - dx * 0.8, y - dy * 0.8)], color, width, dash)
        self.polygon([(x, y), (x - dx - dy / 2, y - dy + dx / 2), (x - dx + dy / 2, y - dy - dx / 2)], color)

    def picture(self, data: bytes, box: Box) -> None:
        self.shapes.append(Image(box, data))

    def place(self, drawing: Drawing, x: float, y: float, scale: float = 1) -> None:
        self.shapes.append(Group(drawing.shapes, x, y, 0, (scale, scale)))

    def centre(self, drawing: Drawing, at: Point, angle: float = 0, scale: float = 1) -> None:
        """Place a drawing by its middle, turned clockwise about it."""
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        dx, dy = drawing.width * scale / 2, drawing.height * scale / 2
        x, y = at[0] - dx * cos + dy * sin, at[1] - dx * sin - dy * cos
        self.shapes.append(Group(drawing.shapes, x, y, angle, (scale, scale)))

    @contextmanager
    def clipping(self, box: Box, radius: float = 0) -> Iterator[None]:
        """Clips whatever is drawn in the `with` block to `box`."""
        below, self.shapes = self.shapes, []
        yield
        self.shapes = [*below, Group(tuple(self.shapes), clip=Rect(box, Style(), radius))]

    def _style(
        self, fill: Color | None, stroke: Color | None, width: float, dash: tuple[float, ...] = (), round: bool = False
    ) -> Style:
        return Style(fill and self._palette[fill], stroke and self._palette[stroke], width, dash, round)
