"""A small map of the zones, for the plan of the table, the player aids and the rule sheet."""

from collections.abc import Sequence

from msgspec import Struct

from printkit.decks.seats import Seat
from printkit.drawing.box import Box, Point, extent
from printkit.layout.elements import Canvas, Paint
from printkit.layout.painter import Painter
from printkit.variants.zones.rules import Zone, ZoneGraph
from printkit.variants.zones.zone_label import zone_fill, zone_ink
from printkit.variants.zones.zone_placement import ZoneArea, stretched

_LARGEST_ID, _LINK_ROOM = 13.0, 0.3


class SmallMap(Struct, frozen=True):
    """A diagram of the table, with one box for each zone. `links` joins teammates' Strongholds."""

    plots: tuple[ZoneArea, ...]
    links: tuple[tuple[Zone, Zone], ...]
    # Each player's livery, in chair order.
    liveries: tuple[int, ...]

    def livery(self, zone: Zone) -> int | None:
        return None if zone.seat is None else self.liveries[zone.seat]

    @property
    def bounds(self) -> Box:
        """The box round the whole map, with room outside for the lines between teammates."""
        whole = extent(plot.box for plot in self.plots)
        return whole.inset(-min(self.plots[0].size) * _LINK_ROOM) if self.links else whole

    def turned_to(self, chair: int) -> "SmallMap":
        """The map turned so that this chair's side of the table is at the bottom."""
        if not next(plot.facing for plot in self.plots if plot.zone == Zone("S", chair)):
            return self
        plots = (
            plot._replace(box=Box(-plot.box.right, -plot.box.bottom, plot.box.w, plot.box.h)) for plot in self.plots
        )
        return SmallMap(tuple(plots), self.links, self.liveries)

    def boxes(self, room: Box) -> dict[Zone, Box]:
        whole = self.bounds
        return {plot.zone: plot.box for plot in stretched(self.plots, whole, room.fitted(whole.w, whole.h))}


def small_map(realm: ZoneGraph, plots: Sequence[ZoneArea], seats: Sequence[Seat]) -> SmallMap:
    merged = (
        ZoneArea(zone, extent(plot.box for plot in own), own[0].facing)
        for zone in realm.zones
        if (own := [plot for plot in plots if plot.zone == zone])
    )
    return SmallMap(tuple(merged), tuple(realm.team_links), tuple(seat.livery for seat in seats))


def owners_map(table: SmallMap, height: float | None = None) -> Canvas:
    return Canvas(_paint_owners, (table,), None, height)


def reach_map(table: SmallMap, realm: ZoneGraph, start: Zone, height: float | None = None) -> Canvas:
    """A map of what `start` reaches: that zone is dark, and those within its reach are shaded."""
    return Canvas(_paint_reach, (table, tuple(realm.reach(start).items())), None, height)


def paint_owners(painter: Painter, table: SmallMap, room: Box) -> dict[Zone, Box]:
    """Paint the zones in their owners' colours, without names, and return each zone's box."""
    boxes = table.boxes(room)
    paint_links(painter, table, boxes)
    for zone, box in boxes.items():
        livery, is_home = table.livery(zone), zone.kind == "S"
        _tile(painter, box, zone_fill(zone, livery), zone_ink(livery), 1.1 if is_home else 0.5)
    return boxes


def paint_links(painter: Painter, table: SmallMap, boxes: dict[Zone, Box]) -> None:
    """Paint a dashed line round the outside, from each teammate's Stronghold to the next."""
    whole, step = extent(boxes.values()), min(boxes[Zone("S", 0)].w, boxes[Zone("S", 0)].h) * _LINK_ROOM * 0.7
    for one, other in table.links:
        a, b = boxes[one], boxes[other]
        via: list[Point]
        if (a.cy < whole.cy) == (b.cy < whole.cy):
            y = min(a.y, b.y) - step if a.cy < whole.cy else max(a.bottom, b.bottom) + step
            lean = a.w / 4 if a.cx < b.cx else -a.w / 4
            via = [(a.cx + lean, a.cy), (a.cx + lean, y), (b.cx - lean, y), (b.cx - lean, b.cy)]
        else:
            x = whole.x - step if a.cx + b.cx < 2 * whole.cx else whole.right + step
            via = [a.middle, (x, a.cy), (x, b.cy), b.middle]
        painter.line(via, "ink", 0.9, (2.2, 1.4))


def _paint_owners(painter: Painter, table: SmallMap) -> None:
    for zone, box in paint_owners(painter, table, painter.box).items():
        _name(painter, zone, box, "label", "ink")


def _paint_reach(painter: Painter, table: SmallMap, reach: tuple[tuple[Zone, int], ...]) -> None:
    steps, boxes = dict(reach), table.boxes(painter.box)
    shade = "accent/shade" if painter.spares_ink else "parchment/half"
    paint_links(painter, table, boxes)
    for zone, box in boxes.items():
        if zone in steps:
            _tile(painter, box, shade if steps[zone] else "accent", "accent", 0.7)
            _name(painter, zone, box, "label", "ink" if steps[zone] else "paper")
        else:
            _tile(painter, box, "paper", "line", 0.4)
            _name(painter, zone, box, "small", "muted")


def _tile(painter: Painter, box: Box, fill: Paint, ink: Paint, weight: float) -> None:
    side = min(box.w, box.h)
    painter.rect(box.inset(max(0.5, side * 0.025)), fill, ink, weight, side * 0.12)


def _name(painter: Painter, zone: Zone, box: Box, style: str, ink: Paint) -> None:
    painter.label(zone.id, box.inset(-1), style, ink, size=min(_LARGEST_ID, min(box.w, box.h) * 0.42))
