"""What to say about names that no source knows."""

from collections.abc import Sequence
from pathlib import Path

from printkit.cards.library import Library
from printkit.common.remedies import Remedy, run
from printkit.common.report import PrintkitError, Problem, Report, listed, listed_briefly, quoted, suggesting
from printkit.decks.entries import Entry
from printkit.decks.line import stray_count

# The most names to suggest cards for. Each takes a search, and a file with more unknown names has another fault.
_MOST_SUGGESTED = 200
_FEW = 2
_IMPORT = run("To add card data with such names, {}.", "cards import", rest="FILE")
_FETCH = run("For a new card, {} first.", "cards sync")


def report_unknown(path: Path, unknown: Sequence[Entry], total: int, library: Library, *remedies: Remedy) -> None:
    """Report a problem for each name, or one for the file if most of its `total` lines are nothing like cards."""
    if _is_most(unknown, total):
        sample = unknown[:10]
        if 2 * sum(1 for entry in sample if library.is_nearly_a_card(entry.written)) < len(sample):
            library.report.problem(_mostly_unknown(unknown, total), path, unknown[0].line, [*remedies, _IMPORT])
            return
    for number, entry in enumerate(unknown):
        count, name = stray_count(entry.written) if entry.count == 1 else ("", entry.written)
        near = [f"{count} {each}".lstrip() for each in library.suggestions(name)] if number < _MOST_SUGGESTED else []
        cause, offered = f"Unknown card {quoted(entry.written)}.{suggesting(near)}", tuple[Remedy, ...]()
        if not (near and library.is_nearly_a_card(name)):
            cause += " It may be misspelt, or be another language's or edition's name. Write the English name."
            offered = (_FETCH, *remedies, _IMPORT)
        library.report.add(Problem(cause, str(path), entry.line, offered, entry.written, tuple(near)))


def set_aside_unknown(path: Path, unknown: Sequence[Entry], total: int, report: Report) -> None:
    """Note the unknown rows that a collection leaves out. If most of its rows are unknown, that is an error."""
    if _is_most(unknown, total):
        raise PrintkitError(_mostly_unknown(unknown, total), path, unknown[0].line, [_IMPORT])
    if unknown:
        names = listed_briefly(list(dict.fromkeys(quoted(entry.written) for entry in unknown)))
        what = "unknown card" if len(unknown) == 1 else f"{len(unknown):,} unknown rows"
        remedies = [run("To list them all, {}.", "deck", rest=str(path))] if len(unknown) > 1 else []
        report.note(f"Set aside {names}: {what}.", path, unknown[0].line, remedies)


def _is_most(unknown: Sequence[Entry], total: int) -> bool:
    return len(unknown) > _FEW and 2 * len(unknown) > total


def _mostly_unknown(unknown: Sequence[Entry], total: int) -> str:
    examples = listed(quoted(entry.written) for entry in unknown[:3])
    return (
        f"{len(unknown):,} of {total:,} names are unknown, such as {examples}. If this is a list of Magic cards, they "
        "are probably in another language, or the wrong column is called Name. Export it as text or CSV with English "
        "names."
    )
