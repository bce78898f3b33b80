"""Packed pieces as pages, with cut marks and mirrored backs."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from printkit.drawing.box import Box, Point
from printkit.drawing.shapes import Drawing
from printkit.layout.elements import Canvas, Grow, Text, row
from printkit.layout.engine import LayoutEngine
from printkit.layout.marks import BAND, RULER, RULER_WIDTH
from printkit.layout.packing import Packing
from printkit.layout.page import Duplex, Page, Paper
from printkit.layout.painter import Painter

CutMarks = Literal["edge", "full", "none"]
_TICK, _CROSS = 7.0, 3.0
_Slots = Sequence[tuple[int, Box]]


def impose(
    pieces: Sequence[Drawing],
    packing: Packing,
    engine: LayoutEngine,
    caption: str,
    marks: CutMarks = "edge",
    backs: Sequence[Drawing] = (),
    duplex: Duplex = "long",
) -> list[Page]:
    """A page for each sheet of the packing. With `backs`, each is followed by the page that prints behind it."""
    paper, pages = packing.paper, []
    for number, slots in enumerate(packing.sheets, 1):
        painter = Painter(engine, paper.width, paper.height)
        for index, slot in slots:
            painter.place(pieces[index], slot.x, slot.y)
        if marks != "none":
            boxes = tuple(slot for _, slot in slots)
            painter.put(Canvas(_paint_cut_marks, (boxes, packing.bleed, marks == "full")), painter.box)
        _caption(painter, packing, slots, f"{caption} · sheet {number} of {len(packing.sheets)}")
        pages.append(painter.as_page())
        if backs:
            pages.append(_backs(backs, slots, paper, duplex, engine))
    return pages


def _backs(backs: Sequence[Drawing], slots: _Slots, paper: Paper, duplex: Duplex, engine: LayoutEngine) -> Page:
    painter = Painter(engine, paper.width, paper.height)
    sideways = (duplex == "long") == (paper.height >= paper.width)
    for index, slot in slots:
        if sideways:
            painter.place(backs[index], paper.width - slot.right, slot.y)
        else:
            # The printer flips the sheet top to bottom, so each back is turned to match its front.
            painter.centre(backs[index], (slot.cx, paper.height - slot.cy), 180)
    return painter.as_page()


def _paint_cut_marks(painter: Painter, slots: Sequence[Box], bleed: float, full: bool) -> None:
    corners = sorted({(round(y, 3), round(x, 3)) for b in slots for x in (b.x, b.right) for y in (b.y, b.bottom)})
    levels = {y: [x for _, x in along] for y, along in groupby(corners, lambda corner: corner[0])}
    top, bottom, reach = corners[0][0], corners[-1][0], bleed + _TICK
    left, right = min(x for _, x in corners), max(x for _, x in corners)
    lines: list[list[Point]] = []
    if full:
        lines += [[(left - reach, y), (right + reach, y)] for y in levels]
        for x, (start, end) in _uprights(slots, bleed):
            above, below = (
                reach if is_outermost else 0 for is_outermost in (start <= top + 0.01, end >= bottom - 0.01)
            )
            lines.append([(x, start - above), (x, end + below)])
        painter.rule(lines, "cut")
        return
    lines += [[(x, top - bleed), (x, top - reach)] for x in levels[top]]
    lines += [[(x, bottom + bleed), (x, bottom + reach)] for x in levels[bottom]]
    lines += [[(x + side * bleed, y), (x + side * reach, y)] for y in levels for x, side in ((left, -1), (right, 1))]
    # The first cut takes a margin's ticks away, so every corner has a cross that lies on the cuts themselves.
    for y, x in corners:
        lines += [[(x - _CROSS, y), (x + _CROSS, y)], [(x, y - _CROSS), (x, y + _CROSS)]]
    painter.rule(lines, "mark")


def _uprights(slots: Sequence[Box], bleed: float) -> list[tuple[float, tuple[float, float]]]:
    """The pieces' left and right edges, joined where they run on from strip to strip."""
    runs: list[tuple[float, tuple[float, float]]] = []
    for x, top, bottom in sorted({(round(x, 3), box.y, box.bottom) for box in slots for x in (box.x, box.right)}):
        if runs and runs[-1][0] == x and top <= runs[-1][1][1] + 2 * bleed + 0.01:
            top = runs.pop()[1][0]
        runs.append((x, (top, bottom)))
    return runs


def _caption(painter: Painter, packing: Packing, slots: _Slots, caption: str) -> None:
    """Paints the sheet's caption and a ruler beside the pieces, if the printer can reach a space for them."""
    paper, clear = packing.paper, packing.bleed + _TICK + 0.5
    area, last = paper.printable, max(box.bottom for _, box in slots)
    if area.bottom - last >= clear + BAND:
        length, angle, middle = area.w, 0, (area.cx, area.bottom - BAND / 2)
    elif packing.block.x - area.x >= _TICK + 0.5 + BAND:
        length, angle, middle = area.h, -90, (area.x + BAND / 2, area.cy)
    else:
        return
    strip = row(Grow(Text(caption, "caption_mark", lines=1)), RULER if length > 2 * RULER_WIDTH else None, gap="roomy")
    painter.put(strip, Box.around(*middle, length - 2 * BAND, BAND), angle=angle)
