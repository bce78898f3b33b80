"""Allegiances, as the pipeline sees it."""

from collections.abc import Sequence
from functools import partial
from random import Random

from msgspec import structs

from printkit.report import PrintkitError, listed
from printkit.seats import Seat
from printkit.sheets.board import board_part
from printkit.sheets.deck_cards import card_parts
from printkit.sheets.press import Part
from printkit.sheets.rule_sheet import rules_part
from printkit.variants.allegiances.aids import draw_aids
from printkit.variants.allegiances.cards import card_style
from printkit.variants.allegiances.figures import figures
from printkit.variants.allegiances.kit import AllegiancesKit
from printkit.variants.allegiances.rules import PLAYERS, TEAMS, Place, SeatingError, Table, seat_order
from printkit.variants.allegiances.seating import draw_seating, draw_tents
from printkit.variants.allegiances.wasteland import draw_wasteland, natural_size
from printkit.variants.contract import Game, Setup, Tables, Variant


def _seated(kit: AllegiancesKit, seats: Sequence[Seat]) -> list[Seat]:
    """The players in chair order, each with a team."""
    order = seat_order([seat.team for seat in seats], Random(kit.seed))
    return [structs.replace(seats[index], team=team) for index, team in order]


def prepare(setup: Setup[AllegiancesKit]) -> Game:
    kit, source = setup.kit, setup.source
    try:
        seats = _seated(kit, setup.seats)
    except SeatingError as error:
        raise PrintkitError(str(error), source.path, source.line(("players",))) from error
    table = Table([Place(chair, seat.name, seat.team, seat.eliminated) for chair, seat in enumerate(seats, 1)])
    if not table.living:
        raise PrintkitError("Every player is eliminated, so there is no table to print.", source.path)
    size = kit.map.size or natural_size(len(table.living))
    parts = [
        board_part("wasteland", "Wasteland", (size, size), partial(draw_wasteland, table, size)),
        Part("seating", "Seating", partial(draw_seating, table), "Put it where everyone can see it."),
        Part("tents", "Tent cards", partial(draw_tents, table), "Cut out and fold, with the name outward.", "card"),
        Part("aids", "Trackers", partial(draw_aids, table), "Keep the turn tracker whole, and cut out the rest."),
        rules_part(kit, figures(table), {"players": len(seats), "team_size": len(seats) // TEAMS}, setup.report),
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
    tips = [f"Only team {listed(teams)} is left, and has won."] * (len(teams) == 1)
    if size < natural_size(len(table.living)):
        tips.append("At this map.size, the wasteland's places are smaller than a card.")
    return Game({"seats": rows}, parts, tips)


def deck_parts(kit: AllegiancesKit, seats: Sequence[Seat]) -> list[Part]:
    """At one table, a player's cards carry the team's colour."""
    if not kit.event:
        seats = [structs.replace(seat, index=chair % TEAMS) for chair, seat in enumerate(_seated(kit, seats))]
    return card_parts([seat for seat in seats if not seat.eliminated], card_style(kit), kit.cards)


TABLES = Tables(PLAYERS, usual=9, team_play=True, teams=TEAMS)
VARIANT = Variant("Allegiances", AllegiancesKit, TABLES, prepare, card_style, deck_parts)
