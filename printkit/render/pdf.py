"""Pages to PDF bytes, through reportlab.

Shapes go into the page as ready-made operators, which is several times as fast as the canvas's drawing calls.
"""

import io
import math
from collections.abc import Iterable, Sequence
from functools import cache

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from printkit.drawing.box import Box
from printkit.drawing.colors import channels
from printkit.drawing.fonts import Font, FontFile
from printkit.drawing.shapes import Circle, Color, Group, Image, Path, Rect, Shape, Stamp, Style, Text, bounds
from printkit.layout.impose import Duplex
from printkit.layout.page import Page

_OPERATORS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f %.2f %.2f %.2f %.2f %.2f c", "Z": "h"}
_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
# How far a Bézier handle stops short of the corner, in radii, to make a quarter circle.
_HANDLE = 0.4477


def pdf_bytes(pages: Sequence[Page], title: str, base_font: FontFile, duplex: Duplex | None = None) -> bytes:
    rl_config.useA85 = 0
    # Without a first font of our own, reportlab names an unembedded Helvetica on every page.
    pdfmetrics.registerFont(base_font.ttf)
    file = io.BytesIO()
    canvas = Canvas(file, invariant=1, pdfVersion=(1, 7), initialFontName=base_font.ttf.fontName)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setCreator("printkit")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[duplex])
    writer = _Writer(canvas)
    for number, page in enumerate(pages):
        canvas.setPageSize((page.width, page.height))
        if page.bleed is not None:
            canvas.setBleedBox((0, 0, page.width, page.height))
            canvas.setTrimBox((page.bleed, page.bleed, page.width - page.bleed, page.height - page.bleed))
        if page.bookmark:
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(page.bookmark, str(number))
        canvas.addLiteral(f"1 0 0 -1 0 {page.height:.4f} cm")
        writer.draw(page.shapes)
        canvas.showPage()
    writer.define_stamps()
    canvas.save()
    return file.getvalue()


class _Writer:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.put = canvas.addLiteral
        self.stamps: dict[Stamp, str] = {}
        self.undefined: list[Stamp] = []
        self.strings: dict[tuple[str, Font, float], str] = {}

    def draw(self, shapes: Iterable[Shape]) -> None:
        put = self.put
        for shape in shapes:
            if isinstance(shape, Text):
                put(f"BT {_rgb(shape.color)} rg {_turn(shape.angle)} {shape.x:.2f} {shape.y:.2f} Tm {self.show(shape)}")
            elif isinstance(shape, Group):
                self.group(shape)
            elif isinstance(shape, Stamp):
                if shape not in self.stamps:
                    self.stamps[shape] = f"s{len(self.stamps)}"
                    self.undefined.append(shape)
                self.canvas.doForm(self.stamps[shape])
            elif isinstance(shape, Image):
                box = shape.box
                put(f"q 1 0 0 -1 {box.x:.2f} {box.bottom:.2f} cm")
                self.canvas.drawImage(ImageReader(io.BytesIO(shape.png)), 0, 0, box.w, box.h, mask="auto")
                put("Q")
            else:
                before, after = _paint(shape.style)
                put(f"{before} {_outline(shape)} {after}")

    def group(self, group: Group) -> None:
        linear = "1 0 0 1"
        if group.angle or group.scale != (1, 1):
            linear = " ".join(f"{number:.6f}" for number in group.matrix[:4])
        clip = f" {_outline(group.clip)} W n" if group.clip else ""
        self.put(f"q {linear} {group.x:.3f} {group.y:.3f} cm{clip}")
        self.draw(group.shapes)
        self.put("Q")

    def show(self, text: Text) -> str:
        key = (text.text, text.font, text.size)
        if key not in self.strings:
            document = self.canvas._doc  # type: ignore[attr-defined]
            operators = [
                f"{file.ttf.getSubsetInternalName(subset, document)} {text.size:.2f} Tf <{codes.hex()}> Tj"
                for file, run in text.font.runs(text.text)
                for subset, codes in file.ttf.splitString(run, document)
            ]
            self.strings[key] = " ".join([*operators, "ET"])
        return self.strings[key]

    def define_stamps(self) -> None:
        while self.undefined:
            stamp = self.undefined.pop()
            box = bounds(stamp).inset(-1)
            self.canvas.beginForm(self.stamps[stamp], math.floor(box.x), math.floor(box.y), box.right, box.bottom)
            self.draw(stamp.shapes)
            self.canvas.endForm()


@cache
def _rgb(color: Color) -> str:
    return " ".join(f"{value:.3f}" for value in channels(color))


@cache
def _turn(angle: float) -> str:
    """A text matrix that also undoes the page's flip."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return " ".join(f"{round(number, 5) + 0:g}" if abs(number) > 1e-3 else "0" for number in (cos, sin, sin, -cos))


@cache
def _paint(style: Style) -> tuple[str, str]:
    """The operators before an outline, and the one that paints it."""
    fill = f"{_rgb(style.fill)} rg " if style.fill else ""
    if not style.stroke:
        return fill, "f" if fill else "n"
    dash, corner = " ".join(f"{length:.2f}" for length in style.dash), int(style.round)
    return f"{fill}{_rgb(style.stroke)} RG {style.width:.2f} w [{dash}] 0 d {corner} J {corner} j", "B" if fill else "S"


def _outline(shape: Rect | Circle | Path) -> str:
    if isinstance(shape, Path):
        return " ".join([_OPERATORS[letter] % numbers for letter, numbers in shape.steps])
    if isinstance(shape, Circle):
        return _rounded(Box.around(shape.x, shape.y, 2 * shape.radius, 2 * shape.radius), shape.radius)
    box = shape.box
    return _rounded(box, shape.radius) if shape.radius else f"{box.x:.2f} {box.y:.2f} {box.w:.2f} {box.h:.2f} re"


@cache
def _rounded(box: Box, radius: float) -> str:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    r = min(radius, box.w / 2, box.h / 2)
    k = r * _HANDLE
    corner = f"{_OPERATORS['L']} {_OPERATORS['C']}"
    return " ".join(
        [
            _OPERATORS["M"] % (left + r, top),
            corner % (right - r, top, right - k, top, right, top + k, right, top + r),
            corner % (right, bottom - r, right, bottom - k, right - k, bottom, right - r, bottom),
            corner % (left + r, bottom, left + k, bottom, left, bottom - k, left, bottom - r),
            corner % (left, top + r, left, top + k, left + k, top, left + r, top),
            "h",
        ]
    )
