"""A deck's numbers, as `printkit stats` shows them."""

from collections.abc import Mapping

from msgspec import structs

from printkit.cards.card import Card, Face, Form
from printkit.variants.tactics.numbers import (
    as_number,
    blocking,
    combat_numbers,
    form_range,
    numbers_for,
    remarks,
    token_words,
)

HEADER = ("", "Card", "Move", "Intercept", "Spell", "Ability", "Also")
NUMERIC = (0, 2, 3, 4, 5)


def as_json(copies: Mapping[Card, int]) -> list[object]:
    return [_card_facts(card, count) for card, count in copies.items()]


def as_rows(copies: Mapping[Card, int]) -> list[tuple[object, ...]]:
    rows: list[tuple[object, ...]] = []
    for card, count in copies.items():
        for face in card.faces:
            own = numbers_for(face)
            values = (own.move, own.intercept, own.spell_range, own.ability_range)
            shown = ["?"] * len(values) if face.missing else ["–" if value is None else value for value in values]
            start = (count, face.name) if face is card.front else ("", f"  // {face.name}")
            also = ", ".join((*remarks(face, own), *map(token_words, face.tokens)))
            rows.append((*start, *shown, "missing from the card data" if face.missing else also))
    return rows


def _card_facts(card: Card, count: int) -> dict[str, object]:
    tokens = [
        {
            "name": token.face.name,
            "count": token.count,
            "power": token.face.power and as_number(token.face.power),
            "toughness": token.face.toughness and as_number(token.face.toughness),
        }
        for face in card.faces
        for token in face.tokens
    ]
    return {"name": card.name, "count": count, "faces": list(map(face_facts, card.faces)), "tokens": tokens}


def face_facts(face: Face) -> dict[str, object]:
    if face.missing:
        return {"name": face.name, "missing": True}
    traits = {"scope": face.scope, "evasion": face.evasion, "blocking": blocking(face), "varies": face.varies}
    return {
        "name": face.name,
        **structs.asdict(numbers_for(face)),
        **traits,
        "forms": list(map(_form_facts, face.forms)),
    }


def _form_facts(form: Form) -> dict[str, object]:
    if form.scope:
        cast = {"scope": form.scope, "spell_range": form_range(form)}
        return {"when": form.when, "move": None, "intercept": None, **cast}
    move, intercept = combat_numbers(form)
    facts: dict[str, object] = {"when": form.when, "move": move, "intercept": intercept}
    if form.evasion:
        facts["evasion"] = form.evasion
    if form.cost is not None:
        facts["ability_range"] = form_range(form)
    return facts
