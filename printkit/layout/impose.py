"""Equal pieces on pages, with cut marks, bleed and mirrored backs."""

import math
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.layout.easel import Easel
from printkit.layout.elements import Grow, Text, row
from printkit.layout.marks import BAND, RULER, RULER_WIDTH
from printkit.layout.page import Duplex, Page, Paper
from printkit.layout.setter import Setter
from printkit.report import PrintkitError

CutMarks = Literal["edge", "full", "none"]
_TICK = 8.0


class Imposition(Struct, frozen=True):
    """Where pieces of one size go on a sheet. Without bleed they touch, so that one cut serves two."""

    paper: Paper
    across: int
    down: int
    slots: tuple[Box, ...]
    bleed: float


def imposition(width: float, height: float, paper: Paper, bleed: float = 0, turn: bool = True) -> Imposition:
    """The centred grid that holds most pieces, with the paper upright if that is no worse."""
    step_x, step_y = width + 2 * bleed, height + 2 * bleed

    def capacity(sheet: Paper) -> tuple[int, int]:
        return int(sheet.usable[0] / step_x + 1e-6), int(sheet.usable[1] / step_y + 1e-6)

    if (turn or not math.prod(capacity(paper))) and math.prod(capacity(paper.turned())) > math.prod(capacity(paper)):
        paper = paper.turned()
    across, down = capacity(paper)
    if not across * down:
        raise PrintkitError(
            f"A piece of {width / 72 * 25.4:.0f} × {height / 72 * 25.4:.0f} mm does not fit this paper. "
            "Use larger paper or smaller margins."
        )
    block = Box.around(paper.width / 2, paper.height / 2, across * step_x, down * step_y)
    return Imposition(paper, across, down, tuple(cell.inset(bleed) for cell in block.grid(across, down)), bleed)


def impose(
    pieces: Sequence[Drawing],
    plan: Imposition,
    setter: Setter,
    caption: str,
    marks: CutMarks = "edge",
    backs: Sequence[Drawing] = (),
    duplex: Duplex = "long",
) -> list[Page]:
    """Pages of pieces. With `backs`, each page is followed by the page that prints behind it."""
    paper, per_page = plan.paper, len(plan.slots)
    pages = []
    for start in range(0, len(pieces), per_page):
        easel = Easel(setter, paper.width, paper.height)
        slots = plan.slots[: len(pieces) - start]
        for piece, slot in zip(pieces[start : start + per_page], slots, strict=True):
            easel.place(piece, slot.x, slot.y)
        if marks != "none":
            _cut_marks(easel, slots, plan.bleed, marks == "full")
        _caption(easel, plan, f"{caption} · sheet {start // per_page + 1} of {math.ceil(len(pieces) / per_page)}")
        pages.append(Page(paper.width, paper.height, tuple(easel.shapes)))
        if backs:
            pages.append(_backs(backs[start : start + per_page], slots, paper, duplex, setter))
    return pages


def stack_order(count: int, per_page: int) -> list[int | None]:
    """Which piece goes in each slot, so that cutting the whole stack and piling it up keeps the pieces in order."""
    pages = math.ceil(count / per_page)
    order = [slot * pages + page for page in range(pages) for slot in range(per_page)]
    return [piece if piece < count else None for piece in order]


def _backs(backs: Sequence[Drawing], slots: Sequence[Box], paper: Paper, duplex: Duplex, setter: Setter) -> Page:
    easel = Easel(setter, paper.width, paper.height)
    sideways = (duplex == "long") == (paper.height >= paper.width)
    for back, slot in zip(backs, slots, strict=True):
        if sideways:
            easel.place(back, paper.width - slot.right, slot.y)
        else:
            # The sheet comes back head over heels, so a back is turned to match its front.
            easel.centre(back, (slot.cx, paper.height - slot.cy), 180)
    return Page(paper.width, paper.height, tuple(easel.shapes))


def _cut_marks(easel: Easel, slots: Sequence[Box], bleed: float, full: bool) -> None:
    xs = sorted({round(x, 3) for slot in slots for x in (slot.x, slot.right)})
    ys = sorted({round(y, 3) for slot in slots for y in (slot.y, slot.bottom)})
    left, right, top, bottom = xs[0] - bleed, xs[-1] + bleed, ys[0] - bleed, ys[-1] + bleed
    if full:
        down = [[(x, top - _TICK), (x, bottom + _TICK)] for x in xs]
        easel.rule(down + [[(left - _TICK, y), (right + _TICK, y)] for y in ys], "cut")
        return
    ticks = [[(x, y), (x, y + step)] for x in xs for y, step in ((top, -_TICK), (bottom, _TICK))]
    ticks += [[(x, y), (x + step, y)] for y in ys for x, step in ((left, -_TICK), (right, _TICK))]
    # The first cut takes a margin's ticks away, so every corner has a cross that lies on the cuts themselves.
    crosses = [line for x in xs for y in ys for line in ([(x - 3, y), (x + 3, y)], [(x, y - 3), (x, y + 3)])]
    easel.rule(ticks + crosses, "mark")


def _caption(easel: Easel, plan: Imposition, caption: str) -> None:
    """What the sheet is, and a ruler, along whichever edge has room."""
    paper, first = plan.paper, plan.slots[0].inset(-plan.bleed)
    sideways = first.x > first.y
    room, length = (first.x, paper.usable[1]) if sideways else (first.y, paper.usable[0])
    if room < _TICK + BAND + 10:
        return
    strip = row(Grow(Text(caption, "caption_mark", lines=1)), RULER if length > 2 * RULER_WIDTH else None, gap="roomy")
    offset = room - _TICK - BAND / 2 - 1
    middle = (offset, paper.height / 2) if sideways else (paper.width / 2, paper.height - offset)
    easel.put(strip, Box.around(*middle, length - 24, BAND), angle=-90 if sideways else 0)
