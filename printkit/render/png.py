"""Pages to pixels. PDFium rasterises printkit's own PDF, so the pictures always match it."""

import io
from collections.abc import Iterator, Sequence

import png
import pypdfium2
from pypdfium2 import raw

from printkit.layout.page import Page
from printkit.render.pdf import pdf_bytes
from printkit.render.pdfium import LOCK, opened

# A large page is drawn in bands of this many pixels, so that the whole picture is never in memory.
_BAND = 16_000_000
_INCHES_IN_A_METRE = 1 / 0.0254


def pixel_size(page: Page, dpi: int) -> tuple[int, int]:
    return round(page.width * dpi / 72), round(page.height * dpi / 72)


def png_files(pages: Sequence[Page], dpi: int, clear: bool = False) -> Iterator[bytes]:
    """A PNG file for each page. With `clear`, the background is transparent.

    PyPNG is twice as fast here as Pillow, which tries every filter on every row, and gains nothing by it on line art.
    """
    density = round(dpi * _INCHES_IN_A_METRE)
    resolution = {"x_pixels_per_unit": density, "y_pixels_per_unit": density, "unit_is_meter": True}
    with opened(pdf_bytes(pages, "")) as document:
        for number, page in enumerate(pages):
            size = pixel_size(page, dpi)
            writer = png.Writer(*size, greyscale=False, alpha=clear, compression=1, **resolution)
            writer.write_packed(file := io.BytesIO(), _rows(document, number, size, clear))
            yield file.getvalue()


def screen_jpeg(pdf: bytes, pixels: int, quality: int = 90) -> bytes:
    """A preview of the first page, `pixels` along its longer side."""
    with LOCK, opened(pdf) as document:
        sides = document.get_page_size(0)
        width, height = (max(1, round(side * pixels / max(sides))) for side in sides)
        bitmap = _band(document[0], (width, height), 0, height, False)
        picture = bitmap.to_pil()
        bitmap.close()
    picture.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=0)
    return file.getvalue()


def _rows(document: pypdfium2.PdfDocument, number: int, size: tuple[int, int], clear: bool) -> Iterator[memoryview]:
    """Each row of a page's pixels, from the top."""
    (width, height), most_rows = size, _BAND // size[0]
    with LOCK:
        page = document[number]
    for top in range(0, height, most_rows):
        with LOCK:
            band = _band(page, size, top, min(most_rows, height - top), clear)
            pixels, stride, length = memoryview(band.buffer).cast("B"), band.stride, width * band.n_channels
            band.close()
        yield from (pixels[start : start + length] for start in range(0, len(pixels), stride))
    with LOCK:
        page.close()


def _band(page: pypdfium2.PdfPage, size: tuple[int, int], top: int, rows: int, clear: bool) -> pypdfium2.PdfBitmap:
    """So many `rows` of a page that is drawn at `size`, as RGB or RGBA."""
    kind = raw.FPDFBitmap_BGRA if clear else raw.FPDFBitmap_BGR
    band = pypdfium2.PdfBitmap.new_native(size[0], rows, kind, rev_byteorder=True)
    band.fill_rect((255, 255, 255, 0 if clear else 255), 0, 0, band.width, band.height)
    # PdfPage.render rounds sizes up, which makes Letter a pixel too tall.
    raw.FPDF_RenderPageBitmap(band, page, 0, -top, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    return band
