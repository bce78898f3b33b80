"""The zones' shapes. Two share a border exactly when the rules connect them.

Every corner lies on one lattice of angles, so a shared border is made of the very same points on both sides.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from printkit.drawing.box import Point, polar
from printkit.variants.zones.rules import Realm, Zone

_LEAST_STEPS = 240


class Sector(NamedTuple):
    """Part of a ring. Its ends are in lattice steps, clockwise from the first seat."""

    inner: float
    outer: float
    start: int
    end: int


class BoardPlan:
    def __init__(self, realm: Realm, size: float) -> None:
        self.realm, self.size, count = realm, size, realm.players
        self.centre = (size / 2, size / 2)
        self._half = math.ceil(_LEAST_STEPS / (2 * count))
        self._step = 360 / (2 * count * self._half)
        rim = size / 2 * 0.985
        # With more seats, the Borderlands move outward, where they are wider.
        heart, border = rim * (0.3 + 0.012 * count), rim * (0.7 + 0.004 * count)
        self.sectors = {Zone("H"): Sector(0, heart, 0, 2 * count * self._half)}
        for seat in range(count):
            middle, home = 2 * seat * self._half, Zone("S", seat)
            # A gap keeps Strongholds apart unless they are teammates'.
            before, after = (
                self._half - (0 if Zone("S", (seat + side) % count) in realm.connected_to(home) else 2 + 6 // count)
                for side in (-1, 1)
            )
            self.sectors[home] = Sector(border, rim, middle - before, middle + after)
            self.sectors[Zone("L", seat)] = Sector(heart, border, middle, middle + self._half)
            self.sectors[Zone("R", seat)] = Sector(heart, border, middle - self._half, middle)

    def seat_angle(self, seat: int) -> float:
        return 360 * seat / self.realm.players

    def polygon(self, zone: Zone) -> list[Point]:
        return self.outline(self.sectors[zone])

    def outline(self, sector: Sector) -> list[Point]:
        steps = range(sector.start, sector.end + 1)
        if not sector.inner:
            return [self._point(sector.outer, step) for step in steps[:-1]]
        return [self._point(sector.outer, s) for s in steps] + [self._point(sector.inner, s) for s in reversed(steps)]

    def label_spot(self, zone: Zone) -> tuple[Point, float]:
        """The centre and radius of a circle that lies inside the zone."""
        sector = self.sectors[zone]
        if zone.seat is None:
            return self.centre, sector.outer
        depth = (sector.outer - sector.inner) / 2
        if zone.kind == "S":
            angle, half_angle = self.seat_angle(zone.seat), (self._half - 2) * self._step
        else:
            angle, half_angle = (sector.start + sector.end) / 2 * self._step, self._half * self._step / 2
        sine = math.sin(math.radians(min(90, half_angle)))
        radius = min(depth, sector.outer * sine / (1 + sine))
        return polar(sector.outer - radius, angle, self.centre), radius

    def cards_held(self, zone: Zone, width: float, height: float) -> int:
        """How many cards lie flat in the zone without touching its edge, in straight rows, either way round."""
        sector = self.sectors[zone]
        tries = ((w, h, h * shift / 4) for w, h in ((width, height), (height, width)) for shift in range(4))
        return max(sum(self._row(sector, top, w, h) for top in _rows(sector, h, shift)) for w, h, shift in tries)

    def _row(self, sector: Sector, top: float, width: float, height: float) -> int:
        """With the sector pointing down from the origin, the cards that fit between two heights."""
        near, far = (
            (0 if top < 0 < top + height else min(abs(top), abs(top + height))),
            max(abs(top), abs(top + height)),
        )
        reach = math.sqrt(max(0, sector.outer**2 - far**2))
        if sector.inner:
            half_angle = math.radians((sector.end - sector.start) * self._step / 2)
            reach = min(reach, max(0, top) * math.tan(half_angle))
        hole = math.sqrt(max(0, sector.inner**2 - near**2))
        return 2 * int(max(0, reach - hole) / width) if hole else int(2 * reach / width)

    def _point(self, radius: float, step: int) -> Point:
        x, y = polar(radius, step % (2 * self.realm.players * self._half) * self._step, self.centre)
        return round(x, 3), round(y, 3)


def _rows(sector: Sector, height: float, shift: float) -> Iterator[float]:
    top = sector.outer - height - shift
    while top >= -sector.outer:
        yield top
        top -= height
