"""Saving a kit's record, and the box."""

from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from printkit import limits
from printkit.box import GroupBox, read_box
from printkit.publish.locks import locked
from printkit.publish.places import Places
from printkit.reading.files import Files
from printkit.record import KitRecord, save_record
from printkit.report import PrintkitError, Report
from printkit.saving import save_json

BoxChange = Callable[[GroupBox], GroupBox]


def change_box(path: Path, change: BoxChange) -> GroupBox:
    """The change is made to the box as it is on the disk, while no other run can save it."""
    with locked(path, Report()):
        old = read_box(path, Files())
        if (new := change(old)) != old and not save_json(new, path, limits.BOX_BYTES):
            limit = limits.BOX_BYTES // limits.MIB
            raise PrintkitError(f"The limit for the box is {limit} MiB. Move some kits to another folder.", path)
    return new


def save_kit(places: Places, record: KitRecord, change: BoxChange | None = None) -> None:
    """The caller holds the record's lock. The record goes first, so that a killed run never leaves it behind."""

    def in_step(box: GroupBox) -> GroupBox:
        box = as_now_named(box, places, record)
        box = change(box) if change else box
        save_record(structs.replace(record, kit=places.name), places.record)
        if not record.revision and places.name not in box.revisions:
            return box
        return structs.replace(box, revisions={**box.revisions, places.name: record.revision})

    change_box(places.box, in_step)


def as_now_named(box: GroupBox, places: Places, record: KitRecord) -> GroupBox:
    former = record.kit or places.name
    return box.with_kit_renamed(former, places.name, is_copy=(places.box.parent / former).is_file())
