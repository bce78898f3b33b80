"""The state of play, as plain values for a terminal or a browser to show."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from printkit.event.rules.cut import stage_name
from printkit.event.rules.messages import told
from printkit.event.rules.rounds import Round, Side
from printkit.event.rules.score_parsing import Games, Outcome
from printkit.event.rules.standings import ranks
from printkit.event.rules.summary import EventSummary

PlayerStatus = Literal["playing", "joins later", "dropped", "out of the cut", "knocked out", "champion"]


class TableState(Struct, frozen=True):
    number: int
    # The players in seat order, as are their outcomes. There are no outcomes until the table's result is in.
    players: Sequence[str]
    outcomes: Sequence[Outcome]
    # The first seat's games won, lost and drawn, if they were given.
    games: Games | None
    # The table's sides. Each is a player, or a team that wins as one.
    sides: Sequence[Side]
    # Who sits here and how it ended, in words.
    told: str


class RoundState(Struct, frozen=True):
    number: int
    # The round's name, such as "Round 2" or "Semifinals".
    title: str
    cut: bool
    tables: Sequence[TableState]
    byes: Sequence[str]
    # The numbers of the tables that have no result yet.
    out: Sequence[int]


class EventPlayer(Struct, frozen=True):
    """A player's status and their line in the standings."""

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
    # The number of the round in which the stage is played: 0 where none is played, or none is paired yet.
    round: int
    # The sides that meet, from the top of the bracket down. A side that is alone goes through.
    bouts: Sequence[Sequence[Side]]
    title: str
    # The sides that have come through this stage.
    through: Sequence[Side]


class CutState(Struct, frozen=True):
    size: int
    # The players or teams in the cut, best first. The list is empty until the cut is made.
    seeds: Sequence[Side]
    # The sides that tied at the cut line, in the order drawn by lot.
    lots: Sequence[Side]
    stages: Sequence[CutStage]
    champion: Side
    # Whether the cut is a bracket of pairs. If not, the tables are larger and their winners are seated afresh by seed.
    is_tree: bool
    # For a tree, the titles of the stages whose sides are not known yet.
    to_come: Sequence[str]


class EventState(Struct, frozen=True):
    pairing: Literal["swiss", "scheduled"]
    best_of: int
    minutes: int
    # The number of rounds before any cut, and the round in play or last played.
    length: int
    round: int
    # The round that people are sitting at. It is later than `round` while an earlier result is missing.
    seated: int
    # The round from which a command to add, drop or give a bye takes effect, unless it names another.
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


def state_of(summary: EventSummary) -> EventState:
    options, settings = summary.event.options, summary.event.settings
    return EventState(
        pairing="swiss" if summary.swiss else "scheduled",
        best_of=options.best_of,
        minutes=options.minutes,
        length=summary.length,
        round=min(summary.unfinished, len(summary.rounds)),
        seated=_seated(summary),
        coming=summary.event.coming,
        next=_next(summary),
        rounds=[_round(summary, number, round) for number, round in enumerate(summary.rounds, 1)],
        players=_players(summary),
        apart=settings.apart,
        awarded=settings.awarded,
        bracket=_bracket(summary),
    )


def _seated(summary: EventSummary) -> int:
    if summary.swiss or summary.rounds[-1].cut:
        return len(summary.rounds)
    return max(min(summary.unfinished, len(summary.rounds)), summary.event.last_begun)


def _bracket(summary: EventSummary) -> CutState | None:
    settings, cut, stages = summary.event.settings, summary.cut, []
    for stage, (number, bouts) in enumerate(cut.stages, 1):
        through = [side for bout in bouts for side in bout if cut.reached[side[0]] > stage]
        stages.append(CutStage(number, bouts, cut.title(stage), through))
    left = len(stages[-1].bouts) if stages and cut.is_tree else 1
    to_come = [stage_name(1 << power) for power in range(left.bit_length() - 1, 0, -1)]
    size = len(settings.seeds) or summary.event.options.cut
    return CutState(size, settings.seeds, settings.lots, stages, cut.champion, cut.is_tree, to_come) if size else None


def _next(summary: EventSummary) -> Literal["results", "pair", "cut", "over"]:
    if summary.is_over:
        return "over"
    if summary.unfinished <= len(summary.rounds):
        return "results"
    return "cut" if len(summary.rounds) == summary.length else "pair"


def _round(summary: EventSummary, number: int, round: Round) -> RoundState:
    scores, out = summary.event.scored(number), summary.event.tables_out(number)
    waiting, tables = set(out), []
    for at, table in round.numbered().items():
        outcomes = [] if at in waiting else [scores[name].outcome for name in table]
        games = scores[table[0]].given if outcomes else None
        tables.append(TableState(at, table, outcomes, games, _sides(summary, table), told(table, scores)))
    return RoundState(number, summary.cut.round_title(number), round.cut, tables, round.byes, out)


def _sides(summary: EventSummary, table: Sequence[str]) -> list[Side]:
    sides: dict[str, Side] = {}
    for name in table:
        side = summary.teams.get(name) or name
        sides[side] = (*sides.get(side, ()), name)
    return list(sides.values())


def _players(summary: EventSummary) -> list[EventPlayer]:
    rows = []
    for rank, row in zip(ranks(summary.standings), summary.standings, strict=True):
        outcomes = [result.outcome for result in row.results.values()]
        won, drawn = outcomes.count("win") + outcomes.count("bye"), outcomes.count("draw")
        record = (won, len(outcomes) - won - drawn, drawn)
        shares = [float(share) for share in row.tiebreakers]
        status, fixed = _status(summary, row.name), summary.event.settings.fixed.get(row.name)
        rows.append(EventPlayer(row.name, summary.teams[row.name], status, rank, row.points, *record, shares, fixed))
    return rows


def _status(summary: EventSummary, name: str) -> PlayerStatus:
    event = summary.event
    if name in summary.cut.champion:
        return "champion"
    if name in summary.dropped:
        return "dropped"
    if not event.settings.seeds:
        return "playing" if event.plays(name, min(summary.unfinished, summary.length)) else "joins later"
    scores = (event.scored(number).get(name) for number in range(summary.length + 1, len(summary.rounds) + 1))
    if name not in summary.cut.reached:
        return "out of the cut"
    if any(score and score.outcome != "win" for score in scores):
        return "knocked out"
    return "playing" if event.plays(name, len(summary.rounds)) else "dropped"
