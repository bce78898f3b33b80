"""The keys of an Allegiances kit file."""

from typing import Annotated

from printkit.kit.lengths import Length
from printkit.kit.model import TomlTable, about, length
from printkit.variants.seated.kit import TeamKit


class Wasteland(TomlTable, frozen=True):
    """The [map] table of an Allegiances kit file, which sets the size of the centre mat."""

    size: Annotated[Length | None, length("Its width. By default, a card fits at every seat.", "10in", "80in")] = None


class AllegiancesKit(TeamKit, frozen=True):
    map: Annotated[Wasteland, about("The wasteland.")] = Wasteland()
