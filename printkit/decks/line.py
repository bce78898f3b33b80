"""One line of a text decklist. Every program writes a count and a name, and decorates them in its own way."""

import re
from typing import NamedTuple

from printkit.decks.entries import Section, section_named

_BULLET = re.compile(r"^[-*•] +")
_SIDEBOARD = re.compile(r"^SB: *", re.IGNORECASE)
_COUNT_FIRST = re.compile(
    r"(?:[x×] ?)?(-?\d+(?:[.,]\d+)*)(?: ?[x×](?= )|x(?=[A-Z]))?(?:[ ;]+|, ?|\. |(?<=x))(.+)", re.I
)
_COUNT_LAST = re.compile(r"(.+?)(?: +[x×] ?| ?[,;\t] ?)(\d+)", re.IGNORECASE)
# Deckstats [2XM#310], XMage [DDF:25], Magic Workstation [7E].
_SET_FIRST = re.compile(r"^\[[^\]]*\] *")
# Where the name ends: Forge |SET, Moxfield #tags and *F*, Archidekt [Category], `Category` and ^Label^.
_DECORATION = re.compile(r"\|| #|#!| \*\w+[*:]| \[| `| \^| <")
# Arena and Moxfield (SET) 123a, TappedOut (SET:123).
_SET_LAST = re.compile(r" \([\w:#\-]{0,12}\)(?: [\w★†*+\-/]+)?(?: \(?(?:foil|f)\)?)?$", re.IGNORECASE)


class CardLine(NamedTuple):
    copies: str | None
    name: str
    section: Section | None


def parse_line(line: str) -> CardLine:
    line, sideboard = _SIDEBOARD.subn("", _BULLET.sub("", line))
    count = None
    if first := _COUNT_FIRST.fullmatch(" ".join(line.split())):
        count, line = first.groups()
    elif last := _COUNT_LAST.fullmatch(line):
        line, count = last.groups()
    line = _SET_FIRST.sub("", " ".join(line.split())) or line
    end = _DECORATION.search(line)
    name, decoration = (line[: end.start()], line[end.start() :]) if end else (line, "")
    name = _SET_LAST.sub("", name.strip())
    if name.startswith('"') and name.endswith('"') and "," in name:
        name = name[1:-1]
    return CardLine(count, name.removesuffix("+") or line, "sideboard" if sideboard else _marked(decoration))


def _marked(decoration: str) -> Section | None:
    if re.search(r"\*CMDR\*|# ?!Commander\b", decoration, re.IGNORECASE):
        return "commander"
    if re.search(r"\*CMPN\*|# ?!Companion\b", decoration, re.IGNORECASE):
        return "companion"
    categories = re.search(r" \[([^\]]*)\]| `([^`]*)`", decoration)
    if not categories:
        return None
    labels = (categories[1] or categories[2] or "").split(",")
    named = (section_named(label.split("{")[0]) for label in labels)
    # Archidekt marks a category that is outside the deck, whatever it is called.
    return next(filter(None, named), "maybeboard" if "{nodeck}" in labels[0].casefold() else None)
