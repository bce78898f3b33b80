"""A Swiss event's rounds: those that the results show, and the next once they are all in."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random

from msgspec import Struct

from printkit.event.roster import Entrant
from printkit.event.rules.field import Field
from printkit.event.rules.results import Result, as_seated, with_byes
from printkit.event.rules.rounds import History, Round
from printkit.event.rules.standings import standings
from printkit.event.rules.swiss import swiss_round
from printkit.report import Report, listed_briefly


class Swiss(Struct, frozen=True):
    entrants: Sequence[Entrant]
    teams: Mapping[str, str]
    results: Sequence[Result]
    length: int
    seed: int
    # None where too few are left to seat.
    field: Callable[[Sequence[str], int], Field | None]
    path: Path | None
    report: Report

    def rounds(self) -> tuple[list[Round], bool]:
        """The rounds that are known, and whether the event has run out of players."""
        rounds: list[Round] = []
        last_begun = max((result.round for result in self.results if result.table and result.score), default=0)
        finished = True
        for number in range(1, self.length + 1):
            if number > last_begun and not finished:
                break
            own = [result for result in self.results if result.round == number]
            if number < last_begun and not any(result.table for result in own):
                self.report.problem(f"Round {number} has no results, but round {last_begun} has. Add them.", self.path)
                break
            round, waiting = self._round(number, own, rounds)
            if not round.tables:
                return rounds, True
            rounds.append(round)
            if waiting and number <= last_begun:
                self.report.note(
                    f"Round {number} is unfinished: there is no result yet for {listed_briefly(waiting)}. "
                    'If someone did not play it, say when they "joined" or "dropped" on the roster.',
                    self.path,
                )
            finished = finished and not waiting
        return rounds, False

    def _round(self, number: int, own: Sequence[Result], earlier: list[Round]) -> tuple[Round, list[str]]:
        """The round, and who still has no result in it."""
        given, named = as_seated(own), {result.player for result in own}
        unscored = [result.player for result in own if not result.score]
        playing = [entrant.name for entrant in self.entrants if entrant.plays_in(number) or entrant.name in named]
        absent = [name for name in playing if name not in named]
        if not absent:
            return given, unscored
        begun = any(result.table and result.score for result in own)
        planned = self._paired(playing, number, earlier)
        if not planned or not _within(given, planned, named):
            if begun and (excused := self._excused(absent, playing, given, number, earlier)):
                absent = [name for name in absent if name not in excused]
            rest = self._paired(absent, number, earlier)
            if not rest:
                # Whoever is left over from tables given by hand has the bye, unless the round is under way.
                spare = [] if begun else absent
                return Round(given.tables, given.byes + spare), unscored + [n for n in absent if n not in spare]
            planned = Round(given.tables + rest.tables, given.byes + rest.byes)
        return planned, unscored + [name for name in absent if name not in planned.byes]

    def _excused(
        self, absent: Sequence[str], playing: Sequence[str], given: Round, number: int, earlier: list[Round]
    ) -> list[str]:
        """Those missing from a round who had not come yet, or sat it out. Anyone else's table is still out."""
        seen = {result.player for result in self.results if result.round < number}
        later = {result.player for result in self.results if result.round > number}
        new = [name for name in absent if name not in seen]
        if len(absent) > 1:
            without = self._paired([name for name in playing if name not in new], number, earlier)
            new = new if without and _within(without, given, set()) else []
        missed = [name for name in absent if name in seen and name in later] if len(absent) == 1 else []
        for names, taken in ((new, "to join later"), (missed, "to have missed it")):
            if names:
                message = f"Round {number} has no result for {listed_briefly(names)}, taken {taken}."
                self.report.note(message, self.path)
        return new + missed

    def _paired(self, names: Sequence[str], number: int, earlier: Sequence[Round]) -> Round | None:
        field = self.field(names, number)
        if field is None:
            return None
        before = with_byes([result for result in self.results if result.round < number], earlier)
        points = {row.name: row.points for row in standings(self.teams, before)}
        return swiss_round(field, points, History(earlier), Random(f"{self.seed}/{number}"), self.length - number)


def _within(part: Round, whole: Round, named: set[str]) -> bool:
    """Whether every table and bye of `part` is in `whole`, and seats all of `named`."""
    tables = set(map(frozenset, whole.tables))
    seated = {name for seats in (*part.tables, part.byes) for name in seats}
    return named <= seated and set(part.byes) <= set(whole.byes) and all(frozenset(t) in tables for t in part.tables)
