"""A deck registration sheet: filled in from the decklist, or blank."""

from itertools import groupby

from printkit.decks.deck import Deck
from printkit.decks.entries import Section
from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.layout.flow import stack
from printkit.layout.page import Page
from printkit.seats import Seat
from printkit.sheets.deck_cards import deck_order
from printkit.sheets.deck_table import plural_type
from printkit.sheets.frame import GUTTER, Frame, write_line
from printkit.sheets.hand import BODY, LEAD, SMALL
from printkit.sheets.table import Grid, GridColumn, tick_box

_SECTIONS: tuple[Section, ...] = ("commander", "main", "companion", "sideboard")
_COLUMNS = (GridColumn("Copies", 1.1, "center"), GridColumn("Card", 5), GridColumn("Seen", 0.9, "center"))
_SIGNING = 44.0


def registration(frame: Frame, seat: Seat) -> list[Page]:
    signing = frame.sketch(_SIGNING)
    lines = Box(0, 8, frame.width, 20).columns(3, GUTTER)
    for label, box in zip(("Deck", "Signed", "Checked by"), lines, strict=True):
        write_line(signing, frame.theme, label, box)
    if seat.deck:
        signing.fit(seat.deck.title, lines[0].cut_left(22)[1], LEAD, "bold", valign="bottom")
    bodies = _filled(frame, seat.deck) if seat.deck else _blank(frame)
    return frame.pages(seat.name, "Deck registration", [stack([signing.done(), body]) for body in bodies])


def _filled(frame: Frame, deck: Deck) -> list[Drawing]:
    theme, tick = frame.theme, tick_box(frame.theme)
    for size, height in ((LEAD, 24), (LEAD, 19), (BODY, 14), (SMALL, 10.5)):
        grid, rows = Grid(theme, _COLUMNS, frame.column_width(2), size, height), []
        for section in _SECTIONS:
            copies = deck.copies([section])
            ordered = sorted(copies, key=deck_order)
            for title, group in groupby(ordered, lambda c: plural_type(c.front.main_type) * (section == "main")):  # noqa: B023
                cards = list(group)
                listing = [grid.row([str(copies[card]), card.name, tick]) for card in cards]
                rows += grid.group(f"{title or section.title()} ({sum(map(copies.__getitem__, cards))})", listing)
        rows += grid.group(f"Total in the main deck: {deck.copies(_SECTIONS[:2]).total()}", [])
        bodies = frame.flow(rows, 2, head=grid.head(), reserve=_SIGNING)
        if len(bodies) == 1:
            break
    return bodies


def _blank(frame: Frame) -> list[Drawing]:
    grid = Grid(frame.theme, _COLUMNS, frame.column_width(2), BODY, 19, boxed=True)
    line, count = grid.row().stamped(), int((frame.height - _SIGNING - 56) // 19)
    side = min(15, count // 2)
    sketch = frame.sketch()
    left = [grid.head(), *grid.group("Main deck", [line] * (count + 1))]
    right = [
        grid.head(),
        *grid.group("Main deck, continued", [line] * (count - side)),
        *grid.group("Sideboard", [line] * side),
    ]
    for column, box in zip((left, right), sketch.box.columns(2, GUTTER), strict=True):
        sketch.place(stack(column), box.x, 0)
    return [sketch.done()]
