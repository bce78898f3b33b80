"""Font files, as HarfBuzz reads them: printkit's own, the user's, and those installed on the machine."""

import re
from functools import cached_property
from pathlib import Path

import uharfbuzz as hb

from printkit.common.report import PrintkitError
from printkit.drawing.box import Box, Step
from printkit.drawing.glyph_svg_path import RelativeOutline, relative_outline

# Glyphs are measured in thousandths of the type size.
EM = 1000
# Joiners and variation selectors only steer shaping, so they need no glyph.
_JOINERS = "\u200c\u200d\ufe0e\ufe0f"
_RESTRICTED = 0x0002
_UNUSUAL = re.compile(r"italic|oblique|thin|light|black|medium|semi|extra|condensed|mono|serif|display", re.IGNORECASE)


class FontFile:
    def __init__(self, blob: hb.Blob, name: str) -> None:
        self.name = name
        self.face = hb.Face(blob)
        self.font = hb.Font(self.face)
        self.font.scale = (EM, EM)
        self._outlines: dict[int, tuple[Step, ...]] = {}
        self._relative_outlines: dict[int, RelativeOutline | None] = {}
        self._cubic_pen, self._quadratic_pen = _pen(quadratic=False), _pen(quadratic=True)
        self._has_pictures = self.face.has_color_png

    @cached_property
    def is_embeddable(self) -> bool:
        """Whether a PDF can hold this font as TrueType, and its licence allows it. If not, it is drawn as outlines."""
        rights = int.from_bytes(self.face.reference_table("OS/2").data[8:10])
        return "glyf" in self.face.table_tags and not self.face.has_color_png and rights & 0xF != _RESTRICTED

    @property
    def checksum(self) -> bytes:
        return bytes(self.face.reference_table("head").data[8:12])

    def has(self, text: str) -> bool:
        return all(self.font.get_nominal_glyph(ord(character)) or character in _JOINERS for character in text)

    def can_draw(self, text: str) -> bool:
        """Whether the font can print `text`. Some colour fonts list a character but hold it in an unprintable form."""
        glyph = self.font.get_nominal_glyph(ord(text[0]))
        return self.has(text) and bool(text.isspace() or not glyph or self.outline(glyph) or self.picture(glyph))

    def outline(self, glyph: int) -> tuple[Step, ...]:
        """A glyph's outline, measured from the left end of the baseline, with y running down."""
        if glyph not in self._outlines:
            steps: list[Step] = []
            self.font.draw_glyph(glyph, self._cubic_pen, steps)
            self._outlines[glyph] = tuple(steps)
        return self._outlines[glyph]

    def relative_outline(self, glyph: int) -> RelativeOutline | None:
        if glyph not in self._relative_outlines:
            steps: list[Step] = []
            self.font.draw_glyph(glyph, self._quadratic_pen, steps)
            self._relative_outlines[glyph] = relative_outline(steps) if steps else None
        return self._relative_outlines[glyph]

    def subset_for(self, text: str) -> bytes:
        """A small font file that can set only this text."""
        wanted = hb.SubsetInput()
        wanted.unicode_set.update(list(map(ord, text)))
        return bytes(wanted.subset(self.face).blob.data)

    def picture(self, glyph: int) -> tuple[Box, bytes] | None:
        """A colour emoji's box and PNG data, or None if the glyph is not a picture."""
        png = self.font.get_glyph_color_png(glyph).data if self._has_pictures else None
        if not png:
            return None
        ink = self.font.get_glyph_extents(glyph)
        return Box(ink.x_bearing, -ink.y_bearing, ink.width, -ink.height), png


def open_font(data: bytes, path: Path) -> FontFile:
    file = FontFile(hb.Blob(data), path.stem)
    if not file.face.glyph_count or not len(file.face.unicodes):
        raise PrintkitError("Cannot use this font. Give a TrueType or OpenType file: .ttf, .otf or .ttc.", path)
    return file


def mapped_font(path: Path) -> FontFile:
    """Opens a built-in or installed font by memory mapping, so that only the parts that are used are read."""
    return FontFile(hb.Blob.from_file_path(path), path.stem)


class InstalledFonts:
    """The machine's fonts, which are looked at only when a character is missing."""

    def best_for(self, cluster: str, word: str, bold: bool) -> FontFile | None:
        """The installed font that best draws `cluster`, if any: ideally a plain sans that has the whole `word`."""

        def rank(file: FontFile) -> tuple[bool, bool, bool, bool, bool]:
            name = file.name.lower()
            emoji = ord(cluster[0]) > 0xFFFF or "\ufe0f" in cluster
            return (
                emoji and not file.face.has_color_png,
                not file.has(word),
                bool(_UNUSUAL.search(name)),
                ("bold" in name) != bold,
                not name.startswith("notosans"),
            )

        candidates = sorted((file for file in self._files if file.has(cluster)), key=rank)
        return next((file for file in candidates if file.can_draw(cluster)), None)

    @cached_property
    def _files(self) -> list[FontFile]:
        # Apple's LastResort has a placeholder for every character.
        paths = sorted(path for path in installed_paths() if "lastresort" not in path.name.lower())
        return [mapped_font(path) for path in paths if path.is_file()]


def installed_paths() -> list[Path]:
    import find_system_fonts_filename as system

    try:
        return [Path(name) for name in system.get_system_fonts_filename()]
    except (system.FontConfigNotFound, system.OSNotSupported):
        return []


def _pen(quadratic: bool) -> hb.DrawFuncs:
    """A HarfBuzz pen that adds each step to a list. Without `quadratic`, quadratic curves arrive as cubic ones."""
    pen = hb.DrawFuncs()
    pen.set_move_to_func(lambda x, y, steps: steps.append(("M", (x, -y))))
    pen.set_line_to_func(lambda x, y, steps: steps.append(("L", (x, -y))))
    pen.set_cubic_to_func(lambda ax, ay, bx, by, x, y, steps: steps.append(("C", (ax, -ay, bx, -by, x, -y))))
    if quadratic:
        pen.set_quadratic_to_func(lambda ax, ay, x, y, steps: steps.append(("Q", (ax, -ay, x, -y))))
    pen.set_close_path_func(lambda steps: steps.append(("Z", ())))
    return pen
