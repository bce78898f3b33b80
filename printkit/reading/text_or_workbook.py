"""A list as text, whether it was saved as text or as a spreadsheet."""

import re
from collections.abc import Callable
from pathlib import Path

from printkit.common import limits
from printkit.common.report import Report, listed, quoted
from printkit.reading.files import DecodedText, Files, decoded

# The first bytes of an .xlsx or .ods file, and of an .xls file.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_list(
    path: Path,
    files: Files,
    report: Report,
    sheet_names: str,
    has_table: Callable[[str], object],
    limit: int = limits.LIST_BYTES,
) -> DecodedText:
    """The list's text. Of several sheets, prefer one whose name matches `sheet_names`, then one that `has_table`."""
    data = files.read(path, limit)
    if not data.startswith(_WORKBOOKS):
        return decoded(data, path)
    from printkit.reading.workbooks import read_sheets

    sheets = read_sheets(data, path)
    if len(sheets) < 2:
        return DecodedText("".join(sheets.values()), "utf-8")
    chosen = max(sheets, key=lambda name: (bool(re.search(sheet_names, name, re.I)), bool(has_table(sheets[name]))))
    others = listed(quoted(name) for name in sheets if name != chosen)
    report.note(f"Read the sheet {quoted(chosen)}, and not {others}. Put every row that counts on one sheet.", path)
    return DecodedText(sheets[chosen], "utf-8")
