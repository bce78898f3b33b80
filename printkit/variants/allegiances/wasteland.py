"""The centre mat, with a place for the creatures bound for each seat."""

import math

from printkit.drawing.box import Box, polar
from printkit.drawing.shapes import WHITE, Drawing
from printkit.kit.lengths import INCH
from printkit.sheets.hand import HEADING, LEAD, TITLE, Theme
from printkit.sheets.patterns import name_band
from printkit.sheets.press import Press
from printkit.sheets.stat_card import CARD
from printkit.variants.allegiances.rules import Chair, Ring

_BAND, _RIM, _LEAST_HEART = 30.0, 32.0, 130.0
_BAY = Box(0, 0, CARD.w + 6, CARD.h + 6 + _BAND)
_RULE = "A creature on a journey waits here, where anyone can affect it. It arrives at the next upkeep, anyone’s."


def _heart(players: int) -> float:
    return max(_LEAST_HEART, (_BAY.w / 2 + 2) / math.tan(math.pi / max(3, players)))


def natural_size(players: int) -> float:
    """The width at which every seat's place holds a real card, to the next half inch."""
    return math.ceil(2 * (_heart(players) + _BAY.h + _RIM) / (INCH / 2)) * INCH / 2


def draw_wasteland(table: Ring, size: float, press: Press) -> Drawing:
    theme, count = press.theme, len(table.living)
    sketch, centre = theme.sketch(size, size), (size / 2, size / 2)
    # A smaller mat shrinks the places. A larger one keeps them card-sized, and opens up the middle.
    scale = min(1, size / natural_size(count))
    heart = size / 2 - (_BAY.h + _RIM) * scale
    sketch.circle(centre, size / 2 - 3, theme.wash(theme.colors["gold"], 0.06), theme.accent, 2)
    for index, place in enumerate(table.living):
        angle = 360 * index / count
        sketch.centre(_bay(theme, place, scale), polar(heart + _BAY.h * scale / 2, angle, centre), angle)
    sketch.circle(centre, heart - 8 * scale, WHITE, theme.accent, 1)
    words = theme.sketch(heart * 1.3, heart * 0.62)
    title, rule = words.box.cut_top(words.box.h * 0.42)
    words.fit("The Wasteland", title, heart * 0.2, "bold", theme.accent, "center")
    words.fit(_RULE, rule.inset(heart * 0.06, 0), max(LEAD, heart * 0.062), align="center", valign="top")
    for angle in (0, 180):
        sketch.centre(words.done(), polar(heart * 0.37, angle, centre), angle)
    sketch.line([polar(heart * 0.6, angle, centre) for angle in (90, 270)], theme.line)
    return sketch.done()


def _bay(theme: Theme, place: Chair, scale: float) -> Drawing:
    sketch, livery = theme.sketch(_BAY.w * scale, _BAY.h * scale), theme.livery(place.side)
    band, slot = sketch.box.cut_bottom(_BAND * scale)
    sketch.rect(slot, WHITE)
    name_band(sketch, theme, livery, band, f"Seat {place.seat} · {place.letter}", HEADING * scale)
    sketch.rect(sketch.box, None, livery.color, 1.5)
    top, name, team = slot.inset(10 * scale, 30 * scale).rows(3)
    sketch.fit("Bound for", top, HEADING * scale, color=theme.muted, align="center", valign="bottom")
    sketch.fit(place.name, name, TITLE * scale, "bold", align="center")
    sketch.fit(place.team_title, team, HEADING * scale, "bold", livery.color, "center", "top")
    return sketch.done()
