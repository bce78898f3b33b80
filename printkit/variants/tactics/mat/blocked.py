"""Squares that nothing may enter: crags and masonry."""

from random import Random

from printkit.art.landscape_motifs import SIZE, VARIANTS, motif
from printkit.drawing.box import Box
from printkit.drawing.outlines import sides
from printkit.drawing.shapes import polyline
from printkit.layout.painter import Painter
from printkit.variants.tactics.mat.battlefield import Battlefield, random_at
from printkit.variants.tactics.mat.outlines import Loop, loops, widened
from printkit.variants.tactics.rules.squares import (
    BLOCKED,
    MapSpot,
    beside,
    mark_at,
    spots,
)
from printkit.variants.tactics.rules.walkable_areas import patches

# Arrangements of peaks in one square. Each peak is its foot's x and y and its width, in squares, the farthest first.
_CRAGS = (
    ((0.36, 0.5, 0.48), (0.68, 0.58, 0.44), (0.48, 0.88, 0.62)),
    ((0.58, 0.62, 0.62), (0.34, 0.88, 0.46)),
    ((0.5, 0.76, 0.76), (0.72, 0.9, 0.32)),
)
_STONES = ("muted/wash", "muted/shade", "muted/relief")


def paint_blocked(painter: Painter, field: Battlefield) -> None:
    """Paint blocked squares grey within a heavy line: crags beside mountains, and otherwise or if small, masonry."""
    for patch in patches(spots(field.squares, BLOCKED)):
        is_rock = any(mark_at(field.squares, other) == "R" for spot in patch for other in beside(spot))
        edges = [(_craggy(loop) if is_rock else widened(loop, -0.03)) for loop in loops(patch)]
        outline = [step for edge in edges for step in polyline(map(field.at, edge), closed=True)]
        # With no colour to tell crags from mountains, blocked squares must be much darker.
        painter.path(outline, "muted/half" if painter.spares_ink else "muted/shade")
        for spot in sorted(patch):
            if is_rock and not field.is_small:
                _crag(painter, field, spot)
            else:
                _masonry(painter, field, spot, patch)
        painter.path(outline, None, "ink", max(1.1, field.side * 0.022))


def _craggy(loop: Loop) -> Loop:
    """The outline with chips taken out of it, but never far from the grid's lines."""
    points = []
    for (x, y), end in sides(loop):
        dx, dy = end[0] - x, end[1] - y
        random = Random(x * 1009 + y * 7 + dx)
        for along in (0.1, 0.36, 0.62, 0.9):
            along, depth = along + random.uniform(-0.04, 0.04), random.uniform(0.005, 0.06)
            points.append((x + dx * along - dy * depth, y + dy * along + dx * depth))
    return points


def _crag(painter: Painter, field: Battlefield, spot: MapSpot) -> None:
    random = random_at(spot)
    peaks, flip = random.choice(_CRAGS), random.choice((-1, 1))
    for x, y, size in peaks:
        foot = field.at((spot[1] + 0.5 + (x - 0.5) * flip, spot[0] + y))
        painter.stamp(motif("R", random.randrange(VARIANTS), "ink", 0.55), foot, size * field.side / SIZE)


def _masonry(painter: Painter, field: Battlefield, spot: MapSpot, patch: set[MapSpot]) -> None:
    box, courses = field.square(spot), 2 if field.is_small else 4
    top, right, bottom, left = (0 if other in patch else 0.03 * field.side for other in beside(spot))
    random, joints = random_at(spot), []
    for course, band in enumerate(box.rows(courses)):
        upper, lower = max(band.y, box.y + top), min(band.bottom, box.bottom - bottom)
        if course or not top:
            joints.append([(box.x + left, band.y), (box.right - right, band.y)])
        shares = (0.12, 0.62) if course % 2 else (0.37, 0.87)
        first, second = (box.x + (share + random.uniform(-0.04, 0.04)) * box.w for share in shares)
        joints += [[(x, upper), (x, lower)] for x in (first, second)]
        if not painter.spares_ink:
            painter.rect(Box(first, upper, second - first, lower - upper), random.choice(_STONES))
    # The joints are lighter than the grid, which must show since range is counted through a wall.
    painter.lines(joints, "paper" if painter.spares_ink else "muted/half", field.pen * 0.6)
