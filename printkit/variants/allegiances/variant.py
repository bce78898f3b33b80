"""Allegiances, as the pipeline sees it."""

from collections.abc import Sequence
from functools import partial
from random import Random

from msgspec import structs

from printkit.report import PrintkitError, listed
from printkit.seats import Seat
from printkit.sheets.board import board_part, by_hand
from printkit.sheets.deck_cards import card_parts
from printkit.sheets.press import Part
from printkit.sheets.rule_sheet import rules_part
from printkit.variants.allegiances.aids import draw_aids
from printkit.variants.allegiances.cards import card_style
from printkit.variants.allegiances.figures import figures
from printkit.variants.allegiances.kit import AllegiancesKit, Ally
from printkit.variants.allegiances.rules import TABLE_SIZES, TEAMS, Chair, Ring, SeatingError, seat_order
from printkit.variants.allegiances.seating import draw_seating, draw_tents
from printkit.variants.allegiances.wasteland import draw_wasteland, natural_size
from printkit.variants.contract import Game, Variant
from printkit.variants.setup import Setup, Tables


def _seated(kit: AllegiancesKit, seats: Sequence[Seat]) -> list[Seat]:
    """The players in chair order, each with a team and its livery."""
    order = seat_order([seat.team for seat in seats], Random(kit.seed))
    return [structs.replace(seats[at], team=team, livery=chair % TEAMS) for chair, (at, team) in enumerate(order)]


def _is_out(seat: Seat) -> bool:
    return isinstance(seat.keys, Ally) and seat.keys.eliminated


def play(setup: Setup[AllegiancesKit]) -> Game:
    kit, file = setup.kit, setup.file
    try:
        seats = _seated(kit, setup.seats)
    except SeatingError as error:
        raise PrintkitError(str(error), file.path, file.line(("players",))) from error
    table = Ring([Chair(chair, seat.name, seat.team, _is_out(seat)) for chair, seat in enumerate(seats, 1)])
    if not table.living:
        raise PrintkitError("Every player is eliminated, so there is no table to print.", file.path)
    size = kit.map.size or natural_size(len(table.living))
    parts = [
        board_part("wasteland", "Wasteland", (size, size), by_hand(partial(draw_wasteland, table, size))),
        Part("seating", "Seating", partial(draw_seating, table), "Put it where everyone can see it."),
        Part("tents", "Tent cards", partial(draw_tents, table), "Cut out and fold, with the name outward.", "card"),
        Part("aids", "Trackers", partial(draw_aids, table), "Keep the turn tracker whole, and cut out the rest."),
        rules_part(
            kit, figures(table), {"players": len(seats), "team_size": len(seats) // TEAMS}, setup.files, setup.report
        ),
    ]
    rows = [
        {
            "seat": place.seat,
            "name": place.name,
            "team": place.team,
            "in_range": [other.seat for other in table.in_range(place)],
            "can_attack": [other.seat for other in table.can_attack(place)],
        }
        for place in table.living
    ]
    teams = dict.fromkeys(place.team for place in table.living)
    tips = [f"Only team {listed(teams)} is left, and has won."] if len(teams) == 1 else []
    if size < natural_size(len(table.living)):
        tips.append("At this map.size, the wasteland's places are smaller than a card.")
    return Game({"seats": rows}, parts, [seat for seat in seats if not _is_out(seat)], tips)


def deck_parts(kit: AllegiancesKit, seats: Sequence[Seat]) -> list[Part]:
    return card_parts(seats, card_style(kit), kit.cards)


PARTS = ("wasteland", "seating", "tents", "cards", "strips", "aids", "rules")
TABLES = Tables(TABLE_SIZES, usual=9, team_play=True, teams=TEAMS)
VARIANT = Variant("Allegiances", AllegiancesKit, PARTS, TABLES, play, deck_parts)
