"""The one adapter round Scrython. It adds the address, timeouts, retries, batching and streaming."""

import io
import os
import socket
import time
from collections.abc import Callable, Iterator, Sequence
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from scrython.base import ScrythonRequestHandler
from scrython.bulk_data import ByType
from scrython.cards import Collection

from printkit import __version__
from printkit.cards.datafile import stream_records
from printkit.cards.formats import from_scryfall
from printkit.cards.records import Record
from printkit.report import PrintkitError, Report

USER_AGENT = f"printkit/{__version__}"
BATCH = 75
TIMEOUT = 8.0
ATTEMPTS = 3
BACKOFF = 0.5
# What a 429 costs when it does not say, and the longest that is worth sitting through.
PENALTY, LONGEST_WAIT = 30.0, 65.0


class Unavailable(Exception):
    """Scryfall gave no usable answer. The text is a short reason."""


def address() -> str:
    return (os.environ.get("PRINTKIT_SCRYFALL_URL") or "https://api.scryfall.com").rstrip("/")


class _Addressed(ScrythonRequestHandler[Any]):
    def _fetch_raw(self, url: str, cache_key: str | None = None, **kwargs: Any) -> dict[str, Any]:
        # Scrython fixes the host, copies the body into the query, and opens its socket with no timeout.
        usual = socket.getdefaulttimeout()
        socket.setdefaulttimeout(TIMEOUT)
        try:
            return super()._fetch_raw(f"{address()}/{self.endpoint}", cache_key, **kwargs)
        finally:
            socket.setdefaulttimeout(usual)


class _Collection(_Addressed, Collection):
    pass


class _BulkFile(_Addressed, ByType):
    pass


def look_up(wanted: Sequence[str], report: Report) -> Iterator[tuple[Sequence[str], list[Record]]]:
    """Each batch of names, with the cards found for it in no particular order. Names are of single faces."""
    for start in range(0, len(wanted), BATCH):
        batch = wanted[start : start + BATCH]
        answer = _ask(_Collection, report, data={"identifiers": [{"name": name} for name in batch]})
        try:
            records = [from_scryfall(card) for card in answer["data"]]
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise Unavailable("its answer was not a list of cards") from error
        yield batch, records


def bulk_records(report: Report, progress: Callable[[int, int], None]) -> Iterator[Record]:
    """Every card of the Oracle Cards file. `progress` gets each chunk's size, and the size of the whole."""
    try:
        listing = _ask(_BulkFile, report, type="oracle_cards")
        link, size = str(listing.get("jsonl_download_uri")), listing.get("compressed_size")
        if urlsplit(link).scheme not in ("https", urlsplit(address()).scheme):
            raise Unavailable("it named no bulk file to download")
        with urlopen(Request(link, headers={"User-Agent": USER_AGENT, "Accept": "*/*"}), timeout=TIMEOUT) as response:
            total = response.length or (size if isinstance(size, int) else 0)
            download = _Download(response, lambda chunk: progress(chunk, total))
            yield from stream_records(io.BufferedReader(download, 1 << 16), "Scryfall's bulk file")
            if response.length:
                raise Unavailable("the download was cut off")
    except (Unavailable, OSError, HTTPException, ValueError) as error:
        raise PrintkitError(
            f"Cannot sync with Scryfall: {_reason(error)}. The card store is as it was; try again later."
        ) from error


class _Download(io.RawIOBase):
    def __init__(self, response: Any, progress: Callable[[int], None]) -> None:
        self.response, self.progress = response, progress

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = int(self.response.readinto(buffer))
        self.progress(size)
        return size


def _ask(endpoint: type[_Addressed], report: Report, **arguments: Any) -> dict[str, Any]:
    ScrythonRequestHandler.set_user_agent(USER_AGENT)
    attempt = 1
    while True:
        try:
            return endpoint(**arguments).to_dict()
        except Exception as error:  # Scrython raises a bare Exception for an HTML error page
            http = error.__cause__ if isinstance(error.__cause__, HTTPError) else None
            wait = _wait_after(http, attempt)
            if wait is None:
                raise Unavailable(_reason(http or error)) from error
            if http and http.code == 429:
                report.note(f"Scryfall asks for a pause; waiting {wait:.0f} s.")
            time.sleep(wait)
            attempt += 1


def _wait_after(http: HTTPError | None, attempt: int) -> float | None:
    """Seconds until the next try. No network, a hang or a refused request is not tried again."""
    if http is None or attempt >= ATTEMPTS:
        return None
    if http.code == 429:
        told = http.headers.get("Retry-After", "")
        wait = float(told) if told.isdecimal() else PENALTY
        # Pressing on after a second 429 risks a ban.
        return wait if wait <= LONGEST_WAIT and (attempt == 1 or told) else None
    return BACKOFF * attempt if http.code >= 500 else None


def _reason(error: BaseException) -> str:
    if isinstance(error, HTTPError):
        return f"it answered HTTP {error.code}"
    cause = error.reason if isinstance(error, URLError) else error
    if isinstance(cause, TimeoutError):
        return "it did not answer in time"
    if isinstance(cause, OSError):
        return f"no connection: {cause.strerror or cause}"
    return str(cause) if isinstance(cause, Unavailable) else "its answer was cut off or unreadable"
