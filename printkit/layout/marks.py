"""Printer's marks that are not part of the artwork."""

from functools import lru_cache

from printkit.drawing.shapes import BLACK, WHITE, Drawing
from printkit.drawing.sketch import Sketch
from printkit.drawing.typesetting import Typesetter

GREY = "#666666"
BAND = 12.0


@lru_cache(maxsize=4)
def ruler(type: Typesetter) -> Drawing:
    """2 in above the line and 5 cm below it, to check that a page came out at 100%."""
    sketch = Sketch(type, 190, BAND)
    sketch.rect(sketch.box, WHITE)
    left, middle, centimetre = 3, BAND / 2, 72 / 2.54
    inches = [[(left + i * 18, middle), (left + i * 18, middle - (2.5 if i % 4 else 5))] for i in range(9)]
    metric = [[(left + i * centimetre, middle), (left + i * centimetre, middle + 4)] for i in range(6)]
    sketch.lines([[(left, middle), (left + 144, middle)], *inches, *metric], BLACK, 0.4)
    sketch.text("2 in / 5 cm", left + 149, middle, 7, color=BLACK)
    return sketch.done().stamped()
