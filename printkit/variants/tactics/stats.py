"""A deck's numbers, as `printkit stats` shows them."""

from collections.abc import Mapping

from printkit.cards.card import Card
from printkit.variants.tactics.numbers import card_facts, numbers_for, remarks, token_words

HEADER = ("", "Card", "Move", "Intercept", "Spell", "Ability", "Also")
NUMERIC = (0, 2, 3, 4, 5)


def as_json(copies: Mapping[Card, int]) -> list[object]:
    return [card_facts(card, count) for card, count in copies.items()]


def as_rows(copies: Mapping[Card, int]) -> list[tuple[object, ...]]:
    rows: list[tuple[object, ...]] = []
    for card, count in copies.items():
        for face in card.faces:
            own = numbers_for(face)
            values = (own.move, own.intercept, own.spell_range, own.ability_range)
            shown = ["?" if face.missing else "–" if value is None else value for value in values]
            start = (count, face.name) if face is card.front else ("", f"  // {face.name}")
            also = ("missing from the card data",) if face.missing else (*remarks(face), *map(token_words, face.tokens))
            rows.append((*start, *shown, ", ".join(also)))
    return rows
