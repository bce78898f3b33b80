"""Ornaments: decorative lines, frames, title plates and the compass."""

from printkit.art.curves import curve_to
from printkit.drawing.box import Box, Point, Step, polar
from printkit.drawing.shapes import polyline
from printkit.layout.elements import Canvas, Element, Layers, Paint, Panel
from printkit.layout.painter import Painter


def flourish(tone: Paint = "accent") -> Canvas:
    """A fine line across, with a lozenge in its middle."""
    return Canvas(_paint_flourish, (tone,), None, 5, repeats=True)


def double_rule() -> Canvas:
    return Canvas(_paint_double_rule, (), None, 3.4)


def cartouche(content: Element) -> Layers:
    """A plate with scooped corners, for a map's title."""
    return Layers((Canvas(_paint_cartouche), Panel(content, "cartouche", valign="middle")))


def ribbon(content: Element) -> Layers:
    """A band with a swallow's tail, for a heading."""
    return Layers((Canvas(_paint_ribbon, repeats=True), Panel(content, "ribbon")))


def roundel(number: str, side: float) -> Canvas:
    """A disc that holds the number of a step."""
    return Canvas(_paint_roundel, (number,), side, side, repeats=True)


def lozenge(painter: Painter, at: Point, half: float, color: Paint) -> None:
    x, y = at
    painter.polygon([(x - half, y), (x, y - half), (x + half, y), (x, y + half)], color)


def neatline(painter: Painter, box: Box, weight: float) -> None:
    """A map's border, just inside `box`: a thick line, and a thin one within it."""
    painter.rect(box.inset(weight / 2), None, "ink", weight)
    painter.rect(box.inset(weight * 2.2), None, "ink", weight * 0.3)


def compass(
    painter: Painter, centre: Point, radius: float, tone: Paint = "ink", shaded: Paint | None = None, weight: float = 0
) -> None:
    """Paints a compass rose. `shaded`, or else `tone`, fills each point's dark half. `weight` 0 follows the radius."""
    weight = weight or max(0.3, radius / 110)
    painter.circle(centre, radius * 0.68, "paper", tone, weight * 1.6)
    painter.circle(centre, radius * 0.6, None, tone, weight)
    ticks = [[polar(radius * part, step * 11.25, centre) for part in (0.6, 0.68)] for step in range(32)]
    painter.lines(ticks, tone, weight)
    for first, length, waist in ((45, 0.58, 0.13), (0, 1, 0.17)):
        for angle in range(first, 360, 90):
            tip = polar(radius * length, angle, centre)
            for side, fill in ((-45, "paper"), (45, shaded or tone)):
                half = polyline([centre, tip, polar(radius * waist, angle + side, centre)], closed=True)
                painter.path(half, fill, tone, weight)
    painter.circle(centre, radius * 0.05, "paper", tone, weight)


def _paint_flourish(painter: Painter, tone: Paint) -> None:
    box = painter.box
    painter.rule([[(0, box.cy), (box.cx - 6, box.cy)], [(box.cx + 6, box.cy), (box.w, box.cy)]], "soft", tone)
    lozenge(painter, box.middle, box.h / 2, tone)


def _paint_double_rule(painter: Painter) -> None:
    painter.line([(0, 0.7), (painter.box.w, 0.7)], "accent", 1.4)
    painter.line([(0, 3), (painter.box.w, 3)], "accent", 0.4)


def _paint_ribbon(painter: Painter) -> None:
    box = painter.box.inset(0.3)
    tail = [(box.right, box.y), (box.right - box.h * 0.4, box.cy), (box.right, box.bottom)]
    painter.polygon([(box.x, box.y), *tail, (box.x, box.bottom)], "parchment/field", "accent/half", 0.5)
    painter.rect(Box(0, 0, 2.4, painter.box.h), "accent")


def _paint_roundel(painter: Painter, number: str) -> None:
    box = painter.box
    painter.circle(box.middle, box.w / 2 - 0.3, "accent/solid", "accent", 0.6)
    painter.label(number, box.inset(-2), "label", painter.over_solid("accent"), size=box.h * 0.7)


def _paint_cartouche(painter: Painter) -> None:
    painter.path(_scooped(painter.box.inset(0.6), 7), "paper", "ink", 1.2)
    painter.path(_scooped(painter.box.inset(3.4), 6.4), None, "ink", 0.4)


def _scooped(box: Box, bite: float) -> list[Step]:
    steps: list[Step] = []
    for (x, y), (across, down) in zip(box.corners, ((1, 1), (-1, 1), (-1, -1), (1, -1)), strict=True):
        ends = [(x, y + down * bite), (x + across * bite, y)][:: across * down]
        steps += [("L" if steps else "M", ends[0]), curve_to(ends[0], (x + across * bite, y + down * bite), ends[1])]
    return [*steps, ("Z", ())]
