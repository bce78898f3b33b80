"""Finding a player, a region or a card by the first letters of its name."""

import re
from collections.abc import Mapping
from typing import TypeVar

from printkit.common.report import PrintkitError, alphabetical, listed_briefly, quoted

T = TypeVar("T")


def one_named(typed: str, names: Mapping[T, str], titles: Mapping[T, str] | None = None) -> T | None:
    """The key of the one name that `typed` matches, or None. Several matches are an error that lists their `titles`."""
    found = all_named(typed, names)
    if len(found) > 1:
        candidates = listed_briefly(sorted(((titles or names)[each] for each in found), key=alphabetical), 20)
        raise PrintkitError(f"{quoted(typed)} fits {candidates}. Type more of the name.")
    return found[0] if found else None


def all_named(typed: str, names: Mapping[T, str]) -> list[T]:
    """The keys of the best matches: a whole name, else a name's start, else the start of a later word (a surname)."""
    whole = [each for each, name in names.items() if name == typed.strip()]
    whole = whole or [each for each, name in names.items() if name.casefold() == typed.strip().casefold()]
    if whole or not (start := "".join(_words(typed))):
        return whole
    tails = {each: _tails(name) for each, name in names.items()}
    return (
        [each for each, own in tails.items() if own[0] == start]
        or [each for each, own in tails.items() if own[0].startswith(start)]
        or [each for each, own in tails.items() if start in own]
        or [each for each, own in tails.items() if any(tail.startswith(start) for tail in own)]
    )


def _tails(name: str) -> list[str]:
    """The name from each of its words onwards, run together: "Ann Lee" gives "annlee" and "lee"."""
    words = _words(name)
    return ["".join(words[at:]) for at in range(len(words))] or [""]


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['’\u0300-\u036f]", "", alphabetical(name)))
