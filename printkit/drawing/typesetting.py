"""Line breaking and fitting. Long text wraps, then shrinks; what still will not fit is shortened and recorded."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal

from msgspec import Struct

from printkit.drawing.fonts import Font
from printkit.drawing.shapes import Color, Drawing, Group, Shape, Text

SMALLEST = 6.0
LEADING = 1.2
CAP_HEIGHT = 0.66

Weight = Literal["regular", "bold", "italic"]
_WORDS = re.compile(r"[^ \-/]*[\-/]+ ?|[^ ]+ ?| ")


class Span(Struct, frozen=True):
    text: str
    weight: Weight = "regular"
    color: Color | None = None


# A paragraph mixes styled text with small drawings, such as mana pips.
Inline = Span | Drawing


class Typesetter:
    def __init__(self, fonts: Mapping[Weight, Font], ink: Color) -> None:
        self.fonts = fonts
        self.ink = ink
        self.shortened: dict[str, None] = {}
        self._paragraphs: dict[tuple[tuple[Inline, ...], float, float], Drawing] = {}

    def width(self, text: str, size: float, weight: Weight = "regular") -> float:
        return self.fonts[weight].width(text) * size

    def wrap(self, text: str, width: float, size: float, weight: Weight = "regular") -> list[str]:
        font, room = self.fonts[weight], width / size + 1e-6
        if font.width(text) <= room:
            return [text]
        lines, used = [""], 0.0
        for word in _words(text, font, room):
            if lines[-1] and used + font.width(word.rstrip()) > room:
                lines.append("")
                used = 0
            lines[-1] += word
            used += font.width(word)
        return [line.rstrip() for line in lines]

    def try_fit(
        self, text: str, width: float, height: float, size: float, weight: Weight
    ) -> tuple[list[str], float] | None:
        """The lines and the largest size, up to `size`, at which the text fits; None if it never does."""
        font = self.fonts[weight]
        size = max(SMALLEST, min(size, height))
        if font.width(text) * size <= width:
            return [text], size
        # A word is split only when it is too long even at the smallest size.
        longest = max((font.width(word.rstrip()) for word in _WORDS.findall(text)), default=0)
        size = max(SMALLEST, min(size, width / (longest or 1)))
        while True:
            lines = self.wrap(text, width, size, weight)
            if block_height(len(lines), size) <= max(height, SMALLEST) + 1e-6:
                return lines, size
            if size <= SMALLEST:
                return None
            size = max(SMALLEST, size * 0.94)

    def fit(self, text: str, width: float, height: float, size: float, weight: Weight) -> tuple[list[str], float]:
        if fitted := self.try_fit(text, width, height, size, weight):
            return fitted
        self.shortened[text] = None
        room = 1 + max(0, int((height - SMALLEST) / (SMALLEST * 1.1)))
        lines = self.wrap(text, width, SMALLEST, weight)[:room]
        while lines[-1] and self.width(lines[-1] + "…", SMALLEST, weight) > width:
            lines[-1] = lines[-1][:-1]
        return [*lines[:-1], lines[-1] + "…"], SMALLEST

    def paragraph(self, content: tuple[Inline, ...], width: float, size: float) -> Drawing:
        """Flush-left mixed text, as tall as it needs to be. Kept, because reminders repeat on many cards."""
        key = (content, width, size)
        if key not in self._paragraphs:
            self._paragraphs[key] = self._set(content, width, size)
        return self._paragraphs[key]

    def _set(self, content: tuple[Inline, ...], width: float, size: float) -> Drawing:
        leading = max([size * LEADING, *(item.height + 0.4 for item in content if isinstance(item, Drawing))])
        shapes: list[Shape] = []
        x, baseline = 0.0, leading / 2 + size * 0.3
        for item in content:
            if isinstance(item, Drawing):
                if x and x + item.width > width:
                    x, baseline = 0, baseline + leading
                shapes.append(Group(item.shapes, x, baseline - size * 0.3 - item.height / 2))
                x += item.width + 0.5
                continue
            font, color = self.fonts[item.weight], item.color or self.ink
            start, run = x, ""
            for word in _words(item.text, font, width / size):
                if x and x + font.width(word.rstrip()) * size > width:
                    if run.strip():
                        shapes.append(Text(start, baseline, run.rstrip(), font, size, color))
                    x, start, run, baseline = 0, 0, "", baseline + leading
                run += word
                x += font.width(word) * size
            if run.strip():
                shapes.append(Text(start, baseline, run, font, size, color))
        return Drawing(width, baseline + leading / 2 - size * 0.3, tuple(shapes))


def block_height(lines: int, size: float) -> float:
    """The height of fitted text, which is set tighter than a paragraph."""
    return size * (1 + 1.1 * (lines - 1))


def _words(text: str, font: Font, room: float) -> Iterator[str]:
    """The pieces that a line may break between; single letters, for a word wider than the line."""
    for word in _WORDS.findall(text):
        if font.width(word.rstrip()) <= room + 1e-6:
            yield word
        else:
            yield from word
