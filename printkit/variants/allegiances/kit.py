"""The keys of an Allegiances kit file."""

from typing import Annotated

from printkit.kit.lengths import Length
from printkit.kit.model import Kit, Table, about, length


class Wasteland(Table, frozen=True):
    size: Annotated[Length | None, length("Its width. By default, a card fits at every seat.", "10in", "80in")] = None


class AllegiancesKit(Kit, frozen=True):
    map: Annotated[Wasteland, about("The wasteland.")] = Wasteland()
