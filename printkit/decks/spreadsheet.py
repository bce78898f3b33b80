"""Any CSV, from a deck site or a home-made spreadsheet. Columns that are not used are not judged."""

import re
from pathlib import Path

from printkit.decks.entries import Entry, Section, read_count, section_named
from printkit.reading.tables import Row, is_yes, missing_columns, read_table
from printkit.report import Report, quoted

COLUMNS = {
    "name": ("simplename", "cardname", "name", "card", "productname", "englishname", "karte", "carte", "carta", "nom"),
    "count": (
        *("quantity", "count", "qty", "amount", "copies", "totalquantity", "totalqty", "quantityx", "owned", "have"),
        *("regqty", "numberofcopies", "anzahl", "menge", "quantité", "cantidad", "antal", "aantal"),
    ),
    "foils": ("foilqty", "foilquantity"),
    "board": ("board", "section", "zone", "category", "categories"),
    "commander": ("commander",),
    "sideboard": ("sideboard", "sideboarded"),
    "maybeboard": ("maybeboard", "maybe"),
}
_FLAGS: tuple[Section, ...] = ("maybeboard", "commander", "sideboard")


def read_spreadsheet(text: str, path: Path, report: Report) -> list[Entry] | None:
    """None if the text is not a table."""
    table = read_table(text, path, COLUMNS, required=["name"])
    if table is None:
        if _looks_like_table(text):
            raise missing_columns(text, path, '"Name" (or "Card Name"), and usually "Quantity" (or "Count")')
        return None
    if len(table.columns) == 1 and any(re.match(r"\d{1,2}x? ", row.get("name")) for row in table.rows[:3]):
        return None
    if "count" not in table.columns:
        report.note('There is no "Quantity" or "Count" column, so each row is one copy.', path)
    entries = []
    for row in table.rows:
        name = row.get("name")
        if not name or re.fullmatch(r"(grand |sub)?totals?:?|sum", name, re.IGNORECASE):
            report.note("Skipped a row with no card name.", path, row.line)
            continue
        if "count" in table.columns and not row.get("count") and not row.get("foils"):
            report.note(f"{quoted(name)} has no count, so it is one copy.", path, row.line)
        with report.collecting():
            foils = read_count(row.get("foils") or "0", path, row.line)
            count = read_count(row.get("count") or ("0" if foils else "1"), path, row.line)
            entries.append(Entry(row.line, count + foils, name, _section(row)))
    return entries


def _section(row: Row) -> Section:
    flagged = (flag for flag in _FLAGS if is_yes(row.get(flag)))
    named = filter(None, map(section_named, row.get("board").split(",")))
    return next(flagged, None) or next(named, None) or "main"


def _looks_like_table(text: str) -> bool:
    """Rows of cells, as opposed to names with commas in them or a count and a name with no header."""
    lines = [line for line in map(str.strip, text.split("\n", 40)[:40]) if line.strip(",;\t")]
    cells = [line for line in lines if re.search(r"[,;\t](?! )", line) and not re.match(r"#|//|\d+x? ", line)]
    counted = [line for line in cells if re.fullmatch(r"\d+x?[,;\t][^\d,;\t][^;\t]*|[^\d][^;\t]*[,;\t]\d+", line)]
    return len(cells) > len(lines) / 2 and len(counted) < len(cells)
