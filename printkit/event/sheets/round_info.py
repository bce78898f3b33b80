"""An event's rounds as its sheets need them: each with its title, its tables and its match terms."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from printkit.common.report import counted
from printkit.event.rules.summary import EventSummary
from printkit.event.sheets.match_terms import MatchTerms
from printkit.kit.model import EventOptions


class RoundInfo(Struct, frozen=True, dict=True):
    """One round that is paired."""

    number: int
    title: str
    # A phrase that places the round in the event, such as "4 rounds, then a top 8".
    context: str
    # Each table's players, by the table's number.
    tables: Mapping[int, Sequence[str]]
    byes: Sequence[str]
    terms: MatchTerms

    @cached_property
    def duels(self) -> bool:
        return all(len(seats) == 2 for seats in self.tables.values())


class EventRounds(Struct, frozen=True):
    """The rounds that are paired, divided into those that are finished and those still to play."""

    finished: Sequence[RoundInfo]
    to_play: Sequence[RoundInfo]
    # Whether every result is in. `to_play` is then the last round, whose sheets are of no further use.
    is_played: bool = False

    @property
    def done(self) -> Sequence[RoundInfo]:
        return self.paired if self.is_played else self.finished

    @property
    def paired(self) -> list[RoundInfo]:
        return [*self.finished, *self.to_play]

    @property
    def table_count(self) -> int:
        return max(max(paired_round.tables) for paired_round in self.paired)

    @property
    def blank_tables(self) -> int:
        """How many tables the blank forms allow for. It is rounded up, so that a late player seldom outgrows them."""
        step = 8 if self.most_seats == 2 else 4
        return self.table_count + -self.table_count % step

    @property
    def most_seats(self) -> int:
        return max(len(seats) for paired_round in self.paired for seats in paired_round.tables.values())


def rounds_of(summary: EventSummary, options: EventOptions) -> EventRounds:
    points, first_tables = summary.points, summary.rounds[0].tables
    duels = all(len(seats) == 2 for seats in first_tables)
    sides = max(len({summary.teams[name] or name for name in seats}) for seats in first_tables)
    worth = (points.win, points.for_draw(sides), points.bye)
    terms = MatchTerms(
        options.best_of if duels else 1,
        options.minutes,
        worth,
        points.for_draw(2),
        summary.event.tables.share_turns,
        bool(summary.event.pod_size),
    )
    context = f"{counted(summary.length, 'round')} in all"
    if options.cut:
        context = f"{counted(summary.length, 'round')}, then a top {options.cut}"
    paired = [
        RoundInfo(number, f"Round {number}", context, round.numbered(), round.byes, terms)
        for number, round in enumerate(summary.rounds[: summary.length], 1)
    ]
    for stage, (number, _) in enumerate(summary.cut.stages, 1):
        if number:
            title = summary.cut.title(stage)
            round, context = (
                summary.rounds[number - 1],
                f"Round {number}, in the top {len(summary.event.settings.seeds)}",
            )
            paired.append(RoundInfo(number, title, context, round.numbered(), round.byes, terms.for_the_cut))
    first = min(summary.to_print()) - 1
    return EventRounds(paired[:first], paired[first:], summary.unfinished > len(summary.rounds))
