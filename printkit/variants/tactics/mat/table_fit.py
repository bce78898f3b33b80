"""Fitting the mat to a table, with room left for the players."""

import math
from typing import NamedTuple

from msgspec import structs

from printkit.common.remedies import give, set_key
from printkit.common.report import PrintkitError, Problem
from printkit.kit.lengths import INCH, MM, TableSize, describe, describe_size
from printkit.layout.page import Paper
from printkit.layout.tiles import snug_scale
from printkit.variants.tactics.kit import USUAL_SQUARE, TacticsKit
from printkit.variants.tactics.mat.battlefield import Battlefield, framed, sheet_count, widest_frame
from printkit.variants.tactics.rules.squares import Squares


class PlayerArea(NamedTuple):
    """The area of table that one player needs in front of them."""

    width: float
    depth: float


# Room for two rows of real cards, with the library and hand beside them.
AREA_FOR_CARDS = PlayerArea(16 * INCH, 8 * INCH)
# Room for those cards below a life tracker, and for a counter tray turned sideways beside both.
AREA_WITH_TRAY = PlayerArea(28 * INCH, 10.75 * INCH)
# The smallest square that fitting will choose. On smaller ones, counters are too small to pick up and read.
_SMALLEST_FITTED = 0.5 * INCH
_KITCHEN_SQUARE, _KITCHEN_TABLE = 1.5 * INCH, TableSize(900 * MM, 1400 * MM)


def _spaces(table: TableSize, players: int, place: PlayerArea = AREA_FOR_CARDS) -> list[tuple[float, float]]:
    """The sizes left for the mat, shorter side first, with the players at the ends, along the sides, or all round."""
    short, long = table
    narrowed, shortened = short - 2 * place.depth, long - 2 * place.depth
    ends, sides, short_ends, short_sides = (2 * int(edge / place.width) for edge in (short, long, narrowed, shortened))
    all_round = max(sides + short_ends, ends + short_sides, 4)
    seatings = ((max(2, ends), short, shortened), (sides, narrowed, long), (all_round, narrowed, shortened))
    return [(min(a, b), max(a, b)) for places, a, b in seatings if places >= players]


def spare_room(
    squares: Squares, side: float, table: TableSize, players: int, place: PlayerArea = AREA_FOR_CARDS
) -> float:
    """How wide a frame the table leaves room for. Under 0, the grid itself does not fit."""
    few, many = sorted((len(squares), len(squares[0])))
    rooms = (min(short - few * side, long - many * side) / 2 for short, long in _spaces(table, players, place))
    return max(rooms, default=-math.inf) + 1e-6


def fitted_square(squares: Squares, kit: TacticsKit, table: TableSize, players: int, paper: Paper) -> float:
    """The largest round size of square at which the framed mat fits the table, or a little less to save sheets."""
    is_metric = all(describe(side).endswith("mm") for side in table)
    step = MM if is_metric else INCH / 16
    sizes = [
        count * step for count in range(int(USUAL_SQUARE / step + 1e-6), math.ceil(_SMALLEST_FITTED / step) - 1, -1)
    ]

    def leaving(place: PlayerArea) -> list[float]:
        return [side for side in sizes if spare_room(squares, side, table, players, place) >= widest_frame(side)]

    if not (fitting := leaving(AREA_WITH_TRAY) or leaving(AREA_FOR_CARDS)):
        raise PrintkitError(_too_small(squares, table, players))
    whole = Battlefield(squares, fitting[0], widest_frame(fitting[0]))
    snug = whole.side * snug_scale(*whole.size, paper, kit.print.overlap)
    return next((side for side in fitting if side <= snug + 1e-6), whole.side)


def _too_small(squares: Squares, table: TableSize, players: int) -> str:
    named = f"a table of {describe_size(*table)}"
    if not (spaces := _spaces(table, players)):
        return f"{players} players do not fit round {named}. Join two tables, or play at several."
    few, many = (int(edge / _SMALLEST_FITTED - 1) for edge in max(spaces))
    remedy = f"It holds {few} × {many} squares at most: use a smaller map" if few > 3 else "Use a larger table"
    return (
        f"A mat of {len(squares[0])} × {len(squares)} squares cannot fit {named}, and leave each "
        f"player {describe(AREA_FOR_CARDS.depth)} for cards. {remedy}."
    )


def on_table(field: Battlefield, kit: TacticsKit, players: int) -> Battlefield:
    """The battlefield with a frame that neither costs an extra sheet nor takes the players' room."""
    room = spare_room(field.squares, field.side, kit.table, players) if kit.table else -1
    return framed(field, kit, room if room >= 0 else math.inf)


def kitchen_tip(field: Battlefield, kit: TacticsKit, players: int) -> list[Problem]:
    def fits(side: float) -> bool:
        return spare_room(field.squares, side, _KITCHEN_TABLE, players) >= 0

    if kit.table or fits(field.side) or not fits(_KITCHEN_SQUARE / 2):
        return []
    if not fits(_KITCHEN_SQUARE):
        return [
            Problem("", remedies=(give("To fit the mat to your table, give its size: {}.", "--table", "90x140cm"),))
        ]
    sheets, fewer = (
        sheet_count(structs.replace(field, side=side, frame=0), kit) for side in (_KITCHEN_SQUARE, 1.4 * INCH)
    )
    if not (sheets and fewer):
        return []
    smaller = f", and 1.4in a {fewer}-sheet one" if fewer < sheets else ""
    remedy = set_key(f"For a kitchen table, {{}} gives a {sheets}-sheet mat{smaller}.", "map.square", "1.5in")
    return [Problem("", remedies=(remedy,))]
