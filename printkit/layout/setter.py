"""The layout pass: elements in, placed shapes out. What does not fit leaves a Misfit among the shapes."""

from printkit.drawing.shapes import EMPTY, Drawing, Style, placed
from printkit.drawing.typesetting import SHARE, SMALLEST, Align, Lettering, Typesetter
from printkit.layout.arranging import LAYOUTS, width_of
from printkit.layout.elements import Element, Paint, VerticalAlign
from printkit.layout.styles import Styles


class Setter:
    """It remembers each layout, so equal elements are set once. `zoom` is what its work will be scaled by."""

    def __init__(self, styles: Styles, zoom: float = 1) -> None:
        self.styles, self.zoom = styles, zoom
        self.type = Typesetter(styles.fonts)
        self._laid: dict[tuple[Element, float, float | None], Drawing] = {}
        self._widths: dict[Element, float] = {}
        self._letterings: dict[tuple[str, Paint | None], Lettering] = {}
        self._zoomed: dict[float, Setter] = {}

    def zoomed(self, zoom: float) -> "Setter":
        if zoom != self.zoom and zoom not in self._zoomed:
            self._zoomed[zoom] = Setter(self.styles, zoom)
        return self._zoomed.get(zoom, self)

    def lay(self, element: Element, width: float, height: float | None = None) -> Drawing:
        """At most `width` by `height`. Panels, canvases and whatever grows fill a height that is given."""
        key = (element, width, height)
        drawing = self._laid.get(key)
        if drawing is None:
            if width < 0 or (height is not None and height < 0):
                width, height = max(width, 0), height and max(height, 0)
            drawing = self._laid[key] = LAYOUTS[type(element)](self, element, width, height)
        return drawing

    def boxed(
        self,
        element: Element | None,
        width: float,
        height: float | None,
        align: Align | None = None,
        valign: VerticalAlign = "top",
    ) -> Drawing:
        """Exactly the size given, with the element placed in it."""
        inner = EMPTY
        if element is not None:
            inner = self.lay(element, min(width, self.natural_width(element)) if align else width, height)
        height = inner.height if height is None else height
        if inner.width == width and inner.height == height:
            return inner
        x, y = (width - inner.width) * SHARE[align or "left"], (height - inner.height) * SHARE[valign]
        return Drawing(width, height, placed(inner, x, y), inner.fits)

    def lettering(self, style: str, color: Paint | None = None) -> Lettering:
        look = self._letterings.get((style, color))
        if look is None:
            named, floor = self.styles.type[style], SMALLEST / self.zoom
            size, ink = max(named.size, floor), self.styles.palette[color or named.color]
            look = Lettering(named.font, size, min(size, max(named.least, floor)), named.leading, ink)
            self._letterings[style, color] = look
        return look

    def stroke(self, style: str, tone: Paint = "accent") -> Style:
        line = self.styles.lines[style]
        return Style(None, self.styles.toned(line.color, tone), line.width, line.dash)

    def natural_width(self, element: Element | None) -> float:
        """With nothing wrapped or shrunk."""
        if element is None:
            return 0
        width = self._widths.get(element)
        if width is None:
            width = self._widths[element] = width_of(self, element)
        return width
