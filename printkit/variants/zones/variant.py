"""Zones, as the pipeline sees it."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from printkit.report import PrintkitError, counted, listed
from printkit.seats import Seat
from printkit.sheets.board import board_part, by_hand
from printkit.sheets.deck_cards import card_parts
from printkit.sheets.press import Part
from printkit.sheets.rule_sheet import rules_part
from printkit.sheets.stat_card import CARD
from printkit.variants.contract import Game, Variant
from printkit.variants.setup import Setup, Tables
from printkit.variants.zones.aids import draw_aids, draw_counters, figures
from printkit.variants.zones.board import draw_board
from printkit.variants.zones.cards import card_style
from printkit.variants.zones.geometry import BoardPlan
from printkit.variants.zones.kit import ZonesKit
from printkit.variants.zones.mats import draw_zone_mats
from printkit.variants.zones.rules import Realm

PARTS = ("board", "zone-mats", "cards", "strips", "counters", "aids", "rules")
TABLES = Tables(range(2, 9), usual=4, team_play=True)
# A zone soon holds two lands and three or four creatures.
ENOUGH_CARDS = 6


def side_by_side(seats: Sequence[Seat]) -> list[Seat]:
    """The seats with teammates together, in the given order where they already are."""
    order = list(seats)
    sides = [seat.team or (seat.name,) for seat in seats]
    changes = sum(side != sides[i - 1] for i, side in enumerate(sides))
    if changes > len(set(sides)):
        order.sort(key=lambda seat: sides.index(seat.team or (seat.name,)))
    return [structs.replace(seat, livery=chair) for chair, seat in enumerate(order)]


def play(setup: Setup[ZonesKit]) -> Game:
    kit, file, seats = setup.kit, setup.file, side_by_side(setup.seats)
    if len(seats) not in TABLES.sizes:
        message = f"{counted(len(seats), 'player')}: Zones takes 2 to 8 at a table. For more, use an [event]."
        raise PrintkitError(message, file.path, file.line(("players",)))
    if len({seat.team or (seat.name,) for seat in seats}) == 1:
        raise PrintkitError("Everyone is on one team. Give them opponents.", file.path, file.line(("players",)))
    if [seat.name for seat in seats] != [seat.name for seat in setup.seats]:
        setup.report.note(f"Teammates sit side by side, so the seats are {listed(seat.name for seat in seats)}.")
    realm = Realm([seat.team for seat in seats])
    plan = BoardPlan(realm, kit.map.size)
    held = min(plan.cards_held(zone, CARD.w, CARD.h) for zone in realm.zones)
    tip = f"The smallest zone of the {len(seats)}-player board holds {counted(held, 'card')} laid flat."
    if held < ENOUGH_CARDS:
        tip += " That is too few: lay out the zone-mats instead, or raise map.size."
    values = {"players": len(seats), "zones": len(realm.zones), "connections": len(realm.connections)}
    mats = "Instead of the board: lay the sheets out as their small map shows, and let cards spill over."
    parts = [
        board_part("board", "Board", (plan.size, plan.size), by_hand(partial(draw_board, plan, seats))),
        Part("zone-mats", "Zone mats", partial(draw_zone_mats, realm, seats), mats, optional=True),
        Part("counters", "Markers", partial(draw_counters, seats), "Cut out, keeping each land tracker whole.", "card"),
        Part("aids", "Player aids", partial(draw_aids, realm, seats), "Cut apart: one panel for each player."),
        rules_part(kit, figures(realm), values, setup.files, setup.report),
    ]
    facts = {
        "seats": [{"seat": chair, "name": seat.name, "team": seat.team or None} for chair, seat in enumerate(seats, 1)],
        "zones": [{"id": zone.id, "polygon": plan.polygon(zone)} for zone in realm.zones],
        "connections": [[one.id, other.id] for one, other in realm.connections],
        "reach": {zone.id: [other.id for other in realm.reach(zone)] for zone in realm.zones},
        "smallest_zone_cards": held,
    }
    return Game(facts, parts, seats, [tip])


def deck_parts(kit: ZonesKit, seats: Sequence[Seat]) -> list[Part]:
    return card_parts(seats, card_style(kit), kit.cards)


VARIANT = Variant("Zones", ZonesKit, PARTS, TABLES, play, deck_parts)
