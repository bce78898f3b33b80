"""What the game is played on: the one-piece board or the loose mats, whichever is playable and costs least."""

import math

from msgspec import Struct

from printkit.common.report import PrintkitError, counted
from printkit.kit.lengths import MM, TableSize, describe_size
from printkit.layout.page import Paper
from printkit.layout.tiles import tile
from printkit.variants.zones.geometry import BoardPlan, board_plan
from printkit.variants.zones.kit import ZonesKit
from printkit.variants.zones.mat_plan import MatPlan, mat_plan
from printkit.variants.zones.rules import ZoneGraph
from printkit.variants.zones.zone_placement import ENOUGH_CARDS

# The room kept clear at each of two opposite edges, for hands and libraries. The bays between Strongholds give more.
_HAND_ROOM = 100 * MM
# The most that the board is enlarged on a large table. A zone then holds five cards by three.
_MOST_GROWTH = 1.5
Surface = BoardPlan | MatPlan


class Surfaces(Struct, frozen=True):
    """The plans for both the one-piece board and the loose mats, and the one to play on."""

    board: BoardPlan
    mats: MatPlan
    # The plan to play on, or None if neither is playable on the kit's table.
    chosen: Surface | None


def surfaces(realm: ZoneGraph, kit: ZonesKit, paper: Paper) -> Surfaces:
    board, mats = board_plan(realm, _board_size(realm, kit)), mat_plan(realm.players, paper)
    both: tuple[Surface, Surface] = (board, mats)
    playable = [plan for plan in both if plan.cards_held >= ENOUGH_CARDS and fits(plan, kit.table)]
    if board in playable and (kit.map.size or kit.print.roll):
        return Surfaces(board, mats, board)
    if not playable and kit.table is None:
        return Surfaces(board, mats, max(both, key=lambda plan: plan.cards_held))
    costs = {plan: (_sheets(plan, paper, kit.print.overlap), plan.width * plan.height) for plan in playable}
    return Surfaces(board, mats, min(costs, key=costs.__getitem__, default=None))


def fits(plan: Surface, table: TableSize | None) -> bool:
    if table is None:
        return True
    spare = (table.long - plan.width, table.short - plan.height)
    return min(spare) > -0.01 and max(spare) > 2 * _HAND_ROOM - 0.01


def table_needed(plan: Surface) -> str:
    return describe_size(plan.height, plan.width + 2 * _HAND_ROOM)


def cannot_fit(realm: ZoneGraph, found: Surfaces, table: TableSize) -> str:
    both: tuple[Surface, Surface] = (board_plan(realm), found.mats)
    least = min(both, key=lambda plan: plan.width * plan.height)
    return (
        f"Zones for {realm.players} cannot fit a table of {describe_size(*table)}. With {ENOUGH_CARDS} cards in "
        f"each zone, and room for hands and libraries, it needs {table_needed(least)}. "
        "Join two tables, or seat fewer players."
    )


def advice(players: int, found: Surfaces, chosen: Surface, table: TableSize | None) -> str:
    what = "board" if chosen is found.board else "zone-mats"
    tip = f"With {players} players, play on the {what}: at least {chosen.cards_held} cards lie flat in every zone."
    if table is None:
        tip += f" You need a table of {table_needed(chosen)}."
    if chosen.cards_held < ENOUGH_CARDS:
        tip += f" Play wants {ENOUGH_CARDS}: use larger paper, or leave map.size out."
    elif found.board.cards_held < ENOUGH_CARDS:
        tip += f" The optional board's smallest zone holds {counted(found.board.cards_held, 'card')}."
    elif not fits(found.board, table):
        tip += " The optional board is too large for the table."
    return tip


def _board_size(realm: ZoneGraph, kit: ZonesKit) -> tuple[float, float] | None:
    if kit.map.size:
        return float(kit.map.size), float(kit.map.size)
    if kit.table is None:
        return None
    least = board_plan(realm)
    width, height = _side(kit.table.long, least.width), _side(kit.table.short, least.height)
    if kit.table.short - height < 2 * _HAND_ROOM - 0.01:
        width = min(width, max(kit.table.long - 2 * _HAND_ROOM, kit.table.long / 2))
    return width, height


def _side(table: float, least: float) -> float:
    """The board's length along one side of the table. It leaves room for hands, unless the board needs that room."""
    return min(table, max(least, min(table - 2 * _HAND_ROOM, least * _MOST_GROWTH)))


def _sheets(plan: Surface, paper: Paper, overlap: float) -> float:
    if isinstance(plan, MatPlan):
        return plan.sheets
    try:
        return tile(plan.width, plan.height, paper, overlap).count
    except PrintkitError:
        # The board needs too many sheets to print. Its own part reports that, if it is built.
        return math.inf
