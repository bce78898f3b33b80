"""The styles as plain colours and sizes, for the sheets that are drawn by hand and not from elements."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import wraps
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar, cast

from msgspec import structs

from printkit.art.colors import livery_color, mana_color
from printkit.drawing.box import Box
from printkit.drawing.colors import tint
from printkit.drawing.shapes import WHITE, Color, Drawing, Glyphs, Group, Shape, Stamp, misfits_in, stacked
from printkit.drawing.sketch import Sketch
from printkit.drawing.typesetting import CAP_HEIGHT, SHARE, SMALLEST, Align, Inline, Lettering, Span, Weight
from printkit.layout.content import Identity, TextFile
from printkit.layout.easel import Easel
from printkit.layout.elements import Canvas
from printkit.layout.packing import capacity, pack
from printkit.layout.page import Paper
from printkit.layout.printout import Printout
from printkit.layout.setter import Setter

F = TypeVar("F", bound=Callable[..., Any])
# The type scale, in points, and the unit that spacing is counted in.
TINY, SMALL, BODY, LEAD, HEADING, TITLE = 6.5, 7.5, 9.0, 11.0, 14.0, 22.0
UNIT = 4.0


class Livery(NamedTuple):
    """What marks a piece as one player's or team's."""

    color: Color
    number: int


class HandSketch(Sketch):
    def __init__(self, setter: Setter, width: float = 0, height: float = 0) -> None:
        super().__init__(width, height)
        self.setter, self.type = setter, setter.type

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        weight: Weight = "regular",
        color: Color | None = None,
        align: Align = "left",
        angle: float = 0,
    ) -> float:
        """One line of known length, with the middle of its capitals at height `y`. Returns its width."""
        font = self.type.fonts[weight]
        width = font.width(text) * size
        dx, dy = -width * SHARE[align], size * CAP_HEIGHT / 2
        if angle:
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
        if text:
            self.shapes.append(Glyphs(x + dx, y + dy, text, font, size, color or self.type.ink, angle))
        return width

    def fit(
        self,
        text: str,
        box: Box,
        size: float,
        weight: Weight = "regular",
        color: Color | None = None,
        align: Align = "left",
        valign: str = "middle",
    ) -> None:
        """Text of any length, wrapped and shrunk to stay inside `box`."""
        look = Lettering(weight, max(size, SMALLEST), SMALLEST, 1.1, color or self.type.ink)
        block = self.type.set(text, look, box.w, box.h, align=align)
        self.place(block, box.x, box.y + (box.h - block.height) * SHARE[valign])

    def paragraph(self, content: Iterable[Inline], x: float, y: float, width: float, size: float) -> float:
        """Mixed text that grows downward from `y`. Returns where it ends."""
        drawing = self.type.set(tuple(content), Lettering("regular", size, size, 1.2, self.type.ink), width)
        self.place(drawing, x, y)
        return y + drawing.height


class Theme:
    def __init__(self, setter: Setter) -> None:
        styles = setter.styles
        self.setter, self.type, self.mode, self.colors = setter, setter.type, styles.ink, styles.palette
        self.ink, self.muted, self.line = self.colors["ink"], self.colors["muted"], self.colors["line"]
        self.accent, self.alert = self.colors["accent"], self.colors["alert"]
        self.kept: dict[Hashable, Any] = {}

    def sketch(self, width: float = 0, height: float = 0) -> HandSketch:
        return HandSketch(self.setter, width, height)

    def wash(self, color: Color, strength: float = 0.12) -> Color:
        return tint(color, strength) if self.mode == "full" else WHITE

    def shade(self, color: Color, strength: float = 0.25) -> Color:
        return tint(color, strength * {"full": 1, "low": 0.6, "mono": 0.5}[self.mode])

    def livery(self, index: int) -> Livery:
        return Livery(self.colors[livery_color(index)], index)

    def mana(self, colors: str) -> Color:
        return self.colors[mana_color(colors)]

    def paragraph(self, content: tuple[Inline, ...], width: float, size: float) -> Drawing:
        return self.type.set(content, Lettering("regular", size, size, 1.2, self.ink), width)

    def line_count(self, text: str, width: float, size: float, weight: Weight | None = None) -> int:
        return round(self.type.set(text, Lettering(weight or "regular", size, size, 1, self.ink), width).height / size)

    def fits(self, text: str, width: float, height: float, size: float, weight: Weight) -> bool:
        return self.type.set(text, Lettering(weight, size, SMALLEST, 1.1, self.ink), width, height).fits


class Drawn:
    """A finished drawing as a canvas's argument. Its identity is its words."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing, self.__name__ = drawing, " ".join(_words(drawing.shapes))


def drawn(drawing: Drawing) -> Canvas:
    return Canvas(_paint_drawn, (Drawn(drawing),), drawing.width, drawing.height)


def drawn_figure(drawing: Drawing) -> Canvas:
    return Canvas(_paint_figure, (drawn(drawing),), None, drawing.height)


def _paint_figure(easel: Easel, figure: Canvas) -> None:
    easel.miniature(figure, (figure.width or 1, figure.height or 1), easel.box)


def _paint_drawn(easel: Easel, hand: Drawn) -> None:
    easel.shapes += hand.drawing.shapes


def captioned(theme: Theme, picture: Drawing, caption: str) -> Drawing:
    words = theme.paragraph((Span(caption, "italic", theme.muted),), picture.width, SMALL)
    return stacked([picture, words], picture.width, UNIT)


class Imposition(NamedTuple):
    """Where pieces of one size go on a sheet."""

    paper: Paper
    across: int
    slots: list[Box]


def imposition(width: float, height: float, paper: Paper, turn: bool = True) -> Imposition:
    paper = pack([(width, height)] * 1000, paper, turn=turn).paper
    across, down = capacity((width, height), paper)
    return Imposition(
        paper, across, [box for _, box in pack([(width, height)] * across * down, paper, turn=False).sheets[0]]
    )


def examined(name: str, title: str, printout: Printout) -> Printout:
    """Pages that were drawn by hand, with each page's identity and what did not fit."""
    seen: set[int] = set()
    misfits = [(title, misfit) for page in printout.pages for misfit in misfits_in(page.shapes, seen)]
    pieces = {
        f"{name}/page {number}": Identity(
            f"{title}, page {number}", sha256(" ".join(_words(page.shapes)).encode()).hexdigest()[:16]
        )
        for number, page in enumerate(printout.pages, 1)
    }
    content = [TextFile(key, identity.digest) for key, identity in pieces.items()]
    return structs.replace(printout, misfits=misfits, content=content)


def _words(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        if isinstance(shape, Glyphs):
            yield shape.text
        elif isinstance(shape, (Group, Stamp)):
            yield from _words(shape.shapes)


def kept(draw: F) -> F:
    """Remembers a drawing for as long as the theme, which comes first among its arguments."""

    @wraps(draw)
    def remembering(theme: Theme, *rest: Hashable) -> Any:
        if (draw, rest) not in theme.kept:
            theme.kept[draw, rest] = draw(theme, *rest)
        return theme.kept[draw, rest]

    return cast(F, remembering)


def block_height(lines: int, size: float) -> float:
    return size * (1 + 1.1 * (lines - 1))
