"""Pages to pixels. PDFium rasterises printkit's own PDF, so the pictures always match it."""

import io
import math
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from printkit.layout.page import Page
from printkit.render.pdf import pdf_bytes
from printkit.render.pdfium import LOCK, opened

# A large page is drawn in bands of this many pixels, so that the whole picture is in memory only once.
_BAND = 16_000_000
# Pillow lets other threads run while it compresses, which takes longer than drawing.
_ENCODERS = 2


def pixel_size(page: Page, dpi: int) -> tuple[int, int]:
    return round(page.width * dpi / 72), round(page.height * dpi / 72)


def png_files(pages: Sequence[Page], dpi: int, clear: bool = False) -> Iterator[bytes]:
    """A PNG file for each page. With `clear`, the background is transparent."""
    with opened(pdf_bytes(pages, "")) as document, ThreadPoolExecutor(_ENCODERS) as encoders:
        waiting: deque[Future[bytes]] = deque()
        for number, page in enumerate(pages):
            size = pixel_size(page, dpi)
            waiting.append(encoders.submit(_encoded, _picture(document, number, size, clear), dpi))
            while len(waiting) > (0 if math.prod(size) > _BAND else _ENCODERS):
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def screen_jpeg(pdf: bytes, pixels: int, quality: int = 90) -> bytes:
    """A preview of the first page, `pixels` along its longer side."""
    with LOCK, opened(pdf) as document:
        sides = document.get_page_size(0)
        width, height = (max(1, round(side * pixels / max(sides))) for side in sides)
        picture = _picture(document, 0, (width, height), False)
    picture.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=0)
    return file.getvalue()


def _picture(document: pypdfium2.PdfDocument, number: int, size: tuple[int, int], clear: bool) -> Image.Image:
    (width, height), rows = size, _BAND // size[0]
    picture = Image.new("RGBA" if clear else "RGB", size, None)
    kind = raw.FPDFBitmap_BGRA if clear else raw.FPDFBitmap_BGRx
    with LOCK:
        page = document[number]
        for top in range(0, height, rows):
            band = pypdfium2.PdfBitmap.new_native(width, min(rows, height - top), kind, rev_byteorder=True)
            band.fill_rect((255, 255, 255, 0 if clear else 255), 0, 0, band.width, band.height)
            # PdfPage.render rounds sizes up, which makes Letter a pixel too tall.
            raw.FPDF_RenderPageBitmap(band, page, 0, -top, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
            picture.paste(band.to_pil(), (0, top))
            band.close()
        page.close()
    return picture


def _encoded(picture: Image.Image, dpi: int) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=1)
    return file.getvalue()
