"""Loads the built-in theme, with any user's theme over it, as the styles of one ink mode."""

import io
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

import msgspec
from msgspec import Meta, field, structs

from printkit.common import limits
from printkit.common.report import Report, did_you_mean
from printkit.drawing.font_files import FontFile, InstalledFonts, mapped_font, open_font
from printkit.drawing.fonts import Font
from printkit.drawing.shapes import BLACK
from printkit.drawing.typesetting import SMALLEST, Weight
from printkit.kit.model import Kit, TomlTable
from printkit.kit.toml_file import TomlFile
from printkit.layout.elements import Picture
from printkit.layout.styles import LineStyle, Palette, PanelStyle, Styles, TableStyle, TextStyle
from printkit.reading.files import TEMPLATES, Files, template_data
from printkit.reading.pictures import read_picture

S = TypeVar("S")
_INKS = ("full", "low", "mono")
_MONO = {"muted": "#444444", "line": "#999999"}
_BUILT_IN: dict[Weight, tuple[str, ...]] = {
    "regular": ("SourceSans3-Regular",),
    "bold": ("SourceSans3-Bold",),
    "italic": ("SourceSans3-It", "SourceSans3-Regular"),
    "display": ("Alegreya-Bold", "SourceSans3-Bold"),
    "display_italic": ("Alegreya-MediumItalic", "SourceSans3-It", "SourceSans3-Regular"),
}
# For a weight that a user's theme gives no font for, the weights to try instead, before "regular".
_STAND_INS: dict[Weight, tuple[Weight, ...]] = {"display": ("bold",), "display_italic": ("display", "italic")}
_TEXT_DEFAULTS = {"font": "regular", "least": SMALLEST, "leading": 1.2, "color": "ink"}

_Color = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$", extra={"expected": 'a colour such as "#24476f"'})]
_Share = Annotated[float, Meta(ge=0, le=1)]
_Points = Annotated[float, Meta(ge=0, le=72)]
_Size = Annotated[float, Meta(ge=SMALLEST, le=144)]


class _Fonts(TomlTable, frozen=True):
    regular: Path | None = None
    bold: Path | None = None
    italic: Path | None = None
    display: Path | None = None
    display_italic: Path | None = None


class _Type(TomlTable, frozen=True):
    font: Weight | None = None
    size: _Size | None = None
    least: _Size | None = None
    leading: Annotated[float, Meta(ge=1, le=2)] | None = None
    color: str | None = None


class _Line(TomlTable, frozen=True):
    color: str | None = None
    width: _Points | None = None
    dash: tuple[Annotated[float, Meta(ge=0.1, le=72)], ...] | None = None


class _Box(TomlTable, frozen=True):
    """The keys of a panel's or a table's style."""

    pad: tuple[str, ...] | None = None
    fill: str | None = None
    line: str | None = None
    radius: _Points | None = None
    head: str | None = None
    group: str | None = None
    head_line: str | None = None
    row_line: str | None = None
    column_line: str | None = None
    stripe: str | None = None


class _ThemeFile(TomlTable, frozen=True):
    logo: Path | None = None
    fonts: _Fonts = _Fonts()
    colors: dict[str, _Color] = field(default_factory=dict)
    tints: dict[str, tuple[_Share, ...]] = field(default_factory=dict)
    spaces: dict[str, _Points] = field(default_factory=dict)
    type: dict[str, _Type] = field(default_factory=dict)
    lines: dict[str, _Line] = field(default_factory=dict)
    panels: dict[str, _Box] = field(default_factory=dict)
    tables: dict[str, _Box] = field(default_factory=dict)


def load_styles(kit: Kit, files: Files, report: Report) -> Styles:
    data, own, ink = template_data("theme.toml"), _ThemeFile(), kit.print.ink
    if kit.theme:
        file = TomlFile(kit.theme, files, report)
        own = file.convert(_ThemeFile)
        _merge(own, data, file)
    colors = dict.fromkeys(data["colors"], BLACK) | _MONO if ink == "mono" else data["colors"]
    return Styles(
        _fonts(own.fonts, kit.fonts, files),
        Palette(colors, {name: strengths[_INKS.index(ink)] for name, strengths in data["tints"].items()}),
        data["spaces"],
        _named({name: _TEXT_DEFAULTS | keys for name, keys in data["type"].items()}, TextStyle),
        _named(data["lines"], LineStyle),
        _named(data["panels"], PanelStyle),
        _named(data["tables"], TableStyle),
        ink,
        _logo(own.logo, ink == "mono", files) if own.logo else None,
    )


def _named(styles: Mapping[str, object], kind: type[S]) -> dict[str, S]:
    return {name: msgspec.convert(keys, kind) for name, keys in styles.items()}


def _merge(own: _ThemeFile, data: dict[str, Any], file: TomlFile) -> None:
    for table in data.keys() - {"fonts"}:
        for written, value in getattr(own, table).items():
            name = written.lower()
            if name not in data[table]:
                file.problem((table, written), f"Unknown key {table}.{written}.{did_you_mean(name, data[table])}")
            elif isinstance(value, TomlTable):
                for key, given in structs.asdict(value).items():
                    if given is not None and (checked := _checked(table, key, given, data)) is not None:
                        data[table][name][key] = checked
                    elif given is not None:
                        message = (
                            f"{table}.{written}.{key}: expected names or sizes like those in templates/theme.toml."
                        )
                        file.problem((table, written), message)
            elif table == "tints" and len(value) != len(_INKS):
                file.problem((table, written), f"tints.{written}: expected three strengths, for full, low and mono.")
            else:
                data[table][name] = value.lower() if table == "colors" else value


def _checked(table: str, key: str, value: Any, data: Mapping[str, Any]) -> object:
    """The value, or None where it names something that the theme does not have."""
    if key == "pad":
        sides = [side if side in data["spaces"] else _number(side) for side in value]
        return sides if len(sides) == 2 and None not in sides else None
    if key in ("color", "fill", "stripe"):
        color, *tints = value.split("/")
        has_tone = table in ("lines", "panels") and key != "stripe"
        is_color = color in data["colors"] or color == "paper" or (color == "tone" and has_tone)
        return value if is_color and set(tints) <= data["tints"].keys() else None
    names = data["lines"] if key.endswith("line") else data["type"] if key in ("head", "group") else [value]
    return value if value in names else None


def _number(text: str) -> float | None:
    try:
        return float(msgspec.convert(text, _Points, strict=False))
    except msgspec.ValidationError:
        return None


def _fonts(own: _Fonts, fallbacks: tuple[Path, ...], files: Files) -> dict[Weight, Font]:
    @cache
    def font_file(path: Path) -> FontFile:
        if path.is_relative_to(TEMPLATES):
            return mapped_font(path)
        return open_font(files.read(path, limits.FONT_BYTES), path)

    fonts, installed = {}, InstalledFonts()
    for weight in get_args(Weight):
        chosen = next(
            filter(None, (getattr(own, name) for name in (weight, *_STAND_INS.get(weight, ()), "regular"))), None
        )
        ours = (TEMPLATES / "fonts" / f"{name}.ttf" for name in _BUILT_IN[weight])
        paths = filter(None, (chosen, *ours, *fallbacks))
        fonts[weight] = Font(list(map(font_file, paths)), installed, weight in ("bold", "display"))
    return fonts


def _logo(path: Path, grey: bool, files: Files) -> Picture:
    png, flat = io.BytesIO(), read_picture(path, "logo", limits.IMAGE_BYTES, limits.IMAGE_PIXELS, files)
    flat.thumbnail((600, 300))
    flat.convert("L" if grey else "RGB").save(png, "PNG")
    return Picture(flat.width, flat.height, png.getvalue(), flat.width / flat.height)
