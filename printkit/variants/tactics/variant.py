"""Tactics, as the pipeline sees it."""

from collections.abc import Sequence
from functools import partial

from printkit.kit.lengths import INCH, describe
from printkit.layout.tiles import tile
from printkit.report import PrintkitError
from printkit.seats import Seat
from printkit.sheets.board import board_part
from printkit.sheets.deck_cards import card_parts
from printkit.sheets.press import Part, paper_of
from printkit.sheets.rule_sheet import rules_part
from printkit.variants.contract import Game, Variant
from printkit.variants.setup import Setup, Tables
from printkit.variants.tactics.aids import draw_aids
from printkit.variants.tactics.cards import card_style
from printkit.variants.tactics.counters import SMALLEST_COUNTER, draw_counters
from printkit.variants.tactics.deck_sheets import draw_deck_sheets
from printkit.variants.tactics.figures import figures
from printkit.variants.tactics.kit import Mat, TacticsKit
from printkit.variants.tactics.mat import battlefield, mat_face
from printkit.variants.tactics.planning_map import draw_planning_map

PARTS = ("mat", "cards", "strips", "deck-sheets", "counters", "aids", "planning-map", "rules")
TABLES = Tables(range(2, 17), usual=2)
_KITCHEN_SQUARE = 1.5 * INCH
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
    field = battlefield(kit, paper_of(kit), kit.title or "Tactics")
    values = {
        "columns": mat.columns,
        "rows": mat.rows,
        "square": describe(mat.square),
        "counting": _COUNTING[mat.distance],
    }
    aids = "Cut the panels apart: one tracker for each player."
    parts = [
        board_part("mat", "Mat", field.size, lambda press: mat_face(field), field.side, field.frame),
        Part("aids", "Player aids", partial(draw_aids, mat, setup.seats), aids),
        Part(
            "planning-map",
            "Planning map",
            partial(draw_planning_map, mat, setup.seats),
            "For planning a move, or saving a game.",
            optional=True,
        ),
        rules_part(kit, figures(mat.distance), values, setup.files, setup.report),
    ]
    facts = {"columns": mat.columns, "rows": mat.rows, "square": float(mat.square), "distance": mat.distance}
    return Game(facts, parts, setup.seats, _kitchen_tip(kit, mat))


def deck_parts(kit: TacticsKit, seats: Sequence[Seat]) -> list[Part]:
    style = card_style(kit)
    parts = card_parts(seats, style, kit.cards)
    if any(seat.deck for seat in seats):
        how = "One for each player, to keep beside the deck."
        draw = partial(draw_deck_sheets, seats, style)
        parts.append(Part("deck-sheets", "Deck sheets", draw, how, handout=True))
    how = "Cut along the rows first. Keep each avatar’s strip whole, and fold it to stand."
    return [*parts, Part("counters", "Counters", partial(draw_counters, kit.map, seats), how, "card")]


def _kitchen_tip(kit: TacticsKit, mat: Mat) -> list[str]:
    if mat.square <= _KITCHEN_SQUARE or max(mat.columns, mat.rows) * mat.square <= 36 * INCH:
        return []
    sheets = tile(mat.columns * _KITCHEN_SQUARE, mat.rows * _KITCHEN_SQUARE, paper_of(kit), kit.print.overlap).count
    return [f"For a kitchen table, --square 1.5in gives a {sheets}-sheet mat."]


VARIANT = Variant("Tactics", TacticsKit, PARTS, TABLES, play, deck_parts)
