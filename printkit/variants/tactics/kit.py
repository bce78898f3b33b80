"""The keys of a Tactics kit file."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from printkit.common import limits
from printkit.kit.lengths import INCH, Length
from printkit.kit.model import Kit, TomlTable, about, length, words

Distance = Literal["diagonal", "orthogonal"]
USUAL_SQUARE = Length(3 * INCH)
_LAYOUT = 'A line a row: "." open, W U B R G terrain, "#" blocked, "-" off the map, and a digit for that seat\'s start.'


class MatOptions(TomlTable, frozen=True):
    """The [map] table of a Tactics kit file."""

    columns: Annotated[int, about("Squares across.", 1, limits.SQUARES)] = 20
    rows: Annotated[int, about("Squares down.", 1, limits.SQUARES)] = 20
    square: Annotated[Length, length("The side of one square.", "0.25in", "24in")] = USUAL_SQUARE
    distance: Annotated[Distance, about('"orthogonal" is a house rule: no diagonal steps.')] = "diagonal"
    layout: Annotated[str | None, Meta(description=_LAYOUT, extra={"lines": 1})] = None
    name: Annotated[str, words('One of printkit\'s maps, such as "river-crossing".')] = ""
    title: Annotated[str, words("The words on the mat's ribbon. By default, the map's name.")] = ""
    terrain: Annotated[Literal["none", "random"], about('"random" draws a map from the seed.')] = "none"
    background: Annotated[Path | None, about("A PNG or JPEG to lay under the grid.")] = None


class TacticsKit(Kit, frozen=True):
    map: Annotated[MatOptions, about("The mat.")] = MatOptions()
