"""Who sits where. Players with no team are drawn by lot, and a later build moves as few of them as it can."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from string import ascii_uppercase

from msgspec import Struct

from printkit.common.report import counted, did_you_mean, listed, quoted
from printkit.variants.seated.rules.format import Format


class SeatingError(ValueError):
    """The players cannot be seated. `key` is the path, under [[players]], of the key at fault."""

    def __init__(self, message: str, *key: str | int) -> None:
        super().__init__(message)
        self.key = key


class SeatRequest(Struct, frozen=True):
    """A player to be seated, with any team and role that the kit gives them."""

    name: str
    team: str = ""
    role: str = ""


def seat_order(
    format: Format, wishes: Sequence[SeatRequest], random: Random, before: Mapping[int, str] = {}
) -> list[tuple[int, str]]:
    """For each seat in turn, its player's index and team. `before` is who had each seat in the last build."""
    _check(format, wishes)
    seats = range(1, len(wishes) + 1)
    was = {name: seat for seat, name in before.items()}
    teams = _team_names(format, wishes, before)
    free = sorted(seats, key=format.place)
    taken: dict[int, int] = {}

    def side(seat: int) -> int:
        return format.place(seat)[0]

    def suits(wish: SeatRequest, seat: int) -> bool:
        role = format.role_of(seat)
        has_role = not wish.role or (role is not None and role.name.casefold() == wish.role.casefold())
        return has_role and wish.team in ("", teams[side(seat)])

    def sit(index: int, choices: Iterable[int]) -> None:
        if index not in taken.values():
            seat = next((seat for seat in choices if seat in free and suits(wishes[index], seat)), None)
            if seat:
                taken[seat] = index
                free.remove(seat)

    with_role = [index for index, wish in enumerate(wishes) if wish.role]
    with_team = [index for index, wish in enumerate(wishes) if wish.team and not wish.role]
    others = [index for index, wish in enumerate(wishes) if not wish.team and not wish.role]
    if format.has_teams:
        random.shuffle(others)
        # Do not remove: without this reversal, existing seeds would give different seats.
        others.reverse()
    claimed = {was.get(wish.name) for wish in wishes}
    # Those with fewest seats to choose from go first, so that there is always one left for the rest.
    for group in (with_role, with_team, others):
        returning = [(index, was[wishes[index].name]) for index in group if wishes[index].name in was]
        for index, seat in returning:
            sit(index, [seat])
        for index, seat in returning:
            sit(index, (other for other in free if side(other) == side(seat) and other not in claimed))
        for index in group:
            sit(index, sorted(free, key=lambda seat: seat in claimed))
            if index not in taken.values():
                wish = wishes[index]
                whose = f"{wish.team} has" if wish.team else "This table has"
                message = f"{whose} no {wish.role} seat left for {wish.name}. Give them another role, or none."
                raise SeatingError(message, index, "role")
    return [(taken[seat], teams[side(seat)]) for seat in seats]


def _team_names(format: Format, wishes: Sequence[SeatRequest], before: Mapping[int, str]) -> list[str]:
    """Each side's team name. A team stays on the side where most of its players sat; an unnamed one gets a letter."""
    count = format.place(len(wishes))[0] + 1
    if not format.has_teams:
        return [""] * count
    team_of = {wish.name: wish.team for wish in wishes}
    given = list(dict.fromkeys(filter(None, team_of.values())))
    votes = Counter((team_of.get(name), format.place(seat)[0]) for seat, name in before.items())
    names: dict[int, str] = {}
    for (team, side), _ in votes.most_common():
        if team and 0 <= side < count and side not in names and team not in names.values():
            names[side] = team
    for team in given:
        if team not in names.values():
            names[min(set(range(count)) - set(names))] = team
    for side in range(count):
        if side not in names:
            used = {name.upper() for name in names.values()}
            names[side] = next(letter for letter in ascii_uppercase[side:] + ascii_uppercase if letter not in used)
    return [names[side] for side in range(count)]


def _check(format: Format, wishes: Sequence[SeatRequest]) -> None:
    count, sizes = len(wishes), format.sizes
    if count not in sizes:
        nearest = [*[size for size in sizes if size < count][-1:], *[size for size in sizes if size > count][:1]]
        raise SeatingError(
            f"{counted(count, 'player')} cannot play {format.title}, which needs {table_sizes(format)}. "
            f"The nearest that work: {listed(nearest, 'or')}."
        )
    teams = format.place(count)[0] + 1
    given = Counter(wish.team for wish in wishes if wish.team)
    if len(given) > teams or max(given.values(), default=0) > count // teams:
        raise SeatingError(
            f"The teams are uneven: {listed(f'{team} has {size}' for team, size in given.items())}. {count} players "
            f"need {teams} teams of {count // teams}. Move a player, or leave a team out to have it drawn."
        )
    roles = list(dict.fromkeys(role.name for role in format.roles))
    for index, wish in enumerate(wishes):
        if wish.role and not roles:
            raise SeatingError(f"{format.title} has no roles. Take out role = {quoted(wish.role)}.", index, "role")
        if wish.role and wish.role.casefold() not in map(str.casefold, roles):
            expected = f"expected {listed(map(quoted, roles), 'or')}.{did_you_mean(wish.role, roles)}"
            raise SeatingError(f"role = {quoted(wish.role)}: {expected}", index, "role")
        if wish.role and format.has_teams and not wish.team:
            raise SeatingError(f"{wish.name} has a role and no team. Give them a team too.", index, "role")


def table_sizes(format: Format) -> str:
    def span(step: int) -> str:
        least, most = format.sizes[0] // step, format.sizes[-1] // step
        return str(least) if least == most else f"{least} to {most}"

    if format.teams:
        return f"{format.teams} equal teams of {span(format.teams)}"
    if format.team_size:
        return f"{span(format.team_size)} teams of {format.team_size}"
    return f"{span(1)} players"
