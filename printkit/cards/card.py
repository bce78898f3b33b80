"""A card as the variants see it: facts and derived traits. Variants never search rules text."""

from typing import Literal

from msgspec import Struct

COLORS = "WUBRG"
COLOR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
BASIC_LANDS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}
PERMANENT_TYPES = ("Creature", "Planeswalker", "Battle", "Land", "Artifact", "Enchantment")
# Stands for a number that could not be read from the rules text. It is printed as a box to write in.
UNREAD = "?"
# Names for the abilities that cards write as sentences. Any other ability goes by its keyword.
CANT_BLOCK = "can't block"
CANT_ATTACK = "can't attack"
UNBLOCKABLE = "can't be blocked"
BLOCKS_ONLY_FLYERS = "blocks only flyers"
EVASION = ("flying", "shadow", "horsemanship", "fear", "intimidate", "skulk", "menace", UNBLOCKABLE)

Scope = Literal["targeted", "area", "self"]
# Why a face's power and toughness vary: it takes them from what it copies, or they depend on the game.
Varies = Literal["copy", "game"]
Barred = Literal["ante", "dexterity", "conspiracy", "withdrawn", "joke"]


class Form(Struct, frozen=True, omit_defaults=True):
    """Another set of numbers that a face can have: animated, crewed, face down."""

    when: str
    power: str | None = None
    toughness: str | None = None
    abilities: tuple[str, ...] = ()
    evasion: tuple[str, ...] = ()
    # The form's own mana cost, if it has one. UNREAD for a copy, which takes another card's.
    cost: str | None = None
    # What the spell affects, where the form is another way to cast it, such as overload.
    scope: Scope | None = None


FACE_DOWN = Form("face down", "2", "2", cost="{0}")


class Token(Struct, frozen=True, omit_defaults=True):
    """A kind of token that a face makes, and how many."""

    face: "Face"
    # How many tokens one casting or activation makes. None where that depends on the game.
    count: int | Literal["X"] | None = 1
    # Whether one copy of the card can make the tokens again and again.
    repeats: bool = False
    # Whether another player gets the tokens, as with Beast Within.
    is_given: bool = False


class Face(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """One face of a card: its printed facts, and the traits derived from its rules text."""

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
    # What limits who may block it, as named in cards/evasion.py.
    evasion: tuple[str, ...] = ()
    targeted: bool = False
    # What an instant or sorcery affects. None for other faces, or where the text could not be read.
    scope: Scope | None = None
    forms: tuple[Form, ...] = ()
    varies: Varies | None = None
    # Whether the mana spent can differ from the printed cost.
    variable_cost: bool = False
    landwalk: tuple[str, ...] = ()
    landhome: str | None = None
    # The colours of mana that a land makes.
    makes: str = ""
    # Whether a land can make more than one mana at once, and whether it fails to stay in play.
    makes_several: bool = False
    fleeting: bool = False
    tokens: tuple[Token, ...] = ()
    # Whether the face puts other cards onto the battlefield face down.
    manifests: bool = False
    # Whether the face is a permanent known to have no ability that affects anything else.
    reaches_nothing: bool = False
    # The rules text. It is empty for cards from the built-in index.
    text: str = ""
    # Whether the card data gives only this face's name.
    missing: bool = False
    # For a missing face, the types that its card's layout allows. Empty if it could be anything.
    could_be: tuple[str, ...] = ()

    def is_a(self, *kinds: str) -> bool:
        """Whether the type line holds any of these supertypes, types or subtypes."""
        line = self.type_line
        for kind in kinds:  # noqa: SIM110 (a generator takes three times as long, and this runs for every card)
            if kind in line and f" {kind} " in f" {line} ":
                return True
        return False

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
        return next(filter(self.is_a, (*PERMANENT_TYPES, "Instant", "Sorcery")), "Other")


class Card(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    name: str
    faces: tuple[Face, ...]
    layout: str = "normal"
    # What the card is, if it goes in no deck: "a token", "an Attraction". Empty for a playable card.
    not_for_decks: str = ""
    # Why the card is left out of a deal unless a group allows it. None for an ordinary card.
    barred: Barred | None = None

    @property
    def playable(self) -> bool:
        return not self.not_for_decks

    @property
    def front(self) -> Face:
        return self.faces[0]

    @property
    def lacks_a_face(self) -> bool:
        return any(face.missing for face in self.faces)

    @property
    def is_basic_land(self) -> bool:
        return self.front.is_a("Basic") and self.front.is_a("Land")


def write_in(name: str) -> Card:
    """A blank card, to be filled in by hand, for a name that no source knows."""
    return Card(name, (Face(name, missing=True),), "unknown")


def in_color_order(colors: str | set[str]) -> str:
    return "".join(color for color in COLORS if color in colors)
