"""The record: what a kit has drawn by lot and what has been played, with the steps that led there."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from printkit import limits
from printkit.reading.files import Files, nests_too_deeply
from printkit.report import PrintkitError
from printkit.saving import clear_drafts, save_whole

RECORD_VERSION = 1


class RecordStep(Struct, frozen=True):
    """One step, and what undoes it."""

    # Counts up for the life of the record, and is never used twice.
    number: int
    what: str
    # What it asked people to move on the table.
    moves: Sequence[str] = ()
    # The sections of the draws that it changed, as they were. One that it added is null.
    before: Mapping[str, Any] = {}


class KitRecord(Struct, frozen=True):
    version: int
    variant: str
    draws: Mapping[str, Any]
    last_number: int
    steps: Sequence[RecordStep]

    def after(self, variant: str, draws: Mapping[str, object], what: str, moves: Sequence[str]) -> "KitRecord":
        """The record with one more step, or itself if nothing is different."""
        plain = msgspec.json.decode(msgspec.json.encode(draws))
        keys = dict.fromkeys([*self.draws, *plain])
        before = {key: self.draws.get(key) for key in keys if self.draws.get(key) != plain.get(key)}
        if not before:
            return self
        step = RecordStep(self.last_number + 1, what, moves, before | {_VARIANT: self.variant})
        return KitRecord(RECORD_VERSION, variant, plain, step.number, [*self.steps, step][-limits.UNDO_STEPS :])

    def undone(self) -> "KitRecord":
        *earlier, last = self.steps
        draws = {key: value for key, value in {**self.draws, **last.before}.items() if value is not None}
        return KitRecord(RECORD_VERSION, str(draws.pop(_VARIANT, self.variant)), draws, self.last_number, earlier)

    def to_undo(self) -> str:
        """What the last step did. Empty if it is the first draw, which is on the table."""
        return self.steps[-1].what if self.steps and self.undone().draws else ""

    def fingerprint(self) -> str:
        """Stands for the draws, whatever steps led to them."""
        return sha256(msgspec.json.encode(self.draws, order="sorted")).hexdigest()[:16]

    def moves_since(self, number: int) -> list[str]:
        return [move for step in self.steps if step.number > number for move in step.moves]


_VARIANT = "variant"
NO_RECORD = KitRecord(RECORD_VERSION, "", {}, 0, ())


class _Version(Struct):
    version: int


def read_record(path: Path, files: Files) -> KitRecord:
    """One that cannot be read is refused, so that it is never saved over."""
    if not files.is_file(path):
        return NO_RECORD
    # An editor may have put a byte order mark before it.
    data = files.read(path, limits.KIT_RECORD_BYTES).removeprefix(b"\xef\xbb\xbf")
    try:
        if (version := msgspec.json.decode(data, type=_Version).version) > RECORD_VERSION:
            raise PrintkitError(f"This record has format {version}, from a newer printkit. Upgrade printkit.", path)
        record = msgspec.json.decode(data, type=KitRecord)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise damaged_record(path, error) from error
    if nests_too_deeply(record.draws):
        raise damaged_record(path, f"the limit for nesting is {limits.KEY_DEPTH}")
    return record


def damaged_record(path: Path | None, cause: object) -> PrintkitError:
    return PrintkitError(
        f"The record is damaged ({cause}), and is left as it is. Mend it or restore a copy. "
        "To draw everything afresh, move it away.",
        path,
    )


def save_record(record: KitRecord, path: Path) -> None:
    """The caller holds the lock."""
    data = msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"
    if len(data) > limits.KIT_RECORD_BYTES and record.steps:
        save_record(msgspec.structs.replace(record, steps=record.steps[len(record.steps) // 2 + 1 :]), path)
        return
    try:
        clear_drafts(path)
        save_whole(path, data)
    except OSError as error:
        raise PrintkitError(
            f"Cannot save the record: {error.strerror or error}. It is unchanged. Is its folder read-only?",
            path,
        ) from error
