"""The tokens that a card makes, from its regular rules text (see wording.py)."""

import re
import string

from printkit.cards import traits
from printkit.cards.card import COLOR_NAMES, Face, in_color_order

_COLOR_LETTERS = {name: letter for letter, name in COLOR_NAMES.items()}
_CARD_TYPES = ("legendary", "snow", "enchantment", "artifact", "land", "creature")
_ARTIFACTS = "treasure|food|clue|blood|gold|map|powerstone|junk|lander|mutagen|incubator"

_CREATURE = re.compile(
    r"(?<![+\-\w])([\dx*]{1,2})/([\dx*]{1,2}) ([a-z,' \-]{0,80}?)creature tokens?([^.]{0,160}?)(?=\.|\d/\d|$)",
    re.MULTILINE,
)
# A token whose size is given by a quoted ability.
_UNSIZED = re.compile(r"creates? (?:a|an|two) ((?:white|blue|black|red|green|colorless)[a-z' ]{0,60}?)creature tokens?")
_NAMED = re.compile(rf"\b({_ARTIFACTS}|shard|walker|role)(?: artifact)? tokens?")
_OWN_NAME = re.compile(r"\b(artifact|enchantment|land) tokens? named ([\w' ]+?)(?= with| attached| that| and|[.,])")
_ARTIFACT_LIST = re.compile(rf"\b({_ARTIFACTS})(?=(?:, | or | and )[a-z, ]*tokens?)")

# Keywords whose tokens are described only in reminder text.
_IMPLIED = {
    r"\binvestigates?\b": "clue token",
    r"\bincubates? ": "incubator token",
    r"\bgift a treasure": "treasure token",
    r"\bgift a food": "food token",
    r"\bgift a tapped fish": "1/1 blue fish creature token",
    r"\bamass(?:es)? ": "0/0 black army creature token",
    r"^living weapon": "0/0 black phyrexian germ creature token",
    r"^for mirrodin": "2/2 red rebel creature token",
    r"^job select": "1/1 colorless hero creature token",
    r"\bfabricate \d": "1/1 colorless servo artifact creature token",
    r"\bafterlife \d": "1/1 white and black spirit creature token with flying",
    r"\bmobilize [\dx]": "1/1 red warrior creature token",
    r"\bendures? [\dx]": "x/x white spirit creature token",
    r"\bwalker tokens?": "2/2 black zombie creature token",
}
_COPY = re.compile(
    r"tokens? that(?:'s| are)(?: each)? (?:a )?cop(?:y|ies)|^(?:embalm|eternalize|offspring|encore|squad) |\bmyriad\b",
    re.MULTILINE,
)
_ANY_IMPLIED = re.compile("|".join(_IMPLIED), re.MULTILINE)


def tokens_made(text: str) -> tuple[Face, ...]:
    # A token named before any "create" is one that the card counts or sacrifices.
    made = [line[verb.end() :] for line in text.split("\n") if (verb := re.search(r"\bcreates?\b", line))]
    if _ANY_IMPLIED.search(text):
        made += [token for keyword, token in _IMPLIED.items() if re.search(keyword, text, re.MULTILINE)]
    described = "\n".join(made)
    found = [_creature(*match) for match in _CREATURE.findall(described)]
    found += [_creature("*", "*", words, "") for words in _UNSIZED.findall(text)]
    for name in _NAMED.findall(described) + _ARTIFACT_LIST.findall(described):
        if name != "walker":
            kind = {"shard": "Enchantment — Shard", "role": "Enchantment — Aura Role"}.get(name)
            found.append(Face(name.title(), f"Token {kind or 'Artifact — ' + name.title()}"))
    for kind, name in _OWN_NAME.findall(described):
        found.append(Face(string.capwords(name), f"Token {kind.title()}"))
    if _COPY.search(text):
        found.append(Face("Copy", "Token", missing=True))
    return tuple(dict.fromkeys(found))


def _creature(power: str, toughness: str, description: str, tail: str) -> Face:
    words = description.replace(",", " ").split()
    subtypes = " ".join(
        word.title() for word in words if word not in (*_COLOR_LETTERS, *_CARD_TYPES, "and", "colorless", "tapped")
    )
    types = " ".join(kind.title() for kind in _CARD_TYPES if kind in words or kind == "creature")
    granted = re.search(r"\bwith ([a-z, ]*)", tail)
    keywords = [", ".join(re.split(r",? and |, | for | that| named | where | under ", granted[1]))] if granted else []
    return Face(
        subtypes or "Creature",
        f"Token {types} — {subtypes}".rstrip("— "),
        colors=in_color_order({_COLOR_LETTERS[word] for word in words if word in _COLOR_LETTERS}),
        power=power.upper(),
        toughness=toughness.upper(),
        abilities=traits.abilities(keywords + ["~ can't block."] * tail.endswith("\"~ can't block")),
        landwalk=traits.landwalk(keywords),
    )
