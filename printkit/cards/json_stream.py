"""The card objects in a stream of JSON, one at a time, wherever Scryfall or MTGJSON nests them."""

from collections.abc import Iterator
from typing import IO, Any

import ijson

from printkit.common import limits

# The parser reads a long string again with each buffer, so a small one is slow to reach the size limit.
_BUFFER = 512 * 1024


class LimitExceeded(Exception):
    """Card data that exceeds a limit of size or nesting. The message names the limit."""


class ByteCounter:
    """Counts what one file unpacks to, and stops it at the limits."""

    def __init__(self) -> None:
        self.total = self.since_card = 0

    def add(self, size: int) -> None:
        self.total += size
        self.since_card += size
        if self.total > limits.UNPACKED_BYTES:
            raise LimitExceeded(f"the unpacked size limit for a file is {limits.UNPACKED_BYTES // limits.MIB:,} MiB")
        if self.since_card > limits.CARD_RECORD_BYTES:
            raise LimitExceeded(
                f"the unpacked size limit for one record is {limits.CARD_RECORD_BYTES // limits.MIB} MiB"
            )


class _Metered:
    def __init__(self, source: IO[bytes], meter: ByteCounter) -> None:
        self.source, self.meter = source, meter

    def read(self, size: int) -> bytes:
        data = self.source.read(size)
        self.meter.add(len(data))
        return data


def is_scryfall(card: dict[str, Any]) -> bool:
    return "type_line" in card or "card_faces" in card


def card_objects(utf8: IO[bytes], meter: ByteCounter) -> Iterator[dict[str, Any]]:
    """Each card object in the stream. ijson's own builders have no limits, and cannot pick out every set's cards."""
    # Each open array or object, with the key that it was opened under. An item of an array has no key.
    enclosing: list[tuple[Any, str | None]] = []
    current: Any = []
    key: str | None = None
    values = 0
    for event, value in ijson.basic_parse(_Metered(utf8, meter), _BUFFER, multiple_values=True, use_float=True):
        if event == "map_key":
            key = value
            continue
        if event == "start_map" or event == "start_array":
            enclosing.append((current, key))
            if len(enclosing) > limits.CARD_RECORD_DEPTH:
                raise LimitExceeded(f"the limit for nesting is {limits.CARD_RECORD_DEPTH} deep")
            current, key = {} if event == "start_map" else [], None
            continue
        if event == "end_map" or event == "end_array":
            value = current
            is_card = event == "end_map" and _is_card(value, enclosing)
            current, key = enclosing.pop()
            if is_card:
                yield value
                # Empty the arrays and objects round the card, so that memory does not grow with the file.
                for packaging, _ in enclosing:
                    packaging.clear()
                current.clear()
                values = meter.since_card = 0
                continue
        elif key is None and all(opened_under is None for _, opened_under in enclosing):
            raise ValueError("it is not a card object")
        values += 1
        if values > limits.CARD_RECORD_VALUES:
            raise LimitExceeded(f"the limit for one record is {limits.CARD_RECORD_VALUES:,} values")
        if key is None:
            current.append(value)
        else:
            current[key] = value


def _is_card(item: dict[str, Any], enclosing: list[tuple[Any, str | None]]) -> bool:
    # A set has a "type" too, but no layout.
    is_mtgjson = "type" in item and "layout" in item
    match [key for _, key in enclosing if key is not None]:
        case [] if "data" in item and not is_scryfall(item):
            return False
        case ["data"] if enclosing[-1][1] == "data":
            # The body of an MTGJSON file.
            return False
        case [] if "type" in item:
            return True
        case [] | ["data"]:
            if not is_scryfall(item) and not is_mtgjson:
                raise ValueError("it has no type_line")
            return True
        case ["data", _] | ["data", _, "cards" | "tokens"]:
            return is_mtgjson
    return False
