"""What an output folder knows of itself: which files are printkit's, what is in them, and what is on paper."""

import os
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from printkit import limits
from printkit.layout.content import Identity
from printkit.publish.result import BuiltPart, Job
from printkit.reading.files import Files
from printkit.record import KitRecord

LEDGER = ".printkit.json"
_NOT_IN_HTML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")
# By part, and then by key.
Inventory = Mapping[str, Mapping[str, Identity]]


class OnPaper(Struct, frozen=True):
    pieces: Inventory
    # The record's last step when they were printed.
    step: int
    # Of each part that is needed to play, how many whole copies there are.
    copies: Mapping[str, int] = {}


class CommandLine(Struct, frozen=True):
    """What a build was given beside its kit. The files are paths from the output folder."""

    decks: Sequence[str] = ()
    settings: Mapping[str, Any] = {}


class Ledger(Struct, frozen=True):
    # A hash of each file. While files are being swapped, each has both its old hash and its new one.
    files: Mapping[str, list[str]] = {}
    parts: Mapping[str, BuiltPart] = {}
    previews: dict[str, str] = {}
    # The kit that was built here: a starter's name, or a path from this folder. 0.1.0 wrote none.
    kit: str = ""
    # For each part, a hash of all that its files depend on.
    sources: dict[str, str] = {}
    # For each part, a hash of how its pages were made into files.
    methods: dict[str, str] = {}
    pieces: dict[str, Mapping[str, Identity]] = {}
    # For each part, the sheets that a printer which reaches the ends of the paper would save.
    spared: dict[str, int] = {}
    # Parts of the kit that are not here, and of those that are on paper, what they hold with changes.pdf.
    unbuilt: Sequence[str] = ()
    reprinted: Inventory = {}
    jobs: Sequence[Job] = ()
    step: int = 0
    on_paper: OnPaper | None = None
    command_line: CommandLine = CommandLine()
    # The game's, as the parts here were drawn from it.
    basis: str = ""
    # The record's fingerprint at the last build.
    drawn_from: str = ""
    # The parts that are still as 0.1.0 drew them. It kept no `sources`, so nothing says whether they are out of date.
    unjudged: list[str] = []

    @property
    def unjudged_parts(self) -> Collection[str]:
        return self.unjudged if self.kit else self.parts.keys()

    @property
    def is_sound(self) -> bool:
        is_drawn = {*self.sources, *self.unjudged_parts} <= self.parts.keys() <= self.previews.keys()
        has_files = all(part.files for part in self.parts.values())
        words = [word for part in self.parts.values() for word in (part.title, part.paper, part.how, *part.files)]
        words += [word for job in self.jobs for word in (job.file, job.paper)]
        is_plain = not _NOT_IN_HTML.search("".join(words))
        return is_drawn and has_files and is_plain and self.sources.keys() <= self.pieces.keys()

    @property
    def is_whole(self) -> bool:
        """Not if its last build was cut short, or an older printkit drew any part."""
        return self.sources.keys() == self.parts.keys()

    def is_behind(self, record: KitRecord) -> bool:
        return bool(self.drawn_from) and self.drawn_from != record.fingerprint()


def read_ledger(folder: Path) -> Ledger:
    """One that is lost or damaged vouches for nothing."""
    if not os.path.lexists(path := folder / LEDGER):
        return Ledger()
    try:
        ledger = msgspec.json.decode(Files().read(path, limits.LEDGER_BYTES), type=Ledger)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError):
        return Ledger()
    return ledger if ledger.is_sound else Ledger(ledger.files)
