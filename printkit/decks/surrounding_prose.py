"""Where a list begins and ends on a page that has prose round it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from printkit.cards.card import Card
from printkit.cards.library import Library
from printkit.decks.line import TextLine, is_name_of, is_prose
from printkit.decks.section_names import SECTIONS, is_category

# A lower-case word that suggests prose, since cards' names have capitals on all but their small words.
_COMMON_WORD = re.compile(r"(?<![\w'’-])[a-z]{3}(?<!the|and|for)[a-z]*")
_COMMENTARY = re.compile(
    r"(?:side ?board(?:ing)?|sb|match-?up|mulligan) (?:guide|plans?|notes|tips|strategy)|sideboarding|match-?ups"
    r"|mulligans|change ?log|(?:recent )?changes|cuts|(?:cards (?:I|we) )?cut|(?:sample|example|opening) hands?",
    re.IGNORECASE,
)


def mark_prose(lines: Sequence[TextLine], library: Library) -> None:
    """Mark as prose the lines from the nearest sentence at each end of the list outwards, even if they name cards."""
    for line in _commentary(lines):
        line.kind = "prose"
    doubtful = [line for line in lines if line.kind in ("card", "unsure") and line.card]
    if not any(is_prose(_wording(line)) for line in doubtful):
        return
    known = library.find_locally({line.card.name for line in doubtful if line.card})
    sentences = [line for line in doubtful if _is_sentence(line, known)]
    if not (listed := _surely_listed(lines, {line.number for line in sentences}, known)):
        return
    first = max((line.number for line in sentences if line.number < listed[0]), default=0)
    after = next((line for line in sentences if line.number > listed[-1]), None)
    last = _start_of_prose(lines[listed[-1] : after.number]) if after else len(lines) + 1
    for line in doubtful:
        if not first < line.number < last:
            line.kind = "prose"


def _commentary(lines: Sequence[TextLine]) -> Iterator[TextLine]:
    """The lines under a later heading such as "Sideboard guide", which name cards but are not part of the deck."""
    has_begun, opener = False, None
    for line in lines:
        is_marked = line.kind in ("heading", "comment", "unsure")
        if has_begun and is_marked and _COMMENTARY.fullmatch(line.written.strip("#/:* ")):
            opener = line
        elif opener and _ends(opener, line):
            opener = None
        has_begun = has_begun or line.kind == "card"
        if opener and line.kind in ("card", "unsure"):
            yield line


def _ends(opener: TextLine, line: TextLine) -> bool:
    if line.kind == "heading":
        return line.place in SECTIONS or is_category(line.written) or 0 < line.level <= opener.level
    # "Cuts" may be one category among the deck's own.
    return line.kind == "blank" and not opener.level and "cut" in opener.written.casefold()


def _wording(line: TextLine) -> str:
    return line.card.name if line.card and line.kind == "card" else line.written


def _is_sentence(line: TextLine, known: Mapping[str, Card | None]) -> bool:
    if line.card and is_name_of(known[line.card.name], line.card.name):
        return False
    return is_prose(_wording(line)) and (line.kind != "card" or bool(_COMMON_WORD.search(_wording(line))))


def _surely_listed(lines: Sequence[TextLine], sentences: set[int], known: Mapping[str, Card | None]) -> list[int]:
    """The numbers of the lines that are part of the list beyond doubt. Prose names cards that are listed already."""
    cards = {line.number: known[line.card.name] for line in lines if line.kind in ("card", "unsure") and line.card}
    counted = {line.number for line in lines if line.kind == "card" and line.card and _is_plain(line.card.copies)}
    has_counts = any(cards[number] for number in counted - sentences)
    listed: list[int] = []
    seen = set[Card | None]()
    # `follows_on` is whether a card on this line would directly follow the list or a section's heading.
    follows_on = is_section_empty = False
    for line in lines:
        if line.number not in cards or not line.card:
            if line.kind == "heading":
                is_section_empty = line.place in SECTIONS
            follows_on = is_section_empty
            continue
        card, is_sentence = cards[line.number], line.number in sentences
        if line.kind == "unsure" and card and card not in seen:
            opens_the_list = not listed and bool(cards.get(line.number + 1))
            is_listed = follows_on or (not has_counts and (opens_the_list or is_name_of(card, line.card.name)))
        elif line.kind == "unsure":
            is_listed = bool(card) and follows_on and not is_sentence
        elif line.number not in counted:
            is_listed = False
        elif card:
            is_listed = follows_on or not is_sentence or card not in seen
        else:
            is_listed = not is_sentence and (follows_on or not _COMMON_WORD.search(line.card.name))
        if is_listed:
            listed.append(line.number)
            seen.add(card)
            is_section_empty = False
        follows_on = is_listed or is_section_empty
    return listed


def _is_plain(count: str | None) -> bool:
    """Whether the count is digits alone, unlike a sideboard guide's "-2 Shock" and "+2 Duress"."""
    return (count or "1").isdecimal()


def _start_of_prose(lines: Sequence[TextLine]) -> int:
    """The line where the closing prose or its heading begins. `lines` run from the list's end to the first sentence."""
    heading = next((line for line in reversed(lines) if line.kind == "heading"), None)
    if heading and heading.place not in SECTIONS and not is_category(heading.written):
        return heading.number
    return lines[-1].number
