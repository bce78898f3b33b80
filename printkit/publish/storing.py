"""Saving a kit's record, and keeping the box in step with it."""

from msgspec import structs

from printkit import limits
from printkit.box import OnPaper, read_box
from printkit.publish.locks import locked
from printkit.publish.places import Places
from printkit.reading.files import Files
from printkit.record import KitRecord, save_record
from printkit.report import PrintkitError, Report
from printkit.saving import save_json


def save_kit(places: Places, record: KitRecord, on_paper: OnPaper | None = None) -> None:
    """The caller holds the record's lock. The record goes first, so that a killed run never leaves it behind."""
    with locked(places.box, Report()):
        box, former = read_box(places.box, Files()), record.kit or places.name
        save_record(structs.replace(record, kit=places.name), places.record)
        kits = dict(box.kits)
        own = structs.replace(on_paper or kits.get(former, OnPaper()), revision=record.revision)
        # A kit that was renamed takes its pieces along. One that was copied shares them.
        if not (places.box.parent / former).is_file():
            kits.pop(former, None)
        if own != OnPaper() or places.name in kits:
            kits[places.name] = own
        if kits != box.kits and not save_json(structs.replace(box, kits=kits), places.box, limits.BOX_BYTES):
            limit = limits.BOX_BYTES // limits.MIB
            raise PrintkitError(f"The limit for the box is {limit} MiB. Move some kits to another folder.", places.box)
