"""The painter that a Canvas draws with: basic shapes in the theme's colours, and text that is kept inside boxes."""

from collections.abc import Iterable

from msgspec import structs

from printkit.drawing.box import Box, Point
from printkit.drawing.shape_painter import ShapePainter
from printkit.drawing.shapes import Drawing, Group, Path, placed, polylines
from printkit.drawing.text_removal import without_text
from printkit.drawing.typesetting import SHARE, SMALLEST, Align
from printkit.layout.elements import Canvas, Element, Paint, VerticalAlign
from printkit.layout.engine import LayoutEngine
from printkit.layout.page import Page


class Painter(ShapePainter):
    def __init__(self, engine: LayoutEngine, width: float, height: float) -> None:
        super().__init__(width, height, engine.styles.palette)
        self._engine = engine
        self.fits = True

    @property
    def spares_ink(self) -> bool:
        """Whether to leave out what is only decoration."""
        return self._engine.styles.ink != "full"

    @property
    def zoom(self) -> float:
        """The factor that the painting will be scaled by on its page."""
        return self._engine.zoom

    def over_solid(self, tone: Paint) -> Paint:
        """A colour that shows up on a "solid" fill of `tone`. That fill is bare paper in low and mono ink."""
        return tone if self.spares_ink else "paper"

    def as_page(self) -> Page:
        return Page(self.box.w, self.box.h, tuple(self.shapes))

    def space(self, name: str) -> float:
        return self._engine.styles.spaces[name]

    def rule(self, lines: Iterable[Iterable[Point]], style: str, tone: Paint = "accent") -> None:
        """Draws lines in a style under the theme's [lines]."""
        if steps := polylines(lines):
            self.shapes.append(Path(steps, self._engine.stroke(style, tone)))

    def label(
        self,
        text: str,
        box: Box,
        style: str = "small",
        color: Paint | None = None,
        align: Align = "center",
        valign: VerticalAlign = "middle",
        angle: float = 0,
        size: float | None = None,
    ) -> None:
        """Draws text inside `box`, turned by `angle` about its middle. `size` is for type that scales with a board."""
        look = self._engine.text_format(style, color)
        if size is not None:
            floor = SMALLEST / self._engine.zoom
            look = structs.replace(look, size=max(size, floor), least=floor)
        self._place(self._engine.type.set(text, look, box.w, box.h, 0, align), box, valign, angle)

    def put(
        self,
        element: Element,
        box: Box,
        align: Align | None = None,
        valign: VerticalAlign = "middle",
        angle: float = 0,
        scale: float = 1,
    ) -> None:
        """Draws an element in `box`, turned by `angle` about its middle. `scale` enlarges it, type and all."""
        engine = self._engine if scale == 1 else self._engine.zoomed(self._engine.zoom * scale)
        drawing = engine.boxed(element, box.w / scale, box.h / scale, align, valign)
        self.fits = self.fits and drawing.fits
        if angle or scale != 1:
            self.centre(drawing, box.middle, angle, scale)
        else:
            self.shapes += placed(drawing, box.x, box.y)

    def put_across(self, element: Element) -> Box:
        """Draws an element at the top, as wide as the canvas and as tall as it needs. Returns its box."""
        drawing = self._engine.lay(element, self.box.w)
        self.fits = self.fits and drawing.fits
        self.shapes += drawing.shapes
        return Box(0, 0, self.box.w, drawing.height)

    def stamp(self, art: Canvas, at: Point, scale: float = 1, mirrored: bool = False) -> None:
        """Draws art that has no text, scaled about its own origin, with that origin at `at`."""
        drawing = self._engine.lay(art, art.width or self.box.w, art.height)
        self.shapes.append(Group(drawing.shapes, at[0], at[1], 0, (-scale if mirrored else scale, scale)))

    def stamp_to_fit(self, art: Canvas) -> None:
        """Draws square art as large as the canvas allows."""
        box = self.box.fitted(1, 1)
        self.stamp(art, (box.x, box.y), box.w / (art.width or 1))

    def miniature(self, element: Element, size: tuple[float, float], box: Box) -> Box:
        """Draws an element whose true size is `size`, shrunk into `box` and without its text. Returns its box."""
        place = box.fitted(*size)
        scale, whole = place.w / size[0], self._engine.zoomed(1).boxed(element, *size)
        self.place(Drawing(*size, without_text(whole.shapes)), place.x, place.y, scale)
        return place

    def can_hold(self, element: Element, box: Box) -> bool:
        """Whether `put` would fit the element into `box` with nothing shortened or overflowing."""
        return self._engine.boxed(element, box.w, box.h, None, "middle").fits

    def can_set(self, text: str) -> bool:
        """Whether every character of `text` is in some font."""
        return text.isascii() or not self._engine.styles.fonts["regular"].lacking(text)

    def height_of(self, element: Element, width: float) -> float:
        return self._engine.lay(element, width).height

    def width_of(self, element: Element) -> float:
        return self._engine.natural_width(element)

    def _place(self, text: Drawing, box: Box, valign: VerticalAlign, angle: float) -> None:
        self.fits = self.fits and text.fits
        y = (box.h - text.height) * SHARE[valign]
        if angle:
            self.centre(Drawing(box.w, box.h, placed(text, 0, y)), box.middle, angle)
        else:
            self.shapes += placed(text, box.x, box.y + y)
