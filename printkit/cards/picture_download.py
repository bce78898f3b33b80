"""Fetching pictures, several at a time, from Scryfall's hosts or the configured address and from nowhere else."""

import ssl
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from http import HTTPStatus
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, HTTPSHandler, Request, build_opener

import truststore

from printkit.cards import scryfall
from printkit.common import limits
from printkit.reading.pictures import Jpeg, checked_photo

_AT_ONCE = 6
# The time allowed for a whole picture, in multiples of the timeout, since a trickling server never times out.
_PATIENCE = 4


def is_trusted(address: str) -> bool:
    try:
        link, own = urlsplit(address), urlsplit(scryfall.address())
    except ValueError:
        return False
    is_scryfalls = link.scheme == "https" and f".{link.netloc}".endswith((".scryfall.io", ".scryfall.com"))
    return is_scryfalls or (link.scheme, link.netloc) == (own.scheme, own.netloc)


def downloaded(addresses: Sequence[str]) -> Iterator[tuple[str, Jpeg | str]]:
    """Each address, as it finishes, with its picture or the reason why there is none."""
    downloader, workers = _Downloader(), ThreadPoolExecutor(_AT_ONCE)
    try:
        pending = {workers.submit(downloader.fetch, address): address for address in addresses}
        yield from ((pending[done], done.result()) for done in as_completed(pending))
    finally:
        workers.shutdown(cancel_futures=True)


class _TrustedRedirects(HTTPRedirectHandler):
    def redirect_request(self, req: Request, fp: Any, code: int, msg: str, headers: Any, newurl: str) -> Request | None:
        return super().redirect_request(req, fp, code, msg, headers, newurl) if is_trusted(newurl) else None


class _Downloader:
    def __init__(self) -> None:
        secure = HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        self._opener = build_opener(secure, _TrustedRedirects)
        # The reason for each download that timed out or failed to connect or finish.
        self._silences: list[str] = []
        self._refusal = ""

    def fetch(self, address: str) -> Jpeg | str:
        if not is_trusted(address):
            return "the picture is not on Scryfall's hosts"
        # Once the host is down or is rate-limiting, the remaining pictures are not requested.
        if self._refusal or len(self._silences) >= _AT_ONCE:
            return self._refusal or self._silences[0]
        try:
            data = self._read(address)
        except HTTPError as error:
            reason = f"Scryfall answered HTTP {error.code}"
            if error.code == HTTPStatus.TOO_MANY_REQUESTS:
                self._refusal = reason
            return reason
        except (OSError, HTTPException, ValueError) as error:
            reason = "Scryfall did not answer in time" if _is_timeout(error) else "the download failed"
            self._silences.append(reason)
            return reason
        if len(data) > limits.IMAGE_BYTES:
            return f"the picture is past the limit of {limits.IMAGE_BYTES // limits.MIB} MiB"
        return checked_photo(data, limits.CARD_PICTURE_PIXELS) or "the picture is broken or far too large"

    def _read(self, address: str) -> bytes:
        request = Request(address, headers={"User-Agent": scryfall.USER_AGENT, "Accept": "image/jpeg"})
        data, deadline = bytearray(), time.monotonic() + _PATIENCE * scryfall.TIMEOUT
        with self._opener.open(request, timeout=scryfall.TIMEOUT) as response:
            while len(data) <= limits.IMAGE_BYTES and (chunk := response.read1(1 << 16)):
                data += chunk
                if time.monotonic() > deadline:
                    raise TimeoutError
        return bytes(data)


def _is_timeout(error: Exception) -> bool:
    return isinstance(getattr(error, "reason", error), TimeoutError)
