"""The one-piece board's shapes. Two zones share a border exactly when the rules connect them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from msgspec import Struct

from printkit.drawing.box import Box, Point, extent
from printkit.drawing.outlines import with_neighbours
from printkit.kit.lengths import MM
from printkit.variants.zones.rules import Zone, ZoneGraph
from printkit.variants.zones.zone_placement import (
    BAND,
    ZoneArea,
    arrange,
    cards_in,
    distance,
    stretched,
    touching_areas,
)

# The width of the margin inside a zone's border, where its coast runs and no card is counted.
ZONE_MARGIN = 5 * MM
# The smallest plot that holds four cards by two, with its margins and its name strip.
_PLOT = (263 * MM, 205 * MM)
_SEA, _CAUSEWAY = 9 * MM, 16 * MM


class BoardPlan(Struct, frozen=True):
    """The one-piece board's size, and where each zone lies on it."""

    width: float
    height: float
    plots: tuple[ZoneArea, ...]
    # The strips of a Stronghold that run round the outside of its Borderland, to meet a teammate's.
    causeways: tuple[ZoneArea, ...]
    # The scale of name strips, margins and lettering.
    zoom: float

    def polygon(self, zone: Zone) -> list[Point]:
        """The corners of a zone's outline, clockwise."""
        return _outline([plot.box for plot in (*self.plots, *self.causeways) if plot.zone == zone])

    @property
    def cards_held(self) -> int:
        """How many cards lie flat in the smallest zone, clear of its name."""
        banks, band = 2 * ZONE_MARGIN * self.zoom, BAND * self.zoom
        return min(cards_in(plot.size[0] - banks, plot.size[1] - banks - band) for plot in self.plots)


def board_plan(realm: ZoneGraph, size: tuple[float, float] | None = None) -> BoardPlan:
    """The plan of a board of this size, or with no size, of the smallest board that is playable."""
    plots = arrange(realm.players, *_PLOT, flush=bool(realm.team_links))
    causeways = list(_causeways(realm, plots))
    least = extent(plot.box for plot in (*plots, *causeways)).inset(-_SEA)
    whole = Box(0, 0, *(size or (least.w, least.h)))
    zoom = min(whole.w / least.w, whole.h / least.h)
    return BoardPlan(whole.w, whole.h, stretched(plots, least, whole), stretched(causeways, least, whole), zoom)


def _causeways(realm: ZoneGraph, plots: Sequence[ZoneArea]) -> Iterator[ZoneArea]:
    by_zone = {plot.zone: plot for plot in plots}
    for one, other in realm.team_links:
        left, right = by_zone[Zone("L", one.seat)], by_zone[Zone("R", other.seat)]
        for home, own, next_door in ((one, left, right), (other, right, left)):
            [(_, join)] = touching_areas(own, [next_door])
            # The strip stops where the two Borderlands meet, so that it touches only its own.
            grown = own.box.inset(-_CAUSEWAY)
            if join.h > join.w:
                grown = (grown.cut_left if join.x > own.box.cx else grown.cut_right)(grown.w - _CAUSEWAY)[0]
            else:
                grown = (grown.cut_top if join.y > own.box.cy else grown.cut_bottom)(grown.h - _CAUSEWAY)[0]
            taken = [plot.box for plot in plots]
            for cell in cells([grown, *taken]):
                if _inside(cell, [grown]) and not _inside(cell, taken):
                    yield ZoneArea(home, cell, own.facing)


def cells(boxes: Sequence[Box]) -> Iterator[Box]:
    """The cells of the grid that the boxes' edges cut the plane into."""
    for (left, right), (top, bottom) in product(*map(pairwise, edges(boxes))):
        yield Box(left, top, right - left, bottom - top)


def edges(boxes: Sequence[Box]) -> tuple[list[float], list[float]]:
    """The sorted x and y positions of the boxes' edges. Edges that differ only by rounding count once."""
    xs = {_snapped(x): x for box in boxes for x in (box.x, box.right)}
    ys = {_snapped(y): y for box in boxes for y in (box.y, box.bottom)}
    return sorted(xs.values()), sorted(ys.values())


def _snapped(length: float) -> float:
    """The length, rounded in two steps so that floating-point error cannot tip a half one way or the other."""
    return round(round(length, 7), 3)


def _inside(cell: Box, boxes: Sequence[Box]) -> bool:
    return any(distance(cell.middle, box) == 0 for box in boxes)


def _outline(boxes: Sequence[Box]) -> list[Point]:
    """The corners of the outline round boxes that join up and leave no hole, from the sides that only one cell has."""
    sides: set[tuple[Point, Point]] = set()
    for cell in cells(boxes):
        if _inside(cell, boxes):
            left, top, right, bottom = map(_snapped, (cell.x, cell.y, cell.right, cell.bottom))
            sides.update(pairwise([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]))
    following = {start: end for start, end in sides if (end, start) not in sides}
    points = [min(following)]
    while following[points[-1]] != points[0]:
        points.append(following[points[-1]])
    turns = with_neighbours(points)
    return [point for before, point, after in turns if before[0] != after[0] and before[1] != after[1]]
