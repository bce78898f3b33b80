"""Running a build or a command: read what is stored, plan the kit, then save the record and the output folder."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path

from msgspec import Struct, structs

from printkit.common.remedies import run
from printkit.common.report import PrintkitError, Problem, Report
from printkit.pipeline.loading import Request
from printkit.pipeline.options import as_typed
from printkit.pipeline.stages import Plan, lay_out_kit, plan
from printkit.publish.files.png_and_shop_checks import checked_shop_files
from printkit.publish.output.folder import output_folder
from printkit.publish.output.results import BuiltKit
from printkit.publish.storage.stored_kit import StoredKit, locked_kit, read_stored_kit
from printkit.reading.files import Files
from printkit.saved.record import KitRecord, RosterEdit, Step, read_head
from printkit.variants.setup import StatusCommand


class CommandResult(Struct, frozen=True):
    """The result of a build or a command: what was stored before it, its plan and the new record."""

    stored: StoredKit
    plan: Plan
    record: KitRecord


def build_into(out: Path | None, request: Request, format: str, files: Files, report: Report) -> BuiltKit:
    if format not in ("pdf", "svg", "png", "both"):
        raise PrintkitError(f'format = "{format}": expected "pdf", "svg", "png" or "both".')
    with report.collecting(), locked_kit(out, request, files, report) as stored:
        outcome = _outcome(stored, request, files, report)
        with _saying_what_is_recorded(outcome, request, out, report):
            return _drawn(outcome, request, format, files, report)
    raise PrintkitError(report.problems)


def record_command(
    out: Path | None,
    request: Request,
    files: Files,
    report: Report,
    guard: AbstractContextManager[None] | None = None,
    roster_edit: RosterEdit | None = None,
) -> CommandResult:
    """Saves what the command did, with any draw or repair that came before it, and draws nothing.

    `guard` is entered while no other run can change the record.
    """
    request = structs.replace(request, records_only=True)
    with locked_kit(out, request, files, report) as stored, guard or nullcontext(), report.collecting():
        outcome = _outcome(stored, request, files, report, roster_edit)
        outcome = structs.replace(outcome, record=outcome.record.with_drafts_final())
        stored.save(outcome.record)
        return outcome
    raise PrintkitError(report.problems)


def dry_run(out: Path | None, request: Request, files: Files, report: Report) -> CommandResult:
    """The result that a request would have. Nothing is laid out or saved."""
    with report.collecting():
        return _outcome(read_stored_kit(out, request, files, report), request, files, report)
    raise PrintkitError(report.problems)


def check(out: Path | None, request: Request, files: Files, report: Report) -> Sequence[Problem]:
    """The problems that a build would find. Nothing is drawn or recorded."""
    with report.collecting():
        made = lay_out_kit(request, files, report, read_stored_kit(out, request, files, report).past_for(request))
        if made.plan:
            checked_shop_files(request, made.plan, made.printouts, "pdf", report)
    return report.problems


def _outcome(
    stored: StoredKit, request: Request, files: Files, report: Report, roster_edit: RosterEdit | None = None
) -> CommandResult:
    record, past = stored.start_for(request), stored.past_for(request)
    planned, is_command = plan(request, files, report, past), not isinstance(request.command, StatusCommand | None)
    if is_command and not record.saved_state:
        # The first draw is a step of its own, so that the command can be undone without it.
        record = _after(record, plan(structs.replace(request, command=None), files, report, past))
    record = _after(record, planned, roster_edit, is_command or planned.is_play)
    _note_the_last_build(stored, record, request, report)
    stands = is_command or planned.is_play or (stored.is_overruled and record.is_in_use)
    return CommandResult(stored, planned, record.with_drafts_final() if stands else record)


def _after(record: KitRecord, planned: Plan, roster_edit: RosterEdit | None = None, is_play: bool = False) -> KitRecord:
    step = Step(planned.step, planned.moves, is_play=is_play, roster_edit=roster_edit)
    return record.after(step, planned.kit.variant, planned.options, planned.saved_state)


def _note_the_last_build(stored: StoredKit, after: KitRecord, request: Request, report: Report) -> None:
    """Notes that the last build was not marked as printed, and whether this run discards it or continues from it."""
    last, table = stored.record, stored.record.without_drafts()
    has_moves = any(step.moves.forward for step in last.steps[len(table.steps) :])
    if any(step.fingerprint == last.fingerprint for step in after.steps):
        if request.command and has_moves and stored.boxed.paper:
            steps = "once" if isinstance(request.command, StatusCommand) else "twice"
            remedy = run(f"To go back to what is on the table, {{}} {steps}.", f"undo {request.kit}")
            report.note("This follows the last build, whose changes are not marked as printed.", remedies=[remedy])
    elif left := {
        key: own for key, own in last.options.items() if own != table.options.get(key) == after.options.get(key)
    }:
        report.note(f"The last build was not marked as printed, so this one goes without its {as_typed(left)}.")
    elif has_moves:
        report.note(
            "The last build was not marked as printed, so this one starts from what was on the table before it."
        )


def _drawn(outcome: CommandResult, request: Request, format: str, files: Files, report: Report) -> BuiltKit:
    # Imported late, so that a command which draws nothing loads no writer.
    from printkit.publish.staging.staged_output import stage

    stored, planned, record = outcome.stored, outcome.plan, outcome.record
    with output_folder(stored.places.folder, report) as folder:
        staged = stage(folder, planned, request, format, stored, record, report)
        drawn_from = {"fingerprint": record.fingerprint, "revision": record.revision, "history": record.history()}
        ledger = structs.replace(staged.ledger, kit=stored.places.kit, **drawn_from)
        # The record is saved first: the sheets can be made again from the record, but not the other way round.
        folder.commit(ledger, staged.kept, list(files.asked), partial(stored.save, record))
    has_moves = bool(planned.moves.forward) and not planned.moves.are_made and not planned.moves.start_afresh
    return BuiltKit(
        folder=stored.places.folder,
        parts={name: part for name, part in ledger.parts.items() if name in request.only or not request.only},
        tips=[tip.message for tip in staged.tips]
        + ([planned.about_moves] if planned.about_moves and has_moves else []),
        notes=report.notes,
        jobs=ledger.jobs,
        changed_pages=staged.changed_pages,
        step=planned.step,
        moves=planned.moves.forward,
        state=planned.state,
        drawn=staged.drawn,
        changes=ledger.changes,
        throw_away=staged.throw_away,
    )


@contextmanager
def _saying_what_is_recorded(
    outcome: CommandResult, request: Request, out: Path | None, report: Report
) -> Iterator[None]:
    """Tells the user when a run fails after saving its step, as it does if its files cannot be put in place."""
    try:
        yield
    except (PrintkitError, KeyboardInterrupt) as stop:
        if read_head(outcome.stored.places.record).revision <= outcome.stored.record.revision:
            raise
        cause = f"This is recorded, though its sheets were not written: {outcome.plan.step}"
        remedy = run("To get them, {}.", f"build {request.kit} -o {out}" if out else f"build {request.kit}")
        if isinstance(stop, PrintkitError):
            raise PrintkitError([*stop.problems, Problem(cause, remedies=(remedy,))]) from stop
        report.note(cause, remedies=[remedy])
        raise
