"""Result slips, in an order that survives the guillotine."""

from collections.abc import Sequence

from printkit.drawing.box import Box
from printkit.drawing.shapes import Drawing
from printkit.event.rules.tournament import Tournament
from printkit.kit.lengths import INCH
from printkit.layout.packing import stack_order
from printkit.layout.page import Page
from printkit.layout.printout import Printout
from printkit.sheets.frame import GUTTER
from printkit.sheets.hand import BODY, HEADING, LEAD, SMALL, TINY, UNIT, HandSketch, Imposition, Theme, imposition
from printkit.sheets.press import Press
from printkit.sheets.table import tick_box

_HEAD, _LABELS, _FOOT, _PAD = 24.0, 12.0, 11.0, 9.0
# Tables larger than this list their players in two columns.
_ONE_COLUMN = 6


def draw_slips(event: Tournament, press: Press) -> Printout:
    plan, seats = _plan(event, press)
    slips = [
        _slip(press, plan.slots[0], event.duels, str(number), str(table), names)
        for number, round in event.to_print().items()
        for table, names in enumerate(round.tables, 1)
    ]
    blank = _slip(press, plan.slots[0], event.duels, "____", "____", [""] * seats)
    ordered = [blank if index is None else slips[index] for index in stack_order(len(slips), len(plan.slots))]
    return Printout(press.cut_out(ordered, "Result slips", plan))


def blank_slips(event: Tournament, press: Press) -> list[Page]:
    """Enough for one round."""
    plan, seats = _plan(event, press)
    blank = _slip(press, plan.slots[0], event.duels, "____", "____", [""] * seats).stamped()
    return press.cut_out([blank] * len(stack_order(event.table_count, len(plan.slots))), "Blank result slips", plan)


def _plan(event: Tournament, press: Press) -> tuple[Imposition, int]:
    """One slip to a row, so that every cut runs straight across the stack."""
    seats = max(len(table) for round in event.rounds for table in round.tables)
    lines = seats if seats <= _ONE_COLUMN else -(-seats // 2)
    least = _HEAD + _LABELS + _FOOT + 2 * _PAD + lines * (34 if seats == 2 else 24)
    width, room = press.paper.usable[0] - INCH / 4, press.paper.usable[1] - INCH / 2
    return imposition(min(width, 8 * INCH), room / max(1, room // least), press.paper, turn=False), seats


def _slip(press: Press, size: Box, duel: bool, round: str, table: str, names: Sequence[str]) -> Drawing:
    theme = press.theme
    sketch = theme.sketch(size.w, size.h)
    head, rest = sketch.box.inset(_PAD).cut_top(_HEAD)
    width = sketch.text(f"Round {round}", head.x, head.cy - 2, HEADING + 2, "bold", theme.accent) + GUTTER
    width += sketch.text(f"Table {table}", head.x + width, head.cy - 2, HEADING + 2, "bold")
    sketch.fit(press.title, head.cut_left(width, GUTTER)[1].inset(0, 2), BODY, color=theme.muted, align="right")
    foot, rest = rest.cut_bottom(_FOOT)
    advice = "Write each player’s games." if duel else "Tick the winner or winning team, or all who drew."
    sketch.fit(
        f"{advice} Tick Drop to leave the event. Sign, and hand in.", foot, TINY, color=theme.muted, valign="bottom"
    )
    numbered = list(enumerate(names, 1))
    lines = len(names) if len(names) <= _ONE_COLUMN else -(-len(names) // 2)
    for index, box in enumerate(rest.columns(-(-len(names) // lines), GUTTER)):
        _players(sketch, theme, box, numbered[index * lines : (index + 1) * lines], lines, duel)
    return sketch.done()


def _players(
    sketch: HandSketch, theme: Theme, box: Box, seats: Sequence[tuple[int, str]], lines: int, duel: bool
) -> None:
    labels, body = box.cut_top(_LABELS)
    sketch.rect(labels, theme.wash(theme.accent))
    fields = ("Games won", "Drawn", "Drop") if duel else ("Won", "Drew", "Drop")
    step, signing = min(50, box.w * 0.11), box.w * (0.28 if box.w > 300 else 0.2)
    start = box.right - signing - step * len(fields)
    sketch.text("Player", box.x + UNIT, labels.cy, SMALL, "bold", theme.accent)
    sketch.text("Signed", box.right - signing + UNIT, labels.cy, SMALL, "bold", theme.accent)
    for index, label in enumerate(fields):
        sketch.fit(label, Box(start + step * index, labels.y, step, labels.h), SMALL, "bold", theme.accent, "center")
    for (seat, name), row in zip(seats, body.rows(lines), strict=False):
        indent = UNIT if duel else 4.5 * UNIT
        if not duel:
            sketch.text(str(seat), row.x + UNIT, row.cy, BODY, color=theme.muted)
        sketch.fit(name, Box(row.x + indent, row.y + 1, start - row.x - indent, row.h - 2), LEAD + 2 * duel, "bold")
        for index, label in enumerate(fields):
            side = min(24, row.h - 8) if duel and label != "Drop" else 11
            sketch.centre(tick_box(theme, side), (start + step * (index + 0.5), row.cy))
        sketch.line([(row.x, row.bottom), (row.right, row.bottom)], theme.line)
