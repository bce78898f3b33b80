"""A page, and the paper that pages are made for."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, structs

from printkit.drawing.box import Box
from printkit.drawing.shapes import Group, Shape

Duplex = Literal["long", "short"]
_NARROW = 500


class Page(Struct, frozen=True):
    width: float
    height: float
    shapes: tuple[Shape, ...]
    # How far inside the page's edge a print shop trims it.
    bleed: float | None = None
    bookmark: str = ""


class Paper(Struct, frozen=True):
    """A sheet as it is held, with the borders that the printer cannot reach."""

    width: float
    height: float
    margin: float
    # The margin at the two short edges, where many printers lose more.
    end_margin: float

    def turned(self) -> "Paper":
        return Paper(self.height, self.width, self.margin, self.end_margin)

    @property
    def is_narrow(self) -> bool:
        """Whether the paper is narrow, as A5 is. Sheets then have fewer columns, and no ornament."""
        return self.width < _NARROW

    @property
    def margins(self) -> tuple[float, float]:
        """The margin at the left and right, and the margin at the top and bottom."""
        return (self.margin, self.end_margin) if self.height >= self.width else (self.end_margin, self.margin)

    @property
    def printable(self) -> Box:
        return Box(0, 0, self.width, self.height).inset(*self.margins)

    @property
    def usable(self) -> tuple[float, float]:
        return self.printable.w, self.printable.h


def corrected(pages: Sequence[Page], scale: tuple[float, float], back_offset: tuple[float, float]) -> list[Page]:
    """Pages stretched about their centres, and every second one moved, to cancel a printer's faults.

    `scale` and `back_offset` are for the paper held upright, so they turn with a landscape page. The page size stays.
    """
    result = []
    for number, page in enumerate(pages):
        (sx, sy), (dx, dy) = scale, back_offset if number % 2 else (0, 0)
        if page.width > page.height:
            sx, sy, dx, dy = sy, sx, -dy, dx
        moved = Group(page.shapes, page.width * (1 - sx) / 2 + dx, page.height * (1 - sy) / 2 + dy, 0, (sx, sy))
        result.append(structs.replace(page, shapes=(moved,)))
    return result
