"""A deck registration sheet: filled in from the decklist, or blank."""

from itertools import groupby

from printkit.decks.deck import Deck
from printkit.decks.entries import Section
from printkit.layout.content import Fit, Flow, Sheet
from printkit.layout.elements import Element, Grow, Sized, Table, TableColumn, Text, column, row
from printkit.sheets.deck_table import plural_type
from printkit.sheets.form_fields import tick_box, write_line
from printkit.sheets.page import sheet
from printkit.sheets.part import PartContext
from printkit.sheets.stat_card_parts import deck_order

_SECTIONS: tuple[Section, ...] = ("commander", "main", "companion", "sideboard")
_COLUMNS = (
    TableColumn("Copies", 0, "center", "strong_cell"),
    TableColumn("Card"),
    TableColumn("Seen", 0, "center"),
)
_SIGNING, _WRITING = 24.0, 19.0
# A short list has taller rows, so that its two columns fill the page.
_LIST_LENGTH, _TALLEST_ROW = 620.0, 26.0
_MAIN_LINES, _SIDE_LINES = 43, 15
_FOOT = "Check it, sign it, and show it to the organiser before you play."


def registration(context: PartContext, key: str, player: str, deck: Deck | None) -> Sheet:
    """A deck registration sheet. With no `player` or no `deck`, it has lines to write them in."""
    labels = [*([] if player else ["Player"]), *([] if deck else ["Deck"]), "Signed", "Checked by"]
    signing = Sized(row(*(Grow(write_line(label, "body")) for label in labels), gap="wide"), None, _SIGNING)
    title, about = (player, "Deck registration") if player else ("Deck registration", "To fill in by hand")
    total = None
    if deck:
        about = f"{about} · {deck.title}" if deck.title else about
        total = Text(f"Total in the main deck: {deck.copies(_SECTIONS[:2]).total()}", "subheading")
    cards = Flow((_listed(deck) if deck else _ruled(),), columns=2)
    name = f"{player}'s deck registration" if player else "Blank deck registration"
    fit = Fit(1, largest=1.45, smallest=2 / 3)
    return sheet(context, key, title, about, column(signing, total, gap="snug"), cards, foot=_FOOT, fit=fit, name=name)


def _listed(deck: Deck) -> Table:
    rows: list[tuple[str | Element, ...] | str] = []
    for section in _SECTIONS:
        copies = deck.copies([section])
        ordered = sorted(copies, key=deck_order)
        groups = [(section.title(), ordered)] if ordered else []
        if section == "main":
            groups = [(plural_type(kind), list(cards)) for kind, cards in groupby(ordered, lambda c: c.front.main_type)]
        for title, cards in groups:
            rows.append(f"{title} ({sum(copies[card] for card in cards)})")
            rows += [(str(copies[card]), card.name, tick_box()) for card in cards]
    return Table(_COLUMNS, tuple(rows), row_height=min(_TALLEST_ROW, _LIST_LENGTH // (len(rows) or 1)))


def _ruled() -> Table:
    return Table(_COLUMNS, ("Main deck", *[()] * _MAIN_LINES, "Sideboard", *[()] * _SIDE_LINES), "form", _WRITING)
