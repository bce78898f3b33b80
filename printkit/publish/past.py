"""What earlier builds left behind, for the game step to start from."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from printkit import limits
from printkit.loading import Request
from printkit.publish.ledger import Ledger, read_ledger
from printkit.publish.places import Places, belongs_to_another
from printkit.reading.files import Files
from printkit.record import KitRecord, read_record
from printkit.variants.setup import Past


def past_of(places: Places, request: Request, files: Files) -> tuple[KitRecord, Past]:
    record, ledger = read_record(places.record, files), read_ledger(places.folder)
    manifest = {} if record.last_number or ledger.kit else _manifest_before_records(places, files)
    inherited, reseeded = ({}, manifest) if "seed" in request.settings else (manifest, {})
    past = Past(record.variant, record.draws, inherited, places.record, places.folder, reseeded)
    if belongs_to_another(places.folder, ledger.kit, places.kit):
        return record, past
    return record, msgspec.structs.replace(
        past,
        filled_in=_filled_in(places, ledger),
        basis=ledger.basis if ledger.is_whole else "",
        unprinted=_unprinted(ledger),
        unbuilt=frozenset(ledger.unbuilt),
        is_behind=not ledger.is_whole or ledger.is_behind(record),
    )


def _manifest_before_records(places: Places, files: Files) -> Mapping[str, Any]:
    """0.1.0 kept no record, so what it drew is only in its manifest."""
    path = places.folder / "manifest.json"
    if not path.is_file():
        return {}
    try:
        manifest = msgspec.json.decode(files.read(path, limits.LEDGER_BYTES), type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError):
        return {}
    return {} if "changes" in manifest else manifest


def _filled_in(places: Places, ledger: Ledger) -> frozenset[str]:
    names = set()
    for path in places.folder.glob("*.csv"):
        with suppress(OSError), path.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() not in ledger.files.get(path.name, ()):
                names.add(path.name)
    return frozenset(names)


def _unprinted(ledger: Ledger) -> frozenset[str]:
    if not ledger.on_paper:
        return frozenset()
    printed = ledger.on_paper.pieces
    due = {*printed, *(name for name, part in ledger.parts.items() if not part.optional)}
    copies = ledger.on_paper.copies
    short = {name for name, part in ledger.parts.items() if part.copies > copies.get(name, part.copies)}
    return frozenset(name for name in due if printed.get(name) != ledger.pieces.get(name) or name in short)
