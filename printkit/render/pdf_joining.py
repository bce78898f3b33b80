"""Joins several of printkit's own PDFs into one.

PDFium copies pages, but cannot write a title, bookmarks or viewer preferences. So reportlab writes those, with a blank
page for each bookmark. Each part's first page is laid on its blank one, and the others are put in after it.
"""

import hashlib
import io
import re
from collections.abc import Sequence
from contextlib import ExitStack, closing
from typing import NamedTuple

import pypdfium2

from printkit.layout.page import Duplex, Page
from printkit.render.pdf import pdf_bytes
from printkit.render.pdfium import LOCK, opened

# The second half of a PDF's identifier. PDFium picks it at random, so a hash replaces it to keep output repeatable.
_RANDOM_ID = re.compile(rb"(?<=><)[0-9A-F]{32}(?=>\])")
_TRAILER_BYTES = 1000


class PartCopies(NamedTuple):
    """One part's PDF, with its bookmark and the number of copies to include."""

    bookmark: str
    pdf: bytes
    copies: int


def joined(parts: Sequence[PartCopies], title: str, duplex: Duplex | None) -> bytes:
    """One PDF of every copy of every part. With `duplex`, each copy starts on a new sheet."""
    with LOCK, ExitStack() as files:
        sources = [files.enter_context(opened(part.pdf)) for part in parts]
        pairs = list(zip(parts, sources, strict=True))
        blanks = [_blank(source, part.bookmark) for part, source in pairs]
        whole, start = files.enter_context(opened(pdf_bytes(blanks, title, duplex))), 0
        for part, source in pairs:
            if duplex and len(source) % 2:
                source.new_page(*source.get_page_size(len(source) - 1))
            _lay_first_page(source, whole, start)
            if rest := ([*range(len(source))] * part.copies)[1:]:
                whole.import_pages(source, rest, start + 1)
            start += len(source) * part.copies
        whole.save(file := io.BytesIO())
    _replace_random_id(file)
    return file.getvalue()


def _replace_random_id(file: io.BytesIO) -> None:
    """Works in place, because a file of pictures is too large to copy."""
    with file.getbuffer() as data:
        if found := _RANDOM_ID.search(data, max(0, len(data) - _TRAILER_BYTES)):
            data[found.start() : found.end()] = hashlib.sha256(data[: found.start()]).hexdigest()[:32].encode()


def _blank(source: pypdfium2.PdfDocument, bookmark: str) -> Page:
    width, height = source.get_page_size(0)
    bleed = source[0].get_trimbox()[0]
    return Page(width, height, (), bleed or None, bookmark)


def _lay_first_page(source: pypdfium2.PdfDocument, whole: pypdfium2.PdfDocument, at: int) -> None:
    with closing(whole[at]) as blank, closing(source.page_as_xobject(0, whole)) as first:
        blank.insert_obj(first.as_pageobject())
        blank.gen_content()
