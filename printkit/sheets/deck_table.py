"""A deck's numbers as one table: all that its stat cards say, on one sheet."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from printkit.art.patterns import pattern
from printkit.art.pips import PIP_IN_TEXT, pips
from printkit.cards import names
from printkit.cards.card import Card, Face
from printkit.common.report import counted
from printkit.decks.deck import MAIN, Deck
from printkit.decks.seats import Seat
from printkit.drawing.typesetting import Span
from printkit.layout.content import Fit, Flow, Sheet
from printkit.layout.elements import Element, Table, TableColumn, Text
from printkit.sheets.face_view import FaceView, Stat, reminder_text
from printkit.sheets.page import sheet
from printkit.sheets.part import PartContext
from printkit.sheets.stat_card_parts import TYPE_ORDER, CardStyle, printed_copies

# A list with more faces than this runs in two columns, where the paper is wide enough, and drops the costs.
_ONE_COLUMN = 38
# The height of the band that shows the deck's colour and pattern, by which its counters are known.
_BAND = 7.0
_ONE_PAGE = Fit(1, largest=1.25, smallest=0.8)


class TokenRow(Struct, frozen=True):
    """A token's row on a deck sheet. `number` is the number on its counters."""

    number: str
    count: int
    name: str
    view: FaceView


def plural_type(kind: str) -> str:
    return {"Sorcery": "Sorceries", "Other": "Other"}.get(kind, f"{kind}s")


def deck_sheet(
    context: PartContext, seat: Seat, deck: Deck, style: CardStyle, above: Element, tokens: Sequence[TokenRow]
) -> Sheet:
    """A deck's sheet, sorted by type and then by name, since players look it up with a card in hand."""
    copies, main = printed_copies(deck, context.kit.cards), deck.copies(MAIN)
    cards = sorted(filter(style.wanted, copies), key=lambda c: (TYPE_ORDER.index(c.front.main_type), names.key(c.name)))
    views = {(card, face): style.describe(card, face) for card in cards for face in card.faces}
    used = {stat.label for view in (*views.values(), *(token.view for token in tokens)) for stat in view.stats}
    shown = [stat for stat in style.reference if stat.label in used]
    compact = len(views) + len(tokens) > _ONE_COLUMN and not context.paper.is_narrow
    numbering = seat.set.numbers if seat.set else {}
    rows: list[tuple[str | Element, ...] | str] = []
    for kind, group in groupby(cards, lambda card: card.front.main_type):
        rows.append(plural_type(kind))
        for card in group:
            held = _held(main[card], copies[card] - main[card])
            rows += _rows(card, str(numbering.get(card.name, "")), held, views, shown, compact)
    if tokens:
        rows.append("Tokens")
        rows += [
            _row((t.number, str(t.count)), Span(t.name, "bold"), Face(t.name), t.view, shown, compact) for t in tokens
        ]
    table = Table(_columns(shown, compact), tuple(rows), "dense" if compact else "striped")
    side = deck.copies().total() - main.total()
    about = f"Deck sheet · {counted(main.total(), 'card')}" + (f" and {side} in the sideboard (+)" if side else "")
    taxes = ((card.front, style.as_commander(card.front)) for card in deck.copies(["commander"]))
    notes = [reminder_text(replace(tax, lead=f"{face.name}, commander."), "small") for face, tax in taxes if tax]
    body = (
        Flow((pattern(seat.livery, height=_BAND, solid=True), above, *notes), gap="tight"),
        Flow((table,), columns=2 if compact else 1),
    )
    page = sheet(context, f"deck sheet/{seat.set_id}", seat.owner, about, *body, fit=_ONE_PAGE, name="deck sheet")
    return replace(page, deck=seat.set_id, bookmark=seat.owner)


def _held(main: int, side: int) -> str:
    return f"{main or ''}+{side}" if side else str(main)


def _columns(shown: Sequence[Stat], compact: bool) -> tuple[TableColumn, ...]:
    lead = (TableColumn("No.", 0, "right", "label"), TableColumn("×", 0, "right", "small", "muted"))
    numbers = (TableColumn(stat.label.split()[0], 0, "center", "strong_cell", stat.color) for stat in shown)
    if compact:
        return (*lead, TableColumn("Card"), *numbers)
    return (*lead, TableColumn("Card", 2.6), TableColumn("Cost", 1), *numbers, TableColumn("Also", 2.6))


def _rows(
    card: Card,
    number: str,
    held: str,
    views: Mapping[tuple[Card, Face], FaceView],
    shown: Sequence[Stat],
    compact: bool,
) -> Iterator[tuple[str | Element, ...]]:
    for face in card.faces:
        view, is_front = views[card, face], face is card.front
        lead = (number, held) if is_front else ("", "")
        name = Span(face.name, "bold") if is_front else Span(f"or {face.name}", "italic")
        yield _row(lead, name, face, view, shown, compact)


def _row(
    lead: tuple[str, str], name: Span, face: Face, view: FaceView, shown: Sequence[Stat], compact: bool
) -> tuple[str | Element, ...]:
    own = {stat.label: stat for stat in view.stats}
    numbers = [(own[stat.label].value or "__") if stat.label in own else "" for stat in shown]
    remarks = "missing from the card data" if face.missing else ", ".join(view.remarks)
    if compact:
        return (*lead, Text((name, Span(f"  {remarks}", "italic", "muted")), "reminder"), *numbers)
    return (*lead, Text((name,), "cell"), pips(face.cost, PIP_IN_TEXT), *numbers, Text(remarks, "small", "muted"))
