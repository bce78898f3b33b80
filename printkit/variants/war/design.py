"""From a kit's inputs to a campaign: choose and arrange the lands, share out the map, and deal."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

from printkit.cards.card import COLORS, Card, in_color_order
from printkit.decks.deck import MAIN, Deck
from printkit.report import PrintkitError, Problem, counted
from printkit.variants.contract import Setup
from printkit.variants.war.arrange import arrange, opposed_borders
from printkit.variants.war.campaign import Campaign, Pile, Region, spellbook_size
from printkit.variants.war.dealer import deal_permanents, permanent_shortages, strength
from printkit.variants.war.grid import Cell, region_id
from printkit.variants.war.inputs import Inputs, read_inputs
from printkit.variants.war.kit import WarKit
from printkit.variants.war.legality import Fault, color_words, deck_faults, spellbook_faults
from printkit.variants.war.mana_base import basics_wanted, deal_owned_lands, land_shortages
from printkit.variants.war.place_names import place_name
from printkit.variants.war.spellbooks import deal_spellbooks
from printkit.variants.war.stock import Stock
from printkit.variants.war.supply import Shortage
from printkit.variants.war.territories import Territories, place_mages, starting_regions
from printkit.variants.war.top_lands import choose_colors, suit_neighbours, top_colors


def design(setup: Setup[WarKit]) -> Campaign:
    kit, report = setup.kit, setup.report
    inputs = read_inputs(setup)
    borders, stock = inputs.borders, Stock(setup, inputs)
    report.progress(f"Arranging {counted(len(borders), 'region')}")
    lands, choice = _top_lands(setup, inputs, stock)
    colors = {cell: top_colors(land) for cell, land in lands.items()}
    size = (
        spellbook_size(len(borders), len(setup.seats)) if kit.deal.spellbook_size is None else kit.deal.spellbook_size
    )
    _judge_hand_built(setup, inputs, lands, size)
    with report.collecting():
        territories = _territories(setup, inputs)
    to_deal = [cell for cell in borders if cell not in inputs.decks] if inputs.collection is not None else []
    if to_deal and kit.deal.lands < kit.deal.deck_size:
        with report.collecting():
            _check_supply(setup, stock, [colors[cell] for cell in to_deal], [lands[c] for c in choice], len(borders))
    report.stop_if_problems()

    decks = {cell: deck.copies(MAIN) for cell, deck in inputs.decks.items()}
    books = {player: deck.copies(MAIN) for player, deck in inputs.spellbooks.items()}
    spread = None
    if to_deal:
        report.progress(f"Dealing {counted(len(to_deal), 'deck')}")
        dealt, spread = _deal(kit, stock, [colors[cell] for cell in to_deal])
        decks |= dict(zip(to_deal, dealt, strict=True))
    if inputs.collection is not None:
        books |= _spellbooks(setup, inputs, stock, size, in_color_order("".join(colors.values())))
    regions = _regions(setup, inputs, lands, territories, decks)
    players = [seat.name for seat in setup.seats]
    opposed = opposed_borders(colors, borders)
    return Campaign(players, regions, borders, opposed, size, books, frozenset(inputs.spellbooks), spread)


def _top_lands(setup: Setup[WarKit], inputs: Inputs, stock: Stock) -> tuple[dict[Cell, Card], list[Cell]]:
    """Every region's land, and the regions that printkit chose for, in the order of its choice."""
    kit, random = setup.kit, Random(setup.kit.seed)
    lands = dict(inputs.lands)
    lands |= {cell: stock.take_top(colors, random) for cell, colors in inputs.colors.items() if cell not in lands}
    for cell, deck in inputs.decks.items():
        if cell not in lands and (colors := _colors_for(deck, stock)):
            lands[cell] = stock.take_top(colors, random)
    pinned = {cell: top_colors(land) for cell, land in lands.items()}
    free = len(inputs.borders) - len(pinned)
    chosen = choose_colors(stock.top_colors(), free, pinned.values(), kit.seed, all_duals=not stock.invented)
    if len(chosen) < free:
        message = f"The map needs {counted(free - len(chosen), 'more Top Land')}. Add lands, or make the map smaller."
        raise PrintkitError(message, kit.map.lands or kit.collection)
    arranged = arrange(inputs.borders, pinned, chosen, random)
    waiting: dict[str, list[Cell]] = {}
    for cell, colors in arranged.items():
        if cell not in pinned:
            waiting.setdefault(colors, []).append(cell)
    order = [waiting[colors].pop() for colors in chosen]
    if pinned:
        suit_neighbours(arranged, order, inputs.borders, stock.top_colors() - Counter(chosen))
    return lands | {cell: stock.take_top(arranged[cell], random) for cell in order}, order


def _colors_for(deck: Deck, stock: Stock) -> str:
    """The narrowest Top Land to hand that makes a hand-built deck's lands legal."""
    needed = set("".join(top_colors(card) for card in deck.copies(MAIN)))
    options = [colors for colors in +stock.top_colors() if needed and needed <= set(colors)]
    return min(options, key=len, default=in_color_order(needed) if stock.invented and len(needed) < 4 else "")


def _judge_hand_built(setup: Setup[WarKit], inputs: Inputs, lands: Mapping[Cell, Card], size: int) -> None:
    report = setup.report
    faults: list[tuple[Deck, Fault]] = []
    for cell, deck in inputs.decks.items():
        faults += [(deck, f) for f in deck_faults(deck.copies(MAIN), region_id(cell), lands[cell], setup.kit.deal)]
    for player, deck in inputs.spellbooks.items():
        name, book = setup.seats[player].name, deck.copies(MAIN)
        faults += [(deck, fault) for fault in spellbook_faults(book, name)]
        if book.total() != size:
            report.note(f"{name}'s Spellbook has {counted(book.total(), 'card')}; the guide is {size}.", deck.path)
    for deck, (card, reason) in faults:
        report.problem(reason, deck.path, deck.line_of(card) if card else None)


def _territories(setup: Setup[WarKit], inputs: Inputs) -> Territories:
    map, players, regions = setup.kit.map, len(setup.seats), len(inputs.borders)
    each = {"one": 1, "share": max(1, regions * map.share // 100 // players), "all": None}[map.start]
    territories = starting_regions(inputs.borders, players, each, inputs.owners, Random(setup.kit.seed))
    if territories is None:
        raise PrintkitError(
            f'map.start = "{map.start}": this map cannot be split into {players} connected starting areas of equal size'
            f"{' round the pinned owners' * bool(inputs.owners)}. Start with fewer regions, or widen its narrow parts.",
            setup.source.path,
            setup.source.line(("map", "start")),
        )
    return territories


def _check_supply(
    setup: Setup[WarKit], stock: Stock, decks: Sequence[str], choice: Sequence[Card], regions: int
) -> None:
    deal = setup.kit.deal

    def lacking(colors: Sequence[str], box: Pile) -> list[str]:
        short = permanent_shortages(box, colors, deal.deck_size - deal.lands)
        lands = [] if stock.unlimited_basics else land_shortages(box, colors, deal.lands)
        return [_needs(s, "permanent", "castable with") for s in short] + [_needs(s, "land", "making") for s in lands]

    if not (needs := lacking(decks, +stock.box)):
        return
    fixed = list((Counter(decks) - Counter(map(top_colors, choice))).elements())

    def too_many(count: int) -> bool:
        return bool(lacking([*fixed, *map(top_colors, choice[:count])], +stock.box + Counter(choice[count:])))

    free = bisect_left(range(len(choice)), True, key=too_many) - 1
    most = regions - len(choice) + free if free >= 0 else 0
    if most >= len(setup.seats):
        shapes = [(rows, most // rows) for rows in range(max(1, math.isqrt(most // 2)), math.isqrt(most) + 1)]
        rows, columns = max(shapes, key=lambda shape: (math.prod(shape), shape[0]))
        largest = f"The largest map that it can fill has {most} regions: try rows = {rows} and columns = {columns}."
    else:
        largest = f"The largest map that it can fill has {counted(most, 'region')}, too few to play on."
    summary = f"The collection cannot fill this map of {regions} regions. It needs {', and '.join(needs)}. {largest}"
    raise PrintkitError([Problem(summary, str(setup.kit.collection))])


def _needs(shortage: Shortage, noun: str, verb: str) -> str:
    """Named by the fewest colours that between them serve every deck that is short."""
    options = (group for size in range(1, len(COLORS) + 1) for group in combinations(COLORS, size))
    colors = next(group for group in options if all(set(group) & set(deck) for deck in shortage.colors))
    return f"{counted(shortage.cards, f'more {noun}')} {verb} {color_words(''.join(colors), 'or')}"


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
            setup.kit.collection,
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
