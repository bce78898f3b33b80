"""Counters that stand in for cards on the mat."""

from collections import Counter
from collections.abc import Sequence

from printkit.cards.card import Card
from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.drawing.typesetting import SMALLEST
from printkit.kit.lengths import INCH
from printkit.layout.printout import Printout
from printkit.seats import Seat
from printkit.sheets.counters import blank_counter, counter_pages, counter_size, figure
from printkit.sheets.deck_cards import printed_copies
from printkit.sheets.face import Stat
from printkit.sheets.hand import LEAD, SMALL, TINY, HandSketch, Theme
from printkit.sheets.icons import icon
from printkit.sheets.press import Press
from printkit.variants.tactics.kit import Mat
from printkit.variants.tactics.numbers import LAND_ZONE
from printkit.variants.tactics.standees import BLANK, Standee, brief_traits, standees
from printkit.variants.tactics.zone_diagram import outline

LARGEST, SMALLEST_COUNTER = 1.25 * INCH, 0.47 * INCH
BLANKS, LAND_MARKERS = 4, 4
_ROOMY, _STATE_FITS = 0.8 * INCH, 0.6 * INCH
_LINE = 7


def side_of_counter(mat: Mat) -> float:
    return max(SMALLEST_COUNTER, min(LARGEST, mat.square * 0.94))


def draw_counters(mat: Mat, seats: Sequence[Seat], press: Press) -> Printout:
    theme, size = press.theme, counter_size(press, side_of_counter(mat))
    pages, deckless = [], []
    for seat in seats:
        copies = printed_copies(seat.deck, press.kit.cards) if seat.deck else Counter[Card]()
        blank = _counter(theme, size, seat, BLANK).stamped()
        pieces = [figure(theme, size, theme.livery(seat.livery), seat.name, "avatar", "Avatar")]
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
    sketch, room = blank_counter(theme, size, theme.livery(seat.livery), seat.name)
    numbers, words = room.cut_bottom(room.h * 0.38 if size >= _ROOMY else 7)
    if size >= _ROOMY:
        _numbers(sketch, theme, standee.stats, numbers)
    else:
        sketch.fit(_brief_numbers(standee.stats), numbers, SMALL, "bold", align="center")
    # The name keeps at least one line.
    most_lines = 2 if words.h >= 3 * _LINE else 1
    if special := _special(theme, standee, words.w, most_lines, with_state=size >= _STATE_FITS):
        lines = min(most_lines, theme.line_count(special, words.w, SMALLEST, "bold"))
        line, words = words.cut_bottom(_LINE * lines)
        sketch.fit(special, line, TINY, "bold", align="center")
    elif size >= _ROOMY:
        line, words = words.cut_bottom(_LINE)
        sketch.fit(standee.kind, line, TINY, align="center")
    sketch.fit(_name(theme, standee, words), words, LEAD, "bold", align="center")
    return sketch.done()


def _special(theme: Theme, standee: Standee, width: float, lines: int, with_state: bool) -> str:
    """The fullest wording that fits. Evasion outlasts the name of the form."""
    state = [standee.state] if standee.state and (with_state or standee.state == "varies") else []
    brief = brief_traits(standee.traits)
    wordings = [", ".join(words) for words in ([*state, *standee.traits], [*state, *brief], brief or state)]
    fitting = (text for text in wordings if theme.line_count(_sentence(text), width, SMALLEST, "bold") <= lines)
    return _sentence(next(fitting, wordings[-1]))


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _name(theme: Theme, standee: Standee, box: Box) -> str:
    """A legend goes by its first name where the whole will not fit, and a copy's number is never what is cut."""
    first = standee.name.split(",")[0]
    for name in (standee.name, first):
        label = f"{name} {standee.tag}".strip()
        if theme.fits(label, box.w, box.h, LEAD, "bold"):
            return label
    return f"{standee.tag}\N{NO-BREAK SPACE}{first}" if standee.tag.startswith("#") else first


def stat_value(sketch: HandSketch, theme: Theme, stat: Stat, box: Box, size: float) -> None:
    if stat.write_in:
        sketch.rect(Box.around(box.cx, box.cy + 0.5, min(box.w, box.h * 1.3), box.h - 2), None, theme.muted, 0.5, 2)
    else:
        sketch.fit(stat.value, box, size, "bold", align="center")


def _brief_numbers(stats: Sequence[Stat]) -> str:
    values = [stat.value or "_" for stat in stats]
    if not stats or stats[0].icon == "move":
        return "/".join(values[:3])
    # A planeswalker's "4/4" would pass for power and toughness.
    return f"Range {values[0]}"


def _numbers(sketch: HandSketch, theme: Theme, stats: Sequence[Stat], box: Box) -> None:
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
    livery = theme.livery(seat.livery)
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
