"""From a roster and its results to the rounds that are known so far."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct, structs

from printkit.event.field import Field, FieldError, drawn_teams, field_for
from printkit.event.results import Result, played_rounds
from printkit.event.roster import Entrant
from printkit.event.rounds import History, Round
from printkit.event.schedule import schedule
from printkit.event.standings import Standing, ranks, standings
from printkit.event.swiss import swiss_round
from printkit.kit.model import EventOptions
from printkit.report import PrintkitError, Report, listed
from printkit.variants.contract import Tables

# A field this small plays everyone, unless the kit says otherwise.
_SMALL_FIELD = 6


class Tournament(Struct, frozen=True):
    # Each player's team, which is empty where they play alone.
    teams: Mapping[str, str]
    entrants: Sequence[Entrant]
    swiss: bool
    # How many rounds there will be, and those that are paired.
    length: int
    rounds: Sequence[Round]
    results: Sequence[Result]
    standings: Sequence[Standing]

    @property
    def duels(self) -> bool:
        return all(len(table) == 2 for round in self.rounds for table in round.tables)

    @property
    def table_count(self) -> int:
        return max(len(round.tables) for round in self.rounds)

    @property
    def rounds_played(self) -> int:
        return max((result.round for result in self.results), default=0)

    def to_print(self) -> dict[int, Round]:
        """The rounds still to play, by number; the last round, once the event is over."""
        unfinished = [result.round for result in self.results if not result.games]
        first = min([*unfinished, self.rounds_played + 1, len(self.rounds)])
        return dict(enumerate(self.rounds[first - 1 :], first))

    def facts(self) -> dict[str, object]:
        table = [
            {"rank": rank, "name": row.name, "points": row.points}
            | {key: round(float(n), 4) for key, n in zip(("omw", "gw", "ogw"), row.tiebreakers, strict=True)}
            for rank, row in zip(ranks(self.standings), self.standings, strict=True)
        ]
        return {
            "pairing": "swiss" if self.swiss else "scheduled",
            "rounds": [structs.asdict(round) for round in self.rounds],
            "standings": table if self.results else [],
        }


def run(
    entrants: Sequence[Entrant],
    results: Sequence[Result],
    options: EventOptions,
    tables: Tables,
    seed: int,
    report: Report,
) -> Tournament:
    swiss = options.pairing == "swiss" or (options.pairing is None and options.results is not None)
    played = played_rounds(results)
    entrants = [_with_rounds(entrant, played, swiss, options, report) for entrant in entrants]
    report.stop_if_problems()

    def names_in(round: int) -> list[str]:
        return [entrant.name for entrant in entrants if entrant.plays_in(round)]

    def field(round: int) -> Field:
        try:
            return field_for(names_in(round), teams, tables, options.table_size)
        except FieldError as error:
            raise PrintkitError(f"Round {round} cannot be seated. {error}", options.roster) from error

    try:
        teams = drawn_teams({entrant.name: entrant.team for entrant in entrants}, names_in(1), tables, seed)
    except FieldError as error:
        raise PrintkitError(str(error), options.roster) from error
    length = options.rounds or max([_usual_length(field(1), swiss), *played])
    table = standings(teams, results)
    if swiss:
        _check_complete(entrants, results, played, options, report)
        rounds = list(played.values())
        if (number := len(rounds) + 1) <= length:
            points = {row.name: row.points for row in table}
            rounds.append(swiss_round(field(number), points, History(rounds), Random(f"{seed}/{number}")))
    else:
        planned = schedule([field(number) for number in range(1, length + 1)], seed)
        whole = {n: round for n, round in played.items() if sum(map(len, round.tables)) + 1 >= len(names_in(n))}
        rounds = [whole.get(number, round) for number, round in enumerate(planned, 1)]
    if max(played, default=0) > length:
        raise PrintkitError(
            f"There are results for round {max(played)} of {length}. Raise event.rounds.", options.results
        )
    return Tournament(teams, entrants, swiss, length, rounds, results, table)


def _usual_length(field: Field, swiss: bool) -> int:
    sides = sum(map(len, field.lanes))
    if not field.in_pairs:
        return 3 if len(field.shares) > 1 else 1
    return sides - 1 + sides % 2 if sides <= _SMALL_FIELD and not swiss else math.ceil(math.log2(sides))


def _with_rounds(
    entrant: Entrant, played: Mapping[int, Round], swiss: bool, options: EventOptions, report: Report
) -> Entrant:
    """Fill in from the results what the roster leaves open: when a late player joined, and when one dropped."""
    own = [n for n, round in played.items() if any(entrant.name in seats for seats in (*round.tables, round.byes))]
    if entrant.last_round is None:
        if options.results is None:
            message = f"When did {entrant.name} drop? Give the last round that they played, such as 2."
            report.problem(message, options.roster, entrant.line)
        entrant = structs.replace(entrant, last_round=max(own, default=0))
    first = min(own, default=len(played) + 1)
    if swiss and entrant.first_round < first and entrant.plays_in(first):
        report.note(f"{entrant.name} has no result before round {first}, so is taken to join then.", options.results)
        return structs.replace(entrant, first_round=first)
    return entrant


def _check_complete(
    entrants: Sequence[Entrant],
    results: Sequence[Result],
    played: Mapping[int, Round],
    options: EventOptions,
    report: Report,
) -> None:
    """Swiss pairs by points, so it needs every result."""
    path, last = options.results, max(played, default=0)
    for number in range(1, last):
        if number not in played:
            report.problem(f"Round {number} has no results, but round {last} has. Add them.", path)
    seated = Counter((result.round, result.table) for result in results)
    decided = {(result.round, result.table) for result in results if result.outcome in ("win", "draw")}
    for result in results:
        if not result.games:
            report.problem(
                f"This result of round {result.round} is empty. Fill it in to pair the next.", path, result.line
            )
        elif result.table and (seated[result.round, result.table] < 2 or (result.round, result.table) not in decided):
            report.problem("A table needs two or more players, and a win or a draw. Check it.", path, result.line)
    present = {result.player for result in results if result.round == last}
    if absent := [entrant.name for entrant in entrants if entrant.plays_in(last) and entrant.name not in present]:
        report.problem(
            f'Round {last} has no result for {listed(absent)}. Add it, or mark them "dropped" on the roster.', path
        )
    report.stop_if_problems()
