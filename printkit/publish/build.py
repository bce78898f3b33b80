"""The shell round a build in memory. It alone saves the record and writes the folder."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path

import msgspec
from msgspec import structs

from printkit.pipeline import Plan, Request, make, plan, wanted_parts
from printkit.publish.extras import prepared
from printkit.publish.folder import output_folder
from printkit.publish.ledger import CommandLine, OnPaper, read_ledger
from printkit.publish.locks import locked
from printkit.publish.past import past_of
from printkit.publish.places import Places, belongs_to_another, path_from, places_for
from printkit.publish.result import BuiltKit
from printkit.reading.files import Files
from printkit.record import KitRecord, read_record, save_record
from printkit.report import PrintkitError, Problem, Report


def build_into(out: Path | None, request: Request, format: str, files: Files, report: Report) -> BuiltKit:
    if format not in ("pdf", "svg", "png", "both"):
        raise PrintkitError(f'format = "{format}": expected "pdf", "svg", "png" or "both".')
    places = places_for(request.kit, out, files)
    with locked(places.record, report), report.collecting():
        return _built(places, as_last_built(places, request) if request.order else request, format, files, report)
    raise PrintkitError(report.problems)


def _built(places: Places, request: Request, format: str, files: Files, report: Report) -> BuiltKit:
    record, past = past_of(places, request, files)
    planned = plan(request, files, report, past)
    after = record.after(planned.kit.variant, planned.draws, planned.step, planned.moves)
    save = partial(save_record, after, places.record) if after is not record else None
    played = (planned.step, planned.moves, planned.state)
    if planned.touches is not None and not planned.touches:
        if save:
            save()
        return BuiltKit(places.folder, {}, (), report.notes, (), None, *played)
    # Imported late, so that an order which draws nothing loads no writer.
    from printkit.publish.staging import stage

    with output_folder(places.folder, report) as folder:
        _check_owner(places, folder.before.kit, folder.before.on_paper)
        staged = stage(folder, planned, request, format, after, report)
        read = [path for path in files.asked if path != places.folder / "manifest.json"]
        given = _command_line(places, request)
        ledger = structs.replace(staged.ledger, kit=places.kit, command_line=given, drawn_from=after.fingerprint())
        # The record goes first: sheets can always be made again from it, but not it from them.
        folder.commit(ledger, staged.kept, read, save)
    wanted = wanted_parts(request, planned)
    parts = {part.name: ledger.parts[part.name] for part in planned.parts if part.name in wanted}
    return BuiltKit(places.folder, parts, staged.tips, report.notes, ledger.jobs, staged.changed_pages, *played)


def record_play(
    out: Path | None, request: Request, files: Files, report: Report, guard: AbstractContextManager[None] | None = None
) -> tuple[Plan, KitRecord]:
    """Saves what the order did, and draws nothing. With no order, it saves the draw or repair that a build would.

    `guard` is entered while no other run can change the record.
    """
    places = places_for(request.kit, out, files)
    with locked(places.record, report), guard or nullcontext(), report.collecting():
        request = as_last_built(places, request)
        record, past = past_of(places, request, files)
        planned, start = plan(request, files, report, past), record
        if request.order and not record.draws:
            # The first draw is a step of its own, so that the order can be undone without it.
            drawn = plan(structs.replace(request, order=None), files, report, past)
            start = record.after(drawn.kit.variant, drawn.draws, drawn.step, drawn.moves)
        after = start.after(planned.kit.variant, planned.draws, planned.step, planned.moves)
        if after is not record:
            save_record(after, places.record)
        return planned, after
    raise PrintkitError(report.problems)


def is_behind(places: Places) -> bool:
    """Whether the record has changed since the folder was drawn, so that any part there may be out of date."""
    return read_ledger(places.folder).is_behind(read_record(places.record, Files()))


def check(out: Path | None, request: Request, files: Files, report: Report) -> Sequence[Problem]:
    """As a build would find them. Nothing is written, not even the record."""
    with report.collecting():
        made = make(request, files, report, past_of(places_for(request.kit, out, files), request, files)[1])
        if made.plan:
            prepared(request, made.plan, made.printouts, "pdf", report)
    return report.problems


def state_of_play(out: Path | None, request: Request, files: Files, report: Report) -> object:
    """The game's `state`, as an order would find it. Nothing is laid out or written."""
    places = places_for(request.kit, out, files)
    request = as_last_built(places, request)
    with report.collecting():
        return plan(request, files, report, past_of(places, request, files)[1]).state
    raise PrintkitError(report.problems)


def as_last_built(places: Places, request: Request) -> Request:
    """An order is for the kit on the table, so it takes the files and options that the last build was given."""
    ledger = read_ledger(places.folder)
    if ledger.kit != places.kit:
        return request
    folder, last = places.folder.resolve(), ledger.command_line
    decks = request.decks or tuple(Path(path_from(Path(), folder / deck)) for deck in last.decks)
    return structs.replace(request, decks=decks, settings={**last.settings, **request.settings})


def _command_line(places: Places, request: Request) -> CommandLine:
    decks = [path_from(places.folder, deck) for deck in request.decks if deck.is_file()]
    return CommandLine(decks, msgspec.to_builtins(dict(request.settings), enc_hook=str))


def undo(
    kit: str,
    out: Path | None,
    report: Report,
    keep_first: bool = False,
    guard: AbstractContextManager[None] | None = None,
) -> KitRecord:
    """Steps the record back, and returns it as it was. With `keep_first`, never to before its first draw."""
    places = places_for(kit, out, Files())
    with locked(places.record, report), guard or nullcontext():
        record = read_record(places.record, Files())
        if not record.steps or (keep_first and not record.undone().draws):
            raise PrintkitError("There is nothing to undo.", places.record)
        save_record(record.undone(), places.record)
    return record


def _check_owner(places: Places, owner: str, on_paper: OnPaper | None) -> None:
    if on_paper and belongs_to_another(places.folder, owner, places.kit):
        raise PrintkitError(f"This folder holds {owner}, which is on paper. Choose another with -o.", places.folder)
