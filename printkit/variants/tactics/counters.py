"""Counters that stand in for cards on the mat."""

from collections import Counter
from collections.abc import Sequence

from printkit.cards.card import Card
from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.drawing.sketch import Sketch
from printkit.kit.lengths import INCH
from printkit.seats import Seat
from printkit.sheets.counters import blank_counter, counter_pages, counter_size, figure
from printkit.sheets.deck_cards import printed_copies
from printkit.sheets.face import Stat, stat_value
from printkit.sheets.icons import icon
from printkit.sheets.press import Press, Printout
from printkit.sheets.theme import LEAD, SMALL, TINY, Theme
from printkit.variants.tactics.kit import Mat
from printkit.variants.tactics.numbers import LAND_ZONE
from printkit.variants.tactics.standees import BLANK, Standee, standees
from printkit.variants.tactics.zone_diagram import outline

LARGEST, SMALLEST_COUNTER = 1.25 * INCH, 0.47 * INCH
BLANKS, LAND_MARKERS = 4, 4
_ROOMY = 0.8 * INCH


def side_of_counter(mat: Mat) -> float:
    return max(SMALLEST_COUNTER, min(LARGEST, mat.square * 0.94))


def draw_counters(mat: Mat, seats: Sequence[Seat], press: Press) -> Printout:
    theme, size = press.theme, counter_size(press, side_of_counter(mat))
    pages, deckless = [], []
    for seat in seats:
        copies = printed_copies(seat.deck, press.kit.cards) if seat.deck else Counter[Card]()
        blank = _counter(theme, size, seat, BLANK).stamped()
        pieces = [figure(theme, size, theme.livery(seat.index), seat.name, "avatar", "Avatar")]
        for standee, count in standees(copies).items():
            pieces += [_counter(theme, size, seat, standee).stamped()] * count
        pieces += [_land_marker(theme, size, seat, mat)] * LAND_MARKERS + [blank] * BLANKS
        if seat.deck:
            pages += counter_pages(press, size, pieces, blank, f"Counters: {seat.name}")
        else:
            deckless += pieces
    if deckless:
        pages += counter_pages(press, size, deckless, deckless[-1], "Counters")
    return Printout(pages)


def _counter(theme: Theme, size: float, seat: Seat, standee: Standee) -> Drawing:
    sketch, room = blank_counter(theme, size, theme.livery(seat.index), seat.name)
    numbers, words = room.cut_bottom(room.h * 0.38 if size >= _ROOMY else 7)
    if size >= _ROOMY:
        special = ", ".join(standee.traits).capitalize()
        lines = min(2, len(theme.type.wrap(special, words.w, 6)))
        line, words = words.cut_bottom(7 * lines)
        sketch.fit(special or standee.kind, line, TINY, "bold" if special else "regular", align="center")
        _numbers(sketch, theme, standee.stats, numbers)
    else:
        brief = "/".join(stat.value or "_" for stat in standee.stats)
        sketch.fit(brief, numbers, SMALL, "bold", align="center")
    # A legend goes by its first name where the whole will not fit.
    whole = f"{standee.name} {standee.tag}".strip()
    short = f"{standee.name.split(',')[0]} {standee.tag}".strip()
    fits = theme.type.try_fit(whole, words.w, words.h, LEAD, "bold")
    sketch.fit(whole if fits else short, words, LEAD, "bold", align="center")
    return sketch.done()


def _numbers(sketch: Sketch, theme: Theme, stats: Sequence[Stat], box: Box) -> None:
    sketch.line([(box.x, box.y + 1), (box.right, box.y + 1)], theme.line, 0.4)
    for stat, cell in zip(stats, box.cut_top(2)[1].columns(len(stats) or 1), strict=False):
        color = theme.colors[stat.color]
        if len(stats) > 2:
            mark, number = cell.cut_bottom(cell.h * 0.3)
        else:
            mark, number = Box.around(cell.cx, cell.cy, min(cell.w, cell.h * 1.3), cell.h).columns(2)
        icon(sketch, stat.icon, (mark.cx, mark.cy), min(mark.h, mark.w * 0.62), color)
        stat_value(sketch, theme, stat, number.inset(0.5, 0), box.h * 0.66)


def _land_marker(theme: Theme, size: float, seat: Seat, mat: Mat) -> Drawing:
    livery = theme.livery(seat.index)
    sketch, room = blank_counter(theme, size, livery, seat.name)
    words, art = room.cut_bottom(max(7, room.h * 0.22))
    grid = art.inset(1.5).fitted(1, 1)
    cell = grid.w / (2 * LAND_ZONE + 1)
    zone = [(grid.cx + x * cell, grid.cy + y * cell) for x, y in outline(LAND_ZONE, mat.distance)]
    sketch.polygon(zone, theme.wash(livery.color, 0.15), livery.color, 1)
    sketch.grid(grid, 3, 3, livery.color)
    icon(sketch, "land", (grid.cx, grid.cy), cell * 0.8, livery.color)
    sketch.fit("Land zone", words, SMALL + 1, "bold", align="center")
    return sketch.done().stamped()
