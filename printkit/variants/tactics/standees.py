"""What a deck can put on the mat, and how many counters each needs."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from printkit.cards.bodies import leading_form, other_forms
from printkit.cards.card import COLOR_NAMES, FACE_DOWN, PERMANENT_TYPES, Card, Face, Form, Token
from printkit.sheets.face import Stat
from printkit.variants.tactics.cards import form_stats, stats_of
from printkit.variants.tactics.numbers import blocking

# What to allow for an amount that depends on the game, and for how often an ability is used.
_USUAL_AMOUNT, _USUAL_REPEATS = 5, 3
# Tokens of one kind: the fewest, the most on a guess, and the most unless a single casting makes more.
_FEWEST_TOKENS, _MOST_GUESSED, _MOST_TOKENS = 2, 26, 60
_BRIEF = {
    "flying": "fly",
    "horsemanship": "horse",
    "intimidate": "intim.",
    "can't be blocked": "unblock.",
    "intercepts only flyers": "vs fly",
}


class Standee(Struct, frozen=True):
    """What one counter says."""

    name: str
    # Which copy it is, or "token".
    tag: str
    stats: tuple[Stat, ...]
    # What decides who may intercept it, and whom it may.
    traits: tuple[str, ...] = ()
    # Its form, or that its numbers vary.
    state: str = ""
    kind: str = ""


def _standee(face: Face, tag: str) -> Standee:
    stats = tuple(stat for stat in stats_of(face) if stat.icon != "spell")
    form = leading_form(face)
    state = form.when if form else "varies" if face.varies else ""
    subtypes = face.type_line.partition("— ")[2] if face.is_a("Land") and face.name not in face.type_line else ""
    return Standee(
        face.name, tag, stats, _traits(form or face), state, "" if face.missing else subtypes or face.main_type
    )


def _traits(body: Face | Form) -> tuple[str, ...]:
    return (*body.evasion, *blocking(body))


BLANK = _standee(Face("", missing=True), "")


def brief_traits(traits: Sequence[str]) -> list[str]:
    """For a counter too small for their full names."""
    protected = [trait.removeprefix("protection from ") for trait in traits if trait.startswith("protection from ")]
    brief = []
    for trait in traits:
        if trait.startswith("protection from "):
            letters = [letter for letter, color in COLOR_NAMES.items() if color in protected]
            brief.append(f"pro {''.join(letters)}" if len(letters) == len(protected) else "protected")
        else:
            brief.append("evasive" if " by " in trait else _BRIEF.get(trait, trait.replace("walk", "w.")))
    return list(dict.fromkeys(brief))


def standees(copies: Counter[Card]) -> Counter[Standee]:
    """Copies are numbered, to match them with their cards."""
    needed: Counter[Standee] = Counter()
    for card, count in copies.items():
        for face in filter(_stands, card.faces):
            for number in range(1, count + 1):
                needed.update(_forms(face, f"#{number}" if count > 1 else ""))
    for number in range(1, _face_down_needed(copies) + 1):
        # A name would give the card away.
        needed[Standee("Face down", f"#{number}", form_stats(Face(""), FACE_DOWN), kind="Creature")] += 1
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
        certain = sum(token.count * count for token, count in its if isinstance(token.count, int))
        likely = sum(_at_once(token) * count * (_USUAL_REPEATS if token.repeats else 1) for token, count in its)
        at_once = max(_at_once(token) for token, _ in its)
        needed[face] = max(_FEWEST_TOKENS, min(_MOST_GUESSED, likely), min(_MOST_TOKENS, certain), at_once)
    return needed


def _face_down_needed(copies: Counter[Card]) -> int:
    morphs = sum(count for card, count in copies.items() if FACE_DOWN in card.front.forms)
    makers = sum(count for card, count in copies.items() if any(face.manifests for face in card.faces))
    return morphs + min(_MOST_GUESSED, makers * _USUAL_REPEATS)


def _at_once(token: Token) -> int:
    return token.count if isinstance(token.count, int) else _USUAL_AMOUNT


def _stands(face: Face) -> bool:
    if face.missing:
        return not face.could_be or face.could_be[0] in PERMANENT_TYPES
    return face.is_permanent


def _forms(face: Face, tag: str) -> Iterator[Standee]:
    yield _standee(face, tag)
    for form in other_forms(face):
        if form != FACE_DOWN:
            yield Standee(face.name, tag, form_stats(face, form), _traits(form), form.when)
