"""The rule sheet's diagrams, drawn by the code that works out the ranges."""

from functools import partial

from printkit.drawing.box import Box, Point, polar
from printkit.drawing.shapes import Drawing
from printkit.sheets.hand import BODY, SMALL, TINY, HandSketch, Theme, captioned
from printkit.sheets.icons import icon
from printkit.sheets.patterns import name_band
from printkit.sheets.rule_sheet import Figure
from printkit.variants.allegiances.rules import TEAMS, Chair, Ring
from printkit.variants.allegiances.seating import seat_badge


def figures(table: Ring) -> dict[str, Figure]:
    return {"range": partial(_range, table), "turn": partial(_turn, table), "passing": _passing, "collapse": _collapse}


def _verdict(sketch: HandSketch, theme: Theme, table: Ring, me: Chair, other: Chair, at: Point, size: float) -> None:
    if other == me:
        sketch.text("You", *at, max(SMALL, size * 0.8), "bold", align="center")
    elif other in table.can_attack(me):
        icon(sketch, "swords", at, size, theme.alert)
    elif other in table.in_range(me):
        icon(sketch, "spell", at, size, theme.accent)


def _range(table: Ring, theme: Theme, width: float) -> Drawing:
    count, first, radius = len(table.living), table.living[0], width * 0.34
    badge = min(13, 2.8 * radius / max(9, count))
    sketch = theme.sketch(width, 2 * (radius + badge) + 2)
    centre = (width / 2, sketch.box.cy)
    sketch.circle(centre, radius, theme.wash(theme.accent, 0.05), theme.line)
    for index, place in enumerate(table.living):
        angle = 360 * index / count
        seat_badge(sketch, theme, place, polar(radius, angle, centre), badge)
        _verdict(sketch, theme, table, first, place, polar(radius - badge * 1.9, angle, centre), badge)
    sketch.text("Wasteland", centre[0], centre[1] - radius * 0.15, BODY, color=theme.muted, align="center")
    caption = f"From seat {first.seat}. Swords: spells and attacks reach. Stars: only spells do."
    return captioned(theme, sketch.done(), caption)


def _turn(table: Ring, theme: Theme, width: float) -> Drawing:
    sketch = theme.sketch(width, 44)
    boxes = sketch.box.cut_top(26)[0].columns(TEAMS, 20)
    for place, box in zip(table.places, boxes, strict=False):
        livery = theme.livery(place.side)
        name_band(sketch, theme, livery, box, place.letter, 14)
        sketch.rect(box, None, livery.color, 1)
        if place.side:
            sketch.arrow([(box.x - 17, box.cy), (box.x - 3, box.cy)], theme.accent)
    first, last = boxes[0], boxes[-1]
    sketch.arrow([(last.cx, 28), (last.cx, 42), (first.cx, 42), (first.cx, 28)], theme.accent)
    return captioned(theme, sketch.done(), "A whole team plays at once, and the turn goes round.")


def routes(price: str, theme: Theme, width: float, height: float) -> Drawing:
    """The two ways to an ally."""
    sketch, fast = theme.sketch(width, height), theme.colors["move"]
    top, low, size = height * 0.3, height * 0.72, min(22, height * 0.3)
    for x, name in ((size * 0.7, "You"), (width - size * 0.7, "Ally")):
        icon(sketch, "avatar", (x, top), size, theme.ink)
        sketch.text(name, x, top - size * 0.5 - 4, TINY, "bold", align="center")
    sketch.arrow([(size * 1.5, top), (width - size * 1.5, top)], fast, 1.4)
    sketch.text(f"Dispatch: {price}", width / 2, top - 7, SMALL, "bold", fast, "center")
    icon(sketch, "land", (width / 2, low - 2), size, theme.muted)
    sketch.arrow(
        [(size * 0.7, top + size * 0.7), (size * 0.7, low), (width / 2 - size * 0.8, low)], theme.accent, 1, (3, 2)
    )
    far = width - size * 0.7
    sketch.arrow([(width / 2 + size * 0.8, low), (far, low), (far, top + size * 0.7)], theme.accent, 1, (3, 2))
    sketch.text(
        "Journey: free, by the wasteland", width / 2, low + size * 0.5 + 3, SMALL, "bold", theme.accent, "center"
    )
    return sketch.done().stamped()


def _passing(theme: Theme, width: float) -> Drawing:
    return captioned(theme, routes("pay its mana value", theme, width, 100), "The two ways to pass a creature.")


def _collapse(theme: Theme, width: float) -> Drawing:
    """Seats 1 to 7 of nine, from seat 4, before and after seat 5 goes out."""
    sketch = theme.sketch(width, 118)
    for label, gone, row in zip(("Before", "After"), (0, 5), sketch.box.rows(2, 8), strict=True):
        table = Ring([Chair(seat, "", "", seat == gone) for seat in range(1, 10)])
        words, seats = row.cut_left(30)
        sketch.text(label, words.x, row.y + 15, SMALL, "bold", theme.muted)
        for place, cell in zip(table.places, seats.columns(7), strict=False):
            spot = Box(cell.x, cell.y, cell.w, 30).fitted(1, 1)
            if place.eliminated:
                sketch.circle((spot.cx, spot.cy), spot.w * 0.42, None, theme.line)
                sketch.text("out", spot.cx, spot.cy, SMALL, color=theme.muted, align="center")
            else:
                seat_badge(sketch, theme, place, (spot.cx, spot.cy), spot.w * 0.42)
                _verdict(sketch, theme, table, table.places[3], place, (cell.cx, cell.y + 41), 12)
    return captioned(theme, sketch.done(), "Once realm 5 collapses, seat 4 can attack seat 6, and reaches seat 7.")
