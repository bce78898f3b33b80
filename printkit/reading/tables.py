"""One reader for every CSV: it finds the header and the separator, and gives columns by meaning."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from printkit.reading.files import one_line
from printkit.report import PrintkitError, listed, quoted

SEPARATORS = ",;\t|"
# How far down a header may sit, under titles and empty rows.
HEADER_SEARCH = 40

Columns = Mapping[str, Sequence[str]]


class Row(NamedTuple):
    line: int
    cells: dict[str, str]

    def get(self, column: str) -> str:
        return self.cells.get(column, "")


class Table(NamedTuple):
    columns: Collection[str]
    rows: list[Row]


def heading_key(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading).casefold()


def read_table(text: str, path: Path, columns: Columns, required: Collection[str]) -> Table | None:
    """The rows under the best header, or None if no row has every required column.

    `columns` maps each meaning to the headings that it goes by, most preferred first.
    """
    best: tuple[tuple[int, int], str, int, list[str], dict[str, int]] | None = None
    for separator in SEPARATORS:
        for line, cells in islice(_rows(text, separator, path, forgiving=True), HEADER_SEARCH):
            places = _places(cells, columns)
            score = (len(places), len(cells))
            if all(column in places for column in required) and (best is None or score > best[0]):
                best = (score, separator, line, cells, places)
    if best is None:
        return None
    _, separator, header_line, header, places = best
    rows = []
    for line, cells in _rows(text, separator, path):
        if line <= header_line or cells == header:
            continue
        if len(header) == 1:
            cells = [f"{separator} ".join(filter(None, cells))]
        elif any(cells[len(header) :]) and len(header) - 1 in places.values():
            raise PrintkitError(
                f"This row has {len(cells)} cells under {len(header)} headings. "
                f'Put double quotes round any value that contains "{separator}".',
                path,
                line,
            )
        rows.append(Row(line, {column: one_line(cells[at]) for column, at in places.items() if at < len(cells)}))
    return Table(places.keys(), rows)


def missing_columns(text: str, path: Path, needed: str) -> PrintkitError:
    """The error for a table whose header lacks what is needed."""
    rows = (row for mark in SEPARATORS for row in islice(_rows(text, mark, path, forgiving=True), 5))
    line, cells = max(rows, key=lambda row: len(row[1]), default=(1, []))
    found = listed(quoted(cell) for cell in cells[:20] if cell) or "none"
    return PrintkitError(f"Found the columns {found}, but need {needed}. Add or rename the header row.", path, line)


def is_yes(cell: str) -> bool:
    return cell.casefold() in ("true", "yes", "y", "x", "1", "wahr", "vrai", "verdadero")


def whole_number(cell: str) -> int | None:
    """A count as a spreadsheet shows it: 4, 4x, 4.0, 4,00, '4 or 1,274."""
    cell = cell.strip("'=\" ").casefold().strip("x× +")
    if re.fullmatch(r"\d{1,3}([,. ']\d{3}){1,3}", cell) and not re.fullmatch(r"\d+[.,]000", cell):
        return int(re.sub(r"\D", "", cell))
    if not re.fullmatch(r"\d{1,12}([.,]0{1,2})?|\d([.,]\d{1,9})?e\+0?\d", cell):
        return None
    number = float(cell.replace(",", "."))
    return int(number) if number.is_integer() else None


def _places(cells: Sequence[str], columns: Columns) -> dict[str, int]:
    keys = [heading_key(cell) for cell in cells[:200]]
    found = {column: [keys.index(name) for name in names if name in keys] for column, names in columns.items()}
    return {column: places[0] for column, places in found.items() if places}


def _rows(text: str, separator: str, path: Path, forgiving: bool = False) -> Iterator[tuple[int, list[str]]]:
    """Each non-empty row with its first line. A forgiving read is for trying a separator that may be wrong."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if not forgiving and reader.line_num > line and text.count('"') % 2 and cells[-1].endswith("\n"):
                raise csv.Error("a quote opens here and never closes")
            if any(stripped := [cell.strip() for cell in cells]):
                yield line, stripped
            line = reader.line_num + 1
    except csv.Error as error:
        if not forgiving:
            raise PrintkitError(f"Cannot read this row: {error}. Check its double quotes.", path, line) from error
