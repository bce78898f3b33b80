"""A kit's pieces and pages, each as a PDF page at true size."""

from collections.abc import Mapping
from typing import Any

import pypdfium2
from msgspec import Struct, structs
from PIL import Image

from printkit.common.report import Report
from printkit.drawing.box import Box
from printkit.layout.content import Content, Piece, members
from printkit.layout.element_layouts import ElementEngine
from printkit.layout.page import Page
from printkit.pipeline.loading import Request
from printkit.pipeline.stages import composed, laid_out, plan
from printkit.reading.files import Files
from printkit.render.pdf import pdf_bytes
from printkit.sheets.markers import FIGURE_CELLS


class Paper(Struct, frozen=True):
    """What shows of a page once it is cut or folded, in points from its top left, and how it is then turned."""

    page: Any
    shown: Box
    angle: float = 0

    def picture(self, scale: float) -> Image.Image:
        (width, height), box = self.page.get_size(), self.shown
        crop = (box.x, height - box.bottom, width - box.right, box.y)
        picture: Image.Image = self.page.render(scale=scale, crop=crop).to_pil()
        return picture.convert("RGB").rotate(self.angle, expand=True)

    def cut(self, shown: Box, angle: float = 0) -> "Paper":
        return structs.replace(self, shown=shown, angle=angle)

    def find(self, word: str) -> tuple[float, float]:
        """Where it first stands, from the middle of the page."""
        text = self.page.get_textpage()
        start, count = text.search(word, match_whole_word=True).get_next()
        left, bottom, _, top = text.get_charbox(start)
        right = text.get_charbox(start + count - 1)[2]
        return (left + right) / 2 - self.shown.cx, self.shown.cy - (top + bottom) / 2


class GameBox:
    def __init__(self, starter: str, settings: Mapping[str, object] | None = None) -> None:
        self.plan = plan(Request(starter, (), dict(settings or {}), offline=True), Files(), Report())
        self._parts = {part.name: part for part in self.plan.parts}
        self._engine = ElementEngine(self.plan.styles)

    def page(self, part: str, number: int = 1) -> Paper:
        return _printed(laid_out(self.plan, self._parts[part], self._content(part)).pages[number - 1])

    def piece(self, part: str, key: str) -> Paper:
        """The first whose key starts so. A board is one piece, and a deck's set goes by its player."""
        for seat in (seat for seat in self.plan.seats if seat.set):
            key = key.replace(f"/{seat.name}/", f"/{seat.set_id}/")
        found = (member for item in self._content(part) for member in members(item))
        piece = next(each for each in found if isinstance(each, Piece) and each.key.startswith(key))
        face = self._engine.boxed(piece.face, piece.width, piece.height)
        return _printed(Page(piece.width, piece.height, face.shapes))

    def board(self, part: str) -> Paper:
        return self.piece(part, part)

    def figure(self, key: str) -> Paper:
        """One face of a counter that stands."""
        strip = self.piece("counters", key)
        return strip.cut(strip.shown.columns(FIGURE_CELLS)[1], 90)

    def tent(self, part: str, key: str) -> Paper:
        """The outward face."""
        card = self.piece(part, key)
        return card.cut(card.shown.rows(2)[0], 180)

    def _content(self, part: str) -> list[Content]:
        return list(composed(self.plan, self._parts[part]))


def _printed(page: Page) -> Paper:
    return Paper(pypdfium2.PdfDocument(pdf_bytes([page], ""))[0], Box(0, 0, page.width, page.height))
