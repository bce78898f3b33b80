"""Terrain as woods, lakes and ranges that run across squares."""

from itertools import groupby

from printkit.art.colors import mana_color
from printkit.art.curves import smooth
from printkit.art.landscape_motifs import SIZE, VARIANTS, motif
from printkit.drawing.box import Point, Step
from printkit.drawing.outlines import inward, sides
from printkit.layout.elements import Paint
from printkit.layout.painter import Painter
from printkit.variants.tactics.mat.battlefield import Battlefield, random_at
from printkit.variants.tactics.mat.outlines import Loop, is_on_edge, loops, natural
from printkit.variants.tactics.rules.squares import (
    BLOCKED,
    OFF,
    TERRAINS,
    MapSpot,
    Squares,
    beside,
    mark_at,
    spots,
)
from printkit.variants.tactics.rules.walkable_areas import patches

# By terrain: a motif's width, how far it may stray, and the middles of the motifs in one square. All are in squares.
_PLANTING: dict[str, tuple[float, float, tuple[Point, ...]]] = {
    "W": (0.42, 0.05, ((0.3, 0.3), (0.7, 0.68))),
    "U": (0.42, 0.08, ((0.32, 0.28), (0.68, 0.68))),
    "B": (0.38, 0.09, ((0.28, 0.3), (0.78, 0.46), (0.46, 0.76))),
    "R": (0.66, 0.07, ((0.26, 0.16), (0.8, 0.36), (0.42, 0.68))),
    "G": (0.38, 0.06, ((0.16, 0.14), (0.56, 0.1), (0.36, 0.42), (0.78, 0.4), (0.1, 0.6), (0.54, 0.74), (0.9, 0.8))),
}
# Fewer trees to a square, for when ink is spared: with no tint, the grid would be lost among more.
_THIN_WOOD = ((0.24, 0.26), (0.66, 0.24), (0.36, 0.7), (0.78, 0.66))
# Each terrain's border dashes, in widths of the line, so that terrains differ in black and white too.
_BORDERS = {"W": (0.01, 2.4), "U": (), "B": (5, 2.6), "R": (6, 2.2, 0.01, 2.2), "G": ()}


def tint_of(terrain: str) -> Paint:
    return f"{mana_color(terrain)}/field"


def paint_terrain(painter: Painter, field: Battlefield) -> None:
    """Paint the terrain. Over a background picture the patches have no tint and few motifs, so the picture shows."""
    ground = _under_crags(field.squares)
    for terrain in TERRAINS:
        tone, pen = mana_color(terrain), field.pen * (1.7 if terrain in "WU" else 1.2)
        for patch in patches(spots(ground, terrain)):
            shores = [natural(loop, ground) for loop in loops(patch)]
            outline = [step for shore in shores for step in _curve(field, shore)]
            if field.background:
                painter.path(outline, None, "paper", pen * 3)
            fill = None if field.background or painter.spares_ink else tint_of(terrain)
            painter.path(outline, fill, tone, pen, tuple(dash * pen for dash in _BORDERS[terrain]))
            if terrain == "U" and not field.background:
                _ripples(painter, field, shores)
    for spot in spots(field.squares, TERRAINS):
        box, terrain = field.square(spot), mark_at(field.squares, spot)
        if field.background:
            painter.circle(box.middle, field.side * 0.27, tint_of(terrain), mana_color(terrain), field.pen)
        elif terrain == "W":
            _furrows(painter, field, spot)
    plants = [plant for spot in spots(field.squares, TERRAINS) for plant in _planted(field, spot, painter.spares_ink)]
    for y, x, size, terrain, variant in sorted(plants):
        weight = 0.6 if size < 60 else 0.42
        painter.stamp(motif(terrain, variant, mana_color(terrain), weight), (x, y), size / SIZE)


def _curve(field: Battlefield, shore: Loop) -> list[Step]:
    """A smooth path round a patch, but straight along the map's edge, where a curve would overshoot."""
    steps = list(smooth([*map(field.at, shore)], closed=True))
    for at, (start, end) in enumerate(sides(shore), 1):
        if is_on_edge(start, field.squares) and is_on_edge(end, field.squares):
            steps[at] = "L", field.at(end)
    return steps


def _under_crags(squares: Squares) -> Squares:
    """The map with mountains in place of the blocked squares that they surround, so that a range has no holes in it."""
    ground = [list(row) for row in squares]
    for spot in spots(squares, BLOCKED):
        if {mark_at(squares, other) for other in beside(spot)} - {BLOCKED, OFF} == {"R"}:
            ground[spot[0]][spot[1]] = "R"
    return tuple(map("".join, ground))


def _ripples(painter: Painter, field: Battlefield, shores: list[Loop]) -> None:
    for shore in shores:
        is_wet = [not is_on_edge(point, field.squares) for point in shore]
        for distance, pen in ((0.05, 0.8), (0.12, 0.5))[: 1 if field.is_small else 2]:
            line = [*map(field.at, inward(shore, distance))]
            for wet, run in groupby(zip(is_wet, line, strict=True), lambda pair: pair[0]):
                if wet:
                    painter.path(smooth([at for _, at in run], all(is_wet)), None, "blue/half", field.pen * pen)


def _furrows(painter: Painter, field: Battlefield, spot: MapSpot) -> None:
    """Paint a field's furrows. They slant, so as not to be taken for grid lines, and each strip lies its own way."""
    top, right, bottom, left = (0 if mark_at(field.squares, other) == "W" else 0.19 for other in beside(spot))
    count, lines = 4 if field.is_small else 8, []
    is_rising = (spot[0] // 2 + (spot[1] + spot[0] // 2) // 2) % 2 == 0
    slope = -1 if is_rising else 1
    for step in range(-count, 2 * count):
        level = (step + 0.5) / count
        start, end = sorted(((top - level) * slope, (1 - bottom - level) * slope))
        start, end = max(start, left), min(end, 1 - right)
        if start < end:
            lines.append([field.at((spot[1] + x, spot[0] + level + slope * x)) for x in (start, end)])
    painter.lines(lines, "white/half", field.pen * 0.8, (field.pen * 4, field.pen * 2))


def _planted(field: Battlefield, spot: MapSpot, is_sparse: bool) -> list[tuple[float, float, float, str, int]]:
    """One square's motifs, each as its foot's y and x, its width, its terrain and its variant.

    They depend only on this square and those round it, so editing a square changes few others.
    """
    terrain, (row, column) = mark_at(field.squares, spot), spot
    random, (width, stray, places) = random_at(spot), _PLANTING[terrain]
    if is_sparse and terrain == "G":
        places = _THIN_WOOD
    if field.is_small or field.background:
        width, stray, places = 0.36 if field.background else 0.6, 0, ((0.5, 0.48),)
    is_mirrored = random.random() < 0.5 and terrain != "G"
    plants = []
    for across, down in places:
        size = width * random.uniform(0.8, 1.05) if stray else width
        x = (1 - across if is_mirrored else across) + random.uniform(-stray, stray)
        y = down + random.uniform(-stray, stray)
        # A motif may lean over a square of its own terrain, and is drawn back from any other.
        dx, dy = (-1 if x < 0.5 else 1), (-1 if y < 0.5 else 1)
        level, upright, corner = (
            mark_at(field.squares, (row + down, column + across)) == terrain
            for down, across in ((0, dx), (dy, 0), (dy, dx))
        )
        half = size * (0.36 if terrain == "G" else 0.5) + 0.08
        if not level or (upright and not corner):
            x = min(max(x, half), 1 - half)
        if not upright:
            y = min(max(y, size * 0.45 + 0.08), 0.9 - size * 0.42)
        x, y = field.at((column + x, row + y + size * 0.42))
        plants.append((y, x, size * field.side, terrain, random.randrange(VARIANTS)))
    return plants
