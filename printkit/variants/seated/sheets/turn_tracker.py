"""The steps of a turn as stations on a winding road, for a coin to travel."""

from collections.abc import Mapping
from itertools import pairwise

from printkit.art.colors import mana_color
from printkit.art.icons import icon
from printkit.art.landscape_motifs import SIZE, motif
from printkit.art.ornaments import neatline, roundel
from printkit.drawing.box import Box, Step
from printkit.layout.elements import Canvas, Text, column
from printkit.layout.painter import Painter

# Each step's name, icon and colour, and the note that it shows unless the format gives its own.
_STEPS = (
    ("Untap", "sun", "accent", ""),
    ("Upkeep", "upkeep", "accent", ""),
    ("Draw", "cards", "accent", "Everyone on the team draws."),
    ("First main", "spell", "spell", "Each may play a land."),
    ("Begin combat", "flag", "alert", ""),
    ("Declare attackers", "swords", "alert", ""),
    ("Declare blockers", "intercept", "alert", ""),
    ("Combat damage", "heart", "alert", ""),
    ("End combat", "tower", "alert", ""),
    ("Second main", "spell", "spell", ""),
    ("End step", "moon", "accent", ""),
    ("Cleanup", "move", "accent", "Discard to seven. Move the other coin to the next team."),
)
_ACROSS, _BEND, _ROAD, _NUMBER = 4, 34.0, 13.0, 15.0
# The terrain drawn beside each row of the road.
_COUNTRY = "WRG"


def turn_steps_picture(reminders: Mapping[str, str]) -> Canvas:
    """The picture of the turn's steps. `reminders` replace the usual notes, by the name of the step."""
    return Canvas(_paint, (tuple(reminders.get(name, note) for name, _, _, note in _STEPS),))


def _paint(painter: Painter, notes: tuple[str, ...]) -> None:
    painter.rect(painter.box, "parchment/wash")
    neatline(painter, painter.box, 1.4)
    stretches = painter.box.inset(_BEND, 10).rows(len(_STEPS) // _ACROSS)
    cells = [cell for at, line in enumerate(stretches) for cell in line.columns(_ACROSS)[:: -1 if at % 2 else 1]]
    radius = min(cells[0].h * 0.25, cells[0].w * 0.27)
    stations = [Box.around(cell.cx, cell.y + cell.h * 0.1 + radius, 2 * radius, 2 * radius) for cell in cells]
    _road(painter, stations, cells[0].w / 2)
    for number, (name, picture, tone, _) in enumerate(_STEPS):
        cell, station, note = cells[number], stations[number], notes[number]
        painter.circle(station.middle, radius, "paper", tone, 1.6)
        painter.circle(station.middle, radius - 3, f"{tone}/faint", f"{tone}/half", 0.5)
        painter.put(icon(picture, color=tone), station.inset(radius * 0.48))
        painter.put(roundel(str(number + 1), _NUMBER), Box(station.x - 2, station.y - 2, _NUMBER, _NUMBER))
        words = column(Text(name, "name", align="center", lines=1), Text(note, "small", align="center"), gap="hair")
        painter.put(words, cell.cut_top(station.bottom - cell.y, 3)[1].inset(2, 0), valign="top")


def _road(painter: Painter, stations: list[Box], half_cell: float) -> None:
    road: list[Step] = [("M", (stations[0].cx, stations[0].cy))]
    for start, end in pairwise(stations):
        if start.cy != end.cy:
            # The road bends to the next row outside the stations' captions.
            side = 1 if start.cx > painter.box.cx else -1
            near, far = start.cx + side * (half_cell - _BEND / 2), start.cx + side * (half_cell + _BEND * 0.8)
            road += [("L", (near, start.cy)), ("C", (far, start.cy, far, end.cy, near, end.cy))]
        road.append(("L", end.middle))
    painter.path(road, None, "accent", _ROAD + 1.4)
    painter.path(road, None, "parchment/relief", _ROAD)
    for at, (start, end) in enumerate(pairwise(stations)):
        if start.cy == end.cy:
            x, reach, terrain = (start.cx + end.cx) / 2, (end.cx - start.cx) * 0.09, _COUNTRY[at // _ACROSS]
            painter.arrow([(x - reach, end.cy), (x + reach, end.cy)], "accent", 1.2)
            scenery = motif(terrain, at % _ACROSS, mana_color(terrain))
            painter.stamp(scenery, (x, end.cy - _ROAD * 0.7), start.h * 0.45 / SIZE)
