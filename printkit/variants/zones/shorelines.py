"""The shores of the board's zones, and the open sea between them."""

import math
from collections.abc import Sequence
from itertools import combinations
from random import Random

from printkit.drawing.box import Box, Point
from printkit.drawing.outlines import sides
from printkit.kit.lengths import MM
from printkit.variants.zones.geometry import edges
from printkit.variants.zones.zone_placement import distance

_PITCH, _CHANNEL, _RIPPLE, _HEADLAND = 11 * MM, 2.2 * MM, 0.9 * MM, 20 * MM


def shore(polygon: Sequence[Point], others: Sequence[Box], frame: Box, zoom: float, random: Random) -> list[Point]:
    """A zone's shoreline: just inside `polygon` along a border, to leave a river, and out in headlands by open sea."""
    pitch = _PITCH * zoom
    points: list[Point] = []
    waves = [(rate, random.uniform(0, math.tau)) for rate in (0.33, 0.8, 1.9)]
    for (ax, ay), (bx, by) in sides(polygon):
        length = math.hypot(bx - ax, by - ay)
        outward, count = ((by - ay) / length, (ax - bx) / length), max(1, round(length / pitch))
        for step in range(count):
            along = (step + 0.5) / count
            x, y = ax + (bx - ax) * along, ay + (by - ay) * along
            ahead = x + outward[0] * _HEADLAND * zoom, y + outward[1] * _HEADLAND * zoom
            to_frame = min(ahead[0] - frame.x, frame.right - ahead[0], ahead[1] - frame.y, frame.bottom - ahead[1])
            # A headland dies away towards a corner, a neighbour and the frame.
            room = min(
                _HEADLAND * zoom,
                min(along, 1 - along) * length * 0.6,
                min(distance((x, y), box) for box in others) * 0.4,
                (to_frame + _HEADLAND * zoom) * 0.5,
            )
            wave = sum(math.sin(len(points) * rate + phase) for rate, phase in waves)
            out = room * (0.5 + wave / 6) + (_RIPPLE * wave / 2.5 - _CHANNEL) * zoom
            points.append((x + outward[0] * out, y + outward[1] * out))
    return points


def bays(frame: Box, land: Sequence[Box]) -> list[Box]:
    """Oblongs of open sea that do not overlap, the roomiest first."""
    xs, ys = edges([frame, *land])
    found = []
    for left, right in combinations(xs, 2):
        across = sorted((box.y, box.bottom) for box in land if box.x < right - 0.01 and box.right > left + 0.01)
        top = frame.y
        for start, end in (*across, (ys[-1], ys[-1])):
            if start > top + 0.01:
                found.append(Box(left, top, right - left, start - top))
            top = max(top, end)
    apart: list[Box] = []
    for bay in sorted(found, key=lambda bay: (-round(min(bay.w, bay.h * 2)), -round(bay.w * bay.h), -bay.y, bay.x)):
        if all(min(bay.within(other).w, bay.within(other).h) < 0.01 for other in apart):
            apart.append(bay)
    return apart
