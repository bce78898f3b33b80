"""Where a kit's output folder and its record are."""

import os
from pathlib import Path

from msgspec import Struct

from printkit.loading import is_starter, kit_path
from printkit.publish.ledger import read_ledger
from printkit.reading.files import Files

OUTPUT = Path("output")


class Places(Struct, frozen=True):
    folder: Path
    record: Path
    # The kit, as the folder's ledger names it.
    kit: str


def places_for(kit: str, out: Path | None, files: Files) -> Places:
    path = kit_path(kit, files)
    folder = out or _own_folder(path)
    record = (folder if is_starter(path) else path.parent) / f"{path.stem}.record.json"
    return Places(folder, record, _as_named_in(folder, path))


def belongs_to_another(folder: Path, owner: str, kit: str) -> bool:
    """Whether another kit file was built here, and is still where it was. One that has gone may be this one, moved."""
    return owner != kit and "." in owner and (folder / owner).is_file()


def _own_folder(kit: Path) -> Path:
    """output/<name>; or, where that is another kit's of the same name, a folder that also has its folder's name."""
    usual, longer = OUTPUT / kit.stem, OUTPUT / f"{kit.resolve().parent.name}-{kit.stem}"
    others = sorted(folder for folder in OUTPUT.glob("*") if folder.name.endswith(f"-{kit.stem}"))
    owners = {folder: read_ledger(folder).kit for folder in (usual, *others)}
    if own := next((folder for folder, owner in owners.items() if owner == _as_named_in(folder, kit)), None):
        return own
    # A folder whose kit has gone was this one's, before its folder was renamed.
    orphans = (folder for folder in others if owners[folder].endswith(f"/{kit.name}"))
    numbered = (longer.with_name(f"{number}-{longer.name}") for number in range(2, len(owners) + 3))
    choices = (usual, *orphans, longer, *numbered)
    return next(each for each in choices if not belongs_to_another(each, owners.get(each, ""), _as_named_in(each, kit)))


def _as_named_in(folder: Path, kit: Path) -> str:
    return kit.stem if is_starter(kit) else path_from(folder, kit)


def path_from(folder: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:
        # They are on different drives.
        return file.resolve().as_posix()
