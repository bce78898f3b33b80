"""A board as pages: tiles with the marks that join them, and the poster."""

from collections.abc import Sequence

from printkit.drawing.box import Box
from printkit.drawing.shapes import BLACK, WHITE, Color, Drawing, Group, Rect, Shape, Style
from printkit.drawing.sketch import Sketch
from printkit.drawing.typesetting import Typesetter
from printkit.layout.marks import BAND, GREY, ruler
from printkit.layout.page import Page
from printkit.layout.tiles import Tiling

POSTER_BLEED = 9.0
_ARROWS = {"left": "←", "above": "↑", "right": "→", "below": "↓"}


def poster(board: Drawing, edge_color: Color) -> Page:
    width, height = board.width + 2 * POSTER_BLEED, board.height + 2 * POSTER_BLEED
    bleed = Rect(Box(0, 0, width, height).inset(POSTER_BLEED / 2), Style(None, edge_color, POSTER_BLEED))
    return Page(width, height, (bleed, Group(board.shapes, POSTER_BLEED, POSTER_BLEED)), bleed=POSTER_BLEED)


def tile_pages(board: Drawing, tiling: Tiling, title: str, type: Typesetter, noun: str = "Tile") -> list[Page]:
    shared_out = tiling.share_out(board.shapes)
    return [_tile(shapes, tiling, index, title, type, noun) for index, shapes in enumerate(shared_out)]


def _tile(artwork: Sequence[Shape], tiling: Tiling, index: int, title: str, type: Typesetter, noun: str) -> Page:
    paper, shown, owned = tiling.paper, tiling.shown(index), tiling.owned(index)
    sketch = Sketch(type, paper.width, paper.height)
    margin, neighbours = paper.margin, tiling.neighbours(index)
    sketch.shapes.append(Group(tuple(artwork), margin - shown.x, margin - shown.y, clip=Rect(shown, Style())))
    own = Box(margin, margin, owned.w, owned.h)
    _seams(sketch, own, tiling, neighbours)

    # Labels go in the overlap, which the printer can reach and the next sheet hides.
    below = Box(margin + 6, min(own.bottom + 5, paper.height - BAND), paper.usable[0] - 12, BAND)
    row, column = divmod(index, tiling.across)
    name = f"{noun} {index + 1} of {tiling.count}"
    around = "  ".join(f"{_ARROWS[side]} {other + 1}" for side, other in neighbours.items())
    place = f"row {row + 1}, column {column + 1}" + (f"   {around}" if around else "")
    scale = ruler(type)
    if below.w > 2 * scale.width:
        at, below = below.cut_right(scale.width, 6)
        sketch.place(scale, at.x, at.y)
    lead = type.width(name, 8, "bold") + 10
    rest = f"{place}   {title}"
    sketch.rect(Box(below.x, below.y, min(below.w, lead + type.width(rest, 7.5) + 4), BAND), WHITE)
    sketch.text(name, below.x + 3, below.cy, 8, "bold", BLACK)
    sketch.fit(rest, Box(below.x + lead, below.y - 0.5, below.w - lead, BAND + 1), 7.5, color=BLACK)
    beside = min(own.right + 5, paper.width - BAND) + BAND / 2
    if own.h > scale.width + 12 or own.right + BAND < paper.width - margin - scale.width:
        sketch.centre(scale, (beside, margin + 6 + scale.width / 2), 90)
    return Page(paper.width, paper.height, tuple(sketch.shapes))


def _seams(sketch: Sketch, own: Box, tiling: Tiling, neighbours: dict[str, int]) -> None:
    """A dashed line to trim on at the top and left, a dotted one to lay the next sheet on, and marks across both."""
    page = sketch.box
    seams = {
        "left": [(own.x - 0.25, 0.0), (own.x - 0.25, page.h)],
        "above": [(0.0, own.y - 0.25), (page.w, own.y - 0.25)],
        "right": [(own.right + 0.25, 0.0), (own.right + 0.25, page.h)],
        "below": [(0.0, own.bottom + 0.25), (page.w, own.bottom + 0.25)],
    }
    for side, other in neighbours.items():
        trimmed, upright = side in ("left", "above"), side in ("left", "right")
        sketch.line(seams[side], BLACK if trimmed else GREY, 0.5, (5, 3) if trimmed else (1, 2))
        x, y = seams[side][0]
        for share in (0.2, 0.8):
            mx, my = (x, own.y + own.h * share) if upright else (own.x + own.w * share, y)
            sketch.polygon([(mx - 4, my), (mx, my - 4), (mx + 4, my), (mx, my + 4)], stroke=GREY, width=0.4)
        if trimmed and tiling.paper.margin >= 12:
            at = (x - 4.5, page.cy) if upright else (page.cx, y - 4.5)
            advice = f"trim on this line, then lay over {other + 1}"
            sketch.text(advice, *at, 6.5, color=GREY, align="center", angle=-90 if upright else 0)
