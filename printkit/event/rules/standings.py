"""Match points and tiebreakers, as Magic tournaments count them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from printkit.event.rules.results import Result
from printkit.event.rules.scores import Outcome
from printkit.report import alphabetical

POINTS: dict[Outcome | None, int] = {"win": 3, "bye": 3, "draw": 1, "loss": 0, "double loss": 0}
# No percentage counts for less than this, so that a weak opponent does not sink a player.
FLOOR = Fraction(33, 100)


class Standing(Struct, frozen=True):
    name: str
    results: Mapping[int, Result]
    points: int
    # Opponents' match wins, own game wins and opponents' game wins.
    tiebreakers: tuple[Fraction, Fraction, Fraction]


def standings(teams: Mapping[str, str], results: Sequence[Result]) -> list[Standing]:
    """Best first. A bye is a win by two games to none, against nobody. Teammates are not opponents."""
    own: dict[str, dict[int, Result]] = {name: {} for name in teams}
    tables: dict[tuple[int, str], list[str]] = {}
    for result in (result for result in results if result.score):
        own[result.player][result.round] = result
        if result.table:
            tables.setdefault((result.round, result.table), []).append(result.player)
    points = {name: sum(POINTS[result.outcome] for result in own[name].values()) for name in teams}
    match_wins = {name: _share(points[name], len(own[name])) for name in teams}
    game_wins = {}
    for name in teams:
        games = [result.score.games for result in own[name].values() if result.score]
        # A match with no games finished still earns the floor.
        played = max(1, sum(map(sum, games))) if games else 0
        game_wins[name] = _share(sum(3 * won + drawn for won, _, drawn in games), played)

    def standing(name: str) -> Standing:
        met = [other for result in own[name].values() for other in tables.get((result.round, result.table), ())]
        opponents = [other for other in met if other != name and not (teams[name] and teams[name] == teams[other])]
        omw, ogw = (Fraction(sum(wins[o] for o in opponents), len(opponents) or 1) for wins in (match_wins, game_wins))
        return Standing(name, own[name], points[name], (omw, game_wins[name], ogw))

    by_name = map(standing, sorted(teams, key=alphabetical))
    return sorted(by_name, key=lambda row: (row.points, row.tiebreakers), reverse=True)


def ranks(rows: Sequence[Standing]) -> list[int]:
    """Players who are level on everything share a rank."""
    first: dict[object, int] = {}
    return [first.setdefault((row.points, row.tiebreakers), place) for place, row in enumerate(rows, 1)]


def _share(points: int, played: int) -> Fraction:
    return max(FLOOR, Fraction(points, 3 * played)) if played else Fraction(0)
