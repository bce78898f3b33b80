"""Opening our own PDFs in PDFium."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pypdfium2

# PDFium is not thread-safe, even with separate documents.
LOCK = threading.RLock()


@contextmanager
def opened(pdf: bytes) -> Iterator[pypdfium2.PdfDocument]:
    """Opens a PDF for the `with` block. The caller must hold `LOCK` while it uses the document."""
    with LOCK:
        document = pypdfium2.PdfDocument(pdf)
    try:
        yield document
    finally:
        with LOCK:
            document.close()
