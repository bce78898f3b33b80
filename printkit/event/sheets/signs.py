"""A standing sign for each table."""

from printkit.art.ornaments import neatline
from printkit.art.terrain import scene
from printkit.cards.card import COLORS
from printkit.kit.lengths import INCH
from printkit.layout.content import Content, Cutouts, Piece
from printkit.layout.elements import Canvas, Picture
from printkit.layout.painter import Painter
from printkit.sheets.markers import tent
from printkit.sheets.part import PartContext

_WIDTH, _HEIGHT = 3.5 * INCH, 4.8 * INCH


def signs(count: int, context: PartContext) -> list[Content]:
    scale = min(1, max(context.paper.usable) / _HEIGHT, min(context.paper.usable) / _WIDTH)
    size, pieces = (_WIDTH * scale, _HEIGHT * scale), []
    for number in range(1, count + 1):
        face = Canvas(_paint_face, (number,), repeats=True)
        pieces.append(Piece(f"sign/{number}", f"Sign for table {number}", *size, tent(face, face)))
    return [Cutouts(tuple(pieces), "Table signs")]


def _paint_face(painter: Painter, number: int) -> None:
    frame = painter.box.inset(painter.box.h * 0.055)
    inside = frame.inset(3.6)
    ground, sky = inside.cut_bottom(inside.h * 0.19)
    painter.put(scene(COLORS[(number - 1) % len(COLORS)], ground.h), ground)
    neatline(painter, frame, 1.4)
    words, digits = sky.inset(8, 2).cut_left(sky.w * 0.42, 4)
    painter.label(str(number), digits, "number", size=min(digits.h, digits.w / len(str(number)) / 0.55))
    word, about = words.cut_top(words.h * 0.66)
    painter.label("Table", word, "name", valign="bottom", size=words.w * 0.4)
    painter.put(Picture(about.w, about.h), about, "center")
