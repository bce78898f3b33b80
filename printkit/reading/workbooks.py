"""Converting a spreadsheet's sheets to CSV text, in which each row keeps its number in the spreadsheet."""

import csv
import datetime
import io
import struct
import zipfile
import zlib
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from printkit.common.report import PrintkitError
from printkit.reading.files import one_line
from printkit.reading.workbook_sizes import WorkbookSize, check_before_loading, check_extents

_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, RuntimeError, ValueError)


def read_sheets(data: bytes, path: Path) -> dict[str, str]:
    """The CSV text of each visible sheet that is not empty, by the sheet's name."""
    try:
        check_before_loading(data, path)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets, extents = {}, []
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                last_row, last_column = sheet.end or (0, 0)
                extents.append(WorkbookSize(last_row + 1, last_column + 1))
                check_extents(extents, path)
                file = io.StringIO()
                csv.writer(file, lineterminator="\n").writerows(
                    map(_as_shown, row) for row in sheet.to_python(skip_empty_area=False)
                )
                sheets[one_line(about.name)] = file.getvalue()
    except PasswordError as error:
        raise PrintkitError("This spreadsheet has a password. Save a copy without one.", path) from error
    except BaseException as error:
        # calamine's Rust panics have no exception class that can be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        raise PrintkitError(
            "This is not a text file, or a whole .xlsx, .xls or .ods spreadsheet. Export or save it as CSV or text.",
            path,
        ) from error
    return {name: text for name, text in sheets.items() if text.strip(',"\n')}


def _as_shown(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.date | datetime.time):
        return cell.isoformat()
    return one_line(str(cell))
