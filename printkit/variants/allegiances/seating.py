"""The table on one page, and each player's tent card."""

import math

from printkit.drawing.box import Box, polar
from printkit.drawing.shapes import WHITE, Drawing
from printkit.drawing.typesetting import Span
from printkit.kit.lengths import INCH
from printkit.layout.printout import Printout
from printkit.report import counted, listed
from printkit.sheets.frame import GUTTER, Frame
from printkit.sheets.hand import BODY, HEADING, LEAD, SMALL, TINY, TITLE, UNIT, HandSketch, Theme
from printkit.sheets.icons import icon
from printkit.sheets.patterns import name_band, pattern, short_name
from printkit.sheets.press import Press
from printkit.sheets.tent import tent
from printkit.variants.allegiances.rules import RANGE, TEAMS, Chair, Ring

FACE = Box(0, 0, 5 * INCH, 1.5 * INCH)


def seat_badge(sketch: HandSketch, theme: Theme, place: Chair, centre: tuple[float, float], radius: float) -> None:
    """The seat's number, ringed with its team's pattern."""
    livery = theme.livery(place.side)
    pattern(sketch, theme, livery, Box.around(*centre, 2 * radius, 2 * radius), radius)
    sketch.circle(centre, radius, None, livery.color, 0.8)
    sketch.circle(centre, radius * 0.68, WHITE)
    sketch.text(str(place.seat), *centre, max(6, radius * 0.95), "bold", align="center")


def draw_seating(table: Ring, press: Press) -> Printout:
    frame, theme = Frame(press), press.theme
    sketch, count = frame.sketch(), len(table.living)
    out = [f"{place.name} (seat {place.seat})" for place in table.places if place.eliminated]
    body = sketch.box
    if out:
        note = theme.paragraph((Span("Collapsed: ", "bold"), Span(listed(out))), frame.width, SMALL)
        at, body = body.cut_bottom(note.height, UNIT)
        sketch.place(note, 0, at.y)
    row = min(22, body.h * (0.46 if count <= 15 else 0.56) / (count + 2))
    chart, ring = body.cut_bottom(row * (count + 1) + 14, GUTTER)
    _ring(sketch, theme, table, ring)
    _chart(sketch, theme, table, chart, row)
    about = f"{counted(count, 'player')}, seated clockwise. The next seat up is on your left."
    return Printout(frame.pages("Seating", about, [sketch.done()]))


def _ring(sketch: HandSketch, theme: Theme, table: Ring, box: Box) -> None:
    """Names stand in two columns beside the ring, so that long ones have room."""
    count, centre = len(table.living), (box.cx, box.cy)
    radius = min(box.h / 2 - 22, box.w * 0.2)
    badge = min(14, radius * math.sin(math.pi / max(count, 3)) * 0.92)
    sketch.circle(centre, radius - badge - 3, theme.wash(theme.accent, 0.06), theme.line, 0.8)
    teams = {place.side: place for place in reversed(table.living)}
    key = Box.around(*centre, (radius - badge) * 1.45, min(radius * 0.95, 24 * TEAMS))
    for side, row in zip(sorted(teams), key.rows(len(teams), 3), strict=True):
        name_band(sketch, theme, theme.livery(side), row, teams[side].team_title, BODY)
    angles = {place: 360 * (index + 0.5) / count for index, place in enumerate(table.living)}
    halves = ([p for p in table.living if angles[p] <= 180][::-1], [p for p in table.living if angles[p] > 180])
    width = box.w / 2 - radius - badge - 5 * UNIT
    for left, places in zip((True, False), halves, strict=True):
        column = (box.cut_left(width) if left else box.cut_right(width))[0]
        for place, row in zip(places, column.rows(len(places) or 1), strict=False):
            at = polar(radius, angles[place], centre)
            start = row.right + 3 if left else row.x - 3
            elbow = polar(radius + badge + 5, angles[place], centre)
            sketch.line([(start, row.cy), (start + (6 if left else -6), row.cy), elbow, at], theme.line, 0.5)
            words = Box.around(row.cx, row.cy, row.w, min(row.h, 28))
            sketch.fit(place.name, words, LEAD, "bold", theme.livery(place.side).color, "right" if left else "left")
            seat_badge(sketch, theme, place, at, badge)


def _chart(sketch: HandSketch, theme: Theme, table: Ring, box: Box, row_height: float) -> None:
    key, box = box.cut_bottom(12, 2)
    count = len(table.living)
    cells, names = box.cut_right(min(box.w * 0.66, count * 36))
    columns, rows = cells.columns(count), box.rows(count + 1)
    size = max(6, min(BODY, row_height * 0.62))
    sketch.rect(rows[0], theme.wash(theme.accent))
    sketch.text("Who reaches whom", names.x + UNIT, rows[0].cy, size, "bold", theme.accent)
    for place, column, row in zip(table.living, columns, rows[1:], strict=True):
        livery = theme.livery(place.side)
        sketch.text(str(place.seat), column.cx, rows[0].cy, size, "bold", livery.color, "center")
        pattern(sketch, theme, livery, Box(row.x, row.y + 1, 12, row.h - 2))
        sketch.text(f"{place.seat}{place.letter}", row.x + 33, row.cy, size, "bold", livery.color, "right")
        words = Box(row.x + 38, row.y, names.w - 40, row.h)
        sketch.fit(short_name(theme, place.name, words.w * max(1, row.h // 7), 6), words, size)
        for other, cell in zip(table.living, columns, strict=True):
            if other == place:
                sketch.rect(Box(cell.x, row.y, cell.w, row.h), theme.shade(theme.line, 0.5))
            elif other in table.can_attack(place):
                icon(sketch, "swords", (cell.cx, row.cy), min(cell.w, row.h) * 0.62, theme.alert)
            elif other in table.in_range(place):
                sketch.circle((cell.cx, row.cy), min(cell.w, row.h) * 0.16, theme.accent)
    sketch.grid(cells, count, count + 1, theme.line)
    sketch.lines([[(row.x, row.bottom), (cells.x, row.bottom)] for row in rows], theme.line, 0.3)
    icon(sketch, "swords", (key.x + 4, key.cy), 8, theme.alert)
    width = sketch.text("in range, and can be attacked", key.x + 12, key.cy, SMALL) + 28
    sketch.circle((key.x + width, key.cy), 2.2, theme.accent)
    sketch.text("in range of spells and effects only", key.x + width + 6, key.cy, SMALL)


def draw_tents(table: Ring, press: Press) -> Printout:
    theme = press.theme
    tents = [tent(theme, _outward(theme, place), _inward(theme, table, place)) for place in table.living]
    return Printout(press.cut_out(tents, "Tent cards"))


def _outward(theme: Theme, place: Chair) -> Drawing:
    sketch, livery = theme.sketch(FACE.w, FACE.h), theme.livery(place.side)
    band, rest = FACE.inset(8).cut_bottom(27, UNIT)
    name_band(sketch, theme, livery, band, place.team_title, HEADING + 1)
    badge, name = rest.cut_left(50, 2 * UNIT)
    sketch.text("Seat", badge.cx, badge.y + 9, BODY, "bold", theme.muted, "center")
    sketch.text(str(place.seat), badge.cx, badge.cy + 7, 38, "bold", livery.color, "center")
    sketch.line([(badge.right + 2, badge.y + 4), (badge.right + 2, badge.bottom - 4)], theme.line)
    sketch.fit(place.name if place.is_named else place.team_title, name, TITLE * 1.7, "bold", align="center")
    return sketch.done()


def _inward(theme: Theme, table: Ring, place: Chair) -> Drawing:
    """As its player sees the table: the seats to their left are on the left."""
    sketch = theme.sketch(FACE.w, FACE.h)
    head, rest = FACE.inset(8).cut_top(14, 3)
    sketch.text("← Your left", head.x, head.cy, BODY, "bold", theme.muted)
    sketch.text("Your right →", head.right, head.cy, BODY, "bold", theme.muted, "right")
    own = f"{place.name}, seat {place.seat}" if place.is_named else place.name
    sketch.fit(own, head.inset(60, 0), BODY, "bold", theme.livery(place.side).color, "center")
    left, right = rest.columns(2, 3 * UNIT)
    offsets = [*range(RANGE, 0, -1), *range(-1, -RANGE - 1, -1)]
    for offset, box in zip(offsets, [*left.columns(RANGE, 3), *right.columns(RANGE, 3)], strict=True):
        other = table.beside(place, offset) or (2 * abs(offset) == len(table.living) and table.beside(place, -offset))
        if not other:
            continue
        livery, target = theme.livery(other.side), other in table.can_attack(place)
        band, words = box.cut_top(13)
        name_band(sketch, theme, livery, band, f"{other.seat} · {other.letter}", SMALL + 1)
        foot, name = words.inset(3, 2).cut_bottom(12)
        sketch.fit(other.name, name, LEAD, "bold", align="center")
        verdict = "Can attack" if target else "Ally in range" if other.side == place.side else "In range"
        color = theme.alert if target else theme.accent
        width = sketch.text(verdict, foot.cx + 5, foot.cy, TINY + 1, "bold", color, "center")
        icon(sketch, "swords" if target else "spell", (foot.cx - width / 2 - 1, foot.cy), 8, color)
        sketch.rect(box, None, livery.color, 1.4 if target else 0.6)
    return sketch.done()
