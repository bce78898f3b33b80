"""An output folder that changes all at once, and only where printkit's own files are.

A ledger in the folder holds a hash of each file that printkit wrote. Any other file, or one that has been changed
since, is the user's: it is never replaced or removed.
"""

import errno
import hashlib
import shutil
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from printkit.publish.result import BuiltPart
from printkit.report import PrintkitError, Problem

LEDGER = ".printkit.json"


class Ledger(msgspec.Struct):
    # While files are being swapped, each has both its old hash and its new one.
    files: dict[str, list[str]] = {}
    parts: dict[str, BuiltPart] = {}
    previews: dict[str, str] = {}


class Folder:
    def __init__(self, path: Path, work: Path) -> None:
        self.path, self._work = path, work
        self._staged: dict[str, str] = {}
        try:
            self.before = msgspec.json.decode((path / LEDGER).read_bytes(), type=Ledger)
        except (FileNotFoundError, msgspec.DecodeError):
            self.before = Ledger()

    def write(self, name: str, data: bytes) -> str:
        self._staged[name] = hashlib.sha256(data).hexdigest()
        self._draft(name).write_bytes(data)
        return name

    def commit(self, kept: Collection[str], parts: dict[str, BuiltPart], previews: dict[str, str]) -> None:
        """Put the written files in place, and remove printkit's earlier files that are not `kept`."""
        earlier = {name: hashes for name, hashes in self.before.files.items() if self._inside(name)}
        found = {name: self._hash(name) for name in (*self._staged, *earlier) if name not in kept}
        ours = {name for name, digest in found.items() if digest in earlier.get(name, ())}
        changed = [name for name, digest in self._staged.items() if found[name] != digest]
        if foreign := [name for name in changed if found[name] and name not in ours]:
            cause = "printkit did not write this file, or it has been changed since. Move it, or choose another folder."
            raise PrintkitError([Problem(cause, str(self.path / name)) for name in foreign])
        stale = [name for name in earlier if name in ours and name not in self._staged]
        final = {name: earlier[name] for name in kept if name in earlier} | {n: [h] for n, h in self._staged.items()}
        both = {name: earlier.get(name, []) + final.get(name, []) for name in earlier | final}
        moves: list[tuple[Path, Path]] = []
        try:
            self._put_ledger(Ledger(both, self.before.parts, self.before.previews), moves)
            for name in (*stale, *changed):
                self._swap(name, self._draft(name) if name in self._staged else None, moves)
            self._put_ledger(Ledger(dict(sorted(final.items())), parts, previews), moves)
        except BaseException:
            for source, target in reversed(moves):
                with suppress(OSError):
                    if not source.exists():
                        target.replace(source)
            raise
        finally:
            for folder in {(self.path / name).parent for name in (*stale, *changed)} - {self.path}:
                with suppress(OSError):
                    folder.rmdir()

    def _put_ledger(self, ledger: Ledger, moves: list[tuple[Path, Path]]) -> None:
        draft = self._work / f"ledger-{len(moves)}"
        draft.write_bytes(msgspec.json.encode(ledger))
        self._swap(LEDGER, draft, moves)

    def _swap(self, name: str, draft: Path | None, moves: list[tuple[Path, Path]]) -> None:
        """Each move is listed before it is made, so that an interruption at any point can be undone."""
        target = self.path / name
        target.parent.mkdir(exist_ok=True)
        if target.exists():
            moves.append((target, self._work / f"old-{len(moves)}"))
            target.replace(moves[-1][1])
        if draft:
            moves.append((draft, target))
            draft.replace(target)

    def _draft(self, name: str) -> Path:
        return self._work / f"new-{name.replace('/', '--')}"

    def _inside(self, name: str) -> bool:
        return not Path(name).is_absolute() and ".." not in Path(name).parts

    def _hash(self, name: str) -> str | None:
        path = self.path / name
        if path.is_symlink() or path.is_dir():
            return "not a file"
        return hashlib.sha256(path.read_bytes()).hexdigest() if path.exists() else None


@contextmanager
def output_folder(path: Path) -> Iterator[Folder]:
    work, made = None, []
    try:
        made = [folder for folder in (path, *path.parents) if not folder.exists()]
        path.mkdir(parents=True, exist_ok=True)
        # Drafts are on the same disk as their targets, so that putting one in place is a rename.
        work = Path(tempfile.mkdtemp(prefix=".printkit-", dir=path))
        yield Folder(path, work)
    except OSError as error:
        remedy = {
            errno.ENOSPC: "Free some disk space",
            errno.EEXIST: "A file is in the way of this folder: move it",
            errno.ENOTDIR: "A file is in the way of this folder: move it",
        }.get(error.errno or 0, "Close any program that has the kit open and check that the folder can be written")
        place = error.filename if error.filename and ".printkit-" not in str(error.filename) else path
        raise PrintkitError(
            f"Cannot write the kit: {error.strerror or error}. {remedy}, or choose another folder with -o. "
            "Earlier output is unchanged.",
            place,
        ) from error
    finally:
        if work:
            shutil.rmtree(work, ignore_errors=True)
        for folder in made:
            with suppress(OSError):
                folder.rmdir()
