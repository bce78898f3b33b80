"""Printer's marks that are not part of the artwork."""

from printkit.drawing.box import Box
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter

BAND = 12.0
_INCH, _CENTIMETRE = 72, 72 / 2.54


def _paint_ruler(painter: Painter) -> None:
    """Paints a ruler, 2 in above its line and 5 cm below it, to check that a page came out at 100%."""
    painter.rect(painter.box, "paper")
    left, middle = 3, BAND / 2
    quarters = [(left + i * _INCH / 4, 2.5 if i % 4 else 5) for i in range(9)]
    inches = [[(x, middle), (x, middle - tall)] for x, tall in quarters]
    metric = [[(left + i * _CENTIMETRE, middle), (left + i * _CENTIMETRE, middle + 4)] for i in range(6)]
    painter.rule([[(left, middle), (left + 2 * _INCH, middle)], *inches, *metric], "ruler")
    painter.label("2 in / 5 cm", Box(left + 2 * _INCH + 5, 0, 38, BAND), "mark", align="left")


RULER_WIDTH = 190.0
RULER = Canvas(_paint_ruler, (), RULER_WIDTH, BAND, repeats=True)
