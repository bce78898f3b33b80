"""The table from above: a shield at each seat, and arrows between them."""

import math
from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from msgspec import Struct

from printkit.art.curves import curve_to
from printkit.art.icons import icon
from printkit.art.terrain import emblem
from printkit.drawing.box import Box, Point, polar
from printkit.drawing.outlines import between, towards
from printkit.drawing.shape_painter import arrow_head
from printkit.layout.elements import Canvas, Paint
from printkit.layout.painter import Painter
from printkit.variants.seated.rules.seat_ring import RingSeat, SeatRing
from printkit.variants.seated.sheets.heraldry import SHIELD_ASPECT, livery_of, shield

Act = Literal["attack", "spell", "pass"]
# The seat number that stands for the middle of the table, at either end of an arrow.
MIDDLE = 0
_LOOKS: dict[Act, tuple[Paint, tuple[float, ...]]] = {
    "attack": ("alert", ()),
    "spell": ("spell", (3, 2.4)),
    "pass": ("accent", (0.1, 2.6)),
}
ICON_COLORS = {"swords": "alert", "spell": "spell", "avatar": "ink", "crown": "accent"}


class SeatMark(Struct, frozen=True):
    """How one seat is drawn in a diagram of the table."""

    seat: int
    livery: int
    look: Literal["full", "hollow", "out"] = "full"
    # An icon to draw on the table in front of the seat: a key of ICON_COLORS.
    icon: str = ""


class Arrow(Struct, frozen=True):
    """An attack, a spell or a passed creature, drawn from one seat number to another."""

    start: int
    end: int
    act: Act


def seat_marks(
    ring: SeatRing, lit: Collection[RingSeat] | None = None, icons: Mapping[RingSeat, str] = {}
) -> tuple[SeatMark, ...]:
    """A mark for each seat. If `lit` is given, the seats that are not in it are drawn hollow."""

    def mark(chair: RingSeat) -> SeatMark:
        if chair not in ring.living:
            return SeatMark(chair.seat, livery_of(chair), "out")
        is_lit = lit is None or chair in lit
        return SeatMark(chair.seat, livery_of(chair), "full" if is_lit else "hollow", icons.get(chair, ""))

    return tuple(map(mark, ring.chairs))


def table_diagram(
    seats: tuple[SeatMark, ...], height: float, arrows: Iterable[Arrow] = (), waste: bool = False
) -> Canvas:
    """A diagram of the table, with seat 1 at the top. With `waste`, stones in the middle stand for the wasteland."""
    return Canvas(_paint, (seats, tuple(arrows), waste), None, height)


def paint_table(painter: Painter, top: Box, rim: float) -> None:
    """Paint a table with round ends, whose edge is `rim` wide."""
    painter.rect(top, "parchment/field", "accent", max(0.6, rim / 5), top.w / 2)
    painter.rect(top.inset(rim), "parchment/faint", "accent/half", 0.4, top.w / 2 - rim)


def paint_seat(painter: Painter, mark: SeatMark, at: Point, width: float) -> None:
    box = Box.around(*at, width, width * SHIELD_ASPECT)
    if mark.look == "out":
        painter.circle(at, width * 0.45, "paper", "line", 0.6)
        painter.put(icon("cross", color="muted"), box.inset(width * 0.3))
    else:
        painter.put(shield(mark.livery, str(mark.seat), hollow=mark.look == "hollow"), box)


def paint_arrow(painter: Painter, start: Point, via: Point, end: Point, act: Act, weight: float) -> None:
    color, dash = _LOOKS[act]
    neck = towards(end, via, arrow_head(weight) * 0.8)
    painter.path([("M", start), curve_to(start, via, neck)], None, color, weight, tuple(part * weight for part in dash))
    painter.arrow([neck, end], color, weight)


def bend(start: Point, end: Point, centre: Point, pull: float) -> Point:
    """The control point of a curved arrow, pulled towards `centre` so that the arrow clears neighbouring shields."""
    middle = between(start, end)
    return towards(middle, centre, min(pull, math.dist(middle, centre)))


def _paint(painter: Painter, seats: tuple[SeatMark, ...], arrows: tuple[Arrow, ...], waste: bool) -> None:
    box = painter.box.fitted(1, 1)
    centre, width = box.middle, box.w * min(0.17, 1.75 / len(seats))
    radius = box.w / 2 - width * 0.6
    paint_table(painter, Box.around(*centre, 2 * radius, 2 * radius), width * 0.16)
    if waste:
        painter.put(emblem("C"), Box.around(box.cx, box.cy - radius * 0.05, radius * 0.6, radius * 0.48))
    places = {mark.seat: polar(radius, 180 + 360 * at / len(seats), centre) for at, mark in enumerate(seats)}
    for mark in seats:
        paint_seat(painter, mark, places[mark.seat], width)
        if mark.icon:
            size = min(width * 0.66, radius * 2.6 / len(seats) + 1)
            at = towards(places[mark.seat], centre, width * 0.68 + size * 0.6)
            painter.put(icon(mark.icon, color=ICON_COLORS[mark.icon]), Box.around(*at, size, size))
    places[MIDDLE] = centre
    for arrow in arrows:
        start, end = places[arrow.start], places[arrow.end]
        pull = radius * 0.72 if math.dist(start, end) < 2 * width else width * 0.8
        via = bend(start, end, centre, 0 if MIDDLE in (arrow.start, arrow.end) else pull)
        paint_arrow(painter, towards(start, via, width * 0.7), via, towards(end, via, width * 0.7), arrow.act, 1.4)
