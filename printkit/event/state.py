"""The state of play, as plain values for a terminal or a browser to show."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from printkit.event.rules.cut import stage_name
from printkit.event.rules.rounds import Round, Side
from printkit.event.rules.scores import Games, Outcome
from printkit.event.rules.standings import ranks
from printkit.event.rules.telling import told
from printkit.event.rules.tournament import Tournament

PlayerStatus = Literal["playing", "joins later", "dropped", "out of the cut", "knocked out", "champion"]


class TableState(Struct, frozen=True):
    number: int
    # In seat order, as are their outcomes. There are no outcomes while the table is out.
    players: Sequence[str]
    outcomes: Sequence[Outcome]
    # The first seat's games won, lost and drawn, if they were given.
    games: Games | None
    # Each is a player, or a team that wins as one.
    sides: Sequence[Side]
    # Who sits here and how it ended, in words.
    told: str


class RoundState(Struct, frozen=True):
    number: int
    # Such as "Round 2" or "Semifinals".
    title: str
    cut: bool
    tables: Sequence[TableState]
    byes: Sequence[str]
    # The numbers of the tables that have no result yet.
    out: Sequence[int]


class EventPlayer(Struct, frozen=True):
    name: str
    team: str
    status: PlayerStatus
    rank: int
    points: int
    won: int
    lost: int
    drawn: int
    # Opponents' match wins, game wins and opponents' game wins, from 0 to 1.
    tiebreakers: Sequence[float]
    fixed_table: int | None


class CutStage(Struct, frozen=True):
    # The round that has its tables: 0 where none is played, or none is paired yet.
    round: int
    # From the top of the bracket down, the sides that meet. One alone goes through.
    bouts: Sequence[Sequence[Side]]
    title: str
    # The sides that have come through it.
    through: Sequence[Side]


class CutState(Struct, frozen=True):
    size: int
    # Each is a player or a team, the best first. They are empty until the cut is made.
    seeds: Sequence[Side]
    # Those who were level at the line, as the lots fell.
    lots: Sequence[Side]
    stages: Sequence[CutStage]
    champion: Side
    # Otherwise the tables are larger than pairs, and their winners are seated afresh by seed.
    is_tree: bool
    # For a tree, the titles of the stages whose sides are not known yet.
    to_come: Sequence[str]


class EventState(Struct, frozen=True):
    pairing: Literal["swiss", "scheduled"]
    best_of: int
    minutes: int
    # The rounds before any cut, and the one in play or last played.
    length: int
    round: int
    # The one that people are sitting at. It is later than `round` while an earlier result is missing.
    seated: int
    # The first round that comings, goings and byes change, unless they name another.
    coming: int
    # What the organiser does next: enter results, pair a round, make the cut, or nothing.
    next: Literal["results", "pair", "cut", "over"]
    rounds: Sequence[RoundState]
    # The standings: everyone, best first.
    players: Sequence[EventPlayer]
    apart: Sequence[tuple[str, str]]
    # By round, the byes that were awarded.
    awarded: dict[int, list[str]]
    bracket: CutState | None


def state_of(event: Tournament) -> EventState:
    options, desk = event.night.options, event.night.desk
    return EventState(
        pairing="swiss" if event.swiss else "scheduled",
        best_of=options.best_of,
        minutes=options.minutes,
        length=event.length,
        round=min(event.unfinished, len(event.rounds)),
        seated=_seated(event),
        coming=event.night.coming,
        next=_next(event),
        rounds=[_round(event, number, round) for number, round in enumerate(event.rounds, 1)],
        players=_players(event),
        apart=desk.apart,
        awarded=desk.awarded,
        bracket=_bracket(event),
    )


def _seated(event: Tournament) -> int:
    if event.swiss or event.rounds[-1].cut:
        return len(event.rounds)
    return max(min(event.unfinished, len(event.rounds)), event.night.last_begun)


def _bracket(event: Tournament) -> CutState | None:
    desk, cut, stages = event.night.desk, event.cut, []
    for stage, (number, bouts) in enumerate(cut.stages, 1):
        through = [side for bout in bouts for side in bout if cut.reached[side[0]] > stage]
        stages.append(CutStage(number, bouts, cut.title(stage), through))
    left = len(stages[-1].bouts) if stages and cut.is_tree else 1
    to_come = [stage_name(1 << power) for power in range(left.bit_length() - 1, 0, -1)]
    size = len(desk.seeds) or event.night.options.cut
    return CutState(size, desk.seeds, desk.lots, stages, cut.champion, cut.is_tree, to_come) if size else None


def _next(event: Tournament) -> Literal["results", "pair", "cut", "over"]:
    if event.is_over:
        return "over"
    if event.unfinished <= len(event.rounds):
        return "results"
    return "cut" if len(event.rounds) == event.length else "pair"


def _round(event: Tournament, number: int, round: Round) -> RoundState:
    scores, out = event.night.scored(number), event.night.tables_out(number)
    waiting, tables = set(out), []
    for at, table in round.numbered().items():
        outcomes = [] if at in waiting else [scores[name].outcome for name in table]
        games = scores[table[0]].given if outcomes else None
        tables.append(TableState(at, table, outcomes, games, _sides(event, table), told(table, scores)))
    return RoundState(number, event.cut.round_title(number), round.cut, tables, round.byes, out)


def _sides(event: Tournament, table: Sequence[str]) -> list[Side]:
    sides: dict[str, Side] = {}
    for name in table:
        side = event.teams.get(name) or name
        sides[side] = (*sides.get(side, ()), name)
    return list(sides.values())


def _players(event: Tournament) -> list[EventPlayer]:
    rows = []
    for rank, row in zip(ranks(event.standings), event.standings, strict=True):
        outcomes = [result.outcome for result in row.results.values()]
        won, drawn = outcomes.count("win") + outcomes.count("bye"), outcomes.count("draw")
        record = (won, len(outcomes) - won - drawn, drawn)
        shares = [float(share) for share in row.tiebreakers]
        status, fixed = _status(event, row.name), event.night.desk.fixed.get(row.name)
        rows.append(EventPlayer(row.name, event.teams[row.name], status, rank, row.points, *record, shares, fixed))
    return rows


def _status(event: Tournament, name: str) -> PlayerStatus:
    night = event.night
    if name in event.cut.champion:
        return "champion"
    if name in event.dropped:
        return "dropped"
    if not night.desk.seeds:
        return "playing" if night.plays(name, min(event.unfinished, event.length)) else "joins later"
    scores = (night.scored(number).get(name) for number in range(event.length + 1, len(event.rounds) + 1))
    if name not in event.cut.reached:
        return "out of the cut"
    if any(score and score.outcome != "win" for score in scores):
        return "knocked out"
    return "playing" if night.plays(name, len(event.rounds)) else "dropped"
