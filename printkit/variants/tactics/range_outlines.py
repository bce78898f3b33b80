"""The outline and line style of a piece's zones in diagrams, traced by the same distance rule that the game uses."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.drawing.box import Point
from printkit.variants.tactics.kit import Distance
from printkit.variants.tactics.numbers import steps_between

# Each kind of zone has its own pattern of dashes, as well as a colour.
DASHES: dict[str, tuple[float, ...]] = {
    "move": (),
    "intercept": (3, 1.5),
    "spell": (5, 1.2, 1, 1.2),
    "ability": (1, 1.3),
}


class ZoneRange(NamedTuple):
    """A range to draw round a piece: its kind, which is a key of DASHES, and how many squares it reaches."""

    kind: str
    squares: int


def outline(reach: int, distance: Distance) -> Sequence[Point]:
    """The edge of the squares within `reach`, in squares from the centre of the middle one."""
    half = [max(dx for dx in range(reach + 1) if steps_between(dx, dy, distance) <= reach) for dy in range(reach + 1)]
    corner: list[Point] = []
    for dy, dx in enumerate(half):
        if dy == reach or half[dy + 1] != dx:
            corner += [(across + 0.5, dy + 0.5) for across in half[dy : dy + 2]]
    right = [(x, -y) for x, y in reversed(corner)] + corner
    return right + [(-x, y) for x, y in reversed(right)]
