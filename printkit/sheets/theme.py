"""Colours, fonts and logo, from templates/theme.toml or a user's copy, in the chosen ink mode."""

import io
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from printkit import limits
from printkit.cards.card import COLOR_NAMES
from printkit.drawing.box import Box
from printkit.drawing.colors import tint
from printkit.drawing.fonts import Font, font_file
from printkit.drawing.shapes import BLACK, WHITE, Color, Drawing, Image
from printkit.drawing.sketch import Sketch
from printkit.drawing.typesetting import Typesetter, Weight
from printkit.kit.convert import Source
from printkit.kit.model import Kit, Table
from printkit.reading.files import TEMPLATES, read_bytes, template_data
from printkit.report import PrintkitError, Report, did_you_mean

# The type scale, in points, and the unit that spacing is counted in.
TINY, SMALL, BODY, LEAD, HEADING, TITLE = 6.5, 7.5, 9.0, 11.0, 14.0, 22.0
UNIT = 4.0
PATTERNS = 8

_BUILT_IN: dict[Weight, str] = {"regular": "Regular", "bold": "Bold", "italic": "It"}
_HEX = Meta(pattern="^#[0-9a-fA-F]{6}$", extra={"expected": 'a colour such as "#24476f"'})


class _Fonts(Table, frozen=True):
    regular: Path | None = None
    bold: Path | None = None
    italic: Path | None = None


class _ThemeFile(Table, frozen=True):
    logo: Path | None = None
    fonts: _Fonts = _Fonts()
    colors: dict[str, Annotated[str, _HEX]] = {}  # noqa: RUF012 (msgspec copies the default)


class Livery(NamedTuple):
    """What marks a piece as one player's or team's."""

    color: Color
    pattern: int


class Theme:
    def __init__(self, kit: Kit, report: Report) -> None:
        self.mode = kit.print.ink
        self.colors: dict[str, Color] = template_data("theme.toml")["colors"]
        own = _own_theme(kit.theme, self.colors, report) if kit.theme else _ThemeFile()
        self.colors |= {name.lower(): color.lower() for name, color in own.colors.items()}
        if self.mode == "mono":
            self.colors = dict.fromkeys(self.colors, BLACK) | {"muted": "#444444", "line": "#999999"}
        self.ink, self.muted, self.line = self.colors["ink"], self.colors["muted"], self.colors["line"]
        self.accent, self.alert = self.colors["accent"], self.colors["alert"]
        self.logo = _logo(own.logo, self.mode == "mono") if own.logo else None
        fonts = {}
        for weight, style in _BUILT_IN.items():
            chosen = getattr(own.fonts, weight) or own.fonts.regular
            fonts[weight] = Font(weight, [*filter(None, [chosen]), _built_in(style), *kit.fonts])
        for path in (*kit.fonts, *filter(None, (own.fonts.regular, own.fonts.bold, own.fonts.italic))):
            font_file(path)
        self.type = Typesetter(fonts, self.ink)

    def sketch(self, width: float = 0, height: float = 0) -> Sketch:
        return Sketch(self.type, width, height)

    def wash(self, color: Color, strength: float = 0.12) -> Color:
        """A background tint. It is only decoration, so the thrifty modes leave it out."""
        return tint(color, strength) if self.mode == "full" else WHITE

    def shade(self, color: Color, strength: float = 0.25) -> Color:
        """A tint that carries meaning, such as a zone in reach. It stays, lighter, in every mode."""
        return tint(color, strength * {"full": 1, "low": 0.6, "mono": 0.5}[self.mode])

    def livery(self, index: int) -> Livery:
        """Past eight, colours and patterns pair up differently, so 64 players all differ."""
        return Livery(self.colors[f"player{index % PATTERNS + 1}"], (index + index // PATTERNS) % PATTERNS)

    def mana(self, colors: str) -> Color:
        return self.colors["gold" if len(colors) > 1 else COLOR_NAMES.get(colors, "colorless")]


def _built_in(style: str) -> Path:
    return TEMPLATES / "fonts" / f"SourceSans3-{style}.ttf"


def _own_theme(path: Path, known: dict[str, Color], report: Report) -> _ThemeFile:
    source = Source(path, report)
    theme = source.convert(_ThemeFile)
    for name in theme.colors:
        if name.lower() not in known:
            source.problem(("colors", name), f"Unknown key colors.{name}.{did_you_mean(name, known)}")
    if theme.logo:
        report.inputs.add(theme.logo)
    return theme


def _logo(path: Path, grey: bool) -> Drawing:
    """The logo, one point tall."""
    from PIL import Image as Picture

    png = io.BytesIO()
    try:
        with Picture.open(io.BytesIO(read_bytes(path, limits.IMAGE_BYTES)), formats=["PNG", "JPEG"]) as picture:
            if picture.width * picture.height > limits.IMAGE_PIXELS:
                raise ValueError(f"the limit is {limits.IMAGE_PIXELS:,} pixels")
            flat = Picture.alpha_composite(Picture.new("RGBA", picture.size, WHITE), picture.convert("RGBA"))
    except (OSError, ValueError, Picture.DecompressionBombError) as error:
        raise PrintkitError(f"Cannot use this logo: {error}. Give a PNG or JPEG file.", path) from error
    flat.thumbnail((600, 300))
    flat.convert("L" if grey else "RGB").save(png, "PNG")
    width = flat.width / flat.height
    return Drawing(width, 1, (Image(Box(0, 0, width, 1), png.getvalue()),))
