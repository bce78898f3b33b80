"""The two ways to pass a creature, for the rule sheet."""

from printkit.layout.elements import Element, Grow, row
from printkit.sheets.rule_sheet import captioned
from printkit.variants.seated.rules.seat_ring import SeatRing
from printkit.variants.seated.sheets.diagram import MIDDLE, Arrow, seat_marks, table_diagram
from printkit.variants.seated.sheets.figures import HALF_COLUMN, TurnStep


def journey(ring: SeatRing) -> TurnStep:
    """The last step of the rule sheet's example turn: a creature goes to an ally by way of the wasteland."""
    sender, ally = ring.sides()[0][:2]
    text = (
        f"Seat {sender.seat} sends another creature on a journey, in place of its attack. Seat {ally.seat} has it at "
        "the next upkeep."
    )
    return TurnStep(
        "Pass", text, [sender, ally], [Arrow(sender.seat, MIDDLE, "pass"), Arrow(MIDDLE, ally.seat, "pass")]
    )


def routes(ring: SeatRing) -> Element:
    slow = journey(ring)
    seats, (sender, ally) = seat_marks(ring, slow.lit), slow.lit
    fast = table_diagram(seats, HALF_COLUMN, [Arrow(sender.seat, ally.seat, "pass")])
    return row(
        Grow(captioned(table_diagram(seats, HALF_COLUMN, slow.arrows, waste=True), "Journey: free, by the wasteland")),
        Grow(captioned(fast, "Dispatch: paid, and at once")),
        valign="top",
    )
