"""A decklist whose names have been looked up."""

from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path

from msgspec import Struct

from printkit.cards import names
from printkit.cards.card import Card, write_in
from printkit.cards.library import Library
from printkit.decks.entries import Decklist, Entry, Section
from printkit.decks.read import read_decklist
from printkit.report import Report, counted, listed, quoted

MAIN: tuple[Section, ...] = ("main", "commander")
PLAYED: tuple[Section, ...] = (*MAIN, "companion", "sideboard")
# Suggestions take a search each, and a file with more unknown names than this has another fault.
_MOST_SUGGESTED = 200


class Line(Struct, frozen=True):
    entry: Entry
    card: Card | None


class Deck(Struct, frozen=True):
    path: Path
    title: str
    lines: tuple[Line, ...]

    def copies(self, sections: Collection[Section] = PLAYED) -> Counter[Card]:
        """Copies of each card, in the file's order. A companion that the sideboard repeats counts once."""
        sideboard = {line.card for line in self.lines if line.entry.section == "sideboard" and "sideboard" in sections}
        total: Counter[Card] = Counter()
        for line in self.lines:
            repeated = line.entry.section == "companion" and line.card in sideboard
            if line.card and line.entry.section in sections and not repeated:
                total[line.card] += line.entry.count
        return total

    def line_of(self, card: Card) -> int | None:
        return next((line.entry.line for line in self.lines if line.card == card), None)


def load_decks(paths: Iterable[Path], library: Library) -> dict[Path, Deck]:
    """Read every list, and look all their names up in one go. A file that cannot be read is a problem."""
    lists = []
    for path in dict.fromkeys(paths):
        with library.report.collecting():
            lists.append(read_decklist(path, library.report))
    entries = [entry for decklist in lists for entry in decklist.entries]
    found = library.find_locally({entry.written for entry in entries if entry.may_be_heading})
    found |= library.find(dict.fromkeys(entry.written for entry in entries if not entry.may_be_heading))
    decks = {}
    for decklist in lists:
        lines = []
        for entry in decklist.entries:
            if entry.may_be_heading and not found[entry.written] and not _nearly_a_card(entry, decklist, library):
                library.report.note(f"Read {quoted(entry.written)} as a heading.", decklist.path, entry.line)
            else:
                lines.append(Line(entry, found[entry.written]))
        decks[decklist.path] = Deck(decklist.path, decklist.title, tuple(lines))
    return decks


def _nearly_a_card(entry: Entry, decklist: Decklist, library: Library) -> bool:
    """A misspelt first card must not pass for a title, in a list that leaves out its counts of one."""
    from rapidfuzz import fuzz

    if entry.line + 1 not in {other.line for other in decklist.entries[:50]}:
        return False
    return any(
        fuzz.ratio(names.key(entry.written), names.key(name)) > 90 for name in library.suggestions(entry.written)
    )


def report_unknown(deck: Deck, lines: Iterable[Line], library: Library, remedy: str = "") -> None:
    for number, line in enumerate(lines):
        written = line.entry.written
        near = library.suggestions(written) if number < _MOST_SUGGESTED else []
        advice = f"Did you mean {listed(map(quoted, near), 'or')}?" if near else f"Check its spelling.{remedy}"
        library.report.problem(f"Unknown card {quoted(written)}. {advice}", deck.path, line.entry.line)


def for_play(deck: Deck, library: Library, allow_unknown: bool = False) -> Deck:
    """The deck less its maybeboard and tokens. Unknown names are problems, or write-in cards if allowed."""
    report = library.report
    lines = without_extras(deck, report)
    unknown = [line for line in lines if not line.card]
    if not allow_unknown:
        report_unknown(deck, unknown, library, ' For a new card, run "printkit cards sync" or use --allow-unknown.')
    else:
        for line in unknown:
            report.note(f"Nothing knows {quoted(line.entry.written)}: it is a write-in.", deck.path, line.entry.line)
        lines = [Line(line.entry, line.card or write_in(line.entry.written)) for line in lines]
    if not lines:
        report.problem("There is no card here to play with. Add some to the main deck.", deck.path)
    return Deck(deck.path, deck.title, tuple(lines))


def as_collection(deck: Deck, report: Report, built_decks: bool = False) -> Deck:
    """The cards that are owned. Tokens and unknown rows are set aside and listed."""
    return Deck(deck.path, deck.title, tuple(without_extras(deck, report, unknown_too=True)))


def report_missing_faces(decks: Iterable[Deck], report: Report) -> None:
    cards = (card for deck in decks for card in deck.copies() if card.layout != "unknown")
    if faces := list(dict.fromkeys(face.name for card in cards for face in card.faces if face.missing)):
        report.note(
            f"The card data is missing {counted(len(faces), 'face')}: {'; '.join(faces)}. "
            'They are printed with boxes to write in. "printkit cards sync" fetches them.'
        )


def without_extras(deck: Deck, report: Report, unknown_too: bool = False) -> list[Line]:
    """The lines less the maybeboard and what is not a deck card, each of which is reported."""
    kept, maybe = [], []
    for line in deck.lines:
        written = line.entry.written
        if line.entry.section == "maybeboard":
            maybe.append(line.entry)
        elif not line.card.playable if line.card else names.looks_like_token(written):
            report.note(f"Set aside {quoted(written)}: not a card for a deck.", deck.path, line.entry.line)
        elif unknown_too and not line.card:
            report.note(f"Set aside {quoted(written)}: unknown card.", deck.path, line.entry.line)
        else:
            kept.append(line)
    if maybe:
        size = counted(sum(entry.count for entry in maybe), "card")
        report.note(f"Left out the maybeboard, {size}: {'; '.join(entry.written for entry in maybe)}.", deck.path)
    return kept
