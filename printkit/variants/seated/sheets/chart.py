"""The seating chart: a plan to read across the table, and who reaches whom."""

import math
from collections.abc import Sequence

from printkit.art.colors import livery_color
from printkit.art.icons import icon
from printkit.common.report import counted, listed
from printkit.drawing.box import Box, Point, polar
from printkit.drawing.outlines import between, towards
from printkit.drawing.typesetting import Align
from printkit.layout.content import Content, Fit
from printkit.layout.elements import Canvas, Element, Grow, Table, TableColumn, Text, row
from printkit.layout.painter import Painter
from printkit.sheets.page import sheet
from printkit.sheets.part import PartContext
from printkit.variants.seated.rules.seat_ring import RingSeat, SeatRing
from printkit.variants.seated.sheets.diagram import SeatMark, bend, paint_arrow, paint_seat, paint_table, seat_marks
from printkit.variants.seated.sheets.heraldry import device, livery_of, shield

# The most seats that are drawn at a round table, and the most for which the plan and the reach table share a page.
_ROUND, _ONE_PAGE = 6, 12
_SHIELD, _SMALL_SHIELD, _ICON, _LEAST_PLAN = 50.0, 13.0, 10.0, 330.0
# The most attacks per player, on average, that are drawn as arrows. More would be a tangle.
_MOST_ARROWS = 3


def team_caption(chair: RingSeat) -> str:
    """The caption under a player's name: their team, with their role or else the team's letter in the rules."""
    if chair.role:
        return " · ".join(filter(None, (chair.team_title, chair.role.name)))
    return chair.team_title if chair.letter == chair.team else f"{chair.letter} · {chair.team}"


def seating_chart(ring: SeatRing, context: PartContext) -> list[Content]:
    names = tuple((chair.name, team_caption(chair) if chair in ring.living else "Out") for chair in ring.chairs)
    attacks = tuple((chair.seat, other.seat) for chair in ring.living for other in ring.can_attack(chair))
    if len(attacks) > _MOST_ARROWS * len(ring.living):
        attacks = ()
    about = f"{counted(len(ring.living), 'player')}, clockwise: the next seat up is on your left."
    if attacks:
        about += " Arrows show who may attack whom."
    crowns = {chair: "crown" for chair in ring.living if chair.is_leader}
    plan = Grow(Canvas(_paint_plan, (seat_marks(ring, icons=crowns), names, attacks)), least=_LEAST_PLAN)
    fit = Fit(1, largest=1.3, smallest=0.6)
    if len(ring.chairs) <= _ONE_PAGE:
        return [sheet(context, "seating", "Seating", about, plan, _reach(ring), fit=fit)]
    reach = sheet(context, "reach", "Who reaches whom", "By seat number", _reach(ring), fit=fit)
    return [sheet(context, "seating", "Seating", about, plan), reach]


def _reach(ring: SeatRing) -> Table:
    columns = (
        TableColumn("Seat", share=0),
        TableColumn("Player", 1.1),
        TableColumn("May attack", style="lead"),
        TableColumn("Spells and effects reach", 1.2, style="lead"),
    )

    def seats(others: Sequence[RingSeat], picture: str, color: str) -> Element:
        if not others:
            return Text("nobody", "lead", "muted")
        words = "everyone" if len(others) == len(ring.living) - 1 > 1 else listed(other.seat for other in others)
        return row(icon(picture, _ICON, color), Grow(Text(words, "lead")), gap="easy")

    rows = tuple(
        (
            shield(livery_of(chair), str(chair.seat), _SMALL_SHIELD),
            Text(chair.name, "name", lines=2),
            seats(ring.can_attack(chair), "swords", "alert"),
            seats(ring.in_range(chair), "spell", "spell"),
        )
        for chair in ring.living
    )
    return Table(columns, rows, "striped")


def _places(count: int, top: Box) -> list[Point]:
    """Each seat's point on the table's edge. A long table spaces them evenly down the page, so names have room."""
    if count <= _ROUND:
        return [polar(top.w / 2, 180 + 360 * at / count, top.middle) for at in range(count)]
    places, radius = [], top.w / 2
    # The seats next to an end are closer to it in height, since they are also to one side.
    lead = 0.62 if count % 2 == 0 else 0.5
    steps = count / 2 - 2 * (1 - lead) if count % 2 == 0 else count // 2 - (1 - lead) + 0.22
    for at in range(count):
        down = min(at, count - at)
        y = top.h if 2 * down == count else max(0, down - 1 + lead) * top.h / steps
        into_end = max(0, radius - y, y - (top.h - radius))
        out = math.sqrt(max(0, radius**2 - into_end**2))
        places.append((top.cx + (out if at == down else -out), top.y + y))
    return places


def _paint_plan(
    painter: Painter,
    seats: tuple[SeatMark, ...],
    names: tuple[tuple[str, str], ...],
    attacks: tuple[tuple[int, int], ...],
) -> None:
    count, box = len(seats), painter.box
    pitch = min(_SHIELD * 1.5, box.h / (count // 2 + 3))
    width = min(_SHIELD, pitch * 0.72)
    end = pitch * 0.85 + width * 0.6
    room = Box(box.x, box.y + end, box.w, box.h - end - (width * 0.7 if count % 2 else end))
    across = min(room.h, box.w * (0.44 if count <= _ROUND else 0.32))
    top = Box.around(*room.middle, across, across if count <= _ROUND else room.h)
    paint_table(painter, top, width * 0.16)
    places = dict(zip((mark.seat for mark in seats), _places(count, top), strict=True))
    for start, stop in attacks:
        if (stop, start) not in attacks or start < stop:
            _paint_attack(painter, places[start], places[stop], top, width, (stop, start) in attacks)
    for mark, (name, about) in zip(seats, names, strict=True):
        x, y = places[mark.seat]
        paint_seat(painter, mark, (x, y), width)
        gap, tall = width * 0.8, pitch * 0.85
        align: Align = "center" if abs(x - top.cx) < 1 else "left" if x > top.cx else "right"
        if align == "center":
            label = Box.around(x, y + math.copysign(width * 0.62 + tall / 2, y - top.cy), box.w * 0.5, tall)
        else:
            edge = x + gap if align == "left" else box.x
            label = Box(edge, y - tall / 2, box.w / 2 - abs(x - top.cx) - gap, tall)
        _paint_name(painter, mark, name, about, label, align)


def _paint_attack(painter: Painter, start: Point, end: Point, top: Box, width: float, is_mutual: bool) -> None:
    halfway = between(start, end)
    spine = min(max(halfway[1], top.y + top.w / 2), top.bottom - top.w / 2)
    # An arrow that would run along the table's edge bows inwards, clear of the seats on the way.
    inward = math.dist(halfway, (top.cx, spine))
    pull = max(width * 1.3, math.dist(start, end) * 0.55) if inward > top.w * 0.38 else 0
    via = bend(start, end, (top.cx, spine), pull)
    ends = [towards(point, via, width * 0.72) for point in (start, end)]
    middle = between(between(ends[0], ends[1]), via)
    weight = max(1, width / 26)
    if not is_mutual:
        paint_arrow(painter, ends[0], via, ends[1], "attack", weight)
        return
    for point in ends:
        paint_arrow(painter, middle, between(via, point), point, "attack", weight)


def _paint_name(painter: Painter, mark: SeatMark, name: str, about: str, box: Box, align: Align) -> None:
    color = "muted" if mark.look == "out" else livery_color(mark.livery)
    if about:
        line, box = box.cut_bottom(max(8, box.h * 0.32))
        size = line.h * 0.8
        words = row(
            icon(mark.icon, _ICON, color) if mark.icon else device(mark.livery, _ICON, color),
            Text(about, "subheading", color, lines=1),
            gap="snug",
            align=align,
        )
        painter.put(words, line, scale=min(1.3, size / _ICON * 0.9))
    ink = "muted" if mark.look == "out" else None
    # A short name keeps to one line, even in the narrow room beside the table.
    size = min(box.h * 0.86, box.w * 0.26, _SHIELD * 0.64)
    painter.label(name, box, "name", ink, align, "bottom" if about else "middle", size=size)
