"""Open ground, as an old battle plan shows it: hachured hills, roads, camps and grass. It is pale, and has no rules."""

import math
from itertools import pairwise
from random import Random

from printkit.art.curves import parsed, smooth, stroke
from printkit.art.ornaments import compass
from printkit.drawing.box import Point, Step, polar
from printkit.drawing.shapes import polyline, polylines
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter
from printkit.variants.tactics.mat.battlefield import Battlefield, random_at
from printkit.variants.tactics.mat.hills import paint_hills, scenery_ink, spots_within
from printkit.variants.tactics.rules.squares import OPEN, MapSpot, spots

# A house's outlines, each with whether it is shaded as a roof.
_HOUSE = (
    ("M-9 0 L-9 -6 L-5 -11 L-1 -6 L9 -6 L9 0 Z M-1 -6 L-1 0", False),
    ("M-5 -11 L6 -11 L10 -6 L-1 -6 Z M-6 0 L-6 -3.6 L-4 -3.6 L-4 0 Z M3 -2.4 L3 -4 L5 -4 L5 -2.4 Z", True),
)
_STEEPLE = (("M4 -6 L4 -17 L9 -17 L9 -6 Z", False), ("M3.4 -17 L6.5 -26 L9.6 -17 Z", True))
_TENT = "M-9 0 L-7 -7 L0 -15 L7 -7 L9 0 Z"
_TENT_LINES = "M-7 -7 C-3 -5 3 -5 7 -7 M0 -15 L-3 -5.7 L-4 0 M0 -15 L3 -5.7 L4 0 M0 -15 L0 -21 M-13 0 L13 0"


def paint_scenery(painter: Painter, field: Battlefield, taken: set[MapSpot]) -> None:
    """Paint the scenery on open ground, except on the `taken` squares, which hold something else."""
    free = set(spots(field.squares, OPEN)) - taken
    random = Random(f"{field.columns} {field.rows}")
    is_bare = len(free | taken) == field.columns * field.rows and min(field.columns, field.rows) >= 8
    # Only a bare map gets hills and roads: beside real terrain, they would seem to have a rule.
    if is_bare:
        _aged_edge(painter, field, random)
        roads = _roads(painter, field, random)
        free -= _rose(painter, field)
        free -= _hamlets(painter, field, free, roads)
        free -= {(math.floor(y), math.floor(x)) for road in roads for x, y in road}
        free -= _camps(painter, field, free, random)
        free -= paint_hills(painter, field, free, random)
    if painter.spares_ink:
        return
    for row, column in sorted(free):
        own = random_at((row, column))
        if own.random() < 0.6:
            foot = field.at((column + own.uniform(0.3, 0.7), row + own.uniform(0.35, 0.7)))
            painter.stamp(Canvas(_paint_grass, (own.randrange(3),), 1, 1, repeats=True), foot, field.side / 72)


def _rose(painter: Painter, field: Battlefield) -> set[MapSpot]:
    middle, radius = (field.columns / 2, field.rows / 2), min(2.6, min(field.columns, field.rows) * 0.14)
    centre, reach = field.at(middle), radius * field.side
    painter.circle(centre, reach * 0.8, "paper", scenery_ink(painter), field.pen)
    for angle in range(16):
        tip, waist = polar(reach * 0.78, angle * 22.5 + 11.25, centre), reach * 0.68
        feet = (polar(waist, angle * 22.5 + 11.25 + side, centre) for side in (-3, 3))
        painter.polygon([tip, *feet], "parchment/relief", scenery_ink(painter), field.pen)
    compass(painter, centre, reach, scenery_ink(painter), "parchment/relief", field.pen * 1.2)
    return spots_within(middle, radius)


def _roads(painter: Painter, field: Battlefield, random: Random) -> list[list[Point]]:
    """Paint four roads that wind in from the edges and meet under the compass, and return their points in squares."""
    columns, rows, roads = field.columns, field.rows, []
    ends = ((0, rows * 0.3), (columns, rows * 0.68), (columns * 0.8, 0), (columns * 0.17, rows))
    for x, y in ends:
        dx, dy, phase = columns / 2 - x, rows / 2 - y, random.uniform(0, math.tau)
        length = math.hypot(dx, dy)
        steps = round(length * 2)
        line = []
        for step in range(steps + 1):
            share = step / steps
            aside = math.sin(share * math.pi) * (0.8 * math.sin(step * 0.42 + phase) + 0.15 * math.sin(step * 1.1))
            line.append((x + dx * share - dy / length * aside, y + dy * share + dx / length * aside))
        roads.append(line)
        if not painter.spares_ink:
            painter.path(smooth([*map(field.at, line[:-1])]), None, "parchment/field", field.side * 0.09)
        for sign in (-1, 1):
            verge = [
                field.at((ax - (by - ay) * sign * 0.09, ay + (bx - ax) * sign * 0.09))
                for (ax, ay), (bx, by) in pairwise(line)
            ]
            painter.path(smooth(verge), None, scenery_ink(painter), field.pen * 1.5)
    return roads


def _aged_edge(painter: Painter, field: Battlefield, random: Random) -> None:
    """Tint the mat's edges, as old paper browns. A small mat is left plain, since it would be all edge."""
    if painter.spares_ink or min(field.columns, field.rows) < 12:
        return
    grid, depth = field.grid, min(field.columns, field.rows) * 0.06
    corners = [(grid.x, grid.y), (grid.x, grid.bottom), (grid.right, grid.bottom), (grid.right, grid.y)]
    phases = [random.uniform(0, math.tau) for _ in range(3)]
    for share, tint in ((1, "faint"), (0.3, "wash")):
        clean = []
        for step in range(96):
            turn = step * math.tau / 96
            waves = sum(
                math.sin(count * turn + phase + share) for count, phase in zip((5, 11, 23), phases, strict=True)
            )
            inset = depth * share * (1 + 0.17 * waves)
            # The untinted area is a square with rounded corners, and rounder further in.
            x, y = math.cos(turn), math.sin(turn)
            reach = (abs(x) ** (7 / share) + abs(y) ** (7 / share)) ** (-share / 7)
            across, down = field.columns / 2, field.rows / 2
            clean.append(field.at((across + x * reach * (across - inset), down + y * reach * (down - inset))))
        painter.path([*polyline(corners, closed=True), *smooth(clean, closed=True)], f"parchment/{tint}")


def _hamlets(painter: Painter, field: Battlefield, free: set[MapSpot], roads: list[list[Point]]) -> set[MapSpot]:
    """Paint a few houses on either side of each road, and return the squares that they take."""
    if painter.spares_ink:
        return set()
    houses = []
    for road in roads:
        middle = round(len(road) * 0.3)
        for at, ((ax, ay), (bx, by)) in enumerate(pairwise(road[middle : middle + 4])):
            length = math.dist((ax, ay), (bx, by))
            for sign in (-1,) if at == 2 else (-1, 1):
                aside = sign * (0.36 + 0.06 * at) / length
                houses.append((ay + (bx - ax) * aside, ax - (by - ay) * aside, at == 1 and sign == 1))
    built = set()
    for y, x, is_church in sorted(houses):
        if (spot := (math.floor(y), math.floor(x))) in free:
            house = Canvas(_paint_house, (is_church,), 1, 1, repeats=True)
            painter.stamp(house, field.at((x, y + 0.1)), field.side / 58, round(x * 10) % 2 == 0)
            built.add(spot)
    return built


def _paint_house(painter: Painter, is_church: bool) -> None:
    for outline, is_roof in (*(_STEEPLE if is_church else ()), *_HOUSE):
        painter.path(parsed(outline), "parchment/half" if is_roof else "paper", "parchment", 0.6)


def _camps(painter: Painter, field: Battlefield, free: set[MapSpot], random: Random) -> set[MapSpot]:
    """Paint a camp towards each end of the mat, and return the squares that they take."""
    used: set[MapSpot] = set()
    if painter.spares_ink:
        return used
    pairs = [(row, column) for row, column in sorted(free) if (row, column + 1) in free]
    for aim in ((field.rows * 0.18, field.columns * 0.53), (field.rows * 0.77, field.columns * 0.4)):
        if pairs:
            row, column = min(pairs, key=lambda spot: math.dist(spot, aim))
            used |= {(row, column), (row, column + 1)}
            for x, y in ((0.45, 0.4), (0.95, 0.36), (1.45, 0.42), (0.7, 0.76), (1.22, 0.8), (1.7, 0.78)):
                foot, scale = field.at((column + x, row + y)), field.side / 62 * random.uniform(0.85, 1.05)
                painter.stamp(Canvas(_paint_tent, (), 1, 1, repeats=True), foot, scale)
    return used


def _paint_tent(painter: Painter) -> None:
    painter.path(parsed(_TENT), "paper", "parchment", 0.7)
    painter.path(parsed(_TENT_LINES), None, "parchment", 0.5)
    painter.path(parsed("M-2 0 L0 -5.4 L2 0 Z M0 -21 L6 -19.5 L0 -18 Z"), "parchment")


def _paint_grass(painter: Painter, variant: int) -> None:
    """Paint tufts of grass, low and small so that they are not taken for a marsh."""
    random, blades = Random(variant), list[Step]()
    for x, y in ((0, 0), (15, 7), (-13, 10))[: variant + 1]:
        for lean in (-1, 0, 1):
            tall = random.uniform(3.2, 4.4) - abs(lean)
            blades += stroke((x + lean * 1.4, y), (x + lean * 1.6, y - tall / 2), (x + lean * 2.8, y - tall))
        blades += polylines([(x + dot, y), (x + dot + 0.3, y)] for dot in (-7, -5, 5, 7.5))
    painter.path(blades, None, "parchment", 0.6)
