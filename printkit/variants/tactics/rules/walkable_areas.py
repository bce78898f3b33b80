"""Which squares can be walked between."""

from collections.abc import Iterable

from printkit.common.report import listed
from printkit.variants.tactics.rules.squares import (
    OPEN,
    STARTS,
    TERRAINS,
    MapSpot,
    SquareError,
    Squares,
    beside,
    spots,
    starts_of,
)

PASSABLE = OPEN + TERRAINS + STARTS


def patches(among: Iterable[MapSpot]) -> list[set[MapSpot]]:
    """The groups of these squares that are joined edge to edge, largest first."""
    left, found = set(among), []
    for first in sorted(left):
        if first in left:
            left.remove(first)
            patch = [first]
            for spot in patch:
                joined = left.intersection(beside(spot))
                left -= joined
                patch += joined
            found.append(set(patch))
    return sorted(found, key=len, reverse=True)


def walkable_areas(squares: Squares) -> list[set[MapSpot]]:
    """The walkable areas that are cut off from each other. The one with most starts, or else the largest, is first.

    No path cuts between two barred squares that touch at a corner, so every diagonal step can also be made as two
    straight ones, and the areas are the same however distance is counted.
    """
    starts = set(starts_of(squares).values())
    return sorted(patches(spots(squares, PASSABLE)), key=lambda area: -len(area & starts))


def walled_off(squares: Squares) -> list[MapSpot]:
    return sorted(spot for area in walkable_areas(squares)[1:] for spot in area)


def check_starts(squares: Squares) -> None:
    """Raises SquareError if a start cannot be reached from the others."""
    starts, lost = starts_of(squares), set(walled_off(squares))
    for seat, spot in starts.items():
        if spot in lost:
            others = listed(other for other, place in starts.items() if place not in lost)
            remedy = "Open a way to it: no path cuts between squares that touch at a corner."
            raise SquareError(spot, f"start {seat} is walled off from start {others}. {remedy}")
