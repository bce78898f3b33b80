"""Lengths and paper sizes as people type them. Inside printkit every length is in points."""

import math
import re
from typing import NamedTuple

from printkit.reading.files import template_data

INCH = 72.0
MM = INCH / 25.4

_UNITS = {
    r"in|ins|inch|inches|\"|''|”|″": INCH,
    r"mm|millimet(?:er|re)s?": MM,
    r"cm|centimet(?:er|re)s?": 10 * MM,
    r"m|met(?:er|re)s?": 1000 * MM,
    r"ft|feet|foot|'": 12 * INCH,
    r"pt|pts|points?": 1.0,
}
_FRACTIONS = str.maketrans({"¼": " 1/4", "½": " 1/2", "¾": " 3/4", "⅛": " 1/8", "−": "-"})
_LENGTH = re.compile(r"([+-]?) ?(?:(\d{1,9}(?:[.,]\d*)?|[.,]\d+)(?![\d/]))? ?(?:(\d{1,3})/([1-9]\d{0,2}))? ?(\D*?)\.?")
_SMALLEST_PAPER, _LARGEST_PAPER = 100 * MM, 60 * INCH


class Length(float):
    """A length in points. The class tells the kit file's reader to expect a unit."""


class TableSize(NamedTuple):
    """The sides of the table that is played on, in points. A round table is given by the square round it."""

    short: float
    long: float


def parse_length(text: str) -> Length:
    """Parse a length such as 3in, 7,5cm, 3" or 1 1/2 in. Raises ValueError for anything else."""
    found = _LENGTH.fullmatch(" ".join(text.translate(_FRACTIONS).lower().split()))
    if found and (found[2] or found[3]):
        sign, whole, above, below, unit = found.groups()
        number = float((whole or "0").replace(",", ".")) + int(above or 0) / int(below or 1)
        for spellings, points in _UNITS.items():
            if re.fullmatch(spellings, unit) or not (unit or number):
                return Length(-number * points if sign == "-" else number * points)
    raise ValueError(text)


def describe(points: float) -> str:
    """A length as text, in inches or millimetres, whichever gives the rounder number."""
    inches = points / INCH
    return f"{inches:.4g} in" if abs(inches * 8 - round(inches * 8)) < 1e-6 else f"{round(points / MM, 1):g} mm"


def describe_sides(width: float, height: float) -> str:
    """A width and height as text, without the rounding up that `describe_size` does."""
    return f"{describe(width)} × {describe(height)}"


def describe_size(one: float, other: float) -> str:
    """The size of a board or a table as text, rounded up, in both centimetres and inches."""
    cm, inches = (" × ".join(str(math.ceil(side / unit - 1e-6)) for side in (one, other)) for unit in (10 * MM, INCH))
    return f"{cm} cm ({inches} in)"


def paper_sizes() -> dict[str, str]:
    return template_data("paper.toml")


def parse_sides(text: str) -> tuple[float, float]:
    """The shorter and the longer side of a size such as 90x140cm or 3ft x 5ft. Raises ValueError."""
    width, height = re.split("[x×*]|by", text.lower().replace(" ", ""))
    unit = "" if re.search(r"[^\d.,]", width) else height.lstrip("0123456789.,")
    short, long = sorted((parse_length(width + unit), parse_length(height)))
    return short, long


def parse_paper(text: str) -> tuple[float, float]:
    """Width and height, upright, of a named paper or of one like 250x350mm. Raises ValueError."""
    name = re.sub(r"^(us|din|iso)[ -]?| ", "", text.strip().lower())
    short, long = parse_sides(paper_sizes().get(name, name))
    if short < _SMALLEST_PAPER - 1e-6 or long > _LARGEST_PAPER:
        raise ValueError(text)
    return short, long
