"""A card as a source states it."""

from zlib import crc32

from msgspec import Struct

from printkit.cards import deck_eligibility, names


class RecordFace(Struct, frozen=True, omit_defaults=True):
    name: str
    # None where the source names the face and tells nothing more.
    type_line: str | None = None
    cost: str = ""
    text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    colors: str | None = None


class CardRecord(Struct, frozen=True, omit_defaults=True):
    """A card's raw data, as the store keeps it. Traits are left out, so that a later printkit derives them afresh."""

    faces: tuple[RecordFace, ...]
    layout: str = "normal"
    # Set only for the meld layout, since a melded card's mana value is the sum of its halves'.
    mana_value: int | None = None
    # Its names in other languages, and those printed on special editions.
    foreign_names: tuple[str, ...] = ()
    # Whether the source marks the card as a joke or playtest card.
    joke: bool = False

    @property
    def name(self) -> str:
        return " // ".join(face.name for face in self.faces)

    @property
    def known_as(self) -> dict[str, names.Match]:
        return names.known_as([face.name for face in self.faces], self.foreign_names)

    @property
    def not_for_decks(self) -> str:
        return deck_eligibility.not_for_decks(self.layout, self.faces[0].type_line or "", self.faces[0].cost)

    @property
    def is_joke(self) -> bool:
        front = self.faces[0]
        return self.joke or deck_eligibility.is_joke(self.name, self.layout, front.type_line or "", front.cost)

    @property
    def identity(self) -> str:
        """An id shared by a card's printings. Jokes' and non-deck ids start with "(", so none replaces a real card."""
        if self.not_for_decks:
            # Many tokens share a name.
            facts = [(face.type_line, face.power, face.toughness, face.colors, face.text) for face in self.faces]
            return f"({self.layout}) {self.name} {crc32(repr(facts).encode()):08x}"
        return f"(joke) {self.name}" if self.is_joke else self.name
