"""The mat's title, on a ribbon for each end of the table. It lies on open ground, so it costs no paper."""

from printkit.art.curves import stroke
from printkit.drawing.box import Box
from printkit.drawing.shapes import polyline
from printkit.layout.painter import Painter
from printkit.variants.tactics.mat.battlefield import Battlefield
from printkit.variants.tactics.rules.squares import OPEN, TERRAINS, MapSpot

# The ribbon's height in squares, which leaves their corners clear; and the least height that holds type, in points.
_HEIGHT, _LOWEST = 0.6, 15
_LETTERS_A_SQUARE, _ROWS_FOR_TWO = 4, 6


def title_places(field: Battlefield) -> list[list[MapSpot]]:
    """The squares for each title ribbon: a run in each half of the map, as open and as central as can be."""
    if not field.title or field.side * _HEIGHT < _LOWEST:
        return []
    wanted = min(8, 2 + len(field.title) // _LETTERS_A_SQUARE)
    wanted += (field.columns - wanted) % 2
    # The run must be long enough to hold the title in two lines of the smallest type.
    least = max(2, int(len(field.title) * 2 / field.side) + 2)
    places: list[list[MapSpot]] = []
    halves = ((range(field.rows // 2, field.rows), field.rows - 2), (range(field.rows // 2), 1))
    for half, aim in halves[: 2 if field.rows >= _ROWS_FOR_TWO else 1]:
        # One ribbon may have to lie on terrain, but a second never does.
        ground = OPEN if places else OPEN + TERRAINS
        options = [
            (_awkwardness(field, row, start, length, aim, wanted), [(row, start + step) for step in range(length)])
            for length in range(least, min(field.columns, max(least, wanted)) + 1)
            for row in half
            for start in range(field.columns - length + 1)
            if not field.squares[row][start : start + length].strip(ground)
        ]
        if options:
            places.append(min(options)[1])
    return places


def _awkwardness(field: Battlefield, row: int, start: int, length: int, best_row: int, best_length: int) -> float:
    covered = length - field.squares[row][start : start + length].count(OPEN)
    off_centre = abs(start + (length - field.columns) / 2)
    return 10 * covered + 0.25 * abs(length - best_length) + 0.1 * abs(row - best_row) + 0.08 * off_centre


def paint_title(painter: Painter, field: Battlefield, run: list[MapSpot]) -> None:
    first, last, side, pen = field.square(run[0]), field.square(run[-1]), field.side, field.pen * 1.4
    is_far = run[0][0] < field.rows // 2
    ribbon = Box.around((first.x + last.right) / 2, first.cy, last.right - first.x - side * 0.9, side * _HEIGHT)
    drop, tail, fold = side * (-0.06 if is_far else 0.06), side * 0.32, side * 0.12
    for x, way in ((ribbon.x, -1), (ribbon.right, 1)):
        top, bottom, inner = ribbon.y + drop, ribbon.bottom + drop, x - way * fold
        swallow = [(x + way * tail, top), (x + way * tail * 0.55, ribbon.cy + drop), (x + way * tail, bottom)]
        painter.polygon([(inner, top), *swallow, (inner, bottom)], "parchment/relief", "accent", pen)
        edge = ribbon.y if is_far else ribbon.bottom
        painter.path(
            polyline([(x, edge), (inner, edge + drop), (inner, edge)], closed=True), "accent/half", "accent", pen
        )
    painter.rect(ribbon, "parchment/wash", "accent", pen)
    inside = ribbon.inset(side * 0.03)
    for y in (inside.y, inside.bottom):
        painter.path(stroke((inside.x, y), (inside.cx, y), (inside.right, y)), None, "accent", pen * 0.35)
    words = inside.inset(side * 0.06, 0)
    painter.label(field.title, words, "map_title", angle=180 if is_far else 0, size=words.h * 0.95)
