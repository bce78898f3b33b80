"""A card as the variants see it: facts and traits. They never search rules text."""

from functools import cache

from msgspec import Struct

COLORS = "WUBRG"
COLOR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
BASIC_LANDS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}
PERMANENT_TYPES = ("Creature", "Planeswalker", "Battle", "Land", "Artifact", "Enchantment")


class Face(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    name: str
    type_line: str = ""
    cost: str = ""
    mana_value: int = 0
    colors: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    # The face's own, unconditional abilities, as named in cards/traits.py.
    abilities: tuple[str, ...] = ()
    targeted: bool = False
    # The mana spent can differ from the printed cost.
    variable_cost: bool = False
    landwalk: tuple[str, ...] = ()
    landhome: str | None = None
    # The colours of mana that a land makes.
    makes: str = ""
    tokens: tuple["Face", ...] = ()
    # Empty in the built-in facts.
    text: str = ""
    # Only the name is known.
    missing: bool = False

    def is_a(self, *kinds: str) -> bool:
        """Whether the type line holds any of these supertypes, types or subtypes."""
        return not _words(self.type_line).isdisjoint(kinds)

    def has(self, ability: str) -> bool:
        return ability in self.abilities

    @property
    def is_permanent(self) -> bool:
        return self.is_a(*PERMANENT_TYPES)

    @property
    def is_spell(self) -> bool:
        return self.is_a("Instant", "Sorcery")

    @property
    def main_type(self) -> str:
        """The type that a decklist files it under."""
        return next((kind for kind in (*PERMANENT_TYPES, "Instant", "Sorcery") if self.is_a(kind)), "Other")


class Card(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    name: str
    faces: tuple[Face, ...]
    layout: str = "normal"
    # False for tokens, art cards, Vanguards and the like.
    playable: bool = True

    @property
    def front(self) -> Face:
        return self.faces[0]

    @property
    def lacks_a_face(self) -> bool:
        return any(face.missing for face in self.faces)

    @property
    def is_basic_land(self) -> bool:
        return self.front.is_a("Basic") and self.front.is_a("Land")


@cache
def _words(type_line: str) -> frozenset[str]:
    return frozenset(type_line.split())


def write_in(name: str) -> Card:
    """The stand-in for a name that nothing knows."""
    return Card(name, (Face(name, missing=True),), "unknown")


def in_color_order(colors: str | set[str]) -> str:
    return "".join(color for color in COLORS if color in colors)
