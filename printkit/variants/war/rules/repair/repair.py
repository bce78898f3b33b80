"""Find the legal set-up nearest to the recorded one for the kit as it now is, and what to move to reach it."""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec import Struct, structs

from printkit.cards.card import Card
from printkit.saved.record import Moves, reversed_moves
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.card_counts import Pile, SpellPlace
from printkit.variants.war.rules.deal import Deal, Ownership
from printkit.variants.war.rules.fresh_deal import holdings_for, name_regions
from printkit.variants.war.rules.grid import Cell, region_id
from printkit.variants.war.rules.inputs import Inputs
from printkit.variants.war.rules.lending import lend
from printkit.variants.war.rules.map_plan import judge_hand_built, territories_for
from printkit.variants.war.rules.play.position import Position
from printkit.variants.war.rules.repair import instructions
from printkit.variants.war.rules.repair.decks import mended_decks
from printkit.variants.war.rules.repair.kept_barred_cards import note_the_tolerated, put_back_tolerated
from printkit.variants.war.rules.repair.lands import mended_lands
from printkit.variants.war.rules.repair.lenders import Lenders, lenders_of
from printkit.variants.war.rules.repair.players import admit, rename, reseated, successors
from printkit.variants.war.rules.repair.spellbooks import books_before_play, books_in_play
from printkit.variants.war.rules.saved_deal import RequestedSetup
from printkit.variants.war.rules.stock import Stock
from printkit.variants.war.rules.top_lands import top_colors


class SavedCampaign(Struct, frozen=True):
    """The campaign as an earlier build saved it: what the kit asked for, the deal, and any play since."""

    asked: RequestedSetup
    dealt: Deal
    # The state of play, or None until play begins. A repair changes it in place.
    position: Position | None


def repair(
    setup: Setup[WarKit], inputs: Inputs, asked: RequestedSetup, past: SavedCampaign, redeal: Collection[Cell] = ()
) -> tuple[Deal, Moves]:
    """The repaired deal and its moves. `inputs` must be on the recorded map. The decks of `redeal` are dealt afresh."""
    players, position = [seat.name for seat in setup.seats], past.position
    heirs = successors(past.dealt.players, players)
    old = reseated(past.dealt, players, heirs)
    stock = Stock(setup, inputs)
    tolerated = put_back_tolerated(inputs, old.tolerated, stock)
    lands = mended_lands(setup, inputs, stock, old)
    judge_hand_built(setup, inputs, lands)
    setup.report.stop_if_problems()

    lenders = lenders_of(old, "".join(past.asked.collections[:1]), inputs.collections, stock.free)
    kept = {cell: deck for cell, deck in old.decks.items() if cell not in redeal}
    decks = _decks(setup.kit, inputs, stock, lands, kept, lenders)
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
        start = Ownership(owners, Counter({cell: old.start.mages[cell] for cell in owners}))
        new = structs.replace(new, start=start, books=books_in_play(setup, inputs, stock, old, new, position))
        held_after, after = position.held, position.spell_places()
    else:
        follows_new_count = asked.spellbook_size is None and len(past.dealt.players) != len(players)
        resized = follows_new_count or asked.spellbook_size != past.asked.spellbook_size
        books = books_before_play(setup, inputs, stock, old, new, lenders, resized)
        new = structs.replace(new, start=_start(setup, inputs, asked, past, old, heirs), books=books)
        held_before, held_after = old.start, new.start
        before.update(old.books.items())
        after.update(books.items())
    new = structs.replace(new, tolerated=tolerated & new.cards())
    if len(inputs.collections) > 1:
        new = structs.replace(new, loans=lend(inputs.collections, new, stock.free, lenders.standing))
    note_the_tolerated(setup, new.tolerated)
    renamed = [(name, heir) for name, heir in heirs.items() if name != heir]
    piles_before, piles_after = _with_spells(old.decks, before), _with_spells(decks, after)
    swaps = list(instructions.lender_moves(old, new, lenders, in_play=bool(position))) if inputs.collections else []
    forward = [
        *(instructions.takeover(name, heir) for name, heir in renamed),
        *instructions.map_moves(old, new),
        *instructions.card_moves(piles_before, piles_after, instructions.new_lenders(new, lenders)),
        *swaps,
        *instructions.owner_moves(held_before, held_after, old.players),
    ]
    back = [
        *reversed_moves(swaps),
        *instructions.map_moves(new, old),
        *instructions.card_moves(piles_after, piles_before, {}),
        *instructions.owner_moves(held_after, held_before, list(dict.fromkeys(held_before.owners.values()))),
        *(instructions.takeover(heir, name) for name, heir in renamed),
    ]
    return new, Moves(forward, back)


def _decks(
    kit: WarKit, inputs: Inputs, stock: Stock, lands: Mapping[Cell, Card], kept: Mapping[Cell, Pile], lenders: Lenders
) -> dict[Cell, Pile]:
    hand_built = inputs.hand_built_decks()
    if not inputs.collections:
        return hand_built
    colors = {cell: top_colors(land) for cell, land in lands.items() if cell not in hand_built}
    first = {cell: lenders.recalled_from(region_id(cell)) for cell in colors}
    return hand_built | mended_decks(kit, stock, colors, kept, first)


def _with_spells(decks: Mapping[Cell, Pile], spells: Mapping[SpellPlace, Pile]) -> dict[SpellPlace, Pile]:
    places: dict[SpellPlace, Pile] = {cell: decks[cell] for cell in sorted(decks)}
    return places | {place: places.get(place, Counter()) + pile for place, pile in spells.items()}


def _start(
    setup: Setup[WarKit],
    inputs: Inputs,
    asked: RequestedSetup,
    past: SavedCampaign,
    old: Deal,
    heirs: Mapping[str, str],
) -> Ownership:
    """The starting owners and Mages. The map is divided again only if something that decides the areas has changed."""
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
