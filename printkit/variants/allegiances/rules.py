"""Who sits where, and who reaches whom."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from printkit.report import counted, listed

TEAMS = 3
RANGE = 2
TABLE_SIZES = range(6, 31, TEAMS)


class SeatingError(ValueError):
    pass


class Chair(NamedTuple):
    """One chair. Seats count clockwise from 1, so the next seat is on a player's left."""

    seat: int
    name: str
    team: str
    eliminated: bool = False

    @property
    def side(self) -> int:
        return (self.seat - 1) % TEAMS

    @property
    def letter(self) -> str:
        return "ABC"[self.side]

    @property
    def is_named(self) -> bool:
        """At an event, players move on each round, and a chair goes by its number."""
        return self.name != f"Seat {self.seat}"

    @property
    def title(self) -> str:
        return f"{self.seat} · {self.name}" if self.is_named else self.name

    @property
    def team_title(self) -> str:
        return f"Team {self.team}" if self.team == self.letter else f"{self.letter} · {self.team}"


def seat_order(teams: Sequence[str], random: Random) -> list[tuple[int, str]]:
    """For each chair in turn, the player's index and team. Players whose team is "" are drawn into the gaps."""
    count = len(teams)
    if count not in TABLE_SIZES:
        below, above = (
            max((n for n in TABLE_SIZES if n < count), default=0),
            min((n for n in TABLE_SIZES if n > count), default=0),
        )
        raise SeatingError(
            f"{counted(count, 'player')} cannot make three equal teams of 2 to 10. "
            f"The nearest that work: {listed(filter(None, (below, above)), 'or')}."
        )
    given = Counter(filter(None, teams))
    if len(given) > TEAMS or max(given.values(), default=0) > count // TEAMS:
        sizes = listed(f"{team} has {size}" for team, size in given.items())
        raise SeatingError(
            f"The teams are uneven: {sizes}. {count} players need three teams of {count // TEAMS}. "
            "Move a player, or leave a team out to have it drawn."
        )
    spare = [letter for letter in "ABC"[len(given) :] + "ABC" if letter not in {team.upper() for team in given}]
    names = [*given, *dict.fromkeys(spare)][:TEAMS]
    drawn = [index for index, team in enumerate(teams) if not team]
    random.shuffle(drawn)
    members = [[index for index, team in enumerate(teams) if team == name] for name in names]
    for team in members:
        team += [drawn.pop() for _ in range(count // TEAMS - len(team))]
    return [(members[seat % TEAMS][seat // TEAMS], names[seat % TEAMS]) for seat in range(count)]


class Ring:
    """The table as it stands, with the realms of eliminated players collapsed."""

    def __init__(self, places: Sequence[Chair]) -> None:
        self.places = places
        self.living = [place for place in places if not place.eliminated]

    def beside(self, place: Chair, offset: int) -> Chair | None:
        """The player so many seats to the left, or right if negative. None if they are nearer the other way."""
        count = len(self.living)
        if 2 * abs(offset) > count or (2 * abs(offset) == count and offset < 0):
            return None
        return self.living[(self.living.index(place) + offset) % count]

    def in_range(self, place: Chair) -> list[Chair]:
        return sorted(filter(None, (self.beside(place, offset) for offset in range(-RANGE, RANGE + 1) if offset)))

    def can_attack(self, place: Chair) -> list[Chair]:
        neighbours = filter(None, (self.beside(place, -1), self.beside(place, 1)))
        return sorted(other for other in neighbours if other.side != place.side)
