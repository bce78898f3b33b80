"""Shapes as PDF operators."""

import math
from collections.abc import Iterable, Sequence

from printkit.drawing.box import Box, Step
from printkit.drawing.colors import channels
from printkit.drawing.font_files import EM, FontFile
from printkit.drawing.fonts import Font, GlyphRun
from printkit.drawing.shapes import Circle, Color, Glyphs, Group, Image, Misfit, Path, Rect, Shape, Stamp, Style
from printkit.render.pdf_fonts import EmbeddedFont

_STEPS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f %.2f %.2f %.2f %.2f %.2f c", "Z": "h"}
# How far a Bézier handle stops short of the corner, in radii, to make a quarter circle.
_HANDLE = 0.4477


class _Numbers(dict[float, str]):
    """The same few offsets come up again and again, and are slow to write out."""

    def __missing__(self, number: float) -> str:
        return self.setdefault(number, f"{number + 0:.3f}".rstrip("0").rstrip("."))


class Operators:
    """For one document. It names the fonts, stamps and pictures that it meets, for the document to define."""

    def __init__(self) -> None:
        self.fonts: dict[FontFile, EmbeddedFont] = {}
        self.stamps: dict[Stamp, str] = {}
        self.pictures: dict[bytes, str] = {}
        self._numbers = _Numbers()
        self._colors: dict[Color, str] = {}
        self._styles: dict[Style, tuple[str, str]] = {}
        self._lines: dict[tuple[str, Font, float], str | None] = {}
        # By the identity of a group's shapes: empty once seen, and their operators once seen again.
        self._groups: dict[int, str] = {}

    def draw(self, shapes: Iterable[Shape]) -> str:
        parts = []
        for shape in shapes:
            if isinstance(shape, Group):
                parts.append(self._group(shape))
            elif isinstance(shape, Glyphs):
                parts.append(self._text(shape))
            elif isinstance(shape, Stamp):
                parts.append(f"/{self.stamps.setdefault(shape, f'S{len(self.stamps)}')} Do")
            elif isinstance(shape, Image):
                parts.append(self._picture(shape.box, shape.data))
            elif not isinstance(shape, Misfit):
                before, after = self._styles.get(shape.style) or self._paint(shape.style)
                parts.append(f"{before} {_outline(shape)} {after}")
        return "\n".join(parts)

    def _group(self, group: Group) -> str:
        linear = "1 0 0 1"
        if group.angle:
            linear = " ".join([f"{number:.6f}" for number in group.matrix[:4]])
        elif group.scale != (1, 1):
            linear = f"{group.scale[0]:.6f} 0 0 {group.scale[1]:.6f}"
        clip = f" {_outline(group.clip)} W n" if group.clip else ""
        key = id(group.shapes)
        inside = self._groups.get(key)
        if not inside:
            is_repeat, inside = inside is not None, self.draw(group.shapes)
            self._groups[key] = inside if is_repeat else ""
        numbers = self._numbers
        return f"q {linear} {numbers[group.x]} {numbers[group.y]} cm{clip}\n{inside}\nQ"

    def _text(self, text: Glyphs) -> str:
        key = (text.text, text.font, text.size)
        if key not in self._lines:
            self._lines[key] = self._line(text.font.runs(text.text), text.size)
        if (line := self._lines[key]) is None:
            return self._mixed_line(text)
        turn = _matrix(text.angle, 1, -1) if text.angle else "1 0 0 -1"
        return f"BT {self._rgb(text.color)} rg {turn} {self._numbers[text.x]} {self._numbers[text.y]} Tm {line} ET"

    def _line(self, runs: Sequence[GlyphRun], size: float) -> str | None:
        """None unless every glyph is plain text of one embedded font."""
        file = runs[0].file
        if not file.is_embeddable or not all(run.spelling and run.file is file for run in runs):
            return None
        font = self._font(file)
        return f"/{font.name} {size:.2f} Tf [{''.join(map(font.show, runs))}] TJ"

    def _mixed_line(self, text: Glyphs) -> str:
        """In the glyphs' own units. What no embedded font can show is outlines, under text that is not seen."""
        scale, x = text.size / EM, 0
        parts = [f"q {self._rgb(text.color)} rg {_matrix(text.angle, scale, scale)} {text.x:.2f} {text.y:.2f} cm"]
        drawn, written = [], []
        for run in text.font.runs(text.text):
            line = self._line([run], EM)
            if line is None:
                font = self._font(next(file for file in text.font.files if file.is_embeddable))
                line = f"3 Tr /{font.name} {EM} Tf {font.hide(run)} Tj 0 Tr"
                for glyph, dx, dy in zip(run.glyphs, run.xs, run.ys, strict=True):
                    picture, outline = run.file.picture(glyph), run.file.outline(glyph)
                    if picture or outline:
                        ink = self._picture(*picture) if picture else f"{_steps(outline)} f"
                        drawn.append(f"q 1 0 0 1 {x + dx} {dy} cm {ink} Q")
            written.append(f"1 0 0 -1 {x} 0 Tm {line}")
            x += run.width
        return "\n".join([*parts, *drawn, "BT", *written, "ET Q"])

    def _font(self, file: FontFile) -> EmbeddedFont:
        if file not in self.fonts:
            self.fonts[file] = EmbeddedFont(file, f"F{len(self.fonts)}")
        return self.fonts[file]

    def _picture(self, box: Box, data: bytes) -> str:
        name = self.pictures.setdefault(data, f"P{len(self.pictures)}")
        return f"q {box.w:.4f} 0 0 {-box.h:.4f} {box.x:.4f} {box.bottom:.4f} cm /{name} Do Q"

    def _rgb(self, color: Color) -> str:
        if color not in self._colors:
            self._colors[color] = " ".join(f"{value:.3f}" for value in channels(color))
        return self._colors[color]

    def _paint(self, style: Style) -> tuple[str, str]:
        """The operators before an outline, and the one that paints it."""
        before, after = (f"{self._rgb(style.fill)} rg", "f") if style.fill else ("", "n")
        if style.stroke:
            dash, corner = " ".join(f"{length:.2f}" for length in style.dash), 1 if style.round else 0
            before += f" {self._rgb(style.stroke)} RG {style.width:.2f} w [{dash}] 0 d {corner} J {corner} j"
            after = "B" if style.fill else "S"
        self._styles[style] = before, after
        return before, after


def _matrix(angle: float, across: float, down: float) -> str:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return " ".join(f"{round(n, 7) + 0:.7f}" for n in (cos * across, sin * across, -sin * down, cos * down))


def _steps(steps: Iterable[Step]) -> str:
    return " ".join([_STEPS[letter] % numbers for letter, numbers in steps])


def _outline(shape: Rect | Circle | Path) -> str:
    if isinstance(shape, Path):
        return _steps(shape.steps)
    if isinstance(shape, Circle):
        return _rounded(Box.around(shape.x, shape.y, 2 * shape.radius, 2 * shape.radius), shape.radius)
    box = shape.box
    return _rounded(box, shape.radius) if shape.radius else f"{box.x:.2f} {box.y:.2f} {box.w:.2f} {box.h:.2f} re"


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
