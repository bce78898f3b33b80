"""The mat on one page, for planning a move or saving a game."""

from collections.abc import Sequence

from printkit.decks.seats import Seat
from printkit.drawing.box import Box
from printkit.drawing.shapes import polyline
from printkit.layout.content import Content
from printkit.layout.elements import Canvas, Element, Grow, Table, TableColumn, row
from printkit.layout.painter import Painter
from printkit.sheets.form_fields import write_line
from printkit.sheets.page import sheet
from printkit.sheets.part import Part, PartContext
from printkit.variants.tactics.mat.battlefield import BLOCK, Battlefield
from printkit.variants.tactics.mat.blocked import paint_blocked
from printkit.variants.tactics.mat.face import paint_grid
from printkit.variants.tactics.mat.key import map_key
from printkit.variants.tactics.mat.outlines import map_edges, widened
from printkit.variants.tactics.mat.starts import paint_starts
from printkit.variants.tactics.mat.terrain import paint_terrain
from printkit.variants.tactics.rules.squares import Squares, coordinates, starts_of

# The width of the margin for row and column numbers, and the side of square above which every one is numbered.
_BAND, _NUMBERED = 14.0, 11.0
_LARGEST_SQUARE, _LEAST_HEIGHT = 42.0, 240.0
_PURPOSE = "For planning a move, or saving a game"
_COLUMNS = (
    TableColumn("Player", 3, style="strong_cell"),
    *(TableColumn(title, 1, "center") for title in ("Start", "Avatar at", "Life", "Void")),
    TableColumn("Notes", 4),
)


def planning_map_part(squares: Squares, name: str, seats: Sequence[Seat]) -> Part:
    def compose(context: PartContext) -> list[Content]:
        starts = {seat: coordinates(squares, spot) for seat, spot in starts_of(squares).items()}
        rows = tuple((seat.name, starts.get(number, "")) for number, seat in enumerate(seats, 1))
        body: list[Element | None] = [
            Grow(Canvas(_paint, (squares,)), least=_LEAST_HEIGHT),
            map_key(squares),
            row(*(Grow(write_line(label)) for label in ("Date", "Turn", "Next to play")), gap="loose"),
            Table(_COLUMNS, rows, "form", row_height="page" if len(seats) < 3 else "wide"),
        ]
        title = name or "Map of the mat"
        return [sheet(context, "planning-map", title, _PURPOSE, *filter(None, body), name="Planning map")]

    return Part("planning-map", "Planning map", compose, f"{_PURPOSE}.", optional=True)


def _paint(painter: Painter, squares: Squares) -> None:
    side = min(_LARGEST_SQUARE, painter.box.inset(_BAND).fitted(len(squares[0]), len(squares)).h / len(squares))
    field = Battlefield(squares, side, _BAND)
    painter.put(Canvas(_paint_field, (field,)), Box.around(*painter.box.middle, *field.size))


def _paint_field(painter: Painter, field: Battlefield) -> None:
    paint_terrain(painter, field)
    paint_blocked(painter, field)
    paint_grid(painter, field)
    paint_starts(painter, field)
    for loop in map_edges(field.squares):
        painter.path(polyline(map(field.at, widened(loop, 0)), closed=True), None, "accent", 1.4)
    grid, every = field.grid, 1 if field.side > _NUMBERED else BLOCK
    for column in range(every, field.columns + 1, every):
        for y in (grid.y - _BAND / 2, grid.bottom + _BAND / 2):
            painter.label(str(column), Box.around(field.square((0, column - 1)).cx, y, _BAND, _BAND), "label", "accent")
    for number in range(every, field.rows + 1, every):
        for x in (grid.x - _BAND / 2, grid.right + _BAND / 2):
            y = field.square((field.rows - number, 0)).cy
            painter.label(str(number), Box.around(x, y, _BAND, _BAND), "label", "accent")
