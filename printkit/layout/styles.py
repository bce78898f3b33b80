"""The theme's styles: what the names of colours, spaces, type, lines, panels and tables in elements stand for."""

from collections.abc import Mapping

from msgspec import Struct

from printkit.drawing.colors import tint
from printkit.drawing.fonts import Font
from printkit.drawing.shapes import WHITE, Color
from printkit.drawing.typesetting import Weight
from printkit.layout.elements import Paint, Picture, Space


class TextStyle(Struct, frozen=True):
    font: Weight
    size: float
    least: float
    leading: float
    color: Paint


class LineStyle(Struct, frozen=True):
    color: Paint
    width: float
    dash: tuple[float, ...] = ()


class PanelStyle(Struct, frozen=True):
    fill: Paint | None = None
    # The border's style, as a name under the theme's [lines].
    line: str | None = None
    radius: float = 0
    # The padding across, then down.
    pad: tuple[Space, Space] = (0, 0)


class TableStyle(Struct, frozen=True):
    pad: tuple[Space, Space]
    # `head` and `group` are names under the theme's [type], and the three lines are names under [lines].
    head: str
    group: str
    head_line: str
    row_line: str | None = None
    column_line: str | None = None
    stripe: Paint | None = None


class Palette(dict[Paint, Color]):
    """Each paint's colour, mixed when it is first asked for."""

    def __init__(self, colors: Mapping[str, Color], tints: Mapping[str, float]) -> None:
        super().__init__({"paper": WHITE, **colors})
        self._tints = tints
        self.given = (dict(colors), dict(tints))

    def __missing__(self, paint: Paint) -> Color:
        name, slash, strength = paint.rpartition("/")
        if not slash and not paint.startswith("#"):
            raise KeyError(paint)
        self[paint] = tint(self[name], self._tints[strength]) if slash else paint
        return self[paint]


class Styles(Struct, frozen=True):
    """A whole theme, loaded for one ink mode."""

    fonts: Mapping[Weight, Font]
    palette: Palette
    spaces: Mapping[str, float]
    type: Mapping[str, TextStyle]
    lines: Mapping[str, LineStyle]
    panels: Mapping[str, PanelStyle]
    tables: Mapping[str, TableStyle]
    # The ink mode. Art that is only decoration is left out in "low" and "mono".
    ink: str = "full"
    logo: Picture | None = None

    def space(self, space: Space) -> float:
        return self.spaces[space] if isinstance(space, str) else space

    def toned(self, paint: Paint, tone: Paint) -> Color:
        return self.palette[paint.replace("tone", tone)]
