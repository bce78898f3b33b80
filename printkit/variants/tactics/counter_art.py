"""A counter with its card's art. To keep the numbers full size, their icons are beside them and not below."""

from printkit.art.colors import livery_color, mana_color
from printkit.art.icons import icon
from printkit.art.pips import pip
from printkit.cards.card import BASIC_LANDS
from printkit.drawing.box import Box
from printkit.layout.elements import Canvas, Element, Text, row
from printkit.layout.painter import Painter
from printkit.sheets.card_art import CREDIT_HEIGHT, CardArt, credit_for, paint_art
from printkit.sheets.face_view import Stat
from printkit.sheets.markers import counter
from printkit.variants.tactics.counter_face import ROOMY, counter_face, paint_band, paint_tabs, trait_text
from printkit.variants.tactics.counter_specs import CounterSpec

# A number's type size on a plain counter, and the height of the row of numbers, as shares of the window's height.
_NUMBER_SIZE, _NUMBER_ROW = 0.295, 0.235
_LINE, _LEAST_ART = 7.2, 13.0


def art_face(spec: CounterSpec, number: str, livery: int | None, art: CardArt) -> Element:
    return Canvas(_paint_pictured, (spec, number, livery, art))


def _paint_pictured(painter: Painter, spec: CounterSpec, number: str, livery: int | None, art: CardArt) -> None:
    """Paint a counter with art, or a plain counter if there is no room for the art and its credit."""
    box = painter.box
    face = counter(Canvas(_paint_window, (spec, art, bool(number)), repeats=True), livery)
    if box.w < ROOMY or not painter.can_hold(face, box):
        painter.put(counter_face(spec, number, livery), box)
        return
    painter.put(face, box)
    if number:
        paint_tabs(painter, number, spec.commands, "muted" if livery is None else livery_color(livery))


def _paint_window(painter: Painter, spec: CounterSpec, art: CardArt, has_tab: bool) -> None:
    box, tone = painter.box, mana_color(spec.colors)
    is_land = spec.kind == "Land" and not any(stat.icon == "move" for stat in spec.stats)
    wording, lines = ("", 0) if is_land else trait_text(painter, spec, box.w * 0.84, 2)
    foot, rest = box.cut_bottom(lines * _LINE + (box.h * 0.06 if has_tab else 1))
    numbers, rest = rest.cut_bottom(box.h * _NUMBER_ROW if spec.stats or is_land else 0)
    name, rest = rest.cut_bottom(max(_LINE + 0.5, box.h * 0.135))
    line, place = rest.cut_bottom(CREDIT_HEIGHT - 0.8)
    credit = credit_for(painter, art, box.w - 2)
    if not credit or place.h < _LEAST_ART:
        painter.fits = False
        return
    with painter.clipping(box, box.w * 0.06):
        paint_art(painter, art, place)
        painter.rect(name, f"{tone}/field")
    painter.label(credit, line, "credit", valign="bottom")
    painter.label(_short_name(painter, spec.name, name.w - 3), name.inset(1.5, 0), "name", size=name.h * 0.9)
    if is_land:
        _land_line(painter, spec, numbers.inset(2, 0))
    elif spec.stats:
        width = min(box.w - 2, box.h * 0.4 * len(spec.stats))
        cells = Box.around(*numbers.middle, width, numbers.h).columns(len(spec.stats))
        for stat, cell in zip(spec.stats, cells, strict=True):
            _paint_number(painter, stat, cell, box.h * _NUMBER_SIZE)
    if wording:
        paint_band(painter, wording, "flying" in spec.traits, foot.inset(2, 0).cut_top(lines * _LINE + 0.5)[0], lines)


def _short_name(painter: Painter, name: str, width: float) -> str:
    """The name to print. One that would need small type is cut at its comma, which leaves a legend's first name."""
    return name if painter.width_of(Text(name, "reminder_tiny")) * 1.25 <= width else name.split(", ")[0]


def _paint_number(painter: Painter, stat: Stat, cell: Box, size: float) -> None:
    mark, value = cell.cut_left(cell.w * 0.36)
    painter.put(icon(stat.icon, color=stat.color), Box.around(mark.cx + 1, mark.cy, mark.w * 0.86, mark.w * 0.86))
    if stat.write_in:
        painter.rect(value.inset(1.5), None, f"{stat.color}/half", 0.5, 2)
    else:
        # Digits have no descenders, so their line of type may be taller than their row.
        size = min(size, value.w / (0.54 * len(stat.value)))
        painter.label(stat.value, Box.around(*value.middle, value.w, size), "number", stat.color, size=size)


def _land_line(painter: Painter, land: CounterSpec, box: Box) -> None:
    """Paint a land's basic land types, which landwalk asks for, or else the mana that it makes."""
    if land.stats:
        cell, box = box.cut_right(box.h * 1.4)
        _paint_number(painter, land.stats[0], cell, box.h)
    if land.terrain:
        painter.label(" ".join(BASIC_LANDS[color] for color in land.terrain), box, "tag", size=box.h * 0.55)
    elif land.colors:
        size = max(8.6, min(box.h * 0.7, box.w / len(land.colors) - 1))
        painter.put(row(*(pip(color, size) for color in land.colors), gap="hair", align="center"), box)
    else:
        painter.label("Land", box, "tag", "muted", size=box.h * 0.55)
