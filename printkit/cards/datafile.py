"""Card data files, streamed: Scryfall JSON or JSON Lines and MTGJSON, plain or packed."""

import bz2
import codecs
import gzip
import io
import json
import lzma
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import ijson

from printkit.cards.json_stream import ByteCounter, LimitExceeded, card_objects, is_scryfall
from printkit.cards.records import CardRecord
from printkit.cards.source_formats import from_mtgjson, from_scryfall
from printkit.common.report import PrintkitError
from printkit.reading.files import Files, unreadable

_WANTED = "Give Scryfall JSON or JSON Lines, or an MTGJSON file, either plain or as .gz, .xz, .bz2 or .zip."
_BAD_PACKING = (EOFError, zlib.error, gzip.BadGzipFile, lzma.LZMAError, zipfile.BadZipFile)
_UNPACKERS: dict[bytes, Any] = {b"\x1f\x8b": gzip.open, b"BZ": bz2.open, b"\xfd7": lzma.open}


def read_records(path: Path, files: Files) -> Iterator[CardRecord]:
    try:
        with files.open(path) as file:
            yield from stream_records(file, str(path))
    except OSError as error:
        # bz2 reports damage as an OSError with no number.
        if error.errno is None:
            raise _damaged(error, str(path)) from error
        raise unreadable(path, error) from error


def stream_records(file: io.BufferedReader, name: str) -> Iterator[CardRecord]:
    """Each card record in the stream. A cut-off stream raises after its last good record, so commit only at the end."""
    count, meter = 0, ByteCounter()
    try:
        for document in _unpacked(file):
            for record in _records(card_objects(_as_utf8(document), meter)):
                count += 1
                yield record
    except LimitExceeded as limit:
        message = f"The card data is refused at record {count + 1:,}: {limit}. Use Scryfall's Oracle Cards file."
        raise PrintkitError(message, name) from limit
    except (ijson.JSONError, ValueError, OverflowError, *_BAD_PACKING) as error:
        raise _damaged(error, name, f" at record {count + 1:,}") from error
    if not count:
        raise PrintkitError(f"No cards here. {_WANTED}", name)


def _damaged(error: Exception, name: str, place: str = "") -> PrintkitError:
    cause = str(error).split("\n")[0].strip(". ")
    return PrintkitError(f"The card data is damaged or cut off{place} ({cause}). {_WANTED}", name)


def _unpacked(file: io.BufferedReader) -> Iterator[Any]:
    signature = file.peek(2)[:2]
    if signature == b"PK":
        yield from _zipped(file)
    elif signature in _UNPACKERS:
        with _UNPACKERS[signature](file) as document:
            yield document
    elif signature:
        yield file


def _zipped(file: io.BufferedReader) -> Iterator[Any]:
    with zipfile.ZipFile(file) as archive:
        for member in archive.infolist():
            path = Path(member.filename)
            # macOS adds a hidden twin of each file.
            if path.suffix.lower() in (".json", ".jsonl", ".ndjson") and not path.name.startswith("."):
                try:
                    document = archive.open(member.filename)
                except RuntimeError as error:  # a password, or a method that zipfile lacks
                    raise zipfile.BadZipFile(error) from error
                with document:
                    yield document


def _as_utf8(document: io.BufferedReader) -> Any:
    encoding = json.detect_encoding(document.peek(4)[:4])
    return document if encoding == "utf-8" else codecs.EncodedFile(document, "utf-8", encoding)


def _records(cards: Iterable[dict[str, Any]]) -> Iterator[CardRecord]:
    """The card objects as Records. MTGJSON's faces are separate and may be scattered, so each waits for the rest."""
    waiting: dict[str, dict[str, list[dict[str, Any]]]] = {}
    whole = set()
    for card in cards:
        if is_scryfall(card):
            yield from_scryfall(card)
        elif not card.get("faceName") or card.get("layout") == "meld":
            yield from from_mtgjson([card])
        else:
            name = str(card.get("name"))
            faces = waiting.setdefault(name, {})
            faces.setdefault(str(card["faceName"]), []).append(card)
            if faces.keys() >= set(name.split(" // ")):
                yield from from_mtgjson(chain(*waiting.pop(name).values()))
                whole.add(name)
    for name, faces in waiting.items():
        if name not in whole:
            yield from from_mtgjson(chain(*faces.values()))
