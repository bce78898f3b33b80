"""What every reader gives: each line of a file as a card, a heading, a comment or a leftover."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from printkit.common import limits
from printkit.common.report import PrintkitError, Report, listed_briefly, quoted
from printkit.reading.cells import whole_number

Section = Literal["main", "commander", "companion", "sideboard", "maybeboard"]
# Where a collection says that a card is, if not in the box.
Elsewhere = Literal["wish list", "built deck"]


class Entry(Struct, frozen=True):
    """One card line of a decklist, with the name as it was written and not yet looked up."""

    line: int
    count: int
    written: str
    section: Section = "main"
    # Whether the entry is a token, such as one from a token set, even if a card shares its name.
    token: bool = False
    elsewhere: Elsewhere | None = None
    # The printing that it names, as "m10 146".
    printing: str = ""


class OtherLine(Struct, frozen=True):
    """A line of a decklist that gives no card: a heading, a comment, or a leftover that is reported to the user."""

    line: int
    kind: Literal["heading", "comment", "leftover"]
    written: str
    # Why a leftover was left out, worded as the end of a sentence.
    why: str = ""


class Decklist(Struct, frozen=True):
    path: Path
    title: str
    entries: tuple[Entry, ...]
    other_lines: tuple[OtherLine, ...]
    # The line that each deck begins on, if the file tells decks apart.
    deck_starts: tuple[int, ...]
    is_table: bool


class DecklistBuilder:
    """Builds a Decklist. A reader enters every line of the file here, so that none is dropped silently."""

    def __init__(self, path: Path, report: Report) -> None:
        self.path, self.report = path, report
        self.title = ""
        self.entries: list[Entry] = []
        self.deck_starts: list[int] = []
        self.is_table = False
        self._others: list[OtherLine] = []

    def count(self, written: str, line: int) -> int:
        count = whole_number(written)
        if count is None:
            raise PrintkitError(f"The count {quoted(written)} is not a whole number. Write it like 4.", self.path, line)
        if count > limits.COPIES:
            message = f"{count:,} copies: the limit is {limits.COPIES:,} a line. Check the count."
            raise PrintkitError(message, self.path, line)
        return count

    def card(self, entry: Entry) -> None:
        if entry.count:
            self.entries.append(entry)
        else:
            self.leftover(entry.line, entry.written, "the count is 0")

    def heading(self, line: int, written: str) -> None:
        self._others.append(OtherLine(line, "heading", written))

    def comment(self, line: int, written: str) -> None:
        self._others.append(OtherLine(line, "comment", written))

    def leftover(self, line: int, written: str, why: str) -> None:
        self._others.append(OtherLine(line, "leftover", written, why))

    def too_deep(self, line: int | None = None) -> PrintkitError:
        return PrintkitError(f"The limit for nesting is {limits.LIST_DEPTH}. Is this a deck?", self.path, line)

    def close(self) -> Decklist:
        """Return the finished Decklist, and report the leftovers, with one note for each reason."""
        others = sorted(self._others, key=lambda other: other.line)
        reasons: dict[str, list[OtherLine]] = {}
        for other in others:
            if other.kind == "leftover":
                reasons.setdefault(other.why, []).append(other)
        for why, lines in reasons.items():
            what = listed_briefly([quoted(other.written) for other in lines])
            self.report.note(f"Left out {what}: {why}.", self.path, lines[0].line)
        entries = sorted(self.entries, key=lambda entry: entry.line)
        return Decklist(self.path, self.title, tuple(entries), tuple(others), tuple(self.deck_starts), self.is_table)
