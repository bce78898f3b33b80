"""Write inputs, and read the real output back."""

import csv
import io
import json
import os
import shutil
import sys
from collections import Counter
from pathlib import Path
from typing import get_args

import numpy as np
import pdfplumber
import pypdfium2
import pytest
from msgspec import structs

import printkit
from printkit.cards.library import Library
from printkit.common.report import Report
from printkit.kit.model import TomlTable
from printkit.kit.toml_file import unwrap
from printkit.pipeline import stages
from printkit.pipeline.loading import Request
from printkit.reading.files import Files

ROOT = Path(__file__).parent.parent
MM = 72 / 25.4
LONG_NAME = "Carmen de la Cruz-Villanueva y Montenegro"

ON_WINDOWS = sys.platform == "win32"
needs_signals = pytest.mark.skipif(ON_WINDOWS, reason="Windows has no signals to send")
needs_links = pytest.mark.skipif(ON_WINDOWS, reason="Windows lets only administrators make symbolic links")


def program(name):
    """Optional for a contributor, and required where .ci/run has installed it."""
    found = shutil.which(name)
    if not found and not os.environ.get("PRINTKIT_CI"):
        pytest.skip(f"{name} is not installed")
    return found


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def workbook(kind, *sheets):
    """An "xlsx", "xls" or "ods" file. Each sheet is a name and its rows, or the same as CSV."""
    file = io.BytesIO()
    sheets = [(name, _typed(rows) if isinstance(rows, str) else rows) for name, rows in sheets]
    {"xlsx": _save_xlsx, "xls": _save_xls, "ods": _save_ods}[kind](sheets, file)
    return file.getvalue()


def _typed(text):
    return [[float(cell) if cell.isdecimal() else cell for cell in row] for row in csv.reader(io.StringIO(text))]


def _save_xlsx(sheets, file):
    import openpyxl

    book = openpyxl.Workbook(write_only=True)
    for name, rows in sheets:
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)


def _save_xls(sheets, file):
    import xlwt

    book, date, plain = xlwt.Workbook(), xlwt.easyxf(num_format_str="D-MMM"), xlwt.easyxf()
    for name, rows in sheets:
        sheet = book.add_sheet(name)
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                sheet.write(y, x, cell, date if hasattr(cell, "year") else plain)
    book.save(file)


def _save_ods(sheets, file):
    from odf import opendocument, table, text

    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets:
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for row in rows:
            sheet.addElement(cells := table.TableRow())
            for value in row or [""]:
                if hasattr(value, "year"):
                    cell = table.TableCell(valuetype="date", datevalue=value.isoformat())
                elif isinstance(value, str):
                    cell = table.TableCell(valuetype="string")
                else:
                    cell = table.TableCell(valuetype="float", value=value)
                cell.addElement(text.P(text=str(value)))
                cells.addElement(cell)
    book.write(file)


def totals(found):
    return dict(Counter(section for section, _ in found.elements()))


def card(name):
    return Library(Report()).find([name])[name]


def players(*names, **keys):
    """[[players]] tables. Each keyword is a list with a value for each player."""
    rows = [{"name": name} | {key: values[i] for key, values in keys.items()} for i, name in enumerate(names)]
    return "".join("[[players]]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in row.items() if v) for row in rows)


def numbered(count):
    return [f"P{number + 1}" for number in range(count)]


def build(toml, *only, format="pdf", out="out", **options):
    return Kit(printkit.build(write("kit.toml", toml), out, only=only, format=format, **options))


def facts(toml, **settings):
    """What the manifest would say, with nothing drawn."""
    return stages.plan(Request(str(write("kit.toml", toml)), settings=settings), Files(), Report()).facts


def part_laid_out(plan, part):
    return stages.laid_out(plan, part, stages.composed(plan, part))


def notes(toml):
    report = Report()
    stages.plan(Request(str(write("kit.toml", toml))), Files(), report)
    return [str(note) for note in report.notes]


def problems(toml):
    made = stages.lay_out_kit(Request(str(write("kit.toml", toml))), Files(), Report())
    assert made.problems
    return ["\n".join(problem.lines()) for problem in made.problems]


def kit_keys(table, prefix=""):
    """Every dotted key of a kit file's type, tables included."""
    for field in structs.fields(table):
        kind = unwrap(field.type)[0]
        for inner in (kind, *get_args(kind)):
            if isinstance(inner, type) and issubclass(inner, TomlTable):
                yield from kit_keys(inner, f"{prefix}{field.name}.")
        yield prefix + field.name


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def texts(path):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(str(path))]


def pixels(path, page=0, scale=1.0):
    picture = pypdfium2.PdfDocument(str(path))[page].render(scale=scale).to_pil()
    return np.asarray(picture.convert("RGB")).astype(int)


def word_at(page, text):
    return next(word for word in page.extract_words() if word["text"] == text)


class Kit:
    def __init__(self, result):
        self.result, self.folder = result, result.folder
        self.manifest = json.loads((self.folder / "manifest.json").read_bytes())
        self.game = self.manifest["game"]

    def path(self, part):
        return self.folder / f"{part}.pdf"

    def texts(self, part):
        return texts(self.path(part))

    def text(self, part):
        return " ".join(self.texts(part))

    def pages(self, part):
        return pdfplumber.open(io.BytesIO(self.path(part).read_bytes())).pages
