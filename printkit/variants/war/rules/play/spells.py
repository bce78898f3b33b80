"""Spells passing between regions and Spellbooks."""

from collections import Counter
from collections.abc import Iterable, Sequence

from printkit.cards.library import Library
from printkit.common.report import listed
from printkit.variants.war.rules.card_counts import Pile, SpellPlace, together
from printkit.variants.war.rules.messages import place_title
from printkit.variants.war.rules.play.name_lookup import spells_named
from printkit.variants.war.rules.play.position import Position


def lying_in(position: Position, place: SpellPlace) -> Pile:
    """The spells in a place, as the pile itself for changing. An unknown Spellbook gives a throwaway empty pile."""
    if isinstance(place, str):
        return position.books.get(place, Counter())
    return position.spells.setdefault(place, Counter())


def take_out(position: Position, places: Sequence[SpellPlace], written: Iterable[str], library: Library) -> Pile:
    """Take each named spell from the first of `places` that has it. A name ending "@deck" or "@book" says which."""
    entries = [entry.partition(" @") for entry in written]
    taken: Pile = Counter()
    for mark, kind in (("deck", tuple), ("book", str)):
        marked = [name for name, _, place in entries if place == mark]
        taken += _take_out(position, [at for at in places if isinstance(at, kind)] or places, marked, library)
    rest = ["".join(entry) for entry in entries if entry[2] not in ("deck", "book")]
    return taken + _take_out(position, places, rest, library)


def _take_out(position: Position, places: Sequence[SpellPlace], written: Iterable[str], library: Library) -> Pile:
    piles = [lying_in(position, place) for place in places]
    is_unknown = any(isinstance(place, str) and place not in position.books for place in places)
    where = listed(map(place_title, places), "or")
    named = spells_named(written, together(piles), where, library if is_unknown else None)
    wanted = Counter(named)
    for pile in piles:
        found = pile & wanted
        pile -= found
        wanted -= found
    return named


def take_all(position: Position, place: SpellPlace) -> Pile:
    pile = lying_in(position, place)
    taken = Counter(pile)
    pile.clear()
    return taken


def put_in(position: Position, place: SpellPlace, cards: Pile) -> None:
    lying_in(position, place).update(cards)
