"""Everything that an event prints, in the order in which it is listed."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import structs

from printkit.event.results_form import RESULTS_FILE
from printkit.event.rules.tournament import Tournament
from printkit.event.sheets.packets import Handouts, packets
from printkit.event.sheets.pairings import blank_pairings, pairings
from printkit.event.sheets.programme import Programme, programme_of
from printkit.event.sheets.registration import registration
from printkit.event.sheets.signs import signs
from printkit.event.sheets.slips import blank_slips, slips
from printkit.event.sheets.standings import standings_sheets
from printkit.event.sheets.top_cut import top_cut_parts
from printkit.event.sheets.welcome import Briefing, lines_to_leave, schedules
from printkit.kit.model import EventOptions, Kit
from printkit.layout.content import Content
from printkit.report import PrintkitError, Problem
from printkit.seats import Seat
from printkit.sheets.board import with_one_assembly
from printkit.sheets.press import Part, Press, paper_of
from printkit.variants.contract import Variant


def event_parts(
    event: Tournament,
    options: EventOptions,
    variant: Variant[Any],
    kit: Kit,
    seats: Sequence[Seat],
    table_parts: Sequence[Part],
    deck_faults: Sequence[Problem] = (),
) -> list[Part]:
    """The organiser's sheets and the packets; then the variant's own parts, for the tables and for the decks.

    With any `deck_faults`, the parts that are made from decks cannot be composed.
    """
    programme = programme_of(event, options)
    lists_decks, shared = not variant.file_key, [part for part in table_parts if part.handout]
    handouts = Handouts(partial(_own_handouts, variant, kit), shared, lists_decks, options.least_deck_size is not None)
    own = [*table_parts, *variant.deck_parts(kit, seats)]
    bound = partial(_packets, event, programme, seats, handouts)
    if deck_faults:
        bound, shared_names = partial(_refuse, deck_faults), {part.name for part in table_parts}
        own = [
            *table_parts,
            *(Part(name, name, bound, "", shared=True) for name in variant.parts if name not in shared_names),
        ]
    own = sorted(map(_spare_if_handed_out, own) if options.packets else own, key=partial(_rank, variant))
    terms = programme.heats[0].terms
    fold, pile = "Cut out, and fold on the dots.", "Cut the whole stack, and pile the heaps with the top one first."
    write, by_hand = f"Write on it, or fill in {RESULTS_FILE}.", "Pairings and slips for one round by hand."
    each = "One for each player, in roster order. Each starts on a new sheet, with their name."
    return [
        Part("pairings", "Pairings", partial(pairings, programme), "Post each round as it starts.", urgent=True),
        Part("table-signs", "Table signs", partial(signs, programme.table_count), fold, "card", shared=True),
        Part("slips", "Result slips", partial(slips, programme), pile, urgent=True),
        Part("standings", "Standings", partial(standings_sheets, event, terms), write, urgent=True, is_summary=True),
        *top_cut_parts(event, terms),
        Part("blanks", "Blank forms", partial(_blanks, programme, lists_decks), by_hand, optional=True),
        Part("packets", "Player packets", bound, each, optional=not options.packets, double_sided=True),
        *(each for part in own for each in with_one_assembly(part, Press(kit, paper_of(kit), "", ""))),
    ]


def _refuse(problems: Sequence[Problem], press: Press) -> list[Content]:
    raise PrintkitError(problems)


def _own_handouts(variant: Variant[Any], kit: Kit, seat: Seat) -> list[Part]:
    return [part for part in variant.deck_parts(kit, [seat]) if part.handout]


def _spare_if_handed_out(part: Part) -> Part:
    return structs.replace(part, how="Every packet has its own.", optional=True, copies=1) if part.handout else part


def _rank(variant: Variant[Any], part: Part) -> int:
    """A part for a second size of table stands beside the first's."""
    return variant.parts.index(part.name.rstrip("-0123456789"))


def _packets(
    event: Tournament, programme: Programme, seats: Sequence[Seat], handouts: Handouts, press: Press
) -> list[Content]:
    """A Swiss packet knows nothing of any round but how the first is played, so no result can change it."""
    first = programme.heats[0]
    duels = first.duels if event.swiss else programme.most_seats == 2
    rounds = lines_to_leave(event.length) if event.swiss else schedules(programme.heats[: event.length], duels)
    size = event.night.options.cut
    cut = (size, first.terms.for_the_cut) if size else None
    return packets(Briefing(first.terms, duels, cut, rounds), seats, event.teams, handouts, press)


def _blanks(programme: Programme, lists_decks: bool, press: Press) -> list[Content]:
    forms: list[Content] = [blank_pairings(programme, press), blank_slips(programme, press)]
    return [*forms, registration(press, "blank registration", "", None)] if lists_decks else forms
