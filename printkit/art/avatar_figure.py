"""A hooded traveller with a staff, who stands for a player on the board."""

from printkit.art.curves import parsed
from printkit.art.icons import icon
from printkit.drawing.box import Box
from printkit.layout.elements import Canvas, Paint
from printkit.layout.painter import Painter

_GRID = 48
_CLOAK = (
    "M21 3 C26 4.5 28.5 9 28 14 C30 16 33 20 37 19.5 L37.5 24 C36 28 33 29 31 28 C31 35 33 41 35 46 "
    "C28 44.5 24 48 17 46 C12 45 8 47.5 2 44 C10 39 11 24 16 15 C15 10 17 6 21 3 Z"
)
_FACE = "M23 7.5 C26 9 26.5 13 23.5 16 C19.5 14.5 19 10.5 23 7.5 Z"
_ROBE = "M23.5 19 C26 27 27 37 28.5 44.4 C25 45 23 45.8 19.5 45.2 C21.5 37 22.5 27 23.5 19 Z"
_FOLDS = "M17.5 22 C16.5 30 14 38 10.5 42.5 M18 17 C20 19 25 19.5 27.5 16.5 M28.5 21 L30.5 26"


def wanderer(tone: Paint) -> Canvas:
    """The traveller in a cloak of colour `tone`, as large as the space given."""
    return Canvas(Painter.stamp_to_fit, (Canvas(_paint, (tone,), _GRID, _GRID),), repeats=True)


def _paint(painter: Painter, tone: Paint) -> None:
    painter.circle((24, 23), 21, f"{tone}/field")
    painter.path(parsed("M37.5 47 L38.5 11"), None, "ink", 1.5)
    painter.put(icon("spell", color="gold"), Box.around(38.7, 6.5, 13, 13))
    painter.path(parsed(_CLOAK), tone, "ink", 0.7)
    painter.path(parsed(f"{_FACE} {_ROBE}"), "paper", "ink", 0.5)
    painter.path(parsed(_FOLDS), None, "paper", 0.6)
    painter.circle((38, 21.5), 1.8, "paper", "ink", 0.5)
