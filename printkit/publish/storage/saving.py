"""Saving a kit's record, and the box."""

from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from printkit.common import limits
from printkit.common.report import PrintkitError, Report
from printkit.common.safe_saving import save_json
from printkit.publish.output.locks import locked
from printkit.publish.storage.paths import KitPaths
from printkit.reading.files import Files
from printkit.saved.box import GroupBox, read_box
from printkit.saved.record import KitRecord, save_record

BoxChange = Callable[[GroupBox], GroupBox]


def change_box(path: Path, change: BoxChange) -> GroupBox:
    """Applies a change to the box as it is on the disk, under its lock, and returns the new box."""
    with locked(path, Report()):
        old = read_box(path, Files())
        if (new := change(old)) != old and not save_json(new, path, limits.BOX_BYTES):
            limit = limits.BOX_BYTES // limits.MIB
            raise PrintkitError(f"The limit for the box is {limit} MiB. Move some kits to another folder.", path)
    return new


def save_kit(places: KitPaths, record: KitRecord, change: BoxChange | None = None) -> None:
    """Saves the record, then the box, so that a killed run never leaves the record behind the box.

    The caller holds the record's lock.
    """

    def in_step(box: GroupBox) -> GroupBox:
        box = as_now_named(box, places, record)
        box = change(box) if change else box
        save_record(structs.replace(record, kit=places.name), places.record)
        if not record.revision and places.name not in box.revisions:
            return box
        return structs.replace(box, revisions={**box.revisions, places.name: record.revision})

    change_box(places.box, in_step)


def as_now_named(box: GroupBox, places: KitPaths, record: KitRecord) -> GroupBox:
    former = record.kit or places.name
    return box.with_kit_renamed(former, places.name, is_copy=(places.box.parent / former).is_file())
