"""The board: land in a framed sea, with its title, key and compass along the foot."""

from random import Random

from printkit.art import map_decorations
from printkit.art.coast import LandOutlines, paint_barrier, paint_border, paint_ripples
from printkit.art.icons import icon
from printkit.art.landscape_motifs import VARIANTS, motif
from printkit.art.ornaments import cartouche, compass, flourish
from printkit.art.pips import pip
from printkit.art.terrain import NAMES, emblem
from printkit.cards.card import COLORS
from printkit.common.report import counted
from printkit.drawing.box import Box, Point, polar
from printkit.layout.elements import Canvas, Element, Grow, Text, column, row
from printkit.layout.painter import Painter
from printkit.sheets.board import board_part
from printkit.sheets.part import Part, PartContext
from printkit.variants.war.rules.grid import column_letters
from printkit.variants.war.sheets.heraldry import RegionMarks, badge, color_pips
from printkit.variants.war.sheets.map_art import Geography, moved, paint_land
from printkit.variants.war.sheets.map_geometry import MapSize, RegionLayout, plot

_WATER = "sea/wash"
# The title and the key are designed at these sizes, and enlarged to the map's foot.
_TITLE, _KEY = (250.0, 84.0), (236.0, 84.0)
# The box for a region's name must be this tall to hold the Top Land's name too.
_TWO_LINES = 26


def map_part(geography: Geography, chart: MapSize) -> Part:
    def face(context: PartContext) -> Element:
        regions = counted(len(geography.places), "region")
        about = f"A campaign over {regions}" if context.title == context.game else f"{context.game} · {regions}"
        return Canvas(_paint, (geography, chart, context.title, about))

    sketch = Canvas(_paint_sketch, (geography, chart))
    return board_part("map", "Map", chart.size, face, chart.side, chart.sea, sketch=sketch)


def _land(geography: Geography, chart: MapSize) -> LandOutlines:
    return geography.shaped(chart.land, plot(chart.side).sway, chart.reach, 4)


def _paint_sketch(painter: Painter, geography: Geography, chart: MapSize) -> None:
    """Paint a simplified map: only the coast, the borders and the colour washes."""
    painter.rect(painter.box.inset(chart.frame), _WATER)
    paint_land(painter, geography, _land(geography, chart), chart.land)


def _paint(painter: Painter, geography: Geography, chart: MapSize, title: str, about: str) -> None:
    water, places, water_width, reach = painter.box.inset(chart.frame), plot(chart.side), chart.water_width, chart.reach
    land = _land(geography, chart)
    foot = water.cut_bottom(chart.foot + water_width - reach)[0].inset(water_width * 0.3, (water_width - reach) * 0.4)
    plate, key, rose = _furniture(foot)
    painter.rect(water, _WATER)
    if rose and not painter.spares_ink:
        painter.lines([_rhumb(rose.middle, step * 11.25, water) for step in range(32)], "sea/relief", 0.5)
    paint_ripples(painter, land.shores, min(water_width * 0.36, chart.side * 0.11), _WATER)
    _open_sea(painter, geography, chart, foot, [box for box in (plate, key, rose) if box])
    kept = (_town(places), places.name, places.badge, places.pips, _spot(places))
    motif_size = max(chart.side * 0.115, min(chart.side * 0.16, 22))
    paint_land(painter, geography, land, chart.land, motif_size, lambda place, square: moved(kept, square))
    for place in geography.places:
        _furnish(painter, place, *moved(kept, geography.square(place.cell, chart.land)))
    _frame(painter, chart)
    words = column(
        Grow(Text(title, "title", align="center"), valign="middle"),
        flourish(),
        Text(about, "subtitle", align="center", lines=1),
        gap="tight",
    )
    painter.put(cartouche(words), plate, scale=max(1, plate.h / _TITLE[1]))
    if key:
        painter.put(cartouche(_key()), key, scale=key.h / _KEY[1])
    if rose:
        north, dial = rose.cut_top(rose.h * 0.15)
        compass(painter, dial.middle, dial.h / 2)
        painter.label("N", north, "name", size=north.h)


def _furniture(foot: Box) -> tuple[Box, Box | None, Box | None]:
    """The places of the title, the key and the compass. A narrow or shallow foot goes without the key."""
    scale = foot.h / _TITLE[1]
    rose, rest = foot.cut_right(foot.h, foot.h * 0.1)
    wide = _TITLE[0] * max(1, scale)
    if rest.w < _TITLE[0] * 0.6:
        return foot, None, None
    if scale >= 0.9 and rest.w >= wide + _KEY[0] * scale * 1.05:
        key, beside = rest.cut_left(_KEY[0] * scale, _KEY[0] * scale * 0.05)
        return Box(max(beside.x, foot.cx - wide / 2), foot.y, wide, foot.h), key, rose
    return Box.around(min(foot.cx, rest.right - min(wide, rest.w) / 2), foot.cy, min(wide, rest.w), foot.h), None, rose


def _town(places: RegionLayout) -> Box:
    return Box.around(*places.deck.middle, places.deck.w * 0.27, places.deck.w * 0.245)


def _spot(places: RegionLayout) -> Box:
    return places.marker.inset(places.marker.w * 0.2)


def _furnish(painter: Painter, place: RegionMarks, town: Box, name: Box, roundel: Box, pips: Box, spot: Box) -> None:
    painter.stamp(place.keep, (town.cx, town.bottom), town.w * 1.18 / map_decorations.SIZE)
    painter.put(badge(place.id), roundel)
    painter.put(color_pips(place.colors), pips)
    painter.put(Canvas(_paint_spot, repeats=True), spot)
    if name.h >= _TWO_LINES:
        land, name = name.cut_bottom(name.h * 0.36)
        painter.label(place.land, land, "flavour", "accent", valign="top", size=land.h * 0.82)
    painter.label(place.name, name, "name", size=min(name.h * 0.88, name.w * 0.14))


def _paint_spot(painter: Painter) -> None:
    box = painter.box
    painter.circle(box.middle, box.w / 2, "paper", "accent/half", 0.6)
    painter.put(icon("flag", color="accent/half"), box.inset(box.w * 0.24))


def _rhumb(start: Point, angle: float, water: Box) -> list[Point]:
    """A rhumb line: from the compass to the frame, at `angle`."""
    ways = zip(polar(1, angle), start, ((water.x, water.right), (water.y, water.bottom)), strict=True)
    length = min((edges[1 if way > 0 else 0] - at) / way for way, at, edges in ways if abs(way) > 1e-6)
    return [start, polar(length, angle, start)]


def _open_sea(painter: Painter, geography: Geography, chart: MapSize, foot: Box, taken: list[Box]) -> None:
    """Ships and waves, in the gaps of the map and along its foot."""
    random, cells = Random(geography.seed), {place.cell for place in geography.places}
    squares = [(row, across) for row in range(chart.rows) for across in range(chart.columns)]
    gaps = [geography.square(cell, chart.land).inset(chart.side * 0.36) for cell in squares if cell not in cells]
    berths = [Box.around(*box.middle, foot.h * 0.7, foot.h * 0.7) for box in foot.columns(int(foot.w / foot.h) or 1)]
    free = [box for box in berths if all(box.right < other.x or box.x > other.right for other in taken)]
    for number, box in enumerate([*free, *gaps]):
        if number % 5 == 1:
            painter.stamp(
                map_decorations.ship(), (box.cx, box.bottom), box.w / map_decorations.SIZE, random.random() < 0.5
            )
        elif not painter.spares_ink:
            at = (box.cx + random.uniform(-0.2, 0.2) * box.w, box.y + box.h * random.uniform(0.4, 1))
            painter.stamp(motif("U", random.randrange(VARIANTS), "sea/half", 0.5), at, box.w / 55)


def _frame(painter: Painter, chart: MapSize) -> None:
    """A band with each column's letter and each row's number, which face whoever sits at that side."""
    box, band, land, side = painter.box, chart.frame, chart.land, chart.side
    painter.rect(box.inset(band / 2), None, "paper", band)
    weight = band / (20 if painter.spares_ink else 9)
    painter.rect(box.inset(weight / 2), None, "ink", weight)
    painter.rect(box.inset(band), None, "ink", weight * 0.4)
    near, size = (band + weight) / 2, band * 0.68
    for number in range(chart.columns):
        for y, angle in ((near, 180), (box.h - near, 0)):
            place = Box.around(land.x + (number + 0.5) * side, y, side, band)
            painter.label(column_letters(number), place, "name", angle=angle, size=size)
    for number in range(chart.rows):
        for x, angle in ((near, 90), (box.w - near, -90)):
            place = Box.around(x, land.y + (number + 0.5) * side, side, band)
            painter.label(str(number + 1), place, "figure", angle=angle, size=size)
    xs = [land.x + step * side for step in range(chart.columns + 1)]
    ys = [land.y + step * side for step in range(chart.rows + 1)]
    for start in (0, box.h - band):
        painter.lines([[(x, start), (x, start + band)] for x in xs], "ink", weight * 0.4)
    for start in (0, box.w - band):
        painter.lines([[(start, y), (start + band, y)] for y in ys], "ink", weight * 0.4)


def _key() -> Element:
    lands = []
    for color in COLORS:
        name = row(pip(color, 10), Text(NAMES[color], "flavour", "ink"), gap="hair")
        lands.append(Grow(column(emblem(color, 26), name, align="center")))
    signs = (
        (Canvas(_paint_sample, (False,), 22, 8), "border"),
        (Canvas(_paint_sample, (True,), 22, 8), "opposed border"),
        (Canvas(_paint_spot, (), 12, 12), "owner’s marker"),
    )
    lines = (row(sign, Text(words, "flavour", "ink"), gap="tight") for sign, words in signs)
    return column(row(*lands), row(*lines, gap="snug", align="center"), gap="easy")


def _paint_sample(painter: Painter, is_opposed: bool) -> None:
    line = ((0, painter.box.cy), (painter.box.w, painter.box.cy))
    if is_opposed:
        paint_barrier(painter, line, 2)
    else:
        paint_border(painter, line, 0.8)
