"""What a deck can put on the mat, and how many counters each needs."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from printkit.cards.card import PERMANENT_TYPES, Card, Face, Token
from printkit.sheets.face import Stat
from printkit.variants.tactics.cards import form_stats, leading_form, stats_of
from printkit.variants.tactics.numbers import blocking

# What to allow for an amount that depends on the game, and for how often an ability is used.
_USUAL_AMOUNT, _USUAL_REPEATS = 5, 3
# Tokens of one kind, unless a single casting makes more.
_FEWEST_TOKENS, _MOST_TOKENS = 2, 26


class Standee(Struct, frozen=True):
    """What one counter says."""

    name: str
    # Which copy it is, or "token".
    tag: str
    stats: tuple[Stat, ...]
    # Its form, and what decides who may intercept it.
    traits: tuple[str, ...] = ()
    kind: str = ""


def _standee(face: Face, tag: str) -> Standee:
    stats = tuple(stat for stat in stats_of(face) if stat.icon != "spell")
    form = leading_form(face)
    traits = (form.when, *form.evasion, *blocking(form)) if form else (*face.evasion, *blocking(face))
    subtypes = face.type_line.partition("— ")[2] if face.is_a("Land") and face.name not in face.type_line else ""
    return Standee(face.name, tag, stats, traits, "" if face.missing else subtypes or face.main_type)


BLANK = _standee(Face("", missing=True), "")


def standees(copies: Counter[Card]) -> Counter[Standee]:
    """Copies are numbered, to match them with their cards."""
    needed: Counter[Standee] = Counter()
    for card, count in copies.items():
        for face in filter(_stands, card.faces):
            for number in range(1, count + 1):
                needed.update(_forms(face, f"#{number}" if count > 1 else ""))
    for token, count in tokens_needed(copies).items():
        needed[_standee(token, "token")] += count
    return needed


def tokens_needed(copies: Counter[Card]) -> dict[Face, int]:
    makers: dict[Face, list[tuple[Token, int]]] = {}
    for card, count in copies.items():
        for token in (token for face in card.faces for token in face.tokens):
            makers.setdefault(token.face, []).append((token, count))
    needed = {}
    for face, its in makers.items():
        total = sum(_at_once(token) * count * (_USUAL_REPEATS if token.repeats else 1) for token, count in its)
        needed[face] = max(_FEWEST_TOKENS, min(_MOST_TOKENS, total), *(_at_once(token) for token, _ in its))
    return needed


def _at_once(token: Token) -> int:
    return token.count if isinstance(token.count, int) else _USUAL_AMOUNT


def _stands(face: Face) -> bool:
    if face.missing:
        return not face.could_be or face.could_be[0] in PERMANENT_TYPES
    return face.is_permanent


def _forms(face: Face, tag: str) -> Iterator[Standee]:
    yield _standee(face, tag)
    for form in face.forms:
        if form.when == "face down":
            # Its name would give the card away.
            yield Standee("Face down", "", form_stats(face, form), kind="Creature")
        elif form != leading_form(face) and not (face.toughness == "0" and form.when == "as it enters"):
            yield Standee(face.name, tag, form_stats(face, form), (form.when, *form.evasion, *blocking(form)))
