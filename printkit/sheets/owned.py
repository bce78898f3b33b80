"""A piece's edge says whose it is, and its face says what it is."""

from printkit.art.colors import livery_color
from printkit.art.patterns import pattern
from printkit.drawing.box import Box
from printkit.layout.easel import Easel
from printkit.layout.elements import Canvas, Element, FirstThatFits, Paint, Text


def owner_name(name: str, style: str = "owner", color: Paint | None = None) -> Element:
    """For a small piece: whole if it fits, or else with initials, as people shorten their own."""
    first, *rest = name.split() or [""]
    initials = "".join(word[0] for word in rest)
    forms = dict.fromkeys((name, f"{first} {initials}".strip(), first[:1] + initials))
    return FirstThatFits(tuple(Text(form, style, color, lines=1) for form in forms))


def edged(face: Element, livery: int, name: str, tag: str, border: float, foot: float) -> Canvas:
    """`face` inside a border of its owner's colour, whose foot has their name and pattern, and `tag`."""
    return Canvas(_paint_edged, (face, livery, name, tag, border, foot))


def _paint_edged(easel: Easel, face: Element, livery: int, name: str, tag: str, border: float, foot: float) -> None:
    box = easel.box
    easel.put(Canvas(_paint_border, (livery, border, foot), repeats=True), box)
    easel.put(face, _window(box, border, foot), valign="top")
    easel.put(Canvas(_paint_over, (livery, name, border, foot), repeats=True), box)
    easel.label(tag, _foot_parts(box, border, foot)[2], "tag", _lettering(easel, livery), "right")


def _window(box: Box, border: float, foot: float) -> Box:
    return Box(border, border, box.w - 2 * border, box.h - border - foot)


def _foot_parts(box: Box, border: float, foot: float) -> tuple[Box, Box, Box]:
    """The name's room, the pattern's and the tag's. They keep clear of a cut that strays."""
    line = Box(border + 4, box.h - foot + 1.5, box.w - 2 * border - 8, foot - border - 2)
    name, rest = line.cut_left(line.w * 0.44, 3)
    return name, *rest.cut_left(line.w * 0.16, 3)


def _lettering(easel: Easel, livery: int) -> Paint:
    return livery_color(livery) if easel.spares_ink else "paper"


def _paint_border(easel: Easel, livery: int, border: float, foot: float) -> None:
    box, color = easel.box, livery_color(livery)
    if not easel.spares_ink:
        easel.rect(box, color)
        easel.rect(_window(box, border, foot), "paper")
    swatch = _foot_parts(box, border, foot)[1]
    easel.put(pattern(livery, solid=True), swatch.inset(0, 1.5))


def _paint_over(easel: Easel, livery: int, name: str, border: float, foot: float) -> None:
    """Rounds the window off over whatever fills it, and names the owner."""
    color, window = livery_color(livery), _window(easel.box, border, foot)
    if not easel.spares_ink:
        easel.rect(window.inset(-border / 4), None, color, border / 2 + 0.1, border * 1.1)
    else:
        easel.rect(window, None, color, 1, border)
    easel.put(owner_name(name, "owner", _lettering(easel, livery)), _foot_parts(easel.box, border, foot)[0])
