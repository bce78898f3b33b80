"""Name matching that ignores case, accents, apostrophes, spacing and slashes."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import IntEnum

_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe"})
_NOT_LETTERS = re.compile(r"[\W_]+")
# The characters that a wrong encoding spoils or leaves behind: accents, curly quotes, "?" and the old Æ ("ae").
_SPOILABLE = re.compile(r"(?:[^\x00-\x7f]|['?]|ae)+", re.IGNORECASE)
_TOKEN = re.compile(
    r"\btokens?\b(?! of| collector)|^(?:clue|food|treasure|blood|gold|map|powerstone|event ticket|morph creature)$"
    r"|^emblem\b|\bemblem$|\bart card\b|\bbooster$|\bchecklist\b|\b(?:substitute|helper) card\b",
    re.IGNORECASE,
)


class Match(IntEnum):
    """How a name was found, best first."""

    FULL = 0
    FRONT = 1
    OTHER_FACE = 2
    ALIAS = 3


def key(name: str) -> str:
    """The name's letters and digits alone, in lower case. Every source is indexed by this key."""
    return _NOT_LETTERS.sub("", _folded(name)) or ("_" if "_" in name else "")


def spelling(name: str) -> str:
    """A normalised name that keeps its spaces, unlike `key`, to tell Wasteland from Waste Land."""
    return " ".join(re.sub("['’‘`´]", "", re.sub("/+", " / ", _folded(name))).split())


def may_be_garbled(name: str) -> bool:
    return ("?" in name or not name.isascii()) and bool(re.search("[A-Za-z]", name))


def encoding_proof_key(name: str) -> str:
    """The part of a name that survives any wrong encoding: the same for Séance, SÃ©ance and S?ance."""
    return "".join(_SPOILABLE.sub("*", name).lower().split())


def known_as(faces: Sequence[str], foreign: Iterable[str] = ()) -> dict[str, Match]:
    """Every key that finds a card with these face names."""
    found = {key(name): Match.ALIAS for name in (*foreign, faces[0].split(" (")[0])}
    found |= {key(name): Match.OTHER_FACE for name in faces[1:]}
    found |= {key(faces[0]): Match.FRONT, key("".join(faces)): Match.FULL}
    found.pop("", None)
    return found


def looks_like_token(name: str) -> bool:
    """Whether a name that no source knows is a token or some other thing that collections list beside cards."""
    return bool(_TOKEN.search(name))


def _folded(name: str) -> str:
    if name.isascii():
        return name.lower()
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_LIGATURES))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
