"""Card data files, streamed: Scryfall JSON or JSON Lines and MTGJSON, gzipped or not."""

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import ijson

from printkit import limits
from printkit.cards.formats import from_mtgjson, from_scryfall
from printkit.cards.records import Record
from printkit.reading.files import unreadable
from printkit.report import PrintkitError

_MTGJSON_LISTS = ("cards", "tokens")
_HEAD = 4096


def read_records(path: Path) -> Iterator[Record]:
    try:
        with path.open("rb") as file:
            yield from stream_records(file, str(path))
    except OSError as error:
        raise unreadable(path, error) from error


def stream_records(file: io.BufferedReader, name: str) -> Iterator[Record]:
    """Raises after the last good record if the stream is cut off, so store nothing until it ends."""
    count = 0
    try:
        source: Any = io.BufferedReader(gzip.GzipFile(fileobj=file), _HEAD) if file.peek(2)[:2] == b"\x1f\x8b" else file
        head = source.peek(_HEAD)[:_HEAD]
        encoding = json.detect_encoding(head)
        text = _Metered(codecs.EncodedFile(source, "utf-8", encoding) if encoding != "utf-8" else source, name)
        for record in _records(text, head.decode(encoding, "ignore")):
            count += 1
            text.since_record = 0
            yield record
    except (ijson.JSONError, EOFError, zlib.error, gzip.BadGzipFile, ValueError, OverflowError) as error:
        cause = str(error).split("\n")[0].strip(". ")
        raise PrintkitError(
            f"The card data is damaged or cut off at record {count + 1:,} ({cause}). "
            "It should be Scryfall or MTGJSON data; download it again.",
            name,
        ) from error
    if not count:
        raise PrintkitError("No cards here. Give Scryfall JSON or JSON Lines, or an MTGJSON file.", name)


class _Metered:
    """Stops a stream that unpacks past the limits, before it fills memory or the evening."""

    def __init__(self, source: IO[bytes], name: str) -> None:
        self.source, self.name = source, name
        self.total = self.since_record = 0

    def read(self, size: int) -> bytes:
        data = self.source.read(size)
        self.total += len(data)
        self.since_record += len(data)
        if self.total > limits.UNPACKED_BYTES or self.since_record > limits.RECORD_BYTES:
            raise PrintkitError(
                f"The unpacked size limit is {limits.UNPACKED_BYTES // limits.MIB:,} MiB for a file and "
                f"{limits.RECORD_BYTES // limits.MIB} MiB for one record. Use Scryfall's smaller Oracle Cards file.",
                self.name,
            )
        return data


def _records(text: _Metered, head: str) -> Iterator[Record]:
    if re.match(r'\s*\{\s*("meta"\s*:|"data"\s*:\s*\{)', head):
        for _, value in ijson.kvitems(text, "data", use_float=True):
            yield from from_mtgjson(_mtgjson_cards(value))
        return
    prefix = "item" if head.lstrip().startswith("[") else ""
    for item in ijson.items(text, prefix, multiple_values=True, use_float=True):
        for card in item["data"] if isinstance(item, dict) and isinstance(item.get("data"), list) else [item]:
            if not isinstance(card, dict):
                raise ValueError("it is not a card object")
            if "type" in card and "type_line" not in card:
                yield from from_mtgjson([card])
            elif "type_line" in card or "card_faces" in card:
                yield from_scryfall(card)
            else:
                raise ValueError("it has no type_line")


def _mtgjson_cards(value: object) -> list[dict[str, Any]]:
    """The cards under one key of "data": a set's list, a whole set, or one name of AtomicCards."""
    if isinstance(value, dict):
        return [card for inner in _MTGJSON_LISTS for card in _mtgjson_cards(value.get(inner))]
    items = value if isinstance(value, list) else []
    return [card for card in items if isinstance(card, dict) and "type" in card and "layout" in card]
