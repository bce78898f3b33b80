"""Cards that fold to stand."""

from printkit.drawing.shapes import Drawing
from printkit.sheets.hand import Theme


def tent(theme: Theme, outward: Drawing, inward: Drawing) -> Drawing:
    """Two faces joined at their tops, so that both are upright once it stands."""
    width, height = outward.width, outward.height
    sketch = theme.sketch(width, 2 * height)
    sketch.centre(outward, (width / 2, height / 2), 180)
    sketch.place(inward, 0, height)
    sketch.line([(0, height), (width, height)], theme.muted, 0.5, (2, 3))
    return sketch.done()
