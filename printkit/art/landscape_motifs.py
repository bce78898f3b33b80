"""One tree, peak, wave, reed bed, sheaf or standing stone. Each is about 24 wide, and stands on its origin."""

import math
from collections.abc import Callable
from itertools import pairwise
from random import Random

from printkit.art.curves import curve_to, stroke
from printkit.drawing.box import Point, Step
from printkit.drawing.shapes import polyline, polylines
from printkit.layout.elements import Canvas, Paint
from printkit.layout.painter import Painter

VARIANTS = 4
SIZE = 24.0
# For each variant: each bulrush's lean and height, each ear's, and each stone's middle, half width, foot and top.
_BULRUSHES = (((-1.6, 21), (2.8, 17.5)), ((1, 20),), ((-3, 17), (0.3, 22), (3.6, 18)), ())
_EARS = (((-8, 18), (8, 18), (0, 22)), ((-4.5, 20), (5, 17)), ((-7, 16), (8.5, 19), (0.8, 21)), ((2, 19),))
_STONES = (
    ((-5, 2.4, 1, 13), (5, 2.4, 1, 13), (0, 9, 12.6, 17)),
    ((-2, 3, 1, 17), (4, 2.6, 1, 7)),
    ((-4, 4.5, 1, 7), (4.5, 3, 1, 5)),
    ((1, 2.6, 1, 13),),
)
_Painter = Callable[[Painter, Random, int, Paint, float], None]


def motif(terrain: str, variant: int, tone: Paint, weight: float = 0.7) -> Canvas:
    """One motif of a terrain, given by its colour's letter or "C" for the wastes. `weight` is the outline's width."""
    return Canvas(_paint, (terrain, variant % VARIANTS, tone, weight), SIZE, SIZE, repeats=True)


def _paint(painter: Painter, terrain: str, variant: int, tone: Paint, weight: float) -> None:
    _PAINTERS[terrain](painter, Random(f"{terrain}{variant}"), variant, tone, weight)


def _peak(painter: Painter, random: Random, variant: int, tone: Paint, weight: float) -> None:
    def crag(middle: float, half: float, tall: float) -> None:
        def near(x: float, y: float) -> Point:
            return middle + half * (x + random.uniform(-0.05, 0.05)), -tall * (y + random.uniform(-0.03, 0.03))

        top = near(0, 1)
        left = [(middle - half, 0.0), near(-0.66, 0.3), near(-0.52, 0.52), near(-0.36, 0.55), near(-0.2, 0.84)]
        right = [near(0.22, 0.72), near(0.36, 0.68), near(0.56, 0.36), near(0.74, 0.26), (middle + half, 0.0)]
        ridge = [top, near(-0.04, 0.68), near(0.12, 0.5), near(-0.02, 0.28), near(0.2, 0.09)]
        painter.path(polyline([*left, top, *right], closed=True), "paper")
        painter.path(polyline([*ridge, (middle + half * 0.24, 0), *reversed(right)], closed=True), f"{tone}/relief")
        hatching = [[(x - half / 30, y + tall / 16), (x - half / 6, min(-1, y + tall / 4))] for x, y in right[:-1]]
        hatching += [[(x + half * 0.02, y + tall * 0.04), (x + half * 0.06, y + tall * 0.2)] for x, y in left[2:4]]
        painter.path(polylines([ridge, *hatching]), None, tone, weight * 0.6)
        painter.path(polyline([*left, top, *right]), None, tone, weight)

    if variant % 2:
        crag(6.5 if variant == 1 else -6.5, 9, 13)
    crag({1: -2.5, 3: 2.5}.get(variant, 0), 13, 18 + variant % 3 * 1.5)


def _tree(painter: Painter, random: Random, variant: int, tone: Paint, weight: float) -> None:
    painter.path(polyline([(0, 0), (0, -7)]), None, tone, weight * 1.7)
    painter.path(polyline([(-3, 0), (5, 0)]), None, tone, weight * 0.6)
    if variant % 2 == 0:
        _conifer(painter, 22 + variant, tone, weight)
    else:
        _broadleaf(painter, random, tone, weight)


def _conifer(painter: Painter, tall: float, tone: Paint, weight: float) -> None:
    def side(sign: int) -> list[Step]:
        steps: list[Step] = [("M", (0, -tall))]
        start = (0.0, -tall)
        for tier, (out, down) in enumerate(((3.4, 0.27), (5, 0.47), (6.4, 0.66), (7.8, 0.85))):
            tip = (sign * out, -tall * (1 - down))
            steps.append(curve_to(start, (start[0] + sign * out * 0.2, tip[1] - 1.6), tip))
            start = (sign * out * 0.48 if tier < 3 else 0, tip[1] - 0.2)
            steps.append(("L", start))
        return steps

    for sign, fill in ((-1, "paper"), (1, f"{tone}/relief")):
        painter.path(side(sign), fill, tone, weight)


def _broadleaf(painter: Painter, random: Random, tone: Paint, weight: float) -> None:
    def at(turn: float, radius: float) -> Point:
        return radius * math.sin(turn * math.tau), -12.5 - radius * 0.92 * math.cos(turn * math.tau)

    lobes = 9
    turns = [(lobe + random.uniform(-0.15, 0.15)) / lobes for lobe in range(lobes)]
    arcs = [curve_to(at(a, 7), at((a + b) / 2, 10.4), at(b, 7)) for a, b in pairwise([*turns, turns[0] + 1])]
    crown = [("M", at(turns[0], 7)), *arcs, ("Z", ())]
    painter.path(crown, "paper")
    shadow = [("M", at(turns[1], 7)), *arcs[1:6], curve_to(at(turns[6], 7), (5, -8), at(turns[1], 7))]
    painter.path(shadow, f"{tone}/relief")
    painter.path(crown, None, tone, weight)
    boughs = [*stroke((0, -5), (0.3, -9), (-0.4, -14)), *stroke((0, -7), (-1, -9.5), (-3.4, -11))]
    painter.path([*boughs, *stroke((0, -8.4), (1.2, -10.5), (3, -12.4))], None, tone, weight * 0.8)


def _waves(painter: Painter, random: Random, variant: int, tone: Paint, weight: float) -> None:
    def swell(left: float, y: float, crests: int, line: float) -> None:
        steps: list[Step] = [("M", (left, y))]
        for crest in range(crests):
            x = left + crest * 9
            steps.append(("C", (x + 3, y, x + 4, y - 4.2, x + 7, y - 3.8)))
            steps.append(("C", (x + 5.2, y - 2.6, x + 6, y, x + 9, y)))
        painter.path([*steps, ("L", (left + crests * 9 + 2, y))], "paper", tone, line)

    if variant % 2 == 0:
        swell(-7 - variant * 2, -11.5, 2, weight)
    swell(-14 if variant != 3 else -10, -4.5, 3 if variant != 3 else 2, weight)
    start = random.uniform(-10, -5)
    ripples = ((0, 8, -2), (10.5, 15, -2), (4, 12, 0))
    painter.path(
        polylines([(start + left, y), (start + right, y)] for left, right, y in ripples), None, tone, weight * 0.6
    )


def _reeds(painter: Painter, random: Random, variant: int, tone: Paint, weight: float) -> None:
    pool = ([(left, y), (right, y)] for left, right, y in ((-11, 11, -3), (-7, -1, -1.4), (1.5, 8, -1.4), (-3.5, 4, 0)))
    painter.path(polylines(pool), None, tone, weight * 0.7)
    for lean in (-9.5, -6, -3, 3.5, 6.5, 10):
        root, tip = lean * 0.3, (lean + random.uniform(-0.7, 0.7), -3 - random.uniform(12, 14.5) + abs(lean) * 0.85)
        via = (root + lean * 0.12, tip[1] + 1)
        blade = [*stroke((root - 0.4, -3), via, tip), curve_to(tip, (via[0] + 0.5, via[1] + 1), (root + 0.4, -3))]
        painter.path(blade, tone, tone, weight * 0.3)
    for lean, tall in _BULRUSHES[variant]:
        painter.path(stroke((lean * 0.2, -3), (lean * 0.3, -tall / 2), (lean, -tall - 1.5)), None, tone, weight * 0.7)
        painter.path(polyline([(lean * 0.68, 4.6 - tall), (lean * 0.9, 0.8 - tall)]), None, tone, 2.1)


def _wheat(painter: Painter, random: Random, variant: int, tone: Paint, weight: float) -> None:
    def ear(lean: float, tall: float) -> None:
        turn = math.atan2(lean, tall) * 1.35
        along, across = (math.sin(turn), -math.cos(turn)), (math.cos(turn), math.sin(turn))
        base = (lean * 0.55, -tall * 0.52)

        def at(up: float, out: float) -> Point:
            return base[0] + along[0] * up + across[0] * out, base[1] + along[1] * up + across[1] * out

        painter.path(stroke((lean * 0.12, -1.5), (lean * 0.2, base[1] * 0.6), at(1, 0)), None, tone, weight * 0.8)
        grains = [*stroke(at(6.4, 0), at(8, -1.7), at(10.6, 0)), curve_to(at(10.6, 0), at(8, 1.7), at(6.4, 0))]
        for up in (4.4, 2.2, 0):
            for sign in (-1, 1):
                root, tip = at(up, 0), at(up + 3.6, sign * 2.1)
                grains += [*stroke(root, at(up + 0.5, sign * 2.3), tip), curve_to(tip, at(up + 2.7, sign * 0.1), root)]
        painter.path(grains, f"{tone}/relief", tone, weight * 0.55)

    furrows = [*stroke((-12, -0.4), (0, -2.8), (12, -0.4)), *stroke((-7, 0.6), (0, -0.9), (7, 0.6))]
    painter.path(furrows, None, tone, weight * 0.7)
    for lean, tall in _EARS[variant]:
        ear(lean, tall)
    if variant % 2:
        grass = [*stroke((-3, -1.6), (-4, -6), (-8, -7)), *stroke((3, -1.6), (5, -5), (8.5, -5.5))]
        painter.path(grass, None, tone, weight * 0.7)


def _stones(painter: Painter, random: Random, variant: int, tone: Paint, weight: float) -> None:
    def stone(middle: float, half: float, low: float, high: float) -> None:
        def near(x: float, y: float) -> Point:
            return middle + half * x + random.uniform(-0.4, 0.4), -low - (high - low) * y + random.uniform(-0.3, 0.3)

        outline = [(middle - half, -low), near(-1, 0.6), near(-0.7, 0.95), near(0.35, 1), near(0.9, 0.85)]
        outline += [near(1, 0.4), (middle + half, -low)]
        painter.path(polyline(outline, closed=True), "paper")
        painter.path(polyline([*outline[3:], (middle + half * 0.3, -low), near(0.4, 0.5)]), f"{tone}/relief")
        painter.path(polyline(outline, closed=True), None, tone, weight)

    for sizes in _STONES[variant]:
        stone(*sizes)
    painter.path(polylines([[(-12, -1), (12, -1)], [(-6, 0.6), (2, 0.6)]]), None, tone, weight * 0.7)


_PAINTERS: dict[str, _Painter] = {"W": _wheat, "U": _waves, "B": _reeds, "R": _peak, "G": _tree, "C": _stones}
