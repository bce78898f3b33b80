"""A game of Tactics on North's sixth turn: Serra Angel can just reach South, and a Wall cannot stop a flyer."""

from random import Random

from PIL import Image

from gallery.box import GameBox
from gallery.table import STANDING, Table
from printkit.drawing.box import Box, Point
from printkit.kit.lengths import INCH

_SQUARE = 1.35
_MAP = """
G . . . . U . . R R
G G G G . U . . . R
. . G . U U . . . .
. . . . U . . . . .
W . . . U . . . . .
W W . U U B . . . .
W W . U B B B . . R
"""
# By squares across and down, from 0. Each land is beside its avatar.
_AVATARS = {"North": (1, 2), "South": (8, 3)}
_COUNTERS = {
    "North/Forest": ((0, 2), (1, 1)),
    "North/Plains": ((0, 3), (1, 3)),
    "North/Temple Garden": ((2, 1),),
    "North/Llanowar Elves": ((2, 2),),
    "North/Giant Spider": ((2, 4),),
    "North/Serra Angel": ((4, 3),),
    "South/Island": ((9, 3), (8, 2)),
    "South/Mountain": ((9, 2), (9, 4)),
    "South/Steam Vents": ((7, 2),),
    "South/Glacial Wall": ((7, 3),),
    "South/Prodigal Sorcerer": ((6, 1),),
    "South/Ashenmoor Gouger": ((5, 5),),
}
_CARDS = (("North/Serra Angel", 1.7, -2), ("South/Glacial Wall", 5.3, 1.5), ("South/Volcanic Hammer", 8.9, -1.5))
_RULER_CELLS = 5
WHOLE, CLOSE = Box(-0.35, -0.35, 18.3, 14.2), Box(-0.1, -0.3, 14.8, 11.1)


def skirmish(view: Box, pixels: int) -> Image.Image:
    box = GameBox("tactics", {"map.layout": _MAP, "map.square": f"{_SQUARE}in", "paper": "tabloid"})
    table, mat, random = Table(view, pixels), box.board("mat"), Random(1)
    width, height = mat.shown.w / INCH, mat.shown.h / INCH
    frame = (width - _SQUARE * len(_MAP.split("\n")[1].split())) / 2

    def at(square: Point) -> Point:
        return frame + (square[0] + 0.5) * _SQUARE, frame + (square[1] + 0.5) * _SQUARE

    table.spread(mat)
    for key, squares in _COUNTERS.items():
        counter = box.piece("counters", f"counter/{key}")
        for square in squares:
            table.put(counter, at(square), random.uniform(-3, 3))
    for name, square in _AVATARS.items():
        table.put(box.figure(f"counter/{name}/avatar"), at(square), height=STANDING)
    ruler = box.piece("aids", "ruler/0")
    table.put(ruler.cut(ruler.shown.cut_left(_RULER_CELLS * _SQUARE * INCH)[0]), at((6, 3.76)))
    for key, down, angle in _CARDS:
        table.put(box.piece("cards", f"card/{key}"), (width + 1.65, down), angle)
    # Each has paid 2 life for a dual land.
    table.track(box.piece("aids", "tracker/"), (3.72, height + 1.65), "10", "8")
    table.track(box.piece("aids", "tracker/"), (11.4, height + 1.65), "10", "8")
    return table.photograph()
