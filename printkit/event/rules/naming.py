"""Finding a player by the first letters of their name."""

import re
from collections.abc import Iterable

from printkit.report import PrintkitError, alphabetical, did_you_mean, listed_briefly, quoted


def player_called(typed: str, names: Iterable[str], among: str = "in this event") -> str:
    """A whole name wins over the start of one, and that over the start of a later word, such as a surname."""
    words = {name: _words(name) for name in names}
    start = "".join(_words(typed))
    tails = {name: ["".join(own[at:]) for at in range(len(own))] or [""] for name, own in words.items()}
    found = [name for name in words if name.casefold() == typed.strip().casefold()]
    if start:
        found = (
            found
            or [name for name in words if tails[name][0] == start]
            or [name for name in words if tails[name][0].startswith(start)]
            or [name for name in words if start in tails[name]]
            or [name for name in words if any(tail.startswith(start) for tail in tails[name])]
        )
    if not found:
        remedy = did_you_mean(typed, words) or f" There are {listed_briefly(list(words))}."
        raise PrintkitError(f"Nobody {among} is called {quoted(typed)}.{remedy}")
    if len(found) > 1:
        candidates = listed_briefly(sorted(found, key=alphabetical), 20)
        raise PrintkitError(f"{quoted(typed)} fits {candidates}. Type more of the name.")
    return found[0]


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['’\u0300-\u036f]", "", alphabetical(name)))
