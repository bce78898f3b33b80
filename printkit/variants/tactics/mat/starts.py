"""The numbered stars that avatars start on."""

from printkit.drawing.box import Box, polar
from printkit.layout.painter import Painter
from printkit.variants.tactics.mat.battlefield import Battlefield, dotted
from printkit.variants.tactics.rules.squares import (
    starts_of,
)

# A star's points and the dips between them, in radii of its disc.
_RAYS = (1.36, 0.95, 1.2, 0.95)


def paint_starts(painter: Painter, field: Battlefield) -> None:
    """Paint the starting stars. They are in no player's colour, so that the mat serves any group."""
    radius = field.side * (0.4 if field.is_small else 0.3)
    for seat, spot in starts_of(field.squares).items():
        box = field.square(spot)
        centre = box.middle
        rays = (polar(radius * _RAYS[step % len(_RAYS)], step * 11.25, centre) for step in range(32))
        painter.polygon(rays, "accent")
        painter.circle(centre, radius, "paper", "accent", field.pen * 1.6)
        if not field.is_small:
            painter.circle(centre, radius * 0.88, None, "accent", field.pen * 0.6)
        # A large mat's numeral faces the nearer player.
        angle = 180 if not field.is_small and spot[0] < field.rows // 2 else 0
        room = max(8, 2 * radius)
        painter.label(dotted(seat), Box.around(*centre, room, room), "edge_number", angle=angle, size=radius * 1.45)
