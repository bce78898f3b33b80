"""The variant that the build pipeline runs for Zones."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from printkit.common.report import PrintkitError, Problem, counted, listed
from printkit.decks.seats import Seat, has_commanders, starting_life
from printkit.sheets.board import board_part
from printkit.sheets.part import Part, on_paper, paper_of
from printkit.sheets.rule_sheet import rule_sheet
from printkit.sheets.rule_text import commander_section, load_rules, with_section
from printkit.sheets.stat_card_parts import card_parts
from printkit.variants.contract import Game, Variant
from printkit.variants.setup import Setup, TableSizes
from printkit.variants.zones.aids import aids
from printkit.variants.zones.board import board, board_outline
from printkit.variants.zones.board_or_mats import Surface, Surfaces, advice, cannot_fit, surfaces
from printkit.variants.zones.figures import figures
from printkit.variants.zones.kit import ZonesKit
from printkit.variants.zones.mats import zone_mats
from printkit.variants.zones.rules import ZoneGraph
from printkit.variants.zones.small_map import SmallMap, small_map
from printkit.variants.zones.stat_cards import card_style
from printkit.variants.zones.trackers_and_markers import markers

PARTS = ("board", "zone-mats", "cards", "strips", "counters", "aids", "rules")
TABLES = TableSizes(range(2, 9), usual=4, team_play=True)
_CUT_AIDS = "Cut the reach maps apart: one for each player."
_CUT_MARKERS = "Cut out, keeping each life tracker and each land tracker whole."


def side_by_side(seats: Sequence[Seat]) -> list[Seat]:
    """The seats with teammates together, in the given order where they already are."""
    sides = list(map(_side, seats))
    changes = sum(1 for at, side in enumerate(sides) if side != sides[at - 1])
    if changes > len(set(sides)):
        return sorted(seats, key=lambda seat: sides.index(_side(seat)))
    return list(seats)


def _side(seat: Seat) -> tuple[str, str]:
    """A key for the seat's side, which is equal for teammates and for nobody else."""
    return (seat.team, "") if seat.team else ("", seat.name)


def play(setup: Setup[ZonesKit]) -> Game:
    kit, file, seats = setup.kit, setup.file, side_by_side(setup.seats)
    if len(seats) not in TABLES.sizes:
        message = f"{counted(len(seats), 'player')}: Zones takes 2 to 8 at a table. For more, use an [event]."
        raise PrintkitError(message, file.path, file.line(("players",)))
    if len(set(map(_side, seats))) == 1:
        raise PrintkitError("Everyone is on one team. Give them opponents.", file.path, file.line(("players",)))
    if [seat.name for seat in seats] != [seat.name for seat in setup.seats]:
        setup.report.note(f"Teammates sit side by side, so the seats are {listed(seat.name for seat in seats)}.")
    graph = ZoneGraph([seat.team for seat in seats])
    players = [structs.replace(seat, livery=at) for at, seat in enumerate(seats)]
    # Mats and markers name the seat and not the player, so that they serve whoever sits there.
    numbered_seats = [
        Seat(f"Seat {at + 1}", at, team=seat.team, expects_commander=has_commanders(players))
        for at, seat in enumerate(players)
    ]
    # Plan for the paper that the kit was first printed on, so that printed mats stay in use if the paper changes.
    paper = paper_of(on_paper(kit, setup.past.paper))
    found, life = surfaces(graph, kit, paper), starting_life(kit, numbered_seats)
    if kit.table and found.chosen is None:
        setup.file.problem(("table",), cannot_fit(graph, found, kit.table))
    chosen = found.chosen or found.mats
    minimap = small_map(graph, chosen.plots, numbered_seats)
    size, outline = (found.board.width, found.board.height), board_outline(found.board, graph, numbered_seats)
    one_piece = board_part("board", "Board", size, partial(board, found.board, graph, numbered_seats), sketch=outline)
    laying = "Lay them out as the plan on the first page shows."
    mats = Part("zone-mats", "Zone mats", partial(zone_mats, found.mats, graph, numbered_seats), laying)
    parts = [
        one_piece if chosen is found.board else _in_place_of(one_piece, "the zone mats"),
        mats if chosen is found.mats else _in_place_of(mats, "the board"),
        Part("counters", "Trackers and markers", partial(markers, numbered_seats, life), _CUT_MARKERS, "card"),
        Part("aids", "Player aids", partial(aids, minimap, graph, numbered_seats), _CUT_AIDS),
        _rules(setup, graph, minimap, life),
    ]
    facts = {**_facts(graph, players, found, chosen), "life": life}
    tips = [Problem(advice(len(numbered_seats), found, chosen, kit.table))]
    if any(seat.name != chair.name for seat, chair in zip(players, numbered_seats, strict=True)):
        tips.append(Problem(f"From seat 1, the players are {listed(seat.name for seat in players)}."))
    return Game(facts, [structs.replace(part, shared=True) for part in parts], players, tips)


def _in_place_of(part: Part, other: str) -> Part:
    return structs.replace(part, optional=True, how=f"In place of {other}. {part.how}")


def _rules(setup: Setup[ZonesKit], graph: ZoneGraph, table: SmallMap, life: int) -> Part:
    pictures = figures(table, graph)
    text = load_rules(setup.kit.variant, setup.kit.rules, pictures, setup.files, setup.report)
    if has_commanders(setup.seats):
        text = with_section(text, commander_section())
    values = {"players": graph.players, "zones": len(graph.zones), "connections": len(graph.connections), "life": life}
    return rule_sheet(text, pictures, values, "great tree")


def _facts(graph: ZoneGraph, seats: Sequence[Seat], found: Surfaces, chosen: Surface) -> dict[str, object]:
    mats = ((plot.zone.id, plot.box) for plot in found.mats.plots)
    return {
        "seats": [{"seat": chair, "name": seat.name, "team": seat.team or None} for chair, seat in enumerate(seats, 1)],
        "zones": [{"id": zone.id, "polygon": found.board.polygon(zone)} for zone in graph.zones],
        "connections": [[one.id, other.id] for one, other in graph.connections],
        "reach": {zone.id: [other.id for other in graph.reach(zone)] for zone in graph.zones},
        "smallest_zone_cards": found.board.cards_held,
        "surface": "board" if chosen is found.board else "zone-mats",
        "board": {"width": chosen.width, "height": chosen.height},
        "cards_per_zone": chosen.cards_held,
        "mats": [{"id": name, "x": box.x, "y": box.y, "width": box.w, "height": box.h} for name, box in mats],
    }


def deck_parts(kit: ZonesKit, seats: Sequence[Seat]) -> list[Part]:
    return card_parts(seats, card_style(kit), kit.cards, are_optional=True)


VARIANT = Variant("Zones", ZonesKit, PARTS, TABLES, play, deck_parts)
