"""Reporting decks that are too small for the event, or very different in size from the others."""

from collections.abc import Sequence
from statistics import median_low

from printkit.common.report import Report, counted
from printkit.decks.deck import MAIN
from printkit.decks.seats import Seat

_FORMATS = (40, 60, 100)


def check_deck_sizes(seats: Sequence[Seat], least: int | None, report: Report) -> None:
    decks = [(seat.name, seat.deck.path, seat.deck.copies(MAIN).total()) for seat in seats if seat.deck]
    if not decks:
        return
    usual = median_low(size for _, _, size in decks)
    smallest = max((size for size in _FORMATS if size <= usual), default=usual * 3 // 4)
    for name, path, size in decks:
        has = f"{name}'s deck has {counted(size, 'card')}"
        if least and size < least:
            report.problem(f"{has}, and event.least_deck_size is {least}. Add cards to it.", path)
        elif size >= usual * 1.5 or (size < smallest and not least):
            remedy = " To refuse small decks, set event.least_deck_size." if size < usual else ""
            report.note(f"{has}, where {usual} is usual here. Check its list.{remedy}", path)
