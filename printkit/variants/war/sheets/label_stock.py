"""The sheet of ready-cut labels that a kit names."""

import re
from typing import Annotated

from printkit.common.report import PrintkitError, listed, quoted
from printkit.kit.lengths import INCH, Length, parse_paper
from printkit.kit.model import TomlTable, about, length
from printkit.kit.toml_file import TomlFile
from printkit.layout.labels import LabelSheet
from printkit.reading.files import TEMPLATES, Files
from printkit.variants.war.kit import LabelOptions

_Pair = Annotated[tuple[Annotated[Length, length("", "0in", "20in")], ...], about("Two lengths: across, then down.")]


class _Stock(TomlTable, frozen=True):
    paper: Annotated[str, about("The sheet's size.")]
    across: Annotated[int, about("Labels in a row.", 1, 20)]
    down: Annotated[int, about("Rows of labels.", 1, 40)]
    label: _Pair
    first: _Pair
    pitch: _Pair


def label_sheet(options: LabelOptions, kit: TomlFile, files: Files) -> LabelSheet:
    own = options.stock.lower().endswith(".toml")
    source = TomlFile(kit.path.parent / options.stock if own else TEMPLATES / "labels.toml", files, kit.report)
    name = next(iter(source.data), "") if own else re.sub(r"AVERY|[\s-]", "", options.stock.upper())
    if not isinstance(source.data.get(name), dict):
        choices = listed(map(quoted, ["plain", "bands", *source.data]), "or")
        expected = "a file with one table like those in templates/labels.toml" if own else choices
        message = f"labels.stock = {quoted(options.stock)}: expected {expected}."
        raise PrintkitError(message, kit.path, kit.line(("labels", "stock")))
    stock = source.table(_Stock, source.data[name], (name,))
    try:
        if stock is None:
            raise ValueError(name)
        (w, h), (x, y), (dx, dy), page = stock.label, stock.first, stock.pitch, parse_paper(stock.paper)
        off_page = x + dx * (stock.across - 1) + w > page[0] + 1 or y + dy * (stock.down - 1) + h > page[1] + 1
        if off_page or w < 2 * INCH or h < 0.9 * INCH:
            raise ValueError(name)
    except ValueError:
        message = "Label stock needs a known paper, pairs of lengths, and labels of at least 2 × 0.9 in that fit on it."
        raise PrintkitError(message, source.path) from None
    if options.start > stock.across * stock.down:
        message = f"labels.start = {options.start}: expected 1 to {stock.across * stock.down}, the labels on one sheet."
        kit.problem(("labels", "start"), message)
    return LabelSheet(page, (w, h), stock.across, stock.down, (x, y), (dx, dy))
