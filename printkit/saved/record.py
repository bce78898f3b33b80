"""The record: a kit's options, what it has drawn by lot and what has been played, with the steps that led there."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field, structs

from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.common.safe_saving import save_json
from printkit.reading.files import Files, nests_too_deeply
from printkit.reading.stored import read_stored

RECORD_VERSION = 2
SUFFIX = ".record.json"


class Option(Struct, frozen=True, omit_defaults=True):
    """An option from the command line. A file is kept as its path from the record's folder."""

    value: Any
    # What the kit file said at the time, so that a later edit there can win.
    in_kit: Any = None


# The options, by their key in the kit file, such as "map.square".
Options = Mapping[str, Option]


class Moves(Struct, frozen=True, omit_defaults=True):
    """What people must move on the table for a step, and to take it back."""

    forward: Sequence[str] = ()
    back: Sequence[str] = ()
    # The players made these moves before they were recorded, so no sheet asks for them.
    are_made: bool = False
    # Forward or back, everything is set up again from the latest sheets, so no other step's moves matter.
    start_afresh: bool = False

    def only_back(self) -> "Moves":
        return Moves() if self.are_made else Moves(back=self.back, start_afresh=self.start_afresh)


def reversed_moves(moves: Sequence[str]) -> list[str]:
    """Sentences that take these moves back, for moves that have no wording of their own for that."""
    return [f"Reverse this: {move}" for move in reversed(moves)]


class RosterEdit(Struct, frozen=True):
    """A name that a step corrected in the roster's file, whose path is from the record's folder."""

    file: str
    old: str
    new: str


class Step(Struct, frozen=True, omit_defaults=True):
    """One change to a kit's record, by a build or a command, which can be undone."""

    what: str
    moves: Moves = Moves()
    # Whether it is a build that nothing has been printed or played from yet.
    is_draft: bool = False
    # Whether it is a command, or a build that took in results.
    is_play: bool = False
    roster_edit: RosterEdit | None = None
    # The record's revision when the step was first made.
    revision: int = 0
    # The fingerprint of the state that the step leads to.
    fingerprint: str = ""
    # The values from before the step, or from after it once it is undone. A section that was absent is null.
    variant: str = ""
    options: Options = {}
    sections: Mapping[str, Any] = {}


# The fingerprint of each step that led to a state, with the moves that take that step back.
History = Sequence[tuple[str, Moves]]


class KitRecord(Struct, frozen=True):
    version: int = RECORD_VERSION
    # The kit file's name, or the starter's.
    kit: str = ""
    # 0 until the kit is first printed or played, which puts it in use. Then it counts each change except drafts,
    # so that an older copy can be detected.
    revision: int = 0
    variant: str = ""
    options: Options = {}
    # What the game has drawn by lot and what has been played, in sections.
    saved_state: Mapping[str, Any] = field(default_factory=dict, name="draws")
    steps: Sequence[Step] = []
    # The steps that were undone. The last is the first to redo.
    undone: Sequence[Step] = []

    @property
    def is_in_use(self) -> bool:
        return self.revision > 0

    @property
    def fingerprint(self) -> str:
        return (
            self.steps[-1].fingerprint if self.steps else fingerprint_of(self.variant, self.options, self.saved_state)
        )

    def after(self, step: Step, variant: str, options: Options, saved_state: Mapping[str, object]) -> "KitRecord":
        """The record with one more step, as a draft; or the same record, if nothing is different."""
        plain = msgspec.json.decode(msgspec.json.encode(saved_state))
        changed = {
            key: self.saved_state.get(key)
            for key in {**self.saved_state, **plain}
            if self.saved_state.get(key) != plain.get(key)
        }
        if not changed and options == self.options:
            return self
        was = {"variant": self.variant, "options": self.options, "sections": changed, "revision": self.revision}
        step = structs.replace(step, is_draft=True, fingerprint=fingerprint_of(variant, options, plain), **was)
        steps, undone = [*self.steps, step][-limits.UNDO_STEPS :], self._redoable() if self.is_in_use else []
        return structs.replace(self, variant=variant, options=options, saved_state=plain, steps=steps, undone=undone)

    def without_drafts(self) -> "KitRecord":
        """The record without its drafts. A kit not yet in use keeps them, since its last build may be on the table."""
        record = self
        while record.is_in_use and record.steps and record.steps[-1].is_draft:
            record = structs.replace(record._state_swapped(record.steps[-1])[0], steps=record.steps[:-1])
        return record if record is self else structs.replace(record, undone=self._redoable())

    def with_drafts_final(self, up_to: str = "") -> "KitRecord":
        """The record in use, with its drafts made final: all of them, or those up to the fingerprint `up_to`."""
        found = [at for at, step in enumerate(self.steps, 1) if not up_to or step.fingerprint == up_to]
        last = max(found, default=0 if self.is_in_use else len(self.steps))
        steps = [structs.replace(step, is_draft=False) for step in self.steps[:last]] + list(self.steps[last:])
        if self.is_in_use and steps == self.steps:
            return self
        return structs.replace(self, revision=self.revision + 1, steps=steps, undone=[])

    def to_undo(self, keep_first: bool = False) -> Step | None:
        """The step to undo next, or None.

        The first draw is never undone with `keep_first`, nor once the kit is in use, since it is then on the table.
        """
        is_first = len(self.steps) == 1 and not self._state_swapped(self.steps[0])[0].saved_state
        return self.steps[-1] if self.steps and not (is_first and (keep_first or self.is_in_use)) else None

    def to_redo(self) -> Step | None:
        return self.undone[-1] if self.undone else None

    def undo(self) -> "KitRecord":
        record, step = self._state_swapped(self.steps[-1])
        return structs.replace(record._revised(), steps=self.steps[:-1], undone=[*self.undone, step])

    def redo(self) -> "KitRecord":
        start = self if self.undone[-1].is_draft else self.without_drafts()
        record, step = start._state_swapped(self.undone[-1])
        return structs.replace(record._revised(), steps=[*start.steps, step], undone=self.undone[:-1])

    def revision_that_added(self, section: str) -> int:
        """The revision at which a section was added, or 0 if that step is no longer kept.

        It differs once the section has been undone and made afresh.
        """
        return max((step.revision for step in self.steps if step.sections.get(section, "") is None), default=0)

    def history(self) -> History:
        return [(step.fingerprint, step.moves.only_back()) for step in self.steps]

    def moves_since(self, printed: History) -> list[str]:
        """The moves that update a table set up by `printed`: back to the last shared state, then on from there."""
        places = {fingerprint: at for at, (fingerprint, _) in enumerate(printed, 1)}
        ours = max((at for at, step in enumerate(self.steps, 1) if step.fingerprint in places), default=0)
        theirs = places[self.steps[ours - 1].fingerprint] if ours else len(printed)
        way = [(moves.back, moves) for _, moves in reversed(printed[theirs:])]
        way += [(step.moves.forward, step.moves) for step in self.steps[ours:] if not step.moves.are_made]
        way = [each for each in way if each[1].start_afresh][-1:] or way
        return [move for sentences, _ in way for move in sentences]

    def _state_swapped(self, step: Step) -> tuple["KitRecord", Step]:
        """Swaps the step's values with the record's, and returns the new record and the reverse step."""
        saved_state = {key: value for key, value in {**self.saved_state, **step.sections}.items() if value is not None}
        own = {key: self.saved_state.get(key) for key in step.sections}
        record = structs.replace(self, variant=step.variant, options=step.options, saved_state=saved_state)
        return record, structs.replace(step, variant=self.variant, options=self.options, sections=own)

    def _revised(self) -> "KitRecord":
        return structs.replace(self, revision=self.revision + 1) if self.is_in_use else self

    def _redoable(self) -> list[Step]:
        """The undone steps that are not drafts. An undone draft depends on the drafts before it, so goes with them."""
        return [step for step in self.undone if not step.is_draft]


def fingerprint_of(variant: str, options: Options, saved_state: Mapping[str, object]) -> str:
    return sha256(msgspec.json.encode((variant, options, saved_state), order="sorted")).hexdigest()[:16]


class RecordHead(Struct, frozen=True):
    """A record's main fields, read without decoding its steps or the sections of its saved state."""

    version: int = 0
    kit: str = ""
    revision: int = 0
    variant: str = ""
    saved_state: Mapping[str, msgspec.Raw] = field(default_factory=dict, name="draws")


def read_head(path: Path) -> RecordHead:
    """A record's main fields, which are empty if there is no record or it cannot be read."""
    try:
        return read_stored(path, Files(), limits.KIT_RECORD_BYTES, RecordHead) or RecordHead()
    except (PrintkitError, ValueError):
        return RecordHead()


def read_record(path: Path, files: Files) -> KitRecord:
    """Reads a record. A record that cannot be read is refused, so that it is never saved over."""
    try:
        record = read_stored(path, files, limits.KIT_RECORD_BYTES, KitRecord, RECORD_VERSION) or KitRecord()
    except ValueError as error:
        raise damaged_record(path, error) from error
    if nests_too_deeply(record.saved_state):
        raise damaged_record(path, f"the limit for nesting is {limits.KEY_DEPTH}")
    return record


def damaged_record(path: Path | None, cause: object) -> PrintkitError:
    return PrintkitError(
        f"The record is damaged ({cause}), and is left as it is. Mend it or restore a copy. "
        "To draw everything afresh, move it away.",
        path,
    )


def save_record(record: KitRecord, path: Path) -> None:
    """Saves a record, dropping its oldest steps if it would pass the size limit. The caller holds the lock."""
    while not save_json(record, path, limits.KIT_RECORD_BYTES if record.steps or record.undone else None):
        steps, undone = (each[len(each) // 2 + 1 :] for each in (record.steps, record.undone))
        record = structs.replace(record, steps=steps, undone=undone)
