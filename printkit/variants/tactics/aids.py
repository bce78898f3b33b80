"""The range diagram and each player's tracker."""

from collections.abc import Sequence

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.layout.printout import Printout
from printkit.seats import Seat
from printkit.sheets.frame import GUTTER, Frame, section, steps, track
from printkit.sheets.hand import BODY, LEAD, UNIT
from printkit.sheets.icons import icon
from printkit.sheets.patterns import name_band
from printkit.sheets.press import Press
from printkit.variants.tactics.cards import LABELS
from printkit.variants.tactics.figures import counting_grid
from printkit.variants.tactics.kit import Mat
from printkit.variants.tactics.zone_diagram import Reach

_TURN = (
    ("Untap.", "You may put one card from your hand into the void."),
    ("Upkeep.", "Planeswalkers move up to their mana value. Pay 1 a square to move your avatar or an artifact."),
    ("Draw, then main.", "Permanents enter in your summon zone; enchantments, within the mana spent."),
    ("Attack.", "Move each attacker up to its current power, showing its path."),
    ("Intercept and fight.", "A creature may meet a path within its toughness, if Magic’s rules allow the block."),
    ("Main, then end.", "Creatures stay where combat left them."),
)
_SUMMON_ZONES = 8


def draw_aids(mat: Mat, seats: Sequence[Seat], press: Press) -> Printout:
    frame = Frame(press)
    per_page = 3 if frame.height > 600 else 2
    height = (frame.height - GUTTER * (per_page - 1)) / per_page
    panels = [_counting(frame, mat, height), *(_tracker(frame, seat, height) for seat in seats)]
    return Printout(frame.pages("Player aids", "Cut apart between the panels", frame.flow(panels, gap=GUTTER)))


def _counting(frame: Frame, mat: Mat, height: float) -> Drawing:
    theme, sketch = frame.theme, frame.sketch(height)
    sketch.rect(sketch.box, None, theme.accent, 1, UNIT)
    inside = sketch.box.inset(3 * UNIT)
    picture, words = inside.cut_left(min(inside.h, inside.w * 0.45), GUTTER)
    counting_grid(sketch, theme, picture.fitted(1, 1), 4, Reach("spell", 3), mat.distance)
    shape = {
        "diagonal": ("A diagonal step is 1,", "so every zone is a square. The picture shows range 3."),
        "orthogonal": (
            "No diagonal steps:",
            "by this kit’s house rule, zones are diamonds. The picture shows range 3.",
        ),
    }[mat.distance]
    advice = [
        ("Start from the source:", "a permanent for its ability, your avatar for anything else. Its own square is 0."),
        shape,
        ("Nothing is in the way.", "Count straight through other pieces."),
        ("A land’s abilities", "reach 1. Mana pays from any distance."),
        ("Beyond its range,", "a spell or permanent does not exist."),
    ]
    key, words = section(sketch, theme, "How range is counted", words).cut_bottom(58, UNIT)
    steps(sketch, theme, advice, words, LEAD - 1)
    sources = (("move", "power"), ("intercept", "toughness"), ("spell", "mana spent"), ("ability", "mana value"))
    for (kind, source), box in zip(sources, key.columns(len(sources), UNIT), strict=True):
        color = theme.colors[kind]
        sketch.rect(box, theme.wash(color, 0.09), theme.shade(color, 0.6), 0.5, 3)
        icon(sketch, kind, (box.cx, box.y + 15), 15, color)
        sketch.fit(LABELS[kind], Box(box.x + 2, box.y + 27, box.w - 4, 13), BODY, "bold", color, "center")
        sketch.fit(source, Box(box.x + 2, box.y + 40, box.w - 4, 13), BODY, align="center")
    return sketch.done()


def _tracker(frame: Frame, seat: Seat, height: float) -> Drawing:
    theme, sketch = frame.theme, frame.sketch(height)
    livery = theme.livery(seat.livery)
    band, rest = sketch.box.cut_top(22)
    name_band(sketch, theme, livery, band, seat.name, LEAD)
    sketch.rect(sketch.box, None, livery.color, 1)
    left, right = rest.inset(3 * UNIT, 2 * UNIT).columns(2, GUTTER)
    zone, void = section(sketch, theme, "Summon zone", left).cut_top(min(left.w / _SUMMON_ZONES, 34) + 12, UNIT)
    under, cells = zone.cut_bottom(11)
    track(sketch, theme, [str(n + 1) for n in range(_SUMMON_ZONES)], cells, _SUMMON_ZONES, "1")
    for count, box in enumerate(under.columns(_SUMMON_ZONES, 2)):
        sketch.text(f"void {count}", box.cx, box.cy, 6, color=theme.muted, align="center")
    sketch.rect(void, theme.wash(livery.color, 0.06), theme.line, 0.6, UNIT)
    sketch.text("The void", void.cx, void.cy - 16, LEAD + 3, "bold", livery.color, "center")
    about = "Cards put here never come back. Each one adds 1 to your summon zone."
    sketch.fit(about, Box.around(void.cx, void.cy + 12, void.w * 0.8, 32), BODY, color=theme.muted, align="center")
    steps(sketch, theme, _TURN, section(sketch, theme, "Your turn", right), LEAD - 1)
    return sketch.done()
