"""The mat's frame, which follows the map's outline, and the numbers along it."""

from collections.abc import Sequence

from printkit.art.ornaments import compass
from printkit.drawing.box import Box, Step
from printkit.drawing.outlines import between, sides
from printkit.drawing.shapes import polyline
from printkit.kit.lengths import INCH
from printkit.layout.painter import Painter
from printkit.variants.tactics.mat.battlefield import Battlefield, dotted
from printkit.variants.tactics.mat.outlines import Loop, map_edges, widened
from printkit.variants.tactics.rules.squares import OFF, has_any

# The angle that turns a number to face the player beyond an edge, by the direction in which the edge runs.
_FACING = {(1, 0): 180, (0, 1): -90, (-1, 0): 0, (0, -1): 90}


def inner_band(field: Battlefield) -> float:
    """How far the border and its numbers reach into each edge square."""
    rim = 0 if field.frame else field.rim
    return rim if field.frame_has_numbers or field.side < 0.75 * INCH else rim + field.side * 0.16


def paint_border(painter: Painter, field: Battlefield) -> None:
    outlines = map_edges(field.squares)
    frame, rim, heavy = field.frame, field.rim, max(0.8, field.frame * 0.04)
    if field.frame_has_numbers:
        band = [*_ruled(field, outlines, frame), *_ruled(field, outlines, 0, backwards=True)]
        painter.path(band, "parchment/wash")
        painter.path(
            _ruled(field, outlines, frame - heavy / 2), None, "accent", heavy * (0.45 if painter.spares_ink else 1)
        )
        painter.path(_ruled(field, outlines, frame - heavy * 2), None, "accent", heavy * 0.25)
        _numbers(painter, field, outlines, rim, frame - heavy * 2)
        if not has_any(field.squares, OFF):
            for x, y in widened(outlines[0], (frame - heavy * 2 + rim) / 2 / field.side):
                compass(painter, field.at((x, y)), (frame - heavy * 2 - rim) * 0.47, "accent", weight=heavy / 8)
    near, far = (0, rim - field.pen) if frame else (-rim, -field.pen)
    if (depth := inner_band(field)) > rim:
        painter.path(_ruled(field, outlines, -depth), None, "accent/half", field.pen * 0.6)
        _numbers(painter, field, outlines, -depth, near)
    _chequer(painter, field, outlines, near, far)


def _ruled(field: Battlefield, outlines: Sequence[Loop], out: float, backwards: bool = False) -> list[Step]:
    lines = ([*map(field.at, widened(loop, out / field.side))] for loop in outlines)
    return [step for line in lines for step in polyline(line[::-1] if backwards else line, closed=True)]


def _chequer(painter: Painter, field: Battlefield, outlines: Sequence[Loop], near: float, far: float) -> None:
    """Paint the chequered bar round the map, dark and light by turns like a scale bar, one length to a square."""
    painter.path([*_ruled(field, outlines, far), *_ruled(field, outlines, near, backwards=True)], "paper")
    for loop in outlines:
        for start, end in sides(loop):
            dx, dy = end[0] - start[0], end[1] - start[1]
            along = min(start[1], end[1]) if dy else min(start[0], end[0])
            if along % 2:
                ends = ((start, near), (start, far), (end, far), (end, near))
                bar = [(x + dy * out, y - dx * out) for point, out in ends for x, y in [field.at(point)]]
                painter.polygon(bar, "accent/shade" if painter.spares_ink else "accent")
    for out in (near, far):
        painter.path(_ruled(field, outlines, out), None, "accent", field.pen * (0.6 if painter.spares_ink else 1.3))


def _numbers(painter: Painter, field: Battlefield, outlines: Sequence[Loop], near: float, far: float) -> None:
    """Paint the row and column numbers, between `near` and `far` from the edge, each facing the player on that side."""
    size, out = min((far - near) * 0.8, field.side * 0.5), (near + far) / 2
    ink = "ink/grey" if painter.spares_ink else None
    if has_any(field.squares, OFF):
        # The numbers are smaller, since two must fit in each notch of the outline.
        size = min(size, field.side * 0.22)
    for loop in outlines:
        for (ax, ay), (bx, by) in sides(loop):
            dx, dy = int(bx - ax), int(by - ay)
            x, y = field.at(between((ax, ay), (bx, by)))
            number = int(max(ax, bx) if dx else field.rows - min(ay, by))
            box = Box.around(x + dy * out, y - dx * out, field.side, far - near)
            if field.background and out < 0:
                painter.circle(box.middle, size * 0.62, "paper")
            painter.label(dotted(number), box, "edge_number", ink, angle=_FACING[dx, dy], size=size)
