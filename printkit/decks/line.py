"""One line that names a card. Every program writes a count and a name, and decorates them in its own way."""

import re
from typing import Literal, NamedTuple

from msgspec import Struct

from printkit.cards import names
from printkit.cards.card import Card
from printkit.cards.printings import printing_code
from printkit.decks.section_names import Place, is_token_set, place_named, section_named

_COUNT_FIRST = re.compile(
    r"(?:[x×] ?(?!-)|\((?=\d+\) ))?(-?\d+(?:[.,]\d+)*)(?:\)(?= )| ?[x×*](?= )|[x×](?=[A-Z]))?"
    r"(?: ?[-–:] |[ ;]+|, ?|\. |(?<=[x×])|(?=[^\x00-\xff]))(.+)",
    re.IGNORECASE,
)
_COUNT_MARKED_LAST = re.compile(
    r"(.*?\S)(?: [-–] | |(?=×)|(?<=\))(?=\*))(?:[(\[]?[x×*] ?(\d+)[)\]]?|[(\[]?(\d+) ?[x×][)\]]?)", re.IGNORECASE
)
_COUNT_IN_A_CELL = re.compile(r"(.*?\S) ?[,;\t] ?(\d+)")
_COUNT_BARE_LAST = re.compile(r"(.*?[^\s)\]#])(?:(?: [-–=]|:)? (\d{1,3})| [(\[](\d\d?)[)\]])")
# A count that a typo has made part of the name: "2O Mountain", "4Goldspan Dragon" or "Goldspan Dragon4".
_STRAY_COUNT = re.compile(
    r"(?:(?P<spaced>\d[\dOoIl]{1,2}|[Il]\d|\d\d?\w) |(?P<first>\d{1,3})[x×]?)(?P<after>[^\W\d].{2,})"
    r"|(?P<before>\D{3,}?)(?P<last>\d{1,3})"
)
_LIKE_DIGITS = str.maketrans("OoIl", "0011")
# A set before the name: Deckstats [2XM#310], XMage [DDF:25], Magic Workstation [7E].
_SET_FIRST = re.compile(r"^\[(\w*)[^\]]*\] *")
# Where the name ends: Forge |SET, Moxfield #tags and *F*, Archidekt [Category], `Category` and ^Label^, a mana
# cost or a price.
_DECORATION = re.compile(r"\|| #|#!| \*\w+[*:]| \[| \{| `| \^| <|(?: [-–])? \(?[$€£]\d")
# A set after the name: Arena and Moxfield (SET) 123a, TappedOut (SET:123).
_SET_LAST = re.compile(r" \((\w{0,12})[\w:#\-]{0,12}\)(?: [\w★†*+\-/]+)?(?: \(?(?:foil|f)\)?)?$", re.IGNORECASE)
# A printing: (SET) 123, (SET:123), [SET#123], or [SET] 123 after the name, in capitals to tell it from a category.
_PRINTING = re.compile(
    r"(?: ?\(|\[|\|| \[(?=[A-Z0-9]{2,6}[\]:#]))(?P<set>\w{2,6})\b(?:[:#](?P<inner>[\w★\-]+))?[)\]]?"
    r"(?: (?P<after>[\w★†\-]*\d[\w★†]*))?"
)
# A name followed by an explanation, such as "Shock: kills small blockers".
_EXPLANATION = re.compile(r"(?::| [-–—]) \S+ \S+.* [a-z]{4}")


class CardLine(NamedTuple):
    """The count, name and markings parsed from one line of a text decklist."""

    copies: str | None
    name: str
    # The place that the line's own markings give the card, such as *CMDR*.
    place: Place | None = None
    # Whether the card is from a token set, and whether the line marks it as a token.
    token_set: bool = False
    token_mark: bool = False
    printing: str = ""


class TextLine(Struct):
    """One line of a text decklist, and the kind of line that it is taken for."""

    number: int
    written: str
    # An "unsure" line has neither a count nor the look of a heading, and its neighbours decide.
    kind: Literal["blank", "comment", "title", "heading", "card", "prose", "unsure"]
    card: CardLine | None = None
    # The place that a heading opens. Any other heading is a category.
    place: Place | None = None
    # A Markdown heading's level, from 2 up. It is 0 for any other line, since a single # may start a comment.
    level: int = 0
    # Whether the line's kind was a guess, in which case the user is told how it was read.
    guessed: bool = False


def parse_line(line: str, counted: bool = True) -> CardLine:
    """Parse a card line. A number at either end is the count, unless `counted` is False and it is part of the name."""
    count, rest = _count_and_rest(line) if counted else (None, line)
    rest = " ".join(rest.split())
    set_first = _SET_FIRST.match(rest)
    if set_first:
        rest = rest[set_first.end() :] or rest
    end = _DECORATION.search(rest)
    name, decoration = (rest[: end.start()].strip(), rest[end.start() :]) if end else (rest, "")
    edition = set_first[1] if set_first else ""
    if set_last := _SET_LAST.search(name):
        name, edition = name[: set_last.start()], set_last[1]
    if name.startswith('"') and name.endswith('"') and "," in name:
        name = name[1:-1]
    if not (edition or decoration):
        return CardLine(count, name.removesuffix("+") or rest)
    printing = _printing(set_last[0] if set_last else set_first[0] if set_first else decoration)
    marked = edition.casefold() == "token" or bool(re.search(r"(?:\[|#!?|\*)token\b(?! \w)", decoration, re.I))
    place = _place(decoration) or (section_named(edition) if len(edition) > 5 else None)
    return CardLine(count, name.removesuffix("+") or rest, place, is_token_set(edition), marked, printing)


def _printing(written: str) -> str:
    found = _PRINTING.match(written)
    return printing_code(found["set"], found["inner"] or found["after"] or "") if found else ""


def _count_and_rest(line: str) -> tuple[str | None, str]:
    plain = " ".join(line.split())
    first = _COUNT_FIRST.fullmatch(plain)
    # In "1996 World Champion x2", the first number is part of the name.
    if first and not (len(first[1]) > 3 and _COUNT_MARKED_LAST.fullmatch(plain)):
        return first[1], first[2]
    if not re.search(r"\d ?[x×]?[)\]]?$", plain, re.IGNORECASE):
        return None, plain
    last = _COUNT_MARKED_LAST.fullmatch(plain) or _COUNT_IN_A_CELL.fullmatch(line)
    # After a set or a tag, a bare number is a collector number.
    if not last and (bare := _COUNT_BARE_LAST.fullmatch(plain)) and not _DECORATION.search(bare[1]):
        last = bare
    return (last[last.lastindex or 2], last[1]) if last else (None, plain)


def stray_count(name: str) -> tuple[str, str]:
    """The count that a typo has made part of a name (empty if there is none), and the name without it."""
    if not (found := _STRAY_COUNT.fullmatch(name)):
        return "", name
    digits = found["spaced"] or found["first"] or found["last"]
    return re.sub("[^0-9]", "", digits.translate(_LIKE_DIGITS)), found["after"] or found["before"]


def is_name_of(card: Card | None, text: str) -> bool:
    """Whether the whole text is one of the card's names, with nothing left over."""
    own = [card.name, *(face.name for face in card.faces)] if card else []
    return names.key(text) in map(names.key, own)


def is_prose(text: str) -> bool:
    words = len(text.split())
    return words > 7 or (words > 2 and text.endswith((".", "!", "?"))) or bool(_EXPLANATION.search(text))


def _place(decoration: str) -> Place | None:
    if re.search(r"\*CMDR\*|# ?!Commander\b", decoration, re.IGNORECASE):
        return "commander"
    if re.search(r"\*CMPN\*|# ?!Companion\b", decoration, re.IGNORECASE):
        return "companion"
    categories = re.search(r" \[([^\]]*)\]| `([^`]*)`", decoration)
    if not categories:
        return None
    labels = (categories[1] or categories[2] or "").split(",")
    titles = [label.split("{")[0] for label in labels]
    if section := next(filter(None, map(section_named, titles)), None):
        return section
    place = place_named(titles[0])
    # Archidekt marks a category that is outside the deck, whatever it is called.
    if "{nodeck}" in labels[0].casefold():
        return "extras" if place in ("tokens", "extras") else "maybeboard"
    return place if place == "tokens" or "display" in titles[0].casefold() else None
