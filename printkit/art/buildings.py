"""Towers, walls, tents and huts, drawn in ink. Each stands on y = `foot`, and `tone` colours its roof or flag."""

from printkit.art.curves import curve_to, stroke
from printkit.drawing.box import Point, Step
from printkit.drawing.shapes import polyline, polylines
from printkit.layout.elements import Paint
from printkit.layout.painter import Painter

INK, SHADOW, PEN = "accent", "accent/field", 0.42


def solid(painter: Painter, outline: list[Point], shaded: list[Point] | None = None, fill: Paint = "paper") -> None:
    painter.polygon(outline, fill)
    if shaded:
        painter.polygon(shaded, SHADOW)
    painter.polygon(outline, None, INK, PEN)


def strokes(painter: Painter, lines: list[list[Point]], weight: float = 0.55) -> None:
    painter.path(polylines(lines), None, INK, PEN * weight)


def pennant(painter: Painter, x: float, foot: float, tone: Paint, size: float = 7) -> None:
    top, tip = foot - size, (x + size * 1.15, foot - size * 0.72)
    cloth = [*stroke((x, top), (x + size * 0.5, top - size * 0.12), tip)]
    cloth.append(curve_to(tip, (x + size * 0.5, top + size * 0.2), (x, top + size * 0.45)))
    painter.path(cloth, f"{tone}/solid", tone, PEN * 0.8)
    strokes(painter, [[(x, foot), (x, top - 0.6)]], 1)


def arch(x: float, foot: float, half: float, tall: float) -> list[Step]:
    spring, top = foot - tall + half, foot - tall - half * 0.33
    curve: Step = ("C", (x - half, top, x + half, top, x + half, spring))
    return [*polyline([(x - half, foot), (x - half, spring)]), curve, ("L", (x + half, foot)), ("Z", ())]


def _battlements(left: float, right: float, top: float, tooth: float = 2.2) -> list[Point]:
    """The points of a row of battlements from left to right, starting and ending on a tooth."""
    steps = max(1, round((right - left) / tooth / 2)) * 2 + 1
    pitch = (right - left) / steps
    heights = (top + (tooth if step % 2 else 0) for step in range(steps))
    return [(left + (step + end) * pitch, y) for step, y in enumerate(heights) for end in (0, 1)]


def _masonry(painter: Painter, left: float, right: float, top: float, foot: float) -> None:
    """Draws a few scattered stones to suggest a whole wall of them."""
    lines: list[list[Point]] = []
    for course in range(int((foot - top) / 3.4)):
        x, y = left + 0.8 + (course * 0.618) % 1 * max(0, right - left - 5.5), top + 2.2 + course * 3.4
        lines += [[(x, y), (x + 3.6, y)], [(x + 1.2, y), (x + 1.2, y + 1.1), (x + 3, y + 1.1)]]
    strokes(painter, lines, 0.45)


def wall(painter: Painter, left: float, right: float, foot: float, tall: float) -> None:
    top = foot - tall
    solid(painter, [(left, foot), *_battlements(left, right, top), (right, foot)])
    strokes(painter, [[(left, top + 3.6), (right, top + 3.6)]])
    for half in ((left, (left + right) / 2), ((left + right) / 2, right)):
        _masonry(painter, *half, top + 4, foot)


def tower(painter: Painter, x: float, foot: float, half: float, tall: float, tone: Paint, roofed: bool = True) -> None:
    top, base, lip = foot - tall, half * 1.1, half * 1.28
    shade = [(x + half * 0.4, top), (x + half, top), (x + base, foot), (x + base * 0.4, foot)]
    solid(painter, [(x - base, foot), (x - half, top), *shade[1:3]], shade)
    _masonry(painter, x - half, x + half * 0.7, top + 10, foot)
    strokes(painter, [[(x + half * 0.62, y), (x + half, y - 0.9)] for y in range(int(top) + 4, int(foot), 2)], 0.4)
    painter.path(arch(x - half * 0.15, top + 9, 0.9, 4.4), INK)
    if roofed:
        apex, eaves = (x, top - half * 3), ((x - lip, top), (x + lip, top))
        roof = [*stroke(eaves[0], (x - half * 0.35, top - half), apex)]
        roof += [curve_to(apex, (x + half * 0.35, top - half), eaves[1]), curve_to(eaves[1], (x, top + 2), eaves[0])]
        painter.path(roof, f"{tone}/relief", INK, PEN)
        strokes(painter, [[(x, top - half * 2.4), (x + lip * part, top + 0.5)] for part in (0.1, 0.4, 0.68)], 0.45)
        pennant(painter, *apex, tone, 5.5)
    else:
        solid(painter, [(x - half, top + 1.8), (x - lip, top), *_battlements(x - lip, x + lip, top - 5, 1.9),
                      (x + lip, top), (x + half, top + 1.8)])  # fmt: skip
        strokes(painter, [[(x + lip * n / 4, top - 0.4), (x + half * n / 4, top + 1.8)] for n in range(-3, 4)])


def gate(painter: Painter, x: float, foot: float, half: float, tall: float) -> None:
    painter.path(arch(x, foot, half + 1.4, tall + 1.4), "paper", INK, PEN)
    painter.path(arch(x, foot, half, tall), "accent/half", INK, PEN)
    bars = [
        [(x + half * n / 3, foot - tall + n * n * 0.35), (x + half * n / 3, foot - tall * 0.35)] for n in range(-2, 3)
    ]
    strokes(
        painter, [*bars, *([(x - half, foot - tall * up), (x + half, foot - tall * up)] for up in (0.45, 0.62))], 0.8
    )


def palisade(painter: Painter, left: float, right: float, foot: float, tall: float = 10) -> None:
    for at in range(int((right - left) / 2.3)):
        x, top = left + at * 2.3, foot - tall + (at * 0.618) % 1 * 1.8
        stake = [(x, foot), (x, top + 2), (x + 1.15, top), (x + 2.3, top + 2), (x + 2.3, foot)]
        solid(painter, stake, [*stake[2:], (x + 1.5, foot)])
    strokes(painter, [[(left, foot - tall * 0.42), (right - 1.5, foot - tall * 0.42)]], 1)


def pavilion(painter: Painter, x: float, foot: float, half: float, tone: Paint) -> None:
    """A round tent, striped in its owner's colour."""
    eaves, apex = foot - half * 0.85, (x, foot - half * 1.75)
    for stripe in range(7):
        near, far, fill = stripe / 3.5 - 1, (stripe + 1) / 3.5 - 1, "paper" if stripe % 2 else f"{tone}/relief"
        top = [(x + half * 0.85 * near, eaves), (x + half * 0.85 * far, eaves)]
        painter.polygon([*top, (x + half * far, foot), (x + half * near, foot)], fill, INK, PEN * 0.5)
        painter.polygon([*top, apex], fill, INK, PEN * 0.5)
        painter.path(stroke(top[0], ((top[0][0] + top[1][0]) / 2, eaves + half * 0.3), top[1]), "paper", INK, PEN * 0.6)
    painter.polygon([(x - half, foot), (x - half * 0.85, eaves), apex, (x + half * 0.85, eaves), (x + half, foot)],
                  None, INK, PEN)  # fmt: skip
    painter.polygon([(x - half * 0.3, foot), (x, eaves + half * 0.2), (x + half * 0.3, foot)], "accent/grey", INK, PEN)
    pennant(painter, *apex, tone, half * 0.5)


def cottage(painter: Painter, x: float, foot: float, half: float, tone: Paint) -> None:
    eaves, ridge, corner = foot - half * 0.75, foot - half * 1.5, x + half * 0.3
    gable = [(corner, foot), (corner, eaves), (x + half * 0.65, ridge), (x + half, eaves), (x + half, foot)]
    solid(painter, [(x - half, foot), (x - half, eaves), (corner, eaves), (corner, foot)])
    solid(painter, gable, gable)
    solid(painter, [(x - half * 1.1, eaves), (x - half * 0.7, ridge), gable[2], gable[1]], fill=f"{tone}/relief")
    thatch = (x + half * (n / 5 - 0.85) for n in range(6))
    strokes(painter, [[(at, eaves), (at + half * 0.17, eaves - half * 0.35)] for at in thatch], 0.45)
    painter.path(
        [*arch(x - half * 0.5, foot, half * 0.14, half * 0.5), *arch(x, foot - 1.5, half * 0.1, half * 0.3)], INK
    )
