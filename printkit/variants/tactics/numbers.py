"""Each face's Tactics numbers, and how far apart squares are."""

import re
from functools import lru_cache
from typing import Literal

from msgspec import Struct, structs

from printkit.cards import mana
from printkit.cards.card import Face
from printkit.cards.traits import CANT_ATTACK, CANT_BLOCK, EVASION
from printkit.variants.tactics.kit import Distance

# A whole number, a formula such as "1+X", or None where it does not apply.
Number = int | str | None
LAND_ZONE = 1


class Numbers(Struct, frozen=True):
    move: Number
    intercept: Number
    spell_range: Number
    ability_range: Number
    targeted: bool
    extendable: bool
    placement: Literal["summon_zone", "spell_range"] | None
    upkeep_move: int | Literal["mana"] | None
    landwalk: tuple[str, ...]
    landhome: str | None


def steps_between(dx: int, dy: int, distance: Distance) -> int:
    return max(abs(dx), abs(dy)) if distance == "diagonal" else abs(dx) + abs(dy)


@lru_cache(maxsize=4096)
def numbers_for(face: Face) -> Numbers:
    placed = face.is_a("Enchantment") and not face.is_a("Creature", "Artifact", "Land")
    move, intercept = combat_numbers(face) if face.is_a("Creature") else (None, None)
    return Numbers(
        move=move,
        intercept=intercept,
        spell_range=_spell_range(face) if face.is_spell or placed else None,
        ability_range=LAND_ZONE if face.is_a("Land") else face.mana_value if face.is_permanent else None,
        targeted=face.targeted,
        extendable=face.targeted and face.is_a("Sorcery"),
        placement="spell_range" if placed else "summon_zone" if face.is_permanent else None,
        upkeep_move=face.mana_value if face.is_a("Planeswalker") else "mana" if face.is_a("Artifact") else None,
        landwalk=face.landwalk,
        landhome=face.landhome,
    )


def combat_numbers(face: Face) -> tuple[Number, Number]:
    """Move and intercept of a creature, or of a Vehicle once it is crewed."""
    grounded = face.has("defender") or face.has(CANT_ATTACK)
    return 0 if grounded else _stat(face.power), None if face.has(CANT_BLOCK) else _stat(face.toughness)


def needs_crew(face: Face) -> bool:
    return face.power is not None and face.is_permanent and not face.is_a("Creature")


def lives_on_counters(face: Face) -> bool:
    return face.is_a("Creature") and face.power == face.toughness == "0"


def remarks(face: Face) -> tuple[str, ...]:
    """In a few words, what the four numbers do not say."""
    numbers, said = numbers_for(face), []
    if numbers.targeted:
        said.append("targeted" + ", extendable" * numbers.extendable)
    elif face.is_spell:
        said.append("area")
    if numbers.placement == "spell_range" and not numbers.targeted:
        said.append("placed in range")
    if face.variable_cost and numbers.spell_range is not None:
        said.append("mana spent decides")
    if numbers.upkeep_move is not None:
        said.append(f"upkeep move {'by mana' if numbers.upkeep_move == 'mana' else numbers.upkeep_move}")
    if needs_crew(face):
        said.append("crewed {} and {}".format(*("–" if number is None else number for number in combat_numbers(face))))
    if lives_on_counters(face):
        said.append("counters set its numbers")
    said += [f"landwalk {land}" for land in face.landwalk] + [f"landhome {face.landhome}"] * bool(face.landhome)
    return (*said, *(ability for ability in ("defender", CANT_BLOCK, "reach", *EVASION) if face.has(ability)))


def face_facts(face: Face) -> dict[str, object]:
    """One face, as `printkit stats --json` gives it."""
    return {"name": face.name, **({"missing": True} if face.missing else structs.asdict(numbers_for(face)))}


def _stat(printed: str | None) -> int | str:
    if printed is None:
        return "?"
    return max(0, int(printed)) if re.fullmatch(r"-?[0-9]{1,9}", printed) else printed


def _spell_range(face: Face) -> int | str:
    count = mana.x_count(face.cost)
    if not count:
        return face.mana_value
    formula = f"{count if count > 1 else ''}X"
    return f"{face.mana_value}+{formula}" if face.mana_value else formula
