"""Cards as lists to tick off, in the order of a sorted collection."""

from collections.abc import Iterable, Mapping

from printkit.cards.card import COLOR_NAMES, Card
from printkit.layout.elements import Element, Table, TableColumn
from printkit.sheets.form_fields import tick_box
from printkit.sheets.part import PartContext
from printkit.variants.war.rules.card_counts import Pile

_BOX_ORDER = (*(name.title() for name in COLOR_NAMES.values()), "Multicoloured", "Colourless", "Lands")
ListRow = tuple[str | Element, ...] | str
TICK = tick_box(5.6)


def _box_section(card: Card) -> str:
    colors = card.front.colors
    if card.front.is_a("Land"):
        return "Lands"
    return "Multicoloured" if len(colors) > 1 else COLOR_NAMES.get(colors, "colourless").title()


def by_section(cards: Iterable[Card]) -> dict[str, list[Card]]:
    """The cards by section of a sorted collection (each colour, and so on), in name order. No section is empty."""
    sections: dict[str, list[Card]] = {title: [] for title in _BOX_ORDER}
    for card in sorted(cards, key=lambda card: card.name.casefold()):
        sections[_box_section(card)].append(card)
    return {title: its for title, its in sections.items() if its}


def in_collection_order(cards: Iterable[Card]) -> list[Card]:
    return [card for section in by_section(cards).values() for card in section]


def entries(pile: Pile, cards: Iterable[Card]) -> list[ListRow]:
    return [(TICK, str(pile[card]), card.front.name) for card in cards]


def grouped(groups: Mapping[str, Iterable[ListRow]]) -> tuple[ListRow, ...]:
    return tuple(row for title, rows in groups.items() for row in (title, *rows))


def checklist(rows: Iterable[ListRow], *more: TableColumn, style: str = "checklist", is_tiny: bool = False) -> Table:
    count, name = ("list_tiny", "list_tiny") if is_tiny else ("list_count", "list_entry")
    columns = (TableColumn("", 0), TableColumn("", 0, "right", count), TableColumn("", 1, style=name), *more)
    return Table(columns, tuple(rows), style)


def columns_on(context: PartContext) -> int:
    return 2 if context.paper.is_narrow else 3


def decklist(cards: Pile) -> str:
    return "".join(f"{cards[card]} {card.name}\n" for card in in_collection_order(cards))


def with_count(name: str, count: int) -> str:
    return name if count == 1 else f"{name}\N{NO-BREAK SPACE}×{count}"
