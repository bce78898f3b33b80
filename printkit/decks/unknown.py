"""What to say about names that no source knows."""

from collections.abc import Sequence
from pathlib import Path

from printkit.cards.library import Library
from printkit.decks.entries import Entry
from printkit.report import PrintkitError, Problem, Report, listed, listed_briefly, quoted, suggesting

# Suggestions take a search each, and a file with more unknown names than this has another fault.
_MOST_SUGGESTED = 200
_FEW = 2
_OTHER_NAMES = (
    'Write the English name, or add card data that has that name with "printkit cards import". '
    'For a new card, run "printkit cards sync".'
)


def report_unknown(path: Path, unknown: Sequence[Entry], total: int, library: Library, remedy: str = "") -> None:
    """A problem for each name; or one for the file, where most of its `total` lines are nothing like cards."""
    if _is_most(unknown, total):
        sample = unknown[:10]
        if 2 * sum(1 for entry in sample if library.is_nearly_a_card(entry.written)) < len(sample):
            library.report.problem(_mostly_unknown(unknown, total) + remedy, path, unknown[0].line)
            return
    for number, entry in enumerate(unknown):
        advice = f"It may be misspelt, or be another language's or edition's name. {_OTHER_NAMES}{remedy}"
        if near := library.suggestions(entry.written) if number < _MOST_SUGGESTED else []:
            question = suggesting(near).strip()
            advice = question if library.is_nearly_a_card(entry.written) else f"{question} {advice}"
        message = f"Unknown card {quoted(entry.written)}. {advice}"
        library.report.add(Problem(message, str(path), entry.line, written=entry.written, meant=tuple(near)))


def set_aside_unknown(path: Path, unknown: Sequence[Entry], total: int, report: Report) -> None:
    """A collection can spare a few rows, but not most of them."""
    if _is_most(unknown, total):
        raise PrintkitError(_mostly_unknown(unknown, total), path, unknown[0].line)
    if unknown:
        names = listed_briefly(list(dict.fromkeys(quoted(entry.written) for entry in unknown)))
        what = "unknown card" if len(unknown) == 1 else f'{len(unknown):,} unknown rows, which "printkit deck" lists'
        report.note(f"Set aside {names}: {what}.", path, unknown[0].line)


def _is_most(unknown: Sequence[Entry], total: int) -> bool:
    return len(unknown) > _FEW and 2 * len(unknown) > total


def _mostly_unknown(unknown: Sequence[Entry], total: int) -> str:
    examples = listed(quoted(entry.written) for entry in unknown[:3])
    return (
        f"{len(unknown):,} of {total:,} names are unknown, such as {examples}. If this is a list of Magic cards, they "
        "are probably in another language, or the wrong column is called Name. Export it as text or CSV with English "
        'names, or add card data in that language with "printkit cards import".'
    )
