"""Choose the reader for a file, by its content."""

import re
from itertools import groupby
from pathlib import Path

from printkit.cards.library import Library
from printkit.common import limits
from printkit.common.report import PrintkitError, listed
from printkit.decks.entries import Decklist, DecklistBuilder
from printkit.decks.headerless_table import header_by_content
from printkit.decks.table import NEEDED, card_header, looks_like_table, read_rows
from printkit.decks.text import read_lines
from printkit.reading.files import STDIN, Files, one_line
from printkit.reading.markdown import table_lines
from printkit.reading.tables import missing_columns, read_table
from printkit.reading.text_or_workbook import read_list


def read_decklist(path: Path, files: Files, library: Library) -> Decklist:
    """Read a decklist in any format. Faults in single lines go to the library's report, so all are named at once."""
    decklist = DecklistBuilder(path, library.report)
    text = read_list(path, files, decklist.report, r"^(?:main|deck|collection|cards|inventory)", card_header).text
    if re.match(r"\s*(?:<!--.*?-->\s*)*+<(?:[?\w]|!DOCTYPE)", text, re.DOTALL | re.IGNORECASE):
        from printkit.decks.xml_decks import read_xml

        read_xml(text, decklist)
    elif re.match(r'\s*(?:\{\s*["}]|\[\s*[{"\[\]](?!\w*\]))', text) and not re.match(r"\s*\[\[\w", text):
        from printkit.decks.json_decks import read_json

        read_json(text, decklist)
    else:
        _read_text(text, decklist, library)
    decklist.title = one_line(decklist.title)[: limits.NAME_LENGTH] or ("" if path == STDIN else one_line(path.stem))
    finished = decklist.close()
    if not finished.entries:
        faults = [problem for problem in decklist.report.problems if problem.file == str(path)]
        raise PrintkitError(faults or 'No cards here. A decklist has lines such as "4 Lightning Bolt".', path)
    return finished


def _read_text(text: str, decklist: DecklistBuilder, library: Library) -> None:
    lines = text.split("\n")
    if in_tables := table_lines(lines):
        places = read_lines(["" if at in in_tables else line for at, line in enumerate(lines)], decklist, library)
        others = []
        for _, run in groupby(enumerate(sorted(in_tables)), lambda pair: pair[1] - pair[0]):
            rows = [at for _, at in run]
            table = "\n".join(lines[at] for at in rows)
            header = card_header(table)
            read = read_table(table, decklist.path, header, rows[0]) if header else None
            # In a table of the deck's mana curve, the "Cards" column holds numbers, not names.
            if read and not all(row.get("name").isdecimal() for row in read.rows):
                read_rows(read, decklist, library, places[rows[0]])
            else:
                others.append(rows)
        if others and not decklist.entries:
            raise missing_columns("\n".join(lines[at] for at in others[0]), decklist.path, NEEDED, others[0][0])
        for at in (at for rows in others for at in rows):
            decklist.leftover(at + 1, lines[at].strip(), "that table has no column of cards' names")
    elif (header := card_header(text)) and (len(header.places) > 1 or len(header.headings) > 1):
        read_rows(read_table(text, decklist.path, header), decklist, library)
    elif not header and looks_like_table(text):
        if not (header := header_by_content(text, library)):
            raise missing_columns(text, decklist.path, NEEDED)
        columns = listed(f"{header.headings[at]} as the {meaning}" for meaning, at in header.places.items())
        decklist.report.note(f"There is no header. Read {columns}.", decklist.path)
        read_rows(read_table(text, decklist.path, header), decklist, library)
    else:
        if header:
            # Names under a single heading are read as a plain list, not as a table.
            decklist.heading(header.line, lines[header.line - 1])
            lines[header.line - 1] = ""
        read_lines(lines, decklist, library)
