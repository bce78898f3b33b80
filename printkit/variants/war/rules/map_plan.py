"""The map before the deal: its Top Lands, its starting areas, and what the collection lacks to fill it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from random import Random

from msgspec import Struct

from printkit.cards.card import COLORS, Card, in_color_order
from printkit.common.report import PrintkitError, counted
from printkit.decks.deck import MAIN, Deck
from printkit.variants.setup import Setup
from printkit.variants.war.kit import DealOptions, WarKit
from printkit.variants.war.rules.dealer import permanent_shortages
from printkit.variants.war.rules.grid import Cell, region_id
from printkit.variants.war.rules.inputs import Inputs
from printkit.variants.war.rules.land_placement import place_colors
from printkit.variants.war.rules.legality import Fault, color_words, deck_faults, spellbook_faults
from printkit.variants.war.rules.mana_base import land_shortages
from printkit.variants.war.rules.network_flow import Shortage
from printkit.variants.war.rules.stock import Stock
from printkit.variants.war.rules.territories import Territories, redivided, starting_regions
from printkit.variants.war.rules.top_lands import choose_colors, suit_neighbours, top_colors


class MapPlan(Struct, frozen=True):
    # The cards that are left once the Top Lands are taken. If Top Lands are too few, `lands` omits some regions.
    stock: Stock
    lands: dict[Cell, Card]
    to_deal: list[Cell]
    # What the collection lacks, such as "4 more permanents castable with red". Empty if the map can be filled.
    needs: list[str]


def plan_map(setup: Setup[WarKit], inputs: Inputs, arranged: bool = True) -> MapPlan:
    """Choose the Top Lands and find what is short. Without `arranged` they lie in any order, which is much quicker."""
    stock, deal = Stock(setup, inputs), setup.kit.deal
    lands = _top_lands(setup, inputs, stock, arranged)
    to_deal = [cell for cell in inputs.borders if cell not in inputs.decks] if inputs.collections else []
    needs = []
    if len(lands) < len(inputs.borders):
        needs.append(counted(len(inputs.borders) - len(lands), "more Top Land"))
    elif to_deal and deal.lands < deal.deck_size:
        needs += deck_needs(stock, [top_colors(lands[cell]) for cell in to_deal], deal)
    return MapPlan(stock, lands, to_deal, needs)


def deck_needs(stock: Stock, colors: Sequence[str], deal: DealOptions) -> list[str]:
    """What the collection lacks, in words, to fill a deck for each Top Land's colours in `colors`."""
    available = +stock.available
    short = permanent_shortages(available, colors, deal.deck_size - deal.lands)
    needs = [_needs(shortage, "permanent", "castable with") for shortage in short]
    if not stock.unlimited_basics:
        needs += [_needs(shortage, "land", "making") for shortage in land_shortages(available, colors, deal.lands)]
    return needs


def _top_lands(setup: Setup[WarKit], inputs: Inputs, stock: Stock, arranged: bool) -> dict[Cell, Card]:
    kit, random = setup.kit, Random(setup.kit.seed)
    lands = dict(inputs.lands)
    lands |= {cell: stock.take_top(colors, random) for cell, colors in inputs.colors.items() if cell not in lands}
    for cell, deck in inputs.decks.items():
        if cell not in lands and (colors := colors_for(deck, stock)):
            lands[cell] = stock.take_top(colors, random)
    pinned = {cell: top_colors(land) for cell, land in lands.items()}
    free = [cell for cell in inputs.borders if cell not in pinned]
    stock.stretch_to(len(free))
    chosen = choose_colors(stock.top_colors(), len(free), pinned.values(), kit.seed, all_duals=not stock.has_no_lists)
    if len(chosen) < len(free) or not arranged:
        return lands | {cell: stock.take_top(colors, random) for cell, colors in zip(free, chosen, strict=False)}
    placed = place_colors(inputs.borders, pinned, chosen, random)
    waiting: dict[str, list[Cell]] = {}
    for cell, colors in placed.items():
        if cell not in pinned:
            waiting.setdefault(colors, []).append(cell)
    order = [waiting[colors].pop() for colors in chosen]
    if pinned:
        suit_neighbours(placed, order, inputs.borders, stock.top_colors() - Counter(chosen))
    return lands | {cell: stock.take_top(placed[cell], random) for cell in order}


def colors_for(deck: Deck, stock: Stock) -> str:
    """The colours of the available Top Land with fewest colours that makes a hand-built deck's lands legal, or ""."""
    needed = set("".join(top_colors(card) for card in deck.copies(MAIN)))
    options = [colors for colors in +stock.top_colors() if needed and needed <= set(colors)]
    return min(options, key=len, default=in_color_order(needed) if stock.has_no_lists and len(needed) < 4 else "")


def judge_hand_built(setup: Setup[WarKit], inputs: Inputs, lands: Mapping[Cell, Card]) -> None:
    def report(deck: Deck, faults: Iterable[Fault]) -> None:
        for card, reason in faults:
            setup.report.problem(reason, deck.path, deck.line_of(card) if card else None)

    for cell, deck in inputs.decks.items():
        if cell in lands:
            report(deck, deck_faults(deck.copies(MAIN), region_id(cell), lands[cell], setup.kit.deal))
    for player, deck in inputs.spellbooks.items():
        report(deck, spellbook_faults(deck.copies(MAIN), setup.seats[player].name))


def territories_for(setup: Setup[WarKit], inputs: Inputs, before: Territories | None = None) -> Territories:
    """Each player's starting regions, in seat order. As much of `before` is kept as can be."""
    map, borders, everyone = setup.kit.map, inputs.borders, range(len(setup.seats))
    living = [player for player in everyone if player not in inputs.eliminated]
    pinned = {cell: living.index(owner) for cell, owner in inputs.owners.items() if owner in living}
    if inputs.eliminated and len(set(pinned.values())) == len(living):
        # This is a war part-played, whose realms need be neither equal nor in one piece.
        return [{cell for cell in pinned if inputs.owners[cell] == player} for player in everyone]
    each = {"one": 1, "share": max(1, len(borders) * map.share // 100 // len(living)), "all": None}[map.start]
    found = before and redivided(borders, [before[i] for i in living], each, pinned, Random(setup.kit.seed))
    found = found or starting_regions(borders, len(living), each, pinned, Random(setup.kit.seed))
    if found is None:
        pins = " round the pinned owners" if pinned else ""
        raise PrintkitError(
            f'map.start = "{map.start}": this map cannot be split into {len(living)} connected starting areas of '
            f"equal size{pins}. Start with fewer regions, or widen its narrow parts.",
            setup.file.path,
            setup.file.line(("map", "start")),
        )
    return [found[living.index(player)] if player in living else set() for player in everyone]


def _needs(shortage: Shortage, noun: str, verb: str) -> str:
    """A shortage in words, naming the fewest colours that between them serve every deck that is short."""
    options = (group for size in range(1, len(COLORS) + 1) for group in combinations(COLORS, size))
    colors = next(group for group in options if all(set(group) & set(deck) for deck in shortage.colors))
    return f"{counted(shortage.cards, f'more {noun}')} {verb} {color_words(''.join(colors), 'or')}"
