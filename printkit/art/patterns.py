"""Each player's pattern, so that colour never tells owners apart alone."""

from printkit.art.colors import livery_color, livery_pattern
from printkit.layout.easel import Easel
from printkit.layout.elements import Canvas

_PITCH = 6.0


def pattern(
    livery: int, width: float | None = None, height: float | None = None, solid: bool = False, zoom: float = 1
) -> Canvas:
    """A solid patch is the player's colour with the pattern left white. `zoom` enlarges it for a board."""
    return Canvas(_paint_zoomed, (livery, solid, zoom), width, height)


def _paint_zoomed(easel: Easel, livery: int, solid: bool, zoom: float) -> None:
    width, height = round(easel.box.w / zoom, 2), round(easel.box.h / zoom, 2)
    easel.stamp(Canvas(_paint, (livery, solid), width, height, repeats=True), (0, 0), zoom)


def _paint(easel: Easel, livery: int, solid: bool) -> None:
    width, height, p, kind = easel.box.w, easel.box.h, _PITCH, livery_pattern(livery)
    own, weight = livery_color(livery), 0.6 if easel.spares_ink else 1.0
    ground, color = (own, "paper") if solid and not easel.spares_ink else (f"{own}/wash", own)
    easel.rect(easel.box, ground)
    xs = [i * p for i in range(int(width / p) + 2)]
    ys = [height / 2 + i * p for i in range(-int(height / p / 2) - 1, int(height / p / 2) + 2)]
    slants = [i * p for i in range(-int(height / p) - 1, int(width / p) + 2)]
    rising = [[(x, height), (x + height, 0.0)] for x in slants]
    falling = [[(x, 0.0), (x + height, height)] for x in slants]
    if kind in (1, 5):
        dots = kind == 1
        for row, y in enumerate(ys):
            for x in xs:
                at = (x + row % 2 * p / 2, y)
                easel.circle(at, 1.3 * weight if dots else 2, color if dots else None, None if dots else color, 0.7)
    else:
        lines, thickness = {
            0: (rising, 1.4),
            2: (rising + falling, 0.6),
            3: ([[(x, 0.0), (x, height)] for x in xs], 1.8),
            4: ([[(x * 0.75, y + (1.5 if i % 2 else -1.5)) for i, x in enumerate(_longer(xs))] for y in ys], 1.0),
            6: ([[(0.0, y + dy), (width, y + dy)] for y in ys for dy in (0, p / 2)], 0.8),
            7: ([[(x, 0.0), (x, height)] for x in xs] + [[(0.0, y), (width, y)] for y in ys], 0.8),
        }[kind]
        easel.lines(lines, color, thickness * weight)
    drawn, easel.shapes = easel.shapes, []
    easel.clipped(drawn, easel.box)


def _longer(xs: list[float]) -> list[float]:
    return [i * _PITCH for i in range(len(xs) * 4 // 3 + 2)]
