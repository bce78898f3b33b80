"""The one adapter round Scrython. It adds the address, timeouts, certificates, retries, batching and streaming."""

import io
import json
import math
import os
import ssl
import time
from collections.abc import Callable, Iterator, Sequence
from http import HTTPStatus
from http.client import HTTPException
from textwrap import shorten
from typing import Any, TypeVar
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import truststore
from scrython.base import ScryfallError, ScrythonRequestHandler
from scrython.bulk_data import ByType
from scrython.cards import Collection, Search
from scrython.rate_limiter import SlowRateLimiter

from printkit import __version__
from printkit.cards.datafile import stream_records
from printkit.cards.printings import Printing, PrintingRequest
from printkit.cards.records import CardRecord
from printkit.cards.source_formats import from_scryfall, printing_from_scryfall
from printkit.common.report import PrintkitError, Report
from printkit.reading.files import one_line

T = TypeVar("T")
USER_AGENT = f"printkit/{__version__}"
BATCH = 75
TIMEOUT = 8.0
ATTEMPTS = 3
BACKOFF = 0.5
# Seconds to wait after HTTP 429: the least, whatever Retry-After says, and the longest that is worth waiting.
PENALTY, LONGEST_WAIT = 30.0, 65.0
_ERROR_BYTES, _DETAILS_LENGTH = 65_536, 400
_MALFORMED = (KeyError, TypeError, ValueError, AttributeError, RecursionError)


class Unavailable(Exception):
    """Scryfall gave no usable answer. The message is a short reason."""


def address() -> str:
    return (os.environ.get("PRINTKIT_SCRYFALL_URL") or "https://api.scryfall.com").rstrip("/")


class _Penalty:
    """When the pause after HTTP 429 ends. Scryfall blocks the whole machine, so all builds in the process share it."""

    ends = -math.inf


def _open(url: str, accept: str, body: object = None) -> Any:
    request = Request(url, headers={"User-Agent": USER_AGENT, "Accept": accept})
    if body:
        request.data = json.dumps(body).encode()
        request.add_header("Content-Type", "application/json")
    return urlopen(request, timeout=TIMEOUT, context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))


class _Addressed(ScrythonRequestHandler[Any]):
    def _fetch_raw(self, url: str, cache_key: str | None = None, **kwargs: Any) -> dict[str, Any]:
        """The only private method overridden, as Scrython's fixes the host and takes no timeout or certificates."""
        SlowRateLimiter.get_global_limiter().wait()
        body = kwargs.get("data")
        # Scrython repeats a request's body in its query.
        query = f"?{urlsplit(url).query}" if isinstance(self, Search) else ""
        with _open(f"{address()}/{self.endpoint}{query}", "application/json", body) as response:
            return dict(json.load(response))


class _Collection(_Addressed, Collection):
    pass


class _Search(_Addressed, Search):
    pass


class _BulkFile(_Addressed, ByType):
    pass


def look_up(wanted: Sequence[str], report: Report) -> Iterator[tuple[Sequence[str], list[CardRecord]]]:
    """Each batch of names, with the cards found for it in no particular order. Names are of single faces."""
    for start in range(0, len(wanted), BATCH):
        batch = wanted[start : start + BATCH]
        answer = _ask(_Collection, report, data={"identifiers": [{"name": name} for name in batch]})
        yield batch, _cards_in(answer, from_scryfall)


def look_up_printings(
    wanted: Sequence[PrintingRequest], report: Report
) -> Iterator[dict[PrintingRequest, Printing | None]]:
    """Each batch's answers, with None where Scryfall has no such printing."""
    # An answer does not say which request it is for, so bare names and named printings go in separate batches.
    for alike in ([each for each in wanted if each.code], [each for each in wanted if not each.code]):
        for start in range(0, len(alike), BATCH):
            batch = alike[start : start + BATCH]
            answer = _ask(_Collection, report, data={"identifiers": [each.identifier for each in batch]})
            found = _cards_in(answer, printing_from_scryfall)
            yield {each: next((printing for printing in found if printing.answers(each)), None) for each in batch}


def printings_of(name: str, page: int, report: Report) -> tuple[list[Printing], bool]:
    """One page of a card's printings on paper, newest first; and whether there is another page."""
    exact = name.replace('"', "")
    answer = _ask(_Search, report, q=f'!"{exact}" game:paper', unique="prints", order="released", page=page)
    return _cards_in(answer, printing_from_scryfall), bool(answer.get("has_more"))


def _cards_in(answer: dict[str, Any], read: Callable[[Any], T]) -> list[T]:
    try:
        return [read(card) for card in answer["data"]]
    except _MALFORMED as error:
        raise Unavailable("its answer was not a list of cards") from error


def bulk_records(report: Report, progress: Callable[[int, int], None]) -> Iterator[CardRecord]:
    """Every card of the Oracle Cards file. `progress` gets each chunk's size, and the size of the whole."""
    try:
        listing = _ask(_BulkFile, report, type="oracle_cards")
        link, size = str(listing.get("jsonl_download_uri")), listing.get("compressed_size")
        if urlsplit(link).scheme not in ("https", urlsplit(address()).scheme):
            raise Unavailable("it named no bulk file to download")
        with _open(link, "*/*") as response:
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
    """Make one API request, retrying after HTTP 429 or 5xx, but not after a timeout, a refusal or no network."""
    attempt, limited = 0, False
    while True:
        attempt += 1
        _sit_out_penalty(report)
        try:
            return endpoint(**arguments).to_dict()
        except HTTPError as error:
            reason = _reason(error)
            if error.code == HTTPStatus.TOO_MANY_REQUESTS:
                told = error.headers.get("Retry-After", "").strip()
                wait = max(PENALTY, float(told)) if told.isdecimal() else PENALTY
                _Penalty.ends = time.monotonic() + wait
                # Pressing on after a second 429 risks a ban.
                if limited or wait > LONGEST_WAIT or attempt == ATTEMPTS:
                    raise Unavailable(reason) from error
                limited = True
                report.note(f"Scryfall has had too many requests ({reason}).")
            elif error.code >= HTTPStatus.INTERNAL_SERVER_ERROR and attempt < ATTEMPTS:
                time.sleep(BACKOFF * attempt)
            else:
                raise Unavailable(reason) from error
        except (OSError, HTTPException, ScryfallError, *_MALFORMED) as error:
            raise Unavailable(_reason(error)) from error


def _sit_out_penalty(report: Report) -> None:
    wait = _Penalty.ends - time.monotonic()
    if wait > LONGEST_WAIT:
        raise Unavailable(f"it asked for a pause, of which {wait:,.0f} s are left")
    if wait > 0:
        report.note(f"Scryfall asks for a pause; waiting {wait:.0f} s.")
        time.sleep(wait)


def _reason(error: BaseException) -> str:
    if isinstance(error, HTTPError):
        return f"it answered HTTP {error.code}{_details(error)}"
    cause = error.reason if isinstance(error, URLError) else error
    if isinstance(cause, TimeoutError):
        return "it did not answer in time"
    if isinstance(cause, OSError):
        return f"no connection: {cause.strerror or cause}"
    if isinstance(cause, ScryfallError):
        return f"it answered {_excerpt(cause.details)}"
    return str(cause) if isinstance(cause, Unavailable) else "its answer was cut off or unreadable"


def _details(error: HTTPError) -> str:
    """Scryfall's own explanation of an HTTP error. Empty for a proxy's error or a maintenance page."""
    try:
        with error:
            details = json.loads(error.read(_ERROR_BYTES))["details"]
    except (OSError, HTTPException, *_MALFORMED):
        return ""
    return f": {_excerpt(details)}"


def _excerpt(details: object) -> str:
    return f'"{shorten(one_line(str(details)), _DETAILS_LENGTH, placeholder="…")}"'
