"""The range ruler, and markers for numbers that have changed. All the players share them."""

from collections.abc import Iterator

from printkit.art.icons import icon
from printkit.drawing.box import Box
from printkit.layout.content import Piece
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter
from printkit.variants.tactics.kit import MatOptions

_RULER_HEIGHT, _TAB = 42.0, 18.0
# The ruler reaches at least as far as a stat card's diagram, and on to the end of its last strip.
_LEAST_REACH, _MOST_REACH = 7, 12
_DIAGONALS = {
    "diagonal": "Off the line? Measure across, then up: the larger counts.",
    "orthogonal": "Off the line? Measure across, then up, and add the two.",
}
_MARKER = 38.0
_BOTH = ("move", "intercept")
# Each marker's words, its icons (the numbers that it changes, or a wing), and how many are printed.
_CHANGES = (
    ("+1", _BOTH, 6),
    ("+2", _BOTH, 3),
    ("+3", _BOTH, 2),
    ("−1", _BOTH, 3),
    ("+1", ("move",), 2),
    ("+2", ("move",), 2),
    ("+1", ("intercept",), 2),
    ("+2", ("intercept",), 1),
    ("Flying", ("wing",), 3),
    ("", _BOTH, 4),
)


def ruler(mat: MatOptions, longest: float) -> Iterator[Piece]:
    """The ruler, in strips of whole squares with tabs. There is none for squares longer than a strip: count them."""
    per_strip = int((longest - _TAB) / mat.square)
    if not per_strip:
        return
    strips = -(-(_LEAST_REACH + 1) // per_strip)
    cells = min(strips * per_strip, _MOST_REACH + 1, max(mat.columns, mat.rows))
    for first in range(0, cells, per_strip):
        last = min(first + per_strip, cells) - 1
        tab = _TAB if last < cells - 1 else 0
        face = Canvas(_paint_ruler, (first, last, float(mat.square), tab, _DIAGONALS[mat.distance]))
        width = (last - first + 1) * mat.square + tab
        yield Piece(f"ruler/{first}", f"range ruler, {first} to {last}", width, _RULER_HEIGHT, face)


def change_markers() -> Iterator[Piece]:
    """The markers for changed numbers. Each is small enough to lie on a counter and leave its name showing."""
    for words, kinds, copies in _CHANGES:
        changed = "" if kinds == ("wing",) else f" {' and '.join(kinds)}"
        name = f"{words or 'blank'}{changed} marker"
        yield Piece(f"marker/{name}", name, _MARKER, _MARKER, Canvas(_paint_marker, (words, kinds)), copies=copies)


def _paint_ruler(painter: Painter, first: int, last: int, square: float, tab: float, advice: str) -> None:
    glued, scale = painter.box.cut_right(tab)
    note, figures = scale.cut_bottom(12)
    for distance, cell in enumerate(figures.columns(last - first + 1), first):
        if distance:
            painter.rect(cell, "parchment/relief" if distance % 2 else "parchment/wash", "ink", 0.6)
            painter.label(str(distance), cell, "edge_number", size=min(21, square * 0.7))
        else:
            painter.rect(cell, "ink/solid", "ink", 0.6)
            words = "From here" if square > 30 else "0"
            painter.label(words, cell.inset(1), "name", painter.over_solid("ink"))
    painter.rect(scale, None, "ink", 0.9)
    if note.w > 170:
        painter.label(advice, note, "note", valign="top")
    if tab:
        painter.label("Glue", Box.around(*glued.middle, glued.h, glued.w), "note", angle=90)


def _paint_marker(painter: Painter, words: str, kinds: tuple[str, ...]) -> None:
    box, flies = painter.box.inset(1.5), kinds == ("wing",)
    tone = kinds[0] if kinds[0] in _BOTH and len(kinds) == 1 else "ink"
    painter.rect(box, "ink" if flies else "parchment/wash", tone, 1, box.w * 0.3)
    marks, value = box.inset(2.5).cut_bottom(box.h * 0.3)
    cells = Box.around(*marks.middle, (marks.h + 2) * len(kinds), marks.h).columns(len(kinds))
    for kind, cell in zip(kinds, cells, strict=True):
        painter.put(icon(kind, color="paper" if flies else kind), cell.inset(0.5))
    painter.label(words, value, "figure", "paper" if flies else tone, size=value.h * 0.9)
