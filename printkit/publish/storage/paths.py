"""Where a kit's output folder, its record and its box are."""

from pathlib import Path

from msgspec import Struct, structs

from printkit.pipeline.loading import is_starter, kit_path
from printkit.publish.output.ledger import read_ledger
from printkit.reading.files import Files, path_from
from printkit.saved.box import BOX_FILE
from printkit.saved.record import SUFFIX, read_head

OUTPUT = Path("output")


class KitPaths(Struct, frozen=True):
    # The kit file.
    source: Path
    folder: Path
    record: Path
    # `name` is the kit's name in its record and the box, and `kit` is its name in the output folder's ledger.
    name: str
    kit: str

    @property
    def box(self) -> Path:
        return self.record.with_name(BOX_FILE)


def paths_for(kit: str, out: Path | None, files: Files) -> KitPaths:
    path = kit_path(kit, files)
    folder = out or _own_folder(path)
    places = KitPaths(path, folder, path.with_name(f"{path.stem}{SUFFIX}"), path.name, _as_named_in(folder, path))
    if not is_starter(path):
        return places
    is_usual = out is None or (folder.parent.name == OUTPUT.name and folder.name == path.stem)
    return starter_paths(places, folder.parent.parent if is_usual else folder)


def starter_paths(places: KitPaths, home: Path) -> KitPaths:
    """A starter's paths, with its record in `home`. The record takes another name if a kit file has the same one."""
    stem = places.source.stem
    usual, apart = home / f"{stem}{SUFFIX}", home / f"{stem}.starter{SUFFIX}"
    is_anothers = home != places.folder and read_head(usual).variant and read_head(usual).kit != stem
    if apart.exists() or (home / f"{stem}.toml").is_file() or is_anothers:
        return structs.replace(places, record=apart, name=f"{stem}.starter")
    return structs.replace(places, record=usual, name=stem)


def belongs_to_another(folder: Path, owner: str, kit: str) -> bool:
    """Whether another kit file was built here, and is still where it was. One that has gone may be this one, moved."""
    return owner != kit and "." in owner and (folder / owner).is_file()


def _own_folder(kit: Path) -> Path:
    """The kit's output folder: output/<name>, or output/<parent>-<name> if another kit of that name has the first."""
    usual, longer = OUTPUT / kit.stem, OUTPUT / f"{kit.resolve().parent.name}-{kit.stem}"
    others = sorted(folder for folder in OUTPUT.glob("*") if folder.name.endswith(f"-{kit.stem}"))
    owners = {folder: read_ledger(folder).kit for folder in (usual, *others)}
    if own := next((folder for folder, owner in owners.items() if owner == _as_named_in(folder, kit)), None):
        return own
    # A folder whose kit file has gone is taken to be this kit's, from before the kit's own folder was renamed.
    orphans = (folder for folder in others if owners[folder].endswith(f"/{kit.name}"))
    numbered = (longer.with_name(f"{number}-{longer.name}") for number in range(2, len(owners) + 3))
    choices = (usual, *orphans, longer, *numbered)
    return next(each for each in choices if not belongs_to_another(each, owners.get(each, ""), _as_named_in(each, kit)))


def _as_named_in(folder: Path, kit: Path) -> str:
    return kit.stem if is_starter(kit) else path_from(folder, kit.resolve())
