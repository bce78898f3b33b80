"""The wasteland's landmarks. Each is drawn in a square of side SIZE, and stands on its bottom edge."""

import math
from random import Random

from printkit.art.curves import curve_to, stroke
from printkit.art.landscape_motifs import SIZE, motif
from printkit.drawing.box import Point
from printkit.drawing.shapes import polyline
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter

_INK, _SHADOW, _WEIGHT = "accent", "parchment/relief", 0.3


def landmark(kind: str, variant: int) -> Canvas:
    return Canvas(_paint, (kind, variant), SIZE, SIZE, repeats=True)


def _paint(painter: Painter, kind: str, variant: int) -> None:
    if kind == "stones":
        painter.stamp(motif("C", variant, _INK, _WEIGHT * 1.3), (SIZE / 2, SIZE))
    else:
        {"mesa": _mesa, "tree": _dead_tree, "bones": _bones, "scree": _scree}[kind](painter, Random(f"{kind}{variant}"))


def _mesa(painter: Painter, random: Random) -> None:
    top, left, right = random.uniform(6, 14), random.uniform(4.5, 9), random.uniform(14.5, 19.5)
    foot, split = top + (SIZE - top) * 0.55, left + (right - left) * 0.62
    rim = [(left, top + 0.4), (left + 1, top), (split, top + 0.5), (right - 0.8, top - 0.2), (right, top + 0.5)]
    east = [(right + 0.6, foot), (right + 2.6, foot + 1.8), (SIZE, SIZE)]
    outline = [(0, SIZE), (left - 2.8, foot + 2), (left - 0.7, foot), *rim, *east]
    painter.polygon(outline, "paper")
    painter.polygon([*rim[2:], *east, (split + 2.5, SIZE), (split + 0.3, foot)], _SHADOW)
    gullies = []
    for step in range(1, 11):
        x = left + (right - left) * step / 11
        spread = (x - SIZE / 2) * 0.6
        gullies.append([(x, top + 1), (x + spread / 10, foot - random.uniform(0, 2 if x > split else 4))])
        run, short = spread * random.uniform(0.5, 0.9), random.uniform(0.5, 2)
        gullies.append([(x + spread / 5, foot + 0.8), (x + run, SIZE - short)])
    painter.lines(gullies, _INK, _WEIGHT * 0.4)
    painter.path(polyline(outline), None, _INK, _WEIGHT)
    painter.lines([[(1.5, SIZE), (9, SIZE)], [(11, SIZE), (21, SIZE)]], _INK, _WEIGHT * 0.5)


def _dead_tree(painter: Painter, random: Random) -> None:
    def bough(start: Point, lean: float, length: float, weight: float) -> None:
        end = (start[0] + length * math.sin(lean), start[1] - length * math.cos(lean))
        via = ((start[0] + end[0]) / 2 + random.uniform(-0.22, 0.22) * length, (start[1] + end[1]) / 2)
        painter.path(stroke(start, via, end), None, _INK, weight)
        if weight > 0.25:
            for side in (-1, 1):
                bough(end, lean + side * random.uniform(0.25, 0.8), length * random.uniform(0.55, 0.8), weight * 0.6)

    bough((12, 23), random.uniform(-0.2, 0.2), 8, 1.35)
    painter.polygon([(9, 23.8), (11.4, 21.5), (12.6, 21.5), (15, 23.8)], _INK)
    painter.lines([[(5, 23.8), (19, 23.8)]], _INK, _WEIGHT)


def _bones(painter: Painter, random: Random) -> None:
    """Paint the ribs of a large animal."""
    for rib in range(6):
        x, tall = 4.5 + rib * 2.9, 11 - abs(rib - 1.6) * 1.5 + random.uniform(-0.5, 0.5)
        tip = (x + 3.2, 23 - tall)
        outline = [
            *stroke((x - 0.6, 23), (x - 2.2, 23 - tall * 0.8), tip),
            curve_to(tip, (x - 0.8, 23 - tall * 0.7), (x + 0.7, 23)),
        ]
        painter.path(outline, "paper", _INK, _WEIGHT)
    painter.path([*stroke((1, 23.4), (12, 22.4), (23, 23.4)), *polyline([(6, 24), (15, 24)])], None, _INK, _WEIGHT)


def _scree(painter: Painter, random: Random) -> None:
    """Paint bare ground, with a stone and dry grass."""
    ground = [
        [(x, y), (x + random.uniform(4, 9), y)] for x, y in ((2, 18), (13, 18), (6, 20), (random.uniform(8, 12), 22))
    ]
    painter.lines(ground, _INK, _WEIGHT)
    x, half = random.uniform(7, 11), random.uniform(1.8, 3)
    stone = [
        (x - half, 18),
        (x - half * 0.7, 18 - half),
        (x + half * 0.3, 18 - half * 1.3),
        (x + half, 17),
        (x + half, 18),
    ]
    painter.polygon(stone, _SHADOW, _INK, _WEIGHT * 1.3)
    grass = (stroke((17, 18), (17 + lean / 4, 15), (17 + lean, 12.5 + abs(lean) * 0.6)) for lean in (-3, -1, 1.2, 3.4))
    painter.path([step for blade in grass for step in blade], None, _INK, _WEIGHT)
