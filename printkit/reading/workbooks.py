"""A spreadsheet's sheets as the CSV that each would be saved as, with rows where the spreadsheet numbers them."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from printkit import limits
from printkit.reading.files import one_line, too_many_rows
from printkit.report import PrintkitError


def read_sheets(data: bytes, path: Path) -> dict[str, str]:
    """Each visible sheet that holds anything, by name."""
    try:
        if zipfile.is_zipfile(io.BytesIO(data)):
            _check_archive(zipfile.ZipFile(io.BytesIO(data)), path)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets, cells = {}, 0
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                last_row, last_column = sheet.end or (0, 0)
                cells += (last_row + 1) * (last_column + 1)
                _check_extent(last_row + 1, cells, path)
                file = io.StringIO()
                csv.writer(file, lineterminator="\n").writerows(
                    map(_as_shown, row) for row in sheet.to_python(skip_empty_area=False)
                )
                sheets[one_line(about.name)] = file.getvalue()
    except PasswordError as error:
        raise PrintkitError("This spreadsheet has a password. Save a copy without one.", path) from error
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError) as error:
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


def _check_archive(archive: zipfile.ZipFile, path: Path) -> None:
    """The library fills in every cell up to the furthest one, so a tiny file could take gigabytes."""
    if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
        size = limits.WORKBOOK_BYTES // limits.MIB
        raise PrintkitError(f"The limit for a spreadsheet is {size} MiB unpacked. Save it as CSV.", path)
    for name in archive.namelist():
        if name == "content.xml":
            extents = [_ods_extent(sheet) for sheet in archive.read(name).split(b"</table:table>")]
        elif re.fullmatch(r"xl/worksheets/[^/]*\.xml", name):
            extents = [_xlsx_extent(archive.read(name))]
        else:
            continue
        for rows, columns in extents:
            _check_extent(rows, rows * columns, path)


def _xlsx_extent(sheet: bytes) -> tuple[int, int]:
    rows, letters = 0, set()
    # A cell that closes at once has a format and no value.
    for cell in re.finditer(rb"""<(?:\w+:)?c (?:[^<>]* )?r=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*(?<!/)>""", sheet):
        rows = max(rows, int(cell[2]))
        letters.add(cell[1])
    places = (sum((letter - 64) * 26**at for at, letter in enumerate(reversed(column))) for column in letters)
    return rows, max(places, default=0)


def _ods_extent(sheet: bytes) -> tuple[int, int]:
    rows = columns = row = column = 0
    for tag in re.finditer(rb"<table:(?:covered-)?table-(row|cell)\b(?!-)([^<>]*)>", sheet):
        repeated = re.search(rb"""-repeated=["'](\d{1,18})""", tag[2])
        step = int(repeated[1]) if repeated else 1
        if tag[1] == b"row":
            row, column = row + step, 0
        else:
            column += step
            if b"value" in tag[2]:
                rows, columns = row, max(columns, column)
    return rows, columns


def _check_extent(rows: int, cells: int, path: Path) -> None:
    if cells > limits.SHEET_CELLS:
        raise PrintkitError(
            f"The limit for a spreadsheet is {limits.SHEET_CELLS:,} cells, counted out to the furthest one. "
            "Delete what lies far from the table, or save it as CSV.",
            path,
        )
    if rows > limits.ROWS:
        raise too_many_rows(path)
