"""What is drawn in a zone, under the cards: its landmark, its country, and a signed road to each neighbour."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct

from printkit.art import zone_landmarks
from printkit.art.curves import smooth
from printkit.art.landscape_motifs import SIZE, VARIANTS, motif
from printkit.decks.seats import Seat
from printkit.drawing.box import Box, Point
from printkit.layout.painter import Painter
from printkit.variants.zones.rules import Kind, ZoneGraph
from printkit.variants.zones.zone_label import ZoneLabel, zone_tone
from printkit.variants.zones.zone_placement import ZoneArea, crossing, distance, touching_areas

# By kind of zone: its landmarks, which its plots take in turn; the terrain in clumps; and the terrain between them.
_COUNTRY: dict[Kind, tuple[tuple[str, ...], str, str]] = {
    "S": (("castle",), "R", "G"),
    "L": (("watchtower",), "G", "B"),
    "R": (("camp",), "G", "C"),
    "H": (("great tree", "mill"), "W", "G"),
}
_TONES = {"G": "green", "B": "green", "W": "white", "R": "colorless", "C": "colorless"}
_ROAD, _MOTIF, _SIGN, _STEPS = 11.0, 34.0, (30.0, 17.0), 12
# Below this scale, signs would crowd a plot.
_LEAST_SIGNED = 0.45


class Exit(NamedTuple):
    """Where a road leaves a plot, as shares of its width and height. A road within one zone has no sign."""

    at: Point
    sign: str


class ZoneView(Struct, frozen=True):
    """What one plot of a zone shows: its label, and the roads that leave it."""

    label: ZoneLabel
    exits: tuple[Exit, ...]
    # Which of its zone's plots this is, from 0.
    part: int


def plot_view(plot: ZoneArea, plots: Sequence[ZoneArea], realm: ZoneGraph, seats: Sequence[Seat]) -> ZoneView:
    zone = plot.zone
    if zone.seat is None:
        label = ZoneLabel(zone, None, "Common to all", ("Every Borderland",))
    else:
        seat, connects = seats[zone.seat], tuple(other.id for other in realm.connected_to(zone))
        label = ZoneLabel(zone, seat.livery, _with_team(seat), connects)
    exits = (
        Exit(plot.seen(crossing(side)), "" if other.zone == zone else other.zone.id)
        for other, side in touching_areas(plot, plots)
    )
    return ZoneView(label, tuple(exits), [other for other in plots if other.zone == zone].index(plot))


def _with_team(seat: Seat) -> str:
    return f"{seat.name} · {seat.team}" if seat.team else seat.name


def landmark_name(view: ZoneView) -> str:
    names = _COUNTRY[view.label.zone.kind][0]
    return names[view.part % len(names)]


def paint_scenery(painter: Painter, view: ZoneView, plot: Box, field: Box, zoom: float) -> None:
    """Paint a plot's landmark, terrain and roads. Roads run to the edges of `plot`; the rest keeps inside `field`."""
    _, grouped, between = _COUNTRY[view.label.zone.kind]
    scale = min(field.w * 0.6 / zone_landmarks.WIDTH, field.h * 0.58 / zone_landmarks.HEIGHT)
    foot = (field.cx, field.cy + zone_landmarks.HEIGHT * scale * 0.42)
    site = Box.around(*field.middle, zone_landmarks.WIDTH * scale * 0.92, zone_landmarks.HEIGHT * scale * 0.95)
    ends = [(plot.x + x * plot.w, plot.y + y * plot.h) for (x, y), _ in view.exits]
    roads = [_road(foot, end, way.at, field) for end, way in zip(ends, view.exits, strict=True)]
    lines = [step for road in roads for step in smooth(road)]
    if lines:
        painter.path(lines, None, "accent/half", _ROAD * zoom)
        painter.path(lines, None, "parchment/field", (_ROAD - 1.4) * zoom)
    random = Random(f"{view.label.zone.id}/{view.part}")
    _country(painter, field, site, [point for road in roads for point in road], (grouped, between), zoom, random)
    painter.stamp(zone_landmarks.landmark(landmark_name(view), zone_tone(view.label.livery)), foot, scale)
    if zoom >= _LEAST_SIGNED:
        for (x, y), way in zip(ends, view.exits, strict=True):
            if way.sign:
                _signpost(painter, way.sign, (x, y), field, zoom)


def _road(hub: Point, end: Point, share: Point, field: Box) -> list[Point]:
    """The points of a road from `hub` to `end`. It meets the edge square on, to line up with the next plot's road."""
    if share[0] in (0, 1):
        pull = (end[0] + (hub[0] - end[0]) * 0.45, end[1])
    else:
        pull = (end[0], end[1] + (hub[1] - end[1]) * 0.85)
    # A road to the far side starts behind the landmark, and one to the near side at its gate.
    before, behind = (hub[0], hub[1] + field.h * 0.14), ((hub[0] + end[0] * 2) / 3, hub[1] - field.h * 0.12)
    start = before if end[1] > hub[1] else behind

    def at(t: float) -> Point:
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
        x, y = (sum(w * p[axis] for w, p in zip(weights, (hub, start, pull, end), strict=True)) for axis in (0, 1))
        return x, y

    return [at(step / 2 / _STEPS) for step in range(2 * _STEPS + 1)]


def _country(
    painter: Painter,
    field: Box,
    site: Box,
    road: Sequence[Point],
    terrains: tuple[str, str],
    zoom: float,
    random: Random,
) -> None:
    """Scatter terrain motifs, thickest towards the corners, and clear of the landmark and the roads."""
    size = _MOTIF * zoom * (1.35 if terrains[0] == "R" else 1)
    area = field.inset(size * 0.62)
    pitch = size * (0.6 if terrains[0] == "G" else 0.8)
    phase, rows = random.uniform(0, math.tau), area.rows(max(1, int(area.h / pitch * 1.15)))
    for number, line in enumerate(rows):
        for cell in line.inset(number % 2 * pitch / 2, 0).columns(max(1, int(area.w / pitch) - number % 2)):
            x, y = cell.cx + random.uniform(-0.3, 0.3) * pitch, cell.cy + random.uniform(-0.3, 0.3) * pitch
            across, down = (x - field.cx) / field.w * 2, (y - field.cy) / field.h * 2
            thick = math.hypot(across, down) + 0.22 * math.sin(across * 4 + phase) * math.cos(down * 3 - phase)
            chance, variant, grown = random.random(), random.randrange(VARIANTS), random.uniform(0.8, 1)
            if distance((x, y), site) < size * 0.2 or any(math.dist((x, y), at) < size * 0.78 for at in road):
                continue
            in_group = thick > (1.18 if painter.spares_ink else 0.96)
            if in_group or chance < (0.03 if painter.spares_ink else 0.08):
                terrain = terrains[0] if in_group else terrains[1]
                art = motif(terrain, variant, _TONES[terrain], 0.5)
                painter.stamp(art, (x, y + size * 0.42), (size if in_group else _MOTIF * zoom) / SIZE * grown)


def _signpost(painter: Painter, sign: str, at: Point, field: Box, zoom: float) -> None:
    width, height = _SIGN[0] * zoom, _SIGN[1] * zoom
    room = field.inset(width * 0.75, height * 0.9)
    plate = Box.around(min(max(at[0], room.x), room.right), min(max(at[1], room.y), room.bottom), width, height)
    painter.rect(plate, "paper", "accent", 0.9 * zoom, 3 * zoom)
    painter.label(sign, plate, "label", size=height * 0.68)
