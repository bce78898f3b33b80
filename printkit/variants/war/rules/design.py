"""From a kit's inputs to a campaign: survey the map, share it out, and deal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from printkit.cards.card import Card, in_color_order
from printkit.decks.deck import MAIN
from printkit.report import counted
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.campaign import Campaign, Pile, Region, spellbook_size
from printkit.variants.war.rules.dealer import deal_permanents, strength
from printkit.variants.war.rules.grid import Cell, region_id
from printkit.variants.war.rules.inputs import Inputs, read_inputs
from printkit.variants.war.rules.lending import lend
from printkit.variants.war.rules.mana_base import basics_wanted, deal_owned_lands
from printkit.variants.war.rules.place_names import place_name
from printkit.variants.war.rules.placing import opposed_borders
from printkit.variants.war.rules.shortfall import fit_or_refuse
from printkit.variants.war.rules.spellbooks import deal_spellbooks
from printkit.variants.war.rules.stock import Stock
from printkit.variants.war.rules.survey import judge_hand_built, survey, territories_for
from printkit.variants.war.rules.territories import Territories, place_mages
from printkit.variants.war.rules.top_lands import oddity, top_colors


def design(setup: Setup[WarKit]) -> Campaign:
    report = setup.report
    inputs = read_inputs(setup)
    report.progress(f"Arranging {counted(len(inputs.borders), 'region')}")
    found = survey(setup, inputs)
    if found.needs:
        with report.collecting():
            setup, inputs = fit_or_refuse(setup, inputs, found.needs)
            found = survey(setup, inputs)
    judge_hand_built(setup, inputs, found.lands)
    with report.collecting():
        territories = territories_for(setup, inputs)
    kit, borders, stock, lands = setup.kit, inputs.borders, found.stock, found.lands
    size = (
        spellbook_size(len(borders), len(setup.seats)) if kit.deal.spellbook_size is None else kit.deal.spellbook_size
    )
    _remark_on_choices(setup, inputs, lands, size)
    report.stop_if_problems()

    colors = {cell: top_colors(land) for cell, land in lands.items()}
    decks = {cell: deck.copies(MAIN) for cell, deck in inputs.decks.items()}
    books = {player: deck.copies(MAIN) for player, deck in inputs.spellbooks.items()}
    spread = None
    if found.to_deal:
        report.progress(f"Dealing {counted(len(found.to_deal), 'deck')}")
        dealt, spread = _deal(kit, stock, [colors[cell] for cell in found.to_deal])
        decks |= dict(zip(found.to_deal, dealt, strict=True))
    if inputs.boxes:
        books |= _spellbooks(setup, inputs, stock, size, in_color_order("".join(colors.values())))
    regions = _regions(setup, inputs, lands, territories, decks)
    players = [seat.name for seat in setup.seats]
    opposed = opposed_borders(colors, borders)
    free = set(stock.basics.values()) if stock.unlimited_basics else set()
    loans = lend(inputs.boxes, regions, books, free) if len(inputs.boxes) > 1 else []
    return Campaign(players, regions, borders, opposed, size, books, frozenset(inputs.spellbooks), spread, loans)


def _remark_on_choices(setup: Setup[WarKit], inputs: Inputs, lands: Mapping[Cell, Card], book_size: int) -> None:
    """What the kit asks for is allowed, but may not be what the group expects."""
    for cell, land in sorted(lands.items()):
        if odd := oddity(land):
            setup.report.note(f"{region_id(cell)}'s Top Land, {land.name}, {odd}. Its defender starts with it in play.")
    for player, deck in inputs.spellbooks.items():
        if (cards := deck.copies(MAIN).total()) != book_size:
            message = f"{setup.seats[player].name}'s Spellbook has {counted(cards, 'card')}; the guide is {book_size}."
            setup.report.note(message, deck.path)


def _deal(kit: WarKit, stock: Stock, colors: Sequence[str]) -> tuple[list[Pile], tuple[float, float]]:
    box = +stock.box
    dealt = deal_permanents(box, colors, kit.deal.deck_size - kit.deal.lands, Random(kit.seed))
    wishes = [basics_wanted(cards, its, kit.deal.lands) for cards, its in zip(dealt, colors, strict=True)]
    if stock.unlimited_basics:
        lands = [Counter({stock.basics[color]: count for color, count in wish.items()}) for wish in wishes]
    else:
        lands = deal_owned_lands(box, colors, wishes)
    strengths = [round(strength(cards), 1) for cards in dealt]
    return [Counter(cards) + its for cards, its in zip(dealt, lands, strict=True)], (min(strengths), max(strengths))


def _spellbooks(setup: Setup[WarKit], inputs: Inputs, stock: Stock, size: int, colors: str) -> dict[int, Pile]:
    players = [player for player in range(len(setup.seats)) if player not in inputs.spellbooks]
    books = deal_spellbooks(+stock.box, len(players), size, colors, Random(setup.kit.seed)) if players else []
    if books and (dealt := books[0].total()) < size:
        setup.report.note(
            f"There are instants and sorceries for Spellbooks of {dealt}, not the {size} that the rules suggest. "
            f"About {(size - dealt) * len(players):,} more would fill them.",
            setup.kit.only_collection,
        )
    return dict(zip(players, books, strict=True))


def _regions(
    setup: Setup[WarKit],
    inputs: Inputs,
    lands: Mapping[Cell, Card],
    territories: Territories,
    decks: Mapping[Cell, Pile],
) -> list[Region]:
    borders, random = inputs.borders, Random(setup.kit.seed)
    owners = {cell: player for player, cells in enumerate(territories) for cell in cells}
    mages: Counter[Cell] = Counter()
    for cells in territories:
        mages += place_mages(cells, owners.keys() - cells, borders, setup.kit.map.mages)
    regions, taken = [], set(inputs.names.values())
    for cell, others in borders.items():
        colors = top_colors(lands[cell])
        name = inputs.names.get(cell) or place_name(colors, taken, random)
        taken.add(name)
        deck, neighbors = decks.get(cell, Counter()), tuple(map(region_id, others))
        regions.append(
            Region(
                cell, name, lands[cell], colors, neighbors, owners.get(cell), mages[cell], deck, cell in inputs.decks
            )
        )
    return regions
