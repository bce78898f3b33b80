"""A decklist whose names have been looked up."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from msgspec import Struct, structs

from printkit.cards import names
from printkit.cards.card import Card, write_in
from printkit.cards.library import Library
from printkit.common.remedies import run, set_key
from printkit.common.report import Report, counted, listed_briefly, quoted
from printkit.decks.entries import Entry, OtherLine, Section
from printkit.decks.read import read_decklist
from printkit.decks.unknown_names import report_unknown, set_aside_unknown
from printkit.reading.files import Files

MAIN: tuple[Section, ...] = ("main", "commander")
PLAYED: tuple[Section, ...] = (*MAIN, "companion", "sideboard")


class DeckLine(Struct, frozen=True):
    entry: Entry
    card: Card | None

    @property
    def not_for_decks(self) -> str:
        """What the line names, such as "a token", if that goes in no deck. Empty otherwise."""
        if self.card:
            return self.card.not_for_decks
        if self.entry.token:
            return "a token"
        return "a token or insert" if names.looks_like_token(self.entry.written) else ""


class Deck(Struct, frozen=True):
    path: Path
    title: str
    lines: tuple[DeckLine, ...]
    other_lines: tuple[OtherLine, ...] = ()
    # The line that each deck in the file begins on.
    starts: tuple[int, ...] = ()

    def copies(self, sections: Collection[Section] = PLAYED) -> Counter[Card]:
        """Copies of each card, in the file's order. A companion that the sideboard repeats counts once."""
        lines = [line for line in self.lines if line.entry.section in sections]
        sideboard = {line.card for line in lines if line.entry.section == "sideboard"}
        total: dict[Card, int] = {}
        for line in lines:
            if line.card and not (line.entry.section == "companion" and line.card in sideboard):
                total[line.card] = total.get(line.card, 0) + line.entry.count
        return Counter(total)

    def line_of(self, card: Card) -> int | None:
        return next((line.entry.line for line in self.lines if line.card == card), None)


def load_decks(paths: Iterable[Path], files: Files, library: Library, with_text: bool = False) -> dict[Path, Deck]:
    """Read every list, and look all their names up in one go. A file that cannot be read is a problem."""
    lists = []
    for path in dict.fromkeys(paths):
        with library.report.collecting():
            lists.append(read_decklist(path, files, library))
    written = dict.fromkeys(entry.written for decklist in lists for entry in decklist.entries if not entry.token)
    found = library.find(written, with_text)
    decks = {}
    for decklist in lists:
        lines = [DeckLine(entry, None if entry.token else found[entry.written]) for entry in decklist.entries]
        if decklist.is_table:
            lines = [_as_token(line, library) for line in lines]
        decks[decklist.path] = Deck(
            decklist.path, decklist.title, tuple(lines), decklist.other_lines, decklist.deck_starts
        )
    return decks


def _as_token(line: DeckLine, library: Library) -> DeckLine:
    """Mark a table's unknown name as a token if a token has it. In typed lists, "Angel" is more likely half a name."""
    if line.card or line.not_for_decks or not library.is_token_name(line.entry.written):
        return line
    return DeckLine(structs.replace(line.entry, token=True), None)


def report_several_decks(deck: Deck, report: Report) -> None:
    """Report a file that holds several decks. A collection may hold many, but nobody plays two at once."""
    if len(deck.starts) > 1:
        many = "two" if len(deck.starts) == 2 else f"{len(deck.starts):,}"
        message = f"This file holds {many} decks, and the second begins here. Save each as a file of its own."
        report.problem(message, deck.path, deck.starts[1])


def for_play(deck: Deck, library: Library, allow_unknown: bool = False) -> Deck:
    """The deck less its maybeboard and tokens. Unknown names are problems, or write-in cards if allowed."""
    report = library.report
    report_several_decks(deck, report)
    lines = without_extras(deck, report)
    unknown = []
    for at, line in enumerate(lines):
        if not line.card and (allow_unknown or names.spelling(line.entry.written) in library.write_ins):
            report.note(f"Nothing knows {quoted(line.entry.written)}: it is a write-in.", deck.path, line.entry.line)
            lines[at] = DeckLine(line.entry, write_in(line.entry.written))
        elif not line.card:
            unknown.append(line.entry)
    remedy = set_key("A build with {} prints a write-in card.", "allow_unknown", True)
    report_unknown(deck.path, unknown, len(lines), library, remedy)
    if not lines:
        report.problem("There is no card here to play with. Add some to the main deck.", deck.path)
    return structs.replace(deck, lines=tuple(lines))


def as_collection(deck: Deck, report: Report, built_decks: bool = False) -> Deck:
    """The cards that are owned and free to deal. The rest are counted in notes."""
    lines = without_extras(deck, report)
    if wanted := [line for line in lines if line.entry.elsewhere == "wish list"]:
        report.note(f"Left out {_size(wanted)} on wish lists, as not owned.", deck.path)
    built = [line for line in lines if line.entry.elsewhere == "built deck"]
    if built and not built_decks:
        report.note(f"Left out {_size(built)} in built decks. To deal them, set deal.built_decks = true.", deck.path)
    free = [line for line in lines if line.entry.elsewhere in (None, "built deck" if built_decks else None)]
    set_aside_unknown(deck.path, [line.entry for line in free if not line.card], len(free), report)
    return structs.replace(deck, lines=tuple(line for line in free if line.card))


def report_missing_faces(decks: Iterable[Deck], report: Report) -> None:
    cards = (card for deck in decks for card in deck.copies() if card.layout != "unknown")
    if faces := list(dict.fromkeys(face.name for card in cards for face in card.faces if face.missing)):
        report.note(
            f"The card data is missing {counted(len(faces), 'face')}: {'; '.join(faces)}. "
            "They are printed with boxes to write in.",
            remedies=[run("To fetch them, {}.", "cards sync")],
        )


def without_extras(deck: Deck, report: Report) -> list[DeckLine]:
    """The lines less the maybeboard and what is not a deck card, each of which is reported."""
    kept, maybe = [], []
    extras: dict[str, list[Entry]] = {}
    for line in deck.lines:
        if line.entry.section == "maybeboard":
            maybe.append(line)
        elif line.not_for_decks:
            extras.setdefault(line.not_for_decks, []).append(line.entry)
        else:
            kept.append(line)
    for kind, entries in extras.items():
        written = list(dict.fromkeys(quoted(entry.written) for entry in entries))
        what = kind if len(written) == 1 else f"each is {kind}"
        report.note(f"Set aside {listed_briefly(written)}: {what}, not a card for a deck.", deck.path, entries[0].line)
    if maybe:
        report.note(
            f"Left out the maybeboard, {_size(maybe)}: {'; '.join(line.entry.written for line in maybe)}.", deck.path
        )
    return kept


def _size(lines: Sequence[DeckLine]) -> str:
    return counted(sum(line.entry.count for line in lines), "card")
