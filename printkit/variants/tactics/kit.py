"""The keys of a Tactics kit file."""

from typing import Annotated, Literal

from printkit import limits
from printkit.kit.lengths import INCH, Length
from printkit.kit.model import Keys, Kit, about, length

Distance = Literal["diagonal", "orthogonal"]


class Mat(Keys, frozen=True):
    columns: Annotated[int, about("Squares across.", 1, limits.SQUARES)] = 20
    rows: Annotated[int, about("Squares down.", 1, limits.SQUARES)] = 20
    square: Annotated[Length, length("The side of one square.", "0.25in", "24in")] = Length(3 * INCH)
    distance: Annotated[Distance, about('"orthogonal" is a house rule: no diagonal steps.')] = "diagonal"


class TacticsKit(Kit, frozen=True):
    map: Annotated[Mat, about("The mat.")] = Mat()
