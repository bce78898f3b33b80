"""Shapes as PDF operators."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial

from printkit.drawing.box import Box, Step
from printkit.drawing.colors import channels
from printkit.drawing.font_files import EM, FontFile
from printkit.drawing.fonts import Font, GlyphRun
from printkit.drawing.shapes import Circle, Color, Glyphs, Group, Image, Path, Rect, Shape, Stamp, Style
from printkit.render.pdf_text import EmbeddedFont, embedded
from printkit.render.reportlab_internals import QuickCanvas

# The marker on each side of a form's name in the operators, which tells `pdf.py` to place that form there.
FORM = "\0"
_STEPS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f %.2f %.2f %.2f %.2f %.2f c", "Z": "h"}
# How far a Bézier handle stops short of the corner, in radii, to make a quarter circle.
_HANDLE = 0.4477
# A form takes reportlab as long as this many bytes of operators, so a stamp is written in place until it costs as much.
_COST_OF_A_FORM = 8000


class Operators:
    """Turns one document's shapes into operators, and lists the stamps and pictures that it must define as forms."""

    def __init__(self, canvas: QuickCanvas) -> None:
        # Each form's name, with its operators or the bytes of its picture file.
        self.forms: list[tuple[str, str | bytes]] = []
        self._form = cache(self._new_form)
        # Each stamp's operators, and how many bytes of them have been written out in place.
        self._stamps: dict[Stamp, tuple[str, int]] = {}
        self._font: Callable[[FontFile], EmbeddedFont | None] = cache(partial(embedded, canvas))
        # The same few offsets, colours and outlines come up again and again, and are slow to write out.
        self._number, self._rgb, self._paint = cache(_number), cache(_rgb), cache(_paint)
        self._steps = cache(_steps)
        self._lines: dict[tuple[str, Font, float], str | None] = {}
        # Operators by the id of a group's shapes. They are kept only from the second use, and are "" after the first.
        self._groups: dict[int, str] = {}

    def draw(self, shapes: Iterable[Shape]) -> str:
        parts = []
        for shape in shapes:
            if type(shape) is Group:
                parts.append(self._group(shape))
            elif type(shape) is Glyphs:
                parts.append(self._text(shape))
            elif type(shape) is Stamp:
                parts.append(self._stamp(shape))
            elif isinstance(shape, (Path, Rect, Circle)):
                before, after = self._paint(shape.style)
                parts.append(f"{before} {self._outline(shape)} {after}")
            elif isinstance(shape, Image):
                parts.append(self._picture(shape.box, shape.data))
        return "\n".join(parts)

    def _group(self, group: Group) -> str:
        key, number = id(group.shapes), self._number
        inside = self._groups.get(key)
        if not inside:
            is_repeat, inside = inside is not None, self.draw(group.shapes)
            self._groups[key] = inside if is_repeat else ""
        if group.angle:
            linear = " ".join([f"{each:.6f}" for each in group.matrix[:4]])
        elif group.scale == (1, 1):
            linear = "1 0 0 1"
        else:
            linear = f"{group.scale[0]:.6f} 0 0 {group.scale[1]:.6f}"
        clip = f" {self._outline(group.clip)} W n" if group.clip else ""
        return f"q {linear} {number(group.x)} {number(group.y)} cm{clip}\n{inside}\nQ"

    def _text(self, text: Glyphs) -> str:
        key = (text.text, text.font, text.size)
        line = self._lines.get(key) or self._lines.setdefault(key, self._line(text.font.runs(text.text), text.size))
        if line is None:
            return self._mixed_line(text)
        turn = _matrix(text.angle, 1, -1) if text.angle else "1 0 0 -1"
        return f"BT {self._rgb(text.color)} rg {turn} {self._number(text.x)} {self._number(text.y)} Tm {line} ET"

    def _line(self, runs: Sequence[GlyphRun], size: float) -> str | None:
        """The operators that show a line of text, or None unless every glyph is plain text of one embedded font."""
        file = runs[0].file
        for run in runs:
            if not (run.spelling and run.file is file):
                return None
        font = self._font(file)
        return font.operators("".join(map(font.shown, runs)), self._number(size)) if font else None

    def _mixed_line(self, text: Glyphs) -> str:
        """The operators for a line that no single embedded font can show.

        Runs that cannot be embedded are drawn as outlines, under invisible text. Positions are in glyph units.
        """
        scale, x = text.size / EM, 0
        parts = [f"q {self._rgb(text.color)} rg {_matrix(text.angle, scale, scale)} {text.x:.2f} {text.y:.2f} cm"]
        drawn, written = [], []
        for run in text.font.runs(text.text):
            line = self._line([run], EM)
            if line is None:
                font = next(filter(None, map(self._font, text.font.files)))
                line = f"3 Tr {font.operators(font.hidden(run), str(EM))} 0 Tr"
                for glyph, dx, dy in run.places():
                    picture, outline = run.file.picture(glyph), run.file.outline(glyph)
                    if picture or outline:
                        ink = self._picture(*picture) if picture else f"{self._steps(outline)} f"
                        drawn.append(f"q 1 0 0 1 {x + dx} {dy} cm {ink} Q")
            written.append(f"1 0 0 -1 {x} 0 Tm {line}")
            x += run.width
        return "\n".join([*parts, *drawn, "BT", *written, "ET Q"])

    def _outline(self, shape: Rect | Circle | Path) -> str:
        if isinstance(shape, Path):
            return self._steps(shape.steps)
        if isinstance(shape, Circle):
            return _rounded(Box.around(shape.x, shape.y, 2 * shape.radius, 2 * shape.radius), shape.radius)
        box = shape.box
        return _rounded(box, shape.radius) if shape.radius else f"{box.x:.2f} {box.y:.2f} {box.w:.2f} {box.h:.2f} re"

    def _stamp(self, stamp: Stamp) -> str:
        operators, written = self._stamps.get(stamp) or (self.draw(stamp.shapes), 0)
        self._stamps[stamp] = operators, written + len(operators)
        return operators if written + len(operators) < _COST_OF_A_FORM else self._form(operators)

    def _new_form(self, source: str | bytes) -> str:
        self.forms.append((name := f"S{len(self.forms)}", source))
        return f"{FORM}{name}{FORM}"

    def _picture(self, box: Box, data: bytes) -> str:
        return f"q {box.w:.4f} 0 0 {-box.h:.4f} {box.x:.4f} {box.bottom:.4f} cm {self._form(data)} Q"


def _number(number: float) -> str:
    return f"{number + 0:.3f}".rstrip("0").rstrip(".")


def _rgb(color: Color) -> str:
    return " ".join(map(_number, channels(color)))


def _paint(style: Style) -> tuple[str, str]:
    """The operators that set a style before an outline, and the operator that then paints it."""
    before, after = (f"{_rgb(style.fill)} rg", "f") if style.fill else ("", "n")
    if style.stroke:
        dash, corner = " ".join(f"{length:.2f}" for length in style.dash), 1 if style.round else 0
        before += f" {_rgb(style.stroke)} RG {style.width:.2f} w [{dash}] 0 d {corner} J {corner} j"
        after = "B" if style.fill else "S"
    return before, after


def _matrix(angle: float, across: float, down: float) -> str:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return " ".join(f"{round(n, 7) + 0:.7f}" for n in (cos * across, sin * across, -sin * down, cos * down))


def _steps(steps: Iterable[Step]) -> str:
    return " ".join([_STEPS[letter] % numbers for letter, numbers in steps])


def _rounded(box: Box, radius: float) -> str:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    r = min(radius, box.w / 2, box.h / 2)
    k = r * _HANDLE
    corner = f"{_STEPS['L']} {_STEPS['C']}"
    return " ".join(
        [
            _STEPS["M"] % (left + r, top),
            corner % (right - r, top, right - k, top, right, top + k, right, top + r),
            corner % (right, bottom - r, right, bottom - k, right - k, bottom, right - r, bottom),
            corner % (left + r, bottom, left + k, bottom, left, bottom - k, left, bottom - r),
            corner % (left, top + r, left, top + k, left + k, top, left + r, top),
            "h",
        ]
    )
