"""How many rounds an event has and how they are paired, and what a change to that undoes."""

import math
from bisect import bisect_left
from collections.abc import Sequence

from printkit.common.remedies import give
from printkit.common.report import PrintkitError
from printkit.event.rules.event import Event
from printkit.event.rules.teams import settle_teams
from printkit.kit.model import EventOptions

# A field this small plays everyone, unless the kit says otherwise.
_SMALL_FIELD = 6
# Field sizes: before a cut, the Tournament Rules give 5 Swiss rounds to up to 32 players, 6 to up to 64, and so on.
_BEFORE_A_CUT = (32, 64, 128, 226, 409)


def is_swiss(options: EventOptions) -> bool:
    return options.pairing == "swiss" or (options.pairing is None and bool(options.results or options.cut))


def discard_what_is_unwanted(event: Event, seed: int, redraw: bool, fresh_seed: int | None, kit_seed: int) -> None:
    """Discards the rounds made out of date by a redraw, a new seed, table size or pairing, or an all-new roster.

    A round that has a result is never discarded. `fresh_seed` is given only where the kit sets no seed.
    """
    settings, options, has_begun = event.settings, event.options, bool(event.last_begun)
    is_another_field = not any(event.plays(name, 1) for round in event.rounds[:1] for name in round.everyone())
    if seed != settings.seed and has_begun and not redraw:
        remedy = give("For that, build with {}.", "--redraw")
        event.report.note("Play has begun, so another seed draws nothing afresh.", remedies=[remedy])
    if redraw or (not has_begun and (seed != settings.seed or is_another_field)):
        event.discard(event.last_begun + 1)
        settings.seed, settings.attempts = seed if fresh_seed is None else fresh_seed, 0
        if not has_begun:
            settings.map_seed, settings.follows_addenda = None if fresh_seed is None else kit_seed, True
            settings.swiss = is_swiss(options)
            settle_teams(event, afresh=True)
    if (options.table_size or event.tables.usual) != (settings.table_size or event.tables.usual):
        event.discard(event.last_begun + 1)
    settings.table_size = options.table_size
    if options.pairing and is_swiss(options) != settings.swiss:
        settings.swiss = not settings.swiss
        event.discard(max(event.last_begun, 1) + 1)


def set_round_count(event: Event, last_round_in_files: int) -> None:
    """Settles how many rounds come before the cut."""
    options, drawn = event.options, sum(1 for round in event.rounds if not round.cut)
    if event.last_begun > drawn:
        if options.cut != event.settings.cut or (options.rounds or 0) > drawn:
            event.report.note("The top cut has begun, so event.cut and event.rounds no longer change anything.")
        event.length = drawn
        return
    starters = event.rounds[0].everyone() if event.has_begun(1) else event.playing(1)
    claimed = 0 if options.cut else last_round_in_files
    event.length = options.rounds or max(_usual_length(event, starters), drawn, claimed)
    if (played := max(event.last_begun, claimed)) > event.length:
        message = f"There are results for round {played} of {event.length}. Raise event.rounds."
        raise PrintkitError(message, options.results)
    is_longer = options.rounds and drawn < event.length and event.can_seat(drawn + 1)
    if drawn > event.length or is_longer or event.settings.cut != options.cut or drawn == len(event.rounds):
        event.discard(min(drawn, event.length) + 1)


def _usual_length(event: Event, starters: Sequence[str]) -> int:
    if (field := event.field_if_enough(starters, 1)) is None:
        return 1
    sides = sum(map(len, field.lanes))
    if not field.in_pairs:
        # Pods play one round fewer than pairs would, as 64 players play 5.
        by_attendance = math.ceil(math.log2(sides)) - 1 if event.pod_size else 0
        return max(3, by_attendance) if len(field.shares) > 1 else 1
    if not event.settings.swiss and sides <= _SMALL_FIELD:
        return sides - 1 + sides % 2
    if event.settings.swiss and event.options.cut and sides > 8:
        return 5 + bisect_left(_BEFORE_A_CUT, sides)
    return math.ceil(math.log2(sides))
