"""A part, and what it may know of the kit as it says what is on it."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from printkit.drawing.shapes import Drawing
from printkit.kit.lengths import parse_paper
from printkit.kit.model import END_MARGIN, MARGIN, Kit
from printkit.layout.content import Content
from printkit.layout.impose import impose
from printkit.layout.packing import pack
from printkit.layout.page import Page, Paper
from printkit.layout.printout import Printout
from printkit.sheets.hand import Imposition, Theme, imposition


class Press(Struct, frozen=True):
    kit: Kit
    paper: Paper
    # The kit's title, and its variant's name.
    title: str
    game: str
    # For the sheets that are drawn by hand.
    theme: Theme

    def cut_out(self, pieces: Sequence[Drawing], caption: str, plan: Imposition | None = None) -> list[Page]:
        """Pages of equal pieces that were drawn by hand."""
        if not pieces:
            return []
        plan = plan or imposition(pieces[0].width, pieces[0].height, self.paper)
        packing = pack([(plan.slots[0].w, plan.slots[0].h)] * len(pieces), plan.paper, turn=False)
        return impose(pieces, packing, self.theme.setter, f"{caption} · {self.title}", self.kit.print.cut_marks)


def paper_of(kit: Kit) -> Paper:
    margin, ends = kit.print.margin, kit.print.end_margin
    if ends is None:
        ends = END_MARGIN if margin is None else margin
    return Paper(*parse_paper(kit.paper), MARGIN if margin is None else margin, ends)


class Part(Struct, frozen=True):
    """One thing to print. It is composed only when it is asked for."""

    name: str
    title: str
    # Its content; or its pages, if it is drawn by hand.
    compose: Callable[[Press], Sequence[Content] | Printout]
    how: str
    stock: str = "plain paper"
    copies: int = 1
    # An alternative or a spare, which is left out of the total of sheets.
    optional: bool = False
    double_sided: bool = False
    # Every player needs their own, so an event puts it in their packets.
    handout: bool = False
