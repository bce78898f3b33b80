"""Arranges pieces for a cutting machine. Each has an outline of its own, and may be turned to fit."""

from collections.abc import Sequence
from itertools import product

from msgspec import Struct

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing, Group
from printkit.layout.content import Piece
from printkit.layout.packing import Size, capacity, pack
from printkit.layout.page import Paper


class NestedPiece(Struct, frozen=True):
    """One copy of a piece, and its place on a cutting machine's sheet."""

    piece: Piece
    box: Box
    is_turned: bool


class NestedSheets(Struct, frozen=True):
    """The pieces on each of a cutting machine's sheets, and those that are too large for any."""

    sheets: Sequence[Sequence[NestedPiece]]
    too_large: Sequence[Piece]


def nest(pieces: Sequence[Piece], areas: Sequence[Box], bleed: float) -> NestedSheets:
    """Places every copy, in whichever of `areas` leaves out the fewest pieces, on the fewest and fullest sheets."""
    ways = product(areas, (_in_rows, _in_columns), (False, True))
    nests = (arrange(pieces, area, bleed, turn) for area, arrange, turn in ways)
    return min(nests, key=lambda each: (len(each.too_large), len(each.sheets), [*map(len, each.sheets[-1:])]))


def quarter_turned(drawing: Drawing, clockwise: bool) -> Drawing:
    place = (drawing.height, 0, 90) if clockwise else (0, drawing.width, -90)
    return Drawing(drawing.height, drawing.width, (Group(drawing.shapes, *place),))


def _in_columns(pieces: Sequence[Piece], area: Box, bleed: float, turn: bool) -> NestedSheets:
    def across(box: Box) -> Box:
        return Box(box.y, box.x, box.h, box.w)

    rows = _in_rows(pieces, across(area), bleed, not turn)
    sheets = [
        [NestedPiece(each.piece, across(each.box), not each.is_turned) for each in sheet] for sheet in rows.sheets
    ]
    return NestedSheets(sheets, rows.too_large)


def _in_rows(pieces: Sequence[Piece], area: Box, bleed: float, turn: bool) -> NestedSheets:
    paper, fitting, too_large = Paper(area.w, area.h, 0, 0), list[tuple[Piece, bool]](), []
    for piece in pieces:
        if ways := [way for way in (turn, not turn) if min(capacity(_size(piece, way), paper, bleed))]:
            fitting += [(piece, ways[0])] * piece.copies
        else:
            too_large.append(piece)
    if not fitting:
        return NestedSheets((), too_large)

    def nested(at: int, box: Box) -> NestedPiece:
        piece, is_turned = fitting[at]
        return NestedPiece(piece, Box(area.x + box.x, area.y + box.y, box.w, box.h), is_turned)

    packing = pack([_size(*each) for each in fitting], paper, bleed, turn=False)
    return NestedSheets([[nested(*slot) for slot in slots] for slots in packing.sheets], too_large)


def _size(piece: Piece, is_turned: bool) -> Size:
    return (piece.height, piece.width) if is_turned else (piece.width, piece.height)
