"""A read-only view of an event after a step, for its sheets and its manifest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from printkit.event.rules.cut import CutProgress
from printkit.event.rules.event import Event
from printkit.event.rules.results import Result
from printkit.event.rules.rounds import Round, are_duels
from printkit.event.rules.standings import Points, Standing, ranks, standings


@dataclass
class EventSummary:
    event: Event
    cut: CutProgress

    @property
    def teams(self) -> Mapping[str, str]:
        """Each player's team, which is empty where they play alone."""
        return self.event.teams

    @property
    def swiss(self) -> bool:
        return self.event.settings.swiss

    @property
    def length(self) -> int:
        """How many rounds there will be before any cut."""
        return self.event.length

    @property
    def rounds(self) -> Sequence[Round]:
        """The rounds that are paired. The cut's rounds come last."""
        return self.event.rounds

    @property
    def points(self) -> Points:
        return self.event.points

    @cached_property
    def entered(self) -> Sequence[Result]:
        """A result for every seat and bye so far, and for the byes and missed rounds entered for later rounds."""
        later = (number for number in {*self.event.settings.awarded, *self.event.scores} if number > len(self.rounds))
        return self.event.results([*range(1, len(self.rounds) + 1), *sorted(later)])

    @cached_property
    def standings(self) -> Sequence[Standing]:
        return standings(self.teams, self.event.counted(self.length + 1), self.points, self.cut.reached)

    @cached_property
    def duels(self) -> bool:
        return are_duels(self.rounds)

    @property
    def table_count(self) -> int:
        """The highest number that a table has had."""
        return self.event.highest_table

    @cached_property
    def rounds_played(self) -> int:
        return min(self.event.last_begun, self.length)

    @cached_property
    def unfinished(self) -> int:
        """The first round that still lacks a result, or the one after the last that is paired."""
        return self.event.unfinished

    @property
    def is_over(self) -> bool:
        if self.event.options.cut or self.event.settings.seeds:
            return self.cut.is_over
        return self.unfinished > self.length

    @cached_property
    def dropped(self) -> set[str]:
        """The players who left before the end, and are not due back."""
        number = min(self.event.coming, self.length + 1 if self.event.options.cut else self.length)
        marks = {name: self.event.comings_and_goings(name) for name in self.teams}
        return {
            name
            for name, own in marks.items()
            if not self.event.plays(name, number) and not any(is_in for at, is_in in own.items() if at > number)
        }

    def to_print(self) -> dict[int, Round]:
        """The rounds still to play, by number; the last round, once all are played."""
        first = self.event.in_play
        return dict(enumerate(self.rounds[first - 1 :], first))

    def facts(self) -> dict[str, object]:
        table = [
            {"rank": rank, "name": row.name, "points": row.points}
            | {key: round(float(n), 4) for key, n in zip(("omw", "gw", "ogw"), row.tiebreakers, strict=True)}
            for rank, row in zip(ranks(self.standings), self.standings, strict=True)
        ]
        facts: dict[str, object] = {
            "pairing": "swiss" if self.swiss else "scheduled",
            "rounds": list(map(_round_facts, self.rounds)),
            "standings": table if self.rounds_played else [],
        }
        if seeds := self.event.settings.seeds:
            facts["cut"] = {"seeds": seeds, "lots": self.event.settings.lots, "champion": self.cut.champion}
        return facts


def _round_facts(round: Round) -> dict[str, object]:
    """A round for the manifest. Tables are listed by number, and the highest-numbered fill any gaps in the numbers."""
    tables, count = round.numbered(), len(round.tables)
    highest = (number for number in tables if number > count)
    numbers = [number if number in tables else next(highest) for number in range(1, count + 1)]
    facts: dict[str, object] = {"tables": [tables[number] for number in numbers], "byes": round.byes}
    if round.numbers:
        facts["numbers"] = numbers
    if round.cut:
        facts["cut"] = True
    return facts
