"""The keys of a Zones kit file."""

from typing import Annotated

from printkit.kit.lengths import Length
from printkit.kit.model import SEAT_ORDER, Kit, TeamPlayer, TomlTable, about, length


class ZonesBoard(TomlTable, frozen=True):
    """The [map] table of a Zones kit file."""

    size: Annotated[Length | None, length("The width of a square board, in place of our size.", "12in", "120in")] = None


class ZonesKit(Kit, frozen=True):
    players: Annotated[tuple[TeamPlayer, ...], SEAT_ORDER] = ()
    map: Annotated[ZonesBoard, about("The board.")] = ZonesBoard()
