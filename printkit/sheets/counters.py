"""Square markers and fold-up figures, laid out on one grid so that they share a sheet."""

from collections.abc import Sequence

from printkit.drawing.box import Box
from printkit.drawing.shapes import Color, Drawing
from printkit.layout.page import Page
from printkit.sheets.hand import BODY, LEAD, SMALL, TINY, HandSketch, Livery, Theme, imposition
from printkit.sheets.icons import icon
from printkit.sheets.patterns import name_band, short_name
from printkit.sheets.press import Press

# A figure is a strip of base, face, face and base.
FIGURE_CELLS = 4


def counter_size(press: Press, wanted: float) -> float:
    """No larger than lets a figure lie across the paper."""
    return min(wanted, press.paper.usable[0] / FIGURE_CELLS)


def blank_counter(theme: Theme, size: float, livery: Livery, owner: str) -> tuple[HandSketch, Box]:
    """A counter with its border and owner, and the room left on it."""
    sketch = theme.sketch(size, size)
    inside = sketch.box.inset(size * 0.035)
    band, rest = inside.cut_top(max(7, size * 0.135))
    name_band(sketch, theme, livery, band, owner, SMALL if size > 80 else TINY)
    sketch.rect(inside, None, livery.color, 1 if size > 50 else 0.6)
    return sketch, rest.inset(size * 0.035, size * 0.02)


def marker(theme: Theme, size: float, livery: Livery, owner: str, picture: str, label: str) -> Drawing:
    sketch, room = blank_counter(theme, size, livery, owner)
    _emblem(sketch, room, picture, label, livery.color)
    return sketch.done().stamped()


def plain_marker(theme: Theme, size: float, color: Color, picture: str, label: str) -> Drawing:
    """A marker that is nobody's."""
    sketch = theme.sketch(size, size)
    inside = sketch.box.inset(size * 0.035)
    sketch.rect(inside, theme.wash(color, 0.1), color, 1, size * 0.12)
    _emblem(sketch, inside.inset(size * 0.07), picture, label, color)
    return sketch.done().stamped()


def figure(theme: Theme, size: float, livery: Livery, owner: str, picture: str, label: str) -> Drawing:
    """It folds into a triangle that stands on one counter's space, upright on both faces."""
    sketch = theme.sketch(size * FIGURE_CELLS, size)
    face = marker(theme, size, livery, owner, picture, label)
    left, one, other, right = sketch.box.columns(FIGURE_CELLS)
    sketch.centre(face, (one.cx, one.cy), 90)
    sketch.centre(face, (other.cx, other.cy), -90)
    sketch.lines([[(x, 0), (x, size)] for x in (one.x, other.x, right.x)], theme.muted, 0.6, (2, 2))
    base = f"{label}: {short_name(theme, owner, size * 0.8, TINY)}"
    for flap, words in ((left, "Keep this strip whole. Fold on the dashes."), (right, f"{base}. Glue the ends.")):
        sketch.rect(flap.inset(size * 0.035), None, livery.color, 0.5)
        brief = words if size > 50 else "Fold"
        sketch.fit(brief, flap.inset(size * 0.09), SMALL, color=theme.muted, align="center")
    return sketch.done().stamped()


def counter_pages(press: Press, size: float, pieces: Sequence[Drawing], spare: Drawing, caption: str) -> list[Page]:
    """A figure takes several cells of one row. Markers close the gaps, and `spare` fills what is left."""
    plan = imposition(size, size, press.paper, turn=False)
    markers = [piece for piece in reversed(pieces) if piece.width == size]
    cells: list[Drawing] = []
    for wide in (piece for piece in pieces if piece.width > size):
        while plan.across - len(cells) % plan.across < FIGURE_CELLS:
            cells.append(markers.pop() if markers else spare)
        cells += [wide, *[Drawing(size, size, ())] * (FIGURE_CELLS - 1)]
    cells += reversed(markers)
    cells += [spare] * (-len(cells) % plan.across)
    return press.cut_out(cells, caption, plan)


def _emblem(sketch: HandSketch, room: Box, picture: str, label: str, color: Color) -> None:
    words, art = room.cut_bottom(max(7, room.h * 0.3))
    icon(sketch, picture, (art.cx, art.cy + 1), art.h * 0.76, color)
    sketch.fit(label, words, LEAD if room.w > 70 else BODY, "bold", align="center")
