"""Counters that stand in for cards on the mat."""

from collections import Counter
from collections.abc import Iterator, Sequence

from printkit.cards.card import Card, Face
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
from printkit.variants.tactics.cards import stats_of
from printkit.variants.tactics.kit import Mat
from printkit.variants.tactics.numbers import LAND_ZONE, needs_crew
from printkit.variants.tactics.zone_diagram import outline

LARGEST, SMALLEST_COUNTER = 1.25 * INCH, 0.47 * INCH
BLANKS, LAND_MARKERS = 4, 4
# Twice as many of a token as cards that make it, within these bounds.
FEWEST_TOKENS, MOST_TOKENS = 2, 8
_ROOMY = 0.8 * INCH


def side_of_counter(mat: Mat) -> float:
    return max(SMALLEST_COUNTER, min(LARGEST, mat.square * 0.94))


def draw_counters(mat: Mat, seats: Sequence[Seat], press: Press) -> Printout:
    theme, size = press.theme, counter_size(press, side_of_counter(mat))
    pages, deckless = [], []
    for seat in seats:
        copies = printed_copies(seat.deck, press.kit.cards) if seat.deck else Counter[Card]()
        blank = _counter(theme, size, seat, Face("", "Token", missing=True), "token").stamped()
        pieces = [figure(theme, size, theme.livery(seat.index), seat.name, "avatar", "Avatar")]
        pieces += [_counter(theme, size, seat, face, tag) for face, tag in _permanents(copies)]
        for token, count in tokens_needed(copies).items():
            pieces += [_counter(theme, size, seat, token, "token").stamped()] * count
        pieces += [_land_marker(theme, size, seat, mat)] * LAND_MARKERS + [blank] * BLANKS
        if seat.deck:
            pages += counter_pages(press, size, pieces, blank, f"Counters: {seat.name}")
        else:
            deckless += pieces
    if deckless:
        pages += counter_pages(press, size, deckless, deckless[-1], "Counters")
    return Printout(pages)


def tokens_needed(copies: Counter[Card]) -> dict[Face, int]:
    makers: Counter[Face] = Counter()
    for card, count in copies.items():
        for token in dict.fromkeys(token for face in card.faces for token in face.tokens):
            makers[token] += count
    return {token: min(MOST_TOKENS, max(FEWEST_TOKENS, 2 * count)) for token, count in makers.items()}


def _permanents(copies: Counter[Card]) -> Iterator[tuple[Face, str]]:
    """A counter for each face that can be on the mat. Copies are numbered, to match them with their cards."""
    for card, count in copies.items():
        # The second half of these is never a permanent unless the first is a Room.
        half = card.layout in ("adventure", "prepare", "split", "aftermath") and not card.front.is_a("Room")
        for face in card.faces:
            if face.is_permanent or (face.missing and not half):
                yield from ((face, f"#{number}" if count > 1 else "") for number in range(1, count + 1))


def _counter(theme: Theme, size: float, seat: Seat, face: Face, tag: str) -> Drawing:
    sketch, room = blank_counter(theme, size, theme.livery(seat.index), seat.name)
    stats = [stat for stat in stats_of(face) if stat.icon != "spell"]
    numbers, words = room.cut_bottom(room.h * 0.42 if size >= _ROOMY else 7)
    if size >= _ROOMY:
        line, words = words.cut_bottom(7)
        width = sketch.text(tag, line.right, line.cy, TINY, color=theme.muted, align="right")
        sketch.fit(_kind(face, line.w - width - 2, theme), line.cut_right(width, 2)[1], TINY, color=theme.muted)
        _numbers(sketch, theme, stats, numbers)
    else:
        brief = "/".join(stat.value or "_" for stat in stats)
        sketch.fit(brief, numbers, SMALL, "bold", align="center")
    # A legend goes by its first name where the whole will not fit.
    whole = theme.type.try_fit(face.name, words.w, words.h, LEAD, "bold")
    sketch.fit(face.name if whole else face.name.split(",")[0], words, LEAD, "bold", align="center")
    return sketch.done()


def _kind(face: Face, width: float, theme: Theme) -> str:
    """The type, and what matters most on the mat: a land's types for landwalk, a creature's evasion."""
    if face.missing:
        return ""
    subtypes = face.type_line.partition("— ")[2] if face.is_a("Land") and face.name not in face.type_line else ""
    special = [*(f"{land}walk" for land in face.landwalk), *(a for a in ("flying", "reach") if face.has(a))]
    choices = ("If crewed" * needs_crew(face), subtypes, ", ".join(special).capitalize(), face.main_type)
    return next((text for text in choices if text and theme.type.width(text, 6) <= width), "")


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
