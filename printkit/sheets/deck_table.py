"""A deck's numbers as one table."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from printkit.cards.card import Card
from printkit.decks.deck import MAIN, Deck
from printkit.drawing.shapes import Drawing
from printkit.drawing.typesetting import Span
from printkit.layout.flow import stack
from printkit.layout.page import Page
from printkit.report import counted
from printkit.seats import Seat
from printkit.sheets.deck_cards import CardStyle, printed_copies
from printkit.sheets.frame import Frame
from printkit.sheets.hand import BODY, SMALL
from printkit.sheets.pips import pips
from printkit.sheets.press import Press
from printkit.sheets.table import Grid, GridCell, GridColumn


def plural_type(kind: str) -> str:
    return {"Sorcery": "Sorceries", "Other": "Other"}.get(kind, f"{kind}s")


def deck_pages(press: Press, seat: Seat, deck: Deck, style: CardStyle, above: Sequence[Drawing] = ()) -> list[Page]:
    """`above` goes over the table on the first page. The type shrinks a little if that saves a page."""
    frame = Frame(press)
    copies = Counter({card: n for card, n in printed_copies(deck, press.kit.cards).items() if style.wanted(card)})
    main = deck.copies(MAIN)
    tries = (_bodies(frame, copies, main, style, above, size) for size in (BODY, SMALL))
    roomy = next(tries)
    bodies = roomy if len(roomy) == 1 else min(roomy, next(tries), key=len)
    side = deck.copies().total() - main.total()
    about = f"{deck.title} · {counted(main.total(), 'card')}" + (f" and {side} in the sideboard" if side else "")
    return frame.pages(seat.name, about.lstrip(" ·"), bodies)


def _bodies(
    frame: Frame, copies: Counter[Card], main: Counter[Card], style: CardStyle, above: Sequence[Drawing], size: float
) -> list[Drawing]:
    theme = frame.theme
    views = {(card, face): style.describe(card, face) for card in copies for face in card.faces}
    used = {stat.label for view in views.values() for stat in view.stats}
    labels = [stat.label for stat in style.reference if stat.label in used]
    numbers = [GridColumn(label, 1.35 if frame.narrow else 1.15, "center") for label in labels]
    columns = [
        GridColumn("Deck", 0.85, "center"),
        GridColumn("Side", 0.8, "center"),
        GridColumn("Card", 4),
        GridColumn("Cost", 1.7),
    ]
    grid = Grid(theme, [*columns, *numbers, GridColumn("Also", 4.2)], frame.width, size)
    rows = []
    for kind, cards in groupby(copies, lambda card: card.front.main_type):
        group = []
        for card in cards:
            for face in card.faces:
                view, first = views[card, face], face is card.front
                values = {stat.label: stat.value or "____" for stat in view.stats}
                held = (main[card], copies[card] - main[card])
                cells: list[GridCell] = [str(count or "") if first else "" for count in held]
                cells.append(Span(face.name, "bold") if first else Span(f"or {face.name}", "italic"))
                cells.append(pips(theme, face.cost, max(8.4, size + 0.5), grid.widths[3] - 4))
                cells += [Span(values[n], "bold") if n in values else Span("–", color=theme.line) for n in labels]
                remarks = "missing from the card data" if face.missing else ", ".join(view.remarks)
                group.append(grid.row([*cells, Span(remarks, color=theme.muted)]))
        rows += grid.group(plural_type(kind), group)
    head, room, on_first = grid.head(), frame.height - stack(above).height, 0
    while on_first < len(rows) and (room := room - rows[on_first].height) >= head.height:
        on_first += 1
    return [stack([*above, head, *rows[:on_first]]), *frame.flow(rows[on_first:], head=head)]
