"""Shapes as SVG markup. A large kit has too many glyphs to afford an svgwrite object each.

Many renderers ignore embedded fonts, so text is drawn as glyph outlines, with the real text beside them, invisible.
"""

from base64 import b64encode
from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape
from typing import Any

from printkit.drawing.box import Box
from printkit.drawing.fonts import Font, FontFile
from printkit.drawing.shapes import Circle, Group, Image, Path, Rect, Shape, Stamp, Style, Text
from printkit.layout.page import Page


def view_box(page: Page) -> str:
    return f"0 0 {_n(page.width)} {_n(page.height)}"


def markup(page: Page, prefix: str = "", outlines: bool = True) -> str:
    writer = _Writer(prefix, outlines)
    body = writer.draw(page.shapes)
    paper = f'<rect width="{_n(page.width)}" height="{_n(page.height)}" fill="#ffffff"/>'
    return f"<defs>{''.join(writer.definitions)}</defs>{paper}{body}"


def svg_preview(page: Page, prefix: str) -> str:
    """Markup for an HTML page that supplies the fonts. `prefix` keeps its ids apart from other previews'."""
    return f'<svg viewBox="{view_box(page)}" xml:space="preserve">{markup(page, f"{prefix}-", outlines=False)}</svg>'


class _Writer:
    def __init__(self, prefix: str, outlines: bool) -> None:
        self.prefix, self.outlines = prefix, outlines
        self.ids: dict[object, str] = {}
        self.definitions: list[str] = []
        self.lines: dict[tuple[str, Font], str] = {}

    def define(self, key: object, tag: str, rest: str) -> str:
        self.ids[key] = name = f"{self.prefix}i{len(self.ids)}"
        self.definitions.append(f'<{tag} id="{name}"{rest}')
        return name

    def draw(self, shapes: Iterable[Shape]) -> str:
        parts = []
        for shape in shapes:
            if isinstance(shape, Text):
                parts.append(self.text(shape))
            elif isinstance(shape, Group):
                parts.append(self.group(shape))
            elif isinstance(shape, Stamp):
                name = self.ids.get(shape) or self.define(shape, "g", f">{self.draw(shape.shapes)}</g>")
                parts.append(f'<use xlink:href="#{name}"/>')
            elif isinstance(shape, Image):
                address = f"data:image/png;base64,{b64encode(shape.png).decode()}"
                parts.append(f'<image {_frame(shape.box)} xlink:href="{address}"/>')
            else:
                parts.append(f"<{_figure(shape)} {_paint(shape.style)}/>")
        return "".join(parts)

    def group(self, group: Group) -> str:
        place, clip = f"translate({_n(group.x)} {_n(group.y)})", ""
        if group.angle or group.scale != (1, 1):
            place = f"matrix({' '.join(f'{round(number, 6) + 0:.10g}' for number in group.matrix)})"
        if group.clip:
            name = self.ids.get(group.clip) or self.define(
                group.clip, "clipPath", f"><{_figure(group.clip)}/></clipPath>"
            )
            clip = f' clip-path="url(#{name})"'
        return f'<g transform="{place}"{clip}>{self.draw(group.shapes)}</g>'

    def text(self, text: Text) -> str:
        turn = f"rotate({_n(text.angle)})" if text.angle else ""
        group = f'<g transform="translate({_n(text.x)} {_n(text.y)}){turn}" fill="{text.color}">'
        real = f'<text font-size="{_n(text.size)}" textLength="{_n(text.font.width(text.text) * text.size)}"'
        words = escape(text.text, quote=False)
        if not self.outlines:
            return f'{group}{real} class="{text.font.weight}">{words}</text></g>'
        # Glyphs are a thousand units to the em, so one scale places the whole line.
        glyphs = f'<g transform="scale({text.size / 1000:.6f})">{self.glyphs(text.text, text.font)}</g>'
        return f'{group}{real} fill-opacity="0">{words}</text>{glyphs}</g>'

    def glyphs(self, text: str, font: Font) -> str:
        if (text, font) not in self.lines:
            uses, x = [], 0.0
            for file, run in font.runs(text):
                for character in run:
                    if character != " ":
                        key = (file, character)
                        name = self.ids.get(key) or self.define(key, "path", f' d="{_outline(file, character)}"/>')
                        uses.append(f'<use xlink:href="#{name}" x="{round(x)}"/>')
                    x += file.advances[ord(character)]
            self.lines[text, font] = "".join(uses)
        return self.lines[text, font]


@lru_cache(maxsize=1 << 14)
def _n(number: float) -> str:
    return f"{round(number, 2) + 0:.10g}"


def _frame(box: Box) -> str:
    return f'x="{_n(box.x)}" y="{_n(box.y)}" width="{_n(box.w)}" height="{_n(box.h)}"'


def _figure(shape: Rect | Circle | Path) -> str:
    if isinstance(shape, Circle):
        return f'circle cx="{_n(shape.x)}" cy="{_n(shape.y)}" r="{_n(shape.radius)}"'
    if isinstance(shape, Path):
        return 'path d="{}"'.format("".join([letter + " ".join(map(_n, step)) for letter, step in shape.steps]))
    radius = f' rx="{_n(min(shape.radius, shape.box.w / 2, shape.box.h / 2))}"' if shape.radius else ""
    return f"rect {_frame(shape.box)}{radius}"


@cache
def _paint(style: Style) -> str:
    paint = f'fill="{style.fill or "none"}"'
    if style.stroke:
        paint += f' stroke="{style.stroke}" stroke-width="{_n(style.width)}"'
    if style.dash:
        paint += f' stroke-dasharray="{" ".join(map(_n, style.dash))}"'
    return paint + ' stroke-linecap="round" stroke-linejoin="round"' * style.round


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
