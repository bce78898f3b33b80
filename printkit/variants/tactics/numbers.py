"""Each face's Tactics numbers, and how far apart squares are."""

import re
from typing import Literal

from msgspec import Struct

from printkit.cards import mana
from printkit.cards.card import BLOCKS_ONLY_FLYERS, CANT_ATTACK, CANT_BLOCK, UNREAD, Face, Form, Token
from printkit.cards.power_toughness import lives_on_counters
from printkit.common.report import listed
from printkit.variants.tactics.kit import Distance

# A whole number, a formula such as "1+X", or None where it does not apply.
Number = int | str | None
Placement = Literal["summon_zone", "spell_range"]
LAND_ZONE = 1
BY_MANA = "upkeep move by mana"
_WHOLE = re.compile("-?[0-9]{1,9}")


class Numbers(Struct, frozen=True):
    """A face's numbers and movement rules in Tactics. A number is None where it does not apply."""

    move: Number
    intercept: Number
    spell_range: Number
    ability_range: Number
    targeted: bool
    extendable: bool
    placement: Placement | None
    upkeep_move: int | Literal["mana"] | None
    landwalk: tuple[str, ...]
    landhome: str | None


def steps_between(dx: int, dy: int, distance: Distance) -> int:
    return max(abs(dx), abs(dy)) if distance == "diagonal" else abs(dx) + abs(dy)


def numbers_for(face: Face) -> Numbers:
    placed = face.is_a("Enchantment") and not face.is_a("Creature", "Artifact", "Land")
    move, intercept = combat_numbers(face) if face.is_a("Creature") else (None, None)
    placement: Placement = "spell_range" if placed else "summon_zone"
    return Numbers(
        move=move,
        intercept=intercept,
        spell_range=_spell_range(face.mana_value, face.cost) if face.is_spell or placed else None,
        ability_range=_ability_range(face),
        targeted=face.targeted,
        extendable=face.targeted and face.is_a("Sorcery"),
        placement=placement if face.is_permanent else None,
        upkeep_move=_upkeep_move(face),
        landwalk=face.landwalk,
        landhome=face.landhome,
    )


def _ability_range(face: Face) -> int | None:
    if face.is_a("Land"):
        return LAND_ZONE
    return face.mana_value if face.is_permanent else None


def _upkeep_move(face: Face) -> int | Literal["mana"] | None:
    if face.is_a("Planeswalker"):
        return face.mana_value
    return "mana" if face.is_a("Artifact") else None


def combat_numbers(body: Face | Form) -> tuple[Number, Number]:
    """Move and intercept of a creature, or of a form that is one."""
    grounded = "defender" in body.abilities or CANT_ATTACK in body.abilities
    move = 0 if grounded else as_number(body.power)
    return move, None if CANT_BLOCK in body.abilities else as_number(body.toughness)


def form_range(form: Form) -> int | str:
    """The range of a spell cast another way, or of the abilities of a form with a cost of its own."""
    cost = form.cost or ""
    if cost == UNREAD:
        return UNREAD
    return _spell_range(mana.mana_value(cost), cost) if form.scope else mana.mana_value(cost)


def blocking(body: Face | Form) -> tuple[str, ...]:
    """The abilities that widen or narrow whom a creature may intercept, in words."""
    words = {"reach": "reach", BLOCKS_ONLY_FLYERS: "intercepts only flyers"}
    return tuple(said for ability, said in words.items() if ability in body.abilities)


def form_words(face: Face, form: Form) -> str:
    """A form's numbers in words, with the evasion that the face itself lacks: "4 and 4 with flying"."""
    if form.scope:
        return f"{form.scope} {form_range(form)}"
    numbers = " and ".join("–" if number is None else str(number) for number in combat_numbers(form))
    gained = [trait for trait in (*form.evasion, *blocking(form)) if trait not in (*face.evasion, *blocking(face))]
    phrases = [trait for trait in gained if "block" in trait or "intercept" in trait]
    keywords = [trait for trait in gained if trait not in phrases]
    return ", ".join((f"{numbers} with {listed(keywords)}" if keywords else numbers, *phrases))


def remarks(face: Face, numbers: Numbers) -> tuple[str, ...]:
    """Short remarks on what a face's move, intercept, spell range and ability range do not say."""
    said = []
    if numbers.targeted:
        said.append("targeted, extendable" if numbers.extendable else "targeted")
    elif face.is_spell:
        said.append(face.scope or "area or self: see its text")
    if numbers.placement == "spell_range" and not numbers.targeted:
        said.append("placed in range")
    if face.variable_cost and numbers.spell_range is not None:
        said.append("mana spent decides")
    if numbers.upkeep_move is not None:
        said.append(BY_MANA if numbers.upkeep_move == "mana" else f"upkeep move {numbers.upkeep_move}")
    said += [f"{form.when} {form_words(face, form)}" for form in face.forms]
    if lives_on_counters(face):
        said.append("counters set its numbers")
    if face.varies:
        said.append("takes the numbers of what it copies" if face.varies == "copy" else "depends on the game")
    if face.landhome:
        said.append(f"landhome {face.landhome}")
    return (*said, *filter(face.has, ("defender", CANT_BLOCK)), *blocking(face), *face.evasion)


def token_words(token: Token) -> str:
    face = token.face
    size = f" {face.power}/{face.toughness}" if face.power else ""
    verb = "gives" if token.is_given else "makes"
    return f"{verb} {token.count or 'some'} {face.name}{size}"


def as_number(printed: str | None) -> int | str:
    if printed is None:
        return UNREAD
    return max(0, int(printed)) if _WHOLE.fullmatch(printed) else printed


def _spell_range(mana_value: int, cost: str) -> int | str:
    count = mana.x_count(cost)
    if not count:
        return mana_value
    formula = f"{count if count > 1 else ''}X"
    return f"{mana_value}+{formula}" if mana_value else formula
