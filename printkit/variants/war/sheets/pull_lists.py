"""Checklists for pulling the dealt cards out of the box and giving them back, and the same decks as text files."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.cards.card import COLOR_NAMES, Card
from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.drawing.typesetting import Span
from printkit.layout.flow import pour, stack
from printkit.layout.printout import Printout
from printkit.report import counted
from printkit.sheets.frame import Frame
from printkit.sheets.hand import BODY, SMALL, TINY, UNIT, Theme
from printkit.sheets.pips import color_pips
from printkit.sheets.press import Press
from printkit.sheets.table import tick_box
from printkit.variants.war.rules.campaign import Campaign, Loan, Pile
from printkit.variants.war.sheets.board import terrain

BOX_ORDER = (*(name.title() for name in COLOR_NAMES.values()), "Multicoloured", "Colourless", "Lands")
_ROW = 8.4
# So many destinations make a row of their own, which keeps any row shorter than a page.
_PLACES_PER_ROW = 24
_NOTHING_LENT = "No card from this collection was dealt."


class _List(NamedTuple):
    tag: str
    title: str
    about: str
    colors: str
    cards: Pile


def box_section(card: Card) -> str:
    colors = card.front.colors
    if card.front.is_a("Land"):
        return "Lands"
    return "Multicoloured" if len(colors) > 1 else COLOR_NAMES.get(colors, "colourless").title()


def box_order(card: Card) -> tuple[int, str]:
    return BOX_ORDER.index(box_section(card)), card.name.casefold()


def draw_pull_lists(campaign: Campaign, press: Press) -> Printout:
    frame = Frame(press)
    columns = 2 if frame.narrow else 3
    lister = _Lister(press.theme, frame.column_width(columns), frame.height)
    decks = [
        _List(r.id, r.name, f"{r.land.front.name} on top" + " · hand-built" * r.hand_built, r.colors, r.deck)
        for r in campaign.regions
        if r.deck
    ]
    books = [
        _List(
            _book_tag(i),
            campaign.players[i],
            "Spellbook" + " · hand-built" * (i in campaign.hand_built_books),
            "",
            b,
        )
        for i, b in sorted(campaign.spellbooks.items())
        if b
    ]
    key = " · ".join(f"{book.tag}: {book.title}" for book in books)
    about = "In the order of a sorted box. Go through once, dealing each copy to its pile; “top” is a Top Land."
    pages = []
    if not campaign.loans:
        tops = {region.id: region.land for region in campaign.regions}
        rows = lister.master(tops, {listing.tag: listing.cards for listing in (*decks, *books)})
        pages += frame.pages("Master list", about, frame.flow(rows, columns), key)
    for loan in campaign.loans:
        lent_books = {_book_tag(player): book for player, book in loan.spellbooks.items()}
        rows = lister.master(loan.top_lands, loan.decks | lent_books) or [lister.remark(_NOTHING_LENT)]
        pages += frame.pages(f"Pull list: {_owner(loan)}", about, frame.flow(rows, columns), key)
    for heading, lists in (("Region decks", decks), ("Spellbooks", books)):
        if lists:
            blocks = [block for listing in lists for block in lister.checklist(listing)]
            pages += frame.pages(heading, "Tick each pile off when it is done", frame.flow(blocks, columns, 1.5 * UNIT))
    texts = {f"decks/{deck.tag}.txt": _decklist(deck.cards) for deck in decks}
    texts |= {f"decks/spell{_slug(f'{book.tag} {book.title}')}.txt": _decklist(book.cards) for book in books}
    return Printout(pages, texts=texts)


def draw_return_lists(campaign: Campaign, press: Press) -> Printout:
    frame = Frame(press)
    columns = 2 if frame.narrow else 3
    lister = _Lister(press.theme, frame.column_width(columns), frame.height)
    pages, texts = [], {}
    for number, loan in enumerate(campaign.loans, 1):
        lists = [_List(r.id, r.name, "with any Top Land", r.colors, loan.staying_in(r.id)) for r in campaign.regions]
        lists.append(_List("Spells", "Wherever they are", "in books or decks", "", loan.spells()))
        blocks = [block for listing in lists if listing.cards for block in lister.checklist(listing)]
        about = f"{counted(loan.cards().total(), 'card')}. First gather the spells from every deck and Spellbook."
        bodies = frame.flow(blocks or [lister.remark(_NOTHING_LENT)], columns, 1.5 * UNIT)
        pages += frame.pages(f"Return list: {_owner(loan)}", about, bodies)
        texts[f"loans/{_slug(f'{number} {_owner(loan)}')}.txt"] = _decklist(loan.cards())
    return Printout(pages, texts=texts)


def _owner(loan: Loan) -> str:
    return loan.owner or "unlisted cards"


def _book_tag(player: int) -> str:
    return f"Book {player + 1}"


class _Lister:
    def __init__(self, theme: Theme, width: float, height: float) -> None:
        self.theme, self.width, self.height = theme, width, height
        self.tick = tick_box(theme, 5.6)

    def checklist(self, listing: _List) -> list[Drawing]:
        """One block, or several with a heading each where it is longer than a column."""
        rows = [self._row(listing.cards[card], card.front.name) for card in sorted(listing.cards, key=box_order)]
        return [stack([self._head(listing, bool(i)), *part]) for i, part in enumerate(pour(rows, self.height - 24))]

    def remark(self, text: str) -> Drawing:
        return self.theme.paragraph((Span(text),), self.width, BODY)

    def master(self, top_lands: Mapping[str, Card], piles: Mapping[str, Pile]) -> list[Drawing]:
        places: dict[Card, list[tuple[str, int]]] = {}
        for region, land in top_lands.items():
            places.setdefault(land, []).append((f"{region} top", 1))
        for tag, pile in piles.items():
            for card, count in pile.items():
                places.setdefault(card, []).append((tag, count))
        blocks = []
        for title, cards in groupby(sorted(places, key=box_order), box_section):
            rows = [row for card in cards for row in self._destinations(card, places[card])]
            head = self.theme.sketch(self.width, 19)
            head.text(title, 0, 10, BODY + 1, "bold", self.theme.accent)
            head.line([(0, 16.5), (self.width, 16.5)], self.theme.accent, 0.6)
            blocks += [stack([head.done(), rows[0]]), *rows[1:]]
        return blocks

    def _destinations(self, card: Card, places: Sequence[tuple[str, int]]) -> Iterable[Drawing]:
        for start in range(0, len(places), _PLACES_PER_ROW):
            some = places[start : start + _PLACES_PER_ROW]
            where = ", ".join((tag + f" ×{count}" * (count > 1)).replace(" ", "\xa0") for tag, count in some)
            yield self._row(sum(count for _, count in some), card.front.name + " (more)" * bool(start), where)

    def _row(self, count: int, name: str, where: str = "") -> Drawing:
        theme, sketch = self.theme, self.theme.sketch(self.width)
        indent = 21 if count < 100 else 25
        sketch.place(self.tick, 0.5, 1.6)
        sketch.text(str(count), indent - 3, _ROW / 2, SMALL, "bold", align="right")
        if theme.type.width(name, SMALL) + theme.type.width(where, TINY, "bold") + UNIT < self.width - indent:
            sketch.text(name, indent, _ROW / 2, SMALL)
            sketch.text(where, self.width, _ROW / 2, TINY, "bold", theme.accent, "right")
            bottom = _ROW
        else:
            bottom = sketch.paragraph([Span(name)], indent, 0, self.width - indent, SMALL)
            if where:
                spans = [Span(where, "bold", theme.accent)]
                bottom = sketch.paragraph(spans, indent + 6, bottom - 1, self.width - indent - 6, TINY)
        if where:
            sketch.line([(indent, bottom + 0.2), (self.width, bottom + 0.2)], theme.line, 0.2)
        return sketch.done(bottom + 0.8 * bool(where))

    def _head(self, listing: _List, continued: bool) -> Drawing:
        theme, sketch = self.theme, self.theme.sketch(self.width, 24)
        band = Box(0, 0, self.width, 22)
        if listing.colors:
            terrain(sketch, theme, listing.colors, band, 0.2)
        sketch.rect(band, None, theme.muted, 0.5)
        width = sketch.text(listing.tag, UNIT, band.cy, BODY + 3, "bold", theme.accent)
        pips = color_pips(theme, listing.colors, 9)
        sketch.place(pips, band.right - pips.width - 3, band.cy - 4.5)
        words = Box(width + 2 * UNIT, 1, self.width - width - pips.width - 13, 20)
        size = "continued" if continued else counted(listing.cards.total(), "card")
        if theme.fits(listing.title, words.w, 10, BODY, "bold"):
            title, about = words.cut_top(11)
            detail = f"{size} · {listing.about}"
            sketch.fit(detail if theme.type.width(detail, 6) < about.w else size, about, TINY)
            words = title
        sketch.fit(listing.title, words, BODY, "bold")
        return sketch.done()


def _decklist(cards: Pile) -> str:
    return "".join(f"{cards[card]} {card.name}\n" for card in sorted(cards, key=box_order))


def _slug(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain))[:40]
