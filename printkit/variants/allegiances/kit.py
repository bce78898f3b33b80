"""The keys of an Allegiances kit file."""

from typing import Annotated

from printkit.kit.lengths import Length
from printkit.kit.model import SEAT_ORDER, Keys, Kit, TeamPlayer, about, length


class Wasteland(Keys, frozen=True):
    size: Annotated[Length | None, length("Its width. By default, a card fits at every seat.", "10in", "80in")] = None


class Ally(TeamPlayer, frozen=True):
    eliminated: Annotated[bool, about("Print the table as it stands without this player.")] = False


class AllegiancesKit(Kit, frozen=True):
    players: Annotated[tuple[Ally, ...], SEAT_ORDER] = ()
    map: Annotated[Wasteland, about("The wasteland.")] = Wasteland()
