"""The one way that sheets make shapes: draw on a Sketch, then take its immutable result."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal

from printkit.drawing.box import Box, Point
from printkit.drawing.shapes import Circle, Color, Drawing, Group, Path, Rect, Shape, Style, Text, polyline
from printkit.drawing.typesetting import CAP_HEIGHT, Inline, Typesetter, Weight, block_height

Align = Literal["left", "center", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]
_SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Sketch:
    def __init__(self, type: Typesetter, width: float = 0, height: float = 0) -> None:
        self.type = type
        self.box = Box(0, 0, width, height)
        self.shapes: list[Shape] = []

    def done(self, height: float | None = None) -> Drawing:
        """The drawing so far. Give `height` when the content decided it."""
        return Drawing(self.box.w, self.box.h if height is None else height, tuple(self.shapes))

    def rect(
        self, box: Box, fill: Color | None = None, stroke: Color | None = None, width: float = 0.5, radius: float = 0
    ) -> None:
        self.shapes.append(Rect(box, Style(fill, stroke, width), radius))

    def circle(
        self, centre: Point, radius: float, fill: Color | None = None, stroke: Color | None = None, width: float = 0.5
    ) -> None:
        self.shapes.append(Circle(centre[0], centre[1], radius, Style(fill, stroke, width)))

    def polygon(
        self,
        points: Iterable[Point],
        fill: Color | None = None,
        stroke: Color | None = None,
        width: float = 0.5,
        dash: tuple[float, ...] = (),
    ) -> None:
        self.shapes.append(Path(polyline(points, closed=True), Style(fill, stroke, width, dash, round=not dash)))

    def line(self, points: Iterable[Point], color: Color, width: float = 0.5, dash: tuple[float, ...] = ()) -> None:
        self.lines([points], color, width, dash)

    def lines(
        self, lines: Iterable[Iterable[Point]], color: Color, width: float = 0.5, dash: tuple[float, ...] = ()
    ) -> None:
        if steps := tuple(step for line in lines for step in polyline(line)):
            self.shapes.append(Path(steps, Style(None, color, width, dash)))

    def grid(self, box: Box, across: int, down: int, color: Color, width: float = 0.3) -> None:
        xs = [box.x + box.w * i / across for i in range(across + 1)]
        ys = [box.y + box.h * i / down for i in range(down + 1)]
        self.lines(
            [[(x, box.y), (x, box.bottom)] for x in xs] + [[(box.x, y), (box.right, y)] for y in ys], color, width
        )

    def arrow(self, points: Sequence[Point], color: Color, width: float = 1, dash: tuple[float, ...] = ()) -> None:
        (x0, y0), (x, y) = points[-2:]
        length, head = math.hypot(x - x0, y - y0) or 1, 2.5 + width * 2.2
        dx, dy = (x - x0) / length * head, (y - y0) / length * head
        self.line([*points[:-1], (x - dx * 0.8, y - dy * 0.8)], color, width, dash)
        self.polygon([(x, y), (x - dx - dy / 2, y - dy + dx / 2), (x - dx + dy / 2, y - dy - dx / 2)], color)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        weight: Weight = "regular",
        color: Color | None = None,
        align: Align = "left",
        angle: float = 0,
    ) -> float:
        """One line of known length, with the middle of its capitals at height `y`. Returns its width."""
        font = self.type.fonts[weight]
        width = font.width(text) * size
        dx, dy = -width * _SHARE[align], size * CAP_HEIGHT / 2
        if angle:
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
        if text:
            self.shapes.append(Text(x + dx, y + dy, text, font, size, color or self.type.ink, angle))
        return width

    def fit(
        self,
        text: str,
        box: Box,
        size: float,
        weight: Weight = "regular",
        color: Color | None = None,
        align: Align = "left",
        valign: VerticalAlign = "middle",
    ) -> None:
        """Text of any length, wrapped and shrunk to stay inside `box`."""
        lines, size = self.type.fit(text, box.w, box.h, size, weight)
        x = box.x + box.w * _SHARE[align]
        y = box.y + (box.h - block_height(len(lines), size)) * _SHARE[valign] + size * 0.48
        for i, line in enumerate(lines):
            self.text(line, x, y + i * size * 1.1, size, weight, color, align)

    def paragraph(self, content: Iterable[Inline], x: float, y: float, width: float, size: float) -> float:
        """Mixed text that grows downward from `y`. Returns where it ends."""
        drawing = self.type.paragraph(tuple(content), width, size)
        self.place(drawing, x, y)
        return y + drawing.height

    def place(self, drawing: Drawing, x: float, y: float, scale: float = 1) -> None:
        self.shapes.append(Group(drawing.shapes, x, y, 0, (scale, scale)))

    def centre(self, drawing: Drawing, at: Point, angle: float = 0, scale: float = 1) -> None:
        """Place a drawing by its middle, turned clockwise about it."""
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        dx, dy = drawing.width * scale / 2, drawing.height * scale / 2
        x, y = at[0] - dx * cos + dy * sin, at[1] - dx * sin - dy * cos
        self.shapes.append(Group(drawing.shapes, x, y, angle, (scale, scale)))

    def clipped(self, shapes: Iterable[Shape], box: Box, radius: float = 0) -> None:
        self.shapes.append(Group(tuple(shapes), clip=Rect(box, Style(), radius)))
