"""The one folder that the page may read and write."""

import io
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path, PureWindowsPath

from msgspec import Struct

from printkit.common import limits
from printkit.common.report import PrintkitError, Report, quoted
from printkit.common.safe_saving import save_atomically
from printkit.kit.printers import profiles_path
from printkit.kit.toml_file import TomlFile, plain_key
from printkit.reading.files import TEMPLATES, Files, one_line
from printkit.saved.box import BOX_FILE
from printkit.saved.record import SUFFIX

# For each file that a page shows, by its name in the folder, a hash of what it showed.
Versions = Mapping[str, str]
_Stamp = tuple[int, int, int] | None
_DEVICES = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")
_KIT_WORDS = re.compile(rb"(?im)^\W*vari[ae]nt\s*=|^\[\[players\]\]|^\[event\]")


class ChangedElsewhere(PrintkitError):
    """An edit was made to a file that is no longer as the page showed it."""


class KitFolder(Struct, frozen=True):
    # The folder's path, with symbolic links resolved.
    path: Path

    def holds(self, path: Path) -> bool:
        """Whether a path is inside the folder and not hidden. Hidden files are never a kit's."""
        try:
            return not any(part.startswith(".") for part in path.resolve().relative_to(self.path).parts)
        except (ValueError, OSError, RuntimeError):
            return False

    def within(self, path: Path) -> Path:
        if not self.holds(path):
            raise PrintkitError("The page uses only files in the kit's folder, and no hidden ones. Copy it in.", path)
        return path

    def name_of(self, path: Path | str) -> str:
        """A path as messages and pages show it: relative to the folder, if it is inside."""
        path = Path(path)
        return path.relative_to(self.path).as_posix() if path.is_relative_to(self.path) else str(path)

    def kits(self) -> list[Path]:
        """The folder's kit files, newest first."""
        found = [path for path in self.path.glob("*.toml") if self.holds(path) and self._is_kit(path)]
        return sorted(found, key=lambda path: -path.stat().st_mtime)

    def _is_kit(self, path: Path) -> bool:
        """Whether a TOML file looks like a kit. One with a mistake in it counts, so that it can be found and mended."""
        with suppress(PrintkitError):
            data = FolderFiles(self).read(path, limits.KIT_BYTES)
            has_a_record = path.with_name(f"{path.stem}{SUFFIX}").is_file()
            return has_a_record or bool(_KIT_WORDS.search(data)) or is_kit(path, FolderFiles(self))
        return False

    def is_named_elsewhere(self, path: Path, kit: Path) -> bool:
        """Whether a kit other than this one may use the file: by its own keys, its roster or its record's options."""
        files, name = FolderFiles(self), re.compile(rf"(?<![\w.-]){re.escape(path.name)}(?![\w.-])", re.IGNORECASE)
        own = (kit, path, kit.with_name(f"{kit.stem}{SUFFIX}"))
        for other in (
            each for end in (".toml", ".csv", SUFFIX) for each in self.path.glob(f"*{end}") if each not in own
        ):
            with suppress(PrintkitError):
                if name.search(files.read(other, limits.KIT_BYTES).decode(errors="replace")):
                    return True
        return False

    def version(self, path: Path) -> str:
        try:
            return version_of(FolderFiles(self).read(path, limits.UPLOAD_BYTES))
        except PrintkitError:
            return ""

    def check_unchanged(self, path: Path, seen: Versions) -> None:
        if self.version(path) != seen.get(self.name_of(path), ""):
            raise ChangedElsewhere(f"{self.name_of(path)} was changed outside this page, so this edit was not saved.")

    def save(self, path: Path, data: bytes) -> Versions:
        try:
            self.within(path).parent.mkdir(parents=True, exist_ok=True)
            save_atomically(self.within(path).resolve(), data)
        except OSError as error:
            raise PrintkitError(f"Cannot save: {error.strerror}. The file is as it was.", path) from error
        return {self.name_of(path): version_of(data)}

    def unused(self, name: str, data: bytes | None = None) -> Path:
        """An unused path for a new file, or the path of a file of that name that already holds `data`."""
        wanted = self.path / safe_name(name)
        for number in count(1):
            path = wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted
            if not (path.exists() or path.is_symlink()):
                break
            if data and self.version(path) == version_of(data):
                break
        return path


def is_kit(path: Path, files: Files) -> bool:
    return "variant" in map(plain_key, TomlFile(path, files, Report()).data)


def unnumbered(stem: str) -> str:
    """A file's stem without the number that `unused` adds."""
    return re.sub(r"(?<=.)-\d{1,3}$", "", stem)


def version_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def safe_name(name: str) -> str:
    """A file name that is safe on every system, whatever name the browser sent."""
    plain = Path(re.sub(r"[^\w .,()&'+-]", "_", one_line(PureWindowsPath(name).name)).strip(". ") or "list.txt")
    if plain.name.lower().endswith(SUFFIX) or plain.name.lower() == BOX_FILE:
        raise PrintkitError(
            f"{quoted(plain.name)} is named as a kit's record or the box is. Copy it into the folder by hand."
        )
    stem = plain.stem[:50]
    return f"{'_' if _DEVICES.fullmatch(stem.split('.')[0]) else ''}{stem}{plain.suffix[:10]}"


class FolderFiles(Files):
    """A file reader that allows only the folder's files and printkit's own, and can tell when one has changed."""

    def __init__(self, folder: KitFolder, held: Mapping[Path, bytes] | None = None) -> None:
        super().__init__(held)
        self._folder = folder
        self._stamps: dict[Path, _Stamp] = {}

    def is_file(self, path: Path) -> bool:
        return super().is_file(self._admitted(path))

    @contextmanager
    def open(self, path: Path) -> Iterator[io.BufferedReader]:
        with super().open(self._admitted(path)) as file:
            yield file

    def have_changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in list(self._stamps.items()))

    def _admitted(self, path: Path) -> Path:
        if path != profiles_path() and (".." in path.parts or not path.is_relative_to(TEMPLATES)):
            self._folder.within(path)
        self._stamps.setdefault(path, _stamp(path))
        return path


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
