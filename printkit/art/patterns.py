"""Each player's pattern, so that colour is never the only way to tell owners apart."""

from printkit.art.colors import livery_color, livery_pattern
from printkit.drawing.box import Box, Point
from printkit.layout.elements import Canvas
from printkit.layout.painter import Painter

_PITCH = 6.0
_KINDS = ("slants", "dots", "lattice", "bars", "zigzags", "rings", "stripes", "squares")


def pattern(
    livery: int, width: float | None = None, height: float | None = None, solid: bool = False, zoom: float = 1
) -> Canvas:
    """A patch of a player's pattern. With `solid`, it is white on their colour. `zoom` enlarges it for a board."""
    return Canvas(_paint_zoomed, (livery, solid, zoom), width, height)


def _paint_zoomed(painter: Painter, livery: int, solid: bool, zoom: float) -> None:
    width, height = round(painter.box.w / zoom, 2), round(painter.box.h / zoom, 2)
    painter.stamp(Canvas(_paint, (livery, solid), width, height, repeats=True), (0, 0), zoom)


def _paint(painter: Painter, livery: int, solid: bool) -> None:
    box, kind = painter.box, _KINDS[livery_pattern(livery)]
    own, weight = livery_color(livery), 0.6 if painter.spares_ink else 1.0
    ground, color = (own, "paper") if solid and not painter.spares_ink else (f"{own}/wash", own)
    xs = [i * _PITCH for i in range(int(box.w / _PITCH) + 2)]
    half = int(box.h / _PITCH / 2) + 1
    ys = [box.cy + i * _PITCH for i in range(-half, half + 1)]
    staggered = ((x + row % 2 * _PITCH / 2, y) for row, y in enumerate(ys) for x in xs)
    with painter.clipping(box):
        painter.rect(box, ground)
        if kind == "dots":
            for at in staggered:
                painter.circle(at, 1.3 * weight, color)
        elif kind == "rings":
            for at in staggered:
                painter.circle(at, 2, None, color, 0.7)
        else:
            lines, thickness = _ruling(kind, box, xs, ys)
            painter.lines(lines, color, thickness * weight)


def _ruling(kind: str, box: Box, xs: list[float], ys: list[float]) -> tuple[list[list[Point]], float]:
    """A pattern's lines, and their width."""
    slants = [i * _PITCH for i in range(-int(box.h / _PITCH) - 1, len(xs))]
    rising = [[(x, box.h), (x + box.h, 0.0)] for x in slants]
    falling = [[(x, 0.0), (x + box.h, box.h)] for x in slants]
    upright = [[(x, 0.0), (x, box.h)] for x in xs]
    teeth = [(i * _PITCH * 0.75, 1.5 if i % 2 else -1.5) for i in range(len(xs) * 4 // 3 + 2)]
    return {
        "slants": (rising, 1.4),
        "lattice": (rising + falling, 0.6),
        "bars": (upright, 1.8),
        "zigzags": ([[(x, y + dy) for x, dy in teeth] for y in ys], 1.0),
        "stripes": ([[(0.0, y + dy), (box.w, y + dy)] for y in ys for dy in (0, _PITCH / 2)], 0.8),
        "squares": (upright + [[(0.0, y), (box.w, y)] for y in ys], 0.8),
    }[kind]
