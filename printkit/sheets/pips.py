"""Mana pips on a sheet that is drawn by hand."""

from printkit.art import pips as art
from printkit.drawing.shapes import Drawing
from printkit.sheets.hand import Theme


def pips(theme: Theme, cost: str, size: float, most_width: float = 1e9) -> Drawing:
    element = art.pips(cost, size)
    return theme.setter.lay(element, min(most_width, theme.setter.natural_width(element)))


color_pips = pips
