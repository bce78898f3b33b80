"""Blocks of any height, poured into columns."""

from collections.abc import Sequence

from printkit.drawing.shapes import Drawing, Group, Shape


def stack(blocks: Sequence[Drawing], gap: float = 0) -> Drawing:
    shapes: list[Shape] = []
    y = 0.0
    for block in blocks:
        shapes.append(Group(block.shapes, 0, y))
        y += block.height + gap
    return Drawing(max((block.width for block in blocks), default=0), max(0, y - gap), tuple(shapes))


def pour(blocks: Sequence[Drawing], height: float, gap: float = 0) -> list[list[Drawing]]:
    """The blocks in order, in as few columns of `height` as hold them."""
    columns: list[list[Drawing]] = []
    used = float("inf")
    for block in blocks:
        if used + block.height > height + 1e-6:
            columns.append([])
            used = 0
        columns[-1].append(block)
        used += block.height + gap
    return columns


def balance(blocks: Sequence[Drawing], height: float, per_page: int, gap: float = 0) -> list[list[Drawing]]:
    """Like `pour`, but with the columns of its pages as even as they can be."""
    wanted = -(-len(pour(blocks, height, gap)) // per_page) * per_page
    low, high = 0.0, height
    while high - low > 1:
        middle = (low + high) / 2
        low, high = (low, middle) if len(pour(blocks, middle, gap)) <= wanted else (middle, high)
    return pour(blocks, high, gap)
