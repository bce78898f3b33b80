"""A standing sign for each table."""

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.event.rules.tournament import Tournament
from printkit.kit.lengths import INCH
from printkit.layout.elements import Picture
from printkit.layout.printout import Printout
from printkit.sheets.frame import GUTTER
from printkit.sheets.hand import HEADING, TITLE, UNIT
from printkit.sheets.press import Press
from printkit.sheets.tent import tent


def draw_signs(event: Tournament, press: Press) -> Printout:
    width, height = press.paper.usable
    size = Box(0, 0, min(width - INCH / 4, 7.5 * INCH), min((height - INCH / 2) / 4, 2.5 * INCH))
    faces = (_face(press, size, number + 1) for number in range(event.table_count))
    return Printout(press.cut_out([tent(press.theme, face, face) for face in faces], "Table signs"))


def _face(press: Press, size: Box, number: int) -> Drawing:
    theme, k = press.theme, size.h / (2.5 * INCH)
    sketch = theme.sketch(size.w, size.h)
    inside = size.inset(12 * k)
    sketch.rect(inside, None, theme.accent, 1.5, UNIT)
    digits, words = inside.inset(GUTTER * k, 2 * UNIT * k).columns(2, GUTTER)[::-1]
    sketch.fit(str(number), digits, 150 * k, "bold", theme.accent, "center")
    label, about = words.cut_top(words.h * 0.58)
    sketch.fit("Table", label, TITLE * 3 * k, "bold", theme.accent, valign="bottom")
    if (logo := theme.setter.lay(Picture(70 * k, 40 * k), 70 * k)).width:
        at, about = about.cut_right(logo.width, UNIT)
        sketch.centre(logo, (at.cx, at.cy))
    sketch.fit(press.title, about, HEADING * 1.3 * k, color=theme.muted, valign="top")
    return sketch.done().stamped()
