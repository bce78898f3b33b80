"""Small pictures of real output. After a change that is meant, look at them and run with PRINTKIT_REFERENCES=new."""

import os
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

REFERENCES = Path(__file__).parent.parent / "references"
# A starter, one of its PDFs, a page, and the picture's longer side.
PAGES = [
    ("tactics", "cards", 1, 640),
    ("tactics", "counters", 1, 560),
    ("tactics", "mat-poster", 1, 400),
    ("tactics", "mat", 2, 320),
    ("tactics", "rules", 1, 480),
    ("zones", "zone-mats", 2, 400),
    ("war", "map-poster", 1, 480),
    ("allegiances", "seating", 1, 400),
    ("tournament", "pairings", 1, 320),
    ("tournament", "slips", 1, 400),
]


@pytest.mark.parametrize(("name", "part", "number", "pixels"), PAGES)
def test_a_page_looks_as_it_did(starter, tmp_path, name, part, number, pixels):
    page = pypdfium2.PdfDocument(starter(name).path(part))[number - 1]
    drawn = page.render(scale=3 * pixels / max(page.get_size())).to_pil().convert("RGB").reduce(3)
    reference = REFERENCES / f"{name}-{part}-{number}.webp"
    if os.environ.get("PRINTKIT_REFERENCES") == "new":
        drawn.save(reference, quality=90, use_sharp_yuv=True)
    drawn.save(tmp_path / "drawn.png")
    # The blur forgives antialiasing and compression, and not a changed word or a moved line.
    one, other = (picture.filter(ImageFilter.BoxBlur(1)) for picture in (drawn, Image.open(reference).convert("RGB")))
    assert one.size == other.size
    assert np.asarray(ImageChops.difference(one, other).convert("L")).max() < 28, tmp_path / "drawn.png"
