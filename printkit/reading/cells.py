"""What one cell of a table says."""

import re

# A spreadsheet turns a score such as 2-1 into a date in an early month, so those months are in other languages too.
_MONTH = (
    r"(?:jan(?:uary?|v)?|feb(?:ruary?)?|mar(?:ch|s)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|jän|ene|gen|sty|f[eé]vr?|lut|märz?|mrz|mrt|янв|фев|мар)\.?"
)
# Few lists need these patterns, so they are compiled on first use.
_DATE = (
    rf"\d{{4}}[-/.]\d\d?[-/.]\d\d?(?:[T ].*)?|\d\d?([-/.])\d\d?\1(?:\d{{4}}|\d\d)(?: .*)?"
    r"|\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?"
    rf"|\d\d?[-/. ]+{_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/ ]\d\d?(?:,? \d{{4}})?|\d\d?月\d\d?日|[34]\d{{4}}"
)
# Not just any word may follow "Total": Total War is a card.
_TOTALLED = (
    r"cards|count|qty|quantity|value|price|cost|players|entrants|entries|attendees|participants|paid|\w+(?= ?[:=])"
)
_TOTAL = (
    rf"(?:(?:grand |sub-?)?totals?(?: (?:{_TOTALLED}))?|sum|summe|gesamt|totale|count)"
    r"(?: ?[:=]| ?[:=]? ?\(?\d+(?: \w+)?\)?)?"
)


def is_yes(cell: str) -> bool:
    return cell.casefold() in ("true", "yes", "y", "x", "1", "wahr", "vrai", "verdadero", "ja", "oui", "sí", "✓", "✔")


def is_no(cell: str) -> bool:
    return cell.casefold() in ("", "-", "–", "—", "no", "n", "n/a", "false", "falsch", "faux", "falso", "nein", "non")


def is_total(cell: str) -> bool:
    """Whether the cell is the label of a row that adds up the others."""
    return bool(re.fullmatch(_TOTAL, cell, re.IGNORECASE))


def is_date(cell: str) -> bool:
    """Whether the cell is a date or a time as spreadsheets show them, or the serial number behind a date."""
    return bool(re.fullmatch(_DATE, cell, re.IGNORECASE))


def whole_number(cell: str) -> int | None:
    """The whole number in a cell written as 4, 4x, 4.0, 4,00, '4 or 1,274. None for anything else."""
    if cell.isdecimal() and len(cell) < 4:
        return int(cell)
    cell = cell.strip("'=\" ").casefold().strip("x× +")
    if re.fullmatch(r"\d{1,3}([,. ']\d{3}){1,3}", cell) and not re.fullmatch(r"\d+[.,]000", cell):
        return int(re.sub(r"\D", "", cell))
    if not re.fullmatch(r"\d{1,12}([.,]0{1,2})?|\d([.,]\d{1,9})?e\+0?\d", cell):
        return None
    number = float(cell.replace(",", "."))
    return int(number) if number.is_integer() else None
