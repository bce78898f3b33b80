"""The overview's map for the browser, which draws the owners and Mages over it."""

from collections.abc import Iterable

from msgspec import Struct

from printkit.drawing.box import Box, Point
from printkit.layout.content import short_hash
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter
from printkit.variants.war.rules.play.status_view import CampaignState
from printkit.variants.war.sheets.heraldry import RegionMarks
from printkit.variants.war.sheets.map_art import Geography, paint_land
from printkit.variants.war.sheets.small_map import RegionOwner, land_area, room_for, small_land, small_map

# The side of a region, large enough for terrain and names to be drawn.
_SIDE = 100


class ScreenMap(Struct, frozen=True):
    picture: Canvas
    # The picture without lettering, for where regions are too small to read.
    unlettered: Canvas
    # A hash that changes whenever the picture does.
    key: str
    # The bounds of the whole picture, and of the grid of regions within it.
    room: Box
    grid: Box
    # Each region's outline, by id, and the coast, as SVG paths.
    outlines: dict[str, str]
    coast: str


def screen_map(state: CampaignState) -> ScreenMap:
    cells = {region.id: (region.row - 1, region.column - 1) for region in state.regions}
    places = (RegionMarks(cells[r.id], r.name, r.land.partition(" // ")[0], r.colors) for r in state.regions)
    geography = Geography(tuple(places), tuple((cells[one], cells[other]) for one, other in state.opposed), state.seed)
    room = room_for(geography, _SIDE)
    grid = land_area(room, geography)
    land = small_land(geography, grid)
    # A `RegionOwner` with no owner draws nothing, and keeps terrain clear of where a banner would be.
    picture = small_map(geography, tuple(RegionOwner(cell, None) for cell in cells.values()))
    outlines = {id: f"{_path(land.outlines[cell])}Z" for id, cell in cells.items()}
    key = short_hash(geography)
    return ScreenMap(
        picture, Canvas(_paint_unlettered, (geography,)), key, room, grid, outlines, "".join(map(_path, land.shores))
    )


def _paint_unlettered(painter: Painter, geography: Geography) -> None:
    grid = land_area(painter.box, geography)
    painter.rect(painter.box, "sea/wash")
    paint_land(painter, geography, small_land(geography, grid), grid, _SIDE * 0.24)


def _path(points: Iterable[Point]) -> str:
    return f"M{' '.join(f'{x:.1f},{y:.1f}' for x, y in points)}"
