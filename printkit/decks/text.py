"""Text and Markdown decklists: which section each card is in."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from msgspec import structs

from printkit.cards.library import Library
from printkit.common import limits
from printkit.common.report import PrintkitError, quoted
from printkit.decks.entries import DecklistBuilder, Entry, Section
from printkit.decks.line import CardLine, TextLine
from printkit.decks.line_kinds import classify, paragraphs
from printkit.decks.section_names import EXTRAS_LEFT_OUT, TOKENS_LEFT_OUT, Place
from printkit.decks.unheaded_sections import DECK_SIZES, without_headings

# These places end at the first blank line or comment after their cards.
_BRIEF: tuple[Place, ...] = ("commander", "companion", "extras")
# The most cards in a command zone: two partners, each with a signature spell.
_MOST_COMMANDERS = 4


def read_lines(written: Sequence[str], decklist: DecklistBuilder, library: Library) -> list[Place]:
    """Enter the lines of a text list in the decklist builder. Returns the place that is open at each line."""
    for number, text in enumerate(written, 1):
        if len(text) > limits.LINE_LENGTH and not text.startswith("LAYOUT"):
            raise PrintkitError(f"The line length limit is {limits.LINE_LENGTH:,} characters.", decklist.path, number)
    lines = classify([text[: limits.LINE_LENGTH] for text in written], library)
    places = _places(lines)
    tokens = _tokens(lines, places, library)
    for line, place in zip(lines, places, strict=True):
        if line.kind == "card" and line.card and not (place == "notes" and _is_remark(line.card, library)):
            with decklist.report.collecting():
                _enter(line, line.card, place, line.number in tokens, decklist)
        elif line.kind in ("heading", "title"):
            decklist.heading(line.number, line.written)
            decklist.title = decklist.title or _title(line)
            if line.guessed:
                what = 'the title. If it is a card, put "1" before it' if line.kind == "title" else "a heading"
                decklist.report.note(f"Read {quoted(line.written)} as {what}.", decklist.path, line.number)
        elif line.kind == "prose" and place != "notes":
            decklist.leftover(line.number, line.written, "it reads as a remark, not a card")
        elif line.kind != "blank":
            decklist.comment(line.number, line.written)
    decklist.entries = [one for entry in decklist.entries for one in _partners(entry, library)]
    decklist.entries = _with_one_commander(decklist.entries, decklist)
    if blocks := _blocks(lines, decklist.entries):
        decklist.entries = without_headings(decklist.entries, blocks, library)
    decklist.deck_starts = _deck_starts(lines, decklist.entries)
    return places


def _deck_starts(lines: Sequence[TextLine], entries: Sequence[Entry]) -> list[int]:
    """The line where each deck starts: a "Deck" heading or title over a whole deck, or else a deck-sized run."""
    starts = [1, *(line.number for line in lines if line.kind == "title" or (line.place == "main" and not line.card))]
    sizes: dict[int, Counter[Section]] = {start: Counter() for start in starts}
    for entry in entries:
        sizes[starts[bisect_right(starts, entry.line) - 1]][entry.section] += entry.count
    headed = [at for at, size in sizes.items() if size["main"] >= DECK_SIZES[0] or (size["main"] and size["sideboard"])]
    main = {entry.line: entry.count for entry in entries if entry.section == "main"}
    if len(headed) > 1 or sum(main.values()) <= max(DECK_SIZES):
        return headed
    runs = {run[0].number: sum(main.get(line.number, 0) for line in run) for run in paragraphs(lines)}
    return [at for at, size in runs.items() if size in (60, 99, 100)]


def _title(line: TextLine) -> str:
    return line.card.name if line.kind == "title" and line.card else ""


def _is_remark(card: CardLine, library: Library) -> bool:
    """Under "Notes", a line is a card only with a count and a known name."""
    return not card.copies or not library.find_locally([card.name])[card.name]


def _enter(line: TextLine, card: CardLine, place: Place, token: bool, decklist: DecklistBuilder) -> None:
    place = card.place if card.place and card.place != "tokens" else place
    if token:
        decklist.leftover(line.number, line.written, TOKENS_LEFT_OUT)
    elif place == "extras":
        decklist.leftover(line.number, line.written, EXTRAS_LEFT_OUT)
    else:
        section: Section = "main" if place == "tokens" or place == "notes" else place
        count = decklist.count(card.copies or "1", line.number)
        decklist.card(Entry(line.number, count, card.name, section, card.token_set, printing=card.printing))
        if line.guessed:
            message = f"Read {quoted(line.written)} as one card. If it is the deck's name, put # before it."
            decklist.report.note(message, decklist.path, line.number)


def _places(lines: Sequence[TextLine]) -> list[Place]:
    """The place that is open at each line."""
    places: list[Place] = []
    place: Place = "main"
    opener = lines[0]
    filled = divided = main_named = False
    for before, line in zip([None, *lines], lines, strict=False):
        if line.place:
            place, opener, filled, divided = line.place, line, False, False
            main_named = main_named or place == "main"
        elif line.kind == "heading":
            if line.level and opener.level:
                ends = line.level <= opener.level
            else:
                # A category heading ends a section that looks like just another category, but not one with subheadings.
                apart = before is not None and before.kind == "blank"
                ends = filled and apart and not divided and not main_named and _alike(line, opener)
            divided = divided or not filled
            if ends or place == "notes" or (filled and place in (*_BRIEF, "tokens")):
                place = "main"
        elif place == "notes":
            if line.kind == "blank" and not opener.level and opener is not before:
                place = "main"
        elif line.kind in ("blank", "comment") and filled and place in _BRIEF and not opener.written.startswith("["):
            place = "main"
        filled = filled or line.kind == "card"
        places.append(place)
    return places


def _alike(one: TextLine, other: TextLine) -> bool:
    """Whether two headings are marked in the same way. "SIDEBOARD:" outranks "Creatures"."""
    marks = [(re.sub(r"[\w ()]", "", line.written), line.written.isupper()) for line in (one, other)]
    return marks[0] == marks[1]


def _tokens(lines: Sequence[TextLine], places: Sequence[Place], library: Library) -> set[int]:
    """The numbers of the lines that are tokens. "Tokens" may also head the real cards that make tokens."""
    cards = {line.number: line.card for line in lines if line.kind == "card" and line.card}
    tagged = [number for number, card in cards.items() if card.place == "tokens"]
    headed = groupby(lines, lambda line: places[line.number - 1] == "tokens" and line.kind != "blank")
    blocks = [[line.number for line in block if line.number in cards] for under, block in headed if under]
    found = library.find_locally({cards[number].name for block in (tagged, *blocks) for number in block})
    tokens = {number for number, card in cards.items() if card.token_mark}
    for block in (*([number] for number in tagged), *blocks):
        others = [number for number in block if not (card := found[cards[number].name]) or not card.playable]
        weighed = [number for number in block if cards[number].copies] or block
        tokens.update(block if 2 * len({*others} & {*weighed}) >= len(weighed) else others)
    return tokens


def _partners(entry: Entry, library: Library) -> list[Entry]:
    """Split an entry that names two commanders on one line. Two faces of one card are not split."""
    if entry.section != "commander":
        return [entry]
    for joint in re.finditer(r" (?:[&+]|//?|and) |; ", entry.written):
        pair = entry.written[: joint.start()], entry.written[joint.end() :]
        cards = library.find_locally(pair).values()
        if len({card.name for card in cards if card and card.playable and card.front.is_a("Legendary")}) == 2:
            return [structs.replace(entry, written=name) for name in pair]
    return [entry]


def _with_one_commander(entries: list[Entry], decklist: DecklistBuilder) -> list[Entry]:
    """Where a whole deck is under a "Commander" heading, move all but its first entry to the main deck."""
    commanders = [entry for entry in entries if entry.section == "commander"]
    if sum(entry.count for entry in commanders) <= _MOST_COMMANDERS or any(e.section == "main" for e in entries):
        return entries
    first, *rest = commanders
    message = f"Only {quoted(first.written)} is read as a commander. For two, leave a blank line after them."
    decklist.report.note(message, decklist.path, first.line)
    moved = {entry.line for entry in rest}
    return [structs.replace(entry, section="main") if entry.line in moved else entry for entry in entries]


def _blocks(lines: Sequence[TextLine], entries: Sequence[Entry]) -> list[list[Entry]]:
    """The main deck's runs of cards, if only blank lines separate them. Otherwise an empty list."""
    main = {entry.line: entry for entry in entries if entry.section == "main"}
    if not main or any(entry.section == "sideboard" for entry in entries):
        return []
    between = lines[min(main) : max(main)]
    if any(line.place == "sideboard" for line in lines) or any(line.kind == "heading" for line in between):
        return []
    runs = [run for run in paragraphs(lines[min(main) - 1 :]) if any(line.number in main for line in run)]
    if any(run[0].kind == "comment" for run in runs):
        return []
    return [[main[line.number] for line in run if line.number in main] for run in runs]
