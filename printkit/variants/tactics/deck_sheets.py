"""Each deck's table, under a chart of its moves and ranges."""

from collections import Counter
from collections.abc import Sequence

from printkit.decks.deck import MAIN, Deck
from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.layout.printout import Printout
from printkit.seats import Seat
from printkit.sheets.deck_cards import CardStyle
from printkit.sheets.deck_table import deck_pages
from printkit.sheets.frame import Frame
from printkit.sheets.hand import BODY, TINY, UNIT
from printkit.sheets.icons import icon
from printkit.sheets.press import Press
from printkit.variants.tactics.cards import LABELS
from printkit.variants.tactics.numbers import Number, numbers_for

_BARS = ("0", "1", "2", "3", "4", "5", "6", "7+", "X")


def draw_deck_sheets(seats: Sequence[Seat], style: CardStyle, press: Press) -> Printout:
    frame = Frame(press)
    return Printout(
        [page for s in seats if s.deck for page in deck_pages(press, s, s.deck, style, [_chart(frame, s.deck)])]
    )


def spread(deck: Deck) -> dict[str, Counter[str]]:
    """Main-deck cards at each distance, by their front faces. Lands would swamp the abilities, so are left out."""
    bars: dict[str, Counter[str]] = {kind: Counter() for kind in LABELS}
    for card, count in deck.copies(MAIN).items():
        own = numbers_for(card.front)
        ability = None if card.front.is_a("Land") else own.ability_range
        for kind, value in zip(LABELS, (own.move, own.intercept, own.spell_range, ability), strict=True):
            if value is not None:
                bars[kind][_bar(value)] += count
    return bars


def _bar(value: Number) -> str:
    return _BARS[min(value, 7)] if isinstance(value, int) else "X"


def _chart(frame: Frame, deck: Deck) -> Drawing:
    theme, sketch, counts = frame.theme, frame.sketch(88), spread(deck)
    tallest = max([1, *(count for bars in counts.values() for count in bars.values())])
    note, charts = sketch.box.cut_bottom(2 * UNIT)[1].cut_bottom(9)
    about = "Main-deck cards at each distance, in squares. X is a number that varies. Lands are left out."
    sketch.fit(about, note, TINY, "italic", theme.muted)
    for (kind, bars), box in zip(counts.items(), charts.columns(len(counts), 3 * UNIT), strict=True):
        color = theme.colors[kind]
        icon(sketch, kind, (box.x + 4.5, box.y + 5), 9, color)
        sketch.text(LABELS[kind], box.x + 12, box.y + 5, BODY, "bold", color)
        axis, plot = box.cut_top(20)[1].cut_bottom(11)
        for label, column in zip(_BARS, plot.columns(len(_BARS), 2), strict=True):
            sketch.text(label, column.cx, axis.cy, TINY, color=theme.muted, align="center")
            if height := plot.h * bars[label] / tallest:
                sketch.rect(Box(column.x, plot.bottom - height, column.w, height), theme.shade(color, 0.45), color, 0.5)
                sketch.text(str(bars[label]), column.cx, plot.bottom - height - 4, TINY, "bold", align="center")
        sketch.line([(plot.x, plot.bottom), (plot.right, plot.bottom)], theme.muted)
    return sketch.done()
