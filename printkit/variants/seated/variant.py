"""The variant that the build pipeline runs for a seated format."""

from functools import partial
from typing import Any

from printkit.variants.contract import Game, Variant
from printkit.variants.seated.game import FormatExtras, game_of, sit_down
from printkit.variants.seated.kit import SoloKit, TeamKit
from printkit.variants.seated.rules.format import Format
from printkit.variants.setup import Setup, TableSizes

PARTS = ("seating", "tents", "banners", "aids", "rules")


def tables_of(format: Format) -> TableSizes:
    sizes = range(format.sizes[0], format.sizes[-1] + 1, format.step)
    # An event seats no table of two if the format is usually for more: a duel is not the game that people came for.
    fewest = max(sizes[0], min(3, format.usual))
    return TableSizes(
        sizes,
        format.usual,
        format.has_teams,
        format.teams or 0,
        format.team_size or 0,
        fewest,
        not format.table_pieces,
        format.turns == "team",
    )


def play(format: Format, setup: Setup[Any]) -> Game:
    return game_of(sit_down(format, setup), setup, FormatExtras())


def variant_of(format: Format) -> Variant[Any]:
    kit = TeamKit if format.has_teams else SoloKit
    return Variant(format.title, kit, PARTS, tables_of(format), partial(play, format))
