"""TrueType fonts with fallbacks, for measuring. A character that none of them has is an error, never a blank."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from zlib import crc32

from reportlab.pdfbase.ttfonts import TTFont

from printkit.report import PrintkitError, listed, quoted


class FontFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self.ttf = TTFont(f"font{crc32(bytes(path))}", str(path), asciiReadable=False)
        except Exception as error:  # reportlab meets a damaged font with whatever its parser trips over
            raise PrintkitError(f"Cannot use this font ({error}). Give a TrueType .ttf or .ttc file.", path) from error
        self.advances: dict[int, float] = self.ttf.face.charWidths


@cache
def font_file(path: Path) -> FontFile:
    return FontFile(path)


class Font:
    """One weight of the family, followed by the files that fill its gaps."""

    def __init__(self, weight: str, paths: Sequence[Path]) -> None:
        self.weight = weight
        self.paths = paths
        self._widths: dict[str, float] = {}
        self._files: dict[str, FontFile] = {}

    def width(self, text: str) -> float:
        """The width of `text` at size 1."""
        width = self._widths.get(text)
        if width is None:
            units = sum(sum(map(file.advances.__getitem__, map(ord, run))) for file, run in self.runs(text))
            width = self._widths[text] = units / 1000
        return width

    def runs(self, text: str) -> list[tuple[FontFile, str]]:
        """`text` in stretches that each come from one file."""
        try:
            files = set(map(self._files.__getitem__, text))
        except KeyError:
            if lacking := self.lacking(text):
                raise PrintkitError(missing_characters(text, lacking)) from None
            return self.runs(text)
        if len(files) == 1:
            return [(files.pop(), text)]
        return [(file, "".join(run)) for file, run in groupby(text, self._files.__getitem__)]

    def lacking(self, text: str) -> list[str]:
        for character in set(text) - self._files.keys():
            for file in map(font_file, self.paths):
                if file.ttf.face.charToGlyph.get(ord(character)):
                    self._files[character] = file
                    break
        return [character for character in dict.fromkeys(text) if character not in self._files]


def missing_characters(text: str, lacking: Iterable[str]) -> str:
    named = [f"{char} (U+{ord(char):04X} {unicodedata.name(char, 'unnamed')})" for char in lacking]
    return (
        f"No font has {listed(named[:4])}, in {quoted(text)}. "
        'Add a TrueType font that does to the kit file: fonts = ["path/to/font.ttf"].'
    )
