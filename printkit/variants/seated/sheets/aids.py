"""Trackers, markers, and for teams that play at once, a sheet that keeps them in step."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from printkit.art.colors import livery_color
from printkit.common.report import listed
from printkit.decks.seats import Seat
from printkit.kit.lengths import INCH
from printkit.layout.content import Content, Cutouts, Fit, Piece, Sheet
from printkit.layout.elements import Canvas, Element, Grow, Text, column, grid
from printkit.layout.painter import Painter
from printkit.sheets.markers import plain_marker
from printkit.sheets.page import heading, numbered_steps, sheet
from printkit.sheets.part import PartContext
from printkit.sheets.trackers import commander_piece, tracker_piece, tracker_values
from printkit.variants.seated.rules.rule_sentences import range_closes_up
from printkit.variants.seated.rules.seat_ring import RingSeat, SeatRing
from printkit.variants.seated.sheets.heraldry import banner, livery_of
from printkit.variants.seated.sheets.turn_tracker import turn_steps_picture

_EVERY_TURN = (
    ("Put a coin", "on the banner of the team whose turn it is, and another on the step."),
    ("Wait at each step", "until the whole team is done and all responses have resolved."),
)
_MARKER, _FLAG, _LEAST_ROOM = 1.25 * INCH, (3, 5), (130.0, 330.0)


def aids(
    ring: SeatRing,
    seats: Sequence[Seat],
    life: int,
    commanders: bool,
    reminders: Mapping[str, str],
    context: PartContext,
) -> list[Content]:
    """The contents of the aids part. `seats` are in chair order, and `reminders` are notes by the name of a step."""
    pieces = [*_trackers(ring, seats, life, commanders, context), *_markers(ring)]
    cutouts = Cutouts(tuple(pieces), f"Trackers and markers · {context.title}")
    return [_turn_tracker(ring, reminders, context), cutouts] if ring.format.turns == "team" else [cutouts]


def _trackers(ring: SeatRing, seats: Sequence[Seat], life: int, commanders: bool, context: PartContext) -> list[Piece]:
    """The life trackers. Commander damage lists every opponent who began, so no ticks need copying when one leaves."""
    pieces, format = [], ring.format
    for chair in ring.living:
        seat = seats[chair.seat - 1]
        opponents = [seats[other.seat - 1] for other in ring.chairs if other.side != chair.side]
        vitals = tracker_values(seat, opponents, life, commanders, format.poison)
        if not format.shared_life:
            pieces.append(tracker_piece(context, chair.name, seat.livery, vitals))
            continue
        if format.place(chair.seat)[1] == 0:
            shared = structs.replace(vitals, commanders=(), rivals=())
            pieces.append(tracker_piece(context, chair.team_title, seat.livery, shared))
        if commanders:
            pieces.append(commander_piece(context, chair.name, seat.livery, vitals))
    return pieces


def _markers(ring: SeatRing) -> list[Piece]:
    markers = []
    if ring.format.turns == "player":
        markers.append(Piece("marker/turn", "the turn marker", _MARKER, _MARKER, plain_marker("upkeep", "My turn")))
    if range_closes_up(ring) and len(ring.chairs) > 2:
        face = plain_marker("cross", "Collapsed")
        markers.append(Piece("marker/out", "a collapsed marker", _MARKER, _MARKER, face, copies=len(ring.chairs) - 2))
    return markers


def _turn_tracker(ring: SeatRing, reminders: Mapping[str, str], context: PartContext) -> Sheet:
    start = ring.without()
    teams = grid(map(_team, start.sides()), min(5, len(start.sides())), "roomy")
    body = (
        heading("Whose turn"),
        Grow(teams, 1, _LEAST_ROOM[0]),
        heading("Which step"),
        Grow(turn_steps_picture(reminders), 2, _LEAST_ROOM[1]),
        numbered_steps(_EVERY_TURN, "lead"),
    )
    return sheet(context, "turn-tracker", "Turn tracker", "A whole team plays at once", *body, fit=Fit(1, smallest=0.6))


def _team(side: Sequence[RingSeat]) -> Element:
    first = side[0]
    return column(
        Grow(Canvas(_paint_flag, (livery_of(first), first.letter))),
        Text(first.team_title, "heading", livery_color(livery_of(first)), "center", lines=2),
        Text(f"Seats {listed(chair.seat for chair in side)}", "subtitle", align="center", lines=2),
    )


def _paint_flag(painter: Painter, livery: int, letter: str) -> None:
    painter.put(banner(livery, letter), painter.box.fitted(*_FLAG))
