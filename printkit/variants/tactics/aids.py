"""What lies beside the mat: each player's tracker and turn aid, the key, the range ruler and the markers."""

from collections.abc import Sequence

from msgspec import structs

from printkit.art.colors import livery_color
from printkit.art.icons import icon
from printkit.decks.seats import Seat, has_commanders
from printkit.layout.content import Content, Cutouts, Piece
from printkit.layout.elements import Element, Grow, Panel, Sized, Text, column, row
from printkit.sheets.owner_edge import player_panel
from printkit.sheets.page import numbered_steps
from printkit.sheets.part import PartContext
from printkit.sheets.trackers import USUAL_RIVALS, coin_track, panel_width, track_head, tracker_piece, tracker_values
from printkit.variants.tactics.counter_key import counter_key
from printkit.variants.tactics.example_scenes import distance_picture
from printkit.variants.tactics.kit import Distance, MatOptions
from printkit.variants.tactics.range_outlines import ZoneRange
from printkit.variants.tactics.ruler_and_markers import change_markers, ruler

_TURN = (
    ("Untap.", "You may put one card from your hand into the void."),
    ("Upkeep.", "Planeswalkers move up to their mana value. Pay 1 a square to move your avatar or an artifact."),
    ("Draw, then main.", "Spells and enchantments reach the mana spent. The rest enter in your summon zone."),
    ("Attack.", "Move each attacker up to its current power, showing its path. It hits what it stops on."),
    ("Intercept and fight.", "An untapped creature may meet a path within its toughness, if it could block."),
    ("Main, then end.", "Creatures stay where combat left them."),
)
_DIAGONALS = {
    "diagonal": ("A diagonal step is 1,", "so every zone is a square."),
    "orthogonal": ("No diagonal steps:", "in this kit, zones are diamonds."),
}
_VOID = "Tuck voided cards under here. Each adds 1 to your summon zone. Lands need the room: one to a square."
_SUMMON_ZONES = 8
# The area of the key to range and counters. It is mostly words, so on narrower paper it must be taller.
_KEY_AREA = 540 * 192.0
_TURN_HEIGHT, _TRACK_HEIGHT, _PICTURE, _ICON = 160.0, 30.0, 112.0, 24.0


def aids(mat: MatOptions, seats: Sequence[Seat], life: int, context: PartContext) -> list[Content]:
    width = panel_width(context.paper)
    turn = player_panel("turn", "turn aid", (width, _TURN_HEIGHT), _turn_aid(), "", None, "Tactics")
    key = Piece("key", "key to range and counters", width, _KEY_AREA / width, _key(mat.distance))
    pieces = (piece for seat in seats for piece in (_tracker(seat, seats, life, context), turn))
    return [Cutouts((key, *ruler(mat, width), *change_markers(), *pieces), f"Player aids · {context.title}")]


def _tracker(seat: Seat, seats: Sequence[Seat], life: int, context: PartContext) -> Piece:
    """A life tracker, with blanks for the opponents' names. If it names commanders, it belongs to their deck's set."""
    rivals = [Seat("", 0)] * max(USUAL_RIVALS, len(seats) - 1)
    vitals = tracker_values(seat, rivals, life, has_commanders(seats))
    if not (seat.set and any(vitals.commanders)):
        return tracker_piece(context, "", None, vitals)
    piece = tracker_piece(context, seat.owner, seat.livery, vitals)
    key = f"tracker/{seat.set_id}@{life} {len(rivals)}"
    return structs.replace(piece, key=key, name="life tracker", deck=seat.set_id)


def _turn_aid() -> Element:
    tone = livery_color(None)
    sizes = range(1, _SUMMON_ZONES + 1)
    about = Text(_VOID, "small")
    void = row(icon("void", _ICON, tone), Grow(column(Text("The void", "subheading", tone), about)), gap="roomy")
    zone = column(
        track_head("avatar", "Summon zone", "Squares from your avatar.", tone),
        Sized(coin_track(map(str, sizes), tone, "1"), None, _TRACK_HEIGHT),
        Grow(Panel(void, "card_place", tone, "middle")),
        gap="snug",
    )
    turn = column(Text("Your turn", "subheading", tone), numbered_steps(_TURN, "reminder"), gap="tight")
    return row(Grow(zone), Grow(turn, 1.45), gap="loose", valign="top")


def _key(distance: Distance) -> Element:
    advice = (
        ("Start from the source:", "a permanent for its ability, your avatar for anything else."),
        _DIAGONALS[distance],
        ("Nothing is in the way.", "Count straight through other pieces."),
        ("A land’s abilities", "reach 1, a token’s 0 unless a copy. Mana pays from afar."),
        ("Beyond its range,", "a spell or permanent does not exist."),
    )
    picture = column(
        distance_picture(3, ZoneRange("spell", 2), distance), Text("Range 2", "caption", align="center"), gap="tight"
    )
    counted = row(Sized(picture, _PICTURE), Grow(numbered_steps(advice, "small")), gap="roomy", valign="top")
    sides = (
        Grow(column(Text("How range is counted", "heading"), counted, gap="snug")),
        Grow(column(Text("Reading a counter", "heading"), counter_key(), gap="snug"), 1.2),
    )
    return Panel(Panel(row(*sides, gap="loose", valign="top"), "card_back"), "padded")
