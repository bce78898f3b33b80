"""The centre mat: a dry lake in broken country, with a place for the creatures bound for each seat."""

import math
from random import Random

from printkit.art.colors import livery_color
from printkit.art.curves import smooth
from printkit.art.landscape_motifs import SIZE, VARIANTS
from printkit.art.ornaments import cartouche, flourish, neatline
from printkit.drawing.box import Box, Point, Step, polar
from printkit.drawing.outlines import between
from printkit.layout.elements import Canvas, Element, FirstThatFits, Grow, Panel, Sized, Text, Turned, column, row
from printkit.layout.painter import Painter
from printkit.sheets.stat_card import CARD
from printkit.variants.allegiances.art import landmark
from printkit.variants.seated.rules.seat_ring import SeatRing
from printkit.variants.seated.sheets.heraldry import banner, livery_of, shield

_BAND, _RIM, _LEAST_HEART, _PLATE, _CRACK = 26.0, 9.0, 165.0, (186.0, 92.0), 19.0
_BAY = Box(0, 0, CARD.w + 2, CARD.h + 2 + _BAND)
_RULE = "A creature on a journey waits here, where any player can affect it. It arrives at the next upkeep, anyone’s."
# Each landmark's kind, its width, and how often a place is tried for it. The largest come first, to find room.
_LANDMARKS = (
    ("mesa", 104, 8),
    ("tree", 62, 16),
    ("mesa", 68, 24),
    ("tree", 44, 24),
    ("bones", 50, 14),
    ("stones", 40, 30),
    ("scree", 34, 110),
)
# The landmarks round a team's banner: kind, then x, y and size as shares of the picture.
_CAMP = (("mesa", 0.58, 0.3, 0.42), ("tree", 0, 0.4, 0.4), ("scree", 0.3, 0.66, 0.32), ("bones", 0.66, 0.66, 0.28))


def natural_size(players: int) -> float:
    """The least width of mat at which every seat's place holds a real card."""
    heart = max(_LEAST_HEART, _BAY.w / 2 / math.tan(math.pi / max(3, players)))
    return 2 * (heart + _BAY.h + 2 * _RIM)


def wasteland(ring: SeatRing, seed: int) -> Canvas:
    """The mat's picture. It names no player and keeps every seat, so one print lasts however the table changes."""
    return Canvas(_paint, (tuple((livery_of(chair), chair.team_title) for chair in ring.chairs), seed))


def _paint(painter: Painter, seats: tuple[tuple[int, str], ...], seed: int) -> None:
    # A smaller mat shrinks the places. A larger one keeps them card-sized, and opens up the middle.
    box, random = painter.box, Random(seed)
    scale, centre = min(1, box.w / natural_size(len(seats))), box.middle
    heart = box.w / 2 - (_BAY.h + 2 * _RIM) * scale
    painter.rect(box.inset(_RIM * scale), "parchment/wash")
    if not painter.spares_ink:
        _drifts(painter, box.inset(_RIM * scale), random)
    _dry_lake(painter, centre, heart * 0.88, max(_CRACK * scale, heart / 14), random)
    _country(painter, len(seats), heart, max(scale, box.w / natural_size(15)), scale, random)
    for at, (livery, team) in enumerate(seats):
        angle = 360 * at / len(seats)
        trail = [
            polar(heart * step / 6, angle + random.uniform(-4, 4) * (6 - step) / 3, centre) for step in range(1, 7)
        ]
        painter.path(smooth(trail), None, "paper", 7 * scale)
        painter.path(smooth(trail), None, livery_color(livery), 2.2 * scale, (5 * scale, 6 * scale))
        place = Box.around(*polar(heart + _BAY.h * scale / 2, angle, centre), _BAY.w * scale, _BAY.h * scale)
        painter.put(_bay(at + 1, livery, team), place, angle=angle, scale=scale)
    title, zoom = Text("The Wasteland", "title", align="center", lines=1), heart / 215
    plate = cartouche(column(Turned(title, 180), flourish(), title))
    painter.put(plate, Box.around(*centre, _PLATE[0] * zoom, _PLATE[1] * zoom), scale=zoom)
    neatline(painter, box, _RIM * scale / 2.4)


def _drifts(painter: Painter, box: Box, random: Random) -> None:
    """Paint ripples of windblown sand, in rings about the middle."""
    ripples: list[Step] = []
    for _ in range(int(box.w * 0.9)):
        far, angle = box.w * random.uniform(0.04, 0.5) ** 0.5, random.uniform(0, 360)
        turn = math.degrees(random.uniform(5, 13) / far)
        points = [polar(far + step % 2 * 2, angle + step * turn, box.middle) for step in range(4)]
        if all(box.x < x < box.right and box.y < y < box.bottom for x, y in points):
            ripples += smooth(points)
    painter.path(ripples, None, "parchment/half", 0.6)


def _dry_lake(painter: Painter, centre: Point, radius: float, cell: float, random: Random) -> None:
    swells = [(waves, random.uniform(0, math.tau)) for waves in (3, 5, 8, 13, 21)]

    def bank(angle: float, out: float = 0) -> Point:
        swell = sum(math.sin(math.radians(angle) * waves + phase) / (waves + 6) for waves, phase in swells)
        return polar(radius * (1 + swell * 0.2 + out), angle, centre)

    painter.path(smooth([bank(angle) for angle in range(0, 360, 3)], closed=True), "parchment/field", "accent", 1.6)
    hachures = (
        [bank(step / 1.5), bank(step / 1.5, -random.uniform(0.02, 0.05 + step % 2 * 0.04))] for step in range(540)
    )
    painter.lines(hachures, "accent/half", 0.5)
    _cracks(painter, centre, radius, cell, random)


def _cracks(painter: Painter, centre: Point, radius: float, cell: float, random: Random) -> None:
    """Paint cracks in the mud, along a honeycomb whose corners are shifted at random."""
    reach = range(-int(radius / cell * 1.2) - 1, int(radius / cell * 1.2) + 2)
    corners = {
        (x, y): (
            centre[0] + (x + random.uniform(-0.33, 0.33)) * cell * 0.87,
            centre[1] + (y * 1.5 + (x + y) % 2 * 0.5 + random.uniform(-0.33, 0.33)) * cell,
        )
        for x in reach
        for y in reach
    }
    for (x, y), start in corners.items():
        for end in filter(None, (corners.get((x + 1, y)), corners.get((x, y + 1)) if (x + y) % 2 else None)):
            if max(math.dist(start, centre), math.dist(end, centre)) < radius * 0.88:
                kx, ky = (middle + random.uniform(-0.12, 0.12) * cell for middle in between(start, end))
                gape = random.uniform(0.015, 0.03 if painter.spares_ink else 0.09) * cell
                painter.polygon([start, (kx, ky), end, (kx + gape, ky + gape)], "accent/half", "accent/half", 0.3)


def _country(painter: Painter, seats: int, heart: float, zoom: float, scale: float, random: Random) -> None:
    """Scatter the landmarks. Each is turned outwards, so that every player sees their own side of the mat upright."""
    box, centre = painter.box, painter.box.middle
    standing: list[tuple[float, Point, str]] = []

    def is_clear(at: Point, half: float) -> bool:
        far, angle = math.dist(at, centre), math.atan2(centre[0] - at[0], at[1] - centre[1])
        off = (angle + math.pi / seats) % (math.tau / seats) - math.pi / seats
        aside, out = abs(far * math.sin(off)), far * math.cos(off)
        if far <= heart + half or (aside < _BAY.w * scale / 2 + half and out < heart + _BAY.h * scale + half):
            return False
        return all(math.dist(at, other) > (half + wide / 2) * 0.92 for wide, other, _ in standing)

    for kind, width, tries in _LANDMARKS:
        half = width * zoom / 2
        room = box.inset(_RIM * scale + half * 1.35)
        for _ in range(tries * (2 if painter.spares_ink else 5)):
            at = (random.uniform(room.x, room.right), random.uniform(room.y, room.bottom))
            if is_clear(at, half):
                standing.append((2 * half, at, kind))
    for wide, at, kind in sorted(standing, key=lambda each: math.dist(each[1], centre)):
        angle = math.degrees(math.atan2(centre[0] - at[0], at[1] - centre[1]))
        art = landmark(kind, random.randrange(VARIANTS))
        painter.put(art, Box.around(*at, wide, wide), angle=angle, scale=wide / SIZE)


def _bay(seat: int, livery: int, team: str) -> Element:
    """The place where creatures bound for one seat wait. The label at its foot stays in sight below a card."""
    color, view = livery_color(livery), Grow(Canvas(_paint_camp, (livery, seat % VARIANTS)))
    bound = Text(f"Bound for seat {seat}", "heading", color, "center")
    whole = column(bound, flourish(color), view, Text(_RULE, "caption", "ink", "center"), gap="snug")
    name = Text(f"Seat {seat} · {team}", "heading", color, lines=1)
    foot = row(shield(livery, str(seat), _BAND * 0.7), name, gap="easy", align="center")
    label = FirstThatFits((foot, Text(str(seat), "heading", color, "center")))
    slot = Panel(FirstThatFits((whole, column(view))), "clearing")
    return Panel(column(Grow(slot), Sized(label, None, _BAND)), "camp", color)


def _paint_camp(painter: Painter, livery: int, variant: int) -> None:
    """Paint the team's banner among landmarks, as the picture in a seat's place."""
    view = painter.box.fitted(1, 1)

    def place(x: float, y: float, width: float, height: float) -> Box:
        return Box(view.x + view.w * x, view.y + view.h * y, view.w * width, view.h * height)

    for kind, x, y, side in _CAMP:
        painter.put(landmark(kind, variant), place(x, y, side, side), scale=view.w * side / SIZE)
    pole = place(0.492, 0.1, 0.016, 0.8)
    painter.rect(pole, "accent")
    painter.put(banner(livery), place(0.34, 0.14, 0.32, 0.46))
