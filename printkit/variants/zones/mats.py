"""The loose mats, one for each zone and several for the Heartlands, after a page that shows how to lay them out."""

from collections.abc import Sequence

from printkit.art.zone_landmarks import HEIGHT, WIDTH, landmark
from printkit.common.report import counted
from printkit.decks.seats import Seat
from printkit.drawing.box import Box, extent
from printkit.layout.content import Content, Cutouts, Flow, Piece, Sheet
from printkit.layout.elements import Canvas, Grow
from printkit.layout.painter import Painter
from printkit.sheets.owner_edge import owner_name
from printkit.sheets.page import numbered_steps, sheet
from printkit.sheets.part import PartContext
from printkit.variants.zones.board_or_mats import table_needed
from printkit.variants.zones.mat_plan import MatPlan
from printkit.variants.zones.rules import NAMES, Zone, ZoneGraph
from printkit.variants.zones.scenery import ZoneView, landmark_name, paint_scenery, plot_view
from printkit.variants.zones.small_map import SmallMap, paint_links, small_map
from printkit.variants.zones.zone_label import badge, band, zone_ground, zone_ink, zone_tone
from printkit.variants.zones.zone_placement import BAND, ZoneArea, shared_borders, stretched

_CUT_MARGIN, _RIBBON, _CHAIR = 4.0, 8.0, 24.0
# The smallest mat that shows its landmark on the plan of the table. A smaller one shows only its badge.
_LEAST_PICTURED = 48.0
_TEAM_STEP = ("Teammates’ Strongholds connect too,", "along the dashed lines, though their mats do not touch.")


def zone_mats(plan: MatPlan, realm: ZoneGraph, seats: Sequence[Seat], context: PartContext) -> list[Content]:
    views = [plot_view(plot, plan.plots, realm, seats) for plot in plan.plots]
    content: list[Content] = [_plan_of_table(plan, realm, seats, views, context)]
    if plan.sheet is None:
        size = plan.plots[0].size
        area = Box(0, 0, *size).inset(_CUT_MARGIN, 0).cut_top(_CUT_MARGIN)[1]
        pieces = tuple(Piece(*_known_as(view), *size, Canvas(_paint_mat, (view, area))) for view in views)
        return [*content, Cutouts(pieces, f"Zone mats · {context.title}")]
    landscape = plan.sheet.width > plan.sheet.height
    for view in views:
        key, name = _known_as(view)
        face = Flow((Canvas(_paint_mat, (view, plan.sheet.printable.inset(0.5, 0).cut_top(0.5)[1])),))
        content.append(Sheet(key, name, (face,), landscape=landscape, edge_to_edge=True))
    return content


def _known_as(view: ZoneView) -> tuple[str, str]:
    zone = view.label.zone
    number = f", part {view.part + 1}" if view.part else ""
    return f"mat/{zone.id}/{view.part + 1}", f"the {NAMES[zone.kind]} mat {zone.id}{number}"


def _paint_mat(painter: Painter, view: ZoneView, area: Box) -> None:
    """Paint one mat within `area`, which is where the printer reaches. The cards may lie beyond it."""
    livery, kind = view.label.livery, view.label.zone.kind
    strip, field = area.cut_bottom(BAND)
    painter.rect(area, zone_ground(livery))
    frame = field.inset(1.2).cut_top(field.h + BAND / 4)[0]
    painter.rect(frame.inset(_RIBBON / 2), None, f"{zone_tone(livery)}/field", _RIBBON)
    painter.rect(frame, None, zone_ink(livery), 2.2 if kind == "S" else 1)
    with painter.clipping(area):
        paint_scenery(painter, view, painter.box, field.inset(_RIBBON, 4), 1)
    painter.put(band(view.label), strip.cut_bottom(0.5)[1])


def _plan_of_table(
    plan: MatPlan, realm: ZoneGraph, seats: Sequence[Seat], views: Sequence[ZoneView], context: PartContext
) -> Sheet:
    middle = "Mats with the same name make one zone." if len(plan.plots) > len(realm.zones) else "It is one mat."
    steps = [
        ("Lay the Heartlands", f"along the middle of the table. {middle}"),
        (
            "Ring it with the Borderlands,",
            "edge to edge, each with its name nearest its player, so that the roads meet.",
        ),
        ("Add the Strongholds.", "Two mats connect where they touch along a side. Tape them from below if they slide."),
        *([_TEAM_STEP] if realm.team_links else []),
        ("Sit at your Stronghold.", "Your library, graveyard and tracker go beside it, off the mats."),
    ]
    chairs = tuple((seat.name, seat.livery) for seat in seats)
    picture = Canvas(_paint_plan, (small_map(realm, plan.plots, seats), plan.plots, tuple(views), chairs))
    about = f"{counted(len(plan.plots), 'mat')} for {realm.players} players, on a table of {table_needed(plan)}"
    return sheet(context, "mat-plan", "Plan of the table", about, Grow(picture), numbered_steps(steps), landscape=True)


def _paint_plan(
    painter: Painter,
    table: SmallMap,
    plots: tuple[ZoneArea, ...],
    views: tuple[ZoneView, ...],
    chairs: tuple[tuple[str, int], ...],
) -> None:
    boxes = table.boxes(painter.box.inset(_CHAIR * 2, _CHAIR))
    whole = extent(boxes.values())
    top = painter.box.inset(0, _CHAIR * 0.6).within(whole.inset(-_CHAIR * 2))
    painter.rect(top, "parchment/faint", "line", 0.8, 10)
    paint_links(painter, table, boxes)
    placed = stretched(plots, extent(plot.box for plot in plots), whole)
    for plot, view in zip(placed, views, strict=True):
        _thumbnail(painter, plot, view)
    for side in shared_borders(placed):
        bridge = (9, 4) if side.h > side.w else (4, 9)
        painter.rect(Box.around(*side.middle, *bridge), "paper", "ink", 0.7, 1)
    for chair, (name, livery) in enumerate(chairs):
        home = boxes[Zone("S", chair)]
        y = top.y - _CHAIR * 0.3 if home.cy < whole.cy else top.bottom + _CHAIR * 0.3
        place = Box.around(home.cx, y, home.w * 1.3, _CHAIR * 0.6)
        painter.put(owner_name(name, "subheading", zone_ink(livery)), place, "center")


def _thumbnail(painter: Painter, plot: ZoneArea, view: ZoneView) -> None:
    """Paint a mat in miniature for the plan, with a bar along the edge that has its name."""
    box, zone, livery = plot.box.inset(0.6), plot.zone, view.label.livery
    side = min(box.w, box.h)
    painter.rect(box, f"{zone_tone(livery)}/{'faint' if zone.kind in 'LR' else 'field'}", zone_ink(livery), 0.8)
    cut = {0: box.cut_bottom, 90: box.cut_left, 180: box.cut_top, 270: box.cut_right}[plot.facing]
    bar, rest = cut(side * 0.08)
    painter.rect(bar, f"{zone_ink(livery)}/half")
    mark = badge(zone.kind, zone.id, zone_ink(livery))
    if side < _LEAST_PICTURED:
        painter.put(mark, rest.inset(side * 0.12))
        return
    scale = min(rest.w * 0.82 / WIDTH, rest.h * 0.75 / HEIGHT)
    foot = (rest.cx + side * 0.05, rest.cy + HEIGHT * scale * 0.55)
    painter.stamp(landmark(landmark_name(view), zone_tone(livery), small=True), foot, scale)
    painter.put(mark, Box(rest.x + 3, rest.y + 3, side * 0.32, side * 0.32))
