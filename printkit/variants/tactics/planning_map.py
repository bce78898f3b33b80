"""A map of the mat, for planning a move or saving a game."""

from collections.abc import Sequence

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.drawing.typesetting import Span
from printkit.layout.printout import Printout
from printkit.seats import Seat
from printkit.sheets.frame import GUTTER, Frame, write_line
from printkit.sheets.hand import SMALL, TINY, UNIT
from printkit.sheets.press import Press
from printkit.sheets.table import Grid, GridColumn
from printkit.variants.tactics.kit import Mat
from printkit.variants.tactics.mat import BLOCK


def draw_planning_map(mat: Mat, seats: Sequence[Seat], press: Press) -> Printout:
    frame = Frame(press)
    plan = frame.pages("Map of the mat", "For planning a move, or saving a game", [_map(frame, mat, seats)])
    return Printout(plan)


def _map(frame: Frame, mat: Mat, seats: Sequence[Seat]) -> Drawing:
    theme, sketch = frame.theme, frame.sketch()
    columns = [GridColumn("Player", 2), *(GridColumn(title, 1, "center") for title in ("Avatar at", "Life", "Void"))]
    grid = Grid(
        theme, [*columns, GridColumn("Notes", 4)], frame.width, row_height=22 if len(seats) < 5 else 14, boxed=True
    )
    table = grid.whole([[Span(seat.name, "bold")] for seat in seats])
    board = sketch.box.cut_bottom(table.height + 26, UNIT)[1].inset(14).fitted(mat.columns, mat.rows)
    board = Box(board.x, 14, board.w, board.h)
    cell = board.w / mat.columns
    sketch.rect(Box(board.x, board.bottom - cell, cell, cell), theme.shade(theme.alert))
    if cell > 20:
        sketch.text("origin", board.x + cell / 2, board.bottom - cell / 2, TINY, color=theme.alert, align="center")
    sketch.grid(board, mat.columns, mat.rows, theme.line, 0.4)
    xs = [board.x + i * cell for i in range(BLOCK, mat.columns, BLOCK)]
    ys = [board.bottom - i * cell for i in range(BLOCK, mat.rows, BLOCK)]
    heavy = [[(x, board.y), (x, board.bottom)] for x in xs] + [[(board.x, y), (board.right, y)] for y in ys]
    sketch.lines(heavy, theme.accent, 0.7)
    sketch.rect(board, None, theme.accent, 1.2)
    every = 1 if cell > 11 else BLOCK
    for column in range(every, mat.columns + 1, every):
        for y in (board.y - 7, board.bottom + 7):
            sketch.text(str(column), board.x + (column - 0.5) * cell, y, SMALL, "bold", theme.accent, "center")
    for row in range(every, mat.rows + 1, every):
        for x in (board.x - 8, board.right + 8):
            sketch.text(str(row), x, board.bottom - (row - 0.5) * cell, SMALL, "bold", theme.accent, "center")
    y = board.bottom + 18
    for label, box in zip(("Date", "Turn", "Next to play"), Box(0, y, frame.width, 18).columns(3, GUTTER), strict=True):
        write_line(sketch, theme, label, box)
    sketch.place(table, 0, y + 26)
    return sketch.done()
