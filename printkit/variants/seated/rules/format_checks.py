"""Checks for keys of a format file that are each valid, but do not make a playable game together."""

from collections.abc import Iterator

from printkit.common import limits
from printkit.common.report import counted, listed
from printkit.variants.seated.rules.format import Format
from printkit.variants.seated.rules.seat_ring import unnamed_ring

# The path of the key at fault, and a message that says what is wrong and what to do.
Flaw = tuple[tuple[str | int, ...], str]


def flaws(format: Format) -> list[Flaw]:
    """The format's flaws. Whether anyone can attack is checked only if there is no other flaw."""
    return [*_in_sizes(format), *_in_teams(format), *_in_roles(format)] or list(_in_attacks(format))


def _in_sizes(format: Format) -> Iterator[Flaw]:
    least, most, usual = format.players.least, format.players.most, format.players.usual
    if format.teams and format.team_size:
        remedy = "Keep teams for teams that alternate, or team_size for teams that sit side by side."
        yield ("team_size",), f"teams and team_size are both given. {remedy}"
    elif least > most:
        yield ("players", "least"), f"players.least = {least}: expected no more than players.most, which is {most}."
    elif not format.sizes:
        teams = f"{format.teams} equal teams of two or more" if format.teams else f"teams of {format.team_size}"
        yield ("players",), f"No table of {least} to {most} players makes {teams}. Change the one or the other."
    elif usual and usual not in format.sizes:
        yield ("players", "usual"), f"players.usual = {usual}: expected {listed(format.sizes, 'or')}."


def _in_teams(format: Format) -> Iterator[Flaw]:
    for_teams = {
        "turns": format.turns == "team",
        "passing": format.passing != "none",
        "shared_life": format.shared_life,
    }
    for key, is_set in for_teams.items():
        if is_set and not format.has_teams:
            yield (key,), f"{key} is set for teams, and there are none. Give teams or team_size, or take it out."
    if format.win == "enemies" and (format.has_teams or format.attack != "opposite"):
        yield ("win",), 'win = "enemies" needs attack = "opposite" and no teams. Set them so, or use win = "last".'
    if format.win == "last" and format.attack == "opposite" and format.players.most > 3:
        remedy = 'Set win = "enemies", or choose another attack.'
        yield ("attack",), f'With attack = "opposite", the last players might be unable to attack each other. {remedy}'


def _in_roles(format: Format) -> Iterator[Flaw]:
    count = len(format.roles)
    most = format.team_size or format.players.most // (format.teams or 1)
    if count > min(most, limits.SEATS):
        whose = "a team" if format.has_teams else "the table"
        yield ("roles",), f"There are {counted(count, 'role')}, and {whose} has {counted(most, 'seat')}. Take some out."
    for index, role in enumerate(format.roles):
        if not role.name:
            yield ("roles", index, "name"), 'This role\'s name is empty. Give it one, such as "General".'
        if role.leader and not format.has_teams:
            yield ("roles", index, "leader"), "A leader needs a team. Give teams or team_size, or take it out."
        if role.color and format.has_teams:
            yield ("roles", index, "color"), "Players in teams wear their team's colour. Take this one out."


def _in_attacks(format: Format) -> Iterator[Flaw]:
    for count in format.sizes:
        ring = unnamed_ring(format, count)
        if not any(map(ring.can_attack, ring.chairs)):
            remedy = "Raise range, or choose another attack."
            yield ("attack",), f"At a table of {count}, nobody is in range of anyone whom they may attack. {remedy}"
            return
