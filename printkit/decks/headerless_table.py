"""A table of cards with no header: its columns are known by what they hold."""

from collections.abc import Sequence

from printkit.cards.card import Card
from printkit.cards.library import Library
from printkit.decks.section_names import section_named
from printkit.reading.cells import whole_number
from printkit.reading.tables import SEPARATORS, Header, early_rows

_MOST_COLUMNS = 30
_PLAYSET = 4


def header_by_content(text: str, library: Library) -> Header | None:
    """A header inferred from the cells. None if no column holds cards' names, or the column of counts is in doubt."""
    samples = {separator: [cells for _, cells in early_rows(text, separator)] for separator in SEPARATORS}
    separator = max(samples, key=lambda each: sum(map(len, samples[each])))
    rows = samples[separator]
    width = min(max(map(len, rows), default=0), _MOST_COLUMNS)
    columns = [[cells[at] if at < len(cells) else "" for cells in rows] for at in range(width)]
    known = library.find_locally({cell for column in columns for cell in column if cell})
    # The name column has the most distinct cards. A set may share a card's name, but a column of sets repeats itself.
    name = max(range(width), key=lambda at: len({cell for cell in columns[at] if known.get(cell)}), default=0)
    cards = [known.get(cell) for cell in columns[name]] if columns else []
    numbers = {at: [whole_number(cell) for cell in column] for at, column in enumerate(columns)}
    numeric = [at for at, column in numbers.items() if 2 * column.count(None) < len(column)]
    counts = [at for at in numeric if _may_be_counts(numbers[at], cards)]
    if 2 * cards.count(None) >= len(cards) or len(counts) != min(len(numeric), 1):
        return None
    boards = [at for at, column in enumerate(columns) if at != name and all(map(section_named, column))]
    places = {meaning: ats[0] for meaning, ats in {"name": [name], "count": counts, "board": boards}.items() if ats}
    return Header(0, separator, [f"column {at + 1}" for at in range(width)], places)


def _may_be_counts(numbers: Sequence[int | None], cards: Sequence[Card | None]) -> bool:
    """Whether a column may hold counts: mostly small, unlike collector numbers, and not row numbers or mana values."""
    small = [number for number in numbers if number is not None and number <= _PLAYSET]
    if numbers[0] is None or 2 * len(small) < len(numbers):
        return False
    is_mana = all(number == card.front.mana_value for number, card in zip(numbers, cards, strict=True) if card)
    is_numbering = len(numbers) > 2 and numbers == list(range(1, len(numbers) + 1))
    return set(numbers) == {1} or not (is_mana or is_numbering)
