"""How large the map is, and where things lie in a region so that its deck hides none of them."""

from msgspec import Struct

from printkit.drawing.box import Box
from printkit.kit.lengths import INCH
from printkit.sheets.stat_card import CARD

USUAL_SIDE = 4.25 * INCH
# The smallest side of a region on which a deck can face any way and leave the name clear.
DECK_SIDE = 3.75 * INCH
_SMALLEST_MARKER = 0.5 * INCH


class MapSize(Struct, frozen=True):
    """The board's measurements. `sea` runs all round the land, frame included; `foot` adds a strip for the title."""

    columns: int
    rows: int
    side: float
    sea: float
    foot: float

    @property
    def land(self) -> Box:
        return Box(self.sea, self.sea, self.columns * self.side, self.rows * self.side)

    @property
    def size(self) -> tuple[float, float]:
        return self.land.w + 2 * self.sea, self.land.h + 2 * self.sea + self.foot

    @property
    def frame(self) -> float:
        return min(26, max(14, self.sea * 0.17))

    @property
    def water_width(self) -> float:
        """The width of the water between the grid and the frame."""
        return self.sea - self.frame

    @property
    def reach(self) -> float:
        """How far the coast may run out into the water round the grid."""
        return min(self.water_width * 0.76, self.side / 3)


class RegionLayout(Struct, frozen=True):
    """Where things lie in one region, measured from its top left."""

    # How far the region's borders may stray from the grid lines: across, then down.
    sway: tuple[float, float]
    # The square in which a deck turns. The deck itself never covers that square's corners.
    deck: Box
    name: Box
    badge: Box
    pips: Box
    # Where the region's owner puts their marker.
    marker: Box


def plot(side: float) -> RegionLayout:
    """The layout of a region `side` wide. One too small for a deck has the same layout, scaled down.

    The name is in front of the deck, whose height would hide it if it were behind.
    """
    scale = 1 if side >= DECK_SIDE else side / (USUAL_SIDE * 1.08)
    long, short = CARD.h * scale, CARD.w * scale
    spare = side - long
    across, down = min(spare * 0.22, side * 0.05), min(spare * 0.13, side * 0.04)
    tall = min(spare - 2 * down, side * 0.19)
    wide = max(short, side * 0.56)
    # A deck may lie on the border behind it, but a zigzag must not run into the name.
    lift = min(down, side * 0.016)
    name = Box((side - wide) / 2, side - down - lift - tall, wide, tall)
    deck = Box.around(side / 2, (down - lift + name.y) / 2, long, long)
    corner = Box(across, down, (side - short) / 2 - across, deck.cy - short / 2 - down)
    roundel = min(corner.w, corner.h, side * 0.115) * 0.92
    badge = Box.around(
        corner.x + min(corner.w / 2, roundel * 0.8), corner.y + min(corner.h / 2, roundel), roundel, roundel
    )
    pips = Box(side - across - min(corner.w, roundel * 1.6), badge.y, min(corner.w, roundel * 1.6), badge.h)
    marker = min(name.x - across, INCH)
    return RegionLayout((across, down), deck, name, badge, pips, Box(across, name.bottom - marker, marker, marker))


def marker_side(side: float) -> float:
    return max(_SMALLEST_MARKER, plot(side).marker.w)
