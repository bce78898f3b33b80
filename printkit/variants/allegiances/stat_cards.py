"""What it costs to pass each creature to an ally: a row on a list, or a card where there is more to say."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import structs

from printkit.art.colors import livery_color
from printkit.art.ornaments import flourish
from printkit.cards import mana
from printkit.cards.card import UNREAD, Card, Face
from printkit.cards.power_toughness import form_title, size_is_unknown
from printkit.common.report import alphabetical
from printkit.decks.seats import Seat
from printkit.layout.content import Content, Piece
from printkit.layout.elements import Grow, Table, TableColumn, Text, column
from printkit.sheets.face_view import FaceView, Reminder, Stat
from printkit.sheets.owner_edge import player_panel
from printkit.sheets.part import Part, PartContext
from printkit.sheets.stat_card import CARD
from printkit.sheets.stat_card_parts import CardStyle, card_parts, printed_copies, reference_back, stat_cards
from printkit.variants.allegiances.kit import AllegiancesKit

_REFERENCE = (
    Stat("Dispatch", "costs its mana value. It arrives at once, summoning sick.", "move", "move"),
    Stat("Journey", "is free. It waits in the wasteland until the next upkeep.", "land"),
    Stat("Either way,", "it goes instead of attacking. Your tent shows your range.", "swords"),
)
_COLUMNS = (TableColumn("Creature"), TableColumn("Dispatch", share=0, align="right", style="strong_cell", color="move"))
_ROWS = 12


def card_style(kit: AllegiancesKit) -> CardStyle:
    return CardStyle(describe, _REFERENCE, _is_wanted)


def deck_parts(kit: AllegiancesKit, seats: Sequence[Seat]) -> list[Part]:
    style = card_style(kit)
    parts = card_parts(seats, style, kit.cards)
    return [structs.replace(part, compose=partial(_cards, seats, style)) for part in parts[:1]] + parts[1:]


def _cards(seats: Sequence[Seat], style: CardStyle, context: PartContext) -> list[Content]:
    options = context.kit.cards

    def has_own_card(card: Card) -> bool:
        views = [describe(card, face) for face in card.faces if _can_be_passed(face) or face.missing]
        says_more = any(view.reminders or view.stats[0].write_in for view in views if view.stats)
        return style.wanted(card) and (says_more or options.rules_text or options.per_copy)

    lists: list[Piece] = []
    for seat in seats:
        cards = printed_copies(seat.deck, options) if seat.deck else ()
        faces = (face for card in cards if not has_own_card(card) for face in card.faces if _can_be_passed(face))
        prices = {(face.name, face.mana_value) for face in faces}
        lists += _lists(seat, sorted(prices, key=lambda price: alphabetical(price[0])))
    back = reference_back(context.game, style.reference) if options.backs else None
    own = stat_cards(seats, structs.replace(style, wanted=has_own_card), context)
    return [structs.replace(own, pieces=(*(structs.replace(piece, back=back) for piece in lists), *own.pieces))]


def _lists(seat: Seat, prices: Sequence[tuple[str, int]]) -> Iterator[Piece]:
    """A player's lists of dispatch costs. Each is the size of a stat card, so that they print on the same sheets."""
    color = livery_color(seat.livery)
    about = Text("Pay this instead of attacking, and an ally has it at once. A journey is free.", "note")
    for number, start in enumerate(range(0, len(prices), _ROWS), 1):
        shown = prices[start : start + _ROWS]
        rows = tuple((Text(name, "reminder", lines=1), str(price)) for name, price in shown)
        content = column(Text("Dispatch costs", "name", color), flourish(color), Grow(Table(_COLUMNS, rows)), about)
        key, name = f"dispatch/{seat.name}/{number}", f"dispatch list {number}"
        first, last = shown[0][0], shown[-1][0]
        yield player_panel(key, name, (CARD.w, CARD.h), content, seat.name, seat.livery, f"{first[0]} to {last[0]}")


def describe(card: Card, face: Face) -> FaceView:
    if face.missing and (not face.could_be or "Creature" in face.could_be):
        return FaceView((_dispatch(""),))
    if not _can_be_passed(face):
        return FaceView((), (Reminder("Not a creature,", "so it cannot be passed."),))
    copied = face.varies == "copy" and size_is_unknown(face)
    price = _dispatch("" if copied else str(face.mana_value))
    return FaceView((price,), tuple(_other_prices(face)))


def _dispatch(price: str) -> Stat:
    """The dispatch cost on a stat card. An empty price leaves a box to write it in."""
    return Stat("Dispatch", price, "move", "move", write_in=not price)


def _is_wanted(card: Card) -> bool:
    return card.layout == "unknown" or any(map(_can_be_passed, card.faces))


def _can_be_passed(face: Face) -> bool:
    return face.is_a("Creature") or any(form.power for form in face.forms)


def _other_prices(face: Face) -> Iterator[Reminder]:
    if not face.is_a("Creature"):
        yield Reminder("Only while it is a creature", "can it be passed.")
    if face.varies == "copy" or any(form.cost == UNREAD for form in face.forms):
        yield Reminder("As a copy,", "it takes the mana value of what it copies.")
    for form in face.forms:
        if form.cost not in (None, UNREAD):
            yield Reminder(f"{form_title(form)}:", f"dispatch costs {mana.mana_value(form.cost or '')}.")
