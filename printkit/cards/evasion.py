"""What limits who may block a creature, from its unconditional lines of normalised text (see text_normalising.py)."""

import re
from collections.abc import Iterator, Sequence

from printkit.cards import traits
from printkit.cards.card import EVASION

_LIMIT = re.compile(
    r"~ (?:[^.,:]* and )?can't (?:block or )?be blocked (except )?by ([^.]*?)(?: and (?:can't|must) .*)?"
)


def evasion(lines: Sequence[str]) -> tuple[str, ...]:
    """A creature's evasion: keywords first, then protection, landwalk, and limits such as "not blocked by walls"."""
    abilities = traits.abilities(lines)
    found = [name for name in EVASION if name in abilities]
    for keyword in traits.keywords(lines):
        if keyword.startswith("protection from "):
            qualities = re.split(r",? and from |, from ", keyword.removeprefix("protection from "))
            found += [f"protection from {quality}" for quality in qualities]
        elif re.fullmatch(r"(?:\w+ )?\w+walk", keyword) and keyword != "planeswalk":
            found.append(keyword)
    found += _limits(lines)
    return tuple(dict.fromkeys(found))


def _limits(lines: Sequence[str]) -> Iterator[str]:
    for sentence in traits.static_sentences(lines):
        if limit := _LIMIT.fullmatch(sentence.rstrip(".")):
            blockers = limit[2].replace("creatures with flying", "flyers").replace("creatures with ", "")
            yield f"{'blocked only' if limit[1] else 'not blocked'} by {blockers.replace('~', 'it')}"
        elif re.match(r"creatures with [^.]* can't block (?:~|it)\.", sentence):
            blockers = sentence.removeprefix("creatures with ").split(" can't block")[0]
            yield "not blocked by " + blockers.replace("~'s power", "its own")
