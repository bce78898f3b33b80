"""The land as it is drawn at any size: on the board, on the overview and in the rules."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct

from printkit.art.coast import CoastShape, LandOutlines, paint_barrier, paint_border, paint_shores, shape_land
from printkit.art.terrain_areas import TerrainArea, facings
from printkit.drawing.box import Box
from printkit.drawing.shapes import Stamp, polyline
from printkit.layout.painter import Painter
from printkit.variants.war.rules.campaign import Campaign
from printkit.variants.war.rules.grid import Cell
from printkit.variants.war.sheets.heraldry import RegionMarks


class Geography(Struct, frozen=True, cache_hash=True):
    """The map less its owners, Mages and decks, so that play never changes it."""

    places: tuple[RegionMarks, ...]
    opposed: tuple[tuple[Cell, Cell], ...]
    seed: int

    @classmethod
    def of(cls, campaign: Campaign, seed: int) -> "Geography":
        return cls(tuple(map(RegionMarks.of, campaign.regions)), tuple(campaign.opposed), seed)

    @property
    def rows(self) -> int:
        return max(place.cell[0] for place in self.places) + 1

    @property
    def columns(self) -> int:
        return max(place.cell[1] for place in self.places) + 1

    def shaped(self, area: Box, sway: tuple[float, float], reach: float, detail: int) -> LandOutlines:
        """The outlines of the land, with the map's grid filling `area`."""
        shaping = CoastShape(area.w / self.columns, sway, reach, self.seed, detail, (area.x, area.y))
        return shape_land([place.cell for place in self.places], shaping)

    def square(self, cell: Cell, area: Box) -> Box:
        side = area.w / self.columns
        return Box(area.x + cell[1] * side, area.y + cell[0] * side, side, side)


def paint_land(
    painter: Painter,
    geography: Geography,
    land: LandOutlines,
    area: Box,
    motif: float = 0,
    clearings: Callable[[RegionMarks, Box], Sequence[Box]] = lambda place, square: (),
) -> None:
    """Paint the regions, borders and coast. Terrain is drawn `motif` wide (0 for none), outside the `clearings`."""
    side = area.w / geography.columns
    turns = facings({place.cell: place.colors for place in geography.places}, Random(geography.seed))
    for place in geography.places:
        outline, square, before = land.outlines[place.cell], geography.square(place.cell, area), len(painter.shapes)
        painter.path(polyline(outline, closed=True), "parchment/faint")
        random = Random(f"{geography.seed} {place.id}")
        country = TerrainArea(outline, (square.cx, square.y + side * 0.45), place.colors, random, turns[place.cell])
        country.wash(painter, "land", side * 0.026)
        if motif:
            country.plant(painter, motif, clearings(place, square))
            # Tiles share the region as one stamp, and the clip gives its bounds without measuring every tree.
            drawn, painter.shapes[before:] = Stamp(tuple(painter.shapes[before:])), []
            with painter.clipping(country.box.inset(-2)):
                painter.shapes.append(drawn)
    weight = max(0.6, side / 155) * (0.62 if painter.spares_ink else 1)
    for pair, line in land.borders.items():
        if pair not in geography.opposed:
            paint_border(painter, line, weight)
    paint_shores(painter, land.shores, weight)
    for pair in geography.opposed:
        paint_barrier(painter, land.borders[pair], min(max(side * 0.0135, 2), side * 0.06))


def moved(places: Sequence[Box], square: Box) -> list[Box]:
    """Boxes that are measured from a region's top left, moved to its `square` on the map."""
    return [Box(square.x + box.x, square.y + box.y, box.w, box.h) for box in places]
