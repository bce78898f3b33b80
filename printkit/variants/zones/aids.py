"""Markers, each player's reach maps, the control chart, and the rule sheet's diagrams."""

from collections.abc import Sequence
from functools import partial

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.drawing.typesetting import Span
from printkit.kit.lengths import INCH
from printkit.layout.flow import stack
from printkit.layout.printout import Printout
from printkit.seats import Seat
from printkit.sheets.counters import counter_pages, counter_size, marker, plain_marker
from printkit.sheets.frame import GUTTER, Frame
from printkit.sheets.hand import BODY, LEAD, SMALL, UNIT, Theme, captioned
from printkit.sheets.icons import icon
from printkit.sheets.patterns import name_band
from printkit.sheets.press import Press
from printkit.sheets.rule_sheet import Figure
from printkit.sheets.table import Grid, GridCell, GridColumn
from printkit.variants.zones.board import ICONS, owner_name, small_map
from printkit.variants.zones.rules import HEARTLANDS, LAND_ORDER, NAMES, Kind, Realm, Zone, control

OWNER_MARKERS, OCCUPIED_MARKERS = 16, 3
_CHARTED: dict[Kind, str] = {"S": "Your Stronghold", "L": "Your Borderland", "H": "The Heartlands"}
_PRESENT = {
    "None": (False, False),
    "Only yours": (True, False),
    "Only theirs": (False, True),
    "Both sides’": (True, True),
}


def draw_counters(seats: Sequence[Seat], press: Press) -> Printout:
    theme, size = press.theme, counter_size(press, 0.85 * INCH)
    pieces = []
    for seat in seats:
        owned = partial(marker, theme, size, theme.livery(seat.livery), seat.name)
        pieces += [_land_tracker(theme, seat, size), owned("land", "Next land")]
        pieces += [owned("flag", "Occupied")] * OCCUPIED_MARKERS + [owned("avatar", "Owner")] * OWNER_MARKERS
    contested = plain_marker(theme, size, theme.alert, "swords", "Contested")
    return Printout(counter_pages(press, size, [*pieces, *[contested] * (len(seats) + 1)], contested, "Markers"))


def _land_tracker(theme: Theme, seat: Seat, size: float) -> Drawing:
    """Four cells in one strip, for the "Next land" marker to step along."""
    sketch, livery = theme.sketch(size * len(LAND_ORDER), size), theme.livery(seat.livery)
    inside = sketch.box.inset(size * 0.035)
    band, cells = inside.cut_top(size * 0.2)
    name_band(sketch, theme, livery, band, f"Next land: {seat.name}", SMALL)
    for number, (kind, cell) in enumerate(zip(LAND_ORDER, cells.columns(len(LAND_ORDER)), strict=True), 1):
        sketch.rect(cell, None, livery.color, 0.5)
        words, art = cell.inset(2).cut_bottom(14)
        sketch.text(str(number), art.cx - 9, art.cy, art.h * 0.7, "bold", align="center")
        icon(sketch, ICONS[kind], (art.cx + 8, art.cy), art.h * 0.58, livery.color)
        sketch.fit(NAMES[kind], words, SMALL, "bold", align="center")
    sketch.rect(inside, None, livery.color, 1)
    return sketch.done()


def draw_aids(realm: Realm, seats: Sequence[Seat], press: Press) -> Printout:
    frame = Frame(press)
    panels = [_control_panel(frame), *(_reach_panel(frame, realm, seat) for seat in seats)]
    about = "Shaded zones are within reach; darker is nearer. Cut apart between the panels."
    return Printout(frame.pages("Control and reach", about, frame.flow(panels, gap=GUTTER)))


def _reach_panel(frame: Frame, realm: Realm, seat: Seat) -> Drawing:
    theme, livery = frame.theme, frame.theme.livery(seat.livery)
    across = 2 if frame.narrow else len(LAND_ORDER)
    side = (frame.width - 2 * UNIT * (across + 1)) / across
    sketch = frame.sketch(28 + (side + 50) * (len(LAND_ORDER) // across))
    band, rest = sketch.box.cut_top(22, UNIT)
    name_band(sketch, theme, livery, band, owner_name(seat), LEAD)
    sketch.rect(sketch.box, None, livery.color, 1)
    for kind, box in zip(
        LAND_ORDER, rest.inset(2 * UNIT, 1).grid(across, len(LAND_ORDER) // across, 2 * UNIT), strict=True
    ):
        zone = HEARTLANDS if kind == "H" else Zone(kind, seat.livery)
        reach = realm.reach(zone)
        head, below = box.cut_top(15)
        sketch.fit(f"From {zone.id}, {NAMES[kind]}", head, BODY, "bold", livery.color, "center")
        sketch.place(small_map(theme, realm, side, reach, seat.livery), below.x, below.y)
        beyond = [other.id for other in realm.zones if other not in reach]
        words = " ".join(other.id for other in reach)
        if len(beyond) < len(reach) / 2:
            words = f"All but {' '.join(beyond)}" if beyond else "Every zone"
        sketch.fit(words, below.cut_top(side, 2)[1].inset(0, 1), SMALL + 0.5, align="center")
    return sketch.done()


def _control_panel(frame: Frame) -> Drawing:
    theme = frame.theme
    columns = [GridColumn("Creatures there", 0.6), *(GridColumn(title) for title in _CHARTED.values())]
    grid = Grid(theme, columns, frame.width, BODY, 38)
    rows: list[list[GridCell]] = []
    for label, present in _PRESENT.items():
        cells = (control(kind, *present) for kind in _CHARTED)
        paragraphs = [
            theme.paragraph(
                (Span(f"{state}. ", "bold", _state_color(theme, state)), Span(more)), grid.widths[1] - 8, BODY
            )
            for state, more in cells
        ]
        rows.append([Span(label, "bold"), *paragraphs])
    title = frame.sketch(18)
    title.fit("Who controls a zone", Box(0, 0, frame.width, 15), LEAD + 1, "bold", theme.accent)
    return stack([title.done(), grid.whole(rows)])


def _state_color(theme: Theme, state: str) -> str:
    return {"Yours": theme.colors["ability"], "Occupied": theme.alert}.get(state, theme.colors["move"])


def figures(realm: Realm) -> dict[str, Figure]:
    def maps(theme: Theme, width: float, starts: Sequence[Zone | None], caption: str) -> Drawing:
        side = min(width / len(starts) - UNIT, width * 0.7)
        sketch = theme.sketch(width, side)
        for start, box in zip(starts, sketch.box.columns(len(starts)), strict=True):
            sketch.centre(small_map(theme, realm, side, start and realm.reach(start)), (box.cx, box.cy))
        return captioned(theme, sketch.done(), caption)

    return {
        "board": partial(maps, starts=[None], caption="This table. Zones that share a border are connected."),
        "reach": partial(maps, starts=[Zone("S", 0), Zone("L", 0)], caption="Within reach of S1, and of L1."),
    }
