"""Line breaking and fitting for all text. Long text wraps, then shrinks; what still will not fit is shortened."""

import math
from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from printkit.drawing.fonts import WORDS, Font, clusters
from printkit.drawing.shapes import Color, Drawing, FitProblem, Glyphs, Group, Shape

SMALLEST = 6.0
CAP_HEIGHT = 0.66
_SHRINK = 0.94
_SLACK = 1e-6

Weight = Literal["regular", "bold", "italic", "display", "display_italic"]
Align = Literal["left", "center", "right"]
SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Span(Struct, frozen=True):
    """A stretch of text that may have its own weight or colour."""

    text: str
    weight: Weight | None = None
    color: str | None = None


class TextFormat(Struct, frozen=True):
    weight: Weight
    size: float
    # The smallest size that the text may shrink to.
    least: float
    leading: float
    color: Color


# Text mixes styled words with small drawings, such as mana pips.
Inline = Span | Drawing


class _Word(Struct, frozen=True, gc=False):
    """A word or an inline drawing. A word's widths are at type size 1, and a drawing's are in points."""

    content: str | Drawing
    font: Font
    color: Color
    width: float
    # The width without any trailing space.
    ink: float


class Typesetter:
    def __init__(self, fonts: Mapping[Weight, Font]) -> None:
        self.fonts = fonts

    def natural_width(self, content: str | Sequence[Inline], look: TextFormat) -> float:
        """The width of `content` on one line, at its full size."""
        if isinstance(content, str):
            return self.fonts[look.weight].width(content) * look.size
        return sum(_advance(word, look.size) for word in self._words(content, look))

    def set(
        self,
        content: str | Sequence[Inline],
        look: TextFormat,
        width: float,
        height: float = math.inf,
        most_lines: int = 0,
        align: Align = "left",
    ) -> Drawing:
        """Sets text `width` wide and as tall as it needs, at the largest size within `height` and `most_lines`."""
        size = max(look.least, min(look.size, height))
        if isinstance(content, str):
            font = self.fonts[look.weight]
            length = font.width(content)
            if most_lines == 1 and length * size > width:
                size = max(look.least, width / length)
            if length * size <= width + _SLACK:
                tall = min(size * look.leading, max(height, size))
                x, y = (width - length * size) * SHARE[align], (tall + size * CAP_HEIGHT) / 2
                return Drawing(width, tall, (Glyphs(x, y, content, font, size, look.color),) if content else ())
            content = (Span(content),)
        words = self._words(content, look)
        # A word is split only when it is too long even at the smallest size.
        longest = max((word.ink for word in words if isinstance(word.content, str)), default=0)
        size = max(look.least, min(size, width / (longest or 1)))
        pictures = max((word.content.height + 0.4 for word in words if isinstance(word.content, Drawing)), default=0)
        while True:
            lines = _broken(words, width, size)
            pitch = max(size * look.leading, pictures)
            room = min(most_lines or math.inf, 1 + max(0, height - size + _SLACK) / pitch)
            if len(lines) <= room or size <= look.least:
                break
            size = max(look.least, size * _SHRINK)
        fit_problems: list[Shape] = []
        if len(lines) > room:
            fit_problems.append(FitProblem("shortened", _plain(words)))
            lines = [*lines[: int(room) - 1], _with_ellipsis(lines[int(room) - 1], width, size)]
        elif any(len(line) == 1 and _ink(line[0], size) > width + _SLACK for line in lines):
            fit_problems.append(FitProblem("shortened", _plain(words)))
        tall = min(pitch * len(lines), max(height, size))
        top = (tall - pitch * len(lines)) / 2
        shapes = [
            shape
            for number, line in enumerate(lines)
            for shape in _placed(line, size, width, SHARE[align], top + pitch * (number + 0.5))
        ]
        return Drawing(width, tall, (*shapes, *fit_problems), not fit_problems)

    def _words(self, content: Sequence[Inline], look: TextFormat) -> list[_Word]:
        words = []
        for item in content:
            if isinstance(item, Drawing):
                words.append(_Word(item, self.fonts[look.weight], look.color, item.width + 0.5, item.width))
            else:
                font, color = self.fonts[item.weight or look.weight], item.color or look.color
                words += [_word(text, font, color) for text in WORDS.findall(item.text)]
        return words


def _word(text: str, font: Font, color: Color) -> _Word:
    width = font.width(text)
    return _Word(text, font, color, width, font.width(text[:-1]) if text[-1] == " " else width)


def _advance(word: _Word, size: float) -> float:
    return word.width * size if isinstance(word.content, str) else word.width


def _ink(word: _Word, size: float) -> float:
    return word.ink * size if isinstance(word.content, str) else word.ink


def _plain(words: Sequence[_Word]) -> str:
    return "".join(word.content for word in words if isinstance(word.content, str))


def _broken(words: Sequence[_Word], width: float, size: float) -> list[list[_Word]]:
    lines: list[list[_Word]] = [[]]
    used = 0.0
    for whole in words:
        scale, parts = 1.0, [whole]
        if isinstance(whole.content, str):
            scale = size
            if whole.ink * size > width + _SLACK:
                parts = [_word(cluster, whole.font, whole.color) for cluster in clusters(whole.content)]
        for word in parts:
            if lines[-1] and used + word.ink * scale > width + _SLACK:
                lines.append([])
                used = 0
            lines[-1].append(word)
            used += word.width * scale
    return lines


def _with_ellipsis(line: Sequence[_Word], width: float, size: float) -> list[_Word]:
    kept: list[_Word] = []
    for word in line:
        if isinstance(word.content, str):
            kept += [_word(cluster, word.font, word.color) for cluster in clusters(word.content)]
        else:
            kept.append(word)
    dots = _word("…", line[-1].font, line[-1].color)
    while kept and (kept[-1].content == " " or sum(_advance(word, size) for word in (*kept, dots)) > width):
        kept.pop()
    return [*kept, dots]


def _placed(line: Sequence[_Word], size: float, width: float, share: float, middle: float) -> list[Shape]:
    """The shapes of one line. Adjacent words of one style are joined, so that right-to-left text keeps its order."""
    parts: list[tuple[str | Drawing, Font, Color]] = []
    for word in line:
        content, font, color = word.content, word.font, word.color
        before = parts[-1][0] if parts and parts[-1][1] is font and parts[-1][2] == color else None
        if isinstance(content, str) and isinstance(before, str):
            parts[-1] = (before + content, font, color)
        else:
            parts.append((content, font, color))
    if parts and isinstance(last := parts[-1][0], str):
        parts[-1] = (last.rstrip(" "), *parts[-1][1:])
    widths = [font.width(part) * size if isinstance(part, str) else part.width + 0.5 for part, font, _ in parts]
    shapes: list[Shape] = []
    x = (width - sum(widths)) * share
    for (part, font, color), advance in zip(parts, widths, strict=True):
        if isinstance(part, Drawing):
            shapes.append(Group(part.shapes, x, middle - part.height / 2))
        elif part.strip(" "):
            shapes.append(Glyphs(x, middle + size * CAP_HEIGHT / 2, part, font, size, color))
        x += advance
    return shapes
