"""A board as pages: tiles with the marks that join them, and the poster."""

from collections.abc import Sequence

from printkit.drawing.box import Box
from printkit.drawing.shapes import Color, Drawing, Group, Rect, Shape, Style
from printkit.drawing.typesetting import Span
from printkit.layout.elements import Grow, Panel, Text, row
from printkit.layout.engine import LayoutEngine
from printkit.layout.marks import BAND, RULER, RULER_WIDTH
from printkit.layout.page import Page
from printkit.layout.painter import Painter
from printkit.layout.tiles import Tiling

_POSTER_BLEED = 9.0
_ARROWS = {"left": "←", "above": "↑", "right": "→", "below": "↓"}
_CLEAR, _DIAMOND = 5.0, 4.0


def poster(board: Drawing, edge_color: Color) -> Page:
    width, height = board.width + 2 * _POSTER_BLEED, board.height + 2 * _POSTER_BLEED
    bleed = Rect(Box(0, 0, width, height).inset(_POSTER_BLEED / 2), Style(None, edge_color, _POSTER_BLEED))
    return Page(width, height, (bleed, Group(board.shapes, _POSTER_BLEED, _POSTER_BLEED)), bleed=_POSTER_BLEED)


def tile_pages(board: Drawing, tiling: Tiling, title: str, engine: LayoutEngine, noun: str = "Tile") -> list[Page]:
    shared_out = tiling.shapes_by_tile(board.shapes)
    return [_tile(shared_out[index], tiling, index, title, engine, noun) for index in tiling.numbers]


def _tile(artwork: Sequence[Shape], tiling: Tiling, index: int, title: str, engine: LayoutEngine, noun: str) -> Page:
    paper, shown, owned = tiling.paper, tiling.shown(index), tiling.owned(index)
    painter, area, numbers = Painter(engine, paper.width, paper.height), paper.printable, tiling.numbers
    neighbours = {side: numbers[other] for side, other in tiling.neighbours(index).items()}
    painter.shapes.append(Group(tuple(artwork), area.x - shown.x, area.y - shown.y, clip=Rect(shown, Style())))
    own = Box(area.x, area.y, owned.w, owned.h)
    _seams(painter, own, tiling, neighbours)
    down, across = divmod(index, tiling.across)
    around = "  ".join(f"{_ARROWS[side]} {number}" for side, number in neighbours.items())
    place = "   ".join(filter(None, (f"row {down + 1}, column {across + 1}", around, title)))
    words = Text((Span(f"{noun} {numbers[index]} of {tiling.count}   ", "bold"), place), "mark", lines=1)
    for at, (strip, angle) in enumerate(_label_places(own, tiling)):
        ruler = RULER if strip.w > (RULER_WIDTH if at else 2 * RULER_WIDTH) else None
        label = None if at else Panel(words, "plate", valign="middle")
        painter.put(row(label, Grow() if label else None, ruler, gap="snug"), strip, angle=angle)
    return painter.as_page()


def _label_places(own: Box, tiling: Tiling) -> list[tuple[Box, float]]:
    """The boxes and angles for a tile's label and ruler.

    They go in the overlap, which the printer can reach and the next sheet hides, or else in a long edge's margin.
    """
    paper, area = tiling.paper, tiling.paper.printable
    y, x = own.bottom + _CLEAR + BAND / 2, own.right + _CLEAR + BAND / 2
    below = Box.around(area.cx, min(y, paper.height - BAND / 2), area.w - 3 * BAND, BAND), 0.0
    beside = Box.around(min(x, paper.width - BAND / 2), area.cy, area.h - 3 * BAND, BAND), 90.0
    places = [
        place for place, fits in ((below, y + BAND / 2 <= area.bottom), (beside, x + BAND / 2 <= area.right)) if fits
    ]
    return places or [beside if paper.height >= paper.width else below]


def _seams(painter: Painter, own: Box, tiling: Tiling, neighbours: dict[str, int]) -> None:
    """Paints the seams: dashed lines to trim on, dotted ones to lay the next sheet on, and diamonds to align both."""
    page, paper = painter.box, tiling.paper
    seams = {
        "left": [(own.x - 0.25, 0.0), (own.x - 0.25, page.h)],
        "above": [(0.0, own.y - 0.25), (page.w, own.y - 0.25)],
        "right": [(own.right + 0.25, 0.0), (own.right + 0.25, page.h)],
        "below": [(0.0, own.bottom + 0.25), (page.w, own.bottom + 0.25)],
    }
    for side, other in neighbours.items():
        trimmed, upright = side in ("left", "above"), side in ("left", "right")
        painter.rule([seams[side]], "trim" if trimmed else "lay")
        x, y = seams[side][0]
        for share in (0.2, 0.8):
            mx, my = (x, own.y + own.h * share) if upright else (own.x + own.w * share, y)
            diamond = [(mx - _DIAMOND, my), (mx, my - _DIAMOND), (mx + _DIAMOND, my), (mx, my + _DIAMOND)]
            painter.rule([[*diamond, diamond[0]]], "cut")
        # A short edge's margin may be out of the printer's reach.
        if trimmed and paper.margin >= BAND and upright == (paper.height >= paper.width):
            at = (x - 4.5, page.cy) if upright else (page.cx, y - 4.5)
            advice = f"trim on this line, then lay over {other}"
            painter.label(advice, Box.around(*at, RULER_WIDTH, 8), "caption_mark", angle=-90 if upright else 0)
