"""Runs of cards with only a blank line between them: a deck and its sideboard, a commander, or one deck."""

from collections.abc import Sequence

from msgspec import structs

from printkit.cards.library import Library
from printkit.decks.entries import Entry, Section

DECK_SIZES = (40, 60, 100)
_SIDEBOARD = 15


def without_headings(entries: Sequence[Entry], blocks: Sequence[Sequence[Entry]], library: Library) -> list[Entry]:
    """The entries, with any of the main deck's `blocks` that is really a sideboard or a commander moved there."""
    *upper, last = blocks
    first = [entry for block in upper for entry in block]
    # Of three or more runs, only a short last one after a whole deck is set apart.
    if not upper or (len(upper) > 1 and (_size(first) not in (40, 60) or _size(last) > _SIDEBOARD)):
        return list(entries)
    has_commander = any(entry.section == "commander" for entry in entries)
    block, section = _set_apart(first, last, has_commander, library)
    moved = {entry.line for entry in block}
    return [structs.replace(entry, section=section) if entry.line in moved else entry for entry in entries]


def _set_apart(
    first: Sequence[Entry], second: Sequence[Entry], has_commander: bool, library: Library
) -> tuple[Sequence[Entry], Section]:
    def share(block: Sequence[Entry], kind: str) -> float:
        found = library.find_locally([entry.written for entry in block]).values()
        return sum(1 for card in found if card and card.front.is_a(kind)) / len(found)

    above, below = _size(first), _size(second)
    smaller = second if below < above else first
    if above + below == 100 and min(above, below) <= 2 and not has_commander and share(smaller, "Legendary") == 1:
        return smaller, "commander"
    # Runs that only together have a deck's size are one deck. With its commanders listed apart, that is 98 or 99.
    whole = (98, 99) if has_commander else ()
    if above not in (*DECK_SIZES, *whole) and above + below in (*DECK_SIZES, *whole):
        return (), "main"
    # Some sites put the sideboard first. Decks of 61 are common, and Yorion asks for 80.
    if above <= _SIDEBOARD and below in (60, 61, 80):
        return first, "sideboard"
    is_sideboard = (above in (40, 60) and above + below not in DECK_SIZES) if below > _SIDEBOARD else above > below
    # A run of lands under a run of spells is the same deck, sorted by type.
    if not is_sideboard or (above != 60 and share(second, "Land") == 1 and share(first, "Land") == 0):
        return (), "main"
    return second, "sideboard"


def _size(block: Sequence[Entry]) -> int:
    return sum(entry.count for entry in block)
