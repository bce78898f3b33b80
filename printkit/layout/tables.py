"""A table's head and rows, each laid out by itself so that they can run over columns and pages."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing, Path, Rect, Shape, Style, placed, polyline, polylines
from printkit.drawing.typesetting import Align
from printkit.layout.elements import Element, Table, TableColumn, Text
from printkit.layout.engine import LayoutEngine

# Columns sized to their cells leave at least this share of the table's width to the columns that have a `share`.
_LEFT_TO_SHARE = 0.4


class LaidRow(NamedTuple):
    """One row of a table, laid out."""

    drawing: Drawing
    heads_a_group: bool = False


def table_width(engine: LayoutEngine, table: Table) -> float:
    return sum(_natural_width(engine, table, at) for at in range(len(table.columns)))


def table_rows(engine: LayoutEngine, table: Table, width: float) -> tuple[Drawing, list[LaidRow]]:
    style, widths = engine.styles.tables[table.style], _widths(engine, table, width)
    head = Drawing(width, 0, ())
    if any(column.title for column in table.columns):
        titles = [Text(column.title, style.head, align=column.align) for column in table.columns]
        head = _row(engine, table, titles, widths, 0, style.head_line, None)
    rows, least, count = [], engine.styles.space(table.row_height), 0
    for cells in table.rows:
        if isinstance(cells, str):
            title = _row(engine, table, [Text(cells, style.group)], [width], 0, style.head_line, None)
            rows.append(LaidRow(title, heads_a_group=True))
            count = 0
        else:
            content = [_cell(cell, column) for cell, column in zip(cells, table.columns, strict=False)]
            stripe = style.stripe if count % 2 else None
            rows.append(LaidRow(_row(engine, table, content, widths, least, style.row_line, stripe, is_body=True)))
            count += 1
    return head, rows


def _cell(cell: str | Element, column: TableColumn) -> Element:
    return Text(cell, column.style, column.color, column.align) if isinstance(cell, str) else cell


def _natural_width(engine: LayoutEngine, table: Table, at: int) -> float:
    style, column = engine.styles.tables[table.style], table.columns[at]
    cells = [_cell(row[at], column) for row in table.rows if not isinstance(row, str) and at < len(row)]
    widest = max(map(engine.natural_width, (Text(column.title, style.head), *cells)))
    return widest + 2 * engine.styles.space(style.pad[0])


def _widths(engine: LayoutEngine, table: Table, width: float) -> list[float]:
    fixed = [0 if column.share else _natural_width(engine, table, at) for at, column in enumerate(table.columns)]
    shares = sum(column.share for column in table.columns)
    if not shares:
        return [width * wide / sum(fixed) for wide in fixed]
    squeeze = min(1, width * (1 - _LEFT_TO_SHARE) / (sum(fixed) or 1))
    spare = width - sum(fixed) * squeeze
    return [wide * squeeze + spare * column.share / shares for wide, column in zip(fixed, table.columns, strict=True)]


def _row(
    engine: LayoutEngine,
    table: Table,
    cells: Sequence[Element],
    widths: Sequence[float],
    least: float,
    line: str | None,
    fill: str | None,
    is_body: bool = False,
) -> Drawing:
    style = engine.styles.tables[table.style]
    dx, dy = map(engine.styles.space, style.pad)
    edges = [0, *accumulate(widths)]
    laid = [
        engine.lay(cell, wide - 2 * dx)
        if isinstance(cell, Text)
        else engine.boxed(cell, wide - 2 * dx, None, _aligned(column))
        for cell, wide, column in zip(cells, widths, table.columns, strict=False)
    ]
    height = max([least, *(cell.height + 2 * dy for cell in laid)])
    shapes: list[Shape] = [Rect(Box(0, 0, edges[-1], height), Style(engine.styles.palette[fill]))] if fill else []
    for cell, x in zip(laid, edges, strict=False):
        shapes += placed(cell, x + dx, (height - cell.height) / 2 if is_body else height - cell.height - dy)
    if line:
        stroke = engine.stroke(line)
        shapes.append(Path(polyline([(0, height - stroke.width / 2), (edges[-1], height - stroke.width / 2)]), stroke))
    if is_body and style.column_line:
        uprights = polylines([(x, 0), (x, height)] for x in edges)
        shapes.append(Path(uprights, engine.stroke(style.column_line)))
    return Drawing(edges[-1], height, tuple(shapes), all(cell.fits for cell in laid))


def _aligned(column: TableColumn) -> Align | None:
    return None if column.align == "left" else column.align
