"""Cut lines to DXF, in millimetres. Release 12 is the one that every cutter's program reads."""

import io
import math
from collections.abc import Iterable

from ezdxf.addons.r12writer import r12writer

from printkit.drawing.box import Box
from printkit.drawing.shapes import Rect
from printkit.kit.lengths import MM

_QUARTER_TURN = math.tan(math.pi / 8)
_RED, _BLUE = 1, 5


def dxf_bytes(outlines: Iterable[Rect], width: float, height: float) -> bytes:
    """A DXF file of cut lines. DXF has no units, so the paper's outline, on its own layer, gives scale and position."""
    file = io.StringIO()
    with r12writer(file) as dxf:
        paper = _vertices(Box(0, 0, width, height), 0, height)
        dxf.add_polyline_2d(paper, "xyb", closed=True, layer="PAPER", color=_BLUE)
        for outline in outlines:
            dxf.add_polyline_2d(_vertices(outline.box, outline.radius, height), "xyb", True, layer="CUT", color=_RED)
    return file.getvalue().encode()


def _vertices(box: Box, radius: float, page_height: float) -> list[tuple[float, float, float]]:
    """A rounded box's vertices, anticlockwise with y running up. Each third number is DXF's bulge for the next side."""
    left, right, low, high, r = (
        length / MM for length in (box.x, box.right, page_height - box.bottom, page_height - box.y, radius)
    )
    arcs = (
        ((right - r, low), (right, low + r)),
        ((right, high - r), (right - r, high)),
        ((left + r, high), (left, high - r)),
        ((left, low + r), (left + r, low)),
    )
    if not radius:
        return [(*corner, 0) for corner, _ in arcs]
    return [vertex for start, end in arcs for vertex in ((*start, _QUARTER_TURN), (*end, 0))]
