"""Ruled tables, as blocks that flow over columns and pages. A row grows to hold its text, so none is cut off."""

from collections.abc import Sequence

from msgspec import Struct

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.drawing.typesetting import Align, Span
from printkit.layout.flow import stack
from printkit.sheets.hand import BODY, SMALL, TINY, Theme, block_height

GridCell = str | Span | Drawing
_PAD = 3.0


class GridColumn(Struct, frozen=True):
    title: str
    # Its share of the table's width.
    share: float = 1
    align: Align = "left"


class Grid:
    def __init__(
        self,
        theme: Theme,
        columns: Sequence[GridColumn],
        width: float,
        size: float = BODY,
        row_height: float = 0,
        boxed: bool = False,
    ) -> None:
        """A boxed table also has upright lines, for writing in."""
        self.theme, self.columns, self.width, self.size, self.boxed = theme, columns, width, size, boxed
        self.row_height = row_height or size * 1.55
        self.widths = [width * column.share / sum(other.share for other in columns) for column in columns]
        self.starts = [sum(self.widths[:i]) for i in range(len(columns))]

    def head(self) -> Drawing:
        theme, titles = self.theme, [column.title for column in self.columns]
        lines = max(theme.line_count(t, w - 2 * _PAD, TINY, "bold") for t, w in zip(titles, self.widths, strict=True))
        sketch = theme.sketch(self.width, block_height(lines, SMALL) + 7)
        sketch.rect(sketch.box, theme.wash(theme.accent))
        for column, box in zip(self.columns, self._boxes(sketch.box.h), strict=True):
            sketch.fit(column.title, box.inset(0, 2), SMALL, "bold", theme.accent, column.align)
        sketch.line([(0, sketch.box.h), (self.width, sketch.box.h)], theme.accent, 0.7)
        return sketch.done()

    def row(self, cells: Sequence[GridCell] = ()) -> Drawing:
        theme = self.theme
        content = [Span(cell) if isinstance(cell, str) else cell for cell in cells]
        height = max([self.row_height, *map(self._needs, content, self.widths)])
        sketch = theme.sketch(self.width, height)
        for cell, column, box in zip(content, self.columns, self._boxes(height), strict=False):
            if isinstance(cell, Drawing):
                spare = (box.w - cell.width) * {"left": 0, "center": 0.5, "right": 1}[column.align]
                sketch.place(cell, box.x + spare, box.cy - cell.height / 2)
            elif cell.text:
                sketch.fit(cell.text, box.inset(0, 1), self.size, cell.weight or "regular", cell.color, column.align)
        uprights = [[(x, 0.0), (x, height)] for x in (*self.starts, self.width)] if self.boxed else []
        sketch.lines([[(0, height), (self.width, height)], *uprights], theme.line, 0.35)
        return sketch.done()

    def shaded(self, rows: Drawing) -> Drawing:
        sketch = self.theme.sketch(rows.width, rows.height)
        sketch.rect(sketch.box.inset(0, 0.2), self.theme.wash(self.theme.accent, 0.05))
        sketch.place(rows, 0, 0)
        return sketch.done()

    def group(self, title: str, rows: Sequence[Drawing]) -> list[Drawing]:
        """Rows under a subheading, which stays with the first of them."""
        sketch = self.theme.sketch(self.width, self.size * 1.9)
        sketch.fit(title, Box(_PAD, self.size * 0.6, self.width, self.size * 1.2), self.size, "bold", self.theme.accent)
        sketch.line([(0, sketch.box.h), (self.width, sketch.box.h)], self.theme.accent, 0.5)
        return [stack([sketch.done(), *rows[:1]]), *rows[1:]]

    def whole(self, rows: Sequence[Sequence[GridCell]]) -> Drawing:
        return stack([self.head(), *map(self.row, rows)])

    def _boxes(self, height: float) -> list[Box]:
        return [Box(x + _PAD, 0, w - 2 * _PAD, height) for x, w in zip(self.starts, self.widths, strict=True)]

    def _needs(self, cell: Span | Drawing, width: float) -> float:
        if isinstance(cell, Drawing):
            return cell.height + 2
        lines = self.theme.line_count(cell.text, width - 2 * _PAD, self.size, cell.weight)
        return block_height(lines, self.size) + 4 if lines > 1 else 0


def tick_box(theme: Theme, size: float = 7) -> Drawing:
    sketch = theme.sketch(size, size)
    sketch.rect(sketch.box, None, theme.muted, 0.6, 1)
    return sketch.done().stamped()
