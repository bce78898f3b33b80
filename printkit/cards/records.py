"""A card as a source states it, and the one place where that becomes a Card with traits."""

import re

from msgspec import Struct

from printkit.cards import mana, traits, wording
from printkit.cards.card import Card, Face, in_color_order
from printkit.cards.tokens import tokens_made

_NOT_DECK_LAYOUTS = {"token", "double_faced_token", "art_series", "emblem", "vanguard", "planar", "scheme"}
_NOT_DECK_TYPES = {"Token", "Emblem", "Card", "Vanguard", "Plane", "Phenomenon", "Scheme", "Dungeon"}
# Later faces of these have no cost of their own, and use the front's mana value.
_TURNED_OVER = {"transform", "flip", "battle"}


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


class Record(Struct, frozen=True, omit_defaults=True):
    """What the store keeps. Traits are left out, so that a better printkit reads old records better."""

    faces: tuple[RecordFace, ...]
    layout: str = "normal"
    # Only for a melded card, whose value is the sum of its halves.
    mana_value: int | None = None
    foreign_names: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return " // ".join(face.name for face in self.faces)

    @property
    def playable(self) -> bool:
        types = (self.faces[0].type_line or "").split("—")[0].split()
        return self.layout not in _NOT_DECK_LAYOUTS and _NOT_DECK_TYPES.isdisjoint(types)


def to_card(record: Record) -> Card:
    front = record.faces[0]
    faces = [_face(front, record.mana_value)]
    for face in record.faces[1:]:
        turned = record.layout in _TURNED_OVER
        faces.append(_face(face, faces[0].mana_value if turned else None, faces[0].colors if turned else ""))
    return Card(record.name, tuple(faces), record.layout, record.playable)


def _face(source: RecordFace, mana_value: int | None, front_colors: str = "") -> Face:
    if source.type_line is None:
        return Face(source.name, missing=True)
    type_line = _modern(source.type_line)
    types = type_line.split()
    # Reminder text goes first, so a name with brackets is looked for without them.
    text = wording.regular(source.text, source.name.split(" (")[0])
    colorless = "~ is colorless." in text
    lines = wording.unconditional_lines(text)
    abilities = traits.abilities(lines)
    colors = (mana.cost_colors(source.cost) or front_colors) if source.colors is None else source.colors
    spell = "Instant" in types or "Sorcery" in types
    return Face(
        name=source.name,
        type_line=type_line,
        cost=source.cost,
        mana_value=mana.mana_value(source.cost) if mana_value is None else mana_value,
        colors="" if colorless or "devoid" in abilities else in_color_order(colors),
        power=source.power,
        toughness=source.toughness,
        loyalty=source.loyalty,
        abilities=abilities,
        targeted="Aura" in types or (spell and traits.spell_targets(text)),
        variable_cost=traits.cost_can_vary(text, source.cost),
        landwalk=traits.landwalk(lines),
        landhome=traits.landhome(lines),
        makes=traits.colors_made(text, type_line) if "Land" in types else "",
        tokens=tokens_made(text),
        text=source.text,
    )


def _modern(type_line: str) -> str:
    """The type line in today's words and capitals, whether it is old, a joke or typed by a user."""
    line = re.sub(r"\s+[-–]+\s+", " — ", type_line)
    line = " ".join(word[0].upper() + word[1:] if word.islower() else word for word in line.split())
    line = re.sub(r"^(?:Summon|Eaturecray)(?: —)? ", "Creature — ", line)
    return line.replace("Interrupt", "Instant")
