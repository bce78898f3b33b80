"""What a build made."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from printkit.common.report import Problem

CHANGES, URGENT_CHANGES = "changes.pdf", "changes-urgent.pdf"


class BuiltPart(Struct, frozen=True):
    title: str
    files: list[str]
    pages: int
    # Sheets of paper for one copy, which is fewer than the pages when it is double-sided.
    sheets: int
    copies: int
    paper: str
    double_sided: bool
    how: str
    optional: bool = False
    # The number of straight cuts between its pieces, for one copy.
    cuts: int = 0

    @property
    def sheets_needed(self) -> int:
        return 0 if self.optional else self.sheets * self.copies


class PrintJob(Struct, frozen=True):
    """What is to be printed on one kind of paper, as one PDF."""

    file: str
    paper: str
    double_sided: bool
    sheets: int
    parts: Sequence[str]


class BuiltKit(Struct, frozen=True):
    folder: Path
    # The parts that were asked for.
    parts: dict[str, BuiltPart]
    tips: Sequence[str]
    notes: Sequence[Problem]
    jobs: Sequence[PrintJob]
    # How many pages changes.pdf has; None if the box has nothing for this kit.
    changed_pages: int | None
    # What a command did, and what people must now move on the table.
    step: str
    moves: Sequence[str]
    # The state of play after a command.
    state: object = None
    # The parts that had to be drawn.
    drawn: Sequence[str] = ()
    # The print jobs for the pieces that the kit needs and the box lacks.
    changes: Sequence[PrintJob] = ()
    throw_away: Sequence[str] = ()
