"""Each player's life tracker, land tracker and markers."""

from collections.abc import Iterator, Sequence

from printkit.art.colors import livery_color
from printkit.art.icons import icon
from printkit.decks.seats import Seat, has_commanders
from printkit.kit.lengths import INCH
from printkit.layout.content import Content, Cutouts, Piece
from printkit.layout.elements import Element, Grow, Panel, Text, column, row
from printkit.sheets.markers import counter, emblem_face, plain_marker
from printkit.sheets.owner_edge import livery_edge, owner_name
from printkit.sheets.part import PartContext
from printkit.sheets.trackers import tracker_piece, tracker_values
from printkit.variants.zones.rules import LAND_ORDER, zones_in_land_order
from printkit.variants.zones.zone_label import badge

_OWNER_MARKERS, _OCCUPIED_MARKERS = 10, 3
_SIDE = 0.82 * INCH
_PLACES = ("Stronghold", "Left", "Right", "Heartlands")


def markers(seats: Sequence[Seat], life: int, context: PartContext) -> list[Content]:
    trackers = []
    for seat in seats:
        rivals = [other for other in seats if other is not seat and not (seat.team and other.team == seat.team)]
        vitals = tracker_values(seat, rivals, life, has_commanders(seats))
        trackers.append(tracker_piece(context, seat.name, seat.livery, vitals))
    small = [piece for chair, seat in enumerate(seats) for piece in _own_markers(chair, seat)]
    contested = plain_marker("swords", "Contested")
    small.append(Piece("marker/contested", "Contested markers", _SIDE, _SIDE, contested, copies=len(seats) + 1))
    return [Cutouts((*trackers, *small), f"Trackers and markers · {context.title}")]


def _own_markers(chair: int, seat: Seat) -> Iterator[Piece]:
    tone = livery_color(seat.livery)

    def piece(name: str, face: Element, copies: int = 1, squares: int = 1) -> Piece:
        key, whose = f"marker/{seat.name}/{name}", f"{seat.name}'s {name}"
        return Piece(
            key, whose, _SIDE * squares, _SIDE, counter(face, seat.livery), None, copies, livery_edge(seat.livery)
        )

    cells = []
    for number, (zone, place) in enumerate(zip(zones_in_land_order(chair), _PLACES, strict=True), 1):
        mark = badge(zone.kind, zone.id, "accent" if zone.seat is None else tone)
        cells.append(Grow(column(Grow(mark), Text(f"{number}  {place}", "tag", align="center"))))
    guide = column(Text("A land goes where you have fewest. In a tie:", "tag", align="center"), Grow(row(*cells)))
    yield piece("land tracker", Panel(guide, "padded"), squares=len(LAND_ORDER))
    yield piece("Occupied markers", emblem_face(icon("flag", color=tone), "Occupied"), _OCCUPIED_MARKERS)
    owner = column(Grow(icon("avatar", color=tone)), row(owner_name(seat.name), align="center"), gap="hair")
    yield piece("Owner markers", Panel(owner, "padded"), _OWNER_MARKERS)
