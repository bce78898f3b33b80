"""The mat. Column 1, row 1 is at the bottom left, as on a graph."""

from printkit.drawing.box import Box
from printkit.drawing.colors import tint
from printkit.drawing.shapes import WHITE, Drawing
from printkit.drawing.sketch import Sketch
from printkit.drawing.typesetting import SMALLEST
from printkit.kit.lengths import INCH
from printkit.sheets.press import Press
from printkit.sheets.theme import Theme
from printkit.variants.tactics.kit import Mat

# A heavier line every five squares makes counting quick.
BLOCK = 5


def square_box(mat: Mat, column: int, row: int, side: float) -> Box:
    return Box((column - 1) * side, (mat.rows - row) * side, side, side)


def draw_mat(mat: Mat, press: Press) -> Drawing:
    theme, side = press.theme, mat.square
    sketch = theme.sketch(mat.columns * side, mat.rows * side)
    squares = [(column, row) for row in range(1, mat.rows + 1) for column in range(1, mat.columns + 1)]
    if (wash := theme.wash(theme.accent, 0.045)) != WHITE:
        for column, row in squares:
            if (column + row) % 2 == 0:
                sketch.rect(square_box(mat, column, row, side), wash)
    band = side * 0.2 if side >= 0.75 * INCH else 0
    _grid(sketch, theme, mat)
    if band:
        _edges(sketch, theme, mat, band)
    inner = sketch.box.inset(band)
    for column, row in squares:
        box = square_box(mat, column, row, side)
        left, top = max(box.x, inner.x), max(box.y, inner.y)
        room = Box(left, top, min(box.right, inner.right) - left, min(box.bottom, inner.bottom) - top)
        _coordinates(sketch, theme, f"{column},{row}", room, side)
        if (column, row) == (1, 1):
            _origin(sketch, theme, room, side)
    weight = _weight(side) * 3
    sketch.rect(sketch.box.inset(weight / 2), None, theme.accent, weight)
    return sketch.done()


def _weight(side: float) -> float:
    return min(1.0, max(0.4, side / 200))


def _grid(sketch: Sketch, theme: Theme, mat: Mat) -> None:
    side, whole = mat.square, sketch.box
    lines = [(i, [(i * side, 0.0), (i * side, whole.h)]) for i in range(1, mat.columns)]
    lines += [(i, [(0.0, whole.h - i * side), (whole.w, whole.h - i * side)]) for i in range(1, mat.rows)]
    heavy = 2.4 if theme.mode == "full" else 1.6
    for index, line in sorted(lines, key=lambda numbered: numbered[0] % BLOCK == 0):
        if index % BLOCK:
            sketch.line(line, tint(theme.accent, 0.55), _weight(side))
        else:
            sketch.line(line, theme.accent, _weight(side) * heavy)


def _edges(sketch: Sketch, theme: Theme, mat: Mat, band: float) -> None:
    """Large numbers inside the edge squares, each turned to the player on that side."""
    side, whole, size = mat.square, sketch.box, band * (0.72 if theme.mode == "full" else 0.55)
    sketch.rect(whole.inset(band), None, tint(theme.accent, 0.35), _weight(side) * 0.6)
    for column in range(1, mat.columns + 1):
        x = (column - 0.5) * side
        for y, angle in ((whole.h - band / 2 - 1, 0), (band / 2 + 1, 180)):
            sketch.text(_unmistakable(column), x, y, max(size, SMALLEST), "bold", theme.accent, "center", angle)
    for row in range(1, mat.rows + 1):
        y = whole.h - (row - 0.5) * side
        for x, angle in ((band / 2 + 1, 90), (whole.w - band / 2 - 1, -90)):
            sketch.text(_unmistakable(row), x, y, max(size, SMALLEST), "bold", theme.accent, "center", angle)


def _unmistakable(number: int) -> str:
    """Dotted as on a die, since 6 is 9 from across the table."""
    return f"{number}." if number in (6, 9) else str(number)


def _coordinates(sketch: Sketch, theme: Theme, label: str, room: Box, side: float) -> None:
    """In the corners, where pieces do not cover them. The larger the square, the more sides get their own."""
    size = max(SMALLEST, min(side * 0.085, 4 + side * 0.045))
    pad = min(size * 0.55, side * 0.06)
    middle = pad + size * 0.4
    corners = (
        (room.x + pad, room.bottom - middle, 0),
        (room.right - pad, room.y + middle, 180),
        (room.x + middle, room.y + pad, 90),
        (room.right - middle, room.bottom - pad, -90),
    )
    for x, y, angle in corners[: 4 if side >= 2 * INCH else 2 if side >= INCH else 1]:
        sketch.text(label, x, y, size, color=theme.muted, angle=angle)


def _origin(sketch: Sketch, theme: Theme, room: Box, side: float) -> None:
    x, y, arm = room.x + room.w * 0.3, room.bottom - room.h * 0.34, room.w * 0.42
    if side < 0.75 * INCH:
        sketch.circle((room.cx, room.y + room.h * 0.3), side * 0.14, theme.alert)
        return
    size, weight = max(SMALLEST, side * 0.065), max(0.7, side / 110)
    sketch.arrow([(x, y), (x + arm, y)], theme.alert, weight)
    sketch.arrow([(x, y), (x, y - arm)], theme.alert, weight)
    sketch.circle((x, y), weight * 2.4, theme.alert)
    sketch.text("Origin", x + size * 0.5, y - arm * 0.45, size * 1.15, "bold", theme.alert)
    if side >= 1.5 * INCH:
        sketch.text("column", x + arm / 2, y + size * 0.9, size, color=theme.alert, align="center")
        sketch.text("row", x - size * 0.9, y - arm / 2, size, color=theme.alert, align="center", angle=-90)
