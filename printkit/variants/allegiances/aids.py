"""The turn tracker, life and poison trackers, and collapsed-realm markers."""

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.layout.printout import Printout
from printkit.sheets.frame import GUTTER, Frame, section, steps, track
from printkit.sheets.hand import BODY, HEADING, LEAD, SMALL, UNIT, Theme
from printkit.sheets.icons import icon
from printkit.sheets.patterns import name_band
from printkit.sheets.press import Press
from printkit.variants.allegiances.rules import TEAMS, Chair, Ring

_PHASES = (
    *("Untap", "Upkeep", "Draw", "First main", "Begin combat", "Declare attackers"),
    *("Declare blockers", "Combat damage", "End combat", "Second main", "End step", "Cleanup"),
)
_EACH_TURN = (
    ("Collapse", "the realm of anyone who went out last turn. Ranges close up now."),
    ("At the upkeep,", "every creature in the wasteland arrives, whoever’s turn it is, and may tap at once."),
    ("Wait at each step", "until the whole team is done and all responses have resolved."),
)
LIFE, STARTING_LIFE, POISON = 30, 20, 10


def draw_aids(table: Ring, press: Press) -> Printout:
    frame, theme = Frame(press), press.theme
    pages = frame.pages(
        "Turn tracker", "Move one coin for the team, and one for the step", [_turn_tracker(frame, table)]
    )
    width, height = min(280, press.paper.usable[0]), 146
    pieces = [_life_tracker(theme, place, width, height) for place in table.living]
    pieces += [_collapsed(theme, width, height)] * (len(table.places) // TEAMS)
    return Printout(pages + press.cut_out(pieces, "Trackers and markers"))


def _turn_tracker(frame: Frame, table: Ring) -> Drawing:
    theme, sketch = frame.theme, frame.sketch()
    teams, rest = sketch.box.cut_top(frame.height * 0.34, GUTTER)
    reminders, phases = rest.cut_bottom(88, GUTTER)
    for side, box in enumerate(section(sketch, theme, "Whose turn", teams).columns(TEAMS, GUTTER)):
        livery = theme.livery(side)
        band, inside = box.cut_top(26)
        name_band(sketch, theme, livery, band, table.places[side].team_title, HEADING)
        sketch.rect(box, None, livery.color, 1.2)
        coin, names = inside.inset(2 * UNIT).cut_top(min(58, inside.h * 0.32), UNIT)
        sketch.circle((coin.cx, coin.cy), coin.h / 2, None, livery.color, 0.8)
        sketch.text(table.places[side].letter, coin.cx, coin.cy, coin.h * 0.55, "bold", livery.color, "center")
        members = [place for place in table.living if place.side == side]
        for place, row in zip(members, names.rows(max(3, len(members))), strict=False):
            sketch.fit(place.title, row, LEAD, align="center")
        if side:
            sketch.arrow([(box.x - GUTTER + 2, coin.cy), (box.x - 2, coin.cy)], theme.accent, 1.2)
    cells = section(sketch, theme, "Which step", phases).grid(4, 3, 2 * UNIT)
    for number, (phase, box) in enumerate(zip(_PHASES, cells, strict=True), 1):
        color = theme.alert if 5 <= number <= 9 else theme.accent
        sketch.rect(box, theme.wash(color, 0.07), color, 0.8, UNIT)
        sketch.text(str(number), box.x + 5, box.y + 9, BODY, "bold", color)
        sketch.fit(phase, box.inset(UNIT, 12), HEADING, "bold", align="center")
    steps(sketch, theme, _EACH_TURN, section(sketch, theme, "Every turn", reminders), LEAD)
    return sketch.done()


def _life_tracker(theme: Theme, place: Chair, width: float, height: float) -> Drawing:
    sketch, livery = theme.sketch(width, height), theme.livery(place.side)
    band, rest = sketch.box.inset(6).cut_top(19, UNIT)
    name_band(sketch, theme, livery, band, place.title, LEAD)
    poison, life = rest.cut_bottom(rest.h / 4 - 2, 2 * UNIT)
    for box, picture, label, top, start in (
        (life, "heart", "Life", LIFE, STARTING_LIFE),
        (poison, "drop", "Poison", POISON, 0),
    ):
        mark, cells = box.cut_left(23, 2)
        icon(sketch, picture, (mark.cx, mark.cy - 4), 12, theme.alert if top == LIFE else theme.colors["ability"])
        sketch.text(label, mark.cx, mark.cy + 7, SMALL - 0.5, "bold", align="center")
        track(sketch, theme, [str(n + 1) for n in range(top)], cells, 10, str(start))
    return sketch.done()


def _collapsed(theme: Theme, width: float, height: float) -> Drawing:
    """Three markers to a piece."""
    sketch = theme.sketch(width, height)
    for index, cell in enumerate(sketch.box.columns(TEAMS)):
        box = cell.inset(6)
        sketch.rect(box, theme.wash(theme.muted, 0.08), theme.muted, 1, UNIT)
        icon(sketch, "cross", (box.cx, box.y + 30), 30, theme.alert)
        sketch.fit("Collapsed realm", Box(box.x + 3, box.y + 54, box.w - 6, 32), HEADING, "bold", align="center")
        sketch.fit("Skip this seat when you count.", Box(box.x + 5, box.y + 92, box.w - 10, 32), BODY, align="center")
        if index:
            sketch.line([(cell.x, 0), (cell.x, height)], theme.line, 0.4, (3, 2))
    return sketch.done().stamped()
