"""The one set of icons, each drawn in a 24-unit square."""

from printkit.art.curves import parsed
from printkit.layout.elements import Canvas, Paint
from printkit.layout.painter import Painter

_GRID, _STROKE = 24, 2.6

# Each icon's filled outlines, stroked outlines, and circles as (x, y, radius, filled).
_ICONS: dict[str, tuple[str, str, tuple[tuple[float, float, float, bool], ...]]] = {
    "move": ("M1 9 L12 9 L12 3 L23 12 L12 21 L12 15 L1 15 Z", "", ()),
    "intercept": ("M12 1 C15 3 18 4 21 4 L21 11 C21 17 17 21 12 23 C7 21 3 17 3 11 L3 4 C6 4 9 3 12 1 Z", "", ()),
    "spell": ("M12 0 C13 8 16 11 24 12 C16 13 13 16 12 24 C11 16 8 13 0 12 C8 11 11 8 12 0 Z", "", ()),
    "ability": ("", "", ((12, 12, 9.5, False), (12, 12, 4.5, True))),
    "upkeep": ("M12 12 L18 21 L6 21 Z", "M5 2.5 L19 2.5 L19 4 L5 20 L5 21.5 L19 21.5 L19 20 L5 4 Z", ()),
    "land": ("M0 21 L9 4 L14 13 L17 9 L24 21 Z", "", ()),
    "avatar": ("M3 23 C3 16 7 13 12 13 C17 13 21 16 21 23 Z", "", ((12, 6.5, 5, True),)),
    "wing": ("M1 21 C0 10 9 5 24 3 C23 7 20 9 16 10 L21 10.5 C19 14 16 15 12 15 L16 16 C12 20 6 18 1 21 Z", "", ()),
    "gem": ("M6 3 L18 3 L23 9 L1 9 Z M1 10 L7 10 L10 20 Z M8 10 L16 10 L12 22 Z M17 10 L23 10 L14 20 Z", "", ()),
    "void": ("", "M12 12 C12 9 17 9 17 13 C17 20 7 19 7 12 C7 3 22 3 22 13 M2 11 C2 19 8 23 14 22", ()),
    "moon": ("M13 1 C-3 2 -3 23 13 23 C17 23 20.5 20.5 22.5 17 C11 21 4 8 13 1 Z", "", ((18, 8, 2.2, True),)),
    "tower": (
        "M4 2 L8 2 L8 5 L10 5 L10 2 L14 2 L14 5 L16 5 L16 2 L20 2 L20 9 L18 11 L19 23 L5 23 L6 11 L4 9 Z",
        "",
        (),
    ),
    "flag": ("M6 2 L22 7.5 L6 13 Z", "M5 2 L5 22.5", ()),
    "swords": ("", "M3 3 L21 21 M21 3 L3 21 M14 20 L20 14 M4 14 L10 20", ()),
    "mage": ("M1 19 L6.5 17.5 L12 0.5 L17.5 17.5 L23 19 C20 24 4 24 1 19 Z", "", ()),
    "crown": ("M1 6 L7 12 L12 3 L17 12 L23 6 L20.5 18 L3.5 18 Z M3.5 19.5 L20.5 19.5 L20.5 22 L3.5 22 Z", "", ()),
    "heart": ("M12 22 C4 16 1 12 1 8 C1 2 9 0 12 7 C15 0 23 2 23 8 C23 12 20 16 12 22 Z", "", ()),
    "drop": ("M12 1 C15 7 20 11 20 15.5 C20 25.5 4 25.5 4 15.5 C4 11 9 7 12 1 Z", "", ()),
    "sun": (
        "",
        "M12 1.5 L12 3.5 M12 20.5 L12 22.5 M1.5 12 L3.5 12 M20.5 12 L22.5 12 M4.6 4.6 L6 6 M18 18 L19.4 19.4 "
        "M4.6 19.4 L6 18 M18 6 L19.4 4.6",
        ((12, 12, 5.5, True),),
    ),
    "cards": ("M10 1 L23 3.5 L20 21 L7 18.5 Z M7.5 4.5 L5 19.8 L14 21.7 L4.5 23.5 L1 6 Z", "", ()),
    "cross": ("", "M4 4 L20 20 M20 4 L4 20", ()),
}


def icon(name: str, size: float | None = None, color: Paint = "ink") -> Canvas:
    """The icon called `name`. With no size, it fills the space given."""
    return Canvas(Painter.stamp_to_fit, (Canvas(_paint, (name, color), _GRID, _GRID, repeats=True),), size, size)


def _paint(painter: Painter, name: str, color: Paint) -> None:
    filled, stroked, circles = _ICONS[name]
    if filled:
        painter.path(parsed(filled), color)
    if stroked:
        painter.path(parsed(stroked), None, color, _STROKE)
    for x, y, radius, solid in circles:
        painter.circle((x, y), radius, color if solid else None, None if solid else color, _STROKE)
