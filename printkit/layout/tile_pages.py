"""A board as pages: tiles with the marks that join them, and the poster."""

from collections.abc import Sequence

from printkit.drawing.box import Box
from printkit.drawing.shapes import Color, Drawing, Group, Rect, Shape, Style
from printkit.drawing.typesetting import Span
from printkit.layout.easel import Easel
from printkit.layout.elements import Grow, Panel, Text, row
from printkit.layout.marks import BAND, RULER, RULER_WIDTH
from printkit.layout.page import Page
from printkit.layout.setter import Setter
from printkit.layout.tiles import Tiling

POSTER_BLEED = 9.0
_ARROWS = {"left": "←", "above": "↑", "right": "→", "below": "↓"}


def poster(board: Drawing, edge_color: Color) -> Page:
    width, height = board.width + 2 * POSTER_BLEED, board.height + 2 * POSTER_BLEED
    bleed = Rect(Box(0, 0, width, height).inset(POSTER_BLEED / 2), Style(None, edge_color, POSTER_BLEED))
    return Page(width, height, (bleed, Group(board.shapes, POSTER_BLEED, POSTER_BLEED)), bleed=POSTER_BLEED)


def tile_pages(board: Drawing, tiling: Tiling, title: str, setter: Setter, noun: str = "Tile") -> list[Page]:
    shared_out = tiling.share_out(board.shapes)
    return [_tile(shapes, tiling, index, title, setter, noun) for index, shapes in enumerate(shared_out)]


def _tile(artwork: Sequence[Shape], tiling: Tiling, index: int, title: str, setter: Setter, noun: str) -> Page:
    paper, shown, owned = tiling.paper, tiling.shown(index), tiling.owned(index)
    easel = Easel(setter, paper.width, paper.height)
    margin, neighbours = paper.margin, tiling.neighbours(index)
    easel.shapes.append(Group(tuple(artwork), margin - shown.x, margin - shown.y, clip=Rect(shown, Style())))
    own = Box(margin, margin, owned.w, owned.h)
    _seams(easel, own, tiling, neighbours)

    # Labels go in the overlap, which the printer can reach and the next sheet hides.
    below = Box(margin + 6, min(own.bottom + 5, paper.height - BAND), paper.usable[0] - 12, BAND)
    down, across = divmod(index, tiling.across)
    around = "  ".join(f"{_ARROWS[side]} {other + 1}" for side, other in neighbours.items())
    place = "   ".join(filter(None, (f"row {down + 1}, column {across + 1}", around, title)))
    words = Text((Span(f"{noun} {index + 1} of {tiling.count}   ", "bold"), place), "mark", lines=1)
    ruler = RULER if below.w > 2 * RULER_WIDTH else None
    easel.put(row(Panel(words, "plate", valign="middle"), Grow(), ruler, gap="snug"), below)
    beside = min(own.right + 5, paper.width - BAND) + BAND / 2
    if own.h > RULER_WIDTH + 12 or own.right + BAND < paper.width - margin - RULER_WIDTH:
        easel.put(RULER, Box.around(beside, margin + 6 + RULER_WIDTH / 2, RULER_WIDTH, BAND), angle=90)
    return Page(paper.width, paper.height, tuple(easel.shapes))


def _seams(easel: Easel, own: Box, tiling: Tiling, neighbours: dict[str, int]) -> None:
    """A dashed line to trim on at the top and left, a dotted one to lay the next sheet on, and marks across both."""
    page = easel.box
    seams = {
        "left": [(own.x - 0.25, 0.0), (own.x - 0.25, page.h)],
        "above": [(0.0, own.y - 0.25), (page.w, own.y - 0.25)],
        "right": [(own.right + 0.25, 0.0), (own.right + 0.25, page.h)],
        "below": [(0.0, own.bottom + 0.25), (page.w, own.bottom + 0.25)],
    }
    for side, other in neighbours.items():
        trimmed, upright = side in ("left", "above"), side in ("left", "right")
        easel.rule([seams[side]], "trim" if trimmed else "lay")
        x, y = seams[side][0]
        for share in (0.2, 0.8):
            mx, my = (x, own.y + own.h * share) if upright else (own.x + own.w * share, y)
            easel.rule([[(mx - 4, my), (mx, my - 4), (mx + 4, my), (mx, my + 4), (mx - 4, my)]], "cut")
        if trimmed and tiling.paper.margin >= 12:
            at = (x - 4.5, page.cy) if upright else (page.cx, y - 4.5)
            advice = f"trim on this line, then lay over {other + 1}"
            easel.label(advice, Box.around(*at, RULER_WIDTH, 8), "caption_mark", angle=-90 if upright else 0)
