"""The mat. Column 1, row 1 is at the bottom left, as on a graph."""

from msgspec import Struct

from printkit.art.ornaments import compass, lozenge, neatline
from printkit.drawing.box import Box
from printkit.kit.lengths import INCH
from printkit.layout.easel import Easel
from printkit.layout.elements import Canvas
from printkit.layout.page import Paper
from printkit.layout.tiles import tile
from printkit.report import PrintkitError
from printkit.variants.tactics.kit import Mat, TacticsKit

# A heavier line every five squares makes counting quick.
BLOCK = 5
# The frame's width as a share of a square, and its least and most.
_FRAME_SHARE, _NARROWEST, _WIDEST = 0.42, 0.22 * INCH, 1.1 * INCH
# Each player's side: how its lettering is turned.
_SIDES = (0, 90, 180, -90)


class Battlefield(Struct, frozen=True):
    columns: int
    rows: int
    side: float
    # Round the grid. With none, the numbers stand in the edge squares.
    frame: float
    title: str

    @property
    def size(self) -> tuple[float, float]:
        return self.columns * self.side + 2 * self.frame, self.rows * self.side + 2 * self.frame

    @property
    def grid(self) -> Box:
        return Box(self.frame, self.frame, self.columns * self.side, self.rows * self.side)

    def square(self, column: int, row: int) -> Box:
        return Box(
            self.frame + (column - 1) * self.side, self.frame + (self.rows - row) * self.side, self.side, self.side
        )


def battlefield(kit: TacticsKit, paper: Paper, title: str) -> Battlefield:
    """With the widest frame that costs no extra sheet."""
    mat = kit.map
    frame = min(_WIDEST, max(_NARROWEST, mat.square * _FRAME_SHARE))
    while frame >= _NARROWEST and _sheets(kit, mat, paper, frame) != _sheets(kit, mat, paper, 0):
        frame -= INCH / 32
    fits = frame >= _NARROWEST and _sheets(kit, mat, paper, 0)
    return Battlefield(mat.columns, mat.rows, float(mat.square), frame if fits else 0, title)


def _sheets(kit: TacticsKit, mat: Mat, paper: Paper, frame: float) -> int | None:
    size = (mat.columns * mat.square + 2 * frame, mat.rows * mat.square + 2 * frame)
    try:
        return tile(*size, paper, kit.print.overlap, mat.square if kit.print.cut_on_grid else None, frame).count
    except PrintkitError:
        return None


def mat_face(field: Battlefield) -> Canvas:
    return Canvas(_paint, (field,))


def _paint(easel: Easel, field: Battlefield) -> None:
    _ground(easel, field)
    _grid(easel, field)
    band = field.frame or (field.side * 0.2 if field.side >= 0.75 * INCH else 0)
    weight = _weight(field.side)
    if field.frame:
        _frame(easel, field)
    elif band:
        easel.rect(field.grid.inset(band), None, "line", weight * 0.6)
    if band:
        _edge_numbers(easel, field, band)
    _coordinates(easel, field, field.grid.inset(0 if field.frame else band))
    easel.rect(field.grid.inset(0 if field.frame else weight * 1.2), None, "ink", weight * 2.4)


def _weight(side: float) -> float:
    return min(1.0, max(0.45, side / 180))


def _ground(easel: Easel, field: Battlefield) -> None:
    """Blocks of five are tinted in turn, and the middle has the compass and the title."""
    if easel.spares_ink:
        return
    for column in range(1, field.columns + 1):
        for row in range(2 - column % 2, field.rows + 1, 2):
            easel.rect(field.square(column, row), "parchment/wash")


def _grid(easel: Easel, field: Battlefield) -> None:
    grid, side, weight = field.grid, field.side, _weight(field.side)
    lines = [(i, [(grid.x + i * side, grid.y), (grid.x + i * side, grid.bottom)]) for i in range(1, field.columns)]
    lines += [
        (i, [(grid.x, grid.bottom - i * side), (grid.right, grid.bottom - i * side)]) for i in range(1, field.rows)
    ]
    for index, line in sorted(lines, key=lambda numbered: numbered[0] % BLOCK == 0):
        if index % BLOCK:
            easel.line(line, "accent/half", weight)
        else:
            easel.line(line, "accent", weight * 1.7)
    for column in range(BLOCK, field.columns, BLOCK):
        for row in range(BLOCK, field.rows, BLOCK):
            lozenge(easel, (grid.x + column * side, grid.bottom - row * side), max(2, side * 0.05), "accent")


def _frame(easel: Easel, field: Battlefield) -> None:
    whole, frame = easel.box, field.frame
    neatline(easel, whole, max(0.8, frame * 0.045))
    for x in (frame * 0.56, whole.w - frame * 0.56):
        for y in (frame * 0.56, whole.h - frame * 0.56):
            compass(easel, (x, y), frame * 0.36)


def _edge_numbers(easel: Easel, field: Battlefield, band: float) -> None:
    """Large, and each turned to the player on that side."""
    whole, middle = easel.box, band * 0.56
    size = min(band * 0.56, field.side * 0.55)
    for column in range(1, field.columns + 1):
        x = field.square(column, 1).cx
        for y, angle in ((whole.h - middle, 0), (middle, 180)):
            easel.label(
                _unmistakable(column), Box.around(x, y, field.side, band), "edge_number", angle=angle, size=size
            )
    for row in range(1, field.rows + 1):
        y = field.square(1, row).cy
        for x, angle in ((middle, 90), (whole.w - middle, -90)):
            easel.label(_unmistakable(row), Box.around(x, y, field.side, band), "edge_number", angle=angle, size=size)


def _unmistakable(number: int) -> str:
    """Dotted as on a die, since 6 is 9 from across the table."""
    return f"{number}." if number in (6, 9) else str(number)


def _coordinates(easel: Easel, field: Battlefield, inside: Box) -> None:
    """In the corners, where pieces do not cover them. The larger the square, the more sides get their own."""
    side = field.side
    size = max(6, min(side * 0.085, 4 + side * 0.04))
    pad, length = min(size * 0.5, side * 0.05), min(side * 0.9, size * 4)
    for column in range(1, field.columns + 1):
        for row in range(1, field.rows + 1):
            room = field.square(column, row).within(inside).inset(pad)
            corners = (
                (room.x + length / 2, room.bottom - size / 2, 0),
                (room.right - length / 2, room.y + size / 2, 180),
            )
            for x, y, angle in corners[: 2 if side >= INCH else 1]:
                box = Box.around(x, y, length, size)
                easel.label(f"{column},{row}", box, "note", align="left", angle=angle, size=size)
