"""Repair Spellbooks. Before play they are kept equal in size; afterwards they are left as play has made them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from printkit.cards.card import Card
from printkit.cards.mana import castable
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.card_counts import Pile, SpellPlace, in_name_order, only, together
from printkit.variants.war.rules.deal import Deal
from printkit.variants.war.rules.fresh_deal import book_guide, deal_books, map_colors, note_short_books
from printkit.variants.war.rules.grid import Cell
from printkit.variants.war.rules.inputs import Inputs
from printkit.variants.war.rules.play.position import Position
from printkit.variants.war.rules.repair.lenders import Lenders
from printkit.variants.war.rules.repair.refill import P, over_used, refill
from printkit.variants.war.rules.repair.replacement_ranking import SpellRanking
from printkit.variants.war.rules.stock import Stock


def books_before_play(
    setup: Setup[WarKit], inputs: Inputs, stock: Stock, old: Deal, new: Deal, lenders: Lenders, resized: bool
) -> dict[str, Pile]:
    books = inputs.hand_built_books(new.players)
    if not inputs.collections:
        return books
    first = {name: lenders.recalled_from(player) for player, name in enumerate(new.players) if name not in books}
    return books | _level_books(setup, +stock.available, new.lands, list(first), old.books, resized, first)


def books_in_play(
    setup: Setup[WarKit], inputs: Inputs, stock: Stock, old: Deal, new: Deal, position: Position
) -> dict[str, Pile]:
    """Repair the spells in `position`, in place, and return the Spellbooks as dealt."""
    books = inputs.hand_built_books(new.players)
    today = {at: pile for at, pile in position.spell_places().items() if not isinstance(at, str) or at in new.players}
    for name, book in books.items():
        _relist(today, name, old.books.get(name, Counter()), book)
    dealt = {name: old.books.get(name, Counter()) for name in new.players if name not in books}
    if inputs.collections:
        guide, listed = book_guide(setup.kit, len(new.lands), len(new.players)), together(books.values())
        newcomers = {name: guide for name in dealt if name not in today}
        today = _spells_in_play(+stock.available + listed, new.lands, today, newcomers)
        books |= _as_dealt(dealt, today, listed)
    else:
        # With no collection to check them against, the spells are whatever play has made them.
        books |= {name: book for name, book in dealt.items() if name in today}
    position.books = {place: pile for place, pile in today.items() if isinstance(place, str)}
    position.spells = {place: pile for place, pile in today.items() if not isinstance(place, str)}
    return books


def _level_books(
    setup: Setup[WarKit],
    available: Pile,
    lands: Mapping[Cell, Card],
    players: Sequence[str],
    old: Mapping[str, Pile],
    resized: bool,
    first: Mapping[str, Pile],
) -> dict[str, Pile]:
    """Equal Spellbooks, before play. They grow only if the kit asks for another size, so a new card moves nothing."""
    if not any(name in old for name in players):
        return deal_books(setup, available, players, lands)
    held = {name: old.get(name, Counter()) for name in players}
    spells, guide = _spells(available, lands, held), book_guide(setup.kit, len(lands), len(setup.seats))
    possible = min(guide, spells.total() // len(players))
    sizes = {name: book.total() for name, book in held.items()}
    if resized or max(sizes.values()) - min(sizes.values()) > 1:
        sizes = dict.fromkeys(players, possible)
    books = _mended(held, sizes, spells, first, level=True)
    note_short_books(setup, possible, guide, len(players))
    if (smallest := min(book.total() for book in books.values())) < possible:
        setup.report.note(
            f"The smallest Spellbook has {smallest} cards, and there are now spells for {possible} each. "
            "To fill them, change deal.spellbook_size.",
            setup.kit.only_collection,
        )
    return books


def _spells_in_play(
    available: Pile, lands: Mapping[Cell, Card], held: Mapping[SpellPlace, Pile], newcomers: Mapping[str, int]
) -> dict[SpellPlace, Pile]:
    """Replace each spell that the collection has lost, wherever it now lies. `newcomers` get books of those sizes."""
    spells = _spells(available, lands, held)
    mended = _mended(held, {place: pile.total() for place, pile in held.items()}, spells, {}, level=False)
    if newcomers:
        empty: dict[str, Pile] = {name: Counter() for name in newcomers}
        mended.update(_mended(empty, dict(newcomers), spells - together(mended.values()), {}, level=True).items())
    return mended


def _relist(today: dict[SpellPlace, Pile], player: str, old: Pile, new: Pile) -> None:
    """Apply an edit of a hand-built Spellbook's file, though play has scattered its cards."""
    book = today.setdefault(player, Counter())
    for card in (old - new).elements():
        if holder := next((pile for pile in (book, *today.values()) if pile[card]), None):
            holder -= Counter([card])
    book += new - old


def _as_dealt(old: Mapping[str, Pile], today: Mapping[SpellPlace, Pile], hand_built: Pile) -> dict[str, Pile]:
    """The dealt books, brought up to date with which spells are in play but not with where they have gone."""
    books = {name: Counter(book) for name, book in old.items()}
    in_play = together(today.values()) - hand_built
    sizes = {name: book.total() for name, book in books.items()}
    for name, gone in over_used(books, sizes, in_play, {}).items():
        books[name] -= gone
    if not books:
        return books
    for card in in_name_order((in_play - together(books.values())).elements()):
        claims = {name: (today[name][card] > book[card], sizes[name] - book.total()) for name, book in books.items()}
        books[max(claims, key=claims.__getitem__)][card] += 1
    return books


def _spells(available: Pile, lands: Mapping[Cell, Card], held: Mapping[P, Pile]) -> Pile:
    """The spells in `available` that the map's colours can cast, and any that are already in use."""
    colors, spells = map_colors(lands), only(+available, lambda card: card.front.is_spell)
    return only(spells, lambda card: castable(card.front.cost, colors)) | (spells & together(held.values()))


def _mended(
    held: Mapping[P, Pile], sizes: dict[P, int], spells: Pile, first: Mapping[P, Pile], level: bool
) -> dict[P, Pile]:
    """Refill the piles. If spells are too few, those that lost cards go short; or, if `level`, the largest do."""
    leaving = over_used(held, sizes, spells, first)
    gaps = {place: sizes[place] - pile.total() + leaving[place].total() for place, pile in held.items()}
    for _ in range(sum(sizes.values()) - spells.total()):
        place = max(sizes, key=lambda place: (sizes[place] if level else 0, gaps[place]))
        sizes[place] -= 1
        gaps[place] -= 1
    return refill(held, sizes, spells, SpellRanking(), leaving)
