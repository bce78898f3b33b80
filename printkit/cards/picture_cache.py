"""A SQLite cache of fetched printings and pictures. Each write is one transaction, so none is left half done."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

import msgspec

from printkit.cards.printings import Printing, PrintingRequest
from printkit.cards.sqlite_connection import connected
from printkit.cards.store import MISS_SECONDS
from printkit.common import limits
from printkit.reading.files import home
from printkit.reading.pictures import Jpeg

_VERSION = 1
# A picture's last use is recorded at most once a day, so that most builds only read the cache.
_DAY = 24 * 3600
_TABLES = (
    "printings (name TEXT, code TEXT, saved REAL, printing BLOB, PRIMARY KEY (name, code))",
    "pictures (address TEXT PRIMARY KEY, width INTEGER, height INTEGER, border TEXT, data BLOB)",
    # Uses have their own table, so that recording one does not rewrite the picture.
    "uses (address TEXT PRIMARY KEY, used REAL, bytes INTEGER)",
)


class PictureCache:
    def __init__(self) -> None:
        self.path = home() / "pictures.sqlite"

    def printings(self, requests: Iterable[PrintingRequest]) -> dict[PrintingRequest, tuple[Printing | None, bool]]:
        """For each cached request, its printing (None if Scryfall has none) and whether to ask Scryfall again."""
        found, query = {}, "SELECT saved, printing FROM printings WHERE name = ? AND code = ?"
        with self._opened() as database:
            for request in requests:
                for saved, data in database.execute(query, request):
                    printing = msgspec.json.decode(data, type=Printing | None)
                    found[request] = printing, not (printing and printing.sides) and saved < time.time() - MISS_SECONDS
        return found

    def save_printings(self, answers: Mapping[PrintingRequest, Printing | None]) -> None:
        """Cache each answer under its request, and each printing under its Scryfall id as well."""
        known = {**{PrintingRequest("", each.id): each for each in answers.values() if each}, **answers}
        rows = [(*request, time.time(), msgspec.json.encode(printing)) for request, printing in known.items()]
        with self._opened() as database, database:
            database.execute("BEGIN IMMEDIATE")
            database.executemany("INSERT OR REPLACE INTO printings VALUES (?, ?, ?, ?)", rows)

    def pictures(self, addresses: Iterable[str]) -> dict[str, Jpeg]:
        query = "SELECT data, width, height, border, used FROM pictures JOIN uses USING (address) WHERE address = ?"
        with self._opened() as database, database:
            rows = {address: row for address in addresses for row in database.execute(query, (address,))}
            if unnoted := [(time.time(), address) for address, row in rows.items() if row[-1] < time.time() - _DAY]:
                database.execute("BEGIN IMMEDIATE")
                database.executemany("UPDATE uses SET used = ? WHERE address = ?", unnoted)
        return {address: Jpeg(*row[:-1]) for address, row in rows.items()}

    def save_picture(self, address: str, photo: Jpeg) -> None:
        """Cache a picture. Past the cache's size limit, the least recently used pictures are deleted."""
        with self._opened() as database, database:
            database.execute("BEGIN IMMEDIATE")
            picture = (address, photo.width, photo.height, photo.border, photo.data)
            database.execute("INSERT OR REPLACE INTO pictures VALUES (?, ?, ?, ?, ?)", picture)
            database.execute("INSERT OR REPLACE INTO uses VALUES (?, ?, ?)", (address, time.time(), len(photo.data)))
            while database.execute("SELECT total(bytes) FROM uses").fetchone()[0] > limits.PICTURE_CACHE_BYTES:
                oldest = database.execute("SELECT address FROM uses ORDER BY used LIMIT 1").fetchone()
                database.execute("DELETE FROM pictures WHERE address = ?", oldest)
                database.execute("DELETE FROM uses WHERE address = ?", oldest)

    def holdings(self) -> tuple[int, int]:
        """How many pictures there are, and their bytes."""
        if not self.path.exists():
            return 0, 0
        with self._opened() as database:
            count, size = database.execute("SELECT count(*), total(bytes) FROM uses").fetchone()
        return count, int(size)

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with connected(self.path, "picture cache", _VERSION, create=True) as database:
            if not database.execute("PRAGMA user_version").fetchone()[0]:
                tables = "".join(f"CREATE TABLE IF NOT EXISTS {table};" for table in _TABLES)
                database.executescript(f"BEGIN IMMEDIATE; {tables} PRAGMA user_version = {_VERSION}; COMMIT")
            yield database
