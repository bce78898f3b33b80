"""How each kind of element is laid out, and how wide it would like to be."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from printkit.drawing.box import Box
from printkit.drawing.shapes import (
    EMPTY,
    Drawing,
    FitProblem,
    Group,
    Image,
    Path,
    Rect,
    Shape,
    Style,
    placed,
    polyline,
    stacked,
)
from printkit.drawing.typesetting import SHARE, Inline, Span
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
    Panel,
    Picture,
    Row,
    Sized,
    Table,
    Text,
    Turned,
)
from printkit.layout.engine import LayoutEngine
from printkit.layout.painter import Painter
from printkit.layout.tables import table_rows, table_width

_SLACK = 0.01
_OVERFLOW = FitProblem("overflow", "")


class ElementEngine(LayoutEngine):
    """The layout engine for printkit's elements."""

    def _arrange(self, element: Element, width: float, height: float | None) -> Drawing:
        return _LAYOUTS[type(element)](self, element, width, height)

    def _measure(self, element: Element) -> float:
        return _width_of(self, element)


def _width_of(engine: LayoutEngine, element: Element) -> float:
    space = engine.styles.space
    match element:
        case Text():
            return engine.type.natural_width(_inline(engine, element), engine.text_format(element.style, element.color))
        case Canvas():
            return element.width or 0
        case Component():
            return engine.natural_width(element.build(*element.arguments))
        case Row(children, gap):
            return sum(map(engine.natural_width, children)) + space(gap) * max(0, len(children) - 1)
        case Column(children) | Layers(children) | FirstThatFits(children):
            return max(map(engine.natural_width, children), default=0)
        case Sized(child, width):
            return engine.natural_width(child) if width is None else space(width)
        case Panel(child, style):
            return engine.natural_width(child) + 2 * space(engine.styles.panels[style].pad[0])
        case Grow(child) | Keep(child):
            return engine.natural_width(child)
        case Turned(child, angle):
            return (
                engine.natural_width(child) if angle == 180 else engine.lay(child, engine.natural_width(child)).height
            )
        case Picture():
            return _picture(engine, element).width
        case Table():
            return table_width(engine, element)
        case Divider():
            return 0


def _text(engine: LayoutEngine, text: Text, width: float, height: float | None) -> Drawing:
    look, tall = engine.text_format(text.style, text.color), math.inf if height is None else height
    return _within(engine.type.set(_inline(engine, text), look, width, tall, text.lines, text.align), width, height)


def _component(engine: LayoutEngine, component: Component, width: float, height: float | None) -> Drawing:
    # The layout engine caches the component's layout, so the built element bypasses the cache.
    built = component.build(*component.arguments)
    return _LAYOUTS[type(built)](engine, built, width, height)


def _keep(engine: LayoutEngine, keep: Keep, width: float, height: float | None) -> Drawing:
    return engine.lay(keep.child, width, height)


def _grow(engine: LayoutEngine, grow: Grow, width: float, height: float | None) -> Drawing:
    return engine.boxed(grow.child, width, height, None, grow.valign)


def _sized(engine: LayoutEngine, sized: Sized, width: float, height: float | None) -> Drawing:
    wide = width if sized.width is None else engine.styles.space(sized.width)
    tall = height if sized.height is None else engine.styles.space(sized.height)
    return _within(engine.boxed(sized.child, wide, tall, sized.align, sized.valign), width, height)


def _first_that_fits(engine: LayoutEngine, first: FirstThatFits, width: float, height: float | None) -> Drawing:
    for option in first.options:
        drawing = engine.lay(option, width, height)
        if drawing.fits:
            break
    return drawing


def _layers(engine: LayoutEngine, element: Layers, width: float, height: float | None) -> Drawing:
    height = max(engine.lay(child, width).height for child in element.children) if height is None else height
    layers = [engine.lay(child, width, height) for child in element.children]
    shapes = tuple(shape for layer in layers for shape in layer.shapes)
    return Drawing(width, height, shapes, all(layer.fits for layer in layers))


def _divider(engine: LayoutEngine, divider: Divider, width: float, height: float | None) -> Drawing:
    style = engine.stroke(divider.style, divider.tone)
    return Drawing(width, style.width, (Path(polyline([(0, style.width / 2), (width, style.width / 2)]), style),))


def _table(engine: LayoutEngine, table: Table, width: float, height: float | None) -> Drawing:
    head, rows = table_rows(engine, table, width)
    return _within(stacked([head, *(each.drawing for each in rows)], width), width, height)


def _inline(engine: LayoutEngine, text: Text) -> str | list[Inline]:
    if isinstance(text.content, str):
        return text.content
    parts: list[Inline] = []
    for part in text.content:
        if isinstance(part, str):
            parts.append(Span(part))
        elif isinstance(part, Span):
            parts.append(Span(part.text, part.weight, engine.styles.palette[part.color]) if part.color else part)
        else:
            parts.append(engine.lay(part, engine.natural_width(part)))
    return parts


def _row(engine: LayoutEngine, row: Row, width: float, height: float | None) -> Drawing:
    gap = engine.styles.space(row.gap)
    room = width - gap * (len(row.children) - 1)
    widths, cells, tall = _shared_out(engine, row.children, room), [], 0.0
    for child, wide in zip(row.children, widths, strict=True):
        inner = child.child if type(child) is Grow else child
        cell = EMPTY if inner is None else engine.lay(inner, wide, height)
        cells.append((inner, cell, wide))
        if cell.height > tall:
            tall = cell.height
    shapes: list[Shape] = []
    x, fits = max(0, room - sum(widths)) * SHARE[row.align], True
    for inner, cell, wide in cells:
        if cell.height < tall and inner is not None and _stretches(inner):
            cell = engine.lay(inner, wide, tall)
        shapes += placed(cell, x, (tall - cell.height) * SHARE[row.valign])
        x, fits = x + wide + gap, fits and cell.fits
    return _within(Drawing(max(width, x - gap), tall, tuple(shapes), fits), width, height)


def _shared_out(engine: LayoutEngine, children: Sequence[Element], room: float) -> list[float]:
    """The width of each child of a row. If they are too wide, those that can wrap or shrink give way in proportion."""
    widths, shares = [], []
    for child in children:
        widths.append(child.least if type(child) is Grow else engine.natural_width(child))
        shares.append(child.share if type(child) is Grow else 0)
    spare = room - sum(widths)
    if spare < 0:
        shares = [0 if _is_rigid(child) else wide for child, wide in zip(children, widths, strict=True)]
    total = sum(shares) or 1
    for at, share in enumerate(shares):
        if share:
            widths[at] = max(0, widths[at] + spare * share / total)
    return widths


def _column(engine: LayoutEngine, column: Column, width: float, height: float | None) -> Drawing:
    gap, align = engine.styles.space(column.gap), column.align
    cells, growing = list[Drawing](), list[tuple[int, Grow]]()
    used = shares = 0.0
    for child in column.children:
        if height is not None and type(child) is Grow:
            growing.append((len(cells), child))
            cell, shares = EMPTY, shares + child.share
        else:
            cell = engine.boxed(child, width, None, align) if align else engine.lay(child, width)
        cells.append(cell)
        used += cell.height
    if height is not None:
        for at, child in growing:
            unit = max(0, height - (used + gap * (len(cells) - 1))) / shares
            tall = max(child.least, round(unit * child.share, 6))
            cells[at] = engine.boxed(child.child, width, tall, align, child.valign)
    return _within(stacked(cells, width, gap), width, height)


def _panel(engine: LayoutEngine, panel: Panel, width: float, height: float | None) -> Drawing:
    style = engine.styles.panels[panel.style]
    dx, dy = engine.styles.space(style.pad[0]), engine.styles.space(style.pad[1])
    inner = engine.boxed(panel.child, width - 2 * dx, height and height - 2 * dy, None, panel.valign)
    box, shapes = Box(0, 0, width, inner.height + 2 * dy), placed(inner, dx, dy)
    fill = engine.styles.toned(style.fill, panel.tone) if style.fill else None
    if style.line:
        line = engine.stroke(style.line, panel.tone)
        outline = Style(fill, line.stroke, line.width, line.dash)
        shapes = (Rect(box.inset(line.width / 2), outline, style.radius), *shapes)
    elif fill:
        shapes = (Rect(box, Style(fill), style.radius), *shapes)
    return Drawing(width, box.h, shapes, inner.fits)


def _canvas(engine: LayoutEngine, canvas: Canvas, width: float, height: float | None) -> Drawing:
    wide, tall = canvas.width or width, canvas.height or height
    if (wide, tall) != (width, height):
        # Laid out at its own size, the canvas has one cached drawing wherever it is placed.
        return _within(engine.lay(canvas, wide, tall), width, height)
    painter = Painter(engine, wide, tall or 0)
    used = canvas.paint(painter, *canvas.arguments)
    drawing = Drawing(wide, (tall or 0) if used is None else used, tuple(painter.shapes), painter.fits)
    return _within(drawing.stamped() if canvas.repeats else drawing, width, height)


def _turned(engine: LayoutEngine, turned: Turned, width: float, height: float | None) -> Drawing:
    if turned.angle == 180:
        inner = engine.boxed(turned.child, width, height)
        return Drawing(width, inner.height, (Group(inner.shapes, width, inner.height, 180),), inner.fits)
    inner = engine.boxed(turned.child, engine.natural_width(turned.child) if height is None else height, width)
    x, y = (width, 0.0) if turned.angle == 90 else (0.0, inner.width)
    return Drawing(width, inner.width, (Group(inner.shapes, x, y, turned.angle),), inner.fits)


def _picture(engine: LayoutEngine, picture: Picture, width: float = math.inf, height: float | None = None) -> Drawing:
    source = picture if picture.data else engine.styles.logo
    if source is None or source.data is None:
        return EMPTY
    tall = min(picture.height, picture.width / source.aspect)
    box = Box(0, 0, tall * source.aspect, tall)
    return _within(Drawing(box.w, box.h, (Image(box, source.data),)), width, height)


def _within(drawing: Drawing, width: float, height: float | None) -> Drawing:
    if drawing.width <= width + _SLACK and (height is None or drawing.height <= height + _SLACK):
        return drawing
    tall = drawing.height if height is None else min(drawing.height, height)
    return Drawing(min(drawing.width, width), tall, (*drawing.shapes, _OVERFLOW), False)


def _stretches(element: Element) -> bool:
    """Whether the element fills the height of its row."""
    return isinstance(element, (Panel, Layers)) or (isinstance(element, (Canvas, Sized)) and element.height is None)


def _is_rigid(element: Element) -> bool:
    return isinstance(element, (Grow, Picture)) or (isinstance(element, (Canvas, Sized)) and element.width is not None)


_LAYOUTS: dict[type, Callable[[LayoutEngine, Any, float, float | None], Drawing]] = {
    Text: _text,
    Component: _component,
    Keep: _keep,
    Grow: _grow,
    Sized: _sized,
    FirstThatFits: _first_that_fits,
    Layers: _layers,
    Divider: _divider,
    Table: _table,
    Row: _row,
    Column: _column,
    Panel: _panel,
    Canvas: _canvas,
    Turned: _turned,
    Picture: _picture,
}
