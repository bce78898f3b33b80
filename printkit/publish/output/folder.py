"""An output folder that changes all at once, and only where printkit's own files are.

The ledger holds a hash of each file that printkit wrote. Any other file, or one that has been changed since, or one
that the build read, is the user's: it is never lost.
"""

import errno
import hashlib
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

import msgspec
from msgspec import structs

from printkit.common.remedies import give
from printkit.common.report import PrintkitError, Report, counted, listed_briefly
from printkit.publish.output.ledger import LEDGER, Ledger, read_ledger
from printkit.publish.output.locks import locked

_WORK = ".printkit-work"
_Moves = list[tuple[Path, Path]]


class StagedFile(NamedTuple):
    """A file that is written to the work folder, and is not yet in its place."""

    name: str
    digest: str
    # Whether it is a form, which the user fills in within the output folder.
    is_form: bool
    # Whether the folder has these very bytes already, so that nothing was written.
    is_in_place: bool


class OutputFolder:
    """Collects a build's files as drafts, then puts them all in place or none."""

    def __init__(self, path: Path, report: Report) -> None:
        self.path, self._work, self._report = path, path / _WORK, report
        self.before = read_ledger(path)
        self._is_damaged = not self.before.files and (path / LEDGER).exists()
        self._staged: dict[str, str] = {}
        self._forms: set[str] = set()
        self._in_place: set[str] = set()
        self._last_data: bytes | None = None
        self._last_digest = ""

    def draft(self, name: str, data: bytes, is_form: bool = False) -> StagedFile:
        """Writes a draft file. Any process may call this, but the file is committed only once it is staged."""
        # The copies of a page come one after another, so the last hash is reused.
        if data is not self._last_data:
            self._last_data, self._last_digest = data, hashlib.sha256(data).hexdigest()
        path = self.path / name
        was_the_same = self._last_digest in self.before.files.get(name, ()) and not path.is_symlink()
        is_in_place = was_the_same and path.is_file() and path.read_bytes() == data
        if not is_in_place:
            self._draft(name).write_bytes(data)
        return StagedFile(name, self._last_digest, is_form, is_in_place)

    def stage(self, file: StagedFile) -> None:
        self._staged[file.name] = file.digest
        if file.is_in_place:
            self._in_place.add(file.name)
        if file.is_form:
            self._forms.add(file.name)

    def write(self, name: str, data: bytes) -> None:
        self.stage(self.draft(name, data))

    def is_intact(self, name: str) -> bool:
        """Whether an earlier file is still as printkit wrote it."""
        return is_inside(name) and self._hash(name) in self.before.files.get(name, ())

    def has(self, name: str, kept: Collection[str]) -> bool:
        return name in self._staged or (name in kept and self.is_intact(name))

    def read(self, name: str) -> bytes:
        """A file's contents as they will be after this build."""
        is_new = name in self._staged and name not in self._in_place
        return (self._draft(name) if is_new else self.path / name).read_bytes()

    def commit(
        self,
        ledger: Ledger,
        kept: Collection[str],
        read: Collection[Path] = (),
        first: Callable[[], None] | None = None,
    ) -> None:
        """Puts the staged files in place, and removes printkit's earlier files that are not `kept`.

        `first` is called once every check has passed, and before any file moves.
        """
        earlier = {name: hashes for name, hashes in self.before.files.items() if is_inside(name)}
        found = {
            name: self._staged[name] if name in self._in_place else self._hash(name)
            for name in self._staged | earlier
            if name not in kept
        }
        inputs = self._among(read, found)
        ours = {name for name, digest in found.items() if digest in earlier.get(name, ())}
        self._spare(inputs, found, ours)
        changed = [name for name, digest in self._staged.items() if found[name] != digest]
        foreign = [name for name in changed if found[name] and name not in ours and name not in inputs]
        # With a damaged ledger, the files in the way may be printkit's or the user's, so they are set aside.
        doubtful = _unused(self.path / "earlier-files") if foreign and self._is_damaged else None
        if foreign and not doubtful:
            raise PrintkitError(_in_the_way(foreign), self.path / foreign[0] if len(foreign) == 1 else self.path)
        stale = [name for name in earlier if name in ours and name not in self._staged and name not in inputs]
        final = {name: earlier[name] for name in kept if name in earlier} | {n: [h] for n, h in self._staged.items()}
        both = {name: earlier.get(name, []) + final.get(name, []) for name in earlier | final}
        if first:
            first()
        moves: _Moves = []
        old_ledger = (self.path / LEDGER).read_bytes() if (self.path / LEDGER).exists() else None
        try:
            # If the run is killed from here on, no part passes as current, and the next build mends them all.
            self._put_ledger(msgspec.json.encode(structs.replace(self.before, files=both, sources={})))
            for name in (*stale, *changed):
                self._swap(name, name in inputs and name not in ours, doubtful if name in foreign else None, moves)
            self._put_ledger(msgspec.json.encode(structs.replace(ledger, files=dict(sorted(final.items())))))
        except BaseException:
            self._roll_back(moves, old_ledger)
            raise
        finally:
            for folder in {(self.path / name).parent for name in (*stale, *changed)} - {self.path}:
                with suppress(OSError):
                    folder.rmdir()
        if doubtful:
            self._report.note(
                f"{LEDGER} was damaged, so the files that were here are kept in {doubtful.name}.", self.path
            )

    def _among(self, read: Collection[Path], names: Collection[str]) -> set[str]:
        root, files = self.path.resolve(), (path.resolve() for path in read)
        return {file.relative_to(root).as_posix() for file in files if file.is_relative_to(root)} & set(names)

    def _spare(self, inputs: set[str], found: dict[str, str | None], ours: set[str]) -> None:
        """Unstages any file that would overwrite one that the kit reads, unless it is a form."""
        for name in sorted((inputs & self._staged.keys()) - self._forms):
            if found[name] and found[name] != self._staged[name]:
                del self._staged[name]
                ours.discard(name)
                self._report.note("The kit reads this file, so it is left as it is.", self.path / name)

    def _put_ledger(self, data: bytes) -> None:
        draft = self._work / "ledger"
        draft.write_bytes(data)
        draft.replace(self.path / LEDGER)

    def _swap(self, name: str, is_users: bool, keep_in: Path | None, moves: _Moves) -> None:
        """Replaces or removes one file. Each move is listed before it is made, so any interruption can be undone."""
        target = self.path / name
        target.parent.mkdir(exist_ok=True)
        if target.exists():
            aside = self._work / f"old-{name.replace('/', '--')}"
            if keep_in:
                keep_in.mkdir(exist_ok=True)
                aside = keep_in / name.replace("/", "--")
            elif is_users:
                aside = _unused(target.with_stem(f"{target.stem}-yours"))
                self._report.note(f"What you filled in is recorded, and your file is kept as {aside.name}.", target)
            moves.append((target, aside))
            target.replace(aside)
        if name in self._staged:
            moves.append((self._draft(name), target))
            self._draft(name).replace(target)

    def _roll_back(self, moves: _Moves, old_ledger: bytes | None) -> None:
        stuck = False
        for source, target in reversed(moves):
            try:
                # A draft that is still in its place was never moved.
                if target.exists() and not (source.parent == self._work and source.exists()):
                    target.replace(source)
            except OSError:
                stuck = True
        if stuck:
            raise _Stuck
        # If the old ledger cannot be put back, the interim one still lists both the old files and the new.
        with suppress(OSError):
            if old_ledger is None:
                (self.path / LEDGER).unlink(missing_ok=True)
            else:
                self._put_ledger(old_ledger)

    def _draft(self, name: str) -> Path:
        return self._work / f"new-{name.replace('/', '--')}"

    def _hash(self, name: str) -> str | None:
        path = self.path / name
        if path.is_symlink() or path.is_dir():
            return "not a file"
        return hashlib.sha256(path.read_bytes()).hexdigest() if path.exists() else None


class _Stuck(Exception):
    """Old files could not be put back, and are still in the work folder."""


def is_inside(name: str) -> bool:
    """Whether a path stays inside its folder by POSIX and Windows rules, since a folder may come from either."""
    forms = (PurePosixPath(name), PureWindowsPath(name))
    return all(not form.anchor and form.parts and ".." not in form.parts for form in forms)


@contextmanager
def output_folder(path: Path, report: Report) -> Iterator[OutputFolder]:
    with locked(path, report):
        made, work, is_spent = [], path / _WORK, True
        try:
            made = [folder for folder in (path, *path.parents) if not folder.exists()]
            path.mkdir(parents=True, exist_ok=True)
            _clear_leftovers(path)
            # Drafts are on the same disk as their targets, so that putting one in place is a rename.
            work.mkdir()
            yield OutputFolder(path, report)
        except _Stuck as stuck:
            # The next build must not delete the old files as leftovers.
            kept, is_spent = work, False
            with suppress(OSError):
                kept = work.rename(_unused(path / "earlier-files"))
            raise PrintkitError(
                "The build failed, and not all of the earlier files could be put back, so the folder is part old and "
                f"part new. They are in {kept}. Close whatever has the kit open, and build again.",
                path,
            ) from stuck
        except OSError as error:
            raise _unwritable(error, path) from error
        finally:
            if is_spent:
                shutil.rmtree(work, ignore_errors=True)
            for folder in made:
                with suppress(OSError):
                    folder.rmdir()


def _clear_leftovers(path: Path) -> None:
    """Deletes the work folders of runs that were killed. They hold only printkit's own files."""
    for leftover in path.glob(".printkit-*"):
        if leftover.is_dir() and not leftover.is_symlink():
            shutil.rmtree(leftover, ignore_errors=True)


def _unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(each for each in numbered if not each.exists())


def _in_the_way(names: list[str]) -> str:
    if len(names) == 1:
        return "printkit did not write this file, or it has been changed since. Move it, or choose another folder."
    return (
        f"{counted(len(names), 'file')} would be replaced: {listed_briefly(names, 4)}. printkit did not write them, "
        f"or they have been changed, or its list of them ({LEDGER}) is lost. Move them, or choose another folder."
    )


def _unwritable(error: OSError, path: Path) -> PrintkitError:
    remedy = {
        errno.ENOSPC: "Free some disk space",
        errno.EEXIST: "A file is in the way of this folder: move it",
        errno.ENOTDIR: "A file is in the way of this folder: move it",
    }.get(error.errno or 0, "Close any program that has the kit open and check that the folder can be written")
    place = error.filename if error.filename and _WORK not in str(error.filename) else path
    return PrintkitError(
        f"Cannot write the kit: {error.strerror or error}. Earlier output is unchanged. {remedy}.",
        place,
        remedies=[give("Or choose another folder with {}.", "-o")],
    )
