"""The built-in card index: lines sorted by key, in compressed blocks, so that a lookup unpacks only what it needs.

A line is `key, match, card` with tabs between. On the line for a card's full name, `card` is the card as JSON.
On the lines for its other names, `card` is the key of the full name.
"""

import mmap
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate
from pathlib import Path

import msgspec

from printkit.cards import names
from printkit.cards.card import Card
from printkit.cards.names import Match

INDEX = Path(__file__).with_name("index.msgpack")
# The date of the MTGJSON data that the index was packed from.
DATE = "2026-06-09"
_BLOCK_LINES = 6
# Blocks this small compress well only with a sample of other lines as zlib's dictionary.
_SAMPLE_LINES = 50
_decode = msgspec.json.Decoder(Card).decode


class _Named(msgspec.Struct):
    name: str
    not_for_decks: str = ""


class _Packed(msgspec.Struct, array_like=True):
    # The key and match of each block's first line, for binary search.
    starts: list[bytes]
    sample: bytes
    # Where each block begins, and where the last ends.
    offsets: list[int]
    blocks: memoryview


def pack(cards: Iterable[Card]) -> bytes:
    lines = set()
    for card in cards:
        for key, match in names.known_as([face.name for face in card.faces]).items():
            value = msgspec.json.encode(card) if match is Match.FULL else names.key(card.name).encode()
            lines.add(b"%s\t%d\t%s" % (key.encode(), match, value))
    ordered = sorted(lines)
    blocks = [ordered[start : start + _BLOCK_LINES] for start in range(0, len(ordered), _BLOCK_LINES)]
    starts = [b"\t".join(block[0].split(b"\t")[:2]) for block in blocks]
    sample = b"\n".join(ordered[:: len(ordered) // _SAMPLE_LINES + 1])
    packed = []
    for block in blocks:
        packer = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, zdict=sample)
        packed.append(packer.compress(b"\n".join(block)) + packer.flush())
    offsets = list(accumulate(map(len, packed), initial=0))
    return msgspec.msgpack.encode(_Packed(starts, sample, offsets, memoryview(b"".join(packed))))


class Index:
    """Looks cards up in the built-in index, and caches the blocks that it has unpacked."""

    def __init__(self) -> None:
        self._blocks: dict[int, list[bytes]] = {}

    def find(self, key: str) -> Iterator[tuple[Match, Card]]:
        for match, value in self._under(key.encode()):
            values = [value] if match is Match.FULL else [card for how, card in self._under(value) if how is Match.FULL]
            yield from ((match, _decode(card)) for card in values)

    def all_cards(self) -> Iterator[Card]:
        """Every card that can go in a deck."""
        return (card for card in map(_decode, self._cards_as_json()) if card.playable)

    def playable_names(self) -> list[str]:
        cards = b",".join(self._cards_as_json())
        return [card.name for card in msgspec.json.decode(b"[%s]" % cards, type=list[_Named]) if not card.not_for_decks]

    def token_names(self) -> set[str]:
        """The names of all the tokens that cards in the index make."""
        makers = map(_decode, (card for card in self._cards_as_json() if b'"tokens"' in card))
        return {token.face.name for card in makers for face in card.faces for token in face.tokens}

    def all_keys(self) -> list[str]:
        return [line[: line.index(b"\t")].decode() for line in self._between(b"", b"\xff")]

    def begins_a_name(self, key: str) -> bool:
        """Whether the key is the first part of a playable card's longer name."""
        longer = self._between(key.encode() + b"\n", key.encode() + b"\xff")
        return any(card.playable for line in longer for _, card in self.find(line.split(b"\t")[0].decode()))

    def _cards_as_json(self) -> list[bytes]:
        full_name = b"\t%d\t" % Match.FULL
        return [line.rpartition(b"\t")[2] for line in self._between(b"", b"\xff") if full_name in line]

    def _under(self, key: bytes) -> Iterator[tuple[Match, bytes]]:
        for line in self._between(key + b"\t", key + b"\n"):
            _, match, value = line.split(b"\t")
            yield Match(int(match)), value

    def _between(self, low: bytes, high: bytes) -> Iterator[bytes]:
        packed = self._packed
        for number in range(max(0, bisect_left(packed.starts, low) - 1), bisect_right(packed.starts, high)):
            if number not in self._blocks:
                unpacker = zlib.decompressobj(-zlib.MAX_WBITS, packed.sample)
                block = packed.blocks[packed.offsets[number] : packed.offsets[number + 1]]
                self._blocks[number] = unpacker.decompress(block).split(b"\n")
            lines = self._blocks[number]
            yield from lines[bisect_left(lines, low) : bisect_left(lines, high)]

    @cached_property
    def _packed(self) -> _Packed:
        """The index file, memory-mapped so that only the blocks that are looked at are read."""
        with INDEX.open("rb") as file:
            mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        return msgspec.msgpack.decode(mapped, type=_Packed)
