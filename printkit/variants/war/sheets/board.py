"""The map: as a board to play on, and in miniature."""

from collections.abc import Iterable

from printkit.drawing.box import Box
from printkit.drawing.shapes import WHITE, Drawing
from printkit.sheets.hand import HEADING, LEAD, HandSketch, Theme, kept
from printkit.sheets.icons import icon
from printkit.sheets.pips import color_pips
from printkit.sheets.press import Press
from printkit.sheets.stat_card import CARD
from printkit.variants.war.rules.campaign import Campaign, Region
from printkit.variants.war.rules.grid import Cell


def cell_box(cell: Cell, side: float, origin: tuple[float, float] = (0, 0)) -> Box:
    return Box(origin[0] + cell[1] * side, origin[1] + cell[0] * side, side, side)


def terrain(sketch: HandSketch, theme: Theme, colors: str, box: Box, strength: float) -> None:
    """A tint for each colour: halves across the diagonal for a dual, bands for more."""
    tints = [theme.wash(theme.mana(color), strength) for color in colors]
    if set(tints) == {WHITE}:
        return
    if len(tints) == 2:
        sketch.polygon([(box.x, box.y), (box.right, box.y), (box.x, box.bottom)], tints[0])
        sketch.polygon([(box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)], tints[1])
    else:
        for color, band in zip(tints, box.columns(len(tints)), strict=True):
            sketch.rect(band, color)


def mark_opposed(
    sketch: HandSketch,
    theme: Theme,
    pairs: Iterable[tuple[Cell, Cell]],
    side: float,
    origin: tuple[float, float] = (0, 0),
) -> None:
    """A zigzag along each opposed border."""
    teeth, swing = 18 if side > 100 else 8, min(3.5, side * 0.05)
    for first, second in pairs:
        box = cell_box(second, side, origin)
        steps = [(side * i / teeth, swing * (-1) ** i if 0 < i < teeth else 0) for i in range(teeth + 1)]
        points = [(box.x + d, box.y + t) if first[0] == second[0] else (box.x + t, box.y + d) for t, d in steps]
        sketch.line(points, WHITE, swing * 1.8)
        sketch.line(points, theme.alert, max(1, swing * 0.7))


def draw_map(campaign: Campaign, side: float, press: Press) -> Drawing:
    theme = press.theme
    sketch = theme.sketch(campaign.columns * side, campaign.rows * side)
    for cell in ((row, column) for row in range(campaign.rows) for column in range(campaign.columns)):
        if cell not in campaign.borders:
            box = cell_box(cell, side)
            sketch.place(_sea(theme, side), box.x, box.y)
    for region in campaign.regions:
        box = cell_box(region.cell, side)
        sketch.place(_region(theme, region, side), box.x, box.y)
    mark_opposed(sketch, theme, campaign.opposed, side)
    return sketch.done()


def _region(theme: Theme, region: Region, side: float) -> Drawing:
    """A deck hides the middle, so what players need in play is on the rim, facing each side."""
    sketch = theme.sketch(side, side)
    sketch.place(_ground(theme, region.colors, side), 0, 0)
    rim = max(14, (side - CARD.h) / 2 - 5)
    size = min(HEADING, rim * 0.7)
    named, landed = theme.sketch(side - 2 * rim - 16, rim), theme.sketch(side - 2 * rim - 16, rim)
    pips = color_pips(theme, region.colors, size * 1.15)
    for strip, words, weight in ((named, region.name, True), (landed, region.land.front.name, False)):
        width = strip.text(region.id, 0, strip.box.cy, size * 1.15, "bold", theme.accent)
        strip.place(pips, strip.box.w - pips.width, strip.box.cy - pips.height / 2)
        room = strip.box.inset(max(width, pips.width) + 5, 1)
        strip.fit(words, room, size, "bold" if weight else "regular", align="center")
    near, far, middle = rim / 2 + 4, side - rim / 2 - 4, side / 2
    for strip, at, angle in ((named, (middle, far), 0), (landed, (near, middle), 90)):
        drawing = strip.done()
        sketch.centre(drawing, at, angle)
        sketch.centre(drawing, (side - at[0], side - at[1]), angle + 180)
    inner = Box.around(middle, middle, CARD.w - 16, CARD.w - 16)
    sketch.text(region.id, middle, inner.y + 34, 44, "bold", theme.muted, "center")
    sketch.fit(region.name, Box(inner.x, inner.y + 62, inner.w, 38), HEADING + 4, "bold", align="center")
    sketch.fit(region.land.front.name, Box(inner.x, inner.y + 100, inner.w, 20), LEAD + 1, align="center")
    large = color_pips(theme, region.colors, 24)
    sketch.centre(large, (middle, inner.y + 140))
    return sketch.done()


@kept
def _ground(theme: Theme, colors: str, side: float) -> Drawing:
    sketch = theme.sketch(side, side)
    terrain(sketch, theme, colors, sketch.box, 0.17)
    upright, turned = (Box.around(side / 2, side / 2, w, h) for w, h in ((CARD.w, CARD.h), (CARD.h, CARD.w)))
    for box in (upright, turned):
        sketch.rect(box, None, theme.line, 1.4, 9)
    for box in (upright, turned):
        sketch.rect(box, WHITE, radius=9)
    sketch.rect(sketch.box, None, theme.ink, 1.5 if theme.mode == "full" else 0.9)
    return sketch.done().stamped()


@kept
def _sea(theme: Theme, side: float) -> Drawing:
    sketch = theme.sketch(side, side)
    for x, y in ((0.2, 0.22), (0.62, 0.45), (0.28, 0.76)):
        sketch.line([(side * (x + i * 0.03), side * y + 3 * (-1) ** i) for i in range(7)], theme.line, 0.9)
    return sketch.done().stamped()


class Locator:
    """A thumbnail of the map with one region picked out. The map itself is drawn once."""

    def __init__(self, theme: Theme, campaign: Campaign, width: float, height: float) -> None:
        self.theme = theme
        self.side = min(width / campaign.columns, height / campaign.rows, 12)
        sketch = theme.sketch(self.side * campaign.columns, self.side * campaign.rows)
        for cell in campaign.borders:
            sketch.rect(cell_box(cell, self.side), theme.wash(theme.accent, 0.08), theme.line, 0.3)
        self.map = sketch.done().stamped()

    def showing(self, region: Region) -> Drawing:
        sketch, box = self.theme.sketch(self.map.width, self.map.height), cell_box(region.cell, self.side)
        sketch.place(self.map, 0, 0)
        sketch.rect(box.inset(min(0, self.side / 2 - 1.5)), self.theme.ink)
        return sketch.done()


def mage_marks(sketch: HandSketch, theme: Theme, count: int, box: Box, color: str) -> None:
    size = min(box.h, box.w / max(count, 1))
    for index in range(count):
        icon(sketch, "mage", (box.right - size * (index + 0.5), box.cy), size * 0.95, color)
