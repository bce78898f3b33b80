"""Breaks a sheet's blocks into columns and pages."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing, FitProblem, Group, Shape, placed
from printkit.layout.content import Fit, Flow, Sheet
from printkit.layout.elements import Element, Grow, Keep, Table, Text, row
from printkit.layout.engine import LayoutEngine
from printkit.layout.page import Page, Paper
from printkit.layout.tables import table_rows

# On larger paper than this, a sheet is laid out at about this size and enlarged.
_NORMAL = (595.0, 792.0)
_STEP = 0.96
_SLACK = 0.01


class _Slice(Struct, frozen=True):
    """A unit that is never split between columns: a block, or a row of a table."""

    drawing: Drawing
    # The gap above the slice, unless it is at the top of a column.
    gap: float
    keeps_with_next: bool = False
    # For a row, its table's head, which is repeated above it at the top of a column.
    head: Drawing | None = None
    block: Element | None = None


def _sheet_area(paper: Paper, landscape: bool, engine: LayoutEngine) -> tuple[Box, float]:
    """The box for a sheet's head, body and foot before enlargement, and the factor that they are enlarged by."""
    zoom = max(1, min(paper.width / _NORMAL[0], paper.height / _NORMAL[1]))
    least = engine.styles.spaces["small_page" if paper.is_narrow else "page"]
    page = paper.turned() if landscape else paper
    dx, dy = (max(margin / zoom, least) for margin in page.margins)
    return Box(0, 0, page.width / zoom, page.height / zoom).inset(dx, dy), zoom


def paginate(sheet: Sheet, paper: Paper, engine: LayoutEngine) -> list[Page]:
    area, zoom = _sheet_area(paper, sheet.landscape, engine)
    gap, page = engine.styles.spaces["roomy"], paper.turned() if sheet.landscape else paper
    if sheet.edge_to_edge:
        face = engine.boxed(sheet.body[0].blocks[0], page.width, page.height)
        return [Page(page.width, page.height, face.shapes, bookmark=sheet.bookmark)]
    head = engine.boxed(sheet.head, area.w, None)
    foot_height = engine.lay(_foot(sheet, "000 of 000"), area.w).height
    body = area.cut_top(head.height, gap)[1].cut_bottom(foot_height, gap / 2)[1]
    true_size: tuple[Shape, ...] = ()
    if sheet.true_size:
        ruler = engine.lay(sheet.true_size, area.w * zoom)
        band, body = body.cut_bottom(ruler.height / zoom, gap)
        true_size = placed(ruler, band.x * zoom, band.y * zoom)
    scale, bodies = _fitted(sheet, body, engine)
    pages = []
    for number, shapes in enumerate(bodies, 1):
        foot = engine.lay(_foot(sheet, f"{number} of {len(bodies)}" if len(bodies) > 1 else ""), area.w)
        whole = (
            *placed(head, area.x, area.y),
            Group(tuple(shapes), body.x, body.y, 0, (scale, scale)),
            *placed(foot, area.x, area.bottom - foot.height),
        )
        bookmark = sheet.bookmark if number == 1 else ""
        pages.append(Page(page.width, page.height, (Group(whole, scale=(zoom, zoom)), *true_size), bookmark=bookmark))
    return pages


def _foot(sheet: Sheet, folio: str) -> Element:
    return row(Grow(sheet.foot), Text(folio, "note", align="right"), gap="roomy", valign="bottom")


def _fitted(sheet: Sheet, body: Box, engine: LayoutEngine) -> tuple[float, list[list[Shape]]]:
    fit = sheet.fit or Fit(1)
    scales = [fit.largest]
    while scales[-1] > fit.smallest:
        scales.append(max(fit.smallest, round(scales[-1] * _STEP, 4)))

    @cache
    def at(step: int) -> _Pages:
        pages = _Pages(body.w / scales[step], body.h / scales[step], engine.zoomed(scales[step]))
        for flow in sheet.body:
            pages.pour(flow)
        return pages

    def suits(step: int, pages: int) -> bool:
        return len(at(step).pages) <= pages and at(step).fits

    # Each trial is a whole layout, so the search starts from an estimate: text takes room as the square of its size.
    step, last = 0, len(scales) - 1
    if not suits(0, fit.pages):
        likely = fit.largest * math.sqrt(fit.pages / at(0).length)
        step = next((step for step, scale in enumerate(scales) if scale <= likely), last)
    while step < last and not suits(step, fit.pages):
        step += 1
    fewest = max(fit.pages, len(at(step).pages))
    while step and suits(step - 1, fewest):
        step -= 1
    return scales[step], at(step).pages


class _Pages:
    def __init__(self, width: float, height: float, engine: LayoutEngine) -> None:
        self.width, self.height, self.engine = width, height, engine
        self.pages: list[list[Shape]] = [[]]
        self.y = 0.0
        self.fits = True

    @property
    def length(self) -> float:
        """How many pages are filled so far, as a fraction that is never quite zero."""
        return len(self.pages) - 1 + max(self.y, 1) / self.height

    def pour(self, flow: Flow) -> None:
        gutter = self.engine.styles.spaces["wide"]
        width = (self.width - gutter * (flow.columns - 1)) / flow.columns
        slices, start = list(self._slices(flow, width)), 0
        if self.y and slices:
            self.y += gutter
            if flow.new_page or _end(slices, 0, self.height - self.y, False) == 0:
                self._turn()
        while start < len(slices):
            room = self.height - self.y
            # Only a full-height column must take a slice: below other flows, a tall one waits for the next page.
            ends = _ends(slices, start, room, flow.columns, at_least_one=not self.y)
            if ends[-1] == len(slices) and flow.columns > 1:
                ends = _balanced(slices, start, room, flow.columns)
            bottoms = []
            for number, end in enumerate(ends):
                bottoms.append(self._column(slices[start:end], number * (width + gutter), width))
                start = end
            self.y = max(bottoms)
            if start < len(slices):
                self._turn()

    def _turn(self) -> None:
        self.pages.append([])
        self.y = 0

    def _slices(self, flow: Flow, width: float) -> Iterator[_Slice]:
        gap = self.engine.styles.space(flow.gap)
        for block in flow.blocks:
            if isinstance(block, Table):
                head, rows = table_rows(self.engine, block, width)
                yield _Slice(head, gap, bool(rows))
                yield from (_Slice(each.drawing, 0, each.heads_a_group, head) for each in rows)
            elif isinstance(block, Grow):
                yield _Slice(Drawing(width, block.least, ()), gap, block=block)
            else:
                yield _Slice(self.engine.lay(block, width), gap, isinstance(block, Keep), block=block)

    def _column(self, slices: Sequence[_Slice], x: float, width: float) -> float:
        """Places the slices down one column, and returns the y at which they end."""
        y = self.y
        spare = self.height - y - _height(slices)
        shares = sum(each.block.share for each in slices if isinstance(each.block, Grow))
        for at, each in enumerate(slices):
            drawing = each.drawing
            if at:
                y += each.gap
            elif each.head:
                self.pages[-1] += placed(each.head, x, y)
                y += each.head.height
            if isinstance(each.block, Grow):
                drawing = self.engine.lay(each.block, width, drawing.height + spare * each.block.share / shares)
            elif y + drawing.height > self.height + _SLACK:
                drawing = self._squeezed(each, width, self.height - y)
            self.pages[-1] += placed(drawing, x, y)
            y, self.fits = y + drawing.height, self.fits and drawing.fits
        return y

    def _squeezed(self, tall: _Slice, width: float, height: float) -> Drawing:
        """A slice that is taller than a whole column, shrunk if it can be and otherwise marked as overflowing."""
        if tall.block:
            return self.engine.lay(tall.block, width, height)
        return Drawing(width, height, (*tall.drawing.shapes, FitProblem("overflow", "")), False)


def _height(slices: Sequence[_Slice]) -> float:
    if not slices:
        return 0
    head = slices[0].head.height if slices[0].head else 0
    return head + sum(each.drawing.height + each.gap for each in slices) - slices[0].gap


def _end(slices: Sequence[_Slice], start: int, room: float, at_least_one: bool = True) -> int:
    """The index just past the last slice of the column that starts at slice `start`."""
    if start == len(slices):
        return start
    end, used = start, _height(slices[start : start + 1])
    while used <= room + _SLACK and (end := end + 1) < len(slices):
        used += slices[end].gap + slices[end].drawing.height
    kept = end
    while start < kept < len(slices) and slices[kept - 1].keeps_with_next:
        kept -= 1
    return max(end, start + 1) if kept == start and at_least_one else kept


def _ends(slices: Sequence[_Slice], start: int, room: float, columns: int, at_least_one: bool = True) -> list[int]:
    return [start := _end(slices, start, room, at_least_one) for _ in range(columns)]


def _balanced(slices: Sequence[_Slice], start: int, room: float, columns: int) -> list[int]:
    """Where each column ends, for the shortest columns that still hold the remaining slices."""
    heights = range(int(room))
    least = bisect_left(heights, True, key=lambda tall: _ends(slices, start, tall, columns, False)[-1] == len(slices))
    return _ends(slices, start, least if least < len(heights) else room, columns)
