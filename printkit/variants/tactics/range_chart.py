"""The chart of a card's ranges: a quarter of the grid round it, at one scale for all cards so that they compare."""

from printkit.art.icons import icon
from printkit.drawing.box import Box, Point
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter
from printkit.variants.tactics.kit import Distance
from printkit.variants.tactics.numbers import steps_between
from printkit.variants.tactics.range_outlines import DASHES, ZoneRange

_FURTHEST, _CELL, _AXIS = 7, 9.4, 8.0
_SIDE = (_FURTHEST + 1) * _CELL


def range_chart(reaches: tuple[ZoneRange, ...], from_avatar: bool, distance: Distance) -> Canvas:
    shown = tuple(ZoneRange(reach.kind, min(reach.squares, 2 * _FURTHEST + 1)) for reach in reaches)
    return Canvas(_paint, (shown, from_avatar, distance), _SIDE, _SIDE + _AXIS, repeats=True)


def _paint(painter: Painter, reaches: tuple[ZoneRange, ...], from_avatar: bool, distance: Distance) -> None:
    nested = sorted(reaches, key=lambda reach: -reach.squares)
    for reach in nested:
        painter.polygon([(0, _SIDE), *_edge(reach.squares, distance, 0)], f"{reach.kind}/wash")
    painter.put(Canvas(_paint_grid, (from_avatar,), repeats=True), painter.box)
    for index, reach in enumerate(nested):
        # Equal zones are drawn one inside the other, so that both show.
        inset = 1.5 * sum(1 for other in nested[:index] if other.squares == reach.squares)
        if reach.squares <= _FURTHEST:
            painter.line(_edge(reach.squares, distance, inset), reach.kind, 1.2, DASHES[reach.kind])
        else:
            y = _SIDE - _CELL * (index + 0.5)
            painter.arrow([(_SIDE - 2 * _CELL, y), (_SIDE, y)], reach.kind, 1, DASHES[reach.kind])


def _edge(squares: int, distance: Distance, inset: float) -> list[Point]:
    """The outline of the squares within range, from the left side of the chart to its foot."""
    if distance == "diagonal":
        side = (min(squares, _FURTHEST) + 1) * _CELL - inset
        return [(0, _SIDE - side), (side, _SIDE - side), (side, _SIDE)]
    points: list[Point] = []
    for across in range(_FURTHEST + 1):
        if across <= squares:
            top = max(up for up in range(_FURTHEST + 1) if steps_between(across, up, distance) <= squares)
            y = _SIDE - (top + 1) * _CELL + inset
            points += [(max(0, across * _CELL - inset), y), ((across + 1) * _CELL - inset, y)]
    return [*points, (points[-1][0], _SIDE)]


def _paint_grid(painter: Painter, from_avatar: bool) -> None:
    painter.grid(Box(0, 0, _SIDE, _SIDE), _FURTHEST + 1, _FURTHEST + 1, "line", 0.25)
    for step in range(1, _FURTHEST + 1):
        painter.label(str(step), Box(step * _CELL, _SIDE + 1, _CELL, _AXIS - 1), "note")
    origin = Box(0, _SIDE - _CELL, _CELL, _CELL)
    if from_avatar:
        painter.put(icon("avatar"), origin.inset(1.2))
    else:
        painter.circle(origin.middle, _CELL * 0.28, "ink")
