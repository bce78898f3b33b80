"""Allegiances: a seated format, with a wasteland and a price for passing creatures."""

from functools import partial
from typing import Any

from msgspec import structs

from printkit.common.report import PrintkitError
from printkit.kit.lengths import INCH, describe, describe_size
from printkit.layout.tiles import snug_scale
from printkit.sheets.board import board_part
from printkit.sheets.part import paper_of
from printkit.variants.allegiances.figures import journey, routes
from printkit.variants.allegiances.kit import AllegiancesKit
from printkit.variants.allegiances.stat_cards import deck_parts
from printkit.variants.allegiances.wasteland import natural_size, wasteland
from printkit.variants.contract import Game, Variant
from printkit.variants.seated.game import FormatExtras, game_of, sit_down
from printkit.variants.seated.rules.format import Format
from printkit.variants.seated.variant import tables_of
from printkit.variants.setup import Setup

PARTS = ("wasteland", "seating", "tents", "banners", "cards", "strips", "aids", "rules")
_REMINDERS = {
    "Untap": "First, the realm of anyone who went out last turn collapses.",
    "Upkeep": "Everything in the wasteland arrives, and may tap at once.",
    "Declare attackers": "Or pass a creature: by journey, or by dispatch.",
}
# The depth of table that one player's cards need, and the width of the smallest wasteland mat.
_REALM, _SMALLEST = 10 * INCH, 10 * INCH
# The least share of its natural size that the mat may shrink to, to save sheets.
_SQUEEZE = 0.94


def play(format: Format, setup: Setup[AllegiancesKit]) -> Game:
    sitting = sit_down(format, setup)
    size, face = _size(len(sitting.seats), setup), wasteland(sitting.ring, setup.kit.seed)
    mat = board_part("wasteland", "Wasteland", (size, size), lambda context: face)
    added = FormatExtras(
        rule_text="allegiances",
        figures={"passing": routes(sitting.pictured)},
        last_step=journey(sitting.pictured),
        reminders=_REMINDERS,
        parts=[structs.replace(mat, shared=True)],
        facts={"board": {"width": size, "height": size}},
        rule_sides=2,
    )
    return game_of(sitting, setup, added)


def _size(players: int, setup: Setup[AllegiancesKit]) -> float:
    kit, file, natural = setup.kit, setup.file, natural_size(players)
    room = kit.table.short - 2 * _REALM if kit.table else None
    if kit.map.size:
        size = float(kit.map.size)
        if room is not None and size > room:
            message = f"A wasteland of {describe(size)} leaves too little of this table for the players' cards."
            setup.report.note(f"{message} Take out map.size to have it fitted.", file.path, file.line(("map", "size")))
    elif room is not None and room < _SMALLEST:
        raise PrintkitError(
            f"The game does not fit this table. The smallest wasteland, with players' cards on both sides, needs one "
            f"{describe(_SMALLEST + 2 * _REALM)} wide. Use a wider table, or set map.size.",
            file.path,
            file.line(("table",)),
        )
    else:
        size = min(natural, room or natural)
        size *= snug_scale(size, size, paper_of(kit), kit.print.overlap, max(_SQUEEZE, _SMALLEST / size))
    if size < natural * _SQUEEZE:
        setup.report.note(f"At {describe_size(size, size)}, the wasteland's places are smaller than a card.")
    return size


def variant_of(format: Format) -> Variant[Any]:
    return Variant(format.title, AllegiancesKit, PARTS, tables_of(format), partial(play, format), deck_parts)
