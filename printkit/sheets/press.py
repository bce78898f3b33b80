"""The Press: one kit's theme, paper and print options, which every sheet is drawn with."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from printkit.drawing.shapes import Drawing
from printkit.kit.model import Kit
from printkit.layout.impose import Imposition, arrange, impose
from printkit.layout.page import Page, Paper
from printkit.sheets.theme import Theme


class Press(Struct, frozen=True):
    kit: Kit
    theme: Theme
    paper: Paper
    # The kit's title, and its variant's name.
    title: str
    game: str

    def cut_out(
        self, pieces: Sequence[Drawing], caption: str, plan: Imposition | None = None, backs: Sequence[Drawing] = ()
    ) -> list[Page]:
        """Pages of equal pieces for scissors."""
        if not pieces:
            return []
        plan = plan or arrange(pieces[0].width, pieces[0].height, self.paper)
        options = self.kit.print
        caption = f"{caption} · {self.title}"
        return impose(pieces, plan, self.theme.type, caption, options.cut_marks, backs, options.duplex)


class Printout(Struct, frozen=True):
    """Everything that one part writes."""

    pages: Sequence[Page]
    double_sided: bool = False
    # A board's whole artwork, poster and roll strips.
    whole: Drawing | None = None
    large_formats: Mapping[str, Sequence[Page]] = {}
    # Plain files by path, such as dealt decklists.
    texts: Mapping[str, str] = {}


class Part(Struct, frozen=True):
    """One thing to print. It is drawn only when it is asked for."""

    name: str
    title: str
    draw: Callable[[Press], Printout]
    how: str
    stock: str = "plain paper"
    copies: int = 1
    # An alternative or a spare, which is left out of the total of sheets.
    optional: bool = False
    # Raises if the part cannot go on the paper, without drawing it.
    check: Callable[[Press], object] | None = None
