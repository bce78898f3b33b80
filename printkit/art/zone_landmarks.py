"""Landmarks for zones: a castle, a watchtower, a camp, a great tree and a mill. Each stands on its origin."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from random import Random

from msgspec import structs

from printkit.art.buildings import (
    INK,
    PEN,
    SHADOW,
    arch,
    cottage,
    gate,
    palisade,
    pavilion,
    pennant,
    solid,
    strokes,
    tower,
    wall,
)
from printkit.art.colors import mana_color
from printkit.art.curves import curve_to, parsed, smooth, stroke
from printkit.art.landscape_motifs import SIZE, motif
from printkit.drawing.box import Point
from printkit.drawing.shapes import Path, Shape
from printkit.layout.elements import Canvas, Paint
from printkit.layout.painter import Painter

WIDTH, HEIGHT = 120.0, 80.0
_BROAD_PEN = 0.75
# A panorama's motifs: terrain, variant, distance from the middle and height, the last two in panorama heights.
_SKYLINE = (
    ("R", 0, -1.75, 0.62),
    ("R", 1, -1.25, 0.85),
    ("R", 2, 1.2, 0.7),
    ("G", 0, -0.9, 0.5),
    ("G", 2, 0.9, 0.42),
    ("G", 1, 1.6, 0.46),
    ("G", 0, 1.88, 0.54),
    ("W", 0, -2.25, 0.3),
    ("W", 1, 2.25, 0.3),
)


def landmark(name: str, tone: Paint, small: bool = False) -> Canvas:
    """A landmark for `Painter.stamp`, WIDTH / 2 to each side and HEIGHT up. `small` simplifies it for shrinking."""
    return Canvas(_paint, (name, tone, small), WIDTH, HEIGHT, repeats=True)


def panorama(name: str, height: float) -> Canvas:
    """A landmark among peaks and woods, standing on the canvas's bottom edge."""
    return Canvas(_paint_panorama, (name,), None, height, repeats=True)


def _paint_panorama(painter: Painter, name: str) -> None:
    box = painter.box
    painter.circle((box.cx + box.h * 0.55, box.h * 0.45), box.h * 0.42, "parchment/field")
    for terrain, variant, out, tall in _SKYLINE:
        if (abs(out) + tall * 0.6) * box.h < box.w / 2:
            art = motif(terrain, variant, mana_color(terrain), 0.5)
            painter.stamp(art, (box.cx + out * box.h, box.h - 0.5), tall * box.h / SIZE)
    scale = box.h / (HEIGHT + 4)
    painter.stamp(landmark(name, "parchment", small=True), (box.cx, box.h - 4 * scale), scale)


def _paint(painter: Painter, name: str, tone: Paint, small: bool) -> None:
    _PAINTERS[name](painter, tone)
    if small:
        painter.shapes = list(_coarsened(painter.shapes))


def _coarsened(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """The shapes without hatching or motifs, and with thicker lines, since fine lines do not print once shrunk."""
    for shape in shapes:
        if isinstance(shape, Path) and (shape.style.fill or shape.style.width >= PEN):
            yield structs.replace(shape, style=structs.replace(shape.style, width=_BROAD_PEN))


def _knoll(painter: Painter, half: float, rise: float) -> None:
    line = smooth([(-half, 2), (-half * 0.72, -rise * 0.6), (0, -rise), (half * 0.7, -rise * 0.65), (half, 2)])
    painter.path([*line, curve_to((half, 2), (0, 9), (-half, 2))], "green/wash")
    painter.path(line, None, INK, PEN)
    for side in (-1, 1):
        slope = [(side * half * (0.66 + n * 0.045), -rise * 0.6 + n * (rise * 0.6 + 1) / 7) for n in range(7)]
        strokes(painter, [[(x, y + 0.6), (x - side * 1.2, y + 3)] for x, y in slope], 0.45)


def _castle(painter: Painter, tone: Paint) -> None:
    _knoll(painter, 60, 10)
    tower(painter, 15, -10, 4, 38, tone)
    tower(painter, -17, -10, 4.4, 32, tone)
    tower(painter, -1, -10, 10, 44, tone, roofed=False)
    tower(painter, -4, -59, 3, 6, tone)
    for x in (-6.5, 3.5):
        painter.path(arch(x, -37, 1.1, 5), INK)
    for side in (-1, 1):
        wall(painter, side * 24 - 12, side * 24 + 12, -2, 19)
        tower(painter, side * 39, -1, 5.6, 28, tone)
    wall(painter, -9, 9, 0, 24)
    gate(painter, 0, 0, 4.6, 13)
    for side in (-1, 1):
        tower(painter, side * 12, 1, 4.4, 26, tone, roofed=False)
        x = side * 25
        solid(painter, [(x - 2.4, -17), (x + 2.4, -17), (x + 2.4, -6), (x, -8), (x - 2.4, -6)], fill=f"{tone}/half")


def _watchtower(painter: Painter, tone: Paint) -> None:
    _knoll(painter, 56, 9)
    for x, variant, scale in ((-33, 0, 1.25), (-22, 2, 1), (38, 2, 1.1)):
        painter.stamp(motif("G", variant, "green", PEN), (x, -7), scale)
    legs = [(11 - level * 1.5, -5.0 - level * 12) for level in range(4)]
    for (wide, low), (narrow, high) in pairwise(legs):
        braces = [[(-wide, low), (narrow, high)], [(wide, low), (-narrow, high)], [(-narrow, high), (narrow, high)]]
        strokes(painter, braces, 1.4)
    for side in (-1, 1):
        solid(painter, [(side * 12, -4), (side * 7.4, -41), (side * 5.8, -41), (side * 10, -4)], fill=SHADOW)
    strokes(painter, [[(x, -48), (x, -56)] for x in (-8.5, -3, 3, 8.5)], 1.8)
    solid(painter, [(-10, -41), (-10.5, -49), (10.5, -49), (10, -41)], [(4.5, -41), (4.5, -49), (10.5, -49), (10, -41)])
    strokes(painter, [[(x, -41), (x, -49)] for x in range(-8, 9, 2)], 0.45)
    solid(painter, [(-14, -55), (0, -67), (14, -55)], fill=f"{tone}/relief")
    strokes(painter, [[(0, -67), (x, -55)] for x in (-7, 0, 4, 7.5, 11)], 0.45)
    pennant(painter, 0, -67, tone, 10)
    cottage(painter, 23, -7, 9, tone)
    palisade(painter, -43, -5, 1)
    palisade(painter, 6, 44, 1)


def _camp(painter: Painter, tone: Paint) -> None:
    _knoll(painter, 56, 9)
    tower(painter, 4, -7, 6.5, 36, tone, roofed=False)
    fire = (
        "M-1 -48 C-4 -54 1 -55 0 -61 C3 -59 3 -57 4 -56 C6 -60 4 -63 6 -68 C12 -61 8 -59 10 -56 C12 -53 11 -50 9 -48 Z"
    )
    painter.path(parsed(fire), f"{tone}/half", INK, PEN)
    painter.path(parsed("M2 -48 C1 -51 4 -52 5 -55 C7 -52 8 -50 6.5 -48 Z"), "paper", INK, PEN * 0.5)
    painter.path(parsed("M9 -66 C13 -72 18 -67 22 -72 M13 -63 C18 -67 23 -63 29 -68"), None, INK, PEN * 0.6)
    painter.path(arch(4, -7, 2.2, 7), INK)
    for x, foot, half in ((-36, -5, 8), (36, -5, 8), (-19, -1, 13), (22, -1, 10.5)):
        pavilion(painter, x, foot, half, tone)
    palisade(painter, -47, -32, 3, 8)
    palisade(painter, 33, 48, 3, 8)


def _foliage(painter: Painter, at: Point, radius: float, random: Random) -> None:
    def round_it(turn: float, share: float) -> Point:
        reach = radius * share
        return at[0] + reach * 1.25 * math.sin(turn * math.tau), at[1] - reach * 0.85 * math.cos(turn * math.tau)

    turns = [(lobe + random.uniform(-0.25, 0.25)) / 13 for lobe in range(13)]
    arcs = [
        curve_to(round_it(a, 1), round_it((a + b) / 2, 1.32), round_it(b, 1))
        for a, b in pairwise([*turns, turns[0] + 1])
    ]
    crown = [("M", round_it(turns[0], 1)), *arcs]
    painter.path(crown, "green/wash")
    shade = [
        ("M", round_it(turns[2], 1)),
        *arcs[2:9],
        curve_to(round_it(turns[9], 1), round_it(0.42, 0.5), round_it(turns[2], 1)),
    ]
    painter.path(shade, "green/relief")
    painter.path(crown, None, INK, PEN)
    for _ in range(7):
        x, y = round_it(random.random(), random.uniform(0.2, 0.72))
        painter.path(stroke((x - 1.1, y), (x, y + 1.5), (x + 1.1, y)), None, INK, PEN * 0.55)


def _great_tree(painter: Painter, tone: Paint) -> None:
    random = Random("tree")
    _knoll(painter, 58, 10)
    for x, y, radius in ((0, -66, 11), (-19, -61, 11), (19, -61, 11), (-33, -49, 10), (33, -49, 10), (0, -48, 13)):
        _foliage(painter, (x, y), radius, random)
    trunk = (
        "M-19 -3 C-8 -6 -6 -10 -6 -20 C-6 -28 -14 -33 -26 -40 L-23 -42 C-14 -38 -8 -35 -4 -31 C-3 -38 -5 -44 -7 -52 "
        "L-2 -52 C0 -45 2 -38 2 -32 C8 -36 14 -39 22 -43 L25 -40 C14 -33 6 -28 6 -19 C6 -10 9 -6 20 -3 "
        "C13 -2 9 -4 6 -4 C6 -2 8 -1 8 0 C4 -1 2 -3 0 -4 C-2 -2 -5 -1 -9 0 C-8 -2 -7 -3 -7 -4 C-11 -3 -15 -2 -19 -3 Z"
    )
    painter.path(parsed(trunk), f"{tone}/relief", INK, PEN * 1.2)
    bark = "M-3 -6 C-1 -13 -4 -20 -2 -27 M1 -7 C3 -14 0 -20 2 -27 M4 -8 C3 -16 4 -25 12 -33"
    painter.path(parsed(bark), None, INK, PEN * 0.55)
    for x, y, radius in ((-13, -53, 9), (13, -52, 9), (-25, -41, 8), (26, -41, 8), (-41, -38, 6), (41, -38, 6)):
        _foliage(painter, (x, y), radius, random)
    for x, y, variant, scale in ((-29, -6, 3, 0.8), (28, -6, 3, 0.8), (-41, 2, 0, 1), (40, 3, 1, 1)):
        painter.stamp(motif("C", variant, INK, PEN), (x, y), scale)


def _mill(painter: Painter, tone: Paint) -> None:
    _knoll(painter, 56, 9)
    _foliage(painter, (39, -21), 8, Random("mill"))
    shade: list[Point] = [(2, -42), (6, -42), (11, -4), (4.5, -4)]
    solid(painter, [(-11, -4), (-6, -42), *shade[1:3]], shade)
    painter.path([*arch(-1.5, -4, 2.3, 8), *arch(-1, -21, 1.1, 4)], INK)
    painter.path([*stroke((-7.5, -42), (0, -59), (7.5, -42)), ("Z", ())], f"{tone}/relief", INK, PEN)
    for quarter in range(4):
        cos, sin = math.cos(0.6 + quarter * math.pi / 2), math.sin(0.6 + quarter * math.pi / 2)
        ribs = [[(out * cos - side * sin, -45 + out * sin + side * cos) for side in (0, 7)] for out in range(7, 32, 3)]
        solid(painter, [*ribs[0], *reversed(ribs[-1])])
        strokes(painter, ribs)
        strokes(painter, [[(0, -45), ribs[-1][0]]], 1.8)
    painter.circle((0, -45), 1.5, "paper", INK, PEN)
    for x, foot, half in ((-39, -4, 7), (-25, 0, 10), (27, -1, 10.5)):
        cottage(painter, x, foot, half, tone)


_PAINTERS: dict[str, Callable[[Painter, Paint], None]] = {
    "castle": _castle,
    "watchtower": _watchtower,
    "camp": _camp,
    "great tree": _great_tree,
    "mill": _mill,
}
