"""Shaped text as a PDF's operators, from which every viewer can copy the characters."""

import struct
from functools import cache

from reportlab.pdfbase.ttfonts import TTFError

from printkit.drawing.font_files import FontFile
from printkit.drawing.fonts import GlyphRun
from printkit.render.reportlab_internals import GlyphFont, QuickCanvas


class EmbeddedFont:
    """A font embedded in one PDF. A code stands for a glyph, its text and its width, so a glyph may have several."""

    def __init__(self, canvas: QuickCanvas, file: FontFile) -> None:
        self._file, self._font = file, GlyphFont(canvas, file)
        self._first_subset = ""
        # The caches are made here so that each instance has its own.
        self.shown, self._code, self._kerned = cache(self._shown), cache(self._new_code), cache(self._kerned_code)

    def operators(self, codes: str, size: str) -> str:
        """The operators that show `codes`, which come from `shown` or `hidden`, for one run or several."""
        return f"{self._first_subset} {size} Tf [{codes.replace('SIZE', size)}] TJ"

    def hidden(self, run: GlyphRun) -> str:
        """Codes for the invisible text that lies over a run which is drawn as outlines."""
        stand_in = self._file.font.get_nominal_glyph(ord("x")) or 0
        # Viewers expect characters from left to right, and reverse right-to-left text themselves.
        text = run.text[::-1] if run.right_to_left else run.text
        return "".join(self._code(stand_in, character, run.width // len(text)) for character in text)

    def _shown(self, run: GlyphRun) -> str:
        return "".join(map(self._kerned, run.glyphs, run.spelling, run.advances)).replace("><", "")

    def _kerned_code(self, glyph: int, text: str, advance: int) -> str:
        width = self._file.font.get_glyph_h_advance(glyph)
        code = self._code(glyph, text, width)
        return code if advance == width else f"{code}{width - advance}"

    def _new_code(self, glyph: int, text: str, width: int) -> str:
        subset, code = self._font.add(glyph, text, width)
        self._first_subset = self._first_subset or subset
        if subset == self._first_subset:
            return f"<{code}>"
        # A subset holds 255 codes. The few codes beyond the first subset switch to their own subset, and back again.
        return f"] TJ {subset} SIZE Tf <{code}> Tj {self._first_subset} SIZE Tf ["


def embedded(canvas: QuickCanvas, file: FontFile) -> EmbeddedFont | None:
    """The font embedded in the canvas's document, or None if it has to be drawn as outlines."""
    if not file.is_embeddable:
        return None
    try:
        return EmbeddedFont(canvas, file)
    except (TTFError, KeyError, IndexError, ValueError, struct.error):
        return None
