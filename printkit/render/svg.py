"""Pages to SVG, through svgwrite.

Many renderers ignore embedded fonts, so text is drawn as glyph outlines, with the real text beside them, invisible.
"""

from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

import svgwrite

from printkit.drawing.fonts import FontFile
from printkit.drawing.shapes import Circle, Group, Image, Path, Rect, Shape, Stamp, Style, Text
from printkit.layout.page import Page


def svg_bytes(page: Page, title: str) -> bytes:
    """A file in physical units that needs no font."""
    writer = _Writer(page, "", outlines=True)
    writer.document.set_desc(title=title)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{writer.document.tostring()}\n'.encode()


def svg_preview(page: Page, prefix: str) -> str:
    """Markup for an HTML page that supplies the fonts. `prefix` keeps its ids apart from other previews'."""
    return str(_Writer(page, f"{prefix}-", outlines=False).document.tostring())


class _Ready:
    """An element that svgwrite takes as it is. Glyphs are too many to afford a checked object each."""

    def __init__(self, element: Element) -> None:
        self.element = element

    def get_xml(self) -> Element:
        return self.element


class _Writer:
    def __init__(self, page: Page, prefix: str, outlines: bool) -> None:
        self.prefix = prefix
        self.outlines = outlines
        self.ids: dict[object, str] = {}
        size = (f"{round(page.width / 72 * 25.4, 3):g}mm", f"{round(page.height / 72 * 25.4, 3):g}mm")
        self.document = svgwrite.Drawing(size=size, viewBox=f"0 0 {_n(page.width)} {_n(page.height)}", debug=False)
        self.document["xml:space"] = "preserve"
        self.document.add(self.document.rect((0, 0), (_n(page.width), _n(page.height)), fill="#ffffff"))
        self.draw(page.shapes, self.document)

    def new_id(self, key: object) -> str:
        self.ids[key] = f"{self.prefix}i{len(self.ids)}"
        return self.ids[key]

    def draw(self, shapes: Iterable[Shape], parent: Any) -> None:
        make = self.document
        for shape in shapes:
            if isinstance(shape, Text):
                parent.add(_Ready(self.text(shape)))
            elif isinstance(shape, Group):
                matrix = " ".join(f"{round(number, 6) + 0:.10g}" for number in shape.matrix)
                group = parent.add(make.g(transform=f"matrix({matrix})"))
                if shape.clip:
                    if shape.clip not in self.ids:
                        make.defs.add(make.clipPath(id=self.new_id(shape.clip))).add(self.figure(shape.clip))
                    group["clip-path"] = f"url(#{self.ids[shape.clip]})"
                self.draw(shape.shapes, group)
            elif isinstance(shape, Stamp):
                if shape not in self.ids:
                    self.draw(shape.shapes, make.defs.add(make.g(id=self.new_id(shape))))
                parent.add(make.use(f"#{self.ids[shape]}"))
            elif isinstance(shape, Image):
                box, address = shape.box, f"data:image/png;base64,{b64encode(shape.png).decode()}"
                parent.add(make.image(address, (_n(box.x), _n(box.y)), (_n(box.w), _n(box.h))))
            else:
                figure = parent.add(self.figure(shape))
                figure.attribs.update(_paint(shape.style))

    def figure(self, shape: Rect | Circle | Path) -> Any:
        if isinstance(shape, Circle):
            return self.document.circle((_n(shape.x), _n(shape.y)), _n(shape.radius))
        if isinstance(shape, Path):
            return self.document.path("".join(letter + " ".join(map(_n, step)) for letter, step in shape.steps))
        box = shape.box
        radius = _n(min(shape.radius, box.w / 2, box.h / 2)) if shape.radius else None
        return self.document.rect((_n(box.x), _n(box.y)), (_n(box.w), _n(box.h)), radius)

    def text(self, text: Text) -> Element:
        # Glyphs are a thousand units to the em, so one scale places the whole line.
        turn = f"rotate({_n(text.angle)})" if text.angle else ""
        place = f"translate({_n(text.x)} {_n(text.y)}){turn}"
        group = Element("g", {"transform": place, "fill": text.color})
        real = Element("text", {"font-size": _n(text.size), "textLength": _n(text.font.width(text.text) * text.size)})
        real.text = text.text
        group.append(real)
        if not self.outlines:
            real.set("class", text.font.weight)
            return group
        real.set("fill-opacity", "0")
        glyphs, x = Element("g", {"transform": f"scale({round(text.size / 1000, 6):g})"}), 0.0
        for file, run in text.font.runs(text.text):
            for character in run:
                if character != " ":
                    glyphs.append(Element("use", {"xlink:href": self.glyph(file, character), "x": str(round(x))}))
                x += file.advances[ord(character)]
        group.append(glyphs)
        return group

    def glyph(self, file: FontFile, character: str) -> str:
        key = (file, character)
        if key not in self.ids:
            self.document.defs.add(_Ready(Element("path", {"id": self.new_id(key), "d": _outline(file, character)})))
        return f"#{self.ids[key]}"


def _n(number: float) -> str:
    return f"{round(number, 2) + 0:.10g}"


@cache
def _paint(style: Style) -> dict[str, str]:
    paint = {"fill": style.fill or "none"}
    if style.stroke:
        paint |= {"stroke": style.stroke, "stroke-width": _n(style.width)}
    if style.dash:
        paint["stroke-dasharray"] = " ".join(map(_n, style.dash))
    if style.round:
        paint |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
    return paint


@cache
def _glyph_source(file: FontFile) -> tuple[Any, Any, float]:
    from fontTools.ttLib import TTFont

    font = TTFont(file.path, fontNumber=0, lazy=True)
    return font, font.getGlyphSet(), 1000 / font["head"].unitsPerEm


@cache
def _outline(file: FontFile, character: str) -> str:
    from fontTools.pens.recordingPen import DecomposingRecordingPen
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    font, glyphs, scale = _glyph_source(file)
    parts, pen = DecomposingRecordingPen(glyphs), SVGPathPen(None, ntos=_n)
    glyphs[font.getGlyphName(file.ttf.face.charToGlyph[ord(character)])].draw(parts)
    parts.replay(TransformPen(pen, (scale, 0, 0, -scale, 0, 0)))
    return str(pen.getCommands())
