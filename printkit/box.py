"""The box: what has been printed, for all the kits of a folder."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from printkit import limits
from printkit.layout.content import Identity
from printkit.reading.files import Files
from printkit.reading.stored import read_stored
from printkit.record import History
from printkit.report import PrintkitError

BOX_VERSION = 1
BOX_FILE = "printkit-box.json"
# By part, and then by key.
Inventory = Mapping[str, Mapping[str, Identity]]


class OnPaper(Struct, frozen=True, omit_defaults=True):
    """What one kit has printed."""

    # Its record's latest revision, by which a missing or older record is told.
    revision: int = 0
    # The paper that it was first printed on, for which its sizes were chosen. Empty if it never was.
    paper: str = ""
    pieces: Inventory = {}
    # Of each part that is needed to play, how many whole copies there are.
    copies: Mapping[str, int] = {}
    history: History = ()


class GroupBox(Struct, frozen=True):
    version: int = BOX_VERSION
    # By the name that each one's record gives it.
    kits: Mapping[str, OnPaper] = {}


def read_box(path: Path, files: Files) -> GroupBox:
    """One that cannot be read is refused, so that it is never saved over."""
    try:
        return read_stored(path, files, limits.BOX_BYTES, GroupBox, BOX_VERSION) or GroupBox()
    except ValueError as error:
        raise PrintkitError(
            f"The box is damaged ({error}), and is left as it is. Restore a copy, or move it away: "
            "play is kept, and everything is offered for printing again.",
            path,
        ) from error
