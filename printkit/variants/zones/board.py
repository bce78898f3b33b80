"""The one-piece board: an island realm, with a river on every border and a bridge over it."""

from collections.abc import Mapping, Sequence
from random import Random

from printkit.art.curves import smooth
from printkit.art.landscape_motifs import SIZE, VARIANTS, motif
from printkit.art.ornaments import cartouche, compass, flourish, neatline
from printkit.decks.seats import Seat
from printkit.drawing.box import Box
from printkit.drawing.outlines import inward
from printkit.kit.lengths import MM
from printkit.layout.elements import Canvas, Element, Text, column
from printkit.layout.painter import Painter
from printkit.sheets.part import PartContext
from printkit.variants.zones.geometry import ZONE_MARGIN, BoardPlan
from printkit.variants.zones.rules import Zone, ZoneGraph
from printkit.variants.zones.scenery import ZoneView, paint_scenery, plot_view
from printkit.variants.zones.shorelines import bays, shore
from printkit.variants.zones.zone_label import band, zone_fill, zone_ground, zone_ink, zone_tone
from printkit.variants.zones.zone_placement import BAND, ZoneArea, crossing, distance, shared_borders

# How far out from the coast each line in the water lies.
_RIPPLES = (19.0, 11.5, 5.5)
_BRIDGE, _RIBBON = (34.0, 17.0), 9.0
# The least scale and height of a zone's name strip. A smaller strip says less, rather than shrinking further.
_LEAST_BAND_SCALE, _LEAST_BAND = 0.6, 12.0
_TITLE, _LARGEST_TITLE, _WAVE, _SHALLOWS = (190.0, 84.0), 2.2, 36.0, 20 * MM
_MOTTO = "Zones that a bridge joins are connected"


def board(plan: BoardPlan, realm: ZoneGraph, seats: Sequence[Seat], context: PartContext) -> Element:
    views = tuple(plot_view(plot, plan.plots, realm, seats) for plot in plan.plots)
    return Canvas(_paint_board, (plan, views, context.title))


def board_outline(plan: BoardPlan, realm: ZoneGraph, seats: Sequence[Seat]) -> Element:
    """A sketch of the board that shows only the zones, in lines heavy enough to be shrunk."""
    liveries = tuple((zone, None if zone.seat is None else seats[zone.seat].livery) for zone in realm.zones)
    return Canvas(_paint_outline, (plan, liveries))


def _paint_outline(painter: Painter, plan: BoardPlan, liveries: tuple[tuple[Zone, int | None], ...]) -> None:
    painter.rect(painter.box, "sea/wash")
    for zone, livery in liveries:
        painter.polygon(plan.polygon(zone), zone_fill(zone, livery), "muted", plan.width / 500)


def _paint_board(painter: Painter, plan: BoardPlan, views: tuple[ZoneView, ...], title: str) -> None:
    zoom, land = plan.zoom, (*plan.plots, *plan.causeways)
    painter.rect(painter.box, "sea/wash")
    _land(painter, plan, {view.label.zone: view.label.livery for view in views})
    _sea(painter, bays(painter.box, [plot.box for plot in land]), title, zoom)
    for plot, view in zip(plan.plots, views, strict=True):
        face = Box.around(*plot.box.middle, *plot.size)
        painter.put(Canvas(_paint_plot, (view, zoom)), face, angle=plot.facing)
    for side in (*shared_borders(plan.plots), *shared_borders(plan.causeways)):
        _bridge(painter, side, zoom)
    for causeway in plan.causeways:
        _name_causeway(painter, causeway, zoom)
    neatline(painter, painter.box, 2.6 * zoom)


def _land(painter: Painter, plan: BoardPlan, liveries: Mapping[Zone, int | None]) -> None:
    zoom, shores = plan.zoom, {}
    for zone in liveries:
        others = [plot.box for plot in (*plan.plots, *plan.causeways) if plot.zone != zone]
        shores[zone] = shore(plan.polygon(zone), others, painter.box, zoom, Random(zone.id))
    coasts = {zone: smooth(points, closed=True) for zone, points in shores.items()}
    # A wide line, and a slightly narrower one over it in the sea's colour, leave a fine line out in the water.
    for reach in _RIPPLES[-1:] if painter.spares_ink else _RIPPLES:
        for paint, width in (("sea/half", reach + 0.5), ("sea/wash", reach)):
            for coast in coasts.values():
                painter.path(coast, None, paint, 2 * width * zoom)
    for zone in liveries:
        painter.polygon(plan.polygon(zone), "sea/wash")
    for zone, livery in liveries.items():
        painter.path(coasts[zone], zone_ground(livery))
        ribbon = smooth(inward(shores[zone], _RIBBON * zoom / 2), closed=True)
        painter.path(ribbon, None, f"{zone_tone(livery)}/field", _RIBBON * zoom)
        painter.path(coasts[zone], None, zone_ink(livery), (2.2 if zone.kind == "S" else 1.2) * zoom)


def _paint_plot(painter: Painter, view: ZoneView, zoom: float) -> None:
    strip, field = painter.box.inset(ZONE_MARGIN * zoom).cut_bottom(max(BAND * zoom, _LEAST_BAND))
    paint_scenery(painter, view, painter.box, field, zoom)
    painter.put(band(view.label), strip.inset(ZONE_MARGIN * zoom / 2, 0), scale=max(_LEAST_BAND_SCALE, zoom))


def _bridge(painter: Painter, side: Box, zoom: float) -> None:
    """Paint a plank bridge across the river on a shared side."""
    length, width = _BRIDGE[0] * zoom, _BRIDGE[1] * zoom
    runs_across = side.h > side.w
    deck = Box.around(*crossing(side), *((length, width) if runs_across else (width, length)))
    painter.rect(deck, "paper")
    for plank in deck.columns(8) if runs_across else deck.rows(8):
        painter.rect(plank, "parchment/relief", "accent", 0.5 * zoom)
    rails = deck.rows(7) if runs_across else deck.columns(7)
    for rail in (rails[0], rails[-1]):
        painter.rect(rail.inset(-0.6 * zoom), "accent", radius=zoom)


def _name_causeway(painter: Painter, causeway: ZoneArea, zoom: float) -> None:
    box = causeway.box
    length, width = max(box.w, box.h), min(box.w, box.h)
    if length > 5 * width and width > _BRIDGE[1]:
        level, upright = causeway.facing // 180 * 180, 90 if box.cx < painter.box.cx else 270
        angle = level if box.w > box.h else upright
        words = Box.around(*box.middle, length * 0.85, width)
        painter.label(f"{causeway.zone.id}: road to your teammate", words, "caption", angle=angle, size=13 * zoom)


def _sea(painter: Painter, open_water: Sequence[Box], title: str, zoom: float) -> None:
    """Paint the open sea. The two roomiest bays get the title, facing their own side, and the next two a compass."""
    random = Random("sea")
    for number, bay in enumerate(open_water):
        room = bay.inset(_SHALLOWS * zoom)
        scale = min(room.w / _TITLE[0], room.h / _TITLE[1], _LARGEST_TITLE * zoom)
        taken = Box(room.cx, room.cy, 0, 0)
        if number < 2 and scale > 0.75:
            taken = Box.around(*room.middle, _TITLE[0] * scale, _TITLE[1] * scale)
            words = column(
                Text(title, "title", align="center", lines=1 if len(title) < 20 else 2),
                flourish(),
                Text(_MOTTO, "caption", align="center"),
                gap="hair",
            )
            painter.put(cartouche(words), taken, angle=180 if bay.cy < painter.box.cy else 0, scale=scale)
        elif number < 4 and min(room.w, room.h) > 2 * _WAVE * zoom:
            radius = min(room.w / 2, room.h / 2, 3 * _WAVE * zoom)
            taken = Box.around(*room.middle, 2 * radius, 2 * radius)
            compass(painter, room.middle, radius)
        if not painter.spares_ink:
            _waves(painter, room, taken, zoom, random)


def _waves(painter: Painter, room: Box, taken: Box, zoom: float, random: Random) -> None:
    size = _WAVE * zoom
    if min(room.w, room.h) < 2 * size:
        return
    for cell in room.grid(max(1, int(room.w / size / 3)), max(1, int(room.h / size / 2))):
        at = cell.cx + random.uniform(-0.7, 0.7) * size, cell.cy + random.uniform(-0.4, 0.4) * size
        if distance(at, taken) > size and random.random() < 0.6:
            painter.stamp(motif("U", random.randrange(VARIANTS), "sea", 0.5), (at[0], at[1] + size / 4), size / SIZE)
