"""Icons on a sheet that is drawn by hand."""

from printkit.art import icons
from printkit.drawing.box import Point
from printkit.drawing.shapes import Color
from printkit.sheets.hand import HandSketch


def icon(sketch: HandSketch, name: str, centre: Point, size: float, color: Color) -> None:
    sketch.place(sketch.setter.lay(icons.icon(name, size, color), size), centre[0] - size / 2, centre[1] - size / 2)
