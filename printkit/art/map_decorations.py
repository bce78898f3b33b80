"""Keeps and ships to decorate a map. Each is about SIZE wide, and stands on its origin."""

from random import Random

from printkit.art.curves import curve_to, parsed, stroke
from printkit.drawing.box import Box, Point
from printkit.drawing.shapes import polyline
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter

SIZE = 48.0
_KEEPS = 6
_PEN, _FINE = 0.6, 0.32


def keep(variant: int) -> Canvas:
    """A walled town on its mound."""
    return Canvas(_paint_keep, (variant % _KEEPS,), SIZE, SIZE, repeats=True)


def ship() -> Canvas:
    return Canvas(_paint_ship, (), SIZE, SIZE, repeats=True)


def _paint_keep(painter: Painter, variant: int) -> None:
    random = Random(variant)
    painter.path(parsed("M-25 -1 C-19 -9 19 -9 25 -1 C17 4 -17 4 -25 -1 Z"), "paper", "accent", _FINE)
    tall, middle = random.uniform(27, 32), random.choice((-4, 0, 4))
    for side in random.sample((-1, 1), 1 + variant % 2):
        _tower(painter, Box(middle + side * 7.5 - 3, -tall * 0.72, 6, tall * 0.72 - 5), is_roofed=True)
    _tower(painter, Box(middle - 4.5, -tall, 9, tall - 5), is_roofed=variant % 3 != 0)
    top = -tall - (0 if variant % 3 == 0 else 10)
    painter.path(polyline([(middle, top), (middle, top - 6)]), None, "accent", _PEN)
    painter.path(polyline([(middle, top - 6), (middle + 6, top - 4.6), (middle, top - 3.2)], closed=True), "accent")
    painter.path(polyline(_battlements(Box(-14, -13, 28, 10.5), 7), closed=True), "paper", "accent", _PEN)
    gate = [("M", (-2.6, -2.5)), ("L", (-2.6, -6)), curve_to((-2.6, -6), (0, -11), (2.6, -6)), ("L", (2.6, -2.5))]
    painter.path(gate, "accent")
    for x in (-18.5, 11.5):
        height = random.uniform(13, 18)
        _tower(painter, Box(x, -2 - height, 7, height), is_roofed=variant in (0, 1, 5))
    track = [*stroke((-2.6, -2.5), (-2, 1), (-7, 2.4)), *stroke((2.6, -2.5), (4, 1), (1, 2.7))]
    painter.path(track, None, "accent", _FINE)


def _tower(painter: Painter, box: Box, is_roofed: bool) -> None:
    walls = [(box.x, box.bottom), (box.x, box.y), (box.right, box.y), (box.right, box.bottom)]
    painter.path(polyline(walls if is_roofed else _battlements(box, 3), closed=True), "paper", "accent", _PEN)
    shade = [(box.right - step, y) for step in (0.9, 1.8) for y in (box.y + 2.4, box.bottom)]
    painter.lines([shade[:2], shade[2:]], "accent", _FINE)
    painter.path(polyline([(box.cx - 0.6, box.y + 4), (box.cx - 0.6, box.y + 6.2)]), None, "accent", 1.2)
    if is_roofed:
        roof = [(box.x - 1.2, box.y), (box.cx, box.y - box.w * 1.12), (box.right + 1.2, box.y)]
        painter.path(polyline(roof, closed=True), "parchment/half", "accent", _PEN)


def _battlements(box: Box, merlons: int) -> list[Point]:
    step, points = box.w / (2 * merlons - 1), [(box.x, box.bottom)]
    for at in range(2 * merlons - 1):
        y = box.y + (1.7 if at % 2 else 0)
        points += [(box.x + at * step, y), (box.x + (at + 1) * step, y)]
    return [*points, (box.right, box.bottom)]


def _paint_ship(painter: Painter) -> None:
    rigging = "M-1 -8 L-1 -44 M-13 -10 L-13 -31 M15 -11 L26 -17 L-1 -41 M-13 -30 L-21 -14"
    painter.path(parsed(rigging), None, "accent", _FINE * 1.4)
    sails = (
        "M-9 -30 L8 -31 C13 -26 13 -18 9 -13 C4 -15 -3 -15 -8 -12 C-4 -18 -5 -25 -9 -30 Z",
        "M-6 -39 L5 -40 C8 -37 8 -34 7 -32 L-6 -31.5 C-4 -34 -4 -37 -6 -39 Z",
        "M-12 -29 C-9 -24 -9 -19 -11 -15 L-21 -16 Z",
    )
    for sail in sails:
        painter.path(parsed(sail), "paper", "accent", _PEN)
    painter.path(parsed("M-3 -30 C1 -25 1 -19 -2 -14 M3 -30.5 C7 -25 7 -19 4 -14.4"), None, "accent", _FINE)
    painter.path(parsed("M-1 -45 L7 -43.6 L-1 -42 Z"), "accent")
    hull = "M-21 -13 L-12 -12 L-11 -9 C-3 -7.5 6 -7.5 12 -9.5 L19 -12.5 "
    hull += "C18 -6 15 -2 12 -1 L-15 -1 C-19 -4 -20 -8 -21 -13 Z"
    painter.path(parsed(hull), "parchment/half", "accent", _PEN)
    painter.path(parsed("M-19 -7.5 C-8 -4.5 7 -4.5 17 -7.5 M-17 -4 C-8 -2.4 7 -2.4 15 -4"), None, "accent", _FINE)
    wake = "M-25 -1 C-20 2 -17 -3 -12 -0.5 C-7 2 -4 -3 1 -0.5 C6 2 9 -3 14 -0.5 C18 1.5 21 -2 24 -1"
    painter.path(parsed(wake), None, "sea", _PEN)
