"""Pages to PDF bytes. reportlab makes the document, with its forms, pictures and fonts."""

import io
from collections import Counter
from collections.abc import Sequence

from printkit.drawing.shapes import Shape, Stamp
from printkit.layout.page import Duplex, Page
from printkit.render.pdf_operators import FORM, Operators
from printkit.render.reportlab_internals import PictureReader, QuickCanvas

# A form (a PDF's reusable drawing) is clipped to its box, so each gets a box as large as the largest page.
_ANYWHERE = (-14400, -14400, 14400, 14400)
_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


def pdf_bytes(pages: Sequence[Page], title: str, duplex: Duplex | None = None) -> bytes:
    canvas = QuickCanvas(file := io.BytesIO())
    canvas.setTitle(title)
    canvas.setCreator("printkit")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[duplex])
    operators = Operators(canvas)
    for number, (page, shapes) in enumerate(zip(pages, _with_repeats_stamped(pages), strict=True)):
        _set_boxes(canvas, page)
        _add(canvas, f"1 0 0 -1 0 {page.height:.4f} cm\n{operators.draw(shapes)}")
        if page.bookmark:
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(page.bookmark, str(number))
        canvas.showPage()
    for name, source in operators.forms:
        canvas.beginForm(name, *_ANYWHERE)
        if isinstance(source, str):
            _add(canvas, source)
        else:
            canvas.drawImage(PictureReader(io.BytesIO(source)), 0, 0, 1, 1, mask="auto")
        canvas.endForm()
    canvas.save()
    return file.getvalue()


def _with_repeats_stamped(pages: Sequence[Page]) -> list[tuple[Shape, ...]]:
    """Each page's shapes. The copies of a page share one form."""
    uses = Counter(id(page.shapes) for page in pages)
    stamps = {id(page.shapes): (Stamp(page.shapes),) for page in pages if page.shapes and uses[id(page.shapes)] > 1}
    return [stamps.get(id(page.shapes), page.shapes) for page in pages]


def _set_boxes(canvas: QuickCanvas, page: Page) -> None:
    canvas.setPageSize((page.width, page.height))
    if page.bleed is None:
        canvas.setBleedBox(None)
        canvas.setTrimBox(None)
    else:
        canvas.setBleedBox((0, 0, page.width, page.height))
        canvas.setTrimBox((page.bleed, page.bleed, page.width - page.bleed, page.height - page.bleed))


def _add(canvas: QuickCanvas, operators: str) -> None:
    """Adds ready-made PDF operators to the canvas, which is twice as fast as the canvas's own drawing calls."""
    first, *rest = operators.split(FORM)
    canvas.addLiteral(first)
    for name, after in zip(rest[::2], rest[1::2], strict=True):
        canvas.doForm(name)
        canvas.addLiteral(after)
