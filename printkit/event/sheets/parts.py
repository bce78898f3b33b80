"""Everything that an event prints, in the order in which it is listed."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import structs

from printkit.event.rules.tournament import Tournament
from printkit.event.sheets.packets import draw_packets
from printkit.event.sheets.pairings import blank_pairings, pairings
from printkit.event.sheets.signs import draw_signs
from printkit.event.sheets.slips import blank_slips, draw_slips
from printkit.event.sheets.standings import RESULTS_FILE, draw_standings
from printkit.kit.model import EventOptions, Kit
from printkit.layout.paginate import paginate
from printkit.layout.printout import Printout
from printkit.seats import Seat
from printkit.sheets.press import Part, Press
from printkit.variants.contract import Variant


def event_parts(
    event: Tournament,
    options: EventOptions,
    variant: Variant[Any],
    kit: Kit,
    seats: Sequence[Seat],
    table_parts: Sequence[Part],
) -> list[Part]:
    """The organiser's sheets and the packets; then the variant's own parts, for the tables and for the decks."""
    shared = [part for part in table_parts if part.handout]
    packets = partial(draw_packets, event, seats, partial(_own_handouts, variant, kit), shared)
    own = [*table_parts, *variant.deck_parts(kit, seats)]
    return [
        Part("pairings", "Pairings", partial(pairings, event), "Post each round as it starts."),
        Part("table-signs", "Table signs", partial(draw_signs, event), "Cut out, and fold on the dashes.", "card"),
        Part(
            "slips", "Result slips", partial(draw_slips, event), "Cut the whole stack, and pile the strips top first."
        ),
        Part(
            "standings",
            "Standings",
            partial(draw_standings, event),
            f"Write on it, or fill in a copy of {RESULTS_FILE}.",
        ),
        Part(
            "blanks",
            "Blank pairings and slips",
            partial(_blanks, event),
            "One set for each round by hand.",
            optional=True,
        ),
        Part("packets", "Player packets", packets, "One for each player, in roster order. Each starts on a new sheet."),
        *sorted(map(_spare_if_handed_out, own), key=lambda part: _rank(variant, part)),
    ]


def _own_handouts(variant: Variant[Any], kit: Kit, seat: Seat) -> list[Part]:
    return [part for part in variant.deck_parts(kit, [seat]) if part.handout]


def _spare_if_handed_out(part: Part) -> Part:
    return structs.replace(part, how="Every packet has its own.", optional=True) if part.handout else part


def _rank(variant: Variant[Any], part: Part) -> int:
    """A part for a second size of table stands beside the first's."""
    return variant.parts.index(part.name.rstrip("-0123456789"))


def _blanks(event: Tournament, press: Press) -> Printout:
    pages = paginate(blank_pairings(event, press), press.paper, press.theme.setter)
    return Printout(pages + blank_slips(event, press))
