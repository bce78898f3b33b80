"""Each player's deck as stat cards, with their backs, and as sleeve strips."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from msgspec import Struct

from printkit.cards.card import Card, Face
from printkit.decks.deck import MAIN, PLAYED, Deck
from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.drawing.sketch import Sketch
from printkit.kit.lengths import MM
from printkit.kit.model import CardOptions
from printkit.layout.impose import arrange
from printkit.seats import Seat
from printkit.sheets.face import Describe, Reminder, Stat, notes, stat_row
from printkit.sheets.icons import icon
from printkit.sheets.patterns import pattern, short_name
from printkit.sheets.press import Part, Press, Printout
from printkit.sheets.stat_card import BODY, CARD, FOOT, card_bodies
from printkit.sheets.theme import HEADING, SMALL, TINY, UNIT, Theme

TYPE_ORDER = ("Creature", "Planeswalker", "Battle", "Instant", "Sorcery", "Artifact", "Enchantment", "Land", "Other")
_STRIP = Box(0, 0, 63 * MM, 22 * MM)


class CardStyle(Struct, frozen=True):
    """What a variant says about cards."""

    describe: Describe
    # The quick reference on the backs. A stat's value is its explanation.
    reference: tuple[Stat, ...]
    wanted: Callable[[Card], bool] = lambda card: True


def deck_order(card: Card) -> tuple[int, int, str]:
    return TYPE_ORDER.index(card.front.main_type), card.front.mana_value, card.name


def printed_copies(deck: Deck, options: CardOptions) -> Counter[Card]:
    copies = deck.copies(PLAYED if options.sideboard else (*MAIN, "companion"))
    return Counter({card: copies[card] for card in sorted(copies, key=deck_order)})


def card_parts(seats: Sequence[Seat], style: CardStyle, options: CardOptions) -> list[Part]:
    """Nothing, if nobody brought a card to print."""

    def chosen() -> Iterator[tuple[Seat, Card, int, str]]:
        for seat in seats:
            main = seat.deck.copies(MAIN) if seat.deck else Counter()
            for card, count in printed_copies(seat.deck, options).items() if seat.deck else ():
                if style.wanted(card) and (options.basic_lands or not card.is_basic_land):
                    held = [f"×{main[card]}"] * bool(main[card]) + [f"side ×{count - main[card]}"] * (
                        count > main[card]
                    )
                    yield seat, card, count, " · ".join(held)

    def cards(press: Press) -> Printout:
        theme = press.theme
        bodies = cache(lambda card: card_bodies(theme, card, style.describe, options.rules_text))
        pieces = []
        for seat, card, count, held in chosen():
            fronts = [_owned(theme, body, seat, held) for body in bodies(card)]
            pieces += [front.stamped() for front in fronts] * count if options.per_copy else fronts
        backs = [_back(press, style.reference)] * len(pieces) if options.backs else []
        plan = arrange(CARD.w, CARD.h, press.paper, press.kit.print.bleed)
        return Printout(press.cut_out(pieces, "Stat cards", plan, backs), options.backs)

    def strips(press: Press) -> Printout:
        pieces = []
        for seat, card, count, _ in chosen():
            pieces += [_strip(press.theme, card, face, seat, style.describe).stamped() for face in card.faces] * count
        return Printout(press.cut_out(pieces, "Sleeve strips"))

    if next(chosen(), None) is None:
        return []
    parts = [Part("cards", "Stat cards", cards, "Cut on the marks. They are card size, so they fit sleeves.", "card")]
    if options.strips:
        parts.append(Part("strips", "Sleeve strips", strips, "Cut out, and slide each in front of its card's art."))
    return parts


def owner_line(sketch: Sketch, theme: Theme, seat: Seat, box: Box) -> None:
    livery = theme.livery(seat.index)
    swatch, words = box.cut_left(22, 3)
    pattern(sketch, theme, livery, swatch.inset(0, 0.5), 2)
    sketch.fit(short_name(theme, seat.name, words.w, TINY), words, TINY, "bold", livery.color)


def _owned(theme: Theme, body: Drawing, seat: Seat, held: str) -> Drawing:
    sketch = theme.sketch(CARD.w, CARD.h)
    sketch.place(body, BODY.x, BODY.y)
    width = sketch.text(held, FOOT.right, FOOT.cy, TINY, color=theme.muted, align="right")
    owner_line(sketch, theme, seat, FOOT.cut_right(width, UNIT)[1])
    return sketch.done()


def _back(press: Press, reference: Sequence[Stat]) -> Drawing:
    theme = press.theme
    sketch = theme.sketch(CARD.w, CARD.h)
    sketch.rect(CARD.inset(-press.kit.print.bleed), theme.wash(theme.accent, 0.06))
    sketch.rect(CARD.inset(9), None, theme.accent, 0.8, 5)
    head, rest = CARD.inset(16).cut_top(30, UNIT)
    if theme.logo:
        at, head = head.cut_right(min(44, 26 * theme.logo.width), UNIT)
        sketch.centre(theme.logo, (at.cx, at.cy), scale=at.w / theme.logo.width)
    sketch.text(press.game, head.x, head.y + 9, HEADING, "bold", theme.accent)
    sketch.text("Quick reference", head.x, head.y + 22, SMALL, color=theme.muted)
    for stat, row in zip(reference, rest.rows(len(reference)), strict=True):
        words = notes(theme, (Reminder(stat.label, stat.value),), "", row.w - 19, SMALL)
        sketch.line([(row.x, row.y), (row.right, row.y)], theme.line, 0.4)
        icon(sketch, stat.icon, (row.x + 6.5, row.cy), 12, theme.colors[stat.color])
        sketch.place(words, row.x + 19, row.cy - words.height / 2)
    return sketch.done().stamped()


def _strip(theme: Theme, card: Card, face: Face, seat: Seat, describe: Describe) -> Drawing:
    sketch, view = theme.sketch(_STRIP.w, _STRIP.h), describe(card, face)
    head, rest = _STRIP.inset(6, 4).cut_top(13, 1)
    owner, name = head.cut_right(58, UNIT)
    sketch.fit(face.name, name, SMALL + 1, "bold")
    owner_line(sketch, theme, seat, owner.inset(0, 2))
    remarks, numbers = rest.cut_bottom(13)
    sketch.place(stat_row(theme, view.stats, numbers.w, numbers.h), numbers.x, numbers.y)
    sketch.fit(" · ".join(view.remarks), remarks, TINY, color=theme.muted)
    return sketch.done()
