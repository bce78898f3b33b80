"""One face of a card, as a variant describes it and as stat cards draw it."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from printkit.cards.card import Card, Face
from printkit.drawing.box import Box
from printkit.drawing.shapes import WHITE, Color, Drawing
from printkit.drawing.sketch import Sketch
from printkit.drawing.typesetting import SMALLEST, Span, block_height
from printkit.layout.flow import stack
from printkit.sheets.icons import icon
from printkit.sheets.pips import pips, with_pips
from printkit.sheets.theme import BODY, LEAD, SMALL, TINY, UNIT, Theme


class Stat(Struct, frozen=True):
    label: str
    value: str
    icon: str
    # The name of a theme colour.
    color: str = "accent"
    write_in: bool = False


class Reminder(Struct, frozen=True):
    lead: str
    text: str


class FaceView(Struct, frozen=True):
    stats: tuple[Stat, ...]
    reminders: tuple[Reminder, ...] = ()
    # A few words for a table row or a strip.
    remarks: tuple[str, ...] = ()
    # Draws a picture of the given width and height. It has room for a key only when it is wider than tall.
    diagram: Callable[[Theme, float, float], Drawing] | None = None


Describe = Callable[[Card, Face], FaceView]


def face_color(theme: Theme, face: Face) -> Color:
    return theme.mana(face.colors or face.makes)


def printed_stats(face: Face) -> str:
    return f"{face.power}/{face.toughness}" if face.power and face.toughness else face.loyalty or ""


def heading(theme: Theme, face: Face, width: float, compact: bool) -> Drawing:
    """Name and cost on a band of the face's colour, over its type line. It grows to hold the longest name."""
    type, sketch = theme.type, theme.sketch(width)
    cost = pips(theme, face.cost, 9.5 if compact else 10.5, width * 0.45)
    room = width - 2 * UNIT - (cost.width + UNIT if face.cost else 0)
    height = max(16 if compact else 22, cost.height + UNIT)
    while not type.try_fit(face.name, room, height - 3, LEAD, "bold"):
        height += 7
    band, color = Box(0, 0, width, height), face_color(theme, face)
    sketch.rect(band, theme.wash(color, 0.2), color, 0.7, 3)
    sketch.fit(face.name, Box(UNIT, 1.5, room, height - 3), BODY + 0.5 if compact else LEAD, "bold")
    sketch.place(cost, width - UNIT - cost.width, band.cy - cost.height / 2)
    if not face.type_line:
        return sketch.done(height + 3)
    numbers = printed_stats(face)
    room = width - 2 * UNIT - type.width(f" {numbers}", SMALL, "bold")
    line = Box(UNIT, height + 2, room, block_height(len(type.wrap(face.type_line, room, SMALLEST)), SMALLEST) + 2)
    sketch.fit(face.type_line, line, SMALL, color=theme.muted)
    sketch.text(numbers, width - UNIT, line.cy, SMALL, "bold", align="right")
    return sketch.done(line.bottom + 2)


@lru_cache(maxsize=2048)
def stat_row(theme: Theme, stats: tuple[Stat, ...], width: float, height: float) -> Drawing:
    """The numbers, large, each over its icon and word."""
    sketch = theme.sketch(width, height)
    boxes = sketch.box.columns(len(stats) or 1, 2.5)
    roomy = all(theme.type.width(stat.label, TINY, "bold") + 11 <= boxes[0].w for stat in stats)
    for stat, box in zip(stats, boxes, strict=False):
        color = theme.colors[stat.color]
        sketch.rect(box, theme.wash(color, 0.09), theme.shade(color, 0.6), 0.5, 3)
        label, number = box.cut_bottom(11)
        words = theme.type.width(stat.label, TINY, "bold")
        number = number.cut_top(height * 0.05)[1]
        if roomy:
            icon(sketch, stat.icon, (box.cx - words / 2 - 1, label.cy - 1), 7, color)
            sketch.text(stat.label, box.cx + 4.5, label.cy - 1, TINY, "bold", color, "center")
        else:
            icon(sketch, stat.icon, (box.x + 5.5, box.y + 5.5), 6, color)
            sketch.fit(stat.label, Box(box.x + 1, label.y - 2, box.w - 2, 13), TINY, "bold", color, "center")
            number = number.cut_left(5)[1]
        stat_value(sketch, theme, stat, number.inset(3, 1), min(height * 0.62, 32))
    return sketch.done()


def stat_value(sketch: Sketch, theme: Theme, stat: Stat, box: Box, size: float) -> None:
    if stat.write_in:
        blank = Box.around(box.cx, box.cy + 0.5, min(box.w, box.h * 1.3), box.h - 2)
        sketch.rect(blank, WHITE, theme.muted, 0.5, 2)
        sketch.text(stat.value, blank.x + 1.5, blank.y + 4, SMALLEST, color=theme.muted)
    else:
        size *= 0.6 if stat.value.isalpha() and len(stat.value) > 1 else 1
        sketch.fit(stat.value, box, size, "bold", align="center")


def notes(theme: Theme, reminders: tuple[Reminder, ...], rules_text: str, width: float, size: float) -> Drawing:
    paragraph = theme.type.paragraph
    blocks = [paragraph(with_pips(theme, line, size), width, size) for line in rules_text.split("\n") if line.strip()]
    if blocks and reminders:
        rule = theme.sketch(width, 2)
        rule.line([(0, 1), (width, 1)], theme.line, 0.4)
        blocks.append(rule.done())
    blocks += [paragraph((Span(f"{note.lead} ", "bold"), Span(note.text)), width, size) for note in reminders]
    return stack(blocks, size * 0.2)
