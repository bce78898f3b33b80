"""The variant that the build pipeline runs for Tactics."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec import structs

from printkit.common.report import PrintkitError
from printkit.decks.seats import Seat, has_commanders, starting_life
from printkit.kit.lengths import describe
from printkit.sheets.part import Part, paper_of
from printkit.sheets.rule_sheet import rule_sheet
from printkit.sheets.rule_text import Rule, commander_section, load_rules, with_section
from printkit.sheets.stat_card_parts import card_parts
from printkit.variants.contract import Game, Variant
from printkit.variants.setup import Setup, TableSizes
from printkit.variants.tactics.aids import aids
from printkit.variants.tactics.counters import SMALLEST_COUNTER, counter_parts
from printkit.variants.tactics.deck_sheets import deck_sheets
from printkit.variants.tactics.figures import figures
from printkit.variants.tactics.kit import TacticsKit
from printkit.variants.tactics.map_choice import fitted_size, with_derived_keys
from printkit.variants.tactics.map_editing import PAINTABLE
from printkit.variants.tactics.map_parts import MapParts, loose_terrain, map_parts
from printkit.variants.tactics.sets import with_sets
from printkit.variants.tactics.stat_cards import card_style, stats_of
from printkit.variants.tactics.tray import trays

PARTS = (
    "mat",
    "cards",
    "strips",
    "deck-sheets",
    "trays",
    "counters",
    "generic-counters",
    "aids",
    "planning-map",
    "terrain-tiles",
    "rules",
)
TABLES = TableSizes(range(2, 17), usual=2)
_CUT_AIDS = "Cut the panels apart, and glue the ruler’s strips end to end."
_TAX = Rule(text="The tax is mana spent. It does not change mana value, so it adds no ability range.", ruling=True)
_COUNTING = {
    "diagonal": "A diagonal step counts as 1, so range n covers a square 2n+1 wide, and a land’s zone is nine squares.",
    "orthogonal": "This kit allows no diagonal steps, so zones are diamonds and a land’s is five squares.",
}


def play(setup: Setup[TacticsKit]) -> Game:
    kit, mat = setup.kit, setup.kit.map
    if len(setup.seats) > TABLES.sizes[-1]:
        raise PrintkitError(f"{len(setup.seats)} players: the limit at one mat is {TABLES.sizes[-1]}. Use an [event].")
    if mat.square < SMALLEST_COUNTER:
        setup.report.note("These squares are too small for readable counters, which will overhang them.")
    ground = map_parts(setup)
    life = starting_life(kit, setup.seats)
    values = {
        **ground.values,
        "life": life,
        "columns": mat.columns,
        "rows": mat.rows,
        "square": describe(mat.square),
        "counting": _COUNTING[mat.distance],
    }
    parts = [
        *ground.parts,
        Part("aids", "Player aids", partial(aids, mat, setup.seats, life), _CUT_AIDS, "card", shared=True),
        *_rules(setup, ground, life, values),
    ]
    facts: dict[str, object] = {
        "columns": mat.columns,
        "rows": mat.rows,
        "square": float(mat.square),
        "distance": mat.distance,
    }
    facts |= {**ground.facts, "life": life}
    sizes = fitted_size(kit, setup.file, len(setup.seats))
    return Game(facts, parts, setup.seats, ground.tips, saved_state=ground.saved_state, sizes=sizes)


def _rules(setup: Setup[TacticsKit], ground: MapParts, life: int, values: Mapping[str, object]) -> list[Part]:
    pictures = {**figures(setup.kit.map.distance, life, paper_of(setup.kit), ground.start), **ground.figures}
    text = load_rules(setup.kit.variant, setup.kit.rules, pictures, setup.files, setup.report)
    if has_commanders(setup.seats):
        shared = commander_section()
        text = with_section(text, structs.replace(shared, rules=(*shared.rules, _TAX)))
    return [rule_sheet(text, pictures, values, "watchtower"), *loose_terrain(setup.kit, text, values)]


def deck_parts(kit: TacticsKit, seats: Sequence[Seat]) -> list[Part]:
    style = card_style(kit)
    # The counters and the deck sheet carry every number, so a game needs no stat cards.
    parts = card_parts(seats, style, kit.cards, are_optional=True)
    if any(seat.deck for seat in seats):
        beside, piles = "One for each deck, to keep beside it.", "One for each deck. Keep it whole."
        parts.append(
            Part("deck-sheets", "Deck sheets", partial(deck_sheets, seats, style), beside, handout=True, shared=True)
        )
        # A tray is not a handout: a player's packet is double-sided, and the piles would hide the page behind it.
        parts.append(Part("trays", "Counter trays", partial(trays, seats), piles, shared=True))
    return [*parts, *counter_parts(seats)]


VARIANT = Variant(
    "Tactics",
    TacticsKit,
    PARTS,
    TABLES,
    play,
    deck_parts,
    with_derived_keys=with_derived_keys,
    with_sets=with_sets,
    stats_of=stats_of,
    paintable=PAINTABLE,
)
