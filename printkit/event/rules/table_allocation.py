"""How a round's players fill tables that suit the variant."""

import math
from collections.abc import Mapping, Sequence
from itertools import chain

from msgspec import Struct

from printkit.common.report import counted, listed
from printkit.event.rules.rounds import Round, Side
from printkit.variants.setup import TableSizes


class FieldError(ValueError):
    """These players cannot be seated. The text says why, and what to do."""


class Field(Struct, frozen=True):
    """One round's sides (players or teams), in groups called lanes, and the sizes of its tables.

    Table n takes `shares[n]` sides from every lane, and sides left over have byes. There is one lane, unless the
    whole event is between teams that each send players to every table: then each team is a lane.
    """

    lanes: list[list[Side]]
    shares: list[int]
    # Whether opponents alternate round the table. Otherwise teammates sit together.
    alternating: bool = False

    @property
    def in_pairs(self) -> bool:
        return len(self.lanes) == 1 and set(self.shares) == {2}

    def lane_of(self) -> dict[Side, int]:
        return {side: at for at, lane in enumerate(self.lanes) for side in lane}

    def round(self, tables: Sequence[Sequence[Side]]) -> Round:
        """The round with these tables, and byes for everyone else. Each table's sides are given lane by lane."""
        seated = [self.seats(table) for table in tables]
        playing = set(chain.from_iterable(seated))
        return Round(seated, [name for lane in self.lanes for side in lane for name in side if name not in playing])

    def seats(self, table: Sequence[Side]) -> list[str]:
        if not self.alternating:
            return [name for side in sorted(table, key=len, reverse=True) for name in side]
        share = len(table) // len(self.lanes)
        teams = [sum(table[start : start + share], ()) for start in range(0, len(table), share)]
        return list(chain.from_iterable(zip(*(teams if len(self.lanes) > 1 else table), strict=True)))


def field_for(names: Sequence[str], teams: Mapping[str, str], tables: TableSizes, size: int | None) -> Field:
    """The field for one round's `names`. `teams` covers the whole event. No table is larger than `size`."""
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
    return Field([sides], [2] * (len(sides) // 2) if most == 2 else _evenly(len(sides), math.ceil(len(sides) / most)))


def _full_tables(sides: list[Side], tables: TableSizes, size: int | None) -> Field:
    """A field with no short table. Without a `size`, tables grow past the usual size before anyone has a bye."""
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
    count = min(math.ceil(len(sides) / usual), len(sides) // fewest)
    return Field([sides], _evenly(min(len(sides), count * most), count))


def _team_lanes(names: Sequence[str], teams: Mapping[str, str], tables: TableSizes, size: int | None) -> Field:
    lanes: list[list[Side]] = [[(name,) for name in names if teams[name] == team] for team in team_order(teams)]
    each, least = min(map(len, lanes)), tables.sizes[0] // tables.teams
    if each < least:
        raise FieldError(f"Each of the {tables.teams} teams needs at least {counted(least, 'player')}. Add some.")
    count = math.ceil(each * tables.teams / size) if size else max(1, each * tables.teams // tables.usual)
    return Field(lanes, _evenly(each, min(count, each // least)), alternating=True)


def team_order(teams: Mapping[str, str]) -> list[str]:
    """The teams in the order the roster first names them, except that teams A, B and C take their letter's place."""
    named = list(dict.fromkeys(teams.values()))
    order = [team for team in named if team not in tuple("ABC")]
    for letter in sorted(set(named) - set(order)):
        order.insert("ABC".index(letter), letter)
    return order


def _evenly(total: int, tables: int) -> list[int]:
    each, over = divmod(total, tables)
    return [each + 1 if table < over else each for table in range(tables)]
