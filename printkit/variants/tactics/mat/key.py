"""The map's key, and the small patches of map that it is made of."""

from printkit.art.terrain import NAMES
from printkit.cards.card import BASIC_LANDS
from printkit.layout.elements import Canvas, Element, Sized, Text, column, grid
from printkit.layout.painter import Painter
from printkit.variants.tactics.mat.battlefield import Battlefield
from printkit.variants.tactics.mat.blocked import paint_blocked
from printkit.variants.tactics.mat.terrain import paint_terrain
from printkit.variants.tactics.rules.squares import BLOCKED, TERRAINS, Squares, has_any

# What each kind of square counts as in the rules, by its mark.
MEANINGS = {**BASIC_LANDS, BLOCKED: "Blocked"}
_SWATCH = 24.0


def map_key(squares: Squares) -> Element | None:
    """A key to the kinds of terrain and blocked square on the map, or None if it has none."""
    entries = [
        column(
            Canvas(paint_patch, (Battlefield((mark,), _SWATCH),), _SWATCH, _SWATCH),
            Text(MEANINGS[mark], "tag", align="center"),
            Text(NAMES.get(mark, "all that is grey"), "note", align="center"),
            gap="hair",
            align="center",
        )
        for mark in TERRAINS + BLOCKED
        if has_any(squares, mark)
    ]
    return Sized(grid(entries, len(entries), "hair")) if entries else None


def paint_patch(painter: Painter, field: Battlefield) -> None:
    paint_terrain(painter, field)
    paint_blocked(painter, field)
