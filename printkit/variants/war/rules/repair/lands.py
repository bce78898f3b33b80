"""Repair Top Lands. Each stays unless a pin overrules it or the collection has lost it; a like one then replaces it."""

from collections import Counter
from random import Random

from printkit.cards.card import Card
from printkit.cards.mana import castable
from printkit.common.report import PrintkitError
from printkit.decks.deck import MAIN
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.card_counts import Pile, together
from printkit.variants.war.rules.deal import Deal
from printkit.variants.war.rules.dealer import dealable
from printkit.variants.war.rules.grid import Cell, region_id
from printkit.variants.war.rules.inputs import Inputs
from printkit.variants.war.rules.land_placement import clashes
from printkit.variants.war.rules.map_plan import colors_for
from printkit.variants.war.rules.stock import Stock
from printkit.variants.war.rules.top_lands import top_colors


def mended_lands(setup: Setup[WarKit], inputs: Inputs, stock: Stock, old: Deal) -> dict[Cell, Card]:
    """Every region's Top Land after the repair. The lands are taken out of `stock`."""
    lands, random = dict(inputs.lands), Random(setup.kit.seed)
    bound = [cell for cell in inputs.borders if cell in inputs.colors or cell in inputs.decks]
    for cell in dict.fromkeys([*bound, *inputs.borders]):
        land = old.lands[cell]
        if cell not in lands and _suits(inputs, cell, land) and stock.keep_top(land, cell in inputs.colors):
            lands[cell] = land
    for cell in (cell for cell in bound if cell not in lands):
        givers = [other for other in lands if other not in bound and other not in inputs.lands]
        givers = [other for other in givers if _suits(inputs, cell, lands[other])]
        if spare := _best_spare(setup, inputs, stock, old, lands, cell):
            lands[cell] = spare
        elif givers:
            lands[cell] = lands.pop(min(givers, key=lambda other: len(top_colors(lands[other]))))
        elif colors := inputs.colors.get(cell) or colors_for(inputs.decks[cell], stock):
            lands[cell] = stock.take_top(colors, random)
        else:
            # No land makes this hand-built deck legal. Its cards are judged against the region's old Top Land.
            lands[cell] = old.lands[cell]
    for cell in (cell for cell in inputs.borders if cell not in lands):
        stock.stretch_to(1)
        if not (spare := _best_spare(setup, inputs, stock, old, lands, cell)):
            message = f"{region_id(cell)} can no longer have {old.lands[cell].name}, and no other Top Land is left."
            remedy = "List one more, or pin one under [regions]."
            raise PrintkitError(f"{message} {remedy}", setup.kit.map.lands or setup.kit.only_collection)
        lands[cell] = spare
    return {cell: lands[cell] for cell in inputs.borders}


def _suits(inputs: Inputs, cell: Cell, land: Card) -> bool:
    colors = top_colors(land)
    if cell in inputs.colors:
        return colors == inputs.colors[cell]
    needed = "".join(map(top_colors, inputs.decks[cell].copies(MAIN))) if cell in inputs.decks else ""
    return bool(colors) and set(needed) <= set(colors)


def _best_spare(
    setup: Setup[WarKit], inputs: Inputs, stock: Stock, old: Deal, lands: dict[Cell, Card], cell: Cell
) -> Card | None:
    """The spare Top Land that disturbs the region's deck least, taken out of `stock`. None if no spare suits."""
    options = [land for land in +stock.tops if _suits(inputs, cell, land)]
    if not options:
        return None
    dealt = {other: deck for other, deck in old.decks.items() if other not in inputs.decks}
    deck, spare = dealt.get(cell, Counter()), stock.available - together(dealt.values())
    size = setup.kit.deal.deck_size - setup.kit.deal.lands if deck else 0
    beside = [top_colors(lands[other]) for other in inputs.borders[cell] if other in lands]
    before, ranks = top_colors(old.lands[cell]), {}
    for colors in set(map(top_colors, options)):
        staying = _castable(deck, colors) + _legal_lands(deck, colors)
        short = max(0, size - _castable(deck, colors) - _castable(spare, colors))
        ranks[colors] = (colors != before, short, -staying, clashes(colors, beside), len(colors))
    best = min(options, key=lambda land: (ranks[top_colors(land)], not (spare[land] or land in stock.free), land.name))
    stock.keep_top(best)
    return best


def _castable(pile: Pile, colors: str) -> int:
    return sum(count for card, count in pile.items() if dealable(card) and castable(card.front.cost, colors))


def _legal_lands(pile: Pile, colors: str) -> int:
    return sum(count for card, count in pile.items() if top_colors(card) and set(top_colors(card)) <= set(colors))
