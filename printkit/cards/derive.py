"""The one place where a source's record becomes a Card with traits."""

import re

from msgspec import structs

from printkit.cards import alternate_stats, deck_eligibility, mana, text_normalising, traits
from printkit.cards.card import PERMANENT_TYPES, Card, Face, in_color_order
from printkit.cards.evasion import evasion
from printkit.cards.records import CardRecord, RecordFace
from printkit.cards.self_only_abilities import reaches_nothing
from printkit.cards.spell_scope import scope
from printkit.cards.tokens import tokens_made, with_own_copies

# In these layouts, later faces have no cost of their own, and use the front's mana value.
_TURNED_OVER = {"transform", "flip", "battle"}


def to_card(record: CardRecord) -> Card:
    front = _face(record.faces[0], record.mana_value)
    faces = [front]
    for face in record.faces[1:]:
        if face.type_line is None:
            faces.append(Face(face.name, missing=True, could_be=_could_be(record.layout, front)))
        elif record.layout in _TURNED_OVER:
            faces.append(_face(face, front.mana_value, front.colors))
        else:
            faces.append(_face(face, None))
    barred = "joke" if record.is_joke else deck_eligibility.barred(record.name, front.type_line, front.text)
    return Card(record.name, tuple(faces), record.layout, record.not_for_decks, barred)


def _could_be(layout: str, front: Face) -> tuple[str, ...]:
    if front.is_a("Room"):
        return ("Enchantment",)
    if layout in ("adventure", "prepare", "split", "aftermath"):
        return ("Instant", "Sorcery")
    if layout == "flip":
        return ("Creature", "Enchantment")
    return PERMANENT_TYPES if layout == "transform" else ()


def _face(source: RecordFace, mana_value: int | None, front_colors: str = "") -> Face:
    if source.type_line is None:
        return Face(source.name, missing=True)
    type_line = _modern(source.type_line)
    types = type_line.split()
    # Normalising first removes all bracketed text, so a name with brackets is looked for without them.
    text = text_normalising.normalised(source.text, source.name.split(" (")[0])
    colorless = "~ is colorless." in text
    lines = text_normalising.unconditional_lines(text)
    abilities = traits.abilities(lines)
    colors = (mana.cost_colors(source.cost) or front_colors) if source.colors is None else source.colors
    spell = "Instant" in types or "Sorcery" in types
    land = "Land" in types
    face = Face(
        name=source.name,
        type_line=type_line,
        cost=source.cost,
        mana_value=mana.mana_value(source.cost) if mana_value is None else mana_value,
        colors="" if colorless or "devoid" in abilities else in_color_order(colors),
        power=source.power,
        toughness=source.toughness,
        loyalty=source.loyalty,
        abilities=abilities,
        evasion=evasion(lines),
        scope=scope(text) if spell else None,
        targeted="Aura" in types or (spell and traits.spell_targets(text)),
        variable_cost=traits.cost_can_vary(text, source.cost),
        landwalk=traits.landwalk(lines),
        landhome=traits.landhome(lines),
        makes=traits.colors_made(text, type_line) if land else "",
        makes_several=land and traits.makes_several(text),
        fleeting=land and traits.fleeting(text, type_line),
        tokens=tokens_made(text, source.name),
        manifests=traits.manifests(text),
        reaches_nothing=any(kind in types for kind in ("Creature", "Land", "Artifact")) and reaches_nothing(text),
        text=source.text,
    )
    return with_own_copies(
        structs.replace(face, forms=alternate_stats.forms(face, text), varies=alternate_stats.varies(face, text))
    )


def _modern(type_line: str) -> str:
    """The type line in today's words and capitals, whether it is old, a joke or typed by a user."""
    line = re.sub(r"\s+[-–]+\s+", " — ", type_line)
    line = " ".join(word[0].upper() + word[1:] if word.islower() else word for word in line.split())
    line = re.sub(r"^(?:Summon|Eaturecray)(?: —)? ", "Creature — ", line)
    return line.replace("Interrupt", "Instant")
