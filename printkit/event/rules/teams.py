"""Each player's team: as the roster gives it, or else drawn by lot."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from random import Random
from string import ascii_uppercase

from printkit.common.report import PrintkitError, listed
from printkit.event.rules.event import Event
from printkit.event.rules.players import left_the_roster


def settle_teams(event: Event, afresh: bool) -> None:
    """Sets every player's team. Unless `afresh`, a team that was drawn stands until the roster gives the player one."""
    drawn, tables = event.settings.teams, event.tables
    staying = [name for name in event.entrants if not (afresh and left_the_roster(event, name))]
    given = {name: event.entrants[name].team for name in staying}
    if not tables.team_play:
        teams = dict.fromkeys(given, "")
    elif not tables.teams and not tables.team_size:
        teams = given
    elif afresh or not drawn or _outgrown(event, given):
        starters = [name for name in event.playing(1) if name in given]
        draw = _drawn_into_full_teams if tables.team_size else _drawn_into_equal_teams
        teams = draw(event, given, starters)
    else:
        teams = {name: given[name] or drawn.get(name, "") for name in dict.fromkeys([*drawn, *given]) if name in given}
        _fill_the_gaps(event, teams)
    teams |= {name: next(iter(teams.values()), "") for name in event.entrants if name not in teams}
    event.teams_changed |= any(drawn.get(name, "") != team for name, team in teams.items())
    event.teams, event.settings.teams = teams, {name: team for name, team in teams.items() if team}


def _outgrown(event: Event, given: dict[str, str]) -> bool:
    """Whether the roster has come to name other teams than those that were drawn, before any play."""
    named = set(given.values()) - {""}
    return bool(event.tables.teams) and not event.last_begun and not named <= set(event.settings.teams.values())


def _fill_the_gaps(event: Event, teams: dict[str, str]) -> None:
    """Puts each player who has no team in the team that is shortest, or in a new one where all are full."""
    sizes = Counter(dict.fromkeys(filter(None, teams.values()), 0))
    sizes.update(team for name, team in teams.items() if team and event.plays(name, event.coming))
    for name in (name for name, team in teams.items() if not team):
        if size := event.tables.team_size:
            unused = (str(number) for number in range(1, len(teams) + 2) if str(number) not in sizes)
            teams[name] = next((team for team, members in sizes.items() if 0 < members < size), None) or next(unused)
        else:
            teams[name] = min(sizes, key=sizes.__getitem__)
        sizes[teams[name]] += 1


def _drawn_into_equal_teams(event: Event, given: Mapping[str, str], starters: Sequence[str]) -> dict[str, str]:
    """Each player's team, for a game between a fixed number of teams. A player with no team joins the smallest."""
    count, drawn = event.tables.teams, dict(given)
    named = list(dict.fromkeys(filter(None, given.values())))
    if len(named) > count:
        return drawn
    named += [letter for letter in ascii_uppercase if letter not in map(str.upper, named)][: count - len(named)]
    sizes = Counter(given[name] for name in starters)
    for name in _in_drawing_order(given, starters, event.settings.seed):
        drawn[name] = min(named, key=sizes.__getitem__)
        sizes[drawn[name]] += 1
    starting = Counter(drawn[name] for name in starters)
    if len({starting[team] for team in named}) > 1:
        counts = listed(f"{team} has {starting[team]}" for team in named)
        below = max(len(starters) - len(starters) % count, event.tables.sizes[0])
        nearest = [] if below == len(starters) else [below, below + count]
        raise _uneven(event, f"The teams are uneven: {counts}.", nearest)
    return drawn


def _drawn_into_full_teams(event: Event, given: Mapping[str, str], starters: Sequence[str]) -> dict[str, str]:
    """Each player's team, for teams of a fixed size. Players with no team fill the named teams, then make new ones."""
    size, fewest, drawn = event.tables.team_size, event.tables.sizes[0], dict(given)
    sizes = Counter(given[name] for name in starters if given[name])
    letters = ("".join(word) for length in (1, 2) for word in product(ascii_uppercase, repeat=length))
    unused = (letter for letter in letters if letter not in {team.upper() for team in given.values()})
    for name in _in_drawing_order(given, starters, event.settings.seed):
        drawn[name] = next((team for team, members in sizes.items() if members < size), None) or next(unused)
        sizes[drawn[name]] += 1
    starting = Counter(drawn[name] for name in starters)
    if uneven := [f"{team} has {members}" for team, members in starting.items() if members != size]:
        below = len(starters) - len(starters) % size
        nearest = [count for count in (below, below + size) if count >= fewest] or [fewest]
        fault = f"Each team needs {size} players, and {listed(uneven)}."
        raise _uneven(event, fault, [] if below == len(starters) else nearest)
    return drawn


def _in_drawing_order(given: Mapping[str, str], starters: Sequence[str], seed: int) -> list[str]:
    """The players with no team, shuffled. Late players come last, so that they change nobody else's team."""
    first = [name for name in starters if not given[name]]
    Random(seed).shuffle(first)
    return list(dict.fromkeys([*first, *(name for name in given if not given[name])]))


def _uneven(event: Event, fault: str, nearest: Sequence[int]) -> PrintkitError:
    counts = f" The nearest counts that work: {listed(nearest, 'or')}." if nearest else ""
    return PrintkitError(f"{fault} Move, add or remove a player.{counts}", event.options.roster)
