"""What a deck can put on the mat, and how many counters each needs."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from zlib import crc32

from msgspec import Struct, structs

from printkit.cards import names
from printkit.cards.card import BASIC_LANDS, COLOR_NAMES, FACE_DOWN, PERMANENT_TYPES, Card, Face, Form, Token
from printkit.cards.power_toughness import leading_form, other_forms
from printkit.decks.seats import DeckSet
from printkit.sheets.face_view import Stat
from printkit.variants.tactics.numbers import blocking
from printkit.variants.tactics.stat_cards import form_stats, stats_of

# Guesses at how many tokens an effect makes when that depends on the game, and at how often an ability is used.
_USUAL_AMOUNT, _USUAL_REPEATS = 5, 3
# Counters for one kind of token: the fewest, the most on a guess, and the most unless a single casting makes more.
_FEWEST_TOKENS, _MOST_GUESSED, _MOST_TOKENS = 2, 12, 60
_BRIEF = {
    "flying": "fly",
    "horsemanship": "horse",
    "intimidate": "intim.",
    "can't be blocked": "unblock.",
    "intercepts only flyers": "vs fly",
}


class CounterSpec(Struct, frozen=True, cache_hash=True):
    """Everything that a counter shows, except its number."""

    name: str
    stats: tuple[Stat, ...]
    # The card's main type, or "" where that is not known.
    kind: str = ""
    # The card's colours; for a land, the colours of mana that it makes.
    colors: str = ""
    # The abilities that decide who may intercept it, and whom it may intercept.
    traits: tuple[str, ...] = ()
    # The name of the form that the counter shows, or "varies" if its numbers vary.
    state: str = ""
    # The colours of its basic land types, which landwalk looks for.
    terrain: str = ""
    commands: bool = False


class NeededCounter(Struct, frozen=True):
    """A counter that a deck needs, in one or more identical copies. The key is unique within a deck."""

    key: str
    spec: CounterSpec
    number: str = ""
    copies: int = 1
    # Whether it is a token that the deck makes for an opponent.
    is_given: bool = False


class TokenKind(Struct, frozen=True):
    """One kind of token that a deck makes, and how many counters it needs."""

    key: str
    spec: CounterSpec
    count: int
    is_given: bool

    def number(self, own: DeckSet, copy: int = 1) -> str:
        """The number on a token's counter: T1, or G1 if it is given to an opponent, who may have a T1 of their own."""
        return ("G" if self.is_given else "T") + copy_number(own.tokens[self.key], copy)


def can_be_on_mat(face: Face) -> bool:
    """Whether the face can be on the mat, and so needs a counter."""
    if face.missing:
        return not face.could_be or face.could_be[0] in PERMANENT_TYPES
    return face.is_permanent


def copy_number(number: int, copy: int) -> str:
    """The number on one copy's counter: 12, 12b, 12c. The first has no letter, so it stays right if more are added."""
    if copy == 1:
        return str(number)
    return f"{number}{chr(ord('a') + copy - 1)}" if copy <= 26 else f"{number}.{copy}"


def counter_spec(face: Face) -> CounterSpec:
    stats = tuple(stat for stat in stats_of(face) if stat.icon != "spell")
    form = leading_form(face)
    state = form.when if form else "varies" if face.varies else ""
    terrain = "".join(color for color, land in BASIC_LANDS.items() if face.is_a(land))
    kind = "" if face.missing else face.main_type
    home = [f"{face.landhome.lower()}home"] if face.landhome else []
    return CounterSpec(
        face.name, stats, kind, face.colors or face.makes, (*_traits(form or face), *home), state, terrain
    )


def basic_land(color: str) -> CounterSpec:
    return CounterSpec(BASIC_LANDS[color], (), "Land", color, terrain=color)


def _traits(body: Face | Form) -> tuple[str, ...]:
    return (*body.evasion, *blocking(body))


BLANK = CounterSpec("", tuple(stat for stat in stats_of(Face("", missing=True)) if stat.icon != "spell"))


def brief_traits(traits: Sequence[str]) -> list[str]:
    """Short forms of the traits, for a counter too small for their full names."""
    protected = [trait.removeprefix("protection from ") for trait in traits if trait.startswith("protection from ")]
    brief = []
    for trait in traits:
        if trait.startswith("protection from "):
            letters = [letter for letter, color in COLOR_NAMES.items() if color in protected]
            brief.append(f"pro {''.join(letters)}" if len(letters) == len(protected) else "protected")
        else:
            brief.append("evasive" if " by " in trait else _BRIEF.get(trait, trait.replace("walk", "w.")))
    return list(dict.fromkeys(brief))


def counters_needed(copies: Counter[Card], own: DeckSet, commanders: Collection[Card] = ()) -> list[NeededCounter]:
    """A deck's counters in the sorting tray's order: by name, then basic lands, tokens and face-down creatures."""
    named, basics = [], []
    for card, count in copies.items():
        for at, spec in enumerate(_counter_specs(card)):
            key = f"{card.name}/{at}"
            if card.is_basic_land:
                basics.append(NeededCounter(key, spec, copies=count))
                continue
            marked = structs.replace(spec, commands=card in commanders)
            for copy in range(1, count + 1):
                named.append(NeededCounter(f"{key}/{copy}", marked, copy_number(own.numbers[card.name], copy)))
    # A face-down creature's counter has no card name, which would give the card away.
    hidden = CounterSpec("Face down", form_stats(Face("", reaches_nothing=True), FACE_DOWN), "Creature")
    face_down = [NeededCounter(f"face down/{n}", hidden, f"F{n}") for n in range(1, _face_down_needed(copies) + 1)]
    tokens = [
        NeededCounter(f"{kind.key}{copy}", kind.spec, kind.number(own, copy), is_given=kind.is_given)
        for kind in sorted(token_kinds(copies), key=lambda kind: (kind.is_given, own.tokens[kind.key]))
        for copy in range(1, kind.count + 1)
    ]
    return [*_by_name(named), *_by_name(basics), *tokens, *face_down]


def _by_name(needed: list[NeededCounter]) -> list[NeededCounter]:
    return sorted(needed, key=lambda each: names.key(each.spec.name))


def _counter_specs(card: Card) -> Iterator[CounterSpec]:
    for face in filter(can_be_on_mat, card.faces):
        yield (own := counter_spec(face))
        for form in other_forms(face):
            if form != FACE_DOWN:
                yield structs.replace(own, stats=form_stats(face, form), traits=_traits(form), state=form.when)


def token_kinds(copies: Counter[Card]) -> list[TokenKind]:
    return [*_tokens(copies, are_given=False), *_tokens(copies, are_given=True)]


def _tokens(copies: Counter[Card], are_given: bool) -> Iterator[TokenKind]:
    alike: Counter[CounterSpec] = Counter()
    for face, count in _tokens_needed(copies, are_given).items():
        # A token's abilities reach only its own square, as the player aid says, so only a copy shows an ability range.
        is_copy = face.varies == "copy" or face.mana_value > 0
        spec = counter_spec(structs.replace(face, reaches_nothing=face.reaches_nothing or not is_copy))
        alike[structs.replace(spec, name=f"{face.name} token")] += count
    for spec, count in alike.items():
        # Tokens of one name can differ in anything else, so the key includes a hash of the whole spec.
        # The key is stored in records and boxes, so the hashed text, "Standee" included, must never change.
        facts = "Standee" + repr(spec).removeprefix(type(spec).__name__)
        key = f"{spec.name}/{crc32(facts.encode()):08x}/{'G' if are_given else 'T'}"
        yield TokenKind(key, spec, count, are_given)


def _tokens_needed(copies: Counter[Card], are_given: bool) -> dict[Face, int]:
    makers: dict[Face, list[tuple[Token, int]]] = {}
    for card, count in copies.items():
        for token in (token for face in card.faces for token in face.tokens if token.is_given == are_given):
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
