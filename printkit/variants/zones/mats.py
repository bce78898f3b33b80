"""One loose page for each zone."""

from collections.abc import Sequence

from printkit.drawing.box import Box
from printkit.layout.page import Page
from printkit.layout.printout import Printout
from printkit.seats import Seat
from printkit.sheets.hand import BODY, HEADING, LEAD, SMALL, UNIT
from printkit.sheets.icons import icon
from printkit.sheets.patterns import name_band, pattern, short_name
from printkit.sheets.press import Press
from printkit.variants.zones.board import ICONS, OWN_RULE, land_turn, owner_name, small_map, zone_color
from printkit.variants.zones.rules import NAMES, Realm, Zone


def draw_zone_mats(realm: Realm, seats: Sequence[Seat], press: Press) -> Printout:
    return Printout([_mat(realm, zone, seats, press) for zone in realm.zones])


def _mat(realm: Realm, zone: Zone, seats: Sequence[Seat], press: Press) -> Page:
    theme, paper, color = press.theme, press.paper.turned(), zone_color(press.theme, zone)
    sketch = theme.sketch(paper.width, paper.height)
    k = min(paper.width / 792, paper.height / 595)
    edge = sketch.box.inset(*paper.margins).inset(2)
    foot, rest = edge.cut_bottom(30 * k)
    if zone.seat is None:
        sketch.rect(foot, theme.wash(color, 0.2))
        sketch.fit(f"Shared by everyone · {press.title}", foot.inset(UNIT), HEADING * k, "bold", align="center")
    else:
        name_band(sketch, theme, theme.livery(zone.seat), foot, owner_name(seats[zone.seat]), HEADING * k)
    sketch.rect(edge, None, color, 2.5 if theme.mode == "full" else 1.2)

    # Connections are at the far edge, and the zone's own words at the near one, clear of the cards.
    links, rest = rest.inset(12 * k).cut_top(18 * k + 30 * k * (1 + (len(realm.connected_to(zone)) > 8)))
    title, links = links.cut_top(16 * k, 2 * k)
    sketch.fit("Connects to", title, LEAD * k, "bold", theme.muted)
    others = realm.connected_to(zone)
    across = max(4, len(others)) if len(others) <= 8 else -(-len(others) // 2)
    for other, box in zip(others, links.grid(across, -(-len(others) // across), 3 * k), strict=False):
        sketch.rect(box, None, zone_color(theme, other), 1, 3)
        swatch, words = box.inset(3 * k).cut_left(8 * k, 3 * k)
        if other.seat is not None:
            pattern(sketch, theme, theme.livery(other.seat), swatch)
        name, who = words.rows(2) if other.seat is not None and words.h > 13 else (words, None)
        kind = NAMES[other.kind] if theme.type.width(NAMES[other.kind], 7, "bold") + 14 < name.w else ""
        sketch.fit(f"{other.id} {kind}".strip(), name, (BODY + 1) * k, "bold")
        if who and other.seat is not None:
            sketch.fit(short_name(theme, seats[other.seat].name, who.w, SMALL), who, (SMALL + 1) * k, color=theme.muted)
    side = max(150 * k, 110)
    sketch.place(small_map(theme, realm, side, {zone: 0}, zone.seat or 0), rest.right - side, rest.bottom - side)
    words = Box(rest.x, rest.bottom - 84 * k, rest.w - side - 2 * UNIT, 84 * k)
    mark, words = words.cut_left(70 * k, 10 * k)
    icon(sketch, ICONS[zone.kind], (mark.cx, mark.cy), 62 * k, theme.shade(color, 0.7))
    name, words = words.cut_top(42 * k)
    sketch.fit(f"{NAMES[zone.kind]} {zone.id}", name, 38 * k, "bold", color)
    lands, rule = words.rows(2)
    sketch.fit(land_turn(zone), lands, HEADING * k, "bold")
    sketch.fit(OWN_RULE[zone.kind], rule, HEADING * k)
    return Page(paper.width, paper.height, tuple(sketch.shapes))
