"""deck and stats."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from printkit.cli.terminal import TerminalReport, json_option, offline_option, print_json, say, table

if TYPE_CHECKING:
    from printkit.cards.library import Library
    from printkit.decks.deck import Deck

_FILE = click.Path(path_type=Path, allow_dash=True, readable=False)


def _look_up(path: Path, offline: bool) -> tuple[Deck, Library]:
    from printkit.cards.library import Library
    from printkit.decks.deck import load_decks

    library = Library(TerminalReport(), offline)
    decks = load_decks([path], library)
    if path not in decks:
        library.report.stop_if_problems()
    return decks[path], library


@click.command()
@click.argument("file", type=_FILE)
@json_option
@offline_option
def deck(file: Path, as_json: bool, offline: bool) -> None:
    """Show what was read from a decklist or collection. FILE may be - for standard input.

    \b
    Example:
      printkit deck moxfield-export.csv
    """
    from collections import Counter

    from printkit.decks.deck import report_unknown, without_extras

    found, library = _look_up(file, offline)
    keys = ("line", "count", "written", "card", "section")
    rows = [
        (
            line.entry.line,
            line.entry.count,
            line.entry.written,
            line.card.name if line.card else None,
            line.entry.section,
        )
        for line in found.lines
    ]
    if as_json:
        print_json({"entries": [dict(zip(keys, row, strict=True)) for row in rows]})
    else:
        shown = [(line, count, section, card or f"{written} (unknown)") for line, count, written, card, section in rows]
        click.echo(table(("Line", "Count", "Section", "Card"), shown, right=(0, 1)))
        totals: Counter[str] = Counter()
        for _, count, _, _, section in rows:
            totals[section] += count
        say(", ".join(f"{section} {count:,}" for section, count in totals.items()))
    report_unknown(found, [line for line in without_extras(found, library.report) if not line.card], library)
    library.report.stop_if_problems()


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
    from printkit.variants.tactics.numbers import card_facts, numbers_for, remarks, token_words

    found, library = _look_up(file, offline)
    played = for_play(found, library, allow_unknown)
    library.report.stop_if_problems()
    report_missing_faces([played], library.report)
    copies = played.copies()
    if as_json:
        print_json([card_facts(card, count) for card, count in copies.items()])
        return
    rows: list[tuple[object, ...]] = []
    for card, count in copies.items():
        for face in card.faces:
            own = numbers_for(face)
            values = (own.move, own.intercept, own.spell_range, own.ability_range)
            shown = ["?" if face.missing else "–" if value is None else value for value in values]
            start = (count, face.name) if face is card.front else ("", f"  // {face.name}")
            also = ("missing from the card data",) if face.missing else (*remarks(face), *map(token_words, face.tokens))
            rows.append((*start, *shown, ", ".join(also)))
    click.echo(table(("", "Card", "Move", "Intercept", "Spell", "Ability", "Also"), rows, right=(0, 2, 3, 4, 5)))
