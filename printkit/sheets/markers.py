"""Small pieces that every variant needs: markers, figures that stand, and tents."""

from printkit.art.colors import livery_color
from printkit.art.icons import icon
from printkit.art.patterns import pattern
from printkit.drawing.box import Box
from printkit.layout.elements import Canvas, Element, Grow, Paint, Panel, Text, column
from printkit.layout.painter import Painter
from printkit.sheets.owner_edge import owner_name

# A standing figure is a strip of four squares: base, face, face and base.
FIGURE_CELLS = 4
# A figure's base narrower than this has no room for folding instructions.
_ROOMY_BASE = 50.4
# A counter narrower than this has no room for words along its foot.
_ROOMY_FOOT = 80.0


def counter(face: Element, livery: int | None, tone: Paint = "paper") -> Canvas:
    """A counter, with its owner's colour round the edge, their pattern along the foot, and `face` on a `tone` ground.

    With no livery, the counter may be anyone's and has a bare edge.
    """
    return Canvas(_paint_counter, (face, livery, tone))


def emblem_face(picture: Element, label: str) -> Element:
    """A picture above its label, as the face of a `counter` or a `plain_marker`."""
    return Canvas(_paint_emblem, (picture, label))


def plain_marker(picture: str, label: str) -> Element:
    """A marker that is nobody's, so it wears no player's colour."""
    return Panel(Panel(emblem_face(icon(picture, color="accent"), label), "marker"), "marker_margin")


def standing_figure(face: Element, livery: int, owner: str) -> Canvas:
    """A strip FIGURE_CELLS squares long, which folds into a triangle that stands on a square, both faces upright."""
    return Canvas(_paint_figure, (face, livery, owner))


def tent(outward: Element, inward: Element) -> Canvas:
    """A table tent: two faces joined at their tops, so that both are upright once it stands."""
    return Canvas(_paint_tent, (outward, inward))


def _paint_counter(painter: Painter, face: Element, livery: int | None, tone: Paint) -> None:
    box = painter.box
    side = min(box.w, box.h)
    edge, foot = max(1.6, side * 0.045), max(4, side * 0.1)
    window = Box(edge, edge, box.w - 2 * edge, box.h - edge - foot)
    if livery is None:
        _paint_bare_edge(painter, tone, window)
    else:
        painter.put(Canvas(_paint_edge, (livery, tone, window), repeats=True), box)
    painter.put(face, window)


def _paint_bare_edge(painter: Painter, tone: Paint, window: Box) -> None:
    painter.rect(painter.box, "parchment/wash")
    painter.rect(window, tone, "muted", 0.9, window.x * 1.2)
    if painter.box.w >= _ROOMY_FOOT:
        foot = Box(window.x * 2, window.bottom, window.w, painter.box.h - window.bottom)
        painter.label("faces its owner", foot, "tag_tiny", "muted", "left")


def _paint_edge(painter: Painter, livery: int, tone: Paint, window: Box) -> None:
    color = livery_color(livery)
    painter.rect(painter.box, f"{color}/solid")
    foot = Box(0, window.bottom + window.x * 0.35, painter.box.w, painter.box.h - window.bottom - window.x * 0.7)
    painter.put(pattern(livery, solid=True, zoom=max(0.7, foot.h / 6)), foot.inset(window.x, 0))
    painter.rect(window, tone, color if painter.spares_ink else None, 0.9, window.x * 1.2)


def _paint_emblem(painter: Painter, picture: Element, label: str) -> None:
    box = painter.box.inset(painter.box.w * 0.04)
    words, art = box.cut_bottom(max(7, box.h * 0.27))
    painter.put(picture, art.inset(art.h * 0.08))
    painter.label(label, words, "name", size=words.h * 0.82)


def _paint_figure(painter: Painter, face: Element, livery: int, owner: str) -> None:
    left, one, other, right = painter.box.columns(FIGURE_CELLS)
    painter.put(counter(face, livery), one, angle=90)
    painter.put(counter(face, livery), other, angle=-90)
    painter.rule([[(x, 0), (x, painter.box.h)] for x in (one.x, other.x, right.x)], "fold")
    for flap in (left, right):
        painter.rect(flap.inset(flap.w * 0.045), None, f"{livery_color(livery)}/half", 0.5, 2)
    roomy = left.w > _ROOMY_BASE
    painter.label("Keep this strip whole. Fold on the dashes." if roomy else "Fold", left.inset(left.w * 0.1), "note")
    words = column(owner_name(owner, "tag", livery_color(livery)), Text("Glue the ends.", "note") if roomy else None)
    painter.put(Grow(words, valign="middle"), right.inset(right.w * 0.1), "center")


def _paint_tent(painter: Painter, outward: Element, inward: Element) -> None:
    top, bottom = painter.box.rows(2)
    painter.put(outward, top, angle=180)
    painter.put(inward, bottom)
    painter.rule([[(0, bottom.y), (bottom.w, bottom.y)]], "fold")
