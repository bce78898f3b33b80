"""What every reader gives."""

import re
from pathlib import Path
from typing import Literal

from msgspec import Struct

from printkit import limits
from printkit.reading.tables import whole_number
from printkit.report import PrintkitError, quoted

Section = Literal["main", "commander", "companion", "sideboard", "maybeboard"]

_SECTIONS: dict[Section, str] = {
    "main": "main|maindeck|mainboard|deck|decklist|library|mazo|mazzo",
    "commander": "commanders?|commandzone|cmdr|general|oathbreaker|signaturespell|kommandeur|commandant|comandante",
    "companion": "companions?|gefährte|compagnon|compañero|compagno|companheiro",
    "sideboard": "side|sideboard|sidedeck|sb|réserve|banquillo|reserva",
    "maybeboard": "maybe|maybeboard|considering|acquireboard|acquire|wishlist|scratchpad",
}
_SECTION = re.compile("|".join(f"(?P<{section}>{words})" for section, words in _SECTIONS.items()))


class Entry(Struct, frozen=True):
    line: int
    count: int
    written: str
    section: Section = "main"
    # A line with no count, where a heading could stand. It is a card only if there is one of that name.
    may_be_heading: bool = False


class Decklist(Struct, frozen=True):
    path: Path
    title: str
    entries: tuple[Entry, ...]


def section_named(label: str) -> Section | None:
    """The section that a heading or category names: "SIDEBOARD:", "Sideboard (15)", "[Main]"."""
    found = _SECTION.fullmatch(re.sub(r"[\W\d_]+|\bcards?\b", "", label.casefold()))
    return next((section for section in _SECTIONS if found[section]), None) if found else None


def read_count(written: str, path: Path, line: int) -> int:
    count = whole_number(written)
    if count is None:
        raise PrintkitError(f"The count {quoted(written)} is not a whole number. Write it like 4.", path, line)
    if count > limits.COPIES:
        raise PrintkitError(f"{count:,} copies: the limit is {limits.COPIES:,} a line. Check the count.", path, line)
    return count
