"""The built-in facts: a gzipped file of lines sorted by key, so that a lookup decodes only the cards it needs.

A line is `key, match, card` with tabs between. The card is JSON on its full name's line, and that line's key elsewhere.
"""

import gzip
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import msgspec

from printkit.cards import names
from printkit.cards.card import Card
from printkit.cards.names import Match

INDEX = Path(__file__).with_name("index.tsv.gz")
# When MTGJSON made the records.
DATE = "2026-06-09"
_decode = msgspec.json.Decoder(Card).decode


def pack(cards: Iterable[Card]) -> bytes:
    lines = set()
    for card in cards:
        for key, match in names.known_as([face.name for face in card.faces]).items():
            value = msgspec.json.encode(card) if match is Match.FULL else names.key(card.name).encode()
            lines.add(b"%s\t%d\t%s" % (key.encode(), match, value))
    return gzip.compress(b"\n".join(sorted(lines)), mtime=0)


def find(key: str) -> Iterator[tuple[Match, Card]]:
    for match, value in _under(key.encode()):
        values = [value] if match is Match.FULL else [card for how, card in _under(value) if how is Match.FULL]
        yield from ((match, _decode(card)) for card in values)


def all_cards() -> Iterator[Card]:
    """Every card that can go in a deck."""
    cards = (_decode(line.split(b"\t")[2]) for line in _lines() if b"\t0\t" in line)
    return (card for card in cards if card.playable)


def begins_a_name(key: str) -> bool:
    """Whether this is the first part of a playable card's longer name."""
    lines = _lines()
    longer = lines[bisect_left(lines, key.encode() + b"\n") : bisect_left(lines, key.encode() + b"\xff")]
    return any(card.playable for line in longer for _, card in find(line.split(b"\t")[0].decode()))


def _under(key: bytes) -> Iterator[tuple[Match, bytes]]:
    lines = _lines()
    for line in lines[bisect_left(lines, key + b"\t") : bisect_left(lines, key + b"\n")]:
        _, match, value = line.split(b"\t")
        yield Match(int(match)), value


@cache
def _lines() -> list[bytes]:
    return gzip.decompress(INDEX.read_bytes()).split(b"\n")
