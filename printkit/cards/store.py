"""The local card store, in SQLite. Every write is one transaction, so an interrupted run leaves the store intact."""

import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from printkit.cards.names import Match
from printkit.cards.records import CardRecord
from printkit.cards.sqlite_connection import connected
from printkit.reading.files import home

FORMAT_VERSION = 1
# How long Scryfall's "no such card" is believed.
MISS_SECONDS = 2 * 24 * 3600

Origin = Literal["sync", "import", "lookup"]

_TABLES = (
    "cards (origin TEXT, id TEXT, saved REAL, record BLOB, PRIMARY KEY (id, origin))",
    "names (key TEXT, id TEXT, match INTEGER, PRIMARY KEY (key, id)) WITHOUT ROWID",
    "misses (key TEXT PRIMARY KEY, saved REAL) WITHOUT ROWID",
)


class SourceSummary(NamedTuple):
    """How many cards the store holds from one origin, and when the latest was saved."""

    origin: str
    cards: int
    saved: float


class Store:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "cards.sqlite"

    def find(self, keys: Iterable[str]) -> dict[str, list[tuple[Match, CardRecord]]]:
        """The records under each key, newest first."""
        query = "SELECT match, record FROM names JOIN cards USING (id) WHERE key = ? ORDER BY saved DESC, id"
        decode = msgspec.json.Decoder(CardRecord).decode
        with self._reading() as database:
            if database is None:
                return {}
            return {key: [(Match(how), decode(data)) for how, data in database.execute(query, (key,))] for key in keys}

    def recent_misses(self) -> set[str]:
        return {key for (key,) in self._rows("SELECT key FROM misses WHERE saved > ?", time.time() - MISS_SECONDS)}

    def holdings(self) -> list[SourceSummary]:
        return [
            SourceSummary(*row) for row in self._rows("SELECT origin, count(*), max(saved) FROM cards GROUP BY origin")
        ]

    def playable_names(self) -> list[str]:
        return [name for (name,) in self._rows("SELECT DISTINCT id FROM cards WHERE id NOT LIKE '(%'")]

    def save(self, records: Iterable[CardRecord], origin: Origin, misses: Iterable[str] = ()) -> int:
        """Add the records and return how many distinct cards they held. A sync replaces only the last sync's cards."""
        now = time.time()
        with self._connected(create=True) as database:
            # Temporary tables take the slow part, so the store is locked only for the copy at the end.
            for table in _TABLES:
                database.execute(f"CREATE TEMP TABLE new_{table}")
            database.execute("BEGIN")
            for record in records:
                _stage(database, record, origin, now)
            database.execute("COMMIT")
            database.execute("BEGIN IMMEDIATE")
            for table in _TABLES:
                database.execute(f"CREATE TABLE IF NOT EXISTS main.{table}")
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            if origin == "sync":
                database.execute("DELETE FROM cards WHERE origin = 'sync'")
            database.execute("INSERT OR REPLACE INTO cards SELECT * FROM new_cards")
            database.execute("INSERT OR REPLACE INTO names SELECT * FROM new_names")
            database.executemany("INSERT OR REPLACE INTO misses VALUES (?, ?)", ((key, now) for key in misses))
            database.execute("COMMIT")
            return int(database.execute("SELECT count(*) FROM new_cards").fetchone()[0])

    def _rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._reading() as database:
            return database.execute(query, values).fetchall() if database else []

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection | None]:
        if not self.path.exists():
            yield None
            return
        with self._connected() as database:
            yield database if database.execute("PRAGMA user_version").fetchone()[0] else None

    def _connected(self, create: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return connected(self.path, "card store", FORMAT_VERSION, create)


def _stage(database: sqlite3.Connection, record: CardRecord, origin: Origin, now: float) -> None:
    identity = record.identity
    data = msgspec.json.encode(record)
    # Of several printings of a card, the first is kept, since all have the same rules.
    database.execute("INSERT OR IGNORE INTO new_cards VALUES (?, ?, ?, ?)", (origin, identity, now, data))
    rows = ((key, identity, int(match)) for key, match in record.known_as.items())
    database.executemany("INSERT OR IGNORE INTO new_names VALUES (?, ?, ?)", rows)
