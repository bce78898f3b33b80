"""A piece's zones on a small grid, traced by the same distance rule that the game uses."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.drawing.box import Box, Point
from printkit.drawing.shapes import Drawing
from printkit.drawing.sketch import Sketch
from printkit.sheets.icons import icon
from printkit.sheets.theme import SMALL, TINY, Theme
from printkit.variants.tactics.kit import Distance
from printkit.variants.tactics.numbers import steps_between

# Each kind of zone has a line of its own, as well as a colour.
DASHES: dict[str, tuple[float, ...]] = {
    "move": (),
    "intercept": (3, 1.5),
    "spell": (5, 1.2, 1, 1.2),
    "ability": (1, 1.3),
}
_WIDEST = 12


class Zone(NamedTuple):
    kind: str
    reach: int
    label: str


@lru_cache(maxsize=1024)
def outline(reach: int, distance: Distance, inset: float = 0) -> Sequence[Point]:
    """The edge of the squares within `reach`, in squares from the centre of the middle one."""
    half = [max(dx for dx in range(reach + 1) if steps_between(dx, dy, distance) <= reach) for dy in range(reach + 1)]
    edge = 0.5 - inset
    corner: list[Point] = []
    for dy, dx in enumerate(half):
        if dy == reach or half[dy + 1] != dx:
            corner += [(dx + edge, dy + edge), *([(half[dy + 1] + edge, dy + edge)] if dy < reach else [])]
    right = [(x, -y) for x, y in reversed(corner)] + corner
    return right + [(-x, y) for x, y in reversed(right)]


def draw_zones(
    sketch: Sketch, theme: Theme, zones: Sequence[Zone], centre: Point, cell: float, distance: Distance
) -> None:
    """Widest first, with equal zones drawn one inside the other so that both show."""
    nested = sorted(zones, key=lambda zone: -zone.reach)
    for index, zone in enumerate(nested):
        equals = sum(other.reach == zone.reach for other in nested[:index])
        points = outline(zone.reach, distance, min(0.4, equals * 1.5 / cell))
        color = theme.colors[zone.kind]
        placed = [(centre[0] + x * cell, centre[1] + y * cell) for x, y in points]
        sketch.polygon(placed, None, color, 1.1 if cell > 4 else 0.8, DASHES[zone.kind])


def tint_zones(
    sketch: Sketch, theme: Theme, zones: Sequence[Zone], centre: Point, cell: float, distance: Distance
) -> None:
    for zone in sorted(zones, key=lambda zone: zone.reach)[::-1]:
        points = [(centre[0] + x * cell, centre[1] + y * cell) for x, y in outline(zone.reach, distance)]
        sketch.polygon(points, theme.wash(theme.colors[zone.kind], 0.13))


@lru_cache(maxsize=1024)
def zone_diagram(
    zones: tuple[Zone, ...], middle: str, distance: Distance, theme: Theme, width: float, height: float
) -> Drawing:
    """`middle` names the icon on the centre square; with none, a dot stands for the card itself."""
    sketch = theme.sketch(width, height)
    drawn = [zone for zone in zones if zone.reach <= _WIDEST]
    radius = max([2, *(zone.reach + (zone.reach < 6) for zone in drawn)])
    board, key = sketch.box.cut_left(height, 6)
    board, side = board.inset(0.6), 2 * radius + 1
    cell, centre = board.w / side, (board.cx, board.cy)
    tint_zones(sketch, theme, drawn, centre, cell, distance)
    sketch.grid(board, side, side, theme.line, 0.25 if cell > 4 else 0.12)
    draw_zones(sketch, theme, drawn, centre, cell, distance)
    if middle:
        icon(sketch, middle, centre, cell * 0.75, theme.ink)
    else:
        sketch.circle(centre, cell * 0.28, theme.ink)
    if width > height:
        pitch = min(20, height / (len(zones) + 1))
        rows = Box.around(key.cx, key.cy, key.w, pitch * (len(zones) + 1)).rows(len(zones) + 1)
        for zone, row in zip(zones, rows, strict=False):
            color = theme.colors[zone.kind]
            sketch.line([(row.x, row.cy), (row.x + 11, row.cy)], color, 1.1, DASHES[zone.kind])
            label = zone.label if zone in drawn else f"{zone.label}: not drawn"
            sketch.fit(label, row.cut_left(14)[1], SMALL, "bold", color)
        mark, words = rows[-1].cut_left(11, 3)
        if middle:
            icon(sketch, middle, (mark.cx, mark.cy), 7, theme.ink)
        else:
            sketch.circle((mark.cx, mark.cy), 2.2, theme.ink)
        sketch.fit("your avatar" if middle else "this card", words, TINY, color=theme.muted)
    return sketch.done().stamped()
