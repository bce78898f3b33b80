"""The layout pass: elements in, placed shapes out. What does not fit leaves a FitProblem among the shapes."""

from abc import ABC, abstractmethod

from printkit.drawing.shapes import EMPTY, Drawing, Style, placed
from printkit.drawing.typesetting import SHARE, SMALLEST, Align, TextFormat, Typesetter
from printkit.layout.elements import Element, Paint, VerticalAlign
from printkit.layout.styles import Styles


class LayoutEngine(ABC):
    """Lays out elements, with a cache so that equal ones are done once. `zoom` is what the result will be scaled by."""

    def __init__(self, styles: Styles, zoom: float = 1) -> None:
        self.styles, self.zoom = styles, zoom
        self.type = Typesetter(styles.fonts)
        self._laid: dict[tuple[Element, float, float | None], Drawing] = {}
        self._widths: dict[Element, float] = {}
        self._text_formats: dict[tuple[str, Paint | None], TextFormat] = {}
        self._zoomed: dict[float, LayoutEngine] = {}

    def zoomed(self, zoom: float) -> "LayoutEngine":
        if zoom != self.zoom and zoom not in self._zoomed:
            self._zoomed[zoom] = type(self)(self.styles, zoom)
        return self._zoomed.get(zoom, self)

    def lay(self, element: Element, width: float, height: float | None = None) -> Drawing:
        """The element drawn at most `width` by `height`. Panels, canvases and `Grow`s fill a height that is given."""
        key = (element, width, height)
        drawing = self._laid.get(key)
        if drawing is None:
            if width < 0 or (height is not None and height < 0):
                width, height = max(width, 0), height and max(height, 0)
            drawing = self._laid[key] = self._arrange(element, width, height)
        return drawing

    def boxed(
        self,
        element: Element | None,
        width: float,
        height: float | None,
        align: Align | None = None,
        valign: VerticalAlign = "top",
    ) -> Drawing:
        """A drawing of exactly the size given, with the element aligned in it."""
        inner = EMPTY
        if element is not None:
            inner = self.lay(element, min(width, self.natural_width(element)) if align else width, height)
        height = inner.height if height is None else height
        if inner.width == width and inner.height == height:
            return inner
        x, y = (width - inner.width) * SHARE[align or "left"], (height - inner.height) * SHARE[valign]
        return Drawing(width, height, placed(inner, x, y), inner.fits)

    def text_format(self, style: str, color: Paint | None = None) -> TextFormat:
        look = self._text_formats.get((style, color))
        if look is None:
            named, floor = self.styles.type[style], SMALLEST / self.zoom
            size, ink = max(named.size, floor), self.styles.palette[color or named.color]
            look = TextFormat(named.font, size, min(size, max(named.least, floor)), named.leading, ink)
            self._text_formats[style, color] = look
        return look

    def stroke(self, style: str, tone: Paint = "accent") -> Style:
        line = self.styles.lines[style]
        return Style(None, self.styles.toned(line.color, tone), line.width, line.dash)

    def natural_width(self, element: Element | None) -> float:
        """The element's width with nothing wrapped or shrunk."""
        if element is None:
            return 0
        width = self._widths.get(element)
        if width is None:
            width = self._widths[element] = self._measure(element)
        return width

    @abstractmethod
    def _arrange(self, element: Element, width: float, height: float | None) -> Drawing:
        """Lays one element out. `element_layouts.ElementEngine` knows each kind."""

    @abstractmethod
    def _measure(self, element: Element) -> float: ...
