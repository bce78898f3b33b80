"""Match points and tiebreakers, as Magic tournaments count them."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from printkit.common.report import alphabetical
from printkit.event.rules.results import Result, by_table

# The least that a win percentage counts for, so that a weak opponent does not sink a player.
# It is lower in pods, where most players lose.
FLOOR, POD_FLOOR = Fraction(33, 100), Fraction(20, 100)


class Points(Struct, frozen=True):
    """The match points for a win, a draw and a bye, and the floor under win percentages."""

    win: int
    # The points for a draw, or None where the kit does not set them.
    draw: int | None
    bye: int
    floor: Fraction = FLOOR

    def for_draw(self, sides: int) -> int:
        """The points for a draw among `sides`. By default, a larger table gains less in all by a draw than by a win."""
        if self.draw is not None:
            return self.draw
        return 1 if sides < self.win or sides == self.win == 2 else 0


class Standing(Struct, frozen=True):
    name: str
    results: Mapping[int, Result]
    points: int
    # Opponents' match wins, own game wins and opponents' game wins.
    tiebreakers: tuple[Fraction, Fraction, Fraction]
    # How far they have come in the top cut, which ranks before all else: 1 for making it.
    reached: int = 0


def match_points(teams: Mapping[str, str], results: Sequence[Result], points: Points) -> dict[str, int]:
    totals = dict.fromkeys(teams, 0)
    worth = {"win": points.win, "bye": points.bye}
    draws = []
    for result in results:
        if result.score and result.score.outcome == "draw":
            draws.append(result)
        elif result.score:
            totals[result.player] += worth.get(result.score.outcome, 0)
    tables = by_table(draws)
    for result in draws:
        sides = {teams[each.player] or each.player for each in tables.get((result.round, result.table), ())}
        totals[result.player] += points.for_draw(max(2, len(sides)))
    return totals


def standings(
    teams: Mapping[str, str], results: Sequence[Result], points: Points, reached: Mapping[str, int]
) -> list[Standing]:
    """The standings, best first. A bye is a win by two games to none, against nobody. Teammates are not opponents."""
    own: dict[str, dict[int, Result]] = {name: {} for name in teams}
    scored = [result for result in results if result.score]
    for result in scored:
        own[result.player][result.round] = result
    opponents: dict[str, list[str]] = {name: [] for name in teams}
    for seats in by_table(scored).values():
        for seat in seats:
            team = teams[seat.player]
            others = (other.player for other in seats if other is not seat)
            opponents[seat.player] += [name for name in others if not team or teams[name] != team]
    totals = match_points(teams, scored, points)
    match_wins = {name: _share(totals[name], points.win * len(own[name]), points.floor) for name in teams}
    game_wins = {name: _game_wins(own[name], points.floor) for name in teams}
    omw, ogw = _averages(match_wins, opponents), _averages(game_wins, opponents)
    by_name = (
        Standing(name, own[name], totals[name], (omw[name], game_wins[name], ogw[name]), reached.get(name, 0))
        for name in sorted(teams, key=alphabetical)
    )
    return sorted(by_name, key=merit, reverse=True)


def merit(row: Standing) -> tuple[int, int, tuple[Fraction, Fraction, Fraction]]:
    return row.reached, row.points, row.tiebreakers


def ranks(rows: Sequence[Standing]) -> list[int]:
    """The rank of each row. Players who are level on everything share a rank."""
    first: dict[object, int] = {}
    return [first.setdefault(merit(row), place) for place, row in enumerate(rows, 1)]


def _game_wins(results: Mapping[int, Result], floor: Fraction) -> Fraction:
    games = [result.score.games for result in results.values() if result.score]
    # A match with no games finished still earns the floor.
    played = max(1, sum(map(sum, games))) if games else 0
    return _share(sum(3 * won + drawn for won, _, drawn in games), 3 * played, floor)


def _share(earned: int, most: int, floor: Fraction) -> Fraction:
    return max(floor, Fraction(min(earned, most), most)) if most else Fraction(0)


def _averages(shares: Mapping[str, Fraction], opponents: Mapping[str, Sequence[str]]) -> dict[str, Fraction]:
    """The mean of each player's opponents' shares. It uses one denominator, since adding fractions is slow."""
    unit = math.lcm(*(share.denominator for share in shares.values()))
    whole = {name: share.numerator * (unit // share.denominator) for name, share in shares.items()}
    return {name: Fraction(sum(map(whole.__getitem__, met)), unit * (len(met) or 1)) for name, met in opponents.items()}
