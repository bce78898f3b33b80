"""The border that shows whose a piece is, in its owner's colour and with their name and pattern."""

from printkit.art.colors import livery_color
from printkit.art.patterns import pattern
from printkit.drawing.box import Box
from printkit.layout.content import Piece
from printkit.layout.elements import Canvas, Element, FirstThatFits, Paint, Panel, Text
from printkit.layout.packing import Size
from printkit.layout.painter import Painter

# The border is wide enough to hide a slightly inaccurate cut.
_BORDER, _FOOT = 5.0, 18.0


def owner_name(name: str, style: str = "owner", color: Paint | None = None) -> Element:
    """An owner's name for a small piece: whole if it fits, or else shortened to initials."""
    first, *rest = name.split() or [""]
    initials = "".join(word[0] for word in rest)
    forms = dict.fromkeys((name, f"{first} {initials}".strip(), first[:1] + initials))
    return FirstThatFits(tuple(Text(form, style, color, lines=1) for form in forms))


def livery_edge(livery: int | None) -> Paint:
    """The colour that runs into the bleed round a player's piece."""
    return f"{livery_color(livery)}/solid"


def edged(face: Element, livery: int | None, owner: str, tag: str) -> Canvas:
    """`face` inside a border of its owner's colour, whose foot has their name and pattern, and `tag`."""
    return Canvas(_paint_edged, (face, livery, owner, tag))


def player_panel(key: str, name: str, size: Size, content: Element, owner: str, livery: int | None, tag: str) -> Piece:
    """A tracker, list or aid that lies in front of its owner. The piece is named "<owner>'s <name>".

    With no owner or livery it may be anyone's.
    """
    face = edged(Panel(content, "card_body"), livery, owner, tag)
    return Piece(key, f"{owner}'s {name}" if owner else name, *size, face, edge=livery_edge(livery))


def _paint_edged(painter: Painter, face: Element, livery: int | None, owner: str, tag: str) -> None:
    box = painter.box
    painter.put(Canvas(_paint_border, (livery,), repeats=True), box)
    painter.put(face, _window(box), valign="top")
    painter.put(Canvas(_paint_over, (livery, owner), repeats=True), box)
    painter.label(tag, _foot_parts(box)[2], "tag", painter.over_solid(livery_color(livery)), "right")


def _window(box: Box) -> Box:
    return Box(_BORDER, _BORDER, box.w - 2 * _BORDER, box.h - _BORDER - _FOOT)


def _foot_parts(box: Box) -> tuple[Box, Box, Box]:
    """The boxes in the foot for the name, the pattern and the tag. They keep clear of an inaccurate cut."""
    line = Box(_BORDER + 4, box.h - _FOOT + 1.5, box.w - 2 * _BORDER - 8, _FOOT - _BORDER - 2)
    name, rest = line.cut_left(line.w * 0.44, 3)
    return name, *rest.cut_left(line.w * 0.16, 3)


def _paint_border(painter: Painter, livery: int | None) -> None:
    box, color = painter.box, livery_color(livery)
    if not painter.spares_ink:
        painter.rect(box, color)
        painter.rect(_window(box), "paper")
    if livery is not None:
        painter.put(pattern(livery, solid=True), _foot_parts(box)[1].inset(0, 1.5))


def _paint_over(painter: Painter, livery: int | None, owner: str) -> None:
    """Paints rounded corners over the face, and the owner's name."""
    color, window = livery_color(livery), _window(painter.box)
    if not painter.spares_ink:
        painter.rect(window.inset(-_BORDER / 4), None, color, _BORDER / 2 + 0.1, _BORDER * 1.1)
    else:
        painter.rect(window, None, color, 1, _BORDER)
    painter.put(owner_name(owner, "owner", painter.over_solid(color)), _foot_parts(painter.box)[0])
