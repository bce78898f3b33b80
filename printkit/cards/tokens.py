"""The tokens that a card makes, and how many, from its normalised rules text (see text_normalising.py)."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import structs

from printkit.cards import text_normalising, traits
from printkit.cards.card import COLOR_NAMES, Face, Form, Token, in_color_order
from printkit.cards.evasion import evasion
from printkit.cards.text_normalising import AMOUNT, SIZE

Count = int | Literal["X"] | None

_COLOR_LETTERS = {name: letter for letter, name in COLOR_NAMES.items()}
_CARD_TYPES = ("legendary", "snow", "enchantment", "artifact", "land", "creature", "planeswalker")
_NOT_SUBTYPES = {*_COLOR_LETTERS, *_CARD_TYPES, "and", "or", "colorless", "tapped", "attacking", "additional", "more"}
_ARTIFACTS = "treasure|food|clue|blood|gold|map|powerstone|junk|lander|mutagen|incubator|vibranium"
_PERMANENT_SPELL = r"(?:creature|permanent|artifact|enchantment|planeswalker) spell"
_COPY = Face("Copy", "Token", missing=True)
# Stand-ins for copies of the card itself, until `with_own_copies` has its face.
_OWN_COPY, _OFFSPRING, _EMBALMED, _ETERNAL = (
    Face(kind, "Token") for kind in ("~", "offspring", "embalm", "eternalize")
)
_OWN_COPIES = {face.name: face for face in (_OWN_COPY, _OFFSPRING, _EMBALMED, _ETERNAL)}
_UNREAD = Face("Token", "Token", missing=True)

_MAKES = re.compile(
    r"(?<!would )\bcreates?\b|(?<=would create)(?=[^.]*one of each)"
    r"|(?=that many [^,]* tokens? [^,]*are created)|(?<=those tokens plus)"
)
_MAKES_SOME = re.compile(
    r"(?<!would )(?<!whenever you )\bcreates? (?!twice|three times|half|those|that many)[^.—]*\btokens?\b"
)
_HOW_MANY = rf"{AMOUNT}|that many|a number of|twice x|twice that many|half x|any number of"
# The amount nearest to the word "token" starts its description.
_PHRASE = re.compile(
    rf"(?<![\w/+\-])(?P<count>a number of|{_HOW_MANY})(?P<words>(?: (?!{AMOUNT} |of |for |you )[\w/*+,'~\-]+){{0,16}}?)"
    r" tokens?\b"
)
_JOINED = re.compile(r"(?:^ ?|,? (?:and|or|and/or|plus|then) |, |\. )(?:up to |your choice of |either )?$")
_NAMED = re.compile(
    r"(?: with [a-z, ]+?)? named (.+?)(?= (?:with|attached|that|that's|and|for|equal|at|onto|instead|if)\b|,|$)"
)
_QUOTED_ABILITY = re.compile(r'\btokens?\b[^."]*(?:\. (?:it has|they have) [^."]*)?"(~ can[^"]*)"')
_AFTER_KEYWORD = r",? and |, | that| (?:for|named|where|under|if|unless|at|attached|equal|instead|onto|this)\b"
_NEXT_EFFECT = re.compile(r",? (?:then|and) (?:you|puts?|draws?|gains?|loses?|each|~|it) |, then | '")
_VARIES = re.compile(r"\bfor each\b|\bequal to\b|\bthat many times\b")
_AGAIN = re.compile(r"\bwhenever\b|\bat the beginning of\b|^(?![^:]*(?:sacrifice|exile|discard) ~)[^.]*:|^i+v?, i")
_CAST_AGAIN = re.compile(r"^(?:flashback|buyback|retrace|rebound|jump-start|\w*storm|replicate|escape|cipher)\b", re.M)

# Who "creates" a token. A controller is an opponent only where the token makes up for something taken from them.
_AN_OPPONENT = re.compile(r"(?:(?:opponent|other player)(?: who [^,]*)?|exiled card's owner) $")
_A_CONTROLLER = re.compile(r"(?:its|'s) controller $")
_TAKES = re.compile(r"\b(?:destroy|exile|counter) (?:up to \w+ |x )?(?:other )?target (?!.*\bcop[yi])")
_GIFT = re.compile(r"gift an? ")

# Keywords whose tokens are described only in reminder text. A group in the pattern is the amount.
_IMPLIED = {
    rf"\binvestigates?(?: (twice|that many|{AMOUNT}(?= times)))?": "clue",
    r"\bincubates? \w+(?: (twice|\w+(?= times)))?": "incubator",
    r"\bgift a treasure": "treasure",
    r"\bgift a food": "food",
    r"\bgift a tapped fish": "1/1 blue fish creature",
    r"\bgift an octopus": "8/8 blue octopus creature",
    r"\bamass(?:es)? ": "0/0 black army creature",
    r"^living weapon": "0/0 black phyrexian germ creature",
    r"^for mirrodin": "2/2 red rebel creature",
    r"^job select": "1/1 colorless hero creature",
    r"\bfabricate (\d)": "1/1 colorless servo artifact creature",
    r"\bafterlife (\d)": "1/1 white and black spirit creature with flying",
    r"\bmobilize (\d|x)": "1/1 red warrior creature",
    **{rf"(?:^|, ){keyword}\b": keyword for keyword in ("offspring", "embalm", "eternalize")},
    r"(?:^|, )(?:encore|squad|myriad)\b()": "~",
    r"(?:has|have|gains?) (?:embalm|eternalize|offspring)\b": "copy",
    r"(?:has|have|gains?) (?:encore|squad|myriad)\b()": "copy",
    rf"\bpopulate\b(?: (twice|{AMOUNT}(?= times)))?": "copy",
    # A copy of a permanent spell becomes a token.
    rf"\bcopy (?:target|that|each) {_PERMANENT_SPELL}": "copy",
    rf"\bcasts? [^,]*\b{_PERMANENT_SPELL}.*\bcopy (?:it|that spell)": "copy",
}
_ANY_IMPLIED = re.compile("|".join(_IMPLIED))
_ENDURES = re.compile(r"\bendures? (\d+|x)")


def tokens_made(text: str, card_name: str) -> tuple[Token, ...]:
    """The tokens that the text makes. One that several abilities make is listed once, with the largest count."""
    found: dict[tuple[Face, bool], Token] = {}
    for ability, heading, again in _abilities(text):
        for face, count, is_given in _in_ability(ability, card_name):
            if "same mode more than once" in heading:
                count = None
            token = Token(face, count, again or bool(_CAST_AGAIN.search(text)), is_given)
            if earlier := found.get((face, is_given)):
                token = Token(face, max(earlier.count, count, key=_size_of), True, is_given)
            found[face, is_given] = token
    if not found and _MAKES_SOME.search(text):
        return (Token(_UNREAD, None),)
    return tuple(found.values())


def with_own_copies(face: Face) -> Face:
    """Fill in the face's tokens that copy it: they take its numbers, as changed by a keyword such as embalm."""
    if not any(token.face in _OWN_COPIES.values() for token in face.tokens):
        return face
    copy = structs.replace(face, type_line=f"Token {face.type_line}", tokens=(), text="", variable_cost=False)
    copy = structs.replace(copy, forms=tuple(form for form in face.forms if form.cost is None))
    costless = structs.replace(copy, cost="", mana_value=0)
    copies = {
        _OWN_COPY: copy if face.is_permanent else _COPY,
        _OFFSPRING: structs.replace(copy, power="1", toughness="1", forms=(), varies=None),
        _EMBALMED: structs.replace(costless, colors="W"),
        _ETERNAL: structs.replace(costless, colors="B", power="4", toughness="4", forms=(), varies=None),
    }
    tokens = (structs.replace(token, face=copies.get(token.face, token.face)) for token in face.tokens)
    return structs.replace(face, tokens=tuple(tokens))


def _abilities(text: str) -> Iterator[tuple[str, str, bool]]:
    """Each line, the line that heads it if it is a mode, and whether it can be used again."""
    heading = ""
    for line in text.split("\n"):
        if not line.startswith(("•", "{p}")):
            heading = line
        yield line, heading, bool(_AGAIN.search(text_normalising.without_grants(heading)))
    yield from ((grant, "", True) for grant in text_normalising.grants(text))


def _size_of(count: Count) -> float:
    return count if isinstance(count, int) else float("inf")


def _in_ability(ability: str, card_name: str) -> Iterator[tuple[Face, Count, bool]]:
    """Each token, how many, and whether another player gets it."""
    last: Face | None = None
    quoted = [f"{text.rstrip('.,')}." for text in _QUOTED_ABILITY.findall(ability)]
    for sentence in text_normalising.sentences(ability):
        if re.search(r"\bput an? [\w/ ]*token[\w ]* into play", sentence):
            yield _UNREAD, None, False
        if _ANY_IMPLIED.search(sentence):
            yield from ((*made, bool(_GIFT.match(sentence))) for made in _implied(sentence))
        for size in _ENDURES.findall(sentence):
            yield _described(f"{size}/{size} white spirit creature", ""), 1, False
        if last and (more := re.search(rf"creates? ({_HOW_MANY}) of those tokens", sentence)):
            yield last, _count(more[1]), False
        for verb in _MAKES.finditer(sentence):
            each = bool(re.search(r"(?:^|[,:] |— |• |then )for each [^.]*, ", sentence[: verb.start()]))
            is_given = verb[0] == "creates" and _is_an_opponent(sentence[: verb.start()], ability)
            for last, count in _listed(sentence[verb.end() :], card_name, quoted):
                yield last, None if each else count, is_given


def _is_an_opponent(subject: str, ability: str) -> bool:
    return bool(_AN_OPPONENT.search(subject) or (_A_CONTROLLER.search(subject) and _TAKES.search(ability)))


def _implied(sentence: str) -> Iterator[tuple[Face, Count]]:
    for keyword, description in _IMPLIED.items():
        match = re.search(keyword, sentence)
        # "Whenever you investigate" makes nothing.
        if match and not re.search(r"\bwhenever (?:you|a player) $", sentence[: match.start()]):
            count = _count(match[1]) if match.lastindex else 1
            varies = re.search(r"for each [^.]*, (?:you )?$", sentence[: match.start()])
            varies = varies or re.match(r"(?: once)? for each", sentence[match.end() :])
            words, _, tail = description.partition(" with ")
            face = _COPY if words == "copy" else _OWN_COPIES.get(words) or _described(words, f" with {tail}")
            yield face, None if varies else count


def _listed(objects: str, card_name: str, quoted: Sequence[str]) -> Iterator[tuple[Face, Count]]:
    """The tokens that follow one "create"."""
    objects = re.split(r"\bcreates?\b", objects)[0]
    # "a clue, food, or treasure token" names three kinds of token.
    objects = re.sub(rf"\b({_ARTIFACTS})(?:,? or|,? and|,)(?: an?)? (?=[a-z, ]*tokens?)", r"\1 token, a ", objects)
    phrases = list(_PHRASE.finditer(objects))
    for index, phrase in enumerate(phrases):
        before = objects[: phrase.start()]
        tail = objects[phrase.end() : phrases[index + 1].start() if index + 1 < len(phrases) else None]
        if not _JOINED.search(before) or (index and "sacrifice" in before):
            continue
        count = _count(phrase["count"])
        if count != "X" and _VARIES.search(_NEXT_EFFECT.split(tail)[0]):
            count = None
        if re.match(r" (?:that's|that are|that is)(?: each)?(?: an?)? cop| cop(?:y|ies) of", tail):
            is_own = re.search(r"cop(?:y|ies) of ~(?!'|.*\bexcept\b)", tail)
            yield _OWN_COPY if is_own else _COPY, count
        elif set(phrase["words"].split()) - _NOT_SUBTYPES or "named" in tail:
            face = _described(phrase["words"], tail, quoted)
            own = re.match(r" ([^.\"]{2,50}), $", before) if not index and face.is_a("Legendary") else None
            own = own or _NAMED.match(tail)
            yield structs.replace(face, name=_titled(own[1], card_name)) if own else face, count


def _count(written: str) -> Count:
    if written == "x":
        return "X"
    return 2 if written == "twice" else text_normalising.amount(written)


def _described(description: str, tail: str, quoted: Sequence[str] = ()) -> Face:
    if description == " walker":
        description = "2/2 black zombie creature"
    size = re.search(SIZE, description)
    words = re.sub(SIZE, "", description).replace(",", " ").split()
    subtypes = " ".join(word.title() for word in words if word not in _NOT_SUBTYPES)
    kinds = [kind for kind in _CARD_TYPES if kind in words or (kind == "creature" and size)]
    if not set(kinds) - {"legendary", "snow"} and not re.fullmatch(rf"{_ARTIFACTS}|shard|.*role", subtypes.lower()):
        # A token that copies a card by name: the text does not say what it is.
        return Face(subtypes, "Token", missing=True)
    if not kinds:
        kinds = ["artifact" if re.fullmatch(_ARTIFACTS, subtypes.lower()) else "enchantment"]
    granted = re.search(r"\bwith ([a-z, ]*)", tail)
    keywords = [", ".join(re.split(_AFTER_KEYWORD, granted[1]))] if granted else []
    # A quoted ability follows its own token, and is blanked in `tail`, or stands in the next sentence.
    lines = [*keywords, *quoted] if '""' in tail or not re.search(r"(?:,|\band|\bor) $", tail) else keywords
    unsized = "*" if "creature" in kinds else None
    power, toughness = size.groups() if size else (unsized, unsized)
    abilities, evades = traits.abilities(lines), evasion(lines)
    crewed = (Form("crewed", power, toughness, abilities, evades),) if "vehicle" in words and size else ()
    return Face(
        # An Avatar token is renamed, since rule 201 in rules/tactics.toml lets no piece pass for the player's avatar.
        {"Avatar": "Avatar creature", "": kinds[-1].title()}.get(subtypes, subtypes),
        f"Token {' '.join(kinds).title()} — {subtypes}".rstrip("— "),
        colors=in_color_order({_COLOR_LETTERS[word] for word in words if word in _COLOR_LETTERS}),
        power=power and power.upper(),
        toughness=toughness and toughness.upper(),
        abilities=abilities,
        evasion=evades,
        forms=crewed,
        landwalk=traits.landwalk(keywords),
    )


def _titled(name: str, card_name: str) -> str:
    words = name.strip(", ").split()
    titled = (
        word if at and word in ("the", "of", "and") else word[0].upper() + word[1:] for at, word in enumerate(words)
    )
    return " ".join(titled).replace("~", card_name)
