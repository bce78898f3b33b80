"""Several of our own PDFs as one, through pikepdf."""

import io
from collections.abc import Sequence
from typing import NamedTuple

import pikepdf


class PartCopies(NamedTuple):
    bookmark: str
    pdf: bytes
    copies: int


def joined(parts: Sequence[PartCopies], title: str, double_sided: bool) -> bytes:
    """With `double_sided`, each copy starts on a new sheet."""
    whole, starts, count = pikepdf.new(), [], 0
    # They must stay open until the whole is saved.
    sources = [pikepdf.open(io.BytesIO(part.pdf)) for part in parts]
    for part, source in zip(parts, sources, strict=True):
        if double_sided and len(source.pages) % 2:
            source.add_blank_page(page_size=_size(source.pages[-1]))
        starts.append(pikepdf.OutlineItem(part.bookmark, count, "Fit"))
        pages = list(source.pages) * part.copies
        whole.pages.extend(pages)
        count += len(pages)
    with whole.open_outline() as outline:
        outline.root.extend(starts)
    whole.docinfo["/Title"], whole.docinfo["/Creator"] = title, "printkit"
    whole.Root.ViewerPreferences = pikepdf.Dictionary(dict(sources[0].Root.ViewerPreferences.items()))
    file = io.BytesIO()
    whole.save(file, deterministic_id=True, min_version="1.7", fix_metadata_version=False)
    return file.getvalue()


def _size(page: pikepdf.Page) -> tuple[float, float]:
    box = pikepdf.Rectangle(page.mediabox)
    return box.width, box.height
