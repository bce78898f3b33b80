"""A glyph as the shortest SVG path data, since a page of text repeats it hundreds of times."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.drawing.box import Step


class RelativeOutline(NamedTuple):
    """A glyph's first point, and the rest of its outline as relative SVG steps, so that it can be placed anywhere."""

    x: int
    y: int
    rest: str


def relative_outline(steps: Sequence[Step]) -> RelativeOutline:
    """A glyph's steps as relative path data, rounded to whole units. No point moves by more than one unit."""
    start = first = x, y = round(steps[0][1][0]), round(steps[0][1][1])
    # The control point that carries on smoothly from the last curve.
    smooth_x, smooth_y = first
    parts, last = [], ""
    for letter, numbers in steps[1:]:
        points = [round(number) for number in numbers]
        moves = [number - (y if at % 2 else x) for at, number in enumerate(points)]
        x, y = points[-2:] or start
        if letter == "Q" and abs(numbers[0] - smooth_x) <= 1 and abs(numbers[1] - smooth_y) <= 1:
            letter, moves, points = "T", moves[2:], [smooth_x, smooth_y]
        elif letter == "L" and not moves[1]:
            letter, moves = "H", moves[:1]
        elif letter == "L" and not moves[0]:
            letter, moves = "V", moves[1:]
        elif letter == "M":
            start = x, y
        smooth_x, smooth_y = (2 * x - points[0], 2 * y - points[1]) if letter in "QT" else (x, y)
        parts.append((" " if letter == last != "M" else letter.lower()) + " ".join(map(str, moves)))
        last = letter
    return RelativeOutline(*first, "".join(parts).replace(" -", "-"))
