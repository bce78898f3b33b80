"""The whole mat, layer by layer."""

from itertools import groupby

from printkit.art.ornaments import lozenge
from printkit.drawing.box import Box, Point
from printkit.drawing.shapes import Image
from printkit.kit.lengths import INCH
from printkit.layout.elements import Canvas, Picture
from printkit.layout.painter import Painter
from printkit.variants.tactics.mat.battlefield import BLOCK, Battlefield
from printkit.variants.tactics.mat.blocked import paint_blocked
from printkit.variants.tactics.mat.border import inner_band, paint_border
from printkit.variants.tactics.mat.scenery import paint_scenery
from printkit.variants.tactics.mat.starts import paint_starts
from printkit.variants.tactics.mat.terrain import paint_terrain, tint_of
from printkit.variants.tactics.mat.title import paint_title, title_places
from printkit.variants.tactics.rules.squares import OFF, TERRAINS, beside, coordinates, mark_at, spots
from printkit.variants.tactics.rules.walkable_areas import PASSABLE


def mat_face(field: Battlefield) -> Canvas:
    return Canvas(_paint, (field,))


def _paint(painter: Painter, field: Battlefield) -> None:
    ribbons = title_places(field)
    if field.background:
        _picture(painter, field, field.background)
    else:
        paint_scenery(painter, field, {spot for ribbon in ribbons for spot in ribbon})
    paint_terrain(painter, field)
    paint_blocked(painter, field)
    paint_grid(painter, field)
    paint_starts(painter, field)
    for ribbon in ribbons:
        paint_title(painter, field, ribbon)
    paint_border(painter, field)
    _coordinates(painter, field)


def _picture(painter: Painter, field: Battlefield, picture: Picture) -> None:
    """Paint the background picture so that it covers the grid without being stretched."""
    grid = field.grid
    height = max(grid.h, grid.w / picture.aspect)
    box = Box.around(*grid.middle, height * picture.aspect, height)
    with painter.clipping(grid):
        painter.shapes.append(Image(box, picture.data or b""))
    for spot in spots(field.squares, OFF):
        painter.rect(field.square(spot), "paper", "paper", 2)


def paint_grid(painter: Painter, field: Battlefield) -> None:
    """Paint the grid. Over a picture, each line is dark within a white one, so that it shows on any colour."""
    lines = sorted(_grid_lines(field), key=lambda line: line[0])
    if field.background:
        for is_heavy, line in lines:
            painter.line(line, "paper", field.pen * (4.5 if is_heavy else 3.4))
    for is_heavy, line in lines:
        color = "accent" if is_heavy or field.background else "accent/grey"
        painter.line(line, color, field.pen * (1.8 if is_heavy else 1))
    for row in range(field.rows - BLOCK, 0, -BLOCK):
        for column in range(BLOCK, field.columns, BLOCK):
            if OFF not in field.squares[row - 1][column - 1 : column + 1] + field.squares[row][column - 1 : column + 1]:
                lozenge(painter, field.at((column, row)), max(1.5, field.side * 0.05), "accent")


def _grid_lines(field: Battlefield) -> list[tuple[bool, list[Point]]]:
    """Each unbroken line between squares of the map: whether it is a heavy one, and its two ends."""
    lines = []
    for is_upright, strips in ((True, [*map("".join, zip(*field.squares, strict=True))]), (False, field.squares)):
        for at in range(1, len(strips)):
            is_heavy = (at if is_upright else field.rows - at) % BLOCK == 0
            inside = [OFF not in pair for pair in zip(strips[at - 1], strips[at], strict=True)]
            for is_inside, group in groupby(range(len(inside)), inside.__getitem__):
                run = list(group)
                ends = [(at, end) if is_upright else (end, at) for end in (run[0], run[-1] + 1)]
                if is_inside:
                    lines.append((is_heavy, [*map(field.at, ends)]))
    return lines


def _coordinates(painter: Painter, field: Battlefield) -> None:
    """Paint each square's coordinates in a corner, clear of pieces. A large square has a pair for each table end."""
    side, band = field.side, inner_band(field)
    size = max(6, min(side * 0.085, 4 + side * 0.04))
    pad = min(size * 0.5, side * 0.05)
    for spot in spots(field.squares, PASSABLE):
        mark, text, box = mark_at(field.squares, spot), coordinates(field.squares, spot), field.square(spot)
        top, right, bottom, left = (pad + (band if mark_at(field.squares, s) == OFF else 0) for s in beside(spot))
        length = size * 0.5 * len(text)
        if length > side - left - right:
            continue
        corners = (
            (box.x + left + length / 2, box.bottom - bottom - size / 2, 0),
            (box.right - right - length / 2, box.y + top + size / 2, 180),
        )
        for x, y, angle in corners[: 2 if side >= INCH else 1]:
            place = Box.around(x, y, length, size)
            if field.background or mark in TERRAINS:
                painter.rect(place, "paper" if field.background else tint_of(mark), radius=size * 0.3)
            painter.label(text, place, "note", angle=angle, size=size)
