"""The layout pass: elements in, placed shapes out. What does not fit leaves a Misfit among the shapes."""

import math
from collections.abc import Sequence

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing, Group, Image, Misfit, Path, Rect, Shape, Style, placed, polyline, stacked
from printkit.drawing.typesetting import SHARE, SMALLEST, Align, Inline, Lettering, Span, Typesetter
from printkit.layout.easel import Easel
from printkit.layout.elements import (
    Canvas,
    Column,
    Component,
    Divider,
    Element,
    FirstThatFits,
    Grow,
    Keep,
    Layers,
    Paint,
    Panel,
    Picture,
    Row,
    Sized,
    Table,
    Text,
    Turned,
    VerticalAlign,
)
from printkit.layout.styles import Styles
from printkit.layout.tables import table_rows, table_width

_SLACK = 0.01
_OVERFLOW = Misfit("overflow", "")
_EMPTY = Drawing(0, 0, ())


class Setter:
    """It remembers each layout, so equal elements are set once. `zoom` is what its work will be scaled by."""

    def __init__(self, styles: Styles, zoom: float = 1) -> None:
        self.styles, self.zoom = styles, zoom
        self.type = Typesetter(styles.fonts, styles.palette["ink"])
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
            drawing = self._laid[key] = self._lay(element, max(width, 0), height and max(height, 0))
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
        inner = _EMPTY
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
            width = self._widths[element] = self._natural_width(element)
        return width

    def _natural_width(self, element: Element) -> float:
        space = self.styles.space
        match element:
            case Text():
                return self.type.natural_width(self._inline(element), self.lettering(element.style, element.color))
            case Canvas():
                return element.width or 0
            case Component():
                return self.natural_width(element.build(*element.arguments))
            case Row(children, gap):
                return sum(map(self.natural_width, children)) + space(gap) * max(0, len(children) - 1)
            case Column(children) | Layers(children) | FirstThatFits(children):
                return max(map(self.natural_width, children), default=0)
            case Sized(child, width):
                return self.natural_width(child) if width is None else space(width)
            case Panel(child, style):
                return self.natural_width(child) + 2 * space(self.styles.panels[style].pad[0])
            case Grow(child) | Keep(child):
                return self.natural_width(child)
            case Turned(child, angle):
                return self.natural_width(child) if angle == 180 else self.lay(child, self.natural_width(child)).height
            case Picture():
                return self._picture(element).width
            case Table():
                return table_width(self, element)
            case Divider():
                return 0

    def _lay(self, element: Element, width: float, height: float | None) -> Drawing:
        match element:
            case Text():
                look, tall = self.lettering(element.style, element.color), math.inf if height is None else height
                text = self.type.set(self._inline(element), look, width, tall, element.lines, element.align)
                return _within(text, width, height)
            case Component():
                return self.lay(element.build(*element.arguments), width, height)
            case Row():
                return self._row(element, width, height)
            case Column():
                return self._column(element, width, height)
            case Grow():
                return self.boxed(element.child, width, height, None, element.valign)
            case Panel():
                return self._panel(element, width, height)
            case Canvas():
                return _within(self._canvas(element, width, height), width, height)
            case Sized():
                wide = width if element.width is None else self.styles.space(element.width)
                tall_box = height if element.height is None else self.styles.space(element.height)
                return _within(self.boxed(element.child, wide, tall_box, element.align, element.valign), width, height)
            case FirstThatFits():
                laid = (self.lay(option, width, height) for option in element.options)
                return next((each for each in laid if each.fits), None) or self.lay(element.options[-1], width, height)
            case Layers():
                height = max(self.lay(child, width).height for child in element.children) if height is None else height
                layers = [self.lay(child, width, height) for child in element.children]
                shapes = tuple(shape for layer in layers for shape in layer.shapes)
                return Drawing(width, height, shapes, all(layer.fits for layer in layers))
            case Divider():
                style = self.stroke(element.style, element.tone)
                line = polyline([(0, style.width / 2), (width, style.width / 2)])
                return Drawing(width, style.width, (Path(line, style),))
            case Turned():
                return self._turned(element, width, height)
            case Picture():
                return _within(self._picture(element), width, height)
            case Table():
                head, rows = table_rows(self, element, width)
                return _within(stacked([head, *(each.drawing for each in rows)], width), width, height)
            case Keep():
                return self.lay(element.child, width, height)

    def _inline(self, text: Text) -> str | list[Inline]:
        if isinstance(text.content, str):
            return text.content
        parts: list[Inline] = []
        for part in text.content:
            if isinstance(part, str):
                parts.append(Span(part))
            elif isinstance(part, Span):
                parts.append(Span(part.text, part.weight, self.styles.palette[part.color]) if part.color else part)
            else:
                parts.append(self.lay(part, self.natural_width(part)))
        return parts

    def _row(self, row: Row, width: float, height: float | None) -> Drawing:
        gap, children = self.styles.space(row.gap), row.children
        widths = self._shared_out(children, width - gap * (len(children) - 1))
        cells = [self._in_row(child, wide, height) for child, wide in zip(children, widths, strict=True)]
        tall = max([cell.height for cell in cells], default=0)
        shapes: list[Shape] = []
        x, fits = max(0, width - sum(widths) - gap * (len(cells) - 1)) * SHARE[row.align], True
        for child, cell, wide in zip(children, cells, widths, strict=True):
            if cell.height < tall and _stretches(child):
                cell = self._in_row(child, wide, tall)
            shapes += placed(cell, x, (tall - cell.height) * SHARE[row.valign])
            x, fits = x + wide + gap, fits and cell.fits
        return _within(Drawing(max(width, x - gap), tall, tuple(shapes), fits), width, height)

    def _in_row(self, child: Element, width: float, height: float | None) -> Drawing:
        inner = child.child if isinstance(child, Grow) else child
        return _EMPTY if inner is None else self.lay(inner, width, height)

    def _shared_out(self, children: Sequence[Element], room: float) -> list[float]:
        """Where natural widths are too much, whatever can wrap or shrink gives way in proportion."""
        widths = [child.least if isinstance(child, Grow) else self.natural_width(child) for child in children]
        spare = room - sum(widths)
        if spare >= 0:
            shares = [child.share if isinstance(child, Grow) else 0 for child in children]
        else:
            shares = [0 if _is_rigid(child) else wide for child, wide in zip(children, widths, strict=True)]
        total = sum(shares) or 1
        return [max(0, wide + spare * share / total) for wide, share in zip(widths, shares, strict=True)]

    def _column(self, column: Column, width: float, height: float | None) -> Drawing:
        gap, children, align = self.styles.space(column.gap), column.children, column.align
        growing = [child for child in children if isinstance(child, Grow)] if height is not None else []
        cells = [
            None if growing and isinstance(child, Grow) else self.boxed(child, width, None, align) for child in children
        ]
        if growing and height is not None:
            used = sum([cell.height for cell in cells if cell is not None]) + gap * (len(cells) - 1)
            unit = max(0, height - used) / sum([child.share for child in growing])
            for at, child in enumerate(children):
                if isinstance(child, Grow):
                    tall = max(child.least, round(unit * child.share, 6))
                    cells[at] = self.boxed(child.child, width, tall, align, child.valign)
        return _within(stacked([cell for cell in cells if cell is not None], width, gap), width, height)

    def _panel(self, panel: Panel, width: float, height: float | None) -> Drawing:
        style = self.styles.panels[panel.style]
        dx, dy = map(self.styles.space, style.pad)
        inner = self.boxed(panel.child, width - 2 * dx, height and height - 2 * dy, None, panel.valign)
        box, shapes = Box(0, 0, width, inner.height + 2 * dy), placed(inner, dx, dy)
        fill = self.styles.toned(style.fill, panel.tone) if style.fill else None
        if style.line:
            line = self.stroke(style.line, panel.tone)
            outline = Style(fill, line.stroke, line.width, line.dash)
            shapes = (Rect(box.inset(line.width / 2), outline, style.radius), *shapes)
        elif fill:
            shapes = (Rect(box, Style(fill), style.radius), *shapes)
        return Drawing(width, box.h, shapes, inner.fits)

    def _canvas(self, canvas: Canvas, width: float, height: float | None) -> Drawing:
        wide, tall = canvas.width or width, canvas.height or height
        if (wide, tall) != (width, height):
            # One drawing then serves every place that it stands in.
            return self.lay(canvas, wide, tall)
        easel = Easel(self, wide, tall or 0)
        used = canvas.paint(easel, *canvas.arguments)
        drawing = Drawing(wide, (tall or 0) if used is None else used, tuple(easel.shapes), easel.fits)
        return drawing.stamped() if canvas.repeats else drawing

    def _turned(self, turned: Turned, width: float, height: float | None) -> Drawing:
        if turned.angle == 180:
            inner = self.boxed(turned.child, width, height)
            return Drawing(width, inner.height, (Group(inner.shapes, width, inner.height, 180),), inner.fits)
        inner = self.boxed(turned.child, self.natural_width(turned.child) if height is None else height, width)
        x, y = (width, 0.0) if turned.angle == 90 else (0.0, inner.width)
        return Drawing(width, inner.width, (Group(inner.shapes, x, y, turned.angle),), inner.fits)

    def _picture(self, picture: Picture) -> Drawing:
        source = picture if picture.data else self.styles.logo
        if source is None or source.data is None:
            return _EMPTY
        height = min(picture.height, picture.width / source.aspect)
        return Drawing(height * source.aspect, height, (Image(Box(0, 0, height * source.aspect, height), source.data),))


def _within(drawing: Drawing, width: float, height: float | None) -> Drawing:
    if drawing.width <= width + _SLACK and (height is None or drawing.height <= height + _SLACK):
        return drawing
    tall = drawing.height if height is None else min(drawing.height, height)
    return Drawing(min(drawing.width, width), tall, (*drawing.shapes, _OVERFLOW), False)


def _stretches(element: Element | None) -> bool:
    """Whether it fills the height of the row that it is in."""
    if isinstance(element, Grow):
        return _stretches(element.child)
    return isinstance(element, (Panel, Layers)) or (isinstance(element, (Canvas, Sized)) and element.height is None)


def _is_rigid(element: Element) -> bool:
    return isinstance(element, (Grow, Picture)) or (isinstance(element, (Canvas, Sized)) and element.width is not None)
