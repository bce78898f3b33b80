"""Playtest cards that make up for what a collection lacks. Each is another copy of a card that the group has."""

from collections import Counter
from heapq import nsmallest
from random import Random

from msgspec import structs

from printkit.cards.mana import castable
from printkit.common.report import PrintkitError
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.card_counts import Pile, in_name_order, only, together
from printkit.variants.war.rules.deal import Deal
from printkit.variants.war.rules.dealer import dealable, permanent_shortages
from printkit.variants.war.rules.inputs import Inputs
from printkit.variants.war.rules.mana_base import land_shortages
from printkit.variants.war.rules.map_plan import MapPlan, plan_map
from printkit.variants.war.rules.owned_collections import pooled
from printkit.variants.war.rules.top_lands import top_colors

# A collection that lacks more than this share of the Region decks' cards is more than a little short.
MOST_FILLED = 0.25


def filled(setup: Setup[WarKit], inputs: Inputs) -> Inputs | None:
    """The inputs with enough playtest cards added to fill the map, or None if that would take too many."""
    deal, random = setup.kit.deal, Random(setup.kit.seed)
    try:
        while (found := plan_map(setup, inputs, arranged=False)).needs:
            per_deck = deal.deck_size - deal.lands if found.stock.unlimited_basics else deal.deck_size
            more = _some_of_what_is_short(setup, found, random)
            inputs = structs.replace(inputs, playtest=inputs.playtest + more)
            if not more or inputs.playtest.total() > MOST_FILLED * per_deck * len(found.to_deal):
                return None
    except PrintkitError:
        return None
    return inputs


def lacking(setup: Setup[WarKit], inputs: Inputs, dealt: Deal) -> Pile:
    """The copies in the dealt decks and Spellbooks that no collection has."""
    built_decks, built_books = inputs.hand_built_decks(), inputs.hand_built_books(dealt.players)
    piles = [deck for cell, deck in dealt.decks.items() if cell not in built_decks]
    piles += [book for name, book in dealt.books.items() if name not in built_books]
    spoken_for = together([*built_decks.values(), *built_books.values(), Counter(dealt.lands.values())])
    short = together(piles) - (pooled(inputs.collections) - spoken_for)
    return only(short, lambda card: setup.kit.deal.basics == "owned" or not card.is_basic_land)


def _some_of_what_is_short(setup: Setup[WarKit], found: MapPlan, random: Random) -> Pile:
    """Playtest cards for half of each shortage. Only half, since a card for one deck may free others for the next."""
    deal, available = setup.kit.deal, +found.stock.available
    more: Pile = Counter()
    if not found.lands.keys() >= {*found.to_deal}:
        return more
    colors = [top_colors(found.lands[cell]) for cell in found.to_deal]
    permanents = in_name_order(filter(dealable, available))
    for shortage in permanent_shortages(available, colors, deal.deck_size - deal.lands):
        suitable = [card for card in permanents if any(castable(card.front.cost, its) for its in shortage.colors)]
        # The cards of which there are fewest, so that decks stay varied.
        more.update(nsmallest(-(-shortage.cards // 2), suitable, key=lambda card: (available[card], random.random())))
    for shortage in [] if found.stock.unlimited_basics else land_shortages(available, colors, deal.lands):
        basics = [found.stock.basics[color] for color in dict.fromkeys("".join(shortage.colors))]
        more.update(basics[number % len(basics)] for number in range(-(-shortage.cards // 2)))
    return more
