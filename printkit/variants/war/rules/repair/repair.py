"""From the recorded set-up and the kit as it now is, to the nearest legal set-up and what to move to reach it."""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec import Struct, structs

from printkit.decks.deck import MAIN
from printkit.report import counted, listed_briefly
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.boxes import pooled
from printkit.variants.war.rules.campaign import Pile, together
from printkit.variants.war.rules.dealt import Dealt, Holdings
from printkit.variants.war.rules.design import book_guide, holdings_for, name_regions
from printkit.variants.war.rules.grid import Cell, region_id
from printkit.variants.war.rules.inputs import Inputs
from printkit.variants.war.rules.lending import lend
from printkit.variants.war.rules.play.position import Position
from printkit.variants.war.rules.repair import instructions
from printkit.variants.war.rules.repair.books import SpellPlace, as_dealt, level_books, relisted, spells_in_play
from printkit.variants.war.rules.repair.decks import mended_decks
from printkit.variants.war.rules.repair.lands import mended_lands
from printkit.variants.war.rules.repair.lenders import Lenders, lenders_of
from printkit.variants.war.rules.repair.players import admit, rename, reseated, successors
from printkit.variants.war.rules.saved import Asked
from printkit.variants.war.rules.stock import Stock
from printkit.variants.war.rules.survey import judge_hand_built, territories_for
from printkit.variants.war.rules.top_lands import top_colors


class Recalled(Struct, frozen=True):
    """What an earlier build left."""

    asked: Asked
    dealt: Dealt
    # None until play begins. A repair changes it in place.
    position: Position | None


def repair(
    setup: Setup[WarKit], inputs: Inputs, asked: Asked, past: Recalled, redeal: Collection[Cell] = ()
) -> tuple[Dealt, list[str]]:
    """`inputs` must be on the recorded map. The decks of `redeal` are dealt afresh."""
    players, position = [seat.name for seat in setup.seats], past.position
    heirs = successors(past.dealt.players, players)
    old = reseated(past.dealt, players, heirs)
    moves = [f"{new} takes over the regions and cards of {name}." for name, new in heirs.items() if name != new]
    stock = Stock(setup, inputs)
    tolerated = _tolerated(inputs, old.tolerated, stock)
    lands = mended_lands(setup, inputs, stock, old)
    judge_hand_built(setup, inputs, lands)
    setup.report.stop_if_problems()

    lenders = lenders_of(old, "".join(past.asked.collections[:1]), inputs.boxes, stock.free)
    decks = {cell: deck.copies(MAIN) for cell, deck in inputs.decks.items()}
    if inputs.boxes:
        colors = {cell: top_colors(land) for cell, land in lands.items() if cell not in decks}
        held = {cell: deck for cell, deck in old.decks.items() if cell not in redeal}
        first = {cell: lenders.recalled_from(region_id(cell)) for cell in colors}
        decks |= mended_decks(setup.kit, stock, colors, held, first)
    kept_names = {cell: name for cell, name in old.names.items() if name not in inputs.names.values()}
    names = name_regions(lands, kept_names | inputs.names, old.seed)
    new = structs.replace(old, players=players, lands=lands, names=names, decks=decks, loans=[])

    before: dict[SpellPlace, Pile] = {}
    after: dict[SpellPlace, Pile] = {}
    if position:
        rename(position, heirs)
        held_before, before = position.held.copied(), position.spell_places()
        position.names = names
        admit(setup, position, asked.eliminated, inputs.borders)
        owners = {cell: name for cell, name in old.start.owners.items() if name in players}
        start = Holdings(owners, Counter({cell: old.start.mages[cell] for cell in owners}))
        new = structs.replace(new, start=start, books=_books_in_play(setup, inputs, stock, old, new, position))
        held_after, after = position.held, position.spell_places()
    else:
        resized = len(past.dealt.players) != len(players) and asked.spellbook_size is None
        resized = resized or asked.spellbook_size != past.asked.spellbook_size
        books = _books_before_play(setup, inputs, stock, old, new, lenders, resized)
        new = structs.replace(new, start=_start(setup, inputs, asked, past, old, heirs), books=books)
        held_before, held_after = old.start, new.start
        before.update(old.books.items())
        after.update(books.items())
    new = structs.replace(new, tolerated=tolerated & new.cards())
    if len(inputs.boxes) > 1:
        new = structs.replace(new, loans=lend(inputs.boxes, new, stock.free, lenders.standing))
    _note_the_tolerated(setup, new.tolerated)
    moves += instructions.map_moves(old, new)
    whose = instructions.new_lenders(new, lenders)
    moves += instructions.card_moves(_with(old.decks, before), _with(decks, after), whose)
    moves += instructions.lender_moves(old, new, lenders, in_play=bool(position)) if inputs.boxes else []
    moves += instructions.owner_moves(held_before, held_after, old.players)
    return new, moves


def _with(decks: Mapping[Cell, Pile], spells: Mapping[SpellPlace, Pile]) -> dict[SpellPlace, Pile]:
    places: dict[SpellPlace, Pile] = {cell: decks[cell] for cell in sorted(decks)}
    return places | {place: places.get(place, Counter()) + pile for place, pile in spells.items()}


def _tolerated(inputs: Inputs, dealt: Pile, stock: Stock) -> Pile:
    """Put back in `stock` what older rules dealt and today's leave out, unless the kit itself excludes it."""
    if not dealt:
        return Counter()
    exclusions, owned = inputs.exclusions, pooled(inputs.boxes)
    listed = together(Counter({ln.card: ln.entry.count}) for box in inputs.boxes for ln in box.listing.lines if ln.card)
    extra = listed - (owned - exclusions.left_out(owned)) & dealt
    extra = Counter({card: n for card, n in extra.items() if exclusions.excluded.isdisjoint((card, card.barred))})
    stock.box.update(extra)
    return extra


def beyond_todays_rules(inputs: Inputs, dealt: Dealt) -> Pile:
    """The copies in an inherited deal that today's dealer would not have had."""
    owned = pooled(inputs.boxes)
    return dealt.cards() - (owned - inputs.exclusions.left_out(owned))


def _note_the_tolerated(setup: Setup[WarKit], cards: Pile) -> None:
    if cards:
        names = listed_briefly(sorted(card.name for card in cards), 8)
        setup.report.note(
            f"Kept {counted(cards.total(), 'card')} that an older printkit dealt, and this one would not: {names}. "
            "To replace any, name it in deal.exclude.",
            setup.kit.only_collection,
        )


def _hand_built(inputs: Inputs, new: Dealt) -> dict[str, Pile]:
    return {new.players[player]: deck.copies(MAIN) for player, deck in inputs.spellbooks.items()}


def _books_before_play(
    setup: Setup[WarKit], inputs: Inputs, stock: Stock, old: Dealt, new: Dealt, lenders: Lenders, resized: bool
) -> dict[str, Pile]:
    books = _hand_built(inputs, new)
    if not inputs.boxes:
        return books
    first = {name: lenders.recalled_from(player) for player, name in enumerate(new.players) if name not in books}
    return books | level_books(setup, +stock.box, new.lands, list(first), old.books, resized, first)


def _books_in_play(
    setup: Setup[WarKit], inputs: Inputs, stock: Stock, old: Dealt, new: Dealt, position: Position
) -> dict[str, Pile]:
    """Mends the position's spells, and returns the books as dealt."""
    books = _hand_built(inputs, new)
    today = {at: pile for at, pile in position.spell_places().items() if not isinstance(at, str) or at in new.players}
    for name, book in books.items():
        relisted(today, name, old.books.get(name, Counter()), book)
    dealt = {name: old.books.get(name, Counter()) for name in new.players if name not in books}
    if inputs.boxes:
        guide, listed = book_guide(setup.kit, len(new.lands), len(new.players)), together(books.values())
        newcomers = {name: guide for name in dealt if name not in today}
        today = spells_in_play(+stock.box + listed, new.lands, today, newcomers)
        books |= as_dealt(dealt, today, listed)
    else:
        # With no collection to check them against, the spells are whatever play has made them.
        books |= {name: book for name, book in dealt.items() if name in today}
    position.books = {place: pile for place, pile in today.items() if isinstance(place, str)}
    position.spells = {place: pile for place, pile in today.items() if not isinstance(place, str)}
    return books


def _start(
    setup: Setup[WarKit], inputs: Inputs, asked: Asked, past: Recalled, old: Dealt, heirs: Mapping[str, str]
) -> Holdings:
    """The areas are looked at again only if something that decides them has changed."""
    was, players = past.asked, [seat.name for seat in setup.seats]
    territories = [old.start.realm(name) for name in players]
    eliminated = {heirs.get(name) for name in was.eliminated}
    unchanged = (
        len(past.dealt.players) == len(players)
        and (was.start, was.share, eliminated) == (asked.start, asked.share, set(asked.eliminated))
        and all(cell in territories[owner] for cell, owner in inputs.owners.items())
        and all(bool(cells) != (player in inputs.eliminated) for player, cells in enumerate(territories))
    )
    if not unchanged or (inputs.eliminated and was.owners != asked.owners):
        territories = territories_for(setup, inputs, territories)
    return holdings_for(setup, inputs, territories, old.start)
