"""Where the zones lie on a table: oblongs laid like bricks, so that two touch along a side only if they connect.

The Heartlands are a row, ringed by the Borderlands. Each Stronghold lies outside the ring, against its own two.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printkit.drawing.box import Box, Point
from printkit.kit.lengths import MM
from printkit.sheets.stat_card import CARD
from printkit.variants.zones.rules import HEARTLANDS, Zone

# The cards that a zone must hold to be playable: it soon has two or three lands, and the creatures of two sides.
ENOUGH_CARDS = 8
# The height of the strip at a zone's near edge that names it. No card is counted as lying on it.
BAND = 18.5 * MM
_SLACK = 0.01


class ZoneArea(NamedTuple):
    """A plot: the rectangle that a zone takes on the table, or one of the equal parts of a large zone."""

    zone: Zone
    box: Box
    # The side that it is read from, in degrees clockwise from the bottom.
    facing: int

    @property
    def size(self) -> tuple[float, float]:
        """The plot's width and height, as seen from the side that it is read from."""
        return (self.box.h, self.box.w) if self.facing % 180 else (self.box.w, self.box.h)

    def seen(self, point: Point) -> Point:
        """A point on the table as the plot's reader sees it, in shares of the plot's width and height."""
        x, y = (point[0] - self.box.x) / self.box.w, (point[1] - self.box.y) / self.box.h
        for _ in range(self.facing // 90):
            x, y = y, 1 - x
        return round(x, 3), round(y, 3)


def arrange(players: int, width: float, height: float, flush: bool = False) -> list[ZoneArea]:
    """Every zone's plots, all of one size and wider than tall, laid round the origin.

    With `flush`, a lone plot at an end of the ring is lengthened to line up with the next player's.
    """
    doubled = players % 2 == 0 and players > 2
    across = players - (2 if doubled else 1)
    xs = [(column - across / 2) * width for column in range(across)]
    west, east = xs[0], -xs[0]
    bottom = [(Box(x, height / 2, width, height), 0) for x in xs]
    top = [(Box(x, -1.5 * height, width, height), 180) for x in xs]
    if doubled:
        left = [(Box(west - width, 0, width, height), 0), (Box(west - width, -height, width, height), 180)]
        right = [(Box(east, -height, width, height), 180), (Box(east, 0, width, height), 0)]
    else:
        reach = 1.5 * height if flush else width / 2
        left = [(Box(west - height, -reach, height, reach + width / 2), 90)]
        right = [(Box(east, -reach, height, reach + width / 2), 270)]
    ring = [bottom[0], *left, *top, *right, *reversed(bottom[1:])]
    plots = []
    for seat in range(players):
        on_right, on_left = ZoneArea(Zone("R", seat), *ring[2 * seat]), ZoneArea(Zone("L", seat), *ring[2 * seat + 1])
        plots += [_stronghold(seat, (on_left, on_right), east, width, height), on_left, on_right]
    middle = (Box(x, -height / 2, width, height) for x in xs)
    return plots + [ZoneArea(HEARTLANDS, box, 180 if at % 2 else 0) for at, box in enumerate(middle)]


def _stronghold(
    seat: int, borderlands: tuple[ZoneArea, ZoneArea], east: float, width: float, height: float
) -> ZoneArea:
    """A Stronghold's plot: behind its two Borderlands if they are in a row, or else in the corner that they make."""
    in_row, outer = sorted(borderlands, key=lambda plot: abs(plot.box.cx))
    corner = east if outer.box.cx > 0 else -east - width
    x = corner if abs(outer.box.cx) > east else (in_row.box.x + outer.box.x) / 2
    y = outer.box.y - height if in_row.facing else outer.box.bottom
    return ZoneArea(Zone("S", seat), Box(x, y, width, height), in_row.facing)


def stretched(plots: Sequence[ZoneArea], source: Box, target: Box) -> tuple[ZoneArea, ...]:
    """The plots as they lie once `source` is stretched over `target`."""
    sx, sy = target.w / source.w, target.h / source.h

    def moved(box: Box) -> Box:
        return Box(target.x + (box.x - source.x) * sx, target.y + (box.y - source.y) * sy, box.w * sx, box.h * sy)

    return tuple(plot._replace(box=moved(plot.box)) for plot in plots)


def touching_areas(plot: ZoneArea, plots: Iterable[ZoneArea]) -> Iterator[tuple[ZoneArea, Box]]:
    """The plots that `plot` touches along a side, each with that side as a box of no width or no height."""
    for other in plots:
        shared = plot.box.within(other.box)
        if abs(min(shared.w, shared.h)) < _SLACK < max(shared.w, shared.h):
            yield other, shared


def shared_borders(plots: Sequence[ZoneArea]) -> Iterator[Box]:
    """Each side where two zones meet, once."""
    for at, plot in enumerate(plots):
        yield from (side for other, side in touching_areas(plot, plots[:at]) if other.zone != plot.zone)


def crossing(side: Box) -> Point:
    """Where the road crosses a shared side: off centre along a row, so that it passes beside the landmarks."""
    return side.x + side.w * 0.22, side.cy


def distance(point: Point, box: Box) -> float:
    x, y = point
    return math.hypot(max(box.x - x, 0, x - box.right), max(box.y - y, 0, y - box.bottom))


def cards_in(width: float, height: float) -> int:
    """How many cards lie flat in an area, in straight rows and all the same way round."""
    ways = ((CARD.w, CARD.h), (CARD.h, CARD.w))
    return max(int(max(0, width + _SLACK) / w) * int(max(0, height + _SLACK) / h) for w, h in ways)
