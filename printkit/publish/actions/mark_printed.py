"""Putting what was printed from an output folder into the box."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from printkit.common.report import PrintkitError, Report, did_you_mean, listed
from printkit.layout.content import short_hash
from printkit.pipeline.loading import Request
from printkit.publish.actions.build import build_into
from printkit.publish.output.ledger import Ledger
from printkit.publish.storage.stored_kit import StoredKit, locked_kit, read_stored_kit
from printkit.reading.files import Files
from printkit.saved.box import BoxStep, BoxUpdate, GroupBox
from printkit.variants.setup import StatusCommand


def mark_printed(
    kit: str, out: Path | None, files: Files, report: Report, only: Sequence[str] = ()
) -> tuple[Path, Sequence[str]]:
    """Marks the parts in `only` as printed, or all that the print jobs hold. Returns the folder and those parts."""
    stored = read_stored_kit(out, Request(kit), files, report)
    ledger = stored.ledger
    is_older = ledger.kit == stored.places.kit and not ledger.updates and ledger.sources
    if is_older or (stored.record.kit and not ledger.files):
        report.note("The kit is drawn again as its record has it, to tell what was printed.", stored.places.folder)
        build_into(out, Request(kit, command=StatusCommand()), "pdf", files, report)
    with locked_kit(out, Request(kit), files, report) as stored:
        ledger, folder = stored.ledger, stored.places.folder
        if not ledger.files:
            raise PrintkitError("Nothing has been built here. Build the kit first.", folder)
        if ledger.kit != stored.places.kit:
            raise PrintkitError(f"This folder holds another kit, {ledger.kit}. Build this one first.", folder)
        if not ledger.is_whole:
            raise PrintkitError("This folder's last build is not whole. Build it once more, and then mark it.", folder)
        known = [name for name in ledger.updates if name]
        for name in (name for name in only if name not in known):
            hint = did_you_mean(name, known)
            raise PrintkitError(f'The last build has no part "{name}".{hint} It has {listed(known)}.', folder)
        parts, record = list(only or ledger.due or known), stored.record.with_drafts_final(ledger.fingerprint)
        stored.save(record, partial(_marked, stored.places.name, ledger, parts, bool(only), record.fingerprint))
    if ledger.is_behind(stored.record):
        report.note("The record has changed since these were drawn. Build again: changes.pdf will have what is newer.")
    return folder, parts


def is_marked(stored: StoredKit) -> bool:
    """Whether the box has all that the folder's print jobs hold."""
    return stored.box.updated(stored.ledger.updates[name] for name in stored.ledger.due) == stored.box


def _marked(
    kit: str, ledger: Ledger, parts: Sequence[str], are_named: bool, fingerprint: str, box: GroupBox
) -> GroupBox:
    """The box with these parts marked: whole if the user named them, or else just the pieces offered for printing.

    The build's list of changes counts as done only once every part that is due is printed.
    """
    boxed, is_all = box.kit(kit), {*ledger.due} <= {*parts}
    build = short_hash((ledger.box_changes, ledger.fingerprint, ledger.updates))
    if boxed.last_marked == build and not are_named:
        return box
    updates = [ledger.updates[name] for name in (*parts, *([""] if is_all else []))]
    new = box.updated(updates if are_named else _as_offered(updates)).with_sets(ledger.sets)
    new = new.with_kit(
        kit,
        paper=boxed.paper or ledger.paper,
        parts=sorted({*boxed.parts, *parts}),
        history=ledger.history if is_all or not boxed.paper else boxed.history,
        last_marked=build if is_all and (new != box or not boxed.paper) else boxed.last_marked,
        sizes={**boxed.sizes, **ledger.sizes},
    )
    return box.step_to(new, BoxStep(f"{kit} was marked as printed: {listed(parts)}.", kit, fingerprint))


def _as_offered(updates: Sequence[BoxUpdate]) -> list[BoxUpdate]:
    offered = {digest for update in updates for digest in update.offered}
    return [BoxUpdate([each for each in own.at_least if each.digest in offered], own.at_most) for own in updates]
