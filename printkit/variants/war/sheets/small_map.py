"""The map at a small scale, with who holds each region and where the Mages stand."""

from msgspec import Struct

from printkit.art.coast import LandOutlines, paint_ripples
from printkit.art.colors import livery_color
from printkit.art.icons import icon
from printkit.art.ornaments import neatline
from printkit.art.patterns import pattern
from printkit.drawing.box import Box
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter
from printkit.variants.war.rules.grid import Cell
from printkit.variants.war.sheets.heraldry import RegionMarks, badge, color_pips
from printkit.variants.war.sheets.map_art import Geography, paint_land

_SEA, _WATER = 0.3, "sea/wash"
# The least side of a region that has room for each thing.
_FOR_TERRAIN, _FOR_NAME, _FOR_COLORS, _FOR_ID = 78, 42, 24, 15
_LARGEST_SIDE = 150


class RegionOwner(Struct, frozen=True):
    """What a region's banner shows: its owner, its Mages and whether it is fortified."""

    cell: Cell
    # The owner, as an index into the players.
    owner: int | None
    mages: int = 0
    is_fortified: bool = False


def small_map(geography: Geography, claims: tuple[RegionOwner, ...] = ()) -> Canvas:
    """The map as a canvas that fills its room. With no height set, it is as tall as it needs to be."""
    return Canvas(_paint, (geography, claims))


def land_area(room: Box, geography: Geography) -> Box:
    """Where the grid lies in a small map that fills `room`."""
    side = min(room.w / (geography.columns + 2 * _SEA), room.h / (geography.rows + 2 * _SEA), _LARGEST_SIDE)
    return Box.around(*room.middle, side * geography.columns, side * geography.rows)


def room_for(geography: Geography, side: float) -> Box:
    """The box that a small map fills if its regions are `side` wide."""
    return Box(0, 0, side * (geography.columns + 2 * _SEA), side * (geography.rows + 2 * _SEA))


def small_land(geography: Geography, area: Box) -> LandOutlines:
    side = area.w / geography.columns
    return geography.shaped(area, (side * 0.04, side * 0.035), side * 0.17, 3 if side > _FOR_NAME else 1)


def _paint(painter: Painter, geography: Geography, claims: tuple[RegionOwner, ...]) -> float:
    width = painter.box.w
    room = Box(0, 0, width, painter.box.h or width * (geography.rows + 2 * _SEA) / (geography.columns + 2 * _SEA))
    area = land_area(room, geography)
    side = area.w / geography.columns
    land = small_land(geography, area)
    painter.rect(room, _WATER)
    paint_ripples(painter, land.shores, side * 0.08, _WATER)
    held = {claim.cell: claim for claim in claims}

    def clearings(place: RegionMarks, square: Box) -> list[Box]:
        roundel, pips, name = _roomy_plan(place, square)
        lettered = Box.around(*name.middle, min(name.w, len(place.name) * side * 0.068), side * 0.24)
        return [roundel, pips, lettered, *([_foot(square)] if place.cell in held else [])]

    paint_land(painter, geography, land, area, side * 0.125 if side >= _FOR_TERRAIN else 0, clearings)
    for place in geography.places:
        square = geography.square(place.cell, area)
        _letter(painter, place, square)
        if place.cell in held:
            _banner(painter, held[place.cell], _foot(square))
    neatline(painter, room, min(1.4, side / 40))
    return room.h


def _foot(square: Box) -> Box:
    return square.inset(square.w * 0.06).cut_bottom(min(square.h * 0.4, max(7.5, square.h * 0.15)))[0]


def _roomy_plan(place: RegionMarks, square: Box) -> tuple[Box, Box, Box]:
    """The places of a region's id, colours and name."""
    head = square.inset(square.w * 0.06).cut_top(square.h * 0.17)[0]
    pips = head.cut_right(min(head.h * len(place.colors) * 0.8, square.w / 2))[0]
    return head.cut_left(head.h)[0], pips, Box.around(*square.middle, head.w, square.h * 0.3)


def _letter(painter: Painter, place: RegionMarks, square: Box) -> None:
    """Letter a region with as much of its id, colours and names as there is room for."""
    side = square.w
    above = square.inset(side * 0.06).cut_bottom(_foot(square).h)[1]
    if side >= _FOR_TERRAIN:
        roundel, pips, name = _roomy_plan(place, square)
        painter.put(badge(place.id), roundel)
        painter.put(color_pips(place.colors), pips)
        _names(painter, place, name)
    elif side >= _FOR_NAME:
        head, name = above.cut_top(max(9, side * 0.2))
        tag, colors = head.cut_left(head.w * 0.42)
        painter.label(place.id, tag, "figure", "accent", "left", size=head.h * 0.85)
        if len(place.colors) * head.h <= colors.w:
            painter.put(color_pips(place.colors), colors.cut_right(len(place.colors) * head.h)[0])
        else:
            painter.label(place.colors, colors, "tag", align="right", size=6)
        painter.label(place.name, name, "name", size=side * 0.17)
    elif side >= _FOR_ID:
        has_colors = side >= _FOR_COLORS and len(place.colors) * 5.5 < above.w
        words = f"{place.id} {place.colors}" if has_colors else place.id
        painter.label(words, Box(square.x, above.y, side, above.h), "tag", valign="top", size=side * 0.24)


def _names(painter: Painter, place: RegionMarks, box: Box) -> None:
    land, name = box.cut_bottom(box.h * 0.42)
    painter.label(place.name, name, "name", valign="bottom", size=box.h * 0.42)
    painter.label(place.land, land, "flavour", "accent", valign="top", size=box.h * 0.27)


def _banner(painter: Painter, held: RegionOwner, box: Box) -> None:
    """The owner's number and pattern, and a hat for each Mage. A tower stands before it if the region is fortified."""
    if held.is_fortified and box.w >= 3 * box.h:
        plate, box = box.cut_left(box.h)
        painter.rect(plate, "accent/solid", "accent", 0.7)
        painter.put(icon("tower", color=painter.over_solid("accent")), plate.inset(plate.h * 0.14))
    if held.owner is None:
        return
    color = livery_color(held.owner)
    painter.put(pattern(held.owner, solid=True, zoom=max(0.5, min(1, box.h / 10))), box)
    if box.h >= 6:
        number, rest = box.cut_left(box.h * 0.9)
        painter.rect(number, "paper")
        painter.label(str(held.owner + 1), number, "figure", color, size=box.h * 0.85)
        if held.mages and rest.w >= box.h:
            _mages(painter, held.mages, rest, color)
    painter.rect(box, None, color, 0.7)


def _mages(painter: Painter, count: int, room: Box, color: str) -> None:
    """Paint a hat for each Mage or, where they do not fit, one hat and their number."""
    places = count if count * room.h <= room.w else min(2, int(room.w / room.h))
    plate = room.cut_right(places * room.h)[0]
    painter.rect(plate, "paper")
    for at, box in enumerate(plate.columns(places)):
        if at and places < count:
            painter.label(str(count), box, "figure", color, size=box.h * 0.8)
        else:
            painter.put(icon("mage", color=color), box.inset(box.h * 0.1))
