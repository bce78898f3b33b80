"""Each player's pattern, so that colour never tells owners apart alone."""

from functools import lru_cache

from printkit.drawing.box import Box
from printkit.drawing.shapes import WHITE, Drawing
from printkit.drawing.sketch import Sketch
from printkit.drawing.typesetting import SMALLEST
from printkit.sheets.theme import Livery, Theme

_PITCH = 6.0


def pattern(sketch: Sketch, theme: Theme, livery: Livery, box: Box, radius: float = 0) -> None:
    """On a large patch the pattern is enlarged too, so that it reads from across the table."""
    zoom = max(1, min(box.w, box.h) / 20)
    swatch = _swatch(theme, livery, round(box.w / zoom, 2), round(box.h / zoom, 2), radius / zoom)
    sketch.place(swatch, box.x, box.y, zoom)


def name_band(sketch: Sketch, theme: Theme, livery: Livery, box: Box, name: str, size: float) -> None:
    """A strip of the pattern, with the owner's name on a clear plate."""
    pattern(sketch, theme, livery, box)
    room = box.w * 0.8 - 4
    if size <= SMALLEST + 2:
        name = short_name(theme, name, room, SMALLEST)
    width = min(room, theme.type.width(name, size, "bold")) + size * 0.8
    plate = Box.around(box.cx, box.cy, width, box.h + 0.2)
    sketch.rect(plate, WHITE)
    sketch.fit(name, plate.inset(size * 0.4 - 0.01, 0), size, "bold", livery.color, "center")


def short_name(theme: Theme, name: str, width: float, size: float) -> str:
    """A player's name for a small piece: whole if it fits, else with initials, as people shorten their own."""
    first, *rest = name.split() or [""]
    initials = "".join(word[0] for word in rest)
    forms = (name, f"{first} {initials}".strip(), first[:1] + initials)
    return next((form for form in forms if theme.type.width(form, size, "bold") <= width), name)


@lru_cache(maxsize=512)
def _swatch(theme: Theme, livery: Livery, width: float, height: float, radius: float) -> Drawing:
    marks, color, p = theme.sketch(), livery.color, _PITCH
    weight = 1.0 if theme.mode == "full" else 0.6
    marks.rect(Box(0, 0, width, height), theme.wash(color, 0.16))
    xs = [i * p for i in range(int(width / p) + 2)]
    ys = [height / 2 + i * p for i in range(-int(height / p / 2) - 1, int(height / p / 2) + 2)]
    slants = [i * p for i in range(-int(height / p) - 1, int(width / p) + 2)]
    rising = [[(x, height), (x + height, 0.0)] for x in slants]
    falling = [[(x, 0.0), (x + height, height)] for x in slants]
    if livery.pattern in (1, 5):
        dots = livery.pattern == 1
        for row, y in enumerate(ys):
            for x in xs:
                at = (x + row % 2 * p / 2, y)
                marks.circle(at, 1.3 * weight if dots else 2, color if dots else None, None if dots else color, 0.7)
    else:
        lines, thickness = {
            0: (rising, 1.4),
            2: (rising + falling, 0.6),
            3: ([[(x, 0.0), (x, height)] for x in xs], 1.8),
            4: ([[(x * 0.75, y + (1.5 if i % 2 else -1.5)) for i, x in enumerate(_longer(xs))] for y in ys], 1.0),
            6: ([[(0.0, y + dy), (width, y + dy)] for y in ys for dy in (0, p / 2)], 0.8),
            7: ([[(x, 0.0), (x, height)] for x in xs] + [[(0.0, y), (width, y)] for y in ys], 0.8),
        }[livery.pattern]
        marks.lines(lines, color, thickness * weight)
    swatch = theme.sketch(width, height)
    swatch.clipped(marks.shapes, swatch.box, radius)
    return swatch.done().stamped()


def _longer(xs: list[float]) -> list[float]:
    return [i * _PITCH for i in range(len(xs) * 4 // 3 + 2)]
