"""Write inputs, and read the real output back."""

import json
from pathlib import Path
from typing import get_args

import numpy as np
import pdfplumber
import pypdfium2
import pytest
from msgspec import structs

import printkit
from printkit import pipeline
from printkit.cards.library import Library
from printkit.kit.convert import unwrap
from printkit.kit.model import Table
from printkit.report import PrintkitError, Report

ROOT = Path(__file__).parent.parent
MM = 72 / 25.4
LONG_NAME = "Carmen de la Cruz-Villanueva y Montenegro"


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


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
    return pipeline.plan(pipeline.Request(str(write("kit.toml", toml)), settings=settings), Report()).facts


def problems(toml):
    with pytest.raises(PrintkitError) as caught:
        facts(toml)
    return [str(problem) for problem in caught.value.problems]


def kit_keys(table, prefix=""):
    """Every dotted key of a kit file's type, tables included."""
    for field in structs.fields(table):
        kind = unwrap(field.type)[0]
        for inner in (kind, *get_args(kind)):
            if isinstance(inner, type) and issubclass(inner, Table):
                yield from kit_keys(inner, f"{prefix}{field.name}.")
        yield prefix + field.name


def snapshot(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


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
        return pdfplumber.open(self.path(part)).pages
