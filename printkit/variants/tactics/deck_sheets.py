"""Each deck's sheet: a table of its cards, under bar charts of their moves and ranges."""

from collections import Counter
from collections.abc import Sequence

from printkit.art.icons import icon
from printkit.cards.card import COLOR_NAMES
from printkit.common.report import listed
from printkit.decks.deck import MAIN, Deck
from printkit.decks.seats import DeckSet, Seat
from printkit.drawing.box import Box
from printkit.layout.content import Content
from printkit.layout.elements import Canvas, Element, Grow, Text, column, row
from printkit.layout.painter import Painter
from printkit.sheets.deck_table import TokenRow, deck_sheet
from printkit.sheets.face_view import FaceView
from printkit.sheets.part import PartContext
from printkit.sheets.stat_card_parts import CardStyle, printed_copies
from printkit.variants.tactics.counter_specs import token_kinds
from printkit.variants.tactics.numbers import Number, numbers_for
from printkit.variants.tactics.stat_cards import LABELS, ranges_that_matter

_BARS = ("0", "1", "2", "3", "4", "5", "6", "7+", "X")
_CHART_HEIGHT, _ICON, _LINE = 38.0, 9.0, 9.0
_ABOUT = (
    "Main-deck cards at each distance, less lands. Below, a number that never matters is left out. Extendable: each "
    "extra mana adds 1 range. Area: all within range of your avatar. Self: it needs no range."
)


def deck_sheets(seats: Sequence[Seat], style: CardStyle, context: PartContext) -> list[Content]:
    return [
        deck_sheet(context, seat, seat.deck, style, _charts(seat.deck), _tokens(seat.deck, seat.set, context))
        for seat in seats
        if seat.deck and seat.set
    ]


def _tokens(deck: Deck, own: DeckSet, context: PartContext) -> list[TokenRow]:
    rows = []
    for kind in sorted(
        token_kinds(printed_copies(deck, context.kit.cards)), key=lambda kind: (kind.is_given, own.tokens[kind.key])
    ):
        token = kind.spec
        color = "" if token.kind == "Land" else listed(COLOR_NAMES[letter] for letter in token.colors)
        remarks = filter(None, (color, token.state, *token.traits, "for an opponent" if kind.is_given else ""))
        view = FaceView(token.stats, (), tuple(remarks))
        rows.append(TokenRow(kind.number(own), kind.count, token.name.removesuffix(" token"), view))
    return rows


def cards_by_distance(deck: Deck) -> dict[str, Counter[str]]:
    """Main-deck cards at each distance, for each kind of number, by front face. Lands' ranges would swamp the chart."""
    bars: dict[str, Counter[str]] = {kind: Counter() for kind in LABELS}
    for card, count in deck.copies(MAIN).items():
        own = numbers_for(card.front)
        ranges = {} if card.front.is_a("Land") else ranges_that_matter(card.front, own)
        for kind, value in {"move": own.move, "intercept": own.intercept, **ranges}.items():
            if value is not None:
                bars[kind][_bar(value)] += count
    return bars


def _bar(value: Number) -> str:
    return _BARS[min(value, 7)] if isinstance(value, int) else "X"


def _charts(deck: Deck) -> Element:
    counts = cards_by_distance(deck)
    tallest = max([1, *(count for bars in counts.values() for count in bars.values())])
    charts = (
        column(
            row(icon(kind, _ICON, kind), Text(LABELS[kind], "subheading", kind), gap="snug"),
            Canvas(_paint_bars, (kind, tuple(bars[label] for label in _BARS), tallest), height=_CHART_HEIGHT),
        )
        for kind, bars in counts.items()
    )
    return column(row(*map(Grow, charts), gap="wide"), Text(_ABOUT, "note"), gap="tight")


def _paint_bars(painter: Painter, kind: str, counts: tuple[int, ...], tallest: int) -> None:
    axis, plot = painter.box.cut_top(_LINE)[1].cut_bottom(_LINE)
    for label, count, lane in zip(_BARS, counts, plot.columns(len(_BARS)), strict=True):
        painter.label(label, Box(lane.x, axis.y, lane.w, _LINE), "note")
        if count:
            bar = lane.inset(1, 0).cut_bottom(plot.h * count / tallest)[0]
            painter.rect(bar, f"{kind}/relief", kind, 0.5)
            painter.label(str(count), Box(lane.x, bar.y - _LINE, lane.w, _LINE), "tag")
    painter.rule([[(plot.x, plot.bottom), (plot.right, plot.bottom)]], "box")
