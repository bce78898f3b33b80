"""The ledger of an output folder: which files are printkit's, and what is in them."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from printkit.common import limits
from printkit.decks.seats import DeckSet
from printkit.layout.content import PieceIdentity
from printkit.publish.output.results import BuiltPart, PrintJob
from printkit.reading.files import Files
from printkit.saved.box import BoxUpdate
from printkit.saved.record import History, KitRecord

LEDGER, LEDGER_VERSION = ".printkit.json", 2
_NOT_IN_HTML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


class Ledger(Struct, frozen=True):
    """The index of an output folder: the hashes of printkit's files, and what the last build made them from."""

    # A hash of each file. While files are being swapped, each has both its old hash and its new one.
    files: Mapping[str, list[str]] = {}
    parts: Mapping[str, BuiltPart] = {}
    # The kit that was built here: a starter's name, or a path from this folder.
    kit: str = ""
    # For each part, a hash of all that its files depend on.
    sources: dict[str, str] = {}
    # For each part, a hash of how its pages were made into files.
    methods: dict[str, str] = {}
    pieces: dict[str, Mapping[str, PieceIdentity]] = {}
    # For each part, the sheets that a printer which reaches the ends of the paper would save.
    spared: dict[str, int] = {}
    # Parts of the kit that are not here.
    unbuilt: Sequence[str] = ()
    # The box update that `printed` makes for each part ("" is the list of changes), and the parts it marks by default.
    updates: Mapping[str, BoxUpdate] = {}
    due: Sequence[str] = ()
    # The box's count of changes when `updates` was worked out.
    box_changes: int = 0
    sets: Mapping[str, DeckSet] = {}
    sizes: Mapping[str, float] = {}
    jobs: Sequence[PrintJob] = ()
    changes: Sequence[PrintJob] = ()
    # The `paper_key` of the last build, then the fingerprint, revision and history of the record that it used.
    paper: str = ""
    fingerprint: str = ""
    revision: int = 0
    history: History = ()
    version: int = LEDGER_VERSION

    @property
    def is_sound(self) -> bool:
        is_drawn = self.sources.keys() <= self.parts.keys()
        has_files = all(part.files for part in self.parts.values())
        words = [word for part in self.parts.values() for word in (part.title, part.paper, part.how, *part.files)]
        words += [word for job in self.jobs for word in (job.file, job.paper)]
        is_plain = not _NOT_IN_HTML.search("".join(words))
        return is_drawn and has_files and is_plain and self.sources.keys() <= self.pieces.keys()

    @property
    def is_whole(self) -> bool:
        """Whether the last build finished, and was not cut short."""
        return self.sources.keys() == self.parts.keys() and {"", *self.due} <= self.updates.keys()

    def is_behind(self, record: KitRecord) -> bool:
        return bool(self.fingerprint) and self.fingerprint != record.fingerprint


def read_ledger(folder: Path) -> Ledger:
    """The folder's ledger, or an empty one if it is missing or damaged. An inconsistent one keeps only its hashes."""
    if not os.path.lexists(path := folder / LEDGER):
        return Ledger()
    try:
        ledger = msgspec.json.decode(Files().read(path, limits.LEDGER_BYTES), type=Ledger)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError):
        return Ledger()
    return ledger if ledger.is_sound else Ledger(ledger.files)
