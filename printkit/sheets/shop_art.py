"""What a shop must print where a home printer leaves the paper bare: a card's back, and a playmat's surround."""

import math

from printkit.art.ornaments import compass, flourish, neatline
from printkit.art.terrain import scene
from printkit.drawing.box import Box, polar
from printkit.layout.elements import Canvas, Grow, Panel, Text, column
from printkit.layout.painter import Painter

_LANDSCAPE = 46.0
_RHUMBS = 32
# The width of the frame round a board on a playmat, and the least room beside the frame that gets a compass.
_FRAME, _ROOMY = 9.0, 130.0


def plain_back(game: str) -> Panel:
    rose = Grow(Canvas(_paint_rose))
    content = column(
        Text(game, "title", "accent", "center", 2), flourish(), rose, scene("WUBRG", _LANDSCAPE), gap="snug"
    )
    return Panel(Panel(content, "card_back"), "card_margin")


def surround(board: Box) -> Canvas:
    """A playmat's background: compasses and rhumb lines that may be trimmed anywhere, and a bare plate for `board`."""
    return Canvas(_paint_surround, (board,))


def _paint_rose(painter: Painter) -> None:
    compass(painter, painter.box.middle, min(painter.box.w, painter.box.h) * 0.46, "accent")


def _paint_surround(painter: Painter, board: Box) -> None:
    box, plate = painter.box, board.inset(-_FRAME)
    centres, reach = [(plate.x / 2, box.cy), (box.w - plate.x / 2, box.cy)], math.hypot(box.w, box.h)
    painter.rect(box, "parchment/relief")
    rhumbs = [[centre, polar(reach, step * 360 / _RHUMBS, centre)] for centre in centres for step in range(_RHUMBS)]
    painter.lines(rhumbs, "accent/relief", 0.6)
    if plate.x >= _ROOMY:
        for centre in centres:
            compass(painter, centre, plate.x * 0.26, "accent")
    painter.rect(plate, "paper")
    neatline(painter, plate, _FRAME / 4)
