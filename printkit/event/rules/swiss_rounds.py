"""Making an event's next Swiss round: by pairing it, or from the tables that the results files give."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from printkit.common.report import listed_briefly
from printkit.event.rules.event import Event
from printkit.event.rules.result_rows import ResultRow
from printkit.event.rules.rounds import Round
from printkit.event.rules.standings import match_points
from printkit.event.rules.swiss import swiss_round


def next_swiss_round(event: Event, claims: Sequence[ResultRow], last_rows: dict[str, int]) -> Round | None:
    """The next round, or None if too few players are left. If the files give its tables, it has what they leave out.

    `last_rows` has the last round in which the files have a result for each player.
    """
    number = len(event.rounds) + 1
    given = [claim for claim in claims if claim.is_table and claim.is_new]
    if not given:
        return _paired(event, event.to_seat(number), number)
    named = {name for claim in given for name in claim.players}
    absent = [name for name in event.to_seat(number) if name not in named]
    if absent and any(claim.scores for claim in given):
        return _guessed(event, number, given, absent, last_rows)
    return Round([], [])


def _guessed(
    event: Event, number: int, given: Sequence[ResultRow], absent: list[str], last_rows: dict[str, int]
) -> Round:
    """Infers a round that was played before there was a record, and whose results leave some players out."""

    def say(names: Sequence[str], meaning: str) -> None:
        if names:
            message = f"Round {number} has no result for {listed_briefly(names)}, taken {meaning}."
            event.report.note(message, given[0].file.path)

    seen = event.ever_placed()
    gone = [name for name in absent if name in seen and last_rows.get(name, 0) < number < max(last_rows.values()) - 1]
    say(gone, "to have dropped")
    for name in gone:
        event.settings.attendance.setdefault(name, {})[number] = False
    absent = [name for name in absent if name not in gone]
    if len(absent) == 1 and absent[0] in seen:
        has_bye = number not in event.settings.awarded and all(len(claim.seats) == 2 for claim in given)
        if not has_bye:
            say(absent, "to have missed it")
        return Round([], absent if has_bye else [])
    playing, tables = event.to_seat(number), {frozenset(claim.players) for claim in given}
    new = [name for name in absent if name not in seen]
    if absent and (planned := _paired(event, playing, number)) and tables <= set(map(frozenset, planned.tables)):
        return planned
    if new and len(absent) > 1:
        without = _paired(event, [name for name in playing if name not in new], number)
        new = new if without and set(map(frozenset, without.tables)) <= tables else []
    say(new, "to join later")
    event.changes_in(number).displaced.update(name for name in absent if name not in new)
    return Round([], [])


def _paired(event: Event, names: Sequence[str], number: int) -> Round | None:
    if (field := event.field_if_enough(names, number)) is None:
        return None
    points = match_points(event.teams, event.counted(number), event.points)
    random = Random(f"{event.pairing_seed}/{number}")
    downs = _times_paired_down(event, number) if field.in_pairs else Counter()
    return swiss_round(field, points, event.history(number), random, event.length - number, downs)


def _times_paired_down(event: Event, before: int) -> Counter[str]:
    """How often each player has met someone who had fewer points."""
    downs, points = Counter[str](), Counter[str]()
    for number, round in enumerate(event.rounds[: before - 1], 1):
        for table in round.tables:
            fewest = min(points[name] for name in table)
            downs.update(name for name in table if points[name] > fewest)
        points.update(match_points(event.teams, event.results([number]), event.points))
    return downs
