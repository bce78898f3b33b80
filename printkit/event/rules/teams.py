"""Each player's team: as the roster gives it, or else drawn by lot."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from random import Random
from string import ascii_uppercase

from printkit.event.rules.night import Night
from printkit.event.rules.players import has_vanished
from printkit.report import PrintkitError, listed


def settle_teams(night: Night, afresh: bool) -> None:
    """Teams that were drawn stand, unless the roster now gives the player one."""
    drawn, tables = night.desk.teams, night.tables
    staying = [name for name in night.entrants if not (afresh and has_vanished(night, name))]
    given = {name: night.entrants[name].team for name in staying}
    if not tables.team_play:
        teams = dict.fromkeys(given, "")
    elif not tables.teams and not tables.team_size:
        teams = given
    elif afresh or not drawn or _outgrown(night, given):
        starters = [name for name in night.playing(1) if name in given]
        draw = _drawn_into_full_teams if tables.team_size else _drawn_into_equal_teams
        teams = draw(night, given, starters)
    else:
        teams = {name: given[name] or drawn.get(name, "") for name in dict.fromkeys([*drawn, *given]) if name in given}
        _fill_the_gaps(night, teams)
    teams |= {name: next(iter(teams.values()), "") for name in night.entrants if name not in teams}
    night.teams_changed |= any(drawn.get(name, "") != team for name, team in teams.items())
    night.teams, night.desk.teams = teams, {name: team for name, team in teams.items() if team}


def _outgrown(night: Night, given: dict[str, str]) -> bool:
    """Whether the roster has come to name other teams than those that were drawn, before any play."""
    named = set(given.values()) - {""}
    return bool(night.tables.teams) and not night.last_begun and not named <= set(night.desk.teams.values())


def _fill_the_gaps(night: Night, teams: dict[str, str]) -> None:
    """A newcomer joins the team that is shortest, or starts one where all are full."""
    sizes = Counter(dict.fromkeys(filter(None, teams.values()), 0))
    sizes.update(team for name, team in teams.items() if team and night.plays(name, night.coming))
    for name in (name for name, team in teams.items() if not team):
        if size := night.tables.team_size:
            unused = (str(number) for number in range(1, len(teams) + 2) if str(number) not in sizes)
            teams[name] = next((team for team, members in sizes.items() if 0 < members < size), None) or next(unused)
        else:
            teams[name] = min(sizes, key=sizes.__getitem__)
        sizes[teams[name]] += 1


def _drawn_into_equal_teams(night: Night, given: Mapping[str, str], starters: Sequence[str]) -> dict[str, str]:
    """For a game between so many teams. Each player with none joins the smallest."""
    count, drawn = night.tables.teams, dict(given)
    named = list(dict.fromkeys(filter(None, given.values())))
    if len(named) > count:
        return drawn
    named += [letter for letter in ascii_uppercase if letter not in map(str.upper, named)][: count - len(named)]
    sizes = Counter(given[name] for name in starters)
    for name in _in_drawing_order(given, starters, night.desk.seed):
        drawn[name] = min(named, key=sizes.__getitem__)
        sizes[drawn[name]] += 1
    starting = Counter(drawn[name] for name in starters)
    if len({starting[team] for team in named}) > 1:
        counts = listed(f"{team} has {starting[team]}" for team in named)
        below = max(len(starters) - len(starters) % count, night.tables.sizes[0])
        nearest = [] if below == len(starters) else [below, below + count]
        raise _uneven(night, f"The teams are uneven: {counts}.", nearest)
    return drawn


def _drawn_into_full_teams(night: Night, given: Mapping[str, str], starters: Sequence[str]) -> dict[str, str]:
    """Players with no team fill the gaps in those that are named, and then make new ones."""
    size, fewest, drawn = night.tables.team_size, night.tables.sizes[0], dict(given)
    sizes = Counter(given[name] for name in starters if given[name])
    letters = ("".join(word) for length in (1, 2) for word in product(ascii_uppercase, repeat=length))
    unused = (letter for letter in letters if letter not in {team.upper() for team in given.values()})
    for name in _in_drawing_order(given, starters, night.desk.seed):
        drawn[name] = next((team for team, members in sizes.items() if members < size), None) or next(unused)
        sizes[drawn[name]] += 1
    starting = Counter(drawn[name] for name in starters)
    if uneven := [f"{team} has {members}" for team, members in starting.items() if members != size]:
        below = len(starters) - len(starters) % size
        nearest = [count for count in (below, below + size) if count >= fewest] or [fewest]
        fault = f"Each team needs {size} players, and {listed(uneven)}."
        raise _uneven(night, fault, [] if below == len(starters) else nearest)
    return drawn


def _in_drawing_order(given: Mapping[str, str], starters: Sequence[str], seed: int) -> list[str]:
    """Those with no team. Late players are drawn last, so that they change nobody else's."""
    first = [name for name in starters if not given[name]]
    Random(seed).shuffle(first)
    return list(dict.fromkeys([*first, *(name for name in given if not given[name])]))


def _uneven(night: Night, fault: str, nearest: Sequence[int]) -> PrintkitError:
    counts = f" The nearest counts that work: {listed(nearest, 'or')}." if nearest else ""
    return PrintkitError(f"{fault} Move, add or remove a player.{counts}", night.options.roster)
