"""Marking an output folder as on paper."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from printkit.publish.build import is_behind
from printkit.publish.folder import output_folder
from printkit.publish.ledger import Ledger, OnPaper, read_ledger
from printkit.publish.places import belongs_to_another, places_for
from printkit.reading.files import Files
from printkit.report import PrintkitError, Report


def mark_printed(kit: str, out: Path | None, report: Report) -> tuple[Path, Sequence[str]]:
    """Returns the folder, and its parts."""
    places = places_for(kit, out, Files())
    if not read_ledger(places.folder).parts:
        raise PrintkitError(
            "Nothing has been built here. Build the kit first, or name its folder with -o.", places.folder
        )
    behind = is_behind(places)
    with output_folder(places.folder, report) as folder:
        ledger = folder.before
        if belongs_to_another(places.folder, ledger.kit, places.kit):
            raise PrintkitError(
                f"This folder holds another kit, {ledger.kit}. Name the right one with -o.", places.folder
            )
        if not ledger.is_whole:
            cause = "This folder was built by an older printkit, or its last build was cut short."
            raise PrintkitError(f"{cause} Build it once more, and then mark it.", places.folder)
        folder.commit(structs.replace(ledger, on_paper=_once_printed(ledger)), ledger.files)
    if behind:
        report.note("The record has changed since these were drawn. Build again: changes.pdf will have what is newer.")
    return places.folder, list(ledger.parts)


def _once_printed(ledger: Ledger) -> OnPaper:
    earlier = ledger.on_paper or OnPaper({}, 0)
    # A part that is not here now may still be on the table, and so may a copy that is no longer needed.
    still = {name: pieces for name, pieces in earlier.pieces.items() if name in ledger.unbuilt}
    pieces = still | dict(ledger.reprinted) | dict(ledger.pieces)
    copies = {name: count for name, count in earlier.copies.items() if earlier.pieces.get(name) == pieces.get(name)}
    copies |= {name: max(part.copies, copies.get(name, 0)) for name, part in ledger.parts.items() if not part.optional}
    return OnPaper(pieces, ledger.step, copies)
