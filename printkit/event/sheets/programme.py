"""An event's rounds as its sheets need them: each with its name and what a match in it is."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from printkit.event.rules.tournament import Tournament
from printkit.event.sheets.terms import Terms
from printkit.kit.model import EventOptions
from printkit.report import counted


class Heat(Struct, frozen=True, dict=True):
    """One round that is paired."""

    number: int
    title: str
    # Where it stands in the event.
    context: str
    # By number.
    tables: Mapping[int, Sequence[str]]
    byes: Sequence[str]
    terms: Terms

    @cached_property
    def duels(self) -> bool:
        return all(len(seats) == 2 for seats in self.tables.values())


class Programme(Struct, frozen=True):
    finished: Sequence[Heat]
    to_play: Sequence[Heat]
    # With every result in, `to_play` is the last round, whose sheets are of no further use.
    is_played: bool = False

    @property
    def done(self) -> Sequence[Heat]:
        return self.heats if self.is_played else self.finished

    @property
    def heats(self) -> list[Heat]:
        return [*self.finished, *self.to_play]

    @property
    def table_count(self) -> int:
        return max(max(heat.tables) for heat in self.heats)

    @property
    def blank_tables(self) -> int:
        """Rounded up, so that a late player seldom outgrows the blank forms."""
        step = 8 if self.most_seats == 2 else 4
        return self.table_count + -self.table_count % step

    @property
    def most_seats(self) -> int:
        return max(len(seats) for heat in self.heats for seats in heat.tables.values())


def programme_of(event: Tournament, options: EventOptions) -> Programme:
    points, first_tables = event.points, event.rounds[0].tables
    duels = all(len(seats) == 2 for seats in first_tables)
    sides = max(len({event.teams[name] or name for name in seats}) for seats in first_tables)
    worth = (points.win, points.for_draw(sides), points.bye)
    terms = Terms(
        options.best_of if duels else 1,
        options.minutes,
        worth,
        points.for_draw(2),
        event.night.tables.share_turns,
        bool(event.night.pod_size),
    )
    context = f"{counted(event.length, 'round')} in all"
    if options.cut:
        context = f"{counted(event.length, 'round')}, then a top {options.cut}"
    heats = [
        Heat(number, f"Round {number}", context, round.numbered(), round.byes, terms)
        for number, round in enumerate(event.rounds[: event.length], 1)
    ]
    for stage, (number, _) in enumerate(event.cut.stages, 1):
        if number:
            title = event.cut.title(stage)
            round, context = event.rounds[number - 1], f"Round {number}, in the top {len(event.night.desk.seeds)}"
            heats.append(Heat(number, title, context, round.numbered(), round.byes, terms.for_the_cut))
    first = min(event.to_print()) - 1
    return Programme(heats[:first], heats[first:], event.unfinished > len(event.rounds))
