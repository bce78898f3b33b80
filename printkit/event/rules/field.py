"""How a round's players fill tables that suit the variant."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, product
from random import Random
from string import ascii_uppercase

from msgspec import Struct

from printkit.event.rules.rounds import Round, Side
from printkit.report import counted, listed
from printkit.variants.setup import Tables


class FieldError(ValueError):
    """These players cannot be seated. The text says why, and what to do."""


class Field(Struct, frozen=True):
    """Each table takes its share of sides from every lane, and sides left over have byes.

    There is one lane, unless the whole event is between teams that each send players to every table.
    """

    lanes: list[list[Side]]
    shares: list[int]
    # Whether opponents alternate round the table. Otherwise teammates sit together.
    alternating: bool = False

    @property
    def in_pairs(self) -> bool:
        return len(self.lanes) == 1 and set(self.shares) == {2}

    def round(self, tables: Sequence[Sequence[Side]]) -> Round:
        """Each table's sides are given lane by lane."""
        seated = [self.seats(table) for table in tables]
        playing = set(chain.from_iterable(seated))
        return Round(seated, [name for lane in self.lanes for side in lane for name in side if name not in playing])

    def seats(self, table: Sequence[Side]) -> list[str]:
        if not self.alternating:
            return [name for side in sorted(table, key=len, reverse=True) for name in side]
        share = len(table) // len(self.lanes)
        teams = [sum(table[start : start + share], ()) for start in range(0, len(table), share)]
        return list(chain.from_iterable(zip(*(teams if len(self.lanes) > 1 else table), strict=True)))


def drawn_teams(teams: Mapping[str, str], starters: Sequence[str], tables: Tables, seed: int) -> dict[str, str]:
    """Each player's team. In a game that needs teams, players with none are drawn into the smallest."""
    if not tables.team_play:
        return dict.fromkeys(teams, "")
    if tables.team_size:
        return _drawn_into_full_teams(teams, starters, tables, seed)
    named = list(dict.fromkeys(filter(None, teams.values())))
    if not tables.teams or len(named) > tables.teams:
        return dict(teams)
    named += [letter for letter in "ABCDEFGH" if letter not in map(str.upper, named)][: tables.teams - len(named)]
    sizes = Counter(teams[name] for name in starters)
    undrawn = [name for name in starters if not teams[name]]
    Random(seed).shuffle(undrawn)
    drawn = dict(teams)
    # Late players are drawn last, so that they change nobody else's team.
    for name in dict.fromkeys([*undrawn, *(name for name in teams if not teams[name])]):
        drawn[name] = min(named, key=sizes.__getitem__)
        sizes[drawn[name]] += 1
    if len({sum(drawn[name] == team for name in starters) for team in named}) > 1:
        counts = listed(f"{team} has {sum(drawn[name] == team for name in starters)}" for team in named)
        below = max(len(starters) - len(starters) % tables.teams, tables.sizes[0])
        nearest = f" The nearest counts that work: {below} or {below + tables.teams}." * (len(starters) != below)
        raise FieldError(f"The teams are uneven: {counts}. Move, add or remove a player.{nearest}")
    return drawn


def _drawn_into_full_teams(
    teams: Mapping[str, str], starters: Sequence[str], tables: Tables, seed: int
) -> dict[str, str]:
    """Players with no team fill the gaps in those that are named, and then make new ones."""
    size, drawn = tables.team_size, dict(teams)
    sizes = Counter(teams[name] for name in starters if teams[name])
    undrawn = [name for name in starters if not teams[name]]
    Random(seed).shuffle(undrawn)
    letters = ("".join(word) for length in (1, 2) for word in product(ascii_uppercase, repeat=length))
    unused = (letter for letter in letters if letter not in {team.upper() for team in teams.values()})
    # Late players are drawn last, so that they change nobody else's team.
    for name in dict.fromkeys([*undrawn, *(name for name in teams if not teams[name])]):
        drawn[name] = next((team for team, members in sizes.items() if members < size), None) or next(unused)
        sizes[drawn[name]] += 1
    starting = Counter(drawn[name] for name in starters)
    if uneven := [f"{team} has {members}" for team, members in starting.items() if members != size]:
        below = len(starters) - len(starters) % size
        nearest = [count for count in (below, below + size) if count >= tables.sizes[0]] or [tables.sizes[0]]
        counts = f" The nearest counts that work: {listed(nearest, 'or')}." if below != len(starters) else ""
        raise FieldError(f"Each team needs {size} players, and {listed(uneven)}. Move, add or remove a player.{counts}")
    return drawn


def field_for(names: Sequence[str], teams: Mapping[str, str], tables: Tables, size: int | None) -> Field:
    """`teams` covers the whole event, and `names` one round. No table is larger than `size`."""
    if tables.teams and len(set(teams.values())) == tables.teams:
        return _team_lanes(names, teams, tables, size)
    members: dict[tuple[str, str], list[str]] = {}
    for name in names:
        members.setdefault((teams[name], "" if teams[name] else name), []).append(name)
    sides = [tuple(side) for side in members.values()]
    if len(sides) < (tables.teams or 2):
        raise FieldError(f"There must be at least {tables.teams or 2} players or teams. Add some.")
    largest = max(map(len, sides))
    if tables.fewest and not tables.teams:
        return _full_tables(sides, tables, size)
    if tables.teams:
        if min(map(len, sides)) < largest or largest * tables.teams not in ([size] if size else tables.sizes):
            counts = listed(f"{teams[side[0]] or side[0]} has {len(side)}" for side in sides)
            raise FieldError(f"The teams are uneven, or {tables.teams} do not fill a table: {counts}. Even them out.")
        return Field([sides], [tables.teams] * (len(sides) // tables.teams), alternating=True)
    most = (size or max(tables.usual, min(2 * largest, tables.sizes[-1]))) // largest
    if most < 2:
        raise FieldError(f"A table cannot hold two teams of {largest}. Raise event.table_size, or split the team.")
    return Field([sides], [2] * (len(sides) // 2) if most == 2 else _evenly(len(sides), -(-len(sides) // most)))


def _full_tables(sides: list[Side], tables: Tables, size: int | None) -> Field:
    """No table is short. Without a `size`, tables grow past the usual before anyone is left over."""
    each = tables.team_size or 1
    if uneven := [side for side in sides if len(side) != each]:
        raise FieldError(
            f"Each team needs {each} players, and that of {uneven[0][0]} has {len(uneven[0])}. "
            "Give it a substitute, or drop the whole team."
        )
    if len(sides) * each < tables.sizes[0]:
        raise FieldError(f"There must be at least {tables.sizes[0]} players. Add some.")
    usual, most = (size or tables.usual) // each, (size or tables.sizes[-1]) // each
    fewest = min(tables.fewest // each, most, len(sides))
    count = min(-(-len(sides) // usual), len(sides) // fewest)
    return Field([sides], _evenly(min(len(sides), count * most), count))


def _team_lanes(names: Sequence[str], teams: Mapping[str, str], tables: Tables, size: int | None) -> Field:
    lanes: list[list[Side]] = [[(name,) for name in names if teams[name] == team] for team in team_order(teams)]
    each, least = min(map(len, lanes)), tables.sizes[0] // tables.teams
    if each < least:
        raise FieldError(f"Each of the {tables.teams} teams needs at least {counted(least, 'player')}. Add some.")
    count = -(-each * tables.teams // size) if size else max(1, each * tables.teams // tables.usual)
    return Field(lanes, _evenly(each, min(count, each // least)), alternating=True)


def team_order(teams: Mapping[str, str]) -> list[str]:
    """As the roster first names them, except that a team called by a letter takes that letter's place."""
    named = list(dict.fromkeys(teams.values()))
    order = [team for team in named if team not in tuple("ABC")]
    for letter in sorted(set(named) - set(order)):
        order.insert("ABC".index(letter), letter)
    return order


def _evenly(total: int, tables: int) -> list[int]:
    return [total // tables + (table < total % tables) for table in range(tables)]
