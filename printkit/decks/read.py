"""Choose the reader for a file."""

import re
from pathlib import Path

from printkit import limits
from printkit.decks.entries import Decklist
from printkit.decks.spreadsheet import read_spreadsheet
from printkit.decks.text import read_lines
from printkit.reading.files import STDIN, one_line, read_text
from printkit.report import PrintkitError, Report, quoted


def read_decklist(path: Path, report: Report) -> Decklist:
    """Faults in single lines go to `report`, so that all are named at once."""
    report.inputs.add(path)
    text = read_text(path)
    title = ""
    if re.match(r"\s*<[?!\w]", text):
        from printkit.decks.markup import read_markup

        title, entries = read_markup(text, path, report)
    elif re.match(r'\s*(\[\s*)?\{\s*"', text):
        raise PrintkitError("This is JSON, not a decklist. Export the deck as text or CSV.", path)
    else:
        for number, line in enumerate(text.split("\n"), 1):
            if len(line) > limits.LINE_LENGTH and not line.startswith("LAYOUT"):
                raise PrintkitError(f"The line length limit is {limits.LINE_LENGTH:,} characters.", path, number)
        rows = read_spreadsheet(text, path, report)
        title, entries = read_lines(text, path, report) if rows is None else ("", rows)
    for entry in entries:
        if not entry.count:
            report.note(f"Left out {quoted(entry.written)}, whose count is 0.", path, entry.line)
    kept = tuple(entry for entry in entries if entry.count)
    if not kept:
        faults = [problem for problem in report.problems if problem.file == str(path)]
        raise PrintkitError(faults or 'No cards here. A decklist has lines such as "4 Lightning Bolt".', path)
    return Decklist(path, one_line(title)[: limits.NAME_LENGTH] or ("" if path == STDIN else one_line(path.stem)), kept)
