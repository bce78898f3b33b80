"""Repair Region decks, keeping them as they were sleeved as far as the collection and their Top Lands allow."""

from collections import Counter
from collections.abc import Mapping

from printkit.common import limits
from printkit.common.remedies import give, set_key
from printkit.common.report import PrintkitError
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.card_counts import Pile, lands_in, only, together
from printkit.variants.war.rules.dealer import dealable
from printkit.variants.war.rules.fresh_deal import deal_decks
from printkit.variants.war.rules.grid import Cell
from printkit.variants.war.rules.map_plan import deck_needs
from printkit.variants.war.rules.network_flow import NotEnoughCards
from printkit.variants.war.rules.repair.refill import refill
from printkit.variants.war.rules.repair.replacement_ranking import LandRanking, PermanentRanking, colors_made
from printkit.variants.war.rules.stock import Stock


def mended_decks(
    kit: WarKit, stock: Stock, colors: Mapping[Cell, str], held: Mapping[Cell, Pile], first: Mapping[Cell, Pile]
) -> dict[Cell, Pile]:
    """A legal deck for each region in `colors`. Where copies are too few, those in `first` leave their decks first."""
    new = [cell for cell in colors if cell not in held]
    try:
        decks = _mended(kit, stock, {cell: its for cell, its in colors.items() if cell in held}, held, first)
        if not new:
            return decks
        rest, wanted = stock.without(together(decks.values())), [colors[cell] for cell in new]
        if deck_needs(rest, wanted, kit.deal):
            return _mended(kit, stock, colors, held, first)
        return decks | dict(zip(new, deal_decks(kit, rest, wanted), strict=True))
    except NotEnoughCards:
        needs = ", and ".join(deck_needs(stock, list(colors.values()), kit.deal))
        fill = [] if kit.cards.playtest else [set_key("To print what is gone, use {}.", "cards.playtest", True)]
        raise PrintkitError(
            f"The collection can no longer fill the decks of this map. It needs {needs}. Add cards, or set a smaller "
            "deal.deck_size.",
            kit.only_collection,
            remedies=[*fill, give("Before play has begun, {} chooses the map's lands again.", "--redraw")],
        ) from None


def _mended(
    kit: WarKit, stock: Stock, colors: Mapping[Cell, str], held: Mapping[Cell, Pile], first: Mapping[Cell, Pile]
) -> dict[Cell, Pile]:
    deal = kit.deal
    lands = {cell: lands_in(held.get(cell, Counter())) for cell in colors}
    permanents = {cell: held.get(cell, Counter()) - lands[cell] for cell in colors}
    # A deck whose lands stay as they are should get cards that those lands can cast.
    mana = {cell: colors_made(lands[cell]) for cell in colors}
    mana = {cell: its if its and set(its) <= set(colors[cell]) else colors[cell] for cell, its in mana.items()}
    sizes = dict.fromkeys(colors, deal.deck_size - deal.lands)
    permanents = refill(permanents, sizes, only(+stock.available, dealable), PermanentRanking(colors, mana), first)
    available = lands_in(+stock.available)
    if stock.unlimited_basics:
        # Other lands may stay where they are, but only basics are put in.
        available = (available & together(lands.values())) | Counter(dict.fromkeys(stock.free, limits.COLLECTION_CARDS))
    lands = refill(
        lands, dict.fromkeys(colors, deal.lands), available, LandRanking(colors, permanents, deal.lands), first
    )
    return {cell: permanents[cell] + lands[cell] for cell in colors}
