"""One run at a time for a record or an output folder."""

import hashlib
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from printkit.common.report import PrintkitError, Report

_WAIT_SECONDS, _POLL_SECONDS = 120, 0.25


@contextmanager
def locked(path: Path, report: Report) -> Iterator[None]:
    """Holds an exclusive lock for a path. SQLite's lock works on every system, and always ends with its process."""
    name = hashlib.sha256(bytes(Path.home()) + b"\0" + bytes(path.resolve())).hexdigest()[:24]
    try:
        lock = sqlite3.connect(Path(tempfile.gettempdir()) / f"printkit-{name}.lock", timeout=_POLL_SECONDS)
    except (OSError, sqlite3.Error) as error:
        raise PrintkitError(f"Cannot take a lock in the temporary folder: {error}. Check TMPDIR.", path) from error
    with closing(lock):
        # Wait in short spells, so that Ctrl-C is not held up.
        for attempt in range(int(_WAIT_SECONDS / _POLL_SECONDS)):
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
                break
            except sqlite3.OperationalError:
                if not attempt:
                    report.progress(f"Waiting for another printkit to finish with {path}")
        else:
            raise PrintkitError("Another printkit is still working here. Let it finish, and try again.", path)
        yield
