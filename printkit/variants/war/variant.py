"""War Magic, as the pipeline sees it."""

from functools import partial

from printkit.report import PrintkitError, counted
from printkit.sheets.board import board_part, by_hand
from printkit.sheets.press import Part
from printkit.sheets.rule_sheet import rules_part
from printkit.variants.contract import Game, Variant
from printkit.variants.setup import Setup, Tables
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.campaign import Campaign
from printkit.variants.war.rules.design import design
from printkit.variants.war.sheets.aids import FIGURES, draw_aids, draw_counters
from printkit.variants.war.sheets.board import draw_map
from printkit.variants.war.sheets.labels import draw_top_lands, labels_part
from printkit.variants.war.sheets.overview import draw_overview
from printkit.variants.war.sheets.pull_lists import draw_pull_lists, draw_return_lists

PARTS = ("map", "overview", "labels", "top-lands", "pull-lists", "return-lists", "counters", "aids", "rules")
TABLES = Tables(range(2, 9), usual=4)


def play(setup: Setup[WarKit]) -> Game:
    kit, players = setup.kit, len(setup.seats)
    if players not in TABLES.sizes:
        message = f"{counted(players, 'player')}: War Magic takes 2 to 8. Add or remove [[players]]."
        raise PrintkitError(message, setup.file.path, setup.file.line(("players",)))
    campaign, side = design(setup), kit.map.square
    size = (campaign.columns * side, campaign.rows * side)
    parts = [
        board_part("map", "Map", size, by_hand(partial(draw_map, campaign, side)), side),
        Part("overview", "Overview", partial(draw_overview, campaign), "Set the game up from this page."),
        labels_part(campaign, kit.labels, setup.file, setup.files),
        Part("top-lands", "Top Lands", partial(draw_top_lands, campaign), "Cut out. Use these in battles.", "card"),
    ]
    if any(region.deck for region in campaign.regions) or any(campaign.spellbooks.values()):
        how = "Lay out one pile for each region and Spellbook, then work down the master list."
        if campaign.loans:
            how = "Lay out one pile for each region and Spellbook. Then each owner works down their own pull list."
        parts.append(Part("pull-lists", "Pull lists", partial(draw_pull_lists, campaign), how))
    if campaign.loans:
        how = "Keep these until the war is over. Each owner then takes back the cards on their list."
        parts.append(Part("return-lists", "Return lists", partial(draw_return_lists, campaign), how))
    how = "Cut along the rows first. Keep each Mage’s strip whole, and fold it to stand."
    parts += [
        Part("counters", "Mages and markers", partial(draw_counters, campaign), how, "card"),
        Part("aids", "Battle chart and record", partial(draw_aids, campaign), "Print more records for a long war."),
        rules_part(kit, FIGURES, _values(kit, campaign), setup.files, setup.report),
    ]
    shared = "The deal is for one table. Every other table needs its own copy of the same cards."
    return Game(campaign.facts(), parts, setup.seats, [_tip(campaign)], [shared] if kit.collection else [])


def _values(kit: WarKit, campaign: Campaign) -> dict[str, object]:
    owned = sorted({sum(region.owner == i for region in campaign.regions) for i in range(len(campaign.players))})
    return {
        "regions": len(campaign.regions),
        "players": len(campaign.players),
        "opposed": len(campaign.opposed),
        "deck_size": kit.deal.deck_size,
        "lands": kit.deal.lands,
        "permanents": kit.deal.deck_size - kit.deal.lands,
        "spellbook": campaign.spellbook_size,
        "mages": kit.map.mages,
        "start": " or ".join(map(str, owned)),
    }


def _tip(campaign: Campaign) -> str:
    borders = f"The map has {counted(len(campaign.opposed), 'opposed border')}."
    if not campaign.strength:
        return f"{borders} Name a collection, and printkit deals the decks too."
    weakest, strongest = campaign.strength
    return f"{borders} Deck strength runs from {weakest:g} to {strongest:g}, a spread of {1 - weakest / strongest:.1%}."


VARIANT = Variant("War Magic", WarKit, PARTS, TABLES, play, file_key="collection")
