"""The keys of a Zones kit file."""

from typing import Annotated

from printkit.kit.lengths import INCH, Length
from printkit.kit.model import SEAT_ORDER, Keys, Kit, TeamPlayer, about, length


class ZonesBoard(Keys, frozen=True):
    size: Annotated[Length, length("The board's width, to suit the table.", "12in", "120in")] = Length(36 * INCH)


class ZonesKit(Kit, frozen=True):
    players: Annotated[tuple[TeamPlayer, ...], SEAT_ORDER] = ()
    map: Annotated[ZonesBoard, about("The board.")] = ZonesBoard()
