"""Which squares are regions, and which regions border which."""

import math
import re
from collections import deque
from collections.abc import Collection, Iterable, Mapping
from random import Random

from printkit.cards.card import COLORS, in_color_order
from printkit.common import limits
from printkit.variants.war.kit import Coastline

# Row and column, counted from 0 at the top left.
Cell = tuple[int, int]
Borders = Mapping[Cell, tuple[Cell, ...]]


class LayoutError(ValueError):
    def __init__(self, row: int, message: str) -> None:
        super().__init__(message)
        self.row = row


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def region_id(cell: Cell) -> str:
    return f"{column_letters(cell[1])}{cell[0] + 1}"


def cell_of(id: str) -> Cell:
    """The cell of an id such as "C3". Raises ValueError unless the id is written as `region_id` writes it."""
    if not (found := re.fullmatch("([A-Z]{1,3})([1-9][0-9]{0,3})", id)):
        raise ValueError(f"{id[:20]!r} is not a region's id")
    column = 0
    for letter in found[1]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1


def extent(cells: Collection[Cell]) -> tuple[int, int]:
    """The numbers of rows and columns needed to hold all the cells."""
    return max(row for row, _ in cells) + 1, max(column for _, column in cells) + 1


def borders_of(cells: Collection[Cell]) -> dict[Cell, tuple[Cell, ...]]:
    present = set(cells)
    return {cell: tuple(other for other in _beside(cell) if other in present) for cell in sorted(present)}


def distances(starts: Iterable[Cell], borders: Borders, within: Collection[Cell] | None = None) -> dict[Cell, int]:
    """Steps from the nearest start to every cell that can be reached, nearest first."""
    found = dict.fromkeys(starts, 0)
    queue = deque(found)
    while queue:
        cell = queue.popleft()
        for other in borders[cell]:
            if other not in found and (within is None or other in within):
                found[other] = found[cell] + 1
                queue.append(other)
    return found


def connected(cells: Collection[Cell], borders: Borders) -> bool:
    return not cells or len(distances([next(iter(cells))], borders, cells)) == len(cells)


def parse_layout(text: str) -> dict[Cell, str]:
    """Each region with its pinned colours, which are empty where printkit chooses."""
    cells = {}
    for row, line in enumerate(text.strip("\n").split("\n")):
        marks = [mark for word in re.split(r"[\s,;|]+", line.upper()) for mark in re.findall(r"[.?]|[^.?]+", word)]
        if marks and max(row + 1, len(marks)) > limits.SQUARES:
            raise LayoutError(row, f"too many squares: the limit is {limits.SQUARES} a side")
        for column, mark in enumerate(marks):
            if mark not in ".?" and not set(mark) <= set(COLORS):
                raise LayoutError(row, f'"{mark[:20]}" in row {row + 1}: expected ".", "?" or colours from {COLORS}')
            if mark != ".":
                cells[row, column] = in_color_order(mark)
    return cells


def shape_cells(shape: Coastline, rows: int, columns: int, random: Random) -> list[Cell]:
    if shape == "continent":
        return _continent(rows, columns, random)
    band = max(1, round(min(rows, columns) / 4))

    def inside(row: int, column: int) -> bool:
        down, across = min(row, rows - 1 - row), min(column, columns - 1 - column)
        if shape == "ring":
            return min(down, across) < band
        if shape == "cross":
            return down >= rows // 3 or across >= columns // 3
        if shape == "diamond":
            tall, wide = (rows - 1) // 2, (columns - 1) // 2
            return down * wide + across * tall >= tall * wide
        return True

    return [(row, column) for row in range(rows) for column in range(columns) if inside(row, column)]


def _continent(rows: int, columns: int, random: Random) -> list[Cell]:
    """Seven tenths of the rectangle, grown from its middle toward a wavy coast."""
    waves = [(lobes, random.uniform(0, math.tau), random.uniform(0.08, 0.2)) for lobes in (2, 3, 5)]

    def remoteness(cell: Cell) -> float:
        y, x = (cell[0] + 0.5) / rows - 0.5, (cell[1] + 0.5) / columns - 0.5
        return math.hypot(x, y) / (1 + sum(size * math.sin(n * math.atan2(y, x) + turn) for n, turn, size in waves))

    land: set[Cell] = set()
    shore = {(rows // 2, columns // 2): 0.0}
    while len(land) < math.ceil(rows * columns * 0.7):
        cell = min(shore, key=shore.__getitem__)
        del shore[cell]
        land.add(cell)
        for row, column in _beside(cell):
            if 0 <= row < rows and 0 <= column < columns and (row, column) not in land:
                shore[row, column] = remoteness((row, column))
    top, left = min(row for row, _ in land), min(column for _, column in land)
    return sorted((row - top, column - left) for row, column in land)


def _beside(cell: Cell) -> tuple[Cell, ...]:
    row, column = cell
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)
