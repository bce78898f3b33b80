"""War Magic, as the pipeline sees it."""

from collections.abc import Mapping
from functools import partial

from printkit.common.remedies import run
from printkit.common.report import PrintkitError, Problem, counted
from printkit.sheets.part import Part
from printkit.sheets.rule_sheet import rules_part
from printkit.variants.contract import Game, Variant
from printkit.variants.setup import Setup, TableSizes
from printkit.variants.war.kit import WarKit
from printkit.variants.war.map_editing import PAINTABLE
from printkit.variants.war.rules.campaign import Campaign
from printkit.variants.war.rules.campaign_step import campaign_step
from printkit.variants.war.rules.card_counts import together
from printkit.variants.war.sheets.aids import aids
from printkit.variants.war.sheets.board import map_part
from printkit.variants.war.sheets.counters import counters
from printkit.variants.war.sheets.figures import figures
from printkit.variants.war.sheets.labels import labels_part
from printkit.variants.war.sheets.map_art import Geography
from printkit.variants.war.sheets.map_geometry import DECK_SIDE, marker_side
from printkit.variants.war.sheets.overview import overview
from printkit.variants.war.sheets.pull_lists import pull_lists, return_lists
from printkit.variants.war.sheets.spell_log import log
from printkit.variants.war.sheets.table_fit import map_size_for
from printkit.variants.war.sheets.top_lands import top_lands

PARTS = ("map", "overview", "labels", "top-lands", "pull-lists", "return-lists", "counters", "aids", "log", "rules")
TABLES = TableSizes(range(2, 9), usual=4)
USUAL_LIFE = 20
_DECKS_ON_THE_MAP = "Put each Region deck on its region, over the keep and clear of the name."
_DECKS_IN_A_BOX = "Its regions are too small for decks, so stand the Region decks in a box, in order of id."
_UNPULLED = "Skip a Region deck that is not pulled yet, and keep its new slip. Its cards are still in the collection."
_PULL_ALL = "Beforehand, sort the cards into Region decks and Spellbooks by the pull lists, and label each deck."
_PULL_NEEDED = (
    "Pull the Spellbooks by the master list. Pull and label a Region deck, by its slip, when a battle first needs it. "
    "Until then its place holds just its spells."
)


def play(setup: Setup[WarKit]) -> Game:
    kit, players = setup.kit, len(setup.seats)
    if players not in TABLES.sizes:
        message = f"{counted(players, 'player')}: War Magic takes 2 to 8. Add or remove [[players]]."
        raise PrintkitError(message, setup.file.path, setup.file.line(("players",)))
    stepped, life = campaign_step(setup), kit.life or USUAL_LIFE
    campaign = stepped.campaign
    chart = map_size_for(setup, campaign.columns, campaign.rows)
    texts = _top_land_texts(setup, campaign)
    parts = [
        map_part(Geography.of(campaign, campaign.seed), chart),
        Part("overview", "Overview", partial(overview, campaign), "Set the game up from this page.", urgent=True),
        labels_part(campaign, kit.labels, setup.file, setup.files),
        Part(
            "top-lands",
            "Top Lands",
            partial(top_lands, campaign, texts),
            "Cut out, and sleeve like the decks: they are shuffled in for battles.",
            "card",
        ),
    ]
    books = [*campaign.spellbooks.values(), *campaign.dealt_books.values()]
    if any(books) or any(region.deck for region in campaign.regions):
        how = f"Lay out one pile for each {'region and ' if campaign.pulls_all else ''}Spellbook. Then "
        how += "each owner works down their own pull list." if campaign.loans else "work down the master list."
        parts.append(Part("pull-lists", "Pull lists", partial(pull_lists, campaign), how))
    if campaign.loans:
        how = "Keep these until the war is over. Each owner then takes back the cards on their list."
        parts.append(Part("return-lists", "Return lists", partial(return_lists, campaign), how, optional=True))
    how = "Cut along the rows first. Keep each Mage’s strip whole, and fold it to stand."
    pieces = partial(counters, campaign, kit.map.mages, marker_side(chart.side))
    spell_log = partial(log, campaign, kit.deal.deck_size)
    parts += [
        Part("counters", "Mages and markers", pieces, how, "card"),
        Part("aids", "Battle chart and record", partial(aids, campaign, life), "Print more records for a long war."),
        Part("log", "Spell log and packing list", spell_log, "Keep these in the box.", urgent=True),
        rules_part(kit, figures(), _values(kit, campaign, life, chart.side), setup.files, setup.report),
    ]
    shared = "The deal is for one table. Every other table needs its own copy of the same cards."
    board = dict(zip(("width", "height"), (round(side, 2) for side in chart.size), strict=True))
    return Game(
        campaign.facts() | {"board": board},
        parts,
        setup.seats,
        [*map(Problem, _tips(campaign, stepped.playtest.total())), *_tip_for_missing(texts)],
        [Problem(shared)] if kit.collection else [],
        stepped.saved_state,
        stepped.moves,
        about_moves=_UNPULLED if any(region.is_unpulled for region in campaign.regions) else "",
        step=stepped.step,
        state=stepped.state,
        playtest=stepped.playtest,
    )


def _top_land_texts(setup: Setup[WarKit], campaign: Campaign) -> dict[str, str]:
    """Each nonbasic Top Land's rules text, by name. Scryfall is asked for missing text only with playtest cards."""
    lands = {region.land.name: region.land for region in campaign.regions if not region.land.is_basic_land}
    found = setup.library.find(lands, with_text=True) if setup.kit.cards.playtest else {}
    return {name: (found.get(name) or land).front.text for name, land in lands.items()}


def _tip_for_missing(texts: Mapping[str, str]) -> list[Problem]:
    remedy = run("To print each land's whole text on its spare Top Land, {}.", "cards sync")
    return [] if all(texts.values()) else [Problem("", remedies=(remedy,))]


def _values(kit: WarKit, campaign: Campaign, life: int, side: float) -> dict[str, object]:
    owned = sorted(set(campaign.starting_sizes) - {0} or {0})
    return {
        "regions": len(campaign.regions),
        "players": len(campaign.players),
        "opposed": len(campaign.opposed),
        "deck_size": kit.deal.deck_size,
        "lands": kit.deal.lands,
        "permanents": kit.deal.deck_size - kit.deal.lands,
        "spellbook": campaign.spellbook_size,
        "life": life,
        "pulling": _PULL_ALL if campaign.pulls_all or not kit.collection else _PULL_NEEDED,
        "decks": _DECKS_ON_THE_MAP if side >= DECK_SIDE else _DECKS_IN_A_BOX,
        "mages": kit.map.mages,
        "start": " or ".join(map(str, owned)),
    }


def _tips(campaign: Campaign, playtest_cards: int) -> list[str]:
    tips = [_about_the_deal(campaign)]
    if playtest_cards:
        tips.append(f"Add the {counted(playtest_cards, 'playtest card')} to the collection before you pull from it.")
    if (piles := campaign.first_piles()) and not campaign.evening:
        cards = counted(together(piles).total(), "card")
        later = "" if campaign.pulls_all else " Each Region deck waits until a battle needs it."
        tips.append(f"Before the first turn, pull {cards} into {counted(len(piles), 'pile')}.{later}")
    return tips


def _about_the_deal(campaign: Campaign) -> str:
    borders = f"The map has {counted(len(campaign.opposed), 'opposed border')}."
    if not campaign.strength:
        return f"{borders} Name a collection, and printkit deals the decks too."
    return f"{borders} The decks are evened out by mana cost, creature size and keywords, but not by rules text."


VARIANT = Variant(
    "War Magic", WarKit, PARTS, TABLES, play, file_key="collection", has_campaign=True, paintable=PAINTABLE
)
