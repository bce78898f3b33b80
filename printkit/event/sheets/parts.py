"""Everything that an event prints, in the order in which it is listed."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import structs

from printkit.common.report import PrintkitError, Problem
from printkit.decks.seats import Seat
from printkit.event.results_csv_form import RESULTS_FILE
from printkit.event.rules.summary import EventSummary
from printkit.event.sheets.bracket_from_cut import top_cut_parts
from printkit.event.sheets.packet_front import PacketInfo, lines_to_leave, schedules
from printkit.event.sheets.packets import Handouts, packets
from printkit.event.sheets.pairings import blank_pairings, pairings
from printkit.event.sheets.registration import registration
from printkit.event.sheets.round_info import EventRounds, rounds_of
from printkit.event.sheets.signs import signs
from printkit.event.sheets.slips import blank_slips, slips
from printkit.event.sheets.standings import standings_sheets
from printkit.kit.model import EventOptions, Kit
from printkit.layout.content import Content
from printkit.sheets.board import with_one_assembly
from printkit.sheets.part import Part, PartContext, paper_of
from printkit.variants.contract import Variant


def event_parts(
    summary: EventSummary,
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
    rounds_info = rounds_of(summary, options)
    lists_decks, shared = not variant.file_key, [part for part in table_parts if part.handout]
    handouts = Handouts(partial(_own_handouts, variant, kit), shared, lists_decks, options.least_deck_size is not None)
    own = [*table_parts, *variant.deck_parts(kit, seats)]
    bound = partial(_packets, summary, rounds_info, seats, handouts)
    if deck_faults:
        bound, shared_names = partial(_refuse, deck_faults), {part.name for part in table_parts}
        own = [
            *table_parts,
            *(Part(name, name, bound, "", shared=True) for name in variant.parts if name not in shared_names),
        ]
    own = sorted(map(_spare_if_handed_out, own) if options.packets else own, key=partial(_rank, variant))
    terms = rounds_info.paired[0].terms
    fold, pile = "Cut out, and fold on the dots.", "Cut the whole stack, and pile the heaps with the top one first."
    write, by_hand = f"Write on it, or fill in {RESULTS_FILE}.", "Pairings and slips for one round by hand."
    each = "One for each player, in roster order. Each starts on a new sheet, with their name."
    return [
        Part("pairings", "Pairings", partial(pairings, rounds_info), "Post each round as it starts.", urgent=True),
        Part("table-signs", "Table signs", partial(signs, rounds_info.table_count), fold, "card", shared=True),
        Part("slips", "Result slips", partial(slips, rounds_info), pile, urgent=True),
        Part("standings", "Standings", partial(standings_sheets, summary, terms), write, urgent=True, is_summary=True),
        *top_cut_parts(summary, terms),
        Part("blanks", "Blank forms", partial(_blanks, rounds_info, lists_decks), by_hand, optional=True),
        Part("packets", "Player packets", bound, each, optional=not options.packets, double_sided=True),
        *(each for part in own for each in with_one_assembly(part, PartContext(kit, paper_of(kit), "", ""))),
    ]


def _refuse(problems: Sequence[Problem], context: PartContext) -> list[Content]:
    raise PrintkitError(problems)


def _own_handouts(variant: Variant[Any], kit: Kit, seat: Seat) -> list[Part]:
    return [part for part in variant.deck_parts(kit, [seat]) if part.handout]


def _spare_if_handed_out(part: Part) -> Part:
    return structs.replace(part, how="Every packet has its own.", optional=True, copies=1) if part.handout else part


def _rank(variant: Variant[Any], part: Part) -> int:
    """A part's place in the variant's order. A part for a second size of table is listed beside that for the first."""
    return variant.parts.index(part.name.rstrip("-0123456789"))


def _packets(
    summary: EventSummary, rounds_info: EventRounds, seats: Sequence[Seat], handouts: Handouts, context: PartContext
) -> list[Content]:
    """The packets' content. A Swiss packet depends only on how round 1 is played, so no result can change it."""
    first = rounds_info.paired[0]
    duels = first.duels if summary.swiss else rounds_info.most_seats == 2
    rounds = lines_to_leave(summary.length) if summary.swiss else schedules(rounds_info.paired[: summary.length], duels)
    size = summary.event.options.cut
    cut = (size, first.terms.for_the_cut) if size else None
    return packets(PacketInfo(first.terms, duels, cut, rounds), seats, summary.teams, handouts, context)


def _blanks(rounds_info: EventRounds, lists_decks: bool, context: PartContext) -> list[Content]:
    forms: list[Content] = [blank_pairings(rounds_info, context), blank_slips(rounds_info, context)]
    return [*forms, registration(context, "blank registration", "", None)] if lists_decks else forms
