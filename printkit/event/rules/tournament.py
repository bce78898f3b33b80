"""From a roster and its results to the rounds that are known so far."""

import math
from collections.abc import Mapping, Sequence
from itertools import takewhile

from msgspec import Struct, structs

from printkit.event.roster import Entrant
from printkit.event.rules.field import Field, FieldError, drawn_teams, field_for
from printkit.event.rules.results import Result, as_seated, with_byes
from printkit.event.rules.rounds import Round
from printkit.event.rules.schedule import schedule
from printkit.event.rules.standings import Standing, ranks, standings
from printkit.event.rules.swiss_rounds import Swiss
from printkit.event.rules.verdicts import settled
from printkit.kit.model import EventOptions
from printkit.report import PrintkitError, Report
from printkit.variants.setup import Tables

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
    # Every row of the results, and those of the rounds that have begun.
    entered: Sequence[Result]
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

    @property
    def unfinished(self) -> int:
        """The first round with a table still out, or the one after the last."""
        scored = {(result.round, result.player) for result in self.results if result.score}
        seats = ((n, name) for n, round in enumerate(self.rounds, 1) for table in round.tables for name in table)
        return next((seat[0] for seat in seats if seat not in scored), len(self.rounds) + 1)

    @property
    def is_over(self) -> bool:
        return self.unfinished > self.length

    def to_print(self) -> dict[int, Round]:
        """The rounds still to play, by number; the last round, once the event is over."""
        first = min(self.unfinished, len(self.rounds))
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
    entrants = [_with_last_round(entrant, results, swiss, options, report) for entrant in entrants]

    def names_in(round: int) -> list[str]:
        return [entrant.name for entrant in entrants if entrant.plays_in(round)]

    def to_seat(round: int) -> list[str]:
        excused = {result.player for result in results if result.round == round and not result.table}
        return [name for name in names_in(round) if name not in excused]

    def field(names: Sequence[str], round: int) -> Field:
        try:
            return field_for(names, teams, tables, options.table_size)
        except FieldError as error:
            raise PrintkitError(f"Round {round} cannot be seated. {error}", options.roster) from error

    def field_if_enough(names: Sequence[str], round: int) -> Field | None:
        sides = {teams[name] or name for name in names}
        return field(names, round) if len(sides) >= max(2, tables.teams) and len(names) >= tables.sizes[0] else None

    try:
        teams = drawn_teams({entrant.name: entrant.team for entrant in entrants}, names_in(1), tables, seed)
    except FieldError as error:
        raise PrintkitError(str(error), options.roster) from error
    results = settled(results, teams, options.results, report)
    begun = {result.round for result in results if result.table and result.score}
    length = options.rounds or max([_usual_length(field(names_in(1), 1), swiss), *begun])
    _name_the_unseated(entrants, length, options, report)
    if max(begun, default=0) > length:
        report.problem(f"There are results for round {max(begun)} of {length}. Raise event.rounds.", options.results)
    report.stop_if_problems()
    field(names_in(1), 1)
    if swiss:
        rounds, ran_out = Swiss(
            entrants, teams, results, length, seed, field_if_enough, options.results, report
        ).rounds()
    else:
        whole = list(filter(None, takewhile(bool, (field_if_enough(names_in(n), n) for n in range(1, length + 1)))))
        planned = schedule(whole, seed)
        # A bye that the schedule did not give changes its round.
        fields = [
            field if {*names_in(n)} - {*to_seat(n)} <= {*round.byes} or n in begun else field_if_enough(to_seat(n), n)
            for n, (field, round) in enumerate(zip(whole, planned, strict=True), 1)
        ]
        if fields != whole:
            planned = schedule([mended or field for mended, field in zip(fields, whole, strict=True)], seed)
        rounds, ran_out = _scheduled(planned, results), len(whole) < length
    report.stop_if_problems()
    if not rounds:
        raise PrintkitError("Round 1 cannot be seated: too few players are left without a bye.", options.results)
    if ran_out:
        length = len(rounds)
        report.note(f"Too few players are left for round {length + 1}, so the event ends before it.", options.roster)
    counted = with_byes([result for result in results if result.round in begun], rounds)
    return Tournament(teams, entrants, swiss, length, rounds, results, counted, standings(teams, counted))


def _scheduled(planned: Sequence[Round], results: Sequence[Result]) -> list[Round]:
    """A round whose results seat all its players stands as it was played."""
    rounds = []
    for number, round in enumerate(planned, 1):
        played = as_seated([result for result in results if result.round == number])
        seated = {name for seats in (*played.tables, played.byes) for name in seats}
        whole = sum(map(len, played.tables)) >= sum(map(len, round.tables))
        everyone = (name for seats in (*round.tables, round.byes) for name in seats)
        if whole:
            rounds.append(Round(played.tables, played.byes + [name for name in everyone if name not in seated]))
        else:
            planned_for = set(everyone)
            rounds.append(Round(round.tables, [name for name in played.byes if name not in planned_for] + round.byes))
    return rounds


def _usual_length(field: Field, swiss: bool) -> int:
    sides = sum(map(len, field.lanes))
    if not field.in_pairs:
        return 3 if len(field.shares) > 1 else 1
    return sides - 1 + sides % 2 if sides <= _SMALL_FIELD and not swiss else math.ceil(math.log2(sides))


def _with_last_round(
    entrant: Entrant, results: Sequence[Result], swiss: bool, options: EventOptions, report: Report
) -> Entrant:
    """Fill in from the results what the roster leaves open: when a player dropped."""
    own = [result for result in results if result.player == entrant.name]
    latest = max(own, key=lambda result: result.round, default=None)
    if entrant.last_round is None:
        if options.results is None:
            message = f"When did {entrant.name} drop? Give the last round that they played, such as 2."
            report.problem(message, options.roster, entrant.line)
        return structs.replace(entrant, last_round=max((result.round for result in own if result.score), default=0))
    if latest is None or latest.round >= entrant.last_round:
        return entrant
    if latest.drops:
        report.note(f"{entrant.name} drops after round {latest.round}.", options.results, latest.line)
    elif swiss and any(result.table and result.score and result.round > latest.round + 1 for result in results):
        report.note(f"{entrant.name} has no result after round {latest.round}, so has dropped.", options.results)
    else:
        return entrant
    return structs.replace(entrant, last_round=latest.round)


def _name_the_unseated(entrants: Sequence[Entrant], length: int, options: EventOptions, report: Report) -> None:
    for entrant in entrants:
        if entrant.first_round > length:
            why = f"they join in round {entrant.first_round} of {length}"
        elif not entrant.plays_in(entrant.first_round):
            why = f'they dropped before round {entrant.first_round}. If they have not, leave "dropped" empty'
        else:
            continue
        report.note(f"{entrant.name} plays no round: {why}.", options.roster, entrant.line)
