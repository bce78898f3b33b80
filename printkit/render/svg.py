"""Pages to SVG, through lxml.

Many renderers ignore embedded fonts, so text is drawn as glyph outlines, with the real text beside them, invisible.
"""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from lxml import etree
from lxml.etree import SubElement

from printkit.drawing.box import Box, Step
from printkit.drawing.font_files import EM, FontFile
from printkit.drawing.fonts import GlyphRun
from printkit.drawing.shapes import WHITE, Circle, Glyphs, Group, Image, Misfit, Path, Rect, Shape, Stamp, Style
from printkit.layout.page import Page
from printkit.render.cropping import Cropper, window_inside

Node = etree._Element
_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_STEPS = {"M": "M%.2f %.2f", "L": "L%.2f %.2f", "C": "C%.2f %.2f %.2f %.2f %.2f %.2f", "Z": "Z"}
_WHOLE_STEPS = {letter: form.replace("%.2f", "%d") for letter, form in _STEPS.items()}
_MATRIX = "matrix(%.7f %.7f %.7f %.7f %.2f %.2f)"
_UNSEEN = {"font-size": str(EM), "fill-opacity": "0"}
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


class SvgWriter:
    """It keeps each glyph, word, outline and stamp that it has made, for later pages."""

    def __init__(self, prefix: str = "", clear: bool = False) -> None:
        """With a `prefix`, pictures are for an HTML page: it keeps their ids apart, and they need no namespace.

        With `clear`, they have no white paper behind them.
        """
        self._prefix, self._clear = prefix, clear
        self._href = "href" if prefix else f"{{{_XLINK}}}href"
        # Definitions wait here between pages, since moving one within a document costs far less than a copy.
        self._shelf = etree.Element("shelf", nsmap=None if prefix else {"xlink": _XLINK})
        self._defs = SubElement(self._shelf, "defs")
        self._in_defs: dict[str, None] = {}
        self._names: dict[object, str] = {}
        # Each definition, and the names of those that it uses.
        self._definitions: dict[str, tuple[Node, dict[str, None]]] = {}
        # By the identity of a path, which is kept so that no other can take it.
        self._outlines: dict[int, tuple[Path, str]] = {}
        self._paints: dict[Style, dict[str, str]] = {}
        self._cropper = Cropper()

    def file(self, page: Page, title: str) -> bytes:
        """In physical units, and needing no font."""
        with self._picture(page) as root:
            root.set("xmlns", _SVG)
            for side, points in (("width", page.width), ("height", page.height)):
                root.set(side, f"{round(points / 72 * 25.4, 3):g}mm")
            root.insert(0, heading := etree.Element("title"))
            heading.text = title
            return etree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n"

    def inline(self, page: Page) -> str:
        """For an HTML page."""
        with self._picture(page) as root:
            return etree.tostring(root, encoding="unicode")

    @contextmanager
    def _picture(self, page: Page) -> Iterator[Node]:
        keys = {"viewBox": f"0 0 {_n(page.width)} {_n(page.height)}", _SPACE: "preserve"}
        root, used = SubElement(self._shelf, "svg", keys), dict[str, None]()
        if not self._clear:
            SubElement(root, "rect", width=_n(page.width), height=_n(page.height), fill=WHITE)
        self._draw(page.shapes, root, used)
        self._shelf.extend([self._definitions[name][0] for name in self._in_defs if name not in used])
        self._defs.extend([self._definitions[name][0] for name in used if name not in self._in_defs])
        self._in_defs = used
        root.insert(0, self._defs)
        yield root
        self._shelf.append(self._defs)
        root.clear()

    def _draw(self, shapes: Iterable[Shape], parent: Node, used: dict[str, None], window: Box | None = None) -> None:
        """Nothing shows outside `window`."""
        for shape in shapes:
            if isinstance(shape, Group):
                self._group(shape, parent, used, window)
            elif isinstance(shape, Glyphs):
                self._text(shape, parent, used)
            elif isinstance(shape, Stamp):
                SubElement(parent, "use", {self._href: f"#{self._stamp(shape, used)}"})
            elif isinstance(shape, Image):
                seen = self._cropper.within(shape, window) if window else shape
                SubElement(parent, "image", _image(seen.box, seen.data, self._href))
            elif not isinstance(shape, Misfit):
                tag, keys = self._figure(shape)
                SubElement(parent, tag, keys | self._paint(shape.style))

    def _group(self, group: Group, parent: Node, used: dict[str, None], window: Box | None) -> None:
        if group.angle or group.scale != (1, 1):
            keys = {"transform": _MATRIX % group.matrix}
        else:
            keys = {"transform": f"translate({group.x:.2f} {group.y:.2f})"}
        if group.clip:
            if group.clip not in self._names:
                SubElement(self._define(group.clip, "clipPath", {})[0], *self._figure(group.clip))
            used[self._names[group.clip]] = None
            keys["clip-path"] = f"url(#{self._names[group.clip]})"
        if len(group.shapes) == 1 and not group.clip and isinstance(stamp := group.shapes[0], Stamp):
            SubElement(parent, "use", keys | {self._href: f"#{self._stamp(stamp, used)}"})
        else:
            self._draw(group.shapes, SubElement(parent, "g", keys), used, window_inside(group, window))

    def _stamp(self, stamp: Stamp, used: dict[str, None]) -> str:
        if stamp not in self._names:
            self._draw(stamp.shapes, *self._define(stamp, "g", {}))
        name = self._names[stamp]
        if name not in used:
            used |= {name: None, **self._definitions[name][1]}
        return name

    def _text(self, text: Glyphs, parent: Node, used: dict[str, None]) -> None:
        """In the glyphs' own units."""
        turn = f"rotate({_n(text.angle)})" if text.angle else ""
        place = f"translate({text.x:.2f} {text.y:.2f}){turn}scale({text.size / EM:.6g})"
        line, x = SubElement(parent, "g", {"transform": place, "fill": text.color}), 0
        unseen = SubElement(line, "text", _UNSEEN)
        for run in text.font.runs(text.text):
            name = self._names.get(run) or self._word(run)
            if name not in used:
                used |= {name: None, **self._definitions[name][1]}
            SubElement(line, "use", {self._href: f"#{name}", "x": str(x)})
            x += run.width
        unseen.text = text.text
        unseen.set("textLength", str(x))

    def _word(self, run: GlyphRun) -> str:
        word, used = self._define(run, "g", {})
        for glyph, x, y in run.places():
            if name := self._names.get((run.file, glyph)) or self._glyph(run.file, glyph):
                used[name] = None
                use = SubElement(word, "use", {self._href: f"#{name}", "x": str(x)})
                if y:
                    use.set("y", str(y))
        return self._names[run]

    def _figure(self, shape: Rect | Circle | Path) -> tuple[str, dict[str, str]]:
        if isinstance(shape, Path):
            if id(shape) not in self._outlines:
                self._outlines[id(shape)] = shape, _steps(shape.steps)
            return "path", {"d": self._outlines[id(shape)][1]}
        if isinstance(shape, Circle):
            return "circle", {"cx": _n(shape.x), "cy": _n(shape.y), "r": _n(shape.radius)}
        radius = {"rx": _n(min(shape.radius, shape.box.w / 2, shape.box.h / 2))} if shape.radius else {}
        return "rect", _frame(shape.box) | radius

    def _glyph(self, file: FontFile, glyph: int) -> str | None:
        if picture := file.picture(glyph):
            self._define((file, glyph), "image", _image(*picture, self._href))
        elif outline := file.outline(glyph):
            self._define((file, glyph), "path", {"d": _steps(outline, _WHOLE_STEPS)})
        return self._names.get((file, glyph))

    def _define(self, key: object, tag: str, keys: dict[str, str]) -> tuple[Node, dict[str, None]]:
        name = self._names[key] = f"{self._prefix}i{len(self._names)}"
        self._definitions[name] = SubElement(self._shelf, tag, {"id": name} | keys), {}
        return self._definitions[name]

    def _paint(self, style: Style) -> dict[str, str]:
        if style not in self._paints:
            keys = self._paints[style] = {"fill": style.fill or "none"}
            if style.stroke:
                keys |= {"stroke": style.stroke, "stroke-width": _n(style.width)}
            if style.dash:
                keys["stroke-dasharray"] = " ".join(map(_n, style.dash))
            if style.round:
                keys |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
        return self._paints[style]


def _n(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")


def _frame(box: Box) -> dict[str, str]:
    return {"x": _n(box.x), "y": _n(box.y), "width": _n(box.w), "height": _n(box.h)}


def _image(box: Box, data: bytes, href: str) -> dict[str, str]:
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    return _frame(box) | {"preserveAspectRatio": "none", href: f"data:image/{kind};base64,{b64encode(data).decode()}"}


def _steps(steps: Iterable[Step], forms: dict[str, str] = _STEPS) -> str:
    return "".join([forms[letter] % numbers for letter, numbers in steps])
