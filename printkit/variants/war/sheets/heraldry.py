"""The marks by which a region or a player is known on the map, and on every sheet that names them."""

from zlib import crc32

from msgspec import Struct

from printkit.art.colors import livery_color, mana_color
from printkit.art.map_decorations import keep
from printkit.art.patterns import pattern
from printkit.art.pips import pip
from printkit.art.terrain import scene
from printkit.drawing.box import Box
from printkit.layout.elements import Canvas, Element, Grow, Panel, Text, row
from printkit.layout.painter import Painter
from printkit.variants.war.rules.campaign import Region
from printkit.variants.war.rules.grid import Cell, region_id

_SWATCH = (18.0, 10.0)


class RegionMarks(Struct, frozen=True, cache_hash=True):
    """The facts about a region that stay the same through a campaign."""

    cell: Cell
    name: str
    land: str
    colors: str

    @classmethod
    def of(cls, region: Region) -> "RegionMarks":
        return cls(region.cell, region.name, region.land.front.name, region.colors)

    @property
    def id(self) -> str:
        return region_id(self.cell)

    @property
    def keep(self) -> Canvas:
        return keep(crc32(self.id.encode()))


def badge(id: str, size: float | None = None) -> Canvas:
    """A region's id in a roundel."""
    return Canvas(_paint_badge, (id,), size, size)


def color_pips(colors: str, width: float | None = None, height: float | None = None) -> Canvas:
    """The colours' mana symbols, as large as their room allows, in two rows if that makes them larger."""
    return Canvas(_paint_pips, (colors,), width, height, repeats=True)


def pip_cluster(colors: str, size: float, height: float) -> Canvas:
    """The colours' mana symbols in a box at most three times `size` wide, so that it leaves room for a name."""
    return color_pips(colors, size * min(3, len(colors)), height)


def landscape(colors: str) -> Element:
    """Each colour's wash and terrain, side by side as on the map."""
    return row(*(Grow(Panel(scene(color), "region_ground", mana_color(color))) for color in colors))


def player_name(number: int, name: str) -> Element:
    """A player's name, with the pattern and number that stand for them on the overview and the campaign record."""
    color = livery_color(number)
    words = Grow(Text(name, "subheading", color, lines=2))
    return row(pattern(number, *_SWATCH, solid=True), Text(str(number + 1), "strong", color), words, gap="snug")


def _paint_badge(painter: Painter, id: str) -> None:
    box = painter.box.fitted(1, 1)
    painter.circle(box.middle, box.w / 2 - 0.4, "accent/solid", "accent", 0.8)
    if not painter.spares_ink and box.w > 20:
        painter.circle(box.middle, box.w * 0.44, None, "paper", box.w / 70)
    size = box.w * min(0.5, 1.22 / len(id))
    painter.label(id, box, "figure", painter.over_solid("ink"), size=size)


def _paint_pips(painter: Painter, colors: str) -> None:
    box = painter.box

    def size_with(across: int) -> float:
        return min(box.w / across, box.h / -(-len(colors) // across))

    across = max((len(colors), -(-len(colors) // 2)), key=size_with)
    size = min(size_with(across), max(box.h * 0.72, 9))
    lines = [colors[start : start + across] for start in range(0, len(colors), across)]
    for line, strip in zip(lines, Box.around(*box.middle, box.w, size * len(lines)).rows(len(lines)), strict=True):
        places = Box.around(box.cx, strip.cy, size * len(line), size).columns(len(line))
        for color, place in zip(line, places, strict=True):
            painter.put(pip(color, size * 0.94), place, "center")
