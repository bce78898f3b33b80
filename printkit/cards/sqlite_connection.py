"""Opening one of printkit's SQLite files, and reporting its errors in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from printkit.common.report import PrintkitError

_LOCK_SECONDS = 60
_ELSEWHERE = "or set PRINTKIT_HOME to another folder"


@contextmanager
def connected(path: Path, title: str, version: int, create: bool = False) -> Iterator[sqlite3.Connection]:
    """An open connection. `title` is what messages call the file, and `version` is the newest readable format."""
    if create:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise PrintkitError(f"Cannot make the {title}: {error}. Fix that, {_ELSEWHERE}.", path) from error
    try:
        with closing(sqlite3.connect(path, timeout=_LOCK_SECONDS, isolation_level=None)) as database:
            if (found := database.execute("PRAGMA user_version").fetchone()[0]) > version:
                message = f"This {title} has format {found}, from a newer printkit. Upgrade, {_ELSEWHERE}."
                raise PrintkitError(message, path)
            yield database
    except (sqlite3.Error, msgspec.DecodeError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            message = f"The {title} is busy: another run is using it. Let that finish, then try again."
            raise PrintkitError(message, path) from error
        message = f"Cannot use the {title}: {error}. If it is damaged, move it aside, {_ELSEWHERE}."
        raise PrintkitError(message, path) from error
