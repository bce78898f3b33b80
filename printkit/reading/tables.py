"""One reader for every table: it finds the header and the separator, and gives columns by meaning."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from printkit.common import limits
from printkit.common.report import PrintkitError, listed, quoted
from printkit.reading.files import one_line
from printkit.reading.markdown import is_rule, unmarked

SEPARATORS = ",;\t|"
# How far down a header may sit, under titles and empty rows.
HEADER_SEARCH = 40
_MOST_COLUMNS = 200

# For each column's meaning, the patterns that its `heading_key` may match, most preferred first.
Columns = Mapping[str, Sequence[str]]


class FileRow(NamedTuple):
    line: int
    cells: dict[str, str]
    # Every cell, whether or not its column has a meaning.
    written: Sequence[str] = ()

    def get(self, column: str) -> str:
        return self.cells.get(column, "")

    @property
    def filled(self) -> list[str]:
        return [one_line(cell) for cell in self.written if cell]


class Header(NamedTuple):
    line: int
    separator: str
    headings: Sequence[str]
    places: dict[str, int]


class FileTable(NamedTuple):
    header: Header
    rows: list[FileRow]
    # Rows above the header: usually titles, but also data if the sheet was sorted together with its header.
    above: list[FileRow]
    # Rows that hold no data: the header, any repeats of it, and horizontal rules.
    non_data_rows: list[FileRow]

    @property
    def columns(self) -> Collection[str]:
        return self.header.places.keys()

    def heading(self, column: str) -> str:
        return one_line(self.header.headings[self.header.places[column]])

    def unread(self) -> dict[str, list[str]]:
        """The filled cells of each column that has no meaning, by its heading or else its number."""
        headings, found = self.header.headings, dict[str, list[str]]()
        known = set(self.header.places.values())
        for row in self.rows:
            for at, cell in enumerate(row.written[:_MOST_COLUMNS]):
                if cell and at not in known:
                    heading = headings[at] if at < len(headings) else ""
                    found.setdefault(heading or f"column {at + 1}", []).append(cell)
        return {one_line(heading): cells for heading, cells in found.items()}


def heading_key(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading).casefold()


def find_header(text: str, columns: Columns, required: Collection[str]) -> Header | None:
    """The row near the top that names the most columns, including all the required ones. None if no row does."""
    patterns = {column: re.compile("|".join(f"({name})" for name in names)) for column, names in columns.items()}
    # Cached, because a row with no separator splits into the same cells whichever separator is tried.
    places = cache(partial(_places, patterns))
    headers = (
        Header(line, separator, cells, places(*cells))
        for separator in SEPARATORS
        for line, cells in early_rows(text, separator)
    )
    whole = (header for header in headers if all(column in header.places for column in required))
    return max(whole, key=lambda header: (len(header.places), len(header.headings)), default=None)


def read_table(text: str, path: Path, header: Header, lines_above: int = 0) -> FileTable:
    """The table in `text`, split at `header`. `lines_above` is how many lines of the file come before `text`."""
    header = header._replace(line=header.line + lines_above)
    table = FileTable(header, [], [], [])
    width, separator = len(header.headings), header.separator
    lines = text.split("\n")
    for line, cells in split_rows(lines, separator, path, width, lines_above):
        if width == 1:
            cells = _rejoined(lines[line - lines_above - 1], cells[:_MOST_COLUMNS])
        elif line > header.line and any(cells[width:]) and width - 1 in header.places.values():
            raise PrintkitError(
                f"This row has {len(cells)} cells under {width} headings. "
                f'Put double quotes round any value that contains "{separator}".',
                path,
                line,
            )
        row = FileRow(line, {name: one_line(cells[at]) for name, at in header.places.items() if at < len(cells)}, cells)
        if line == header.line or cells == header.headings or all(map(_is_ruled, filter(None, cells))):
            table.non_data_rows.append(row)
        else:
            (table.rows if line > header.line else table.above).append(row)
    return table


def missing_columns(text: str, path: Path, needed: str, lines_above: int = 0) -> PrintkitError:
    """The error for a table whose header lacks what is needed."""
    rows = (row for mark in SEPARATORS for row in early_rows(text, mark)[:5])
    line, cells = max(rows, key=lambda row: len(row[1]), default=(1, []))
    found = listed(quoted(one_line(cell)) for cell in cells[:20] if cell) or "none"
    message = f"Found the columns {found}, but need {needed}. Add or rename the header row."
    return PrintkitError(message, path, lines_above + line)


def early_rows(text: str, separator: str) -> list[tuple[int, list[str]]]:
    """The first rows, numbered. Lines are parsed singly, so that a stray quote or a wrong separator hides nothing."""
    lines = ((number, line) for number, line in enumerate(io.StringIO(text), 1) if line.strip(f'{SEPARATORS} \n"'))
    rows = []
    for number, line in islice(lines, HEADER_SEARCH):
        cells = next(csv.reader([line[: limits.LINE_LENGTH]], delimiter=separator, skipinitialspace=True))
        rows.append((number, _tidied(cells, separator)))
    return rows


def split_rows(
    lines: Sequence[str], separator: str, path: Path, width: int, above: int
) -> Iterator[tuple[int, list[str]]]:
    """The number of the first line, and the cells, of each row that is not empty."""
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line or (reader.line_num == len(lines) and "".join(cells).endswith("\n")):
                _check_quotes(lines[line - 1 : reader.line_num], separator, width, path, above + line)
            if any(cells := _tidied(cells, separator)):
                yield above + line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise PrintkitError(f"Cannot read this row: {error}. Check its double quotes.", path, above + line) from error


def _check_quotes(lines: Sequence[str], separator: str, width: int, path: Path, first: int) -> None:
    """A cell may run over several lines, but a stray quote must not swallow the rows below it."""
    last = first + len("\n".join(lines).rstrip().split("\n")) - 1
    swallowed = f", so rows {first} to {last} would be read as one" if last > first else ""
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error as error:
        message = f"A double quote opens here and never closes properly{swallowed}. Remove it, or close it."
        raise PrintkitError(message, path, first) from error
    rest = lines[-1].partition('"')[0]
    if any(len(re.findall(f"{re.escape(separator)}(?! )", line)) >= width - 1 for line in [*lines[1:-1], rest]):
        message = f"A double quote opens here and closes in a later row{swallowed}. Remove both quotes."
        raise PrintkitError(message, path, first)


def _tidied(cells: Sequence[str], separator: str) -> list[str]:
    return [unmarked(cell.strip()) if separator == "|" else cell.strip() for cell in cells]


def _rejoined(line: str, cells: list[str]) -> list[str]:
    """Rejoin a name such as "Krenko, Mob Boss" in a one-column table. A comma with no space after it still splits."""
    while len(cells) > 1 and cells[1] and f"{cells[0]}, {cells[1]}" in line:
        cells = [f"{cells[0]}, {cells[1]}", *cells[2:]]
    return cells


def _is_ruled(cell: str) -> bool:
    return is_rule(cell) or bool(re.fullmatch(":-+:?|-+:|--", cell))


def _places(patterns: Mapping[str, re.Pattern[str]], *cells: str) -> dict[str, int]:
    keys = [heading_key(cell[:200]) for cell in cells[:_MOST_COLUMNS]]
    places = {}
    for column, pattern in patterns.items():
        if found := [(match.lastindex, at) for at, match in enumerate(map(pattern.fullmatch, keys)) if match]:
            places[column] = min(found)[1]
    return places
