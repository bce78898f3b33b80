"""Printings: which one a list asks for, and what Scryfall says of it."""

import re
from typing import NamedTuple

from msgspec import Struct

from printkit.cards import names
from printkit.cards.records import CardRecord

_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_SET_AND_NUMBER = re.compile(r"\(?([a-z0-9]{2,6})\)?(?:[ :#/]+([\w★†\-]{1,12}))?")


def printing_code(*words: str) -> str:
    """A set's code with any collector number, as "m10 146"; or Scryfall's id. Empty if the words are neither."""
    written = " ".join(words).strip().lower()
    if _ID.fullmatch(written):
        return written
    if not (found := _SET_AND_NUMBER.fullmatch(written)):
        return ""
    # Scryfall writes numbers without their leading zeros, and The List's with a set's code in capitals.
    number = (found[2] or "").lstrip("0")
    return f"{found[1]} {number.upper() if '-' in number else number}".strip()


class PrintingRequest(NamedTuple):
    # The name of the card's first face. It may be empty if `code` is a Scryfall id.
    name: str
    # The printing, as `printing_code` gives it. If it is empty, Scryfall chooses.
    code: str = ""

    @property
    def identifier(self) -> dict[str, str]:
        """The request as a card identifier for Scryfall's collection endpoint."""
        edition, _, number = self.code.partition(" ")
        if _ID.fullmatch(self.code):
            return {"id": self.code}
        if number:
            return {"set": edition, "collector_number": number}
        return {"name": self.name, "set": edition} if edition else {"name": self.name}

    def loosened(self) -> "PrintingRequest":
        """The next best request: without the collector number, or else without the set."""
        edition, _, number = self.code.partition(" ")
        return PrintingRequest(self.name, edition if number else "")


class PrintedSide(Struct, frozen=True):
    """The addresses of one side's pictures: the whole card, its art alone, and a thumbnail."""

    whole: str
    art: str
    thumbnail: str
    artist: str


class Printing(Struct, frozen=True):
    id: str
    set: str
    number: str
    set_name: str
    year: str
    record: CardRecord
    # The pictures of each side. Empty while Scryfall has no real picture of this printing.
    sides: tuple[PrintedSide, ...]
    # The ids of the tokens and emblems that it makes.
    makes: tuple[str, ...]

    @property
    def code(self) -> str:
        return printing_code(self.set, self.number) or self.id

    def answers(self, request: PrintingRequest) -> bool:
        """Whether this printing fits the request. The name must match too, as a list's number may be another card's."""
        is_named = not request.name or any(
            names.key(face.name) == names.key(request.name) for face in self.record.faces
        )
        return is_named and request.code.lower() in ("", self.id, self.set, self.code.lower())
