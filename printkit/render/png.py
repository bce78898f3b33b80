"""Pages to pixels. PDFium draws our own PDF, so there is still one drawing."""

import io
import math
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from printkit.layout.page import Page
from printkit.render.pdf import pdf_bytes

# PDFium is not thread-safe, even with separate documents.
_PDFIUM = threading.Lock()
# A board is drawn in bands of so many pixels, so that it is in memory only once.
_BAND = 16_000_000
# Pillow lets other threads run while it compresses, which takes longer than drawing.
_ENCODERS = 2


def pixel_size(page: Page, dpi: int) -> tuple[int, int]:
    return round(page.width * dpi / 72), round(page.height * dpi / 72)


def png_files(pages: Sequence[Page], dpi: int, clear: bool = False) -> Iterator[bytes]:
    """One for each page. With `clear`, what is not drawn on is transparent."""
    with _opened(pages) as document, ThreadPoolExecutor(_ENCODERS) as encoders:
        waiting: deque[Future[bytes]] = deque()
        for number, page in enumerate(pages):
            size = pixel_size(page, dpi)
            waiting.append(encoders.submit(_encoded, _picture(document, number, size, clear), dpi))
            while len(waiting) > (0 if math.prod(size) > _BAND else _ENCODERS):
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def screen_jpeg(page: Page, pixels: int) -> bytes:
    """For a preview, `pixels` along its longer side. A browser shows it far sooner than it can draw the SVG."""
    scale, file = pixels / max(page.width, page.height), io.BytesIO()
    size = max(1, round(page.width * scale)), max(1, round(page.height * scale))
    with _opened([page]) as document:
        _picture(document, 0, size, False).save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()


@contextmanager
def _opened(pages: Sequence[Page]) -> Iterator[pypdfium2.PdfDocument]:
    data = pdf_bytes(pages, "")
    with _PDFIUM:
        document = pypdfium2.PdfDocument(data)
    try:
        yield document
    finally:
        with _PDFIUM:
            document.close()


def _picture(document: pypdfium2.PdfDocument, number: int, size: tuple[int, int], clear: bool) -> Image.Image:
    (width, height), rows = size, _BAND // size[0]
    picture = Image.new("RGBA" if clear else "RGB", size, None)
    kind = raw.FPDFBitmap_BGRA if clear else raw.FPDFBitmap_BGR
    with _PDFIUM:
        page = document[number]
        for top in range(0, height, rows):
            band = pypdfium2.PdfBitmap.new_native(width, min(rows, height - top), kind)
            band.fill_rect((255, 255, 255, 0 if clear else 255), 0, 0, band.width, band.height)
            # PdfPage.render rounds sizes up, which makes Letter a pixel too tall.
            raw.FPDF_RenderPageBitmap(band, page, 0, -top, width, height, 0, 0)
            picture.paste(band.to_pil(), (0, top))
            band.close()
        page.close()
    return picture


def _encoded(picture: Image.Image, dpi: int) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=2)
    return file.getvalue()
