"""Loose mats: how large they are on this paper, and where each lies."""

from collections.abc import Iterator

from msgspec import Struct

from printkit.drawing.box import Box, extent
from printkit.kit.lengths import MM
from printkit.layout.packing import capacity
from printkit.layout.page import Paper
from printkit.variants.zones.zone_placement import BAND, ENOUGH_CARDS, ZoneArea, arrange, cards_in, stretched

# The size of a mat that is cut from larger paper. Two fit on tabloid or A3.
_CUT_MAT = (262 * MM, 195 * MM)
_MOST_SHEETS = 3
# The least and most of a zone's width over its height. Outside these, some mats that connect would not touch.
_SHAPES = (1.2, 2.5)


class MatPlan(Struct, frozen=True):
    """The loose mats as they lie on the table: their overall size, where each lies, and the paper that they take."""

    width: float
    height: float
    # Where each mat lies.
    plots: tuple[ZoneArea, ...]
    # The paper, turned as a mat is read, if each mat is a whole sheet. None if mats are cut from larger paper.
    sheet: Paper | None
    sheets: int
    # How many cards lie flat in the smallest zone, clear of its name.
    cards_held: int


def mat_plan(players: int, paper: Paper) -> MatPlan:
    """The mats for this paper. A zone is one sheet, several small sheets side by side, or part of a large one."""
    to_a_sheet = max(across * down for across, down in (capacity(_CUT_MAT, way) for way in (paper, paper.turned())))
    ways = [
        (way, count)
        for count in range(1, _MOST_SHEETS + 1)
        for way in (paper.turned(), paper)
        if _SHAPES[0] <= way.width * count / way.height <= _SHAPES[1]
    ]
    if to_a_sheet > 1 or not ways:
        sheet, abreast, size = None, 1, _CUT_MAT
        held = cards_in(_CUT_MAT[0], _CUT_MAT[1] - BAND) if to_a_sheet else 0
    else:
        sheet, abreast = next((way for way in ways if _held(*way) >= ENOUGH_CARDS), ways[-1])
        size, held = (sheet.width * abreast, sheet.height), _held(sheet, abreast)
    plots = [part for plot in arrange(players, *size) for part in _divided(plot, abreast)]
    whole = extent(plot.box for plot in plots)
    placed = stretched(plots, whole, Box(0, 0, whole.w, whole.h))
    return MatPlan(whole.w, whole.h, placed, sheet, -(-len(plots) // max(1, to_a_sheet)), held)


def _held(sheet: Paper, abreast: int) -> int:
    """How many cards these sheets hold. Cards may lie on the unprinted margin, but not on the name strip or a join."""
    return abreast * cards_in(sheet.width, sheet.printable.bottom - BAND)


def _divided(plot: ZoneArea, parts: int) -> Iterator[ZoneArea]:
    for box in plot.box.rows(parts) if plot.facing % 180 else plot.box.columns(parts):
        yield plot._replace(box=box)
