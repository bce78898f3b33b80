"""Estimating the memory that a spreadsheet needs, before it is loaded.

calamine fills in every cell up to the furthest one, and copies repeated text, so a tiny file could take gigabytes.
"""

import io
import math
import re
import struct
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import olefile

from printkit.common import limits
from printkit.common.report import PrintkitError
from printkit.reading.files import too_many_rows

# The record types of an .xls file. Records that hold a cell begin with its row and its column.
_NEW_SHEET, _PASSWORD, _DIMENSIONS, _RUN_OF_NUMBERS = 0x809, 0x2F, 0x200, 0xBD
_SHARED_TEXTS, _CONTINUED, _TEXT_CELL = 0xFC, 0x3C, 0xFD
_CELLS = {0x6, 0xD6, _TEXT_CELL, 0x203, 0x204, 0x205, 0x27E, _RUN_OF_NUMBERS}
# The flags of a string in an .xls file.
_WIDE, _PHONETIC, _STYLED = 0x1, 0x4, 0x8
_XLS_ROWS, _XLS_COLUMNS = 65_536, 256
# An .xlsx cell with contents. A self-closing cell has a format and no value, so it is not matched.
_XLSX_CELL = re.compile(
    rb"""<(?:\w+:)?c (?:[^<>]* )?r=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*(?<!/)>(?:<(?:\w+:)?v>(\d{1,9})<)?"""
)


class WorkbookSize(NamedTuple):
    rows: int
    columns: int
    # The bytes of text, counting every repeat.
    text: int = 0


def check_before_loading(data: bytes, path: Path) -> None:
    """Refuse an oversized spreadsheet. A damaged one may raise zipfile's or olefile's errors, or struct.error."""
    if data.startswith(olefile.MAGIC):
        check_extents(list(_xls_extents(data)), path)
        return
    archive = zipfile.ZipFile(io.BytesIO(data))
    _check_unpacked(sum(member.file_size for member in archive.infolist()), path)
    names = archive.namelist()
    if "content.xml" in names:
        check_extents(list(map(_ods_extent, archive.read("content.xml").split(b"</table:table>"))), path)
    shared = archive.read("xl/sharedStrings.xml") if "xl/sharedStrings.xml" in names else b""
    lengths = list(map(len, re.split(rb"</(?:\w+:)?si>", shared.partition(b"si>")[2])))
    # The sheets of an .xlsx file are checked singly, since they are loaded one at a time, and hidden ones not at all.
    for name in names:
        if re.fullmatch(r"xl/worksheets/[^/]*\.xml", name):
            check_extents([_xlsx_extent(archive.read(name), lengths)], path)


def check_extents(sheets: Sequence[WorkbookSize], path: Path) -> None:
    if sum(sheet.rows * sheet.columns for sheet in sheets) > limits.SHEET_CELLS:
        raise PrintkitError(
            f"The limit for a spreadsheet is {limits.SHEET_CELLS:,} cells, counted out to the furthest one. "
            "Delete what lies far from the table, or save it as CSV.",
            path,
        )
    if any(sheet.rows > limits.ROWS for sheet in sheets):
        raise too_many_rows(path)
    _check_unpacked(sum(sheet.text for sheet in sheets), path)


def _check_unpacked(size: int, path: Path) -> None:
    if size > limits.WORKBOOK_BYTES:
        most = limits.WORKBOOK_BYTES // limits.MIB
        raise PrintkitError(f"The limit for a spreadsheet is {most} MiB unpacked. Save it as CSV.", path)


def _xls_extents(data: bytes) -> Iterator[WorkbookSize]:
    rows = columns = text = 0
    lengths: list[int] = []
    for kind, (body, *more) in _xls_records(data):
        if kind == _PASSWORD:
            return
        if kind == _NEW_SHEET:
            yield WorkbookSize(rows, columns, text)
            rows = columns = text = 0
        elif kind == _SHARED_TEXTS:
            lengths = list(_xls_text_lengths([body[8:], *more]))
        elif kind in _CELLS:
            row, column = struct.unpack_from("<HH", body)
            if kind == _RUN_OF_NUMBERS:
                column += len(body) // 6 - 2
            elif kind == _TEXT_CELL and (number := struct.unpack_from("<I", body, 6)[0]) < len(lengths):
                text += lengths[number]
            rows, columns = max(rows, row + 1), max(columns, column + 1)
        elif kind == _DIMENSIONS and len(body) == 14:
            top, bottom, left, right = struct.unpack_from("<IIHH", body)
            # calamine allocates room for every cell that this record claims.
            if not (top <= bottom <= _XLS_ROWS and left <= right <= _XLS_COLUMNS + 1):
                raise ValueError("dimensions")
    yield WorkbookSize(rows, columns, text)


def _xls_records(data: bytes) -> Iterator[tuple[int, list[bytes]]]:
    """Each record's type, and its body followed by the bodies of the records that continue it."""
    with olefile.OleFileIO(io.BytesIO(data)) as file:
        book = next((file.openstream(name).read() for name in ("Workbook", "Book") if file.exists(name)), b"")
    at, last, bodies = 0, 0, [b""]
    while at + 4 <= len(book):
        kind, size = struct.unpack_from("<HH", book, at)
        if kind != _CONTINUED:
            yield last, bodies
            last, bodies = kind, []
        bodies.append(book[at + 4 : at + 4 + size])
        at += 4 + size
    yield last, bodies


def _xls_text_lengths(bodies: Sequence[bytes]) -> Iterator[int]:
    """The length of each shared string. One that runs on into the next body restates its character width there."""
    letters = formatting = 0
    for body in bodies:
        at, width = (1, 2 if any(flags & _WIDE for flags in body[:1]) else 1) if letters else (0, 1)
        while at < len(body):
            if letters:
                here = min(letters, math.ceil((len(body) - at) / width))
                at, letters = at + here * width, letters - here
            elif formatting:
                here = min(formatting, len(body) - at)
                at, formatting = at + here, formatting - here
            else:
                letters, flags = struct.unpack_from("<HB", body, at)
                yield letters
                at, width = at + 3, 2 if flags & _WIDE else 1
                if flags & _STYLED:
                    at, formatting = at + 2, 4 * struct.unpack_from("<H", body, at)[0]
                if flags & _PHONETIC:
                    at, formatting = at + 4, formatting + struct.unpack_from("<I", body, at)[0]


def _xlsx_extent(sheet: bytes, lengths: Sequence[int]) -> WorkbookSize:
    rows, letters, text = 0, set(), 0
    for cell in _XLSX_CELL.finditer(sheet):
        rows = max(rows, int(cell[2]))
        letters.add(cell[1])
        if cell[3] and b't="s"' in cell[0] and int(cell[3]) < len(lengths):
            text += lengths[int(cell[3])]
    places = (sum((letter - 64) * 26**at for at, letter in enumerate(reversed(column))) for column in letters)
    return WorkbookSize(rows, max(places, default=0), text)


def _ods_extent(sheet: bytes) -> WorkbookSize:
    rows = columns = row = column = text = 0
    height = 1
    for tag in re.finditer(rb"<table:(?:covered-)?table-(row|cell)\b(?!-)([^<>]*)>((?:[^<]++|<(?!/?table:))*+)", sheet):
        repeated = re.search(rb"""-repeated=["'](\d{1,18})""", tag[2])
        step = int(repeated[1]) if repeated else 1
        if tag[1] == b"row":
            row, column, height = row + step, 0, step
        else:
            column += step
            if b"value" in tag[2]:
                rows, columns, text = row, max(columns, column), text + len(tag[3]) * step * height
    return WorkbookSize(rows, columns, text)
