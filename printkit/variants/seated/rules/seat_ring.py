"""The table as it stands: who reaches whom, who may attack whom, whose turn is next, and who has won."""

from collections.abc import Collection, Sequence
from string import ascii_uppercase

from msgspec import Struct

from printkit.variants.seated.rules.format import Format, Role


class RingSeat(Struct, frozen=True, order=True):
    """A seat and its player. Seats count clockwise from 1, so the next seat is on a player's left."""

    seat: int
    name: str
    team: str
    side: int
    role: Role | None

    @property
    def is_named(self) -> bool:
        """Whether the seat has a player's name. At an event it has only its number, since players move each round."""
        return self.name != f"Seat {self.seat}"

    @property
    def letter(self) -> str:
        return ascii_uppercase[self.side] if self.team else ""

    @property
    def team_title(self) -> str:
        return f"Team {self.team}" if self.team and self.team == self.letter else self.team

    @property
    def is_leader(self) -> bool:
        return bool(self.role and self.role.leader)


class SeatRing:
    """The seats round one table. `chairs` holds them all, and `living` those whose players are still in the game."""

    def __init__(self, format: Format, players: Sequence[tuple[str, str]], eliminated: Collection[int] = ()) -> None:
        """`players` are names and teams in seat order, and `eliminated` are seat numbers."""
        self.format = format
        self.chairs = [
            RingSeat(seat, name, team, format.place(seat)[0], format.role_of(seat))
            for seat, (name, team) in enumerate(players, 1)
        ]
        out = [chair for chair in self.chairs if chair.seat in eliminated]
        fallen = {chair.side for chair in out if format.shared_life or chair.is_leader}
        self.living = [chair for chair in self.chairs if chair not in out and chair.side not in fallen]

    def without(self, *seats: int) -> "SeatRing":
        """The table as the game began, with only these seats eliminated."""
        return SeatRing(self.format, [(chair.name, chair.team) for chair in self.chairs], seats)

    def sides(self) -> list[list[RingSeat]]:
        """The players still in the game, grouped by team. With no teams, each player is a group."""
        sides: dict[int, list[RingSeat]] = {}
        for chair in self.living:
            sides.setdefault(chair.side, []).append(chair)
        return [sides[side] for side in sorted(sides)]

    def offset(self, chair: RingSeat, other: RingSeat) -> int:
        """How many seats to the left `other` is, the short way round. To the right is negative."""
        count = len(self.living)
        steps = (self.living.index(other) - self.living.index(chair)) % count
        return steps if 2 * steps <= count else steps - count

    def beside(self, chair: RingSeat, offset: int) -> RingSeat:
        return self.living[(self.living.index(chair) + offset) % len(self.living)]

    def range_of(self, chair: RingSeat) -> int | None:
        """How many seats each way this player's spells and effects reach, or None for the whole table."""
        return chair.role.range if chair.role and chair.role.range else self.format.range

    def in_range(self, chair: RingSeat) -> list[RingSeat]:
        reach = self.range_of(chair) or len(self.living)
        return [other for other in self.living if 0 < abs(self.offset(chair, other)) <= reach]

    def opposite(self, chair: RingSeat) -> list[RingSeat]:
        """The seats opposite this one as the game began: one at a table of even size, and two at an odd one."""
        count = len(self.chairs)
        return [other for other in self.chairs if (other.seat - chair.seat) % count in (count // 2, (count + 1) // 2)]

    def can_attack(self, chair: RingSeat) -> list[RingSeat]:
        left, right = self.beside(chair, 1), self.beside(chair, -1)
        allowed = {
            "anyone": self.living,
            "neighbours": [left, right],
            "left": [left],
            "right": [right],
            "opposite": self.opposite(chair),
        }[self.format.attack]
        return [other for other in self.in_range(chair) if other in allowed and other.side != chair.side]

    def turn_order(self) -> list[list[RingSeat]]:
        """Who plays in each turn of a round. Where players take turns singly, the first leader, if any, starts."""
        if self.format.turns == "team":
            return self.sides()
        first = next((at for at, chair in enumerate(self.living) if chair.is_leader), 0)
        return [[chair] for chair in (*self.living[first:], *self.living[:first])]

    def winners(self) -> list[RingSeat]:
        if self.format.win == "enemies":
            return [chair for chair in self.living if not set(self.opposite(chair)) & set(self.living)]
        return self.living if len(self.sides()) == 1 else []


def unnamed_ring(format: Format, count: int) -> SeatRing:
    """A full table whose players go by their seats, and whose teams go by their letters."""
    seats = range(1, count + 1)
    teams = [ascii_uppercase[format.place(seat)[0]] if format.has_teams else "" for seat in seats]
    return SeatRing(format, [(f"Seat {seat}", team) for seat, team in zip(seats, teams, strict=True)])
