"""A card as the variants see it: facts and traits. They never search rules text."""

from typing import Literal

from msgspec import Struct

COLORS = "WUBRG"
COLOR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
BASIC_LANDS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}
PERMANENT_TYPES = ("Creature", "Planeswalker", "Battle", "Land", "Artifact", "Enchantment")
# A number that the text is too odd to give. It is printed as a box to write in.
UNREAD = "?"
# Abilities that are sentences on the card. Any other goes by its keyword.
CANT_BLOCK = "can't block"
CANT_ATTACK = "can't attack"
UNBLOCKABLE = "can't be blocked"
BLOCKS_ONLY_FLYERS = "blocks only flyers"
EVASION = ("flying", "shadow", "horsemanship", "fear", "intimidate", "skulk", "menace", UNBLOCKABLE)

Scope = Literal["targeted", "area", "self"]
# It takes the numbers of what it copies, or they depend on the game.
Varies = Literal["copy", "game"]
Barred = Literal["ante", "dexterity", "conspiracy", "withdrawn", "joke"]


class Form(Struct, frozen=True, omit_defaults=True):
    """Another set of numbers that a face can have: animated, crewed, face down."""

    when: str
    power: str | None = None
    toughness: str | None = None
    abilities: tuple[str, ...] = ()
    evasion: tuple[str, ...] = ()
    # Where the form has a cost of its own. UNREAD for a copy, which takes another card's.
    cost: str | None = None
    # For another way to cast a spell.
    scope: Scope | None = None


FACE_DOWN = Form("face down", "2", "2", cost="{0}")


class Token(Struct, frozen=True, omit_defaults=True):
    face: "Face"
    # For one casting or activation. None where it depends on the game.
    count: int | Literal["X"] | None = 1
    # One copy of the card can make them again and again.
    repeats: bool = False
    # Another player gets them, as with Beast Within.
    is_given: bool = False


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
    # What limits who may block it, as named in cards/evasion.py.
    evasion: tuple[str, ...] = ()
    targeted: bool = False
    # For an instant or sorcery whose text could be read.
    scope: Scope | None = None
    forms: tuple[Form, ...] = ()
    varies: Varies | None = None
    # The mana spent can differ from the printed cost.
    variable_cost: bool = False
    landwalk: tuple[str, ...] = ()
    landhome: str | None = None
    # The colours of mana that a land makes.
    makes: str = ""
    # A land that can make more than one mana at once, or that does not stay in play.
    makes_several: bool = False
    fleeting: bool = False
    tokens: tuple[Token, ...] = ()
    # It puts other cards onto the battlefield face down.
    manifests: bool = False
    # A permanent that is sure to have no ability that touches anything else.
    reaches_nothing: bool = False
    # Empty in the built-in facts.
    text: str = ""
    # Only the name is known.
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
    # What it is, if it goes in no deck: "a token", "an Attraction".
    not_for_decks: str = ""
    # Why it is not dealt, unless a group asks for it.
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
    """The stand-in for a name that nothing knows."""
    return Card(name, (Face(name, missing=True),), "unknown")


def in_color_order(colors: str | set[str]) -> str:
    return "".join(color for color in COLORS if color in colors)
