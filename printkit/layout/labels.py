"""Pieces on sheets of ready-cut labels."""

from collections.abc import Sequence

from msgspec import Struct

from printkit.drawing.shapes import Drawing, Group, Shape
from printkit.layout.page import Page

Pair = tuple[float, float]


class LabelSheet(Struct, frozen=True):
    """The geometry of a sheet of labels. `first` is the first label's top left, and `pitch` the step between labels."""

    page: Pair
    label: Pair
    across: int
    down: int
    first: Pair
    pitch: Pair


def on_labels(pieces: Sequence[Drawing], sheet: LabelSheet, start: int = 1) -> list[Page]:
    """Pages of labels. `start` is the first free label of a part-used sheet, counted along the rows from 1."""
    per_page = sheet.across * sheet.down
    pages: dict[int, list[Shape]] = {}
    for position, piece in enumerate(pieces, start - 1):
        page, slot = divmod(position, per_page)
        row, column = divmod(slot, sheet.across)
        x, y = sheet.first[0] + column * sheet.pitch[0], sheet.first[1] + row * sheet.pitch[1]
        pages.setdefault(page, []).append(Group(piece.shapes, x, y))
    return [Page(*sheet.page, tuple(shapes)) for shapes in pages.values()]
