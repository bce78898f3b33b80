"""Players' patterns on a sheet that is drawn by hand."""

from printkit.art import patterns as art
from printkit.drawing.box import Box
from printkit.drawing.shapes import WHITE, placed
from printkit.drawing.typesetting import SMALLEST
from printkit.sheets.hand import HandSketch, Livery, Theme


def pattern(sketch: HandSketch, theme: Theme, livery: Livery, box: Box, radius: float = 0) -> None:
    """On a large patch the pattern is enlarged too, so that it reads from across the table."""
    zoom = max(1, min(box.w, box.h) / 20)
    swatch = theme.setter.lay(art.pattern(livery.number, box.w, box.h, zoom=zoom), box.w)
    sketch.clipped(placed(swatch, box.x, box.y), box, radius)


def name_band(sketch: HandSketch, theme: Theme, livery: Livery, box: Box, name: str, size: float) -> None:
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
