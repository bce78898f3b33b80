"""The glyphs that a PDF uses, as subset fonts from which every viewer can copy the text."""

import zlib
from collections.abc import Callable
from functools import cache
from hashlib import sha256

import pydyf
import uharfbuzz as hb

from printkit.drawing.font_files import FontFile
from printkit.drawing.fonts import GlyphRun

_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"kern")
# A CMap takes at most a hundred characters in one block.
_BLOCK = 100
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


def packed(data: bytes, **keys: object) -> pydyf.Stream:
    # pydyf's own level is far slower and saves little. ISA-L is quicker, but its bytes differ between processes.
    return pydyf.Stream([zlib.compress(data, 1)], {"Filter": "/FlateDecode", **keys})


class EmbeddedFont:
    """A code stands for a glyph, the text that it spells and its width, so one glyph may have several."""

    def __init__(self, file: FontFile, name: str) -> None:
        self.file, self.name = file, name
        self._codes: dict[tuple[int, str, int], str] = {(0, "", 0): "0000"}
        self._kerned = cache(self._kerned_code)
        self._shown: dict[GlyphRun, str] = {}

    def show(self, run: GlyphRun) -> str:
        """The run as the inside of a TJ array."""
        shown = self._shown.get(run)
        if shown is None:
            codes = map(self._kerned, run.glyphs, run.spelling, run.advances)
            shown = self._shown[run] = f"<{''.join(codes)}>".removesuffix("<>")
        return shown

    def hide(self, run: GlyphRun) -> str:
        """Codes for the characters of a run that is drawn as outlines, to lie over it unseen."""
        stand_in = self.file.font.get_nominal_glyph(ord("x")) or 0
        # Viewers expect characters from left to right, and turn them back themselves.
        text = run.text[::-1] if run.right_to_left else run.text
        return f"<{''.join(self._code(stand_in, character, run.width // len(text)) for character in text)}>"

    def _kerned_code(self, glyph: int, text: str, advance: int) -> str:
        width = self.file.font.get_glyph_h_advance(glyph)
        code = self._code(glyph, text, width)
        return code if advance == width else f"{code}>{width - advance}<"

    def _code(self, glyph: int, text: str, width: int) -> str:
        return self._codes.get((glyph, text, width)) or self._codes.setdefault(
            (glyph, text, width), f"{len(self._codes):04x}"
        )

    def write(self, add: Callable[[pydyf.Object], bytes]) -> bytes:
        """Adds the font to a document, and returns its reference."""
        glyphs = [glyph for glyph, _, _ in self._codes]
        program = self._subset(glyphs)
        tag = bytes(65 + byte % 26 for byte in sha256(program).digest()[:6]).decode()
        name = pydyf.name(f"{tag}+{self.file.name}")
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "FontBBox": pydyf.Array([-500, -300, 2000, 1000]),
            "ItalicAngle": 0,
            "Ascent": 750,
            "Descent": -250,
            "CapHeight": 660,
            "StemV": 80,
            "FontFile2": add(packed(program, Length1=len(program))),
        }
        system = {"Registry": pydyf.String("Adobe"), "Ordering": pydyf.String("Identity"), "Supplement": 0}
        glyph_font = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": pydyf.Dictionary(system),
            "FontDescriptor": add(pydyf.Dictionary(descriptor)),
            "W": pydyf.Array([0, pydyf.Array([width for _, _, width in self._codes])]),
            "CIDToGIDMap": add(packed(b"".join(glyph.to_bytes(2) for glyph in glyphs))),
        }
        font = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": pydyf.Array([add(pydyf.Dictionary(glyph_font))]),
            "ToUnicode": add(packed(self._to_unicode())),
        }
        return add(pydyf.Dictionary(font))

    def _subset(self, glyphs: list[int]) -> bytes:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in _UNUSED_TABLES])
        wanted.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        if self.file.face.has_var_data:
            wanted.pin_all_axes_to_default(self.file.face)
        return bytes(wanted.subset(self.file.face).blob.data)

    def _to_unicode(self) -> bytes:
        pairs = [f"<{code}> <{text.encode('utf-16-be').hex()}>" for (_, text, _), code in self._codes.items() if text]
        blocks = (pairs[start : start + _BLOCK] for start in range(0, len(pairs), _BLOCK))
        lines = ("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
        return _CMAP.format("\n".join(lines)).encode()
