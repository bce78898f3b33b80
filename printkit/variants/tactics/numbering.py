"""The number that ties a card to its counters. It lasts, since the other counters are already cut out."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Annotated
from zlib import crc32

import msgspec

from printkit import limits
from printkit.cards import names
from printkit.cards.card import PERMANENT_TYPES, Face
from printkit.decks.deck import Deck
from printkit.seats import Seat
from printkit.variants.setup import Draws

# By the card's name.
Numbering = Mapping[str, int]
_KEY = "counters"
_Stored = dict[str, dict[str, Annotated[int, msgspec.Meta(ge=1, le=limits.DECK_CARDS)]]]
_LEAST_DERIVED, _DERIVED = 100, 900


class NumberedSeat(Seat, frozen=True, kw_only=True):
    numbering: Numbering


def stands(face: Face) -> bool:
    """Whether it can be on the mat."""
    if face.missing:
        return not face.could_be or face.could_be[0] in PERMANENT_TYPES
    return face.is_permanent


def numbered_seats(seats: Sequence[Seat], draws: Draws) -> tuple[list[Seat], Draws]:
    """The seats with their cards numbered, and the draws that keep those numbers for the next build."""
    try:
        earlier = msgspec.convert(draws.get(_KEY, {}), _Stored)
    except msgspec.ValidationError:
        # Numbers are only labels: a fresh set is right, and is reported as pieces to reprint.
        earlier = {}
    now = {seat.name: extended(earlier.get(seat.name, {}), _numbered(seat.deck)) for seat in seats if seat.deck}
    numbered = [NumberedSeat(**msgspec.structs.asdict(seat), numbering=now.get(seat.name, {})) for seat in seats]
    return list(numbered), {_KEY: now} if now else {}


def extended(earlier: Numbering, cards: Iterable[str]) -> dict[str, int]:
    """Cards keep their numbers, and new ones take the lowest that are free, in alphabetical order."""
    ordered = sorted(cards, key=names.key)
    holders = {earlier[card]: card for card in ordered if card in earlier}
    kept = {card: number for number, card in holders.items()}
    free = (number for number in count(1) if number not in holders)
    return {card: kept.get(card) or next(free) for card in ordered}


def numbering_of(seat: Seat) -> Numbering:
    """An event keeps no numbers, so there they come from the names. Of two that clash, the later line moves on."""
    if isinstance(seat, NumberedSeat):
        return seat.numbering
    holders: dict[int, str] = {}
    for card in _numbered(seat.deck) if seat.deck else ():
        own = _LEAST_DERIVED + crc32(card.encode()) % _DERIVED
        holders[next(number for number in count(own) if number not in holders)] = card
    return {card: number for number, card in holders.items()}


def copy_number(number: int, copy: int) -> str:
    """12, 12b, 12c: the first has no letter, so that it stays right when a second is added."""
    if copy == 1:
        return str(number)
    return f"{number}{chr(ord('a') + copy - 1)}" if copy <= 26 else f"{number}.{copy}"


def _numbered(deck: Deck) -> list[str]:
    """One basic land is as good as another."""
    return [card.name for card in deck.copies() if any(map(stands, card.faces)) and not card.is_basic_land]
