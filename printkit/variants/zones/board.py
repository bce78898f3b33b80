"""The round board, and the small maps of it that other sheets use."""

from collections.abc import Mapping, Sequence

from printkit.drawing.box import Box, polar
from printkit.drawing.shapes import WHITE, Color, Drawing, Group
from printkit.seats import Seat
from printkit.sheets.hand import BODY, TINY, HandSketch, Theme
from printkit.sheets.icons import icon
from printkit.sheets.patterns import name_band
from printkit.sheets.press import Press
from printkit.variants.zones.geometry import BoardPlan
from printkit.variants.zones.rules import HEARTLANDS, NAMES, REACH, STRONGHOLD_TOUGHNESS, Kind, Realm, Zone

ICONS: dict[Kind, str] = {"S": "tower", "L": "flag", "R": "flag", "H": "heart"}
_BORDERLAND = "Yours, unless only hostile creatures are here."
OWN_RULE: dict[Kind, str] = {
    "S": f"Always yours. Friendly creatures here get +{STRONGHOLD_TOUGHNESS} toughness.",
    "L": _BORDERLAND,
    "R": _BORDERLAND,
    "H": "Held by the only side with creatures here. Otherwise contested.",
}
_ORDINALS = ("1st", "2nd", "3rd", "4th")


def zone_color(theme: Theme, zone: Zone) -> Color:
    return theme.colors["gold"] if zone.seat is None else theme.livery(zone.seat).color


def land_turn(zone: Zone) -> str:
    """Which of a player's lands go here."""
    first = zone.land_number
    return f"{_ORDINALS[first - 1]} land, then {first + 4}th, {first + 8}th…"


def owner_name(seat: Seat) -> str:
    return f"{seat.name} · {seat.team}" if seat.team else seat.name


def draw_board(plan: BoardPlan, seats: Sequence[Seat], press: Press) -> Drawing:
    theme, size = press.theme, plan.size
    sketch = theme.sketch(size, size)
    for zone in plan.realm.zones:
        sketch.polygon(plan.polygon(zone), theme.wash(zone_color(theme, zone), 0.13 if zone.kind == "S" else 0.06))
    for zone in sorted(plan.realm.zones, key=lambda zone: "LRSH".index(zone.kind)):
        sketch.polygon(
            plan.polygon(zone), None, zone_color(theme, zone), size / (800 if theme.mode == "full" else 1400)
        )
    for zone in plan.realm.zones:
        centre, radius = plan.label_spot(zone)
        if zone.seat is not None:
            width, height = (radius * 2.7, radius * 1.3) if zone.kind == "S" else (radius * 1.42, radius * 1.32)
            if zone.kind == "S" and plan.realm.players > 6:
                width *= 0.92
            sketch.centre(_label(theme, zone, seats[zone.seat], width, height), centre, plan.seat_angle(zone.seat))
    _heartlands(sketch, theme, plan)
    _corners(sketch, press, size)
    return sketch.done()


def _label(theme: Theme, zone: Zone, seat: Seat, width: float, height: float) -> Drawing:
    sketch, color = theme.sketch(width, height), zone_color(theme, zone)
    unit = min(height / 10, width / 10.5, 26)
    inside = Box.around(width / 2, height / 2, min(width, unit * (20 if zone.kind == "S" else 11)), unit * 10)
    head, rest = inside.cut_top(unit * 2, unit * 0.2)
    icon(sketch, ICONS[zone.kind], (head.cx - unit * 1.3, head.cy), unit * 1.8, color)
    sketch.text(zone.id, head.cx - unit * 0.1, head.cy, max(TINY, unit * 1.9), "bold", color)
    name, rest = rest.cut_top(unit * 1.9, unit * 0.2)
    sketch.fit(NAMES[zone.kind], name, unit * (1.9 if zone.kind == "S" else 1.35), "bold", align="center")
    owner, rest = rest.cut_top(unit * 1.7, unit * 0.4)
    name_band(
        sketch, theme, theme.livery(seat.livery), owner, owner_name(seat) if zone.kind == "S" else seat.name, unit
    )
    lands, rule = rest.cut_top(max(6.5, unit * 1.1), unit * 0.15)
    sketch.fit(land_turn(zone) if unit > 7 else f"Land {zone.land_number}", lands, unit * 0.9, "bold", color, "center")
    if unit > 5:
        sketch.fit(OWN_RULE[zone.kind], rule, unit * 0.9, align="center", valign="top")
    return sketch.done()


def _heartlands(sketch: HandSketch, theme: Theme, plan: BoardPlan) -> None:
    """Its name is turned to every seat, and its rule to both sides of the table."""
    radius, color = plan.sectors[HEARTLANDS].outer, zone_color(theme, HEARTLANDS)
    unit = max(TINY, min(radius / 15, 26))
    for seat in range(plan.realm.players):
        angle = plan.seat_angle(seat)
        sketch.text("Heartlands", *polar(radius * 0.84, angle, plan.centre), unit * 1.25, "bold", None, "center", angle)
    icon(sketch, ICONS["H"], plan.centre, unit * 3.2, theme.shade(color, 0.55))
    sketch.text("H", plan.centre[0], plan.centre[1] - unit * 0.1, unit * 1.4, "bold", align="center")
    words = theme.sketch(radius * 1.1, unit * 4)
    lands, rule = words.box.cut_top(unit * 1.3)
    words.fit(land_turn(HEARTLANDS), lands, unit * 0.9, "bold", color, "center")
    words.fit(OWN_RULE["H"], rule, unit * 0.9, align="center", valign="top")
    for angle in (0, 180):
        sketch.centre(words.done(), polar(unit * 4.2, angle, plan.centre), angle)


def _corners(sketch: HandSketch, press: Press, size: float) -> None:
    theme, unit = press.theme, size / 130
    notes = (
        (press.title, "Zones that share a border are connected. A corner is not a border."),
        (f"Reach is {REACH} zones", "Count the borders crossed. The legend rule reaches everywhere."),
        ("Spread your lands", "Stronghold, left, right, Heartlands, and round again."),
        ("No land, no permanents", "Whatever is in a landless zone is exiled until a land arrives."),
    )
    for corner, (title, text) in enumerate(notes):
        block = theme.sketch(unit * 24, unit * 7.5)
        head, words = block.box.cut_top(unit * 3.2)
        block.fit(title, head, unit * 2, "bold", theme.accent, "center", "bottom")
        block.fit(text, words.inset(unit * 3, 0), unit * 1.2, color=theme.muted, align="center")
        angle = 45 + 90 * corner
        sketch.centre(block.done(), polar(size * 0.555, angle, (size / 2, size / 2)), angle)


def small_map(
    theme: Theme, realm: Realm, size: float, steps: Mapping[Zone, int] | None = None, seat: int = 0
) -> Drawing:
    """The board with `seat` at the bottom. With `steps`, the zones in it are shaded by how near they are."""
    plan, sketch = BoardPlan(realm, size), theme.sketch(size, size)
    shapes = theme.sketch(size, size)
    for zone in realm.zones:
        if steps is None:
            fill = theme.wash(zone_color(theme, zone), 0.3 if zone.kind == "S" else 0.14)
        else:
            fill = theme.shade(theme.accent, (0.6, 0.36, 0.18)[steps[zone]]) if zone in steps else WHITE
        shapes.polygon(plan.polygon(zone), fill, theme.muted, 0.5)
    start = next(iter(steps or ()), None)
    if start:
        shapes.polygon(plan.polygon(start), None, theme.ink, 1.8)
    turn = Group((), 0, 0, -plan.seat_angle(seat)).matrix
    sketch.centre(shapes.done(), plan.centre, -plan.seat_angle(seat))
    for zone in realm.zones:
        (x, y), radius = plan.label_spot(zone)
        x, y = x - size / 2, y - size / 2
        at = (size / 2 + turn[0] * x + turn[2] * y, size / 2 + turn[1] * x + turn[3] * y)
        inside = steps is None or zone in steps
        letters = max(6, min(BODY + 2, radius * 0.9))
        sketch.text(zone.id, *at, letters, "bold" if inside else "regular", None if inside else theme.muted, "center")
    return sketch.done()
