"""A fresh deal from a kit's inputs: plan the map, share it out between the players, and deal the cards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from msgspec import structs

from printkit.cards.card import Card, in_color_order
from printkit.common.report import counted
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.campaign import spellbook_size
from printkit.variants.war.rules.card_counts import Pile
from printkit.variants.war.rules.deal import Deal, Ownership
from printkit.variants.war.rules.dealer import deal_permanents
from printkit.variants.war.rules.grid import Cell
from printkit.variants.war.rules.inputs import Inputs
from printkit.variants.war.rules.lending import lend
from printkit.variants.war.rules.mage_placement import place_mages
from printkit.variants.war.rules.mana_base import basics_wanted, deal_owned_lands
from printkit.variants.war.rules.map_plan import judge_hand_built, plan_map, territories_for
from printkit.variants.war.rules.place_names import place_name
from printkit.variants.war.rules.playtest_fill import filled
from printkit.variants.war.rules.spellbooks import deal_spellbooks
from printkit.variants.war.rules.stock import Stock
from printkit.variants.war.rules.territories import Territories
from printkit.variants.war.rules.too_few_cards import fit_or_refuse
from printkit.variants.war.rules.top_lands import top_colors


def fresh_deal(setup: Setup[WarKit], inputs: Inputs) -> Deal:
    report = setup.report
    report.progress(f"Arranging {counted(len(inputs.borders), 'region')}")
    found = plan_map(setup, inputs)
    if found.needs and setup.kit.cards.playtest and (with_playtest := filled(setup, inputs)):
        inputs, found = with_playtest, plan_map(setup, with_playtest)
    if found.needs:
        with report.collecting():
            setup, inputs = fit_or_refuse(setup, inputs, found.needs)
            found = plan_map(setup, inputs)
    judge_hand_built(setup, inputs, found.lands)
    with report.collecting():
        territories = territories_for(setup, inputs)
    report.stop_if_problems()

    kit, stock, players = setup.kit, found.stock, [seat.name for seat in setup.seats]
    lands = {cell: found.lands[cell] for cell in inputs.borders}
    decks, books = inputs.hand_built_decks(), inputs.hand_built_books(players)
    if found.to_deal:
        report.progress(f"Dealing {counted(len(found.to_deal), 'deck')}")
        piles = deal_decks(kit, stock, [top_colors(lands[cell]) for cell in found.to_deal])
        decks |= dict(zip(found.to_deal, piles, strict=True))
    if inputs.collections:
        books |= deal_books(setup, +stock.available, [name for name in players if name not in books], lands)
    names, start = name_regions(lands, inputs.names, kit.seed), holdings_for(setup, inputs, territories)
    dealt = Deal(kit.seed, players, lands, names, start, decks, books, [], Counter())
    return (
        structs.replace(dealt, loans=lend(inputs.collections, dealt, stock.free))
        if len(inputs.collections) > 1
        else dealt
    )


def book_guide(kit: WarKit, regions: int, players: int) -> int:
    return spellbook_size(regions, players) if kit.deal.spellbook_size is None else kit.deal.spellbook_size


def map_colors(lands: Mapping[Cell, Card]) -> str:
    return in_color_order("".join(map(top_colors, lands.values())))


def deal_decks(kit: WarKit, stock: Stock, colors: Sequence[str]) -> list[Pile]:
    """Deal a Region deck for each Top Land's colours in `colors`. There must be no shortage."""
    available = +stock.available
    dealt = deal_permanents(available, colors, kit.deal.deck_size - kit.deal.lands, Random(kit.seed))
    wishes = [basics_wanted(cards, its, kit.deal.lands) for cards, its in zip(dealt, colors, strict=True)]
    if stock.unlimited_basics:
        lands = [Counter({stock.basics[color]: count for color, count in wish.items()}) for wish in wishes]
    else:
        lands = deal_owned_lands(available, colors, wishes)
    return [Counter(cards) + its for cards, its in zip(dealt, lands, strict=True)]


def deal_books(
    setup: Setup[WarKit], available: Pile, players: Sequence[str], lands: Mapping[Cell, Card]
) -> dict[str, Pile]:
    if not players:
        return {}
    size = book_guide(setup.kit, len(lands), len(setup.seats))
    books = deal_spellbooks(available, len(players), size, map_colors(lands), Random(setup.kit.seed))
    note_short_books(setup, books[0].total(), size, len(players))
    return dict(zip(players, books, strict=True))


def note_short_books(setup: Setup[WarKit], possible: int, size: int, books: int) -> None:
    if possible < size:
        setup.report.note(
            f"There are instants and sorceries for Spellbooks of {possible}, not the {size} that the rules suggest. "
            f"About {(size - possible) * books:,} more would fill them.",
            setup.kit.only_collection,
        )


def holdings_for(
    setup: Setup[WarKit], inputs: Inputs, territories: Territories, before: Ownership | None = None
) -> Ownership:
    """The starting owners and Mages. A Mage from `before` stays where it stood if that region is still its player's."""
    owners = {cell: seat.name for seat, cells in zip(setup.seats, territories, strict=True) for cell in cells}
    mages: Counter[Cell] = Counter()
    for seat, cells in zip(setup.seats, territories, strict=True):
        standing = before.camps(seat.name) if before else Counter()
        mages += place_mages(cells, owners.keys() - cells, inputs.borders, setup.kit.map.mages, standing)
    return Ownership(owners, mages)


def name_regions(lands: Mapping[Cell, Card], given: Mapping[Cell, str], seed: int) -> dict[Cell, str]:
    names, taken, random = {}, set(given.values()), Random(seed)
    for cell, land in lands.items():
        names[cell] = given.get(cell) or place_name(top_colors(land), taken, random)
        taken.add(names[cell])
    return names
