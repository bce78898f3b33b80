"""The `deck` and `stats` commands, which show what printkit reads from a decklist."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from printkit.cli.terminal import TerminalReport, json_option, offline_option, print_json, say, table

if TYPE_CHECKING:
    from printkit.cards.library import Library
    from printkit.decks.deck import Deck, DeckLine

_FILE = click.Path(path_type=Path, allow_dash=True, readable=False)


def _look_up(path: Path, offline: bool) -> tuple[Deck, Library]:
    from printkit.cards.library import Library
    from printkit.decks.deck import load_decks
    from printkit.reading.files import Files

    library = Library(TerminalReport(), offline)
    decks = load_decks([path], Files(), library)
    if path not in decks:
        library.report.stop_if_problems()
    return decks[path], library


@click.command()
@click.argument("file", type=_FILE)
@click.option("--all", "every_line", is_flag=True, help="Also show the headings, comments and leftovers.")
@json_option
@offline_option
def deck(file: Path, every_line: bool, as_json: bool, offline: bool) -> None:
    """Show what was read from a decklist or collection. FILE may be - for standard input.

    \b
    Example:
      printkit deck moxfield-export.csv
    """
    from printkit.decks.deck import report_several_decks, without_extras
    from printkit.decks.unknown_names import report_unknown

    found, library = _look_up(file, offline)
    if as_json:
        others = [
            {"line": other.line, "kind": other.kind, "written": other.written, "why": other.why or None}
            for other in found.other_lines
        ]
        print_json({"entries": list(map(_entry_facts, found.lines)), "other_lines": others})
    else:
        _show_lines(found, every_line)
    report_several_decks(found, library.report)
    lines = without_extras(found, library.report)
    report_unknown(file, [line.entry for line in lines if not line.card], len(lines), library)
    library.report.stop_if_problems()


def _entry_facts(line: DeckLine) -> dict[str, object]:
    entry = line.entry
    facts: dict[str, object] = {"line": entry.line, "count": entry.count, "written": entry.written}
    facts |= {"card": line.card.name if line.card else None, "section": entry.section}
    return facts | {key: value for key, value in (("set_aside", line.not_for_decks), ("in", entry.elsewhere)) if value}


def _show_lines(deck: Deck, every_line: bool) -> None:
    rows: list[tuple[int, int | str, str, str]] = []
    totals: Counter[str] = Counter()
    for line in deck.lines:
        entry = line.entry
        where = "set aside" if line.not_for_decks else entry.elsewhere or entry.section
        remark = line.not_for_decks or ("" if line.card else "unknown")
        name = line.card.name if line.card else entry.written
        rows.append((entry.line, entry.count, where, f"{name} ({remark})" if remark else name))
        totals[where] += entry.count
    if every_line:
        rows += [(other.line, "", other.kind, other.written[:80]) for other in deck.other_lines]
    click.echo(table(("Line", "Count", "Section", "Card"), sorted(rows, key=lambda row: row[0]), right=(0, 1)))
    say(", ".join(f"{where} {count:,}" for where, count in totals.items()))


@click.command()
@click.argument("file", metavar="DECK", type=_FILE)
@json_option
@offline_option
@click.option("--allow-unknown", is_flag=True, help="List unknown names as missing, and go on.")
def stats(file: Path, as_json: bool, offline: bool, allow_unknown: bool) -> None:
    """Show a deck's Tactics numbers.

    \b
    Example:
      printkit stats my-deck.txt
    """
    from printkit.decks.deck import for_play, report_missing_faces
    from printkit.variants.tactics import stats_report as numbers

    found, library = _look_up(file, offline)
    played = for_play(found, library, allow_unknown)
    library.report.stop_if_problems()
    report_missing_faces([played], library.report)
    if as_json:
        print_json(numbers.as_json(played.copies()))
    else:
        click.echo(table(numbers.HEADER, numbers.as_rows(played.copies()), right=numbers.NUMERIC))
