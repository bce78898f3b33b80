"""Putting what an output folder holds into the box."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import structs

from printkit.box import OnPaper
from printkit.layout.content import Identity
from printkit.loading import Request
from printkit.publish.build import build_into
from printkit.publish.ledger import Ledger
from printkit.publish.stored import Stored, holding, stored_for
from printkit.reading.files import Files
from printkit.report import PrintkitError, Report
from printkit.variants.setup import Status


def mark_printed(kit: str, out: Path | None, files: Files, report: Report) -> tuple[Path, Sequence[str]]:
    """Returns the folder, and its parts."""
    stored = stored_for(out, Request(kit), files, report)
    if stored.record.kit and not stored.ledger.files:
        report.note("The output folder is empty, so the kit is drawn again as its record has it.", stored.places.folder)
        build_into(out, Request(kit, order=Status()), "pdf", files, report)
    with holding(out, Request(kit), files, report) as stored:
        ledger, folder = stored.ledger, stored.places.folder
        if not ledger.files:
            raise PrintkitError("Nothing has been built here. Build the kit first.", folder)
        if ledger.kit != stored.places.kit:
            raise PrintkitError(f"This folder holds another kit, {ledger.kit}. Build this one first.", folder)
        if not ledger.is_whole:
            raise PrintkitError("This folder's last build is not whole. Build it once more, and then mark it.", folder)
        stored.save(stored.record.settled(ledger.fingerprint), _once_printed(stored.on_paper, ledger))
    if ledger.is_behind(stored.record):
        report.note("The record has changed since these were drawn. Build again: changes.pdf will have what is newer.")
    return folder, list(ledger.parts)


def is_marked(stored: Stored) -> bool:
    """Whether the box has all that the folder holds."""
    return _once_printed(stored.on_paper, stored.ledger).pieces == stored.on_paper.pieces


def _once_printed(earlier: OnPaper, ledger: Ledger) -> OnPaper:
    # A part that is not here now may still be on the table, and so may a copy that is no longer needed.
    still = {name: pieces for name, pieces in earlier.pieces.items() if name in ledger.unbuilt}
    new = {name: _stamped(pieces, ledger.paper) for name, pieces in {**ledger.pieces, **ledger.reprinted}.items()}
    pieces = still | new
    copies = {name: count for name, count in earlier.copies.items() if earlier.pieces.get(name) == pieces.get(name)}
    copies |= {name: max(part.copies, copies.get(name, 0)) for name, part in ledger.parts.items() if not part.optional}
    return OnPaper(earlier.revision, earlier.paper or ledger.paper, pieces, copies, ledger.history)


def _stamped(pieces: Mapping[str, Identity], paper: str) -> dict[str, Identity]:
    return {key: structs.replace(piece, paper=piece.paper or paper) for key, piece in pieces.items()}
