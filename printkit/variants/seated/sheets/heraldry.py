"""A team's or player's coat of arms: a colour, a pattern and an emblem (`device`), on shields and banners."""

from printkit.art.colors import LIVERIES, livery_color
from printkit.art.curves import parsed
from printkit.art.patterns import pattern
from printkit.art.terrain import scene
from printkit.drawing.box import Box, Point, Step
from printkit.layout.elements import Canvas, Paint
from printkit.layout.painter import Painter
from printkit.variants.seated.rules.seat_ring import RingSeat

# The livery nearest to each colour of Magic, and the terrain whose landscape suits each livery's colour.
_OF_COLOR = {"red": 0, "blue": 1, "green": 2, "white": 3, "black": 4}
_COUNTRY = "RUGWBUGC"
_GRID = 24
# A shield's height over its width.
SHIELD_ASPECT = 1.16
# Each livery's emblem, as three paths: filled outlines, stroked outlines, and lines cut out of the fill.
# In order, they are a beacon, an anchor, an oak leaf, a key, a crescent, a fish, a star and a bell.
_DEVICES = (
    (
        "M12 0 C13 3 16 4 15.5 7 C17 6.5 17.5 5 17.5 4 C20 7 19 10 17 11 L7 11 C4.5 9.5 4.5 6.5 6.5 4.5 C6.6 6 7.4 7 "
        "8.6 7.3 C8 4 11 3 12 0 Z M5 12 L19 12 L17 16 L13.2 17.5 L13.2 22 L16.5 24 L7.5 24 L10.8 22 L10.8 17.5 "
        "L7 16 Z",
        "",
        "M9 12.8 L9.8 15.6 M12 12.8 L12 16 M15 12.8 L14.2 15.6 M10.6 10 C10 8.5 11.8 7.6 12 6 C13.4 7.6 14 8.8 13.4 10",
    ),
    (
        "M1.5 12.5 L7 16 L2 18.5 Z M22.5 12.5 L17 16 L22 18.5 Z M9.5 21.5 L14.5 21.5 L12 24.5 Z",
        "M12 5.4 L12 21.5 M7 8.6 L17 8.6 M3.6 16 C6 23.5 18 23.5 20.4 16 M12 5.4 C8.8 5.4 8.8 0.9 12 0.9 C15.2 0.9 "
        "15.2 5.4 12 5.4",
        "",
    ),
    (
        "M12 0 C14.5 0 15 3 14.3 4.6 C19 1.5 19.5 7 15.8 9.4 C22 6.5 21.5 13 16 14.6 C20 15 17 19.5 12.8 20 L12.8 24 "
        "L11.2 24 L11.2 20 C7 19.5 4 15 8 14.6 C2.5 13 2 6.5 8.2 9.4 C4.5 7 5 1.5 9.7 4.6 C9 3 9.5 0 12 0 Z",
        "",
        "M12 3 L12 19 M9 6.4 L12 9.4 L15 6.4 M7.4 11.4 L12 14 L16.6 11.4 M9.4 16.4 L12 17.6 L14.6 16.4",
    ),
    (
        "M12 16.5 L18.5 16.5 L18.5 18.6 L16 18.6 L16 20.2 L18.5 20.2 L18.5 22.4 L12 22.4 Z",
        "M12 10 L12 23 M9.5 12.6 L14.5 12.6 M12 10 C5 9.5 5 1 12 1 C19 1 19 9.5 12 10",
        "",
    ),
    ("M7.5 2 C-3 8 1 23 12 23 C23 23 27 8 16.5 2 C22 8 18.5 16.5 12 16.5 C5.5 16.5 2 8 7.5 2 Z", "", ""),
    (
        "M0 12 C3 6.5 7 6 9 6 L13 3 L13.5 7 C15.5 8 17 9.5 18.5 10.6 L24 6 L22 12 L24 18 L18.5 13.4 C13 19 4 20 0 12 Z",
        "",
        "M6.5 8.5 C8.5 10.5 8.5 13.5 6.5 15.5 M4 11 L4.2 11",
    ),
    ("M12 0.5 L15 9 L24 9.2 L16.8 14.6 L19.4 23.2 L12 18 L4.6 23.2 L7.2 14.6 L0 9.2 L9 9 Z", "", ""),
    (
        "M12 1 L14 3.4 C20 5 17 14 22 18 L22 20 L15 20 C15 24.5 9 24.5 9 20 L2 20 L2 18 C7 14 4 5 10 3.4 Z",
        "",
        "M5 17 L19 17 M9 20.4 L15 20.4",
    ),
)


def livery_of(chair: RingSeat) -> int:
    return _OF_COLOR[chair.role.color] if chair.role and chair.role.color else chair.side


def country(livery: int, height: float) -> Canvas:
    return scene(_COUNTRY[livery % LIVERIES], height, livery)


def device(livery: int, size: float | None = None, color: Paint | None = None, ground: Paint = "paper") -> Canvas:
    art = Canvas(_paint_device, (livery % LIVERIES, color or livery_color(livery), ground), _GRID, _GRID)
    return Canvas(Painter.stamp_to_fit, (art,), size, size, repeats=True)


def shield(livery: int, label: str, width: float | None = None, hollow: bool = False) -> Canvas:
    """A shield with the livery's pattern across its top, and `label` below."""
    return Canvas(_paint_shield, (livery, label, hollow), width, width and width * SHIELD_ASPECT, repeats=True)


def banner(livery: int, letter: str = "") -> Canvas:
    """A swallow-tailed banner in the livery's colours, which hangs from a pole at the top of its box."""
    return Canvas(_paint_banner, (livery, letter), repeats=True)


def _paint_device(painter: Painter, livery: int, color: Paint, ground: Paint) -> None:
    filled, stroked, cut = _DEVICES[livery]
    painter.path(parsed(filled), color)
    for outline, ink, weight in ((stroked, color, 1.9), (cut, ground, 0.7)):
        if outline:
            painter.path(parsed(outline), None, ink, weight)


def _paint_shield(painter: Painter, livery: int, label: str, hollow: bool) -> None:
    whole, color = painter.box.fitted(1, SHIELD_ASPECT), livery_color(livery)
    weight, solid = max(0.5, whole.w / 32), not hollow and not painter.spares_ink
    box = whole.inset(weight / 2)
    waist, low = box.y + box.h * 0.52, box.y + box.h * 0.8
    outline: list[Step] = [("M", (box.x, box.y)), ("L", (box.right, box.y)), ("L", (box.right, waist))]
    outline.append(("C", (box.right, low, box.x + box.w * 0.7, box.y + box.h * 0.93, box.cx, box.bottom)))
    outline += [("C", (box.x + box.w * 0.3, box.y + box.h * 0.93, box.x, low, box.x, waist)), ("Z", ())]
    painter.path(outline, color if solid else "paper")
    chief, field = box.cut_top(box.h * 0.22)
    if not hollow:
        painter.put(pattern(livery, solid=True, zoom=max(0.55, box.w / 34)), chief)
        painter.line([(box.x, chief.bottom), (box.right, chief.bottom)], "paper" if solid else color, weight * 0.7)
    edge = f"{color}/half" if hollow else color
    painter.path(outline, None, edge, weight)
    room = Box.around(field.cx, field.y + field.h * (0.3 if hollow else 0.4), whole.w * 1.5, whole.h)
    # When ink is spared no shield is filled, so a hollow one is told apart by a paler label.
    ink = "paper" if solid else edge if painter.spares_ink else color
    painter.label(label, room, "figure", ink, size=box.w * 0.62)


def _paint_banner(painter: Painter, livery: int, letter: str) -> None:
    box, color = painter.box, livery_color(livery)
    unit = box.w / 20
    cloth = Box(unit * 2, unit * 1.5, box.w - unit * 4, box.h - unit * 2)
    ground, ink = ("paper", color) if painter.spares_ink else (color, "paper")

    def swallowtail(shape: Box, notch: float) -> list[Point]:
        *corners, last = shape.corners
        return [*corners, (shape.cx, shape.bottom - notch), last]

    painter.polygon(swallowtail(cloth, unit * 4), ground)
    band, rest = cloth.cut_top(unit * 3)
    painter.put(pattern(livery, solid=True, zoom=max(0.7, unit / 3.6)), band)
    painter.polygon(swallowtail(cloth, unit * 4), None, color, unit * 0.25)
    hem = Box(rest.x + unit, rest.y + unit * 0.7, rest.w - 2 * unit, rest.h - unit * 2.3)
    painter.polygon(swallowtail(hem, unit * 3.5), None, ink, unit * 0.16)
    field = Box(hem.x, hem.y, hem.w, hem.h - unit * 3.5).inset(unit * 1.2)
    if letter:
        words, field = field.cut_bottom(field.h * 0.34)
        painter.label(letter, words.inset(0, -unit), "name", ink, size=words.h)
    painter.put(device(livery, color=ink, ground=ground), field)
    painter.line([(unit, unit), (box.w - unit, unit)], "accent", unit * 0.55)
    for x in (unit * 0.7, box.w - unit * 0.7):
        painter.circle((x, unit), unit * 0.65, "accent")
    for loop in cloth.columns(4, unit * 2.9):
        painter.rect(Box(loop.x, unit * 0.4, loop.w, unit * 1.2), ground, color, unit * 0.2)
