"""Colour arithmetic."""

from printkit.drawing.shapes import Color


def channels(color: Color) -> tuple[float, ...]:
    return tuple(value / 255 for value in bytes.fromhex(color[1:]))


def tint(color: Color, strength: float) -> Color:
    """`color` thinned with white: 0 is bare paper, 1 is the colour itself."""
    return "#" + bytes(round(255 - 255 * (1 - value) * strength) for value in channels(color)).hex()
