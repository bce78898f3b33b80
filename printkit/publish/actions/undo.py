"""Undo and redo, for every kind of kit."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import Literal

from msgspec import Struct

from printkit.common import limits
from printkit.common.report import PrintkitError, Report
from printkit.common.safe_saving import save_atomically
from printkit.pipeline.loading import Request
from printkit.publish.storage.stored_kit import StoredKit, locked_kit
from printkit.reading.files import Files, decoded, with_line_ends_of
from printkit.saved.box import BoxStep, GroupBox
from printkit.saved.record import KitRecord, RosterEdit, Step

Direction = Literal["undo", "redo"]


class UndoResult(Struct, frozen=True):
    # The step that was taken back or made again, and what people must move for that.
    what: str
    moves: Sequence[str]
    record: KitRecord


def step_record(
    direction: Direction,
    kit: str,
    out: Path | None,
    files: Files,
    report: Report,
    guard: AbstractContextManager[None] | None = None,
    keep_first: bool = False,
) -> UndoResult:
    """Undoes or redoes a step. `keep_first` protects the first draw, for a game in play that is seated by it."""
    with locked_kit(out, Request(kit), files, report) as stored, guard or nullcontext():
        record, is_undo = stored.record, direction == "undo"
        step = record.to_undo(keep_first) if is_undo else record.to_redo()
        if not keep_first and (mark := _mark_to_step(stored, step, is_undo)):
            stored.save(record, partial(_with_mark_stepped, mark, is_undo))
            return UndoResult(mark.what, (), record)
        if not step:
            raise PrintkitError(f"There is nothing to {direction}.", stored.places.record)
        after = record.undo() if is_undo else record.redo()
        stored.save(after)
        if edit := step.roster_edit:
            edit = RosterEdit(edit.file, edit.new, edit.old) if is_undo else edit
            _respell(stored.places.record.parent, edit, files, report)
    return UndoResult(step.what, step.moves.back if is_undo else step.moves.forward, after)


def _mark_to_step(stored: StoredKit, step: Step | None, is_undo: bool) -> BoxStep | None:
    """The box step that marked this kit as printed, if it is the next thing to undo or redo.

    Play and moves are undone before it, since what was printed for them stays printed.
    """
    marks = stored.box.steps if is_undo else stored.box.undone
    if not marks or marks[-1].kit != stored.places.name:
        return None
    is_latest = marks[-1].fingerprint == stored.record.fingerprint
    return marks[-1] if not step or (is_latest and not (is_undo and (step.is_play or step.moves.back))) else None


def _with_mark_stepped(mark: BoxStep, is_undo: bool, box: GroupBox) -> GroupBox:
    if mark not in (box.steps if is_undo else box.undone)[-1:]:
        raise PrintkitError("Another command has just changed the box. Nothing was taken back.")
    return box.undo() if is_undo else box.redo()


def _respell(home: Path, edit: RosterEdit, files: Files, report: Report) -> None:
    """Changes a name in the roster, but only inside the kit's folder, since the browser edits nothing outside it."""
    from printkit.event.roster_edit import respelt

    path = home / edit.file
    try:
        data = files.read(path, limits.KIT_BYTES) if path.resolve().is_relative_to(home.resolve()) else b""
        if data and (text := respelt(decoded(data, path).text, edit.old, edit.new)):
            save_atomically(path.resolve(), with_line_ends_of(data, text))
            return
    except (PrintkitError, OSError, ValueError):
        pass
    report.note(f"The roster could not be changed to match. Write {edit.new} in place of {edit.old}.", path)
