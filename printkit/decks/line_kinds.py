"""Classifying each line of a text list, with card lookups: a line that is a card's name is normally a card."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby, takewhile

from printkit.cards.card import Card
from printkit.cards.library import Library
from printkit.decks.line import CardLine, TextLine, is_name_of, is_prose, parse_line, stray_count
from printkit.decks.section_names import is_category, place_named, section_named
from printkit.decks.surrounding_prose import mark_prose
from printkit.decks.unheaded_sections import DECK_SIZES
from printkit.reading.cells import is_total, whole_number
from printkit.reading.markdown import is_rule, unmarked, without_bullets

_TITLE = re.compile(r"(?://|#)? *(?:(?:deck ?)?name|title) *[:=] *(.*)|(?:# *)?name +(.*)", re.IGNORECASE)
_METADATA = re.compile(
    r"layout \w+:|(?:author|creator|format|description|source|date|player|pilot|event|url|link)\s*[:=]|sep=.?$"
    r"|(?:price|budget|(?:avg\.?|average) [\w ]+)\s*[:=]|(?-i:by) \w"
    r"|https?://\S+$|(?:shared|exported|created|built|generated) (?:via|from|with|by|using|on) |\[/?deck\b.*\]$|!\[",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"//|#|>|;|<!--|[-=_*~]{2,}+(?! \w[^-=_*~]*$)|-- |\(.*\)$")
_LABELLED = re.compile(r"(?P<label>[^:]{2,30}?)(?: ?[:：]|(?P<dash> [-–—=] )) *(?P<rest>\S.*)")
_SIZE = re.compile(r"[(\[] ?(\d+)(?: cards?)? ?[)\]]$")
_VAGUE_COUNT = re.compile(r"(?P<count>\d+ ?(?:[-–/]|or|to) ?\d+|\d+[+?]|[~+]\d+)x? (?P<rest>.+)")
_COUNT_ALONE = re.compile(r"(\d{1,3}) ?[x×]?|[x×] ?(\d{1,3})")
# The most unsure lines to check for typos. Each takes a search, and so many are surely headings.
_MOST_SPELT = 50


def classify(written: Sequence[str], library: Library) -> list[TextLine]:
    # A spreadsheet pads its rows with separators, and may quote a whole line.
    plain = (re.sub(r'^"([^"]*)"$', r"\1", line.strip().lstrip(",\t ").rstrip(",;\t ")) for line in written)
    texts = _with_counts_joined([unmarked(text) for text in without_bullets(list(plain))], library)
    parsed = {text: parse_line(text) for text in texts if text}
    doubtful = {text: card for text, card in parsed.items() if _is_doubtful(text, card)}
    prefixed = (pattern.fullmatch(text) for text in doubtful for pattern in (_LABELLED, _VAGUE_COUNT))
    tails = (parse_line(found["rest"]).name for found in prefixed if found)
    known = library.find_locally({*doubtful, *(card.name for card in doubtful.values()), *tails})
    lines = [_by_itself(number, text, parsed.get(text), known) for number, text in enumerate(texts, 1)]
    _settle_sized(lines)
    mark_prose(lines, library)
    _settle_unsure(lines, known, library)
    return lines


def paragraphs(lines: Sequence[TextLine]) -> list[list[TextLine]]:
    return [list(run) for is_blank, run in groupby(lines, lambda line: line.kind == "blank") if not is_blank]


def _with_counts_joined(texts: list[str], library: Library) -> list[str]:
    """Join counts to names in a list copied from a web page, where every count is on the line above, or below."""
    counts = {at: found[1] or found[2] for at, text in enumerate(texts) if (found := _COUNT_ALONE.fullmatch(text))}
    if len(counts) < 2:
        return texts
    others = {at: parse_line(text) for at, text in enumerate(texts) if text and at not in counts}
    bare = {at: card.name for at, card in others.items() if not card.copies}
    known = library.find_locally(set(bare.values()))
    # If any card is left without a count, the numbers are something else, such as the sizes of sections.
    steps = [step for step in (1, -1) if all(at - step in counts for at, name in bare.items() if known[name])]
    if len(steps) != 1:
        return texts
    joined = list(texts)
    for at, count in counts.items():
        if (beside := at + steps[0]) in bare:
            joined[at], joined[beside] = f"# {count}", f"{count} {texts[beside]}"
    return joined


def _is_doubtful(text: str, card: CardLine) -> bool:
    """Whether the line needs a lookup to be told from a heading. A small count and then a name needs none."""
    plain = card.copies and len(card.copies) < 3 and text.startswith(card.copies)
    return not plain or bool(place_named(card.name)) or is_category(card.name)


def _by_itself(number: int, text: str, card: CardLine | None, known: Mapping[str, Card | None]) -> TextLine:
    if card is None:
        return TextLine(number, text, "blank")
    if text not in known:
        return TextLine(number, text, "card", card)
    marked = bool(_COMMENT.match(text)) or text.endswith((":", "：")) or bool(re.fullmatch(r"\[[^\]]*\]", text))
    if text.startswith("__") and known[card.name] and not is_rule(text):
        # Some cards' names begin with a blank.
        marked = False
    if is_name_of(known[text], text) and not _SIZE.search(text) and not marked and not is_rule(text):
        return TextLine(number, text, "unsure", parse_line(text, counted=False))
    if not marked and known[card.name] and (card.copies or not place_named(text) or card.name != text):
        return TextLine(number, text, "card" if card.copies else "unsure", card)
    if title := _TITLE.fullmatch(text):
        return TextLine(number, text, "title", CardLine(None, title[1] or title[2] or ""))
    if _METADATA.match(text) or is_rule(text) or is_total(text):
        return TextLine(number, text, "comment")
    if marked:
        return _marked(number, text)
    if (vague := _VAGUE_COUNT.fullmatch(text)) and known[(meant := parse_line(vague["rest"])).name]:
        # As a card, "2-3 Opt" is refused for its count. As a heading, it would be lost.
        return TextLine(number, text, "card", meant._replace(copies=vague["count"]))
    if labelled := _labelled(number, text, known):
        return labelled
    if place := place_named(text):
        return TextLine(number, text, "heading", place=place)
    if is_category(text):
        # "24 Lands" heads 24 lands, or else stands for them.
        return TextLine(number, text, "heading", card if card.copies and text.startswith(card.copies) else None)
    if card.copies and not text.startswith(card.copies) and not re.search(r"\d ?[x×]$|[x×*,;\t] ?\d+$", text, re.I):
        # The number in "Friday 12" or "Big things (7)" is no count.
        return TextLine(number, text, "unsure", card)
    return TextLine(number, text, "card" if card.copies else "unsure", card)


def _marked(number: int, text: str) -> TextLine:
    """Classify a line that is marked as a heading or a comment, as by "#", "//", brackets or a final colon."""
    level = len(text) - len(text.lstrip("#"))
    level = level if level > 1 else 0
    place = place_named(text)
    if place and (place != "notes" or level or not _COMMENT.match(text)):
        return TextLine(number, text, "heading", place=place, level=level)
    if re.fullmatch(r"\[[A-Za-z ]+\]", text) and not is_category(text):
        # Forge keeps such things as [metadata] and [Planes] beside the deck.
        return TextLine(number, text, "heading", place="notes" if text.casefold() == "[metadata]" else "extras")
    if level or is_category(text) or not _COMMENT.match(text):
        card = parse_line(text.rstrip(":："))
        counted = card.copies and text.startswith(card.copies) and not is_category(text)
        return TextLine(number, text, "card", card) if counted else TextLine(number, text, "heading", level=level)
    return TextLine(number, text, "comment")


def _labelled(number: int, text: str, known: Mapping[str, Card | None]) -> TextLine | None:
    """Classify a label and a card on one line, such as "SB: 3 Negate". None if the line is not of that form."""
    found = _LABELLED.fullmatch(text)
    if not found or re.fullmatch(r"\(?\d+(?: cards?)?\)?", found["rest"]):
        return None
    place, card = place_named(found["label"]), parse_line(found["rest"])
    if not (place or is_category(found["label"])) or (found["dash"] and not known.get(card.name)):
        return None
    if place == "notes":
        return TextLine(number, text, "comment")
    is_card = bool(known.get(card.name))
    if place == "main" and not card.copies and (not is_card or found["label"].casefold().startswith("deck")):
        return TextLine(number, text, "title", CardLine(None, found["rest"]), place, guessed=is_card)
    if place in ("commander", "companion") or found["label"].casefold() == "sb":
        return TextLine(number, text, "card", card._replace(place=place))
    return TextLine(number, text, "card", card, place)


def _settle_sized(lines: Sequence[TextLine]) -> None:
    """A line such as "Counterspell (3)" or "24 Lands" is a heading if so many cards follow it."""
    for at, line in enumerate(lines):
        sized = _SIZE.search(line.written) if line.kind in ("card", "unsure") else None
        if sized and line.card and line.card.copies == sized[1] and not line.written[0].isdigit():
            if _copies_after(lines, at) == int(sized[1]) or (line.kind == "unsure" and _copies_after(lines, at)):
                line.guessed = line.kind == "card"
                line.kind, line.card = "heading", None
        elif line.kind == "heading" and line.card:
            following = _copies_after(lines, at)
            if not following and not re.search(r"cards?|total", line.written, re.IGNORECASE):
                line.kind = "card"
            elif following:
                line.guessed = following != whole_number(line.card.copies or "") and "card" not in line.written.lower()


def _copies_after(lines: Sequence[TextLine], at: int) -> int:
    following = (lines[index] for index in range(at + 1, len(lines)))
    first = next((line for line in following if line.kind != "blank"), None)
    rest = takewhile(lambda line: line.kind in ("card", "unsure") and not _SIZE.search(line.written), following)
    if first is None or first.kind not in ("card", "unsure") or _SIZE.search(first.written):
        return 0
    return sum(whole_number(line.card.copies or "1") or 0 for line in (first, *rest) if line.card)


def _settle_unsure(lines: Sequence[TextLine], known: Mapping[str, Card | None], library: Library) -> None:
    def is_card(line: TextLine) -> bool:
        return bool(line.card and (known.get(line.written) or known.get(line.card.name)))

    unsure = [line for line in lines if line.kind == "unsure"]
    has_counts = any(line.kind == "card" for line in lines)
    blocks = paragraphs(lines)
    categories = _category_names(blocks, unsure, is_card) if has_counts else set()
    bare = [line for line in unsure if is_card(line) and line.number not in categories]
    # Where every other card has a count, a name without one may be the deck's.
    all_counted = has_counts and not bare
    opening = {line.number for block in blocks for line in takewhile(lambda line: line.kind != "card", block)}
    first = next((line for line in lines if line.kind in ("card", "unsure")), None)
    title = first if first and first.number < len(lines) and lines[first.number].kind != "unsure" else None
    last_card = max((line.number for line in lines if line.kind == "card" or line in bare[-1:]), default=0)
    sample = [line.card.name for line in lines if line.kind == "card" and line.card][:20]
    if unsure and not bare and not any(library.find_locally(sample).values()):
        # With no card in sight, this may be no decklist, and nothing in it is a heading.
        last_card = 0

    def heads_cards(line: TextLine) -> bool:
        if line.number >= last_card:
            return False
        return line.number in opening if all_counted else line is title and lines[line.number].kind != "card"

    def may_name_the_deck(line: TextLine) -> bool:
        """Whether the line may be a title: it stands apart, is half a split card ("Burn"), or recurs with a count."""
        card = known.get(line.written)
        is_half = card is not None and card.layout == "split" and "/" not in line.written
        return lines[line.number].kind in ("blank", "comment") or is_half or _is_counted_below(line, card, lines)

    for tried, line in enumerate(unsure):
        line.kind = "card"
        if line.number in categories:
            line.kind, line.guessed = "heading", True
        elif is_card(line):
            line.guessed = line is title and has_counts and len(bare) == 1 and may_name_the_deck(line)
            if line.guessed and not _completes_the_deck(line, known.get(line.written), lines):
                line.kind = "title"
        elif not last_card or (tried < _MOST_SPELT and _is_misspelt(line.card.name if line.card else "", library)):
            continue
        elif heads_cards(line) and (line is first or not (is_prose(line.written) and line.written.endswith("."))):
            line.kind, line.guessed = "heading", True
        elif is_prose(line.written):
            line.kind = "prose"


def _is_counted_below(bare: TextLine, card: Card | None, lines: Sequence[TextLine]) -> bool:
    return any(is_name_of(card, line.card.name) for line in lines[bare.number :] if line.kind == "card" and line.card)


def _completes_the_deck(bare: TextLine, card: Card | None, lines: Sequence[TextLine]) -> bool:
    """Whether the one name with no count, at the top, is a card after all: a commander, or the last of 60."""
    others = [line.card for line in lines[bare.number :] if line.kind == "card" and line.card]
    if any(line.place in ("commander", "companion") for line in lines[: bare.number]):
        return True
    if card and card.front.is_a("Legendary") and not _is_counted_below(bare, card, lines):
        return True
    return 1 + sum(whole_number(other.copies or "1") or 0 for other in others) in DECK_SIZES


def _is_misspelt(name: str, library: Library) -> bool:
    count, rest = stray_count(name)
    return library.is_nearly_a_card(name) or bool(count and library.find_locally([rest])[rest])


def _category_names(
    blocks: Sequence[Sequence[TextLine]], unsure: Sequence[TextLine], is_card: Callable[[TextLine], bool]
) -> set[int]:
    """The numbers of the lines that are Archidekt's category headings though they name cards, such as "Sacrifice"."""
    headed = [block[0] for block in blocks if len(block) > 1 and block[0].kind != "card" and block[1].kind == "card"]
    doubted = {line.number for line in headed if line.kind == "unsure" and is_card(line)}
    others = [line for line in headed if line.number not in doubted]
    if any(line.kind == "card" for block in blocks for line in block[:1]) or len(others) <= len(doubted):
        return set()
    in_the_same_style = [line for line in others if line.written[0].isalpha() and line.written[-1].isalpha()]
    if all(section_named(line.written) for line in in_the_same_style):
        return set()
    return doubted if all(line.number in doubted for line in unsure if is_card(line)) else set()
