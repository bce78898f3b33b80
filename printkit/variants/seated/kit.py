"""The keys of a kit file for a seated format. A player has a `team` key only if the format has teams."""

from typing import Annotated

from printkit.common import limits
from printkit.kit.model import SEAT_ORDER, Kit, Player, TeamPlayer, about, words

_Eliminated = Annotated[bool, about("Print the table as it stands without this player.")]
_RoleName = Annotated[str, words("Their seat's role, where the format has roles.", limits.ROLE_LENGTH)]


class SoloPlayer(Player, frozen=True):
    """A player in a format with no teams."""

    eliminated: _Eliminated = False
    role: _RoleName = ""


class TeamMember(TeamPlayer, frozen=True):
    eliminated: _Eliminated = False
    role: _RoleName = ""


class SoloKit(Kit, frozen=True):
    """A kit for a format with no teams."""

    players: Annotated[tuple[SoloPlayer, ...], SEAT_ORDER] = ()


class TeamKit(Kit, frozen=True):
    players: Annotated[tuple[TeamMember, ...], SEAT_ORDER] = ()
