"""All the code that uses reportlab's private parts. pyproject.toml pins reportlab to the tested versions."""

import io
import zlib
from copy import copy
from itertools import count
from typing import Any, cast
from weakref import WeakKeyDictionary

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.drawing.font_files import FontFile

# Pictures would otherwise be written as text, which is slow and a quarter larger.
rl_config.useA85 = 0

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <ff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
# A CMap takes at most a hundred characters in one block.
_BLOCK = 100
# Each font is parsed once for all the documents of a build, and is freed when the build ends.
_PARSED: WeakKeyDictionary[FontFile, TTFont] = WeakKeyDictionary()


class QuickCanvas(Canvas):
    """A canvas that compresses lightly, and leaves out reportlab's default Helvetica, which would not be embedded."""

    _doc: Any
    _code: list[str]

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, invariant=1, pdfVersion=(1, 7), pageCompression=0)
        self._doc.defaultStreamFilters = [_QuickFlate()]

    def endForm(self, **attributes: object) -> None:
        """Ends a form, encoding its operators here because reportlab's own codec is a hundred times slower."""
        operators = "\n".join(self._code).encode()
        self._code.clear()
        super().endForm(stream=operators, **attributes)

    def _make_preamble(self) -> None:
        self._preamble = ""


class _QuickFlate:
    """A stream filter at zlib's fastest level. The default level takes three times as long, and saves only a fifth."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, 1)


class PictureReader(ImageReader):
    """An image reader that does not decode JPEGs."""

    def getRGBData(self) -> bytes:
        """A picture's pixels, or a JPEG's own bytes: the canvas needs those only to tell pictures apart."""
        self._dataA = getattr(self, "_dataA", None)
        reader: Any = super()
        jpeg = cast(Any, self).jpeg_fh()
        return bytes(jpeg.read() if jpeg else reader.getRGBData())


class GlyphFont:
    """A TrueType font in one document, addressed by glyph.

    reportlab picks glyphs by character, and ligatures and lining numerals have none. So each glyph gets a stand-in
    character, and the text that viewers copy is put right when the document is written.
    """

    def __init__(self, canvas: QuickCanvas, file: FontFile) -> None:
        """Raises TTFError for a font that reportlab cannot embed."""
        self._doc = canvas._doc
        if file not in _PARSED:
            _PARSED[file] = TTFont("", io.BytesIO(file.face.blob.data), asciiReadable=False)
        self._font: Any = copy(_PARSED[file])
        self._font.state, self._font.face = WeakKeyDictionary(), copy(self._font.face)
        self._font.face.charToGlyph, self._font.face.charWidths = {}, {}
        # Two font files may have the same name, so a later one gets a suffix.
        name = self._font.face.name.decode("latin-1")
        suffixes = (f"-{number}" if number else "" for number in count())
        suffix = next(each for each in suffixes if name + each not in self._doc.fontMapping)
        self._font.fontName, self._font.face.subfontNameX = name + suffix, suffix.encode()
        # The text that each code stands for, by the subset's name and then by code.
        self._texts: dict[str, dict[str, str]] = {}

    def add(self, glyph: int, text: str, width: int) -> tuple[str, str]:
        """Adds a glyph. Returns the name of the subset that holds it, and its code there in hexadecimal."""
        face, is_first = self._font.face, not self._texts
        stand_in = 0x10000 + len(face.charToGlyph)
        face.charToGlyph[stand_in], face.charWidths[stand_in] = glyph, width
        [(number, code)] = self._font.splitString(chr(stand_in), self._doc)
        subset = self._font.getSubsetInternalName(number, self._doc)
        if is_first:
            self._doc.delayedFonts.append(self)
        self._texts.setdefault(subset, {})[code.hex()] = text
        return subset, code.hex()

    def addObjects(self, doc: Any) -> None:
        """Writes each subset's map from codes to text. reportlab calls this once it has embedded the subsets."""
        for subset, texts in self._texts.items():
            pairs = [f"<{code}> <{text.encode('utf-16-be').hex()}>" for code, text in texts.items()]
            blocks = (pairs[start : start + _BLOCK] for start in range(0, len(pairs), _BLOCK))
            lines = ("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
            doc.idToObject[doc.idToObject[subset[1:]].ToUnicode.name].content = _CMAP.format("\n".join(lines))
