"""Pages to SVG, through svgwrite.

Many renderers ignore embedded fonts, so text is drawn as glyph outlines, with the real text beside them, invisible.
svgwrite takes time for each element, so a line of text is one path, and a group that only moves its shapes is left out.
"""

from base64 import b64encode
from collections.abc import Iterable
from typing import NamedTuple

import svgwrite
from svgwrite import container, image, masking, path, shapes, text
from svgwrite.base import BaseElement

from printkit.drawing.box import Box, Step
from printkit.drawing.font_files import EM
from printkit.drawing.fonts import Font
from printkit.drawing.shapes import WHITE, Circle, Glyphs, Group, Image, Path, Rect, Shape, Stamp, Style
from printkit.layout.page import Page
from printkit.render.cropping import Cropper, window_inside

_STEPS = {"M": "M%.2f %.2f", "L": "L%.2f %.2f", "C": "C%.2f %.2f %.2f %.2f %.2f %.2f", "Z": "Z"}
_MATRIX = "matrix(%.7f %.7f %.7f %.7f %.2f %.2f)"
_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n'
# The XML of each definition that is in use, by name.
_Used = dict[str, str]


class _Definition(NamedTuple):
    name: str
    # This definition, and those that it refers to.
    used: _Used


class SvgWriter:
    """Writes pages as SVG files, and caches each line of text, outline and stamp for later pages."""

    def __init__(self, clear: bool = False) -> None:
        """With `clear`, pages have no white background."""
        self._clear = clear
        # Every element takes its settings from this factory, and so skips validation, which is three times as slow.
        self._factory = svgwrite.Drawing(debug=False)
        self._definitions: dict[object, _Definition] = {}
        # Path data by the id of its Path. The Path is kept too, so that its id cannot be reused.
        self._outlines: dict[int, tuple[Path, str]] = {}
        self._paints: dict[Style, dict[str, str]] = {}
        self._cropper = Cropper()

    def file(self, page: Page, title: str) -> bytes:
        """One page as an SVG file that is sized in millimetres and needs no font."""
        size = [f"{round(points / 72 * 25.4, 3):g}mm" for points in (page.width, page.height)]
        root, used = svgwrite.Drawing(size=size, debug=False), _Used()
        root.update({"viewBox": f"0 0 {_n(page.width)} {_n(page.height)}", "xml:space": "preserve"})
        root.set_desc(title)
        if not self._clear:
            root.add(self._figure(Rect(Box(0, 0, page.width, page.height), Style(WHITE)), 0, 0))
        self._draw(page.shapes, root, used)
        # Most definitions serve many pages, so each is serialised once and its XML is pasted in here.
        before, _, after = root.tostring().partition("<defs />")
        return "".join([_DECLARATION, before, "<defs>", *used.values(), "</defs>", after, "\n"]).encode()

    def _draw(
        self,
        drawn: Iterable[Shape],
        parent: BaseElement,
        used: _Used,
        window: Box | None = None,
        x: float = 0,
        y: float = 0,
    ) -> None:
        """Adds the shapes to `parent`, moved by `x` and `y`. Pictures are cropped to `window`, the visible area."""
        for shape in drawn:
            if type(shape) is Group:
                self._group(shape, parent, used, window_inside(shape, window), x + shape.x, y + shape.y)
            elif type(shape) is Glyphs:
                self._text(shape, parent, used, x + shape.x, y + shape.y)
            elif type(shape) is Stamp:
                parent.add(_moved(self._use(self._stamp(shape), used), x, y))
            elif type(shape) is Image:
                seen = self._cropper.within(shape, window) if window else shape
                parent.add(_moved(self._use(self._picture(seen), used), x, y))
            elif isinstance(shape, (Path, Rect, Circle)):
                parent.add(self._figure(shape, x, y))

    def _group(self, group: Group, parent: BaseElement, used: _Used, window: Box | None, x: float, y: float) -> None:
        is_moved_only = not group.angle and group.scale == (1, 1)
        if is_moved_only and not group.clip:
            self._draw(group.shapes, parent, used, window, x, y)
            return
        if len(group.shapes) == 1 and not group.clip and type(stamp := group.shapes[0]) is Stamp:
            element = self._use(self._stamp(stamp), used)
        else:
            element = container.Group(factory=self._factory)
            self._draw(group.shapes, element, used, window)
        if group.clip:
            clip = self._clip(group.clip)
            used |= clip.used
            element["clip-path"] = f"url(#{clip.name})"
        element["transform"] = f"translate({x:.2f} {y:.2f})" if is_moved_only else _MATRIX % (*group.matrix[:4], x, y)
        parent.add(element)

    def _text(self, line: Glyphs, parent: BaseElement, used: _Used, x: float, y: float) -> None:
        turn = f"rotate({_n(line.angle)})" if line.angle else ""
        place = f"translate({x:.2f} {y:.2f}){turn}scale({line.size / EM:.6g})"
        seen = self._use(self._line(line.text, line.font), used)
        seen.attribs |= {"transform": place, "fill": line.color}
        unseen, length = text.Text(line.text, factory=self._factory), round(line.font.width(line.text) * EM)
        unseen.attribs = {"transform": place, "font-size": str(EM), "fill-opacity": "0", "textLength": str(length)}
        parent.elements += (seen, unseen)

    def _figure(self, shape: Rect | Circle | Path, x: float, y: float) -> BaseElement:
        if isinstance(shape, Path):
            if id(shape) not in self._outlines:
                self._outlines[id(shape)] = shape, _steps(shape.steps)
            element = _moved(path.Path(self._outlines[id(shape)][1], factory=self._factory), x, y)
        elif isinstance(shape, Circle):
            element = shapes.Circle((_n(x + shape.x), _n(y + shape.y)), _n(shape.radius), factory=self._factory)
        else:
            box = shape.box
            radius = _n(min(shape.radius, box.w / 2, box.h / 2)) if shape.radius else None
            element = shapes.Rect((_n(x + box.x), _n(y + box.y)), (_n(box.w), _n(box.h)), radius, factory=self._factory)
        element.attribs |= self._paints.get(shape.style) or self._paints.setdefault(shape.style, _paint(shape.style))
        return element

    def _use(self, definition: _Definition, used: _Used) -> BaseElement:
        if definition.name not in used:
            used |= definition.used
        return container.Use(f"#{definition.name}", factory=self._factory)

    def _stamp(self, stamp: Stamp) -> _Definition:
        if stamp not in self._definitions:
            group, used = container.Group(factory=self._factory), _Used()
            self._draw(stamp.shapes, group, used)
            self._define(stamp, group, used)
        return self._definitions[stamp]

    def _line(self, words: str, font: Font) -> _Definition:
        """The definition of a line of text as outlines, in glyph units."""
        if known := self._definitions.get((words, font)):
            return known
        outlines, pictures, left = [], [], 0
        for run in font.runs(words):
            for glyph, x, y in run.places():
                if picture := run.file.picture(glyph):
                    pictures.append(_moved(self._image(Image(*picture)), left + x, y))
                elif outline := run.file.relative_outline(glyph):
                    outlines.append(f"M{left + x + outline.x} {y + outline.y}{outline.rest}")
            left += run.width
        element = path.Path("".join(outlines) or "M0 0", factory=self._factory)
        if pictures:
            group = container.Group(factory=self._factory)
            group.elements += (element, *pictures)
            return self._define((words, font), group, {})
        return self._define((words, font), element, {})

    def _picture(self, picture: Image) -> _Definition:
        return self._definitions.get(picture) or self._define(picture, self._image(picture), {})

    def _image(self, picture: Image) -> BaseElement:
        box, kind = picture.box, "png" if picture.data.startswith(b"\x89PNG") else "jpeg"
        source = f"data:image/{kind};base64,{b64encode(picture.data).decode()}"
        corner, size = (_n(box.x), _n(box.y)), (_n(box.w), _n(box.h))
        return image.Image(source, corner, size, preserveAspectRatio="none", factory=self._factory)

    def _clip(self, clip: Rect) -> _Definition:
        if clip not in self._definitions:
            element = masking.ClipPath(factory=self._factory)
            element.add(self._figure(clip, 0, 0))
            self._define(clip, element, {})
        return self._definitions[clip]

    def _define(self, key: object, element: BaseElement, used: _Used) -> _Definition:
        name = element["id"] = f"i{len(self._definitions)}"
        self._definitions[key] = _Definition(name, used | {name: element.tostring()})
        return self._definitions[key]


def _moved(element: BaseElement, x: float, y: float) -> BaseElement:
    if x or y:
        element["transform"] = f"translate({x:.2f} {y:.2f})"
    return element


def _paint(style: Style) -> dict[str, str]:
    keys = {"fill": style.fill or "none"}
    if style.stroke:
        keys |= {"stroke": style.stroke, "stroke-width": _n(style.width)}
    if style.dash:
        keys["stroke-dasharray"] = " ".join(map(_n, style.dash))
    if style.round:
        keys |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
    return keys


def _n(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")


def _steps(steps: Iterable[Step]) -> str:
    return "".join([_STEPS[letter] % numbers for letter, numbers in steps])
