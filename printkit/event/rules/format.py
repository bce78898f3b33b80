"""How many rounds an event has and how they are paired, and what a change to that undoes."""

import math
from bisect import bisect_left
from collections.abc import Sequence

from printkit.event.rules.night import Night
from printkit.event.rules.teams import settle_teams
from printkit.kit.model import EventOptions
from printkit.remedies import give
from printkit.report import PrintkitError

# A field this small plays everyone, unless the kit says otherwise.
_SMALL_FIELD = 6
# Before a cut, the Tournament Rules give 5 Swiss rounds to up to the first of these, 6 to the second, and so on.
_BEFORE_A_CUT = (32, 64, 128, 226, 409)


def is_swiss(options: EventOptions) -> bool:
    return options.pairing == "swiss" or (options.pairing is None and bool(options.results or options.cut))


def discard_what_is_unwanted(night: Night, seed: int, redraw: bool, fresh_seed: int | None, kit_seed: int) -> None:
    """Never a round that has a result. There is a `fresh_seed` where the kit sets none."""
    desk, options, has_begun = night.desk, night.options, bool(night.last_begun)
    is_another_field = not any(night.plays(name, 1) for round in night.rounds[:1] for name in round.everyone())
    if seed != desk.seed and has_begun and not redraw:
        remedy = give("For that, build with {}.", "--redraw")
        night.report.note("Play has begun, so another seed draws nothing afresh.", remedies=[remedy])
    if redraw or (not has_begun and (seed != desk.seed or is_another_field)):
        night.discard(night.last_begun + 1)
        desk.seed, desk.attempts = seed if fresh_seed is None else fresh_seed, 0
        if not has_begun:
            desk.map_seed, desk.follows_addenda = None if fresh_seed is None else kit_seed, True
            desk.swiss = is_swiss(options)
            settle_teams(night, afresh=True)
    if (options.table_size or night.tables.usual) != (desk.table_size or night.tables.usual):
        night.discard(night.last_begun + 1)
    desk.table_size = options.table_size
    if options.pairing and is_swiss(options) != desk.swiss:
        desk.swiss = not desk.swiss
        night.discard(max(night.last_begun, 1) + 1)


def measure(night: Night, last_claimed: int) -> None:
    """Settles how many rounds come before the cut. `last_claimed` is the last that the files have results for."""
    options, drawn = night.options, sum(1 for round in night.rounds if not round.cut)
    if night.last_begun > drawn:
        if options.cut != night.desk.cut or (options.rounds or 0) > drawn:
            night.report.note("The top cut has begun, so event.cut and event.rounds no longer change anything.")
        night.length = drawn
        return
    starters = night.rounds[0].everyone() if night.has_begun(1) else night.playing(1)
    claimed = 0 if options.cut else last_claimed
    night.length = options.rounds or max(_usual_length(night, starters), drawn, claimed)
    if (played := max(night.last_begun, claimed)) > night.length:
        message = f"There are results for round {played} of {night.length}. Raise event.rounds."
        raise PrintkitError(message, options.results)
    is_longer = options.rounds and drawn < night.length and night.can_seat(drawn + 1)
    if drawn > night.length or is_longer or night.desk.cut != options.cut or drawn == len(night.rounds):
        night.discard(min(drawn, night.length) + 1)


def _usual_length(night: Night, starters: Sequence[str]) -> int:
    if (field := night.field_if_enough(starters, 1)) is None:
        return 1
    sides = sum(map(len, field.lanes))
    if not field.in_pairs:
        # Pods play one round fewer than pairs would, as 64 players play 5.
        by_attendance = math.ceil(math.log2(sides)) - 1 if night.pod_size else 0
        return max(3, by_attendance) if len(field.shares) > 1 else 1
    if not night.desk.swiss and sides <= _SMALL_FIELD:
        return sides - 1 + sides % 2
    if night.desk.swiss and night.options.cut and sides > 8:
        return 5 + bisect_left(_BEFORE_A_CUT, sides)
    return math.ceil(math.log2(sides))
