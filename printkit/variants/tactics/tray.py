"""The tray: a sheet to sort a deck's counters onto, in small piles. Editing the deck does not change it."""

from collections.abc import Sequence

from msgspec import structs

from printkit.art.colors import livery_color, mana_color
from printkit.art.terrain import emblem
from printkit.cards.card import BASIC_LANDS
from printkit.decks.seats import Seat
from printkit.drawing.box import polar
from printkit.layout.content import Content, Fit, Flow, Sheet
from printkit.layout.elements import Canvas, Element, Grow, Paint, Panel, Sized, Text, column, grid
from printkit.layout.painter import Painter
from printkit.sheets.page import sheet
from printkit.sheets.part import PartContext

# The tray's bays. Letters share a bay, or split into several, by how many of Magic's permanents start with them.
_BAYS = (*"ABCD", "E–F", "G", "H–J", "K–L", "M", "N–P", "Q–R", "Sa–Sk", "Sl–Sz", "T", "U–V", "W–Z")
_OTHERS = ("Face down", "Spare pairs", *(f"Token T{number}" for number in range(1, 7)), "Other tokens")
_ACROSS, _PICTURE = 5, 46.0
_ABOUT = "Pile each counter by its first letter, and each token by its number on the deck sheet."


def trays(seats: Sequence[Seat], context: PartContext) -> list[Content]:
    return [_tray(seat, context) for seat in seats if seat.deck]


def _tray(seat: Seat, context: PartContext) -> Sheet:
    tone = livery_color(seat.livery)
    rose = Canvas(_paint_rose, (), _PICTURE, _PICTURE, repeats=True)
    bays = [_bay(label, rose, tone, "parchment") for label in (*_BAYS, *_OTHERS)]
    bays += [_bay(land, emblem(color, _PICTURE), "ink", mana_color(color)) for color, land in BASIC_LANDS.items()]
    body = Flow((Grow(grid(bays, _ACROSS, "snug")),))
    title, fit = f"{seat.owner}: counters", Fit(pages=1, smallest=0.8)
    page = sheet(context, f"tray/{seat.set_id}", title, _ABOUT, body, name="tray", fit=fit)
    return structs.replace(page, deck=seat.set_id, bookmark=title)


def _bay(label: str, picture: Element, color: Paint, tone: Paint) -> Element:
    """The place for one pile of counters. Its label is above the pile, where it still shows."""
    middle = Grow(Sized(picture, align="center"), valign="middle")
    return Panel(column(Text(label, "heading", color, "center", lines=1), middle), "bay", tone)


def _paint_rose(painter: Painter) -> None:
    side, middle = painter.box.w, painter.box.middle
    painter.circle(middle, side * 0.3, None, "parchment/half", 0.6)
    for angle in range(0, 360, 90):
        for turn, fill in ((-45, "paper"), (45, "parchment/relief")):
            points = [middle, polar(side / 2, angle, middle), polar(side / 10, angle + turn, middle)]
            painter.polygon(points, fill, "parchment/half")
